/* Each condition, on the hero and on a monster. */
#include "support/props.h"

static void the_confused_sometimes_stray(void **state)
{
    (void)state;
    Scene scene =
        props_open("..............................@..............................", NO_MOD);
    scene_afflict(&scene, scene.hero, "dizzy", 99);
    for (int32_t i = 0; i < 30; i++)
        scene_walk(&scene, "l");
    assert_in_range(scene.hero->at.x, 35, 59);
    scene_close(&scene);
}

static void confusion_walks_a_monster_into_lava_but_never_the_hero(void **state)
{
    (void)state;
    Scene scene = props_open("~~~~~~~~~~~~\n"
                             "@...........\n"
                             "~~~~~~~~~~~~",
                             NO_MOD);
    scene_afflict(&scene, scene.hero, "dizzy", 999);
    for (int32_t i = 0; i < 50; i++) {
        scene_walk(&scene, scene.hero->at.x == 1 ? "l" : "h");
        assert_int_equal(scene.hero->at.y, 2);
    }
    int32_t deaths = 0;
    for (int32_t round = 0; round < 10; round++) {
        props_redraw(&scene, "~~~~~~~~~~~~\n"
                             "@..........c\n"
                             "~~~~~~~~~~~~");
        scene_afflict(&scene, scene_monster(&scene, 'c'), "dizzy", 99);
        scene_wait(&scene, 12);
        deaths += !scene_monster(&scene, 'c');
    }
    assert_true(deaths > 4);
    scene_close(&scene);
}

static void blindness_hides_others_and_not_oneself(void **state)
{
    (void)state;
    Scene scene = props_open("d.....@.....c", NO_MOD);
    scene_afflict(&scene, scene.hero, "hooded", 9);
    scene_afflict(&scene, scene_monster(&scene, 'd'), "hooded", 9);
    scene_wait(&scene, 2);
    const View *const view = game_view(scene.game);
    assert_int_equal(view->monster_count, 1); /* the hunter, which is heard */
    assert_true(view->monsters[0].unseen);
    assert_true(point_equal(view->monsters[0].at, scene_monster(&scene, 'c')->at));
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    assert_int_equal(scene_monster(&scene, 'd')->orders.intent, INTENT_IDLE);
    scene_close(&scene);
}

static void the_rooted_stay_where_they_are_and_still_fight(void **state)
{
    (void)state;
    Scene scene = props_open("s@...c", NO_MOD);
    scene_afflict(&scene, scene.hero, "stuck", 9);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "stuck", 9);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "held fast");
    scene_wait(&scene, 4);
    scene_walk(&scene, "h");
    assert_at(scene.hero, 2, 1);
    assert_at(scene_monster(&scene, 'c'), 6, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 95);
    scene_close(&scene);
}

static void fear_makes_a_monster_run_and_the_hero_strike_only_when_cornered(void **state)
{
    (void)state;
    Scene scene = props_open(".@s.c......", NO_MOD);
    scene_afflict(&scene, scene.hero, "scared", 9);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "scared", 9);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "cannot bring yourself");
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 's')->hp, 100);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_FLEE);
    scene_lay(&scene, "bars", (Rect){1, 1, 1, 1});
    scene_walk(&scene, "l");
    assert_int_equal(scene_monster(&scene, 's')->hp, 95);
    scene_close(&scene);
}

static void the_stunned_neither_act_nor_dodge(void **state)
{
    (void)state;
    Scene scene = props_open("@c", "monsters: {clever: {evasion: 50}}\n"
                                   "classes: {tester: {evasion: 50}}");
    scene_afflict(&scene, scene.hero, "numb", 4);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "numb", 4);
    assert_int_equal(view_monster_fighter(&game_view(scene.game)->monsters[0]).evasion, 0);
    assert_int_equal(view_hero_fighter(game_view(scene.game)).evasion, 0);
    scene_walk(&scene, "lll");
    assert_int_equal(scene_monster(&scene, 'c')->hp, 20);
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(scene_said(&scene, "cannot move a muscle"), 3);
    scene_close(&scene);
}

