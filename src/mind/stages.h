/* The units of each stage. Private to mind/. */
#ifndef MIND_STAGES_H
#define MIND_STAGES_H

#include "mind/think.h"

void decide(const Snapshot *snapshot, const Thinker *self, Plan *plan, Errand *errand);
bool group_goals(Batch *batch, const StopToken *stop);
bool search_goal(Batch *batch, int32_t field, const StopToken *stop);
bool trace_path(Batch *batch, int32_t index, Search *scratch, const StopToken *stop);

#endif
