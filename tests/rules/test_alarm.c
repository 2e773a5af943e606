/* The alarm, the hunger that it replaces, and experience. */
#include "player/rest.h"
#include "support/props.h"

#define STEPS_OF_TEN "rules: {alarm_turns: 10, alarm_corpse: 0, alarm_fetch: 0, search_turns: 5"
#define SEARCH STEPS_OF_TEN ", searchers: [porter], breakers: [dim]}\n"
#define CORPSES "rules: {alarm_turns: 1000, alarm_corpse: 100, alarm_fetch: 300}\n"

static int32_t alarm_of(const Scene *scene)
{
    return game_view(scene->game)->alarm;
}

/* The turns that the alarm has been put forward by anything but time. */
static int32_t put_forward(const Scene *scene)
{
    return scene->world->level->alarm.unrest - view_turn(game_view(scene->game));
}

static int32_t count_on(const Scene *scene, Errand errand)
{
    const Actors *const monsters = &scene->world->level->monsters;
    int32_t count = 0;
    for (int32_t i = 0; i < monsters->count; i++)
        count += monsters->at[i]->errand == errand;
    return count;
}

static void time_raises_it_to_five_and_the_view_counts_down(void **state)
{
    (void)state;
    Scene scene = props_open("@", STEPS_OF_TEN ", searchers: [], breakers: []}");
    scene_wait(&scene, 9);
    assert_int_equal(alarm_of(&scene), 0);
    assert_int_equal(game_view(scene.game)->alarm_turns, 1);
    scene_wait(&scene, 1);
    scene_reload(&scene);
    assert_int_equal(alarm_of(&scene), 1);
    assert_int_equal(game_view(scene.game)->alarm_turns, 10);
    scene_wait(&scene, 100);
    assert_int_equal(alarm_of(&scene), ALARM_MAX);
    assert_int_equal(game_view(scene.game)->alarm_turns, 0);
    assert_int_equal(scene_said(&scene, "The alarm rises"), ALARM_MAX);
    assert_int_equal(scene_said(&scene, "earchers"), 0);
    scene_close(&scene);
}

static void exploring_a_shipped_level_is_affordable(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){0});
    const RuleNumbers *const rules = &scene.catalog->rules;
    assert_true(alarm_of_unrest(rules, 450 + 10 * rules->alarm_corpse + 2 * rules->alarm_fetch) <=
                2);
    assert_true(rules->alarm_quickens > 2);
    scene_close(&scene);
}

static void it_quickens_slow_foes_but_no_ally(void **state)
{
    (void)state;
    Scene scene = props_open("@#d#d#c", STEPS_OF_TEN "}\nmonsters: {clever: {iq: 110}}");
    scene_afflict(&scene, props_at(&scene, 5, 1), "smitten", 99);
    scene_wait(&scene, 29);
    assert_int_equal(props_at(&scene, 3, 1)->bucket, 3);
    scene_wait(&scene, 1);
    scene_reload(&scene);
    assert_int_equal(props_at(&scene, 3, 1)->bucket, 2);
    assert_int_equal(props_at(&scene, 5, 1)->bucket, 3);
    assert_int_equal(props_at(&scene, 7, 1)->bucket, 1);
    scene_check(&scene);
    scene_close(&scene);
}

static void a_witness_raises_it_only_by_living(void **state)
{
    (void)state;
    for (int32_t silenced = 0; silenced < 2; silenced++) {
        Scene scene = props_open("f@f", CORPSES);
        scene_walk(&scene, silenced ? "hl" : "h");
        scene_wait(&scene, 20);
        assert_int_equal(put_forward(&scene), silenced ? 0 : 100);
        scene_close(&scene);
    }
}

static void a_corpse_is_told_of_only_if_it_takes_the_alarm_up_a_step(void **state)
{
    (void)state;
    for (int32_t steps = 0; steps < 2; steps++) {
        Scene scene = props_open("f@f", CORPSES);
        level_add_unrest(scene.world->level, steps ? 900 : 800);
        scene_walk(&scene, "h");
        scene_wait(&scene, 20);
        assert_int_equal(level_alarm(scene.world->level), steps);
        assert_int_equal(scene_said(&scene, "The alarm spreads"), steps);
        scene_close(&scene);
    }
}

