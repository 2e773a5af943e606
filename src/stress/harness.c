#include "stress/harness.h"

#include "base/platform.h"
#include "mapgen/mapgen.h"
#include "trace/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_FRAMES = 60 * 60, LOG_BYTES_MAX = 2 << 20, UNBOUNDED_CELLS = 1 << 24 };
enum { LOCKSTEP_FRAME_MS = 17, VALIDATE_EVERY_FRAMES = 60 };

/* A phase may play several games; a worker's counts are summed over them. */
static void merge_worker(WorkerReport *row, const WorkerReport *before)
{
    const int64_t ticks = row->ticks + before->ticks;
    row->average_tick =
        (row->average_tick * row->ticks + before->average_tick * before->ticks) / max_i64(ticks, 1);
    row->ticks = ticks;
    row->worst_tick = max_i64(row->worst_tick, before->worst_tick);
    row->restarts += before->restarts;
    row->forced += before->forced;
    row->late += before->late;
    row->lost += before->lost;
    if (!*row->last_error.text)
        row->last_error = before->last_error;
    row->timeline = NULL;
    row->profile = NULL;
}

static void validate(Harness *harness)
{
    harness->fault = harness->fault ? harness->fault : world_validate(&harness->game->state.world);
}

static void add_tally(PhaseResult *result, const Bucket *bucket)
{
    const BatchCounts *const tally = &bucket->tally;
    int64_t *const work = result->work.counts;
    result->plans += tally->plans;
    result->batches += tally->adopted;
    result->batches_due += tally->adopted + tally->lost + (bucket->flight == BATCH_LATE);
    result->late_batches += tally->late;
    result->lost_batches += tally->lost;
    work[WORK_CELLS] += tally->work.cells;
    work[WORK_SEARCHES] += tally->work.searches;
    work[WORK_CUT_SHORT] += tally->work.cut_short;
    work[WORK_PLANS] += tally->plans + tally->dropped;
    work[WORK_BATCHES] += tally->adopted;
}

static void end_game(Harness *harness)
{
    PhaseResult *const result = harness->result;
    if (!harness->game)
        return;
    const ThreadsReport before = result->workers;
    game_report(harness->game, &result->workers);
    result->workers.spike = (SpikeReport){0};
    for (int32_t i = 0; i < result->workers.count; i++)
        merge_worker(&result->workers.workers[i], &before.workers[i]);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        add_tally(result, harness_bucket(harness, i));
    result->actions += harness->game->monster_actions;
    result->work.counts[WORK_ACTIONS] = result->actions;
    result->moves += harness->game->monster_moves;
    validate(harness);
    if (harness->options->game_ends)
        harness->options->game_ends(harness->options->game_ends_context, harness->game);
    game_destroy(harness->game);
    harness->game = NULL;
}

static World *new_game(Harness *harness, bool searches_unbounded, const SceneKind *scene)
{
    end_game(harness);
    platform_trim_heap(); /* of the last game, or of parsing the catalog */
    harness->warm = harness->hero_roams = false;
    harness->catalog->rules.lone_search_cells =
        searches_unbounded ? UNBOUNDED_CELLS : harness->options->catalog->rules.lone_search_cells;
    harness->game =
        game_create_bare((GameHost){harness->catalog, harness->manager, harness->options->threaded},
                         (GameSetup){harness->options->seed, NULL, "Stress", scene});
    harness->game->state.world.heroes[0].immortal = true;
    return &harness->game->state.world;
}

World *harness_new_game(Harness *harness, bool searches_unbounded)
{
    return new_game(harness, searches_unbounded, NULL);
}

Level *harness_new_scene(Harness *harness)
{
    const SceneKind *const scene =
        CATALOG_FIND(harness->catalog->scenes, harness->options->scene->vault.id);
    World *const world = new_game(harness, false, scene);
    Blueprint blueprint;
    world_outfit_hero(world, scene);
    return mapgen_scene(world, scene, &blueprint);
}

void harness_enter(Harness *harness, Level *level)
{
    game_enter(harness->game, level);
    think_queue_spend(&harness->game->director.queue, harness->options->slice);
    pacer_start(&harness->pacer, clock_now());
}

