/* The maps to measure on: those of a folder, the game's own levels, and stand-ins for the rest. */
#include "bench.h"
#include "grid/mapfile.h"
#include "mapgen/mapgen.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGE_SIDE = 513, ROOM_PITCH = 16, CAVERN_SIDE = 258, OPEN = WAYS_UNBARRED | GRID_CLEAR };

static Grid solid(int32_t width, int32_t height)
{
    return (Grid){width, height, MEM_NEW(uint8_t, width * height)};
}

static void dig(Grid *grid, Rect rect)
{
    rect = rect_overlap(rect, grid_interior(grid));
    for (int32_t i = 0; i < rect_area(rect); i++)
        grid->cells[grid_index(grid, rect_cell(rect, i))] = OPEN;
}

Grid maps_open_ground(int32_t width, int32_t height)
{
    Grid grid = solid(width, height);
    dig(&grid, grid_bounds(&grid));
    return grid;
}

/* A broad brush on a random walk, until it has opened two fifths of the ground. */
static Grid make_caverns(Rng *rng)
{
    Grid grid = solid(CAVERN_SIDE, CAVERN_SIDE);
    Point at = rect_centre(grid_bounds(&grid));
    for (int32_t open = 0; open * 5 < grid_area(&grid) * 2;) {
        at = rng_point(rng, rect_overlap(rect_around(at, 7), grid_interior(&grid)));
        dig(&grid, rect_around(at, 3 + rng_below(rng, 3)));
        open = 0;
        for (int32_t i = 0; i < grid_area(&grid); i++)
            open += grid.cells[i] != 0;
    }
    return grid;
}

/* Square rooms, each with a one-cell door to the east and another to the south. */
static Grid make_rooms(Rng *rng)
{
    Grid grid = solid(LARGE_SIDE, LARGE_SIDE);
    for (int32_t y = 1; y < LARGE_SIDE; y += ROOM_PITCH) {
        for (int32_t x = 1; x < LARGE_SIDE; x += ROOM_PITCH) {
            dig(&grid, (Rect){x, y, ROOM_PITCH - 1, ROOM_PITCH - 1});
            dig(&grid, (Rect){x + ROOM_PITCH - 1, y + rng_below(rng, ROOM_PITCH - 1), 1, 1});
            dig(&grid, (Rect){x + rng_below(rng, ROOM_PITCH - 1), y + ROOM_PITCH - 1, 1, 1});
        }
    }
    return grid;
}

/* Corridors one cell wide, with one way between any two cells. */
static Grid make_maze(Rng *rng)
{
    Grid grid = solid(LARGE_SIDE, LARGE_SIDE);
    VEC_OF(Point) trail = {0};
    VEC_PUSH(&trail, point(1, 1));
    while (trail.count > 0) {
        const Point at = trail.at[--trail.count];
        const int32_t first = rng_below(rng, DIR_STRAIGHT_COUNT);
        dig(&grid, rect_around(at, 0));
        for (int32_t i = 0; i < DIR_STRAIGHT_COUNT; i++) {
            const Dir dir = (Dir)((first + i) % DIR_STRAIGHT_COUNT);
            const Point beyond = point_step(point_step(at, dir), dir);
            if (rect_contains(grid_interior(&grid), beyond) && !grid_has(&grid, beyond, OPEN)) {
                dig(&grid, rect_around(point_step(at, dir), 0));
                trail.count++;
                VEC_PUSH(&trail, beyond);
                break;
            }
        }
    }
    free(trail.at);
    return grid;
}

static int is_map_file(const struct dirent *entry)
{
    const char *const dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, ".map") == 0;
}

static bool add_folder(Bench *bench, const char *folder, Error *error)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_map_file, alphasort);
    bool good = count > 0 || error_set(error, "%s: %s", folder,
                                       count < 0 ? strerror(errno) : "no .map files there");
    for (int i = 0; i < count; i++) {
        const char *const file = entries[i]->d_name;
        Map map = {phrase("%.*s", (int)(strrchr(file, '.') - file), file)};
        char path[4096];
        text_format(path, sizeof path, "%s/%s", folder, file);
        good = good && mapfile_read(&map.grid, path, error);
        if (good)
            VEC_PUSH(&bench->maps, map);
        free(entries[i]);
    }
    free(entries);
    return good;
}

static void add_own_level(Bench *bench, int32_t depth)
{
    World *const world = MEM_NEW(World, 1);
    world_init(world, bench->catalog, 1, bench->catalog->rules.default_class);
    Level *const level = mapgen_level(world, depth);
    const Map map = {phrase("depth %d", depth), solid(level->grid.width, level->grid.height)};
    for (int32_t i = 0; i < grid_area(&map.grid); i++)
        map.grid.cells[i] = level->grid.cells[i] & HERO_WAYS ? OPEN : 0;
    VEC_PUSH(&bench->maps, map);
    level_free(level);
    world_free(world);
    free(world);
}

bool maps_gather(Bench *bench, const char *folder, Error *error)
{
    static const struct {
        const char *name, *stand_in;
        Grid (*make)(Rng *rng);
    } roles[MAP_ROLE_COUNT] = {[MAP_CAVERNS] = {"den520d", "caverns", make_caverns},
                               [MAP_ROOMS] = {"16room_000", "rooms", make_rooms},
                               [MAP_MAZE] = {"maze512-1-0", "maze", make_maze}};
    if (folder && !add_folder(bench, folder, error))
        return false;
    for (int32_t role = 0; role < MAP_ROLE_COUNT; role++) {
        int32_t *const index = &bench->roles[role];
        while (*index < bench->maps.count &&
               strcmp(bench->maps.at[*index].name.text, roles[role].name) != 0)
            *index += 1;
        if (*index == bench->maps.count)
            VEC_PUSH(&bench->maps,
                     ((Map){phrase("%s", roles[role].stand_in), roles[role].make(&(Rng){1})}));
    }
    const int32_t depths = bench->catalog->rules.depths;
    for (int32_t third = 0; third < 3; third++)
        add_own_level(bench, 1 + (depths - 1) * third / 2);
    return true;
}

void maps_free(Bench *bench)
{
    for (int32_t i = 0; i < bench->maps.count; i++)
        free(bench->maps.at[i].grid.cells);
    free(bench->maps.at);
}
