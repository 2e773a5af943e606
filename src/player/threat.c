#include "player/threat.h"

int32_t threat_step_ms(const View *view, Point to)
{
    const TerrainKind *const terrain = view_terrain(view, to);
    const bool flies = (view->hero.bonus.conditions & CONDITION_FLYING) != 0;
    const bool slowed = terrain && terrain_is_open(terrain) && !point_equal(to, view->hero.at) &&
                        !(flies && (terrain->passes & PASSES_FLY));
    return bonus_pace(&view->hero.bonus, slowed ? TURN_MS * terrain->pace / 100 : TURN_MS);
}

static Bonus bonus_of(const SeenMonster *monster)
{
    return bonus_of_monster(monster->kind, &monster->statuses);
}

static int32_t paced(const SeenMonster *monster, int32_t usual_ms)
{
    const Bonus bonus = bonus_of(monster);
    return bonus_pace(&bonus, usual_ms);
}

static int32_t count_actions(const SeenMonster *monster, int32_t within_ms, int32_t each_ms)
{
    const int32_t left_ms = within_ms - monster->acts_in_ms;
    return left_ms > 0 ? 1 + (left_ms - 1) / paced(monster, each_ms) : 0;
}

static int32_t quickest_ms(const SeenMonster *monster)
{
    return min_i32(monster->kind->move_ms, monster->kind->attack_ms);
}

int32_t threat_actions(const SeenMonster *monster, int32_t within_ms)
{
    const bool strikes = monster->belief.held && point_steps(monster->at, monster->belief.at) == 1;
    return count_actions(monster, within_ms,
                         strikes ? monster->kind->attack_ms : monster->kind->move_ms);
}

bool threat_rethinks(const View *view, const SeenMonster *monster, int32_t within_ms)
{
    const int32_t actions = count_actions(monster, within_ms, quickest_ms(monster));
    const int32_t last_ms = actions > 1 ? within_ms - 1 : monster->acts_in_ms;
    return actions > 0 && view->plans_in_ms[monster->bucket] <= last_ms;
}

/* A shot at a belief flies on, and hits whoever is in its way. */
static bool is_in_line_of_fire(const View *view, const SeenMonster *monster, Point cell)
{
    Line line;
    if (!monster->belief.held || point_equal(monster->at, monster->belief.at))
        return false;
    sight_line(&view->known_map->grid, monster->at, monster->belief.at, &line);
    return point_equal(sight_line_cell(&line, point_steps(monster->at, cell)), cell);
}

bool threat_reaches(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    const int32_t actions = count_actions(monster, within_ms, quickest_ms(monster));
    if (!monster->after_hero || monster->asleep || actions == 0 || point_equal(cell, monster->at) ||
        (monster->winding_up && actions == 1))
        return false;
    const bool found =
        belief_covers(monster->belief, cell) || threat_rethinks(view, monster, within_ms);
    const int32_t steps = bonus_of(monster).conditions & CONDITION_ROOTED ? 0 : actions - 1;
    const bool in_reach = steps == 0 ? grid_in_reach(&view->known_map->grid, monster->at, cell)
                                     : point_steps(monster->at, cell) <= steps + 1;
    const bool shoots = monster->kind->range > 0 && monster->reloads_in_ms < within_ms &&
                        point_steps(monster->at, cell) <= monster->kind->range + steps;
    return (found && in_reach && !monster->kind->winds_up) ||
           (shoots && (found || is_in_line_of_fire(view, monster, cell)));
}

bool threat_is_fooled(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    const Belief belief = monster->belief;
    return monster->after_hero && belief.held && monster->intent != INTENT_FLEE &&
           !monster->winding_up && !view_sees_through(monster) && !belief_covers(belief, cell) &&
           !point_equal(monster->at, belief.at) && !view_monster_at(view, belief.at) &&
           grid_in_reach(&view->known_map->grid, monster->at, belief.at) &&
           threat_actions(monster, within_ms) > 0 && !threat_rethinks(view, monster, within_ms);
}
