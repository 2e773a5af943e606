#include "player/forecast.h"

#include "player/threat.h"

/* Game time until its first action that a stun does not take. A stunned monster loses a turn at a
 * time. */
static int64_t free_in_ms(const SeenMonster *monster)
{
    const Statuses *const statuses = &monster->statuses;
    int64_t left_ms = 0;
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        if (it->kind->bonus.conditions & CONDITION_STUNNED)
            left_ms = max_i64(left_ms, (int64_t)(it->turns - 1) * TURN_MS - monster->overdue_ms -
                                           monster->acts_in_ms);
    return monster->acts_in_ms + (left_ms + TURN_MS - 1) / TURN_MS * TURN_MS;
}

bool forecast_stun_wears_off(const SeenMonster *monster)
{
    return statuses_have(&monster->statuses, CONDITION_STUNNED) &&
           free_in_ms(monster) == monster->acts_in_ms;
}

Statuses forecast_statuses(const SeenMonster *monster)
{
    const int32_t overdue = (max_i32(0, monster->overdue_ms) + TURN_MS - 1) / TURN_MS;
    const Statuses *const all = &monster->statuses;
    Statuses left = {0};
    for (const Status *it = all->at; it < all->at + all->count; it++)
        if (!(it->kind->bonus.conditions & CONDITION_STUNNED) || !forecast_stun_wears_off(monster))
            left.at[left.count++] = (Status){it->kind, max_i32(1, it->turns - overdue)};
    return left;
}

static bool may_be_told(const View *view, const SeenMonster *monster)
{
    const SeenMonster *const leader = view_leader(view, monster);
    if (leader && monster->belief.planted &&
        (!leader->belief.planted || point_equal(leader->belief.at, monster->belief.at)))
        return false; /* only another feint, passed on by the leader, replaces a feint */
    return leader && leader != monster && leader->belief.held &&
           !statuses_have(&leader->statuses, CONDITION_SILENCED) &&
           (!belief_covers(monster->belief, leader->belief.at) ||
            threat_rethinks(view, leader, monster->acts_in_ms + 1));
}

/* Of a hunter that can reach the cell that it aims at, and does not think first. */
static Forecast forecast_blow(const View *view, const SeenMonster *monster, bool found)
{
    if (monster->acts_in_ms >= threat_step_ms(view, view->hero.at) ||
        monster->acts_in_ms < monster->holds_for_ms)
        return FORECAST_PAUSES;
    if (found)
        return monster->kind->winds_up ? FORECAST_WINDS_UP : FORECAST_STRIKES_HERO;
    if (view_sees_through(view, monster))
        return FORECAST_RETHINKS;
    if (view_monster_at(view, monster->belief.at))
        return FORECAST_STRIKES_OTHER;
    return threat_is_contested(view, monster, monster->belief.at) ? FORECAST_STRIKES_MARK
                                                                  : FORECAST_STRIKES_EMPTY;
}

/* Of a hunter that has no attack to make yet. */
static Forecast forecast_approach(const View *view, const SeenMonster *monster, bool found,
                                  bool in_reach)
{
    const bool rethinks = view_rethinks_in_ms(view, monster) <= monster->acts_in_ms;
    if (!view_is_hunting(monster))
        return FORECAST_TACTIC;
    if (!in_reach &&
        (bonus_of_monster(monster->kind, &monster->statuses).conditions & CONDITION_ROOTED))
        return FORECAST_ROOTED;
    if (!found)
        return rethinks               ? FORECAST_RETHINKS
               : monster->belief.held ? FORECAST_ASTRAY
                                      : FORECAST_LOST;
    return monster->tactic == TACTIC_CHASE && !in_reach ? FORECAST_CLOSES_IN : FORECAST_TACTIC;
}

