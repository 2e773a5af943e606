/* The table of runs that have ended: a text file with a line for each. Any number of games may
 * add to it at once. One thread at a time. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "player/view.h"
#include "store/home.h"

enum { SCORES_BYTES_MAX = 64 << 20 };

typedef struct {
    uint64_t run_id, seed;
    int64_t ended; /* seconds since 1970 */
    int64_t score, depth, turns, level, unranked;
    Phrase name, class_id, outcome, cause;
} Score;

typedef struct {
    VEC_OF(Score) rows; /* best first, and unranked runs last */
    int32_t unreadable; /* lines that were passed over */
} Scores;

Score score_of(const View *view, uint64_t run_id, int64_t ended);
/* "killed by a goblin". */
Phrase score_fate(const Score *score);
/* A run that is already listed is not listed again. */
bool scores_add(const Home *home, const Score *score, Problem *problem);
/* No file is an empty table. The caller frees `scores->rows.at`. */
bool scores_read(const Home *home, Scores *scores, Problem *problem);

#endif
