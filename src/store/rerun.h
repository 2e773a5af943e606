/* Re-simulates a journal: to bring a checkpoint up to date, or to verify a recording.
 * Main thread only. */
#ifndef STORE_RERUN_H
#define STORE_RERUN_H

#include "store/recording.h"

/* Play writes a record at least once an action, so a longer gap is refused and not simulated. */
enum { RERUN_SILENCE_MAX_MS = 4 * SLOWEST_ACTION_MS };

typedef enum {
    RERUN_FITS,
    RERUN_GAP,     /* an input is missing; the game stands just before it */
    RERUN_DIFFERS, /* the game diverged from the journal, and must be discarded */
} RerunResult;

/* The part of a journal to apply: the records that begin at byte `from` or later, before `until`.
 */
typedef struct {
    int32_t from, until;
    bool other_rules; /* they were played under other rules, so no hash can be the same */
} RerunSpan;

typedef struct {
    RerunResult result;
    int32_t turn;       /* at which it stopped */
    int32_t fits_until; /* as `until`, this would stop at the last frame that fitted */
} RerunEnd;

RerunEnd rerun(Game *game, const RecordFile *journal, RerunSpan span);

typedef struct {
    int32_t turns;
    uint64_t hash;
} Verdict;

/* From the seed to the last record. On failure, the error names the first turn that differs. */
bool rerun_verify(const Recording *recording, Manager *manager, bool threaded, Verdict *verdict,
                  Error *error);

#endif
