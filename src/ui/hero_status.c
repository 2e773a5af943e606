/* The hero's status, at the top of the sidebar. */
#include "player/rest.h"
#include "ui/hud.h"

enum { SHORT_NAME = 4 };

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
    if (ui_is_over(frame))
        return;
    const bool runs = model->clock == CLOCK_RUNNING && !ui_stops_clock(frame->ui);
    pen_text(pen, STYLE_BRIGHT, " Real time");
    pen_right(pen, STYLE_BRIGHT,
              runs                           ? phrase("%d%% ", speed).text
              : model->clock == CLOCK_PAUSED ? "paused "
                                             : "waiting ");
    draw_paper(pen->canvas, row, runs ? 0x005f87 : PAPER_WARNING, ATTR_MARKED);
    pen_break(pen);
}

static void draw_hero_statuses(Pen *pen, const Statuses *statuses)
{
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        pen_tag(pen, it->kind->harmful ? STYLE_BAD : STYLE_GOOD,
                phrase("%s %d", it->kind->name, it->turns));
}

static void draw_hunger(const View *view, Pen *pen)
{
    const int32_t food = view->hero.food;
    if (food > view->catalog->rules.hungry_below)
        pen_tag(pen, STYLE_DIM, phrase("Fed"));
    else
        pen_tag(pen, food ? STYLE_WARNING : STYLE_BAD, phrase(food ? "Hungry" : "Starving"));
}

static Style alarm_style(const View *view, int32_t alarm)
{
    const RuleNumbers *const rules = &view->catalog->rules;
    if (alarm >= rules->alarm_searches)
        return STYLE_BAD;
    return alarm >= rules->alarm_quickens ? STYLE_WARNING : alarm > 0 ? STYLE_TEXT : STYLE_DIM;
}

/* What a rest would cost, while one can be taken. */
static void draw_rest(const View *view, Pen *pen)
{
    const RestCost cost = rest_cost(view);
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]))
            return;
    if (cost.turns == 0 || *rest_obstacle(view).text)
        return;
    if (cost.alarm > view->alarm)
        pen_line(pen, STYLE_WARNING, "Rest: %s, alarm %d", phrase_count(cost.turns, "turn").text,
                 cost.alarm);
    else
        pen_line(pen, STYLE_DIM, "Rest: %s", phrase_count(cost.turns, "turn").text);
}

static void draw_condition(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    if (view->catalog->rules.alarm_turns > 0 && !view->scene)
        pen_tag(pen, alarm_style(view, view->alarm), phrase("Alarm %d/%d", view->alarm, ALARM_MAX));
    if (catalog_has_hunger(view->catalog))
        draw_hunger(view, pen);
    if (hero->gold > 0)
        pen_tag(pen, (Style){STYLE_KEY.ink, 0, 0}, phrase("$%d", hero->gold));
    if (view->summary->wizard)
        pen_tag(pen, STYLE_STORY, phrase(hero->ignored ? "Wizard, ignored" : "Wizard"));
    draw_hero_statuses(pen, &hero->statuses);
    pen_break(pen);
}

/* Each can be clicked. One that is not ready shows the turns left, and one that stores up uses
 * shows how many. Returns the rows taken. */
static int32_t write_abilities(const View *view, Pen rows, bool short_names)
{
    const Talents *const talents = &view->hero.talents;
    for (int32_t i = 0; i < talents->count; i++) {
        const Ability *const ability = talents->at[i].perk->ability;
        if (!ability)
            continue;
        const int32_t wait = view_ability_wait(view, i);
        Phrase tag = phrase("%s", ability->name);
        if (short_names)
            text_format(tag.text, SHORT_NAME + 1, "%s", ability->name);
        if (wait)
            text_append(tag.text, sizeof tag.text, " %d", wait);
        else if (ability->charges > 1)
            text_append(tag.text, sizeof tag.text, " x%d", view_ability_charges(view, i));
        canvas_button(rows.canvas, pen_tag(&rows, wait ? STYLE_DIM : STYLE_COOL, tag),
                      ABILITY_BUTTON + i);
    }
    return rows.y + (rows.x > 0);
}

