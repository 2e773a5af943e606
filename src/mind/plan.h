/* The values that pass between ACT and THINK: a percept (something that a monster sensed) goes in,
 * and a plan comes out. Pure. */
#ifndef MIND_PLAN_H
#define MIND_PLAN_H

#include "base/id.h"
#include "catalog/belief.h"
#include "catalog/catalog.h"
#include "grid/path.h"

enum { PERCEPTS_MAX = 4, NO_SPELL = -1 };

typedef enum {
    PERCEPT_SAW,
    PERCEPT_HURT,
    PERCEPT_ALARM, /* it was told where a foe is */
    PERCEPT_LOSS,  /* friends died in its sight */
} PerceptKind;

typedef struct {
    ActorId who;
    Point at;
    uint32_t number; /* rises with each percept of one monster */
    PerceptKind kind;
    int32_t turns; /* for which a foe was in view; of a loss, how heavy it was */
} Percept;

/* What has happened to a monster since the last thought that was adopted, oldest first. */
typedef struct {
    int32_t count;
    uint32_t last_number;
    uint32_t sealed; /* percepts up to this number are in a snapshot, and stay as they are */
    Percept at[PERCEPTS_MAX];
} Senses;

/* Bits of Memory.tried: tactics that a monster uses only once in a fight. */
enum {
    TRIED_SHOUT = 1 << 0,
    TRIED_FETCH = 1 << 1,
    TRIED_WAIT = 1 << 2,
    TRIED_STAIRS = 1 << 3,
    TRIED_LOOKING = 1 << 4, /* it has been to where it last sensed something */
};

/* Written by THINK, and stored only when its plan is adopted. What others can tell comes first. */
typedef struct {
    ActorId foe;    /* whom it is after; none when at peace */
    GameMs goal_ms; /* when it last sensed the foe, or set out */
    Point goal;     /* where it last sensed the foe, or where it is going */
    uint8_t tried;
    uint8_t resolve;      /* a Tactic that later thoughts continue */
    uint8_t lure;         /* the NoiseKind that it is following */
    uint8_t fooled;       /* a bit for each NoiseKind that led it to nothing */
    GameMs flee_until_ms; /* zero until its nerve breaks */
    Point post;           /* the destination of `resolve` */
    int32_t resolve_until_turn;
    uint32_t heard; /* the number of the last noise that it has dealt with */
    uint8_t losses; /* friends who died in this fight */
    bool has_goal;
    bool grudge;   /* the foe is the last who hurt it */
    bool has_seen; /* it has seen a foe itself in this fight */
} Memory;

/* What ACT follows until the next plan. */
typedef struct {
    ActorId target;
    ActorId patient; /* whom the spell is for, if it heals */
    Path path;
    Belief belief;  /* of where its target is */
    uint8_t intent; /* an Intent */
    int8_t spell;   /* among its kind's, or NO_SPELL */
    uint8_t tactic; /* a Tactic */
    bool shouts;
    uint8_t range; /* that it keeps, if it kites */
} Orders;

#define ORDERS_NONE ((Orders){.spell = NO_SPELL})

/* Whether its path leads to a place of its own choosing, wherever the foe is. */
static inline bool orders_have_own_way(const Orders *orders)
{
    const Tactic tactic = (Tactic)orders->tactic;
    return tactic == TACTIC_WAIT || tactic == TACTIC_HEAD_OFF || tactic == TACTIC_FETCH ||
           tactic == TACTIC_TEND || tactic == TACTIC_RETREAT;
}

/* The searching that one plan cost, kept small for a horde's sake. The cells include an equal share
 * of the field that its goal was given; the other two count only searches of its own. */
typedef struct {
    unsigned cells : 27, searches : 3, cut_short : 2;
} PlanWork;

static_assert(5 * GRID_SIDE_MAX * GRID_SIDE_MAX < 1 << 27, "a field and four searches must fit");

static inline PlanWork plan_work(int64_t cells, int64_t searches, int64_t cut_short)
{
    return (PlanWork){(uint32_t)cells & ((1U << 27) - 1), (uint32_t)searches & 7,
                      (uint32_t)cut_short & 3};
}

typedef struct {
    ActorId id;
    uint32_t epoch;    /* the plan is dropped if the monster's has moved on */
    uint32_t digested; /* the number of the last percept that it took into account */
    bool awake;
    bool heard, spotted; /* news, for its reactions: a noise that it follows, a foe in sight */
    bool lone;           /* its work was done for a goal of its own, in the search stage */
    PlanWork work;
    Memory memory;
    Orders orders;
} Plan;

/* Updates an unsealed percept of the same kind, or else adds one, dropping the oldest if full. */
void senses_add(Senses *senses, Percept percept);
void senses_forget(Senses *senses, uint32_t up_to_number);

/* The memory that is kept after a fight: noises heard, lures learned, and the time of flight. */
static inline Memory memory_at_peace(const Memory *memory)
{
    return (Memory){
        .flee_until_ms = memory->flee_until_ms, .heard = memory->heard, .fooled = memory->fooled};
}

#endif
