#include "bot/bot.h"

#include "bot/kit.h"

enum {
    TURNS_A_LEVEL = 1500, /* after these it makes for the stairs, whatever is left */
    REST_BELOW_PERCENT = 85,
    WAIT_TURNS_MAX = 3,
};

/* What the monsters that are after the hero could do. Damage is in tenths. */
typedef struct {
    const SeenMonster *worst;
    int32_t hunters, in_reach;
    int32_t next_turn;   /* at worst */
    int32_t whole_fight; /* on average, killing them nearest first */
} Danger;

void bot_free(Bot *bot)
{
    router_free(&bot->router);
}

static bool in_reach(const View *view, const SeenMonster *monster)
{
    return grid_in_reach(&view->chart->grid, view->hero.at, monster->at);
}

static int32_t damage_a_turn(const Fighter *attacker, const Fighter *defender)
{
    return max_i32(1, fighter_mean_damage(attacker, defender) *
                          fighter_hit_percent(attacker, defender) * TURN_MS /
                          (100 * attacker->attack_ms));
}

static Danger weigh_danger(const View *view)
{
    const Fighter hero = view_hero_fighter(view);
    Danger danger = {0};
    int32_t turns = 0;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool adjacent = !monster->asleep && in_reach(view, monster);
        if (!adjacent && !seen_is_hunting(monster))
            continue;
        const Fighter foe = fighter_of_monster(monster->kind, &monster->statuses,
                                               !adjacent && monster->kind->range);
        const int32_t distance = point_steps(monster->at, view->hero.at);
        turns = min_i32(turns + 10 * monster->hp / damage_a_turn(&hero, &foe) + 1, 1000);
        danger.hunters++;
        danger.in_reach += adjacent;
        if (!monster->kind->winds_up)
            danger.whole_fight = min_i32(danger.whole_fight + max_i32(0, turns - distance + 1) *
                                                                  damage_a_turn(&foe, &hero),
                                         AMOUNT_MAX);
        if (distance <= max_i32(2, monster->kind->range) && !monster->kind->winds_up)
            danger.next_turn += 10 * fighter_worst_damage(&foe, &hero);
        danger.worst = !danger.worst || monster->hp > danger.worst->hp ? monster : danger.worst;
    }
    return danger;
}

static bool move(Dir dir, Command *command)
{
    *command = (Command){.kind = COMMAND_MOVE, .dir = dir};
    return dir != DIR_NONE;
}

static bool is_struck(const View *view, Point at)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].winding_up && point_equal(view->monsters[i].blow_at, at))
            return true;
    return false;
}

/* Out from under an announced blow, staying in reach of the striker if it can. */
static bool dodge(const View *view, Command *command)
{
    const Point at = view->hero.at;
    Dir best = DIR_NONE;
    if (!is_struck(view, at) || statuses_have(&view->hero.statuses, CONDITION_ROOTED))
        return false;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(at, dir);
        if (grid_can_step(&view->chart->grid, at, dir, WAY_WALK) && !view_monster_at(view, to) &&
            !is_struck(view, to) &&
            (best == DIR_NONE || grid_in_reach(&view->chart->grid, to, view->monsters[0].at)))
            best = dir;
    }
    return move(best, command);
}

static bool survive(const View *view, const Danger *danger, Command *command)
{
    const int32_t hp = 10 * view->hero.hp;
    int32_t drain = 0;
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        drain -= 10 * min_i32(view->hero.statuses.at[i].kind->bonus.health, 0);
    const bool desperate = hp <= danger->next_turn * 3 / 4 + 2 * drain ||
                           (danger->hunters && view->hero.hp * 4 < view->hero.max_hp);
    if (desperate && view->hero.hp * 2 < view->hero.max_hp &&
        kit_rescue(view, danger->hunters > 0, command))
        return true;
    if (dodge(view, command))
        return true;
    return danger->worst && danger->whole_fight > hp * 3 / 4 &&
           point_steps(view->monsters[0].at, view->hero.at) <= 3 &&
           kit_tip_the_odds(view, danger->worst, command);
}

static bool strike_weakest(const Bot *bot, const View *view, Command *command)
{
    const SeenMonster *weakest = NULL;
    for (int32_t i = 0; i < view->monster_count; i++)
        if (in_reach(view, &view->monsters[i]) && (!weakest || view->monsters[i].hp < weakest->hp))
            weakest = &view->monsters[i];
    return weakest && route_attack(&bot->router, view, weakest, command);
}

static bool shoot(const View *view, Command *command)
{
    const int32_t slot = pack_quiver(&view->hero.pack);
    for (int32_t i = 0; i < view->monster_count && slot != NO_SLOT; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        *command = (Command){.kind = COMMAND_THROW, .slot = slot, .target = monster->at};
        if (!monster->asleep &&
            view_has_shot(view, monster->at, pack_range(&view->hero.pack, slot, view->catalog)))
            return true;
    }
    return false;
}