static void a_corpse_is_found_once_and_only_by_a_friend(void **state)
{
    (void)state;
    Scene scene = props_open("..f@#o#k", CORPSES);
    scene.world->heroes[0].ignored = true;
    scene_walk(&scene, "h");
    level_move(scene.world->level, scene_monster(&scene, 'k'), point(1, 1));
    scene_wait(&scene, 20);
    scene_reload(&scene);
    assert_int_equal(put_forward(&scene), 0);
    level_move(scene.world->level, scene_monster(&scene, 'o'), point(2, 1));
    scene_wait(&scene, 20);
    assert_int_equal(put_forward(&scene), 100);
    scene_close(&scene);
}

static void a_plain_shout_after_a_fetch_does_not_raise_it_again(void **state)
{
    (void)state;
    Scene scene = props_open("@.......d", CORPSES);
    Actor *const crier = scene_monster(&scene, 'd');
    Error reply;
    assert_true(scene_thread_command(&scene, "pause ai-3", &reply));
    scene_alert(&scene, crier);
    crier->memory.tried = TRIED_FETCH | TRIED_SHOUT;
    crier->orders.shouts = true;
    scene_wait(&scene, 1);
    assert_int_equal(scene_said(&scene, "calls for help"), 1);
    assert_int_equal(put_forward(&scene), 0);
    scene_close(&scene);
}

static void help_raises_it_if_it_had_to_be_fetched(void **state)
{
    (void)state;
    const char *const maps[] = {"@.......c.........d", "@.......c..d"};
    for (int32_t i = 0; i < 2; i++) {
        Scene scene = props_open(maps[i], CORPSES "monsters: {clever: {roams: true, shouts: 5, "
                                                  "sight: 8}, dim: {roams: false, alertness: 0}}");
        scene_monster(&scene, 'd')->asleep = true;
        scene_wait(&scene, 12);
        assert_int_equal(put_forward(&scene), i == 0 ? 300 : 0);
        scene_close(&scene);
    }
}

static void searchers_come_unseen_by_the_stairs_and_then_a_breaker(void **state)
{
    (void)state;
    Scene scene = props_open("@.........+....", SEARCH);
    scene.world->level->exit = point(15, 1);
    scene.world->level->entry = point(1, 1);
    scene_wait(&scene, 39);
    assert_int_equal(scene.world->level->monsters.count, 0);
    scene_wait(&scene, 1);
    assert_int_equal(count_on(&scene, ERRAND_SEARCH), 2);
    assert_int_equal(count_on(&scene, ERRAND_BREAK), 0);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_reload(&scene);
    scene_wait(&scene, 40);
    assert_int_equal(count_on(&scene, ERRAND_BREAK), 1);
    assert_true(count_on(&scene, ERRAND_SEARCH) <= 6);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

static void searchers_are_worth_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@.........+....", SEARCH
                             "monsters: {porter: {hp: 1, on_death: {does: give, item: coin}}}");
    scene.world->level->exit = point(15, 1);
    for (int32_t i = 0; i < 90; i++)
        scene_do(&scene, (Command){props_at(&scene, 2, 1) ? COMMAND_MOVE : COMMAND_WAIT, DIR_E});
    assert_true(scene_said(&scene, "porter dies") > 0);
    assert_int_equal(scene.world->heroes[0].experience, 0);
    assert_int_equal(scene.world->level->items.count, 0);
    scene_close(&scene);
}

static void a_rest_costs_what_was_said(void **state)
{
    (void)state;
    Scene scene = props_open("@", STEPS_OF_TEN "}");
    assert_int_equal(rest_cost(game_view(scene.game)).turns, 0);
    scene_wait(&scene, 3);
    scene.hero->hp = 80;
    scene_afflict(&scene, scene.hero, "ailing", 4);
    const RestCost cost = rest_cost(game_view(scene.game));
    scene_wait(&scene, cost.turns - 1);
    assert_true(scene.hero->hp < 100);
    scene_wait(&scene, 1);
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(cost.alarm, 3);
    assert_int_equal(alarm_of(&scene), 3);
    scene_close(&scene);
}

static void there_is_hunger_only_if_a_mod_sets_food(void **state)
{
    (void)state;
    for (int32_t hunger = 0; hunger < 2; hunger++) {
        Scene scene = scene_open_dungeon((SceneSetup){hunger ? "rules: {food: 500}" : NULL});
        scene.world->heroes[0].ignored = true;
        const int32_t food = scene.world->heroes[0].food;
        scene_wait(&scene, 10);
        assert_int_equal(scene.world->heroes[0].food, hunger ? 490 : food);
        assert_true(scene.world->heroes[0].food > scene.catalog->rules.hungry_below);
        scene.hero->hp = 1;
        scene_use(&scene, "ration");
        assert_true(scene.hero->hp > 10);
        scene_close(&scene);
    }
}

