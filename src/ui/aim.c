/* Choosing where a missile goes. */
#include "ui/screens.h"

Request aim_open(const Frame *frame, Command command)
{
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    const int32_t range = pack_range(&view->hero.pack, command.slot, view->catalog);
    screens_close(ui);
    ui->pending = command;
    ui->cursor = view->monster_count > 0 ? view->monsters[0].at : view->hero.at;
    for (int32_t i = view->monster_count - 1; i >= 0; i--) {
        if (!view_has_shot(view, view->monsters[i].at, range))
            continue;
        ui->cursor = view->monsters[i].at;
        if (view->monsters[i].id.value == ui->last_target.value)
            break;
    }
    return screen_open(ui, SCREEN_AIM);
}

Request aim_fire(const Frame *frame)
{
    const int32_t slot = pack_quiver(&frame->view->hero.pack);
    return slot == NO_SLOT ? notify(frame->ui, "You have nothing to fire.")
                           : aim_open(frame, (Command){.kind = COMMAND_THROW, .slot = slot});
}

static Request aim_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    if (key == K_ESCAPE || key_button(key) == K_RIGHT_CLICK)
        return screen_back(ui);
    if (pointer_key(frame, SIGHTS_FOES, 1, key))
        return NO_REQUEST;
    if (!map_clicked(frame, key, &ui->cursor) && key != K_ENTER && action != ACTION_FIRE &&
        action != ACTION_THROW && action != ACTION_WAIT)
        return NO_REQUEST;
    const SeenMonster *const target = view_monster_at(frame->view, ui->cursor);
    ui->last_target = target ? target->id : (ActorId){0};
    ui->pending.target = ui->cursor;
    return request_command(ui, ui->pending);
}

static void aim_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const int32_t slot = frame->ui->pending.slot;
    const Item *const item = &view->hero.pack.slots[slot];
    const int32_t range = pack_range(&view->hero.pack, slot, view->catalog);
    const bool clear = view_has_shot(view, frame->ui->cursor, range);
    Line line;
    sight_line(&view->chart->grid, view->hero.at, frame->ui->cursor, &line);
    for (int32_t step = 1; step < line.length; step++) {
        Cell *const cell = map_cell(frame, line_cell(&line, step));
        if (cell && !view_monster_at(view, line_cell(&line, step)))
            *cell = (Cell){'*', clear ? STYLE_KEY : STYLE_BAD};
    }
    map_draw_cursor(frame);
    canvas_fill(frame->canvas, frame->ui->layout.messages, ' ', STYLE_TEXT);
    Pen pen = frame_pen(frame, frame->ui->layout.messages);
    pen_text(&pen, STYLE_BRIGHT, "Aiming: %s.", item_name(item).text);
    const SeenMonster *const target = view_monster_at(view, frame->ui->cursor);
    if (clear && target && item->kind->type == ITEM_MISSILE)
        describe_shot(&pen, view, slot, target);
}

const ScreenKind AIM_SCREEN = {aim_draw, aim_key, "Enter let fly|Tab next target|Esc back"};
