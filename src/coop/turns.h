/* Whose turn it is, when several play one game by turns.
 *
 * A hero who is ready acts at once. The clock moves when a player wants it to: to act again, or to
 * see what a foe does. It waits for a hero who is ready and in danger, but only for a countdown;
 * that player is then away, and like one who has dropped out has a stand-in. A safe hero never
 * holds the clock. Every step of this is an input of the game, so a replay is exact. Main thread
 * only. */
#ifndef COOP_TURNS_H
#define COOP_TURNS_H

#include "game/game.h"
#include "player/route.h"

typedef struct {
    bool has_order;
    Command order;
    int64_t done; /* orders that have been carried out, refused or replaced */
    bool refused; /* the last of those */
} PlayerOrders;

/* Set `game`, `countdown` and `paused_by`, and leave the rest zero. */
typedef struct {
    Game *game;
    Nanos countdown;   /* 0: the clock waits for ever */
    int32_t paused_by; /* or NO_PLAYER */
    PlayerOrders players[PARTY_MAX];
    uint32_t eager;   /* a bit for each player who wants the clock to move */
    uint32_t awaited; /* and for each whom it is waiting for */
    Nanos deadline;   /* of that wait */
    Router router;    /* for the stand-ins */
} Turns;

void turns_free(Turns *turns);
/* Replaces any order of that player's that is still waiting. */
void turns_order(Turns *turns, int32_t player, Command command);
/* The player is at the keyboard: no longer away, and given the whole countdown again. */
void turns_note_activity(Turns *turns, int32_t player);
void turns_drop(Turns *turns, int32_t player);
void turns_toggle_pause(Turns *turns, int32_t player);
/* A bit for each player whose hero stands, and has a waking foe in view or a fresh wound. */
uint32_t turns_endangered(Turns *turns);
/* Plays on as far as the orders allow. Returns when to call it again, if nothing else happens. */
Nanos turns_advance(Turns *turns, Nanos now);

#endif
