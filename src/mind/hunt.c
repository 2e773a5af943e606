/* What a monster does about its foe. Each bucket adds tactics to those of the one below. */
#include "mind/thought.h"

enum {
    LOOK_ABOUT_RADIUS = 5,
    NERVE_LOST_WITH_A_FRIEND = 20, /* percent of health, added to `flees_below` */
    CROWD_RADIUS = 2,
    SURROUND_STEPS = 6, /* how far out of its way it will go */
    FLANK_STEPS = 26,
    TACTICS_RADIUS = 14,
    LEADER_RANGE = 3,
};

/* A hurt monster flees once, for a limited time, and then fights, so that chases stay short. */
static bool loses_nerve(const Thought *thought)
{
    const Thinker *const self = thought->self;
    Memory *const memory = thought->memory;
    const GameMs now = thought->snapshot->now_ms;
    const bool can_break = self->kind->flees_below > 0 && has_tier(thought, TIER_PACK);
    if (!can_break ||
        self->health_percent >= self->kind->flees_below + NERVE_LOST_WITH_A_FRIEND * memory->losses)
        memory->flee_until_ms = 0;
    else if (!memory->flee_until_ms)
        memory->flee_until_ms =
            now + (GameMs)thought->snapshot->catalog->rules.flee_turns * TURN_MS;
    return (self->conditions & CONDITION_AFRAID) || now < memory->flee_until_ms;
}

static void escape(Thought *thought, Intent intent, Tactic tactic, int32_t far_enough)
{
    thought->plan->orders.intent = (uint8_t)intent;
    thought->plan->orders.tactic = (uint8_t)tactic;
    thought->request->kind = PATH_REQUEST_ESCAPE;
    thought->request->at = thought->memory->goal;
    thought->request->far_enough = far_enough;
}

static int32_t friends_near(const Thought *thought, Point centre, int32_t radius)
{
    const Rect near = grid_around(&thought->snapshot->grid, centre, radius);
    int32_t count = 0;
    FOR_EACH_CELL (at, near) {
        const Body *const body = survey_body_at(thought->batch, at);
        count += body && is_friend(thought, body);
    }
    return count;
}

static bool has_fighting_friend(const Thought *thought)
{
    for (int32_t i = 0; i < thought->in_view_count; i++)
        if (is_friend(thought, thought->in_view[i]) && (thought->in_view[i]->flags & BODY_FIGHTING))
            return true;
    return false;
}

/* Whether to wait for the foe to leave a corridor, where a pack can only fight one at a time. */
static bool would_wait(const Thought *thought)
{
    const Grid *const grid = &thought->snapshot->grid;
    const Point at = thought->self->at;
    return has_tier(thought, TIER_CUNNING) && thought->seen && !thought->hurt &&
           !(thought->memory->tried & TRIED_WAIT) && thought->self->kind->range == 0 &&
           survey_is_narrow(grid, thought->seen->at) && !survey_is_narrow(grid, at) &&
           point_steps(at, thought->seen->at) > 2 && has_fighting_friend(thought);
}

/* Lets the request surround, flank or wait. The paths stage picks one, by the paths it finds. */
static void allow_pack_tactics(const Thought *thought)
{
    PathRequest *const request = thought->request;
    const Snapshot *const snapshot = thought->snapshot;
    const Point at = thought->self->at;
    const bool horde = snapshot_is_horde(snapshot);
    if (!has_tier(thought, TIER_PACK) || request->kind == PATH_REQUEST_NONE ||
        grid_in_reach(&snapshot->grid, at, request->at) ||
        (horde && steps_to_heroes(thought) > SURROUND_STEPS))
        return;
    const bool near = point_steps(at, request->at) <= TACTICS_RADIUS;
    if (near && friends_near(thought, request->at, CROWD_RADIUS) > 0)
        request->detour = has_tier(thought, TIER_CUNNING) && !horde ? FLANK_STEPS : SURROUND_STEPS;
    request->may_wait = would_wait(thought);
}

/* A monster that has lost its foe goes to where it last sensed it, and searches there. */
static void seek(Thought *thought)
{
    Memory *const memory = thought->memory;
    if (hearing_follow_scent(thought)) {
        go(thought, TACTIC_TRACK, memory->goal);
        return;
    }
    if (!memory->has_goal || point_equal(memory->goal, thought->self->at)) {
        memory->tried |= TRIED_LOOKING;
        memory->fooled |= (uint8_t)(1U << memory->lure);
        idle_pick_spot(thought, LOOK_ABOUT_RADIUS, true);
    }
    go(thought, TACTIC_SEEK, memory->goal);
    if (!(memory->tried & TRIED_LOOKING))
        allow_pack_tactics(thought);
}

