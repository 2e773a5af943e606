#include "game/director.h"

#include "game/snapshot.h"
#include "grid/archive.h"
#include "trace/trace.h"

#include <assert.h>
#include <string.h>

/* Between the buckets' first firings, so that they are not all due in one frame. */
enum { STAGGER_MS = 31 };
enum { FETCH_AHEAD = 6 };
enum { SNAPSHOTS_HELD = BUCKET_COUNT + 1 }; /* at most: one by each bucket, and one by the spike */

/* The governor stops each bucket at a different period, or at its lowest they would all fire
 * together. A period that was asked for is never lengthened. */
static void set_shortest(Cadence *cadence, const Catalog *catalog, int32_t index)
{
    const int32_t due_ms = catalog->rules.horde_due_ms;
    cadence->shortest_ms = clamp_i32(cadence->period_ms, due_ms, due_ms + index * STAGGER_MS);
}

void director_init(Director *director, const Catalog *catalog, Manager *manager, bool threaded)
{
    *director = (Director){0};
    think_queue_init(&director->queue, catalog, manager, threaded);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        director->buckets[i].cadence =
            cadence_make(catalog->buckets.at[i].period_ms, catalog->rules.horde_due_ms,
                         (GameMs)(i + 1) * STAGGER_MS);
        set_shortest(&director->buckets[i].cadence, catalog, i);
    }
}

void director_free(Director *director)
{
    think_queue_free(&director->queue);
    spike_free(&director->spike);
    buffer_pool_free(&director->snapshots);
    buffer_release(director->terrain);
    buffer_pool_free(&director->terrains);
}

void director_prepare(Director *director, const Level *level)
{
    buffer_release(director->terrain);
    director->terrain = NULL;
    /* Each bucket may hold its own copy of the terrain, besides the latest. */
    buffer_pool_reserve(&director->terrains, BUCKET_COUNT + 1, (size_t)grid_area(&level->grid));
    /* Any bucket may come to hold every monster. Untouched pages cost no memory. */
    const int32_t places = level_places(level);
    const Snapshot fullest = {.catalog = level->catalog, .grid = level->grid, .count = places};
    size_t usual_bytes = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const size_t bytes = snapshot_usual_size(level, i);
        usual_bytes = bytes > usual_bytes ? bytes : usual_bytes;
        buffer_pool_reserve(&director->queue.slots[i].batches, 1, think_run_size(&fullest));
    }
    buffer_pool_reserve(&director->snapshots, SNAPSHOTS_HELD,
                        snapshot_size_of(places, places + PARTY_MAX));
    /* In a horde, finding their pages would triple the first frames. */
    buffer_pool_touch(&director->snapshots, usual_bytes);
    spike_prepare(&director->spike, grid_area(&level->grid));
}

static Buffer *current_terrain(Director *director, const Level *level)
{
    if (!director->terrain || director->terrain_version != level->terrain_version) {
        const size_t size = (size_t)grid_area(&level->grid);
        buffer_release(director->terrain);
        director->terrain = buffer_acquire(&director->terrains, size);
        director->terrain_version = level->terrain_version;
        memcpy(director->terrain->bytes, level->grid.cells, size);
    }
    return director->terrain;
}

static void keep_measurements(Director *director, int32_t index)
{
    const ThinkSlot *const slot = &director->queue.slots[index];
    if (slot->task.state == TASK_ABANDONED || !slot->current.run->meter.ended)
        return;
    director->buckets[index].profile = slot->current.run->meter.profile;
    if (think_run_is_free(slot->current.run))
        spike_offer(&director->spike, slot);
}

static void submit(Director *director, int32_t index, Buffer *terrain, Buffer *snapshot,
                   Nanos began)
{
    const uint64_t flow = began ? trace_new_flow() : 0;
    trace_span((TraceSpan){began, .flow = flow, .count = ((const Snapshot *)snapshot->bytes)->count,
                           .kind = SPAN_SNAPSHOT, .bucket = (uint8_t)index});
    think_queue_submit(&director->queue, index, terrain, snapshot, flow,
                       began ? spike_threshold(&director->spike, began) : NANOS_FOREVER);
}

static void end_flight(Director *director, int32_t index, MarkKind mark)
{
    Bucket *const bucket = &director->buckets[index];
    report_add_mark(&bucket->timeline, bucket->fired_ms, mark);
    keep_measurements(director, index);
    think_queue_release(&director->queue, index);
    bucket->flight = BATCH_NONE;
}

