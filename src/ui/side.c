/* The hero's status, and the list of what is in view. */
#include "ui/screens.h"

static Style health_style(int32_t hp, int32_t max_hp)
{
    if (hp * 3 > max_hp * 2)
        return STYLE_GOOD;
    return (Style){hp * 3 > max_hp ? STYLE_WARNING.ink : STYLE_BAD.ink, 0, 0};
}

static void draw_clock(const Frame *frame, Pen *pen)
{
    const Model *const model = frame->model;
    if (model->clock_label)
        pen_text(pen, STYLE_STORY, "%s", model->clock_label);
    else if (model->clock == CLOCK_TURN_BASED)
        pen_text(pen, STYLE_DIM, "Turn-based");
    else if (model->clock == CLOCK_PAUSED)
        pen_text(pen, STYLE_WARNING, "Real time: paused (Space)");
    else
        pen_text(pen, STYLE_WARNING,
                 ui_stops_clock(frame->ui) ? "Real time: waiting" : "Real time");
    pen_break(pen);
}

static void draw_condition(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    if (hero->food > view->catalog->rules.hungry_below)
        pen_text(pen, STYLE_DIM, "Fed");
    else
        pen_text(pen, hero->food ? STYLE_WARNING : STYLE_BAD, hero->food ? "Hungry" : "Starving");
    for (int32_t i = 0; i < hero->statuses.count; i++) {
        const Status *const status = &hero->statuses.at[i];
        const Phrase text = phrase("%s %d", status->kind->name, status->turns);
        if (pen->x + 2 + canvas_text_width(pen->canvas, text.text) > pen->area.width)
            pen_break(pen);
        pen_text(pen, status->kind->harmful ? STYLE_BAD : STYLE_GOOD, "%s%s", pen->x ? "  " : "",
                 text.text);
    }
    pen_break(pen);
}

static void draw_hero(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const SeenHero *const hero = &view->hero;
    Phrase title = phrase("%s the %s", view->summary->name, hero->calling->name);
    if (canvas_text_width(pen->canvas, title.text) > pen->area.width - 6)
        title = phrase("%s", view->summary->name);
    pen_text(pen, STYLE_BRIGHT, "%s", title.text);
    pen->x = pen->area.width - 6;
    pen_line(pen, STYLE_TEXT, " Lv %d", hero->level);
    pen_text(pen, STYLE_TEXT, "HP ");
    pen_bar(pen, health_style(hero->hp, hero->max_hp), pen->area.width - 12, hero->hp,
            hero->max_hp);
    pen_line(pen, STYLE_TEXT, " %d/%d", hero->hp, hero->max_hp);
    pen_line(pen, STYLE_TEXT, "Depth %d   Turn %d", view->depth, view_turn(view));
    draw_condition(view, pen);
    draw_clock(frame, pen);
}

Phrase thinks_text(const View *view, const SeenMonster *monster)
{
    const int32_t actions = view->thinks_in[monster->bucket];
    if (actions == THINKS_NEVER)
        return phrase("mind still");
    return actions == THINKS_NOW ? phrase("deciding") : phrase("thinks in %d", actions);
}

static void draw_monster(const View *view, const SeenMonster *monster, Pen *pen)
{
    pen_rune(pen, color_style(monster->kind->color), monster->kind->glyph);
    pen_text(pen, STYLE_TEXT, " %s", monster->kind->name);
    pen->x = pen->area.width - 7;
    pen_text(pen, STYLE_TEXT, " ");
    pen_bar(pen, health_style(monster->hp, monster->max_hp), 5, monster->hp, monster->max_hp);
    pen_line(pen, STYLE_TEXT, " ");
    if (monster->winding_up)
        pen_text(pen, STYLE_BAD, "  winds up!");
    else
        pen_text(pen, seen_is_hunting(monster) ? STYLE_WARNING : STYLE_DIM, "  %-7s",
                 seen_activity(monster));
    pen_line(pen, bucket_style(monster->bucket), " %s", thinks_text(view, monster).text);
}

static void draw_items(const View *view, Pen *pen)
{
    for (int32_t i = 0; i < view->chart->items.count; i++) {
        const FloorItem *const lying = &view->chart->items.at[i];
        if (!fov_shows(&view->fov, lying->at))
            continue;
        pen_rune(pen, color_style(lying->item.kind->color), lying->item.kind->glyph);
        pen_line(pen, STYLE_DIM, " %s",
                 lying->item.count > 1 ? item_name(&lying->item).text : lying->item.kind->name);
    }
}

void side_draw(const Frame *frame)
{
    const View *const view = frame->view;
    Pen pen = pen_in(frame->canvas, frame->layout.side);
    canvas_fill(frame->canvas, (Rect){pen.area.x - 2, 0, 1, pen.area.height},
                canvas_pick(frame->canvas, 0x2502, '|'), (Style){0x3a3a3a, 0, ATTR_FAINT});
    draw_hero(frame, &pen);
    pen_break(&pen);
    for (int32_t i = 0; i < view->monster_count; i++) {
        const int32_t others = view->monster_count - i;
        if (pen_rows_left(&pen) < (others > 1 ? 3 : 2)) {
            pen_line(&pen, STYLE_WARNING, "%s%d %s", i ? "and " : "", others,
                     i ? "more" : "in view");
            return;
        }
        draw_monster(view, &view->monsters[i], &pen);
    }
    draw_items(view, &pen);
}
