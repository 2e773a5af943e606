/* Pointing at the map: to look, to travel and to aim. */
#include "ui/screens.h"

enum { BOX_WIDTH = 40, LONG_STEP = 5 };

/* The things that Tab visits, in order: monsters, then items, then stairs. */
static bool landmark(const View *view, bool monsters_only, int32_t index, Point *at)
{
    const Chart *const chart = view->chart;
    if (index < view->monster_count)
        *at = view->monsters[index].at;
    if (index < view->monster_count || monsters_only)
        return index < view->monster_count;
    index -= view->monster_count;
    for (int32_t i = 0; i < chart->items.count; i++) {
        *at = chart->items.at[i].at;
        if (chart_item(chart, *at) == &chart->items.at[i] && !view_monster_at(view, *at) &&
            index-- == 0)
            return true;
    }
    for (int32_t i = 0; i < grid_area(&chart->grid); i++) {
        *at = grid_point(&chart->grid, i);
        const TerrainKind *const terrain = view_terrain(view, *at);
        if (terrain && terrain->leads != LEADS_NOWHERE && !chart_item(chart, *at) &&
            !view_monster_at(view, *at) && index-- == 0)
            return true;
    }
    return false;
}

static void cycle(Ui *ui, const View *view, int32_t step)
{
    const bool aiming = ui->screen == SCREEN_AIM;
    int32_t count = 0;
    int32_t current = step > 0 ? -1 : 0;
    Point at;
    for (; landmark(view, aiming, count, &at); count++)
        current = point_equal(at, ui->cursor) ? count : current;
    if (count > 0 && landmark(view, aiming, (current + step + count) % count, &at))
        ui->cursor = at;
}

void look_open(Ui *ui, const View *view)
{
    ui->screen = SCREEN_LOOK;
    ui->cursor = view->monster_count > 0 ? view->monsters[0].at : view->hero.at;
}

void aim_open(Ui *ui, const View *view, int32_t slot)
{
    ui->screen = SCREEN_MAP;
    if (slot == NO_SLOT) {
        problem_set(&ui->notice, "You have nothing to fire.");
        return;
    }
    const int32_t range = pack_range(&view->hero.pack, slot, view->catalog);
    look_open(ui, view);
    ui->screen = SCREEN_AIM;
    ui->slot = slot;
    for (int32_t i = view->monster_count - 1; i >= 0; i--) {
        if (!view_has_shot(view, view->monsters[i].at, range))
            continue;
        ui->cursor = view->monsters[i].at;
        if (view->monsters[i].id.value == ui->last_target.value)
            return;
    }
}

static void point_key(Ui *ui, const View *view, Key key)
{
    bool far = false;
    const Dir dir = key_direction(key, &far);
    for (int32_t i = 0; i < (far ? LONG_STEP : 1); i++)
        if (rect_contains(grid_bounds(&view->chart->grid), point_step(ui->cursor, dir)))
            ui->cursor = point_step(ui->cursor, dir);
    if (key == K_TAB || key == K_BACK_TAB)
        cycle(ui, view, key == K_TAB ? 1 : -1);
    if (key == K_ESCAPE || key == 'x')
        ui->screen = SCREEN_MAP;
}

Request look_key(Ui *ui, const Model *model, Key key)
{
    const Point at = ui->cursor;
    if (key == K_ENTER || key == '.' || key == 'G') {
        ui->screen = SCREEN_MAP;
        journey_begin(&ui->journey, model->view, JOURNEY_TRAVEL, at, DIR_NONE);
    } else if (key == 'f') {
        aim_open(ui, model->view, pack_quiver(&model->view->hero.pack));
        ui->cursor = at;
    } else {
        point_key(ui, model->view, key);
    }
    return NO_REQUEST;
}

