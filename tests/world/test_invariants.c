/* Whatever the hero is told to do, the world stays in one piece. */
#include "support/monkey.h"

/* Each class in turn, too sturdy to die soon and quick to gain perks. */
static Error hardy_hero(const Catalog *catalog, int32_t seed)
{
    const char *const hero_class = catalog->classes.at[seed % catalog->classes.count].id;
    Error mod;
    error_set(&mod,
              "{rules: {default_class: %s, level_experience: 1}, "
              "classes: {%s: {hp: 10000}}}",
              hero_class, hero_class);
    return mod;
}

static void expect_same_games(int32_t seed, const char *mod, MonkeyPlan plan)
{
    SceneSetup setup = {mod, (uint64_t)seed};
    const uint64_t reloaded = monkey_play(setup, plan);
    plan.reload_every = 0;
    setup.threaded = seed % 3 == 0;
    if (monkey_play(setup, plan) != reloaded)
        fail_msg("seed %d plays differently %s", seed,
                 setup.threaded ? "threaded and unsaved" : "unsaved");
}

static void random_commands_break_nothing_and_saves_forget_nothing(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){0}, &diagnostics);
    const int32_t depths = catalog->rules.depths;
    for (int32_t seed = 0; seed < monkey_seeds(9); seed++) {
        /* Each second depth, up from the last; the next nine seeds take the others. */
        const int32_t depth = depths - (2 * seed + seed / 9) % depths;
        expect_same_games(seed, hardy_hero(catalog, seed).text,
                          (MonkeyPlan){depth, depth == depths ? 30 : 300, 7});
    }
    catalog_free(catalog);
}

static void the_schedule_gives_time_and_then_id_order(void **state)
{
    (void)state;
    Scene scene = scene_open("@ccccccccc");
    Level *const level = scene.world->level;
    for (int32_t i = 0; i < 9; i++)
        level_schedule(level, level->monsters.at[i], 1000 - i / 3);
    for (int32_t i = 0; i < 9; i++) {
        Actor *const next = level_next_to_act(level);
        assert_ptr_equal(next, level->monsters.at[6 - i / 3 * 3 + i % 3]);
        level_schedule(level, next, 2000);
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
        cmocka_unit_test(random_commands_break_nothing_and_saves_forget_nothing),
        cmocka_unit_test(the_schedule_gives_time_and_then_id_order),
        cmocka_unit_test(an_arriving_hero_moves_aside_whoever_is_on_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
