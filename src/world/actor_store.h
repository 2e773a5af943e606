/* The memory of one level's monsters, and an index of them by id. Main thread only.
 *
 * A monster is one block. It has others for its statuses, its extras and its percepts only when it
 * needs them. Room for all is reserved together, so that none allocates in play.
 *
 * A copy of an Actor made by assignment shares those blocks. It may be read or added to a store
 * until the original is released, but what lies in them must not be changed through it. */
#ifndef WORLD_ACTOR_STORE_H
#define WORLD_ACTOR_STORE_H

#include "base/block_pool.h"
#include "world/actor.h"

enum { STATUS_LIST_SIZES = 3 };

/* Monsters point into it, so it must not be moved. */
struct ActorStore {
    BlockPool actors, extras, percepts;
    BlockPool status_lists[STATUS_LIST_SIZES];
    int32_t count;         /* of the monsters that have a block */
    ActorExtras no_extras; /* shared by all who have none of their own */
    Actor **chains;        /* by the low bits of an id; linked by Actor.next_in_chain */
    uint64_t chain_mask;
};

void actor_store_init(ActorStore *store);
void actor_store_free(ActorStore *store);
/* Makes room for that many monsters in all. */
void actor_store_reserve(ActorStore *store, int32_t count);

/* Copies a monster, with all that lies apart from it, and indexes the copy. NULL extras are none.
 * There must be room. */
Actor *actor_store_add(ActorStore *store, const Actor *monster);
/* Takes it out of the index. It can still be read and changed until it is released. */
void actor_store_unlist(ActorStore *store, const Actor *monster);
void actor_store_release(ActorStore *store, Actor *monster);
/* Gives a monster's list of statuses room for that many, up to STATUSES_MAX. */
void actor_store_fit_statuses(Actor *monster, int32_t count);
/* Sets how many percepts an actor has, and returns where the caller is to write them all. */
Percept *actor_store_fit_percepts(Actor *actor, int32_t count);

static inline Actor **actor_store_chain(const ActorStore *store, ActorId id)
{
    return &store->chains[id.value & store->chain_mask];
}

static inline Actor *actor_store_find(const ActorStore *store, ActorId id)
{
    Actor *monster = *actor_store_chain(store, id);
    while (monster && monster->id.value != id.value)
        monster = monster->next_in_chain;
    return monster;
}

#endif
