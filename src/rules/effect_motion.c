/* Effects that move a body. None takes a hero off the reachable ground against their will,
 * and only a teleport or a fall moves one who is held. */
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/move.h"

enum { TELEPORT_STEPS = 20 };

void effect_teleport(const EffectContext *it)
{
    Point to = it->at;
    const int32_t range = it->state->world.catalog->rules.teleport_range;
    if (!reachable_far_spot(it->state, actor_ways(it->target), it->at,
                            min_i32(TELEPORT_STEPS, range), range, &to)) {
        EMIT(it->state, EVENT_STAYS_PUT, it->target);
        return;
    }
    EMIT(it->state, EVENT_TELEPORTS, it->target);
    move_place(it->state, it->target, to);
}

static bool can_jump(const GameState *state, const Actor *actor, Point to)
{
    const Level *const level = state->world.level;
    return !actor_has(actor, CONDITION_ROOTED) && level_is_free(level, to, actor_ways(actor)) &&
           sight_is_open(&level->grid, actor->at, to);
}

void effect_blink(const EffectContext *it)
{
    const int32_t radius = min_i32(it->amount, EFFECT_RADIUS_MAX);
    const Rect area = area_around(it->state, it->at, radius);
    const Search *const reachable =
        party_controls(it->state, it->target) ? reachable_flood(it->state) : NULL;
    Point chosen = it->at;
    for (int32_t i = 0, found = 0; i < rect_area(area); i++) {
        const Point to = rect_cell(area, i);
        if (point_steps(to, it->at) > radius / 2 && point_within(to, it->at, radius) &&
            (!reachable || search_distance(reachable, to) != SEARCH_UNREACHED) &&
            can_jump(it->state, it->target, to) && rng_below(&it->state->world.rng, ++found) == 0)
            chosen = to;
    }
    if (point_equal(chosen, it->at))
        EMIT(it->state, EVENT_STAYS_PUT, it->target);
    else
        move_place(it->state, it->target, chosen);
}

/* The leaper lands on the cell, or else on the nearest free one along the line. */
void effect_leap(const EffectContext *it)
{
    Actor *const leaper = it->cause->actor;
    Line line;
    if (!leaper || !is_alive(leaper))
        return;
    sight_line(&it->state->world.level->grid, leaper->at, it->at, &line);
    for (int32_t step = line.length; step > 0; step--) {
        if (can_jump(it->state, leaper, sight_line_cell(&line, step))) {
            event_cue(it->state, (Cue){CUE_BOLT, leaper->at, sight_line_cell(&line, step)});
            move_place(it->state, leaper, sight_line_cell(&line, step));
            return;
        }
    }
}

void effect_swap(const EffectContext *it)
{
    Actor *const cause = it->cause->actor;
    if (cause && is_alive(cause) && cause != it->target && !actor_has(cause, CONDITION_ROOTED) &&
        !actor_has(it->target, CONDITION_ROOTED) && move_can_occupy(it->state, cause, it->at) &&
        move_can_occupy(it->state, it->target, cause->at) &&
        sight_is_open(&it->state->world.level->grid, cause->at, it->at) &&
        (!party_controls(it->state, it->target) ||
         search_distance(reachable_flood(it->state), cause->at) != SEARCH_UNREACHED))
        move_swap(it->state, cause, it->target);
}

/* The target stops on the first cell that it would not enter by choice, and suffers its effects. */
static void slide(const EffectContext *it, bool toward)
{
    GameState *const state = it->state;
    Actor *const target = it->target;
    const bool blast = it->effect->on > ON_SELF && it->effect->around == AROUND_TARGET;
    const Point pole = blast ? it->aim.at : cause_at(it->cause);
    const Dir away = point_equal(pole, it->at) ? (Dir)rng_below(&state->world.rng, DIR_COUNT)
                                               : dir_toward(pole, it->at);
    for (int32_t moved = 0; moved < it->amount && is_alive(target) && !state->travel_to; moved++) {
        const Dir dir = toward ? dir_toward(target->at, pole) : away;
        const Point to = point_step(target->at, dir);
        if (actor_has(target, CONDITION_ROOTED) || !move_can_blunder(state, target, dir))
            break;
        if (moved == 0)
            EMIT(state, toward ? EVENT_PULLED : EVENT_SHOVED, target);
        move_place(state, target, to);
        if (!point_equal(target->at, to) ||
            !(level_terrain(state->world.level, to)->passes & actor_ways(target)))
            break;
    }
}

void effect_shove(const EffectContext *it)
{
    slide(it, false);
}

void effect_pull(const EffectContext *it)
{
    slide(it, true);
}

void effect_fall(const EffectContext *it)
{
    if (!actor_flies(it->target) && ground_has_depth_below(it->state))
        ground_fall(it->state, it->target);
}
