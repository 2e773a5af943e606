/* `underbrood stress`. */
#include "stress/stress.h"

#include "app/spectator.h"
#include "app/subcommand.h"
#include "base/json.h"
#include "grid/mapfile.h"

#include <inttypes.h>
#include <stdlib.h>

typedef VEC_OF(const Phase *) Phases;
typedef VEC_OF(PhaseResult) Results;
typedef enum { ENDING_FINISHED, ENDING_LEFT /* by whoever watched */, ENDING_REFUSED } Ending;

static void json_spread(Json *json, const char *key, Spread spread)
{
    json_object(json, key);
    json_int(json, "p50", spread.p50);
    json_int(json, "p99", spread.p99);
    json_int(json, "max", spread.max);
    json_close(json);
}

static void json_workers(Json *json, const ThreadsReport *report)
{
    json_array(json, "workers");
    for (const WorkerReport *worker = report->workers; worker < report->workers + report->count;
         worker++) {
        json_object(json, NULL);
        json_text(json, "name", worker->name);
        json_text(json, "state", report_state_name(worker->state));
        json_int(json, "period_ms", worker->period_ms);
        json_int(json, "ticks", worker->ticks);
        json_int(json, "restarts", worker->restarts);
        json_int(json, "forced", worker->forced);
        json_int(json, "worst_tick_us", worker->worst_tick / NANOS_PER_US);
        json_text(json, "last_error", *worker->last_error.text ? worker->last_error.text : NULL);
        json_close(json);
    }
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
    json_int(json, "late_batches", result->late_batches);
    json_int(json, "lost_batches", result->lost_batches);
    json_int(json, "frames_due", result->frames_due);
    json_int(json, "frames_late", result->frames_late);
    json_int(json, "actions", result->actions);
    json_int(json, "moves", result->moves);
    json_int(json, "allocations", result->allocations);
    json_workers(json, &result->workers);
    json_close(json);
}

static void print_json(const Results *results, bool ok)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_bool(&json, "ok", ok);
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

static const Phase *find_phase(const char *name, Error *error)
{
    error_set(error, "there is no phase \"%s\"; the phases are:", name);
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++) {
        if (text_same(name, phase->name))
            return phase;
        text_append(error->text, sizeof error->text, " %s", phase->name);
    }
    return NULL;
}

/* Those that are named, in the order given; or else all that can run. */
static bool choose_phases(const Options *options, Phases *chosen, Error *error)
{
    for (int32_t i = 0; i < options->phases.count; i++) {
        const Phase *const phase = find_phase(options->phases.at[i], error);
        if (!phase)
            return false;
        if (phase->needs_threads && options->threads == 0)
            return error_set(error, "phase %s breaks a thread, so it cannot run with --threads 0",
                             phase->name);
        VEC_PUSH(chosen, phase);
    }
    for (const Phase *phase = STRESS_PHASES; phase->name && options->phases.count == 0; phase++) {
        if (phase->needs_threads && options->threads == 0)
            fprintf(stderr, "%s is left out: it needs threads\n", phase->name);
        else
            VEC_PUSH(chosen, phase);
    }
    return true;
}

static Ending run_phases(const Options *options, const Phases *phases, const StressOptions *setup,
                         Results *results, Error *error)
{
    Spectator *const spectator = setup->context;
    bool good = true;
    for (int32_t i = 0; i < phases->count && good; i++) {
        const Phase *const phase = phases->at[i];
        if (spectator) {
            spectator->label = phrase("Stress: %s", phase->name);
            error_set(&spectator->loop.ui.notice, "Phase %s shows that %s.", phase->name,
                      phase->shows);
        } else {
            fprintf(stderr, "running %s: %s\n", phase->name, phase->shows);
        }
        VEC_RESERVE(results, results->count + 1);
        good = stress_run(phase, setup, &results->at[results->count], error);
        results->count += good;
        if (good && !spectator && !options->json)
            print_phase(&results->at[results->count - 1]);
    }
    if (good)
        return ENDING_FINISHED;
    return spectator && spectator->loop.end != LOOP_GOES_ON ? ENDING_LEFT : ENDING_REFUSED;
}

static Ending watch_phases(const Options *options, const Phases *phases, StressOptions setup,
                           Results *results, Error *error)
{
    Frontend frontend;
    Spectator spectator;
    if (!frontend_open(&frontend, options->home, error))
        return ENDING_REFUSED;
    spectator_init(&spectator, &frontend);
    spectator.loop.ui.threads_open = true;
    setup.watch = spectator_show;
    setup.context = &spectator;
    const Ending ending = run_phases(options, phases, &setup, results, error);
    ui_free(&spectator.loop.ui);
    frontend_close(&frontend);
    return ending;
}

static ExitStatus run_and_report(const Options *options, const Catalog *catalog,
                                 const Phases *phases)
{
    Grid map = {0};
    Error error;
    if (options->map && !mapfile_read(&map, options->map, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    StressOptions setup = {.catalog = catalog,
                           .threaded = options->threads > 0,
                           .seed = options->seed.first,
                           .helpers = options->threads - 1,
                           .pin = options->pin,
                           .slice = options->slice_work
                                        ? (Allowance){options->slice_work}
                                        : think_allowance(options->slice_ms * NANOS_PER_MS),
                           .monsters = options->monsters,
                           .duration_ms = options->duration_ms,
                           .map = options->map ? &map : NULL};
    Results results = {0};
    const Ending ending = options->watch ? watch_phases(options, phases, setup, &results, &error)
                                         : run_phases(options, phases, &setup, &results, &error);
    bool ok = ending != ENDING_REFUSED;
    for (int32_t i = 0; i < results.count; i++) {
        ok &= results.at[i].ok;
        if (options->watch && !options->json)
            print_phase(&results.at[i]);
    }
    if (ending != ENDING_FINISHED)
        app_complain(EXIT_REFUSED, "%s", error.text);
    else if (options->json)
        print_json(&results, ok);
    else
        print_summary(&results, ok);
    free(results.at);
    free(map.cells);
    return ok ? EXIT_FINE : EXIT_REFUSED;
}

ExitStatus cli_stress(const Options *options, const Catalog *catalog)
{
    Phases phases = {0};
    Error error;
    const ExitStatus status = choose_phases(options, &phases, &error)
                                  ? run_and_report(options, catalog, &phases)
                                  : app_complain(EXIT_USAGE, "%s", error.text);
    free(phases.at);
    return status;
}
