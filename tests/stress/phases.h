/* Runs a phase by name, as the stress command does. */
#ifndef STRESS_PHASES_H
#define STRESS_PHASES_H

#include "stress/stress.h"
#include "support/test.h"

static inline StressOptions usual_options(void)
{
    return (StressOptions){
        .threaded = true, .seed = 1, .helpers = 1, .monsters = 400, .duration_ms = 2000};
}

static inline bool try_phase(const char *name, StressOptions options, PhaseResult *result)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){0}, &diagnostics);
    const Phase *const phase = stress_phase_named(name);
    Error error;
    options.catalog = catalog;
    const bool finished = stress_run(phase, &options, result, &error);
    catalog_free(catalog);
    return finished;
}

static inline void assert_phase_passes(const char *name, StressOptions options, PhaseResult *result)
{
    assert_true(try_phase(name, options, result));
    for (int32_t i = 0; i < result->check_count; i++)
        if (!result->checks[i].ok)
            fail_msg("%s: %s", name, result->checks[i].name.text);
    assert_true(result->ok && result->check_count >= 3 && result->frames > 0);
    assert_true(result->all_frames.due >= result->frames);
    assert_in_range(result->all_frames.due - result->all_frames.late, 0, result->frames);
}

#endif
