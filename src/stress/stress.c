#include "stress/harness.h"

const Phase STRESS_PHASES[] = {
    {"baseline", "every firing is accounted for, and steady play allocates nothing",
     phase_baseline},
    {"buckets", "each bucket is loaded alone, and the others go on", phase_buckets,
     .patient = true},
    {"pause", "a paused bucket's monsters walk out their old paths", phase_pause},
    {"governor", "all four rates scale together", phase_governor},
    {"churn", "no plan is misapplied while monsters come, go and change", phase_churn},
    {"reboot", "real searches overrun, and the watchdog restarts the worker", phase_reboot,
     .needs_threads = true},
    {"runaway", "a job that never polls is forced and quarantined", phase_runaway,
     .needs_threads = true},
    {"crash", "a fault in a job is captured, and the worker comes back", phase_crash,
     .needs_threads = true},
    {"horde", "the game's own monsters hunt the hero, in any number", phase_horde},
    {0},
};

bool stress_run(const Phase *phase, const StressOptions *options, PhaseResult *result, Error *error)
{
    *result = (PhaseResult){.name = phase->name, .ok = true};
    Harness *const harness = harness_open(options, result, phase->patient, error);
    if (!harness)
        return false;
    phase->run(harness);
    const bool finished = !harness->abandoned;
    harness_close(harness);
    return finished || error_set(error, "stopped before the end of phase %s", phase->name);
}
