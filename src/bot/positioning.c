/* Chooses where the bot stands: it dodges, leaves clouds, holds corridors, retreats and rests. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum {
    REST_BELOW_PERCENT = 90,
    FRUITLESS_REST_TURNS = 25,
    ELBOW_ROOM_STEPS = 5,
    DODGES_MAX = 3, /* on slow ground, dodging can leave no time for anything else */
    HOLD_TURNS = 4,
    CORRIDOR_HOLD_TURNS = 8,
    CORRIDOR_EXPOSURE = 2,
    CORRIDOR_STEPS = 7,
    REPOSITIONS_MAX = 12,
    RETREAT_STEPS = 45,
    RETREATS_MAX = 3,
    BREATHER_TURNS = 15, /* on a level, before it will retreat from it */
};

enum { ONWARD_STEPS = 8 };

static bool is_targeted(const View *view, Point at)
{
    static const Effect flight = {.on = ON_ALL, .around = AROUND_LINE};
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].winding_up && view_threatens(&view->monsters[i], at))
            return true;
    for (int32_t i = 0; i < view->missile_count; i++) {
        const SeenMissile *const missile = &view->missiles[i];
        if (missile->shooter && effect_covers(&flight, missile->at, missile->heading, at))
            return true;
    }
    return false;
}

static bool is_safe(const View *view, Point at, const void *context)
{
    (void)context;
    return !is_targeted(view, at) && peril_at(view, at).level == PERIL_NONE &&
           !valuation_is_harmful(view_terrain(view, at)->each_turn) && !view_monster_at(view, at);
}

/* Scores a cell to step to; lower is better. With the prize it prefers cells further along its
 * path, and otherwise cells beside the nearest foe but no other. */
static int32_t position_cost(const Decision *decision, Point at)
{
    const Forecast *const forecast = &decision->forecast;
    const bool backs_off = forecast->marksman || decision->visit->dodges > DODGES_MAX;
    int32_t score = 0;
    const SafePath *const path = &decision->bot->path;
    if (decision->has_prize && path->steps.count > 0)
        return point_steps(at, path->steps.at[max_i32(0, path->steps.count - ONWARD_STEPS)]);
    for (int32_t i = 0; i < forecast->count; i++) {
        const Point foe = forecast->threats[i].seen->at;
        const bool in_reach = grid_in_reach(&decision->view->known_map->grid, at, foe);
        if (i > 0)
            score += in_reach;
        else
            score += 2 * (backs_off ? -point_steps(at, foe) : point_steps(at, foe) - in_reach);
    }
    return score;
}

static bool sidestep(Decision *decision)
{
    const Point here = decision->view->hero.at;
    Dir best = DIR_NONE;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(here, dir);
        if (safe_path_is_clear(decision->view, dir) && is_safe(decision->view, to, NULL) &&
            (best == DIR_NONE ||
             position_cost(decision, to) < position_cost(decision, point_step(here, best))))
            best = dir;
    }
    return decision_move(decision, best);
}

bool positioning_dodge(Decision *decision)
{
    const View *const view = decision->view;
    bool announced = false;
    decision->visit->dodges = is_targeted(view, view->hero.at) ? decision->visit->dodges + 1 : 0;
    if (decision->frantic || decision_has(decision, CONDITION_ROOTED) ||
        decision->visit->dodges == 0 || decision->visit->dodges > 2 * DODGES_MAX)
        return false;
    for (int32_t i = 0; i < view->monster_count; i++)
        announced |= view_threatens(&view->monsters[i], view->hero.at);
    return (announced || (!decision->forecast.in_reach && !decision->hurried)) &&
           ((announced && view->tide_count == 0 && outwit_dodge(decision)) || sidestep(decision));
}

bool positioning_leave_hazard(Decision *decision)
{
    const View *const view = decision->view;
    const bool wading = decision->now < decision->visit->wades_until || decision->frantic;
    const bool noxious = peril_at(view, view->hero.at).level != PERIL_NONE &&
                         !ground_find_trap(&view->known_map->traps, view->hero.at);
    if (!noxious || wading || decision_has(decision, CONDITION_ROOTED))
        return false;
    return sidestep(decision) ||
           explore_set_out(decision, PURPOSE_FIGHT,
                           (SafePathQuery){is_safe, .risky = true, .cost_max = 200});
}

bool positioning_can_outpace(const Decision *decision)
{
    const int32_t step_ms = bonus_pace(&decision->view->hero.bonus, TURN_MS);
    for (int32_t i = 0; i < decision->forecast.count; i++) {
        const Threat *const threat = &decision->forecast.threats[i];
        if (threat->steps <= 3 && threat->seen->kind->move_ms < step_ms)
            return false;
    }
    return !decision_has(decision, CONDITION_ROOTED | CONDITION_CONFUSED);
}

