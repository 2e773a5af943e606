#include "trace/capture.h"

#include "base/num.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = 16 };

void capture_free(Capture *capture)
{
    free(capture->spans.at);
    *capture = (Capture){0};
}

void capture_copy(Capture *to, const Capture *from)
{
    memcpy(to->lanes, from->lanes, sizeof to->lanes);
    to->lane_count = from->lane_count;
    to->spans.count = 0;
    for (int32_t i = 0; i < from->spans.count; i++)
        VEC_PUSH(&to->spans, from->spans.at[i]);
}

static int outer_first(const void *left, const void *right)
{
    const TraceSpan *const a = left;
    const TraceSpan *const b = right;
    if (a->begin != b->begin)
        return a->begin < b->begin ? -1 : 1;
    if (a->end != b->end)
        return a->end > b->end ? -1 : 1;
    return a->kind != b->kind ? a->kind - b->kind : a->flags - b->flags;
}

void capture_sort(Capture *capture)
{
    for (int32_t i = 0; i < capture->lane_count; i++)
        if (capture->lanes[i].count > 0)
            qsort(&capture->spans.at[capture->lanes[i].first], (size_t)capture->lanes[i].count,
                  sizeof(TraceSpan), outer_first);
}

const CapturedLane *capture_find_lane(const Capture *capture, const char *name)
{
    for (int32_t i = capture->lane_count - 1; i >= 0; i--)
        if (strcmp(capture->lanes[i].name, name) == 0)
            return &capture->lanes[i];
    return NULL;
}

void capture_self_times(const Capture *capture, const CapturedLane *lane, Nanos from, Nanos step,
                        SelfTimes *intervals, int32_t count)
{
    const TraceSpan *outer[NESTING_MAX];
    int32_t depth = 0;
    memset(intervals, 0, (size_t)count * sizeof *intervals);
    for (int32_t i = lane->first; i < lane->first + lane->count; i++) {
        const TraceSpan *const span = &capture->spans.at[i];
        while (depth > 0 && outer[depth - 1]->end < span->end)
            depth--;
        const Nanos end = min_i64(span->end - from, step * count);
        for (Nanos at = max_i64(span->begin - from, 0); at < end; at += step - at % step) {
            const Nanos overlap = min_i64(end - at, step - at % step);
            intervals[at / step].of[span->kind] += overlap;
            if (depth > 0)
                intervals[at / step].of[outer[depth - 1]->kind] -= overlap;
        }
        if (depth < NESTING_MAX)
            outer[depth++] = span;
    }
}
