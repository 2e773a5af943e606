/* Modes, challenges and the daily run: as layers over the catalog, in saves, and in the scores. */
#include "catalog/fork.h"
#include "mapgen/mapgen.h"
#include "store/harness.h"

#define RULESETS                                                                       \
    STURDY "\n---\n"                                                                   \
           "modes:\n"                                                                  \
           "  tiny: {name: Tiny, changes: {rules: {depths: 2, sight: 5, light: 1}}}\n" \
           "  tinier: {like: tiny, changes: {rules: {depths: 1}}}\n"                   \
           "challenges:\n"                                                             \
           "  dim: {name: Dim, changes: {rules: {sight: 3}}}\n"                        \
           "  frail: {name: Frail, changes: {classes: {tester: {hp: 9000}}}}\n"        \
           "  broken: {name: Broken, changes: {rules: {sihgt: 3}}}\n"

static Variant variant_of(const char *mode, const char *challenge, const char *another)
{
    Variant variant = {0};
    Error error;
    assert_true(!mode || variant_set_mode(&variant, mode, &error));
    assert_true(!challenge || variant_add_challenge(&variant, challenge, &error));
    assert_true(!another || variant_add_challenge(&variant, another, &error));
    return variant;
}

static void changes_are_laid_over_the_data_only_when_chosen(void **state)
{
    Harness *const harness = *state;
    Error error;
    harness_use_data(harness, RULESETS);
    assert_true(harness->catalog->rules.depths > 2);
    Catalog *const varied =
        catalog_vary(harness->catalog, variant_of("TINIER", "frail", "dim"), &error);
    assert_non_null(varied);
    assert_int_equal(varied->rules.depths, 1);
    assert_int_equal(varied->rules.light, 1);
    assert_int_equal(varied->rules.sight, 3);
    assert_int_equal(varied->rules.default_class->hp, 9000);
    assert_string_equal(variant_options(&varied->variant).text,
                        " --mode tinier --challenge dim --challenge frail");
    catalog_free(varied);
    assert_null(catalog_vary(harness->catalog, variant_of("huge", NULL, NULL), &error));
    assert_holds(error.text, "there is no mode \"huge\"; the modes are: full short tiny");
    assert_null(catalog_vary(harness->catalog, variant_of(NULL, "broken", NULL), &error));
    assert_holds(error.text, "mod.yaml:10");
}

static void there_is_a_limit_to_the_challenges(void **state)
{
    (void)state;
    Variant variant = {0};
    Error error;
    for (int32_t i = 0; i < 2 * CHALLENGES_MAX; i++)
        assert_true(variant_add_challenge(&variant, phrase("c%d", i / 2).text, &error));
    assert_false(variant_add_challenge(&variant, "more", &error));
    variant_remove_challenge(&variant, "c3");
    assert_false(variant_has_challenge(&variant, "c3"));
    assert_true(variant_add_challenge(&variant, "more", &error));
}

static void a_run_keeps_its_variant_and_refuses_another(void **state)
{
    Harness *const harness = *state;
    harness_use_data(harness, RULESETS);
    assert_true(
        harness_try(harness, (RunRequest){HERO, .variant = variant_of("tiny", "dim", NULL)}));
    assert_false(saved_run_resumed(harness->saved));
    harness_settle(harness);
    harness_play(harness, 10);
    const uint64_t hash = harness_close(harness);
    assert_verifies(harness, harness_path(harness, SUFFIX_JOURNAL).text, hash);
    assert_false(
        harness_try(harness, (RunRequest){HERO, .variant = variant_of("full", NULL, NULL)}));
    assert_holds(harness->notice.text, "alive in a tiny run with dim; leave out --mode");
    assert_false(
        harness_try(harness, (RunRequest){HERO, .variant = variant_of(NULL, "dim", "frail")}));
    assert_holds(harness->notice.text, "leave out --challenge");
    assert_false(harness_try(harness, (RunRequest){HERO, .variant.day = 20270131}));
    assert_holds(harness->notice.text, "leave out --daily");
    assert_true(harness_try(harness, (RunRequest){HERO}));
    assert_string_equal(harness->notice.text, "");
    assert_int_equal(game_view(harness->game)->catalog->rules.sight, 3);
    assert_int_equal(harness_close(harness), hash);
}

static void the_daily_run_goes_by_the_utc_date(void **state)
{
    Harness *const harness = *state;
    assert_int_equal(variant_day_of(1798761599), 20261231);
    assert_int_equal(variant_day_of(1798761600), 20270101);
    assert_true(harness_try(harness, (RunRequest){HERO, .variant.day = 20270101}));
    assert_int_equal(game_view(harness->game)->summary->seed, 20270101);
    harness_settle(harness);
    harness_do(harness, (Command){COMMAND_ABANDON});
    assert_true(harness_save(harness));
    harness_close(harness);
    FilePath path;
    assert_int_equal(harness_find(harness, "morgue/*.txt", &path), 1);
    Bytes text = read_whole(path.text);
    *bytes_extend(&text, 1) = '\0';
    assert_holds((const char *)text.at, "--seed 20270101 --class tester --mode short\nThis was a "
                                        "short run of 2027-01-01.\nRoute: Root Cellars.\n");
    assert_holds((const char *)text.at, "\nEpilogue\n  ");
    bytes_free(&text);
}

