/* Lays a squad's clearing with something to use in the fight. */
#include "mapgen/builder.h"

enum { GROUND_WIDTH = 7, GROUND_HEIGHT = 5, CORE_WIDTH = 5, CORE_HEIGHT = 3, SCATTERED_CELLS = 2 };

static Rect area_at(Point centre, int32_t width, int32_t height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static bool can_cover(const Builder *builder, Point at)
{
    if (!builder_can_change(builder, at) || (*cell_flags(builder, at) & CELL_TRAP))
        return false;
    const TerrainKind *const terrain = level_terrain(builder->level, at);
    return terrain_is_walkable(terrain) && terrain->leads == LEADS_NOWHERE && !terrain->closes_to;
}

static void cover(Builder *builder, Rect area, const TerrainKind *terrain)
{
    FOR_EACH_CELL (at, area)
        if (builder_is_in_oval(area, at) && can_cover(builder, at))
            builder_lay(builder, at, terrain);
}

/* A cell of the area that no way needs, and that has the terrain `on` unless that is NULL. (0, 0)
 * if there is none. The centre is kept for the squad's leader. */
static Point find_spare_cell(Builder *builder, Rect area, const TerrainKind *on)
{
    const int32_t first = rng_below(&builder->rng, rect_area(area));
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Point at = rect_cell(area, (first + i) % rect_area(area));
        if (!point_equal(at, rect_centre(area)) && can_cover(builder, at) &&
            (!on || builder_is_terrain(builder, at, on)) && builder_can_block(builder, at) &&
            !level_occupant(builder->level, at) && !(*cell_flags(builder, at) & CELL_ITEM))
            return at;
    }
    return point(0, 0);
}

/* Each cell counts as trapped, so that no way comes to depend on it and nothing is put there. */
static void scatter(Builder *builder, Rect area, const TerrainKind *terrain)
{
    for (int32_t i = 0; i < SCATTERED_CELLS; i++) {
        const Point at = find_spare_cell(builder, area, NULL);
        if (!is_chosen(at))
            return;
        builder_lay(builder, at, terrain);
        *cell_flags(builder, at) |= CELL_TRAP | CELL_KEPT;
    }
}

static void set_known_trap(Builder *builder, Rect area, const Ground *ground)
{
    Traps *const traps = &builder->level->traps;
    const Point at = find_spare_cell(builder, area, ground->terrain);
    if (!is_chosen(at) || traps->count == TRAPS_MAX)
        return;
    spawn_trap(builder, ground->trap, at);
    traps->at[traps->count - 1].known = true;
}

void grounds_lay(Builder *builder, const Ground *ground, Point centre)
{
    const Rect area = area_at(centre, GROUND_WIDTH, GROUND_HEIGHT);
    cover(builder, area, ground->terrain);
    cover(builder, area_at(centre, CORE_WIDTH, CORE_HEIGHT), ground->core);
    if (ground->scattered)
        scatter(builder, area, ground->scattered);
    if (ground->trap)
        set_known_trap(builder, area, ground);
}
