/* Where the bot stands: out from under blows and clouds, in corridors, and away from lost fights.
 */
#include "bot/turn.h"
#include "bot/worth.h"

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
        if (view->monsters[i].winding_up && seen_threatens(&view->monsters[i], at))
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
           !effects_are_baneful(view_terrain(view, at)->each_turn) && !view_monster_at(view, at);
}

/* Lower is better: on toward the way out, or else near one foe but not near many. */
static int32_t awkwardness(const Turn *turn, Point at)
{
    const Odds *const odds = &turn->odds;
    const bool backs_off = odds->marksman || turn->stay->dodges > DANCE_STEPS;
    int32_t score = 0;
    if (turn->running && turn->bot->course.steps.count > 0)
        return point_steps(at, course_goal(&turn->bot->course));
    for (int32_t i = 0; i < odds->count; i++) {
        const Point foe = odds->threats[i].seen->at;
        const bool in_reach = grid_in_reach(&turn->view->chart->grid, at, foe);
        if (i > 0)
            score += in_reach;
        else
            score += 2 * (backs_off ? -point_steps(at, foe) : point_steps(at, foe) - in_reach);
    }
    return score;
}

static bool sidestep(Turn *turn)
{
    const Point here = turn->view->hero.at;
    Dir best = DIR_NONE;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(here, dir);
        if (course_is_clear(turn->view, dir) && is_safe(turn->view, to, NULL) &&
            (best == DIR_NONE || awkwardness(turn, to) < awkwardness(turn, point_step(here, best))))
            best = dir;
    }
    return turn_move(turn, best);
}

bool footwork_dodge(Turn *turn)
{
    const View *const view = turn->view;
    bool announced = false;
    turn->stay->dodges = is_marked(view, view->hero.at) ? turn->stay->dodges + 1 : 0;
    if (turn->frantic || turn_has(turn, CONDITION_ROOTED) || turn->stay->dodges == 0 ||
        turn->stay->dodges > 2 * DANCE_STEPS)
        return false;
    for (int32_t i = 0; i < view->monster_count; i++)
        announced |= seen_threatens(&view->monsters[i], view->hero.at);
    return (announced || (!turn->odds.in_reach && !turn->hurried)) && sidestep(turn);
}

bool footwork_leave_hazard(Turn *turn)
{
    const View *const view = turn->view;
    const bool wading = turn->now < turn->stay->wades_until || turn->frantic;
    const bool noxious = view_peril(view, view->hero.at).level != PERIL_NONE &&
                         !traps_find(&view->chart->traps, view->hero.at);
    if (!noxious || wading || turn_has(turn, CONDITION_ROOTED))
        return false;
    return sidestep(turn) || roam_set_out(turn, PURPOSE_FIGHT,
                                          (CourseQuery){is_safe, .daring = true, .cost_max = 200});
}

static bool can_outpace(const Turn *turn)
{
    const int32_t step_ms = bonus_pace(&turn->view->hero.bonus, TURN_MS);
    for (int32_t i = 0; i < turn->odds.count; i++) {
        const Threat *const threat = &turn->odds.threats[i];
        if (threat->steps <= 3 && threat->seen->kind->move_ms < step_ms)
            return false;
    }
    return !turn_has(turn, CONDITION_ROOTED | CONDITION_CONFUSED);
}

/* False if the first step would be a blow. */
static bool slip_away(Turn *turn, CourseQuery query)
{
    query.shy = true;
    return roam_set_out(turn, PURPOSE_FIGHT, query) && turn->command.kind == COMMAND_MOVE &&
           !view_monster_at(turn->view, point_step(turn->view->hero.at, turn->command.dir));
}

static bool is_bolt_hole(const View *view, Point at, const void *context)
{
    const Stay *const stay = context;
    const TerrainKind *const terrain = view_terrain(view, at);
    return !terrain->key &&
           (terrain->leads == LEADS_DOWN ||
            (terrain->leads == LEADS_UP && view->depth > 1 && !stay->trouble_above));
}

