/* The first stage: what one monster makes of what it has sensed, and what it means to do. */
#include "grid/sight.h"
#include "mind/stages.h"

enum {
    STROLL_RADIUS = 12,
    STROLL_TURNS = 40, /* before it gives up on a place that it cannot reach */
    LOOK_ABOUT_RADIUS = 5,
    SPOT_TRIES = 8,
    NOTICE_ROLLS_MAX = 64,
};

typedef struct {
    const Snapshot *snapshot;
    const Thinker *self;
    Plan *plan;
    Rng rng;
    bool sees_hero;
} Thought;

/* One chance for each turn in view, so that a slow thinker sleeps no deeper than a quick one. */
static bool rouses(Thought *thought, const Percept *percept)
{
    if (percept->kind != PERCEPT_SAW)
        return true;
    for (int32_t turn = 0; turn < min_i32(percept->turns, NOTICE_ROLLS_MAX); turn++)
        if (rng_percent(&thought->rng, thought->self->kind->alertness))
            return true;
    return false;
}

static void sense_foe(Thought *thought, ActorId foe, Point at)
{
    Memory *const memory = &thought->plan->memory;
    memory->foe = foe;
    memory->goal = at;
    memory->has_goal = true;
    memory->goal_ms = thought->snapshot->now_ms;
}

static void perceive(Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Thinker *const self = thought->self;
    Plan *const plan = thought->plan;
    for (int32_t i = 0; i < self->senses.count; i++) {
        const Percept *const percept = &self->senses.at[i];
        plan->awake = plan->awake || rouses(thought, percept);
        if (plan->awake)
            sense_foe(thought, percept->who, percept->at);
    }
    thought->sees_hero = plan->awake && sight_between(&snapshot->grid, self->at, snapshot->hero_at,
                                                      self->blind ? 1 : self->kind->sight);
    if (thought->sees_hero)
        sense_foe(thought, snapshot->hero, snapshot->hero_at);
}

static void pick_spot(Thought *thought, int32_t radius)
{
    const Grid *const grid = &thought->snapshot->grid;
    const Rect near = rect_overlap(rect_around(thought->self->at, radius), grid_interior(grid));
    Memory *const memory = &thought->plan->memory;
    memory->has_goal = false;
    for (int32_t i = 0; i < SPOT_TRIES && !memory->has_goal; i++) {
        memory->goal = rng_point(&thought->rng, near);
        memory->has_goal = grid_has(grid, memory->goal, thought->self->kind->moves & WAYS_UNBARRED);
    }
}

static bool has_arrived(const Thought *thought)
{
    const Memory *const memory = &thought->plan->memory;
    return !memory->has_goal || point_equal(memory->goal, thought->self->at);
}

static GameMs turns_since_goal(const Thought *thought)
{
    return (thought->snapshot->now_ms - thought->plan->memory.goal_ms) / TURN_MS;
}

static Errand approach_goal(const Thought *thought)
{
    return (Errand){.kind = has_arrived(thought) ? ERRAND_NONE : ERRAND_APPROACH,
                    .at = thought->plan->memory.goal};
}

static Errand stroll(Thought *thought)
{
    if (!thought->self->kind->roams)
        return (Errand){0};
    if (has_arrived(thought) || turns_since_goal(thought) > STROLL_TURNS) {
        pick_spot(thought, STROLL_RADIUS);
        thought->plan->memory.goal_ms = thought->snapshot->now_ms;
    }
    return approach_goal(thought);
}

/* It runs once for a while, and then turns to fight: nobody enjoys a long chase. */
static bool loses_nerve(const Thought *thought)
{
    Memory *const memory = &thought->plan->memory;
    const GameMs now = thought->snapshot->now_ms;
    if (thought->self->health_percent >= thought->self->kind->flees_below)
        memory->flee_until_ms = 0;
    else if (!memory->flee_until_ms)
        memory->flee_until_ms =
            now + (GameMs)thought->snapshot->catalog->rules.flee_turns * TURN_MS;
    return thought->self->afraid || now < memory->flee_until_ms;
}

static int32_t choose_spell(Thought *thought)
{
    const Thinker *const self = thought->self;
    int32_t chosen = NO_SPELL;
    int32_t candidates = 0;
    for (int32_t i = 0; i < self->kind->spells.count && self->can_cast && thought->sees_hero; i++) {
        const Spell *const spell = &self->kind->spells.at[i];
        const bool fits = self->health_percent <= spell->below_health &&
                          point_within(self->at, thought->snapshot->hero_at, spell->range);
        if (fits && rng_below(&thought->rng, ++candidates) == 0)
            chosen = i;
    }
    return chosen;
}

static Errand hunt(Thought *thought)
{
    const Thinker *const self = thought->self;
    const Memory *const memory = &thought->plan->memory;
    Orders *const orders = &thought->plan->orders;
    orders->target = memory->foe;
    orders->spell = choose_spell(thought);
    if (loses_nerve(thought)) {
        orders->intent = INTENT_FLEE;
        return (Errand){.kind = ERRAND_ESCAPE, .at = memory->goal, .far_enough = INT32_MAX};
    }
    orders->intent = self->kind->keeps_range ? INTENT_KITE : INTENT_ENGAGE;
    if (thought->sees_hero && point_steps(self->at, memory->goal) < self->kind->keeps_range)
        return (Errand){
            .kind = ERRAND_ESCAPE, .at = memory->goal, .far_enough = self->kind->keeps_range};
    if (has_arrived(thought))
        pick_spot(thought, LOOK_ABOUT_RADIUS);
    return approach_goal(thought);
}

void decide(const Snapshot *snapshot, const Thinker *self, Plan *plan, Errand *errand)
{
    *plan = (Plan){
        self->id,      self->epoch,  self->senses.last_number,
        !self->asleep, self->memory, .orders = {.spell = NO_SPELL, .path = {.start = self->at}}};
    Thought thought = {
        snapshot, self, plan,
        rng_stream(snapshot->seed, STREAM_THOUGHT, self->id.value, (uint64_t)snapshot->now_ms),
        false};
    perceive(&thought);
    if (plan->memory.foe.value && turns_since_goal(&thought) > self->kind->patience)
        plan->memory = (Memory){.flee_until_ms = plan->memory.flee_until_ms};
    if (!plan->awake)
        *errand = (Errand){0};
    else
        *errand = plan->memory.foe.value ? hunt(&thought) : stroll(&thought);
}
