/* Marks on the map, and in words beside it, where hunters believe the hero to be and which of the
 * hero's steps they can strike. */
#include "player/footwork.h"
#include "player/forecast.h"
#include "player/threat.h"
#include "ui/hud.h"

#include <string.h>

/* The papers are brighter than any ground, so that no light can be taken for a mark. */
enum { BELIEF_INK = 0x5fffff, BELIEF_PAPER = 0x00ffff };
enum { STRUCK_GLYPH = '*', STRUCK_INK = 0xff8787, STRUCK_PAPER = 0xd70000 };
enum { FOOTWORK_INK = 0xafffaf, FOOTWORK_PAPER = 0x87ff00 };
enum { PATROL_SYMBOL = 0x25e6, PATROL_GLYPH = '`', PATROL_INK = 0xffaf5f };
enum { WRONG_FOOTED_PAPER = 0xffd700 };
enum { BELIEF_LINES_MAX = 3, BELIEVERS_NAMED = 4 };

static bool believes_in_hero(const SeenMonster *monster)
{
    return monster->attitude == ATTITUDE_FOE && monster->after_hero && !monster->asleep &&
           monster->belief.held;
}

/* A wizard is shown every monster of the level, whose marks would bury those of the fight. So would
 * a tide's, of which only a sway and the nearest are marked. */
static bool is_marked(const Frame *frame, const SeenMonster *monster)
{
    const bool in_tide = frame->view->tide_count > 0 && !monster->belief.planted;
    return believes_in_hero(monster) && point_steps(monster->at, frame->view->hero.at) <=
                                            (in_tide ? TIDE_NEAR_STEPS : HERO_SIGHT_MAX + 1);
}

static bool is_occupied(const View *view, Point at)
{
    return point_equal(at, view->hero.at) || view_monster_at(view, at);
}

/* Whether a glyph there would hide nothing that the player needs. */
static bool is_bare(const View *view, Point at)
{
    return !is_occupied(view, at) && !known_map_item(view->known_map, at) &&
           !view_cloud(view, at) && peril_at(view, at).level == PERIL_NONE &&
           view_terrain(view, at)->leads == LEADS_NOWHERE;
}

/* Where papers show, the ink on a mark is black or white. Elsewhere the ink is the mark's colour.
 */
static Style on_mark(const Frame *frame, Style style)
{
    if (frame->canvas->shaded)
        style.ink = style.paper == STRUCK_PAPER ? STYLE_BRIGHT.ink : 0;
    style.attrs |= ATTR_LEGIBLE;
    return style;
}

static void mark_cell(const Frame *frame, Point at, Rgb paper, uint32_t attrs)
{
    Cell *const cell = map_cell(frame, at);
    map_tint(frame, at, paper, attrs);
    if (cell)
        cell->style = on_mark(frame, cell->style);
}

static void draw_struck_cells(const Frame *frame)
{
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++) {
        const Point at = point_step(frame->view->hero.at, dir);
        if (!threat_can_step(frame->view, dir) || !threat_after_step(frame->view, NULL, dir))
            continue;
        if (is_bare(frame->view, at))
            map_stamp(frame, at, STRUCK_GLYPH, STRUCK_INK, 0);
        mark_cell(frame, at, STRUCK_PAPER, ATTR_UNDERLINE | ATTR_BOLD);
    }
}

static void draw_belief(const Frame *frame, Point at)
{
    Cell *const cell = map_cell(frame, at);
    if (!cell)
        return;
    if (!is_occupied(frame->view, at))
        map_stamp(frame, at, BELIEF_GLYPH, BELIEF_INK,
                  ATTR_BOLD | (cell->style.attrs & ATTR_UNDERLINE));
    if (cell->style.paper != STRUCK_PAPER)
        mark_cell(frame, at, BELIEF_PAPER, 0);
}

/* Among red cells the hero stays the one white cell, and is itself red. */
static void set_off_struck_hero(const Frame *frame)
{
    Cell *const cell = map_cell(frame, frame->view->hero.at);
    if (cell && frame->canvas->shaded && cell->style.paper == STRUCK_PAPER)
        cell->style = (Style){STRUCK_PAPER, STYLE_BRIGHT.ink, cell->style.attrs};
}

