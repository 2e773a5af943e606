/* `underbrood scores`. */
#include "app/subcommand.h"
#include "base/json.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Error score_line(const Score *score)
{
    Error line;
    error_set(&line, "%3s %6" PRId64 "  %s, %s on depth %" PRId64 " (seed %" PRIu64 ")%s%s%s%s%s",
              scores_rank(score).text, score->score, score->name.text, scores_fate(score).text,
              score->depth, score->seed, scores_is_plain(score) ? "" : ", ",
              scores_is_plain(score) ? "" : scores_variant(score).text,
              score->unranked ? ", unranked" : "", *score->mods.text ? ", with mods: " : "",
              score->mods.text);
    return line;
}

static void print_json(const Score *score)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_text(&json, "name", score->name.text);
    json_text(&json, "class", score->class_id.text);
    json_wide(&json, "seed", score->seed);
    json_text(&json, "outcome", score->outcome.text);
    json_text(&json, "cause", *score->cause.text ? score->cause.text : NULL);
    json_int(&json, "score", score->score);
    json_int(&json, "depth", score->depth);
    json_int(&json, "turns", score->turns);
    json_int(&json, "level", score->level);
    json_bool(&json, "ranked", !score->unranked && !*score->mods.text);
    json_text(&json, "mods", *score->mods.text ? score->mods.text : NULL);
    json_int(&json, "ended", score->ended);
    json_text(&json, "mode", score->mode.text);
    json_array(&json, "challenges");
    for (const char *rest = score->challenges.text; *rest; rest += *rest == ',') {
        const size_t length = strcspn(rest, ",");
        json_text(&json, NULL, phrase("%.*s", (int)length, rest).text);
        rest += length;
    }
    json_close(&json);
    json_text(&json, "daily", *score->daily.text ? score->daily.text : NULL);
    json_close(&json);
}

ExitStatus cli_scores(const Options *options, const Catalog *catalog)
{
    (void)catalog;
    Home home;
    Scores scores;
    Error error;
    if (!home_locate(&home, options->home, &error) || !scores_read(&home, &scores, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    for (int32_t i = 0; i < scores.rows.count; i++) {
        if (options->json)
            print_json(&scores.rows.at[i]);
        else
            puts(score_line(&scores.rows.at[i]).text);
    }
    if (scores.rows.count == 0 && !options->json)
        puts("No run has ended yet.");
    if (scores.unreadable > 0)
        app_complain(EXIT_FINE, "left out %s of %s/scores.tsv that could not be read",
                     phrase_count(scores.unreadable, "line").text, home.data.text);
    free(scores.rows.at);
    return EXIT_FINE;
}
