/* Rooms, joined by corridors into a tree and then into loops, with doors where the two meet. */
#include "mapgen/site.h"

enum { ROOM_TRIES = 600, ROOM_GAP = 3, ROOM_HEIGHT_MAX = 9, LOOP_DETOUR_MIN = 20 };

static int32_t odd_between(Rng *rng, int32_t low, int32_t high)
{
    return rng_between(rng, low / 2, (high - 1) / 2) * 2 + 1;
}

static void try_room(Site *site)
{
    Rng *const rng = &site->rng;
    Rect room;
    room.width = odd_between(rng, 5, site->region->room_size);
    room.height =
        odd_between(rng, 3, min_i32(ROOM_HEIGHT_MAX, site->region->room_size * 2 / 3 + 1));
    room.x = odd_between(rng, 1, site->level->grid.width - room.width - 1);
    room.y = odd_between(rng, 1, site->level->grid.height - room.height - 1);
    for (int32_t i = 0; i < site->room_count; i++)
        if (rect_area(rect_overlap(rect_grown(room, ROOM_GAP), site->rooms[i])) > 0)
            return;
    site->rooms[site->room_count++] = room;
    for (int32_t i = 0; i < rect_area(room); i++)
        level_set_terrain(site->level, rect_cell(room, i), site->region->floor);
}

static Point odd_cell_in(Site *site, Rect room)
{
    const int32_t x = odd_between(&site->rng, room.x, room.x + room.width - 1);
    return point(x, odd_between(&site->rng, room.y, room.y + room.height - 1));
}

static void dig_straight(Site *site, Point from, Point to)
{
    for (; !point_equal(from, to); from = point_step(from, dir_toward(from, to)))
        level_set_terrain(site->level, from, site->region->floor);
}

/* On odd coordinates a corridor can cross a room's wall, but never run along it. */
static void dig_corridor(Site *site, int32_t first, int32_t second)
{
    const Point from = odd_cell_in(site, site->rooms[first]);
    const Point to = odd_cell_in(site, site->rooms[second]);
    const Point bend = rng_percent(&site->rng, 50) ? point(from.x, to.y) : point(to.x, from.y);
    dig_straight(site, from, bend);
    dig_straight(site, bend, to);
}

static int32_t gap_between(const Site *site, int32_t first, int32_t second)
{
    return point_distance_squared(rect_centre(site->rooms[first]),
                                  rect_centre(site->rooms[second]));
}

/* Each round joins the nearest pair of a room that can be reached and one that cannot. */
static bool join_one(Site *site)
{
    int32_t from = -1;
    int32_t to = -1;
    survey(site, rect_centre(site->rooms[0]));
    for (int32_t i = 0; i < site->room_count; i++) {
        for (int32_t j = 0; j < site->room_count; j++) {
            const bool bridges = search_distance(&site->search, rect_centre(site->rooms[i])) >= 0 &&
                                 search_distance(&site->search, rect_centre(site->rooms[j])) < 0;
            if (bridges && (from < 0 || gap_between(site, i, j) < gap_between(site, from, to))) {
                from = i;
                to = j;
            }
        }
    }
    if (from >= 0)
        dig_corridor(site, from, to);
    return from >= 0;
}

/* A short cut to the room that is furthest on foot for how near it lies. */
static void add_loop(Site *site)
{
    const int32_t from = rng_below(&site->rng, site->room_count);
    const Point start = rect_centre(site->rooms[from]);
    int32_t best = -1;
    int32_t best_detour = LOOP_DETOUR_MIN;
    survey(site, start);
    for (int32_t i = 0; i < site->room_count; i++) {
        const Point end = rect_centre(site->rooms[i]);
        const int32_t detour =
            2 * search_distance(&site->search, end) - 3 * point_steps(start, end);
        if (detour > best_detour) {
            best = i;
            best_detour = detour;
        }
    }
    if (best >= 0)
        dig_corridor(site, from, best);
}

static bool is_doorway(const Site *site, Point at)
{
    const Rect near = rect_overlap(rect_around(at, 2), grid_bounds(&site->level->grid));
    for (int32_t i = 0; i < rect_area(near); i++)
        if (level_terrain(site->level, rect_cell(near, i)) == site->region->door)
            return false;
    return level_terrain(site->level, at) == site->region->floor;
}

static void hang_doors(Site *site, Rect room)
{
    const Rect walls = rect_grown(room, 1);
    for (int32_t i = 0; i < rect_area(walls); i++) {
        const Point at = rect_cell(walls, i);
        if (!rect_contains(room, at) && is_doorway(site, at) &&
            rng_percent(&site->rng, site->region->doors))
            level_set_terrain(site->level, at, site->region->door);
    }
}

void dig_rooms(Site *site)
{
    for (int32_t i = 0; i < ROOM_TRIES && site->room_count < site->region->rooms; i++)
        try_room(site);
    while (join_one(site)) {
    }
    for (int32_t i = 0; i < site->region->loops; i++)
        add_loop(site);
    for (int32_t i = 0; i < site->room_count; i++)
        hang_doors(site, site->rooms[i]);
}