/* Drawn over items and other marks, since the side panel sends the player there. */
static void draw_footwork(const Frame *frame)
{
    const Footwork footwork = footwork_find(frame->view);
    for (const Point *at = footwork.cells; at < footwork.cells + footwork.count; at++) {
        const Cell *const cell = map_cell(frame, *at);
        if (cell && !footwork.waits)
            map_stamp(frame, *at, FOOTWORK_GLYPH, FOOTWORK_INK,
                      ATTR_BOLD | (cell->style.attrs & ATTR_UNDERLINE));
        mark_cell(frame, *at, FOOTWORK_PAPER, 0);
    }
}

static void draw_patrols(const Frame *frame)
{
    const KnownMap *const known_map = frame->view->known_map;
    for (int32_t i = 0; i < known_map->patrols.count; i++) {
        const Point at = known_map->patrols.at[i];
        const TerrainKind *const terrain = view_terrain(frame->view, at);
        if (terrain && !terrain->opens_to && is_bare(frame->view, at))
            map_stamp(frame, at, canvas_pick(frame->canvas, PATROL_SYMBOL, PATROL_GLYPH),
                      PATROL_INK, ATTR_LEGIBLE);
    }
}

void marks_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const SeenMonster *const end = view->monsters + view->monster_count;
    if (ui_is_over(frame))
        return;
    draw_patrols(frame);
    draw_struck_cells(frame);
    for (const SeenMonster *it = view->monsters; it < end; it++)
        if (is_marked(frame, it))
            draw_belief(frame, it->belief.at);
    draw_footwork(frame);
    set_off_struck_hero(frame);
    for (const SeenMonster *it = view->monsters; it < end; it++) {
        Cell *const cell = it->wrong_footed ? map_cell(frame, it->at) : NULL;
        if (cell)
            cell->style = (Style){WRONG_FOOTED_PAPER, 0, ATTR_BOLD | ATTR_REVERSE | ATTR_LEGIBLE};
    }
}

static bool believes_at(const Frame *frame, const SeenMonster *monster, Point at)
{
    return is_marked(frame, monster) && point_equal(monster->belief.at, at);
}

/* Each marked cell once: the hero's own first, then those of the nearest hunters. Returns how many,
 * up to `most`. */
static int32_t list_beliefs(const Frame *frame, Point *cells, int32_t most)
{
    const View *const view = frame->view;
    const SeenMonster *const end = view->monsters + view->monster_count;
    int32_t count = 0;
    for (const SeenMonster *it = view->monsters; it < end && count == 0; it++)
        if (believes_at(frame, it, view->hero.at))
            cells[count++] = view->hero.at;
    for (const SeenMonster *it = view->monsters; it < end && count < most; it++) {
        bool is_new = is_marked(frame, it);
        for (int32_t i = 0; i < count; i++)
            is_new &= !point_equal(cells[i], it->belief.at);
        if (is_new)
            cells[count++] = it->belief.at;
    }
    return count;
}

static void write_glyph(Pen *pen, const SeenMonster *monster)
{
    pen_rune(pen, (Style){monster->kind->color->rgb, 0, ATTR_BOLD}, monster->kind->glyph);
}

/* "X is under you" of the only mark, and "k,r: X is 2E 1N" of one among several. */
static void tell_belief(const Frame *frame, Pen *pen, Point at, bool only)
{
    const View *const view = frame->view;
    const Style style = {BELIEF_INK, 0, 0};
    const SeenMonster *const hider = view_monster_at(view, at);
    const MonsterKind *kinds[BELIEVERS_NAMED];
    int32_t believers = 0;
    bool too_near = false;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!believes_at(frame, it, at))
            continue;
        too_near |= belief_covers(it->belief, view->hero.at);
        bool named = only || believers == BELIEVERS_NAMED;
        for (int32_t i = 0; i < believers; i++)
            named |= kinds[i] == it->kind;
        if (named)
            continue;
        pen_text(pen, style, "%s", believers ? "," : "");
        write_glyph(pen, it);
        kinds[believers++] = it->kind;
    }
    pen_text(pen, style, "%s", only ? "" : ": ");
    pen_rune(pen, on_mark(frame, (Style){BELIEF_INK, BELIEF_PAPER, ATTR_BOLD}), BELIEF_GLYPH);
    pen_text(pen, style, " is ");
    if (point_equal(at, view->hero.at)) {
        pen_text(pen, style, "under you");
    } else if (too_near) {
        if (only)
            pen_text(pen, style, "%s: ", map_cursor_short_bearing(view->hero.at, at).text);
        pen_text(pen, STYLE_WARNING, "too near");
    } else if (hider) {
        pen_text(pen, style, "under ");
        write_glyph(pen, hider);
    } else {
        pen_text(pen, style, "%s",
                 (only ? map_cursor_bearing : map_cursor_short_bearing)(view->hero.at, at).text);
    }
    pen_break(pen);
}

