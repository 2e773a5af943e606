/* `underbrood stress`. */
#include "stress/stress.h"

#include "app/spectator.h"
#include "app/subcommand.h"
#include "grid/mapfile.h"
#include "stress/baseline.h"
#include "threads/report_json.h"
#include "trace/trace.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TALL_ROWS = 45 };

typedef VEC_OF(PhaseResult) Results;
typedef enum { ENDING_FINISHED, ENDING_LEFT /* by whoever watched */, ENDING_REFUSED } Ending;

/* One run of the command. */
typedef struct {
    const Options *options;
    Phases phases;
    StressOptions setup;
    Baseline baseline; /* from --compare */
    Results results;
    TraceFile trace;
} StressRun;

static void json_spread(Json *json, const char *key, Spread spread)
{
    json_object(json, key);
    json_int(json, "p50", spread.p50);
    json_int(json, "p99", spread.p99);
    json_int(json, "max", spread.max);
    json_close(json);
}

static void json_war(Json *json, const WarCounts *counts)
{
    json_object(json, "war");
    json_int(json, "actions", counts->actions);
    json_int(json, "moves", counts->moves);
    json_int(json, "strikes", counts->strikes);
    json_int(json, "shots", counts->shots);
    json_array(json, "deaths");
    for (int32_t i = 0; i < ARMY_COUNT; i++)
        json_int(json, NULL, counts->deaths[i]);
    json_close(json);
    json_close(json);
}

static void json_phase(Json *json, const PhaseResult *result)
{
    json_object(json, NULL);
    json_text(json, "name", result->name);
    json_bool(json, "ok", result->ok);
    json_array(json, "checks");
    for (int32_t i = 0; i < result->check_count; i++) {
        json_object(json, NULL);
        json_text(json, "name", result->checks[i].name.text);
        json_bool(json, "ok", result->checks[i].ok);
        json_close(json);
    }
    json_close(json);
    json_int(json, "monsters", result->monsters);
    json_int(json, "frames", result->frames);
    json_spread(json, "frame_cpu_us", result->frame_cpu_us);
    json_spread(json, "frame_wall_us", result->frame_wall_us);
    json_int(json, "plans", result->plans);
    json_int(json, "batches", result->batches);
    json_int(json, "batches_due", result->batches_due);
    json_int(json, "late_batches", result->late_batches);
    json_int(json, "lost_batches", result->lost_batches);
    json_int(json, "frames_due", result->all_frames.due);
    json_int(json, "frames_late", result->all_frames.late);
    json_int(json, "actions", result->actions);
    json_int(json, "moves", result->moves);
    json_int(json, "allocations", result->allocations);
    if (stress_phase_named(result->name)->is_war)
        json_war(json, &result->war);
    if (result->has_work)
        baseline_write_work(json, &result->work);
    report_json_workers(json, "workers", &result->workers);
    json_close(json);
}

static void print_json(const StressRun *run, bool ok)
{
    const Results *const results = &run->results;
    Json json = {stdout};
    json_object(&json, NULL);
    json_bool(&json, "ok", ok);
    baseline_write_setup(&json, &run->setup, run->options->threads);
    json_array(&json, "phases");
    for (int32_t i = 0; i < results->count; i++)
        json_phase(&json, &results->at[i]);
    json_close(&json);
    json_close(&json);
}

static void print_phase(const PhaseResult *result)
{
    printf("%s: %s\n", result->name, result->ok ? "ok" : "FAILED");
    for (int32_t i = 0; i < result->check_count; i++)
        printf("  %-5s %s\n", result->checks[i].ok ? "ok" : "FAIL", result->checks[i].name.text);
    for (int32_t i = 0; i < result->note_count; i++)
        printf("  note  %s\n", result->notes[i].text);
    for (WorkKind i = 0; i < WORK_KIND_COUNT && result->has_work; i++)
        printf("%s %" PRId64 " %s%s", i % 3 ? "" : "  work ", result->work.counts[i], WORK_NAMES[i],
               i % 3 == 2 ? "\n" : ",");
    puts("      worker  state         period  ticks    avg  worst  late  lost  restarts  forced");
    for (const WorkerReport *row = result->workers.workers;
         row < result->workers.workers + result->workers.count; row++)
        printf("      %-7s %-11s %5d ms %6" PRId64 " %6s %6s %5" PRId64 " %5" PRId64 " %9d %7d\n",
               row->name, report_state_name(row->state), row->period_ms, row->ticks,
               report_duration(row->average_tick).text, report_duration(row->worst_tick).text,
               row->late, row->lost, row->restarts, row->forced);
    putchar('\n');
    fflush(stdout);
}