/* Whether the monster is still waiting or in cover. A wait ends when the foe leaves the corridor or
 * hurts it. */
static bool stays_put(Thought *thought)
{
    Memory *const memory = thought->memory;
    const bool came_out =
        thought->seen && !survey_is_narrow(&thought->snapshot->grid, thought->seen->at);
    if (memory->resolve == TACTIC_WAIT && (came_out || thought->hurt))
        memory->resolve = TACTIC_NONE;
    if (memory->resolve == TACTIC_RETREAT && thought->seen &&
        !point_equal(thought->seen->at, thought->self->memory.goal))
        memory->resolve = TACTIC_NONE; /* the foe has moved, so a path may be open */
    /* It heals before it leaves cover, or it could be worn down a few shots at a time. */
    const RuleNumbers *const rules = &thought->snapshot->catalog->rules;
    if (memory->resolve == TACTIC_RETREAT && !thought->seen && rules->monster_heal_turns &&
        thought->self->health_percent < 100)
        memory->resolve_until_turn = thought_turn(thought) + rules->flee_turns;
    return memory->resolve == TACTIC_WAIT || memory->resolve == TACTIC_RETREAT;
}

/* A leader keeps behind its squad for as long as any of it is fighting. */
static int32_t range_to_keep(const Thought *thought)
{
    const MonsterKind *const kind = thought->self->kind;
    const bool hangs_back = thought->self->leads && !kind->unique && has_fighting_friend(thought);
    return has_tier(thought, TIER_CUNNING)
               ? max_i32(kind->keeps_range, hangs_back ? LEADER_RANGE : 0)
               : 0;
}

static void keep_range(Thought *thought)
{
    const int32_t range = thought->plan->orders.range;
    if (point_steps(thought->self->at, thought->memory->goal) < range)
        escape(thought, INTENT_KITE, TACTIC_KEEP_RANGE, range);
    else
        go(thought, TACTIC_KEEP_RANGE, thought->memory->goal);
}

static void pursue(Thought *thought)
{
    if (thought->seen) {
        go(thought, TACTIC_CHASE, belief_expected_cell(thought));
        allow_pack_tactics(thought);
    } else {
        seek(thought);
    }
    thought->request->under_fire = thought->hurt && thought->self->kind->range == 0;
}

static void choose_tactic(Thought *thought)
{
    const Memory *const memory = thought->memory;
    Orders *const orders = &thought->plan->orders;
    orders->target = memory->foe;
    orders->range = (uint8_t)range_to_keep(thought);
    orders->intent = orders->range ? INTENT_KITE : INTENT_ENGAGE;
    spells_choose(thought);
    if (loses_nerve(thought)) {
        escape(thought, INTENT_FLEE, TACTIC_FLEE, INT32_MAX);
    } else if (stays_put(thought)) {
        orders->intent = memory->resolve == TACTIC_RETREAT ? INTENT_FLEE : orders->intent;
        go(thought, (Tactic)memory->resolve, memory->post);
    } else if (!tactics_get_help(thought) && !tactics_tend_wounded(thought)) {
        if (orders->range && thought->seen)
            keep_range(thought);
        else if (!tactics_head_off(thought))
            pursue(thought);
    }
}

/* A sway outlasts thoughts. A wound, a collision or an alarm ends it, and the cleverest trust their
 * eyes. */
static bool stays_swayed(Thought *thought)
{
    const Percept *const percepts = &thought->snapshot->percepts[thought->self->first_percept];
    if (thought->memory->resolve != TACTIC_SWAYED)
        return false;
    bool told = thought->seen && has_tier(thought, TIER_MASTERFUL);
    for (int32_t i = 0; i < thought->self->percept_count; i++)
        told |= percepts[i].kind == PERCEPT_HURT || percepts[i].kind == PERCEPT_ALARM;
    if (told)
        thought->memory->resolve = TACTIC_NONE;
    return !told;
}

void hunt(Thought *thought)
{
    if (stays_swayed(thought)) {
        Orders *const orders = &thought->plan->orders;
        orders->target = thought->memory->foe;
        orders->intent = INTENT_ENGAGE;
        orders->belief = (Belief){thought->memory->post, true, true};
        go(thought, TACTIC_SWAYED, thought->memory->post);
        return;
    }
    choose_tactic(thought);
    thought->plan->orders.belief = belief_conclude(thought);
}
