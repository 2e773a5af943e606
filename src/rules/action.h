/* The terms of any action: who causes it, where it is aimed, and how long it takes. Private to
 * rules/. */
#ifndef RULES_ACTION_H
#define RULES_ACTION_H

#include "rules/party_of_heroes.h"

/* Who or what does something. */
typedef struct {
    Actor *actor; /* NULL for a trap, a cloud, or one who is gone; it may have just died */
    Point at;     /* if there is no actor */
    Side side;
    const char *name;        /* what a death by it is put down to; with an actor, the means */
    const MonsterKind *kind; /* if it is, or was, a monster */
    const ItemKind *item;    /* that the actor used */
    Blame blame;             /* for one that is neither an actor nor a monster */
    bool posthumous;         /* the actor was dead from the start */
} Cause;

/* Where something is directed. */
typedef struct {
    Actor *target; /* may be NULL, or have just died */
    Point at;
} Aim;

static inline bool is_alive(const Actor *actor)
{
    return actor->hp > 0;
}

static inline Cause cause_of(Actor *actor)
{
    return (Cause){actor, actor->at,   actor->side,
                   NULL,  actor->kind, .posthumous = !is_alive(actor)};
}

static inline Cause cause_named(const char *name, Point at)
{
    return (Cause){NULL, at, SIDE_NOBODY, name, NULL};
}

static inline Cause cause_using(Actor *actor, const ItemKind *item)
{
    Cause cause = cause_of(actor);
    cause.item = item;
    return cause;
}

static inline Cause cause_blamed(const char *name, Point at, Blame blame)
{
    return (Cause){NULL, at, SIDE_NOBODY, name, .blame = blame};
}

/* Whoever is behind it. */
Blame cause_blame(const GameState *state, const Cause *cause);

/* Whether it has an actor that can still attack: a living one, or one in its death throes. */
static inline bool cause_can_attack(const Cause *cause)
{
    return cause->actor && (is_alive(cause->actor) || cause->posthumous);
}

static inline Point cause_at(const Cause *cause)
{
    return cause->actor ? cause->actor->at : cause->at;
}

static inline Aim aim_at(Actor *target)
{
    return (Aim){target, target->at};
}

static inline Aim aim_at_cell(const GameState *state, Point at)
{
    return (Aim){level_occupant(state->world.level, at), at};
}

static inline bool are_enemies(const GameState *state, const Actor *a, const Actor *b)
{
    return a != b && enmity_between(&state->world.level->enmity, a->side, b->side);
}

static inline Rect area_around(const GameState *state, Point centre, int32_t radius)
{
    return grid_around(&state->world.level->grid, centre, radius);
}

/* How long an action that usually takes `usual_ms` takes it now. */
static inline int32_t time_for(const Actor *actor, int32_t usual_ms)
{
    if (!actor_is_hero(actor) && actor->statuses.count == 0)
        return usual_ms;
    const Bonus bonus = world_bonus(actor);
    return bonus_pace(&bonus, usual_ms);
}

/* When one who has just spent `took_ms` is ready again, counting any stagger met on the way. */
static inline GameMs ready_after(const GameState *state, const Actor *actor, int32_t took_ms)
{
    const GameMs now_ms = state->world.now_ms;
    return min_i64(max_i64(actor->ready_ms, now_ms) + took_ms, now_ms + SLOWEST_ACTION_MS);
}

static inline int32_t turn_time(const Hero *hero)
{
    return time_for(&hero->body, TURN_MS);
}

#endif
