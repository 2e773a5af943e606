/* The war phase: it is alike at every thread count, and each of its checks can fail. */
#include "stress/phases.h"
#include "stress/war.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 17, SMALL = 2000, JUDGED_MS = 4000 };

typedef struct {
    Catalog *catalog;
    StressOptions options;
    PhaseResult result;
    Harness *harness;
    War war;
} Battle;

static Battle *open_battle(StressOptions options, int32_t monsters)
{
    Battle *const battle = MEM_NEW(Battle, 1);
    battle->catalog = catalog_load_with((Sources){0}, &(Diagnostics){0});
    battle->options = options;
    battle->options.catalog = battle->catalog;
    battle->harness = harness_open(&battle->options, &battle->result, true, &(Error){""});
    assert_true(war_begin(&battle->war, battle->harness, monsters));
    return battle;
}

static void play(Battle *battle, GameMs until_ms)
{
    const Game *const game = battle->harness->game;
    while (game_now(game).at_ms < until_ms)
        harness_play(battle->harness, game_now(game).at_ms + FRAME_MS, PATIENCE_ENDLESS);
}

static void close_battle(Battle *battle)
{
    assert_null(world_validate(&battle->harness->game->state.world));
    war_end(&battle->war, battle->harness);
    harness_close(battle->harness);
    catalog_free(battle->catalog);
    free(battle);
}

static uint64_t hash_of_war(StressOptions options)
{
    Battle *const battle = open_battle(options, 4 * THINKING_HEAVY_MONSTERS + 200);
    Game *const game = battle->harness->game;
    play(battle, 2500);
    assert_true(game->monster_strikes > 0 && game->state.fights.shots > 0);
    assert_true(battle->war.armies[0].recruits > battle->war.armies[0].strength);
    const uint64_t hash = game_hash(game);
    close_battle(battle);
    return hash;
}

static void hashes_agree_at_every_thread_count(void **state)
{
    (void)state;
    const uint64_t alone = hash_of_war((StressOptions){0});
    assert_int_equal(alone, hash_of_war((StressOptions){.threaded = true}));
    assert_int_equal(alone, hash_of_war((StressOptions){.threaded = true, .helpers = 3}));
}

static void the_dead_are_replaced_in_the_same_frame(void **state)
{
    (void)state;
    Battle *const battle = open_battle((StressOptions){0}, SMALL + 1);
    for (GameMs now_ms = 0; now_ms < JUDGED_MS; now_ms += FRAME_MS) {
        play(battle, now_ms);
        const Actors *const monsters = &battle->war.level->monsters;
        int32_t soldiers = 0;
        for (int32_t i = 0; i < monsters->count; i++)
            soldiers += !monsters->at[i]->summoned;
        assert_int_equal(soldiers, SMALL + 1);
    }
    assert_true(battle->war.armies[0].recruits + battle->war.armies[1].recruits > SMALL + 1);
    close_battle(battle);
}

/* Asserts that just the check with those words fails, or with NULL that none does. */
static void expect_failure(const Battle *battle, WarCounts counts, const char *words)
{
    PhaseResult result = {.ok = true};
    phase_war_check(&battle->war, &counts, JUDGED_MS, &result);
    assert_int_equal(result.ok, !words);
    for (int32_t i = 0; i < result.check_count; i++)
        assert_int_equal(result.checks[i].ok, !words || !strstr(result.checks[i].name.text, words));
}

static void each_check_can_fail(void **state)
{
    (void)state;
    Battle *const battle = open_battle((StressOptions){0}, SMALL);
    Level *const level = battle->war.level;
    const WarCounts enough = {100, 40, 10, 1, {1, 1}};
    expect_failure(battle, enough, "beliefs");
    play(battle, 500);
    expect_failure(battle, enough, NULL);
    expect_failure(battle, (WarCounts){100, 40, 9, 1, {1, 1}}, "half");
    expect_failure(battle, (WarCounts){0, 0, 0, 1, {1, 1}}, "half");
    expect_failure(battle, (WarCounts){100, 40, 10, 0, {1, 1}}, "missiles");
    expect_failure(battle, (WarCounts){100, 40, 10, 1, {0, 1}}, "deaths");
    expect_failure(battle, (WarCounts){100, 40, 10, 1, {1, 0}}, "deaths");
    level_remove(level, level->monsters.at[0]);
    expect_failure(battle, enough, "strength");
    close_battle(battle);
}

static PhaseResult counted(const char *mod, int32_t monsters, uint64_t seed)
{
    const Source source = {"mod", (const uint8_t *)mod, (int32_t)strlen(mod)};
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){&source, *mod != '\0'}, &diagnostics);
    assert_non_null(catalog);
    const StressOptions options = {catalog, .seed = seed, .monsters = monsters,
                                   .duration_ms = JUDGED_MS};
    PhaseResult result = {.ok = true};
    assert_true(stress_count_work(stress_phase_named("war"), &options, &result, &(Error){""}));
    catalog_free(catalog);
    diagnostics_free(&diagnostics);
    return result;
}

static void it_passes_at_the_least_size_that_is_judged_and_below(void **state)
{
    (void)state;
    const int32_t sizes[] = {0, 1, 2, 50, SMALL, SMALL};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        const PhaseResult result = counted("", sizes[i], (uint64_t)i);
        if (!result.ok)
            fail_msg("%d monsters: %s", sizes[i], result.checks[0].name.text);
    }
}

static void it_says_so_if_no_factions_would_fight(void **state)
{
    (void)state;
    Catalog *const catalog = catalog_load_with((Sources){0}, &(Diagnostics){0});
    char mod[2048] = "factions:\n";
    for (int32_t i = 0; i < catalog->factions.count; i++)
        text_append(mod, sizeof mod, "  %s: {hates: []}\n", catalog->factions.at[i].id);
    catalog_free(catalog);
    const PhaseResult result = counted(mod, SMALL, 1);
    assert_true(!result.ok && strstr(result.checks[0].name.text, "two factions hate each other"));
}

static void it_passes_in_real_time(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.duration_ms = 500;
    PhaseResult result;
    assert_phase_passes("war", options, &result);
    assert_in_range(result.war.moves + result.war.strikes, 1, result.war.actions);
    assert_true(result.war.actions < result.actions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_agree_at_every_thread_count),
        cmocka_unit_test(the_dead_are_replaced_in_the_same_frame),
        cmocka_unit_test(each_check_can_fail),
        cmocka_unit_test(it_passes_at_the_least_size_that_is_judged_and_below),
        cmocka_unit_test(it_says_so_if_no_factions_would_fight),
        cmocka_unit_test(it_passes_in_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
