/* A worker's statistics. But for a reset, each has one writer at a time. */
#include "base/num.h"
#include "threads/crash_guard.h"
#include "threads/internal.h"

void stats_begin_tick(WorkerStats *stats, Nanos now)
{
    const Nanos before = atomic_exchange(&stats->last_start, now);
    const Nanos smoothed = stats->interval;
    if (before)
        stats->interval = smoothed ? (3 * smoothed + now - before) / 4 : now - before;
    stats->beat = now;
}

void stats_end_tick(WorkerStats *stats, const TraceSpan *tick, Nanos wait, Nanos sleep)
{
    const Nanos now = tick->end;
    const Nanos took = now - tick->begin - sleep;
    stats->recent[stats->ticks % RECENT_TICKS] = took;
    stats->last_cpu = tick->cpu;
    stats->last_wait = wait;
    stats->last_sleep = sleep;
    stats->last_tick = took;
    stats->all_ticks += took;
    stats->worst_tick = max_i64(stats->worst_tick, took);
    stats->beat = now;
    stats->ticks++;
}

/* A tick that ends meanwhile counts on either side of the reset. A fault that explains the worker's
 * present state is kept. */
void stats_reset(WorkerStats *stats)
{
    stats->ticks = stats->last_tick = stats->all_ticks = stats->worst_tick = 0;
    stats->slowest_stop = stats->last_cpu = stats->last_wait = stats->last_sleep = 0;
    slice_figures_clear(&stats->slice);
    stats->restarts = stats->forced = 0;
    int32_t fault = stats->fault;
    const WorkerState state = stats->state;
    const bool lasting = fault % 256 == FAULT_NO_THREAD || fault % 256 == FAULT_NOT_PINNED;
    if (!lasting && state != WORKER_STOPPING && !report_is_down(state))
        atomic_compare_exchange_strong(&stats->fault, &fault, FAULT_NONE);
}

void stats_set_fault(WorkerStats *stats, Fault fault, int32_t detail)
{
    stats->fault = (int32_t)fault + 256 * min_i32(detail, INT32_MAX / 256 - 1);
}

Phrase stats_fault_text(const WorkerStats *stats)
{
    const int32_t packed = stats->fault;
    switch ((Fault)(packed % 256)) {
    case FAULT_ERROR:
        return phrase("%s", stats->error);
    case FAULT_CRASH:
        return phrase("crashed with %s", crash_guard_signal_name(packed / 256));
    case FAULT_OVERRAN:
        return phrase("stalled for %d ms, asked to stop", packed / 256);
    case FAULT_FORCED:
        return phrase("ignored a stop, forced to end");
    case FAULT_ABANDONED:
        return phrase("could not be ended, thread abandoned");
    case FAULT_NO_THREAD:
        return phrase("no thread could start%s", packed / 256 ? "; runs on the main thread" : "");
    case FAULT_NOT_PINNED:
        return phrase("could not be pinned to a core");
    default:
        return (Phrase){""};
    }
}

void stats_report(const WorkerStats *stats, Nanos now, WorkerReport *report)
{
    report->state = stats->state;
    report->period_ms = stats->period_ms;
    report->ticks = stats->ticks;
    report->last_tick = stats->last_tick;
    report->last_cpu = stats->last_cpu;
    report->last_wait = stats->last_wait;
    report->last_sleep = stats->last_sleep;
    report->recent_count = (int32_t)min_i64(report->ticks, RECENT_TICKS);
    for (int32_t i = 0; i < report->recent_count; i++)
        report->recent[i] = stats->recent[(report->ticks - 1 - i) % RECENT_TICKS];
    report->average_tick = report->ticks ? stats->all_ticks / report->ticks : 0;
    report->worst_tick = stats->worst_tick;
    report->beat_age_ms = max_i64(0, now - stats->beat) / NANOS_PER_MS;
    report->restarts = stats->restarts;
    report->forced = stats->forced;
    report->slowest_stop = stats->slowest_stop;
    report->last_error = stats_fault_text(stats);
    const Nanos interval = stats->interval;
    if (interval > 0 && report->period_ms) {
        const Nanos silence = now - stats->last_start;
        report->rate_millihertz =
            (int32_t)min_i64(1000 * NANOS_PER_SECOND / max_i64(interval, silence), INT32_MAX);
    }
}
