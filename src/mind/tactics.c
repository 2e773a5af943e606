/* The tactics of the two cleverest buckets that take a monster somewhere other than its foe. */
#include "mind/thought.h"

enum {
    FETCH_STEPS = 20,
    FETCH_TURNS = 24,
    FETCH_AMONG_MAX = 256, /* on a fuller level help is never far */
    CHOKEPOINT_RADIUS = 8,
    HEAD_OFF_SPARE_TURNS = 3,
    STAIRS_TURNS = 70,
};

/* The nearest friend that is not fighting yet, in sight or not; or NULL. */
static const Body *nearest_idle_friend(const Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Body *best = NULL;
    int32_t best_steps = FETCH_STEPS + 1;
    for (int32_t i = snapshot->hero_count;
         i < snapshot->body_count && snapshot->body_count <= FETCH_AMONG_MAX; i++) {
        const Body *const body = &snapshot->bodies[i];
        const int32_t steps = point_steps(thought->self->at, body->at);
        if (steps < best_steps && is_friend(thought, body) && !(body->flags & BODY_FIGHTING)) {
            best = body;
            best_steps = steps;
        }
    }
    return best;
}

static bool is_alone(const Thought *thought)
{
    for (int32_t i = 0; i < thought->in_view_count; i++)
        if (is_friend(thought, thought->in_view[i]))
            return false;
    return true;
}

/* Counts on only two thirds of a shout's range, since sound has to go round walls. */
static bool is_in_earshot(const Thought *thought, Point at)
{
    return point_steps(thought->self->at, at) * 3 <= thought->self->kind->shouts * 2;
}

static bool goes_on_fetching(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (!sight_between(&thought->snapshot->grid, thought->self->at, memory->post,
                       thought->self->kind->shouts / 2 + 1)) {
        go(thought, TACTIC_FETCH, memory->post);
        return true;
    }
    thought->plan->orders.shouts = true;
    memory->resolve = TACTIC_NONE;
    memory->goal_ms = thought->snapshot->now_ms; /* renews its patience for the walk back */
    return false;
}

bool tactics_get_help(Thought *thought)
{
    const Thinker *const self = thought->self;
    Memory *const memory = thought->memory;
    if (!has_tier(thought, TIER_CUNNING) || self->kind->shouts == 0 ||
        (self->conditions & CONDITION_SILENCED) || sides_with_hero(thought))
        return false;
    if (memory->resolve == TACTIC_FETCH)
        return goes_on_fetching(thought);
    const Body *const help =
        thought->seen && !(memory->tried & TRIED_SHOUT) ? nearest_idle_friend(thought) : NULL;
    if (!help)
        return false;
    if (is_in_earshot(thought, help->at)) {
        memory->tried |= TRIED_SHOUT;
        thought->plan->orders.shouts = true;
        return false;
    }
    /* It fetches help only if it is alone, the foe is not close, and it is nearer the help. */
    if ((memory->tried & TRIED_FETCH) || !self->kind->roams || !is_alone(thought) ||
        point_steps(self->at, memory->goal) <= 2 ||
        point_steps(self->at, help->at) > point_steps(memory->goal, help->at))
        return false;
    memory->tried |= TRIED_FETCH;
    commit_to(thought, TACTIC_FETCH, help->at, FETCH_TURNS);
    go(thought, TACTIC_FETCH, help->at);
    return true;
}

static bool is_chokepoint(const Snapshot *snapshot, Point at)
{
    return point_equal(at, snapshot->entry) || point_equal(at, snapshot->exit) ||
           survey_is_narrow(&snapshot->grid, at);
}

/* The cell before the nearest stairs or doorway that the foe is making for, if this one can be
 * there first. */
static bool find_chokepoint(const Thought *thought, Point was, Point *chokepoint)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Thinker *const self = thought->self;
    const Point foe = thought->seen->at;
    const Rect near = grid_around(&snapshot->grid, foe, CHOKEPOINT_RADIUS);
    int32_t best_steps = INT32_MAX;
    FOR_EACH_CELL (at, near) {
        const int32_t steps = point_steps(foe, at);
        if (steps <= 1 || steps >= best_steps || steps >= point_steps(was, at) ||
            !grid_has(&snapshot->grid, at, self->ways) || !is_chokepoint(snapshot, at))
            continue;
        const Point before = point_step(at, dir_toward(at, foe));
        if (point_steps(self->at, before) < steps &&
            grid_has(&snapshot->grid, before, self->ways) &&
            sight_between(&snapshot->grid, foe, at, 2 * CHOKEPOINT_RADIUS) &&
            sight_between(&snapshot->grid, self->at, before, 2 * CHOKEPOINT_RADIUS)) {
            *chokepoint = before;
            best_steps = steps;
        }
    }
    return best_steps != INT32_MAX;
}

static void cut_off_in_sight(Thought *thought)
{
    const Memory *const before = &thought->self->memory;
    Memory *const memory = thought->memory;
    const Point foe = thought->seen->at;
    const Point at = thought->self->at;
    const bool watched = before->foe.value == memory->foe.value && before->has_goal &&
                         point_steps(before->goal, foe) <= 2;
    Point chokepoint = at;
    if (memory->resolve == TACTIC_HEAD_OFF &&
        (thought->hurt ||
         point_steps(foe, memory->post) >= point_steps(before->goal, memory->post)))
        memory->resolve = TACTIC_NONE;
    else if (!memory->resolve && watched && !thought->hurt && point_steps(at, foe) > 2 &&
             !survey_is_narrow(&thought->snapshot->grid, foe) &&
             !survey_is_narrow(&thought->snapshot->grid, at) &&
             find_chokepoint(thought, before->goal, &chokepoint))
        commit_to(thought, TACTIC_HEAD_OFF, chokepoint,
                  point_steps(foe, chokepoint) + HEAD_OFF_SPARE_TURNS);
}

/* A monster that has searched for the hero in vain goes to guard the exit. */
static void make_for_stairs(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (!is_hero(thought, memory->foe) || !(memory->tried & TRIED_LOOKING) ||
        (memory->tried & TRIED_STAIRS) || !thought->self->kind->roams)
        return;
    memory->tried |= TRIED_STAIRS;
    commit_to(thought, TACTIC_HEAD_OFF, thought->snapshot->exit, STAIRS_TURNS);
}

bool tactics_head_off(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (!has_tier(thought, TIER_MASTERFUL))
        return false;
    if (thought->seen)
        cut_off_in_sight(thought);
    else if (memory->resolve == TACTIC_HEAD_OFF && (memory->tried & TRIED_STAIRS) &&
             turns_since_goal(thought) == 0)
        memory->resolve = TACTIC_NONE; /* it has just sensed the foe again */
    else
        make_for_stairs(thought);
    if (memory->resolve == TACTIC_HEAD_OFF)
        go(thought, TACTIC_HEAD_OFF, memory->post);
    return memory->resolve == TACTIC_HEAD_OFF;
}

/* A healer whose patient is out of range goes to it. */
bool tactics_tend_wounded(Thought *thought)
{
    const Thinker *const self = thought->self;
    const Body *const patient = self->can_cast ? spells_most_wounded_friend(thought) : NULL;
    for (int32_t i = 0; i < self->kind->spells.count && patient; i++) {
        const Spell *const spell = &self->kind->spells.at[i];
        if (spell->at == SPELL_AT_WOUNDED && !point_within(self->at, patient->at, spell->range)) {
            go(thought, TACTIC_TEND, patient->at);
            return true;
        }
    }
    return false;
}