/* Names are cut short if they would crowd out the monsters. */
static void draw_abilities(const View *view, Pen *pen)
{
    const int32_t left = pen_rows_left(pen);
    Rect area = {pen->area.x, pen->area.y + pen->y, pen->area.width, 0};
    const bool crowded = write_abilities(view, pen_moved(pen, area), false) >
                         max_i32(2, left - min_i32(2 * view->monster_count + 2, left - 2));
    area.height = left > 4 ? left / 2 : 0;
    pen->y += min_i32(write_abilities(view, pen_moved(pen, area), crowded), area.height);
}

static void draw_health(const Frame *frame, Pen *pen)
{
    const SeenHero *const hero = &frame->view->hero;
    const int32_t before = frame->model->clock == CLOCK_TURN_BASED && !frame->model->keys
                               ? frame->ui->alarm_state.hp_at_key
                               : 0;
    pen_text(pen, STYLE_BRIGHT, " HP %d/%d", hero->hp, hero->max_hp);
    if (before > hero->hp)
        pen_right(pen, STYLE_BRIGHT, phrase("%d ", hero->hp - before).text);
    draw_gauge(pen->canvas, pen_row(pen), health_paper(hero->hp, hero->max_hp), ATTR_MARKED,
               hero->hp, hero->max_hp);
    draw_gauge(pen->canvas, pen_row(pen), 0xd70000, 0, before, hero->max_hp);
    draw_paper(pen->canvas, pen_row(pen), PAPER_STRIP, 0);
    pen_break(pen);
}

/* The experience bar also separates the hero's status from the list. */
static void draw_experience(const View *view, Pen *pen)
{
    const int32_t from = fighter_experience_for(view->catalog, view->hero.level - 1);
    const int32_t span = max_i32(1, fighter_experience_for(view->catalog, view->hero.level) - from);
    const int64_t full = (int64_t)(view->hero.experience - from) * pen->area.width / span;
    pen_bar(pen, (Style){0xaf87ff, 0, 0}, pen->area.width, full);
}

void hero_status_draw(const Frame *frame, Pen *pen, bool crowded)
{
    const View *const view = frame->view;
    const SeenHero *const hero = &view->hero;
    const Phrase level = phrase("Lv %d", hero->level);
    const int32_t room = pen->area.width - 1 - canvas_text_width(pen->canvas, level.text);
    const char *const name =
        view->party_count ? view->party[view->own_place].name : view->summary->name;
    Phrase title = phrase("%s the %s", name, hero->hero_class->name);
    if (canvas_text_width(pen->canvas, title.text) > room)
        title = phrase("%s", name);
    pen_clipped(pen, STYLE_HEADING, room, title.text);
    pen_right(pen, STYLE_TEXT, level.text);
    pen_break(pen);
    draw_health(frame, pen);
    party_draw_list(frame, pen);
    pen_text(pen, STYLE_TEXT, "Depth %d   ", view->depth);
    pen_line(pen, STYLE_DIM, "Turn %d", view_turn(view));
    if ((!crowded && view->party_count == 0) || frame->model->clock_label ||
        frame->model->clock != CLOCK_TURN_BASED)
        draw_clock(frame, pen);
    draw_condition(view, pen);
    if (!ui_is_over(frame))
        draw_rest(view, pen);
    Point out;
    if (route_locate_stairs(view, LEADS_OUT, &out))
        pen_line(pen, STYLE_KEY, "Out: %s", map_cursor_bearing(view->hero.at, out).text);
    draw_abilities(view, pen);
    if (!crowded && pen_rows_left(pen) > 3)
        draw_experience(view, pen);
    if (pen_rows_left(pen) > 3)
        marks_tell(frame, pen);
}
