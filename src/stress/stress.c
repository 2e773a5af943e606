#include "stress/harness.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const WORK_NAMES[WORK_KIND_COUNT] = {
    [WORK_CELLS] = "cells", [WORK_SEARCHES] = "searches", [WORK_CUT_SHORT] = "searches_cut_short",
    [WORK_PLANS] = "plans", [WORK_BATCHES] = "batches",   [WORK_ACTIONS] = "actions"};

const Phase STRESS_PHASES[] = {
    {"baseline", "every firing is accounted for, and steady play allocates nothing", phase_baseline,
     .monsters = BASELINE_MONSTERS, .plays_scene = true},
    {"paths", "plans are legal and shortest, and hunters arrive", phase_paths},
    {"buckets", "each bucket is loaded alone, and the others go on", phase_buckets,
     .overloads = true},
    {"pause", "a paused bucket's monsters walk out their old paths", phase_pause},
    {"governor", "all four rates scale together", phase_governor},
    {"churn", "no plan is misapplied while monsters come, go and change", phase_churn},
    {"reboot", "real searches overrun, and the watchdog restarts the worker", phase_reboot,
     .injects_fault = true},
    {"runaway", "a job that never polls is forced and quarantined", phase_runaway,
     .injects_fault = true},
    {"crash", "a fault in a job is captured, and the worker comes back", phase_crash,
     .injects_fault = true},
    {"horde", "the game's own monsters hunt the hero, in any number", phase_horde,
     .monsters = HORDE_MONSTERS},
    {"war", "two armies of the game's own monsters fight on open ground", phase_war,
     .monsters = WAR_MONSTERS, .is_war = true},
    {0},
};

const Phase *stress_phase_named(const char *name)
{
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++)
        if (text_same(name, phase->name))
            return phase;
    return NULL;
}

int32_t stress_usual_monsters(const Phase *phase, const StressOptions *options)
{
    return options->scene && phase->plays_scene ? 0 : phase->monsters;
}

/* When the list is full, a failure takes the last place. */
bool stress_check(PhaseResult *result, bool ok, const char *format, ...)
{
    result->ok &= ok;
    if (result->check_count == PHASE_CHECKS_MAX && ok)
        return true;
    result->check_count = min_i32(result->check_count + 1, PHASE_CHECKS_MAX);
    Check *const check = &result->checks[result->check_count - 1];
    TEXT_FORMAT_VARARGS(check->name.text, sizeof check->name.text, format);
    check->ok = ok;
    return ok;
}

void stress_note(PhaseResult *result, const char *format, ...)
{
    if (result->note_count == PHASE_NOTES_MAX)
        return;
    Phrase *const note = &result->notes[result->note_count++];
    TEXT_FORMAT_VARARGS(note->text, sizeof note->text, format);
}

static bool run(const Phase *phase, const StressOptions *options, bool lockstep,
                PhaseResult *result, Error *error)
{
    *result = (PhaseResult){.name = phase->name, .ok = true};
    Harness *const harness = harness_open(options, result, lockstep || phase->overloads, error);
    if (!harness)
        return false;
    harness->lockstep = lockstep;
    phase->run(harness);
    const bool finished = !harness->abandoned;
    harness_close(harness);
    return finished || error_set(error, "stopped before the end of phase %s", phase->name);
}

bool stress_run(const Phase *phase, const StressOptions *options, PhaseResult *result, Error *error)
{
    return run(phase, options, false, result, error);
}

bool stress_count_work(const Phase *phase, const StressOptions *options, PhaseResult *result,
                       Error *error)
{
    PhaseResult *const counted = MEM_NEW(PhaseResult, 1);
    result->has_work = run(phase, options, true, counted, error);
    result->work = counted->work;
    if (counted->ok)
        stress_check(result, true, "the checks held again in lockstep");
    for (const Check *check = counted->checks; check < counted->checks + counted->check_count;
         check++)
        if (!check->ok)
            stress_check(result, false, "in lockstep: %s", check->name.text);
    free(counted);
    return result->has_work;
}

static void check_share(PhaseResult *result, int32_t limit, int64_t late, int64_t due,
                        const char *what)
{
    stress_check(result, late * 100000 <= due * limit,
                 "at most %g%% of %s were late: %" PRId64 " of %" PRId64 " were", limit / 1000.0,
                 what, late, due);
}

void stress_check_timings(const Phase *phase, TimingLimits limits, PhaseResult *result)
{
    if (limits.late >= 0)
        check_share(result, limits.late, result->all_frames.late, result->all_frames.due, "frames");
    if (limits.late >= 0 && !phase->injects_fault && !phase->overloads)
        check_share(result, limits.late, result->late_batches, result->batches_due, "batches");
    if (limits.frame_us >= 0)
        stress_check(result, result->frame_wall_us.max <= limits.frame_us,
                     "no frame took over %g ms: the longest took %g", limits.frame_us / 1000.0,
                     (double)result->frame_wall_us.max / 1000);
}
