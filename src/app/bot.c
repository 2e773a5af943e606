/* `underbrood bot`. */
#include "app/jobs.h"
#include "app/standings.h"
#include "base/json.h"
#include "store/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const MatchSetup *setup;
    Standings standings;
    bool troubled, abandoned;
} Tournament;

static void print_json(const MatchSetup *setup, const MatchResult *result, const char *outcome)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_wide(&json, "seed", result->seed);
    json_text(&json, "class", setup->calling->id);
    json_text(&json, "outcome", outcome);
    json_int(&json, "depth", result->deepest);
    json_int(&json, "turns", result->turns);
    json_text(&json, "cause", *result->cause.text ? result->cause.text : NULL);
    json_hash(&json, "hash", result->hash);
    json_close(&json);
}

static void report(Tournament *tournament, const MatchResult *result)
{
    const char *const outcome =
        result->outcome == OUTCOME_NONE ? "stuck" : outcome_name(result->outcome);
    if (tournament->setup->options->json) {
        print_json(tournament->setup, result, outcome);
    } else {
        if (tournament->standings.all.games == 0)
            puts("  seed  class       outcome  depth   turns  hash              cause");
        printf("%6" PRIu64 "  %-11s %-7s %6d %7d  %016" PRIx64 "  %s\n", result->seed,
               tournament->setup->calling->id, outcome, result->deepest, result->turns,
               result->hash, result->cause.text);
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && !tournament->abandoned) {
        complain(EXIT_REFUSED, "cannot write the output: %s", strerror(errno));
        tournament->troubled = tournament->abandoned = true;
    }
    standings_add(&tournament->standings, tournament->setup->calling, result);
    if (*result->trouble.text)
        tournament->troubled = complain(EXIT_REFUSED, "%s", result->trouble.text);
}

/* Counted as an offset, since the last seed may be the largest number there is. */
static bool has_seed(SeedRange seeds, uint64_t offset)
{
    return offset <= seeds.last - seeds.first;
}

static void play_in_turn(Tournament *tournament)
{
    const SeedRange seeds = tournament->setup->options->seeds;
    for (uint64_t offset = 0; has_seed(seeds, offset) && !tournament->abandoned; offset++) {
        const MatchResult result = match_play(tournament->setup, seeds.first + offset);
        report(tournament, &result);
    }
}

static void play_watched(Tournament *tournament, MatchSetup setup)
{
    Problem problem;
    VEC_OF(MatchResult) results = {0};
    setup.spectator = spectator_open(setup.options->home, false, &problem);
    if (!setup.spectator) {
        tournament->troubled = complain(EXIT_REFUSED, "%s", problem.text);
        tournament->abandoned = true;
        return;
    }
    for (uint64_t offset = 0; has_seed(setup.options->seeds, offset) && !setup.spectator->left;
         offset++) {
        const MatchResult result = match_play(&setup, setup.options->seeds.first + offset);
        if (result.outcome != OUTCOME_NONE || !setup.spectator->left)
            VEC_PUSH(&results, result);
    }
    tournament->abandoned = setup.spectator->left;
    spectator_close(setup.spectator);
    for (int32_t i = 0; i < results.count; i++)
        report(tournament, &results.at[i]);
    free(results.at);
}

static void play_at_once(Tournament *tournament)
{
    const SeedRange seeds = tournament->setup->options->seeds;
    Jobs *const jobs = jobs_open(tournament->setup);
    for (uint64_t offset = 0; has_seed(seeds, offset) && !tournament->abandoned; offset++) {
        MatchResult result;
        Problem problem;
        if (jobs_next(jobs, &result, &problem))
            report(tournament, &result);
        else
            tournament->troubled = complain(EXIT_REFUSED, "%s", problem.text);
    }
    jobs_close(jobs);
}

static void play_class(Tournament *tournament)
{
    const Options *const options = tournament->setup->options;
    if (options->watch)
        play_watched(tournament, *tournament->setup);
    else if (options->jobs > 1)
        play_at_once(tournament);
    else
        play_in_turn(tournament);
}

ExitStatus run_bot(const Options *options, const Catalog *catalog)
{
    const bool reckless = options->style && text_same(options->style, "reckless");
    const bool all = options->class_id && text_same(options->class_id, "all");
    MatchSetup setup = {options, catalog, all ? catalog->classes.at : app_class(options, catalog),
                        reckless ? BOT_RECKLESS : BOT_CAREFUL, NULL};
    Tournament tournament = {&setup};
    Problem problem;
    if (!setup.calling)
        return EXIT_USAGE;
    if (options->style && !reckless && !text_same(options->style, "careful"))
        return complain(EXIT_USAGE, "--style is careful or reckless, not \"%s\"", options->style);
    if (options->record && !file_make_folder(options->record, &problem))
        return complain(EXIT_REFUSED, "%s", problem.text);
    for (int32_t left = all ? catalog->classes.count : 1; left > 0 && !tournament.abandoned;
         left--) {
        play_class(&tournament);
        setup.calling++;
    }
    standings_print(&tournament.standings, options->json ? stderr : stdout);
    const bool failed = tournament.troubled || tournament.standings.all.stuck > 0;
    standings_free(&tournament.standings);
    return failed ? EXIT_REFUSED : EXIT_FINE;
}
