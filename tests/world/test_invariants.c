/* Whatever the hero is told to do, the world stays in one piece. */
#include "mapgen/mapgen.h"
#include "support/scene.h"

static Command random_command(Rng *rng, Point near)
{
    Command command = {.kind = COMMAND_MOVE};
    if (rng_percent(rng, 40))
        command.kind = (CommandKind)rng_below(rng, COMMAND_ABANDON);
    command.dir = (Dir)rng_below(rng, DIR_COUNT + 1);
    command.slot = rng_between(rng, -1, PACK_SLOTS);
    command.target = rng_point(rng, rect_around(near, 6));
    return command;
}

/* Fed, equipped and dropped among monsters, or a random walk would meet little. */
static void stir(Scene *scene, Rng *rng)
{
    const Catalog *const catalog = scene->catalog;
    const MonsterKind *const kind = &catalog->monsters.at[rng_below(rng, catalog->monsters.count)];
    Level *const level = scene->world->level;
    const Point at =
        rng_point(rng, rect_overlap(rect_around(scene->hero->at, 4), grid_interior(&level->grid)));
    if (level_is_free(level, at, kind->moves))
        world_spawn(scene->world, level, kind, at);
    scene_give(scene, catalog->items.at[rng_below(rng, catalog->items.count)].id, 1);
}

static void random_commands_break_nothing(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 17; seed++) {
        Rng rng = rng_stream(seed, STREAM_TOOL, 0, 0);
        Scene scene = scene_open_dungeon((SceneSetup){SCENE_STURDY, seed});
        game_enter(scene.game, mapgen_level(scene.world, (int32_t)seed));
        for (int32_t turn = 1; turn <= 600; turn++) {
            if (turn % 10 == 0)
                stir(&scene, &rng);
            scene_do(&scene, random_command(&rng, scene.hero->at));
            scene_check(&scene);
            if (turn % 50 == 0)
                scene_reload(&scene);
        }
        scene_close(&scene);
    }
}

static void the_agenda_gives_time_and_then_id_order(void **state)
{
    (void)state;
    Scene scene = scene_open("@ccccccccc");
    Level *const level = scene.world->level;
    for (int32_t i = 0; i < 9; i++)
        level_book(level, level->monsters.at[i], 1000 - i / 3);
    for (int32_t i = 0; i < 9; i++) {
        Actor *const next = level_next_to_act(level);
        assert_ptr_equal(next, level->monsters.at[6 - i / 3 * 3 + i % 3]);
        level_book(level, next, 2000);
    }
    scene_close(&scene);
}

static void an_arriving_hero_moves_aside_whoever_is_on_the_stairs(void **state)
{
    (void)state;
    Scene scene = scene_open("@..c");
    scene.world->level->entry = point(4, 1);
    game_enter(scene.game, scene.world->level);
    assert_at(scene.hero, 4, 1);
    assert_at(scene_monster(&scene, 'c'), 3, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_commands_break_nothing),
        cmocka_unit_test(the_agenda_gives_time_and_then_id_order),
        cmocka_unit_test(an_arriving_hero_moves_aside_whoever_is_on_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
