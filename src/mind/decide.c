/* The decide stage: turns one monster's percepts into its orders and a path request. */
#include "mind/thought.h"

/* This and the next set one member at a time, since compilers clear a large struct slowly. */
static void begin_plan(Plan *plan, const Thinker *self)
{
    plan->id = self->id;
    plan->epoch = self->epoch;
    plan->digested = self->last_percept;
    plan->awake = !self->asleep;
    plan->heard = plan->spotted = plan->lone = false;
    plan->memory = self->memory;
    plan->orders = ORDERS_NONE;
    plan->orders.path.start = self->at;
    plan->work = (PlanWork){0};
}

static void begin_thought(Thought *thought, const Batch *batch, const Thinker *self, Plan *plan,
                          PathRequest *request)
{
    const Snapshot *const snapshot = batch->snapshot;
    thought->batch = batch;
    thought->snapshot = snapshot;
    thought->self = self;
    thought->plan = plan;
    thought->request = request;
    thought->memory = &plan->memory;
    thought->has_rng = false;
    thought->eyes =
        eyes_of(self->at, self->kind->sight, snapshot->catalog->rules.dark_sight, self->conditions);
    thought->in_view_count = 0;
    thought->foe = thought->seen = NULL;
    thought->hurt = thought->heard_foe = false;
}

void decide(const Batch *batch, const Thinker *self, Plan *plan, PathRequest *request)
{
    Thought thought;
    *request = (PathRequest){.ways = self->ways};
    begin_plan(plan, self);
    begin_thought(&thought, batch, self, plan, request);
    if (thought_turn(&thought) >= plan->memory.resolve_until_turn)
        plan->memory.resolve = TACTIC_NONE;
    perception_update(&thought);
    if (!plan->awake)
        return;
    if (self->runs)
        idle_make_for_waypoint(&thought, TACTIC_RUN);
    else if (plan->memory.foe.value)
        hunt(&thought);
    else
        idle_decide(&thought);
}
