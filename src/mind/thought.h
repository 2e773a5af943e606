/* One monster's thought while it is being made, and the steps that make it. Private to mind/. */
#ifndef MIND_THOUGHT_H
#define MIND_THOUGHT_H

#include "mind/stages.h"
#include "mind/vision.h"

enum { IN_VIEW_MAX = 24 };

/* Each bucket can do all that the dimmer ones can. */
typedef enum { TIER_MASTERFUL, TIER_CUNNING, TIER_PACK, TIER_DIM } Tier;

typedef struct {
    const Batch *batch;
    const Snapshot *snapshot;
    const Thinker *self;
    Plan *plan;
    PathRequest *request;
    Memory *memory; /* the plan's */
    Rng rng;        /* as from thought_rng() */
    bool has_rng;
    Eyes eyes;
    const Body *in_view[IN_VIEW_MAX]; /* monsters in sight, nearest first */
    int32_t in_view_count;
    const Body *foe;  /* the last that it had, in sight or not; or NULL */
    const Body *seen; /* the foe, if it is in sight */
    bool hurt;        /* since its last thought */
    bool heard_foe;   /* a noise that it took for the foe, in this thought */
} Thought;

/* Its own random stream. Few thoughts draw on it, so it is made when first wanted. */
static inline Rng *thought_rng(Thought *thought)
{
    if (!thought->has_rng)
        thought->rng = rng_stream(thought->snapshot->seed, STREAM_THOUGHT, thought->self->id.value,
                                  (uint64_t)thought->snapshot->now_ms);
    thought->has_rng = true;
    return &thought->rng;
}

static inline bool has_tier(const Thought *thought, Tier tier)
{
    return thought->snapshot->bucket <= (int32_t)tier;
}

static inline int32_t thought_turn(const Thought *thought)
{
    return (int32_t)(thought->snapshot->now_ms / TURN_MS);
}

static inline GameMs turns_since_goal(const Thought *thought)
{
    return (thought->snapshot->now_ms - thought->memory->goal_ms) / TURN_MS;
}

static inline bool is_hero(const Thought *thought, ActorId id)
{
    return snapshot_hero_index(thought->snapshot, id) >= 0;
}

/* NULL if it is no hero. */
static inline const HeroTraits *traits_of(const Thought *thought, ActorId id)
{
    const int32_t index = snapshot_hero_index(thought->snapshot, id);
    return index >= 0 ? &thought->snapshot->heroes[index] : NULL;
}

static inline int32_t steps_to_heroes(const Thought *thought)
{
    return point_steps(thought->self->at,
                       snapshot_nearest_hero(thought->snapshot, thought->self->at)->at);
}

static inline bool sides_with_hero(const Thought *thought)
{
    return thought->self->side == thought->snapshot->bodies[0].side;
}

static inline bool is_friend(const Thought *thought, const Body *body)
{
    return body->side == thought->self->side && body->side != SIDE_NOBODY &&
           body->id.value != thought->self->id.value;
}

static inline bool can_see(const Thought *thought, const Body *body)
{
    if (thought->self->conditions & CONDITION_TELEPATHIC)
        return point_within(thought->self->at, body->at, thought->self->kind->sight);
    return eyes_see(&thought->eyes, &thought->snapshot->grid, body->at,
                    (body->flags & BODY_CONCEALED) != 0);
}

/* Commits the monster to a tactic and a destination for some turns. */
static inline void commit_to(Thought *thought, Tactic tactic, Point post, int32_t turns)
{
    thought->memory->resolve = (uint8_t)tactic;
    thought->memory->post = post;
    thought->memory->resolve_until_turn = thought_turn(thought) + turns;
}

/* Requests a path to a cell, and sets the tactic that the player is shown. */
static inline void go(Thought *thought, Tactic tactic, Point to)
{
    thought->plan->orders.tactic = (uint8_t)tactic;
    thought->request->kind =
        point_equal(to, thought->self->at) ? PATH_REQUEST_NONE : PATH_REQUEST_APPROACH;
    thought->request->at = to;
}

/* perception.c: wakes the monster, and chooses its foe. */
void perception_update(Thought *thought);
/* Notes where a foe was sensed, `turns_ago`. */
void perception_note_foe(Thought *thought, ActorId foe, Point at, int32_t turns_ago);

/* neighbours.c: fills `in_view`. */
void neighbours_find(Thought *thought);

/* hearing.c */
void hearing_listen(Thought *thought);
/* Moves its goal along the hero's trail. Returns whether it is on one. */
bool hearing_follow_scent(Thought *thought);

/* idle.c */
void idle_decide(Thought *thought);
void idle_make_for_waypoint(Thought *thought, Tactic tactic);
/* Sets its goal to somewhere near, if it can find a place. A spot that is near but out of sight
 * may be a long walk away. */
void idle_pick_spot(Thought *thought, int32_t radius, bool in_sight);

/* belief.c */
/* Where the foe that it sees will be. The clever lead one that is moving steadily. */
Point belief_expected_cell(const Thought *thought);
Belief belief_conclude(const Thought *thought);

/* hunt.c */
void hunt(Thought *thought);

/* tactics.c: each returns whether it applies, and then sets the path request. */
bool tactics_get_help(Thought *thought);
bool tactics_head_off(Thought *thought);
bool tactics_tend_wounded(Thought *thought);

/* spells.c */
void spells_choose(Thought *thought);
/* The friend in sight who most needs healing, or NULL. */
const Body *spells_most_wounded_friend(const Thought *thought);

#endif
