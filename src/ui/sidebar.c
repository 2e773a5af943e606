/* The sidebar: the list of what is in view, under the hero's status. */
#include "player/forecast.h"
#include "ui/hud.h"

#include <string.h>

enum { TIDE_LISTED_MAX = 4, COUNT_COLUMNS = 3 };

static void draw_monster_statuses(Pen *pen, const SeenMonster *monster)
{
    const Statuses statuses = forecast_statuses(monster);
    const bool yet_to_flee = describe_is_yet_to_flee(monster);
    if (yet_to_flee)
        pen_tag(pen, STYLE_WARNING, phrase("flees when it thinks"));
    if (forecast_stun_wears_off(monster))
        pen_tag(pen, STYLE_WARNING, phrase("stun wears off"));
    for (const Status *it = statuses.at; it < statuses.at + statuses.count; it++)
        if (!yet_to_flee || !(it->kind->bonus.conditions & CONDITION_AFRAID))
            pen_tag(pen, it->kind->harmful ? STYLE_STORY : STYLE_GOOD,
                    it->kind->bonus.iq > 0 ? phrase("%s: thinks fast", it->kind->name)
                                           : phrase("%s %d", it->kind->name, it->turns));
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

/* What is worth knowing of a monster, most urgent first. "2x" is for one that acts twice before the
 * hero acts again. */
typedef struct {
    Phrase words[4];
    int32_t count;
} Tags;

static Tags monster_tags(const View *view, const SeenMonster *monster)
{
    const int32_t actions = view_is_hunting(monster) ? forecast_actions(view, monster) : 0;
    Tags tags = {0};
    if (actions > 1)
        tags.words[tags.count++] = phrase("%dx", actions);
    if (monster->leads)
        tags.words[tags.count++] = phrase("leads");
    if (describe_is_heard(view, monster))
        tags.words[tags.count++] = phrase("heard");
    if (monster->wariness)
        tags.words[tags.count++] = phrase("wary");
    return tags;
}

/* Takes those that fit whole in `room` columns, each after a space. */
static Phrase take_tags(Tags *tags, int32_t room)
{
    Phrase taken = {""};
    int32_t kept = 0;
    for (int32_t i = 0; i < tags->count; i++) {
        if ((int32_t)(strlen(taken.text) + 1 + strlen(tags->words[i].text)) <= room)
            text_append(taken.text, sizeof taken.text, " %s", tags->words[i].text);
        else
            tags->words[kept++] = tags->words[i];
    }
    tags->count = kept;
    return taken;
}

/* Against the right edge, in as many words as there is room for. A sleeper has no count. */
static void draw_thinks(const View *view, const SeenMonster *monster, Pen *pen)
{
    const int32_t actions = view->thinks_in[monster->bucket];
    const Phrase count = actions == THINKS_NEVER ? phrase("-") : phrase("%d", actions);
    const Phrase forms[] = {
        describe_thinks(view, monster),
        actions == THINKS_NOW ? phrase("thinking") : phrase("thinks %s", count.text), count};
    int32_t i = 0;
    while (i + 1 < COUNT_OF(forms) &&
           pen->x + 1 + canvas_text_width(pen->canvas, forms[i].text) > pen->area.width)
        i++;
    pen_right(pen, draw_bucket_style(monster->bucket), monster->asleep ? "" : forms[i].text);
    pen_break(pen);
}

/* The rest of a line: what it does next, its tags, and when it thinks. An announced attack has the
 * paper of the cells where it will fall. */
static void draw_forecast(const View *view, const SeenMonster *monster, Tags tags, Pen *pen)
{
    const bool announced = pen->canvas->shaded && forecast_of(view, monster) == FORECAST_ANNOUNCED;
    pen->x = 2;
    pen_text(pen,
             announced ? (Style){0, PAPER_ANNOUNCED, ATTR_BOLD | ATTR_LEGIBLE}
                       : describe_forecast_style(view, monster),
             "%s", forecast_words(view, monster));
    pen_text(pen, STYLE_BRIGHT, "%s",
             take_tags(&tags, pen->area.width - pen->x - COUNT_COLUMNS).text);
    draw_thinks(view, monster, pen);
}

/* One line, with no name or health. */
static void draw_monster_briefly(const View *view, const SeenMonster *monster, Pen *pen)
{
    const Rect button = pen_row(pen);
    pen_rune(pen, (Style){monster->kind->color->rgb, 0, ATTR_BOLD}, monster->kind->glyph);
    draw_forecast(view, monster, monster_tags(view, monster), pen);
    canvas_button(pen->canvas, button, K_BUTTON + (Key)(monster - view->monsters));
}

/* Tags that would cut the name short go on the second line. */
static void draw_monster(const View *view, const SeenMonster *monster, Pen *pen, bool roomy)
{
    static const char *const marks[] = {
        [ATTITUDE_FOE] = "", [ATTITUDE_NEUTRAL] = "calm ", [ATTITUDE_ALLY] = "ally "};
    static const Rgb papers[] = {
        [ATTITUDE_FOE] = 0x5f0000, [ATTITUDE_NEUTRAL] = 0x4e4e4e, [ATTITUDE_ALLY] = PAPER_GOOD};
    const Rect name = {pen->area.x + 2, pen_row(pen).y, pen->area.width - 2, pen_row(pen).height};
    const Rect button = pen_row(pen);
    const Phrase health = phrase("%s%d", marks[monster->attitude], monster->hp);
    const int32_t name_end = 2 + canvas_text_width(pen->canvas, monster->kind->name);
    Tags tags = monster_tags(view, monster);
    Pen beside = *pen;
    draw_name(pen, monster->kind->glyph, monster->kind->color,
              monster->unseen ? STYLE_DIM : STYLE_TEXT, phrase("%s", monster->kind->name), health);
    beside.x = name_end;
    pen_text(&beside, STYLE_BRIGHT, "%s",
             take_tags(&tags, pen->area.width - name_end - 1 - (int32_t)strlen(health.text)).text);
    draw_gauge(pen->canvas, name, monster->unseen ? PAPER_STRIP : papers[monster->attitude], 0,
               monster->hp, monster->max_hp);
    draw_paper(pen->canvas, name, PAPER_PANEL, 0);
    canvas_button(pen->canvas, button, K_BUTTON + (Key)(monster - view->monsters));
    /* The count of when it thinks tells more than "wary", so that word does not crowd it out. */
    if (tags.count == 1 && text_same(tags.words[0].text, "wary") &&
        (int32_t)strlen(phrase("  %s wary thinks 0", forecast_words(view, monster)).text) >
            pen->area.width)
        tags.count = 0;
    draw_forecast(view, monster, tags, pen);
    if (!roomy || monster->statuses.count == 0)
        return;
    Pen row = pen_moved(pen, (Rect){name.x, pen_row(pen).y, name.width - 2, pen_row(pen).height});
    draw_monster_statuses(&row, monster);
    if (row.y > 0)
        pen_right(pen, STYLE_TEXT, "+"); /* it has more than fit */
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
                            : phrase("%s", forecast_words(view, &view->monsters[i])));
        left -= count;
    }
}

