/* Tricks that would win a fight at no risk, each played out to see that it does not. */
#include "support/props.h"

#define STAIRS ((Command){COMMAND_STAIRS})
#define HEALING "rules: {monster_heal_turns: 60, monster_peace_turns: 10, alarm_turns: 100}\n"
#define BOSS HEALING "monsters: {brute: {unique: true, hp: 120}}"

static void stand_on_stairs(Scene *scene)
{
    scene_lay(scene, "stairs_down", rect_around(scene->hero->at, 0));
    scene->world->level->exit = scene->hero->at;
}

/* The level below is emptied, so that nothing there disturbs the wait. */
static void go_down(Scene *scene)
{
    assert_true(game_command(scene->game, STAIRS));
    Level *const level = scene->world->level;
    for (int32_t i = level->monsters.count - 1; i >= 0; i--)
        if (point_steps(level->monsters.at[i]->at, scene->hero->at) > 2)
            level_remove(level, level->monsters.at[i]);
    scene_do(scene, (Command){COMMAND_WIZARD});
}

static void wait_downstairs(Scene *scene, int32_t turns)
{
    go_down(scene);
    scene_wait(scene, turns);
    scene_reload(scene);
    assert_true(game_command(scene->game, STAIRS));
    assert_int_equal(scene->world->level->depth, 1);
    scene_check(scene);
}

static void a_pinned_and_wounded_hunter_recovers_and_waits_by_the_stairs(void **state)
{
    (void)state;
    Scene scene = props_open("@.......c", HEALING);
    stand_on_stairs(&scene);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "stuck", 20);
    scene_wait(&scene, 2);
    scene_monster(&scene, 'c')->hp = 2;
    wait_downstairs(&scene, 100);
    const Actor *const hunter = scene_monster(&scene, 'c');
    assert_int_equal(hunter->hp, 20);
    assert_int_equal(props_turns_of(hunter, "stuck"), 0);
    assert_at(hunter, 2, 1);
    assert_false(view_monster_at(game_view(scene.game), hunter->at)->unaware);
    assert_int_equal(game_view(scene.game)->alarm, 1);
    scene_close(&scene);
}

static void a_level_catches_up_only_by_the_time_that_passed(void **state)
{
    (void)state;
    Scene scene = props_open("@.......c\n#########\n........d", HEALING);
    stand_on_stairs(&scene);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "stuck", 20);
    scene_wait(&scene, 2);
    scene_monster(&scene, 'c')->hp = 2;
    wait_downstairs(&scene, 5);
    assert_at(scene_monster(&scene, 'c'), 9, 1);
    assert_in_range(scene_monster(&scene, 'c')->hp, 3, 5);
    assert_in_range(props_turns_of(scene_monster(&scene, 'c'), "stuck"), 11, 13);
    assert_at(scene_monster(&scene, 'd'), 9, 3);
    scene_close(&scene);
}

static void poison_does_not_kill_while_the_hero_is_away(void **state)
{
    (void)state;
    Scene scene = props_open("@#c", HEALING);
    stand_on_stairs(&scene);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "ailing", 30);
    wait_downstairs(&scene, 100);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 20);
    scene_close(&scene);
}

static void a_boss_follows_on_the_stairs(void **state)
{
    (void)state;
    Scene scene = props_open("@.b", BOSS);
    stand_on_stairs(&scene);
    const ActorId id = scene_monster(&scene, 'b')->id;
    while (!scene_monster(&scene, 'b')->orders.target.value)
        scene_wait(&scene, 1);
    go_down(&scene);
    assert_non_null(world_find(scene.world, id));
    scene_close(&scene);
}

