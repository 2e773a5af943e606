/* ACT: everything that changes the world. Commands and plans go in; events come out.
 * Main thread only. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "player/command.h"
#include "player/view.h"
#include "world/world.h"

/* The state of play: the world, and what the hero knows of it. It must not be moved. */
typedef struct {
    World world;
    KnownMap known_maps[DEPTH_MAX + 1];
    EventLog events;
    Summary summary;

    /* These are settled by the end of each step, and so are not saved. */
    Fov fov;
    bool sight_stale;
    int32_t travel_to; /* a depth that the hero has set out for, which the caller must supply */
    bool falling;      /* to that depth, and so not arriving by its stairs */
    bool refused;      /* the last command */
    int32_t effect_depth, effect_links, reaction_depth;
    CueLog cues;
    const ItemKind *
        *appearances; /* by place among the catalog's items; NULL for those that are known */
} GameState;

void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name);
void state_free(GameState *state);
/* When loading, `state` has only its world's catalog set. */
void state_archive(Archive *archive, GameState *state);

/* Takes the hero to a level, which the world then owns. */
void rules_arrive(GameState *state, Level *level);
/* The hero must be ready. A command that is refused says why, takes no time and returns false. */
bool rules_command(GameState *state, const Command *command);
/* A turn of the hero's hunger and statuses, and of the level's clouds, due at the body's
 * `upkeep_ms`. */
void rules_hero_upkeep(GameState *state);
/* One action of a monster that is due, by its orders and its reflexes. */
void rules_monster_act(GameState *state, Actor *monster);
/* Moves the missile that is due by one cell. */
void rules_missile_move(GameState *state);
/* Returns false, and changes nothing, if the plan's monster is gone or events overtook the plan. */
bool rules_adopt(GameState *state, const Plan *plan);
/* Brings the hero's sight and known map up to date, and frees the dead. Call it after each step. */
void rules_settle(GameState *state);

/* Fills in all of the view but `thinks_in`. */
void rules_view(const GameState *state, View *view);

#endif
