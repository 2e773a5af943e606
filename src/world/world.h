/* All the live state of a run. It owns its levels and borrows the catalog. Main thread only. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "world/level.h"

#include <assert.h>

typedef struct {
    Actor body; /* first, so that the sheet can be found from it */
    const HeroClass *hero_class;
    int32_t level, experience;
    int32_t food;    /* turns of it */
    int32_t mending; /* toward the next point of health, in max_hp a turn */
    int32_t gold;
    int32_t enchants; /* earned, and not yet put on anything */
    Pack pack;
    Talents talents;
    Bonus bonus;   /* follows from the pack, the talents and the statuses */
    bool ignored;  /* by monsters: the wizard's notarget */
    bool immortal; /* wounds stop at one point of health: for wizards and stress runs */
} Hero;

/* Levels point at the hero's body, so a World must not be moved. */
typedef struct {
    const Catalog *catalog;
    uint64_t seed;
    GameMs now_ms;
    GameMs upkeep_ms; /* when rules_upkeep() is next due */
    uint64_t last_id;
    Rng rng; /* the rules' stream */
    Hero hero;
    Level *levels[DEPTH_MAX + 1]; /* by depth; NULL until first entered */
    Level *level;                 /* the hero's */
} World;

/* The character sheet of an actor, or NULL if it is a monster. */
static inline Hero *world_hero(Actor *actor)
{
    return actor_is_hero(actor) ? (Hero *)actor : NULL;
}

/* The same, to be read. The actor must be a hero. */
static inline const Hero *world_sheet(const Actor *actor)
{
    assert(actor_is_hero(actor));
    return (const Hero *)actor;
}

/* The hero is nowhere until world_enter(). */
void world_init(World *world, const Catalog *catalog, uint64_t seed, const HeroClass *hero_class);
void world_free(World *world);

/* Call it when the hero's equipment, talents or statuses have changed. */
void world_refresh_hero(Hero *hero);
void world_take_perk(Hero *hero, const Perk *perk);

/* A wand gets the most charges that its kind can have. */
Item world_new_item(World *world, const ItemKind *kind, int32_t count);
Actor *world_spawn(World *world, Level *level, const MonsterKind *kind, Point at);
/* Moves a monster to a free cell of another level. The old pointer is then stale. */
Actor *world_transfer(World *world, Actor *monster, Level *from, Level *to, Point at);
Bonus world_bonus(const Actor *actor);
/* Puts the hero on `at`, moving aside whoever is there. The level that is left notes the time,
 * and does not change until it catches up. */
void world_enter(World *world, Level *level, Point at);
/* The hero, or a monster on the hero's level; NULL if it is gone. */
Actor *world_find(World *world, ActorId id);

/* The first broken invariant, in words, or NULL. Call it between steps. It reads every cell. */
const char *world_validate(const World *world);

/* When loading, `world` has only its catalog set. */
void world_archive(Archive *archive, World *world);

#endif
