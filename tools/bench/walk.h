/* Walks a roguelike's hero about in a pseudo-terminal, and times each key to the last byte of its
 * answer. A move is one step to a cell that shows as floor or grass, and then mostly back again. */
#ifndef BENCH_WALK_H
#define BENCH_WALK_H

#include "pty_session.h"

enum {
    WALK_MOVES = 150,
    WALK_MOVES_NEEDED = 30, /* the hero may die on the way */
    WALK_QUIET_MS = 25,     /* of silence, after which a screen counts as whole */
};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *name;
    const char *const *words, *const *setting;
    const char *on_map;     /* shows only on the map screen */
    const char *prompt_key; /* typed at whatever it asks before that; NULL if it asks nothing */
    const char *keys;       /* north, east, south and west */
    bool (*furnish)(const char *folder);
    const char *idle_key; /* typed when there is no step to take; NULL for Space */
} Roguelike;

/* Set the first three, and leave the rest zero. */
typedef struct {
    PtySession *session;
    const Roguelike *game;
    Dir way; /* the step to try first */
    int32_t tries, moves;
    int64_t times[WALK_MOVES], sizes[WALK_MOVES]; /* of each move, in nanoseconds and bytes */
} Walk;

/* Answers whatever the game asks until it shows its map. Returns false if it never does. */
bool walk_reach_map(PtySession *session, const Roguelike *game);
/* Types one key. Returns whether that was a move, and has been timed. */
bool walk_step(Walk *walk);
/* Removes the folder that a game was played in, and all that is in it. */
void walk_remove_folder(const char *folder);

static inline bool walk_is_done(const Walk *walk)
{
    return walk->moves == WALK_MOVES || walk->tries == 2 * WALK_MOVES;
}

#endif
