/* Patrol routes, and how far along its own a monster is. */
#include "world/level.h"

static PatrolMode mode_of(const Actor *monster, const Route *route)
{
    if (route->count == 1)
        return PATROL_ONCE;
    return monster->extras->role ? monster->extras->role->patrol : PATROL_LOOP;
}

/* Legs in one round. A ping-pong does not stop twice at either end. */
static int32_t round_of(const Actor *monster, const Route *route)
{
    return mode_of(monster, route) == PATROL_PING_PONG ? 2 * route->count - 2 : route->count;
}

void level_give_route(Level *level, Actor *monster, const Route *route)
{
    if (level->routes.count == ROUTES_MAX || route->count == 0)
        return;
    VEC_PUSH(&level->routes, *route);
    monster->route = (uint8_t)level->routes.count;
    monster->leg = 0;
}

Point level_waypoint(const Level *level, const Actor *monster)
{
    const Route *const route = &level->routes.at[monster->route - 1];
    const int32_t leg = min_i32(monster->leg, round_of(monster, route) - 1);
    return route->at[leg < route->count ? leg : round_of(monster, route) - leg];
}

bool level_has_waypoint(const Level *level, const Actor *monster, Point at)
{
    const Route *const route = &level->routes.at[monster->route - 1];
    for (int32_t i = 0; i < route->count; i++)
        if (point_equal(route->at[i], at))
            return true;
    return false;
}

bool level_pass_waypoint(const Level *level, Actor *monster)
{
    const Route *const route = &level->routes.at[monster->route - 1];
    const int32_t round = round_of(monster, route);
    if (monster->leg >= round)
        return false;
    monster->leg++;
    if (mode_of(monster, route) != PATROL_ONCE)
        monster->leg = (uint8_t)(monster->leg % round);
    return true;
}
