/* Runs THINK for the director, which submits a bucket's snapshot and awaits its batch of plans.
 *
 * The queue chooses how: on the bucket's worker thread, spread over the job pool, or on the calling
 * thread under the frame budget. All three give the same plans. Main thread only. */
#ifndef GAME_THINK_QUEUE_H
#define GAME_THINK_QUEUE_H

#include "game/think_run.h"
#include "threads/buffer.h"
#include "threads/manager.h"

/* What THINK may take of each frame when it has no threads, unless the user says otherwise. */
enum { THINK_SLICE_MS = 6 };

/* A batch in flight and its references. `scratch` is NULL unless it is spread over the pool. */
typedef struct {
    ThinkRun *run;
    Buffer *terrain, *snapshot, *batch, *scratch;
} Submission;

/* One bucket's worker, which has at most one submission. */
typedef struct {
    WorkerId worker;
    Task task;
    Submission current;
    BufferPool batches;
} ThinkSlot;

/* Workers point into it, so it must not be moved. */
typedef struct {
    Manager *manager;
    ThinkSlot slots[BUCKET_COUNT];
    Pool *pool; /* NULL without threads */
    BufferPool scratches;
    Buffer *scratch; /* the pool's helpers search in it */
    int32_t scratch_cells;
    VEC_OF(Submission) retired; /* lost batches that a helper has yet to let go of */
    Budget budget;
    bool inspected; /* someone is looking at the monsters' costs, so even a crowd has them timed */
    bool sliced;    /* batches wait in the budget, and are not thought as they are submitted */
} ThinkQueue;

/* Adds a worker for each bucket. Unless `threaded`, they think on the calling thread. */
void think_queue_init(ThinkQueue *queue, const Catalog *catalog, Manager *manager, bool threaded);
void think_queue_free(ThinkQueue *queue);

/* Takes over both references. The batch can be read once think_queue_await() says it is done. Its
 * tick is part of `flow`, and its plans are hashed if it takes longer than `hash_above`. */
void think_queue_submit(ThinkQueue *queue, int32_t bucket, Buffer *terrain, Buffer *snapshot,
                        uint64_t flow, Nanos hash_above);
/* Waits up to `patience` for the batch that the bucket has submitted. */
TaskState think_queue_await(ThinkQueue *queue, int32_t bucket, Nanos patience);
/* Gives back the buffers of a batch that is no longer pending. */
void think_queue_release(ThinkQueue *queue, int32_t bucket);
/* Releases lost batches that the pool's helpers have left. Call it before taking new buffers. */
void think_queue_sweep(ThinkQueue *queue);

/* Spends one frame's allowance on the batches of workers that have no thread; 0 is no limit. After
 * a call with a limit, those batches are thought only here and in think_queue_await(). */
void think_queue_spend(ThinkQueue *queue, Allowance allowance);
/* An allowance of wall time. */
Allowance think_allowance(Nanos time);

#endif
