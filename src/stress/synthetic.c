/* Made-up monsters and levels. */
#include "stress/harness.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRONE_MOVE_MS = 200,
    CELLS_A_MONSTER = 8,
    PILLAR_PERCENT = 12,
    SUMMONED_ROOM = 1000,
    OVERLOAD_SIDE = 514,
    OVERLOAD_ROWS = 16,
};

/* The kinds differ only in iq and pace, so that no phase depends on what the game's own monsters
 * do. With no alarm and no wariness, each stays in its bucket. */
Catalog *synthetic_catalog(const Catalog *base, Error *error)
{
    char mod[2048] = "rules: {alarm_turns: 0, wariness_max: 0}\n"
                     "statuses:\n  " SYNTHETIC_DULLING ": {name: dull, iq: -1000}\nmonsters:\n";
    for (int32_t i = 0; i < 2 * BUCKET_COUNT; i++) {
        const int32_t bucket = i % BUCKET_COUNT;
        const bool runner = i >= BUCKET_COUNT;
        text_append(mod, sizeof mod,
                    "  stress_%s%d: {name: drone, glyph: \"%d\", iq: %d, hp: 10000, move_ms: %d, "
                    "patience: 10000, roams: false, frequency: 0}\n",
                    runner ? "runner_" : "", bucket, bucket, base->buckets.at[bucket].min_iq,
                    runner ? FASTEST_ACTION_MS : DRONE_MOVE_MS);
    }
    Source *const sources = MEM_NEW(Source, base->sources.count + 1);
    memcpy(sources, base->sources.at, (size_t)base->sources.count * sizeof(Source));
    sources[base->sources.count] = (Source){"stress", (const uint8_t *)mod, (int32_t)strlen(mod)};
    Diagnostics diagnostics = {0};
    Catalog *const catalog =
        catalog_load((Sources){sources, base->sources.count + 1}, &diagnostics);
    if (!catalog)
        *error = diagnostics.kept.at[0];
    diagnostics_free(&diagnostics);
    free(sources);
    return catalog;
}

const MonsterKind *synthetic_kind(const Harness *harness, int32_t bucket)
{
    return CATALOG_FIND(harness->catalog->monsters, phrase("stress_%d", bucket).text);
}

const MonsterKind *synthetic_runner(const Harness *harness, int32_t bucket)
{
    return CATALOG_FIND(harness->catalog->monsters, phrase("stress_runner_%d", bucket).text);
}

static const Region *region_of(const Level *level)
{
    return catalog_region(level->catalog, 1);
}

static Level *solid_level(const Harness *harness, int32_t depth, int32_t width, int32_t height)
{
    return level_create(harness->catalog, depth, width, height,
                        catalog_region(harness->catalog, 1)->wall);
}

Level *synthetic_open(const Harness *harness, int32_t depth, int32_t width, int32_t height)
{
    Level *const level = solid_level(harness, depth, width, height);
    const Rect interior = grid_interior(&level->grid);
    FOR_EACH_CELL (at, interior)
        level_set_terrain(level, at, region_of(level)->floor);
    level->entry = level->exit = rect_centre(interior);
    return level;
}

/* Pillars on even cells never touch, so the ground stays connected. */
Level *synthetic_pillared(Harness *harness, int32_t monsters)
{
    int32_t side = 43;
    while ((side - 2) * (side - 2) < monsters * CELLS_A_MONSTER)
        side += 4;
    Level *const level = synthetic_open(harness, 1, side, side);
    for (int32_t y = 2; y < side - 1; y += 2)
        for (int32_t x = 2; x < side - 1; x += 2)
            if (rng_percent(&harness->rng, 4 * PILLAR_PERCENT))
                level_set_terrain(level, point(x, y), region_of(level)->wall);
    return level;
}

static Search flood(const Grid *grid, Point from)
{
    Search search =
        search_over(mem_unset(search_words(grid_area(grid)) * sizeof(uint32_t)), grid_area(grid));
    search_begin_listed_slope(&search, grid, WAY_WALK, from);
    search_run(&search, NULL, SEARCH_UNBOUNDED, NULL);
    return search;
}

Point synthetic_roomiest_cell(const Grid *map)
{
    bool *const seen = MEM_NEW(bool, grid_area(map));
    Search search = flood(map, point(1, 1));
    Point best = point(1, 1);
    int32_t most = 0;
    for (int32_t cell = 0; cell < grid_area(map); cell++) {
        if (seen[cell] || !(map->cells[cell] & WAY_WALK))
            continue;
        search_begin_listed_slope(&search, map, WAY_WALK, grid_point(map, cell));
        search_run(&search, NULL, SEARCH_UNBOUNDED, NULL);
        for (int32_t i = 0; i < search.reached; i++)
            seen[search.queue[i]] = true;
        best = search.reached > most ? search_cell(&search, search.reached / 2) : best;
        most = max_i32(most, search.reached);
    }
    free(search.steps);
    free(seen);
    return best;
}

