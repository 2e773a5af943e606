#include "store/spike_file.h"

#include "game/snapshot.h"
#include "grid/archive.h"

#include <stdlib.h>

#define WALL_TIME_MAX (INT64_MAX / 16)

/* The snapshot's memory, and after it the terrain's. */
static Snapshot *allocate_snapshot(Grid grid, int32_t count, int32_t bodies)
{
    const size_t size = snapshot_size_of(count, bodies);
    uint8_t *const memory = mem_zeroed(1, size + (size_t)grid_area(&grid));
    Snapshot *const snapshot = snapshot_lay_out(memory, count, bodies);
    snapshot->grid = grid;
    snapshot->grid.cells = memory + size;
    return snapshot;
}

/* The bound on searches is stored because stress mode lifts it, without changing the data files. */
static void spike_archive(Archive *archive, SpikeFile *spike, const Catalog *catalog,
                          int32_t *lone_search_cells)
{
    const Snapshot *const head = spike->snapshot ? spike->snapshot : &(Snapshot){0};
    World *const world = MEM_NEW(World, 1); /* one with no levels, which any snapshot fits */
    world->catalog = catalog;
    world->seed = head->seed;
    archive_version(archive, "spike", 1);
    archive_bool(archive, &spike->profile.finished);
    archive_u64(archive, &spike->plans_hash);
    archive_i64(archive, &spike->profile.wall, 0, WALL_TIME_MAX);
    for (int32_t i = 0; i < STAGE_COUNT; i++)
        archive_i64(archive, &spike->profile.stage_wall[i], 0, WALL_TIME_MAX);
    archive_i32(archive, lone_search_cells, LONE_CELLS_MIN, LONE_CELLS_MAX);
    archive_u64(archive, &world->seed);
    const int32_t bucket = archive_number(archive, head->bucket, 0, BUCKET_COUNT - 1);
    Grid grid = head->grid;
    grid_archive_size(archive, &grid);
    const int32_t count = archive_count(archive, head->count, LEVEL_MONSTERS_MAX);
    const int32_t bodies = archive_count(archive, head->body_count, LEVEL_MONSTERS_MAX + PARTY_MAX);
    if (archive_loading(archive)) {
        spike->snapshot = allocate_snapshot(grid, count, bodies);
        spike->snapshot->bucket = bucket;
    }
    snapshot_archive(archive, world, spike->snapshot);
    free(world);
}

void spike_file_put(Bytes *out, const Game *game)
{
    const Spike *const kept = &game->director.spike;
    const Catalog *const catalog = kept->snapshot->catalog;
    const RunHeader header = header_of_new_run(game);
    SpikeFile spike = {NULL, kept->buffer->bytes, kept->profile, kept->plans_hash};
    Bytes plain = {0};
    Bytes payload = {0};
    Archive archive = archive_saver(&plain);
    spike_archive(&archive, &spike, catalog, &(int32_t){catalog->rules.lone_search_cells});
    records_pack(&payload, &plain);
    header_put(out, &header, catalog);
    records_put(out, RECORD_SPIKE, &payload);
    bytes_free(&payload);
    bytes_free(&plain);
}

bool spike_file_load(SpikeFile *spike, Archive *archive, Catalog *catalog)
{
    spike_archive(archive, spike, catalog, &catalog->rules.lone_search_cells);
    return archive_require(archive, archive->left == 0, "it has bytes left over");
}

static bool check_container(const RecordFile *file, Error *error)
{
    RunHeader header;
    if (!file->version)
        return error_set(error, "%s",
                         file->bytes.count
                             ? "its beginning is damaged, or it is no file of this game"
                             : "it is empty");
    if (file->first_damage != NO_DAMAGE)
        return error_set(error, "it is damaged or cut short, from byte %d", file->first_damage);
    if (file->records.count < 2)
        return error_set(error, "it is cut short: it ends before its snapshot");
    if (!records_last(file, RECORD_SPIKE))
        return error_set(error, "it is a save or a recording, and no kept snapshot");
    if (header_peek(file, &header) && header.rules_version != RULES_VERSION)
        return error_set(error,
                         "it was kept under rules version %d, and this game has version %d, "
                         "which would not think it the same",
                         header.rules_version, RULES_VERSION);
    return true;
}

bool spike_file_get(SpikeFile *spike, const RecordFile *file, Error *error)
{
    RunHeader header;
    bool too_new = false;
    *spike = (SpikeFile){0};
    if (!check_container(file, error))
        return false;
    spike->catalog = header_get(file, &header, &too_new, error);
    if (!spike->catalog)
        return false;
    Bytes plain = {0};
    Archive archive = record_loader(records_last(file, RECORD_SPIKE));
    if (records_unpack(&archive, &plain)) {
        archive = archive_loader(plain.at, plain.count);
        spike_file_load(spike, &archive, spike->catalog);
    }
    bytes_free(&plain);
    return !archive.failed ||
           error_set(error, "its snapshot cannot be read: %s", archive.error.text);
}

void spike_file_free(SpikeFile *spike)
{
    free(spike->snapshot);
    catalog_free(spike->catalog);
    *spike = (SpikeFile){0};
}
