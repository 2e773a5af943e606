/* `underbrood bot`. */
#include "app/bot_jobs.h"
#include "app/bot_summary.h"
#include "base/json.h"
#include "store/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const BotGameSetup *setup;
    BotSummary summary;
    bool troubled, abandoned;
} Tournament;

static void print_json(const BotGameSetup *setup, const BotGameResult *result, const char *outcome)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_wide(&json, "seed", result->seed);
    json_text(&json, "class", setup->hero_class->id);
    json_text(&json, "outcome", outcome);
    json_int(&json, "depth", result->deepest);
    json_int(&json, "turns", result->turns);
    json_text(&json, "cause", *result->cause.text ? result->cause.text : NULL);
    json_hash(&json, "hash", result->hash);
    json_int(&json, "met", result->met);
    json_int(&json, "kills", result->kills);
    json_int(&json, "actions", result->actions);
    json_array(&json, "route");
    for (int32_t i = 0; i < result->route_count; i++)
        json_text(&json, NULL, setup->catalog->regions.at[result->route[i]].id);
    json_close(&json);
    const ItemKind *const items = setup->catalog->items.at;
    json_array(&json, "talismans");
    for (int32_t i = 0; i < result->talisman_count; i++)
        json_text(&json, NULL, items[result->talismans[i]].id);
    json_close(&json);
    json_array(&json, "talisman_depths");
    for (int32_t i = 0; i < result->talisman_count; i++)
        json_int(&json, NULL, result->talisman_depths[i]);
    json_close(&json);
    json_text(&json, "weapon", result->weapon < 0 ? NULL : items[result->weapon].id);
    json_int(&json, "gold", result->gold);
    json_int(&json, "gold_found", result->gold_found);
    json_close(&json);
}

static void report(Tournament *tournament, const BotGameResult *result)
{
    const char *const outcome =
        result->outcome == OUTCOME_NONE ? "stuck" : summary_outcome_name(result->outcome);
    if (tournament->setup->options->json) {
        print_json(tournament->setup, result, outcome);
    } else {
        if (tournament->summary.all.games == 0)
            puts("  seed  class       outcome  depth   turns  hash              cause");
        printf("%6" PRIu64 "  %-11s %-7s %6d %7d  %016" PRIx64 "  %s\n", result->seed,
               tournament->setup->hero_class->id, outcome, result->deepest, result->turns,
               result->hash, result->cause.text);
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && !tournament->abandoned) {
        app_complain(EXIT_REFUSED, "cannot write the output: %s", strerror(errno));
        tournament->troubled = tournament->abandoned = true;
    }
    bot_summary_add(&tournament->summary, tournament->setup->hero_class, result);
    if (*result->trouble.text)
        tournament->troubled = app_complain(EXIT_REFUSED, "%s", result->trouble.text);
}

/* Counted as an offset, since the last seed may be the largest number there is. */
static bool has_seed(SeedRange seeds, uint64_t offset)
{
    return offset <= seeds.last - seeds.first;
}

/* The results are printed once the terminal is closed. */
static void play_watched(Tournament *tournament, BotGameSetup setup)
{
    const SeedRange seeds = setup.options->seeds;
    Frontend frontend;
    Spectator spectator;
    Error error;
    VEC_OF(BotGameResult) results = {0};
    if (!frontend_open(&frontend, setup.options->home, &error)) {
        tournament->troubled = app_complain(EXIT_REFUSED, "%s", error.text);
        tournament->abandoned = true;
        return;
    }
    spectator_init(&spectator, &frontend);
    setup.spectator = &spectator;
    for (uint64_t offset = 0; has_seed(seeds, offset) && !tournament->abandoned; offset++) {
        const BotGameResult result = bot_game_play(&setup, seeds.first + offset);
        tournament->abandoned = spectator.loop.end != LOOP_GOES_ON;
        if (result.outcome != OUTCOME_NONE || !tournament->abandoned)
            VEC_PUSH(&results, result);
    }
    spectator_free(&spectator);
    frontend_close(&frontend);
    for (int32_t i = 0; i < results.count; i++)
        report(tournament, &results.at[i]);
    free(results.at);
}

static void play_headless(Tournament *tournament)
{
    const SeedRange seeds = tournament->setup->options->seeds;
    BotJobs *const jobs = bot_jobs_open(tournament->setup);
    for (uint64_t offset = 0; has_seed(seeds, offset) && !tournament->abandoned; offset++) {
        BotGameResult result;
        Error error;
        if (bot_jobs_next(jobs, &result, &error))
            report(tournament, &result);
        else
            tournament->troubled = app_complain(EXIT_REFUSED, "%s", error.text);
    }
    bot_jobs_close(jobs);
}

/* The default for NULL, and BOT_STYLE_COUNT for an unknown name. */
static BotStyle style_named(const char *name)
{
    BotStyle style = BOT_CAREFUL;
    while (name && style < BOT_STYLE_COUNT && !text_same(name, BOT_STYLE_NAMES[style]))
        style++;
    return style;
}

ExitStatus cli_bot(const Options *options, const Catalog *catalog)
{
    const bool all = options->class_id && text_same(options->class_id, "all");
    BotGameSetup setup = {options, catalog, all ? catalog->classes.at : app_class(options, catalog),
                          style_named(options->style), NULL};
    Tournament tournament = {&setup};
    Error error;
    if (!setup.hero_class)
        return EXIT_USAGE;
    if (setup.style == BOT_STYLE_COUNT)
        return app_complain(EXIT_USAGE, "--style is careful, plain or reckless, not \"%s\"",
                            options->style);
    if (options->record && !file_make_folder(options->record, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    for (int32_t left = all ? catalog->classes.count : 1; left > 0 && !tournament.abandoned;
         left--) {
        if (options->watch)
            play_watched(&tournament, setup);
        else
            play_headless(&tournament);
        setup.hero_class++;
    }
    bot_summary_print(&tournament.summary, options->json ? stderr : stdout);
    const bool failed = tournament.troubled || tournament.summary.all.stuck > 0;
    bot_summary_free(&tournament.summary);
    return failed ? EXIT_REFUSED : EXIT_FINE;
}
