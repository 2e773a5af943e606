/* A command played out on a copy of what the hero knows, with no dice: whatever may happen is
 * followed up. It mirrors rules/, and tests/player/test_predict_property.c holds the two together.
 * Private to predict.c and rehearsal*.c. */
#ifndef PLAYER_REHEARSAL_H
#define PLAYER_REHEARSAL_H

#include "player/predict.h"

enum { REHEARSAL_CELLS = PREDICT_SIDE * PREDICT_SIDE, REHEARSAL_SHOTS_MAX = 64, NO_CELL = -1 };
enum { REHEARSAL_FIRE_REACH = 2 }; /* cells of burning ground over which a new fire is followed */

typedef struct {
    const SeenMonster *seen; /* NULL for the hero */
    Creature creature;       /* with the least health that it may have left */
    int32_t most_hp;
    Point at;
    bool gone;        /* surely dead, or somewhere unknown */
    bool may_be_dead; /* so what its death sets off has been followed up */
    bool interrupted; /* it has surely lost the attack that it announced */
    bool roused;      /* it may no longer be unaware */
    bool dulled;      /* it may have been, and that has been followed up */
} Body;

/* Who or what does something, and whether it surely does. */
typedef struct {
    Body *body;   /* NULL for a trap */
    Point at;     /* if there is no body */
    bool of_hero; /* it is on the hero's side */
    bool sure;
} Origin;

/* A missile of the hero's. It flies once the rest of the command is done. */
typedef struct {
    int32_t slot; /* NO_SLOT for a free shot */
    int32_t percent;
    Line line;
    int32_t last_step;
    bool sure;
    Body *after_death_of; /* it is sent only if this one dies; may be NULL */
} Shot;

typedef struct {
    const View *view;
    Prediction *prediction;
    CommandKind command;
    int32_t took_ms;
    Pack pack; /* these two are the hero's */
    Statuses statuses;
    HarmKind arrival; /* what a harm that the hero moves into is called */
    Harm blame;       /* if it has a kind, a harm to anyone is put down to this */
    int32_t depth, links;
    int32_t branch, branch_count; /* see rehearsal_branch() */
    int32_t shot_count;
    Shot shots[REHEARSAL_SHOTS_MAX];
    int32_t body_count;
    Body bodies[1 + VIEW_MONSTERS_MAX]; /* the hero first */
    /* What the command lays on each cell near the hero. */
    const TerrainKind *terrain[REHEARSAL_CELLS];
    const CloudKind *clouds[REHEARSAL_CELLS];
    uint8_t reach[REHEARSAL_CELLS];
    bool surely_clouded[REHEARSAL_CELLS];
    bool has_clouds;
} Rehearsal;

/* The index of a cell in the square around `centre`, or NO_CELL. */
static inline int32_t rehearsal_cell(Point centre, Point at)
{
    if (point_steps(centre, at) > PREDICT_RADIUS)
        return NO_CELL;
    return (at.y - centre.y + PREDICT_RADIUS) * PREDICT_SIDE + at.x - centre.x + PREDICT_RADIUS;
}

static inline bool rehearsal_is_foe(const Body *body)
{
    return body->seen && body->seen->attitude == ATTITUDE_FOE;
}

/* Where the dice move a body and what follows depends on them, the whole command is rehearsed once
 * for each of `count` results. Returns which to take now; or -1 if the move may not come at all, or
 * is a second such move. Those are followed up only as far as their landings. */
static inline int32_t rehearsal_branch(Rehearsal *rehearsal, int32_t count, bool sure)
{
    if (!sure || count < 2 || rehearsal->branch_count > 0)
        return -1;
    rehearsal->branch_count = count;
    return rehearsal->branch;
}

