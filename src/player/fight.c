#include "player/fight.h"

#include "player/flight.h"

/* The hero shoots unasked only with a bow, since thrown weapons are scarce. */
static bool would_shoot(const View *view, int32_t quiver, const SeenMonster *monster)
{
    if (quiver == NO_SLOT || !pack_launcher(&view->hero.pack, quiver) ||
        !flight_reaches(view, quiver, monster->at))
        return false;
    const Fighter shot = view_shot_fighter(view, quiver);
    const Fighter blow = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    return fighter_mean_damage(&shot, &foe) >= fighter_mean_damage(&blow, &foe);
}

bool fight_nearest(Router *router, const View *view, FightStyle style, const SeenMonster *only,
                   Command *command)
{
    const bool assisted = style == FIGHT_ASSISTED;
    const int32_t quiver = pack_quiver(&view->hero.pack);
    if (assisted)
        route_survey_with(router, view, CAUTION_LEAST);
    else
        route_survey(router, view);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!view_is_foe(it) || (only && it != only))
            continue;
        if (view_in_reach(view, it->at))
            *command = (Command){COMMAND_MOVE, dir_toward(view->hero.at, it->at)};
        else if (assisted && would_shoot(view, quiver, it))
            *command = (Command){COMMAND_THROW, .slot = quiver, .target = it->at};
        else if (route_step(router, it->at) != DIR_NONE)
            *command = (Command){COMMAND_MOVE, assisted ? route_toward(router, view, it->at)
                                                        : route_step(router, it->at)};
        else
            continue;
        return true;
    }
    return false;
}
