/* What a phase works with: a game that runs at 60 frames a second, and ways to load and check it.
 * For stress/, its tests and the benchmarks. */
#ifndef STRESS_RIG_H
#define STRESS_RIG_H

#include "game/pacer.h"
#include "stress/stress.h"

/* Frame times in microseconds, counted in bins that are at most 1% wide. */
enum { HISTOGRAM_BINS = 3000 };

typedef struct {
    int64_t bins[HISTOGRAM_BINS];
    int64_t count, max;
} Histogram;

struct Rig {
    const StressOptions *options;
    PhaseResult *result;
    Catalog *catalog;
    Manager *manager;
    char log_path[4096];
    Game *game;
    Rng rng;
    Pacer pacer;
    Point called_out; /* to a horde, as where the hero is */
    bool hero_roams;
    bool warm;      /* allocations now count */
    bool abandoned; /* by the watcher */
    Histogram cpu, wall;
};

typedef bool Condition(Rig *rig, void *context);
typedef VEC_OF(Point) Points;

typedef struct {
    GameMs first_ms[BUCKET_COUNT];
} Ledger;

/* rig.c */
/* Borrows the options and the result. If `patient`, the watchdog restarts nothing. */
Rig *rig_open(const StressOptions *options, PhaseResult *result, bool patient, Problem *problem);
/* Completes the result. */
void rig_close(Rig *rig);
/* Ends any game before, and adds its figures to the result. `searches_unbounded` lifts the bound on
 * unshared searches. */
World *rig_new_game(Rig *rig, bool searches_unbounded);
void rig_enter(Rig *rig, Level *level);
/* A frame's work, with no clock and no figures. */
void rig_play(Rig *rig, GameMs until_ms, Nanos patience);
void rig_frame(Rig *rig);
/* Runs frames until the condition holds. Gives up, returning false, only after a minute's worth. */
bool rig_until(Rig *rig, Condition *holds, void *context);
/* Warm-up ends when every bucket has delivered a batch. */
Condition rig_is_warm;
/* Until the bucket has adopted that many more batches. */
bool rig_await_batches(Rig *rig, int32_t bucket, int64_t more);
/* Runs a thread command as if it had been typed. */
PRINTF_LIKE(2, 3) bool rig_steer(Rig *rig, const char *format, ...);
WorkerReport rig_worker(const Rig *rig, int32_t bucket);
bool rig_log_has(const Rig *rig, const char *text);
PRINTF_LIKE(3, 4) bool rig_check(Rig *rig, bool ok, const char *format, ...);
/* Whether each bucket has a thread: threads were asked for, and the system gave them. */
bool rig_has_threads(const Rig *rig);
void rig_check_room(Rig *rig, int32_t wanted, int32_t placed);
void rig_check_allocations(Rig *rig);
void rig_note(Rig *rig, Phrase note);

static inline Bucket *rig_bucket(const Rig *rig, int32_t bucket)
{
    return &rig->game->director.buckets[bucket];
}

/* histogram.c */
void histogram_add(Histogram *histogram, Nanos took);
Spread histogram_spread(const Histogram *histogram);

/* ledger.c */
/* Before the first frame. */
Ledger ledger_open(const Rig *rig);
/* Lets every batch land, and checks that each firing is accounted for. */
void ledger_close(Rig *rig, const Ledger *ledger);

/* arena.c */
/* A catalog with plain monsters for each bucket laid over `base`. */
Catalog *arena_catalog(const Catalog *base, Problem *problem);
const MonsterKind *arena_kind(const Rig *rig, int32_t bucket);
/* A status that moves a monster of bucket 0 to bucket 3. */
const StatusKind *arena_dulling(const Rig *rig);
Level *arena_open(const Rig *rig, int32_t depth, int32_t width, int32_t height);
Level *arena_pillared(Rig *rig, int32_t monsters);
/* A cell in the largest open part, since a map may have sealed pockets. */
Point arena_roomiest_cell(const Grid *map);
/* The hero starts on that cell. */
Level *arena_of_map(const Rig *rig, const Grid *map);
/* Walls the hero into a corner, where no monster can sense it. */
void arena_hide_hero(Level *level);
/* Up to `count` cells, spread over the ground that the hero can reach. The caller frees them. */
Points arena_spots(Rig *rig, const Level *level, int32_t count);
/* Puts monsters on such cells: all of one bucket, or of each in turn if that is -1. Returns how
 * many there was room for. */
int32_t arena_scatter(Rig *rig, Level *level, int32_t count, int32_t bucket);
/* As if it had last sensed the hero there. */
void arena_send(const Rig *rig, Actor *monster, Point goal);
/* Has it sense the hero there. */
void arena_tell(const Rig *rig, Actor *monster, Point at);
/* Tells every monster where the hero is. */
void arena_alarm(const Rig *rig);
/* A new game among pillars, with monsters scattered as above and all told of the hero. */
void arena_crowd(Rig *rig, int32_t count, int32_t bucket);
/* A new game in which one bucket has many seconds of real searches to do for each batch. */
void arena_overload(Rig *rig, int32_t bucket);

/* load.c */
void phase_baseline(Rig *rig);
void phase_buckets(Rig *rig);
/* horde.c */
/* Begins a game with a horde in it. Returns how many monsters there was room for. */
int32_t horde_muster(Rig *rig, int32_t count);
/* Keeps the hunt going, for the game time that has passed since then. */
void horde_stir(Rig *rig, GameMs since_ms);
void phase_horde(Rig *rig);
/* cadence.c */
void phase_pause(Rig *rig);
void phase_governor(Rig *rig);
/* churn.c */
void phase_churn(Rig *rig);
/* faults.c */
void phase_reboot(Rig *rig);
void phase_runaway(Rig *rig);
void phase_crash(Rig *rig);

#endif
