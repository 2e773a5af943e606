#include "game/director.h"

#include "game/snapshot.h"
#include "grid/archive.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Between the buckets' first firings, so that they do not all land in one frame. */
enum { STAGGER_MS = 31 };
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
                                                            .job = thinking_job,
                                                            .budget_ms = THINK_BUDGET_MS,
                                                            .restart_ms = THINK_RESTART_MS,
                                                            .pure = true,
                                                            .on_caller = !threaded});
    }
}

static void release(const Wreck *wreck)
{
    buffer_release(wreck->terrain);
    buffer_release(wreck->snapshot);
    buffer_release(wreck->batch);
    buffer_release(wreck->scratch);
}

static void clear_wrecks(Director *director)
{
    for (int32_t i = director->wrecks.count - 1; i >= 0; i--) {
        if (thinking_is_still(director->wrecks.at[i].thinking)) {
            release(&director->wrecks.at[i]);
            VEC_REMOVE(&director->wrecks, i);
        }
    }
}

/* A thread that was abandoned keeps its references, so its buffers are never used again. */
static void land(Director *director, Bucket *bucket)
{
    assert(bucket->task.state != TASK_PENDING);
    const Wreck held = {bucket->batch ? bucket->task.data : NULL, bucket->terrain, bucket->snapshot,
                        bucket->batch, bucket->scratch};
    if (held.thinking)
        budget_cancel(&director->budget, &held.thinking->job);
    if (held.thinking && bucket->task.state == TASK_FAILED && !thinking_is_still(held.thinking))
        VEC_PUSH(&director->wrecks, held);
    else if (bucket->task.state != TASK_ABANDONED)
        release(&held);
    bucket->terrain = bucket->snapshot = bucket->batch = bucket->scratch = NULL;
    bucket->flight = FLIGHT_NONE;
}

void director_free(Director *director)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        Bucket *const bucket = &director->buckets[i];
        manager_remove(director->manager, bucket->worker);
        if (bucket->flight != FLIGHT_NONE)
            land(director, bucket);
    }
    if (director->pool)
        pool_stop(director->pool);
    clear_wrecks(director);
    free(director->wrecks.at);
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
        buffer_pool_reserve(&bucket->batches, 1, thinking_size(&fullest));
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
    const size_t size = thinking_scratch_size(&thinking->batch->snapshot->grid, director->pool);
    if (!director->scratch || director->scratch->capacity < size) {
        buffer_release(director->scratch);
        director->scratch = buffer_acquire(&director->scratches, size);
    }
    bucket->scratch = buffer_retain(director->scratch);
    thinking_spread(thinking, director->pool, bucket->scratch->bytes);
    pool_start(director->pool);
}

static void dispatch(Director *director, Bucket *bucket)
{
    const Snapshot *const snapshot = bucket->snapshot->bytes;
    bucket->batch = buffer_acquire(&bucket->batches, thinking_size(snapshot));
    ThinkRun *const thinking = thinking_begin(bucket->batch->bytes, snapshot);
    bucket->task.data = thinking;
    bucket->tally.firings++;
    if (director->pool && pool_helpers(director->pool) &&
        snapshot->count >= THINKING_HEAVY_MONSTERS)
        call_helpers(director, bucket, thinking);
    if (!director->sliced) {
        manager_submit(director->manager, bucket->worker, &bucket->task);
        return;
    }
    manager_begin_task(director->manager, bucket->worker, &bucket->task);
    /* Each bucket gets twice the share of the next, as it thinks about twice as often. */
    thinking->job.priority = 1 << (director->buckets + BUCKET_COUNT - 1 - bucket);
    budget_add(&director->budget, &thinking->job);
}

static int64_t read_wall_clock(void *context)
{
    (void)context;
    return clock_now();
}

Allowance director_allowance(Nanos time)
{
    return (Allowance){time, read_wall_clock};
}

static void spend(Director *director, Allowance allowance, BudgetJob *only)
{
    BudgetJob *jobs[BUCKET_COUNT] = {0};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Bucket *const bucket = &director->buckets[i];
        ThinkRun *const thinking = bucket->task.data;
        if (bucket->batch && bucket->task.state == TASK_PENDING)
            jobs[i] = &thinking->job;
        else if (bucket->batch) /* its worker may have been killed */
            budget_cancel(&director->budget, &thinking->job);
    }
    budget_spend(&director->budget, allowance, only);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (jobs[i] && !jobs[i]->queued)
            manager_end_task(director->manager, director->buckets[i].worker,
                             allowance.clock ? jobs[i]->spent : 0);
}

