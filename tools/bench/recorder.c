/* What the flight recorder costs a horde. Two copies of one game are played in step, and take turns
 * at being recorded, so that both sides of the ratio do the same work under the same load. */
#include "base/platform.h"
#include "bench.h"
#include "stress/harness.h"
#include "trace/trace.h"

enum { MONSTERS = 10000, ROUND_FRAMES = 30, FRAME_MS = 17, WARM_ROUNDS = 5, SAMPLES = 121 };
enum { MILLION = 1000000 };

typedef struct {
    Harness *copies[2];
    Nanos recorded, plain; /* CPU time of all threads */
    int64_t allocations;   /* while recording */
} Trial;

static Nanos process_cpu(void)
{
    return clock_read(CLOCK_PROCESS_CPUTIME_ID);
}

/* Waits for the batches in flight, so that their time falls in this round. */
static Nanos play_round(Harness *harness)
{
    Director *const director = &harness->game->director;
    const GameMs from_ms = game_now(harness->game).at_ms;
    const Nanos before = process_cpu();
    for (GameMs frame = 1; frame <= ROUND_FRAMES; frame++) {
        const Nanos began = trace_now();
        harness_play(harness, from_ms + frame * FRAME_MS, PATIENCE_ENDLESS);
        trace_end(SPAN_FRAME, began);
    }
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (director->buckets[i].flight != BATCH_NONE)
            think_queue_await(&director->queue, i, PATIENCE_ENDLESS);
    const Nanos took = process_cpu() - before;
    phase_horde_wake(harness, from_ms);
    return took;
}

/* Each copy plays two rounds and is recorded in one, once going first and once second. Returns the
 * ratio in millionths. */
static int64_t take_sample(Trial *trial, int32_t number)
{
    Nanos took[2] = {0};
    for (int32_t turn = 0; turn < 4; turn++) {
        const bool recorded = (turn == 0 || turn == 3) == (number % 2 == 0);
        const int64_t allocated = mem_allocations();
        trace_set_recording(recorded);
        took[recorded] += play_round(trial->copies[turn % 2]);
        trial->allocations += recorded ? mem_allocations() - allocated : 0;
    }
    trial->plain += took[false];
    trial->recorded += took[true];
    return took[true] * MILLION / took[false];
}

static double extra_percent(int64_t millionths)
{
    return 100.0 * (double)(millionths - MILLION) / MILLION;
}

/* Returns the median of the extra cost, in percent. */
static double measure(Trial *trial, int32_t samples, Phrase *spread)
{
    int64_t ratios[SAMPLES];
    trial->recorded = trial->plain = 0;
    for (int32_t i = 0; i < samples; i++)
        ratios[i] = take_sample(trial, i);
    const double median = extra_percent(bench_median(ratios, samples));
    *spread = phrase("quartiles %.1f%% and %.1f%%; %.1f%% of the sum",
                     extra_percent(ratios[samples / 4]), extra_percent(ratios[samples * 3 / 4]),
                     extra_percent(trial->recorded * MILLION / trial->plain));
    return median;
}

static void run_trial(Bench *bench, Trial *trial)
{
    Phrase spread;
    Phrase ignored;
    measure(trial, WARM_ROUNDS, &ignored);
    trial->allocations = 0;
    const double usual = measure(trial, SAMPLES, &spread);
    for (int32_t i = 0; i < COUNT_OF(trial->copies); i++)
        trial->copies[i]->game->director.queue.inspected = true;
    const double inspected = measure(trial, SAMPLES / 4, &ignored);
    Capture capture = {0};
    trace_capture(&capture, 0, TRACE_SPANS_USUAL);
    const CapturedLane *const worker = capture_find_lane(&capture, "ai-0");
    if (!worker || worker->count == 0 || !trial->copies[0]->game->director.spike.snapshot)
        bench_fail(bench, "recorder: nothing was recorded");
    if (game_hash(trial->copies[0]->game) != game_hash(trial->copies[1]->game))
        bench_fail(bench, "recorder: the two copies did not play the same game");
    capture_free(&capture);
    bench_row(bench, phrase("`recorder`: extra CPU time, 10,000 monsters"),
              phrase("%s; inspected %.0f%%", spread.text, inspected), usual, BELOW, 2, "%");
    bench_row(bench, phrase("`recorder`: allocations"), phrase("while recording, on any thread"),
              (double)trial->allocations, AT_MOST, 0, "");
}

void bench_recorder(Bench *bench)
{
    const StressOptions options = {.catalog = bench->catalog,
                                   .threaded = true,
                                   .seed = 1,
                                   .helpers = platform_cores() - 1,
                                   .map = &bench_map(bench, MAP_ROOMS)->grid};
    static PhaseResult results[2];
    Trial trial = {0};
    Error error;
    trace_start(TRACE_SPANS_USUAL);
    for (int32_t i = 0; i < COUNT_OF(trial.copies); i++) {
        trial.copies[i] = harness_open(&options, &results[i], true, &error);
        if (trial.copies[i])
            phase_horde_spawn(trial.copies[i], MONSTERS);
    }
    if (trial.copies[0] && trial.copies[1])
        run_trial(bench, &trial);
    else
        bench_fail(bench, "%s", error.text);
    trace_set_recording(false);
    for (int32_t i = 0; i < COUNT_OF(trial.copies); i++)
        if (trial.copies[i])
            harness_close(trial.copies[i]);
}
