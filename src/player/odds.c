#include "player/odds.h"

#include "player/peril.h"

/* Whether an effect that follows a hit wounds the one who was hit. */
static bool wounds_victim(const Effect *effect, Point from, Point at, Creature victim)
{
    return (effect->does == EFFECT_HARM || effect->does == EFFECT_DRAIN) && effect->on != ON_SELF &&
           effect->on != ON_ALLIES && effect->chance > 0 && !(victim.conditions & effect->unless) &&
           effect_covers(effect, from, at, at);
}

/* An attack, and whom it is between. */
typedef struct {
    Strike strike;
    Effects effects;
    Point from, at;
    Fighter defence;
    Creature victim;
    const SeenHero *striker; /* NULL if a monster attacks */
    uint32_t minds;          /* that a monster may have once it is hit */
} Exchange;

/* The odds so far, as each thing that follows a hit is added in the order of the rules. */
typedef struct {
    const Exchange *exchange;
    Odds odds;
    int32_t gold;   /* that the hero has left */
    uint32_t minds; /* that the victim may have by now */
} Tally;

/* `chance` is that of the effects being tried at all. */
static void add_effects(Tally *tally, Effects effects, int32_t chance, bool sure)
{
    const Exchange *const exchange = tally->exchange;
    for (const Effect *it = effects.at; it < effects.at + effects.count; it++) {
        if (it->does == EFFECT_STATUS && it->status->bonus.iq != 0)
            tally->minds |= MIND_QUICK | MIND_SLOW;
        if (!wounds_victim(it, exchange->from, exchange->at, exchange->victim))
            continue;
        const int32_t least = max_i32(0, dice_min(it->amount));
        const int32_t most = max_i32(0, dice_max(it->amount));
        tally->odds.least += sure && it->chance >= 100 ? least : 0;
        tally->odds.most += most;
        tally->odds.mean += (int32_t)((int64_t)(least + most) * it->chance * chance / 2000);
    }
}

static void add_reactions(Tally *tally, Reactions rules, Trigger trigger)
{
    const Exchange *const exchange = tally->exchange;
    const SeenHero *const hero = exchange->striker;
    for (const Reaction *it = rules.at; it < rules.at + rules.count; it++) {
        if (it->on != trigger || it->chance == 0 || it->gold > tally->gold ||
            (it->mind && !(it->mind & tally->minds)) ||
            (int64_t)hero->hp * 100 / hero->max_hp > it->below_health ||
            (it->has && !statuses_include(&hero->statuses, it->has)))
            continue;
        tally->gold -= it->gold;
        add_effects(tally, it->effects, it->chance, it->chance >= 100 && !it->mind && !it->within);
    }
}

static void add_hero_reactions(Tally *tally, Trigger trigger)
{
    const SeenHero *const hero = tally->exchange->striker;
    const ActiveItems active = pack_active(&hero->pack);
    for (int32_t i = 0; i < active.count; i++)
        add_reactions(tally, active.at[i]->kind->reactions, trigger);
    for (int32_t i = 0; i < hero->talents.count; i++)
        add_reactions(tally, hero->talents.at[i].perk->reactions, trigger);
}

static Odds odds_with_effects(const Exchange *exchange, bool ambush)
{
    const SeenHero *const hero = exchange->striker;
    Tally tally = {exchange, fighter_odds(&exchange->strike, &exchange->defence, ambush),
                   hero ? hero->gold : 0, exchange->minds};
    add_effects(&tally, exchange->effects, 100, true);
    if (hero)
        add_hero_reactions(&tally, TRIGGER_HIT);
    if (hero && ambush)
        add_hero_reactions(&tally, TRIGGER_AMBUSHED);
    return tally.odds;
}

static AttackOdds odds_of(const Exchange *exchange, bool ambush)
{
    const Odds next = odds_with_effects(exchange, ambush);
    const Odds later = odds_with_effects(exchange, false);
    const int32_t left = max_i32(0, 10 * exchange->victim.hp - next.mean);
    const int64_t later_hits = (left + later.mean - 1) / later.mean;
    const int64_t hundredths = 10000 / next.hit_percent + later_hits * 10000 / later.hit_percent;
    return (AttackOdds){next, (int32_t)min_i64((hundredths + 50) / 100, AMOUNT_MAX)};
}

static AttackOdds odds_against(const View *view, const SeenMonster *monster, Strike strike,
                               Effects effects, Point from)
{
    const uint32_t minds = kinds_mind(monster->intent, monster->bucket, monster->leads) |
                           (monster->intent == INTENT_IDLE ? (uint32_t)MIND_CLOSING : 0);
    return odds_of(&(Exchange){strike, effects, from, monster->at, view_monster_fighter(monster),
                               peril_creature_of(monster), &view->hero, minds},
                   monster->unaware);
}

/* A blow is struck from beside its victim, wherever the striker is now. */
static AttackOdds odds_of_weapon(const View *view, const SeenMonster *monster, Strike blow)
{
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    return odds_against(view, monster, blow, weapon ? weapon->kind->effects : (Effects){0},
                        point_step(monster->at, DIR_W));
}

AttackOdds odds_of_blow(const View *view, const SeenMonster *monster)
{
    return odds_of_weapon(view, monster, view_blow(view));
}

AttackOdds odds_of_lunge(const View *view, const SeenMonster *monster)
{
    Strike lunge = view_blow(view);
    lunge.percent = LUNGE_PERCENT;
    lunge.cannot_miss = true;
    return odds_of_weapon(view, monster, lunge);
}

AttackOdds odds_of_shot(const View *view, int32_t slot, const SeenMonster *monster)
{
    return odds_against(view, monster, view_shot(view, slot),
                        pack_shot_effects(&view->hero.pack, slot), view->hero.at);
}

AttackOdds odds_against_hero(const View *view, const SeenMonster *monster, bool shoots)
{
    const SeenHero *const hero = &view->hero;
    const MonsterKind *const kind = monster->kind;
    const Strike strike = {fighter_of_monster(kind, &monster->statuses, shoots), 1, 100,
                           kind->winds_up && !shoots};
    return odds_of(&(Exchange){strike,
                               shoots ? kind->on_shot : kind->on_hit,
                               shoots ? monster->at : point_step(hero->at, DIR_W),
                               hero->at,
                               view_hero_fighter(view),
                               {NULL, hero->bonus.conditions, hero->hp}},
                   false);
}
