/* All that one bucket's minds may know, copied from the world at one moment.
 *
 * The main thread fills a snapshot and then leaves it alone, so any thread may read it. It holds
 * no pointer to live state; its memory belongs to the director. */
#ifndef MIND_SNAPSHOT_H
#define MIND_SNAPSHOT_H

#include "catalog/fighter.h"
#include "catalog/ground.h"
#include "grid/grid.h"
#include "mind/plan.h"

enum { TRAIL_MAX = 48 };

/* Where the hero has lately been, oldest first. */
typedef struct {
    Point at[TRAIL_MAX];
    int32_t count;
} Trail;

enum {
    BODY_CONCEALED = 1 << 0,
    BODY_FIGHTING = 1 << 1,
    BODY_AFTER_HERO = 1 << 2,
    BODY_CAPTAIN = 1 << 3, /* even dim monsters learn the hero's position from it */
};

/* What others can tell of anyone on the level. */
typedef struct {
    ActorId id;
    Point at;
    Side side;
    uint8_t health_percent;
    uint8_t lead_age_turns; /* see Snapshot.leads */
    unsigned flags : 4;
    unsigned heading : 4; /* the Dir of its last two steps, if they were alike; or DIR_NONE */
} Body;

/* What minds can tell of a hero, beyond its Body. */
typedef struct {
    int32_t stealth;
    bool ignored;
    Statuses statuses;
} HeroTraits;

typedef struct {
    ActorId id;
    const MonsterKind *kind;
    uint32_t epoch;
    Point at;
    Conditions conditions;
    uint32_t last_percept;       /* its number */
    unsigned first_percept : 24; /* most have few, so all are packed in Snapshot.percepts */
    uint8_t percept_count;
    uint8_t ways, health_percent;
    Side side;
    bool asleep : 1, can_cast : 1, patrols : 1, runs : 1, blocked : 1, leads : 1, has_duty : 1;
    Memory memory;
} Thinker;

typedef struct {
    const Catalog *catalog;
    uint64_t seed;
    GameMs now_ms;
    int32_t bucket;
    Grid grid;
    Point entry, exit; /* the stairs */
    Enmity enmity;
    uint32_t monster_sides; /* a bit for each side that has a monster here */

    int32_t hero_count; /* those on the level; their bodies come first */
    HeroTraits heroes[PARTY_MAX];
    Trail trail;

    uint32_t last_noise; /* the number of the latest, whether it is listed or not */
    int32_t noise_count;
    Noise noises[NOISES_MAX]; /* those that some thinker has not yet heard */
    int32_t body_count;
    Body *bodies; /* the heroes, then every monster in order of id; they lie after the thinkers */
    Point *leads; /* for each body that is after a hero, where it believes the hero to be */
    int32_t percept_count;
    Percept *percepts; /* last of all */
    int32_t count;
    Thinker thinkers[]; /* in order of id */
} Snapshot;

/* What a monster was sent to do. */
typedef struct {
    ActorId quarry; /* a foe that it was set on */
    Point waypoint; /* its own cell, if it has none */
} Duty;

/* Few have one, so it is kept in the shape of a percept, just before the thinker's own. */
static inline Duty snapshot_duty(const Snapshot *snapshot, const Thinker *thinker)
{
    if (!thinker->has_duty)
        return (Duty){.waypoint = thinker->at};
    const Percept *const kept = &snapshot->percepts[thinker->first_percept - 1];
    return (Duty){kept->who, kept->at};
}

/* Its place among the heroes, or -1. */
static inline int32_t snapshot_hero_index(const Snapshot *snapshot, ActorId id)
{
    for (int32_t i = 0; i < snapshot->hero_count; i++)
        if (snapshot->bodies[i].id.value == id.value)
            return i;
    return -1;
}

static inline const Body *snapshot_nearest_hero(const Snapshot *snapshot, Point at)
{
    const Body *nearest = snapshot->bodies;
    for (const Body *hero = nearest + 1; hero < snapshot->bodies + snapshot->hero_count; hero++)
        nearest = point_steps(at, hero->at) < point_steps(at, nearest->at) ? hero : nearest;
    return nearest;
}

static inline bool snapshot_is_horde(const Snapshot *snapshot)
{
    return snapshot->body_count > snapshot->catalog->rules.horde_size;
}

#endif
