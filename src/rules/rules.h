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
    Chart charts[DEPTH_MAX + 1];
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
    const ItemKind **guises; /* by place among the catalog's items; NULL for those that are known */
} Play;

void play_init(Play *play, const Catalog *catalog, uint64_t seed, const HeroClass *calling,
               const char *name);
void play_free(Play *play);
/* When loading, `play` has only its world's catalog set. */
void play_archive(Archive *archive, Play *play);

/* Takes the hero to a level, which the world then owns. */
void rules_arrive(Play *play, Level *level);
/* The hero must be ready. A command that is refused says why, takes no time and returns false. */
bool rules_command(Play *play, const Command *command);
/* A turn of the hero's hunger and statuses, and of the level's clouds, due at the body's
 * `upkeep_ms`. */
void rules_hero_upkeep(Play *play);
/* One action of a monster that is due, by its orders and its reflexes. */
void rules_monster_act(Play *play, Actor *monster);
/* Moves the missile that is due by one cell. */
void rules_missile_move(Play *play);
/* Returns false, and changes nothing, if the plan's monster is gone or events overtook the plan. */
bool rules_adopt(Play *play, const Plan *plan);
/* Brings the hero's sight and chart up to date, and frees the dead. Call it after each step. */
void rules_settle(Play *play);

/* Fills in all of the view but `thinks_in`. */
void rules_view(const Play *play, View *view);

#endif
