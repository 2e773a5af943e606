#include "threads/report.h"

#include "base/num.h"

#include <inttypes.h>

enum { RATE_INTERVALS = 4 };

const char *report_state_name(WorkerState state)
{
    static const char *const names[] = {
        [WORKER_IDLE] = "idle",         [WORKER_RUNNING] = "running",
        [WORKER_STALLED] = "stalled",   [WORKER_PAUSED] = "paused",
        [WORKER_STOPPING] = "stopping", [WORKER_RESTARTING] = "restarting",
        [WORKER_DEAD] = "dead",         [WORKER_QUARANTINED] = "quarantined",
    };
    return names[state];
}

bool report_is_down(WorkerState state)
{
    return state == WORKER_DEAD || state == WORKER_QUARANTINED;
}

const WorkerReport *report_find(const ThreadsReport *report, const char *name)
{
    for (int32_t i = 0; i < report->count; i++)
        if (text_same(report->workers[i].name, name))
            return &report->workers[i];
    return NULL;
}

Nanos report_percentile(const WorkerReport *worker, int32_t percent)
{
    Nanos highest = 0;
    for (int32_t i = 0; i < worker->recent_count; i++) {
        int32_t below = 0;
        for (int32_t j = 0; j < worker->recent_count; j++)
            below += worker->recent[j] < worker->recent[i];
        if (below * 100 < percent * worker->recent_count)
            highest = max_i64(highest, worker->recent[i]);
    }
    return highest;
}

Phrase report_duration(Nanos duration)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    int32_t unit = 0;
    int64_t tenths = duration * 10;
    for (; tenths >= 10000 && unit < 3; unit++)
        tenths /= 1000;
    if (tenths < 100 && unit > 0)
        return phrase("%" PRId64 ".%" PRId64 "%s", tenths / 10, tenths % 10, units[unit]);
    return phrase("%" PRId64 "%s", tenths / 10, units[unit]);
}

void report_add_mark(Timeline *timeline, int64_t at_ms, MarkKind kind)
{
    timeline->ring[timeline->count++ % TIMELINE_MARKS] = (Mark){at_ms, kind};
}

const Mark *report_get_mark(const Timeline *timeline, int32_t age)
{
    if (age >= timeline->count || age >= TIMELINE_MARKS)
        return NULL;
    return &timeline->ring[(timeline->count - 1 - age) % TIMELINE_MARKS];
}

int32_t report_rate_millihertz(const Timeline *timeline, int64_t now_ms, int32_t slack_ms)
{
    int64_t newest = 0;
    int64_t oldest = 0;
    int64_t served = 0;
    const Mark *mark = NULL;
    for (int32_t age = 0; served <= RATE_INTERVALS && (mark = report_get_mark(timeline, age));
         age++) {
        if (mark->kind != MARK_ON_TIME && mark->kind != MARK_LATE)
            continue;
        newest = served++ ? newest : mark->at_ms;
        oldest = mark->at_ms;
    }
    const int64_t span = max_i64(newest, now_ms - slack_ms) - oldest;
    return served > 1 && span > 0 ? (int32_t)((served - 1) * 1000000 / span) : 0;
}
