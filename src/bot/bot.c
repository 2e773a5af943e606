#include "bot/decision.h"

#include <stdlib.h>

enum {
    HURRIED_TURNS = 1200, /* on one level */
    FRANTIC_TURNS = 2500,
    UNEASY_TURNS = 4,
};

/* So that nothing is ever tried twice in a row in vain. */
static bool sit_out(Decision *turn)
{
    const EventLog *const events = turn->view->events;
    const bool refused = events->count > events->fresh_from &&
                         event_log_get(events, events->count - 1)->tone == TONE_REFUSAL;
    if (refused)
        turn->visit->purpose = PURPOSE_NONE;
    return (refused || turn_has(turn, CONDITION_STUNNED)) && turn_wait(turn);
}

static Behaviour *const CAREFUL[] = {
    inventory_take_best_perk,
    inventory_enchant,
    sit_out,
    positioning_dodge,
    item_use_rescue,
    positioning_leave_hazard,
    positioning_retreat,
    item_use_leap,
    item_use_best,
    inventory_eat,
    inventory_equip,
    inventory_consume,
    inventory_craft,
    positioning_rest,
    explore_run,
    positioning_take_ground,
    attack_strike,
    attack_shoot,
    positioning_hold_ground,
    attack_pursue,
    inventory_make_room,
    explore_loot,
    explore_unknown,
    explore_leave,
    NULL,
};

static Behaviour *const RECKLESS[] = {
    inventory_take_first_perk,
    sit_out,
    inventory_eat,
    explore_run,
    attack_strike,
    attack_pursue,
    inventory_make_room,
    explore_loot,
    explore_unknown,
    explore_leave,
    NULL,
};

void bot_free(Bot *bot)
{
    safe_path_free(&bot->path);
    free(bot->searched);
    bot->searched = NULL;
}

static void take_stock(Bot *bot, const View *view)
{
    const int32_t now = view_turn(view);
    if (view->depth != bot->visit.depth)
        bot->visit = (LevelVisit){view->depth, now, view->hero.at, .trouble_above = bot->saw_foe};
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
        bot->visit.restless_until = max_i32(bot->visit.restless_until, now + UNEASY_TURNS);
    if (view->hero.hp != bot->last_hp)
        bot->mended_turn = now;
    bot->last_hp = view->hero.hp;
}

Command bot_choose(Bot *bot, const View *view)
{
    take_stock(bot, view);
    Decision turn = {bot, &bot->visit, view, view_turn(view)};
    forecast_weigh(&turn.forecast, view);
    turn.running = pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
    turn.frantic = turn.now - bot->deepest_turn > FRANTIC_TURNS;
    turn.hurried = turn.running || turn.now - bot->deepest_turn > HURRIED_TURNS;
    for (Behaviour *const *habit = bot->style == BOT_CAREFUL ? CAREFUL : RECKLESS; *habit; habit++)
        if ((*habit)(&turn))
            return turn.command;
    return (Command){.kind = COMMAND_WAIT};
}
