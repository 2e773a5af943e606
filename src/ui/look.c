/* Looking at a cell, reading all about it, and listing what is in view. */
#include "player/forecast.h"
#include "ui/hud.h"

#include <stdlib.h>

enum { BOX_WIDTH_MIN = 38, BOX_WIDTH_MAX = 52, HERO_ROWS = 5 };

Request look_open(const Frame *frame, Point at)
{
    frame->ui->cursor = at;
    return ui_open(frame->ui, SCREEN_LOOK);
}

Phrase look_place_name(const View *view, Point at)
{
    const SeenMonster *const monster = view_monster_at(view, at);
    const FloorItem *const lying = known_map_item(view->known_map, at);
    const TerrainKind *const terrain = view_terrain(view, at);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const Cloud *const cloud = view_cloud(view, at);
    const SeenMember *const friend = view_friend_at(view, at);
    if (friend)
        return phrase("%s the %s", friend->name, friend->hero_class->name);
    if (monster)
        return phrase("%s", monster->kind->name);
    for (const TideFoe *it = view->tide; it < view->tide + view->tide_count; it++)
        if (point_equal(it->at, at))
            return phrase("%s, far off", it->kind->name);
    if (lying && lying->price)
        return phrase("%s, for %d gold", item_name(&lying->item).text, lying->price);
    if (lying)
        return item_name(&lying->item);
    if (trap || cloud)
        return phrase("%s", trap ? trap->kind->name : cloud->kind->name);
    return phrase("%s", terrain ? terrain->name : "unexplored");
}

static void describe_place(const Frame *frame, Pen *pen, Point at)
{
    const View *const view = frame->view;
    const SeenMonster *const monster = view_monster_at(view, at);
    const FloorItem *const lying = known_map_item(view->known_map, at);
    if (point_equal(at, view->hero.at))
        pen_line(pen, STYLE_DIM, "You are here, on:");
    if (monster)
        describe_monster(pen, view, monster);
    if (monster && lying)
        pen_gap(pen);
    if (lying && lying->price)
        pen_paragraph(pen, lying->price > view->hero.gold ? STYLE_WARNING : STYLE_KEY,
                      "For sale: %d gold. You have %d.", lying->price, view->hero.gold);
    if (lying && lying->offered)
        pen_paragraph(pen, STYLE_KEY, "On offer: take it, and the others are gone.");
    if (lying)
        describe_item(pen, view, &lying->item);
    describe_ground(pen, view, at, !monster && !lying);
    marks_describe(frame, pen, at);
    if (!monster && !view_terrain(view, at))
        pen_line(pen, STYLE_DIM, "You have not seen it.");
}

int32_t look_width(const Canvas *canvas)
{
    return clamp_i32(canvas->width / 3, BOX_WIDTH_MIN, BOX_WIDTH_MAX);
}

/* Clears a text that the box would partly cover. */
static void clear_if_cut(Canvas *canvas, Rect text, Rect box)
{
    if (box.y + box.height > text.y)
        canvas_fill(canvas, text, ' ', STYLE_TEXT);
}

/* The box covers the sidebar's list, and the hero's status too if it needs the room. */
static void look_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const Point at = frame->ui->cursor;
    const Rect side = frame->ui->layout.side;
    const int32_t width = look_width(frame->canvas);
    Pen unseen = ui_pen(frame, (Rect){0, 0, width - 4, 0});
    describe_place(frame, &unseen, at);
    const int32_t height = min_i32(unseen.y + 2, frame->canvas->height - 1);
    const int32_t top = HERO_ROWS + height <= side.height ? HERO_ROWS : 0;
    const Pen over = ui_pen(frame, (Rect){frame->canvas->width - width, top, width, height});
    canvas_fill(frame->canvas, (Rect){side.x - 2, top, side.width + 3, side.height - top}, ' ',
                STYLE_TEXT);
    clear_if_cut(frame->canvas, frame->ui->layout.hint, over.area);
    clear_if_cut(frame->canvas, frame->ui->layout.messages, over.area);
    const Phrase title = phrase("%s%s", map_cursor_bearing(view->hero.at, at).text,
                                fov_shows(&view->fov, at) ? "" : ", out of sight");
    Pen pen = draw_box(&over, title.text, height < unseen.y + 2 ? "Space the rest" : "");
    describe_place(frame, &pen, at);
    draw_paper(frame->canvas, over.area, PAPER_PANEL, 0);
}

static Request look_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    const Point before = ui->cursor;
    if (map_clicked(frame, key, &ui->cursor) && point_equal(before, ui->cursor))
        return key_button(key) == K_CLICK ? movement_click(frame, before) : ui_back(ui);
    if (key_button(key) || map_cursor_key(frame, TARGETS_ALL, 1, key))
        return NO_REQUEST;
    if (key == K_ENTER || action == ACTION_TRAVEL || action == ACTION_WAIT)
        return movement_travel(frame, before);
    if (key == ' ')
        return ui_open(ui, SCREEN_DETAILS);
    if (action == ACTION_FIRE) {
        actions_run(frame, ACTION_FIRE);
        ui->cursor = before;
    }
    return key == K_ESCAPE || action == ACTION_LOOK ? ui_back(ui) : NO_REQUEST;
}

const ScreenKind LOOK_SCREEN = {look_draw, look_key,
                                "Tab next|Enter go there|{fire} fire at it|Space read|Esc back"};

static void head_details(const Frame *frame, Listing *listing)
{
    *listing = (Listing){map_cursor_bearing(frame->view->hero.at, frame->ui->cursor), "Esc back"};
}

static void tell_details(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    describe_place(frame, pen, frame->ui->cursor);
}

const ScreenKind DETAILS_SCREEN = {.list = head_details, .text = tell_details, .width = 68};

static void list_in_view(const Frame *frame, Listing *listing)
{
    const View *const view = frame->view;
    const Points targets = map_cursor_targets(view, TARGETS_ALL);
    *listing = (Listing){{"In view"}, "Enter look|Esc back", "Nothing of note is in view."};
    for (const Point *at = targets.at; at && at < targets.at + targets.count; at++) {
        const SeenMonster *const monster = view_monster_at(view, *at);
        const Phrase state = monster
                                 ? phrase(", %s, health %d of %d", forecast_words(view, monster),
                                          monster->hp, monster->max_hp)
                                 : phrase("%s", fov_shows(&view->fov, *at) ? "" : ", remembered");
        panel_add_row(listing, (Row){phrase("%s%s", look_place_name(view, *at).text, state.text),
                                     grid_index(&view->known_map->grid, *at),
                                     .note = map_cursor_bearing(view->hero.at, *at)});
    }
    free(targets.at);
}

static Request look_at_row(const Frame *frame, int32_t index, Key key)
{
    if (key != K_ENTER && keymap_action(&frame->ui->settings.keymap, key) != ACTION_SURVEY)
        return NO_REQUEST;
    ui_back(frame->ui);
    return key == K_ENTER ? look_open(frame, grid_point(&frame->view->known_map->grid, index))
                          : NO_REQUEST;
}

const ScreenKind SURVEY_SCREEN = {
    .list = list_in_view, .choose = look_at_row, .width = 72, .list_width = 68, .height = 1};
