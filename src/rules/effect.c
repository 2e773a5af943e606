/* Works out whom an effect falls on, and hands it to its handler. */
#include "rules/effect.h"
#include "player/conduction.h"
#include "player/peril.h"
#include "rules/combat.h"
#include "rules/event.h"

enum {
    /* Effects set off effects, and each may fall on hundreds. A chain is bounded in depth, and the
     * chains of one step share an allowance of work, of which falling on one body takes 1. */
    CHAIN_DEPTH_MAX = 8,
    CHAIN_WORK_MAX = 2500,
    SEARCH_WORK = 5, /* of looking over an area */
};

static Point centre_of(const EffectContext *it)
{
    const Effect *const effect = it->effect;
    if (effect_acts_on_place(effect->does))
        return effect->around == AROUND_LINE ? cause_at(it->cause) : it->at;
    return effect->around == AROUND_TARGET ? it->aim.at : cause_at(it->cause);
}

static Rect effect_area(const EffectContext *it)
{
    const Point from = centre_of(it);
    const Point to = it->aim.at;
    if (it->effect->around != AROUND_LINE)
        return area_around(it->state, from, it->effect->radius);
    return rect_overlap(area_around(it->state, from, SIGHT_RADIUS_MAX),
                        (Rect){min_i32(from.x, to.x), min_i32(from.y, to.y),
                               abs_i32(to.x - from.x) + 1, abs_i32(to.y - from.y) + 1});
}

static bool effect_reaches(const EffectContext *it, Point cell)
{
    const Grid *const grid = &it->state->world.level->grid;
    return effect_covers(it->effect, cause_at(it->cause), it->aim.at, cell) &&
           sight_between(grid, centre_of(it), cell, 2 * SIGHT_RADIUS_MAX) &&
           (!effect_is_by_touch(it->effect) || grid_has_gap(grid, centre_of(it), cell));
}

void effect_find_cells(const EffectContext *it, Cells *cells)
{
    const Rect area = effect_area(it);
    cells->count = 0;
    for (int32_t i = 0; i < rect_area(area) && cells->count < COVERED_MAX; i++)
        if (effect_reaches(it, rect_cell(area, i)))
            cells->at[cells->count++] = rect_cell(area, i);
}

static bool falls_on_another(const EffectContext *it)
{
    if (it->target)
        return it->target != it->cause->actor;
    Cells cells;
    effect_find_cells(it, &cells);
    for (int32_t i = 0; i < cells.count; i++) {
        const Actor *const there = level_occupant(it->state->world.level, cells.at[i]);
        if (there && there != it->cause->actor)
            return true;
    }
    return false;
}

static void note_attack(const EffectContext *it)
{
    Actor *const actor = it->cause->actor;
    if (actor && is_alive(actor) && actor->statuses.count > 0 && effect_attacks(it->effect) &&
        falls_on_another(it))
        status_break(it->state, actor, ENDS_WHEN_ATTACKING);
}

#define EFFECT_HANDLER(upper, lower, subject, text) [EFFECT_##upper] = effect_##lower,

/* Returns false if the chain is too deep or has done too much. A reward sets nothing off, and so is
 * never withheld. */
static bool take_work(const EffectContext *it, int32_t work)
{
    GameState *const state = it->state;
    if (party_run_is_over(state))
        return false;
    if (state->effect_depth == 1 || it->effect->does == EFFECT_GIVE ||
        it->effect->does == EFFECT_WIN)
        return true;
    if (state->effect_depth > CHAIN_DEPTH_MAX || state->chain_work >= CHAIN_WORK_MAX)
        return false;
    state->chain_work += work;
    return true;
}

static bool searches(EffectKind does)
{
    return effect_acts_on_place(does) || does == EFFECT_TELEPORT || does == EFFECT_BLINK ||
           does == EFFECT_SWAP || does == EFFECT_SPLIT || does == EFFECT_FEUD ||
           does == EFFECT_REVEAL;
}

static bool is_friendly_fire(const EffectContext *it, const Actor *target)
{
    return actor_is_hero(target) && peril_spares_friends(it->effect) &&
           party_spares(it->state, cause_blame(it->state, it->cause), target);
}

static void carry_out(EffectContext it, Actor *target, Point at)
{
    static void (*const handlers[])(const EffectContext *) = {EFFECT_LIST(EFFECT_HANDLER)};
    Rng *const rng = &it.state->world.rng;
    if ((target && (!is_alive(target) || actor_has(target, it.effect->unless) ||
                    is_friendly_fire(&it, target))) ||
        !take_work(&it, searches(it.effect->does) ? SEARCH_WORK : 1) ||
        !rng_percent(rng, it.effect->chance))
        return;
    it.target = target;
    it.at = at;
    it.amount = rng_roll(rng, it.effect->amount);
    note_attack(&it);
    const Blame outer = it.state->acting;
    it.state->acting = cause_blame(it.state, it.cause);
    handlers[it.effect->does](&it);
    it.state->acting = outer;
}

