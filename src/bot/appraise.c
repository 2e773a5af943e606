#include "bot/appraise.h"

#include "bot/valuation.h"

enum { TURNS_AHEAD = 20, CLOUD_TURNS = 2, FORGETFUL_TURNS = 2, AMOUNT_HEEDED = 10000 };

/* One effect, as it would be used. */
typedef struct {
    const View *view;
    const Forecast *forecast;
    const Effect *effect;
    Point target;
    int32_t tenths, amount; /* both are the mean of its roll */
} EffectUse;

static EffectUse effect_use(const View *view, const Forecast *forecast, const Effect *effect,
                            Point target)
{
    const int32_t tenths = clamp_i32(valuation_mean_tenths(effect->amount), 0, AMOUNT_HEEDED);
    return (EffectUse){view, forecast, effect, target, tenths, tenths / 10};
}

/* Damage is worth the harm that it prevents by ending the fight sooner. */
int32_t appraise_damage(const Forecast *forecast, const Threat *threat, int32_t tenths)
{
    const int64_t left = 10 * (int64_t)threat->seen->hp;
    const int64_t saved =
        min_i64(tenths, left) * (threat->harm + forecast->pressure) / 2 / threat->taken;
    return (int32_t)min_i64(saved + (tenths >= left ? threat->harm : 0), AMOUNT_MAX);
}

static int32_t hindrance(const Threat *threat, int32_t percent, int32_t turns)
{
    return threat->harm * percent / 100 * min_i32(turns, min_i32(threat->turns + 1, TURNS_AHEAD));
}

/* How much of its harm a foe would no longer do, in percent. */
static int32_t handicap(const EffectUse *it, const Threat *threat, const Bonus *bonus)
{
    const Conditions has = bonus->conditions;
    int32_t percent = 100 - 10000 / bonus->pace - bonus->accuracy - 8 * bonus->power -
                      bonus->evasion - 6 * bonus->armour - bonus->iq / 8;
    percent += has & CONDITION_STUNNED ? 110 : 0;
    percent += has & CONDITION_CHARMED ? (it->forecast->count > 1 ? 170 : 80) : 0;
    percent += has & CONDITION_MADDENED && it->forecast->count > 1 ? 110 : 0;
    percent += has & CONDITION_AFRAID ? 70 : 0;
    percent += has & CONDITION_CONFUSED ? 25 : 0;
    percent += has & CONDITION_BLIND && !threat->in_reach ? 60 : 0;
    percent += has & CONDITION_ROOTED && !threat->in_reach && !threat->ranged ? 60 : 0;
    percent += has & CONDITION_SILENCED && threat->seen->kind->spells.count ? 50 : 0;
    return clamp_i32(percent, -200, 200);
}

static int32_t status_on_foe(const EffectUse *it, const Threat *threat)
{
    const StatusKind *const status = it->effect->status;
    const int32_t turns = min_i32(it->amount, threat->turns);
    if (statuses_include(&threat->seen->statuses, status) ||
        (threat->seen->kind->conditions & status->unless))
        return 0;
    const bool brittle = (status->ends & ENDS_WHEN_HURT) && it->forecast->count == 1;
    return hindrance(threat, handicap(it, threat, &status->bonus), brittle ? 1 : it->amount) +
           appraise_damage(it->forecast, threat, -10 * status->bonus.health * turns);
}

/* A foe that loses track of the hero is out of the fight for a while, and open to an ambush. */
static int32_t value_of_surprise(const EffectUse *it, const Threat *threat, int32_t turns)
{
    const int32_t blow = fighter_mean_damage(&it->forecast->hero, &threat->fighter);
    if (turns <= FORGETFUL_TURNS && threat->steps > 3 && !threat->ranged)
        return 0; /* it would be too far off to take advantage of */
    return hindrance(threat, 100, it->forecast->count > 1 ? turns : 1) +
           appraise_damage(it->forecast, threat, blow * (view_blow(it->view).ambush - 1));
}