static void an_announced_blow_falls_on_a_hero_who_takes_the_stairs(void **state)
{
    (void)state;
    Scene scene = props_open("@b", BOSS);
    stand_on_stairs(&scene);
    while (!scene_monster(&scene, 'b')->winding_up)
        scene_wait(&scene, 1);
    assert_true(game_command(scene.game, STAIRS));
    assert_int_equal(scene.hero->hp, 70);
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void a_parting_spell_can_throw_the_hero_off_the_stairs(void **state)
{
    (void)state;
    Scene scene = props_open("..@...c", "monsters: {clever: {spells: {warns: glares, says: blasts, "
                                        "effects: {does: shove, amount: 2}}}}");
    stand_on_stairs(&scene);
    while (!scene_monster(&scene, 'c')->winding_up)
        scene_wait(&scene, 1);
    assert_true(game_command(scene.game, STAIRS));
    assert_int_equal(scene.world->level->depth, 1);
    assert_at(scene.hero, 1, 1);
    scene_close(&scene);
}

static void hopping_on_the_stairs_neither_loses_a_dim_hunter_nor_stays_its_blows(void **state)
{
    (void)state;
    Scene scene = props_open("@d", "rules: {heal_turns: 10000}");
    stand_on_stairs(&scene);
    const ActorId id = scene_monster(&scene, 'd')->id;
    while (scene.hero->hp == 100)
        scene_wait(&scene, 1);
    for (int32_t hop = 0; hop < 10; hop++) {
        assert_true(scene_do(&scene, STAIRS));
        assert_non_null(world_find(scene.world, id));
    }
    assert_true(scene.hero->hp <= 90);
    scene_close(&scene);
}

static void wariness_outlasts_the_stairs(void **state)
{
    (void)state;
    Scene scene = props_open("@#d", HEALING);
    stand_on_stairs(&scene);
    scene_monster(&scene, 'd')->wariness = 2;
    level_refresh(scene.world->level, scene_monster(&scene, 'd'));
    wait_downstairs(&scene, 100);
    assert_int_equal(scene_monster(&scene, 'd')->bucket, 1);
    scene_close(&scene);
}

static void a_boss_that_is_left_alone_heals_before_the_hero_does(void **state)
{
    (void)state;
    Scene scene = props_open("@b#...", BOSS);
    scene_monster(&scene, 'b')->hp = 15;
    scene_walk(&scene, "l");
    game_command(scene.game, (Command){COMMAND_WIZARD});
    game_command(scene.game, (Command){COMMAND_WIZARD_TELEPORT, .target = {6, 1}});
    scene.hero->hp = 10;
    scene_wait(&scene, 8);
    assert_int_equal(scene_monster(&scene, 'b')->hp, 10);
    scene_reload(&scene);
    scene_wait(&scene, 60);
    assert_int_equal(scene_monster(&scene, 'b')->hp, 120);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

/* The hero, at (2, 1), has been seen through the door at (3, 1), and shuts it. */
static Scene shut_out(char glyph, const char *mod)
{
    Scene scene = props_open(phrase(".@'.........%c\n..#..........", glyph).text, "%s", mod);
    while (!scene_monster(&scene, glyph)->orders.target.value)
        scene_wait(&scene, 1);
    assert_true(scene_do(&scene, (Command){COMMAND_CLOSE, DIR_E}));
    return scene;
}

static void a_beast_batters_down_a_door_after_warning(void **state)
{
    (void)state;
    for (const char *glyph = "cdw"; *glyph; glyph++) {
        Scene scene = shut_out(*glyph, "rules: {door_blows: 4}");
        int32_t warned_turns = 0;
        for (int32_t i = 0; i < 30 && scene.hero->hp == 100; i++) {
            warned_turns +=
                scene_said(&scene, "batters") && text_same(scene_terrain(&scene, 3, 1), "door");
            scene_wait(&scene, 1);
            scene_reload(&scene);
        }
        assert_int_equal(warned_turns, 3);
        assert_true(scene.hero->hp < 100);
        assert_null(level_terrain(scene.world->level, point(3, 1))->closes_to);
        scene_close(&scene);
    }
}

static void a_beast_at_peace_leaves_a_door_alone(void **state)
{
    (void)state;
    Scene scene = props_open("@+c..", "monsters: {clever: {roams: true}}");
    scene_throw(&scene, "pebble", point(2, 1));
    scene_wait(&scene, 60);
    assert_string_equal(scene_terrain(&scene, 2, 1), "door");
    scene_close(&scene);
}

static void a_door_cannot_be_shut_in_a_hunters_face_for_ever(void **state)
{
    (void)state;
    Scene scene = shut_out('p', "rules: {door_blows: 4}");
    for (int32_t i = 0; i < 30; i++)
        if (!scene_do(&scene, (Command){COMMAND_CLOSE, DIR_E}))
            scene_wait(&scene, 1);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

static void a_breaker_needs_one_blow(void **state)
{
    (void)state;
    for (const char *glyph = "cp"; *glyph; glyph++) {
        Scene scene = shut_out(*glyph, "rules: {door_blows: 50}");
        scene_monster(&scene, *glyph)->errand = ERRAND_BREAK;
        scene_wait(&scene, 14);
        assert_int_equal(scene_said(&scene, "breaks"), 1);
        scene_close(&scene);
    }
}

static void dulling_cannot_be_kept_up(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: witless, amount: 8}", "@|c");
    int32_t dulled_turns = 0;
    for (int32_t turn = 0; turn < 72; turn++) {
        props_force_zap(&scene, 3, 1);
        scene_wait(&scene, 1);
        scene_reload(&scene);
        dulled_turns += props_turns_of(scene_monster(&scene, 'c'), "witless") > 0;
    }
    assert_in_range(dulled_turns, 16, 30);
    assert_true(scene_said(&scene, "proof against") > 0);
    scene_close(&scene);
}

static void the_heros_summons_fade_on_any_level(void **state)
{
    (void)state;
    for (int32_t away = 0; away < 2; away++) {
        Scene scene = props_with_effects("{does: summon, monster: post, amount: 1}", "@.........");
        const int32_t turns = scene.catalog->rules.summon_turns;
        stand_on_stairs(&scene);
        scene_use(&scene, "brew");
        level_move(scene.world->level, scene_monster(&scene, 'o'), point(10, 1));
        scene_wait(&scene, turns - 2);
        assert_non_null(scene_monster(&scene, 'o'));
        if (away)
            wait_downstairs(&scene, 10);
        else
            scene_wait(&scene, 45);
        assert_null(scene_monster(&scene, 'o'));
        scene_close(&scene);
    }
}

static void a_teleport_does_not_cross_the_emergence(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){0});
    game_command(scene.game, (Command){COMMAND_WIZARD});
    game_command(scene.game, (Command){COMMAND_WIZARD_IMMORTAL});
    game_command(scene.game, (Command){COMMAND_WIZARD_NOTARGET});
    game_command(scene.game, (Command){COMMAND_WIZARD_DEPTH, .number = 18});
    for (int32_t i = 0; i < 6; i++) {
        const Point from = scene.hero->at;
        assert_true(scene_use(&scene, "scroll_of_teleport"));
        assert_in_range(point_steps(from, scene.hero->at), 20, 30);
    }
    scene_close(&scene);
}