void director_think(Director *director, Allowance allowance)
{
    if (director->pool)
        return;
    director->sliced = allowance.amount > 0;
    spend(director, director->sliced ? allowance : director_allowance(NANOS_FOREVER), NULL);
}

void director_fire(Director *director, int32_t index, World *world)
{
    Bucket *const bucket = &director->buckets[index];
    const Level *const level = world->level;
    const RuleNumbers *const rules = &world->catalog->rules;
    cadence_fire(&bucket->cadence, world->now_ms);
    clear_wrecks(director);
    if (bucket->flight != FLIGHT_NONE) {
        bucket->tally.firings++;
        bucket->tally.skipped++;
        timeline_add(&bucket->timeline, world->now_ms, MARK_SKIPPED);
        return;
    }
    bucket->terrain = buffer_retain(current_terrain(director, level));
    bucket->snapshot = buffer_acquire(&bucket->snapshots, snapshot_size(level, index));
    snapshot_take(bucket->snapshot->bytes, world, index, bucket->terrain->bytes);
    bucket->flight = FLIGHT_EXPECTED;
    bucket->fired_ms = world->now_ms;
    bucket->due_ms =
        world->now_ms +
        (level->monsters.count >= rules->horde_size ? rules->horde_due_ms : rules->due_ms);
    dispatch(director, bucket);
}

TaskState director_await(Director *director, int32_t index, Nanos patience)
{
    Bucket *const bucket = &director->buckets[index];
    assert(bucket->flight != FLIGHT_NONE);
    if (!director->sliced)
        return manager_wait(director->manager, &bucket->task, patience);
    if (patience > 0)
        spend(director, director_allowance(patience), &((ThinkRun *)bucket->task.data)->job);
    return bucket->task.state;
}

/* Two fetches run ahead of the adoption: of where a monster is, and then of the monster. */
static void fetch_for_adoption(const Level *level, const Batch *batch, int32_t index)
{
    if (index + 3 * FETCH_AHEAD >= batch->snapshot->count)
        return;
    pages_prefetch(&batch->plans[index + 3 * FETCH_AHEAD], sizeof(Plan));
    idmap_prefetch(&level->by_id, batch->plans[index + 2 * FETCH_AHEAD].id.value);
    const Actor *const monster = level_find(level, batch->plans[index + FETCH_AHEAD].id);
    if (monster)
        pages_prefetch(monster, offsetof(Actor, reloaded_ms));
}

void director_adopt(Director *director, int32_t index, Play *play)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = ((const ThinkRun *)bucket->task.data)->batch;
    assert(bucket->task.state == TASK_DONE);
    for (int32_t i = 0; i < batch->snapshot->count; i++) {
        fetch_for_adoption(play->world.level, batch, i);
        const bool adopted = rules_adopt(play, &batch->plans[i]);
        bucket->tally.plans += adopted;
        bucket->tally.dropped += !adopted;
    }
    bucket->tally.adopted++;
    bucket->beat_ms = play->world.now_ms;
    timeline_add(&bucket->timeline, bucket->fired_ms,
                 bucket->flight == FLIGHT_LATE ? MARK_LATE : MARK_ON_TIME);
    land(director, bucket);
}

void director_miss(Director *director, int32_t index)
{
    director->buckets[index].flight = FLIGHT_LATE;
    director->buckets[index].tally.late++;
}

void director_lose(Director *director, int32_t index)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = ((const ThinkRun *)bucket->task.data)->batch;
    bucket->tally.lost++;
    bucket->tally.stopped_searches += bucket->task.state == TASK_FAILED && batch->stopped_in_search;
    timeline_add(&bucket->timeline, bucket->fired_ms, MARK_LOST);
    land(director, bucket);
}

int32_t director_bucket_named(const Catalog *catalog, const char *name)
{
    const BucketKind *const kind = CATALOG_FIND(catalog->buckets, name);
    return kind ? (int32_t)(kind - catalog->buckets.at) : -1;
}

void director_steer(Director *director, const ThreadCommand *command, const World *world)
{
    const ThreadVerb verb = command->verb;
    for (int32_t i = 0; i < BUCKET_COUNT && verb == THREAD_GOVERNOR; i++)
        cadence_set_governor(&director->buckets[i].cadence, command->value, world->now_ms);
    const int32_t index = director_bucket_named(world->catalog, command->worker);
    if (index < 0)
        return;
    Cadence *const cadence = &director->buckets[index].cadence;
    if (verb == THREAD_RATE)
        cadence_set_period(cadence, command->value, world->now_ms);
    else if (verb == THREAD_PAUSE || verb == THREAD_RESUME || verb == THREAD_RESTART)
        cadence_set_paused(cadence, verb == THREAD_PAUSE, world->now_ms);
}

