/* What a monster does when it has no foe. */
#include "mind/thought.h"

enum {
    STROLL_RADIUS = 12,
    STROLL_TURNS = 40, /* before it gives up on a place that it cannot reach */
    LOOK_ABOUT_RADIUS = 3,
    LOOK_ABOUT_TURNS = 8,
    SPOT_TRIES = 16,
    HEEL_STEPS = 2,
    DETOUR_TURNS = 24,
    DETOUR_STEPS = 40,
};

void idle_pick_spot(Thought *thought, int32_t radius, bool in_sight)
{
    const Grid *const grid = &thought->snapshot->grid;
    const Rect near = grid_around(grid, thought->self->at, radius);
    Memory *const memory = thought->memory;
    memory->has_goal = false;
    for (int32_t i = 0; i < SPOT_TRIES && !memory->has_goal; i++) {
        memory->goal = rng_point(thought_rng(thought), near);
        memory->has_goal =
            grid_has(grid, memory->goal, thought->self->ways & WAYS_UNBARRED) &&
            (!in_sight || sight_between(grid, thought->self->at, memory->goal, 2 * radius));
    }
    memory->goal = memory->has_goal ? memory->goal : thought->self->at;
}

static void stroll(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (!thought->self->kind->roams)
        return;
    if (!memory->has_goal || point_equal(memory->goal, thought->self->at) ||
        turns_since_goal(thought) > STROLL_TURNS) {
        idle_pick_spot(thought, STROLL_RADIUS, false);
        memory->goal_ms = thought->snapshot->now_ms;
    }
    go(thought, TACTIC_STROLL, memory->goal);
}

/* The monster walks to the noise, searches briefly, and remembers that this kind fooled it. */
static void investigate(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (point_steps(thought->self->at, memory->post) > 1) {
        go(thought, TACTIC_INVESTIGATE, memory->post);
        return;
    }
    const bool looked = (memory->tried & TRIED_LOOKING) != 0;
    const int32_t turns =
        looked ? memory->resolve_until_turn - thought_turn(thought) : LOOK_ABOUT_TURNS;
    memory->tried |= TRIED_LOOKING;
    memory->fooled |= (uint8_t)(1U << memory->lure);
    idle_pick_spot(thought, LOOK_ABOUT_RADIUS, true);
    commit_to(thought, TACTIC_INVESTIGATE, memory->goal, turns);
    go(thought, TACTIC_INVESTIGATE, memory->post);
}

/* A blocked patrol keeps detouring for a while, or its next thought would return to the jam. */
void idle_make_for_waypoint(Thought *thought, Tactic tactic)
{
    const Point waypoint = snapshot_duty(thought->snapshot, thought->self).waypoint;
    if (thought->self->blocked)
        commit_to(thought, tactic, waypoint, DETOUR_TURNS);
    go(thought, tactic, waypoint);
    thought->request->detour = thought->memory->resolve == tactic ? DETOUR_STEPS : 0;
}

static void follow_hero(Thought *thought)
{
    const Point hero = snapshot_nearest_hero(thought->snapshot, thought->self->at)->at;
    const bool at_heel = point_steps(thought->self->at, hero) <= HEEL_STEPS;
    go(thought, TACTIC_FOLLOW, at_heel ? thought->self->at : hero);
}

void idle_decide(Thought *thought)
{
    if (sides_with_hero(thought))
        follow_hero(thought);
    else if (thought->memory->resolve == TACTIC_INVESTIGATE)
        investigate(thought);
    else if (thought->self->patrols)
        idle_make_for_waypoint(thought, TACTIC_PATROL);
    else
        stroll(thought);
}
