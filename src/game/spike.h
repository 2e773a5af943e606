/* The spike: the slowest recent batch, kept with its snapshot and the spans round it, so that it
 * can be looked at and thought again. A game keeps one. Main thread only. */
#ifndef GAME_SPIKE_H
#define GAME_SPIKE_H

#include "game/think_queue.h"
#include "trace/capture.h"

/* All zeroes is none. */
typedef struct {
    const Snapshot *snapshot; /* NULL until there is a spike */
    ThinkProfile profile;
    uint64_t plans_hash; /* if the batch was finished */
    Nanos submitted;
    uint64_t flow;
    Capture spans;
    Nanos kept;     /* when; 0 once the spans are complete */
    Buffer *buffer; /* the snapshot's */
    VEC_OF(uint8_t) terrain;
} Spike;

/* Makes room for any spike on a level, so that keeping one allocates nothing. */
void spike_prepare(Spike *spike, int32_t cells);
void spike_free(Spike *spike);
/* The next batch is then the spike, however quick. */
void spike_forget(Spike *spike);
/* A batch must take longer than this to be the next spike. It halves every 30 seconds. */
Nanos spike_threshold(const Spike *spike, Nanos now);
/* Keeps the batch's snapshot if it is the new spike. No thread may be using the batch. */
void spike_offer(Spike *spike, const ThinkSlot *slot);
/* A spike is kept in the middle of a frame. This adds the rest of that frame to its spans, if it is
 * called soon after. */
void spike_complete(Spike *spike);

#endif
