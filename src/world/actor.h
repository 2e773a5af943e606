/* A live creature: the hero's body or a monster. Main thread only. */
#ifndef WORLD_ACTOR_H
#define WORLD_ACTOR_H

#include "base/cache.h"
#include "base/mem.h"
#include "catalog/fighter.h"
#include "catalog/ground.h"
#include "grid/grid.h"
#include "mind/plan.h"

#include <assert.h>

/* What has cost it an action since it last had one. Neither can happen again until then, so that
 * nobody is kept helpless for ever. */
enum { DAZED_BY_STAGGER = 1 << 0, DAZED_BY_STUN = 1 << 1 };

/* What the alarm sent a monster to do; or that the tide has drawn it. */
typedef enum { ERRAND_NONE, ERRAND_SEARCH, ERRAND_BREAK, ERRAND_TIDE, ERRAND_COUNT } Errand;

/* How its footing has changed without a step, until the ground acts on that. */
typedef enum { FOOTING_SAME, FOOTING_NEW_GROUND, FOOTING_LANDED } Footing;

typedef struct ActorStore ActorStore;
typedef struct Actor Actor;

/* What few monsters have, and so is kept apart from them. */
typedef struct {
    ActorStore *store; /* where the monster lies; NULL for an actor with an ActorRoom */
    ActorId quarry;    /* a foe that it was set on, which comes before all others */
    GameMs routed_until_ms;
    GameMs reloaded_ms, spell_ready_ms;
    GameMs wary_after_ms, calls_after_ms;
    GameMs dull_proof_ms; /* no status lowers its iq before this */
    GameMs fades_ms;      /* of a summoned ally; zero until it is set */
    GameMs runs_until_ms; /* when it gives up */
    Point runs_to;
    Point blow_at;       /* where what it is winding up will fall */
    int8_t warned_spell; /* what that is; NO_SPELL for a blow */
    int16_t iq_shift;
    uint16_t spent; /* a bit for each reaction that it has had: its role's, then its kind's */
    const Role *role;
    Item loot; /* what it stole, or was given to keep */
} ActorExtras;

/* At most STATUSES_MAX. It grows only by actor_put_status(). */
typedef VEC_OF(Status) ActorStatuses;

/* Senses, as an actor keeps them. Few have more than one percept, so a longer list lies apart. */
typedef struct {
    int32_t count;
    uint32_t last_number, sealed;
    uint32_t told; /* the number of the last percept that moved its belief between thoughts */
    union {
        Percept only;
        Percept *several;
    };
} ActorSenses;

/* Holds what lies apart from an actor that is in no store: a hero, or one being loaded. */
typedef struct {
    ActorExtras extras; /* first, so that the room can be found from it */
    Status statuses[STATUSES_MAX];
    Percept percepts[PERCEPTS_MAX];
} ActorRoom;

/* A level may have 200,000, so each of a crowd fills four cache lines with no gaps. A snapshot
 * reads only the first line of one who is not to think. */
struct Actor {
    ActorId id;
    const MonsterKind *kind; /* NULL for a hero */
    Point at;
    int32_t hp, max_hp;

    /* These follow from the rest, and level_refresh() or world_refresh_hero() keeps them so. */
    Conditions conditions;
    uint8_t bucket;
    Side side;

    Side allegiance; /* its side when in its right mind */
    uint8_t heading; /* of a hero: the Dir of the last action, if that was a step */
    uint8_t strides; /* steps running in that direction, up to two */
    uint8_t dazed;
    bool asleep;
    bool lurking : 1;
    bool winding_up : 1;
    bool wrong_footed : 1; /* it struck an empty belief, and is open to an ambush until it acts */
    bool fooled : 1;       /* since its last thought */
    bool summoned : 1;     /* and so worth no experience */
    bool waits : 1;        /* for a patrol effect, before it takes up its route */
    bool runs : 1;         /* to `runs_to`, heedless of foes */
    bool leads : 1;        /* its squad */
    Memory memory;

