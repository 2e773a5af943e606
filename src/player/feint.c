#include "player/feint.h"

#include "player/threat.h"

int32_t feint_talent(const View *view)
{
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (ability && ability->at == ABILITY_AT_BELIEF)
            return i;
    }
    return NO_FEINT;
}

bool feint_is_hunter(const SeenMonster *monster)
{
    return view_is_foe(monster) && monster->after_hero && !monster->asleep;
}

/* A thought that began before the feint does not undo it. */
static int32_t lasts_ms(const View *view, const SeenMonster *hunter)
{
    const bool under_way = view->thinks_in[hunter->bucket] == THINKS_NOW;
    return view->plans_in_ms[hunter->bucket] +
           (under_way ? view->catalog->buckets.at[hunter->bucket].period_ms : 0);
}

int32_t feint_turns(const View *view, const SeenMonster *hunter)
{
    if (view->thinks_in[hunter->bucket] == THINKS_NEVER)
        return THINKS_NEVER;
    const int32_t left_ms = lasts_ms(view, hunter) - hunter->acts_in_ms;
    return left_ms > 0 ? 1 + (left_ms - 1) / TURN_MS : 0;
}

static bool blunders_into_peril(const View *view, Feint feint)
{
    const MonsterKind *const kind = feint.hunter->kind;
    const Conditions conditions = bonus_of_monster(kind, &feint.hunter->statuses).conditions;
    const TerrainKind *const terrain = view_terrain(view, feint.at);
    const Cloud *const cloud = view_cloud(view, feint.at);
    const bool flies = (kind->moves & PASSES_FLY) || (conditions & CONDITION_FLYING);
    const bool perilous = (!flies && !(terrain->passes & kind->moves)) ||
                          (!flies && terrain_gives_way(terrain, kind)) ||
                          (!flies && ground_find_trap(&view->known_map->traps, feint.at)) ||
                          (cloud && cloud->kind->harmful);
    return (kind->heavy || kind->winds_up) && terrain_is_open(terrain) && perilous &&
           !(conditions & (CONDITION_ROOTED | CONDITION_STEADFAST));
}

FeintResult feint_result(const View *view, int32_t range, Feint feint)
{
    const SeenMonster *const hunter = feint.hunter;
    const Grid *const grid = &view->known_map->grid;
    if (view_sees_through(view, hunter))
        return FEINT_SEEN_THROUGH;
    if (!point_within(view->hero.at, feint.at, range) || !fov_shows(&view->fov, feint.at))
        return FEINT_TOO_FAR;
    if (point_equal(feint.at, view->hero.at) || point_equal(feint.at, hunter->at) ||
        !grid_has(grid, feint.at, GRID_OPEN | WAY_DOORS))
        return FEINT_NO_PLACE;
    if (!fov_has_line(&view->fov, feint.at))
        return FEINT_TOO_FAR;
    if (feint_turns(view, hunter) == 0)
        return FEINT_WASTED;
    if (hunter->intent == INTENT_FLEE)
        return FEINT_IGNORED;
    if (!grid_in_reach(grid, hunter->at, feint.at))
        return hunter->kind->range > 0 &&
                       sight_between(grid, hunter->at, feint.at, hunter->kind->range)
                   ? FEINT_SHOT
                   : FEINT_LURES;
    if (view_monster_at(view, feint.at))
        return FEINT_VICTIM;
    if (blunders_into_peril(view, feint))
        return FEINT_HAZARD;
    return threat_is_contested(view, hunter, feint.at) ? FEINT_CONTESTED : FEINT_EMPTY;
}

/* A hazard is best, then an empty cell that leaves the hunter where the hero can ambush it, then
 * another foe to strike. Among equals, the nearer the cell is to both, the better. */
static int32_t worth(const View *view, int32_t range, Feint feint)
{
    enum { RANK = 1000 };
    const FeintResult result = feint_result(view, range, feint);
    const SeenMonster *const victim = view_monster_at(view, feint.at);
    const bool carried = feint.hunter->kind->heavy || feint.hunter->kind->winds_up;
    const bool ambush =
        result == FEINT_EMPTY && view_in_reach(view, carried ? feint.at : feint.hunter->at);
    const int32_t rank = result < FEINT_WASTED                        ? 0
                         : victim && victim->attitude != ATTITUDE_FOE ? 1
                         : result == FEINT_HAZARD                     ? FEINT_HAZARD + 1
                         : ambush                                     ? FEINT_HAZARD
                                                                      : (int32_t)result;
    return rank * RANK - point_distance_squared(feint.at, view->hero.at) -
           point_distance_squared(feint.at, feint.hunter->at);
}

Feint feint_best(const View *view, int32_t range, const SeenMonster *hunter)
{
    const Rect near = rect_overlap(rect_around(view->hero.at, min_i32(range, HERO_SIGHT_MAX)),
                                   grid_bounds(&view->known_map->grid));
    Feint best = {NULL, view->hero.at};
    int32_t best_worth = INT32_MIN;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        for (int32_t i = 0; i < rect_area(near) && (hunter ? it == hunter : feint_is_hunter(it));
             i++) {
            const Feint feint = {it, rect_cell(near, i)};
            const int32_t its_worth = worth(view, range, feint);
            best = its_worth > best_worth ? feint : best;
            best_worth = max_i32(best_worth, its_worth);
        }
    }
    return best;
}
