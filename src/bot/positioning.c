/* Where the bot stands: out from under blows and clouds, in corridors, and away from lost fights.
 */
#include "bot/decision.h"
#include "bot/valuation.h"

enum {
    REST_BELOW_PERCENT = 90,
    FRUITLESS_REST_TURNS = 25,
    ELBOW_ROOM_STEPS = 5,
    DANCE_STEPS = 3, /* on slow ground, dodging can leave no time for anything else */
    HOLD_TURNS = 4,
    CORRIDOR_HOLD_TURNS = 8,
    CORRIDOR_EXPOSURE = 2,
    CORRIDOR_STEPS = 7,
    SHIFTS_MAX = 12,
    RETREAT_STEPS = 45,
    RETREATS_MAX = 3,
    BREATHER_TURNS = 15, /* on a level, before it will retreat from it */
};

static bool is_marked(const View *view, Point at)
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
    return !is_marked(view, at) && view_peril(view, at).level == PERIL_NONE &&
           !valuation_is_harmful(view_terrain(view, at)->each_turn) && !view_monster_at(view, at);
}

/* Lower is better: on toward the way out, or else near one foe but not near many. */
static int32_t awkwardness(const Decision *turn, Point at)
{
    const Forecast *const forecast = &turn->forecast;
    const bool backs_off = forecast->marksman || turn->visit->dodges > DANCE_STEPS;
    int32_t score = 0;
    if (turn->running && turn->bot->path.steps.count > 0)
        return point_steps(at, safe_path_goal(&turn->bot->path));
    for (int32_t i = 0; i < forecast->count; i++) {
        const Point foe = forecast->threats[i].seen->at;
        const bool in_reach = grid_in_reach(&turn->view->known_map->grid, at, foe);
        if (i > 0)
            score += in_reach;
        else
            score += 2 * (backs_off ? -point_steps(at, foe) : point_steps(at, foe) - in_reach);
    }
    return score;
}

static bool sidestep(Decision *turn)
{
    const Point here = turn->view->hero.at;
    Dir best = DIR_NONE;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(here, dir);
        if (safe_path_is_clear(turn->view, dir) && is_safe(turn->view, to, NULL) &&
            (best == DIR_NONE || awkwardness(turn, to) < awkwardness(turn, point_step(here, best))))
            best = dir;
    }
    return turn_move(turn, best);
}

bool positioning_dodge(Decision *turn)
{
    const View *const view = turn->view;
    bool announced = false;
    turn->visit->dodges = is_marked(view, view->hero.at) ? turn->visit->dodges + 1 : 0;
    if (turn->frantic || turn_has(turn, CONDITION_ROOTED) || turn->visit->dodges == 0 ||
        turn->visit->dodges > 2 * DANCE_STEPS)
        return false;
    for (int32_t i = 0; i < view->monster_count; i++)
        announced |= view_threatens(&view->monsters[i], view->hero.at);
    return (announced || (!turn->forecast.in_reach && !turn->hurried)) && sidestep(turn);
}

bool positioning_leave_hazard(Decision *turn)
{
    const View *const view = turn->view;
    const bool wading = turn->now < turn->visit->wades_until || turn->frantic;
    const bool noxious = view_peril(view, view->hero.at).level != PERIL_NONE &&
                         !ground_find_trap(&view->known_map->traps, view->hero.at);
    if (!noxious || wading || turn_has(turn, CONDITION_ROOTED))
        return false;
    return sidestep(turn) ||
           explore_set_out(turn, PURPOSE_FIGHT,
                           (SafePathQuery){is_safe, .daring = true, .cost_max = 200});
}

static bool can_outpace(const Decision *turn)
{
    const int32_t step_ms = bonus_pace(&turn->view->hero.bonus, TURN_MS);
    for (int32_t i = 0; i < turn->forecast.count; i++) {
        const Threat *const threat = &turn->forecast.threats[i];
        if (threat->steps <= 3 && threat->seen->kind->move_ms < step_ms)
            return false;
    }
    return !turn_has(turn, CONDITION_ROOTED | CONDITION_CONFUSED);
}

/* False if the first step would be a blow. */
static bool slip_away(Decision *turn, SafePathQuery query)
{
    query.shy = true;
    return explore_set_out(turn, PURPOSE_FIGHT, query) && turn->command.kind == COMMAND_MOVE &&
           !view_monster_at(turn->view, point_step(turn->view->hero.at, turn->command.dir));
}

