/* An actor's percepts. actor.h declares these. */
#include "world/actor_store.h"

/* Leaves the unused percepts unset, since clearing them costs more than all the rest. */
static void copy_senses(Senses *copy, const Actor *actor)
{
    copy->count = actor->senses.count;
    copy->last_number = actor->senses.last_number;
    copy->sealed = actor->senses.sealed;
    for (int32_t i = 0; i < copy->count; i++)
        copy->at[i] = actor_percepts(actor)[i];
}

Senses actor_senses(const Actor *actor)
{
    Senses copy = {0};
    copy_senses(&copy, actor);
    return copy;
}

void actor_set_senses(Actor *actor, const Senses *senses)
{
    Percept *const percepts = actor_store_fit_percepts(actor, senses->count);
    for (int32_t i = 0; i < senses->count; i++)
        percepts[i] = senses->at[i];
    actor->senses.last_number = senses->last_number;
    actor->senses.sealed = senses->sealed;
}

void actor_perceive(Actor *actor, Percept percept)
{
    Senses senses;
    copy_senses(&senses, actor);
    senses_add(&senses, percept);
    actor_set_senses(actor, &senses);
}

void actor_forget(Actor *actor, uint32_t up_to_number)
{
    if (actor->senses.count == 0)
        return;
    Senses senses;
    copy_senses(&senses, actor);
    senses_forget(&senses, up_to_number);
    actor_set_senses(actor, &senses);
}
