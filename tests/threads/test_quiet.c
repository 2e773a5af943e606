/* With nothing to do, no thread wakes. Linux counts each thread's context switches. */
#include "threads/harness.h"

#include <glob.h>

/* Zero for a thread that is not the manager's, as a sanitizer's is not. */
static int64_t switches_of(const char *status_path)
{
    FILE *const file = fopen(status_path, "r");
    if (!file)
        return 0;
    bool ours = false;
    int64_t switches = 0;
    for (Error line; fgets(line.text, sizeof line.text, file);) {
        ours |= strstr(line.text, "Name:\tsupervisor") || strstr(line.text, "Name:\tquiet-");
        if (ours && strstr(line.text, "ctxt_switches:"))
            switches += strtoll(strchr(line.text, ':') + 1, NULL, 10);
    }
    assert_int_equal(fclose(file), 0);
    return switches;
}

static int64_t all_switches(void)
{
    glob_t found;
    if (glob("/proc/self/task/*/status", 0, NULL, &found) != 0)
        return 0;
    int64_t switches = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        switches += switches_of(found.gl_pathv[i]);
    globfree(&found);
    return switches;
}

static bool stays_quiet(void)
{
    const int64_t before = all_switches();
    clock_sleep_until(clock_now() + 300 * NANOS_PER_MS);
    return all_switches() == before;
}

static const char *job_spend_slice(void *data, const StopToken *stop)
{
    while (!slice_spent_until())
        slice_add_work(1);
    slice_pace(0);
    return job_count(data, stop);
}

static void no_thread_wakes_once_the_work_is_over(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.slice = {NANOS_PER_US}});
    const WorkerId id = add(harness, (WorkerSpec){.name = "quiet-idle",
                                                  .job = job_spend_slice,
                                                  .budget_ms = 1,
                                                  .restart_ms = 5,
                                                  .pure = true,
                                                  .sliced = true});
    add(harness, (WorkerSpec){.name = "quiet-paused", .job = job_count, .period_ms = 1});
    add(harness, (WorkerSpec){.name = "quiet-dead", .job = job_count, .period_ms = 1});
    order(harness, "inject quiet-idle stall");
    await_restarts(harness, 1);
    assert_int_equal(run_task(harness, id), TASK_DONE);
    if (all_switches() == 0)
        skip();
    AWAIT(!stays_quiet());
    order(harness, "pause quiet-paused");
    order(harness, "kill quiet-dead");
    AWAIT(stays_quiet());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(no_thread_wakes_once_the_work_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
