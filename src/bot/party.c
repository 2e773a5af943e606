/* Keeps a party of bots together. The first who stands leads, and the rest follow it. */
#include "bot/decision.h"

enum { HEEL_STEPS = 2, STRAGGLER_STEPS = 6, WEARY_PERCENT = 70, WAITS_MAX = 60 };

static int32_t leader_of(const View *view)
{
    int32_t leader = 0;
    while (view->party[leader].hp == 0)
        leader++;
    return leader;
}

bool party_follow(Decision *decision)
{
    const View *const view = decision->view;
    if (view->party_count < 2 || leader_of(view) == view->own_place)
        return false;
    const Point leader = view->party[leader_of(view)].at;
    const SafePathQuery query = {.to = leader, .avoids_foes = true};
    return (point_steps(view->hero.at, leader) > HEEL_STEPS &&
            explore_set_out(decision, PURPOSE_FOLLOW, query)) ||
           decision_wait(decision);
}

/* It does not wait long, since a straggler may have no way to come. */
bool party_await(Decision *decision)
{
    const View *const view = decision->view;
    bool needed = false;
    if (view->party_count < 2 || leader_of(view) != view->own_place)
        return false;
    for (const SeenMember *it = view->party; it < view->party + view->party_count; it++)
        needed |= it->hp > 0 && (point_steps(view->hero.at, it->at) > STRAGGLER_STEPS ||
                                 it->hp * 100 < it->max_hp * WEARY_PERCENT);
    decision->visit->party_waits = needed ? decision->visit->party_waits + 1 : 0;
    return needed && decision->visit->party_waits <= WAITS_MAX && decision->forecast.count == 0 &&
           decision_wait(decision);
}

bool party_holds_ground(const View *view, Point at)
{
    const SeenMember *const friend = view_friend_at(view, at);
    for (int32_t i = 0; friend && friend->hp >= view->hero.hp / 2 && i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]) && point_steps(view->monsters[i].at, at) == 1)
            return true;
    return false;
}
