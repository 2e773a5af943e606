/* The parts of `stress --json` that a later run is held against, and the comparison. libyaml reads
 * the JSON back. Main thread only. */
#ifndef STRESS_BASELINE_H
#define STRESS_BASELINE_H

#include "base/json.h"
#include "stress/stress.h"

/* A count may rise this much, since any change to the rules moves it a little. */
enum { BASELINE_SLACK_PERCENT = 2 };

typedef struct {
    const Phase *phase;
    PhaseWork work;
} BaselinePhase;

/* All zeroes is an empty one. */
typedef struct {
    VEC_OF(BaselinePhase) phases;
} Baseline;

/* Each adds a member, `setup` or `work`, to an object that is open. */
void baseline_write_setup(Json *json, const StressOptions *options, int32_t threads);
void baseline_write_work(Json *json, const PhaseWork *work);

/* Refuses a file that is not such output, that has the work of none of `phases`, or whose run had
 * another seed, size, map, scene or mods than `options`. Free the baseline whether or not it
 * succeeds. */
bool baseline_read(Baseline *baseline, const char *path, const StressOptions *options,
                   const Phases *phases, Error *error);
/* Adds a failed check for each count that has grown, and a note for each that has shrunk. */
void baseline_compare(const Baseline *baseline, PhaseResult *result);
void baseline_free(Baseline *baseline);

#endif
