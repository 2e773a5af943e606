#include "ui/light.h"

#include "base/mem.h"

#include <stdlib.h>

/* What light loses in a step. A row costs more than a column, since cells are taller than wide. */
enum { COLUMN_COST = 2, ROW_COST = 3, DIAGONAL_COST = 4 };
/* The least strength for each shade of a glow, and the greatest cost for each of the lamp. */
enum { GLOW_NEAR = 7, GLOW_MID = 4, LAMP_NEAR = 5, LAMP_MID = 13 };
enum { FLAME_RADIUS = 2 };

static Glow *glow_at(const LightMap *lights, Point at)
{
    return &lights->glows[(at.y - lights->area.y) * lights->area.width + at.x - lights->area.x];
}

/* Returns whether the cell is now brighter. */
static bool brighten(LightMap *lights, Point at, Glow glow)
{
    if (!rect_contains(lights->area, at) || glow_at(lights, at)->strength >= glow.strength)
        return false;
    *glow_at(lights, at) = glow;
    return true;
}

/* Light falls on walls, and goes on only through ground that is known to be clear. */
static void spread(LightMap *lights, Point from)
{
    const Glow glow = *glow_at(lights, from);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(from, dir);
        const int32_t cost = dir >= DIR_NE    ? DIAGONAL_COST
                             : at.y == from.y ? COLUMN_COST
                                              : ROW_COST;
        if (brighten(lights, at, (Glow){glow.color, glow.strength - cost}) &&
            grid_has(&lights->view->known_map->grid, at, PASSES_SIGHT))
            spread(lights, at);
    }
}

void light_add(LightMap *lights, Point at, Light light)
{
    const int32_t strength = COLUMN_COST * min_i32(light.radius, LIGHT_RADIUS_MAX) + 1;
    if (light.color && brighten(lights, at, (Glow){light.color, strength}))
        spread(lights, at);
}

/* Fire and lava glow even in data that names no lights. */
static Light or_flame(Light light, bool burns, const Color *ground)
{
    return light.color || !burns ? light : (Light){ground, FLAME_RADIUS};
}

LightMap light_map(const View *view, Rect shown)
{
    const Rect area =
        rect_overlap(rect_grown(shown, LIGHT_RADIUS_MAX), grid_bounds(&view->known_map->grid));
    LightMap lights = {view, view_region(view)->lamp, area, MEM_NEW(Glow, rect_area(area))};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (Point at = point(area.x, y); at.x < area.x + area.width; at.x++) {
            const TerrainKind *const kind = view_terrain(view, at);
            if (kind)
                light_add(&lights, at,
                          or_flame(kind->light,
                                   (kind->passes & (PASSES_FIRE | PASSES_WALK)) == PASSES_FIRE,
                                   kind->ground));
        }
    }
    for (const Cloud *it = view->clouds; it < view->clouds + view->cloud_count; it++)
        light_add(&lights, it->at, or_flame(it->kind->light, it->kind->fire, it->kind->ground));
    return lights;
}

static Shade lamp_shade(Point hero, Point at)
{
    const int32_t across = COLUMN_COST * (at.x - hero.x);
    const int32_t down = ROW_COST * (at.y - hero.y);
    const int32_t squared = across * across + down * down;
    if (squared <= LAMP_NEAR * LAMP_NEAR)
        return SHADE_NEAR;
    return squared <= LAMP_MID * LAMP_MID ? SHADE_MID : SHADE_FAR;
}

Lit light_at(const LightMap *lights, Point at)
{
    const Glow glow = *glow_at(lights, at);
    const Shade near = glow.strength >= GLOW_NEAR  ? SHADE_NEAR
                       : glow.strength >= GLOW_MID ? SHADE_MID
                                                   : SHADE_FAR;
    if (!fov_shows(&lights->view->fov, at))
        return (Lit){SHADE_MEMORY, glow.color, near};
    const Shade lamp = lamp_shade(lights->view->hero.at, at);
    if (glow.color && (lamp != SHADE_NEAR || near != SHADE_FAR))
        return (Lit){SHADE_MID, glow.color, near};
    return (Lit){lamp, lights->lamp, lamp, true};
}

void light_free(LightMap *lights)
{
    free(lights->glows);
}