/* The rows under the monsters. Those that do not fit are counted. */
typedef struct {
    Pen *pen;
    int32_t shown, left_out;
} Things;

static void add_thing(Things *things, Rune glyph, const Color *color, Phrase name, Phrase note)
{
    if (pen_rows_left(things->pen) <= 0) {
        things->left_out++;
        return;
    }
    draw_name(things->pen, glyph, color, STYLE_DIM, name, note);
    things->shown++;
}

static void add_items_and_traps(const View *view, Things *things)
{
    const KnownMap *const known_map = view->known_map;
    for (int32_t i = 0; i < known_map->items.count; i++) {
        const FloorItem *const it = &known_map->items.at[i];
        if (fov_shows(&view->fov, it->at))
            add_thing(things, it->item.kind->glyph, it->item.kind->color,
                      it->item.count > 1 ? item_name(&it->item) : phrase("%s", it->item.kind->name),
                      it->price ? phrase("$%d", it->price) : (Phrase){""});
    }
    for (int32_t i = 0; i < known_map->traps.count; i++) {
        const Trap *const it = &known_map->traps.at[i];
        if (fov_shows(&view->fov, it->at))
            add_thing(things, it->kind->glyph, it->kind->color, phrase("%s", it->kind->name),
                      (Phrase){""});
    }
}

/* Each kind of cloud in view, and of ground that is more than floor or wall, as a key to the map.
 */
static void add_features(const View *view, Things *things)
{
    const Canvas *const canvas = things->pen->canvas;
    for (int32_t i = 0; i < view->catalog->clouds.count; i++) {
        const CloudKind *const it = &view->catalog->clouds.at[i];
        bool seen = false;
        for (int32_t j = 0; j < view->cloud_count && !seen; j++)
            seen = view->clouds[j].kind == it;
        if (seen)
            add_thing(things, canvas_pick(canvas, it->symbol, it->glyph), it->color,
                      phrase("%s", it->name), (Phrase){""});
    }
    bool listed[TERRAIN_KINDS_MAX + 1] = {false};
    const Rect near = rect_around(view->hero.at, HERO_SIGHT_MAX);
    FOR_EACH_CELL (at, near) {
        const TerrainKind *const it = fov_shows(&view->fov, at) ? view_terrain(view, at) : NULL;
        if (!it || listed[catalog_tile(view->catalog, it)] ||
            !(it->leads || it->key || it->on_enter.count || it->flares || it->gives_way_to ||
              (terrain_is_open(it) && !(it->passes & PASSES_WALK))))
            continue;
        listed[catalog_tile(view->catalog, it)] = true;
        add_thing(things, canvas_pick(canvas, it->symbol, it->glyph), it->color,
                  phrase("%s", it->name), (Phrase){""});
    }
}