/* Lines after the first are written only while every monster keeps two rows. */
static void tell_beliefs(const Frame *frame, Pen *pen)
{
    Point cells[BELIEF_LINES_MAX];
    const int32_t count = list_beliefs(frame, cells, BELIEF_LINES_MAX);
    for (int32_t i = 0; i < count; i++)
        if (i == 0 || pen_rows_left(pen) > 2 * frame->view->monster_count + 2)
            tell_belief(frame, pen, cells[i], count == 1);
}

static void tell_footwork(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const Footwork footwork = footwork_find(view);
    const Style style = {FOOTWORK_INK, 0, 0};
    if (!footwork.hunter)
        return;
    if (footwork.waits) {
        pen_text(pen, style, "Wait here: ");
    } else {
        pen_rune(pen, on_mark(frame, (Style){FOOTWORK_INK, FOOTWORK_PAPER, ATTR_BOLD}),
                 FOOTWORK_GLYPH);
        pen_text(pen, style, " Go there: ");
    }
    write_glyph(pen, footwork.hunter);
    pen_line(pen, style, " misses");
}

static void tell_who_hits_back(const View *view, Pen *pen)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!forecast_hits_back(view, it))
            continue;
        write_glyph(pen, it);
        pen_line(pen, STYLE_WARNING, " may hit back if hit");
        return;
    }
}

/* The safe steps or the unsafe, whichever is shorter. Empty if no step is in danger. */
static Phrase list_steps(const View *view, bool *lists_safe)
{
    static const struct {
        Dir dir;
        const char *name;
    } steps[] = {{DIR_N, "N"},   {DIR_NE, "NE"}, {DIR_E, "E"},   {DIR_SE, "SE"},    {DIR_S, "S"},
                 {DIR_SW, "SW"}, {DIR_W, "W"},   {DIR_NW, "NW"}, {DIR_NONE, "here"}};
    Phrase lists[2] = {{""}, {""}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const Point at = point_step(view->hero.at, steps[i].dir);
        if (!threat_can_step(view, steps[i].dir))
            continue;
        bool struck = threat_after_step(view, NULL, steps[i].dir);
        for (int32_t j = 0; j < view->monster_count; j++)
            struck |= view_threatens(&view->monsters[j], at);
        if (struck || peril_at(view, at).level == PERIL_NONE)
            text_append(lists[struck].text, sizeof(Phrase), " %s", steps[i].name);
    }
    if (!*lists[true].text)
        return lists[true];
    if (!*lists[false].text)
        return phrase("No step is safe");
    *lists_safe = strlen(lists[false].text) <= strlen(lists[true].text);
    return phrase("%s:%s", *lists_safe ? "Safe steps" : "Unsafe", lists[!*lists_safe].text);
}

void marks_tell(const Frame *frame, Pen *pen)
{
    bool lists_safe = false;
    const Phrase steps = list_steps(frame->view, &lists_safe);
    if (ui_is_over(frame))
        return;
    tell_beliefs(frame, pen);
    tell_footwork(frame, pen);
    tell_who_hits_back(frame->view, pen);
    if (lists_safe) {
        pen_line(pen, STYLE_GOOD, "%s", steps.text);
    } else if (*steps.text) {
        pen_rune(pen, on_mark(frame, (Style){STRUCK_INK, STRUCK_PAPER, ATTR_UNDERLINE}),
                 STRUCK_GLYPH);
        pen_line(pen, (Style){STRUCK_INK, 0, 0}, " %s", steps.text);
    }
}

void marks_describe(const Frame *frame, Pen *pen, Point at)
{
    const View *const view = frame->view;
    const Footwork footwork = footwork_find(view);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (believes_at(frame, it, at))
            pen_paragraph(pen, STYLE_COOL, "X: the %s (%s) believes you are here.", it->kind->name,
                          map_cursor_short_bearing(view->hero.at, it->at).text);
    for (int32_t i = 0; i < footwork.count; i++)
        if (point_equal(footwork.cells[i], at))
            pen_paragraph(pen, STYLE_GOOD, "Wait here until the %s misses, then ambush it.",
                          footwork.hunter->kind->name);
}
