/* The system refuses threads, all of them or all after the first few, and refuses to pin them. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#endif
#include "stress/phases.h"
#include "support/scene.h"
#include "threads/harness.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>

enum { PLENTY = 1000 };

static atomic_int threads_left;
static _Atomic size_t last_stack_size;

/* Takes the place of the C library's, since a limit on processes does not bind root. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument)
{
    int (*real)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "pthread_create");
    size_t size = 0;
    if (attributes)
        pthread_attr_getstacksize(attributes, &size);
    last_stack_size = size;
    return threads_left-- > 0 ? real(thread, attributes, run, argument) : EAGAIN;
}

#ifdef __linux__
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int sched_setaffinity(pid_t process, size_t size, const cpu_set_t *cores)
{
    (void)process;
    (void)size;
    (void)cores;
    return -1;
}
#endif

static void a_thread_that_cannot_be_pinned_says_so(void **state)
{
    Harness *const harness = *state;
    threads_left = PLENTY;
    assert_int_equal(run_task(harness, add(harness, (WorkerSpec){.job = job_count, .core = 1})),
                     TASK_DONE);
    assert_string_equal(row(harness)->last_error.text, "could not be pinned to a core");
}

static void stacks_do_not_depend_on_the_c_library(void **state)
{
    threads_left = PLENTY;
    add(*state, (WorkerSpec){.job = job_count});
    assert_int_equal(last_stack_size, 512 * 1024);
}

/* With none the supervisor is refused too; with one, only the worker. */
static void tasks_run_on_the_caller(void **state)
{
    Harness *const harness = *state;
    for (int32_t threads = 0; threads < 2; threads++) {
        threads_left = threads;
        harness_configure(harness, (ManagerConfig){0});
        const WorkerId id = add(harness, (WorkerSpec){.job = job_count, .vital = true});
        assert_int_equal(run_task(harness, id), TASK_DONE);
        order(harness, "restart w");
        assert_int_equal(run_task(harness, id), TASK_DONE);
        assert_int_equal(row(harness)->ticks, 2);
        assert_int_equal(row(harness)->state, WORKER_IDLE);
        assert_string_equal(row(harness)->last_error.text,
                            "no thread could start; runs on the main thread");
        assert_int_equal(logged(harness, "w: no thread could start"), threads + 1);
    }
}

static void a_restart_that_gets_no_thread_falls_back_too(void **state)
{
    Harness *const harness = *state;
    threads_left = 2;
    const WorkerId id =
        add(harness, (WorkerSpec){.job = job_count, .restart_ms = 20, .pure = true});
    order(harness, "inject w crash");
    await_restarts(harness, 1);
    assert_int_equal(run_task(harness, id), TASK_DONE);
    AWAIT(logged(harness, "w: no thread could start") == 1);
    assert_int_equal(logged(harness, "afresh"), 0);
    expect_refusal(harness, "inject w hang", "no thread");
}

static void a_worker_that_has_no_caller_is_dead_and_says_why(void **state)
{
    Harness *const harness = *state;
    threads_left = 0;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 1});
    assert_int_equal(row(harness)->state, WORKER_DEAD);
    assert_string_equal(row(harness)->last_error.text, "no thread could start");
    expect_refusal(harness, "restart w", "no thread could start");
}

static uint64_t hash_of_chase(int32_t threads, Allowance allowance)
{
    threads_left = threads;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "d.........@.........c");
    think_queue_spend(&scene.game->director.queue, allowance);
    scene_wait(&scene, 8);
    scene_reload(&scene);
    scene_wait(&scene, 8);
    const uint64_t hash = game_hash(scene.game);
    scene_close(&scene);
    return hash;
}

static void the_game_is_the_same_however_many_threads_start(void **state)
{
    (void)state;
    const uint64_t expected = hash_of_chase(PLENTY, (Allowance){0});
    for (int32_t threads = 0; threads <= BUCKET_COUNT; threads++) {
        assert_int_equal(hash_of_chase(threads, (Allowance){0}), expected);
        assert_int_equal(hash_of_chase(threads, (Allowance){1}), expected);
    }
}

static void stress_runs_without_some_threads_and_says_so(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.monsters = 4 * THINKING_HEAVY_MONSTERS;
    options.duration_ms = 1;
    PhaseResult result;
    threads_left = 4;
    assert_phase_passes("baseline", options, &result);
    assert_int_equal(result.lost_batches, 0);
    assert_int_equal(result.note_count, 2);
    assert_non_null(strstr(result.notes[0].text, "ai-3: no thread could start; runs on the main"));
    assert_non_null(strstr(result.notes[1].text, "pool-0: no thread could start"));
}

static void a_phase_that_needs_threads_fails_at_once(void **state)
{
    (void)state;
    PhaseResult result;
    threads_left = 0;
    assert_true(try_phase("crash", usual_options(), &result));
    assert_false(result.ok);
    assert_int_equal(result.frames, 0);
    assert_non_null(strstr(result.checks[0].name.text, "has a thread"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(a_thread_that_cannot_be_pinned_says_so),
        HARNESS_TEST(stacks_do_not_depend_on_the_c_library),
        HARNESS_TEST(tasks_run_on_the_caller),
        HARNESS_TEST(a_restart_that_gets_no_thread_falls_back_too),
        HARNESS_TEST(a_worker_that_has_no_caller_is_dead_and_says_why),
        cmocka_unit_test(the_game_is_the_same_however_many_threads_start),
        cmocka_unit_test(stress_runs_without_some_threads_and_says_so),
        cmocka_unit_test(a_phase_that_needs_threads_fails_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
