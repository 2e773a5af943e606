/* Moving the cursor over the level, for looking, aiming and travel. */
#include "ui/hud.h"

#include <stdlib.h>

enum { LONG_STEP = 5, TARGETS_MAX = 500 };

static void add_target(Points *targets, Point at)
{
    for (int32_t i = 0; i < targets->count; i++)
        if (point_equal(targets->at[i], at))
            return;
    if (targets->count < TARGETS_MAX)
        VEC_PUSH(targets, at);
}

static void add_stairs(Points *targets, const View *view)
{
    static const Leads order[] = {LEADS_OUT, LEADS_DOWN, LEADS_UP};
    const Grid *const grid = &view->known_map->grid;
    for (int32_t pass = 0; pass < COUNT_OF(order); pass++) {
        for (int32_t i = 0; i < grid_area(grid); i++) {
            const TerrainKind *const terrain =
                catalog_terrain(view->catalog, view->known_map->tiles[i]);
            if (terrain && terrain->leads == order[pass])
                add_target(targets, grid_point(grid, i));
        }
    }
}

/* The nearest cell of each kind of danger in view. */
static void add_dangers(Points *targets, const View *view)
{
    const int32_t first = targets->count;
    const Rect near = rect_around(view->hero.at, HERO_SIGHT_MAX);
    FOR_EACH_CELL (at, near) {
        const Peril peril = fov_shows(&view->fov, at) ? peril_at(view, at) : (Peril){PERIL_NONE};
        if (peril.level == PERIL_NONE)
            continue;
        int32_t known = first;
        while (known < targets->count && peril_at(view, targets->at[known]).name != peril.name)
            known++;
        if (known == targets->count)
            add_target(targets, at);
        else if (point_steps(view->hero.at, at) < point_steps(view->hero.at, targets->at[known]))
            targets->at[known] = at;
    }
}

Points map_cursor_targets(const View *view, CursorTargets which)
{
    Points found = {0};
    const FloorItems *const items = &view->known_map->items;
    for (int32_t i = 0; i < view->monster_count && which != TARGETS_PLACES; i++)
        add_target(&found, view->monsters[i].at);
    if (which == TARGETS_MONSTERS)
        return found;
    if (which == TARGETS_ALL)
        add_dangers(&found, view);
    for (int32_t i = 0; i < items->count && which == TARGETS_ALL; i++)
        if (fov_shows(&view->fov, items->at[i].at))
            add_target(&found, items->at[i].at);
    add_stairs(&found, view);
    for (int32_t i = 0; i < items->count && which == TARGETS_PLACES; i++)
        add_target(&found, items->at[i].at);
    return found;
}

int32_t map_cursor_cycle_step(Key key)
{
    return (key == K_TAB || key == K_WHEEL_DOWN) - (key == K_BACK_TAB || key == K_WHEEL_UP);
}

static void cycle(const Frame *frame, CursorTargets which, int32_t step)
{
    const Points found = map_cursor_targets(frame->view, which);
    int32_t current = step > 0 ? -1 : 0;
    for (int32_t i = 0; i < found.count; i++)
        current = point_equal(found.at[i], frame->ui->cursor) ? i : current;
    if (found.count > 0)
        frame->ui->cursor = found.at[(current + step + found.count) % found.count];
    free(found.at);
}

bool map_cursor_key(const Frame *frame, CursorTargets which, int32_t stride, Key key)
{
    Ui *const ui = frame->ui;
    if (map_cursor_cycle_step(key)) {
        cycle(frame, which, map_cursor_cycle_step(key));
        return true;
    }
    bool far = false;
    const Dir dir = keymap_direction(&ui->settings.keymap, key, &far);
    for (int32_t i = 0; i < stride * (far ? LONG_STEP : 1); i++)
        if (rect_contains(grid_bounds(&frame->view->known_map->grid), point_step(ui->cursor, dir)))
            ui->cursor = point_step(ui->cursor, dir);
    return dir != DIR_NONE;
}

Phrase map_cursor_bearing(Point from, Point to)
{
    const int32_t east = to.x - from.x;
    const int32_t south = to.y - from.y;
    const Phrase across = phrase("%d %s", abs_i32(east), east > 0 ? "east" : "west");
    const Phrase down = phrase("%d %s", abs_i32(south), south > 0 ? "south" : "north");
    if (east && south)
        return phrase("%s %s", down.text, across.text);
    return east ? across : south ? down : phrase("here");
}

Phrase map_cursor_short_bearing(Point from, Point to)
{
    const int32_t east = to.x - from.x;
    const int32_t south = to.y - from.y;
    return phrase("%s%s%s", east ? phrase("%d%c", abs_i32(east), east > 0 ? 'E' : 'W').text : "",
                  east && south ? " " : "",
                  south ? phrase("%d%c", abs_i32(south), south > 0 ? 'S' : 'N').text : "");
}
