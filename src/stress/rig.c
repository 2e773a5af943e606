#include "stress/rig.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_FRAMES = 60 * 60, LOG_BYTES_MAX = 2 << 20, UNBOUNDED_CELLS = 1 << 24 };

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
}

static void end_game(Rig *rig)
{
    PhaseResult *const result = rig->result;
    if (!rig->game)
        return;
    const ThreadsReport before = result->workers;
    game_report(rig->game, &result->workers);
    for (int32_t i = 0; i < result->workers.count; i++)
        merge_worker(&result->workers.workers[i], &before.workers[i]);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        result->plans += rig_bucket(rig, i)->tally.plans;
        result->batches += rig_bucket(rig, i)->tally.adopted;
        result->late_batches += rig_bucket(rig, i)->tally.late;
        result->lost_batches += rig_bucket(rig, i)->tally.lost;
    }
    result->actions += rig->game->monster_actions;
    result->moves += rig->game->monster_moves;
    game_destroy(rig->game);
    rig->game = NULL;
}

World *rig_new_game(Rig *rig, bool searches_unbounded)
{
    end_game(rig);
    rig->warm = rig->hero_roams = false;
    rig->catalog->rules.lone_search_cells =
        searches_unbounded ? UNBOUNDED_CELLS : rig->options->catalog->rules.lone_search_cells;
    rig->game = game_create_bare((GameHost){rig->catalog, rig->manager, rig->options->threaded},
                                 (GameSetup){rig->options->seed, NULL, "Stress"});
    rig->game->play.world.hero.immortal = true;
    return &rig->game->play.world;
}

void rig_enter(Rig *rig, Level *level)
{
    game_enter(rig->game, level);
    director_think(&rig->game->director, rig->options->slice);
    pacer_start(&rig->pacer, clock_now());
}

/* Never at a monster: the crowd is to stay as large as it was. */
static Command roam(Rig *rig)
{
    const World *const world = &rig->game->play.world;
    const Point at = world->hero.body.at;
    const int32_t first = rng_below(&rig->rng, DIR_COUNT);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        const Dir dir = (Dir)((first + i) % DIR_COUNT);
        if (grid_can_step(&world->level->grid, at, dir, WAY_WALK) &&
            !level_occupant(world->level, point_step(at, dir)))
            return (Command){.kind = COMMAND_MOVE, .dir = dir};
    }
    return (Command){.kind = COMMAND_WAIT};
}

void rig_play(Rig *rig, GameMs until_ms, Nanos patience)
{
    Game *const game = rig->game;
    while (game_run(game, horizon_at(until_ms, rig->hero_roams), patience) == GAME_NEEDS_COMMAND)
        if (!game_command(game, roam(rig)))
            game_command(game, (Command){.kind = COMMAND_WAIT});
    director_think(&game->director, rig->options->slice);
}

bool rig_is_warm(Rig *rig, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (rig_bucket(rig, i)->tally.adopted == 0)
            return false;
    return true;
}

/* Allocations are counted over the sleep as well, which is when the workers run. */
void rig_frame(Rig *rig)
{
    PhaseResult *const result = rig->result;
    const int64_t allocated = mem_allocations();
    const Nanos due = rig->pacer.next_frame;
    clock_sleep_until(due);
    const Nanos wall_before = clock_now();
    const Nanos cpu_before = clock_thread_cpu();
    rig_play(rig, game_now(rig->game).at_ms + pacer_take(&rig->pacer, wall_before), PATIENCE_NONE);
    const Nanos cpu = clock_thread_cpu() - cpu_before;
    histogram_add(&rig->cpu, cpu);
    histogram_add(&rig->wall, clock_now() - wall_before);
    if (rig->warm) {
        const int64_t due_since = (rig->pacer.next_frame - due) / FRAME_NANOS;
        result->frames_due += due_since;
        result->frames_late += due_since - (clock_now() <= rig->pacer.next_frame);
        result->allocations += mem_allocations() - allocated;
    }
    rig->warm = rig_is_warm(rig, NULL);
    result->main_cpu += cpu;
    result->frames++;
    result->monsters = max_i32(result->monsters, rig->game->play.world.level->monsters.count);
    if (rig->options->watch && !rig->options->watch(rig->options->context, rig->game, cpu))
        rig->abandoned = true;
}

bool rig_until(Rig *rig, Condition *holds, void *context)
{
    for (int32_t frame = 0; frame < PATIENCE_FRAMES && !rig->abandoned; frame++) {
        if (holds(rig, context))
            return true;
        rig_frame(rig);
    }
    return false;
}

typedef struct {
    const Tally *tally;
    int64_t wanted;
} BatchWait;

static bool has_adopted(Rig *rig, void *context)
{
    (void)rig;
    const BatchWait *const wait = context;
    return wait->tally->adopted >= wait->wanted;
}