static int32_t value_of_attack(const EffectUse *it, const Threat *threat, const Fighter *attack)
{
    const int64_t blow = fighter_mean_damage(attack, &threat->fighter);
    return appraise_damage(it->forecast, threat,
                           (int32_t)min_i64(blow * it->amount / 100, AMOUNT_MAX));
}

static int32_t value_on_foe(const EffectUse *it, const Threat *threat)
{
    const Forecast *const forecast = it->forecast;
    switch (it->effect->does) {
    case EFFECT_HARM:
        return appraise_damage(forecast, threat, it->tenths);
    case EFFECT_DRAIN:
        return appraise_damage(forecast, threat, it->tenths) +
               min_i32(it->tenths, 10 * it->view->hero.max_hp - forecast->hp);
    case EFFECT_STRIKE:
        return value_of_attack(it, threat, &forecast->hero);
    case EFFECT_SHOOT:
        return value_of_attack(it, threat,
                               forecast->missile == NO_SLOT ? &forecast->hero : &forecast->shot) *
               4 / 5;
    case EFFECT_STATUS:
        return status_on_foe(it, threat);
    case EFFECT_STAGGER:
        return hindrance(threat, 100 * min_i32(it->amount, 4 * TURN_MS) / TURN_MS, 1);
    case EFFECT_DIE:
    case EFFECT_FALL:
    case EFFECT_TELEPORT:
        return hindrance(threat, 90, TURNS_AHEAD);
    case EFFECT_SHOVE:
        return threat->ranged ? 0 : hindrance(threat, forecast->marksman ? 80 : 30, it->amount);
    case EFFECT_PULL:
        return threat->ranged && !forecast->marksman ? hindrance(threat, 80, threat->steps - 1) : 0;
    case EFFECT_LULL:
        return value_of_surprise(it, threat, TURNS_AHEAD / 2);
    case EFFECT_FORGET:
        return value_of_surprise(it, threat, FORGETFUL_TURNS);
    case EFFECT_FLEE:
        return hindrance(threat, 70, it->amount);
    case EFFECT_TARGET:
        return point_equal(threat->seen->at, it->target) ? 0 : hindrance(threat, 120, 6);
    case EFFECT_SWAP:
        return peril_at(it->view, threat->seen->at).level == PERIL_NONE ? 0 : -AMOUNT_MAX;
    case EFFECT_HEAL:
        return -it->tenths;
    default:
        return 0;
    }
}

static int32_t status_on_hero(const EffectUse *it)
{
    const Forecast *const forecast = it->forecast;
    const StatusKind *const status = it->effect->status;
    const int32_t turns = min_i32(it->amount, min_i32(forecast->turns + 1, TURNS_AHEAD));
    if (statuses_include(&it->view->hero.statuses, status) ||
        (it->view->hero.bonus.conditions & status->unless))
        return 0;
    Bonus bonus = status->bonus;
    bonus.health = 0;
    const int64_t gain = max_i32(valuation_of_bonus(it->view, &bonus), -500);
    int32_t saved = (int32_t)((int64_t)forecast->pressure * turns * gain / (1000 + gain));
    if ((bonus.conditions & CONDITION_INVISIBLE) && forecast->count > 1 && forecast->in_reach == 0)
        saved += forecast->pressure * min_i32(turns, 4) / 2;
    return saved + 10 * status->bonus.health * (status->harmful ? it->amount : turns);
}

static int32_t value_on_hero(const EffectUse *it)
{
    const Forecast *const forecast = it->forecast;
    switch (it->effect->does) {
    case EFFECT_HEAL:
        return min_i32(it->tenths, 10 * it->view->hero.max_hp - forecast->hp);
    case EFFECT_CURE:
        return forecast->lingering_harm;
    case EFFECT_STATUS:
        return status_on_hero(it);
    case EFFECT_HARM:
    case EFFECT_DRAIN:
        return 2 * it->tenths >= forecast->hp ? -AMOUNT_MAX : -it->tenths;
    case EFFECT_DIE:
        return -AMOUNT_MAX;
    case EFFECT_STAGGER:
    case EFFECT_LULL:
        return -2 * forecast->pressure;
    case EFFECT_BLINK:
        return forecast->in_reach && forecast->marksman ? 2 * forecast->pressure : 0;
    default:
        return 0;
    }
}

