/* Saves and loads the cadences, and the snapshots that are in flight. */
#include "game/director.h"

#include "game/snapshot.h"
#include "grid/archive.h"

static void flight_archive(Archive *archive, Director *director, Bucket *bucket, const World *world)
{
    const bool loading = archive_loading(archive);
    Snapshot *snapshot = loading ? NULL : bucket->snapshot->bytes;
    Grid grid = loading ? (Grid){0} : snapshot->grid;
    archive_i64(archive, &bucket->fired_ms, 0, world->now_ms);
    archive_i64(archive, &bucket->due_ms, bucket->flight == BATCH_EXPECTED ? world->now_ms : 0,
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
        director_dispatch(director, bucket);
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
        ARCHIVE_AS(archive, BatchState, bucket->flight, BATCH_LATE);
        if (archive_loading(archive))
            bucket->beat_ms = world->now_ms;
        if (bucket->flight != BATCH_NONE)
            flight_archive(archive, director, bucket, world);
    }
}
