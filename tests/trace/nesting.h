/* What must hold of every capture. */
#ifndef TRACE_NESTING_H
#define TRACE_NESTING_H

#include "support/test.h"
#include "trace/trace.h"

/* Replaces the capture with all that has ended since then, sorted, and checks that its spans nest.
 */
static inline void capture_nested(Capture *capture, Nanos since)
{
    trace_capture(capture, since, TRACE_SPANS_USUAL);
    capture_sort(capture);
    for (const CapturedLane *lane = capture->lanes; lane < capture->lanes + capture->lane_count;
         lane++) {
        Nanos ends[16];
        int32_t depth = 0;
        for (int32_t i = lane->first; i < lane->first + lane->count; i++) {
            const TraceSpan *const span = &capture->spans.at[i];
            while (depth > 0 && ends[depth - 1] <= span->begin)
                depth--;
            assert_true(span->begin <= span->end && depth < COUNT_OF(ends));
            assert_true(depth == 0 || span->end <= ends[depth - 1]);
            ends[depth++] = span->end;
        }
    }
}

/* Counts the spans of a kind whose flags are just these, in one lane or with NULL in all. */
static inline int32_t count_spans(const Capture *capture, const char *lane_name, SpanKind kind,
                                  uint8_t flags)
{
    const CapturedLane all = {.count = capture->spans.count};
    const CapturedLane *const lane = lane_name ? capture_find_lane(capture, lane_name) : &all;
    int32_t count = 0;
    assert_non_null(lane);
    for (int32_t i = lane->first; i < lane->first + lane->count; i++)
        count += capture->spans.at[i].kind == kind && capture->spans.at[i].flags == flags;
    return count;
}

#endif
