/* Keeps the hero's field of view and chart in step with the level. */
#include "rules/act.h"

void note_change(Play *play, Point at)
{
    play->sight_stale |= point_steps(at, hero_of(play)->at) <= HERO_SIGHT_MAX;
}

static void chart_items(const Play *play, Chart *chart)
{
    const FloorItems *const real = &play->world.level->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < chart->items.count; i++)
        if (!fov_shows(&play->fov, chart->items.at[i].at))
            chart->items.at[kept++] = chart->items.at[i];
    chart->items.count = kept;
    for (int32_t i = 0; i < real->count && chart->items.count < FLOOR_ITEMS_MAX; i++) {
        FloorItem lying = real->at[i];
        if (!fov_shows(&play->fov, lying.at))
            continue;
        lying.item = seeming(play, &lying.item);
        VEC_PUSH(&chart->items, lying);
    }
}

static void chart_traps(const Play *play, Chart *chart, bool everywhere)
{
    const Level *const level = play->world.level;
    for (int32_t i = chart->traps.count - 1; i >= 0; i--) {
        const Point at = chart->traps.at[i].at;
        if (fov_shows(&play->fov, at) && !traps_find(&level->traps, at))
            chart_mark_trap(chart, level->catalog, at, NULL);
    }
    for (int32_t i = 0; i < level->traps.count; i++) {
        Trap *const trap = &level->traps.at[i];
        trap->known |= everywhere;
        if (trap->known && (everywhere || fov_shows(&play->fov, trap->at)) &&
            !traps_find(&chart->traps, trap->at))
            chart_mark_trap(chart, level->catalog, trap->at, trap);
    }
}

void rules_settle(Play *play)
{
    Level *const level = play->world.level;
    Chart *const chart = &play->charts[level->depth];
    level_sweep(level);
    if (!play->sight_stale)
        return;
    play->sight_stale = false;
    hero_look_about(play);
    const Rect area = fov_area(&play->fov, &level->grid);
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Point at = rect_cell(area, i);
        if (fov_shows(&play->fov, at))
            chart_mark(chart, level->catalog, at, level_terrain(level, at));
    }
    chart_items(play, chart);
    chart_traps(play, chart, false);
}

void chart_whole_level(Play *play)
{
    const Level *const level = play->world.level;
    const Rect interior = grid_interior(&level->grid);
    for (int32_t i = 0; i < rect_area(interior); i++) {
        const Point at = rect_cell(interior, i);
        for (Dir dir = DIR_N; dir <= DIR_NONE && level_terrain(level, at)->passes; dir++) {
            const Point near = point_step(at, dir);
            chart_mark(&play->charts[level->depth], level->catalog, near,
                       level_terrain(level, near));
        }
    }
    chart_traps(play, &play->charts[level->depth], true);
}
