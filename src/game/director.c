#include "game/director.h"

#include "game/snapshot.h"
#include "grid/archive.h"

#include <assert.h>
#include <string.h>

/* Between the buckets' first firings, so that they do not all land in one frame. */
enum { STAGGER_MS = 31 };

static const char *think_job(void *batch, const StopToken *stop)
{
    think_all(batch, stop);
    return NULL;
}

void director_init(Director *director, const Catalog *catalog, Manager *manager, bool threaded)
{
    *director = (Director){.manager = manager};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const BucketKind *const kind = &catalog->buckets.at[i];
        Bucket *const bucket = &director->buckets[i];
        bucket->cadence = cadence_make(kind->period_ms, catalog->rules.horde_due_ms,
                                       (GameMs)(i + 1) * STAGGER_MS);
        bucket->worker = manager_add(manager, &(WorkerSpec){.name = kind->id,
                                                            .job = think_job,
                                                            .budget_ms = THINK_BUDGET_MS,
                                                            .restart_ms = THINK_RESTART_MS,
                                                            .pure = true,
                                                            .on_caller = !threaded});
    }
}

/* A thread that was abandoned keeps its references, so its buffers are never used again. */
static void land(Bucket *bucket)
{
    assert(bucket->task.state != TASK_PENDING);
    if (bucket->task.state != TASK_ABANDONED) {
        buffer_release(bucket->terrain);
        buffer_release(bucket->snapshot);
        buffer_release(bucket->batch);
    }
    bucket->terrain = bucket->snapshot = bucket->batch = NULL;
    bucket->flight = FLIGHT_NONE;
}

void director_free(Director *director)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        Bucket *const bucket = &director->buckets[i];
        manager_remove(director->manager, bucket->worker);
        if (bucket->flight != FLIGHT_NONE)
            land(bucket);
        buffer_pool_free(&bucket->snapshots);
        buffer_pool_free(&bucket->batches);
    }
    buffer_release(director->terrain);
    buffer_pool_free(&director->terrains);
}

void director_prepare(Director *director, const Level *level)
{
    buffer_release(director->terrain);
    director->terrain = NULL;
    /* Each bucket may hold a different one, besides the latest. */
    buffer_pool_reserve(&director->terrains, BUCKET_COUNT + 1, (size_t)grid_area(&level->grid));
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

static void dispatch(Director *director, Bucket *bucket)
{
    const Snapshot *const snapshot = bucket->snapshot->bytes;
    bucket->batch = buffer_acquire(&bucket->batches, batch_size(snapshot));
    bucket->task.data = batch_begin(bucket->batch->bytes, snapshot);
    bucket->tally.firings++;
    manager_submit(director->manager, bucket->worker, &bucket->task);
}

void director_fire(Director *director, int32_t index, World *world)
{
    Bucket *const bucket = &director->buckets[index];
    const Level *const level = world->level;
    const RuleNumbers *const rules = &world->catalog->rules;
    cadence_fire(&bucket->cadence, world->now_ms);
    if (bucket->flight != FLIGHT_NONE) {
        bucket->tally.firings++;
        bucket->tally.skipped++;
        timeline_add(&bucket->timeline, world->now_ms, MARK_SKIPPED);
        return;
    }
    bucket->terrain = buffer_retain(current_terrain(director, level));
    bucket->snapshot = buffer_acquire(&bucket->snapshots, snapshot_size(level->population[index]));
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
    assert(director->buckets[index].flight != FLIGHT_NONE);
    return manager_wait(director->manager, &director->buckets[index].task, patience);
}

void director_adopt(Director *director, int32_t index, Play *play)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = bucket->task.data;
    assert(bucket->task.state == TASK_DONE);
    for (int32_t i = 0; i < batch->snapshot->count; i++) {
        const bool adopted = rules_adopt(play, &batch->plans[i]);
        bucket->tally.plans += adopted;
        bucket->tally.dropped += !adopted;
    }
    bucket->tally.adopted++;
    bucket->beat_ms = play->world.now_ms;
    timeline_add(&bucket->timeline, bucket->fired_ms,
                 bucket->flight == FLIGHT_LATE ? MARK_LATE : MARK_ON_TIME);
    land(bucket);
}

void director_miss(Director *director, int32_t index)
{
    director->buckets[index].flight = FLIGHT_LATE;
    director->buckets[index].tally.late++;
}

void director_lose(Director *director, int32_t index)
{
    Bucket *const bucket = &director->buckets[index];
    const Batch *const batch = bucket->task.data;
    bucket->tally.lost++;
    bucket->tally.stopped_searches += bucket->task.state == TASK_FAILED && batch->stopped_in_search;
    timeline_add(&bucket->timeline, bucket->fired_ms, MARK_LOST);
    land(bucket);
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
    if (loading) {
        bucket->task.state = TASK_FAILED;
        bucket->terrain = buffer_acquire(&director->terrains, (size_t)grid_area(&grid));
        bucket->snapshot = buffer_acquire(&bucket->snapshots, snapshot_size(count));
        snapshot = bucket->snapshot->bytes;
        *snapshot =
            (Snapshot){.grid = {grid.width, grid.height, bucket->terrain->bytes}, .count = count};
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
