#include "trace/trace.h"

#include "base/cache.h"
#include "base/text.h"
#include "trace/ring.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

/* Losing the core and getting it back takes longer than this. */
#define CPU_CLOCK_GAP (40 * NANOS_PER_US)

typedef enum { LANE_UNUSED, LANE_BEING_MADE, LANE_TAKEN, LANE_FREE } LaneState;

struct TraceLane {
    alignas(CACHE_LINE) SpanRing ring;
    _Atomic Nanos open_tick;
    _Atomic LaneState state; /* the name and the slots are fixed from LANE_TAKEN on */
    char name[LANE_NAME_SIZE];
};

static TraceLane lanes[LANES_MAX];
static _Atomic int32_t lane_length; /* 0 until the first start */
static atomic_bool recording;
static _Thread_local TraceLane *own_lane;

void trace_start(int32_t spans)
{
    assert(spans > 1 && (spans & (spans - 1)) == 0);
    lane_length = spans;
    if (!own_lane)
        trace_attach(trace_claim("main"));
    recording = true;
}

void trace_set_recording(bool on)
{
    recording = on;
}

bool trace_is_on(void)
{
    return own_lane && atomic_load_explicit(&recording, memory_order_relaxed);
}

static bool change_state(TraceLane *lane, LaneState from, LaneState to)
{
    return atomic_compare_exchange_strong(&lane->state, &from, to);
}

TraceLane *trace_claim(const char *name)
{
    const int32_t length = lane_length;
    for (TraceLane *lane = lanes; length > 0 && lane < lanes + LANES_MAX; lane++) {
        if (lane->state == LANE_FREE && strcmp(lane->name, name) == 0 &&
            change_state(lane, LANE_FREE, LANE_TAKEN))
            return lane;
        if (change_state(lane, LANE_UNUSED, LANE_BEING_MADE)) {
            text_format(lane->name, sizeof lane->name, "%s", name);
            lane->ring.slots = MEM_NEW(RingSlot, length);
            lane->ring.length = length;
            lane->state = LANE_TAKEN;
            return lane;
        }
    }
    return NULL;
}

void trace_attach(TraceLane *lane)
{
    own_lane = lane;
}

void trace_release(TraceLane *lane)
{
    if (lane)
        lane->state = LANE_FREE;
}

Nanos trace_now(void)
{
    return trace_is_on() ? clock_now() : 0;
}

void trace_span(TraceSpan span)
{
    if (!span.begin || !trace_is_on())
        return;
    span.end = span.end ? span.end : clock_now();
    ring_write(&own_lane->ring, &span);
}

void trace_end(SpanKind kind, Nanos began)
{
    trace_span((TraceSpan){began, .kind = (uint8_t)kind});
}

void trace_open_tick(Nanos began)
{
    if (own_lane)
        atomic_store_explicit(&own_lane->open_tick, began, memory_order_release);
}

uint64_t trace_new_flow(void)
{
    static _Atomic uint64_t last;
    return ++last;
}

Nanos trace_cheap_cpu(void)
{
    static _Thread_local Nanos wall, cpu;
    const Nanos now = clock_now();
    const bool gap = now - wall > CPU_CLOCK_GAP;
    cpu = gap ? clock_thread_cpu() : cpu + now - wall;
    wall = now;
    return cpu;
}

/* Reads from the newest span back. Every span before a frame or a tick ended before that did. */
static void capture_spans(Capture *capture, const SpanRing *ring, Nanos since, int32_t most)
{
    const int64_t written = ring->written;
    TraceSpan span;
    for (int64_t i = written - 1; i >= 0 && i >= written - most && ring_read(ring, i, &span); i--) {
        if (span.end >= since)
            VEC_PUSH(&capture->spans, span);
        else if (span.kind == SPAN_FRAME || span.kind == SPAN_TICK)
            return;
    }
}

void trace_capture(Capture *capture, Nanos since, int32_t most)
{
    capture->lane_count = capture->spans.count = 0;
    for (const TraceLane *lane = lanes; lane < lanes + LANES_MAX; lane++) {
        if (lane->state < LANE_TAKEN)
            continue;
        CapturedLane *const copy = &capture->lanes[capture->lane_count++];
        memcpy(copy->name, lane->name, sizeof copy->name);
        copy->first = capture->spans.count;
        capture_spans(capture, &lane->ring, since, most - 1);
        const Nanos open = lane->open_tick; /* read last, so that no tick is captured twice */
        if (open)
            VEC_PUSH(&capture->spans,
                     ((TraceSpan){open, clock_now(), .kind = SPAN_TICK, .flags = SPAN_OPEN}));
        copy->count = capture->spans.count - copy->first;
    }
}
