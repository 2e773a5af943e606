/* A span: a stretch of time that one thread spent on one thing. A thread's spans nest. Pure. */
#ifndef TRACE_SPAN_H
#define TRACE_SPAN_H

#include "base/clock.h"

/* Its name, and the letter that stands for it in the lane view. A kind comes before those that can
 * lie inside it, except that a sleep lies inside anything. The last five are THINK's stages, in
 * order. */
/* clang-format off */
#define SPAN_LIST(X) \
    X(FRAME, "frame", '=') X(INPUT, "input", 'I') X(ACT, "act", 'A') \
    X(SNAPSHOT, "snapshot", 'S') X(ADOPT, "adopt", 'O') X(JOURNAL, "journal", 'J') \
    X(DRAW, "draw", 'D') X(AWAIT, "await", 'W') X(SLICE, "slice", 'T') \
    X(QUEUED, "queued", '~') X(TICK, "tick", 't') X(SLEEP, "sleep", 'z') \
    X(SURVEY, "survey", 'v') X(DECIDE, "decide", 'd') X(GROUP, "group", 'g') \
    X(SEARCH, "search", 's') X(PATHS, "paths", 'p')
/* clang-format on */

#define SPAN_ENUM(upper, ...) SPAN_##upper,
typedef enum { SPAN_LIST(SPAN_ENUM) SPAN_KIND_COUNT } SpanKind;

enum { SPAN_STAGES = SPAN_KIND_COUNT - SPAN_SURVEY };

enum {
    SPAN_CHUNKS = 1 << 0, /* the chunks of a stage that one thread of the pool ran in a row */
    SPAN_STOLEN = 1 << 1, /* the first of those came from another thread's queue */
    SPAN_FAILED = 1 << 2, /* a tick that was stopped, was forced, crashed or gave an error */
    SPAN_OPEN = 1 << 3,   /* a tick that had not ended when it was captured */
};

typedef struct {
    Nanos begin, end; /* wall time */
    Nanos cpu;        /* of a tick */
    uint64_t flow;    /* joins a batch's snapshot, tick and adoption; 0 for none */
    int32_t count;    /* monsters, or units of work */
    uint8_t kind;     /* a SpanKind */
    uint8_t flags;
    uint8_t bucket; /* of a snapshot or an adoption */
} TraceSpan;

static inline const char *span_name(SpanKind kind)
{
#define SPAN_NAME(upper, name, letter) name,
    static const char *const names[] = {SPAN_LIST(SPAN_NAME)};
    return names[kind];
}

static inline char span_letter(SpanKind kind)
{
#define SPAN_LETTER(upper, name, letter) letter,
    static const char letters[] = {SPAN_LIST(SPAN_LETTER)};
    return letters[kind];
}

#endif
