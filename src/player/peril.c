#include "player/peril.h"

Creature peril_creature_of(const SeenMonster *monster)
{
    return (Creature){monster->kind, bonus_of_monster(monster->kind, &monster->statuses).conditions,
                      monster->hp};
}

Ways peril_ways(Creature creature)
{
    const Ways own = creature.kind ? creature.kind->moves : (Ways)(WAY_WALK | WAY_DOORS);
    const bool braves_fire =
        (creature.conditions & CONDITION_FIREPROOF) && (own & (WAY_WALK | WAY_FLY));
    return own | (creature.conditions & CONDITION_FLYING ? (Ways)WAY_FLY : 0) |
           (braves_fire ? (Ways)WAY_FIRE : 0);
}

bool peril_touches(const TerrainKind *terrain, Creature creature)
{
    if (*terrain->says)
        return !creature.kind;
    return !(terrain->passes & peril_ways(creature) & (WAY_SWIM | WAY_FLY | WAY_FIRE));
}

bool peril_spares_friends(const Effect *effect)
{
    return effect_attacks(effect) || effect->does == EFFECT_STAGGER ||
           effect->does == EFFECT_LULL ||
           (effect->does == EFFECT_STATUS && effect->status->harmful);
}

bool peril_blinds_the_blind(const StatusKind *status, const MonsterKind *kind)
{
    return kind && kind->sight <= 1 && (status->bonus.conditions & CONDITION_BLIND);
}

static PerilLevel peril_of_wound(Dice damage, Creature creature)
{
    if (dice_max(damage) <= 0)
        return PERIL_NONE;
    return dice_max(damage) >= creature.hp ? PERIL_DEADLY : PERIL_HARM;
}

static PerilLevel peril_of_status(const StatusKind *status, Creature creature)
{
    if ((creature.conditions & status->unless) || peril_blinds_the_blind(status, creature.kind))
        return PERIL_NONE;
    if (status->bonus.health < 0)
        return PERIL_HARM;
    return status->harmful ? PERIL_SLIGHT : PERIL_NONE;
}

static PerilLevel peril_of_fall(const View *view, Creature creature)
{
    if ((peril_ways(creature) & WAY_FLY) || view->scene ||
        view->depth >= catalog_prize_depth(view->catalog))
        return PERIL_NONE;
    return creature.kind || dice_max(view->catalog->rules.fall_damage) >= creature.hp ? PERIL_DEADLY
                                                                                      : PERIL_HARM;
}

PerilLevel peril_of_effect(const View *view, const Effect *effect, Creature creature)
{
    if ((creature.conditions & effect->unless) || effect->chance == 0)
        return PERIL_NONE;
    switch (effect->does) {
    case EFFECT_HARM:
    case EFFECT_DRAIN:
        return peril_of_wound(effect->amount, creature);
    case EFFECT_DIE:
        return PERIL_DEADLY;
    case EFFECT_FALL:
        return peril_of_fall(view, creature);
    case EFFECT_STATUS:
        return dice_max(effect->amount) > 0 ? peril_of_status(effect->status, creature)
                                            : PERIL_NONE;
    case EFFECT_STAGGER:
    case EFFECT_LULL:
        return PERIL_SLIGHT;
    default:
        return PERIL_NONE;
    }
}

static PerilLevel worse(PerilLevel a, PerilLevel b)
{
    return a > b ? a : b;
}

/* The ground and clouds have no body and no allies, so only some aims reach the one who is there.
 */
static PerilLevel peril_of_effects(const View *view, Effects effects, Creature creature)
{
    PerilLevel level = PERIL_NONE;
    for (int32_t i = 0; i < effects.count; i++)
        if (effects.at[i].on != ON_SELF && effects.at[i].on != ON_ALLIES)
            level = worse(level, peril_of_effect(view, &effects.at[i], creature));
    return level;
}

/* Ground that is no place for a walker does its harm every turn, so its wounds count as deadly. */
Peril peril_of_terrain(const View *view, const TerrainKind *terrain, Creature creature, bool enters)
{
    if (!terrain || !terrain_is_open(terrain) || !peril_touches(terrain, creature))
        return (Peril){PERIL_NONE, ""};
    PerilLevel level = peril_of_effects(view, terrain->each_turn, creature);
    if (enters)
        level = worse(level, peril_of_effects(view, terrain->on_enter, creature));
    if (level != PERIL_NONE && !terrain_is_walkable(terrain))
        level = level == PERIL_SLIGHT ? PERIL_HARM : PERIL_DEADLY;
    return (Peril){terrain->falls ? PERIL_DEADLY : level, terrain->name};
}

Peril peril_of_cloud(const View *view, const CloudKind *cloud, Creature creature)
{
    if (!cloud || (cloud->fire && (creature.conditions & CONDITION_FIREPROOF)))
        return (Peril){PERIL_NONE, ""};
    const PerilLevel level = peril_of_effects(view, cloud->each_turn, creature);
    return (Peril){level == PERIL_SLIGHT && cloud->harmful ? PERIL_HARM : level, cloud->name};
}

/* What a trap does besides harming a body: it moves its victim, gives it away, or calls foes. */
static bool is_mischief(const View *view, const Effect *effect, Creature creature)
{
    switch (effect->does) {
    case EFFECT_CLOUD:
        return peril_of_cloud(view, effect->cloud, creature).level != PERIL_NONE;
    case EFFECT_TELEPORT:
    case EFFECT_BLINK:
    case EFFECT_SHOVE:
        return !(creature.conditions & effect->unless);
    case EFFECT_NOISE:
    case EFFECT_ALARM:
    case EFFECT_SUMMON:
        return !creature.kind;
    default:
        return false;
    }
}

Peril peril_of_trap(const View *view, const TrapKind *trap, Creature creature)
{
    if (!trap)
        return (Peril){PERIL_NONE, ""};
    const PerilLevel level = peril_of_effects(view, trap->effects, creature);
    bool harms = level != PERIL_NONE;
    for (int32_t i = 0; i < trap->effects.count; i++)
        harms |= is_mischief(view, &trap->effects.at[i], creature);
    return (Peril){harms ? worse(level, PERIL_HARM) : PERIL_NONE, trap->name};
}

Peril peril_at(const View *view, Point at)
{
    const Creature hero = {NULL, view->hero.bonus.conditions, INT32_MAX};
    const TerrainKind *const terrain = view_terrain(view, at);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const Cloud *const cloud = view_cloud(view, at);
    const bool springs = trap && !trap->of_hero && terrain && peril_touches(terrain, hero);
    Peril peril = peril_of_terrain(view, terrain, hero, true);
    if (peril.level < PERIL_HARM && springs)
        peril = peril_of_trap(view, trap->kind, hero);
    if (peril.level < PERIL_HARM && cloud)
        peril = peril_of_cloud(view, cloud->kind, hero);
    return peril.level < PERIL_HARM ? (Peril){PERIL_NONE, ""} : peril;
}
