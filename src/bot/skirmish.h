/* A cheap model of the next few turns of a fight, under the belief rules, made from the View. Every
 * blow does its mean damage, and every hunter sees the hero when it thinks. Health and damage are
 * in tenths, and times are game milliseconds from the decision. Pure. */
#ifndef BOT_SKIRMISH_H
#define BOT_SKIRMISH_H

#include "bot/forecast.h"
#include "bot/safe_path.h"

enum {
    SKIRMISH_FOES_MAX = 7,
    SKIRMISH_RADIUS = 8, /* the hero stays this near to where it began */
    SKIRMISH_SIDE = 2 * SKIRMISH_RADIUS + 1,
    SKIRMISH_MOVES_MAX = 32,
};

/* What does not change about a foe. */
typedef struct {
    const Threat *threat;
    int32_t move_ms, attack_ms, reload_ms;
    int32_t range, keeps_range;
    int32_t blow, shot;              /* what it does to the hero */
    int32_t harm;                    /* what it costs to leave it alive for a turn */
    int32_t struck, struck_ambush;   /* what the hero's blow does to it */
    int32_t pierced, pierced_ambush; /* and the hero's shot */
    bool heavy, rooted;
} FoeTraits;

/* What does not change about a cell. */
typedef struct {
    bool known;      /* the rest has been worked out */
    bool safe;       /* for the hero to stand on */
    bool taken;      /* by a monster that is not in the fight */
    uint8_t room;    /* how many foes could strike at it at once */
    int16_t step_ms; /* for the hero to enter it */
} SkirmishCell;

/* What every line of play shares. Its cells are filled in as they are asked for. */
typedef struct {
    const View *view;
    const Forecast *forecast;
    const Grid *grid;
    const SafePath *route; /* that the hero is running along; NULL if it stays to fight */
    FoeTraits foes[SKIRMISH_FOES_MAX];
    int32_t foe_count;
    int32_t turn_ms, shot_range;
    uint32_t weapon_style;
    int32_t feint_talent, feint_range; /* the talent is -1 without a feint */
    int32_t feint_price;
    int32_t turn_price; /* what a turn costs, though nothing is hurt in it */
    SkirmishCell cells[SKIRMISH_SIDE][SKIRMISH_SIDE];
} SkirmishRules;

typedef struct {
    Point at, blow_at;
    Belief belief;
    int32_t hp;
    int32_t ready_ms, reloaded_ms;
    int32_t told_ms; /* when its belief was last moved; an older snapshot does not undo that */
    int8_t bucket;
    int8_t path_step; /* how far along its seen path it is; -1 once it has left it */
    bool open;        /* to an ambush */
    bool fooled, winding_up, casting;
} SkirmishFoe;

/* When a bucket's next plans are adopted, and where their snapshot has the hero. */
typedef struct {
    int32_t plans_ms;
    Point seen_at;
} SkirmishBucket;

typedef struct {
    int32_t now_ms;
    Point hero_at;
    Dir last_step, heading; /* the heading is the last step, if the one before was the same */
    int32_t feints, missiles;
    int32_t spent; /* health lost, and the prices of turns and feints */
    SkirmishBucket buckets[BUCKET_COUNT];
    SkirmishFoe foes[SKIRMISH_FOES_MAX];
} Skirmish;

typedef enum { MOVE_WAIT, MOVE_STEP, MOVE_STRIKE, MOVE_SHOOT, MOVE_FEINT } MoveKind;

typedef struct {
    MoveKind kind;
    int32_t foe; /* that is struck, shot or lied to */
    Point at;    /* where the step, blow, shot or belief goes */
} SkirmishMove;

/* skirmish_setup.c. The rules borrow the view and the forecast. */
void skirmish_begin(SkirmishRules *rules, Skirmish *skirmish, const View *view,
                    const Forecast *forecast);
const SkirmishCell *skirmish_cell(SkirmishRules *rules, Point at);

/* skirmish_hero.c. Returns how many moves there are. */
int32_t skirmish_moves(SkirmishRules *rules, const Skirmish *skirmish,
                       SkirmishMove moves[SKIRMISH_MOVES_MAX]);
/* Makes a move, and plays on until the hero's next. */
void skirmish_play(SkirmishRules *rules, Skirmish *skirmish, SkirmishMove move);
/* What has been spent, and an estimate for the rest of the fight or the route. */
int32_t skirmish_cost(SkirmishRules *rules, const Skirmish *skirmish);

/* skirmish_foes.c. Lets the foes think and act for that long. */
void skirmish_pass_time(SkirmishRules *rules, Skirmish *skirmish, int32_t ms);
void skirmish_tell(const Skirmish *skirmish, SkirmishFoe *foe, Belief belief);

/* The index of the living foe in a cell, or -1. */
static inline int32_t skirmish_foe_at(const SkirmishRules *rules, const Skirmish *skirmish,
                                      Point at)
{
    for (int32_t i = 0; i < rules->foe_count; i++)
        if (point_equal(skirmish->foes[i].at, at) && skirmish->foes[i].hp > 0)
            return i;
    return -1;
}

#endif
