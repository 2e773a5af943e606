/* A live creature: the hero's body or a monster. Main thread only. */
#ifndef WORLD_ACTOR_H
#define WORLD_ACTOR_H

#include "base/cache.h"
#include "catalog/fighter.h"
#include "catalog/ground.h"
#include "grid/grid.h"
#include "mind/plan.h"

/* What has cost it an action since it last had one. Neither can happen again until then, so that
 * nobody is kept helpless for ever. */
enum { DAZED_BY_STAGGER = 1 << 0, DAZED_BY_STUN = 1 << 1 };

/* What the alarm sent a monster to do; or that the tide has drawn it. */
typedef enum { ERRAND_NONE, ERRAND_SEARCH, ERRAND_BREAK, ERRAND_TIDE, ERRAND_COUNT } Errand;

/* How its footing has changed without a step, until the ground acts on that. */
typedef enum { FOOTING_SAME, FOOTING_NEW_GROUND, FOOTING_LANDED } Footing;

typedef struct {
    ActorId id;
    const MonsterKind *kind; /* NULL for a hero */
    Point at;
    int32_t hp, max_hp;
    uint32_t epoch;   /* rises when a plan made earlier would no longer fit */
    GameMs ready_ms;  /* its next action */
    GameMs upkeep_ms; /* the next turn of its statuses and senses */

    /* These follow from the rest, and level_refresh() or world_refresh_hero() keeps them so. */
    Conditions conditions;
    uint8_t bucket;
    Side side;

    Side allegiance; /* its side when in its right mind */
    bool asleep, lurking;
    uint8_t dazed;
    bool summoned; /* and so worth no experience */
    bool winding_up;
    int8_t warned_spell; /* what it is winding up; NO_SPELL for a blow */
    uint8_t footing;     /* a Footing; settled by the end of each step, and so not saved */
    Blame blame; /* for its being on the ground where it is; once it is dead, for its death */
    Point blow_at;
    int16_t iq_shift;
    uint16_t spent;    /* a bit for each reaction that it has had: its role's, then its kind's */
    uint8_t blocked;   /* actions running for which somebody has stood in its way */
    uint8_t route;     /* its patrol among the level's, plus one */
    uint8_t leg;       /* waypoints reached, within one round */
    bool waits;        /* for a patrol effect, before it takes up its route */
    bool runs;         /* to `runs_to`, heedless of foes */
    bool wrong_footed; /* it struck an empty belief, and is open to an ambush until it next acts */
    bool fooled;       /* since its last thought */
    uint8_t wariness;  /* buckets that it has moved up, for having been fooled */
    uint8_t squad;     /* among its level's; 0 for none */
    bool leads;        /* its squad */
    uint8_t heading;   /* of a hero: the Dir of the last action, if that was a step */
    uint8_t strides;   /* steps running in that direction, up to two */
    uint32_t told;     /* the number of the last percept that moved its belief between thoughts */
    GameMs strikes_from_ms; /* it holds back until then, so that a new belief is seen first */
    ActorId quarry;         /* a foe that it was set on, which comes before all others */
    Memory memory;
    Orders orders;

    /* What comes after this is seldom needed in an action, and is not fetched for one. */
    Senses senses;
    GameMs reloaded_ms, spell_ready_ms;
    GameMs routed_until_ms;
    GameMs wary_after_ms, calls_after_ms;
    uint8_t errand;       /* an Errand */
    uint8_t door_blows;   /* since it last stepped */
    GameMs hurt_ms;       /* its last wound */
    GameMs dull_proof_ms; /* no status lowers its iq before this */
    GameMs fades_ms;      /* of a summoned ally; zero until it is set */
    Point runs_to;
    GameMs runs_until_ms; /* when it gives up */
    const Role *role;
    Statuses statuses;
    Item loot; /* what it stole, or was given to keep */
} Actor;

enum { HERO_WAYS = WAY_WALK | WAY_DOORS };

static inline void actor_prefetch_for_action(const Actor *monster)
{
    prefetch_bytes(monster, offsetof(Actor, senses));
    prefetch_line(&monster->statuses.count);
}

/* Whether it has a character sheet, and so is the body of a Hero. */
static inline bool actor_is_hero(const Actor *actor)
{
    return !actor->kind;
}

static inline bool actor_has(const Actor *actor, Conditions any_of)
{
    return (actor->conditions & any_of) != 0;
}

/* Where it will go by choice. */
static inline Ways actor_ways(const Actor *actor)
{
    const Ways own = actor_is_hero(actor) ? HERO_WAYS : actor->kind->moves;
    const bool braves_fire = actor_has(actor, CONDITION_FIREPROOF) && (own & (WAY_WALK | WAY_FLY));
    return own | (actor_has(actor, CONDITION_FLYING) ? (Ways)WAY_FLY : 0) |
           (braves_fire ? (Ways)WAY_FIRE : 0);
}

static inline bool actor_flies(const Actor *actor)
{
    return (actor_ways(actor) & WAY_FLY) != 0;
}

/* Seen only from within reach. */
static inline bool actor_is_concealed(const Actor *actor)
{
    return (actor->lurking || actor_has(actor, CONDITION_INVISIBLE)) &&
           !actor_has(actor, CONDITION_BURNING);
}

int32_t actor_iq(const Actor *monster);
/* That of its iq, or a quicker one if it is wary. An alarm that `quickens` also moves up the slow
 * minds, but for the hero's allies. */
int32_t actor_bucket(const Catalog *catalog, const Actor *monster, bool quickens);

/* Rounded up, so that only the dead are at zero. */
static inline int32_t actor_health_percent(const Actor *actor)
{
    return (actor->hp * 100 + actor->max_hp - 1) / actor->max_hp;
}

/* Takes over a plan's memory and orders, and forgets the percepts that went into it. */
void actor_adopt(Actor *actor, const Plan *plan);

/* Drops its orders and any plan in flight, because events have overtaken them. */
void actor_cancel_plan(Actor *monster, Orders orders);

/* Points must lie `within`. */
void actor_archive(Archive *archive, const Catalog *catalog, Actor *actor, Rect within);
void actor_archive_memory(Archive *archive, Memory *memory, Rect within);
void actor_archive_orders(Archive *archive, const MonsterKind *kind, Orders *orders, Rect within);
void actor_archive_senses(Archive *archive, Senses *senses, Rect within);

#endif
