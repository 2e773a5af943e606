/* The job pool, in wall time: the best of many rounds, since both threads need a core at once. */
#include "base/platform.h"
#include "bench.h"
#include "stress/harness.h"

#include <ck_ring.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 200, MONSTERS = 100000, SETTLING_MS = 2200, FRAME_MS = 17 };
enum { JOBS = 200000, RING_SLOTS = 1024 };

static bool has_two_cores(const char *name)
{
    if (platform_cores() < 2)
        fprintf(stderr, "bench: %s is skipped: it needs two cores\n", name);
    return platform_cores() >= 2;
}

static double time_thinking(void *memory, const Snapshot *snapshot, Pool *pool, void *scratch)
{
    const Nanos before = clock_now();
    ThinkRun *const thinking = think_run_begin(memory, snapshot);
    if (pool)
        think_run_spread(thinking, pool, scratch);
    think_run_job(thinking, NULL);
    return (double)(clock_now() - before);
}

/* Plays until the horde is under way and the cleverest bucket has a snapshot out. */
static const Snapshot *snapshot_of_horde(Harness *harness)
{
    phase_horde_spawn(harness, MONSTERS);
    for (GameMs now_ms = 0; now_ms < SETTLING_MS || !harness_bucket(harness, 0)->flight;
         now_ms += FRAME_MS) {
        harness_play(harness, now_ms + FRAME_MS, PATIENCE_ENDLESS);
        phase_horde_wake(harness, now_ms);
    }
    return harness->game->director.queue.slots[0].current.snapshot->bytes;
}

void bench_batch(Bench *bench)
{
    if (!has_two_cores("batch"))
        return;
    const StressOptions options = {.catalog = bench->catalog,
                                   .seed = 1,
                                   .helpers = 1,
                                   .map = &bench_map(bench, MAP_ROOMS)->grid};
    Error error;
    Harness *const harness = harness_open(&options, &(PhaseResult){.name = "batch"}, true, &error);
    if (!harness) {
        bench_fail(bench, "%s", error.text);
        return;
    }
    const Snapshot *const snapshot = snapshot_of_horde(harness);
    Pool *const pool = pool_create(harness->manager);
    void *const memory = mem_zeroed(1, think_run_size(snapshot));
    void *const scratch = mem_zeroed(1, think_run_scratch_size(&snapshot->grid, pool));
    double one = INFINITY;
    double two = INFINITY;
    pool_start(pool);
    for (int32_t round = 0; round < ROUNDS; round++) {
        one = fmin(one, time_thinking(memory, snapshot, NULL, NULL));
        two = fmin(two, time_thinking(memory, snapshot, pool, scratch));
    }
    bench_row(bench, phrase("`batch`: two threads against one"),
              phrase("%s; %s, for %d monsters", bench_time(two).text, bench_time(one).text,
                     snapshot->count),
              one / two, AT_LEAST, 1.7, "x");
    pool_destroy(pool);
    free(scratch);
    free(memory);
    harness_close(harness);
}

static StageSize many_jobs(void *data, int32_t stage)
{
    (void)data;
    (void)stage;
    return (StageSize){JOBS, 1};
}

static int32_t empty_job(void *data, int32_t stage, int32_t unit, int32_t end, int32_t thread_index,
                         const StopToken *stop)
{
    (void)data;
    (void)stage;
    (void)end;
    (void)thread_index;
    (void)stop;
    return unit + 1;
}

/* With chunks of one unit, every job goes through a queue. */
static double time_pool(Pool *pool)
{
    Work work = {NULL, 1, many_jobs, empty_job};
    const Nanos before = clock_now();
    pool_run(pool, &work, NULL);
    return (double)(clock_now() - before) / JOBS;
}

typedef struct {
    alignas(CACHE_LINE) ck_ring_t ring;
    alignas(CACHE_LINE) ck_ring_buffer_t slots[RING_SLOTS];
} Ring;

static const char *drain_ring(void *data, const StopToken *stop)
{
    Ring *const ring = data;
    void *job = NULL;
    for (int32_t taken = 0; taken < JOBS && !stop_requested(stop);)
        taken += ck_ring_dequeue_mpmc(&ring->ring, ring->slots, &job);
    return NULL;
}

static double time_ring(Manager *manager, WorkerId consumer)
{
    Ring ring;
    Task task = {.data = &ring};
    ck_ring_init(&ring.ring, RING_SLOTS);
    const Nanos before = clock_now();
    manager_submit(manager, consumer, &task);
    for (int32_t given = 0; given < JOBS && task.state == TASK_PENDING;)
        given += ck_ring_enqueue_mpmc(&ring.ring, ring.slots, &task);
    manager_wait(manager, &task, NANOS_FOREVER);
    return (double)(clock_now() - before) / JOBS;
}

void bench_job(Bench *bench)
{
    if (!has_two_cores("job"))
        return;
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true, .helpers = 1});
    const WorkerId consumer = manager_add(manager, &(WorkerSpec){"ring", drain_ring});
    Pool *const pool = pool_create(manager);
    double ours = INFINITY;
    double peer = INFINITY;
    pool_start(pool);
    for (int32_t round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_pool(pool));
        peer = fmin(peer, time_ring(manager, consumer));
    }
    bench_row(bench, phrase("`job`: an empty one, two threads"),
              phrase("%s; Concurrency Kit %s", bench_time(ours).text, bench_time(peer).text),
              peer / ours, AT_LEAST, 1, "x");
    pool_destroy(pool);
    manager_destroy(manager);
}
