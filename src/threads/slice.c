#include "threads/slice.h"

#include "base/num.h"
#include "threads/crash_guard.h"
#include "trace/trace.h"

static _Thread_local Slice *own;

void slice_init(Slice *slice, SliceLimit limit, const StopToken *stop)
{
    *slice = (Slice){{limit.cpu, limit.frame ? limit.frame : SLICE_FRAME}, stop};
    wakeup_init(&slice->wakeup);
}

void slice_free(Slice *slice)
{
    wakeup_free(&slice->wakeup);
}

static int64_t read_cpu(void *context)
{
    (void)context;
    return trace_cheap_cpu();
}

/* The check goes by an estimate of the CPU time. The figures go by the thread's own clock. */
static void count_cpu(Slice *slice)
{
    const Nanos cpu = clock_thread_cpu();
    const Nanos overrun = cpu - slice->cpu_at_start - slice->limit.cpu;
    slice->figures.used += cpu - slice->cpu_counted;
    slice->cpu_counted = cpu;
    if (slice->spent || (overrun < 0 && slice->check.spent < slice->limit.cpu))
        return;
    slice->spent = true;
    slice_figures_add_overrun(&slice->figures, max_i64(overrun, 0));
}

static void begin_frame(Slice *slice, Nanos now)
{
    slice->frame_end = now - now % slice->limit.frame + slice->limit.frame;
    slice->cpu_at_start = slice->cpu_counted = clock_thread_cpu();
    slice->check = budget_check_begin((Allowance){slice->limit.cpu, read_cpu});
    slice->spent = false;
    slice->figures.frames++;
}

void slice_begin_tick(Slice *slice)
{
    own = slice;
    const Nanos now = clock_now();
    if (now >= slice->frame_end)
        begin_frame(slice, now);
}

void slice_end_tick(Slice *slice)
{
    if (own)
        count_cpu(slice);
    own = NULL;
}

bool slice_is_limited(void)
{
    return own != NULL;
}

Nanos slice_frame(void)
{
    return own->limit.frame;
}

void slice_add_work(int32_t work)
{
    Slice *const slice = own;
    if (!slice || !budget_check_add(&slice->check, work))
        return;
    const Nanos now = clock_now();
    if (now >= slice->frame_end || slice->check.spent >= slice->limit.cpu)
        count_cpu(slice);
    if (now >= slice->frame_end)
        begin_frame(slice, now);
}

Nanos slice_spent_until(void)
{
    return own && own->spent ? own->frame_end : 0;
}

/* The shield keeps a forced end from leaving the wakeup locked. The span ends at `when` even if the
 * thread wakes late, so that it lies within whatever was waiting for that time. */
void slice_sleep_until(Nanos when)
{
    Slice *const slice = own;
    count_cpu(slice);
    const Nanos began = clock_now();
    const bool was_shielded = crash_guard_shield(true);
    slice->slept += max_i64(0, when - began);
    slice->wakes_at = when;
    Nanos now = began;
    for (; now < when && !stop_requested(slice->stop); now = clock_now())
        wakeup_wait(&slice->wakeup, when - now);
    slice->slept -= max_i64(0, when - now);
    if (now > began)
        trace_span((TraceSpan){began, min_i64(now, when), .kind = SPAN_SLEEP});
    if (now >= slice->frame_end)
        begin_frame(slice, now);
    crash_guard_shield(was_shielded);
}

void slice_pace(int32_t work)
{
    slice_add_work(work);
    if (slice_spent_until())
        slice_sleep_until(slice_spent_until());
}
