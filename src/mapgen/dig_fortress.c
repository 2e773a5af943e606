/* A keep of many rooms, with towers, a moat and two gates, standing in a cave. */
#include "mapgen/builder.h"

enum { YARD_ROCK_PERCENT = 53, KEEP_WIDTH_MAX = 45, KEEP_HEIGHT_MAX = 19, CHAMBER_LEAST = 5 };

/* From the keep's floor outward: its wall, the towers, the moat, a path. */
enum { OUTWORKS = 5 };

static Rect find_plot(const Builder *builder)
{
    const Rect area = builder_clear_of_vaults(builder, builder->interior, 0);
    const int32_t width = min_i32(area.width - 2 * OUTWORKS, KEEP_WIDTH_MAX);
    const int32_t height = min_i32(area.height - 2 * OUTWORKS, KEEP_HEIGHT_MAX);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

static const TerrainKind *paving(const Builder *builder)
{
    return builder->layout->fringe ? builder->layout->fringe : builder->region->floor;
}

static void furnish_chamber(Builder *builder, Rect chamber)
{
    builder_lay_rect(builder, chamber, paving(builder));
    if (chamber.width >= 7 && chamber.height >= 5)
        builder_lay(builder, rect_centre(chamber), builder->region->wall);
}

/* Fills the outline of the keep and its corner towers, `margin` cells out from their floors. */
static void lay_outline(Builder *builder, Rect keep, int32_t margin, const TerrainKind *terrain)
{
    builder_lay_rect(builder, rect_grown(keep, margin), terrain);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = i & 1 ? keep.x + keep.width - 1 : keep.x;
        const int32_t y = i & 2 ? keep.y + keep.height - 1 : keep.y;
        builder_lay_rect(builder, rect_around(point(x, y), margin + 1), terrain);
    }
}

/* From the middle of a side, across the moat, and in as far as the first room. */
static void make_gate(Builder *builder, Rect keep, Dir side, Dir inward)
{
    Point at = rect_centre(keep);
    while (rect_contains(rect_grown(keep, OUTWORKS - 1), at))
        at = point_step(at, side);
    for (int32_t i = 0; i <= OUTWORKS; i++, at = point_step(at, inward))
        builder_open(builder, at);
}

void dig_fortress(Builder *builder)
{
    const Rect keep = find_plot(builder);
    dig_cave_cells(builder, YARD_ROCK_PERCENT);
    if (keep.width < 2 * CHAMBER_LEAST || keep.height < CHAMBER_LEAST)
        return;
    lay_outline(builder, keep, OUTWORKS - 1, builder->region->floor);
    lay_outline(builder, keep, OUTWORKS - 2, builder->layout->feature);
    lay_outline(builder, keep, 1, builder->region->wall);
    lay_outline(builder, keep, 0, paving(builder));
    builder_lay_rect(builder, keep, builder->region->wall);
    partition(builder, keep, CHAMBER_LEAST, furnish_chamber);
    builder_make_nest(builder, keep, 100);
    make_gate(builder, keep, DIR_W, DIR_E);
    make_gate(builder, keep, DIR_E, DIR_W);
}
