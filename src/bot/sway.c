/* Steers a crowd off the way out, with an ability that sways it. */
#include "bot/decision.h"

enum {
    AHEAD_STEPS = 16, /* of the path, that are to be cleared */
    HEAP_RADIUS = 4,
    NEAR_STEPS = 4,
    CROWD = 4, /* hunters that near are worth a charge */
};

static const Ability *ready_sway(const Decision *decision, int32_t talent)
{
    const Ability *const ability = decision->view->hero.talents.at[talent].perk->ability;
    return ability && effect_list_has(ability->effects, EFFECT_SWAY) &&
                   !view_ability_wait(decision->view, talent)
               ? ability
               : NULL;
}

/* The squared distance from a cell to the nearest of the path's next cells. */
static int32_t clearance(const SafePath *path, Point at)
{
    int32_t least = INT32_MAX;
    for (int32_t i = max_i32(0, path->steps.count - AHEAD_STEPS); i < path->steps.count; i++)
        least = min_i32(least, point_distance_squared(at, path->steps.at[i]));
    return least;
}

/* One in reach counts double. Those that are neither in reach nor by the path will be outwalked. */
static bool is_beset(const Decision *decision)
{
    const View *const view = decision->view;
    int32_t crowd = 0;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && !it->belief.planted && !view_sees_through(view, it) &&
            point_steps(it->at, view->hero.at) <= NEAR_STEPS &&
            clearance(&decision->bot->path, it->at) <= 2)
            crowd += 1 + view_in_reach(view, it->at);
    return crowd >= CROWD;
}

/* Where one that rushes at the lure will be after some turns, if it stops at the edge of the heap.
 */
static Point rushed_to(Point from, Point lure, int32_t turns)
{
    const Line line = {from, lure, point_steps(from, lure)};
    const int32_t steps = min_i32(turns, line.length - HEAP_RADIUS);
    return steps > 0 ? sight_line_cell(&line, steps) : from;
}

/* How often a foe would be on or beside the hero's cell, if the hero kept to the path. */
static int32_t collisions(const Decision *decision, Point lure)
{
    const View *const view = decision->view;
    const SafePath *const path = &decision->bot->path;
    int32_t count = 0;
    for (const TideFoe *it = view->tide; it < view->tide + view->tide_count; it++) {
        if (point_steps(it->at, view->hero.at) > view->catalog->rules.sway_range)
            continue;
        for (int32_t turn = 2; turn < min_i32(AHEAD_STEPS, path->steps.count); turn += 2)
            count += point_steps(rushed_to(it->at, lure, turn + 1),
                                 path->steps.at[path->steps.count - 1 - turn]) <= 2;
    }
    return count;
}

/* Aims well clear of the path, where the rush crosses it least. Returns whether there is such a
 * cell. */
static bool aim_sway(const Decision *decision, int32_t range, Command *command)
{
    const View *const view = decision->view;
    const Rect area = grid_around(&view->known_map->grid, view->hero.at, range);
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < rect_area(area); i += 2) {
        const Point at = rect_cell(area, i);
        if (!point_within(view->hero.at, at, range) || point_within(view->hero.at, at, range - 2) ||
            !fov_has_line(&view->fov, at) || !grid_has(&view->known_map->grid, at, WAY_WALK))
            continue;
        const int32_t cost = collisions(decision, at) - clearance(&decision->bot->path, at) / 2;
        command->target = cost < least ? at : command->target;
        least = min_i32(least, cost);
    }
    return least < INT32_MAX;
}

bool sway_crowd(Decision *decision)
{
    if (!decision_reads_minds(decision) || !decision->has_prize ||
        decision->visit->purpose != PURPOSE_LEAVE || decision_has(decision, CONDITION_SILENCED) ||
        !is_beset(decision))
        return false;
    for (int32_t i = 0; i < decision->view->hero.talents.count; i++) {
        const Ability *const ability = ready_sway(decision, i);
        Command command = {COMMAND_ABILITY, .index = i};
        if (ability && aim_sway(decision, ability->range, &command))
            return decision_do(decision, command);
    }
    return false;
}