static void a_charmed_monster_fights_for_the_hero_until_it_wears_off(void **state)
{
    (void)state;
    Scene scene = props_open("@cs", NO_MOD);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "smitten", 5);
    scene_wait(&scene, 4);
    assert_int_equal(game_view(scene.game)->monsters[0].attitude, ATTITUDE_ALLY);
    assert_int_equal(scene.hero->hp, 100);
    assert_true(scene_monster(&scene, 's')->hp < 100);
    scene_wait(&scene, 4);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

static void a_charmed_hero_will_not_strike(void **state)
{
    (void)state;
    Scene scene = props_open("@s", NO_MOD);
    scene_afflict(&scene, scene.hero, "smitten", 9);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "cannot bring yourself");
    assert_int_equal(scene_monster(&scene, 's')->hp, 100);
    scene_close(&scene);
}

static void a_maddened_monster_has_no_friends_and_a_maddened_hero_strays(void **state)
{
    (void)state;
    Scene scene = props_open("cs#...........................@...........................", NO_MOD);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "raving", 99);
    scene_afflict(&scene, scene.hero, "raving", 99);
    for (int32_t i = 0; i < 26; i++)
        scene_walk(&scene, "l");
    assert_true(scene_monster(&scene, 's')->hp < 100);
    assert_true(scene.hero->at.x < 31 + 26);
    scene_close(&scene);
}

static void silence_stops_spells_and_scrolls(void **state)
{
    (void)state;
    Scene scene = props_open("@|c", "monsters: {clever: {spells: {says: mutters}}}");
    scene_afflict(&scene, scene.hero, "mute", 5);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "mute", 5);
    scene_expect_refusal(&scene, on_slot(COMMAND_USE, scene_give(&scene, "note", 1)), "silenced");
    scene_wait(&scene, 4);
    assert_int_equal(scene_said(&scene, "mutters"), 0);
    scene_wait(&scene, 4);
    assert_int_equal(scene_said(&scene, "mutters"), 1);
    scene_close(&scene);
}

static void the_invisible_are_seen_from_within_reach_or_when_alight(void **state)
{
    (void)state;
    Scene scene = props_open("@.c", NO_MOD);
    scene_afflict(&scene, scene.hero, "faded", 99);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "faded", 99);
    scene_wait(&scene, 3);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_IDLE);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "alight", 1);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_walk(&scene, "l");
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_walk(&scene, "l");
    scene_wait(&scene, 2);
    assert_int_equal(props_turns_of(scene.hero, "faded") +
                         props_turns_of(scene_monster(&scene, 'c'), "faded"),
                     0);
    scene_close(&scene);
}

static void the_telepathic_sense_through_walls_and_see_the_invisible(void **state)
{
    (void)state;
    Scene scene = props_open("s#@|c", "statuses: {trial: {conditions: telepathic}}");
    scene_afflict(&scene, scene.hero, "faded", 9);
    scene_afflict(&scene, scene.hero, "trial", 9);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "trial", 9);
    scene_wait(&scene, 2);
    assert_true(view_monster_at(game_view(scene.game), point(1, 1))->unseen);
    assert_true(view_monster_at(game_view(scene.game), point(5, 1))->sees_hero);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    scene_close(&scene);
}

static void a_proof_keeps_a_status_off_and_ends_one_that_is_there(void **state)
{
    (void)state;
    Scene scene = props_with_effects(
        "{does: status, status: alight, amount: 9, on: all, around: target, radius: 2}", "@.s");
    scene_use(&scene, "brew");
    scene_afflict(&scene, scene.hero, "proofed", 9);
    scene_afflict(&scene, scene_monster(&scene, 's'), "proofed", 9);
    scene_wait(&scene, 1);
    assert_int_equal(props_turns_of(scene.hero, "alight") +
                         props_turns_of(scene_monster(&scene, 's'), "alight"),
                     0);
    props_force_zap(&scene, 1, 1);
    assert_int_equal(scene_said(&scene, "are alight") + scene_said(&scene, "is alight"), 2);
    scene_close(&scene);
}

