/* A ring of one thread's latest spans, which other threads can read while it writes.
 *
 * Neither side waits for the other. A span counts only once it is whole, so a writer that is killed
 * half-way leaves nothing behind. Pure: `make lint` checks that it neither locks nor allocates. */
#ifndef TRACE_RING_H
#define TRACE_RING_H

#include "trace/span.h"

#include <stdatomic.h>
#include <stdbool.h>

enum { RING_SLOT_WORDS = sizeof(TraceSpan) / sizeof(uint32_t) };

typedef struct {
    _Atomic uint32_t words[RING_SLOT_WORDS];
} RingSlot;

typedef struct {
    RingSlot *slots;
    int32_t length; /* a power of two; the ring holds one span fewer */
    _Atomic int64_t written;
} SpanRing;

/* One thread at a time. */
void ring_write(SpanRing *ring, const TraceSpan *span);
/* Any thread. Spans are numbered from 0, and `number` must be below `written`. Returns false if
 * that span has been overwritten. */
bool ring_read(const SpanRing *ring, int64_t number, TraceSpan *span);

#endif