/* Picks the hero's next move. It never attacks, so that the crowd keeps its size. */
static Command random_move(Harness *harness)
{
    const World *const world = &harness->game->state.world;
    const Point at = world->heroes[0].body.at;
    const int32_t first = rng_below(&harness->rng, DIR_COUNT);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        const Dir dir = (Dir)((first + i) % DIR_COUNT);
        if (grid_can_step(&world->level->grid, at, dir, WAY_WALK) &&
            !level_occupant(world->level, point_step(at, dir)))
            return (Command){.kind = COMMAND_MOVE, .dir = dir};
    }
    return (Command){.kind = COMMAND_WAIT};
}

/* A scene's wire can win the game, but the phase has yet to run its length, so play goes on. */
void harness_play(Harness *harness, GameMs until_ms, Nanos patience)
{
    Game *const game = harness->game;
    GameStatus status = GAME_NEEDS_COMMAND;
    while ((status = game_run(game, horizon_at(until_ms, harness->hero_roams), patience)) !=
           GAME_TIME_REACHED) {
        if (status == GAME_OVER)
            game->player->summary.outcome = OUTCOME_NONE;
        else if (!game_command(game, random_move(harness)))
            game_command(game, (Command){.kind = COMMAND_WAIT});
    }
    if (harness->tend)
        harness->tend(harness, harness->tend_context);
    think_queue_spend(&game->director.queue, harness->options->slice);
}

bool harness_is_warm(Harness *harness, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (harness_bucket(harness, i)->tally.adopted == 0)
            return false;
    return true;
}

static void count_frames(FrameCounts *frames, int64_t due, bool last_on_time)
{
    frames->due += due;
    frames->late += due - last_on_time;
}

/* Returns the CPU time that the frame took. */
static Nanos play_in_real_time(Harness *harness)
{
    const Nanos due = harness->pacer.next_frame;
    clock_sleep_until(due);
    const Nanos wall_before = clock_now();
    const Nanos cpu_before = clock_thread_cpu();
    harness_play(harness, game_now(harness->game).at_ms + pacer_take(&harness->pacer, wall_before),
                 PATIENCE_NONE);
    const Nanos cpu = clock_thread_cpu() - cpu_before;
    const Nanos wall_after = clock_now();
    if (!harness->options->watch) /* a watcher's screen loop records the frame */
        trace_end(SPAN_FRAME, wall_before);
    histogram_add(&harness->cpu, cpu);
    histogram_add(&harness->wall, wall_after - wall_before);
    const int64_t due_since = (harness->pacer.next_frame - due) / FRAME_NANOS;
    const bool on_time = wall_after <= harness->pacer.next_frame;
    count_frames(&harness->result->all_frames, due_since, on_time);
    if (harness->warm)
        count_frames(&harness->result->warm_frames, due_since, on_time);
    return cpu;
}

/* In lockstep the pacer only keeps the watcher to 60 frames a second. */
static void show_frame(Harness *harness, Nanos cpu)
{
    const StressOptions *const options = harness->options;
    if (!options->watch || (harness->lockstep && clock_now() < harness->pacer.next_frame))
        return;
    harness->abandoned |= !options->watch(options->context, harness->game, cpu);
    if (harness->lockstep)
        pacer_start(&harness->pacer, clock_now());
}

/* Allocations are counted over the sleep as well, which is when the workers run. */
void harness_frame(Harness *harness)
{
    PhaseResult *const result = harness->result;
    const int64_t allocated = mem_allocations();
    Nanos cpu = 0;
    if (harness->lockstep)
        harness_play(harness, game_now(harness->game).at_ms + LOCKSTEP_FRAME_MS, PATIENCE_ENDLESS);
    else
        cpu = play_in_real_time(harness);
    result->allocations += harness->warm ? mem_allocations() - allocated : 0;
    harness->warm = harness_is_warm(harness, NULL);
    result->main_cpu += cpu;
    result->frames++;
    result->monsters = max_i32(result->monsters, harness->game->state.world.level->monsters.count);
    /* In real time this would make frames late, so there a world is validated only at its end. */
    if (harness->lockstep && result->frames % VALIDATE_EVERY_FRAMES == 0)
        validate(harness);
    show_frame(harness, cpu);
}

bool harness_until(Harness *harness, Condition *holds, void *context)
{
    for (int32_t frame = 0; frame < PATIENCE_FRAMES && !harness->abandoned; frame++) {
        if (holds(harness, context))
            return true;
        harness_frame(harness);
    }
    return false;
}

typedef struct {
    const int64_t *counter;
    int64_t wanted;
} CounterWait;