    uint8_t footing;    /* a Footing; settled by the end of each step, and so not saved */
    uint8_t blocked;    /* actions running for which somebody has stood in its way */
    uint8_t route;      /* its patrol among the level's, plus one */
    uint8_t leg;        /* waypoints reached, within one round */
    uint8_t wariness;   /* buckets that it has moved up, for having been fooled */
    uint8_t squad;      /* among its level's; 0 for none */
    uint8_t errand;     /* an Errand */
    uint8_t door_blows; /* since it last stepped */
    uint32_t epoch;     /* rises when a plan made earlier would no longer fit */
    Blame blame; /* for its being on the ground where it is; once it is dead, for its death */
    union {
        const ActorExtras *extras; /* may be shared; actor_edit_extras() gives it its own */
        ActorExtras *own_extras;
    };
    ActorSenses senses;

    Actor *next_in_chain; /* of its store's index */
    ActorStatuses statuses;
    GameMs ready_ms;        /* its next action */
    GameMs upkeep_ms;       /* the next turn of its statuses and senses */
    GameMs strikes_from_ms; /* it holds back until then, so that a new belief is seen first */
    GameMs hurt_ms;         /* its last wound */
    Orders orders;
};

static_assert(sizeof(Actor) <= (size_t)4 * CACHE_LINE, "what few monsters use is for ActorExtras");
static_assert(offsetof(Actor, memory.tried) < CACHE_LINE, "a Body must come from one line");

enum { HERO_WAYS = WAY_WALK | WAY_DOORS };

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

/* Starts it with no statuses and no extras. The room must outlast it. */
void actor_use_room(Actor *actor, ActorRoom *room);
ActorExtras *actor_edit_extras(Actor *actor);

/* A copy of the list. */
Statuses actor_statuses(const Actor *actor);
/* NULL if it has none of that kind. */
Status *actor_find_status(const Actor *actor, const StatusKind *kind);
/* Adds a status if there is room, or lengthens it if present; whoever does either is blamed for it.
 * Returns whether the status is new. */
bool actor_put_status(Actor *actor, Status status);
/* For the first status that gives one of the conditions. */
Blame actor_blame_for(const Actor *actor, Conditions any_of);
/* Of its kind and its statuses. */
Bonus actor_bonus(const Actor *monster);
Fighter actor_fighter(const Actor *monster, bool shooting);

int32_t actor_iq(const Actor *monster);
/* That of its iq, or a quicker one if it is wary. An alarm that `quickens` also moves up the slow
 * minds, but for the hero's allies. */
int32_t actor_bucket(const Catalog *catalog, const Actor *monster, bool quickens);

/* Rounded up, so that only the dead are at zero. */
static inline int32_t actor_health_percent(const Actor *actor)
{
    if (actor->hp == actor->max_hp) /* as most of a crowd are; dividing is slow */
        return 100;
    return (actor->hp * 100 + actor->max_hp - 1) / actor->max_hp;
}

static inline void actor_drop_quarry(Actor *monster)
{
    if (monster->extras->quarry.value)
        actor_edit_extras(monster)->quarry = (ActorId){0};
}

/* There are `senses.count`, oldest first. */
static inline const Percept *actor_percepts(const Actor *actor)
{
    return actor->senses.count > 1 ? actor->senses.several : &actor->senses.only;
}

/* A copy. */
Senses actor_senses(const Actor *actor);
void actor_set_senses(Actor *actor, const Senses *senses);
/* As senses_add() and senses_forget(). */
void actor_perceive(Actor *actor, Percept percept);
void actor_forget(Actor *actor, uint32_t up_to_number);

/* Takes over a plan's memory and orders, and forgets the percepts that went into it. */
void actor_adopt(Actor *actor, const Plan *plan);

/* Drops its orders and any plan in flight, because events have overtaken them. */
void actor_cancel_plan(Actor *monster, Orders orders);

/* Points must lie `within`. An actor is loaded into an ActorRoom. */
void actor_archive(Archive *archive, const Catalog *catalog, Actor *actor, Rect within);
void actor_archive_memory(Archive *archive, Memory *memory, Rect within);
void actor_archive_orders(Archive *archive, const MonsterKind *kind, Orders *orders, Rect within);
void actor_archive_senses(Archive *archive, Senses *senses, Rect within);

#endif
