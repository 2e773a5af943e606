/* What passes between a monster's body and its mind: percepts go in, a plan comes out.
 * Plain values. Pure. */
#ifndef MIND_PLAN_H
#define MIND_PLAN_H

#include "base/id.h"
#include "catalog/catalog.h"
#include "grid/path.h"

enum { PERCEPTS_MAX = 4, NO_SPELL = -1 };

typedef enum { PERCEPT_SAW, PERCEPT_HURT, PERCEPT_ALARM } PerceptKind;

typedef struct {
    ActorId who;
    Point at;
    uint32_t number; /* rises with each percept of one monster */
    PerceptKind kind;
    int32_t turns; /* for which a foe was in view */
} Percept;

/* What has happened to a monster since the last thought that was adopted, oldest first. */
typedef struct {
    Percept at[PERCEPTS_MAX];
    int32_t count;
    uint32_t last_number;
    uint32_t sealed; /* percepts up to this number are in a snapshot, and stay as they are */
} Senses;

/* Written by THINK, and stored only when its plan is adopted. */
typedef struct {
    ActorId foe; /* whom it is after; none when at peace */
    Point goal;  /* where it last sensed the foe, or where it is strolling to */
    bool has_goal;
    GameMs goal_ms;       /* when it last sensed the foe, or set out */
    GameMs flee_until_ms; /* zero until its nerve breaks */
} Memory;

/* What ACT follows until the next plan. */
typedef struct {
    Intent intent;
    ActorId target;
    int32_t spell; /* among its kind's, or NO_SPELL */
    Path path;
} Orders;

typedef struct {
    ActorId id;
    uint32_t epoch;    /* the plan is dropped if the monster's has moved on */
    uint32_t digested; /* the number of the last percept that it took into account */
    bool awake;
    Memory memory;
    Orders orders;
} Plan;

/* Updates an unsealed percept of the same kind, or else adds one, dropping the oldest if full. */
void senses_add(Senses *senses, Percept percept);
void senses_forget(Senses *senses, uint32_t up_to_number);

#endif
