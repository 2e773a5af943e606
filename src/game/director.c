/* A batch's life, from its firing to its landing, and the buffers that it holds meanwhile. */
#include "game/director.h"

#include "game/snapshot.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Between the buckets' first firings, so that they do not all land in one frame. */
enum { STAGGER_MS = 31 };
enum { THINK_BUDGET_MS = 100, THINK_RESTART_MS = 500 };
enum { FETCH_AHEAD = 6 };

void director_init(Director *director, const Catalog *catalog, Manager *manager, bool threaded)
{
    *director = (Director){.manager = manager, .pool = threaded ? pool_create(manager) : NULL};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const BucketKind *const kind = &catalog->buckets.at[i];
        Bucket *const bucket = &director->buckets[i];
        bucket->cadence = cadence_make(kind->period_ms, catalog->rules.horde_due_ms,
                                       (GameMs)(i + 1) * STAGGER_MS);
        bucket->worker = manager_add(manager, &(WorkerSpec){.name = kind->id,
                                                            .job = think_run_job,
                                                            .budget_ms = THINK_BUDGET_MS,
                                                            .restart_ms = THINK_RESTART_MS,
                                                            .pure = true,
                                                            .on_caller = !threaded});
    }
}

static void release(const RetiredBatch *retired)
{
    buffer_release(retired->terrain);
    buffer_release(retired->snapshot);
    buffer_release(retired->batch);
    buffer_release(retired->scratch);
}

static void free_retired_batches(Director *director)
{
    for (int32_t i = director->retired_batches.count - 1; i >= 0; i--) {
        if (think_run_is_still(director->retired_batches.at[i].thinking)) {
            release(&director->retired_batches.at[i]);
            VEC_REMOVE(&director->retired_batches, i);
        }
    }
}

/* A thread that was abandoned keeps its references, so its buffers are never used again. */
static void land(Director *director, Bucket *bucket)
{
    assert(bucket->task.state != TASK_PENDING);
    const RetiredBatch held = {bucket->batch ? bucket->task.data : NULL, bucket->terrain,
                               bucket->snapshot, bucket->batch, bucket->scratch};
    if (held.thinking)
        budget_cancel(&director->budget, &held.thinking->job);
    if (held.thinking && bucket->task.state == TASK_FAILED && !think_run_is_still(held.thinking))
        VEC_PUSH(&director->retired_batches, held);
    else if (bucket->task.state != TASK_ABANDONED)
        release(&held);
    bucket->terrain = bucket->snapshot = bucket->batch = bucket->scratch = NULL;
    bucket->flight = BATCH_NONE;
}

void director_free(Director *director)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        Bucket *const bucket = &director->buckets[i];
        manager_remove(director->manager, bucket->worker);
        if (bucket->flight != BATCH_NONE)
            land(director, bucket);
    }
    if (director->pool)
        pool_stop(director->pool);
    free_retired_batches(director);
    free(director->retired_batches.at);
    pool_destroy(director->pool);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        buffer_pool_free(&director->buckets[i].snapshots);
        buffer_pool_free(&director->buckets[i].batches);
    }
    buffer_release(director->terrain);
    buffer_pool_free(&director->terrains);
    buffer_release(director->scratch);
    buffer_pool_free(&director->scratches);
}

void director_prepare(Director *director, const Level *level)
{
    buffer_release(director->terrain);
    director->terrain = NULL;
    /* Each bucket may hold a different one, besides the latest. */
    buffer_pool_reserve(&director->terrains, BUCKET_COUNT + 1, (size_t)grid_area(&level->grid));
    /* Any bucket may come to hold every monster. What is never touched costs nothing. */
    const Snapshot fullest = {
        .catalog = level->catalog, .grid = level->grid, .count = level->places};
    for (Bucket *bucket = director->buckets; bucket < director->buckets + BUCKET_COUNT; bucket++) {
        buffer_pool_reserve(&bucket->snapshots, 1,
                            snapshot_size_of(level->places, level->places + 1));
        buffer_pool_reserve(&bucket->batches, 1, think_run_size(&fullest));
    }
}

static Buffer *current_terrain(Director *director, const Level *level)
{
    if (!director->terrain || director->terrain_version != level->terrain_version) {
        const size_t size = (size_t)grid_area(&level->grid);
        buffer_release(director->terrain);
        director->terrain = buffer_acquire(&director->terrains, size);
        director->terrain_version = level->terrain_version;
        memcpy(director->terrain->bytes, level->grid.cells, size);
    }
    return director->terrain;
}

