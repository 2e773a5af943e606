/* Chooses a spell. Most casters pick any that is in range; the cleverest wait until it is
 * useful. */
#include "mind/thought.h"

enum { WOUNDED_PERCENT = 70, FRIENDS_CLOSING_STEPS = 3 };

const Body *spells_most_wounded_friend(const Thought *thought)
{
    const Body *worst = NULL;
    for (int32_t i = 0; i < thought->in_view_count && has_tier(thought, TIER_MASTERFUL); i++) {
        const Body *const body = thought->in_view[i];
        if (is_friend(thought, body) &&
            body->health_percent < (worst ? worst->health_percent : WOUNDED_PERCENT))
            worst = body;
    }
    return worst;
}

/* Whom a healing spell would be for: a friend, itself, or nobody. */
static ActorId patient_for(const Thought *thought, const Spell *spell)
{
    const Thinker *const self = thought->self;
    const Body *const other = spells_most_wounded_friend(thought);
    if (other && other->health_percent <= self->health_percent &&
        point_within(self->at, other->at, spell->range))
        return other->id;
    return self->health_percent < WOUNDED_PERCENT ? self->id : (ActorId){0};
}

static bool friend_within(const Thought *thought, Point at, int32_t radius)
{
    for (int32_t i = 0; i < thought->in_view_count; i++)
        if (is_friend(thought, thought->in_view[i]) &&
            point_within(at, thought->in_view[i]->at, radius))
            return true;
    return false;
}

/* The snapshot has the statuses of heroes alone. */
static bool foe_has(const Thought *thought, const StatusKind *status)
{
    const HeroTraits *const hero = traits_of(thought, thought->seen->id);
    return hero && statuses_include(&hero->statuses, status);
}

/* Whether anyone is placed to profit from a moment's advantage over the foe. */
static bool can_exploit(const Thought *thought)
{
    const Point foe = thought->seen->at;
    return point_steps(thought->self->at, foe) <= FRIENDS_CLOSING_STEPS ||
           friend_within(thought, foe, FRIENDS_CLOSING_STEPS) ||
           !friend_within(thought, thought->self->at, thought->eyes.sight);
}

static bool is_useful_now(const Thought *thought, const Effect *effect)
{
    const Point at = thought->self->at;
    const Point foe = thought->seen->at;
    const bool around_self = effect->on > ON_SELF && effect->around == AROUND_SELF;
    if (effect->on == ON_ALLIES)
        return friend_within(thought, around_self ? at : foe, effect->radius) &&
               can_exploit(thought);
    if (around_self && !point_within(at, foe, effect->radius))
        return false;
    if (effect->does == EFFECT_PULL)
        return point_steps(at, foe) > 1;
    if (effect->does != EFFECT_STATUS || effect->on == ON_SELF)
        return true;
    return !foe_has(thought, effect->status) &&
           (effect->status->bonus.health < 0 || can_exploit(thought));
}

static bool fits(const Thought *thought, const Spell *spell)
{
    const Thinker *const self = thought->self;
    if (self->health_percent > spell->below_health)
        return false;
    if (spell->at == SPELL_AT_WOUNDED)
        return patient_for(thought, spell).value != 0;
    if (!thought->seen)
        return self->kind->by_ear && turns_since_goal(thought) == 0 &&
               point_within(self->at, thought->memory->goal, spell->range);
    if (!point_within(self->at, thought->seen->at, spell->range))
        return false;
    const bool timed = has_tier(thought, TIER_MASTERFUL) && spell->effects.count > 0 &&
                       (spell->at == SPELL_AT_FOE || spell->effects.at[0].on > ON_SELF);
    return !timed || is_useful_now(thought, &spell->effects.at[0]);
}

void spells_choose(Thought *thought)
{
    const Thinker *const self = thought->self;
    Orders *const orders = &thought->plan->orders;
    for (int32_t i = 0, candidates = 0; i < self->kind->spells.count && self->can_cast; i++) {
        const Spell *const spell = &self->kind->spells.at[i];
        if (!fits(thought, spell))
            continue;
        const bool urgent = spell->at == SPELL_AT_WOUNDED && has_tier(thought, TIER_MASTERFUL);
        if (urgent || rng_below(thought_rng(thought), ++candidates) == 0) {
            orders->spell = (int8_t)i;
            orders->patient =
                spell->at == SPELL_AT_WOUNDED ? patient_for(thought, spell) : (ActorId){0};
        }
        if (urgent)
            return;
    }
}
