#include "player/view.h"

enum { SCORE_A_DEPTH = 100, SCORE_FOR_VICTORY = 10000 };

const Region *view_region(const View *view)
{
    const Region *const entered =
        view->summary ? summary_region(view->summary, view->catalog, view->depth) : NULL;
    return entered ? entered : catalog_region(view->catalog, view->depth);
}

const SeenMonster *view_monster_at(const View *view, Point at)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (point_equal(view->monsters[i].at, at))
            return &view->monsters[i];
    return NULL;
}

const SeenMonster *view_find(const View *view, ActorId id)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].id.value == id.value)
            return &view->monsters[i];
    return NULL;
}

const SeenMonster *view_leader(const View *view, const SeenMonster *monster)
{
    for (int32_t i = 0; i < view->monster_count && monster->squad; i++)
        if (view->monsters[i].squad == monster->squad && view->monsters[i].leads)
            return &view->monsters[i];
    return NULL;
}

const Cloud *view_cloud(const View *view, Point at)
{
    for (int32_t i = 0; i < view->cloud_count; i++)
        if (point_equal(view->clouds[i].at, at))
            return &view->clouds[i];
    return NULL;
}

Offers view_offers(const View *view)
{
    return talents_offers(&view->hero.talents, view->hero.hero_class, view->hero.level,
                          view->summary->seed);
}

int32_t view_ability_wait(const View *view, int32_t talent)
{
    const GameMs left =
        talents_wait_ms(&view->hero.talents.at[talent], &view->hero.bonus, view->now_ms);
    return (int32_t)((left + TURN_MS - 1) / TURN_MS);
}

int32_t view_ability_charges(const View *view, int32_t talent)
{
    return talents_charges(&view->hero.talents.at[talent], &view->hero.bonus, view->now_ms);
}

Fighter view_hero_fighter(const View *view)
{
    const SeenHero *const hero = &view->hero;
    return fighter_of_hero(hero->hero_class, hero->level, &hero->bonus,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Strike view_blow(const View *view)
{
    const SeenHero *const hero = &view->hero;
    return fighter_hero_blow(hero->hero_class, hero->level, &hero->bonus,
                             pack_equipped(&hero->pack, ITEM_WEAPON));
}

Strike view_shot(const View *view, int32_t slot)
{
    const SeenHero *const hero = &view->hero;
    return fighter_hero_shot(hero->hero_class, hero->level, &hero->bonus,
                             pack_shot_means(&hero->pack, slot));
}

Fighter view_monster_fighter(const SeenMonster *monster)
{
    return fighter_of_monster(monster->kind, &monster->statuses, false);
}

const char *view_activity(const SeenMonster *monster)
{
    /* A wound or a shout can set it on a foe before a thought has given it a tactic to match. */
    const bool roused =
        monster->tactic < TACTIC_CHASE && (monster->intent == INTENT_ENGAGE || monster->winding_up);
    return monster->asleep ? "asleep" : TACTIC_WORDS[roused ? TACTIC_CHASE : monster->tactic];
}

bool view_is_foe(const SeenMonster *monster)
{
    return monster->attitude == ATTITUDE_FOE && !monster->unseen;
}

bool view_threatens(const SeenMonster *monster, Point at)
{
    if (!monster->winding_up || monster->warned_spell < 0)
        return monster->winding_up && point_equal(monster->blow_at, at);
    const Effects effects = monster->kind->spells.at[monster->warned_spell].effects;
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        const bool own_affair =
            effect->on == ON_ALLIES || effect->does == EFFECT_NOISE || point_equal(at, monster->at);
        if (!own_affair && effect_covers(effect, monster->at, monster->blow_at, at))
            return true;
    }
    return false;
}

bool view_is_hunting(const SeenMonster *monster)
{
    return !monster->asleep && monster->after_hero &&
           (monster->intent == INTENT_ENGAGE || monster->intent == INTENT_KITE);
}

int32_t view_score(const View *view)
{
    const bool won = view->summary->outcome == OUTCOME_WON;
    return view->summary->deepest * SCORE_A_DEPTH + view->hero.experience +
           (won ? SCORE_FOR_VICTORY : 0);
}

const SeenMonster *view_seen_at(const View *view, Point at)
{
    const SeenMonster *const monster = view_monster_at(view, at);
    return monster && !monster->unseen ? monster : NULL;
}

const SeenMember *view_friend_at(const View *view, Point at)
{
    for (int32_t i = 0; i < view->party_count; i++)
        if (i != view->own_place && view->party[i].hp > 0 && point_equal(view->party[i].at, at))
            return &view->party[i];
    return NULL;
}

bool view_party_has_prize(const View *view)
{
    for (int32_t i = 0; i < view->party_count; i++)
        if (view->party[i].has_prize)
            return true;
    return pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
}
