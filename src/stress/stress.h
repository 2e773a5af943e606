/* Stress mode: phases that load the game's own director, manager and minds, in real time, on
 * made-up levels. Checks assert counts and states and wait on conditions; timings are reported and
 * never judged. Main thread only. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include "game/game.h"

enum { PHASE_CHECKS_MAX = 32, PHASE_NOTES_MAX = 32, STRESS_MONSTERS_MAX = 100000 };

typedef struct {
    const Catalog *catalog;
    bool threaded;
    uint64_t seed;
    int32_t helpers; /* in the job pool */
    bool pin;        /* them to cores */
    Allowance slice; /* THINK's share of a frame without threads; an amount of 0 is no limit */
    /* These size `baseline` and `horde`. */
    int32_t monsters; /* negative: the phase's own number */
    GameMs duration_ms;
    const Grid *map; /* NULL: one is made to fit */
    /* Optional; called after each frame with its cost. Returning false abandons the run. */
    bool (*watch)(void *context, Game *game, Nanos frame_cpu);
    void *context;
} StressOptions;

typedef struct {
    int64_t p50, p99, max;
} Spread;

typedef struct {
    Phrase name;
    bool ok;
} Check;

typedef struct {
    const char *name;
    bool ok;
    Check checks[PHASE_CHECKS_MAX];
    int32_t check_count;
    Phrase notes[PHASE_NOTES_MAX];
    int32_t note_count;
    int32_t monsters; /* the most at once */
    int64_t frames, plans, batches, late_batches, lost_batches;
    int64_t actions, moves; /* of monsters */
    /* After warm-up. A frame is late if it has not ended when the next is due, or is skipped. */
    int64_t frames_due, frames_late, allocations;
    Spread frame_cpu_us, frame_wall_us;
    Nanos main_cpu;        /* in all the frames */
    ThreadsReport workers; /* without timelines */
} PhaseResult;

typedef struct Harness Harness;

typedef struct {
    const char *name, *shows;
    void (*run)(Harness *harness);
    bool needs_threads;
    bool patient; /* the watchdog restarts nothing */
} Phase;

extern const Phase STRESS_PHASES[]; /* ends with a row that has no name */

/* Returns false if the phase could not be set up, or the watcher abandoned it. */
bool stress_run(const Phase *phase, const StressOptions *options, PhaseResult *result,
                Error *error);

#endif
