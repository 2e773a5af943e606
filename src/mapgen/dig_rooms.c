/* Rooms of several shapes, packed with a little rock between them. */
#include "mapgen/builder.h"

enum { CELLS_PER_TRY = 3, ROOM_GAP = 2, ROOM_WIDTH_MAX = 13, ROOM_HEIGHT_MAX = 7 };

static void plain_room(Builder *builder, Rect room)
{
    builder_lay_rect(builder, room, builder->region->floor);
}

static void round_room(Builder *builder, Rect room)
{
    builder_lay_oval(builder, room, builder->region->floor);
}

static void cross_room(Builder *builder, Rect room)
{
    plain_room(builder, (Rect){room.x + 2, room.y, room.width - 4, room.height});
    plain_room(builder, (Rect){room.x, room.y + 1, room.width, room.height - 2});
}

static void pillared_room(Builder *builder, Rect room)
{
    const TerrainKind *const pillar =
        builder->layout->feature ? builder->layout->feature : builder->region->wall;
    plain_room(builder, room);
    for (int32_t x = 1; x < room.width; x += 2) {
        builder_lay(builder, point(room.x + x, room.y + 1), pillar);
        builder_lay(builder, point(room.x + x, room.y + room.height - 2), pillar);
    }
}

/* A room with a solid block in the middle, so that a chase can loop round it. */
static void ring_room(Builder *builder, Rect room)
{
    plain_room(builder, room);
    builder_lay_rect(builder, rect_grown(room, -2), builder->region->wall);
}

static void bent_room(Builder *builder, Rect room)
{
    Rect corner = {room.x, room.y, room.width / 2, room.height / 2};
    corner.x += rng_percent(&builder->rng, 50) ? room.width - corner.width : 0;
    corner.y += rng_percent(&builder->rng, 50) ? room.height - corner.height : 0;
    plain_room(builder, room);
    builder_lay_rect(builder, corner, builder->region->wall);
}

static bool is_untouched(const Builder *builder, Rect room)
{
    const Rect near = rect_overlap(rect_grown(room, ROOM_GAP), builder->interior);
    FOR_EACH_CELL (at, near)
        if (builder_can_change(builder, at) && is_passable(builder, at))
            return false;
    return !builder_overlaps_vault(builder, rect_grown(room, 1));
}

void dig_rooms(Builder *builder)
{
    static void (*const shapes[])(Builder *, Rect) = {plain_room,    round_room, cross_room,
                                                      pillared_room, ring_room,  bent_room};
    Rng *const rng = &builder->rng;
    const int32_t tries = rect_area(builder->interior) / CELLS_PER_TRY;
    for (int32_t i = 0; i < tries; i++) {
        const bool large = i < tries / 4;
        Rect room;
        room.width = rng_between(rng, large ? 7 : 5, ROOM_WIDTH_MAX) | 1;
        room.height = rng_between(rng, large ? 5 : 3, ROOM_HEIGHT_MAX);
        room.x = rng_between(rng, 1, builder->interior.width - room.width + 1);
        room.y = rng_between(rng, 1, builder->interior.height - room.height + 1);
        if (is_untouched(builder, room))
            shapes[room.width >= 7 && room.height >= 5 ? rng_below(rng, COUNT_OF(shapes)) : 0](
                builder, room);
    }
}
