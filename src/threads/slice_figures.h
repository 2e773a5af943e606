/* How workers have kept to their slices. All times are CPU time. */
#ifndef THREADS_SLICE_FIGURES_H
#define THREADS_SLICE_FIGURES_H

#include "base/clock.h"

#include <stdatomic.h>

/* Eight to each doubling, from a microsecond to a sixteenth of a second. */
enum { OVERRUN_CLASSES = 112 };

/* One thread writes at a time, and any may read. All zeroes is empty. */
typedef struct {
    _Atomic int64_t frames; /* in which the thread ran */
    _Atomic Nanos used;     /* in all of them */
    _Atomic Nanos worst_overrun;
    _Atomic int64_t overruns[OVERRUN_CLASSES]; /* frames whose slice was spent, by the overrun */
} SliceFigures;

typedef struct {
    Nanos limit; /* 0: there is no slice, and the rest is 0 too */
    int64_t frames, frames_spent;
    int32_t used_percent;
    Nanos p99_overrun, worst_overrun; /* the first is rounded up, by at most an eighth or 1 us */
} SliceReport;

void slice_figures_add_overrun(SliceFigures *figures, Nanos overrun);
void slice_figures_add(SliceFigures *sum, const SliceFigures *more);
void slice_figures_clear(SliceFigures *figures);
SliceReport slice_figures_report(const SliceFigures *figures, Nanos limit);

#endif
