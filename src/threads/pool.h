/* The job pool: spreads staged, pure work over the thread that submits it and some helpers.
 *
 * A job is a span of a stage's units. Each thread halves its span down to one chunk, leaving the
 * halves in a lock-free queue of its own, from which idle threads steal. Whoever finishes a stage's
 * last unit releases the next stage. Once started, it allocates nothing, and takes a lock only to
 * sleep or to wake a sleeper.
 *
 * Helpers are the manager's workers. One that is asked to stop hands back what it has not done; one
 * that crashes or is forced in a unit fails that piece of work, and no other. One whose slice is
 * spent hands back likewise before it sleeps, unless it is in the middle of a unit. */
#ifndef THREADS_POOL_H
#define THREADS_POOL_H

#include "base/cache.h"
#include "threads/manager.h"
#include "trace/span.h"

#include <stdalign.h>

enum { POOL_HELPERS_MAX = 15 };

typedef struct Pool Pool;

typedef struct {
    int32_t units;
    int32_t chunk; /* units that stay on one thread; CACHE_LINE of them share no line with others */
} StageSize;

/* The client fills in the first five members and zeroes the rest. */
typedef struct {
    void *data;
    int32_t stages;
    /* Called once the stages before have ended. */
    StageSize (*size)(void *data, int32_t stage);
    /* Runs one or a few units from `first`, short of `end`, and returns the next to be run. That is
     * `first` only if `stop` cut it short; it is then run again. No two threads have the same
     * `thread_index` at once: it is 0 for the submitter, and from 1 for the helpers. */
    int32_t (*run)(void *data, int32_t stage, int32_t first, int32_t end, int32_t thread_index,
                   const StopToken *stop);
    SpanKind first_span; /* that of stage 0, which the others follow; 0 to record no chunks */

    Pool *pool;
    _Atomic int32_t steals;
    _Atomic Nanos slept;      /* by the submitter, between slices */
    _Atomic Nanos held_until; /* by a helper that sleeps in a unit */
    int32_t stage, chunk, submitter;
    StopToken failed;
    atomic_bool open;
    alignas(CACHE_LINE) _Atomic int32_t units_left; /* in this stage */
} Work;

/* These are for the manager's owner. The pool has as many helpers as the manager's
 * configuration asks for, up to POOL_HELPERS_MAX, but none until it is started. */
Pool *pool_create(Manager *manager);
/* No thread may be in pool_run(). NULL is ignored. */
void pool_destroy(Pool *pool);
int32_t pool_helpers(const Pool *pool);
/* Starting again does nothing. */
void pool_start(Pool *pool);
/* Ends the helpers' threads. */
void pool_stop(Pool *pool);

/* Any thread, and several at once. Returns whether every unit ran; it gives up when `stop` asks or
 * a helper fails. A fault in a unit on this thread goes on to the caller's guard. */
bool pool_run(Pool *pool, Work *work, const StopToken *stop);
/* The same, on the calling thread alone. */
bool pool_run_alone(const Work *work, const StopToken *stop);
/* For `run`, at each safe point of a unit: sleeps if the thread's slice is spent. */
void pool_heed_slice(Work *work, int32_t thread_index);
/* Any thread. After a failure, a helper may still be inside a unit: the work and its data must stay
 * as they are until this is true. */
bool pool_has_let_go(Pool *pool, Work *work);

#endif