static void go_to(Scene *scene, int32_t depth)
{
    assert_true(game_command(scene->game, (Command){COMMAND_WIZARD_DEPTH, .number = depth}));
}

static void a_depth_pays_once_and_a_kill_pays_its_share(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@f",
        "rules: {depth_experience: 50, kill_experience: 20}\nmonsters: {frail: {experience: 20}}");
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->heroes[0].experience, 4);
    game_command(scene.game, (Command){COMMAND_WIZARD});
    go_to(&scene, 2);
    assert_int_equal(scene.world->heroes[0].experience, 4 + 25);
    go_to(&scene, 1);
    go_to(&scene, 2);
    assert_int_equal(scene.world->heroes[0].experience, 4 + 25);
    go_to(&scene, 4);
    assert_int_equal(scene.world->heroes[0].experience, 4 + 140);
    scene_close(&scene);
}

static void a_hero_who_kills_nothing_keeps_up(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){0});
    game_command(scene.game, (Command){COMMAND_WIZARD});
    go_to(&scene, 9);
    assert_in_range(scene.world->heroes[0].level, 6, 8);
    go_to(&scene, 17);
    assert_in_range(scene.world->heroes[0].level, 12, 14);
    scene_close(&scene);
}

static void a_wizard_sets_the_level_either_way(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){0});
    const Hero before = scene.world->heroes[0];
    scene_expect_refusal(&scene, (Command){COMMAND_WIZARD_LEVEL, .number = 5}, "Only a wizard");
    game_command(scene.game, (Command){COMMAND_WIZARD});
    scene_expect_refusal(&scene, (Command){COMMAND_WIZARD_LEVEL, .number = 0}, "from 1 to 30");
    scene_expect_refusal(&scene, (Command){COMMAND_WIZARD_LEVEL, .number = 31}, "from 1 to 30");
    for (int32_t round = 0; round < 3; round++) {
        game_command(scene.game, (Command){COMMAND_WIZARD_LEVEL, .number = HERO_LEVEL_MAX});
        assert_int_equal(scene.world->heroes[0].level, HERO_LEVEL_MAX);
        while (game_command(scene.game, on_index(COMMAND_PERK, 0)))
            scene_reload(&scene);
        game_command(scene.game, (Command){COMMAND_WIZARD_LEVEL, .number = 1});
        assert_int_equal(scene.world->heroes[0].level, 1);
        assert_int_equal(scene.hero->max_hp, before.body.max_hp);
        assert_int_equal(scene.world->heroes[0].talents.count, before.talents.count);
    }
    scene_close(&scene);
}

static void immortality_is_saved_and_can_be_turned_off(void **state)
{
    (void)state;
    Scene scene = props_open("@c", "monsters: {clever: {damage: 60}}");
    game_command(scene.game, (Command){COMMAND_WIZARD});
    game_command(scene.game, (Command){COMMAND_WIZARD_IMMORTAL});
    scene_reload(&scene);
    scene_wait(&scene, 10);
    assert_int_equal(scene.hero->hp, 1);
    game_command(scene.game, (Command){COMMAND_WIZARD_IMMORTAL});
    scene_do(&scene, (Command){COMMAND_WAIT});
    assert_int_equal(game_view(scene.game)->summary->outcome, OUTCOME_DIED);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_raises_it_to_five_and_the_view_counts_down),
        cmocka_unit_test(exploring_a_shipped_level_is_affordable),
        cmocka_unit_test(it_quickens_slow_foes_but_no_ally),
        cmocka_unit_test(a_witness_raises_it_only_by_living),
        cmocka_unit_test(a_corpse_is_told_of_only_if_it_takes_the_alarm_up_a_step),
        cmocka_unit_test(a_corpse_is_found_once_and_only_by_a_friend),
        cmocka_unit_test(a_plain_shout_after_a_fetch_does_not_raise_it_again),
        cmocka_unit_test(help_raises_it_if_it_had_to_be_fetched),
        cmocka_unit_test(searchers_come_unseen_by_the_stairs_and_then_a_breaker),
        cmocka_unit_test(searchers_are_worth_nothing),
        cmocka_unit_test(a_rest_costs_what_was_said),
        cmocka_unit_test(there_is_hunger_only_if_a_mod_sets_food),
        cmocka_unit_test(a_depth_pays_once_and_a_kill_pays_its_share),
        cmocka_unit_test(a_hero_who_kills_nothing_keeps_up),
        cmocka_unit_test(a_wizard_sets_the_level_either_way),
        cmocka_unit_test(immortality_is_saved_and_can_be_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
