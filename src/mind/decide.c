/* The decide stage: turns one monster's percepts into its orders and a path request. */
#include "mind/thought.h"

void decide(const Batch *batch, const Thinker *self, Plan *plan, PathRequest *request)
{
    const Snapshot *const snapshot = batch->snapshot;
    *plan = (Plan){self->id,
                   self->epoch,
                   self->last_percept,
                   !self->asleep,
                   .memory = self->memory,
                   .orders = ORDERS_NONE};
    plan->orders.path.start = self->at;
    Thought thought = {
        batch,
        snapshot,
        self,
        plan,
        &plan->memory,
        rng_stream(snapshot->seed, STREAM_THOUGHT, self->id.value, (uint64_t)snapshot->now_ms),
        eyes_of(self->at, self->kind->sight, snapshot->catalog->rules.dark_sight, self->conditions),
    };
    if (thought_turn(&thought) >= plan->memory.resolve_until_turn)
        plan->memory.resolve = TACTIC_NONE;
    perception_update(&thought);
    if (!plan->awake)
        *request = (PathRequest){0};
    else if (self->runs)
        *request = idle_make_for_waypoint(&thought, TACTIC_RUN);
    else
        *request = plan->memory.foe.value ? hunt(&thought) : idle_decide(&thought);
}
