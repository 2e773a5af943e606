/* THINK: turns a snapshot into a batch of plans.
 *
 * Everything in mind/ is pure. It reads the snapshot and the catalog and writes only the batch:
 * no allocation, lock, I/O, clock or writable global. That is why it can run on any thread, be
 * stopped, and be killed. `make lint` checks the object files for it.
 *
 * The work is cut into units. A unit reads only the snapshot and what earlier stages wrote, so the
 * units of a stage can run in any order, at any time, and give the same plans. A unit is run in
 * steps of some microseconds each, between which its caller may read a clock, stop or sleep.
 * One unit of the paths stage may trace paths for others, so no plan is whole until that stage
 * ends. */
#ifndef MIND_THINK_H
#define MIND_THINK_H

#include "grid/search.h"
#include "mind/snapshot.h"

typedef enum {
    STAGE_SURVEY, /* a unit for who stands where, one a noise, and one for the ground */
    STAGE_DECIDE, /* a unit for each monster */
    STAGE_GROUP,  /* one unit, which finds the goals that monsters share */
    STAGE_SEARCH, /* a unit for each goal: its shared field, or the path of its only monster */
    STAGE_PATHS,  /* a unit for each monster, which finds any path that is still lacking */
    STAGE_COUNT
} ThinkStage;

typedef enum { PATH_REQUEST_NONE, PATH_REQUEST_APPROACH, PATH_REQUEST_ESCAPE } PathRequestKind;

/* The path that a decision calls for. */
typedef struct {
    Point at;
    int32_t far_enough;  /* an escape ends at this distance from `at` */
    int32_t goal;        /* in Batch.goals */
    int32_t next;        /* the next monster with the same goal, or -1 */
    uint8_t kind;        /* a PathRequestKind */
    uint8_t ways;        /* the monster's, so that grouping reads nothing else */
    uint8_t detour;      /* extra steps that it will take to get round others; 0 to queue */
    bool may_wait : 1;   /* if there is no way round, it lies in wait */
    bool under_fire : 1; /* if there is no way at all, it takes cover */
} PathRequest;

/* The steps that one noise took to each cell near it. */
typedef struct {
    uint8_t steps[(2 * LOUDNESS_MAX + 1) * (2 * LOUDNESS_MAX + 1)];
    int32_t cells; /* that its flood expanded */
} NoiseField;

/* A bit for each of a snapshot's noises. */
typedef struct {
    uint64_t words[NOISES_MAX / 64];
} NoiseSet;

/* The map's columns, and its rows, are taken in bands of this many, which repeat on a wide map. */
enum { NOISE_BAND_CELLS = 16, NOISE_BANDS = 64 };

/* A cell and a way of moving, and the monsters that have both in common. */
typedef struct {
    Point at;
    Ways ways;
    int32_t members, first;
    bool escaped_from;
    int32_t field; /* in Batch.fields, or -1 */
} Goal;

/* Such a path waits for no field, so threads can find it while others grow the few long fields. */
static inline bool goal_is_lone(const Goal *goal)
{
    return goal->members == 1 && goal->field < 0;
}

typedef struct {
    const Snapshot *snapshot;
    int32_t *occupants;       /* by cell: an index into the bodies, plus one */
    NoiseField *noise_fields; /* one for each noise */
    NoiseSet noises_by_column[NOISE_BANDS], noises_by_row[NOISE_BANDS]; /* that reach each band */
    Plan *plans; /* one for each thinker, in the same order */
    PathRequest *requests;
    Goal *goals;
    int32_t *goal_index; /* a hash table of indexes into `goals`, plus one */
    int32_t goal_count, goal_slots;
    uint8_t like_ways[WAYS_ALL + 1]; /* for each Ways, the lowest that is equivalent here */
    int32_t field_goals[SHARED_FIELDS_MAX];
    int32_t field_count, field_slots;
    int32_t lone_allowance; /* cells for a search that nobody shares */
    bool stopped_in_search; /* a stop was heeded inside a search, not between units */
    /* These are written as they run, so nothing that other threads read may follow them. */
    Search fields[SHARED_FIELDS_MAX];
    Search scratch; /* for the searches that nobody shares, on the batch's own thread */
} Batch;

/* How far a unit has got. All zeroes is not begun; the rest is the unit's own affair. */
typedef struct {
    int32_t part, next;
    uint32_t tally;
} UnitProgress;

/* The work of a full step. That of a monster which needs no search of its own is 1. */
enum { THINK_STEP_WORK = 32 };

typedef struct {
    int32_t work;
    bool done; /* the unit is */
} ThinkStep;

/* How far a thread has got through some of a stage's units. */
typedef struct {
    int32_t unit;
    bool begun; /* that unit is */
    UnitProgress progress;
} ThinkCursor;

size_t think_batch_size(const Snapshot *snapshot);
/* Lays a batch out in think_batch_size() bytes. Cheap: it leaves the arrays untouched. */
Batch *think_begin_batch(void *memory, const Snapshot *snapshot);

/* Known once the stages before it have run. */
int32_t think_units(const Batch *batch, ThinkStage stage);
/* A unit must have the same `scratch`, used by no other, until it is done. One that is left half
 * done can be begun again. */
ThinkStep think_step(Batch *batch, ThinkStage stage, int32_t unit, Search *scratch,
                     UnitProgress *progress);
/* Takes steps, and moves the cursor on, until they add up to a full one or it comes to unit `end`.
 * Returns their work. */
int32_t think_steps(Batch *batch, ThinkStage stage, ThinkCursor *cursor, int32_t end,
                    Search *scratch);
/* All of a unit's steps. Returns false if `stop` cut it short. */
bool think_unit(Batch *batch, ThinkStage stage, int32_t unit, Search *scratch,
                const StopToken *stop);
/* Runs every unit in turn. Returns false if stopped, and the plans are then not to be used. */
bool think_all(Batch *batch, const StopToken *stop);

/* The searching that a finished batch did. Each plan has its own part in Plan.work; the plans'
 * cells and the survey's add up to the whole. */
SearchWork think_work(const Batch *batch);
/* The part of that done by a stage's units from `first` up to `end`. The parts add up to it. */
SearchWork think_units_work(const Batch *batch, ThinkStage stage, int32_t first, int32_t end);

#endif