/* Whoever steps into reach is struck first, so it lets a foe that is coming anyway come. */
static bool stand_ground(Bot *bot, const View *view, Command *command)
{
    const SeenMonster *const nearest = &view->monsters[0];
    const bool coming = view->monster_count > 0 && nearest->intent == INTENT_ENGAGE &&
                        !nearest->kind->range && point_steps(nearest->at, view->hero.at) <= 3;
    *command = (Command){.kind = COMMAND_WAIT};
    return coming && bot->waited++ < WAIT_TURNS_MAX;
}

static bool go_to(const Bot *bot, Point goal, Command *command)
{
    return move(route_step(&bot->router, goal), command);
}

static bool pursue(Bot *bot, const View *view, Command *command)
{
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool left_alone =
            bot->style == BOT_CAREFUL && (monster->intent == INTENT_FLEE ||
                                          (monster->asleep && monster->hp > view->hero.max_hp / 2));
        if (!left_alone && route_exists(&bot->router, monster->at)) {
            bot->quarry_at = monster->at;
            bot->has_quarry = true;
            break;
        }
    }
    bot->has_quarry = bot->has_quarry && go_to(bot, bot->quarry_at, command);
    return bot->has_quarry;
}

static bool rest(const Bot *bot, const View *view, const Danger *danger, Command *command)
{
    *command = (Command){.kind = COMMAND_WAIT};
    return !danger->hunters && view->hero.hp >= bot->last_hp &&
           view->hero.food > view->catalog->rules.hungry_below / 2 &&
           (view->hero.hp * 100 < view->hero.max_hp * REST_BELOW_PERCENT ||
            statuses_have(&view->hero.statuses, CONDITION_BLIND | CONDITION_CONFUSED));
}

static bool explore(const Bot *bot, const View *view, Command *command)
{
    Point goal;
    *command = (Command){.kind = COMMAND_PICK_UP};
    return route_find_unexplored(&bot->router, view, &goal) &&
           (point_equal(goal, view->hero.at) || go_to(bot, goal, command));
}

static bool fetch_prize(const Bot *bot, const View *view, Command *command)
{
    for (int32_t i = 0; i < view->chart->items.count; i++) {
        const FloorItem *const lying = &view->chart->items.at[i];
        if (lying->item.kind != view->catalog->rules.prize)
            continue;
        if (!point_equal(lying->at, view->hero.at))
            return go_to(bot, lying->at, command);
        if (!kit_make_room(view, 1, command))
            *command = (Command){.kind = COMMAND_PICK_UP};
        return true;
    }
    return false;
}

static bool has_prize(const View *view)
{
    return pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
}

static bool leave(const Bot *bot, const View *view, Command *command)
{
    Point stairs;
    if (!route_find_stairs(&bot->router, view, has_prize(view) ? LEADS_OUT : LEADS_DOWN, &stairs))
        return fetch_prize(bot, view, command);
    const bool held = statuses_have(&view->hero.statuses, CONDITION_ROOTED);
    *command = (Command){.kind = held ? COMMAND_WAIT : COMMAND_STAIRS};
    return point_equal(stairs, view->hero.at) || go_to(bot, stairs, command);
}

static bool decide(Bot *bot, const View *view, Command *command)
{
    const bool careful = bot->style == BOT_CAREFUL;
    const bool hurried = has_prize(view) || view_turn(view) - bot->arrived_turn > TURNS_A_LEVEL;
    const Danger danger = weigh_danger(view);
    if (careful && survive(view, &danger, command))
        return true;
    if (hurried && !danger.in_reach &&
        (kit_eat(view, command) || leave(bot, view, command) || explore(bot, view, command)))
        return true;
    if (strike_weakest(bot, view, command)) {
        bot->waited = 0;
        return true;
    }
    if (kit_eat(view, command))
        return true;
    if (careful &&
        (shoot(view, command) || stand_ground(bot, view, command) ||
         rest(bot, view, &danger, command) || (!danger.hunters && kit_improve(view, command))))
        return true;
    return pursue(bot, view, command) || explore(bot, view, command) || leave(bot, view, command);
}

Command bot_choose(Bot *bot, const View *view)
{
    if (view->depth != bot->depth) {
        bot->depth = view->depth;
        bot->arrived_turn = view_turn(view);
        bot->has_quarry = false;
    }
    router_survey(&bot->router, view);
    Command command;
    if (!decide(bot, view, &command))
        command = (Command){.kind = COMMAND_WAIT};
    bot->last_hp = view->hero.hp;
    return command;
}
