/* Marks on the map, and in words beside it, where hunters believe the hero to be and which of the
 * hero's steps they can strike. */
#include "player/threat.h"
#include "ui/hud.h"

#include <string.h>

enum { BELIEF_INK = 0x5fffff, BELIEF_PAPER = 0x005f87 };
enum { STRUCK_GLYPH = '*', STRUCK_INK = 0xff8787, STRUCK_PAPER = 0x870000 };
enum { WRONG_FOOTED_PAPER = 0xffd700 };

static bool believes_in_hero(const SeenMonster *monster)
{
    return monster->attitude == ATTITUDE_FOE && monster->after_hero && !monster->asleep &&
           monster->belief.held;
}

/* A wizard is shown every monster of the level, whose marks would bury those of the fight. */
static bool is_marked(const Frame *frame, const SeenMonster *monster)
{
    return believes_in_hero(monster) &&
           point_steps(monster->at, frame->view->hero.at) <= HERO_SIGHT_MAX + 1;
}

static bool is_occupied(const View *view, Point at)
{
    return point_equal(at, view->hero.at) || view_monster_at(view, at);
}

/* Whether a glyph there would hide nothing that the player needs. */
static bool is_bare(const View *view, Point at)
{
    return !is_occupied(view, at) && !known_map_item(view->known_map, at) &&
           !view_cloud(view, at) && view_peril(view, at).level == PERIL_NONE &&
           view_terrain(view, at)->leads == LEADS_NOWHERE;
}

static void draw_struck_cells(const Frame *frame)
{
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++) {
        const Point at = point_step(frame->view->hero.at, dir);
        if (!threat_can_step(frame->view, dir) || !threat_after_step(frame->view, NULL, dir))
            continue;
        if (is_bare(frame->view, at))
            map_stamp(frame, at, STRUCK_GLYPH, STRUCK_INK, 0);
        map_tint(frame, at, STRUCK_PAPER, ATTR_UNDERLINE);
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
        map_tint(frame, at, BELIEF_PAPER, 0);
}

void marks_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const SeenMonster *const end = view->monsters + view->monster_count;
    if (ui_is_over(frame))
        return;
    draw_struck_cells(frame);
    for (const SeenMonster *it = view->monsters; it < end; it++)
        if (is_marked(frame, it))
            draw_belief(frame, it->belief.at);
    for (const SeenMonster *it = view->monsters; it < end; it++) {
        Cell *const cell = it->wrong_footed ? map_cell(frame, it->at) : NULL;
        if (cell)
            cell->style = (Style){WRONG_FOOTED_PAPER, 0, ATTR_BOLD | ATTR_REVERSE};
    }
}

/* The belief that is nearest the hero; NULL if none is marked. */
static const Belief *nearest_belief(const Frame *frame)
{
    const View *const view = frame->view;
    const Belief *nearest = NULL;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (is_marked(frame, it) &&
            (!nearest || point_distance_squared(it->belief.at, view->hero.at) <
                             point_distance_squared(nearest->at, view->hero.at)))
            nearest = &it->belief;
    return nearest;
}

/* Says who hides a belief by standing on it, or else where the nearest is. */
static void tell_beliefs(const Frame *frame, Pen *pen, Point nearest)
{
    const View *const view = frame->view;
    const Style style = {BELIEF_INK, 0, 0};
    const bool under_hero = point_equal(nearest, view->hero.at);
    const SeenMonster *hider = NULL;
    int32_t hiders = 0;
    for (const SeenMonster *on = view->monsters; on < view->monsters + view->monster_count; on++) {
        bool hides = false;
        for (int32_t i = 0; i < view->monster_count && !hides; i++)
            hides = is_marked(frame, &view->monsters[i]) &&
                    point_equal(view->monsters[i].belief.at, on->at);
        hider = hides ? on : hider;
        hiders += hides;
    }
    Phrase hidden = phrase("%s", under_hero ? "you" : hider ? hider->kind->name : "");
    if (hiders + under_hero > 1)
        hidden = under_hero ? phrase("you, %d more", hiders) : phrase("%d monsters", hiders);
    pen_rune(pen, (Style){BELIEF_INK, BELIEF_PAPER, ATTR_BOLD}, BELIEF_GLYPH);
    pen->x++;
    pen_clipped(pen, style, pen->area.width,
                *hidden.text
                    ? phrase("is under %s", hidden.text).text
                    : phrase("is %s", map_cursor_bearing(view->hero.at, nearest).text).text);
    pen_break(pen);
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
        if (struck || view_peril(view, at).level == PERIL_NONE)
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
    const Belief *const nearest = nearest_belief(frame);
    bool lists_safe = false;
    const Phrase steps = list_steps(frame->view, &lists_safe);
    if (ui_is_over(frame))
        return;
    if (nearest)
        tell_beliefs(frame, pen, nearest->at);
    if (lists_safe) {
        pen_line(pen, STYLE_GOOD, "%s", steps.text);
    } else if (*steps.text) {
        pen_rune(pen, (Style){STRUCK_INK, STRUCK_PAPER, ATTR_UNDERLINE}, STRUCK_GLYPH);
        pen_line(pen, (Style){STRUCK_INK, 0, 0}, " %s", steps.text);
    }
}