void director_fire(Director *director, int32_t index, World *world)
{
    Bucket *const bucket = &director->buckets[index];
    const Level *const level = world->level;
    const RuleNumbers *const rules = &world->catalog->rules;
    cadence_fire(&bucket->cadence, world->now_ms);
    think_queue_sweep(&director->queue);
    bucket->tally.firings++;
    if (bucket->flight != BATCH_NONE) {
        bucket->tally.skipped++;
        report_add_mark(&bucket->timeline, world->now_ms, MARK_SKIPPED);
        return;
    }
    const Nanos began = trace_now();
    Buffer *const terrain = buffer_retain(current_terrain(director, level));
    const size_t size = snapshot_size(level, index);
    /* If the crowd has outgrown them, all grow now, and not at some later overlap of batches. */
    buffer_pool_reserve(&director->snapshots, SNAPSHOTS_HELD, size);
    Buffer *const snapshot = buffer_acquire(&director->snapshots, size);
    snapshot_take(snapshot->bytes, world, index, terrain->bytes);
    bucket->flight = BATCH_EXPECTED;
    bucket->fired_ms = world->now_ms;
    bucket->due_ms =
        world->now_ms +
        (level->monsters.count >= rules->horde_size ? rules->horde_due_ms : rules->due_ms);
    submit(director, index, terrain, snapshot, began);
}

/* Prefetches for the plans to come: first the plan, then its monster, which is likely to head its
 * chain. */
static void fetch_for_adoption(const Level *level, const Batch *batch, int32_t index)
{
    if (index + 2 * FETCH_AHEAD >= batch->snapshot->count)
        return;
    prefetch_bytes(&batch->plans[index + 2 * FETCH_AHEAD], sizeof(Plan));
    const Actor *const monster =
        *actor_store_chain(&level->store, batch->plans[index + FETCH_AHEAD].id);
    if (monster)
        prefetch_bytes(monster, sizeof *monster);
}

void director_adopt(Director *director, int32_t index, GameState *state)
{
    Bucket *const bucket = &director->buckets[index];
    const ThinkSlot *const slot = &director->queue.slots[index];
    assert(slot->task.state == TASK_DONE);
    const Batch *const batch = slot->current.run->batch;
    const Nanos began = trace_now();
    for (int32_t i = 0; i < batch->snapshot->count; i++) {
        fetch_for_adoption(state->world.level, batch, i);
        const bool adopted = rules_adopt(state, &batch->plans[i]);
        bucket->tally.plans += adopted;
        bucket->tally.dropped += !adopted;
    }
    bucket->tally.adopted++;
    search_work_add(&bucket->tally.work, think_work(batch));
    bucket->beat_ms = state->world.now_ms;
    trace_span((TraceSpan){began, .flow = slot->task.flow, .count = batch->snapshot->count,
                           .kind = SPAN_ADOPT, .bucket = (uint8_t)index});
    end_flight(director, index, bucket->flight == BATCH_LATE ? MARK_LATE : MARK_ON_TIME);
}

void director_miss(Director *director, int32_t index)
{
    director->buckets[index].flight = BATCH_LATE;
    director->buckets[index].tally.late++;
}

void director_lose(Director *director, int32_t index)
{
    Bucket *const bucket = &director->buckets[index];
    const ThinkSlot *const slot = &director->queue.slots[index];
    bucket->tally.lost++;
    bucket->tally.stopped_searches +=
        slot->task.state == TASK_FAILED && slot->current.run->batch->stopped_in_search;
    end_flight(director, index, MARK_LOST);
}

int32_t director_bucket_named(const Catalog *catalog, const char *name)
{
    const BucketKind *const kind = CATALOG_FIND(catalog->buckets, name);
    return kind ? (int32_t)(kind - catalog->buckets.at) : -1;
}

static void reset_figures(Bucket *bucket)
{
    bucket->tally_at_reset = bucket->tally;
    bucket->timeline.count = 0;
    bucket->profile = (ThinkProfile){0};
}

static void command_bucket(Bucket *bucket, const ThreadCommand *command, GameMs now_ms)
{
    const ThreadVerb verb = command->verb;
    if (verb == THREAD_GOVERNOR)
        cadence_set_governor(&bucket->cadence, command->value, now_ms);
    else if (verb == THREAD_RATE)
        cadence_set_period(&bucket->cadence, command->value, now_ms);
    else if (verb == THREAD_PAUSE || verb == THREAD_RESUME || verb == THREAD_RESTART)
        cadence_set_paused(&bucket->cadence, verb == THREAD_PAUSE, now_ms);
    else if (verb == THREAD_RESET)
        reset_figures(bucket);
}

void director_command(Director *director, const ThreadCommand *command, const World *world)
{
    const bool all = command->verb == THREAD_GOVERNOR || command->verb == THREAD_RESET ||
                     strcmp(command->worker, THREAD_ALL) == 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        if (all || i == director_bucket_named(world->catalog, command->worker)) {
            command_bucket(&director->buckets[i], command, world->now_ms);
            set_shortest(&director->buckets[i].cadence, world->catalog, i);
        }
    }
    if (command->verb == THREAD_RESET)
        spike_forget(&director->spike);
}

