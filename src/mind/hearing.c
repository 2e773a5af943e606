/* Hearing and smell: picks the noise that a monster heeds, and follows the hero's scent. */
#include "catalog/fighter.h"
#include "mind/thought.h"

enum { SCENT_STEPS = 2, SCENT_LENGTH = 12, INVESTIGATE_TURNS = 30 };

static bool is_lure(NoiseKind kind)
{
    return kind == NOISE_THROWN || kind == NOISE_LURE;
}

static bool is_footfall(NoiseKind kind)
{
    return kind == NOISE_STEP || kind == NOISE_SPLASH;
}

static bool is_of_interest(const Thought *thought, const Noise *noise)
{
    const Thinker *const self = thought->self;
    if (noise->number <= self->memory.heard)
        return false;
    if (noise->kind <= NOISE_SPLASH) /* everyday sounds matter only if an enemy made them */
        return enmity_between(&thought->snapshot->enmity, self->side, noise->side);
    return !(is_lure(noise->kind) && has_tier(thought, TIER_MASTERFUL) &&
             (self->memory.fooled >> noise->kind & 1));
}

/* Takes the first noise out of the set. Returns -1 if it is empty. */
static int32_t take_first(NoiseSet *set)
{
    for (int32_t i = 0; i < COUNT_OF(set->words); i++) {
        const uint64_t word = set->words[i];
        set->words[i] &= word - 1;
        if (word)
            return 64 * i + __builtin_ctzll(word);
    }
    return -1;
}

/* The nearest noise that the monster can hear, the latest if several tie; or NULL. */
static const Noise *nearest_noise(const Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Noise *best = NULL;
    int32_t best_steps = UNHEARD;
    NoiseSet near = survey_noises_near(thought->batch, thought->self->at);
    for (int32_t i; (i = take_first(&near)) >= 0;) {
        const Noise *const noise = &snapshot->noises[i];
        const int32_t steps = survey_noise_steps(thought->batch, i, thought->self->at);
        if (steps == UNHEARD || steps * 100 >= noise->loudness * thought->self->kind->hearing ||
            !is_of_interest(thought, noise))
            continue;
        /* Among footsteps the latest wins, even if an older one is nearer. */
        const bool later_step = best && is_footfall(best->kind) && is_footfall(noise->kind);
        if (!best || (later_step || steps == best_steps ? noise->number > best->number
                                                        : steps < best_steps)) {
            best = noise;
            best_steps = steps;
        }
    }
    return best;
}

/* One that hunts by ear notices the hero in a noise as readily as another does by sight. */
static bool takes_for_hero(Thought *thought, ActorId hero)
{
    return thought->self->kind->by_ear &&
           rng_percent(thought_rng(thought),
                       fighter_notice_percent(100, traits_of(thought, hero)->stealth));
}

void hearing_listen(Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    Memory *const memory = thought->memory;
    const Noise *const noise = nearest_noise(thought);
    if (!noise)
        return;
    thought->plan->awake = true;
    const bool call = noise->kind == NOISE_SHOUT && noise->side == thought->self->side &&
                      !point_equal(noise->at, noise->about);
    if (memory->foe.value && turns_since_goal(thought) == 0)
        return; /* it has sensed its foe this turn, which is better than a noise */
    thought->plan->heard = !memory->foe.value && memory->resolve != TACTIC_INVESTIGATE;
    const ActorId nearest = snapshot_nearest_hero(snapshot, call ? noise->about : noise->at)->id;
    if (call)
        perception_note_foe(thought, nearest, noise->about, 0);
    else if (memory->foe.value && noise->kind != NOISE_SHOUT)
        perception_note_foe(thought, memory->foe, noise->at, 0);
    else if (noise->kind != NOISE_SHOUT && takes_for_hero(thought, nearest))
        perception_note_foe(thought, nearest, noise->at, 0);
    thought->heard_foe = memory->foe.value && point_equal(memory->goal, noise->at);
    if (is_lure(noise->kind) || !memory->foe.value)
        memory->lure = (uint8_t)noise->kind;
    if (memory->foe.value)
        return;
    commit_to(thought, TACTIC_INVESTIGATE, noise->at, INVESTIGATE_TURNS);
    memory->tried &= (uint8_t)~TRIED_LOOKING;
}

/* Takes the freshest trail cell near the monster, and follows it a few cells or to a gap. */
bool hearing_follow_scent(Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    const Trail *const trail = &snapshot->trail;
    if (!thought->self->kind->smells || !is_hero(thought, thought->memory->foe))
        return false;
    int32_t found = trail->count - 1;
    while (found >= 0 &&
           !sight_between(&snapshot->grid, thought->self->at, trail->at[found], SCENT_STEPS))
        found--;
    if (found < 0)
        return false;
    int32_t end = found;
    while (end + 1 < trail->count && end - found < SCENT_LENGTH &&
           point_steps(trail->at[end], trail->at[end + 1]) <= 1)
        end++;
    if (end > found)
        perception_note_foe(thought, thought->memory->foe, trail->at[end], 0);
    return end > found;
}