static void a_dim_monster_is_not_shot_to_death_across_water(void **state)
{
    (void)state;
    Scene scene =
        props_open("@.==..d....\n..==....##.\n..==....#..", HEALING "monsters: {dim: {hp: 40}}");
    for (int32_t turn = 0; turn < 100; turn++) {
        const Actor *const dim = scene_monster(&scene, 'd');
        assert_non_null(dim);
        if (sight_between(&scene.world->level->grid, scene.hero->at, dim->at, 7))
            scene_throw(&scene, "pebble", dim->at);
        else
            scene_wait(&scene, 1);
    }
    assert_true(scene_said(&scene, "dim one") > 0);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pinned_and_wounded_hunter_recovers_and_waits_by_the_stairs),
        cmocka_unit_test(a_level_catches_up_only_by_the_time_that_passed),
        cmocka_unit_test(poison_does_not_kill_while_the_hero_is_away),
        cmocka_unit_test(a_boss_follows_on_the_stairs),
        cmocka_unit_test(an_announced_blow_falls_on_a_hero_who_takes_the_stairs),
        cmocka_unit_test(a_parting_spell_can_throw_the_hero_off_the_stairs),
        cmocka_unit_test(hopping_on_the_stairs_neither_loses_a_dim_hunter_nor_stays_its_blows),
        cmocka_unit_test(wariness_outlasts_the_stairs),
        cmocka_unit_test(a_boss_that_is_left_alone_heals_before_the_hero_does),
        cmocka_unit_test(a_beast_batters_down_a_door_after_warning),
        cmocka_unit_test(a_beast_at_peace_leaves_a_door_alone),
        cmocka_unit_test(a_door_cannot_be_shut_in_a_hunters_face_for_ever),
        cmocka_unit_test(a_breaker_needs_one_blow),
        cmocka_unit_test(dulling_cannot_be_kept_up),
        cmocka_unit_test(the_heros_summons_fade_on_any_level),
        cmocka_unit_test(a_teleport_does_not_cross_the_emergence),
        cmocka_unit_test(a_dim_monster_is_not_shot_to_death_across_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
