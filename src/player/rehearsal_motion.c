/* The effects that move a body, rehearsed. It mirrors rules/effect_motion.c. */
#include "player/flight.h"
#include "player/rehearsal.h"

enum { ISLAND_CELLS_MAX = 24 };

/* An unknown cell is taken for floor. */
static bool is_open(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return !terrain || terrain_is_open(terrain);
}

static bool is_open_along(const View *view, const Line *line)
{
    Point from = line->from;
    for (int32_t step = 1; step <= line->length; step++) {
        const Point next = sight_line_cell(line, step);
        if (!is_open(view, next) || (step < line->length && flight_is_screened(view, next)) ||
            !(is_open(view, point(from.x, next.y)) || is_open(view, point(next.x, from.y))))
            return false;
        from = next;
    }
    return true;
}

bool rehearsal_has_open_line(const View *view, Point from, Point to)
{
    const int32_t length = point_steps(from, to);
    return is_open_along(view, &(Line){from, to, length, false}) ||
           is_open_along(view, &(Line){from, to, length, true});
}

static bool is_held(const Body *body)
{
    return (body->creature.conditions & CONDITION_ROOTED) != 0;
}

Point rehearsal_charge_end(const Rehearsal *rehearsal, const Body *leaper, Point at)
{
    const View *const view = rehearsal->view;
    if (is_held(leaper))
        return leaper->at;
    return rehearsal_has_open_line(view, leaper->at, at)
               ? at
               : sight_furthest(&view->known_map->grid, leaper->at, at, true);
}

static bool can_jump(Rehearsal *rehearsal, const Body *body, Point to)
{
    return !is_held(body) &&
           rehearsal_passes(rehearsal, to, peril_ways(body->creature) & WAYS_UNBARRED) &&
           !rehearsal_is_taken(rehearsal, to) &&
           rehearsal_has_open_line(rehearsal->view, body->at, to);
}

static void move(Rehearsal *rehearsal, Body *body, Point to, bool sure)
{
    if (sure)
        rehearsal_move(rehearsal, body, to, true);
    else
        rehearsal_try_move(rehearsal, body, to);
}

static void leap(Rehearsal *rehearsal, Body *leaper, Point target, bool sure)
{
    Line line;
    if (!leaper || leaper->gone)
        return;
    flight_line(rehearsal->view, leaper->at, target, &line);
    int32_t step = line.length;
    while (step > 0 && !can_jump(rehearsal, leaper, sight_line_cell(&line, step)))
        step--;
    if (step > 0)
        move(rehearsal, leaper, sight_line_cell(&line, step), sure);
}

static bool may_be_waded(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return !terrain || (terrain->passes & (WAY_WALK | WAY_DOORS | WAY_SWIM));
}

/* Whether the cell is on a small patch of known ground that joins neither the hero nor any stairs.
 * A scene's start has no stairs, and so could be on any patch. */
static bool is_cut_off(const View *view, Point at)
{
    Point patch[ISLAND_CELLS_MAX] = {at};
    for (int32_t head = 0, count = 1; head < count; head++) {
        const TerrainKind *const terrain = view_terrain(view, patch[head]);
        if (view->scene || !terrain || terrain->leads != LEADS_NOWHERE ||
            point_equal(patch[head], view->hero.at) || count + DIR_NE > ISLAND_CELLS_MAX)
            return false;
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(patch[head], dir);
            bool fresh = may_be_waded(view, next);
            for (int32_t i = 0; i < count && fresh; i++)
                fresh = !point_equal(patch[i], next);
            if (fresh)
                patch[count++] = next;
        }
    }
    return true;
}

/* A hero blinks only to ground that can be walked or waded to. */
static void blink(Rehearsal *rehearsal, Body *body, Dice amount, bool sure)
{
    const int32_t most = min_i32(dice_max(amount), EFFECT_RADIUS_MAX);
    const int32_t least = min_i32(dice_min(amount), EFFECT_RADIUS_MAX);
    const Rect area = grid_around(&rehearsal->view->known_map->grid, body->at, most);
    Point landings[(2 * EFFECT_RADIUS_MAX + 1) * (2 * EFFECT_RADIUS_MAX + 1)];
    int32_t count = 0;
    FOR_EACH_CELL (to, area)
        if (point_steps(to, body->at) > least / 2 && point_within(to, body->at, most) &&
            can_jump(rehearsal, body, to) &&
            (body->seen || (may_be_waded(rehearsal->view, to) && !is_cut_off(rehearsal->view, to))))
            landings[count++] = to;
    const int32_t branch = count == 1 ? 0 : rehearsal_branch(rehearsal, count, sure && !body->seen);
    for (int32_t i = 0; i < count; i++)
        if (branch < 0 || i == branch)
            move(rehearsal, body, landings[i], sure && i == branch);
    body->gone |= sure && count > 0 && branch < 0;
}

