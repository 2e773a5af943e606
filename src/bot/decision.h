/* One decision, and the behaviours that can make it. Each behaviour returns whether it has set the
 * command; bot.c tries them in order. Private to bot/. Main thread only. */
#ifndef BOT_DECISION_H
#define BOT_DECISION_H

#include "bot/bot.h"
#include "bot/forecast.h"

typedef struct {
    Bot *bot;
    LevelVisit *visit;
    const View *view;
    int32_t now; /* in turns */
    Forecast forecast;
    bool has_prize; /* it has the prize, and fights only to get by */
    bool hurried;   /* it makes for the stairs, whatever is left */
    bool bold;      /* it has no time to keep away from guards */
    bool frantic;   /* it has been here so long that it takes any risk to leave */
    Command command;
} Decision;

typedef bool Behaviour(Decision *decision);

/* Returns false, and changes nothing, if the command could do nothing. */
bool decision_do(Decision *decision, Command command);

/* Whether a throw, a zap or an ability would get to its target, with only allies in the way. */
bool decision_reaches(const View *view, Command command);
/* Whether an item or ability is predicted to harm a neutral, or the hero by more than a side
 * effect. */
bool decision_backfires(const View *view, Command command);

static inline bool decision_wait(Decision *decision)
{
    return decision_do(decision, (Command){.kind = COMMAND_WAIT});
}

static inline bool decision_move(Decision *decision, Dir dir)
{
    return dir != DIR_NONE && decision_do(decision, (Command){.kind = COMMAND_MOVE, .dir = dir});
}

static inline bool decision_has(const Decision *decision, Conditions any_of)
{
    return (decision->view->hero.bonus.conditions & any_of) != 0;
}

/* The plain style takes as much care as the careful one. */
static inline bool decision_is_careful(const Decision *decision)
{
    return decision->bot->style != BOT_RECKLESS;
}

static inline bool decision_reads_minds(const Decision *decision)
{
    return decision->bot->style == BOT_CAREFUL;
}

/* inventory.c: the pack and perks, outside a fight. */
bool inventory_take_first_perk(Decision *decision);
bool inventory_take_best_perk(Decision *decision);
bool inventory_enchant(Decision *decision);
bool inventory_eat(Decision *decision);
bool inventory_equip(Decision *decision);
bool inventory_consume(Decision *decision);
bool inventory_craft(Decision *decision);
bool inventory_make_room(Decision *decision);
/* Whether COMMAND_USE would drink, eat or read it. */
bool inventory_can_consume(const Decision *decision, const ItemKind *kind);

/* item_use.c: items and abilities, in a fight. */
bool item_use_rescue(Decision *decision);
bool item_use_leap(Decision *decision);
bool item_use_best(Decision *decision);

/* positioning.c: where to stand. */
bool positioning_dodge(Decision *decision);
bool positioning_leave_hazard(Decision *decision);
bool positioning_retreat(Decision *decision);
bool positioning_take_ground(Decision *decision);
bool positioning_hold_ground(Decision *decision);
bool positioning_rest(Decision *decision);
/* Whether the hero is free to run, and no hunter near it is faster. */
bool positioning_can_outpace(const Decision *decision);

/* outwit.c: a fight, for the style that reads minds. */
bool outwit_fight(Decision *decision);
/* As outwit_fight(), but only if the best move is a step or a feint. */
bool outwit_dodge(Decision *decision);
/* Whether running along the path would cost much less than fighting. */
bool outwit_can_slip_by(const Decision *decision);
/* Improves on the step along the path that has been decided, if a swerve or a feint is safer. */
void outwit_pursuit(Decision *decision);
/* The health that its best move would save, in tenths, beside letting the turn pass. */
int32_t outwit_turn_worth(const Decision *decision);

/* spend.c */
bool spend_on_bribe(Decision *decision);
bool spend_on_hireling(Decision *decision);
/* Whether it is the best on offer, or for sale and of some use. */
bool spend_wants_talisman(const View *view, const FloorItem *lying);

/* outrun.c */
bool outrun_hunters(Decision *decision);

/* party.c; neither does anything in solo play. */
bool party_follow(Decision *decision);
bool party_await(Decision *decision);
/* Whether a friend stands there who is fighting, and fit to go on. */
bool party_holds_ground(const View *view, Point at);

/* goal.c: what wins a scene. */
bool goal_seek(Decision *decision);
/* Whether the scene is won by killing such a monster. */
bool goal_is_quarry(const View *view, const SeenMonster *monster);

/* lure.c */
bool lure_guards(Decision *decision);

/* sway.c */
bool sway_crowd(Decision *decision);

/* attack.c */
bool attack_strike(Decision *decision);
bool attack_shoot(Decision *decision);
bool attack_pursue(Decision *decision);

/* explore.c: getting about. */
bool explore_loot(Decision *decision);
bool explore_unknown(Decision *decision);
bool explore_leave(Decision *decision);
bool explore_run(Decision *decision);
/* Takes the next step of the path that it has, if that is for this purpose and still good. */
bool explore_follow_path(Decision *decision, Purpose purpose);
/* Goals for a path. The first takes the Decision as its context. */
SafePathGoal explore_is_quiet_frontier, explore_is_way_on;
/* Whether it would pick that up, if nothing guarded it. */
bool explore_wants(const Decision *decision, const FloorItem *lying);
/* Whether the foes that it left alone near a cell are too many to risk. */
bool explore_is_guarded(const Decision *decision, Point at);
/* Finds a path and takes its first step. False if there is none, or the hero is at its goal. */
bool explore_set_out(Decision *decision, Purpose purpose, SafePathQuery query);

#endif
