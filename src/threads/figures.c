/* A worker's statistics. Each has one writer at a time, so none needs a compare-and-swap. */
#include "base/num.h"
#include "threads/guard.h"
#include "threads/internal.h"

void figures_begin_tick(Figures *figures, Nanos now)
{
    const Nanos before = atomic_exchange(&figures->last_start, now);
    const Nanos smoothed = figures->interval;
    if (before)
        figures->interval = smoothed ? (3 * smoothed + now - before) / 4 : now - before;
    figures->beat = now;
}

void figures_end_tick(Figures *figures, Nanos now)
{
    const Nanos took = now - figures->last_start;
    figures->last_tick = took;
    figures->all_ticks += took;
    figures->worst_tick = max_i64(figures->worst_tick, took);
    figures->beat = now;
    figures->ticks++;
}

void figures_set_fault(Figures *figures, Fault fault, int32_t detail)
{
    figures->fault = (int32_t)fault + 256 * min_i32(detail, INT32_MAX / 256 - 1);
}

Phrase figures_fault_text(const Figures *figures)
{
    const int32_t packed = figures->fault;
    switch ((Fault)(packed % 256)) {
    case FAULT_ERROR:
        return phrase("%s", figures->error);
    case FAULT_CRASH:
        return phrase("crashed with %s", guard_signal_name(packed / 256));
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

void figures_report(const Figures *figures, Nanos now, WorkerReport *report)
{
    report->state = figures->state;
    report->period_ms = figures->period_ms;
    report->ticks = figures->ticks;
    report->last_tick = figures->last_tick;
    report->average_tick = report->ticks ? figures->all_ticks / report->ticks : 0;
    report->worst_tick = figures->worst_tick;
    report->beat_age_ms = max_i64(0, now - figures->beat) / NANOS_PER_MS;
    report->restarts = figures->restarts;
    report->forced = figures->forced;
    report->slowest_stop = figures->slowest_stop;
    report->last_error = figures_fault_text(figures);
    const Nanos interval = figures->interval;
    if (interval > 0 && report->period_ms) {
        const Nanos silence = now - figures->last_start;
        report->rate_millihertz =
            (int32_t)min_i64(1000 * NANOS_PER_SECOND / max_i64(interval, silence), INT32_MAX);
    }
}
