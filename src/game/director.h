/* The think cycle. When a bucket's period comes round the director submits a snapshot to the think
 * queue; when the batch is due it adopts the plans. It never waits. Main thread only. */
#ifndef GAME_DIRECTOR_H
#define GAME_DIRECTOR_H

#include "game/spike.h"
#include "rules/rules.h"
#include "threads/cadence.h"

typedef enum { BATCH_NONE, BATCH_EXPECTED, BATCH_LATE } BatchState;

/* Since the director was made; not saved. Each firing ends as adopted, skipped or lost. */
typedef struct {
    int64_t firings, adopted, skipped, lost;
    int64_t late;             /* batches that missed their time */
    int64_t plans, dropped;   /* plans adopted, and plans that events overtook */
    int64_t stopped_searches; /* lost batches that heeded a stop inside a search */
    SearchWork work;          /* of the adopted batches */
} BatchCounts;

typedef struct {
    Cadence cadence;
    BatchState flight;
    GameMs fired_ms, due_ms;
    GameMs beat_ms; /* when a batch was last adopted */
    BatchCounts tally;
    BatchCounts tally_at_reset; /* the panel shows what has been added since */
    Timeline timeline;
    ThinkProfile profile; /* of the last batch that was measured */
} Bucket;

/* Workers point into it, so it must not be moved. */
typedef struct {
    Bucket buckets[BUCKET_COUNT];
    ThinkQueue queue;
    BufferPool snapshots, terrains;
    Buffer *terrain; /* the copy that snapshots share, until the map is altered */
    uint32_t terrain_version;
    Spike spike;
} Director;

/* Adds the four workers. Unless `threaded`, they think on the calling thread. */
void director_init(Director *director, const Catalog *catalog, Manager *manager, bool threaded);
void director_free(Director *director);
/* Sizes the pools for the hero's level, so that play on it need not allocate. */
void director_prepare(Director *director, const Level *level);
void director_fire(Director *director, int32_t index, World *world);
/* The batch must be done. */
void director_adopt(Director *director, int32_t index, GameState *state);
void director_miss(Director *director, int32_t index);
/* The worker must have let go of the batch. */
void director_lose(Director *director, int32_t index);

/* -1 if no bucket has that name. */
int32_t director_bucket_named(const Catalog *catalog, const char *name);
/* The part of a thread command that is game state: the cadences. */
void director_command(Director *director, const ThreadCommand *command, const World *world);

/* Whether the bucket's worker will think no more until it is restarted by hand. */
bool director_is_down(const Director *director, int32_t index);
/* The manager's report, with the buckets' figures in game time. */
void director_report(const Director *director, const World *world, ThreadsReport *report);

/* Holds the snapshot of each batch in flight, never its plans: loading thinks again. */
void director_archive(Archive *archive, Director *director, const World *world);

#endif
