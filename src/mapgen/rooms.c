/* Rooms of several shapes, packed with a little rock between them. */
#include "mapgen/site.h"

enum { CELLS_PER_TRY = 3, ROOM_GAP = 2, ROOM_WIDTH_MAX = 13, ROOM_HEIGHT_MAX = 7 };

static void plain_room(Site *site, Rect room)
{
    lay_rect(site, room, site->region->floor);
}

static void round_room(Site *site, Rect room)
{
    lay_oval(site, room, site->region->floor);
}

static void cross_room(Site *site, Rect room)
{
    plain_room(site, (Rect){room.x + 2, room.y, room.width - 4, room.height});
    plain_room(site, (Rect){room.x, room.y + 1, room.width, room.height - 2});
}

static void pillared_room(Site *site, Rect room)
{
    const TerrainKind *const pillar = site->layout->feature;
    plain_room(site, room);
    for (int32_t x = 1; x < room.width; x += 2) {
        lay(site, point(room.x + x, room.y + 1), pillar ? pillar : site->region->wall);
        lay(site, point(room.x + x, room.y + room.height - 2),
            pillar ? pillar : site->region->wall);
    }
}

/* Something to be chased round. */
static void ring_room(Site *site, Rect room)
{
    plain_room(site, room);
    lay_rect(site, rect_grown(room, -2), site->region->wall);
}

static void bent_room(Site *site, Rect room)
{
    Rect corner = {room.x, room.y, room.width / 2, room.height / 2};
    corner.x += rng_percent(&site->rng, 50) ? room.width - corner.width : 0;
    corner.y += rng_percent(&site->rng, 50) ? room.height - corner.height : 0;
    plain_room(site, room);
    lay_rect(site, corner, site->region->wall);
}

static bool is_untouched(const Site *site, Rect room)
{
    const Rect near = rect_overlap(rect_grown(room, ROOM_GAP), site->interior);
    for (int32_t i = 0; i < rect_area(near); i++)
        if (is_workable(site, rect_cell(near, i)) && is_passable(site, rect_cell(near, i)))
            return false;
    return !overlaps_vault(site, rect_grown(room, 1));
}

void dig_rooms(Site *site)
{
    static void (*const shapes[])(Site *, Rect) = {plain_room,    round_room, cross_room,
                                                   pillared_room, ring_room,  bent_room};
    Rng *const rng = &site->rng;
    const int32_t tries = rect_area(site->interior) / CELLS_PER_TRY;
    for (int32_t i = 0; i < tries; i++) {
        const bool large = i < tries / 4;
        Rect room;
        room.width = rng_between(rng, large ? 7 : 5, ROOM_WIDTH_MAX) | 1;
        room.height = rng_between(rng, large ? 5 : 3, ROOM_HEIGHT_MAX);
        room.x = rng_between(rng, 1, site->interior.width - room.width + 1);
        room.y = rng_between(rng, 1, site->interior.height - room.height + 1);
        if (is_untouched(site, room))
            shapes[room.width >= 7 && room.height >= 5 ? rng_below(rng, COUNT_OF(shapes)) : 0](
                site, room);
    }
}