/* Starts along a path that avoids foes. False if there is none, or its first step would attack. */
static bool slip_away(Decision *decision, SafePathQuery query)
{
    query.avoids_foes = true;
    return explore_set_out(decision, PURPOSE_FIGHT, query) &&
           decision->command.kind == COMMAND_MOVE &&
           !view_monster_at(decision->view,
                            point_step(decision->view->hero.at, decision->command.dir));
}

static bool is_escape_stairs(const View *view, Point at, const void *context)
{
    const LevelVisit *const visit = context;
    const TerrainKind *const terrain = view_terrain(view, at);
    return !terrain->key &&
           (terrain->leads == LEADS_DOWN ||
            (terrain->leads == LEADS_UP && view->depth > 1 && !visit->trouble_above));
}

/* Flees a losing fight by the stairs, where only the nearest foes can follow. */
bool positioning_retreat(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    LevelVisit *const visit = decision->visit;
    const bool losing =
        forecast->whole_fight > forecast->hp && forecast->hp < 5 * decision->view->hero.max_hp;
    if (decision->hurried || !positioning_can_outpace(decision))
        return false;
    if (decision->now >= visit->retreats_until &&
        (!losing || decision->bot->retreats >= RETREATS_MAX ||
         decision->now - visit->since_turn < BREATHER_TURNS))
        return false;
    if (is_escape_stairs(decision->view, decision->view->hero.at, visit))
        return decision_do(decision, (Command){.kind = COMMAND_STAIRS});
    if (!slip_away(decision, (SafePathQuery){is_escape_stairs, visit,
                                             .cost_max = RETREAT_STEPS * SAFE_PATH_STEP_COST}))
        return false;
    if (decision->now >= visit->retreats_until) {
        visit->retreats_until = decision->now + RETREAT_STEPS;
        decision->bot->retreats++;
    }
    return true;
}

/* Whether a cell is narrow, safe, and nearer to the hero than to any threat. */
static bool is_corridor(const View *view, Point at, const void *context)
{
    const Forecast *const forecast = context;
    for (int32_t i = 0; i < forecast->count; i++)
        if (point_steps(at, forecast->threats[i].seen->at) <= point_steps(at, view->hero.at))
            return false;
    return grid_has(&view->known_map->grid, at, WAY_WALK) &&
           forecast_exposure(view, at) <= CORRIDOR_EXPOSURE && is_safe(view, at, NULL);
}

bool positioning_take_ground(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    if (forecast->count - forecast->ranged < 2 || forecast->whole_fight < forecast->hp / 3 ||
        forecast->in_reach > 2 || decision->visit->repositions >= REPOSITIONS_MAX ||
        !positioning_can_outpace(decision) ||
        (forecast->marksman && forecast->threats[0].steps > 2) ||
        !slip_away(decision, (SafePathQuery){is_corridor, forecast,
                                             .cost_max = CORRIDOR_STEPS * SAFE_PATH_STEP_COST}))
        return false;
    decision->visit->repositions++;
    return true;
}

/* Waits for an approaching foe, since whoever steps into reach is struck first. */
bool positioning_hold_ground(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    const bool narrow = decision->visit->repositions > 0;
    if (decision->hurried ||
        decision->visit->held_turns >= (narrow ? CORRIDOR_HOLD_TURNS : HOLD_TURNS))
        return false;
    const bool coming = forecast->count > forecast->ranged && !forecast->threats[0].ranged &&
                        (forecast->threats[0].steps <= 3 || forecast->count > 1);
    if (!coming && !(narrow && forecast->ranged == 0))
        return false;
    decision->visit->held_turns++;
    return decision_wait(decision);
}

static bool foe_is_about(const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]) && !view->monsters[i].asleep &&
            point_steps(view->monsters[i].at, view->hero.at) <= ELBOW_ROOM_STEPS)
            return true;
    return false;
}

/* Rests until healed. An unseen hunter stops healing, so a rest that gains nothing is ended. */
bool positioning_rest(Decision *decision)
{
    const SeenHero *const hero = &decision->view->hero;
    LevelVisit *const visit = decision->visit;
    const bool fed = hero->food > decision->view->catalog->rules.hungry_below / 2;
    const int32_t enough = fed ? REST_BELOW_PERCENT : REST_BELOW_PERCENT / 2;
    const bool impaired = statuses_have(&hero->statuses, CONDITION_BLIND | CONDITION_CONFUSED);
    if (decision->forecast.count || foe_is_about(decision->view) || decision->frantic ||
        decision->now < visit->no_rest_until || hero->food == 0 ||
        decision->now < visit->wades_until ||
        (hero->hp * 100 >= hero->max_hp * enough && !impaired))
        return false;
    if (decision->now - decision->bot->hp_changed_turn > FRUITLESS_REST_TURNS && !impaired) {
        visit->no_rest_until = decision->now + FRUITLESS_REST_TURNS;
        decision->bot->hp_changed_turn = visit->no_rest_until;
        return false;
    }
    return decision_wait(decision);
}
