/* Blows, missiles, experience and death. */
#include "support/scene.h"

#include <string.h>

static void an_unaware_monster_is_ambushed_once(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {dim: {alertness: 0}}"}, "@d");
    Actor *const sleeper = scene_monster(&scene, 'd');
    sleeper->asleep = true;
    scene_use(&scene, "blade");
    scene_walk(&scene, "l");
    assert_int_equal(sleeper->hp, 20 - 3 * 4);
    assert_false(sleeper->asleep);
    assert_int_equal(scene_said(&scene, "The dim one"), 1); /* by reflex, before any thought */
    scene_walk(&scene, "l");
    assert_int_equal(sleeper->hp, 20 - 3 * 4 - 4);
    scene_close(&scene);
}

static void an_announced_blow_lands_on_one_who_stays(void **state)
{
    (void)state;
    Scene scene = scene_open(".@b");
    scene_alert(&scene, scene_monster(&scene, 'b'));
    scene_wait(&scene, 1);
    assert_true(game_view(scene.game)->monsters[0].winding_up);
    assert_int_equal(scene.hero->hp, 100);
    scene_wait(&scene, 1);
    assert_int_equal(scene.hero->hp, 70);
    scene_close(&scene);
}

static void an_announced_blow_is_dodged_even_within_reach(void **state)
{
    (void)state;
    Scene scene = scene_open("@b\n"
                             "..");
    scene_alert(&scene, scene_monster(&scene, 'b'));
    scene_wait(&scene, 1);
    scene_walk(&scene, "j");
    assert_int_equal(scene_said(&scene, "strikes empty ground"), 1);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void even_a_slow_hero_gets_to_dodge(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"items: {pebble: {attack_ms: 1000}}"}, ".@b");
    scene_alert(&scene, scene_monster(&scene, 'b'));
    scene_throw(&scene, "pebble", point(1, 1));
    scene_walk(&scene, "h");
    assert_int_equal(scene_said(&scene, "strikes empty ground"), 1);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void a_blow_is_not_kept_waiting_at_the_stairs(void **state)
{
    (void)state;
    Scene scene = scene_open("@>b");
    scene_alert(&scene, scene_monster(&scene, 'b'));
    scene_walk(&scene, "l");
    assert_true(scene_monster(&scene, 'b')->winding_up);
    scene_afflict(&scene, scene_monster(&scene, 'b'), "stuck", 99);
    game_command(scene.game, (Command){COMMAND_WIZARD});
    game_command(scene.game, (Command){COMMAND_WIZARD_DEPTH, .number = 2});
    scene_do(&scene, (Command){COMMAND_STAIRS});
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void a_missile_hits_the_first_in_its_way_and_falls_there(void **state)
{
    (void)state;
    Scene scene = scene_open("@..o.o");
    const Actors *const monsters = &scene.world->level->monsters;
    scene_throw(&scene, "pebble", point(6, 1));
    assert_int_equal(monsters->at[0]->hp, 17);
    assert_int_equal(monsters->at[1]->hp, 20);
    assert_at(&scene.world->level->items.at[0], 4, 1);
    scene_close(&scene);
}

static void a_bow_shoots_further_and_harder_than_an_arm(void **state)
{
    (void)state;
    Scene scene = scene_open("@........o");
    scene_throw(&scene, "pebble", point(10, 1));
    assert_at(&scene.world->level->items.at[0], 8, 1);
    scene_use(&scene, "catapult");
    scene_throw(&scene, "pebble", point(10, 1));
    assert_int_equal(scene_monster(&scene, 'o')->hp, 13);
    scene_close(&scene);
}

static void one_thrown_from_a_stack_has_an_id_of_its_own(void **state)
{
    (void)state;
    Scene scene = scene_open("@.#.");
    scene_give(&scene, "pebble", 2);
    scene_throw(&scene, "pebble", point(4, 1));
    const Item *const kept = &scene.world->heroes[0].pack.slots[0];
    assert_int_equal(kept->count, 2);
    assert_at(&scene.world->level->items.at[0], 2, 1);
    assert_int_not_equal(scene.world->level->items.at[0].item.id.value, kept->id.value);
    scene_close(&scene);
}

static void deep_water_swallows_all_but_the_prize(void **state)
{
    (void)state;
    Scene scene = scene_open("@==");
    scene_throw(&scene, "pebble", point(3, 1));
    assert_int_equal(scene.world->level->items.count, 0);
    scene_throw(&scene, "trophy", point(3, 1));
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 1, 1);
    scene_close(&scene);
}