/* It does not count on water to carry anything. */
static bool covers(const EffectUse *it, Point cell)
{
    return !it->effect->conducted && effect_covers(it->effect, it->view->hero.at, it->target, cell);
}

static bool covers_hero(const EffectUse *it)
{
    const Effect *const effect = it->effect;
    if (effect->on > ON_SELF && (effect->on == ON_FOES || effect->around != AROUND_TARGET))
        return false;
    return covers(it, it->view->hero.at) && !(effect->unless & it->view->hero.bonus.conditions);
}

static int32_t value_on_actors(const EffectUse *it)
{
    int32_t saved = covers_hero(it) ? value_on_hero(it) : 0;
    for (int32_t i = 0; i < it->forecast->count && it->effect->on != ON_ALLIES; i++) {
        const Threat *const threat = &it->forecast->threats[i];
        if (covers(it, threat->seen->at) && !(it->effect->unless & threat->seen->kind->conditions))
            saved += value_on_foe(it, threat);
    }
    return saved;
}

/* What a cloud, trap or patch of ground does to the foes that it is laid under. */
static int32_t laid_under(const EffectUse *it, Effects effects)
{
    int32_t saved = 0;
    for (int32_t i = 0; i < it->forecast->count; i++) {
        const Threat *const threat = &it->forecast->threats[i];
        for (int32_t j = 0; j < effects.count && covers(it, threat->seen->at); j++) {
            const EffectUse inner =
                effect_use(it->view, it->forecast, &effects.at[j], threat->seen->at);
            saved += value_on_foe(&inner, threat);
        }
    }
    const bool backfires = covers(it, it->view->hero.at) && valuation_is_harmful(effects);
    return backfires ? -it->forecast->hp : saved;
}

static int32_t leap(const EffectUse *it)
{
    const Forecast *const forecast = it->forecast;
    if (!view_monster_at(it->view, it->target))
        return forecast->marksman && forecast->in_reach
                   ? forecast->pressure * (point_steps(it->target, it->view->hero.at) - 1)
                   : 0;
    if (forecast->marksman || forecast->count - forecast->ranged > 1)
        return -forecast->pressure;
    return forecast->ranged ? forecast->pressure * (point_steps(it->target, it->view->hero.at) - 2)
                            : 0;
}

static int32_t value_on_place(const EffectUse *it)
{
    const Effect *const effect = it->effect;
    switch (effect->does) {
    case EFFECT_CLOUD:
        return laid_under(it, effect->cloud->each_turn) * CLOUD_TURNS;
    case EFFECT_TERRAIN:
        return laid_under(it, effect->terrain->on_enter) / 2;
    case EFFECT_TRAP: /* where a foe is about to tread */
        return it->forecast->count > it->forecast->ranged &&
                       !view_monster_at(it->view, it->target) &&
                       !ground_find_trap(&it->view->known_map->traps, it->target) &&
                       !it->forecast->in_reach &&
                       point_steps(it->target, it->forecast->threats[0].seen->at) <
                           it->forecast->threats[0].steps
                   ? 2 * it->forecast->threats[0].harm
                   : 0;
    case EFFECT_SUMMON:
        return min_i32(it->forecast->whole_fight / 2,
                       5 * min_i32(it->amount, 6) * effect->monster->hp);
    case EFFECT_LEAP:
        return leap(it);
    default:
        return 0;
    }
}

int32_t appraise_effects(const View *view, const Forecast *forecast, Effects effects, Point target)
{
    int64_t saved = 0;
    for (int32_t i = 0; i < effects.count; i++) {
        const EffectUse it = effect_use(view, forecast, &effects.at[i], target);
        const int64_t part =
            effect_acts_on_place(it.effect->does) ? value_on_place(&it) : value_on_actors(&it);
        saved += part * it.effect->chance / 100;
    }
    return (int32_t)max_i64(-AMOUNT_MAX, min_i64(saved, AMOUNT_MAX));
}
