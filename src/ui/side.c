/* The hero's status, and the list of what is in view. */
#include "ui/screens.h"

enum { GAUGE_WIDTH = 5 };

static Rgb health_paper(int32_t hp, int32_t max_hp)
{
    if ((int64_t)hp * 3 > (int64_t)max_hp * 2)
        return PAPER_GOOD;
    return (int64_t)hp * 3 > max_hp ? PAPER_WARNING : PAPER_BAD;
}

static void draw_clock(const Frame *frame, Pen *pen)
{
    const Model *const model = frame->model;
    const int32_t speed = frame->ui->settings.speed;
    const Rect row = pen_row(pen);
    if (model->clock_label || model->clock == CLOCK_TURN_BASED) {
        pen_line(pen, model->clock_label ? STYLE_STORY : STYLE_DIM, "%s",
                 model->clock_label ? model->clock_label : "Turn-based");
        return;
    }
    const bool runs = model->clock == CLOCK_RUNNING && !ui_stops_clock(frame->ui);
    pen_text(pen, STYLE_BRIGHT, " Real time");
    pen_right(pen, STYLE_BRIGHT,
              runs                           ? phrase("%d%% ", speed).text
              : model->clock == CLOCK_PAUSED ? "paused "
                                             : "waiting ");
    draw_paper(pen->canvas, row, runs ? 0x005f87 : PAPER_WARNING, ATTR_MARKED);
    pen_break(pen);
}

static void draw_tag(Pen *pen, Style style, Phrase text)
{
    if (pen->x > 0 && pen->x + 2 + canvas_text_width(pen->canvas, text.text) > pen->area.width)
        pen_break(pen);
    pen_text(pen, style, "%s%s", pen->x ? "  " : "", text.text);
}

static void draw_condition(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    if (hero->food > view->catalog->rules.hungry_below)
        pen_text(pen, STYLE_DIM, "Fed");
    else
        pen_text(pen, hero->food ? STYLE_WARNING : STYLE_BAD, hero->food ? "Hungry" : "Starving");
    for (const Status *it = hero->statuses.at; it < hero->statuses.at + hero->statuses.count; it++)
        draw_tag(pen, it->kind->harmful ? STYLE_BAD : STYLE_GOOD,
                 phrase("%s %d", it->kind->name, it->turns));
    pen_break(pen);
}

static void draw_hero(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const SeenHero *const hero = &view->hero;
    const Phrase level = phrase("Lv %d", hero->level);
    const int32_t room = pen->area.width - 1 - canvas_text_width(pen->canvas, level.text);
    Phrase title = phrase("%s the %s", view->summary->name, hero->calling->name);
    if (canvas_text_width(pen->canvas, title.text) > room)
        title = phrase("%s", view->summary->name);
    pen_clipped(pen, STYLE_HEADING, room, title.text);
    pen_right(pen, STYLE_TEXT, level.text);
    pen_break(pen);
    pen_text(pen, STYLE_BRIGHT, " HP %d/%d", hero->hp, hero->max_hp);
    draw_gauge(pen->canvas, pen_row(pen), health_paper(hero->hp, hero->max_hp), hero->hp,
               hero->max_hp);
    pen_break(pen);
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
    pen_break(pen);
    pen_text(pen, seen_is_hunting(monster) ? STYLE_WARNING : STYLE_DIM, "  %-7s",
             seen_activity(monster));
    pen_line(pen, bucket_style(monster->bucket), " %s", thinks_text(view, monster).text);
}

void side_draw(const Frame *frame)
{
    const View *const view = frame->view;
    Pen pen = frame_pen(frame, frame->ui->layout.side);
    canvas_fill(frame->canvas, (Rect){pen.area.x - 2, 0, !pen.plain, pen.area.height},
                canvas_pick(frame->canvas, 0x2502, '|'), (Style){0x3a3a3a, 0, ATTR_FAINT});
    draw_hero(frame, &pen);
    pen_break(&pen);
    for (int32_t i = 0; i < view->monster_count; i++)
        draw_monster(view, &view->monsters[i], &pen);
}