static void a_wound_ends_what_ends_when_hurt(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@.s", "statuses: {trial: {ends: hurt}}\n"
               "items: {brew: {effects: {does: harm, on: all, around: target, radius: 2}}}");
    scene_afflict(&scene, scene.hero, "trial", 9);
    scene_afflict(&scene, scene_monster(&scene, 's'), "trial", 9);
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->statuses.count + scene_monster(&scene, 's')->statuses.count, 0);
    scene_close(&scene);
}

static void a_slow_monster_loses_no_turn_of_a_new_status(void **state)
{
    (void)state;
    Scene scene =
        props_open("@|c", "monsters: {clever: {move_ms: 2000}}\n"
                          "items: {rod: {effects: {does: status, status: numb, amount: 5}}}");
    scene_wait(&scene, 6);
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 3);
    assert_true(actor_has(scene_monster(&scene, 'c'), CONDITION_STUNNED));
    scene_wait(&scene, 1);
    assert_false(actor_has(scene_monster(&scene, 'c'), CONDITION_STUNNED));
    scene_close(&scene);
}

static void a_status_is_lengthened_not_doubled_and_a_seventh_is_kept(void **state)
{
    (void)state;
    static const char *const ids[] = {"mute",  "dizzy",  "faded", "aloft",
                                      "stuck", "scared", "trial"};
    Scene scene = props_open("@.", NO_MOD);
    scene_afflict(&scene, scene.hero, "mute", 20);
    for (int32_t i = 0; i < COUNT_OF(ids); i++)
        scene_afflict(&scene, scene.hero, ids[i], 10 + i);
    assert_int_equal(scene.hero->statuses.count, COUNT_OF(ids));
    assert_int_equal(props_turns_of(scene.hero, "mute"), 20);
    assert_true(actor_has(scene.hero, CONDITION_CONFUSED));
    scene_reload(&scene);
    scene_close(&scene);
}

static void a_status_past_the_limit_is_refused_aloud_and_none_is_lost(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: trial, amount: 50}", "@.");
    scene_afflict(&scene, scene.hero, "aloft", 5);
    for (const StatusKind *kind = scene.catalog->statuses.at;
         scene.hero->statuses.count < STATUSES_MAX; kind++)
        if (!(kind->bonus.conditions & CONDITION_STUNNED))
            scene_afflict(&scene, scene.hero, kind->id, 30);
    game_command(scene.game, on_slot(COMMAND_USE, scene_give(&scene, "brew", 1)));
    assert_int_equal(scene_said(&scene, "You bear too many statuses to be on trial."), 1);
    assert_int_equal(props_turns_of(scene.hero, "aloft"), 5);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_confused_sometimes_stray),
        cmocka_unit_test(confusion_walks_a_monster_into_lava_but_never_the_hero),
        cmocka_unit_test(blindness_hides_others_and_not_oneself),
        cmocka_unit_test(the_rooted_stay_where_they_are_and_still_fight),
        cmocka_unit_test(fear_makes_a_monster_run_and_the_hero_strike_only_when_cornered),
        cmocka_unit_test(the_stunned_neither_act_nor_dodge),
        cmocka_unit_test(a_charmed_monster_fights_for_the_hero_until_it_wears_off),
        cmocka_unit_test(a_charmed_hero_will_not_strike),
        cmocka_unit_test(a_maddened_monster_has_no_friends_and_a_maddened_hero_strays),
        cmocka_unit_test(silence_stops_spells_and_scrolls),
        cmocka_unit_test(the_invisible_are_seen_from_within_reach_or_when_alight),
        cmocka_unit_test(the_telepathic_sense_through_walls_and_see_the_invisible),
        cmocka_unit_test(a_proof_keeps_a_status_off_and_ends_one_that_is_there),
        cmocka_unit_test(a_wound_ends_what_ends_when_hurt),
        cmocka_unit_test(a_slow_monster_loses_no_turn_of_a_new_status),
        cmocka_unit_test(a_status_is_lengthened_not_doubled_and_a_seventh_is_kept),
        cmocka_unit_test(a_status_past_the_limit_is_refused_aloud_and_none_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
