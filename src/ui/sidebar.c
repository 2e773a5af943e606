/* The hero's status, and the list of what is in view. */
#include "player/forecast.h"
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

static void draw_hero_statuses(Pen *pen, const Statuses *statuses)
{
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        draw_tag(pen, it->kind->harmful ? STYLE_BAD : STYLE_GOOD,
                 phrase("%s %d", it->kind->name, it->turns));
}

static void draw_monster_statuses(Pen *pen, const SeenMonster *monster)
{
    const Statuses *const statuses = &monster->statuses;
    const bool yet_to_flee = describe_is_yet_to_flee(monster);
    if (yet_to_flee)
        draw_tag(pen, STYLE_WARNING, phrase("flees when it thinks"));
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        if (!yet_to_flee || !(it->kind->bonus.conditions & CONDITION_AFRAID))
            draw_tag(pen, it->kind->harmful ? STYLE_STORY : STYLE_GOOD,
                     it->kind->bonus.iq > 0 ? phrase("%s: thinks fast", it->kind->name)
                                            : phrase("%s %d", it->kind->name, it->turns));
}

static void draw_hunger(const View *view, Pen *pen)
{
    const int32_t food = view->hero.food;
    if (food > view->catalog->rules.hungry_below)
        draw_tag(pen, STYLE_DIM, phrase("Fed"));
    else
        draw_tag(pen, food ? STYLE_WARNING : STYLE_BAD, phrase(food ? "Hungry" : "Starving"));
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
    if (cost.turns == 0 || view->hero.food == 0)
        return;
    if (cost.alarm > view->alarm)
        pen_line(pen, STYLE_WARNING, "Rest: %d turns, alarm %d", cost.turns, cost.alarm);
    else
        pen_line(pen, STYLE_DIM, "Rest: %d turn%s", cost.turns, cost.turns > 1 ? "s" : "");
}

