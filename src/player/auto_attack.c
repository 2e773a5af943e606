#include "player/auto_attack.h"

#include "player/fight.h"
#include "player/predict.h"

/* A blow back between two steps would hold up one who is running away. */
enum { BUSY_MS = 2 * TURN_MS };

static const SeenMonster *foe_attacked(const View *view, Command command)
{
    if (command.kind == COMMAND_MOVE && command.dir < DIR_NONE)
        return route_foe_struck(view, command.dir);
    return command.kind == COMMAND_THROW ? view_monster_at(view, command.target) : NULL;
}

void auto_attack_note(AutoAttack *attack, const View *view, Command command)
{
    if (command_has(&command, NO_TIME))
        return;
    const SeenMonster *const foe = foe_attacked(view, command);
    *attack = (AutoAttack){.foe = foe ? foe->id : (ActorId){0},
                           .hp = view->hero.hp,
                           .busy_until_ms = foe ? 0 : view->now_ms + BUSY_MS};
}

/* One that has lost track of the hero is let be, since a blow would tell it where the hero is. */
static const SeenMonster *find_assailant(const View *view)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && it->after_hero && view_in_reach(view, it->at) &&
            belief_covers(it->belief, view->hero.at))
            return it;
    return NULL;
}

static bool can_attack(const View *view, const SeenMonster *foe, Command *command)
{
    return foe && view_is_foe(foe) && fight_attack(view, foe, command) &&
           predict_command(view, *command).harm.level == PERIL_NONE;
}

bool auto_attack_next(AutoAttack *attack, const View *view, Command *command)
{
    const SeenMonster *const assailant = find_assailant(view);
    attack->hurt = assailant && (attack->hurt || view->hero.hp < attack->hp);
    attack->hp = view->hero.hp;
    if (view->hero.bonus.conditions & (CONDITION_STUNNED | CONDITION_CHARMED | CONDITION_AFRAID))
        return false;
    return can_attack(view, view_find(view, attack->foe), command) ||
           (attack->hurt && view->now_ms >= attack->busy_until_ms &&
            can_attack(view, assailant, command));
}
