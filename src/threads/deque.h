/* A bounded, lock-free work-stealing queue of spans (Chase and Lev's).
 *
 * Its owner pushes and pops at the bottom; any thread may steal from the top. All the spans in it
 * at one time belong to one piece of work. All zeroes is an empty queue. Private to threads/. */
#ifndef THREADS_DEQUE_H
#define THREADS_DEQUE_H

#include "base/cache.h"

#include <assert.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A span is halved before each push, so 32-bit bounds never need more. */
enum { DEQUE_SLOTS = 64 };

/* The units from `first` up to but not including `end`. */
typedef struct {
    alignas(uint64_t) int32_t first;
    int32_t end;
} Span;

typedef struct {
    alignas(CACHE_LINE) _Atomic int64_t top;
    alignas(CACHE_LINE) _Atomic int64_t bottom;
    _Atomic(void *) work; /* changed only while the queue is empty */
    _Atomic Span slots[DEQUE_SLOTS];
} Deque;

static inline void deque_push(Deque *deque, void *work, Span span)
{
    const int64_t bottom = atomic_load_explicit(&deque->bottom, memory_order_relaxed);
    assert(bottom - atomic_load_explicit(&deque->top, memory_order_relaxed) < DEQUE_SLOTS);
    atomic_store_explicit(&deque->work, work, memory_order_relaxed);
    atomic_store_explicit(&deque->slots[bottom % DEQUE_SLOTS], span, memory_order_relaxed);
    atomic_store(&deque->bottom, bottom + 1); /* in order with a look at who is asleep */
}

/* Returns the work that the span belongs to, or NULL if there is none. */
static inline void *deque_pop(Deque *deque, Span *span)
{
    const int64_t last = atomic_load_explicit(&deque->bottom, memory_order_relaxed) - 1;
    if (last < atomic_load_explicit(&deque->top, memory_order_relaxed))
        return NULL;
    atomic_store(&deque->bottom, last);
    int64_t top = atomic_load(&deque->top);
    bool won = top < last;
    if (!won) { /* the only span, which a thief may be taking too */
        won = top == last && atomic_compare_exchange_strong(&deque->top, &top, last + 1);
        atomic_store_explicit(&deque->bottom, last + 1, memory_order_release);
    }
    *span = atomic_load_explicit(&deque->slots[last % DEQUE_SLOTS], memory_order_relaxed);
    return won ? atomic_load_explicit(&deque->work, memory_order_relaxed) : NULL;
}

/* Whether it has a span of `wanted`, or of anything if that is NULL. */
static inline bool deque_holds(const Deque *deque, const void *wanted)
{
    return deque->top < deque->bottom && (!wanted || deque->work == wanted);
}

/* Takes the oldest span, if it belongs to `wanted` or that is NULL. Returns as deque_pop() does. */
static inline void *deque_steal(Deque *deque, const void *wanted, Span *span)
{
    for (int64_t top = atomic_load(&deque->top); top < atomic_load(&deque->bottom);) {
        void *const work = atomic_load_explicit(&deque->work, memory_order_relaxed);
        if (wanted && work != wanted)
            return NULL;
        *span = atomic_load_explicit(&deque->slots[top % DEQUE_SLOTS], memory_order_relaxed);
        if (atomic_compare_exchange_strong(&deque->top, &top, top + 1))
            return work;
    }
    return NULL;
}

#endif
