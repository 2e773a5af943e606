#include "bot/stand_in.h"

#include "player/predict.h"

enum { HEEL_STEPS = 2 };

static const SeenMember *nearest_player(const View *view)
{
    const SeenMember *nearest = NULL;
    for (const SeenMember *it = view->party; it < view->party + view->party_count; it++)
        if (it->hp > 0 && it->presence == PRESENCE_HERE &&
            (!nearest ||
             point_steps(view->hero.at, it->at) < point_steps(view->hero.at, nearest->at)))
            nearest = it;
    return nearest;
}

static bool is_safe(const View *view, Command command)
{
    return predict_command(view, command).harm.level < PERIL_HARM;
}

/* It never changes places with a player, who would lose their ground by it. */
static bool can_step(const View *view, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    const TerrainKind *const terrain = dir == DIR_NONE ? NULL : view_terrain(view, to);
    return terrain && terrain->passes & (PASSES_WALK | PASSES_DOORS) && !*terrain->says &&
           !view_friend_at(view, to) && !view_monster_at(view, to) &&
           (dir < DIR_NE || view_in_reach(view, to)) && is_safe(view, (Command){COMMAND_MOVE, dir});
}

Command stand_in_choose(Router *router, const View *view)
{
    const Command wait = {COMMAND_WAIT};
    const Point at = view->hero.at;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        const Command blow = {COMMAND_MOVE, dir_toward(at, it->at)};
        if (view_is_foe(it) && !it->asleep && view_in_reach(view, it->at) && is_safe(view, blow))
            return blow;
    }
    const SeenMember *const leader = nearest_player(view);
    const Dir onward = leader && point_steps(at, leader->at) > HEEL_STEPS
                           ? route_travel_step(router, view, leader->at)
                           : DIR_NONE;
    if (can_step(view, onward))
        return (Command){COMMAND_MOVE, onward};
    for (Dir dir = DIR_N; dir < DIR_NONE && !is_safe(view, wait); dir++)
        if (can_step(view, dir))
            return (Command){COMMAND_MOVE, dir};
    return wait;
}
