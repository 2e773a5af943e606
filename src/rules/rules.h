/* ACT: everything that changes the world. Commands and plans go in; events come out.
 * Main thread only. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "player/command.h"
#include "player/view.h"
#include "world/world.h"

enum { NO_PLAYER = -1, PING_TURNS = 30 };

/* One who gives commands, and what only they see and are told. */
typedef struct {
    ActorId body; /* the actor that they control */
    Hero *hero;   /* their character sheet, which the world owns */
    MessageLog messages;
    Summary summary;
    Presence presence;
    Point ping;
    GameMs ping_until_ms;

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
    bool is_coop; /* players join it; until then its one hero is whoever began the run */
    Side side;
    KnownMap known_maps[DEPTH_MAX + 1]; /* with the items and traps that have been seen */
    const ItemKind **appearances; /* by place among the catalog's items; NULL once identified */
    int32_t kills;                /* by its own side, since the game was opened; not saved */
} Party;

/* What monsters have done since the game was opened. No rule reads it, and it is not saved. */
typedef struct {
    int64_t attacks; /* blows at somebody, shots, and spells at a foe */
    int64_t shots;
    int64_t deaths[SIDE_COUNT]; /* by allegiance, leaving out the summoned */
} FightCounts;

/* The state of play: the world, and what the party knows of it. It must not be moved. */
typedef struct {
    World world;
    Party party;
    FightCounts fights;

    /* These are settled by the end of each step, and so are not saved. */
    bool sight_stale;
    bool signals_due;  /* on the wires of the level */
    int32_t travel_to; /* a depth that the party has set out for, which the caller must supply */
    const Region *travel_way; /* whose stairs the party took at a fork, or NULL */
    Actor *faller;            /* who fell to that depth; NULL if the party took the stairs */
    int32_t effect_depth, reaction_depth;
    int32_t chain_work; /* done by the effects that other effects have set off */
    Blame acting;       /* for the effect that is being carried out */
} GameState;

void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name);
void state_free(GameState *state);
/* `version` is the game record's. When loading, `state` has only its world's catalog set. */
void state_archive(Archive *archive, GameState *state, int32_t version);

/* The region in which to make the level of `travel_to`. Where no stairs have chosen a fork's way,
 * a fall takes either by chance, and a wizard the main one. */
const Region *rules_region_ahead(GameState *state);
/* Takes the party to a level, which the world then owns. */
void rules_arrive(GameState *state, Level *level);
/* The hero must be ready. A command that is refused says why, takes no time and sets `refused`. */
void rules_command(GameState *state, Player *player, const Command *command);
/* NO_PLAYER if nobody has joined under that name, in any letter case. */
int32_t rules_player_named(const GameState *state, const char *name);
/* Whether a dropped player has that name, or else there is room for a new hero of that class. */
bool rules_may_join(const GameState *state, const char *name, const char *class_id);
void rules_join(GameState *state, const char *name, const char *class_id);
void rules_set_presence(GameState *state, Player *player, Presence presence);
/* A turn for each hero's hunger and statuses, then for the level's clouds and noises. It is due at
 * the world's `upkeep_ms`. */
void rules_upkeep(GameState *state);
/* One action of a monster that is due, by its orders and its reflexes. */
void rules_monster_act(GameState *state, Actor *monster);
/* Moves the missile that is due by one cell. */
void rules_missile_move(GameState *state);
/* Returns false, and changes nothing, if the plan's monster is gone or events overtook the plan. */
bool rules_adopt(GameState *state, const Plan *plan);
/* Lets the ground and the wires act, brings the heroes' sight and the known map up to date, and
 * frees the dead. Call it after each step. */
void rules_settle(GameState *state);

/* Fills in all of the view but `thinks_in`. */
void rules_view(const GameState *state, const Player *player, View *view);

#endif
