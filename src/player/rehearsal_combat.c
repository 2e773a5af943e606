/* Wounds, blows and missiles, rehearsed. It mirrors rules/combat.c and rules/missile.c. */
#include "player/flight.h"
#include "player/rehearsal.h"

static Origin from_hero(Rehearsal *rehearsal, bool sure)
{
    return (Origin){rehearsal->bodies, rehearsal->bodies[0].at, true, sure};
}

/* A wound may have set an idle mind on the hero by the time that a reaction asks. */
static uint32_t possible_minds(const Body *body)
{
    const SeenMonster *const seen = body->seen;
    if (!seen)
        return 0;
    return kinds_mind(seen->intent, seen->bucket, seen->leads) |
           (body->roused && seen->intent == INTENT_IDLE ? (uint32_t)MIND_CLOSING : 0);
}

static void run_reactions(Rehearsal *rehearsal, Reactions reactions, Trigger trigger, Body *other)
{
    const SeenHero *const hero = &rehearsal->view->hero;
    for (int32_t i = 0; i < reactions.count; i++) {
        const Reaction *const rule = &reactions.at[i];
        if (rule->on == trigger && rule->chance > 0 && rule->gold <= hero->gold &&
            (!rule->mind || (rule->mind & possible_minds(other))) &&
            (int64_t)hero->hp * 100 / hero->max_hp <= rule->below_health &&
            (!rule->within || point_within(rehearsal->bodies[0].at, other->at, rule->within)) &&
            (!rule->has || statuses_include(&rehearsal->statuses, rule->has)))
            rehearsal_apply(rehearsal, rule->effects, from_hero(rehearsal, false), other,
                            other->at);
    }
}

void rehearsal_react(Rehearsal *rehearsal, Trigger trigger, Body *other)
{
    const Talents *const talents = &rehearsal->view->hero.talents;
    const ActiveItems active = pack_active(&rehearsal->pack);
    for (int32_t i = 0; i < active.count; i++)
        run_reactions(rehearsal, active.at[i]->kind->reactions, trigger, other);
    for (int32_t i = 0; i < talents->count; i++)
        run_reactions(rehearsal, talents->at[i].perk->reactions, trigger, other);
}

void rehearsal_kill(Rehearsal *rehearsal, Body *victim, bool sure)
{
    const bool followed = victim->may_be_dead;
    victim->may_be_dead = true;
    victim->gone |= sure;
    if (followed || !victim->seen)
        return;
    const Harm blame = rehearsal->blame;
    const MonsterKind *const kind = victim->seen->kind;
    const Origin dying = {victim, victim->at, victim->seen->attitude == ATTITUDE_ALLY, sure};
    rehearsal->blame = (Harm){HARM_RETURNED, .name = kind->name};
    rehearsal_apply(rehearsal, kind->on_death, dying, rehearsal->bodies, rehearsal->bodies[0].at);
    rehearsal->blame = blame;
}

void rehearsal_wound(Rehearsal *rehearsal, Origin origin, Body *victim, int32_t least, int32_t most)
{
    const bool may_kill = most >= victim->creature.hp;
    rehearsal_note(rehearsal, victim, (Harm){HARM_WOUND, may_kill ? PERIL_DEADLY : PERIL_HARM, ""});
    victim->roused = true;
    victim->creature.hp = max_i32(1, victim->creature.hp - most);
    victim->most_hp -= origin.sure ? least : 0;
    if (!may_kill || victim->gone)
        return;
    const bool followed = victim->may_be_dead;
    rehearsal_kill(rehearsal, victim, victim->most_hp <= 0);
    if (followed || origin.body != rehearsal->bodies)
        return;
    const bool gone = victim->gone;
    const int32_t first_shot = rehearsal->shot_count;
    victim->gone = true; /* it is, if this reaction comes at all */
    rehearsal_react(rehearsal, TRIGGER_KILLED, victim);
    victim->gone = gone;
    for (int32_t i = first_shot; i < rehearsal->shot_count; i++)
        rehearsal->shots[i].after_death_of = victim;
}

static void break_statuses(Rehearsal *rehearsal, uint32_t ends)
{
    for (int32_t i = rehearsal->statuses.count - 1; i >= 0; i--)
        if (rehearsal->statuses.at[i].kind->ends & ends)
            VEC_REMOVE(&rehearsal->statuses, i);
    rehearsal_refresh_hero(rehearsal);
}

static bool is_unaware(const Body *body)
{
    return body->seen->unaware && !body->roused;
}

static void hit(Rehearsal *rehearsal, Body *victim, Strike strike, Effects effects, bool sure)
{
    const Fighter defence = view_monster_fighter(victim->seen);
    const Odds odds = fighter_odds(&strike, &defence, victim->seen->unaware);
    const Odds later = fighter_odds(&strike, &defence, is_unaware(victim));
    const Origin origin = from_hero(rehearsal, sure && later.hit_percent == 100);
    const bool may_ambush = victim->seen->unaware;
    rehearsal->prediction->attacks = true;
    break_statuses(rehearsal, ENDS_WHEN_ATTACKING);
    rehearsal_wound(rehearsal, origin, victim, later.least, odds.most);
    rehearsal_apply(rehearsal, effects, origin, victim, victim->at);
    rehearsal_react(rehearsal, TRIGGER_HIT, victim);
    if (may_ambush)
        rehearsal_react(rehearsal, TRIGGER_AMBUSHED, victim);
}