static void report_bucket(const Bucket *bucket, GameMs now_ms, WorkerReport *row)
{
    const bool healthy = row->state == WORKER_IDLE || row->state == WORKER_RUNNING;
    if (healthy && bucket->cadence.paused)
        row->state = WORKER_PAUSED;
    row->period_ms = cadence_interval_ms(&bucket->cadence);
    row->late = bucket->tally.late - bucket->tally_at_reset.late;
    row->lost = bucket->tally.lost - bucket->tally_at_reset.lost;
    row->timeline = &bucket->timeline;
    row->profile = &bucket->profile;
    row->beat_age_ms = now_ms - bucket->beat_ms;
    const bool serving = row->state != WORKER_PAUSED && !report_is_down(row->state);
    row->rate_millihertz =
        serving ? report_rate_millihertz(&bucket->timeline, now_ms,
                                         row->period_ms + bucket->cadence.shortest_ms)
                : 0;
}

bool director_is_down(const Director *director, int32_t index)
{
    return manager_stays_down(director->queue.manager, director->queue.slots[index].worker);
}

static SpikeReport report_spike(const Spike *spike)
{
    if (!spike->snapshot)
        return (SpikeReport){0};
    SpikeReport report = {&spike->spans, .flow = spike->flow, .wall = spike->profile.wall};
    text_format(report.worker, sizeof report.worker, "%s",
                spike->snapshot->catalog->buckets.at[spike->snapshot->bucket].id);
    return report;
}

void director_report(const Director *director, const World *world, ThreadsReport *report)
{
    manager_report(director->queue.manager, report);
    report->now_ms = world->now_ms;
    report->governor = director->buckets[0].cadence.governor;
    report->spike = report_spike(&director->spike);
    report->pools = (PoolReport){0};
    buffer_pool_report(&director->snapshots, &report->pools);
    buffer_pool_report(&director->terrains, &report->pools);
    buffer_pool_report(&director->queue.scratches, &report->pools);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Bucket *const bucket = &director->buckets[i];
        buffer_pool_report(&director->queue.slots[i].batches, &report->pools);
        for (WorkerReport *row = report->workers; row < report->workers + report->count; row++) {
            if (row->id == director->queue.slots[i].worker.value) {
                report_bucket(bucket, world->now_ms, row);
                row->load = world->level->population[i];
            }
        }
    }
}

static void flight_archive(Archive *archive, Director *director, int32_t index, const World *world)
{
    Bucket *const bucket = &director->buckets[index];
    const bool loading = archive_loading(archive);
    Snapshot *snapshot =
        loading ? &(Snapshot){0} : director->queue.slots[index].current.snapshot->bytes;
    Grid grid = snapshot->grid;
    archive_i64(archive, &bucket->fired_ms, 0, world->now_ms);
    archive_i64(archive, &bucket->due_ms, bucket->flight == BATCH_EXPECTED ? world->now_ms : 0,
                GAME_MS_MAX);
    grid_archive_size(archive, &grid);
    const int32_t count = archive_count(archive, snapshot->count, LEVEL_MONSTERS_MAX);
    const int32_t bodies =
        archive_count(archive, snapshot->body_count, LEVEL_MONSTERS_MAX + PARTY_MAX);
    if (!loading) {
        snapshot_archive(archive, world, snapshot);
        return;
    }
    Buffer *const terrain = buffer_acquire(&director->terrains, (size_t)grid_area(&grid));
    Buffer *const buffer = buffer_acquire(&director->snapshots, snapshot_size_of(count, bodies));
    snapshot = snapshot_lay_out(buffer->bytes, count, bodies);
    grid.cells = terrain->bytes;
    snapshot->grid = grid;
    snapshot->bucket = index;
    snapshot_archive(archive, world, snapshot);
    if (archive->failed) {
        buffer_release(terrain);
        buffer_release(buffer);
    } else {
        bucket->tally.firings++;
        submit(director, index, terrain, buffer, trace_now());
    }
}

void director_archive(Archive *archive, Director *director, const World *world)
{
    archive_version(archive, "director", 1);
    for (int32_t i = 0; i < BUCKET_COUNT && !archive->failed; i++) {
        Bucket *const bucket = &director->buckets[i];
        Cadence *const cadence = &bucket->cadence;
        archive_i32(archive, &cadence->period_ms, 0, CADENCE_PERIOD_MAX_MS);
        archive_i32(archive, &cadence->governor, GOVERNOR_MIN, GOVERNOR_MAX);
        archive_bool(archive, &cadence->paused);
        archive_i64(archive, &cadence->next_ms, cadence->paused ? 0 : world->now_ms, GAME_MS_MAX);
        ARCHIVE_AS(archive, BatchState, bucket->flight, BATCH_LATE);
        if (archive_loading(archive)) {
            bucket->beat_ms = world->now_ms;
            set_shortest(cadence, world->catalog, i);
        }
        if (bucket->flight != BATCH_NONE)
            flight_archive(archive, director, i, world);
    }
}
