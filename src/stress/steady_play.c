/* Steady play, after which the director's count of firings is checked against the number that the
 * catalog's periods predict. */
#include "stress/harness.h"

static bool nothing_in_flight(Harness *harness, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (harness_bucket(harness, i)->flight != BATCH_NONE)
            return false;
    return true;
}

/* Stops the firings, and requires every batch in flight to arrive. */
static void check_firings(Harness *harness, const GameMs first_ms[BUCKET_COUNT])
{
    const GameMs stopped_ms = game_now(harness->game).at_ms;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        harness_thread_command(harness, "pause ai-%d", i);
    harness_until(harness, nothing_in_flight, NULL);
    bool fired = true;
    bool accounted = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const BatchCounts *const tally = &harness_bucket(harness, i)->tally;
        fired &= tally->firings ==
                 (stopped_ms - first_ms[i]) / harness->catalog->buckets.at[i].period_ms + 1;
        accounted &= tally->firings == tally->adopted + tally->skipped + tally->lost;
        harness_thread_command(harness, "resume ai-%d", i);
    }
    harness_check(harness, fired, "each bucket fired once a period");
    harness_check(harness, accounted, "every firing was adopted, skipped or lost");
}

void steady_play(Harness *harness, void (*frame)(Harness *harness, void *context), void *context)
{
    GameMs first_ms[BUCKET_COUNT];
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        first_ms[i] = harness_bucket(harness, i)->cadence.next_ms;
    harness_check(harness, harness_until(harness, harness_is_warm, NULL),
                  "all four buckets gave plans");
    const GameMs end = game_now(harness->game).at_ms + harness->options->duration_ms;
    while (game_now(harness->game).at_ms < end && !harness->abandoned)
        frame(harness, context);
    check_firings(harness, first_ms);
}
