/* The hero's status, and the list of what is in view. */
#include "ui/hud.h"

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

/* Writes a word or two, on a new line if need be. Returns the cells that it took. */
static Rect draw_tag(Pen *pen, Style style, Phrase text)
{
    const int32_t width = canvas_text_width(pen->canvas, text.text);
    if (pen->x > 0 && pen->x + 2 + width > pen->area.width)
        pen_break(pen);
    pen_text(pen, style, "%s%s", pen->x ? "  " : "", text.text);
    return rect_overlap(pen_row(pen), (Rect){pen->area.x + pen->x - width, 0, width, INT16_MAX});
}

static void draw_statuses(Pen *pen, const Statuses *statuses, Style harmful)
{
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        draw_tag(pen, it->kind->harmful ? harmful : STYLE_GOOD,
                 phrase("%s %d", it->kind->name, it->turns));
}

static void draw_condition(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    if (hero->food > view->catalog->rules.hungry_below)
        pen_text(pen, STYLE_DIM, "Fed");
    else
        pen_text(pen, hero->food ? STYLE_WARNING : STYLE_BAD, hero->food ? "Hungry" : "Starving");
    if (hero->gold > 0)
        draw_tag(pen, (Style){STYLE_KEY.ink, 0, 0}, phrase("$%d", hero->gold));
    if (view->summary->wizard)
        draw_tag(pen, STYLE_STORY, phrase(hero->ignored ? "Wizard, ignored" : "Wizard"));
    draw_statuses(pen, &hero->statuses, STYLE_BAD);
    pen_break(pen);
}