/* Only those at its heels follow on stairs, so that parts a crowd. */
bool footwork_retreat(Turn *turn)
{
    const Odds *const odds = &turn->odds;
    Stay *const stay = turn->stay;
    const bool losing = odds->whole_fight > odds->hp && odds->hp < 5 * turn->view->hero.max_hp;
    if (turn->hurried || !can_outpace(turn))
        return false;
    if (turn->now >= stay->retreats_until && (!losing || turn->bot->retreats >= RETREATS_MAX ||
                                              turn->now - stay->since_turn < BREATHER_TURNS))
        return false;
    if (is_bolt_hole(turn->view, turn->view->hero.at, stay))
        return turn_do(turn, (Command){.kind = COMMAND_STAIRS});
    if (!slip_away(turn,
                   (CourseQuery){is_bolt_hole, stay, .cost_max = RETREAT_STEPS * COURSE_STEP_COST}))
        return false;
    if (turn->now >= stay->retreats_until) {
        stay->retreats_until = turn->now + RETREAT_STEPS;
        turn->bot->retreats++;
    }
    return true;
}

/* Narrow, and nearer to the hero than to any threat. */
static bool is_corridor(const View *view, Point at, const void *context)
{
    const Odds *const odds = context;
    for (int32_t i = 0; i < odds->count; i++)
        if (point_steps(at, odds->threats[i].seen->at) <= point_steps(at, view->hero.at))
            return false;
    return grid_has(&view->chart->grid, at, WAY_WALK) &&
           odds_exposure(view, at) <= CORRIDOR_EXPOSURE && is_safe(view, at, NULL);
}

bool footwork_take_ground(Turn *turn)
{
    const Odds *const odds = &turn->odds;
    if (odds->count - odds->ranged < 2 || odds->whole_fight < odds->hp / 3 || odds->in_reach > 2 ||
        turn->stay->shifts >= SHIFTS_MAX || !can_outpace(turn) ||
        (odds->marksman && odds->threats[0].steps > 2) ||
        !slip_away(turn,
                   (CourseQuery){is_corridor, odds, .cost_max = CORRIDOR_STEPS * COURSE_STEP_COST}))
        return false;
    turn->stay->shifts++;
    return true;
}

/* Whoever steps into reach is struck first, so it lets a foe that is coming anyway come. */
bool footwork_hold_ground(Turn *turn)
{
    const Odds *const odds = &turn->odds;
    const bool narrow = turn->stay->shifts > 0;
    if (turn->hurried || turn->stay->held_turns >= (narrow ? CORRIDOR_HOLD_TURNS : HOLD_TURNS))
        return false;
    const bool coming = odds->count > odds->ranged && !odds->threats[0].ranged &&
                        (odds->threats[0].steps <= 3 || odds->count > 1);
    if (!coming && !(narrow && odds->ranged == 0))
        return false;
    turn->stay->held_turns++;
    return turn_wait(turn);
}

static bool foe_is_about(const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (seen_is_foe(&view->monsters[i]) && !view->monsters[i].asleep &&
            point_steps(view->monsters[i].at, view->hero.at) <= ELBOW_ROOM_STEPS)
            return true;
    return false;
}

/* A hunter behind a wall stops all healing, so a rest that does no good is broken off. */
bool footwork_rest(Turn *turn)
{
    const SeenHero *const hero = &turn->view->hero;
    Stay *const stay = turn->stay;
    const bool fed = hero->food > turn->view->catalog->rules.hungry_below / 2;
    const int32_t enough = fed ? REST_BELOW_PERCENT : REST_BELOW_PERCENT / 2;
    const bool addled = statuses_have(&hero->statuses, CONDITION_BLIND | CONDITION_CONFUSED);
    if (turn->odds.count || foe_is_about(turn->view) || turn->frantic ||
        turn->now < stay->restless_until || hero->food == 0 || turn->now < stay->wades_until ||
        (hero->hp * 100 >= hero->max_hp * enough && !addled))
        return false;
    if (turn->now - turn->bot->mended_turn > FRUITLESS_REST_TURNS && !addled) {
        stay->restless_until = turn->now + FRUITLESS_REST_TURNS;
        turn->bot->mended_turn = stay->restless_until;
        return false;
    }
    return turn_wait(turn);
}
