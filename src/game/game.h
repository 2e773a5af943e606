/* One run: the clock, the director and the state of play, behind one gate for inputs.
 *
 * game_advance() never blocks, and the game can be saved wherever it returns. How long to wait for
 * a batch is the caller's choice, and is the only difference between turn-based play, real time
 * and the bot. Main thread only. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/director.h"
#include "game/input.h"

/* Raise this with any change that makes the same inputs give another world. */
enum { RULES_VERSION = 2 };

#define PATIENCE_NONE INT64_C(0)
#define PATIENCE_TURN_BASED (50 * NANOS_PER_MS)
#define PATIENCE_ENDLESS NANOS_FOREVER

/* Both are borrowed, and must outlive the game. A manager serves one game at a time. */
typedef struct {
    const Catalog *catalog;
    Manager *manager;
    bool threaded;
} GameHost;

typedef struct {
    uint64_t seed;
    const HeroClass *hero_class; /* NULL for the default */
    const char *name;            /* NULL for the default */
    const SceneKind *scene;      /* NULL for the dungeon */
} GameSetup;

typedef struct {
    GameState state;
    Player *player; /* the first who still stands; in solo play, the only one */
    Director director;
    int64_t steps;    /* things taken from the queue so far */
    int64_t sequence; /* inputs so far */
    /* Since it was opened; not saved. A strike is an action that attacks without moving. */
    int64_t monster_actions, monster_moves, monster_strikes;
    InputSink sink;
    View view;
} Game;

typedef enum { GAME_NEEDS_COMMAND, GAME_NEEDS_BATCH, GAME_TIME_REACHED, GAME_OVER } GameStatus;

/* How far to advance. */
typedef struct {
    Instant until;
    bool stop_for_hero; /* when any that stands is ready to act */
    uint32_t idle;      /* but for those whose bits are set here */
} AdvanceLimit;

#define HORIZON_NEXT_COMMAND ((AdvanceLimit){{GAME_MS_MAX, INT64_MAX}, true})

static inline AdvanceLimit horizon_at(GameMs at_ms, bool stop_for_hero)
{
    return (AdvanceLimit){{at_ms, INT64_MAX}, stop_for_hero};
}

/* Starts on depth 1, or in the scene. */
Game *game_create(GameHost host, GameSetup setup);
/* For a level made by hand: call game_enter() before anything else. */
Game *game_create_bare(GameHost host, GameSetup setup);
/* The game then owns the level, and frees any other that it had at that depth. */
void game_enter(Game *game, Level *level);
/* Ends a step, taking the hero to another level if the rules ask for it. Returns whether the party
 * travelled. */
bool game_settle(Game *game);
void game_destroy(Game *game);

GameStatus game_advance(Game *game, AdvanceLimit bound);
/* Advances, and deals with batches: it waits up to `patience` for each that is due, and adopts or
 * gives up those that were late. Never returns GAME_NEEDS_BATCH. */
GameStatus game_run(Game *game, AdvanceLimit bound, Nanos patience);

/* Stamps an input, hands it to the sink and applies it. Returns false, having done none of that,
 * if it cannot happen at this point. */
bool game_input(Game *game, Input input);
/* Returns whether the hero acted; a refusal is told as an event. */
bool game_command(Game *game, Command command);
bool game_command_for(Game *game, int32_t player, Command command);
/* Whether that player's hero stands, and could act now. */
bool game_is_ready(const Game *game, int32_t player);
/* Returns the player who has joined, or NO_PLAYER if rules_may_join() refuses. */
int32_t game_join(Game *game, const char *name, const HeroClass *hero_class);
/* Carries out a thread command. `reply` says what was done, or why not. */
bool game_thread_command(Game *game, const ThreadCommand *command, Error *reply);
/* Advances to where a recorded input was given, and applies it. False if it does not fit. */
bool game_replay(Game *game, const Input *input);
/* Advances to exactly that point, waiting for every batch. False if the game does not pass it. */
bool game_reach(Game *game, Instant when);

static inline Instant game_now(const Game *game)
{
    return (Instant){game->state.world.now_ms, game->steps};
}

static inline bool game_is_over(const Game *game)
{
    return game->player->summary.outcome != OUTCOME_NONE;
}

/* Valid until the game next changes. */
const View *game_view(Game *game);
/* There is one View, so this replaces any other player's. */
const View *game_view_for(Game *game, int32_t player);
void game_report(const Game *game, ThreadsReport *report);

uint64_t game_hash(Game *game);
void game_save(Game *game, Bytes *out);
/* NULL if the archive fails, which then says why. */
Game *game_load(GameHost host, Archive *archive);

#endif