/* Each can be clicked. One that is not ready shows the turns left. */
static void draw_abilities(const View *view, Pen *pen)
{
    const Talents *const talents = &view->hero.talents;
    Pen rows = pen_moved(pen, (Rect){pen->area.x, pen->area.y + pen->y, pen->area.width,
                                     clamp_i32(pen_rows_left(pen) / 7, 0, 4)});
    for (int32_t i = 0; i < talents->count; i++) {
        const Ability *const ability = talents->at[i].perk->ability;
        const int32_t wait = view_ability_wait(view, i);
        if (ability)
            canvas_button(
                pen->canvas,
                draw_tag(&rows, wait ? STYLE_DIM : STYLE_COOL,
                         wait ? phrase("%s %d", ability->name, wait) : phrase("%s", ability->name)),
                ABILITY_BUTTON + i);
    }
    pen->y += min_i32(rows.y + (rows.x > 0), rows.area.height);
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

static void draw_hero(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const SeenHero *const hero = &view->hero;
    const Phrase level = phrase("Lv %d", hero->level);
    const int32_t room = pen->area.width - 1 - canvas_text_width(pen->canvas, level.text);
    Phrase title = phrase("%s the %s", view->summary->name, hero->hero_class->name);
    if (canvas_text_width(pen->canvas, title.text) > room)
        title = phrase("%s", view->summary->name);
    pen_clipped(pen, STYLE_HEADING, room, title.text);
    pen_right(pen, STYLE_TEXT, level.text);
    pen_break(pen);
    draw_health(frame, pen);
    pen_line(pen, STYLE_TEXT, "Depth %d   Turn %d", view->depth, view_turn(view));
    draw_clock(frame, pen);
    draw_condition(view, pen);
    Point out;
    if (route_locate_stairs(view, LEADS_OUT, &out))
        pen_line(pen, STYLE_KEY, "Out: %s", map_cursor_bearing(view->hero.at, out).text);
    draw_abilities(view, pen);
    if (pen_rows_left(pen) > 3)
        draw_experience(view, pen);
}

static void draw_name(Pen *pen, Rune glyph, const Color *color, Style style, Phrase name,
                      Phrase note)
{
    pen_rune(pen, (Style){color->rgb, 0, ATTR_BOLD}, glyph);
    pen->x++;
    pen_clipped(pen, style,
                pen->area.width - (*note.text ? canvas_text_width(pen->canvas, note.text) + 1 : 0),
                name.text);
    pen_right(pen, style, note.text);
    pen_break(pen);
}

static void draw_monster(const View *view, const SeenMonster *monster, Pen *pen, bool roomy)
{
    static const Rgb papers[] = {
        [ATTITUDE_FOE] = 0x5f0000, [ATTITUDE_NEUTRAL] = 0x4e4e4e, [ATTITUDE_ALLY] = PAPER_GOOD};
    static const char *const marks[] = {
        [ATTITUDE_FOE] = "", [ATTITUDE_NEUTRAL] = "calm ", [ATTITUDE_ALLY] = "ally "};
    const Rect name = {pen->area.x + 2, pen_row(pen).y, pen->area.width - 2, pen_row(pen).height};
    const Rect button = pen_row(pen);
    draw_name(pen, monster->kind->glyph, monster->kind->color,
              monster->unseen ? STYLE_DIM : STYLE_TEXT, phrase("%s", monster->kind->name),
              phrase("%s%d", marks[monster->attitude], monster->hp));
    draw_gauge(pen->canvas, name, monster->unseen ? PAPER_STRIP : papers[monster->attitude], 0,
               monster->hp, monster->max_hp);
    draw_paper(pen->canvas, name, PAPER_PANEL, 0);
    canvas_button(pen->canvas, button, K_BUTTON + (Key)(monster - view->monsters));
    pen_text(pen, monster->winding_up ? STYLE_BAD : describe_activity_style(monster), "  %s",
             monster->winding_up ? "winds up!" : view_activity(monster));
    pen_right(pen, draw_bucket_style(monster->bucket), describe_thinks(view, monster).text);
    pen_break(pen);
    if (!roomy || monster->statuses.count == 0)
        return;
    Pen row = pen_moved(pen, (Rect){name.x, pen_row(pen).y, name.width, pen_row(pen).height});
    draw_statuses(&row, &monster->statuses, STYLE_STORY);
    pen_break(pen);
}

/* Lists the monsters from `first` on, a line for each kind, and counts those that do not fit. */
static void draw_crowd(const View *view, int32_t first, Pen *pen)
{
    bool counted[VIEW_MONSTERS_MAX] = {false};
    int32_t left = view->monster_count - first;
    for (int32_t i = first; i < view->monster_count; i++) {
        const MonsterKind *const kind = view->monsters[i].kind;
        int32_t count = 0;
        for (int32_t j = i; j < view->monster_count && !counted[i]; j++) {
            count += view->monsters[j].kind == kind;
            counted[j] |= j > i && view->monsters[j].kind == kind;
        }
        if (count > 0 && count < left && pen_rows_left(pen) <= 1) {
            pen_line(pen, STYLE_WARNING, first + i ? "and %d more" : "%d in view", left);
            return;
        }
        if (count == 0)
            continue;
        draw_name(pen, kind->glyph, kind->color, STYLE_TEXT, phrase("%s", kind->name),
                  count > 1 ? phrase("x%d", count)
                            : phrase("%s", view_activity(&view->monsters[i])));
        left -= count;
    }
}

static void draw_things(const View *view, Pen *pen)
{
    const KnownMap *const known_map = view->known_map;
    for (const FloorItem *it = known_map->items.at;
         it && it < known_map->items.at + known_map->items.count && pen_rows_left(pen) > 0; it++) {
        if (!fov_shows(&view->fov, it->at))
            continue;
        draw_name(pen, it->item.kind->glyph, it->item.kind->color, STYLE_DIM,
                  it->item.count > 1 ? item_name(&it->item) : phrase("%s", it->item.kind->name),
                  it->price ? phrase("$%d", it->price) : (Phrase){""});
    }
    for (const Trap *it = known_map->traps.at;
         it && it < known_map->traps.at + known_map->traps.count; it++) {
        if (!fov_shows(&view->fov, it->at))
            continue;
        draw_name(pen, it->kind->glyph, it->kind->color, STYLE_DIM, phrase("%s", it->kind->name),
                  (Phrase){""});
    }
}

/* Each kind of ground in view that is more than floor or wall, as a key to the map. */
static void draw_features(const View *view, Pen *pen)
{
    bool listed[TERRAIN_KINDS_MAX + 1] = {false};
    const Rect near = rect_around(view->hero.at, HERO_SIGHT_MAX);
    for (int32_t i = 0; i < rect_area(near) && pen_rows_left(pen) > 0; i++) {
        const Point at = rect_cell(near, i);
        const TerrainKind *const it = fov_shows(&view->fov, at) ? view_terrain(view, at) : NULL;
        if (!it || listed[catalog_tile(view->catalog, it)] ||
            !(it->leads || it->key || it->on_enter.count ||
              (terrain_is_open(it) && !(it->passes & PASSES_WALK))))
            continue;
        listed[catalog_tile(view->catalog, it)] = true;
        draw_name(pen, canvas_pick(pen->canvas, it->symbol, it->glyph), it->color, STYLE_DIM,
                  phrase("%s", it->name), (Phrase){""});
    }
}

void sidebar_draw(const Frame *frame)
{
    const View *const view = frame->view;
    Pen pen = ui_pen(frame, frame->ui->layout.side);
    canvas_fill(frame->canvas, (Rect){pen.area.x - 2, 0, !pen.plain, pen.area.height},
                canvas_pick(frame->canvas, 0x2502, '|'), STYLE_RULE);
    draw_hero(frame, &pen);
    const int32_t rows = pen_rows_left(&pen);
    const int32_t count = view->monster_count;
    /* The nearest get two lines each, for as long as that leaves some to the others. */
    const int32_t detailed =
        2 * count <= rows ? count : max_i32(rows - count, (rows - 1 - rows / 5) / 2);
    for (int32_t i = 0; i < detailed; i++)
        draw_monster(view, &view->monsters[i], &pen, pen_rows_left(&pen) > 2 * (count - i));
    draw_crowd(view, max_i32(detailed, 0), &pen);
    draw_things(view, &pen);
    draw_features(view, &pen);
}