static void print_summary(const Results *results, bool ok)
{
    puts("                                                             main thread, us a frame\n"
         "phase    result monsters frames    plans batches late lost allocs   p50    p99    max");
    for (const PhaseResult *it = results->at; it < results->at + results->count; it++)
        printf("%-8s %-6s %8d %6" PRId64 " %8" PRId64 " %7" PRId64 " %4" PRId64 " %4" PRId64
               " %6" PRId64 " %5" PRId64 " %6" PRId64 " %6" PRId64 "\n",
               it->name, it->ok ? "ok" : "FAILED", it->monsters, it->frames, it->plans, it->batches,
               it->late_batches, it->lost_batches, it->allocations, it->frame_cpu_us.p50,
               it->frame_cpu_us.p99, it->frame_cpu_us.max);
    puts(ok ? "\nAll checks passed." : "\nSome checks FAILED.");
}

/* Names each failed check again, where it cannot scroll away or be lost in JSON. */
static void print_failures(const Results *results)
{
    fflush(stdout);
    for (const PhaseResult *it = results->at; it < results->at + results->count; it++)
        for (int32_t i = 0; i < it->check_count; i++)
            if (!it->checks[i].ok)
                fprintf(stderr, "FAIL  %s: %s\n", it->name, it->checks[i].name.text);
}

static const Phase *find_phase(const char *name, Error *error)
{
    error_set(error, "there is no phase \"%s\"; the phases are:", name);
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++)
        text_append(error->text, sizeof error->text, " %s", phase->name);
    return stress_phase_named(name);
}

/* Those that are named, in the order given; or else all that can run, or that play the scene. */
static bool choose_phases(const Options *options, Phases *chosen, Error *error)
{
    for (int32_t i = 0; i < options->phases.count; i++) {
        const Phase *const phase = find_phase(options->phases.at[i], error);
        if (!phase)
            return false;
        if (phase->injects_fault && options->threads == 0)
            return error_set(error, "phase %s breaks a thread, so it cannot run with --threads 0",
                             phase->name);
        VEC_PUSH(chosen, phase);
    }
    for (const Phase *phase = STRESS_PHASES; phase->name && options->phases.count == 0; phase++) {
        if (options->scene_id && !phase->plays_scene)
            continue;
        if (phase->injects_fault && options->threads == 0)
            fprintf(stderr, "%s is left out: it needs threads\n", phase->name);
        else
            VEC_PUSH(chosen, phase);
    }
    return true;
}

static void announce(Spectator *spectator, const Phase *phase, const SceneKind *scene)
{
    const char *const shows =
        scene && phase->plays_scene ? "every firing in the scene is accounted for" : phase->shows;
    if (!spectator) {
        fprintf(stderr, "running %s: %s\n", phase->name, shows);
        return;
    }
    spectator->label = phrase("Stress: %s", phase->name);
    spectator->control = phase->monsters ? CONTROL_ALL : CONTROL_THREADS;
    spectator->interfered = false;
    spectator->shows_field = phase->is_war;
    Ui *const ui = &spectator->loop.ui;
    error_set(&ui->notice, "Phase %s shows that %s.", phase->name, shows);
    if (!phase->is_war)
        return;
    /* The field needs all the rows that it can have. */
    ui->notice.text[0] = '\0';
    ui->threads_panel.compact = term_canvas(spectator->loop.frontend->term)->height < TALL_ROWS;
}

