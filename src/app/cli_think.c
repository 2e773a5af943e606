/* `underbrood think`: thinks a kept snapshot again, alone, and says what it cost. */
#include "app/subcommand.h"
#include "base/json.h"
#include "store/spike_file.h"

#include <inttypes.h>
#include <stdlib.h>

/* The first round pays for cold memory, so the quickest of a few is reported. */
enum { ROUNDS_MAX = 5 };
#define ROUNDS_TIME NANOS_PER_SECOND

typedef struct {
    const SpikeFile *kept;
    ThinkProfile profile;
    uint64_t plans_hash;
    int32_t rounds;
} Rethought;

static Rethought think_again(const SpikeFile *kept)
{
    Rethought best = {kept, {.wall = NANOS_FOREVER}};
    void *const memory = mem_zeroed(1, think_run_size(kept->snapshot));
    for (Nanos spent = 0; best.rounds < ROUNDS_MAX && spent < ROUNDS_TIME; best.rounds++) {
        const ThinkMeter *const meter = think_run_measure(memory, kept->snapshot);
        spent += meter->profile.wall;
        best.plans_hash = meter->plans_hash;
        if (meter->profile.wall < best.profile.wall)
            best.profile = meter->profile;
    }
    free(memory);
    return best;
}

static bool differs(const Rethought *it)
{
    return it->kept->profile.finished && it->kept->plans_hash != it->plans_hash;
}

static const char *worker_name(const Snapshot *snapshot)
{
    return snapshot->catalog->buckets.at[snapshot->bucket].id;
}

static void print_json(const Rethought *it)
{
    const SpikeFile *const kept = it->kept;
    Json json = {stdout};
    json_object(&json, NULL);
    json_bool(&json, "ok", !differs(it));
    json_text(&json, "worker", worker_name(kept->snapshot));
    json_int(&json, "game_ms", kept->snapshot->now_ms);
    json_hash(&json, "plans_hash", it->plans_hash);
    think_profile_json(&json, &it->profile);
    json_object(&json, "kept");
    if (kept->profile.finished)
        json_hash(&json, "plans_hash", kept->plans_hash);
    else
        json_text(&json, "plans_hash", NULL);
    json_int(&json, "wall_ns", kept->profile.wall);
    json_object(&json, "stage_wall_ns");
    for (int32_t i = 0; i < STAGE_COUNT; i++)
        json_int(&json, span_name((SpanKind)(SPAN_SURVEY + i)), kept->profile.stage_wall[i]);
    json_close(&json);
    json_close(&json);
    json_close(&json);
}

static void print_stage(const char *name, Nanos kept_wall, Nanos wall, SearchWork work)
{
    printf("%-8s %7s %7s %11" PRId64 " %9" PRId64 " %10" PRId64 "\n", name,
           report_duration(kept_wall).text, report_duration(wall).text, work.cells, work.searches,
           work.cut_short);
}

static void print_costs(const ThinkProfile *profile)
{
    puts("\n    CPU    each       cells  monsters  kind");
    for (const ThinkCost *it = profile->kinds.at; it < profile->kinds.at + profile->kinds.count;
         it++)
        printf("%7s %7s %11" PRId64 " %9d  %s\n", report_duration(it->cpu).text,
               report_duration(it->cpu / it->monsters).text, it->cells, it->monsters,
               it->kind->name);
    puts("\n    CPU      at       cells        id  monster");
    for (const ThinkCost *it = profile->costliest.at;
         it < profile->costliest.at + profile->costliest.count; it++)
        printf("%7s %7s %11" PRId64 " %9" PRIu64 "  %s\n", report_duration(it->cpu).text,
               phrase("%d,%d", it->at.x, it->at.y).text, it->cells, it->id.value, it->kind->name);
}

static void print_text(const Rethought *it)
{
    const SpikeFile *const kept = it->kept;
    const Snapshot *const snapshot = kept->snapshot;
    printf("%s at turn %" PRId64 ": %d of %d monsters, on a map of %dx%d.\n", worker_name(snapshot),
           snapshot->now_ms / TURN_MS, snapshot->count, snapshot->body_count - snapshot->hero_count,
           snapshot->grid.width, snapshot->grid.height);
    printf("Plans' hash %016" PRIx64 ": %s.\n\n", it->plans_hash,
           !kept->profile.finished ? "the tick was stopped, so there is none to compare"
           : differs(it)           ? "NOT the same as when it was kept"
                                   : "the same as when it was kept");
    puts("stage       kept     now       cells  searches  cut short");
    for (int32_t i = 0; i < STAGE_COUNT; i++)
        print_stage(span_name((SpanKind)(SPAN_SURVEY + i)), kept->profile.stage_wall[i],
                    it->profile.stage_wall[i], it->profile.stage_work[i]);
    print_stage("all", kept->profile.wall, it->profile.wall, think_profile_work(&it->profile));
    print_costs(&it->profile);
}

static ExitStatus report(const Options *options, const SpikeFile *kept)
{
    const Rethought rethought = think_again(kept);
    if (options->json)
        print_json(&rethought);
    else
        print_text(&rethought);
    return differs(&rethought)
               ? app_complain(EXIT_REFUSED,
                              "%s: the plans differ from those that were kept, so this build "
                              "does not think as that one did",
                              options->file)
               : EXIT_FINE;
}

ExitStatus cli_think(const Options *options, const Catalog *catalog)
{
    (void)catalog;
    if (!options->file)
        return app_complain(EXIT_USAGE, "think needs a FILE: a .spike, which --trace and the "
                                        "console's `trace` write");
    RecordFile file = {0};
    SpikeFile kept = {0};
    Error error;
    ExitStatus status = EXIT_REFUSED;
    if (!records_read(&file, options->file, &error))
        app_complain(status, "%s", error.text);
    else if (!spike_file_get(&kept, &file, &error))
        app_complain(status, "%s: %s", options->file, error.text);
    else
        status = report(options, &kept);
    spike_file_free(&kept);
    records_free(&file);
    return status;
}
