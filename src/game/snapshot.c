#include "game/snapshot.h"

#include "grid/archive.h"

size_t snapshot_size(int32_t thinkers)
{
    return sizeof(Snapshot) + (size_t)thinkers * sizeof(Thinker);
}

static Thinker thinker_of(const Actor *monster, GameMs now_ms)
{
    return (Thinker){
        .id = monster->id,
        .kind = monster->kind,
        .epoch = monster->epoch,
        .at = monster->at,
        .health_percent = actor_health_percent(monster),
        .asleep = monster->asleep,
        .blind = statuses_have(&monster->statuses, CONDITION_BLIND),
        .afraid = statuses_have(&monster->statuses, CONDITION_AFRAID),
        .can_cast = now_ms >= monster->spell_ready_ms,
        .memory = monster->memory,
        .senses = monster->senses,
    };
}

void snapshot_take(Snapshot *snapshot, World *world, int32_t bucket, uint8_t *cells)
{
    const Level *const level = world->level;
    *snapshot = (Snapshot){world->catalog,
                           world->seed,
                           world->now_ms,
                           level->grid,
                           world->hero.body.id,
                           world->hero.body.at,
                           0};
    snapshot->grid.cells = cells;
    for (int32_t i = 0; i < level->monsters.count; i++) {
        Actor *const monster = level->monsters.at[i];
        if (monster->bucket != bucket)
            continue;
        monster->senses.sealed = monster->senses.last_number;
        snapshot->thinkers[snapshot->count++] = thinker_of(monster, world->now_ms);
    }
}

static void thinker_archive(Archive *archive, const Catalog *catalog, Thinker *thinker, Rect within)
{
    if (archive_loading(archive))
        *thinker = (Thinker){0};
    archive_u64(archive, &thinker->id.value);
    CATALOG_ARCHIVE(archive, catalog->monsters, thinker->kind, false);
    archive_u32(archive, &thinker->epoch);
    archive_point(archive, &thinker->at, within);
    archive_i32(archive, &thinker->health_percent, 1, 100);
    archive_bool(archive, &thinker->asleep);
    archive_bool(archive, &thinker->blind);
    archive_bool(archive, &thinker->afraid);
    archive_bool(archive, &thinker->can_cast);
    memory_archive(archive, &thinker->memory, within);
    senses_archive(archive, &thinker->senses, within);
}

/* A plan that will be adopted must have been made for that monster, on that map. */
static bool fits_world(const World *world, const Snapshot *snapshot, const Thinker *thinker)
{
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = world->levels[depth];
        const Actor *const monster = level ? level_find(level, thinker->id) : NULL;
        if (monster && monster->epoch <= thinker->epoch &&
            (monster->kind != thinker->kind || level->grid.width != snapshot->grid.width ||
             level->grid.height != snapshot->grid.height))
            return false;
    }
    return true;
}

void snapshot_archive(Archive *archive, const World *world, Snapshot *snapshot)
{
    const Rect within = grid_interior(&snapshot->grid);
    archive_version(archive, "snapshot", 1);
    if (archive_loading(archive)) {
        snapshot->catalog = world->catalog;
        snapshot->seed = world->seed;
        snapshot->hero = world->hero.body.id;
    }
    archive_i64(archive, &snapshot->now_ms, 0, GAME_MS_MAX);
    archive_point(archive, &snapshot->hero_at, within);
    archive_raw(archive, snapshot->grid.cells, grid_area(&snapshot->grid));
    grid_require_border(archive, &snapshot->grid);
    for (int32_t i = 0; i < snapshot->count && !archive->failed; i++) {
        thinker_archive(archive, world->catalog, &snapshot->thinkers[i], within);
        if (archive_loading(archive))
            archive_require(archive, fits_world(world, snapshot, &snapshot->thinkers[i]),
                            "a snapshot does not fit the world");
    }
}
