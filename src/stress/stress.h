/* Stress mode: phases that load the game's own director, manager and minds, in real time, on
 * made-up levels. Checks assert counts and states and wait on conditions; timings are judged only
 * against limits that the user gives. Main thread only. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include "game/game.h"

enum { PHASE_CHECKS_MAX = 32, PHASE_NOTES_MAX = 32, STRESS_MONSTERS_MAX = 100000 };
enum { ARMY_COUNT = 2 };

typedef struct {
    const Catalog *catalog;
    bool threaded;
    uint64_t seed;
    int32_t helpers; /* in the job pool */
    bool pin;        /* them to cores */
    Allowance slice; /* THINK's share of a frame without threads; an amount of 0 is no limit */
    SliceLimit worker_slice;
    /* These size `baseline`, `horde` and `war`. */
    int32_t monsters; /* negative: the phase's own number */
    GameMs duration_ms;
    const Grid *map; /* NULL: one is made to fit */
    const char *map_name;
    const SceneKind *scene; /* if set, `baseline` plays it, and `monsters` are added to its own */
    /* Optional; called after each frame with its cost. Returning false abandons the run. */
    bool (*watch)(void *context, Game *game, Nanos frame_cpu);
    void *context;
    /* Optional; shown each game just before it is destroyed. */
    void (*game_ends)(void *context, const Game *game);
    void *game_ends_context;
} StressOptions;

typedef struct {
    int64_t p50, p99, max;
} Spread;

typedef struct {
    Phrase name;
    bool ok;
} Check;

/* What a phase does when no batch is ever late. It is alike on every machine. */
typedef enum {
    WORK_CELLS,
    WORK_SEARCHES,
    WORK_CUT_SHORT,
    WORK_PLANS,
    WORK_BATCHES,
    WORK_ACTIONS,
    WORK_KIND_COUNT
} WorkKind;

extern const char *const WORK_NAMES[WORK_KIND_COUNT]; /* as in JSON */

typedef struct {
    int64_t counts[WORK_KIND_COUNT];
} PhaseWork;

/* A frame is late if it has not ended when the next is due, or is skipped. */
typedef struct {
    int64_t due, late;
} FrameCounts;

/* What was done in a war. An action that both moves and strikes counts as a move. */
typedef struct {
    int64_t actions, moves, strikes, shots;
    int64_t deaths[ARMY_COUNT];
} WarCounts;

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
    WarCounts war;          /* after warm-up, in `war` */
    int64_t batches_due;
    FrameCounts all_frames, warm_frames; /* in the whole phase, and after warm-up */
    int64_t allocations;                 /* after warm-up */
    bool has_work;                       /* stress_count_work() has set `work` */
    PhaseWork work;
    Spread frame_cpu_us, frame_wall_us;
    Nanos main_cpu;        /* in all the frames */
    ThreadsReport workers; /* without timelines */
} PhaseResult;

typedef struct Harness Harness;

typedef struct {
    const char *name, *shows;
    void (*run)(Harness *harness);
    bool injects_fault; /* so it needs threads, and has no work to count */
    bool overloads;     /* it makes batches late on purpose, with the watchdog off */
    int32_t monsters;   /* by default, if the options size it; else 0 */
    bool plays_scene;   /* StressOptions.scene */
    bool is_war;        /* it has armies, and a field of its own in place of StressOptions.map */
} Phase;

typedef VEC_OF(const Phase *) Phases;

/* In thousandths of a percent and of a millisecond; negative for no limit. */
typedef struct {
    int32_t late, frame_us;
} TimingLimits;

extern const Phase STRESS_PHASES[]; /* ends with a row that has no name */

/* NULL if there is none. */
const Phase *stress_phase_named(const char *name);
/* How many monsters the phase places when the options give no number. */
int32_t stress_usual_monsters(const Phase *phase, const StressOptions *options);
/* The two that fight in `war`: of those that hate each other, those with the most varied armies.
 * Returns false if there are none. */
bool stress_war_factions(const Catalog *catalog, const Faction *factions[ARMY_COUNT]);
/* Runs a phase in real time. Returns false if it could not be set up, or the watcher left. */
bool stress_run(const Phase *phase, const StressOptions *options, PhaseResult *result,
                Error *error);
/* Runs the phase again in lockstep: frames of a fixed length, with no sleep, that wait for every
 * batch. Adds its work to the result, and whether its checks held. Returns as stress_run() does. */
bool stress_count_work(const Phase *phase, const StressOptions *options, PhaseResult *result,
                       Error *error);
/* Adds a check for each limit. */
void stress_check_timings(const Phase *phase, TimingLimits limits, PhaseResult *result);

/* Returns `ok`. */
PRINTF_LIKE(3, 4) bool stress_check(PhaseResult *result, bool ok, const char *format, ...);
PRINTF_LIKE(2, 3) void stress_note(PhaseResult *result, const char *format, ...);

#endif
