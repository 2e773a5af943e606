/* A capture: a copy of the recorder's lanes, which can be kept, measured and written out. One
 * thread at a time. */
#ifndef TRACE_CAPTURE_H
#define TRACE_CAPTURE_H

#include "base/mem.h"
#include "trace/span.h"

#include <stdbool.h>
#include <stdio.h>

enum { LANES_MAX = 48, LANE_NAME_SIZE = 16 };

typedef struct {
    char name[LANE_NAME_SIZE];
    int32_t first, count; /* in Capture.spans */
} CapturedLane;

/* All zeroes is an empty one. */
typedef struct {
    CapturedLane lanes[LANES_MAX];
    int32_t lane_count;
    VEC_OF(TraceSpan) spans;
} Capture;

/* Wall time by kind of span, less that of the spans inside them. */
typedef struct {
    Nanos of[SPAN_KIND_COUNT];
} SelfTimes;

void capture_free(Capture *capture);
void capture_copy(Capture *to, const Capture *from);
/* Puts each lane's spans in order of beginning, with the outer first. It may allocate. */
void capture_sort(Capture *capture);
/* The last lane of that name, since an earlier one's thread was abandoned; or NULL. */
const CapturedLane *capture_find_lane(const Capture *capture, const char *name);
/* Sets the self times of `count` intervals, each `step` long, of which the first begins at `from`.
 * The capture must be sorted. */
void capture_self_times(const Capture *capture, const CapturedLane *lane, Nanos from, Nanos step,
                        SelfTimes *intervals, int32_t count);
/* Sorts it, and writes it as Chrome Trace Event JSON. The caller checks the stream. */
void capture_write_json(Capture *capture, FILE *out);

#endif
