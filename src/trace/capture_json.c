/* Writes a capture in Chrome's Trace Event format, which Perfetto and Chrome's DevTools read. */
#include "base/json.h"
#include "base/text.h"
#include "trace/capture.h"

#include <stdlib.h>

enum { PROCESS_ID = 1 };

typedef struct {
    Json json;
    Nanos origin;
} Writer;

typedef struct {
    const TraceSpan *span;
    int32_t lane;
} LaneSpan;

/* Times are whole microseconds, rounded down at both ends, so that spans still nest exactly. */
static int64_t micros(const Writer *writer, Nanos time)
{
    return (time - writer->origin) / NANOS_PER_US;
}

static void begin_event(Json *json, const char *phase, const char *name, int32_t lane, int64_t at)
{
    json_object(json, NULL);
    json_text(json, "ph", phase);
    json_text(json, "name", name);
    json_text(json, "cat", *phase == 'M' ? "__metadata" : "underbrood");
    json_int(json, "pid", PROCESS_ID);
    json_int(json, "tid", lane + 1);
    json_int(json, "ts", at);
}

static void write_name(Json *json, const char *what, int32_t lane, const char *name)
{
    begin_event(json, "M", what, lane, 0);
    json_object(json, "args");
    json_text(json, "name", name);
    json_close(json);
    json_close(json);
}

static void write_arguments(Json *json, const TraceSpan *span)
{
    json_object(json, "args");
    if (span->kind == SPAN_SNAPSHOT || span->kind == SPAN_ADOPT) {
        json_int(json, "bucket", span->bucket);
        json_int(json, "monsters", span->count);
    } else if (span->flags & SPAN_OPEN) {
        json_bool(json, "unfinished", true);
    } else if (span->kind == SPAN_TICK) {
        json_int(json, "cpu_us", span->cpu / NANOS_PER_US);
        json_bool(json, "failed", span->flags & SPAN_FAILED);
    } else if (span->flags & SPAN_CHUNKS) {
        json_int(json, "units", span->count);
        json_bool(json, "stolen", span->flags & SPAN_STOLEN);
    }
    json_close(json);
}

static void write_span(Writer *writer, int32_t lane, const TraceSpan *span)
{
    const Phrase name =
        phrase("%s%s", span_name((SpanKind)span->kind), span->flags & SPAN_CHUNKS ? " chunks" : "");
    begin_event(&writer->json, "X", name.text, lane, micros(writer, span->begin));
    json_int(&writer->json, "dur", micros(writer, span->end) - micros(writer, span->begin));
    write_arguments(&writer->json, span);
    json_close(&writer->json);
}

/* Of two that begin together, the outer is first in its sorted lane. */
static int by_time(const void *left, const void *right)
{
    const TraceSpan *const a = ((const LaneSpan *)left)->span;
    const TraceSpan *const b = ((const LaneSpan *)right)->span;
    return a->begin != b->begin ? (a->begin > b->begin) - (a->begin < b->begin) : (a > b) - (a < b);
}

static int by_flow_and_time(const void *left, const void *right)
{
    const uint64_t a = ((const LaneSpan *)left)->span->flow;
    const uint64_t b = ((const LaneSpan *)right)->span->flow;
    return a != b ? (a > b) - (a < b) : by_time(left, right);
}

/* A flow starts at the first of its spans that was captured and finishes at the last, which for a
 * lost batch is its tick. */
static void write_flows(Writer *writer, LaneSpan *steps, int32_t count)
{
    qsort(steps, (size_t)count, sizeof *steps, by_flow_and_time);
    for (int32_t i = 0; i < count; i++) {
        const TraceSpan *const span = steps[i].span;
        const bool starts = i == 0 || steps[i - 1].span->flow != span->flow;
        const bool finishes = i == count - 1 || steps[i + 1].span->flow != span->flow;
        const char *const phase = starts ? "s" : finishes ? "f" : "t";
        if (!span->flow || (starts && finishes))
            continue;
        begin_event(&writer->json, phase, "batch", steps[i].lane, micros(writer, span->begin));
        json_uint(&writer->json, "id", span->flow);
        if (finishes)
            json_text(&writer->json, "bp", "e");
        json_close(&writer->json);
    }
}

/* Spans are written in order of time, since DevTools joins a flow's in the order of the file. */
void capture_write_json(Capture *capture, FILE *out)
{
    const int32_t count = capture->spans.count;
    LaneSpan *const all = MEM_NEW(LaneSpan, count);
    capture_sort(capture);
    for (int32_t lane = 0; lane < capture->lane_count; lane++)
        for (int32_t i = 0, first = capture->lanes[lane].first; i < capture->lanes[lane].count; i++)
            all[first + i] = (LaneSpan){&capture->spans.at[first + i], lane};
    qsort(all, (size_t)count, sizeof *all, by_time);
    Writer writer = {{out}, count > 0 ? all[0].span->begin : 0};
    json_object(&writer.json, NULL);
    json_array(&writer.json, "traceEvents");
    write_name(&writer.json, "process_name", 0, "underbrood");
    for (int32_t lane = 0; lane < capture->lane_count; lane++)
        write_name(&writer.json, "thread_name", lane, capture->lanes[lane].name);
    for (int32_t i = 0; i < count; i++)
        write_span(&writer, all[i].lane, all[i].span);
    write_flows(&writer, all, count);
    json_close(&writer.json);
    json_close(&writer.json);
    free(all);
}
