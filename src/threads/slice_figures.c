#include "threads/slice_figures.h"

#include "base/num.h"

enum { CLASSES_A_DOUBLING = 8 };

/* The least overrun that is too long for a class. */
static Nanos class_end(int32_t index)
{
    const int32_t doublings = max_i32(0, index / CLASSES_A_DOUBLING - 1);
    return (index + 1 - doublings * CLASSES_A_DOUBLING) * NANOS_PER_US << doublings;
}

void slice_figures_add_overrun(SliceFigures *figures, Nanos overrun)
{
    int32_t index = 0;
    while (index < OVERRUN_CLASSES - 1 && overrun >= class_end(index))
        index++;
    figures->overruns[index]++;
    figures->worst_overrun = max_i64(figures->worst_overrun, overrun);
}

void slice_figures_add(SliceFigures *sum, const SliceFigures *more)
{
    sum->frames += more->frames;
    sum->used += more->used;
    sum->worst_overrun = max_i64(sum->worst_overrun, more->worst_overrun);
    for (int32_t i = 0; i < OVERRUN_CLASSES; i++)
        sum->overruns[i] += more->overruns[i];
}

void slice_figures_clear(SliceFigures *figures)
{
    figures->frames = figures->used = figures->worst_overrun = 0;
    for (int32_t i = 0; i < OVERRUN_CLASSES; i++)
        figures->overruns[i] = 0;
}

SliceReport slice_figures_report(const SliceFigures *figures, Nanos limit)
{
    SliceReport report = {limit, figures->frames, .worst_overrun = figures->worst_overrun};
    if (!limit)
        return report;
    report.used_percent =
        (int32_t)min_i64(figures->used / max_i64(report.frames, 1) * 100 / limit, INT32_MAX);
    for (int32_t i = 0; i < OVERRUN_CLASSES; i++)
        report.frames_spent += figures->overruns[i];
    int32_t index = OVERRUN_CLASSES - 1;
    for (int64_t above = 0;
         index > 0 && (above += figures->overruns[index]) <= report.frames_spent / 100;)
        index--;
    report.p99_overrun = index == OVERRUN_CLASSES - 1
                             ? report.worst_overrun
                             : min_i64(class_end(index), report.worst_overrun);
    return report;
}
