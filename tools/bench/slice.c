/* By how much workers overrun their slices, in a horde that fills them. */
#include "base/platform.h"
#include "bench.h"

#include <inttypes.h>

enum { MONSTERS = 100000, SECONDS = 20, FEWEST_SAMPLES = 500, TARGET_US = 100 };

/* Short, so that each batch gives many samples. */
#define SLICE NANOS_PER_MS

void bench_slice(Bench *bench)
{
    const StressOptions options = {.catalog = bench->catalog,
                                   .threaded = true,
                                   .seed = 1,
                                   .helpers = platform_cores() - 1,
                                   .worker_slice = {SLICE},
                                   .monsters = MONSTERS,
                                   .duration_ms = SECONDS * 1000,
                                   .map = &bench_map(bench, MAP_ROOMS)->grid};
    Outing outing;
    if (!bench_run_phase(bench, "horde", options, &outing))
        return;
    const SliceReport *const slices = &outing.phase.workers.slices;
    if (slices->frames_spent < FEWEST_SAMPLES)
        bench_fail(bench, "slice: only %" PRId64 " slices were spent", slices->frames_spent);
    bench_row(bench, phrase("`slice`: a worker's overrun, p99"),
              phrase("%" PRId64 " spent slices of %s; worst %s", slices->frames_spent,
                     bench_time(SLICE).text, bench_time((double)slices->worst_overrun).text),
              (double)slices->p99_overrun / NANOS_PER_US, AT_MOST, TARGET_US, " us");
}