static bool has_reached(Harness *harness, void *context)
{
    (void)harness;
    const CounterWait *const wait = context;
    return *wait->counter >= wait->wanted;
}

bool harness_await_rise(Harness *harness, const int64_t *counter, int64_t rise)
{
    return harness_until(harness, has_reached, &(CounterWait){counter, *counter + rise});
}

bool harness_thread_command(Harness *harness, const char *format, ...)
{
    Phrase line;
    TEXT_FORMAT_VARARGS(line.text, sizeof line.text, format);
    ThreadsReport report;
    ThreadCommand command;
    Error reply;
    game_report(harness->game, &report);
    return (thread_command_parse(line.text, &report, &command, &reply) &&
            game_thread_command(harness->game, &command, &reply)) ||
           harness_check(harness, false, "%s: %s", line.text, reply.text);
}

WorkerReport harness_worker(const Harness *harness, int32_t bucket)
{
    ThreadsReport report;
    game_report(harness->game, &report);
    return *report_find(&report, harness->catalog->buckets.at[bucket].id);
}

bool harness_log_has(const Harness *harness, const char *text)
{
    Bytes log = {0};
    Error error;
    const bool read = bytes_read_file(&log, harness->log_path, LOG_BYTES_MAX, &error);
    *bytes_extend(&log, 1) = '\0';
    const bool found = read && strstr((const char *)log.at, text);
    bytes_free(&log);
    return found;
}

bool harness_has_threads(const Harness *harness)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (!manager_has_thread(harness->manager, harness->game->director.queue.slots[i].worker))
            return false;
    return true;
}

void harness_check_room(Harness *harness, int32_t wanted, int32_t placed)
{
    if (!harness_check(harness, placed == wanted, "the level has room for %d monsters", wanted))
        harness_note(harness, "there is room for only %d", placed);
}

void harness_check_allocations(Harness *harness)
{
    const int64_t before = mem_allocations();
    free(mem_zeroed(1, 1));
    harness_check(harness, mem_allocations() > before, "a trial allocation is counted");
    harness_check(harness, harness->result->allocations == 0, "no thread allocated after warm-up");
}

void harness_note_share(Harness *harness, int64_t part, int64_t whole, const char *what)
{
    const int64_t thousandths = part * 1000 / max_i64(whole, 1);
    harness_note(harness, "%" PRId64 ".%" PRId64 "%% of %" PRId64 " %s", thousandths / 10,
                 thousandths % 10, whole, what);
}

/* A log of its own, so that a phase can read back just what it caused. */
static bool open_log(Harness *harness, Error *error)
{
    const char *const folder = getenv("TMPDIR");
    text_format(harness->log_path, sizeof harness->log_path, "%s/underbrood-stress-XXXXXX",
                folder && *folder ? folder : "/tmp");
    const int file = mkstemp(harness->log_path);
    if (file < 0)
        return error_set(error, "cannot make %s; set TMPDIR to a folder that can be written",
                         harness->log_path);
    close(file);
    return true;
}

Harness *harness_open(const StressOptions *options, PhaseResult *result, bool patient, Error *error)
{
    Harness *const harness = MEM_NEW(Harness, 1);
    *harness = (Harness){options, result, synthetic_catalog(options->catalog, error),
                         .rng = rng_stream(options->seed, STREAM_TOOL, 0, 0)};
    if (!harness->catalog || !open_log(harness, error)) {
        catalog_free(harness->catalog);
        free(harness);
        return NULL;
    }
    harness->manager = manager_create((ManagerConfig){.log = {harness->log_path},
                                                      .never_restart = patient,
                                                      .helpers = options->helpers,
                                                      .pin = options->pin,
                                                      .slice = options->worker_slice});
    return harness;
}

void harness_close(Harness *harness)
{
    end_game(harness);
    if (!harness_check(harness, !harness->fault, "the world stayed valid"))
        harness_note(harness, "%s", harness->fault);
    const ThreadsReport *const report = &harness->result->workers;
    for (const WorkerReport *row = report->workers; row < report->workers + report->count; row++)
        if (*row->last_error.text)
            harness_note(harness, "last error of %s: %s", row->name, row->last_error.text);
    manager_destroy(harness->manager);
    unlink(harness->log_path);
    harness->result->frame_cpu_us = histogram_spread(&harness->cpu);
    harness->result->frame_wall_us = histogram_spread(&harness->wall);
    catalog_free(harness->catalog);
    free(harness);
}