static void swap(Rehearsal *rehearsal, Body *a, Body *b, bool sure)
{
    if (!a || a->gone || a == b || is_held(a) || is_held(b) ||
        !rehearsal_can_occupy(rehearsal, a, b->at) || !rehearsal_can_occupy(rehearsal, b, a->at) ||
        !rehearsal_has_open_line(rehearsal->view, a->at, b->at))
        return;
    const Point from = a->at;
    const Point to = b->at;
    a->at = sure ? to : from;
    move(rehearsal, b, from, sure);
    move(rehearsal, a, to, sure);
}

static void note_for_member(Rehearsal *rehearsal, const SeenMember *member, HarmKind kind,
                            Peril peril)
{
    rehearsal_note(rehearsal, rehearsal->bodies,
                   (Harm){kind, peril.level, peril.name, .member = member});
}

void rehearsal_swap_heroes(Rehearsal *rehearsal, const SeenMember *member, bool sure)
{
    const View *const view = rehearsal->view;
    Body *const hero = rehearsal->bodies;
    const Point from = hero->at;
    const Creature other = {NULL, 0, member->hp};
    const Trap *const trap = rehearsal_trap_for(rehearsal, hero, other);
    if (is_held(hero) || !rehearsal_has_open_line(view, from, member->at))
        return;
    note_for_member(rehearsal, member, HARM_LANDING,
                    peril_of_terrain(view, rehearsal_terrain(rehearsal, from), other, true));
    note_for_member(rehearsal, member, HARM_LANDING,
                    peril_of_trap(view, trap ? trap->kind : NULL, other));
    note_for_member(rehearsal, member, HARM_LANDING,
                    peril_of_cloud(view, rehearsal_cloud(rehearsal, from), other));
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_threatens(it, from) && !view_threatens(it, member->at))
            note_for_member(rehearsal, member, HARM_ANNOUNCED, (Peril){PERIL_HARM, it->kind->name});
    move(rehearsal, hero, member->at, sure);
}

/* With DIR_NONE for `away`, the body is pulled toward the pole. */
static void slide(Rehearsal *rehearsal, Body *body, Point pole, Dir away, Dice cells, bool sure)
{
    const View *const view = rehearsal->view;
    Body surely = *body;
    for (int32_t moved = 0; moved < min_i32(dice_max(cells), PREDICT_RADIUS); moved++) {
        const Point to = point_step(body->at, away == DIR_NONE ? dir_toward(body->at, pole) : away);
        const bool certain = sure && moved < dice_min(cells);
        if (is_held(body) || !grid_in_reach(&view->known_map->grid, body->at, to) ||
            rehearsal_is_taken(rehearsal, to) || !rehearsal_can_occupy(rehearsal, body, to))
            break;
        rehearsal_move(rehearsal, body, to, certain);
        surely = certain ? *body : surely;
        if (body->gone || !point_equal(body->at, to) ||
            !(view_terrain(view, to)->passes & peril_ways(body->creature)))
            break;
        if (!certain && moved + 1 >= dice_min(cells))
            rehearsal_settle(rehearsal, body);
    }
    if (!point_equal(surely.at, body->at)) {
        rehearsal_settle(rehearsal, body);
        *body = surely;
    }
}

/* One that stands at the centre of a blast may be thrown any way. */
static void shove(Rehearsal *rehearsal, Body *body, Point pole, Dice cells, bool sure)
{
    const Dir away = dir_toward(pole, body->at);
    const int32_t spans = clamp_i32(dice_max(cells) - dice_min(cells) + 1, 1, PREDICT_RADIUS);
    const int32_t branch = rehearsal_branch(rehearsal, spans * (away == DIR_NONE ? DIR_COUNT : 1),
                                            sure && !body->seen);
    if (branch >= 0)
        slide(rehearsal, body, pole, away == DIR_NONE ? (Dir)(branch / spans) : away,
              (Dice){.bonus = dice_min(cells) + branch % spans}, true);
    for (Dir dir = DIR_N; dir < DIR_NONE && branch < 0; dir++)
        if (dir == away || away == DIR_NONE)
            slide(rehearsal, body, pole, dir, cells, sure && dir == away);
}

void rehearsal_displace(Rehearsal *rehearsal, const Effect *effect, Origin origin, Body *target,
                        Point pole)
{
    switch (effect->does) {
    case EFFECT_LEAP:
        leap(rehearsal, origin.body, pole, origin.sure);
        break;
    case EFFECT_BLINK:
        blink(rehearsal, target, effect->amount, origin.sure);
        break;
    case EFFECT_SWAP:
        swap(rehearsal, origin.body, target, origin.sure);
        break;
    case EFFECT_SHOVE:
        shove(rehearsal, target, pole, effect->amount, origin.sure);
        break;
    case EFFECT_PULL:
        slide(rehearsal, target, pole, DIR_NONE, effect->amount, origin.sure);
        break;
    case EFFECT_TELEPORT:
        target->gone |= origin.sure;
        break;
    default:
        break;
    }
}
