/* Perception: wakes a monster, and chooses its foe. */
#include "catalog/fighter.h"
#include "mind/thought.h"

enum {
    NOTICE_ROLLS_MAX = 64,
    LEAD_TURNS_MAX = 8, /* older news of the hero is not passed on */
    LOSSES_MAX = 10,
};

/* The kinds of foe, in the order in which a monster prefers to fight them. */
typedef enum { RANK_QUARRY, RANK_GRUDGE, RANK_FACTION, RANK_HERO, RANK_NO_FOE } Rank;

static Rank rank_of(const Thought *thought, const Body *body)
{
    if (!body)
        return RANK_NO_FOE;
    const ptrdiff_t place = body - thought->snapshot->bodies;
    const bool hero = place < thought->snapshot->hero_count;
    if (hero && thought->snapshot->heroes[place].ignored)
        return RANK_NO_FOE;
    if (body->id.value == snapshot_duty(thought->snapshot, thought->self).quarry.value)
        return RANK_QUARRY;
    if (!enmity_between(&thought->snapshot->enmity, thought->self->side, body->side))
        return RANK_NO_FOE;
    if (thought->memory->grudge && body->id.value == thought->memory->foe.value)
        return RANK_GRUDGE;
    return hero ? RANK_HERO : RANK_FACTION;
}

/* Finding a body by its id is slow in a crowd, so the foe's is kept. */
static const Body *body_with(const Thought *thought, ActorId id)
{
    if (thought->foe && thought->foe->id.value == id.value)
        return thought->foe;
    return id.value ? survey_body_with(thought->snapshot, id) : NULL;
}

static void note_foe(Thought *thought, const Body *foe, Point at, int32_t turns_ago)
{
    Memory *const memory = thought->memory;
    const Rank rank = rank_of(thought, foe);
    if (rank == RANK_NO_FOE)
        return;
    if (foe->id.value != memory->foe.value) {
        const Rank held = rank_of(thought, body_with(thought, memory->foe));
        if (held <= RANK_GRUDGE && held < rank)
            return;
        memory->resolve = TACTIC_NONE;
        memory->grudge = false;
    }
    thought->foe = foe;
    memory->foe = foe->id;
    memory->goal = at;
    memory->has_goal = true;
    memory->goal_ms = max_i64(0, thought->snapshot->now_ms - (GameMs)turns_ago * TURN_MS);
    memory->tried &= (uint8_t)~TRIED_LOOKING;
}

void perception_note_foe(Thought *thought, ActorId foe, Point at, int32_t turns_ago)
{
    note_foe(thought, body_with(thought, foe), at, turns_ago);
}

/* Whether the monster notices the hero. It rolls once for each turn in view, so that slow thinkers
 * are as watchful as quick ones. The chance falls with the square of (100 - stealth). */
static bool notices(Thought *thought, const Percept *percept)
{
    if (percept->who.value == thought->memory->foe.value)
        return true;
    const int32_t alertness = thought->plan->awake ? 100 : thought->self->kind->alertness;
    const HeroTraits *const hero = traits_of(thought, percept->who);
    const int32_t chance = fighter_notice_percent(alertness, hero ? hero->stealth : 0);
    for (int32_t turn = 0; turn < min_i32(percept->turns, NOTICE_ROLLS_MAX); turn++)
        if (rng_percent(thought_rng(thought), chance))
            return true;
    return chance >= 100;
}

static void bear_grudge(Thought *thought, const Percept *percept)
{
    Memory *const memory = thought->memory;
    thought->hurt = true;
    const Body *const culprit = body_with(thought, percept->who);
    if (rank_of(thought, culprit) == RANK_NO_FOE)
        return;
    memory->grudge = false;
    note_foe(thought, culprit, percept->at, 0);
    memory->grudge = memory->foe.value == percept->who.value;
}

static void apply_percept(Thought *thought, const Percept *percept)
{
    Memory *const memory = thought->memory;
    if (percept->kind == PERCEPT_LOSS) {
        memory->losses = (uint8_t)min_i32(memory->losses + percept->turns, LOSSES_MAX);
        return;
    }
    if (percept->kind == PERCEPT_SAW && !notices(thought, percept))
        return;
    /* A hunter keeps to the hero that it is after for as long as it sees that one. */
    if (percept->kind == PERCEPT_SAW && percept->who.value != memory->foe.value &&
        is_hero(thought, memory->foe) && memory->has_seen &&
        can_see(thought, body_with(thought, memory->foe)))
        return;
    thought->plan->awake = true;
    if (percept->kind == PERCEPT_HURT)
        bear_grudge(thought, percept);
    else
        perception_note_foe(thought, percept->who, percept->at, 0);
}

