/* Leaves hunters behind rather than fight them, since a kill is worth little. */
#include "bot/decision.h"

/* The percentages are of the hero's health. */
enum {
    HEAD_START_STEPS = 6,
    FAR_STEPS = 12,
    HALE_PERCENT = 60,
    CHEAP_PERCENT = 10, /* it leads no worse a fight into the unknown, unless its foes are slow */
    DEAR_PERCENT = 40,  /* it gives up the level to avoid such a fight */
    STAY_TURNS = 250,   /* but not before it has been there this long */
    OUTRUN_TURNS_MAX = 150,
    RUN_ON_TURNS = 12,
    STAND_TURNS = 4,
    LAGGING_PERIOD_MS = 3 * TURN_MS,
};

static bool is_nearer_to_hunter(const Decision *decision, Point at, int32_t steps)
{
    for (int32_t i = 0; i < decision->forecast.count; i++)
        if (point_steps(decision->forecast.threats[i].seen->at, at) < steps)
            return true;
    return false;
}

/* Whether the hero would be first to each of the next cells of its path. */
static bool has_head_start(const Decision *decision)
{
    const SafePath *const path = &decision->bot->path;
    for (int32_t steps = 1; steps < min_i32(path->steps.count, HEAD_START_STEPS); steps++)
        if (is_nearer_to_hunter(decision, path->steps.at[path->steps.count - 1 - steps], steps))
            return false;
    return true;
}

static bool costs_over(const Decision *decision, int32_t percent)
{
    return decision->forecast.whole_fight > decision->forecast.hp * percent / 100;
}

/* Whether the path that it has just set out on gets it away. */
static bool can_get_away(const Decision *decision)
{
    return decision->command.kind == COMMAND_MOVE && has_head_start(decision) &&
           (!decision_reads_minds(decision) || outwit_can_slip_by(decision));
}

static bool run_for(Decision *decision, Purpose purpose, SafePathGoal *is_goal)
{
    return explore_set_out(decision, purpose,
                           (SafePathQuery){is_goal, decision, .avoids_foes = true}) &&
           can_get_away(decision);
}

static bool run_for_stairs(Decision *decision)
{
    if (explore_is_way_on(decision->view, decision->view->hero.at, NULL))
        return decision_do(decision, (Command){.kind = COMMAND_STAIRS});
    return run_for(decision, PURPOSE_LEAVE, explore_is_way_on);
}

/* A near corner of the unknown is too often a dead end. */
static bool is_far_frontier(const View *view, Point at, const void *context)
{
    return point_steps(at, view->hero.at) >= FAR_STEPS &&
           explore_is_quiet_frontier(view, at, context);
}

static bool are_all_slower(const Decision *decision)
{
    const int32_t step_ms = bonus_pace(&decision->view->hero.bonus, TURN_MS);
    for (int32_t i = 0; i < decision->forecast.count; i++) {
        const SeenMonster *const hunter = decision->forecast.threats[i].seen;
        const int32_t period_ms = decision->view->catalog->buckets.at[hunter->bucket].period_ms;
        /* A slow mind stops at each stale belief, and so falls behind at any speed. A leader keeps
         * behind its squad. */
        const bool lags = decision_reads_minds(decision) && period_ms > LAGGING_PERIOD_MS;
        if (hunter->kind->move_ms <= step_ms && !lags && !hunter->leads)
            return false;
    }
    return true;
}

/* Hunters that keep up would join whatever lies ahead, so only weak ones are led there. */
static bool run_into_unknown(Decision *decision)
{
    const SeenHero *const hero = &decision->view->hero;
    if (hero->hp * 100 < hero->max_hp * HALE_PERCENT ||
        decision->visit->outrun_turns >= OUTRUN_TURNS_MAX ||
        (costs_over(decision, CHEAP_PERCENT) && !are_all_slower(decision)))
        return false;
    return (decision->now < decision->visit->runs_until &&
            explore_follow_path(decision, PURPOSE_EXPLORE) && can_get_away(decision)) ||
           run_for(decision, PURPOSE_EXPLORE, is_far_frontier) ||
           run_for(decision, PURPOSE_EXPLORE, explore_is_quiet_frontier);
}

static bool is_done_with_level(const Decision *decision)
{
    return decision->hurried || decision->visit->purpose == PURPOSE_LEAVE ||
           (decision->now - decision->visit->since_turn > STAY_TURNS &&
            costs_over(decision, DEAR_PERCENT));
}

bool outrun_hunters(Decision *decision)
{
    LevelVisit *const visit = decision->visit;
    if (decision->forecast.count == 0 || !positioning_can_outpace(decision) ||
        decision->now < visit->stands_until ||
        decision->view->depth >= catalog_prize_depth(decision->view->catalog))
        return false;
    if (is_done_with_level(decision) && run_for_stairs(decision)) {
        visit->leaving = true;
    } else if (!run_into_unknown(decision)) {
        visit->stands_until = decision->now + STAND_TURNS;
        visit->purpose = PURPOSE_NONE;
        return false;
    }
    visit->outrun_turns++;
    visit->quarry = (ActorId){0};
    visit->no_rest_until = visit->runs_until = decision->now + RUN_ON_TURNS;
    outwit_pursuit(decision);
    return true;
}
