/* Crypts: tombs on a lattice, joined by long galleries with niches, alike on the left and right. */
#include "mapgen/builder.h"

enum { PITCH_X = 14, PITCH_Y = 8, ALONG_PERCENT = 80, DOWN_PERCENT = 60, CROSSING_PERCENT = 20 };

static void dig_tomb(Builder *builder, Rng *rng, Point centre)
{
    const int32_t reach = rng_between(rng, 2, 4);
    const Rect tomb = {centre.x - reach, centre.y - 2, 2 * reach + 1, 5};
    const bool round = rng_percent(rng, 35);
    if (rng_percent(rng, CROSSING_PERCENT) || builder_overlaps_vault(builder, tomb))
        return;
    (round ? builder_lay_oval : builder_lay_rect)(builder, tomb, builder->region->floor);
    if (round) {
        builder_lay_rect(builder, rect_around(centre, 1), builder->layout->fringe);
        builder_lay(builder, centre, builder->layout->feature);
    }
    for (int32_t x = 1 - reach; x < reach && !round; x += 2)
        for (int32_t y = -1; y <= 1 && x != 0; y += 2)
            builder_lay(builder, point(centre.x + x, centre.y + y), builder->layout->feature);
}

static void dig_niches(Builder *builder, Point at)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point niche = point(at.x, at.y + side);
        if (builder_count_neighbours(builder, niche, builder->region->wall) == DIR_COUNT - 3)
            builder_lay(builder, niche,
                        builder->layout->fringe ? builder->layout->fringe : builder->region->floor);
    }
}

static void dig_gallery(Builder *builder, Point from, Point to)
{
    const Rect gallery = {from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    if (builder_overlaps_vault(builder, gallery))
        return;
    FOR_EACH_CELL (at, gallery)
        if (builder_is_terrain(builder, at, builder->region->wall))
            builder_open(builder, at);
    for (int32_t x = from.x + 1; x < to.x; x += 2)
        dig_niches(builder, point(x, from.y));
}

typedef struct {
    Builder *builder;
    Rect nodes;
    Point origin;
    uint64_t seed;
} Lattice;

static Point node_at(const Lattice *lattice, int32_t column, int32_t row)
{
    return point(lattice->origin.x + column * PITCH_X, lattice->origin.y + row * PITCH_Y);
}

/* A random stream that a lattice position shares with its mirror image. Units are half pitches. */
static Rng rng_for(const Lattice *lattice, int32_t half_columns, int32_t half_rows)
{
    const int32_t from_middle = abs_i32(half_columns - (lattice->nodes.width - 1));
    return rng_stream(lattice->seed, STREAM_LEVEL, (uint64_t)from_middle, (uint64_t)half_rows);
}

static void join_node(const Lattice *lattice, Point node)
{
    const Point at = node_at(lattice, node.x, node.y);
    Rng along = rng_for(lattice, 2 * node.x + 1, 2 * node.y);
    Rng down = rng_for(lattice, 2 * node.x, 2 * node.y + 1);
    if (node.x + 1 < lattice->nodes.width && rng_percent(&along, ALONG_PERCENT))
        dig_gallery(lattice->builder, at, node_at(lattice, node.x + 1, node.y));
    if (node.y + 1 < lattice->nodes.height && rng_percent(&down, DOWN_PERCENT))
        dig_gallery(lattice->builder, at, node_at(lattice, node.x, node.y + 1));
}

void dig_crypts(Builder *builder)
{
    const Rect interior = builder->interior;
    const Rect nodes = {0, 0, (interior.width - 9) / PITCH_X + 1,
                        (interior.height - 5) / PITCH_Y + 1};
    const Point origin = point(1 + (interior.width - (nodes.width - 1) * PITCH_X) / 2,
                               1 + (interior.height - (nodes.height - 1) * PITCH_Y) / 2);
    const Lattice lattice = {builder, nodes, origin, rng_next(&builder->rng)};
    FOR_EACH_CELL (node, nodes) {
        Rng rng = rng_for(&lattice, 2 * node.x, 2 * node.y);
        dig_tomb(builder, &rng, node_at(&lattice, node.x, node.y));
    }
    FOR_EACH_CELL (at, nodes)
        join_node(&lattice, at);
}