/* rehearsal.c */
/* Keeps the harm if it is the worst yet, unless its victim is a foe. */
void rehearsal_note(Rehearsal *rehearsal, const Body *victim, Harm harm);
/* NULL if there is none. */
Body *rehearsal_body_at(Rehearsal *rehearsal, Point at);
/* By a body, or by another hero, who has none in a rehearsal. */
bool rehearsal_is_taken(Rehearsal *rehearsal, Point at);
/* Call it after changing the hero's pack or statuses. */
void rehearsal_refresh_hero(Rehearsal *rehearsal);
/* Whether one who moves in these ways would go there by choice. */
bool rehearsal_passes(const Rehearsal *rehearsal, Point at, Ways ways);
/* Whether it can be put there, by choice or not. */
bool rehearsal_can_occupy(const Rehearsal *rehearsal, const Body *body, Point at);
void rehearsal_note_peril(Rehearsal *rehearsal, const Body *victim, HarmKind kind, Peril peril);
/* The hero's bonus once the statuses with at most that many turns left have ended. */
Bonus rehearsal_bonus_after(const Rehearsal *rehearsal, int32_t turns);
Creature rehearsal_hero_after(const Rehearsal *rehearsal, int32_t turns);
int32_t rehearsal_cell_of(const Rehearsal *rehearsal, Point at);
/* These two count what the command has laid. */
const TerrainKind *rehearsal_terrain(const Rehearsal *rehearsal, Point at);
const CloudKind *rehearsal_cloud(const Rehearsal *rehearsal, Point at);
/* What a harm that it moves into is called. */
HarmKind rehearsal_arrival(const Rehearsal *rehearsal, const Body *body);
/* Where and what it was before the command. */
Point rehearsal_start_of(const Rehearsal *rehearsal, const Body *body);
Creature rehearsal_at_start(const Rehearsal *rehearsal, const Body *body);
/* Whether it was suffering the same before the command. */
bool rehearsal_is_ongoing(const Rehearsal *rehearsal, const Body *body, Peril peril);

/* rehearsal_ground.c */
/* The known trap that would catch it there, or NULL. */
const Trap *rehearsal_trap_for(const Rehearsal *rehearsal, const Body *body, Creature creature);
/* `body` may be NULL, for one that is not in view. */
void rehearsal_spring(Rehearsal *rehearsal, const Trap *trap, Body *body, bool sure);
/* Puts it on a cell, to suffer the terrain and any trap. */
void rehearsal_move(Rehearsal *rehearsal, Body *body, Point to, bool sure);
/* Follows up a move that may or may not happen, and leaves the body where it was. */
void rehearsal_try_move(Rehearsal *rehearsal, Body *body, Point to);
/* Springs the known traps on which a summoned monster may appear. */
void rehearsal_summon(Rehearsal *rehearsal, const Effect *effect, Point centre);
void rehearsal_lay_cloud(Rehearsal *rehearsal, const CloudKind *cloud, Point at, int32_t reach,
                         bool sure);
/* Takes each new cloud as far as it will go. */
void rehearsal_spread_clouds(Rehearsal *rehearsal);
void rehearsal_lay_terrain(Rehearsal *rehearsal, const TerrainKind *terrain, Point at);
/* The hero's item comes to rest on a cell. */
void rehearsal_drop(Rehearsal *rehearsal, const Item *item, Point at);

/* rehearsal_settle.c */
/* Notes what would befall it, where it now is, before the hero's next action. */
void rehearsal_settle(Rehearsal *rehearsal, Body *body);
/* Settles every body, once the command is done. */
void rehearsal_finish(Rehearsal *rehearsal);

/* rehearsal_effects.c */
/* `target` may be NULL. */
void rehearsal_apply(Rehearsal *rehearsal, Effects effects, Origin origin, Body *target, Point at);

/* rehearsal_combat.c */
/* Follows up the hero's reactions to a trigger. */
void rehearsal_react(Rehearsal *rehearsal, Trigger trigger, Body *other);
void rehearsal_wound(Rehearsal *rehearsal, Origin origin, Body *victim, int32_t least,
                     int32_t most);
/* A blow of the hero's weapon. */
void rehearsal_strike(Rehearsal *rehearsal, Body *victim, int32_t percent, bool cannot_miss,
                      bool sure);
/* The hero throws or fires what is in `slot`; with NO_SLOT, a free shot. */
void rehearsal_shoot(Rehearsal *rehearsal, int32_t slot, Point target, int32_t percent, bool sure);
/* Flies the missiles that have been sent. */
void rehearsal_fly(Rehearsal *rehearsal);
/* Follows up its death, if it is a monster. */
void rehearsal_kill(Rehearsal *rehearsal, Body *victim, bool sure);

/* rehearsal_motion.c */
/* Whether a body could pass straight between the cells, as sight_is_open() says of the real map. */
bool rehearsal_has_open_line(const View *view, Point from, Point to);
/* How far toward a cell a list of effects with a leap reaches: no further than the leaper can. */
Point rehearsal_charge_end(const Rehearsal *rehearsal, const Body *leaper, Point at);
/* The hero changes places with another hero, who is taken to have no protection. */
void rehearsal_swap_heroes(Rehearsal *rehearsal, const SeenMember *member, bool sure);
/* An effect that moves a body. `pole` is what it is pushed from, or pulled or
 * aimed at. */
void rehearsal_displace(Rehearsal *rehearsal, const Effect *effect, Origin origin, Body *target,
                        Point pole);

#endif
