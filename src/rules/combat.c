/* Blows, missiles, wounds and death. */
#include "rules/act.h"

Fighter fighter_of(const Play *play, const Actor *actor)
{
    const Hero *const hero = &play->world.hero;
    if (actor->kind)
        return fighter_of_monster(actor->kind, &actor->statuses, false);
    return fighter_of_hero(hero->calling, hero->level, &hero->pack, &actor->statuses,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

/* One that has just been hurt knows of its foe, though it has not thought about it yet. */
static bool is_unaware(const Actor *actor)
{
    for (int32_t i = 0; i < actor->senses.count; i++)
        if (actor->senses.at[i].kind == PERCEPT_HURT)
            return false;
    return actor->kind && (actor->asleep || actor->orders.intent == INTENT_IDLE);
}

static void alert(Actor *victim, const Actor *source)
{
    if (actor_is_hero(victim))
        return;
    victim->asleep = false;
    if (source && actor_is_hero(source))
        senses_add(&victim->senses, (Percept){source->id, source->at, .kind = PERCEPT_HURT});
}

bool strike(Play *play, Actor *attacker, Actor *defender, const Attack *attack)
{
    Rng *const rng = &play->world.rng;
    const Fighter defence = fighter_of(play, defender);
    const bool ambush = is_unaware(defender);
    const bool by_hero = actor_is_hero(attacker);
    if (!ambush && !attack->cannot_miss &&
        !rng_percent(rng, fighter_hit_percent(&attack->fighter, &defence))) {
        /* From an unseen foe it is the only sign of danger, and must stop a journey. */
        tell(play, hero_sees(play, attacker) ? TONE_PLAIN : TONE_WARNING, "%s %s %s.",
             the(play, attacker).text, by_hero ? "miss" : "misses", the(play, defender).text);
        alert(defender, attacker);
        return false;
    }
    const int32_t damage =
        fighter_roll_damage(&attack->fighter, &defence, rng) * (ambush ? attack->ambush : 1);
    tell(play, by_hero ? TONE_PLAIN : TONE_BAD, "%s %s %s%s (%d).", the(play, attacker).text,
         attack->verb, the(play, defender).text, ambush ? " unawares" : "", damage);
    wound(play, defender, damage, attacker, NULL);
    effects_apply(play, attack->effects, attacker, defender);
    return true;
}

static Phrase thought_of(const Play *play, const Actor *killer)
{
    static const char *const thoughts[] = {
        [INTENT_IDLE] = "had not even decided to fight",
        [INTENT_ENGAGE] = "meant to close in",
        [INTENT_KITE] = "meant to keep its range",
        [INTENT_FLEE] = "only wanted to get away",
    };
    return phrase(
        "It had iq %d, thought on %s, and %s.", statuses_iq(&killer->statuses, killer->kind),
        play->world.catalog->buckets.at[killer->bucket].id, thoughts[killer->orders.intent]);
}

static void kill_hero(Play *play, const Actor *killer, const char *cause)
{
    if (killer && killer->kind) {
        play->summary.killer_thought = thought_of(play, killer);
        end_run(play, OUTCOME_DIED, monster_name(killer->kind));
    } else {
        end_run(play, OUTCOME_DIED, phrase("%s", cause ? cause : "their own hand"));
    }
}

static void kill_monster(Play *play, Actor *monster)
{
    if (hero_sees(play, monster))
        tell(play, TONE_GOOD, "The %s dies.", monster->kind->name);
    if (monster->kind->unique)
        note_moment(play, phrase("Killed the %s", monster->kind->name));
    level_remove(play->world.level, monster);
    summary_add_kill(&play->summary, monster->kind);
    if (!monster->summoned)
        gain_experience(play, monster->kind->experience);
    effects_apply(play, monster->kind->on_death, monster, hero_of(play));
}

static bool is_badly_hurt(const Actor *actor)
{
    return actor->hp * 3 <= actor->max_hp;
}

void wound(Play *play, Actor *victim, int32_t damage, const Actor *source, const char *cause)
{
    if (!is_alive(victim) || (actor_is_hero(victim) && play->world.hero.immortal))
        return;
    const bool was_hale = !is_badly_hurt(victim);
    victim->hp = max_i32(0, victim->hp - damage);
    if (actor_is_hero(victim) && was_hale && is_badly_hurt(victim) && is_alive(victim))
        tell(play, TONE_WARNING, "You are badly hurt!");
    alert(victim, source);
    if (is_alive(victim))
        return;
    if (actor_is_hero(victim))
        kill_hero(play, source, cause);
    else
        kill_monster(play, victim);
}

void heal(Actor *actor, int32_t amount)
{
    if (is_alive(actor))
        actor->hp = min_i32(actor->max_hp, actor->hp + amount);
}

Actor *missile_fly(const Play *play, const Actor *shooter, Point target, int32_t range, Point *end)
{
    const Level *const level = play->world.level;
    Line line;
    sight_line(&level->grid, shooter->at, target, &line);
    *end = shooter->at;
    for (int32_t step = 1; step <= line.length; step++) {
        const Point at = line_cell(&line, step);
        if (!point_within(shooter->at, at, range) ||
            !(level_occupant(level, at) || grid_has(&level->grid, at, GRID_CLEAR)))
            break;
        *end = at;
        if (level_occupant(level, at))
            return level_occupant(level, at);
    }
    return NULL;
}
