/* A live creature: the hero's body or a monster. Main thread only. */
#ifndef WORLD_ACTOR_H
#define WORLD_ACTOR_H

#include "catalog/fighter.h"
#include "grid/grid.h"
#include "mind/plan.h"

typedef struct {
    ActorId id;
    const MonsterKind *kind; /* NULL for the hero */
    Point at;
    int32_t hp, max_hp;
    int32_t bucket;
    uint32_t epoch; /* rises when a plan made earlier would no longer fit */
    bool asleep;
    bool summoned; /* and so worth no experience */
    bool winding_up;
    Point blow_at;
    GameMs ready_ms;  /* its next action */
    GameMs upkeep_ms; /* the next turn of its statuses and senses */
    GameMs reloaded_ms, spell_ready_ms;
    Orders orders;
    Memory memory;
    Senses senses;
    Statuses statuses;
} Actor;

enum { HERO_WAYS = WAY_WALK | WAY_DOORS };

static inline bool actor_is_hero(const Actor *actor)
{
    return !actor->kind;
}

static inline Ways actor_ways(const Actor *actor)
{
    return actor->kind ? actor->kind->moves : HERO_WAYS;
}

/* Rounded up, so that only the dead are at zero. */
static inline int32_t actor_health_percent(const Actor *actor)
{
    return (actor->hp * 100 + actor->max_hp - 1) / actor->max_hp;
}

/* Takes over a plan's memory and orders, and forgets the percepts that went into it. */
void actor_adopt(Actor *actor, const Plan *plan);

/* Points must lie `within`. */
void actor_archive(Archive *archive, const Catalog *catalog, Actor *actor, Rect within);
void memory_archive(Archive *archive, Memory *memory, Rect within);
void senses_archive(Archive *archive, Senses *senses, Rect within);

#endif