static void an_archer_shoots_once_a_reload_and_spares_a_friend(void **state)
{
    (void)state;
    Scene scene = scene_open("a==o=@");
    scene_wait(&scene, 12);
    assert_int_equal(scene_said(&scene, "The archer") - scene_said(&scene, "calls for help"), 3);
    assert_int_equal(scene_monster(&scene, 'o')->hp, 20);
    scene_close(&scene);
}

static void kills_bring_experience_and_levels(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {frail: {experience: 50}}"}, "@f");
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->heroes[0].experience, 50);
    assert_int_equal(scene.world->heroes[0].level, 3);
    assert_int_equal(scene.hero->max_hp, 110);
    assert_int_equal(scene.game->player->summary.kills, 1);
    scene_close(&scene);
}

static void the_summoned_bring_no_experience(void **state)
{
    (void)state;
    Scene scene = scene_open("@f");
    scene_monster(&scene, 'f')->summoned = true;
    scene_walk(&scene, "l");
    assert_null(scene_monster(&scene, 'f'));
    assert_int_equal(scene.world->heroes[0].experience, 0);
    scene_close(&scene);
}

static void low_health_is_announced_once(void **state)
{
    (void)state;
    Scene scene = scene_open("@c");
    scene.hero->hp = 36;
    scene_wait(&scene, 1);
    assert_int_equal(scene_said(&scene, "badly hurt"), 0);
    scene_wait(&scene, 8);
    assert_int_equal(scene_said(&scene, "badly hurt"), 1);
    scene_close(&scene);
}

static void a_death_names_the_killer_and_its_thought(void **state)
{
    (void)state;
    Scene scene = scene_open("@b");
    const Summary *const summary = &scene.game->player->summary;
    assert_int_equal(game_run(scene.game, horizon_at(60000, false), PATIENCE_ENDLESS), GAME_OVER);
    assert_int_equal(summary->outcome, OUTCOME_DIED);
    assert_string_equal(summary->cause.text, "a brute");
    assert_non_null(strstr(summary->killer_thought.text, "It was sharp-witted, and"));
    scene_close(&scene);
}

static void nothing_more_happens_to_a_dead_hero(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"statuses: {ailing: {health: -100}}"}, "@.");
    const MessageLog *const log = &scene.game->player->messages;
    scene.world->heroes[0].food = 1;
    scene_afflict(&scene, scene.hero, "ailing", 5);
    scene_wait(&scene, 1);
    assert_string_equal(message_log_get(log, log->count - 1)->text,
                        "You die, killed by an ailment.");
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unaware_monster_is_ambushed_once),
        cmocka_unit_test(an_announced_blow_lands_on_one_who_stays),
        cmocka_unit_test(an_announced_blow_is_dodged_even_within_reach),
        cmocka_unit_test(even_a_slow_hero_gets_to_dodge),
        cmocka_unit_test(a_blow_is_not_kept_waiting_at_the_stairs),
        cmocka_unit_test(a_missile_hits_the_first_in_its_way_and_falls_there),
        cmocka_unit_test(a_bow_shoots_further_and_harder_than_an_arm),
        cmocka_unit_test(one_thrown_from_a_stack_has_an_id_of_its_own),
        cmocka_unit_test(deep_water_swallows_all_but_the_prize),
        cmocka_unit_test(an_archer_shoots_once_a_reload_and_spares_a_friend),
        cmocka_unit_test(kills_bring_experience_and_levels),
        cmocka_unit_test(the_summoned_bring_no_experience),
        cmocka_unit_test(low_health_is_announced_once),
        cmocka_unit_test(a_death_names_the_killer_and_its_thought),
        cmocka_unit_test(nothing_more_happens_to_a_dead_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