static void draw_things(const View *view, Pen *pen)
{
    Things things = {pen};
    add_items_and_traps(view, &things);
    add_features(view, &things);
    if (things.left_out == 0 || things.shown == 0)
        return;
    pen->y--;
    canvas_fill(pen->canvas, pen_row(pen), ' ', STYLE_TEXT);
    pen_line(pen, STYLE_DIM, "and %d more things", things.left_out + 1);
}

/* How many are about, and how long the swayed stay so. */
static void draw_tide_size(const View *view, Pen *pen)
{
    int32_t swayed = 0;
    int32_t turns = 0;
    for (const TideFoe *it = view->tide; it < view->tide + view->tide_count; it++) {
        swayed += it->swayed_turns > 0;
        turns = max_i32(turns, it->swayed_turns);
    }
    pen_line(pen, STYLE_WARNING, "Tide: %d about you", view->tide_count);
    if (swayed > 0)
        pen_line(pen, STYLE_COOL, "%d swayed for %s", swayed, phrase_count(turns, "turn").text);
    else
        pen_line(pen, STYLE_DIM, "None swayed");
}

/* A line for each kind: where one with a name is, or else how many there are. */
static void draw_tide_kinds(const View *view, Pen *pen, bool unique)
{
    for (int32_t i = 0; i < view->catalog->monsters.count && pen_rows_left(pen) > 0; i++) {
        const MonsterKind *const kind = &view->catalog->monsters.at[i];
        const TideFoe *last = NULL;
        int32_t count = 0;
        for (int32_t j = 0; j < view->tide_count && kind->unique == unique; j++) {
            count += view->tide[j].kind == kind;
            last = view->tide[j].kind == kind ? &view->tide[j] : last;
        }
        if (last)
            draw_name(pen, kind->glyph, kind->color, STYLE_TEXT, phrase("%s", kind->name),
                      unique ? map_cursor_short_bearing(view->hero.at, last->at)
                             : phrase("x%d", count));
    }
}

/* An arrow beside the hunter that a feint is being aimed at. */
static void point_out_if_chosen(const Frame *frame, const SeenMonster *monster, const Pen *pen)
{
    if (monster == feint_chosen_hunter(frame))
        canvas_put(frame->canvas, pen->area.x - 1, pen_row(pen).y, '>', STYLE_KEY);
}

/* Lists only the nearest of a tide, a line each, and counts the rest by kind. */
static void draw_tide_sidebar(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    int32_t listed = 0;
    hero_status_draw(frame, pen, true);
    draw_tide_size(view, pen);
    draw_tide_kinds(view, pen, true);
    for (; listed < min_i32(view->monster_count, TIDE_LISTED_MAX) && pen_rows_left(pen) > 1 &&
           point_steps(view->hero.at, view->monsters[listed].at) <= TIDE_NEAR_STEPS;
         listed++) {
        point_out_if_chosen(frame, &view->monsters[listed], pen);
        draw_monster_briefly(view, &view->monsters[listed], pen);
    }
    draw_tide_kinds(view, pen, false);
    draw_things(view, pen);
}

void sidebar_draw(const Frame *frame)
{
    const View *const view = frame->view;
    Pen pen = ui_pen(frame, frame->ui->layout.side);
    pen_divider(&pen, ATTR_SCENERY);
    if (view->tide_count > 0) {
        draw_tide_sidebar(frame, &pen);
        return;
    }
    int32_t count = view->monster_count; /* less the far ones that only a wizard is shown */
    while (count > 0 && !point_within(view->hero.at, view->monsters[count - 1].at, HERO_SIGHT_MAX))
        count--;
    bool hunted = false;
    for (int32_t i = 0; i < count; i++)
        hunted |= view_is_hunting(&view->monsters[i]);
    hero_status_draw(frame, &pen, false);
    if (hunted && 2 * count > pen_rows_left(&pen)) {
        pen = pen_moved(&pen, pen.area);
        canvas_fill(frame->canvas, pen.area, ' ', (Style){0});
        hero_status_draw(frame, &pen, true);
    }
    /* The nearest get two lines each, for as long as that leaves one to each of the others. In a
     * crowd the nearest get one in a fight and two otherwise, and the rest are counted. */
    const int32_t rows = pen_rows_left(&pen);
    const int32_t for_nearest = max_i32(0, rows - 1 - rows / 5);
    const int32_t detailed = count <= rows ? min_i32(rows - count, count)
                             : hunted      ? 0
                                           : for_nearest / 2;
    const int32_t listed = count <= rows ? count : hunted ? for_nearest : detailed;
    for (int32_t i = 0; i < listed; i++) {
        point_out_if_chosen(frame, &view->monsters[i], &pen);
        if (i < detailed)
            draw_monster(view, &view->monsters[i], &pen, pen_rows_left(&pen) > 2 * (count - i));
        else
            draw_monster_briefly(view, &view->monsters[i], &pen);
    }
    draw_crowd(view, listed, &pen);
    draw_things(view, &pen);
}
