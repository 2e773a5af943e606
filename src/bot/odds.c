#include "bot/odds.h"

#include "bot/worth.h"

enum { FIGHT_TURNS_MAX = 200, CROWD_MAX = 4 };

/* What effects do to their victim at once, or by a status that they leave. */
static int32_t harm_of(Effects effects)
{
    int64_t harm = 0;
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        const int64_t amount = (int64_t)mean_tenths(effect->amount) * effect->chance / 100;
        if (effect->does == EFFECT_HARM || effect->does == EFFECT_DRAIN)
            harm += amount;
        else if (effect->does == EFFECT_STATUS && effect->status->harmful)
            harm += max_i32(1, -effect->status->bonus.health) * min_i64(amount, 20) / 2;
    }
    return (int32_t)min_i64(harm, AMOUNT_MAX);
}

static int32_t harm_a_turn(const Threat *threat, const Fighter *hero)
{
    const MonsterKind *const kind = threat->seen->kind;
    Fighter attack = threat->fighter;
    if (kind->range && !threat->in_reach) {
        attack = fighter_of_monster(kind, &threat->seen->statuses, true);
        attack.attack_ms = max_i32(attack.attack_ms, kind->reload_ms);
    }
    int32_t harm = damage_a_turn(&attack, hero) / (kind->winds_up ? 4 : 1) + harm_of(kind->on_hit);
    for (int32_t i = 0; i < kind->spells.count; i++) {
        const Spell *const spell = &kind->spells.at[i];
        harm += (*spell->warns ? 20 : 20 + harm_of(spell->effects)) / max_i32(spell->cooldown, 2);
    }
    return min_i32(harm + 7 * kind->thorns, AMOUNT_MAX / FIGHT_TURNS_MAX);
}

Threat odds_threat(const Odds *odds, const View *view, const SeenMonster *monster)
{
    Threat threat = {monster, seen_fighter(monster), point_steps(view->hero.at, monster->at),
                     view_in_reach(view, monster->at),
                     monster->kind->range > 0 || monster->kind->keeps_range > 0};
    threat.harm = harm_a_turn(&threat, &odds->hero);
    threat.taken = damage_a_turn(odds->marksman ? &odds->shot : &odds->hero, &threat.fighter);
    const int32_t net = max_i32(1, threat.taken - 10 * monster->kind->regeneration);
    threat.turns = min_i32(10 * monster->hp / net + 1, FIGHT_TURNS_MAX);
    return threat;
}

static void choose_missile(Odds *odds, const View *view)
{
    const SeenHero *const hero = &view->hero;
    const Fighter dummy = {.evasion = 10, .armour = view->depth / 4};
    const int32_t blow = damage_a_turn(&odds->hero, &dummy);
    int32_t best = blow / 4;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *const item = &hero->pack.slots[slot];
        if (!item->kind || item->kind->type != ITEM_MISSILE)
            continue;
        const Fighter shot = view_shot_fighter(view, slot);
        if (damage_a_turn(&shot, &dummy) > best) {
            best = damage_a_turn(&shot, &dummy);
            odds->missile = slot;
            odds->shot = shot;
        }
    }
    odds->marksman = best > blow;
}

static bool is_threat(const View *view, const SeenMonster *monster)
{
    if (!seen_is_foe(monster) || monster->asleep)
        return false;
    return seen_is_hunting(monster) ||
           (monster->intent != INTENT_FLEE && view_in_reach(view, monster->at));
}

static int32_t announced_harm(const Threat *threat, const Fighter *hero)
{
    const SeenMonster *const seen = threat->seen;
    return seen->warned_spell < 0
               ? 10 * fighter_worst_damage(&threat->fighter, hero)
               : harm_of(seen->kind->spells.at[seen->warned_spell].effects) * 4 / 3;
}

static void add_threat(Odds *odds, Threat threat, Point hero_at, int32_t room)
{
    const SeenMonster *const seen = threat.seen;
    const bool held = statuses_have(&seen->statuses, CONDITION_STUNNED);
    const bool queues = !threat.ranged && !threat.in_reach && odds->count - odds->ranged >= room;
    const int32_t own_turns = threat.turns;
    odds->turns = threat.turns = min_i32(odds->turns + own_turns, FIGHT_TURNS_MAX);
    const int32_t active = threat.ranged ? threat.turns : threat.turns - threat.steps / 2;
    odds->whole_fight += threat.harm * (queues ? own_turns : max_i32(1, active));
    odds->pressure += queues ? 0 : threat.harm;
    if (!held && !seen->kind->winds_up && (threat.ranged || (threat.steps <= 2 && !queues))) {
        const int32_t worst = 10 * fighter_worst_damage(&threat.fighter, &odds->hero) *
                              max_i32(TURN_MS, odds->hero.attack_ms) /
                              min_i32(TURN_MS, threat.fighter.attack_ms);
        odds->next_turn += threat.in_reach ? max_i32(worst, threat.harm) : threat.harm;
    }
    if (seen_threatens(seen, hero_at))
        odds->next_turn += announced_harm(&threat, &odds->hero);
    odds->in_reach += threat.in_reach;
    odds->ranged += threat.ranged;
    odds->threats[odds->count++] = threat;
}

void odds_weigh(Odds *odds, const View *view)
{
    const Statuses *const statuses = &view->hero.statuses;
    *odds = (Odds){view_hero_fighter(view), .missile = NO_SLOT, .hp = 10 * view->hero.hp};
    for (int32_t i = 0; i < statuses->count; i++) {
        const int32_t drain = -10 * min_i32(statuses->at[i].kind->bonus.health, 0);
        odds->next_turn += drain;
        odds->festering += drain * min_i32(statuses->at[i].turns, FIGHT_TURNS_MAX);
    }
    if (view->monster_count == 0)
        return;
    choose_missile(odds, view);
    const int32_t room = min_i32(odds_exposure(view, view->hero.at) - 1, CROWD_MAX);
    for (int32_t i = 0; i < view->monster_count && odds->count < THREATS_MAX; i++)
        if (is_threat(view, &view->monsters[i]))
            add_threat(odds, odds_threat(odds, view, &view->monsters[i]), view->hero.at,
                       max_i32(1, room));
}

int32_t odds_exposure(const View *view, Point at)
{
    const Grid *const grid = &view->chart->grid;
    int32_t open = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        open += grid_can_step(grid, at, dir, GRID_OPEN) || !view_terrain(view, point_step(at, dir));
    return open;
}
