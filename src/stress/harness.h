/* The harness in which a phase runs: a game at 60 frames a second, with functions that load and
 * check it. For stress/, its tests and the benchmarks. */
#ifndef STRESS_HARNESS_H
#define STRESS_HARNESS_H

#include "game/pacer.h"
#include "stress/stress.h"

/* Frame times in microseconds, counted in bins that are at most 1% wide. */
enum { HISTOGRAM_BINS = 3000 };
enum { BASELINE_MONSTERS = 1000, HORDE_MONSTERS = 10000, WAR_MONSTERS = 10000 };
/* How often a kind with an aura may be drawn. Many clever kinds have one, and auras ten deep would
 * lift everyone into one bucket. */
enum { MAY_LEAD_PERCENT = 5 };

typedef struct {
    int64_t bins[HISTOGRAM_BINS];
    int64_t count, max;
} Histogram;

struct Harness {
    const StressOptions *options;
    PhaseResult *result;
    Catalog *catalog;
    Manager *manager;
    char log_path[4096];
    Game *game;
    Rng rng;
    Pacer pacer;
    Point announced_hero_at; /* where a horde was last told that the hero is */
    /* Optional; the end of each frame's work, which is timed with it. */
    void (*tend)(Harness *harness, void *context);
    void *tend_context;
    bool hero_roams;
    bool lockstep;  /* as for stress_count_work() */
    bool warm;      /* allocations now count */
    bool abandoned; /* StressOptions.watch returned false */
    Histogram cpu, wall;
    const char *fault; /* the first that world_validate() found */
};

typedef bool Condition(Harness *harness, void *context);
typedef VEC_OF(Point) Points;

/* harness.c */
/* Borrows the options and the result. If `patient`, the watchdog restarts nothing. */
Harness *harness_open(const StressOptions *options, PhaseResult *result, bool patient,
                      Error *error);
/* Completes the result. */
void harness_close(Harness *harness);
/* Ends any earlier game, and adds its statistics to the result. `searches_unbounded` lifts the
 * bound on unshared searches. */
World *harness_new_game(Harness *harness, bool searches_unbounded);
/* The same, with the options' scene. Returns its level, which has not been entered. */
Level *harness_new_scene(Harness *harness);
void harness_enter(Harness *harness, Level *level);
/* Does one frame's work, without pacing or measuring it. */
void harness_play(Harness *harness, GameMs until_ms, Nanos patience);
void harness_frame(Harness *harness);
/* Runs frames until the condition holds. Gives up, returning false, only after a minute's worth. */
bool harness_until(Harness *harness, Condition *holds, void *context);
/* Warm-up ends when every bucket has delivered a batch. */
Condition harness_is_warm;
/* Runs frames until the counter has risen by that much. */
bool harness_await_rise(Harness *harness, const int64_t *counter, int64_t rise);
/* Runs a thread command as if it had been typed. */
PRINTF_LIKE(2, 3) bool harness_thread_command(Harness *harness, const char *format, ...);
WorkerReport harness_worker(const Harness *harness, int32_t bucket);
bool harness_log_has(const Harness *harness, const char *text);
/* Whether each bucket has a thread: threads were asked for, and the system gave them. */
bool harness_has_threads(const Harness *harness);
void harness_check_room(Harness *harness, int32_t wanted, int32_t placed);
void harness_check_allocations(Harness *harness);
/* Notes "12.5% of 800", and then `what`. */
void harness_note_share(Harness *harness, int64_t part, int64_t whole, const char *what);

#define harness_check(harness, ...) stress_check((harness)->result, __VA_ARGS__)
#define harness_note(harness, ...) stress_note((harness)->result, __VA_ARGS__)

static inline Bucket *harness_bucket(const Harness *harness, int32_t bucket)
{
    return &harness->game->director.buckets[bucket];
}

/* histogram.c */
void histogram_add(Histogram *histogram, Nanos took);
Spread histogram_spread(const Histogram *histogram);

/* steady_play.c */
/* Warms up a game that has had no frame yet, calls `frame` until the options' duration has passed,
 * and checks that each firing is accounted for. */
void steady_play(Harness *harness, void (*frame)(Harness *harness, void *context), void *context);

/* synthetic.c */
#define SYNTHETIC_DULLING "stress_dull" /* a status that moves a monster to the last bucket */
/* A catalog with that status, and plain monsters for each bucket, laid over `base`. */
Catalog *synthetic_catalog(const Catalog *base, Error *error);
const MonsterKind *synthetic_kind(const Harness *harness, int32_t bucket);
/* The same, at the fastest pace that there is. */
const MonsterKind *synthetic_runner(const Harness *harness, int32_t bucket);
Level *synthetic_open(const Harness *harness, int32_t depth, int32_t width, int32_t height);
Level *synthetic_pillared(Harness *harness, int32_t monsters);
/* A cell in the largest open part, since a map may have sealed pockets. */
Point synthetic_roomiest_cell(const Grid *map);
/* The hero starts on that cell. */
Level *synthetic_of_map(const Harness *harness, const Grid *map);
/* Makes room for that many monsters, for what they summon and for what they drop. */
void synthetic_reserve(Level *level, int32_t monsters);
/* Walls the hero into a corner, where no monster can sense it. */
void synthetic_hide_hero(Level *level);
/* Up to `count` free cells, spread over the ground that the hero can reach. The caller frees them.
 */
Points synthetic_spots(Harness *harness, const Level *level, int32_t count);
/* Puts monsters on such cells: all of one bucket, or of each in turn if that is -1. Returns how
 * many there was room for. */
int32_t synthetic_scatter(Harness *harness, Level *level, int32_t count, int32_t bucket);
/* Sends the monster to a cell, as if it had last sensed the hero there. */
void synthetic_send(const Harness *harness, Actor *monster, Point goal);
/* Gives the monster a percept of the hero at that cell. */
void synthetic_tell(const Harness *harness, Actor *monster, Point at);
/* Tells every monster where the hero is. */
void synthetic_alarm(const Harness *harness);
/* A new game among pillars, with monsters scattered as above and all told of the hero. */
void synthetic_crowd(Harness *harness, int32_t count, int32_t bucket);
/* A new game in which one bucket has many seconds of real searches to do for each batch. */
void synthetic_overload(Harness *harness, int32_t bucket);

/* reference_search.c: a plain breadth-first search that shares no code with grid/. */
enum { REFERENCE_UNREACHED = 0 };
/* Gives each cell that can be walked to from `goal` its distance plus one, in `ranks`, which is by
 * cell and starts as zeroes. */
void reference_search(const Level *level, Point goal, int32_t *ranks);
bool reference_can_step(const Level *level, Point from, Point to);

/* phase_paths.c */
void phase_paths(Harness *harness);
/* phase_load.c */
void phase_baseline(Harness *harness);
void phase_buckets(Harness *harness);
/* phase_horde.c */
/* Begins a game with a horde in it. Returns how many monsters there was room for. */
int32_t phase_horde_spawn(Harness *harness, int32_t count);
/* Alerts monsters to the hero again, in proportion to the game time that has passed. */
void phase_horde_wake(Harness *harness, GameMs since_ms);
void phase_horde(Harness *harness);
/* phase_war.c */
void phase_war(Harness *harness);
/* phase_cadence.c */
void phase_pause(Harness *harness);
void phase_governor(Harness *harness);
/* phase_churn.c */
void phase_churn(Harness *harness);
/* phase_faults.c */
void phase_reboot(Harness *harness);
void phase_runaway(Harness *harness);
void phase_crash(Harness *harness);

#endif
