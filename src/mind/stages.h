/* The functions that run one unit of each stage of THINK. Private to mind/. */
#ifndef MIND_STAGES_H
#define MIND_STAGES_H

#include "mind/think.h"

enum { UNHEARD = UINT8_MAX };

/* survey.c */
bool survey_bodies(Batch *batch, const StopToken *stop);
bool survey_ways(Batch *batch, const StopToken *stop);
bool survey_noise(Batch *batch, int32_t index, Search *scratch, const StopToken *stop);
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
bool goals_group(Batch *batch, const StopToken *stop);
bool goals_search(Batch *batch, int32_t field, const StopToken *stop);
bool pathing_plan(Batch *batch, int32_t index, Search *scratch, const StopToken *stop);

/* detour.c: finds a path that avoids other monsters. Returns whether there is one, and adds what
 * it cost to `work`. */
bool detour_find(const Batch *batch, int32_t index, Path *path, SearchWork *work);

#endif
