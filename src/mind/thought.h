/* One monster's thought while it is being made, and the steps that make it. Private to mind/. */
#ifndef MIND_THOUGHT_H
#define MIND_THOUGHT_H

#include "mind/eyes.h"
#include "mind/stages.h"

enum { COMPANY_MAX = 24 };

/* Each bucket can do all that the dimmer ones can. */
typedef enum { WIT_MASTERFUL, WIT_CUNNING, WIT_PACK, WIT_DIM } Wit;

typedef struct {
    const Batch *batch;
    const Snapshot *snapshot;
    const Thinker *self;
    Plan *plan;
    Memory *memory; /* the plan's */
    Rng rng;
    Eyes eyes;
    const Body *company[COMPANY_MAX]; /* monsters in sight, nearest first */
    int32_t company_count;
    const Body *seen; /* the foe, if it is in sight */
    bool hurt;        /* since its last thought */
} Thought;

static inline bool has_wit(const Thought *thought, Wit wit)
{
    return thought->snapshot->bucket <= (int32_t)wit;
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
    return id.value == thought->snapshot->hero.value;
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

/* Takes up a tactic that the next thoughts go on with. */
static inline void resolve_on(Thought *thought, Tactic tactic, Point post, int32_t turns)
{
    thought->memory->resolve = (uint8_t)tactic;
    thought->memory->post = post;
    thought->memory->resolve_until_turn = thought_turn(thought) + turns;
}

/* The errand of going somewhere, with the tactic that the player is shown. */
static inline Errand go(Thought *thought, Tactic tactic, Point to)
{
    thought->plan->orders.tactic = (uint8_t)tactic;
    return (Errand){.kind = point_equal(to, thought->self->at) ? ERRAND_NONE : ERRAND_APPROACH,
                    .at = to};
}

/* perceive.c: wakes it, fills in its company, and settles whom it is after. */
void perceive(Thought *thought);
/* Notes where a foe was sensed, `turns_ago`. */
void sense_foe(Thought *thought, ActorId foe, Point at, int32_t turns_ago);

/* listen.c */
void listen_for_noise(Thought *thought);
/* Moves its goal along the hero's trail. Returns whether it is on one. */
bool follow_scent(Thought *thought);

/* peace.c */
Errand keep_peace(Thought *thought);
/* Sets its goal to somewhere near, if it can find a place. A spot that is near but out of sight
 * may be a long walk away. */
void pick_spot(Thought *thought, int32_t radius, bool in_sight);

/* hunt.c */
Errand hunt(Thought *thought);

/* cunning.c: each returns whether it applies, and then sets the errand. */
bool gets_help(Thought *thought, Errand *errand);
bool heads_off(Thought *thought, Errand *errand);
bool tends_wounded(Thought *thought, Errand *errand);

/* spells.c */
void choose_spell(Thought *thought);
/* The friend in sight who most needs healing, or NULL. */
const Body *most_wounded_friend(const Thought *thought);

#endif