static bool is_wet(const void *level, Point at)
{
    return grid_is_inside(&((const Level *)level)->grid, at) && level_terrain(level, at)->wet;
}

static bool is_covered(const EffectContext *it, const Actor *actor)
{
    const Effect *const effect = it->effect;
    const Side side = it->cause->side;
    const bool is_cause = actor == it->cause->actor;
    if (is_cause && (effect->around != AROUND_TARGET || effect->on == ON_FOES))
        return false;
    if (effect->on == ON_FOES &&
        !enmity_between(&it->state->world.level->enmity, side, actor->side))
        return false;
    if (effect->on == ON_ALLIES && !is_cause && (actor->side != side || side == SIDE_NOBODY))
        return false;
    if (effect->conducted &&
        (actor_flies(actor) ||
         !conduction_joins(is_wet, it->state->world.level, it->aim.at, actor->at, effect->radius)))
        return false;
    return effect_reaches(it, actor->at);
}

/* A hero is not shown where a blast fell out of sight, or it would map the dark. */
static void show_area(const EffectContext *it)
{
    const MonsterKind *const kind = it->cause->kind;
    if (!kind && it->effect->around != AROUND_SELF && !party_sees_cell(it->state, it->aim.at))
        return;
    event_cue(it->state,
              (Cue){it->effect->around == AROUND_LINE ? CUE_BOLT : CUE_BLAST, cause_at(it->cause),
                    it->effect->around == AROUND_SELF ? cause_at(it->cause) : it->aim.at,
                    it->effect->radius, kind ? kind->color : NULL});
}

/* Gathered first, because the effect may move them. */
static void cover_area(const EffectContext *it)
{
    Actor *covered[COVERED_MAX];
    int32_t count = 0;
    const Rect area = effect_area(it);
    if (!take_work(it, SEARCH_WORK))
        return;
    for (int32_t i = 0; i < rect_area(area) && count < COVERED_MAX; i++) {
        Actor *const actor = level_occupant(it->state->world.level, rect_cell(area, i));
        if (actor && is_covered(it, actor))
            covered[count++] = actor;
    }
    if (!it->effect->conducted || is_wet(it->state->world.level, it->aim.at))
        show_area(it);
    for (int32_t i = 0; i < count; i++)
        carry_out(*it, covered[i], covered[i]->at);
}

static void apply(const EffectContext *it)
{
    const Effect *const effect = it->effect;
    Actor *const body = effect->on == ON_SELF ? it->cause->actor : it->aim.target;
    if (effect_acts_on_place(effect->does))
        carry_out(*it, NULL, effect->on == ON_SELF ? cause_at(it->cause) : it->aim.at);
    else if (effect->on > ON_SELF)
        cover_area(it);
    else if (body)
        carry_out(*it, body, body->at);
}

/* A list with a leap is a charge: it goes no further than the leaper's body can. */
static Aim aim_of_charge(const GameState *state, const Actor *leaper, Aim aim)
{
    const Point end = actor_has(leaper, CONDITION_ROOTED)
                          ? leaper->at
                          : sight_furthest(&state->world.level->grid, leaper->at, aim.at, true);
    return point_equal(end, aim.at) ? aim : (Aim){NULL, end};
}

/* One who has dropped to the depth below does nothing more on this one. */
static bool has_fallen(const GameState *state, const Cause *cause)
{
    return state->travel_to && cause->actor && cause->actor == state->faller;
}

void effect_apply_all(GameState *state, Effects effects, const Cause *cause, Aim aim)
{
    state->effect_depth++;
    if (cause->actor && effect_list_has(effects, EFFECT_LEAP))
        aim = aim_of_charge(state, cause->actor, aim);
    for (int32_t i = 0; i < effects.count && !has_fallen(state, cause); i++) {
        apply(&(EffectContext){state, &effects.at[i], cause, .aim = aim});
        if (effects.at[i].does == EFFECT_LEAP && point_steps(cause_at(cause), aim.at) > 1)
            aim.target = NULL; /* the leap fell short */
    }
    state->effect_depth--;
}

void effect_apply_to(GameState *state, const Effect *effect, const Cause *cause, Aim subject,
                     Aim aim)
{
    const bool on_place = effect_acts_on_place(effect->does);
    state->effect_depth++;
    if (on_place || subject.target)
        carry_out((EffectContext){state, effect, cause, .aim = aim},
                  on_place ? NULL : subject.target, subject.at);
    state->effect_depth--;
}