static bool run_phase(const StressRun *run, const Phase *phase, PhaseResult *result, Error *error)
{
    Spectator *const spectator = run->setup.context;
    announce(spectator, phase, run->setup.scene);
    if (!stress_run(phase, &run->setup, result, error))
        return false;
    if (spectator) {
        spectator->label = phrase("Counting: %s", phase->name);
        spectator->control = CONTROL_LOCKED;
        if (spectator->interfered)
            stress_note(result, "commands were typed at the console, which can make checks fail");
    }
    trace_set_recording(false); /* the frames of the count are not real ones */
    const bool counted =
        phase->injects_fault || stress_count_work(phase, &run->setup, result, error);
    trace_set_recording(true);
    if (!counted)
        return false;
    stress_check_timings(phase, (TimingLimits){run->options->max_late, run->options->max_frame_us},
                         result);
    if (run->options->compare)
        baseline_compare(&run->baseline, result);
    return true;
}

static Ending run_phases(StressRun *run, Error *error)
{
    const Spectator *const spectator = run->setup.context;
    Results *const results = &run->results;
    VEC_RESERVE(results, run->phases.count);
    for (; results->count < run->phases.count; results->count++) {
        PhaseResult *const result = &results->at[results->count];
        if (!run_phase(run, run->phases.at[results->count], result, error))
            return spectator && spectator->loop.end != LOOP_GOES_ON ? ENDING_LEFT : ENDING_REFUSED;
        if (!spectator && !run->options->json)
            print_phase(result);
    }
    return ENDING_FINISHED;
}

static Ending watch_phases(StressRun *run, Error *error)
{
    Frontend frontend;
    Spectator spectator;
    if (!frontend_open(&frontend, run->options->home, error))
        return ENDING_REFUSED;
    spectator_init(&spectator, &frontend);
    spectator.loop.ui.threads_open = true;
    run->setup.watch = spectator_show;
    run->setup.context = &spectator;
    const Ending ending = run_phases(run, error);
    run->setup.context = NULL;
    spectator_free(&spectator);
    frontend_close(&frontend);
    return ending;
}

static ExitStatus run_and_report(StressRun *run)
{
    const Options *const options = run->options;
    const Results *const results = &run->results;
    Error error;
    const Ending ending = options->watch ? watch_phases(run, &error) : run_phases(run, &error);
    bool ok = ending != ENDING_REFUSED;
    for (int32_t i = 0; i < results->count; i++) {
        ok &= results->at[i].ok;
        if (options->watch && !options->json)
            print_phase(&results->at[i]);
    }
    if (ending != ENDING_FINISHED)
        app_complain(EXIT_REFUSED, "%s", error.text);
    else if (options->json)
        print_json(run, ok);
    else
        print_summary(results, ok);
    print_failures(results);
    return ok ? EXIT_FINE : EXIT_REFUSED;
}

static StressOptions setup_of(const Options *options, const Catalog *catalog, const Grid *map)
{
    return (StressOptions){.catalog = catalog,
                           .threaded = options->threads > 0,
                           .seed = options->seed.first,
                           .helpers = options->threads - 1,
                           .pin = options->pin,
                           .worker_slice = {options->worker_slice_us * NANOS_PER_US},
                           .slice = options->slice_work
                                        ? (Allowance){options->slice_work}
                                        : think_allowance(options->slice_ms * NANOS_PER_MS),
                           .monsters = options->monsters,
                           .duration_ms = options->duration_ms,
                           .map = options->map ? map : NULL,
                           .map_name = options->map,
                           .scene = app_scene(options, catalog)};
}

static bool read_files(StressRun *run, Grid *map, Error *error)
{
    const Options *const options = run->options;
    return (!options->map || mapfile_read(map, options->map, error)) &&
           (!options->compare ||
            baseline_read(&run->baseline, options->compare, &run->setup, &run->phases, error)) &&
           trace_file_open(&run->trace, options->trace, error);
}

ExitStatus cli_stress(const Options *options, const Catalog *catalog)
{
    Grid map = {0};
    StressRun run = {options, .setup = setup_of(options, catalog, &map)};
    Error error;
    ExitStatus status = EXIT_FINE;
    run.setup.game_ends = trace_file_take_spike;
    run.setup.game_ends_context = &run.trace;
    if (!choose_phases(options, &run.phases, &error))
        status = app_complain(EXIT_USAGE, "%s", error.text);
    else if (!read_files(&run, &map, &error))
        status = app_complain(EXIT_REFUSED, "%s", error.text);
    else
        status = app_close_trace(&run.trace, run_and_report(&run));
    baseline_free(&run.baseline);
    free(run.results.at);
    free(run.phases.at);
    free(map.cells);
    return status;
}