static Forecast forecast_hunter(const View *view, const SeenMonster *monster)
{
    const Point hero = view->hero.at;
    const Belief belief = monster->belief;
    const int32_t within_ms = threat_step_ms(view, hero);
    const bool found =
        belief_covers(belief, hero) && (monster->sees_hero || point_equal(belief.at, hero));
    const bool rethinks = view_rethinks_in_ms(view, monster) <= monster->acts_in_ms;
    const bool in_reach =
        belief.held && monster->intent != INTENT_FLEE &&
        grid_in_reach(&view->known_map->grid, monster->at, found ? hero : belief.at);
    const bool settled = !rethinks && !monster->has_spell;
    const Forecast blow =
        in_reach && settled ? forecast_blow(view, monster, found) : FORECAST_COUNT;
    const bool told = may_be_told(view, monster);
    if (blow == FORECAST_STRIKES_HERO && !told)
        return blow;
    if (threat_reaches(view, monster, hero, within_ms))
        return threat_strikes(view, monster, hero, within_ms) ? FORECAST_MAY_STRIKE
                                                              : FORECAST_MAY_SHOOT;
    if (blow != FORECAST_COUNT)
        return told && blow != FORECAST_PAUSES ? FORECAST_MAY_BE_TOLD : blow;
    return forecast_approach(view, monster, found, in_reach);
}

Forecast forecast_of(const View *view, const SeenMonster *monster)
{
    if (monster->asleep)
        return FORECAST_TACTIC;
    if (monster->wrong_footed)
        return FORECAST_WRONG_FOOTED;
    if (statuses_have(&monster->statuses, CONDITION_STUNNED) &&
        free_in_ms(monster) >= threat_step_ms(view, view->hero.at))
        return FORECAST_STUNNED;
    if (monster->winding_up)
        return FORECAST_ANNOUNCED;
    if (monster->attitude == ATTITUDE_FOE && !monster->after_hero &&
        (monster->intent == INTENT_ENGAGE || monster->intent == INTENT_KITE))
        return FORECAST_FIGHTS_OTHER;
    return monster->after_hero && monster->attitude == ATTITUDE_FOE ? forecast_hunter(view, monster)
                                                                    : FORECAST_TACTIC;
}

bool forecast_hits_back(const View *view, const SeenMonster *monster)
{
    const Point hero = view->hero.at;
    const int32_t within_ms = view_hero_fighter(view).attack_ms;
    if (monster->attitude != ATTITUDE_FOE || monster->intent == INTENT_FLEE ||
        !view_in_reach(view, monster->at) || free_in_ms(monster) >= within_ms)
        return false;
    const Forecast forecast = forecast_of(view, monster);
    SeenMonster told = *monster;
    told.belief = (Belief){hero, true};
    return forecast != FORECAST_STRIKES_HERO && forecast != FORECAST_MAY_STRIKE &&
           forecast != FORECAST_ANNOUNCED && threat_strikes(view, &told, hero, within_ms);
}

const char *forecast_words(const View *view, const SeenMonster *monster)
{
    static const char words[FORECAST_COUNT][FORECAST_WIDTH + 1] = {
        [FORECAST_FIGHTS_OTHER] = "hunts another",
        [FORECAST_STUNNED] = "stunned",
        [FORECAST_WRONG_FOOTED] = "wrong-footed",
        [FORECAST_ANNOUNCED] = "winds up!",
        [FORECAST_STRIKES_HERO] = "strikes you",
        [FORECAST_WINDS_UP] = "aims at you",
        [FORECAST_MAY_STRIKE] = "may hit you",
        [FORECAST_MAY_SHOOT] = "may shoot you",
        [FORECAST_STRIKES_EMPTY] = "wait for miss",
        [FORECAST_STRIKES_OTHER] = "strikes other",
        [FORECAST_STRIKES_MARK] = "strikes its X",
        [FORECAST_MAY_BE_TOLD] = "may be told",
        [FORECAST_PAUSES] = "pauses",
        [FORECAST_RETHINKS] = "looks again",
        [FORECAST_CLOSES_IN] = "closes in",
        [FORECAST_ROOTED] = "cannot move",
        [FORECAST_ASTRAY] = "goes astray",
        [FORECAST_LOST] = "lost you",
    };
    const Forecast forecast = forecast_of(view, monster);
    return forecast == FORECAST_TACTIC ? view_activity(monster) : words[forecast];
}

int32_t forecast_actions(const View *view, const SeenMonster *monster)
{
    return threat_actions(monster, threat_step_ms(view, view->hero.at));
}
