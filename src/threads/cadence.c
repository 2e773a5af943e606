#include "threads/cadence.h"

#include "base/num.h"

Cadence cadence_make(int32_t period_ms, int32_t shortest_ms, int64_t first_ms)
{
    return (Cadence){period_ms, shortest_ms, GOVERNOR_NORMAL, false, first_ms};
}

int32_t cadence_interval_ms(const Cadence *cadence)
{
    const int64_t scaled = (int64_t)cadence->period_ms * cadence->governor / GOVERNOR_NORMAL;
    return max_i32((int32_t)scaled, max_i32(cadence->shortest_ms, 1));
}

int64_t cadence_next_ms(const Cadence *cadence)
{
    return cadence->paused ? INT64_MAX : cadence->next_ms;
}

void cadence_fire(Cadence *cadence, int64_t now_ms)
{
    const int64_t interval = cadence_interval_ms(cadence);
    if (cadence->next_ms <= now_ms)
        cadence->next_ms += ((now_ms - cadence->next_ms) / interval + 1) * interval;
}

static void rescale_wait(Cadence *cadence, int32_t old_interval_ms, int64_t now_ms)
{
    const int64_t wait = min_i64(cadence->next_ms - now_ms, old_interval_ms);
    if (wait > 0)
        cadence->next_ms = now_ms + wait * cadence_interval_ms(cadence) / old_interval_ms;
}

void cadence_set_period(Cadence *cadence, int32_t period_ms, int64_t now_ms)
{
    const int32_t before = cadence_interval_ms(cadence);
    cadence->period_ms = period_ms;
    rescale_wait(cadence, before, now_ms);
}

void cadence_set_governor(Cadence *cadence, int32_t governor, int64_t now_ms)
{
    const int32_t before = cadence_interval_ms(cadence);
    cadence->governor = governor;
    rescale_wait(cadence, before, now_ms);
}

void cadence_set_paused(Cadence *cadence, bool paused, int64_t now_ms)
{
    if (cadence->paused && !paused)
        cadence_fire(cadence, now_ms);
    cadence->paused = paused;
}