static void draw_condition(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    if (view->catalog->rules.alarm_turns > 0)
        draw_tag(pen, alarm_style(view, view->alarm),
                 phrase("Alarm %d/%d", view->alarm, ALARM_MAX));
    if (catalog_has_hunger(view->catalog))
        draw_hunger(view, pen);
    if (hero->gold > 0)
        draw_tag(pen, (Style){STYLE_KEY.ink, 0, 0}, phrase("$%d", hero->gold));
    if (view->summary->wizard)
        draw_tag(pen, STYLE_STORY, phrase(hero->ignored ? "Wizard, ignored" : "Wizard"));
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
        canvas_button(rows.canvas, draw_tag(&rows, wait ? STYLE_DIM : STYLE_COOL, tag),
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

/* When space is short, the monsters get the rows of the experience bar and of a still clock. */
static void draw_hero(const Frame *frame, Pen *pen, bool crowded)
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
    if (!crowded || frame->model->clock_label || frame->model->clock != CLOCK_TURN_BASED)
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

/* "2x" for one that acts twice before the hero acts again; "heard"; "leads" and "wary", or their
 * initials. */
static Phrase monster_tags(const View *view, const SeenMonster *monster, bool initials)
{
    const int32_t actions = view_is_hunting(monster) ? forecast_actions(view, monster) : 0;
    return phrase("%s%s%s%s", actions > 1 ? phrase(" %dx", actions).text : "",
                  describe_is_heard(view, monster) ? " heard" : "",
                  !monster->leads ? ""
                  : initials      ? " L"
                                  : " leads",
                  !monster->wariness ? ""
                  : initials         ? " W"
                                     : " wary");
}

/* Against the right edge, in as many words as there is room for. */
static void draw_thinks(const View *view, const SeenMonster *monster, Pen *pen)
{
    const int32_t actions = view->thinks_in[monster->bucket];
    const Phrase count = actions == THINKS_NEVER ? phrase("-") : phrase("%d", actions);
    const Phrase forms[] = {describe_thinks(view, monster),
                            actions == THINKS_NOW ? phrase("now") : phrase("thinks %s", count.text),
                            actions == THINKS_NOW ? phrase("now") : phrase("in %s", count.text),
                            count};
    int32_t i = 0;
    while (i + 1 < COUNT_OF(forms) &&
           pen->x + 1 + canvas_text_width(pen->canvas, forms[i].text) > pen->area.width)
        i++;
    pen_right(pen, draw_bucket_style(monster->bucket), forms[i].text);
    pen_break(pen);
}

static void draw_forecast(const View *view, const SeenMonster *monster, Pen *pen)
{
    pen->x = 2;
    pen_text(pen, describe_forecast_style(view, monster), "%s", forecast_words(view, monster));
}

/* One line, with no name or health. */
static void draw_monster_briefly(const View *view, const SeenMonster *monster, Pen *pen)
{
    const Rect button = pen_row(pen);
    pen_rune(pen, (Style){monster->kind->color->rgb, 0, ATTR_BOLD}, monster->kind->glyph);
    draw_forecast(view, monster, pen);
    const Phrase tags = monster_tags(view, monster, false);
    const bool fits = pen->x + canvas_text_width(pen->canvas, tags.text) + 2 <= pen->area.width;
    pen_text(pen, STYLE_BRIGHT, "%s", monster_tags(view, monster, !fits).text);
    draw_thinks(view, monster, pen);
    canvas_button(pen->canvas, button, K_BUTTON + (Key)(monster - view->monsters));
}

/* What follows its name: its tags and health. */
static Phrase monster_note(const SeenMonster *monster, Phrase tags)
{
    static const char *const marks[] = {
        [ATTITUDE_FOE] = "", [ATTITUDE_NEUTRAL] = "calm ", [ATTITUDE_ALLY] = "ally "};
    return phrase("%s%s%d", *tags.text ? phrase("(%s) ", tags.text + 1).text : "",
                  marks[monster->attitude], monster->hp);
}

static bool fits_beside_name(const Pen *pen, const SeenMonster *monster, Phrase tags)
{
    const Phrase line = phrase("  %s %s", monster->kind->name, monster_note(monster, tags).text);
    return canvas_text_width(pen->canvas, line.text) <= pen->area.width;
}

/* Tags that would cut the name short become initials, or else go on the second line. */
static void draw_monster(const View *view, const SeenMonster *monster, Pen *pen, bool roomy)
{
    static const Rgb papers[] = {
        [ATTITUDE_FOE] = 0x5f0000, [ATTITUDE_NEUTRAL] = 0x4e4e4e, [ATTITUDE_ALLY] = PAPER_GOOD};
    const Rect name = {pen->area.x + 2, pen_row(pen).y, pen->area.width - 2, pen_row(pen).height};
    const Rect button = pen_row(pen);
    const Phrase tags = monster_tags(
        view, monster, !fits_beside_name(pen, monster, monster_tags(view, monster, false)));
    const bool beside_name = fits_beside_name(pen, monster, tags);
    draw_name(pen, monster->kind->glyph, monster->kind->color,
              monster->unseen ? STYLE_DIM : STYLE_TEXT, phrase("%s", monster->kind->name),
              monster_note(monster, beside_name ? tags : (Phrase){""}));
    draw_gauge(pen->canvas, name, monster->unseen ? PAPER_STRIP : papers[monster->attitude], 0,
               monster->hp, monster->max_hp);
    draw_paper(pen->canvas, name, PAPER_PANEL, 0);
    canvas_button(pen->canvas, button, K_BUTTON + (Key)(monster - view->monsters));
    draw_forecast(view, monster, pen);
    pen_text(pen, STYLE_BRIGHT, "%s", beside_name ? "" : tags.text);
    draw_thinks(view, monster, pen);
    if (!roomy || monster->statuses.count == 0)
        return;
    Pen row = pen_moved(pen, (Rect){name.x, pen_row(pen).y, name.width, pen_row(pen).height});
    draw_monster_statuses(&row, monster);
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
    int32_t count = view->monster_count; /* less the far ones that only a wizard is shown */
    while (count > 0 && !point_within(view->hero.at, view->monsters[count - 1].at, HERO_SIGHT_MAX))
        count--;
    Pen unseen = pen; /* off the canvas, to measure */
    unseen.area.x = frame->canvas->width;
    draw_hero(frame, &unseen, false);
    bool hunted = false;
    for (int32_t i = 0; i < count; i++)
        hunted |= view_is_hunting(&view->monsters[i]);
    draw_hero(frame, &pen, hunted && 2 * count > pen_rows_left(&unseen));
    /* The nearest get two lines each, for as long as that leaves one to each of the others. In a
     * crowd the nearest get one in a fight and two otherwise, and the rest are counted. */
    const int32_t rows = pen_rows_left(&pen);
    const int32_t for_nearest = max_i32(0, rows - 1 - rows / 5);
    const int32_t detailed = count <= rows ? min_i32(rows - count, count)
                             : hunted      ? 0
                                           : for_nearest / 2;
    const int32_t listed = count <= rows ? count : hunted ? for_nearest : detailed;
    for (int32_t i = 0; i < listed; i++) {
        if (&view->monsters[i] == feint_chosen_hunter(frame))
            canvas_put(frame->canvas, pen.area.x - 1, pen_row(&pen).y, '>', STYLE_KEY);
        if (i < detailed)
            draw_monster(view, &view->monsters[i], &pen, pen_rows_left(&pen) > 2 * (count - i));
        else
            draw_monster_briefly(view, &view->monsters[i], &pen);
    }
    draw_crowd(view, listed, &pen);
    draw_things(view, &pen);
    draw_features(view, &pen);
}
