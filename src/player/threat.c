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
    return min_i32(monster_step_ms(monster->kind, monster->tactic), monster->kind->attack_ms);
}

int32_t threat_actions(const SeenMonster *monster, int32_t within_ms)
{
    const bool strikes = monster->belief.held && point_steps(monster->at, monster->belief.at) == 1;
    return count_actions(monster, within_ms,
                         strikes ? monster->kind->attack_ms
                                 : monster_step_ms(monster->kind, monster->tactic));
}

/* When the last of its actions may come; negative if it has none. */
static int32_t last_action_ms(const SeenMonster *monster, int32_t within_ms)
{
    const int32_t actions = count_actions(monster, within_ms, quickest_ms(monster));
    return actions > 1 ? within_ms - 1 : actions > 0 ? monster->acts_in_ms : -1;
}

bool threat_rethinks(const View *view, const SeenMonster *monster, int32_t within_ms)
{
    return view_rethinks_in_ms(view, monster) <= last_action_ms(monster, within_ms);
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

static bool may_attack(const SeenMonster *monster, Point cell, int32_t within_ms)
{
    const int32_t actions = count_actions(monster, within_ms, quickest_ms(monster));
    return monster->after_hero && !monster->asleep && !point_equal(cell, monster->at) &&
           actions > monster->winding_up &&
           last_action_ms(monster, within_ms) >= monster->holds_for_ms;
}

static bool may_find(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    return belief_covers(monster->belief, cell) || threat_rethinks(view, monster, within_ms);
}

/* The steps that it can take, and still attack. */
static int32_t spare_steps(const SeenMonster *monster, int32_t within_ms)
{
    return bonus_of(monster).conditions & CONDITION_ROOTED
               ? 0
               : count_actions(monster, within_ms, quickest_ms(monster)) - 1;
}

bool threat_strikes(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    const int32_t steps = spare_steps(monster, within_ms);
    return may_attack(monster, cell, within_ms) && !monster->kind->winds_up &&
           may_find(view, monster, cell, within_ms) &&
           (steps == 0 ? grid_in_reach(&view->known_map->grid, monster->at, cell)
                       : point_steps(monster->at, cell) <= steps + 1);
}

/* The longest range of the spells that it may cast at its foe with no warning; 0 for none. */
static int32_t spell_range(const View *view, const SeenMonster *monster, int32_t within_ms)
{
    int32_t range = 0;
    if (monster->casts_in_ms >= within_ms ||
        !(monster->has_spell || threat_rethinks(view, monster, within_ms)))
        return 0;
    for (int32_t i = 0; i < monster->kind->spells.count; i++) {
        const Spell *const spell = &monster->kind->spells.at[i];
        if (spell->at == SPELL_AT_FOE && !*spell->warns)
            range = max_i32(range, spell->range);
    }
    return range;
}

bool threat_reaches(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    if (!may_attack(monster, cell, within_ms))
        return false;
    const int32_t range = max_i32(monster->reloads_in_ms < within_ms ? monster->kind->range : 0,
                                  spell_range(view, monster, within_ms));
    const bool shoots =
        range > 0 && point_steps(monster->at, cell) <= range + spare_steps(monster, within_ms);
    return threat_strikes(view, monster, cell, within_ms) ||
           (shoots &&
            (may_find(view, monster, cell, within_ms) || is_in_line_of_fire(view, monster, cell)));
}

bool threat_can_step(const View *view, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    const TerrainKind *const terrain = view_terrain(view, to);
    const SeenMonster *const other = view_monster_at(view, to);
    return dir == DIR_NONE || (terrain && terrain_is_open(terrain) && view_in_reach(view, to) &&
                               !(view->hero.bonus.conditions & CONDITION_ROOTED) &&
                               (!other || other->attitude == ATTITUDE_ALLY));
}

bool threat_after_step(const View *view, const SeenMonster *only, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    const int32_t within_ms = threat_step_ms(view, to);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if ((!only || it == only) && it->attitude == ATTITUDE_FOE &&
            threat_reaches(view, it, to, within_ms))
            return true;
    return false;
}

bool threat_is_contested(const View *view, const SeenMonster *monster, Point cell)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (it != monster && !it->asleep && !it->winding_up && point_steps(it->at, cell) == 1 &&
            it->acts_in_ms <= monster->acts_in_ms)
            return true;
    return false;
}

bool threat_is_fooled(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms)
{
    const Belief belief = monster->belief;
    return monster->after_hero && belief.held && monster->intent != INTENT_FLEE &&
           monster->acts_in_ms >= monster->holds_for_ms && !monster->winding_up &&
           !view_sees_through(view, monster) && !belief_covers(belief, cell) &&
           !point_equal(monster->at, belief.at) && !view_monster_at(view, belief.at) &&
           grid_in_reach(&view->known_map->grid, monster->at, belief.at) &&
           threat_actions(monster, within_ms) > 0 && !threat_rethinks(view, monster, within_ms);
}