/* Thorns are part of a fight's price, which look tells of. They are a warning only if they kill. */
void rehearsal_strike(Rehearsal *rehearsal, Body *victim, int32_t percent, bool cannot_miss,
                      bool sure)
{
    const SeenMonster *const seen = victim->seen;
    const Item *const weapon = pack_equipped(&rehearsal->pack, ITEM_WEAPON);
    Strike blow = view_blow(rehearsal->view);
    blow.percent = percent;
    blow.cannot_miss = cannot_miss;
    hit(rehearsal, victim, blow, weapon ? weapon->kind->effects : (Effects){0}, sure);
    if (!victim->gone &&
        bonus_of_monster(seen->kind, &seen->statuses).thorns >= rehearsal->bodies[0].creature.hp)
        rehearsal_note(rehearsal, rehearsal->bodies,
                       (Harm){HARM_RETURNED, PERIL_DEADLY, seen->kind->name});
}

static void come_down(Rehearsal *rehearsal, const Shot *shot, int32_t step)
{
    const View *const view = rehearsal->view;
    const Line *const line = &shot->line;
    if (shot->slot == NO_SLOT)
        return;
    const Item *const item = &view->hero.pack.slots[shot->slot];
    while (step > 0 && view_terrain(view, sight_line_cell(line, step)) &&
           !terrain_is_open(view_terrain(view, sight_line_cell(line, step))))
        step--;
    const Point at = sight_line_cell(line, step);
    Body *const victim = step > 0 ? rehearsal_body_at(rehearsal, at) : NULL;
    if (flight_shatters(item->kind))
        rehearsal_apply(rehearsal, item->kind->effects, from_hero(rehearsal, shot->sure), victim,
                        at);
    else if (item->kind->type != ITEM_MISSILE)
        rehearsal_drop(rehearsal, item, at);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    if (trap && trap->kind->touchy)
        rehearsal_spring(rehearsal, trap, rehearsal_body_at(rehearsal, at), shot->sure);
}

void rehearsal_shoot(Rehearsal *rehearsal, int32_t slot, Point target, int32_t percent, bool sure)
{
    Shot shot = {slot, percent, .sure = sure};
    shot.last_step =
        flight_path(rehearsal->view, slot, rehearsal->bodies[0].at, target, &shot.line);
    if (shot.line.length > 0 && rehearsal->shot_count < REHEARSAL_SHOTS_MAX)
        rehearsal->shots[rehearsal->shot_count++] = shot;
}

/* What a body has suffered, so that a hit and a miss can each be followed from the same start. */
typedef struct {
    int32_t hp;
    bool roused;
} Wear;

static void exchange_wear(Rehearsal *rehearsal, Wear *wear)
{
    for (int32_t i = 0; i < rehearsal->body_count; i++) {
        Body *const body = &rehearsal->bodies[i];
        const Wear was = {body->creature.hp, body->roused};
        body->creature.hp = wear[i].hp;
        body->roused = wear[i].roused;
        wear[i] = was;
    }
}

static void fly(Rehearsal *rehearsal, Shot shot, int32_t step);

static void meet(Rehearsal *rehearsal, Shot shot, int32_t step, Body *met)
{
    const Pack *const pack = &rehearsal->view->hero.pack;
    const Fighter defence = view_monster_fighter(met->seen);
    const int32_t count = rehearsal->body_count;
    Strike strike = view_shot(rehearsal->view, shot.slot);
    Wear wear[1 + VIEW_MONSTERS_MAX] = {{0}};
    strike.percent = shot.percent;
    for (int32_t i = 0; i < count; i++)
        wear[i] = (Wear){rehearsal->bodies[i].creature.hp, rehearsal->bodies[i].roused};
    if (fighter_odds(&strike, &defence, is_unaware(met)).hit_percent < 100 || met->may_be_dead) {
        shot.sure = false;
        fly(rehearsal, shot, step + 1);
        exchange_wear(rehearsal, wear);
    }
    hit(rehearsal, met, strike, pack_shot_effects(pack, shot.slot), shot.sure);
    come_down(rehearsal, &shot, step);
    for (int32_t i = 0; i < count; i++) {
        rehearsal->bodies[i].creature.hp = min_i32(rehearsal->bodies[i].creature.hp, wear[i].hp);
        rehearsal->bodies[i].roused |= wear[i].roused;
    }
}

static void fly(Rehearsal *rehearsal, Shot shot, int32_t step)
{
    const bool shatters =
        shot.slot != NO_SLOT && flight_shatters(rehearsal->view->hero.pack.slots[shot.slot].kind);
    for (; step <= shot.last_step; step++) {
        Body *const met = rehearsal_body_at(rehearsal, sight_line_cell(&shot.line, step));
        if (met && shatters)
            break;
        if (met && met->seen && met->seen->attitude != ATTITUDE_ALLY) {
            meet(rehearsal, shot, step, met);
            return;
        }
    }
    come_down(rehearsal, &shot, min_i32(step, shot.last_step));
}

void rehearsal_fly(Rehearsal *rehearsal)
{
    for (int32_t i = 0; i < rehearsal->shot_count; i++) {
        Body *const dead = rehearsal->shots[i].after_death_of;
        const bool may_live = dead && !dead->gone;
        if (may_live)
            dead->gone = true;
        fly(rehearsal, rehearsal->shots[i], 1);
        if (may_live)
            dead->gone = false;
    }
}
