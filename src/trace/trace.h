/* The flight recorder. Each thread writes its spans to a lane of its own, with no lock or
 * allocation, and any thread can capture the latest from all lanes.
 *
 * There is one recorder in a process, and its lanes are never freed, so that a thread which was
 * abandoned can still write to its own. Until it is started, recording reads no clock. */
#ifndef TRACE_TRACE_H
#define TRACE_TRACE_H

#include "trace/capture.h"

/* Spans in a lane: about 20 seconds of real-time frames, and about 10 minutes. */
enum { TRACE_SPANS_USUAL = 1 << 13, TRACE_SPANS_LONG = 1 << 18 };

typedef struct TraceLane TraceLane;

/* Starts recording, and gives the calling thread the lane "main". Lanes that are made
 * from now on hold `spans`, a power of two. */
void trace_start(int32_t spans);
/* Pauses or resumes it, on every thread. */
void trace_set_recording(bool on);
/* Whether the calling thread's spans are being recorded. */
bool trace_is_on(void);

/* A lane for a thread that is about to start: the one that a thread of that name has left, or else
 * a new one. NULL, which the next two accept, if the recorder was never started or is full. */
TraceLane *trace_claim(const char *name);
/* The calling thread writes to that lane from now on. */
void trace_attach(TraceLane *lane);
/* Its thread must write no more. */
void trace_release(TraceLane *lane);

/* The time, or 0 if the calling thread is not being recorded. */
Nanos trace_now(void);
/* Records a span, unless it began at 0. With no `end`, it ends now. */
void trace_span(TraceSpan span);
/* The same, for one that has only a kind and a beginning. */
void trace_end(SpanKind kind, Nanos began);
/* Until it is called with 0, captures show a tick that began then and is still open. */
void trace_open_tick(Nanos began);
/* A number for TraceSpan.flow. */
uint64_t trace_new_flow(void);

/* The calling thread's CPU time, at little more than the cost of the wall clock. It follows the
 * wall clock, and reads the CPU clock only after a gap long enough to hide a loss of the core. */
Nanos trace_cheap_cpu(void);

/* Replaces the capture with each lane's latest spans: at most `most`, and none that ended before
 * `since`. It allocates only if the capture has less room than that needs. */
void trace_capture(Capture *capture, Nanos since, int32_t most);

#endif
