/* What a frame costs in a horde. Each run is `stress --phase horde`, in a process of its own so
 * that it has its own peak of memory. */
#include "base/platform.h"
#include "bench.h"
#include "trace/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MANY = 100000, FEW = 10000, SHORT_SECONDS = 8 };

static StressOptions horde_of(const Bench *bench, int32_t monsters, const Grid *map)
{
    return (StressOptions){.catalog = bench->catalog,
                           .threaded = true,
                           .seed = 1,
                           .helpers = platform_cores() - 1,
                           .monsters = monsters,
                           .duration_ms = SHORT_SECONDS * 1000,
                           .map = map};
}

static bool run_in_child(const Phase *phase, const StressOptions *options, int out)
{
    Outing outing;
    Error error;
    struct rusage usage;
    trace_start(TRACE_SPANS_USUAL);
    if (!stress_run(phase, options, &outing.phase, &error)) {
        fprintf(stderr, "bench: %s\n", error.text);
        return false;
    }
    getrusage(RUSAGE_SELF, &usage);
    outing.megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    outing.cpu = bench_cpu_of(&usage);
    return write(out, &outing, sizeof outing) == sizeof outing;
}

bool bench_run_phase(Bench *bench, const char *phase, StressOptions options, Outing *outing)
{
    int ends[2];
    if (pipe(ends) != 0)
        abort();
    const pid_t child = fork();
    if (child == 0)
        _exit(!run_in_child(stress_phase_named(phase), &options, ends[1]));
    close(ends[1]);
    FILE *const in = fdopen(ends[0], "r");
    const bool ran = fread(outing, sizeof *outing, 1, in) == 1;
    fclose(in);
    waitpid(child, NULL, 0);
    if (!ran)
        bench_fail(bench, "a %s of %d could not be run", phase, options.monsters);
    for (int32_t i = 0; ran && i < outing->phase.check_count; i++)
        if (!outing->phase.checks[i].ok)
            bench_fail(bench, "a %s failed the check: %s", phase,
                       outing->phase.checks[i].name.text);
    return ran;
}

static bool run(Bench *bench, StressOptions options, Outing *outing)
{
    return bench_run_phase(bench, "horde", options, outing);
}

static Phrase micros(int64_t us)
{
    return bench_time((double)(us * NANOS_PER_US));
}

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)max_i64(whole, 1);
}

static double moving(const Outing *outing)
{
    return percent(outing->phase.moves, outing->phase.actions);
}

void bench_frame(Bench *bench)
{
    StressOptions options = horde_of(bench, MANY, &bench_map(bench, MAP_ROOMS)->grid);
    Outing threaded;
    Outing alone;
    if (!run(bench, options, &threaded))
        return;
    options.threaded = false;
    if (!run(bench, options, &alone))
        return;
    const int64_t with = threaded.phase.frame_cpu_us.p99;
    const int64_t without = alone.phase.frame_cpu_us.p99;
    bench_row(bench, phrase("`frame`: p99, 100,000 monsters"),
              phrase("%s; without threads %s", micros(with).text, micros(without).text),
              (double)without / (double)with, AT_LEAST, 8, "x");
}

void bench_maze(Bench *bench)
{
    const Grid *const walls = &bench_map(bench, MAP_MAZE)->grid;
    const Grid ground = maps_open_ground(walls->width, walls->height);
    Outing maze;
    Outing open;
    if (run(bench, horde_of(bench, FEW, walls), &maze) &&
        run(bench, horde_of(bench, FEW, &ground), &open))
        bench_row(bench, phrase("`maze`: median, 10,000 monsters"),
                  phrase("%s, %.0f%% moving; on open ground %s, %.0f%%",
                         micros(maze.phase.frame_cpu_us.p50).text, moving(&maze),
                         micros(open.phase.frame_cpu_us.p50).text, moving(&open)),
                  (double)maze.phase.frame_cpu_us.p50 / (double)open.phase.frame_cpu_us.p50,
                  AT_MOST, 1.25, "x");
    free(ground.cells);
}

static double mean_frame(const Outing *outing)
{
    return (double)outing->phase.main_cpu / (double)outing->phase.frames;
}

void bench_scale(Bench *bench)
{
    const Grid *const map = &bench_map(bench, MAP_ROOMS)->grid;
    Outing few;
    Outing many;
    if (!run(bench, horde_of(bench, FEW, map), &few) ||
        !run(bench, horde_of(bench, MANY, map), &many))
        return;
    bench_row(bench, phrase("`scale`: mean frame, 100,000 against 10,000"),
              phrase("%s, %.0f%% moving; %s, %.0f%%", bench_time(mean_frame(&many)).text,
                     moving(&many), bench_time(mean_frame(&few)).text, moving(&few)),
              mean_frame(&many) / mean_frame(&few), AT_MOST, 12, "x");
    bench_row(bench, phrase("`scale`: peak memory"),
              phrase("%.0f MB; %.0f MB", many.megabytes, few.megabytes),
              many.megabytes / few.megabytes, AT_MOST, 5, "x");
}

static void compare_with_baseline(Bench *bench, const StressOptions *options, const Outing *outing)
{
    if (!bench->baseline) {
        fputs("bench: `horde`'s CPU time an action is skipped, as there is no --baseline\n",
              stderr);
        return;
    }
    const double ours = (double)outing->cpu / (double)outing->phase.actions;
    const double theirs = bench_baseline_action(bench, options);
    if (theirs > 0)
        bench_row(bench, phrase("`horde`: CPU time an action"),
                  phrase("%s; the baseline %s", bench_time(ours).text, bench_time(theirs).text),
                  ours / theirs, AT_MOST, 0.7, "x");
}

void bench_horde(Bench *bench)
{
    const Map *const map = bench_map(bench, MAP_ROOMS);
    StressOptions options = horde_of(bench, MANY, &map->grid);
    options.duration_ms = (GameMs)bench->horde_seconds * 1000;
    Outing outing;
    if (!run(bench, options, &outing))
        return;
    const PhaseResult *const phase = &outing.phase;
    bench_row(bench, phrase("`horde`: frames on time"),
              phrase("100,000 on %s for %d s, %.0f%% of actions moving", map->name.text,
                     bench->horde_seconds, moving(&outing)),
              100 - percent(phase->warm_frames.late, phase->warm_frames.due), AT_LEAST, 99, "%");
    bench_row(bench, phrase("`horde`: batches late"),
              phrase("%d of %d", (int32_t)phase->late_batches, (int32_t)phase->batches),
              percent(phase->late_batches, phase->batches), BELOW, 1, "%");
    bench_row(bench, phrase("`horde`: allocations"), phrase("after warm-up, on any thread"),
              (double)phase->allocations, AT_MOST, 0, "");
    bench_row(bench, phrase("`horde`: peak memory"), phrase("resident"), outing.megabytes, AT_MOST,
              105, " MB");
    compare_with_baseline(bench, &options, &outing);
}
