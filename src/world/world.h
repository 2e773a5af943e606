/* All the live state of a run. It owns its levels and borrows the catalog. Main thread only. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "world/level.h"

#include <assert.h>

typedef struct {
    Actor body; /* first, so that the sheet can be found from it */
    ActorRoom room;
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

/* Levels point at the heroes' bodies, so a World must not be moved. */
typedef struct {
    const Catalog *catalog;
    uint64_t seed;
    GameMs now_ms;
    GameMs upkeep_ms; /* when rules_upkeep() is next due */
    uint64_t last_id;
    Rng rng;                /* the rules' stream */
    Hero heroes[PARTY_MAX]; /* in the order of the party's players */
    int32_t hero_count;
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

/* Whether the id is a hero's, on the level or not. */
static inline bool world_is_hero(const World *world, ActorId id)
{
    for (int32_t i = 0; i < world->hero_count; i++)
        if (world->heroes[i].body.id.value == id.value)
            return true;
    return false;
}

/* The hero is nowhere until world_enter(). */
void world_init(World *world, const Catalog *catalog, uint64_t seed, const HeroClass *hero_class);
void world_free(World *world);
/* Makes a new hero, and puts it beside the others. At index 0 it takes the first hero's id and
 * place. */
Hero *world_add_hero(World *world, int32_t index, const HeroClass *hero_class);
/* Whether there is a free cell for one more hero. */
bool world_has_room(const World *world);
/* Puts a hero who is not on the level beside one who is, ready to act. */
void world_place_hero(World *world, Hero *hero);
/* Whether it is on the level. A hero who falls leaves it, unless none is left standing. */
static inline bool world_holds_hero(const World *world, const Hero *hero)
{
    return level_occupant(world->level, hero->body.at) == &hero->body;
}
/* Gives the hero the health and the kit that a scene asks for. */
void world_outfit_hero(World *world, const SceneKind *scene);

/* Call it when the hero's equipment, talents or statuses have changed. */
void world_refresh_hero(Hero *hero);
void world_take_perk(Hero *hero, const Perk *perk);

/* The region of a depth on this run's route; NULL at a fork of which neither way has been entered.
 */
const Region *world_region(const World *world, int32_t depth);

/* A wand gets the most charges that its kind can have. */
Item world_new_item(World *world, const ItemKind *kind, int32_t count);
Actor *world_spawn(World *world, Level *level, const MonsterKind *kind, Point at);
/* Moves a monster to a free cell of another level. The old pointer is then stale. */
Actor *world_transfer(World *world, Actor *monster, Level *from, Level *to, Point at);
Bonus world_bonus(const Actor *actor);
/* Puts the first living hero on `at`, moving aside whoever is there, and the others round it. The
 * level that is left notes the time, and does not change until it catches up. */
void world_enter(World *world, Level *level, Point at);
/* A hero or a monster on the present level; NULL if it is gone. */
Actor *world_find(World *world, ActorId id);

/* The first broken invariant, in words, or NULL. Call it between steps. It reads every cell. */
const char *world_validate(const World *world);

/* When loading, `world` has only its catalog set. */
void world_archive(Archive *archive, World *world);

#endif
