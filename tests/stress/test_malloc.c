/* Stress mode counts the allocations of base/mem. This test replaces malloc itself, to show that
 * nothing allocates round that count: neither the game's own code nor the C library. */
#include "stress/phases.h"

#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

static _Atomic int64_t calls;

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && \
    !defined(SANITIZED)
/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name,readability-identifier-naming)
 */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size)
{
    calls++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    calls++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    calls++;
    return __libc_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name,readability-identifier-naming)
 */
#endif

typedef struct {
    int64_t frames, first, last; /* the frames after warm-up, and `calls` at either end of them */
} Window;

static bool sample(void *context, Game *game, Nanos frame_cpu)
{
    (void)frame_cpu;
    Window *const window = context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (game->director.buckets[i].tally.adopted == 0)
            return true;
    window->first = window->frames++ ? window->first : calls;
    window->last = calls;
    return true;
}

static void steady_play_never_calls_malloc(void **state)
{
    (void)state;
    Window window = {0};
    StressOptions options = usual_options();
    options.watch = sample;
    options.context = &window;
    PhaseResult result;
    assert_phase_passes("horde", options, &result);
    if (calls == 0)
        skip(); /* malloc could not be replaced in this build */
    assert_true(window.frames > 1);
    assert_int_equal(window.last, window.first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_play_never_calls_malloc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
