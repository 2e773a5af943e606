/* Effects, rehearsed. It mirrors rules/effect.c and rules/effect_body.c. */
#include "player/conduction.h"
#include "player/flight.h"
#include "player/rehearsal.h"

enum { CHAIN_DEPTH_MAX = 4, CHAIN_LINKS_MAX = 2000 };

/* One effect as it would happen. */
typedef struct {
    Rehearsal *rehearsal;
    const Effect *effect;
    Origin origin;
    Point aim;
    bool forks; /* only its own chance makes it unsure, and more effects follow it */
} Cast;

static Point origin_at(Origin origin)
{
    return origin.body ? origin.body->at : origin.at;
}

static void afflict(const Cast *cast, Body *body)
{
    Rehearsal *const rehearsal = cast->rehearsal;
    const StatusKind *const status = cast->effect->status;
    const int32_t turns = dice_min(cast->effect->amount);
    if (!cast->origin.sure || turns <= 0 || (body->creature.conditions & status->unless))
        return;
    const bool casts = body->seen && body->seen->warned_spell >= 0;
    const Conditions gained = status->bonus.conditions & ~body->creature.conditions;
    const Conditions interrupts = CONDITION_STUNNED | CONDITION_MADDENED | CONDITION_CHARMED |
                                  (casts ? (Conditions)CONDITION_SILENCED : 0);
    body->creature.conditions |= status->bonus.conditions;
    body->interrupted |= (gained & interrupts) != 0;
    if (!body->seen)
        statuses_add(&rehearsal->statuses, status, turns);
}

static void cure_hero(Rehearsal *rehearsal)
{
    for (int32_t i = rehearsal->statuses.count - 1; i >= 0; i--)
        if (rehearsal->statuses.at[i].kind->harmful)
            VEC_REMOVE(&rehearsal->statuses, i);
    rehearsal_refresh_hero(rehearsal);
}

static void attack(const Cast *cast, Body *body)
{
    Rehearsal *const rehearsal = cast->rehearsal;
    const int32_t percent = dice_max(cast->effect->amount);
    if (cast->origin.body != rehearsal->bodies) {
        if (cast->origin.body && cast->origin.body != body)
            rehearsal_note(rehearsal, body, (Harm){HARM_WOUND, PERIL_HARM, ""});
    } else if (body->seen && cast->effect->does == EFFECT_STRIKE) {
        rehearsal_strike(rehearsal, body, percent, true, cast->origin.sure);
    } else if (body->seen) {
        rehearsal_shoot(rehearsal, NO_SLOT, body->at, percent, cast->origin.sure);
    }
}

/* The hero's reactions to having fooled or dulled a mind. */
static void follow_up(const Cast *cast, Body *body)
{
    Rehearsal *const rehearsal = cast->rehearsal;
    const Effect *const effect = cast->effect;
    const SeenMonster *const seen = body->seen;
    if (!seen || cast->origin.body != rehearsal->bodies)
        return;
    if (effect->does == EFFECT_FEINT && rehearsal_is_foe(body) && !seen->asleep &&
        !view_sees_through(rehearsal->view, seen))
        rehearsal_react(rehearsal, TRIGGER_FEINTED, body);
    if (effect->does == EFFECT_STATUS && effect->status->bonus.iq < 0 &&
        seen->dull_proof_turns == 0 && !body->dulled) {
        body->dulled = true;
        rehearsal_react(rehearsal, TRIGGER_DULLED, body);
    }
}

/* The effects that follow find the body where the move has put it, or where it was. */
static void displace(const Cast *cast, Body *body)
{
    const Effect *const effect = cast->effect;
    const bool blast = effect->on > ON_SELF && effect->around == AROUND_TARGET;
    const bool moves =
        effect->does == EFFECT_SHOVE || effect->does == EFFECT_PULL || effect->does == EFFECT_SWAP;
    const int32_t branch = rehearsal_branch(cast->rehearsal, 2, cast->forks && moves);
    Origin origin = cast->origin;
    origin.sure |= branch == 0;
    if (branch != 1)
        rehearsal_displace(cast->rehearsal, effect, origin, body,
                           blast ? cast->aim : origin_at(origin));
}

