/* One decision, and the habits that can make it. Each habit returns whether it has set the command;
 * bot.c tries them in order. Private to bot/. Main thread only. */
#ifndef BOT_TURN_H
#define BOT_TURN_H

#include "bot/bot.h"
#include "bot/odds.h"

typedef struct {
    Bot *bot;
    Stay *stay;
    const View *view;
    int32_t now; /* in turns */
    Odds odds;
    bool running; /* it has the prize, and fights only to get by */
    bool hurried; /* it makes for the stairs, whatever is left */
    bool frantic; /* it has been here so long that it takes any risk to leave */
    Command command;
} Turn;

typedef bool Habit(Turn *turn);

static inline bool turn_do(Turn *turn, Command command)
{
    turn->command = command;
    return true;
}

static inline bool turn_wait(Turn *turn)
{
    return turn_do(turn, (Command){.kind = COMMAND_WAIT});
}

static inline bool turn_move(Turn *turn, Dir dir)
{
    return dir != DIR_NONE && turn_do(turn, (Command){.kind = COMMAND_MOVE, .dir = dir});
}

static inline bool turn_has(const Turn *turn, Conditions any_of)
{
    return (turn->view->hero.bonus.conditions & any_of) != 0;
}

static inline bool turn_is_careful(const Turn *turn)
{
    return turn->bot->style == BOT_CAREFUL;
}

/* kit.c: the pack and perks, outside a fight. */
bool kit_take_first_perk(Turn *turn);
bool kit_take_best_perk(Turn *turn);
bool kit_enchant(Turn *turn);
bool kit_eat(Turn *turn);
bool kit_equip(Turn *turn);
bool kit_consume(Turn *turn);
bool kit_craft(Turn *turn);
bool kit_make_room(Turn *turn);
/* Whether COMMAND_USE would drink, eat or read it. */
bool kit_can_consume(const Turn *turn, const ItemKind *kind);

/* tricks.c: items and abilities, in a fight. */
bool tricks_rescue(Turn *turn);
bool tricks_bound(Turn *turn);
bool tricks_play(Turn *turn);

/* footwork.c: where to stand. */
bool footwork_dodge(Turn *turn);
bool footwork_leave_hazard(Turn *turn);
bool footwork_retreat(Turn *turn);
bool footwork_take_ground(Turn *turn);
bool footwork_hold_ground(Turn *turn);
bool footwork_rest(Turn *turn);

/* attack.c */
bool attack_strike(Turn *turn);
bool attack_shoot(Turn *turn);
bool attack_pursue(Turn *turn);

/* roam.c: getting about. */
bool roam_loot(Turn *turn);
bool roam_explore(Turn *turn);
bool roam_leave(Turn *turn);
bool roam_run(Turn *turn);
/* Finds a course and takes its first step. False if there is none, or the hero is at its goal. */
bool roam_set_out(Turn *turn, Purpose purpose, CourseQuery query);

#endif
