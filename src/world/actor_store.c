#include "world/actor_store.h"

#include <assert.h>
#include <stdlib.h>

enum { SHORT_LIST = 2 };

void actor_store_init(ActorStore *store)
{
    *store = (ActorStore){.actors = {sizeof(Actor), true},
                          .extras = {sizeof(ActorExtras)},
                          .short_lists = {SHORT_LIST * sizeof(Status)},
                          .long_lists = {STATUSES_MAX * sizeof(Status)},
                          .no_extras = {store},
                          .chains = MEM_NEW(Actor *, 1)};
}

void actor_store_free(ActorStore *store)
{
    block_pool_free(&store->actors);
    block_pool_free(&store->extras);
    block_pool_free(&store->short_lists);
    block_pool_free(&store->long_lists);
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
    store->chains = MEM_NEW(Actor *, store->chain_mask + 1);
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
    block_pool_reserve(&store->short_lists, count);
    block_pool_reserve(&store->long_lists, count);
    reserve_chains(store, (uint64_t)count);
}

static BlockPool *lists_for(ActorStore *store, int32_t count)
{
    return count <= SHORT_LIST ? &store->short_lists : &store->long_lists;
}

static ActorStatuses copy_statuses(ActorStore *store, ActorStatuses from, int32_t room)
{
    if (room == 0)
        return (ActorStatuses){0};
    const ActorStatuses copy = {block_pool_take(lists_for(store, room)), from.count,
                                room <= SHORT_LIST ? SHORT_LIST : STATUSES_MAX};
    for (int32_t i = 0; i < from.count; i++)
        copy.at[i] = from.at[i];
    return copy;
}

static void release_statuses(ActorStore *store, ActorStatuses statuses)
{
    if (statuses.at)
        block_pool_return(lists_for(store, statuses.capacity), statuses.at);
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
    if (has_own_extras(monster))
        block_pool_return(&store->extras, monster->own_extras);
    block_pool_return(&store->actors, monster);
    store->count--;
}
