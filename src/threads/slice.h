/* A worker's slice: the CPU time that its thread may use in each frame before it sleeps until the
 * next. Frames are counted off on the system's clock, so all workers wake together.
 *
 * A job reports its work as it goes, and asks at its safe points whether the slice is spent. Those
 * calls act on the calling thread's slice, and do nothing on a thread that has none. A slice
 * belongs to its thread and refers to nothing of the manager's, which an abandoned thread may
 * outlive. */
#ifndef THREADS_SLICE_H
#define THREADS_SLICE_H

#include "base/stop_token.h"
#include "threads/budget.h"
#include "threads/slice_figures.h"
#include "threads/wakeup.h"

#define SLICE_FRAME (NANOS_PER_SECOND / 60)

/* All zeroes is no limit. */
typedef struct {
    Nanos cpu;   /* in each frame */
    Nanos frame; /* 0 for SLICE_FRAME */
} SliceLimit;

typedef struct {
    SliceLimit limit;
    const StopToken *stop;
    Wakeup wakeup; /* to be interrupted when `stop` asks */
    BudgetCheck check;
    Nanos frame_end;      /* of the frame in which it last ran */
    Nanos cpu_at_start;   /* of that frame */
    Nanos cpu_counted;    /* the figures go up to here */
    bool spent;           /* in that frame */
    SliceFigures figures; /* since the thread last handed them on */
    /* For the supervisor. A sleep is counted in full as it begins. */
    _Atomic Nanos slept, wakes_at; /* in this tick */
} Slice;

void slice_init(Slice *slice, SliceLimit limit, const StopToken *stop);
void slice_free(Slice *slice);
/* The calling thread has this slice from one call to the other. The first needs a limit; the second
 * may come without the first. */
void slice_begin_tick(Slice *slice);
void slice_end_tick(Slice *slice);

bool slice_is_limited(void);
/* The length of a frame, for a thread that is limited. */
Nanos slice_frame(void);
/* Adds work, in the frame budget's measure, and reads the clock as seldom as that does. */
void slice_add_work(int32_t work);
/* When the thread may go on, if its slice was spent at the last reading; else 0. */
Nanos slice_spent_until(void);
/* Sleeps until then, or until the thread is asked to stop. The caller must hold no lock. */
void slice_sleep_until(Nanos when);
/* Adds work, and sleeps if the slice is spent. */
void slice_pace(int32_t work);

#endif