/* A monster sees a stealthy hero only if it has already taken the hero as its foe. */
static const Body *nearest_hero_spotted(const Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Point at = thought->self->at;
    const Body *nearest = NULL;
    for (int32_t i = 0; i < snapshot->hero_count; i++) {
        const Body *const hero = &snapshot->bodies[i];
        const bool watching =
            snapshot->heroes[i].stealth <= 0 || hero->id.value == thought->memory->foe.value;
        if (watching && rank_of(thought, hero) != RANK_NO_FOE &&
            (!nearest || point_steps(at, hero->at) < point_steps(at, nearest->at)) &&
            can_see(thought, hero))
            nearest = hero;
    }
    return nearest;
}

/* The best-ranked foe in sight. On a tie the current foe wins, and then the nearest. */
static const Body *best_foe_in_sight(const Thought *thought)
{
    const Body *const held = body_with(thought, thought->memory->foe);
    const Body *best = held && can_see(thought, held) ? held : NULL;
    Rank rank = rank_of(thought, best);
    for (int32_t i = 0; i < thought->in_view_count; i++) {
        const Rank other = rank_of(thought, thought->in_view[i]);
        best = other < rank ? thought->in_view[i] : best;
        rank = other < rank ? other : rank;
    }
    const bool of_quarry = rank > RANK_QUARRY &&
                           is_hero(thought, snapshot_duty(thought->snapshot, thought->self).quarry);
    const Body *const hero = rank > RANK_HERO || of_quarry ? nearest_hero_spotted(thought) : NULL;
    return rank_of(thought, hero) < rank ? hero : best;
}

/* Learns the hero's position from friends in sight. Dim monsters learn it only from a captain. */
static void learn_from_friends(Thought *thought)
{
    for (int32_t i = 0; i < thought->in_view_count; i++) {
        const Body *const body = thought->in_view[i];
        const Point lead = thought->snapshot->leads[body - thought->snapshot->bodies];
        const bool heeded = has_tier(thought, TIER_PACK) || (body->flags & BODY_CAPTAIN);
        const bool fresher = is_hero(thought, thought->memory->foe)
                                 ? body->lead_age_turns + 1 < turns_since_goal(thought)
                                 : !thought->memory->foe.value;
        if (is_friend(thought, body) && (body->flags & BODY_AFTER_HERO) && heeded && fresher &&
            body->lead_age_turns <= LEAD_TURNS_MAX)
            perception_note_foe(thought, snapshot_nearest_hero(thought->snapshot, lead)->id, lead,
                                body->lead_age_turns + 1);
    }
}

static void look(Thought *thought)
{
    neighbours_find(thought);
    const Body *const best = best_foe_in_sight(thought);
    if (best)
        note_foe(thought, best, best->at, 0);
    if (best && best->id.value == thought->memory->foe.value)
        thought->seen = best;
    else
        learn_from_friends(thought);
}

void perception_update(Thought *thought)
{
    const Thinker *const self = thought->self;
    Memory *const memory = thought->memory;
    thought->foe = body_with(thought, memory->foe);
    if (memory->foe.value && rank_of(thought, thought->foe) == RANK_NO_FOE)
        *memory = memory_at_peace(memory);
    for (int32_t i = 0; i < self->percept_count; i++)
        apply_percept(thought, &thought->snapshot->percepts[self->first_percept + i]);
    if (thought->plan->awake)
        look(thought);
    if (!thought->seen) {
        const bool slept = !thought->plan->awake;
        hearing_listen(thought);
        if (slept && thought->plan->awake)
            look(thought);
    }
    memory->heard = thought->snapshot->last_noise;
    thought->plan->spotted =
        thought->seen && (self->memory.foe.value != memory->foe.value || !self->memory.has_seen);
    memory->has_seen = thought->seen || (memory->has_seen && memory->foe.value);
    if (memory->foe.value && !memory->resolve && turns_since_goal(thought) > self->kind->patience)
        *memory = memory_at_peace(memory);
}
