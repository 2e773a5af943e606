/* Checks the director's count of firings against the number that the catalog's periods predict. */
#include "stress/harness.h"

CountCheck count_check_begin(const Harness *harness)
{
    CountCheck counts;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        counts.first_ms[i] = harness_bucket(harness, i)->cadence.next_ms;
    return counts;
}

static bool nothing_in_flight(Harness *harness, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (harness_bucket(harness, i)->flight != BATCH_NONE)
            return false;
    return true;
}

/* Stops the firings, and requires every batch in flight to arrive. */
void count_check_end(Harness *harness, const CountCheck *counts)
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
                 (stopped_ms - counts->first_ms[i]) / harness->catalog->buckets.at[i].period_ms + 1;
        accounted &= tally->firings == tally->adopted + tally->skipped + tally->lost;
        harness_thread_command(harness, "resume ai-%d", i);
    }
    harness_check(harness, fired, "each bucket fired once a period");
    harness_check(harness, accounted, "every firing was adopted, skipped or lost");
}
