/* The table of runs that have ended: a text file with a line for each. Any number of games may
 * add to it at once. One thread at a time. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "base/clock.h"
#include "player/view.h"
#include "store/home.h"

enum { SCORES_BYTES_MAX = 64 << 20 };

typedef struct {
    uint64_t run_id, seed;
    int64_t ended; /* seconds since 1970 */
    int64_t score, depth, turns, level, unranked;
    Phrase name, class_id, outcome, cause;
    Phrase mods;                    /* their names; empty if it had none */
    Phrase mode, challenges, daily; /* as catalog/variant.h words them */
    int32_t rank; /* from 1, among the runs of its variant, with mods or without; 0 if unranked */
} Score;

typedef struct {
    VEC_OF(Score) rows; /* by variant, best first; then those with mods; then the unranked */
    int32_t unreadable; /* lines that were passed over */
} Scores;

Score scores_entry_of(const View *view, Sources mods, uint64_t run_id, int64_t ended);
/* "killed by a goblin". */
Phrase scores_fate(const Score *score);
/* "full run", "short run with hunger". */
Error scores_variant(const Score *score);
/* Whether it is of a full run with nothing added. */
bool scores_is_plain(const Score *score);
/* The names of the mods, as many as fit; empty if there are none. */
Phrase scores_mod_names(Sources mods);
/* "3"; "m3" among the runs with mods; "-" if it is unranked. */
Phrase scores_rank(const Score *score);
/* A run that is already listed is not listed again. If another program has locked the table, it
 * waits up to `patience`, and never more than half a second. */
bool scores_add(const Home *home, const Score *score, Nanos patience, Error *error);
/* No file is an empty table. The caller frees `scores->rows.at`. */
bool scores_read(const Home *home, Scores *scores, Error *error);

#endif
