/* Saves, loads and hashes a level. */
#include "grid/archive.h"
#include "world/level.h"

static void routes_archive(Archive *archive, Level *level)
{
    const int32_t count = archive_count(archive, level->routes.count, ROUTES_MAX);
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(&level->routes, (Route){0});
        Route *const route = &level->routes.at[i];
        archive_i32(archive, &route->count, 1, WAYPOINTS_MAX);
        for (int32_t j = 0; j < route->count; j++)
            archive_point(archive, &route->at[j], grid_interior(&level->grid));
    }
}

static void clouds_archive(Archive *archive, Level *level, int32_t version)
{
    const int32_t count = archive_count(archive, level->transients.cloud_count, CLOUDS_MAX);
    for (int32_t i = 0; i < count && !archive->failed; i++) {
        Cloud cloud = archive_loading(archive) ? (Cloud){0} : level->transients.clouds[i];
        ground_archive_cloud(archive, level->catalog, &cloud, grid_interior(&level->grid));
        if (version >= 5)
            blame_archive(archive, level->catalog, &cloud.blame);
        if (archive_loading(archive))
            level_put_cloud(level, cloud);
    }
}

static void alarm_archive(Archive *archive, Level *level)
{
    LevelAlarm *const alarm = &level->alarm;
    archive_i32(archive, &alarm->unrest, 0, AMOUNT_MAX);
    archive_i64(archive, &alarm->party_ms, 0, GAME_MS_MAX);
    alarm->corpses.count = archive_count(archive, alarm->corpses.count, CORPSES_MAX);
    for (int32_t i = 0; i < alarm->corpses.count; i++) {
        Corpse *const corpse = &alarm->corpses.at[i];
        archive_point(archive, &corpse->at, grid_interior(&level->grid));
        side_archive(archive, level->catalog, &corpse->side);
        archive_i64(archive, &corpse->died_ms, 0, GAME_MS_MAX);
        for (int32_t j = 0; j < WITNESSES_MAX; j++)
            archive_u64(archive, &corpse->witnesses[j].value);
    }
}

static void monsters_archive(Archive *archive, Level *level)
{
    const Rect within = grid_interior(&level->grid);
    const int32_t count = archive_count(archive, level->monsters.count, LEVEL_MONSTERS_MAX);
    uint64_t last_id = 0;
    for (int32_t i = 0; i < count && !archive->failed; i++) {
        Actor loaded = {0};
        ActorRoom room;
        actor_use_room(&loaded, &room);
        actor_archive(archive, level->catalog,
                      archive_loading(archive) ? &loaded : level->monsters.at[i], within);
        if (!archive_loading(archive))
            continue;
        const bool fits = loaded.kind && loaded.hp > 0 && loaded.id.value > last_id &&
                          !level_occupant(level, loaded.at) && loaded.route <= level->routes.count;
        if (archive_require(archive, fits, "a monster is out of place"))
            last_id = level_admit(level, &loaded)->id.value;
    }
}

void level_archive(Archive *archive, const Catalog *catalog, int32_t depth, Level **place)
{
    const int32_t version = archive_version(archive, "level", 5);
    Grid size = archive_loading(archive) ? (Grid){0} : (*place)->grid;
    grid_archive_size(archive, &size);
    if (archive_loading(archive))
        *place = level_create(catalog, depth, size.width, size.height, catalog->terrain.at);
    Level *const level = *place;
    catalog_archive_tiles(archive, catalog, level->tiles, grid_area(&size), false);
    for (int32_t i = 0; i < grid_area(&size) && archive_loading(archive); i++)
        level->grid.cells[i] = terrain_flags(catalog_terrain(catalog, level->tiles[i]));
    grid_require_border(archive, &level->grid);
    archive_point(archive, &level->entry, grid_interior(&size));
    archive_point(archive, &level->exit, grid_interior(&size));
    item_archive_floor(archive, catalog, &level->items, grid_interior(&size));
    ground_archive_traps(archive, catalog, &level->traps, grid_interior(&size));
    side_archive_enmity(archive, catalog, &level->enmity);
    routes_archive(archive, level);
    clouds_archive(archive, level, version);
    transients_archive(archive, catalog, &level->transients, grid_interior(&size));
    if (version >= 2) /* before the monsters, whose buckets follow from it */
        alarm_archive(archive, level);
    if (version >= 3)
        archive_i64(archive, &level->left_ms, LEVEL_NOT_LEFT, GAME_MS_MAX);
    if (version >= 4) {
        CATALOG_ARCHIVE(archive, catalog->scenes, level->scene, true);
        if (level->scene)
            archive_text(archive, level->goal, sizeof level->goal);
        circuit_archive_all(archive, catalog, level->scene, &level->circuits, grid_interior(&size));
    }
    if (version >= 5)
        CATALOG_ARCHIVE(archive, catalog->regions, level->region, false);
    monsters_archive(archive, level);
}
