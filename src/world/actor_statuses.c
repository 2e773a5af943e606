/* An actor's list of statuses. actor.h declares these. */
#include "world/actor_store.h"

Statuses actor_statuses(const Actor *actor)
{
    Statuses copy = {actor->statuses.count};
    for (int32_t i = 0; i < copy.count; i++)
        copy.at[i] = actor->statuses.at[i];
    return copy;
}

Status *actor_find_status(const Actor *actor, const StatusKind *kind)
{
    for (int32_t i = 0; i < actor->statuses.count; i++)
        if (actor->statuses.at[i].kind == kind)
            return &actor->statuses.at[i];
    return NULL;
}

bool actor_put_status(Actor *actor, Status status)
{
    Status *const held = actor_find_status(actor, status.kind);
    if (held && status.turns > held->turns)
        *held = (Status){held->kind, status.turns, blame_or(status.blame, held->blame)};
    if (held || actor->statuses.count == STATUSES_MAX)
        return false;
    actor_store_fit_statuses(actor, actor->statuses.count + 1);
    actor->statuses.at[actor->statuses.count++] = status;
    return true;
}

Blame actor_blame_for(const Actor *actor, Conditions any_of)
{
    for (int32_t i = 0; i < actor->statuses.count; i++)
        if (actor->statuses.at[i].kind->bonus.conditions & any_of)
            return actor->statuses.at[i].blame;
    return NO_BLAME;
}

Bonus actor_bonus(const Actor *monster)
{
    Bonus bonus = bonus_of_kind(monster->kind);
    for (int32_t i = 0; i < monster->statuses.count; i++)
        bonus_add(&bonus, &monster->statuses.at[i].kind->bonus, 1);
    return bonus;
}

Fighter actor_fighter(const Actor *monster, bool shooting)
{
    const Bonus bonus = actor_bonus(monster);
    return fighter_of_kind(monster->kind, &bonus, shooting);
}