Request aim_key(Ui *ui, const Model *model, Key key)
{
    if (key != K_ENTER && key != 'f' && key != 't' && key != '.') {
        point_key(ui, model->view, key);
        return NO_REQUEST;
    }
    const SeenMonster *const target = view_monster_at(model->view, ui->cursor);
    ui->last_target = target ? target->id : (ActorId){0};
    ui->screen = SCREEN_MAP;
    return request_command(
        (Command){.kind = COMMAND_THROW, .slot = ui->slot, .target = ui->cursor});
}

static void describe_cell(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const Point at = frame->ui->cursor;
    const SeenMonster *const monster = view_monster_at(view, at);
    const FloorItem *const lying = chart_item(view->chart, at);
    const TerrainKind *const terrain = view_terrain(view, at);
    if (monster) {
        describe_monster(pen, view, monster);
    } else if (lying) {
        describe_item(pen, view, &lying->item);
    } else if (terrain) {
        pen_paragraph(
            pen, STYLE_BRIGHT,
            phrase("%s%s", point_equal(at, view->hero.at) ? "you, on " : "", terrain->name).text);
        pen_paragraph(pen, STYLE_TEXT, terrain->description);
    } else {
        pen_line(pen, STYLE_DIM, "unexplored");
    }
}

static void draw_cursor(const Frame *frame)
{
    Cell *const cell = map_cell(frame, frame->ui->cursor);
    if (cell)
        cell->style =
            (Style){cell->rune == ' ' ? STYLE_TEXT.ink : cell->style.ink, 0, ATTR_REVERSE};
}

void look_draw(const Frame *frame)
{
    const SeenMonster *const monster = view_monster_at(frame->view, frame->ui->cursor);
    if (monster)
        map_draw_path(frame, monster);
    draw_cursor(frame);
    /* Right of the cursor if there is room, where it hides least of the map. */
    const int32_t room = frame->canvas->width - frame->canvas->cursor.x - 3;
    const int32_t width = room >= BOX_WIDTH - 8 ? min_i32(room, BOX_WIDTH) : BOX_WIDTH - 4;
    Pen unseen = pen_in(frame->canvas, (Rect){0, 0, width - 4, 0});
    describe_cell(frame, &unseen);
    const Rect box = {room >= BOX_WIDTH - 8 ? frame->canvas->width - width : 0, 0, width,
                      min_i32(unseen.y + 2, frame->canvas->height - 1)};
    Pen pen = draw_box(frame->canvas, box,
                       fov_shows(&frame->view->fov, frame->ui->cursor) ? "You see" : "Out of sight",
                       NULL);
    describe_cell(frame, &pen);
}

void aim_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const Item *const item = &view->hero.pack.slots[frame->ui->slot];
    const int32_t range = pack_range(&view->hero.pack, frame->ui->slot, view->catalog);
    const bool clear = view_has_shot(view, frame->ui->cursor, range);
    Line line;
    sight_line(&view->chart->grid, view->hero.at, frame->ui->cursor, &line);
    for (int32_t step = 1; step < line.length; step++) {
        Cell *const cell = map_cell(frame, line_cell(&line, step));
        if (cell && !view_monster_at(view, line_cell(&line, step)))
            *cell = (Cell){'*', clear ? STYLE_KEY : STYLE_BAD};
    }
    draw_cursor(frame);
    canvas_fill(frame->canvas, frame->layout.messages, ' ', STYLE_TEXT);
    Pen pen = pen_in(frame->canvas, frame->layout.messages);
    pen_text(&pen, STYLE_BRIGHT, "Aiming: %s.", item_name(item).text);
    const SeenMonster *const target = view_monster_at(view, frame->ui->cursor);
    if (clear && target && item->kind->type == ITEM_MISSILE)
        describe_shot(&pen, view, frame->ui->slot, target);
    if (line.length > 0 && !clear)
        pen_wrap(&pen, STYLE_BAD,
                 point_within(view->hero.at, frame->ui->cursor, range) ? "The way is not clear."
                                                                       : "Out of range.");
}