static bool is_bolt_hole(const View *view, Point at, const void *context)
{
    const LevelVisit *const visit = context;
    const TerrainKind *const terrain = view_terrain(view, at);
    return !terrain->key &&
           (terrain->leads == LEADS_DOWN ||
            (terrain->leads == LEADS_UP && view->depth > 1 && !visit->trouble_above));
}

/* Only those at its heels follow on stairs, so that parts a crowd. */
bool positioning_retreat(Decision *turn)
{
    const Forecast *const forecast = &turn->forecast;
    LevelVisit *const visit = turn->visit;
    const bool losing =
        forecast->whole_fight > forecast->hp && forecast->hp < 5 * turn->view->hero.max_hp;
    if (turn->hurried || !can_outpace(turn))
        return false;
    if (turn->now >= visit->retreats_until && (!losing || turn->bot->retreats >= RETREATS_MAX ||
                                               turn->now - visit->since_turn < BREATHER_TURNS))
        return false;
    if (is_bolt_hole(turn->view, turn->view->hero.at, visit))
        return turn_do(turn, (Command){.kind = COMMAND_STAIRS});
    if (!slip_away(turn, (SafePathQuery){is_bolt_hole, visit,
                                         .cost_max = RETREAT_STEPS * SAFE_PATH_STEP_COST}))
        return false;
    if (turn->now >= visit->retreats_until) {
        visit->retreats_until = turn->now + RETREAT_STEPS;
        turn->bot->retreats++;
    }
    return true;
}

/* Narrow, and nearer to the hero than to any threat. */
static bool is_corridor(const View *view, Point at, const void *context)
{
    const Forecast *const forecast = context;
    for (int32_t i = 0; i < forecast->count; i++)
        if (point_steps(at, forecast->threats[i].seen->at) <= point_steps(at, view->hero.at))
            return false;
    return grid_has(&view->known_map->grid, at, WAY_WALK) &&
           forecast_exposure(view, at) <= CORRIDOR_EXPOSURE && is_safe(view, at, NULL);
}

bool positioning_take_ground(Decision *turn)
{
    const Forecast *const forecast = &turn->forecast;
    if (forecast->count - forecast->ranged < 2 || forecast->whole_fight < forecast->hp / 3 ||
        forecast->in_reach > 2 || turn->visit->shifts >= SHIFTS_MAX || !can_outpace(turn) ||
        (forecast->marksman && forecast->threats[0].steps > 2) ||
        !slip_away(turn, (SafePathQuery){is_corridor, forecast,
                                         .cost_max = CORRIDOR_STEPS * SAFE_PATH_STEP_COST}))
        return false;
    turn->visit->shifts++;
    return true;
}

/* Whoever steps into reach is struck first, so it lets a foe that is coming anyway come. */
bool positioning_hold_ground(Decision *turn)
{
    const Forecast *const forecast = &turn->forecast;
    const bool narrow = turn->visit->shifts > 0;
    if (turn->hurried || turn->visit->held_turns >= (narrow ? CORRIDOR_HOLD_TURNS : HOLD_TURNS))
        return false;
    const bool coming = forecast->count > forecast->ranged && !forecast->threats[0].ranged &&
                        (forecast->threats[0].steps <= 3 || forecast->count > 1);
    if (!coming && !(narrow && forecast->ranged == 0))
        return false;
    turn->visit->held_turns++;
    return turn_wait(turn);
}

static bool foe_is_about(const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]) && !view->monsters[i].asleep &&
            point_steps(view->monsters[i].at, view->hero.at) <= ELBOW_ROOM_STEPS)
            return true;
    return false;
}

/* A hunter behind a wall stops all healing, so a rest that does no good is broken off. */
bool positioning_rest(Decision *turn)
{
    const SeenHero *const hero = &turn->view->hero;
    LevelVisit *const visit = turn->visit;
    const bool fed = hero->food > turn->view->catalog->rules.hungry_below / 2;
    const int32_t enough = fed ? REST_BELOW_PERCENT : REST_BELOW_PERCENT / 2;
    const bool addled = statuses_have(&hero->statuses, CONDITION_BLIND | CONDITION_CONFUSED);
    if (turn->forecast.count || foe_is_about(turn->view) || turn->frantic ||
        turn->now < visit->restless_until || hero->food == 0 || turn->now < visit->wades_until ||
        (hero->hp * 100 >= hero->max_hp * enough && !addled))
        return false;
    if (turn->now - turn->bot->mended_turn > FRUITLESS_REST_TURNS && !addled) {
        visit->restless_until = turn->now + FRUITLESS_REST_TURNS;
        turn->bot->mended_turn = visit->restless_until;
        return false;
    }
    return turn_wait(turn);
}
