/* ACT: everything that changes the world. Commands and plans go in; events come out.
 * Main thread only. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "player/command.h"
#include "player/view.h"
#include "world/world.h"

enum { PARTY_MAX = 1 };

/* One who gives commands, and what only they see and are told. */
typedef struct {
    ActorId body; /* the actor that they control */
    Hero *hero;   /* their character sheet, which the world owns */
    MessageLog messages;
    Summary summary;

    /* These are not saved. */
    Fov fov;
    CueLog cues;
    bool peeks; /* until their next action, they also see from `peeks_from` */
    Point peeks_from;
    bool refused; /* their last command */
} Player;

/* The players, and what they share. Solo play is a party of one. */
typedef struct {
    Player players[PARTY_MAX];
    int32_t count;
    Side side;
    KnownMap known_maps[DEPTH_MAX + 1]; /* with the items and traps that have been seen */
    const ItemKind **appearances; /* by place among the catalog's items; NULL once identified */
    int32_t kills;                /* by its own side, since the game was opened; not saved */
} Party;

/* The state of play: the world, and what the party knows of it. It must not be moved. */
typedef struct {
    World world;
    Party party;

    /* These are settled by the end of each step, and so are not saved. */
    bool sight_stale;
    int32_t travel_to; /* a depth that the party has set out for, which the caller must supply */
    Actor *faller;     /* who fell to that depth; NULL if the party took the stairs */
    int32_t effect_depth, effect_links, reaction_depth;
} GameState;

void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name);
void state_free(GameState *state);
/* `version` is the game record's. When loading, `state` has only its world's catalog set. */
void state_archive(Archive *archive, GameState *state, int32_t version);

/* Takes the party to a level, which the world then owns. */
void rules_arrive(GameState *state, Level *level);
/* The hero must be ready. A command that is refused says why, takes no time and sets `refused`. */
void rules_command(GameState *state, Player *player, const Command *command);
/* A turn for each hero's hunger and statuses, then for the level's clouds and noises. It is due at
 * the world's `upkeep_ms`. */
void rules_upkeep(GameState *state);
/* One action of a monster that is due, by its orders and its reflexes. */
void rules_monster_act(GameState *state, Actor *monster);
/* Moves the missile that is due by one cell. */
void rules_missile_move(GameState *state);
/* Returns false, and changes nothing, if the plan's monster is gone or events overtook the plan. */
bool rules_adopt(GameState *state, const Plan *plan);
/* Brings the heroes' sight and the known map up to date, and frees the dead. Call it after each
 * step. */
void rules_settle(GameState *state);

/* Fills in all of the view but `thinks_in`. */
void rules_view(const GameState *state, const Player *player, View *view);

#endif
