/* The summary of many games: win rate by class, and deaths by depth and by cause. It owns its
 * lists, and all zeroes is an empty one. */
#ifndef APP_STANDINGS_H
#define APP_STANDINGS_H

#include "app/match.h"

#include <stdio.h>

typedef struct {
    const HeroClass *calling;
    int64_t games, won, died, stuck;
} ClassCount;

typedef struct {
    Phrase cause;
    int64_t deaths;
} CauseCount;

typedef struct {
    ClassCount all;
    VEC_OF(ClassCount) classes;
    VEC_OF(CauseCount) causes;        /* commonest first */
    int64_t deaths_at[DEPTH_MAX + 1]; /* by the deepest level reached */
} Standings;

/* The games of one class must come together. */
void standings_add(Standings *standings, const HeroClass *calling, const MatchResult *result);
void standings_print(const Standings *standings, FILE *out);
void standings_free(Standings *standings);

#endif
