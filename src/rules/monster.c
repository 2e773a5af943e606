/* A monster's action: its reflexes, which are the same at every iq, and then its orders. */
#include "rules/monster.h"

/* Returns the turns that have passed since its last action. */
static int32_t catch_up(Play *play, Actor *monster)
{
    int32_t turns = 0;
    for (; monster->upkeep_ms <= play->world.now_ms && is_alive(monster); turns++) {
        monster->upkeep_ms += TURN_MS;
        statuses_tick(play, monster);
        if (is_alive(monster))
            ground_stay(play, monster);
    }
    if (monster->kind->aura && turns > 0 && is_alive(monster) && !monster->asleep &&
        !actor_has(monster, CONDITION_SILENCED | CONDITION_STUNNED))
        aura_shine(play, monster, true);
    return turns;
}

static bool would_fight(const Play *play, const Actor *monster, const Actor *other)
{
    if (!other || (actor_is_hero(other) && play->world.hero.ignored))
        return false;
    return other->id.value == monster->quarry.value || are_enemies(play, monster, other);
}

/* One that does not know that the hero is there can brush past the invisible, and the stealthy. */
static bool overlooks_hero(Play *play, const Actor *monster)
{
    const int32_t stealth = play->world.hero.bonus.stealth;
    return is_unaware(monster) && (actor_is_concealed(hero_of(play)) ||
                                   (stealth > 0 && rng_percent(&play->world.rng, stealth)));
}

static Actor *enemy_in_reach(Play *play, const Actor *monster, Actor *foe)
{
    const Level *const level = play->world.level;
    Actor *const hero = hero_of(play);
    if (foe && grid_in_reach(&level->grid, monster->at, foe->at))
        return foe;
    if (grid_in_reach(&level->grid, monster->at, hero->at) && would_fight(play, monster, hero) &&
        !overlooks_hero(play, monster))
        return hero;
    const bool at_war =
        (level->enmity.hates[monster->side] & level->sides_met) || monster->quarry.value;
    for (Dir dir = DIR_N; dir < DIR_NONE && at_war; dir++) {
        Actor *const other = level_occupant(level, point_step(monster->at, dir));
        if (other != hero && would_fight(play, monster, other) &&
            grid_in_reach(&level->grid, monster->at, other->at))
            return other;
    }
    return NULL;
}

static Bearing take_bearing(Play *play, Actor *monster, int32_t turns)
{
    Actor *const hero = hero_of(play);
    const bool sees_hero = actor_sees(play, monster, hero) && would_fight(play, monster, hero);
    Actor *foe =
        monster->orders.target.value ? world_find(&play->world, monster->orders.target) : NULL;
    foe = would_fight(play, monster, foe) ? foe : NULL;
    if (sees_hero)
        senses_add(&monster->senses,
                   (Percept){hero->id, hero->at, .kind = PERCEPT_SAW, .turns = turns});
    return (Bearing){foe, foe == hero ? sees_hero : foe && actor_sees(play, monster, foe),
                     enemy_in_reach(play, monster, foe)};
}

/* It takes no time: it can shout as it goes. */
static void call_for_help(Play *play, Actor *monster)
{
    const bool after_hero = monster->memory.foe.value == hero_of(play)->id.value;
    monster->orders.shouts = false;
    if (hero_sees(play, monster))
        tell(play, TONE_WARNING, "The %s calls for help.", monster->kind->name);
    else if (point_within(monster->at, hero_of(play)->at, monster->kind->shouts))
        tell(play, TONE_PLAIN, "You hear a call for help.");
    shout(play, monster, after_hero ? monster->memory.goal : monster->at, monster->kind->shouts);
}

/* Returns the time that the action takes. */
static int32_t act(Play *play, Actor *monster, const Bearing *bearing)
{
    const Intent intent = monster->orders.intent;
    if (monster->winding_up)
        return monster_finish_wind_up(play, monster);
    int32_t took = monster_leave_hazard(play, monster);
    if (!took && monster->orders.shouts)
        call_for_help(play, monster);
    if (!took && monster->orders.spell != NO_SPELL)
        took = monster_try_spell(play, monster, bearing);
    if (!took && bearing->in_reach && intent != INTENT_FLEE)
        took = monster_melee(play, monster, bearing->in_reach);
    if (!took && monster->kind->range && (intent == INTENT_ENGAGE || intent == INTENT_KITE))
        took = monster_try_shot(play, monster, bearing);
    return took ? took : monster_walk(play, monster, bearing);
}

/* It shows itself a turn before it strikes. */
static void spring_ambush(Play *play, Actor *monster)
{
    monster->lurking = monster->asleep = false;
    tell_of(play, monster, TONE_WARNING, "", "springs from hiding");
}

void rules_monster_act(Play *play, Actor *monster)
{
    const int32_t turns = catch_up(play, monster);
    if (!is_alive(monster))
        return;
    const Bearing bearing = take_bearing(play, monster, turns);
    int32_t took = TURN_MS;
    if (!actor_has(monster, CONDITION_STUNNED))
        monster->dazed = 0;
    if (monster->lurking && bearing.in_reach)
        spring_ambush(play, monster);
    else if (!monster->asleep && !monster->lurking && !actor_has(monster, CONDITION_STUNNED))
        took = act(play, monster, &bearing);
    if (is_alive(monster))
        level_book(play->world.level, monster, ready_after(play, monster, took));
}