Level *synthetic_of_map(const Harness *harness, const Grid *map)
{
    Level *const level = solid_level(harness, 1, map->width, map->height);
    for (int32_t cell = 0; cell < grid_area(map); cell++)
        if (map->cells[cell] & WAY_WALK)
            level_set_terrain(level, grid_point(map, cell), region_of(level)->floor);
    level->entry = level->exit = synthetic_roomiest_cell(map);
    return level;
}

void synthetic_reserve(Level *level, int32_t monsters)
{
    level_reserve(level, monsters + monsters / 64 + SUMMONED_ROOM);
    VEC_RESERVE(&level->items, FLOOR_ITEMS_MAX);
}

void synthetic_hide_hero(Level *level)
{
    level->entry = level->exit = point(1, 1);
    level_set_terrain(level, point(2, 1), region_of(level)->wall);
    level_set_terrain(level, point(1, 2), region_of(level)->wall);
    level_set_terrain(level, point(2, 2), region_of(level)->wall);
}

Points synthetic_spots(Harness *harness, const Level *level, int32_t count)
{
    const Search search = flood(&level->grid, level->entry);
    Points spots = {0};
    int32_t left = 0;
    for (int32_t i = 1; i < search.reached; i++)
        left += !level_occupant(level, search_cell(&search, i));
    /* Taking each cell with the chance (still wanted) / (cells left) gives exactly `count`. */
    for (int32_t i = 1; i < search.reached; i++)
        if (!level_occupant(level, search_cell(&search, i)) &&
            rng_below(&harness->rng, left--) < count - spots.count)
            VEC_PUSH(&spots, search_cell(&search, i));
    free(search.steps);
    platform_trim_heap(); /* or the level's unused room would lie on pages that are in use */
    return spots;
}

int32_t synthetic_scatter(Harness *harness, Level *level, int32_t count, int32_t bucket)
{
    const MonsterKind *kinds[BUCKET_COUNT];
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        kinds[i] = synthetic_kind(harness, bucket < 0 ? i : bucket);
    const Points spots = synthetic_spots(harness, level, count);
    for (int32_t i = 0; i < spots.count; i++)
        world_spawn(&harness->game->state.world, level, kinds[i % BUCKET_COUNT], spots.at[i]);
    free(spots.at);
    return spots.count;
}

void synthetic_send(const Harness *harness, Actor *monster, Point goal)
{
    const World *const world = &harness->game->state.world;
    monster->memory = (Memory){
        .foe = world->heroes[0].body.id,
        .goal = goal,
        .has_goal = true,
        .goal_ms = world->now_ms,
        .tried = TRIED_LOOKING /* so it has no belief, and walks there without striking */};
}

void synthetic_tell(const Harness *harness, Actor *monster, Point at)
{
    actor_perceive(monster, (Percept){harness->game->state.world.heroes[0].body.id, at,
                                      .kind = PERCEPT_ALARM});
}

void synthetic_alarm(const Harness *harness)
{
    const World *const world = &harness->game->state.world;
    for (int32_t i = 0; i < world->level->monsters.count; i++)
        synthetic_tell(harness, world->level->monsters.at[i], world->heroes[0].body.at);
}

void synthetic_crowd(Harness *harness, int32_t count, int32_t bucket)
{
    harness_new_game(harness, false);
    Level *const level = synthetic_pillared(harness, count);
    synthetic_scatter(harness, level, count, bucket);
    harness_enter(harness, level);
    synthetic_alarm(harness);
}

/* Each monster has a goal of its own behind a far wall, so each search floods most of the map. */
void synthetic_overload(Harness *harness, int32_t bucket)
{
    World *const world = harness_new_game(harness, true);
    Level *const level = synthetic_open(harness, 1, OVERLOAD_SIDE, OVERLOAD_SIDE);
    const Rect start = {1, 4, OVERLOAD_SIDE - 2, OVERLOAD_ROWS};
    const MonsterKind *const kind = synthetic_kind(harness, bucket);
    synthetic_hide_hero(level);
    for (int32_t x = 1; x < OVERLOAD_SIDE - 2; x++)
        level_set_terrain(level, point(x, OVERLOAD_SIDE - 2 * OVERLOAD_ROWS),
                          region_of(level)->wall);
    FOR_EACH_CELL (at, start)
        synthetic_send(harness, world_spawn(world, level, kind, at),
                       point(at.x, OVERLOAD_SIDE - at.y));
    harness_enter(harness, level);
}