static void act_on_body(const Cast *cast, Body *body)
{
    Rehearsal *const rehearsal = cast->rehearsal;
    const Effect *const effect = cast->effect;
    const Origin origin = cast->origin;
    if (body->gone || (body->creature.conditions & effect->unless))
        return;
    const PerilLevel level = peril_of_effect(rehearsal->view, effect, body->creature);
    switch (effect->does) {
    case EFFECT_HARM:
    case EFFECT_DRAIN:
        if (level != PERIL_NONE)
            rehearsal_wound(rehearsal, origin, body, dice_min(effect->amount),
                            dice_max(effect->amount));
        break;
    case EFFECT_DIE:
        rehearsal_wound(rehearsal, origin, body, body->most_hp, body->most_hp);
        break;
    case EFFECT_FALL:
        rehearsal_note(rehearsal, body, (Harm){HARM_FALL, level, ""});
        if (level != PERIL_NONE)
            rehearsal_kill(rehearsal, body, origin.sure);
        break;
    case EFFECT_STATUS:
        rehearsal_note(rehearsal, body, (Harm){HARM_STATUS, level, effect->status->name});
        afflict(cast, body);
        break;
    case EFFECT_CURE:
        if (!body->seen && origin.sure)
            cure_hero(rehearsal);
        break;
    case EFFECT_STAGGER:
    case EFFECT_LULL:
    case EFFECT_FORGET:
        rehearsal_note(rehearsal, body,
                       (Harm){HARM_STATUS, level,
                              effect->does == EFFECT_LULL && body->seen ? "asleep" : "reeling"});
        body->interrupted |= origin.sure;
        break;
    case EFFECT_STRIKE:
    case EFFECT_SHOOT:
        attack(cast, body);
        break;
    default:
        displace(cast, body);
    }
    follow_up(cast, body);
}

static Point centre_of(const Cast *cast)
{
    const Effect *const effect = cast->effect;
    const bool at_aim = effect_acts_on_place(effect->does)
                            ? effect->around != AROUND_LINE && effect->on != ON_SELF
                            : effect->around == AROUND_TARGET;
    return at_aim ? cast->aim : origin_at(cast->origin);
}

/* What is unknown may be wet. */
static bool may_be_wet(const void *rehearsal, Point at)
{
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    return !terrain || terrain->wet;
}

static bool reaches(const Cast *cast, Point cell)
{
    Line line;
    if (cast->effect->conducted &&
        !conduction_joins(may_be_wet, cast->rehearsal, cast->aim, cell, cast->effect->radius))
        return false;
    return effect_covers(cast->effect, origin_at(cast->origin), cast->aim, cell) &&
           flight_line(cast->rehearsal->view, centre_of(cast), cell, &line) &&
           (!effect_is_by_touch(cast->effect) ||
            grid_has_gap(&cast->rehearsal->view->known_map->grid, centre_of(cast), cell));
}

/* A trap has no side: everyone is its foe. */
static bool is_among(const Cast *cast, const Body *body)
{
    const Effect *const effect = cast->effect;
    const Origin origin = cast->origin;
    const bool own_side = !body->seen || body->seen->attitude == ATTITUDE_ALLY;
    if (effect->conducted && (peril_ways(body->creature) & WAY_FLY))
        return false;
    if (body == origin.body)
        return effect->around == AROUND_TARGET && effect->on != ON_FOES;
    if (effect->on == ON_ALL)
        return true;
    if (origin.of_hero)
        return effect->on == ON_FOES ? rehearsal_is_foe(body) : own_side;
    return effect->on == ON_FOES && (!origin.body || own_side);
}

static Rect area_of(const Cast *cast)
{
    const bool line = cast->effect->around == AROUND_LINE;
    return grid_around(&cast->rehearsal->view->known_map->grid, centre_of(cast),
                       line ? SIGHT_RADIUS_MAX : cast->effect->radius);
}

