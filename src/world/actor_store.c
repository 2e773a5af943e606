#include "world/actor_store.h"

#include <assert.h>
#include <stdlib.h>

static const int32_t LIST_ROOM[STATUS_LIST_SIZES] = {1, 2, STATUSES_MAX};

void actor_store_init(ActorStore *store)
{
    *store = (ActorStore){.actors = {sizeof(Actor), true},
                          .extras = {sizeof(ActorExtras)},
                          .percepts = {PERCEPTS_MAX * sizeof(Percept)},
                          .no_extras = {store},
                          .chains = MEM_NEW(Actor *, 1)};
    for (int32_t i = 0; i < STATUS_LIST_SIZES; i++)
        store->status_lists[i].size = (size_t)LIST_ROOM[i] * sizeof(Status);
}

void actor_store_free(ActorStore *store)
{
    block_pool_free(&store->actors);
    block_pool_free(&store->extras);
    for (int32_t i = 0; i < STATUS_LIST_SIZES; i++)
        block_pool_free(&store->status_lists[i]);
    block_pool_free(&store->percepts);
    free(store->chains);
}

static void add_to_chain(ActorStore *store, Actor *monster)
{
    Actor **const chain = actor_store_chain(store, monster->id);
    monster->next_in_chain = *chain;
    *chain = monster;
}

/* Ids are issued in a row, so their low bits spread them evenly over as many chains as monsters. */
static void reserve_chains(ActorStore *store, uint64_t count)
{
    Actor **const old = store->chains;
    const uint64_t old_count = store->chain_mask + 1;
    if (count <= old_count)
        return;
    while (store->chain_mask + 1 < count)
        store->chain_mask = 2 * store->chain_mask + 1;
    store->chains = mem_sparse((store->chain_mask + 1) * sizeof(Actor *));
    for (uint64_t i = 0; i < old_count; i++) {
        while (old[i]) {
            Actor *const monster = old[i];
            old[i] = monster->next_in_chain;
            add_to_chain(store, monster);
        }
    }
    free(old);
}

void actor_store_reserve(ActorStore *store, int32_t count)
{
    block_pool_reserve(&store->actors, count);
    block_pool_reserve(&store->extras, count);
    for (int32_t i = 0; i < STATUS_LIST_SIZES; i++)
        block_pool_reserve(&store->status_lists[i], count);
    block_pool_reserve(&store->percepts, count);
    reserve_chains(store, (uint64_t)count);
}

/* The smallest size of list that holds that many. */
static int32_t size_for(int32_t count)
{
    int32_t size = 0;
    while (size < STATUS_LIST_SIZES - 1 && LIST_ROOM[size] < count)
        size++;
    return size;
}

static ActorStatuses copy_statuses(ActorStore *store, ActorStatuses from, int32_t room)
{
    if (room == 0)
        return (ActorStatuses){0};
    const int32_t size = size_for(room);
    const ActorStatuses copy = {block_pool_take(&store->status_lists[size]), from.count,
                                LIST_ROOM[size]};
    for (int32_t i = 0; i < from.count; i++)
        copy.at[i] = from.at[i];
    return copy;
}

static void release_statuses(ActorStore *store, ActorStatuses statuses)
{
    if (statuses.at)
        block_pool_return(&store->status_lists[size_for(statuses.capacity)], statuses.at);
}

void actor_store_fit_statuses(Actor *monster, int32_t count)
{
    assert(count <= STATUSES_MAX);
    const ActorStatuses old = monster->statuses;
    if (count <= old.capacity)
        return;
    monster->statuses = copy_statuses(monster->extras->store, old, count);
    release_statuses(monster->extras->store, old);
}

Percept *actor_store_fit_percepts(Actor *actor, int32_t count)
{
    assert(count <= PERCEPTS_MAX);
    ActorSenses *const senses = &actor->senses;
    if ((count > 1) != (senses->count > 1)) {
        ActorStore *const store = actor->extras->store;
        if (count > 1)
            senses->several = store ? block_pool_take(&store->percepts)
                                    : ((ActorRoom *)actor->own_extras)->percepts;
        else if (store)
            block_pool_return(&store->percepts, senses->several);
    }
    senses->count = count;
    return count > 1 ? senses->several : &senses->only;
}

static bool has_own_extras(const Actor *actor)
{
    const ActorStore *const store = actor->extras->store;
    return !store || actor->extras != &store->no_extras;
}

ActorExtras *actor_edit_extras(Actor *actor)
{
    ActorStore *const store = actor->extras->store;
    if (!has_own_extras(actor)) {
        actor->own_extras = block_pool_take(&store->extras);
        *actor->own_extras = store->no_extras;
    }
    return actor->own_extras;
}

Actor *actor_store_add(ActorStore *store, const Actor *monster)
{
    store->count++;
    Actor *const copy = block_pool_take(&store->actors);
    *copy = *monster;
    copy->statuses = copy_statuses(store, monster->statuses, monster->statuses.count);
    copy->extras = &store->no_extras;
    if (monster->extras && has_own_extras(monster)) {
        ActorExtras *const extras = actor_edit_extras(copy);
        *extras = *monster->extras;
        extras->store = store;
    }
    const Senses senses = actor_senses(monster);
    copy->senses.count = 0;
    actor_set_senses(copy, &senses);
    add_to_chain(store, copy);
    return copy;
}

void actor_store_unlist(ActorStore *store, const Actor *monster)
{
    Actor **link = actor_store_chain(store, monster->id);
    while (*link != monster)
        link = &(*link)->next_in_chain;
    *link = monster->next_in_chain;
}

void actor_store_release(ActorStore *store, Actor *monster)
{
    release_statuses(store, monster->statuses);
    actor_store_fit_percepts(monster, 0);
    if (has_own_extras(monster))
        block_pool_return(&store->extras, monster->own_extras);
    block_pool_return(&store->actors, monster);
    store->count--;
}
