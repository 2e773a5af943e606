/* `underbrood bot`. */
#include "app/standings.h"
#include "base/json.h"
#include "store/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const MatchSetup *setup;
    Standings standings;
    bool troubled, abandoned;
} Tournament;

/* A world has one main thread, so games that run at once run in processes of their own. */
typedef struct {
    pid_t pid;
    FILE *results;
} Child;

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
    fflush(stdout);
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
    for (uint64_t offset = 0; has_seed(seeds, offset); offset++) {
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

static Child start_child(const MatchSetup *setup, int32_t index)
{
    const Options *const options = setup->options;
    int ends[2];
    if (pipe(ends) != 0)
        return (Child){-1, NULL};
    const pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        for (uint64_t offset = (uint64_t)index; has_seed(options->seeds, offset);
             offset += (uint64_t)options->jobs) {
            const MatchResult result = match_play(setup, options->seeds.first + offset);
            if (file_write(ends[1], (const uint8_t *)&result, sizeof result) != sizeof result)
                break;
        }
        _exit(0);
    }
    close(ends[1]);
    return (Child){pid, fdopen(ends[0], "rb")};
}

/* Each child takes every Nth seed, so reading them in turn gives the games in order. */
static void play_at_once(Tournament *tournament)
{
    const Options *const options = tournament->setup->options;
    Child *const children = MEM_NEW(Child, options->jobs);
    for (int32_t i = 0; i < options->jobs; i++)
        children[i] = start_child(tournament->setup, i);
    for (uint64_t offset = 0; has_seed(options->seeds, offset); offset++) {
        FILE *const results = children[offset % (uint64_t)options->jobs].results;
        MatchResult result;
        if (!results || fread(&result, sizeof result, 1, results) != 1) {
            tournament->troubled =
                complain(EXIT_REFUSED, "the process for seed %" PRIu64 " failed; try fewer --jobs",
                         options->seeds.first + offset);
            break;
        }
        report(tournament, &result);
    }
    /* All are closed before any is awaited: a child holds the pipes of those before it. */
    for (int32_t i = 0; i < options->jobs; i++)
        if (children[i].results)
            fclose(children[i].results);
    for (int32_t i = 0; i < options->jobs; i++)
        if (children[i].pid > 0)
            waitpid(children[i].pid, NULL, 0);
    free(children);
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