static void report_bucket(const Bucket *bucket, GameMs now_ms, WorkerReport *row)
{
    const bool healthy = row->state == WORKER_IDLE || row->state == WORKER_RUNNING;
    if (healthy && bucket->cadence.paused)
        row->state = WORKER_PAUSED;
    row->period_ms = cadence_interval_ms(&bucket->cadence);
    row->late = bucket->tally.late;
    row->timeline = &bucket->timeline;
    row->beat_age_ms = now_ms - bucket->beat_ms;
    const bool serving = row->state != WORKER_PAUSED && !worker_state_is_down(row->state);
    row->rate_millihertz =
        serving ? timeline_rate_millihertz(&bucket->timeline, now_ms,
                                           row->period_ms + bucket->cadence.shortest_ms)
                : 0;
}

void director_report(const Director *director, const World *world, ThreadsReport *report)
{
    manager_report(director->manager, report);
    report->now_ms = world->now_ms;
    report->governor = director->buckets[0].cadence.governor;
    report->pools = (PoolReport){0};
    buffer_pool_report(&director->terrains, &report->pools);
    buffer_pool_report(&director->scratches, &report->pools);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Bucket *const bucket = &director->buckets[i];
        buffer_pool_report(&bucket->snapshots, &report->pools);
        buffer_pool_report(&bucket->batches, &report->pools);
        for (WorkerReport *row = report->workers; row < report->workers + report->count; row++) {
            if (row->id == bucket->worker.value) {
                report_bucket(bucket, world->now_ms, row);
                row->load = world->level->population[i];
            }
        }
    }
}

static void flight_archive(Archive *archive, Director *director, Bucket *bucket, const World *world)
{
    const bool loading = archive_loading(archive);
    Snapshot *snapshot = loading ? NULL : bucket->snapshot->bytes;
    Grid grid = loading ? (Grid){0} : snapshot->grid;
    archive_i64(archive, &bucket->fired_ms, 0, world->now_ms);
    archive_i64(archive, &bucket->due_ms, bucket->flight == FLIGHT_EXPECTED ? world->now_ms : 0,
                GAME_MS_MAX);
    grid_archive_size(archive, &grid);
    const int32_t count = archive_count(archive, loading ? 0 : snapshot->count, LEVEL_MONSTERS_MAX);
    const int32_t bodies =
        archive_count(archive, loading ? 0 : snapshot->body_count, LEVEL_MONSTERS_MAX + 1);
    if (loading) {
        bucket->task.state = TASK_FAILED;
        bucket->terrain = buffer_acquire(&director->terrains, (size_t)grid_area(&grid));
        bucket->snapshot = buffer_acquire(&bucket->snapshots, snapshot_size_of(count, bodies));
        grid.cells = bucket->terrain->bytes;
        snapshot = snapshot_lay_out(bucket->snapshot->bytes, count, bodies);
        snapshot->grid = grid;
        snapshot->bucket = (int32_t)(bucket - director->buckets);
    }
    snapshot_archive(archive, world, snapshot);
    if (loading && !archive->failed)
        dispatch(director, bucket);
}

void director_archive(Archive *archive, Director *director, const World *world)
{
    archive_version(archive, "director", 1);
    for (int32_t i = 0; i < BUCKET_COUNT && !archive->failed; i++) {
        Bucket *const bucket = &director->buckets[i];
        Cadence *const cadence = &bucket->cadence;
        archive_i32(archive, &cadence->period_ms, 0, CADENCE_PERIOD_MAX_MS);
        archive_i32(archive, &cadence->governor, GOVERNOR_MIN, GOVERNOR_MAX);
        archive_bool(archive, &cadence->paused);
        archive_i64(archive, &cadence->next_ms, cadence->paused ? 0 : world->now_ms, GAME_MS_MAX);
        ARCHIVE_AS(archive, Flight, bucket->flight, FLIGHT_LATE);
        if (archive_loading(archive))
            bucket->beat_ms = world->now_ms;
        if (bucket->flight != FLIGHT_NONE)
            flight_archive(archive, director, bucket, world);
    }
}
