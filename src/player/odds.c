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
} Exchange;

static Odds odds_with_effects(const Exchange *exchange, bool ambush)
{
    Odds odds = fighter_odds(&exchange->strike, &exchange->defence, ambush);
    for (int32_t i = 0; i < exchange->effects.count; i++) {
        const Effect *const effect = &exchange->effects.at[i];
        if (!wounds_victim(effect, exchange->from, exchange->at, exchange->victim))
            continue;
        const int32_t least = max_i32(0, dice_min(effect->amount));
        const int32_t most = max_i32(0, dice_max(effect->amount));
        odds.least += effect->chance >= 100 ? least : 0;
        odds.most += most;
        odds.mean += (least + most) * effect->chance / 20;
    }
    return odds;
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

static AttackOdds odds_against(const SeenMonster *monster, Strike strike, Effects effects,
                               Point from)
{
    return odds_of(&(Exchange){strike, effects, from, monster->at, view_monster_fighter(monster),
                               peril_creature_of(monster)},
                   monster->unaware);
}

/* A blow is struck from beside its victim, wherever the striker is now. */
static AttackOdds odds_of_weapon(const View *view, const SeenMonster *monster, Strike blow)
{
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    return odds_against(monster, blow, weapon ? weapon->kind->effects : (Effects){0},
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
    return odds_against(monster, view_shot(view, slot), pack_shot_effects(&view->hero.pack, slot),
                        view->hero.at);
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