bool rig_await_batches(Rig *rig, int32_t bucket, int64_t more)
{
    const Tally *const tally = &rig_bucket(rig, bucket)->tally;
    return rig_until(rig, has_adopted, &(BatchWait){tally, tally->adopted + more});
}

bool rig_steer(Rig *rig, const char *format, ...)
{
    Phrase line;
    va_list args;
    va_start(args, format);
    text_vformat(line.text, sizeof line.text, format, args);
    va_end(args);
    ThreadsReport report;
    ThreadCommand command;
    Problem reply;
    game_report(rig->game, &report);
    return (thread_command_parse(line.text, &report, &command, &reply) &&
            game_steer(rig->game, &command, &reply)) ||
           rig_check(rig, false, "%s: %s", line.text, reply.text);
}

WorkerReport rig_worker(const Rig *rig, int32_t bucket)
{
    ThreadsReport report;
    game_report(rig->game, &report);
    return *report_find(&report, rig->catalog->buckets.at[bucket].id);
}

bool rig_log_has(const Rig *rig, const char *text)
{
    Bytes log = {0};
    Problem problem;
    const bool read = bytes_read_file(&log, rig->log_path, LOG_BYTES_MAX, &problem);
    *bytes_extend(&log, 1) = '\0';
    const bool found = read && strstr((const char *)log.at, text);
    bytes_free(&log);
    return found;
}

bool rig_check(Rig *rig, bool ok, const char *format, ...)
{
    PhaseResult *const result = rig->result;
    result->ok &= ok;
    if (result->check_count == PHASE_CHECKS_MAX && ok)
        return true;
    result->check_count = min_i32(result->check_count + 1, PHASE_CHECKS_MAX);
    Check *const check = &result->checks[result->check_count - 1];
    va_list args;
    va_start(args, format);
    text_vformat(check->name.text, sizeof check->name.text, format, args);
    va_end(args);
    check->ok = ok;
    return ok;
}

bool rig_has_threads(const Rig *rig)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (!manager_has_thread(rig->manager, rig_bucket(rig, i)->worker))
            return false;
    return true;
}

void rig_check_room(Rig *rig, int32_t wanted, int32_t placed)
{
    if (!rig_check(rig, placed == wanted, "the level has room for %d monsters", wanted))
        rig_note(rig, phrase("there is room for only %d", placed));
}

void rig_check_allocations(Rig *rig)
{
    const int64_t before = mem_allocations();
    free(mem_zeroed(1, 1));
    rig_check(rig, mem_allocations() > before, "a trial allocation is counted");
    rig_check(rig, rig->result->allocations == 0, "no thread allocated after warm-up");
}

void rig_note(Rig *rig, Phrase note)
{
    if (rig->result->note_count < PHASE_NOTES_MAX)
        rig->result->notes[rig->result->note_count++] = note;
}

/* A log of its own, so that a phase can read back just what it caused. */
static bool open_log(Rig *rig, Problem *problem)
{
    const char *const folder = getenv("TMPDIR");
    text_format(rig->log_path, sizeof rig->log_path, "%s/underbrood-stress-XXXXXX",
                folder && *folder ? folder : "/tmp");
    const int file = mkstemp(rig->log_path);
    if (file < 0)
        return problem_set(problem, "cannot make %s; set TMPDIR to a folder that can be written",
                           rig->log_path);
    close(file);
    return true;
}

Rig *rig_open(const StressOptions *options, PhaseResult *result, bool patient, Problem *problem)
{
    Rig *const rig = MEM_NEW(Rig, 1);
    *rig = (Rig){options, result, arena_catalog(options->catalog, problem),
                 .rng = rng_stream(options->seed, STREAM_TOOL, 0, 0)};
    if (!rig->catalog || !open_log(rig, problem)) {
        catalog_free(rig->catalog);
        free(rig);
        return NULL;
    }
    rig->manager = manager_create((ManagerConfig){.log = {rig->log_path},
                                                  .never_restart = patient,
                                                  .helpers = options->helpers,
                                                  .pin = options->pin});
    return rig;
}

void rig_close(Rig *rig)
{
    end_game(rig);
    const ThreadsReport *const report = &rig->result->workers;
    for (const WorkerReport *row = report->workers; row < report->workers + report->count; row++)
        if (*row->last_error.text)
            rig_note(rig, phrase("last error of %s: %s", row->name, row->last_error.text));
    manager_destroy(rig->manager);
    unlink(rig->log_path);
    rig->result->frame_cpu_us = histogram_spread(&rig->cpu);
    rig->result->frame_wall_us = histogram_spread(&rig->wall);
    catalog_free(rig->catalog);
    free(rig);
}
