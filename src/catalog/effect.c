#include "catalog/kinds.h"

#define EFFECT_NAME(upper, lower, subject, text) #lower,
#define EFFECT_SUBJECT(upper, lower, subject, text) SUBJECT_##subject,

typedef enum { SUBJECT_BODY, SUBJECT_PLACE } Subject;

const char *const EFFECT_NAMES[] = {EFFECT_LIST(EFFECT_NAME) NULL};

bool effect_acts_on_place(EffectKind kind)
{
    static const Subject subjects[] = {EFFECT_LIST(EFFECT_SUBJECT)};
    return subjects[kind] == SUBJECT_PLACE;
}

/* Within half a cell of the segment, as a missile's line is. */
static bool lies_on_line(Point from, Point to, Point cell)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const int32_t along = dx * (cell.x - from.x) + dy * (cell.y - from.y);
    const int32_t aside = abs_i32(dx * (cell.y - from.y) - dy * (cell.x - from.x));
    return along > 0 && point_steps(from, cell) <= point_steps(from, to) &&
           2 * aside <= point_steps(from, to);
}

bool effect_covers(const Effect *effect, Point from, Point at, Point cell)
{
    const bool spreads = effect->does == EFFECT_CLOUD || effect->does == EFFECT_TERRAIN ||
                         effect->does == EFFECT_OPEN;
    if (!spreads && effect->on <= ON_SELF)
        return point_equal(cell, effect->on == ON_SELF ? from : at);
    if (effect->around == AROUND_LINE)
        return lies_on_line(from, at, cell);
    const bool at_source = spreads ? effect->on == ON_SELF : effect->around == AROUND_SELF;
    return point_within(at_source ? from : at, cell, effect->radius);
}

bool effect_is_by_touch(const Effect *effect)
{
    return effect->on > ON_SELF && effect->around == AROUND_SELF && effect->radius == 1 &&
           !effect_acts_on_place(effect->does);
}

static bool wounds_or_throws(const Effect *effect)
{
    switch (effect->does) {
    case EFFECT_HARM:
    case EFFECT_DRAIN:
    case EFFECT_STRIKE:
    case EFFECT_SHOOT:
    case EFFECT_DIE:
    case EFFECT_SHOVE:
    case EFFECT_PULL:
        return true;
    default:
        return effect->does == EFFECT_STATUS && effect->status->bonus.health < 0;
    }
}

static bool any_is(Effects effects, bool (*test)(const Effect *))
{
    for (int32_t i = 0; i < effects.count; i++)
        if (test(&effects.at[i]))
            return true;
    return false;
}

bool effect_attacks(const Effect *effect)
{
    if (effect->does == EFFECT_CLOUD)
        return any_is(effect->cloud->each_turn, wounds_or_throws);
    if (effect->does == EFFECT_TERRAIN)
        return any_is(effect->terrain->on_enter, wounds_or_throws) ||
               any_is(effect->terrain->each_turn, wounds_or_throws);
    return effect->on != ON_SELF && wounds_or_throws(effect);
}

bool effect_list_attacks(Effects effects)
{
    return any_is(effects, effect_attacks);
}

bool effect_list_has(Effects effects, EffectKind kind)
{
    for (int32_t i = 0; i < effects.count; i++)
        if (effects.at[i].does == kind)
            return true;
    return false;
}

bool effect_list_moves_user(Effects effects)
{
    return effect_list_has(effects, EFFECT_LEAP) || effect_list_has(effects, EFFECT_SWAP);
}
