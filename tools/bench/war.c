/* `stress --phase war` with 100,000 monsters, in real time. */
#include "base/platform.h"
#include "bench.h"

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)max_i64(whole, 1);
}

void bench_war(Bench *bench)
{
    const StressOptions options = {.catalog = bench->catalog,
                                   .threaded = true,
                                   .seed = 1,
                                   .helpers = platform_cores() - 1,
                                   .monsters = STRESS_MONSTERS_MAX,
                                   .duration_ms = (GameMs)bench->horde_seconds * 1000};
    Outing outing;
    if (!bench_run_phase(bench, "war", options, &outing))
        return;
    const PhaseResult *const phase = &outing.phase;
    const WarCounts *const war = &phase->war;
    bench_row(bench, phrase("`war`: frames on time"),
              phrase("100,000 for %d s; CPU time median %s, p99 %s", bench->horde_seconds,
                     bench_time((double)(phase->frame_cpu_us.p50 * NANOS_PER_US)).text,
                     bench_time((double)(phase->frame_cpu_us.p99 * NANOS_PER_US)).text),
              100 - percent(phase->warm_frames.late, phase->warm_frames.due), AT_LEAST, 99, "%");
    bench_row(bench, phrase("`war`: batches late"),
              phrase("%d of %d", (int32_t)phase->late_batches, (int32_t)phase->batches_due),
              percent(phase->late_batches, phase->batches_due), BELOW, 1, "%");
    bench_row(bench, phrase("`war`: actions that move or strike"),
              phrase("%.1f%% strike; %d shots, %d deaths", percent(war->strikes, war->actions),
                     (int32_t)war->shots, (int32_t)(war->deaths[0] + war->deaths[1])),
              percent(war->moves + war->strikes, war->actions), AT_LEAST, 50, "%");
    bench_row(bench, phrase("`war`: allocations"), phrase("after warm-up, on any thread"),
              (double)phase->allocations, AT_MOST, 0, "");
}
