/* Holds the director's counts against beats that are worked out afresh from the catalog. */
#include "stress/rig.h"

Ledger ledger_open(const Rig *rig)
{
    Ledger ledger;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        ledger.first_ms[i] = rig_bucket(rig, i)->cadence.next_ms;
    return ledger;
}

static bool nothing_in_flight(Rig *rig, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (rig_bucket(rig, i)->flight != FLIGHT_NONE)
            return false;
    return true;
}

/* With the firings stopped, whatever is in flight must land. */
void ledger_close(Rig *rig, const Ledger *ledger)
{
    const GameMs stopped_ms = game_now(rig->game).at_ms;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        rig_steer(rig, "pause ai-%d", i);
    rig_until(rig, nothing_in_flight, NULL);
    bool fired = true;
    bool accounted = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Tally *const tally = &rig_bucket(rig, i)->tally;
        fired &= tally->firings ==
                 (stopped_ms - ledger->first_ms[i]) / rig->catalog->buckets.at[i].period_ms + 1;
        accounted &= tally->firings == tally->adopted + tally->skipped + tally->lost;
        rig_steer(rig, "resume ai-%d", i);
    }
    rig_check(rig, fired, "each bucket fired once a period");
    rig_check(rig, accounted, "every firing was adopted, skipped or lost");
}