static void call_helpers(Director *director, Bucket *bucket, ThinkRun *thinking)
{
    const size_t size = think_run_scratch_size(&thinking->batch->snapshot->grid, director->pool);
    /* Not merely large enough: on a map of another size, each helper's part lies elsewhere. */
    if (director->scratch_size != size) {
        buffer_release(director->scratch);
        director->scratch_size = size;
        director->scratch = buffer_acquire(&director->scratches, size);
    }
    bucket->scratch = buffer_retain(director->scratch);
    think_run_spread(thinking, director->pool, bucket->scratch->bytes);
    pool_start(director->pool);
}

void director_dispatch(Director *director, Bucket *bucket)
{
    const Snapshot *const snapshot = bucket->snapshot->bytes;
    bucket->batch = buffer_acquire(&bucket->batches, think_run_size(snapshot));
    ThinkRun *const thinking = think_run_begin(bucket->batch->bytes, snapshot);
    bucket->task.data = thinking;
    bucket->tally.firings++;
    const bool has_thread = manager_has_thread(director->manager, bucket->worker);
    if (has_thread && pool_helpers(director->pool) && snapshot->count >= THINKING_HEAVY_MONSTERS)
        call_helpers(director, bucket, thinking);
    if (has_thread || !director->sliced) {
        manager_submit(director->manager, bucket->worker, &bucket->task);
        return;
    }
    manager_begin_task(director->manager, bucket->worker, &bucket->task);
    /* Each bucket gets twice the share of the next, as it thinks about twice as often. */
    thinking->job.priority = 1 << (director->buckets + BUCKET_COUNT - 1 - bucket);
    budget_add(&director->budget, &thinking->job);
}

void director_fire(Director *director, int32_t index, World *world)
{
    Bucket *const bucket = &director->buckets[index];
    const Level *const level = world->level;
    const RuleNumbers *const rules = &world->catalog->rules;
    cadence_fire(&bucket->cadence, world->now_ms);
    free_retired_batches(director);
    if (bucket->flight != BATCH_NONE) {
        bucket->tally.firings++;
        bucket->tally.skipped++;
        report_add_mark(&bucket->timeline, world->now_ms, MARK_SKIPPED);
        return;
    }
    bucket->terrain = buffer_retain(current_terrain(director, level));
    bucket->snapshot = buffer_acquire(&bucket->snapshots, snapshot_size(level, index));
    snapshot_take(bucket->snapshot->bytes, world, index, bucket->terrain->bytes);
    bucket->flight = BATCH_EXPECTED;
    bucket->fired_ms = world->now_ms;
    bucket->due_ms =
        world->now_ms +
        (level->monsters.count >= rules->horde_size ? rules->horde_due_ms : rules->due_ms);
    director_dispatch(director, bucket);
}

/* Two fetches run ahead of the adoption: of where a monster is, and then of the monster. */
static void fetch_for_adoption(const Level *level, const Batch *batch, int32_t index)
{
    if (index + 3 * FETCH_AHEAD >= batch->snapshot->count)
        return;
    prefetch_bytes(&batch->plans[index + 3 * FETCH_AHEAD], sizeof(Plan));
    idmap_prefetch(&level->by_id, batch->plans[index + 2 * FETCH_AHEAD].id.value);
    const Actor *const monster = level_find(level, batch->plans[index + FETCH_AHEAD].id);
    if (monster)
        prefetch_bytes(monster, offsetof(Actor, reloaded_ms));
}

void director_adopt(Director *director, int32_t index, GameState *state)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = ((const ThinkRun *)bucket->task.data)->batch;
    assert(bucket->task.state == TASK_DONE);
    for (int32_t i = 0; i < batch->snapshot->count; i++) {
        fetch_for_adoption(state->world.level, batch, i);
        const bool adopted = rules_adopt(state, &batch->plans[i]);
        bucket->tally.plans += adopted;
        bucket->tally.dropped += !adopted;
    }
    bucket->tally.adopted++;
    bucket->beat_ms = state->world.now_ms;
    report_add_mark(&bucket->timeline, bucket->fired_ms,
                    bucket->flight == BATCH_LATE ? MARK_LATE : MARK_ON_TIME);
    land(director, bucket);
}

void director_miss(Director *director, int32_t index)
{
    director->buckets[index].flight = BATCH_LATE;
    director->buckets[index].tally.late++;
}

void director_lose(Director *director, int32_t index)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = ((const ThinkRun *)bucket->task.data)->batch;
    bucket->tally.lost++;
    bucket->tally.stopped_searches += bucket->task.state == TASK_FAILED && batch->stopped_in_search;
    report_add_mark(&bucket->timeline, bucket->fired_ms, MARK_LOST);
    land(director, bucket);
}