/* The bodies are gathered first, because the effect may move them. */
static void cover_area(const Cast *cast)
{
    Rehearsal *const rehearsal = cast->rehearsal;
    const Rect area = area_of(cast);
    Body *covered[1 + VIEW_MONSTERS_MAX];
    int32_t count = 0;
    FOR_EACH_CELL (at, area) {
        if (!reaches(cast, at))
            continue;
        Body *const body = rehearsal_body_at(rehearsal, at);
        const int32_t cell = rehearsal_cell(rehearsal->view->hero.at, at);
        if (body && is_among(cast, body))
            covered[count++] = body;
        if (cell != NO_CELL && rehearsal->depth == 1 &&
            (body != rehearsal->bodies || is_among(cast, body)))
            rehearsal->prediction->covered[cell] = true;
    }
    for (int32_t i = 0; i < count; i++)
        act_on_body(cast, covered[i]);
}

/* Gas wells up at one spot and spreads; fire, and a line of anything, is there at once. */
static void cover_ground(const Cast *cast)
{
    const Effect *const effect = cast->effect;
    const Rect area = area_of(cast);
    const bool wells_up = effect->cloud && !effect->cloud->fire && effect->around != AROUND_LINE;
    const int32_t reach = wells_up ? max_i32(effect->radius - 1, 0) : 0;
    FOR_EACH_CELL (at, area) {
        if (!reaches(cast, at) || (wells_up && point_steps(at, centre_of(cast)) > 1))
            continue;
        if (effect->does == EFFECT_TERRAIN)
            rehearsal_lay_terrain(cast->rehearsal, effect->terrain, at);
        else if (dice_max(effect->amount) > 0)
            rehearsal_lay_cloud(cast->rehearsal, effect->cloud, at,
                                effect->cloud->fire ? REHEARSAL_FIRE_REACH : reach,
                                cast->origin.sure);
    }
}

static void apply(const Cast *cast, Body *target)
{
    const Effect *const effect = cast->effect;
    Body *const body = effect->on == ON_SELF ? cast->origin.body : target;
    const SeenMember *const member = view_friend_at(cast->rehearsal->view, cast->aim);
    if (effect->does == EFFECT_CLOUD || effect->does == EFFECT_TERRAIN)
        cover_ground(cast);
    else if (effect->does == EFFECT_SUMMON)
        rehearsal_summon(cast->rehearsal, effect,
                         effect->on == ON_SELF ? origin_at(cast->origin) : cast->aim);
    else if (effect_acts_on_place(effect->does))
        rehearsal_displace(cast->rehearsal, effect, cast->origin, NULL,
                           effect->on == ON_SELF ? origin_at(cast->origin) : cast->aim);
    else if (effect->on > ON_SELF)
        cover_area(cast);
    else if (body)
        act_on_body(cast, body);
    else if (effect->does == EFFECT_SWAP && member && cast->origin.body == cast->rehearsal->bodies)
        rehearsal_swap_heroes(cast->rehearsal, member, cast->origin.sure);
}

static bool has_fallen(const Body *body)
{
    return body && !body->seen && body->gone && body->may_be_dead;
}

void rehearsal_apply(Rehearsal *rehearsal, Effects effects, Origin origin, Body *target, Point at)
{
    rehearsal->links += effects.count;
    if (rehearsal->depth == CHAIN_DEPTH_MAX || rehearsal->links > CHAIN_LINKS_MAX)
        return;
    rehearsal->depth++;
    if (origin.body && effect_list_has(effects, EFFECT_LEAP)) {
        const Point end = rehearsal_charge_end(rehearsal, origin.body, at);
        target = point_equal(end, at) ? target : NULL;
        at = end;
    }
    for (int32_t i = 0; i < effects.count && !has_fallen(origin.body); i++) {
        Cast cast = {rehearsal, &effects.at[i], origin, at};
        cast.origin.sure &= effects.at[i].chance >= 100;
        cast.forks = origin.sure && !cast.origin.sure && i + 1 < effects.count;
        if (effects.at[i].chance > 0)
            apply(&cast, target);
        if (effects.at[i].does == EFFECT_LEAP && point_steps(origin_at(origin), at) > 1)
            target = NULL; /* the leap fell short */
    }
    rehearsal->depth--;
}
