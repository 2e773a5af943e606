/* Works out whom an effect falls on, and hands it to its handler. */
#include "rules/effect.h"
#include "rules/event.h"

enum {
    /* Effects set off effects, and each may fall on hundreds: a chain is bounded both ways. */
    CHAIN_DEPTH_MAX = 8,
    CHAIN_LINKS_MAX = 2000,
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
    const bool line = it->effect->around == AROUND_LINE;
    return area_around(it->state, centre_of(it), line ? SIGHT_RADIUS_MAX : it->effect->radius);
}

static bool effect_reaches(const EffectContext *it, Point cell)
{
    return effect_covers(it->effect, cause_at(it->cause), it->aim.at, cell) &&
           sight_between(&it->state->world.level->grid, centre_of(it), cell, 2 * SIGHT_RADIUS_MAX);
}

void effect_find_cells(const EffectContext *it, Cells *cells)
{
    const Rect area = effect_area(it);
    cells->count = 0;
    for (int32_t i = 0; i < rect_area(area) && cells->count < COVERED_MAX; i++)
        if (effect_reaches(it, rect_cell(area, i)))
            cells->at[cells->count++] = rect_cell(area, i);
}

#define EFFECT_HANDLER(upper, lower, subject, text) [EFFECT_##upper] = effect_##lower,

static void carry_out(EffectContext it, Actor *target, Point at)
{
    static void (*const handlers[])(const EffectContext *) = {EFFECT_LIST(EFFECT_HANDLER)};
    Rng *const rng = &it.state->world.rng;
    if ((target && (!is_alive(target) || actor_has(target, it.effect->unless))) ||
        !rng_percent(rng, it.effect->chance))
        return;
    it.target = target;
    it.at = at;
    it.amount = rng_roll(rng, it.effect->amount);
    handlers[it.effect->does](&it);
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
    return effect_reaches(it, actor->at);
}

static void show_area(const EffectContext *it)
{
    const MonsterKind *const kind = it->cause->kind;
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
    for (int32_t i = 0; i < rect_area(area) && count < COVERED_MAX; i++) {
        Actor *const actor = level_occupant(it->state->world.level, rect_cell(area, i));
        if (actor && is_covered(it, actor))
            covered[count++] = actor;
    }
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

void effect_apply_all(GameState *state, Effects effects, const Cause *cause, Aim aim)
{
    state->effect_links = state->effect_depth > 0 ? state->effect_links + effects.count : 0;
    if (state->effect_depth == CHAIN_DEPTH_MAX || state->effect_links > CHAIN_LINKS_MAX)
        return;
    state->effect_depth++;
    for (int32_t i = 0; i < effects.count; i++)
        apply(&(EffectContext){state, &effects.at[i], cause, .aim = aim});
    state->effect_depth--;
}
