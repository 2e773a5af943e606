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
    bool running; /* it has the prize, and fights only to get by */
    bool hurried; /* it makes for the stairs, whatever is left */
    bool frantic; /* it has been here so long that it takes any risk to leave */
    Command command;
} Decision;

typedef bool Behaviour(Decision *turn);

static inline bool turn_do(Decision *turn, Command command)
{
    turn->command = command;
    return true;
}

static inline bool turn_wait(Decision *turn)
{
    return turn_do(turn, (Command){.kind = COMMAND_WAIT});
}

static inline bool turn_move(Decision *turn, Dir dir)
{
    return dir != DIR_NONE && turn_do(turn, (Command){.kind = COMMAND_MOVE, .dir = dir});
}

static inline bool turn_has(const Decision *turn, Conditions any_of)
{
    return (turn->view->hero.bonus.conditions & any_of) != 0;
}

static inline bool turn_is_careful(const Decision *turn)
{
    return turn->bot->style == BOT_CAREFUL;
}

/* inventory.c: the pack and perks, outside a fight. */
bool inventory_take_first_perk(Decision *turn);
bool inventory_take_best_perk(Decision *turn);
bool inventory_enchant(Decision *turn);
bool inventory_eat(Decision *turn);
bool inventory_equip(Decision *turn);
bool inventory_consume(Decision *turn);
bool inventory_craft(Decision *turn);
bool inventory_make_room(Decision *turn);
/* Whether COMMAND_USE would drink, eat or read it. */
bool inventory_can_consume(const Decision *turn, const ItemKind *kind);

/* item_use.c: items and abilities, in a fight. */
bool item_use_rescue(Decision *turn);
bool item_use_leap(Decision *turn);
bool item_use_best(Decision *turn);

/* positioning.c: where to stand. */
bool positioning_dodge(Decision *turn);
bool positioning_leave_hazard(Decision *turn);
bool positioning_retreat(Decision *turn);
bool positioning_take_ground(Decision *turn);
bool positioning_hold_ground(Decision *turn);
bool positioning_rest(Decision *turn);

/* attack.c */
bool attack_strike(Decision *turn);
bool attack_shoot(Decision *turn);
bool attack_pursue(Decision *turn);

/* explore.c: getting about. */
bool explore_loot(Decision *turn);
bool explore_unknown(Decision *turn);
bool explore_leave(Decision *turn);
bool explore_run(Decision *turn);
/* Finds a path and takes its first step. False if there is none, or the hero is at its goal. */
bool explore_set_out(Decision *turn, Purpose purpose, SafePathQuery query);

#endif
