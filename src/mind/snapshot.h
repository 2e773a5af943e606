/* All that one bucket's minds may know, copied from the world at one moment.
 *
 * The main thread fills a snapshot and then leaves it alone, so any thread may read it. It holds
 * no pointer to live state; its memory belongs to the director. */
#ifndef MIND_SNAPSHOT_H
#define MIND_SNAPSHOT_H

#include "grid/grid.h"
#include "mind/plan.h"

typedef struct {
    ActorId id;
    const MonsterKind *kind;
    uint32_t epoch;
    Point at;
    int32_t health_percent;
    bool asleep, blind, afraid, can_cast;
    Memory memory;
    Senses senses;
} Thinker;

typedef struct {
    const Catalog *catalog;
    uint64_t seed;
    GameMs now_ms;
    Grid grid;
    ActorId hero;
    Point hero_at;
    int32_t count;
    Thinker thinkers[]; /* in order of id */
} Snapshot;

#endif
