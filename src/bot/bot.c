#include "bot/turn.h"

#include <stdlib.h>

enum {
    HURRIED_TURNS = 1200, /* on one level */
    FRANTIC_TURNS = 2500,
    UNEASY_TURNS = 4,
};

/* So that nothing is ever tried twice in a row in vain. */
static bool sit_out(Turn *turn)
{
    const EventLog *const events = turn->view->events;
    const bool refused = events->count > events->fresh_from &&
                         events_get(events, events->count - 1)->tone == TONE_REFUSAL;
    if (refused)
        turn->stay->purpose = PURPOSE_NONE;
    return (refused || turn_has(turn, CONDITION_STUNNED)) && turn_wait(turn);
}

static Habit *const CAREFUL[] = {
    kit_take_best_perk,
    kit_enchant,
    sit_out,
    footwork_dodge,
    tricks_rescue,
    footwork_leave_hazard,
    footwork_retreat,
    tricks_bound,
    tricks_play,
    kit_eat,
    kit_equip,
    kit_consume,
    kit_craft,
    footwork_rest,
    roam_run,
    footwork_take_ground,
    attack_strike,
    attack_shoot,
    footwork_hold_ground,
    attack_pursue,
    kit_make_room,
    roam_loot,
    roam_explore,
    roam_leave,
    NULL,
};

static Habit *const RECKLESS[] = {
    kit_take_first_perk, sit_out,   kit_eat,      roam_run,   attack_strike, attack_pursue,
    kit_make_room,       roam_loot, roam_explore, roam_leave, NULL,
};

void bot_free(Bot *bot)
{
    course_free(&bot->course);
    free(bot->searched);
    bot->searched = NULL;
}

static void take_stock(Bot *bot, const View *view)
{
    const int32_t now = view_turn(view);
    if (view->depth != bot->stay.depth)
        bot->stay = (Stay){view->depth, now, view->hero.at, .trouble_above = bot->saw_foe};
    bot->saw_foe = false;
    for (int32_t i = 0; i < view->monster_count; i++)
        bot->saw_foe |= view->monsters[i].attitude == ATTITUDE_FOE;
    if (view->depth > bot->deepest) {
        bot->deepest = view->depth;
        bot->deepest_turn = now;
        bot->retreats = 0;
    }
    /* Whatever did that may be out of sight, and still at it. */
    if (view->hero.hp < bot->last_hp && view->hero.bonus.health >= 0)
        bot->stay.restless_until = max_i32(bot->stay.restless_until, now + UNEASY_TURNS);
    if (view->hero.hp != bot->last_hp)
        bot->mended_turn = now;
    bot->last_hp = view->hero.hp;
}

Command bot_choose(Bot *bot, const View *view)
{
    take_stock(bot, view);
    Turn turn = {bot, &bot->stay, view, view_turn(view)};
    odds_weigh(&turn.odds, view);
    turn.running = pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
    turn.frantic = turn.now - bot->deepest_turn > FRANTIC_TURNS;
    turn.hurried = turn.running || turn.now - bot->deepest_turn > HURRIED_TURNS;
    for (Habit *const *habit = bot->style == BOT_CAREFUL ? CAREFUL : RECKLESS; *habit; habit++)
        if ((*habit)(&turn))
            return turn.command;
    return (Command){.kind = COMMAND_WAIT};
}