static void each_variant_is_ranked_apart_and_old_scores_are_full_runs(void **state)
{
    Harness *const harness = *state;
    uint8_t old[] = "1\t9\t50\tOld\tbrawler\t7\tdied\t1\t9\t1\t0\ta rat\n";
    const Score added[] = {
        {2, .score = 90, .mode = {"short"}, .daily = {"2027-01-01"}},
        {3, .score = 80, .mode = {"short"}},
        {4, .score = 70, .mode = {"full"}, .challenges = {"dim,frail"}},
        {5, .score = 40, .mode = {"full"}},
        {6, .score = 85, .mode = {"short"}},
    };
    Error listed = {""};
    Scores scores;
    home_prepare(&harness->home);
    write_whole(file_path("%s/scores.tsv", harness->home.data.text).text,
                &(Bytes){old, sizeof old - 1});
    for (int32_t i = 0; i < COUNT_OF(added); i++)
        assert_true(scores_add(&harness->home, &added[i], 0, &harness->notice));
    assert_true(scores_read(&harness->home, &scores, &harness->notice));
    for (const Score *it = scores.rows.at; it < scores.rows.at + scores.rows.count; it++)
        text_append(listed.text, sizeof listed.text, "%d %d %s; ", it->rank, (int)it->score,
                    scores_variant(it).text);
    assert_string_equal(listed.text,
                        "1 50 full run; 2 40 full run; 1 70 full run with dim,frail; 1 85 short "
                        "run; 2 80 short run; 1 90 short run of 2027-01-01; ");
    free(scores.rows.at);
}

static bool has_boss(const Level *level)
{
    bool any = false;
    for (int32_t i = 0; i < level->monsters.count; i++)
        any |= level->monsters.at[i]->kind->boss;
    return any;
}

static bool has_prize(const Level *level)
{
    bool any = false;
    for (int32_t i = 0; i < level->items.count; i++)
        any |= level->items.at[i].item.kind == level->catalog->rules.prize;
    return any;
}

static void by_either_way_a_short_run_has_a_boss_with_the_prize(void **state)
{
    const Harness *const harness = *state;
    Error error;
    Catalog *const catalog =
        catalog_vary(harness->catalog, variant_of("short", NULL, NULL), &error);
    const int32_t depth = catalog_prize_depth(catalog);
    assert_true(catalog_region(catalog, depth + 1)->awake);
    for (uint64_t seed = 1; seed <= 60; seed++) {
        const Region *const way = fork_at(catalog, depth).ways[seed % FORK_WAYS];
        Blueprint blueprint;
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        Level *const level =
            mapgen_level_in(&world, depth, way ? way : catalog_region(catalog, depth), &blueprint);
        assert_true(has_boss(level));
        assert_true(has_prize(level));
        level_free(level);
        world_free(&world);
    }
    catalog_free(catalog);
}

/* The hero cannot die, and hits hard enough that a tide which heals cannot wall it in for ever. */
static void the_bot_wins_a_short_run_with_every_challenge_at_once(void **state)
{
    Harness *const harness = *state;
    harness_use_data(harness, STURDY "\n---\nclasses: {tester: {damage: 10d10}}");
    RunRequest request = {HERO, &(uint64_t){7}, .variant = variant_of("short", NULL, NULL)};
    assert_true(harness->catalog->challenges.count >= 6);
    for (int32_t i = 0; i < harness->catalog->challenges.count; i++)
        assert_true(variant_add_challenge(&request.variant, harness->catalog->challenges.at[i].id,
                                          &harness->notice));
    if (!harness_try(harness, request)) {
        fail_msg("refused: %s", harness->notice.text);
        return;
    }
    harness->game->player->hero->immortal = true;
    harness_settle(harness);
    harness_play(harness, 20000);
    assert_int_equal(game_view(harness->game)->summary->outcome, OUTCOME_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(changes_are_laid_over_the_data_only_when_chosen),
        cmocka_unit_test(there_is_a_limit_to_the_challenges),
        HARNESS_TEST(a_run_keeps_its_variant_and_refuses_another),
        HARNESS_TEST(the_daily_run_goes_by_the_utc_date),
        HARNESS_TEST(each_variant_is_ranked_apart_and_old_scores_are_full_runs),
        HARNESS_TEST(by_either_way_a_short_run_has_a_boss_with_the_prize),
        HARNESS_TEST(the_bot_wins_a_short_run_with_every_challenge_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
