/* The functions that run one step of a unit of each stage of THINK. Those that take a UnitProgress
 * return whether the unit is done. Private to mind/. */
#ifndef MIND_STAGES_H
#define MIND_STAGES_H

#include "mind/think.h"

#include <string.h>

enum { UNHEARD = UINT8_MAX };

/* Notes that a part of a unit has done `end` of its `count` items. Returns whether that is all, and
 * then begins the next part. */
static inline bool step_reach(UnitProgress *progress, int32_t end, int32_t count)
{
    progress->part += end == count;
    progress->next = end == count ? 0 : end;
    return end == count;
}

/* A part that zeroes an array. */
static inline bool step_clear(int32_t *array, int32_t count, UnitProgress *progress)
{
    const int32_t end = min_i32(progress->next + 16384, count);
    memset(array + progress->next, 0, (size_t)(end - progress->next) * sizeof *array);
    return step_reach(progress, end, count);
}

/* survey.c */
bool survey_bodies(Batch *batch, UnitProgress *progress);
bool survey_ways(Batch *batch, UnitProgress *progress);
void survey_noise(Batch *batch, int32_t index, Search *scratch);
/* NULL if nobody is there, or if nobody has that id. */
const Body *survey_body_at(const Batch *batch, Point at);
const Body *survey_body_with(const Snapshot *snapshot, ActorId id);
/* The noises that may reach a cell. No other does. */
NoiseSet survey_noises_near(const Batch *batch, Point at);
/* How far a noise travelled to reach a cell, or UNHEARD. */
int32_t survey_noise_steps(const Batch *batch, int32_t index, Point at);
/* Whether it is walled on two opposite sides, as a corridor or a doorway is. */
bool survey_is_narrow(const Grid *grid, Point at);

/* neighbours.c: starts to bring into the cache the cells that the monster will look at. */
void neighbours_fetch(const Batch *batch, const Thinker *self);

void decide(const Batch *batch, const Thinker *self, Plan *plan, PathRequest *request);
bool goals_group(Batch *batch, UnitProgress *progress);
bool goals_search(Batch *batch, int32_t field, UnitProgress *progress);
/* For a monster that wants a path. */
ThinkStep pathing_plan(Batch *batch, int32_t index, Search *scratch, UnitProgress *progress);
/* A unit of the paths stage: the same, unless the monster wants none or has a lone goal. */
ThinkStep pathing_plan_shared(Batch *batch, int32_t index, Search *scratch, UnitProgress *progress);

/* detour.c: finds a path that avoids other monsters. Returns whether there is one, and adds what
 * it cost to `work`. */
bool detour_find(const Batch *batch, int32_t index, Path *path, SearchWork *work);

#endif
