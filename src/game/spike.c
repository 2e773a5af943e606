#include "game/spike.h"

#include "trace/trace.h"

#include <stdlib.h>
#include <string.h>

#define HALF_LIFE (30 * NANOS_PER_SECOND)
#define SPANS_BEFORE (100 * NANOS_PER_MS)
#define SPANS_AFTER (10 * NANOS_PER_MS)
/* Any later, and newer spans might take the places of the spike's. */
#define SPANS_AFTER_MAX (600 * NANOS_PER_MS)

enum { SPANS_A_LANE = 512 };

void spike_prepare(Spike *spike, int32_t cells)
{
    if (spike->snapshot || !trace_is_on()) /* one from an earlier level stays where it is */
        return;
    VEC_RESERVE(&spike->terrain, cells);
    VEC_RESERVE(&spike->spans.spans, LANES_MAX * SPANS_A_LANE);
}

void spike_free(Spike *spike)
{
    capture_free(&spike->spans);
    spike_forget(spike);
    free(spike->terrain.at);
}

void spike_forget(Spike *spike)
{
    buffer_release(spike->buffer);
    spike->buffer = NULL;
    spike->snapshot = NULL;
    spike->kept = 0;
}

Nanos spike_threshold(const Spike *spike, Nanos now)
{
    return spike->snapshot
               ? spike->profile.wall >> min_i64((now - spike->submitted) / HALF_LIFE, 62)
               : 0;
}

static void capture_spans(Spike *spike)
{
    trace_capture(&spike->spans, spike->submitted - SPANS_BEFORE, SPANS_A_LANE);
}

void spike_offer(Spike *spike, const ThinkSlot *slot)
{
    const Submission *const submission = &slot->current;
    const ThinkMeter *const meter = &submission->run->meter;
    Snapshot *const snapshot = submission->snapshot->bytes;
    if (snapshot->count == 0 ||
        meter->profile.wall <= max_i64(meter->hash_above, spike_threshold(spike, clock_now())))
        return;
    buffer_release(spike->buffer);
    spike->buffer = buffer_retain(submission->snapshot);
    VEC_RESERVE(&spike->terrain, grid_area(&snapshot->grid));
    snapshot->grid.cells =
        memcpy(spike->terrain.at, snapshot->grid.cells, (size_t)grid_area(&snapshot->grid));
    spike->snapshot = snapshot;
    spike->profile = meter->profile;
    spike->plans_hash = meter->plans_hash;
    spike->submitted = slot->task.submitted;
    spike->flow = slot->task.flow;
    spike->kept = clock_now();
    capture_spans(spike);
}

void spike_complete(Spike *spike)
{
    const Nanos age = spike->kept ? clock_now() - spike->kept : NANOS_FOREVER;
    if (age < SPANS_AFTER_MAX)
        capture_spans(spike);
    if (age > SPANS_AFTER)
        spike->kept = 0;
}
