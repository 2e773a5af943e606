#include "bot/decision.h"

#include <stdlib.h>

enum {
    HURRIED_ALARM = 3,
    BOLD_TURNS = 500, /* on one level */
    HURRIED_TURNS = 1200,
    FRANTIC_TURNS = 2500,
    UNEASY_TURNS = 4,
};

const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT] = {
    [BOT_CAREFUL] = "careful", [BOT_RECKLESS] = "reckless", [BOT_PLAIN] = "plain"};

/* Waits a turn when stunned, or after a refused command, so that it is not repeated forever. */
static bool wait_if_stuck(Decision *decision)
{
    const MessageLog *const events = decision->view->messages;
    const bool refused = events->count > events->fresh_from &&
                         message_log_get(events, events->count - 1)->tone == TONE_REFUSAL;
    if (refused)
        decision->visit->purpose = PURPOSE_NONE;
    return (refused || decision_has(decision, CONDITION_STUNNED)) && decision_wait(decision);
}

static Behaviour *const CAREFUL[] = {
    inventory_take_best_perk,
    inventory_enchant,
    wait_if_stuck,
    positioning_dodge,
    item_use_rescue,
    positioning_leave_hazard,
    spend_on_bribe,
    positioning_retreat,
    sway_crowd,
    item_use_leap,
    outrun_hunters,
    item_use_best,
    inventory_eat,
    inventory_equip,
    inventory_consume,
    inventory_craft,
    positioning_rest,
    explore_run,
    outwit_fight,
    positioning_take_ground,
    attack_strike,
    attack_shoot,
    positioning_hold_ground,
    attack_pursue,
    inventory_make_room,
    spend_on_hireling,
    lure_guards,
    party_await,
    goal_seek,
    explore_loot,
    party_follow,
    explore_unknown,
    explore_leave,
    NULL,
};

static Behaviour *const RECKLESS[] = {
    inventory_take_first_perk,
    wait_if_stuck,
    inventory_eat,
    explore_run,
    attack_strike,
    attack_pursue,
    inventory_make_room,
    party_await,
    goal_seek,
    explore_loot,
    party_follow,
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

static void update_memory(Bot *bot, const View *view)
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
    /* The hero was hurt, perhaps by something out of sight, so it does not rest yet. */
    if (view->hero.hp < bot->last_hp && view->hero.bonus.health >= 0)
        bot->visit.no_rest_until = max_i32(bot->visit.no_rest_until, now + UNEASY_TURNS);
    if (view->hero.hp < bot->last_hp)
        bot->visit.idle_moves = 0;
    if (view->hero.hp != bot->last_hp)
        bot->hp_changed_turn = now;
    bot->last_hp = view->hero.hp;
    bot->last_step = point_steps(bot->last_at, view->hero.at) == 1
                         ? dir_toward(bot->last_at, view->hero.at)
                         : DIR_NONE;
    bot->last_at = view->hero.at;
}

Command bot_choose(Bot *bot, const View *view)
{
    update_memory(bot, view);
    Decision decision = {bot, &bot->visit, view, view_turn(view)};
    forecast_weigh(&decision.forecast, view);
    if (decision_is_careful(&decision))
        guards_update(&bot->visit.guards, view, &decision.forecast);
    decision.has_prize = view_party_has_prize(view);
    decision.bold = decision.has_prize || decision.now - bot->deepest_turn > BOLD_TURNS;
    decision.frantic = decision.now - bot->deepest_turn > FRANTIC_TURNS;
    decision.hurried = decision.has_prize || bot->visit.leaving || view->alarm >= HURRIED_ALARM ||
                       decision.now - bot->deepest_turn > HURRIED_TURNS;
    for (Behaviour *const *behaviour = decision_is_careful(&decision) ? CAREFUL : RECKLESS;
         *behaviour; behaviour++)
        if ((*behaviour)(&decision))
            return decision.command;
    return (Command){.kind = COMMAND_WAIT};
}
