/* Chooses a monster's next step, checking its plan against the world as it is now. */
#include "rules/monster.h"
#include "rules/move.h"

enum { SAFETY_RADIUS = 4 };

static bool is_beside(const GameState *state, const Actor *monster, Point from, Point to)
{
    return point_steps(from, to) == 1 && grid_can_step(&state->world.level->grid, from,
                                                       dir_toward(from, to), actor_ways(monster));
}

static bool is_under_way(const Path *path, Point at)
{
    return (path->length > 0 && point_equal(at, path->start)) ||
           (path->length > 1 && point_equal(at, path_cell(path, 1)));
}

/* Where two ways are equally short, one that stepped while its plan was in flight may be on the
 * other. Turning back would do no good, and the next plan could turn it again, and so on. */
Path steer_choose_path(const Actor *monster, const Plan *plan)
{
    const bool same_goal = monster->orders.intent == plan->orders.intent &&
                           monster->orders.tactic == plan->orders.tactic && plan->memory.has_goal &&
                           monster->memory.has_goal &&
                           point_equal(monster->memory.goal, plan->memory.goal);
    const bool forked = plan->orders.path.length > 1 &&
                        !is_under_way(&plan->orders.path, monster->at) &&
                        is_under_way(&monster->orders.path, monster->at);
    return same_goal && forked ? monster->orders.path : plan->orders.path;
}

/* Drops the part of the path that is behind the monster, which may have strayed from it, and
 * returns how many steps along it the next cell lies; or -1 if the path is of no more use. */
static int32_t join_path(const GameState *state, Actor *monster)
{
    Path *const path = &monster->orders.path;
    if (path->length > 0 && point_equal(monster->at, path_cell(path, 1)))
        path_advance(path, 1);
    if (path->length == 0)
        return -1;
    if (point_equal(monster->at, path->start))
        return 1;
    int32_t furthest = -1;
    Point at = path->start;
    for (int32_t i = 0; i <= path->length; i++) {
        if (point_equal(at, monster->at) && i == path->length) {
            path->length = 0;
            return -1;
        }
        furthest = is_beside(state, monster, monster->at, at) ? i : furthest;
        at = i < path->length ? point_step(at, path_dir(path, i)) : at;
    }
    if (furthest > 1)
        path_advance(path, furthest - 1);
    return min_i32(furthest, 1);
}

Dir steer_along_path(const GameState *state, Actor *monster)
{
    const Path *const path = &monster->orders.path;
    const int32_t next = join_path(state, monster);
    if (next < 0)
        return DIR_NONE;
    const Dir ahead = dir_toward(monster->at, path_cell(path, next));
    if (move_can_step(state, monster, ahead))
        return ahead;
    /* Somebody is in the way: sidestep to a cell from which the path can be taken up again. */
    const Point beyond = path_cell(path, min_i32(next + 1, path->length));
    for (Dir dir = DIR_N; dir < DIR_NONE && next < path->length; dir++)
        if (dir != ahead && point_steps(point_step(monster->at, dir), beyond) == 1 &&
            move_can_step(state, monster, dir) &&
            is_beside(state, monster, point_step(monster->at, dir), beyond))
            return dir;
    return DIR_NONE;
}

/* The step from `from` that gets nearest to `mark` (`sign` 1) or furthest (-1), if any gains. */
static Dir best_neighbour(const GameState *state, const Actor *monster, Point from, Point mark,
                          int32_t sign, bool minds_others)
{
    const Level *const level = state->world.level;
    Dir best = DIR_NONE;
    int32_t best_score = sign * point_distance_squared(from, mark);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(from, dir);
        const int32_t score = sign * point_distance_squared(to, mark);
        if (score < best_score && grid_can_step(&level->grid, from, dir, actor_ways(monster)) &&
            !(minds_others && level_occupant(level, to))) {
            best = dir;
            best_score = score;
        }
    }
    return best;
}

/* A clear line is not enough: the nearest neighbour may be a dead end behind a pool, out of which
 * the plan would lead back, for ever. */
bool steer_can_head_straight(const GameState *state, const Actor *monster, Point target)
{
    for (Point at = monster->at; !grid_in_reach(&state->world.level->grid, at, target);) {
        const Dir dir = best_neighbour(state, monster, at, target, 1, false);
        if (dir == DIR_NONE)
            return false;
        at = point_step(at, dir);
    }
    return true;
}

Dir steer_toward(const GameState *state, const Actor *monster, Point target)
{
    return best_neighbour(state, monster, monster->at, target, 1, true);
}

/* A path that was planned away from where the foe stood may lead toward where it stands now. */
Dir steer_away(const GameState *state, Actor *monster, Point foe)
{
    const Dir planned = steer_along_path(state, monster);
    if (planned != DIR_NONE && point_steps(point_step(monster->at, planned), foe) >=
                                   max_i32(2, point_steps(monster->at, foe)))
        return planned;
    return best_neighbour(state, monster, monster->at, foe, -1, true);
}

static int32_t steps_to_safety(const GameState *state, const Actor *monster, Point from)
{
    const Rect near = area_around(state, from, SAFETY_RADIUS);
    int32_t best = SAFETY_RADIUS + 1;
    FOR_EACH_CELL (at, near)
        if (point_steps(from, at) < best &&
            level_is_free(state->world.level, at, actor_ways(monster)))
            best = point_steps(from, at);
    return best;
}

/* The monster may cross more of the terrain that it is on, but enters no other hazard. */
Dir steer_to_safety(const GameState *state, const Actor *monster)
{
    const Level *const level = state->world.level;
    Dir best = DIR_NONE;
    int32_t best_steps = steps_to_safety(state, monster, monster->at);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(monster->at, dir);
        const TerrainKind *const terrain = level_terrain(level, to);
        if (!move_can_blunder(state, monster, dir) ||
            !((terrain->passes & actor_ways(monster)) ||
              terrain == level_terrain(level, monster->at)))
            continue;
        const int32_t steps = steps_to_safety(state, monster, to);
        if (steps < best_steps) {
            best = dir;
            best_steps = steps;
        }
    }
    return best;
}
