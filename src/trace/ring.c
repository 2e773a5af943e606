#include "trace/ring.h"

#include <string.h>

void ring_write(SpanRing *ring, const TraceSpan *span)
{
    const int64_t number = atomic_load_explicit(&ring->written, memory_order_relaxed);
    RingSlot *const slot = &ring->slots[number & (ring->length - 1)];
    uint32_t words[RING_SLOT_WORDS];
    memcpy(words, span, sizeof words);
    for (int32_t i = 0; i < RING_SLOT_WORDS; i++)
        atomic_store_explicit(&slot->words[i], words[i], memory_order_release);
    atomic_store_explicit(&ring->written, number + 1, memory_order_release);
}

/* Each word is released and acquired, since ThreadSanitizer does not understand fences. A reader
 * that sees one word of a later span therefore also sees the count that gave that span the slot. */
bool ring_read(const SpanRing *ring, int64_t number, TraceSpan *span)
{
    const RingSlot *const slot = &ring->slots[number & (ring->length - 1)];
    uint32_t words[RING_SLOT_WORDS];
    for (int32_t i = 0; i < RING_SLOT_WORDS; i++)
        words[i] = atomic_load_explicit(&slot->words[i], memory_order_acquire);
    memcpy(span, words, sizeof words);
    return atomic_load_explicit(&ring->written, memory_order_acquire) < number + ring->length;
}
