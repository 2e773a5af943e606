/* The think cycle. When a bucket's period comes round the director publishes a snapshot and wakes
 * its worker; when the batch is due it adopts the plans. It never waits unless asked to.
 * Main thread only. */
#ifndef GAME_DIRECTOR_H
#define GAME_DIRECTOR_H

#include "game/think_run.h"
#include "rules/rules.h"
#include "threads/buffer.h"
#include "threads/cadence.h"
#include "threads/manager.h"

/* What THINK may take of each frame when it has no threads, unless the user says otherwise. */
enum { THINK_SLICE_MS = 6 };

typedef enum { BATCH_NONE, BATCH_EXPECTED, BATCH_LATE } BatchState;

/* Since the director was made; not saved. Each firing ends as adopted, skipped or lost. */
typedef struct {
    int64_t firings, adopted, skipped, lost;
    int64_t late;             /* batches that missed their time */
    int64_t plans, dropped;   /* plans adopted, and plans that events overtook */
    int64_t stopped_searches; /* lost batches that heeded a stop inside a search */
} BatchCounts;

typedef struct {
    Cadence cadence;
    BatchState flight;
    GameMs fired_ms, due_ms;

    WorkerId worker;
    Task task;
    Buffer *terrain, *snapshot, *batch; /* held while a batch is in flight */
    Buffer *scratch;                    /* too, if it is spread over the pool */
    BufferPool snapshots, batches;
    GameMs beat_ms; /* when a batch was last adopted */
    BatchCounts tally;
    Timeline timeline;
} Bucket;

/* A lost batch that a pool helper has yet to let go of. */
typedef struct {
    ThinkRun *thinking;
    Buffer *terrain, *snapshot, *batch, *scratch;
} RetiredBatch;

/* Workers point into it, so it must not be moved. */
typedef struct {
    Manager *manager;
    Bucket buckets[BUCKET_COUNT];
    Pool *pool; /* NULL without threads */
    BufferPool scratches;
    Buffer *scratch; /* the helpers' */
    size_t scratch_size;
    VEC_OF(RetiredBatch) retired_batches;
    Budget budget;
    bool sliced; /* batches wait in the budget, and are not thought as they are fired */
    BufferPool terrains;
    Buffer *terrain; /* the copy that snapshots share, until the map is altered */
    uint32_t terrain_version;
} Director;

/* director.c */
/* Adds the four workers. Unless `threaded`, they think on the calling thread. */
void director_init(Director *director, const Catalog *catalog, Manager *manager, bool threaded);
void director_free(Director *director);
/* Sizes the pools for the hero's level, so that play on it need not allocate. */
void director_prepare(Director *director, const Level *level);
void director_fire(Director *director, int32_t index, World *world);
/* Sends off the snapshot that the bucket holds, whether just taken or just loaded. */
void director_dispatch(Director *director, Bucket *bucket);
/* The batch must be done. */
void director_adopt(Director *director, int32_t index, GameState *state);
void director_miss(Director *director, int32_t index);
/* The worker must have let go of the batch. */
void director_lose(Director *director, int32_t index);

/* director_time.c */
/* Thinks, for one frame's allowance, the batches of workers that have no thread; an amount of 0 is
 * no limit. While the latest call had a limit, they are thought only here and in director_await().
 */
void director_think(Director *director, Allowance allowance);
/* An allowance of wall time. */
Allowance director_allowance(Nanos time);
/* Waits up to `patience` for the bucket's batch, which must be in flight. */
TaskState director_await(Director *director, int32_t index, Nanos patience);

/* director_command.c */
/* -1 if no bucket has that name. */
int32_t director_bucket_named(const Catalog *catalog, const char *name);
/* The part of a thread command that is game state: the cadences. */
void director_command(Director *director, const ThreadCommand *command, const World *world);

/* director_report.c */
/* Whether the bucket's worker will think no more until it is restarted by hand. */
bool director_is_down(const Director *director, const Bucket *bucket);
/* The manager's report, with the buckets' figures in game time. */
void director_report(const Director *director, const World *world, ThreadsReport *report);

/* director_archive.c */
/* Holds the snapshot of each batch in flight, never its plans: loading thinks again. */
void director_archive(Archive *archive, Director *director, const World *world);

#endif
