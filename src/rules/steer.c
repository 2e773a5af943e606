/* Chooses a monster's next step, checking its plan against the world as it is now. */
#include "rules/monster.h"
#include "rules/move.h"

enum { SAFETY_RADIUS = 4 };

/* A set of steps, with a bit for each Dir. */
typedef uint32_t Dirs;

static Dir first_of(Dirs steps)
{
    return (Dir)__builtin_ctz(steps);
}

/* Every step for which grid_can_step() holds. */
static inline Dirs open_steps(const Grid *grid, Point from, Ways ways)
{
    const uint8_t *const here = &grid->cells[grid_index(grid, from)];
    Dirs open = 0;
#pragma GCC unroll 8
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        open |= (Dirs)((here[grid_index(grid, point_step(point(0, 0), dir))] & ways) != 0) << dir;
    /* The diagonals lie in the order of the straight steps that they follow clockwise. */
    const Dirs straight = open & 0xf;
    const Dirs flanked = straight & (straight >> 1 | straight << 3);
    return open & (straight | flanked << DIR_STRAIGHT_COUNT);
}

/* Every step for which move_can_step() holds. In a crowd this is quicker than asking of each. */
static Dirs free_steps(const GameState *state, const Actor *monster)
{
    const Level *const level = state->world.level;
    const int32_t west = grid_index(&level->grid, monster->at) - 1;
    const uint32_t above = level_three_taken(level, west - level->grid.width);
    const uint32_t beside = level_three_taken(level, west);
    const uint32_t below = level_three_taken(level, west + level->grid.width);
    if ((above & beside & below) == 7)
        return 0;
    const Dirs taken = (above & 1) << DIR_NW | (above >> 1 & 1) << DIR_N | above >> 2 << DIR_NE |
                       (beside & 1) << DIR_W | beside >> 2 << DIR_E | (below & 1) << DIR_SW |
                       (below >> 1 & 1) << DIR_S | below >> 2 << DIR_SE;
    return ~taken & open_steps(&level->grid, monster->at, actor_ways(monster));
}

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

static Dir follow_path(const GameState *state, Actor *monster, Dirs free)
{
    const Path *const path = &monster->orders.path;
    const int32_t next = join_path(state, monster);
    if (next < 0 || !free)
        return DIR_NONE;
    const Point cell = point_step(path->start, next ? path_dir(path, 0) : DIR_NONE);
    const Dir ahead = dir_toward(monster->at, cell);
    if (free >> ahead & 1)
        return ahead;
    if (next == path->length)
        return DIR_NONE;
    /* Somebody is in the way: sidestep to a cell from which the path can be taken up again. */
    const Point beyond = point_step(cell, path_dir(path, next));
    for (Dirs left = free; left; left &= left - 1)
        if (is_beside(state, monster, point_step(monster->at, first_of(left)), beyond))
            return first_of(left);
    return DIR_NONE;
}

Dir steer_along_path(const GameState *state, Actor *monster)
{
    return follow_path(state, monster, free_steps(state, monster));
}

/* Of those steps, the one that gets nearest to `mark` (`sign` 1) or furthest (-1), if any gains. */
static Dir best_of(Dirs steps, Point from, Point mark, int32_t sign)
{
    Dir best = DIR_NONE;
    int32_t best_score = sign * point_distance_squared(from, mark);
    for (; steps; steps &= steps - 1) {
        const int32_t score =
            sign * point_distance_squared(point_step(from, first_of(steps)), mark);
        best = score < best_score ? first_of(steps) : best;
        best_score = min_i32(score, best_score);
    }
    return best;
}

/* Whether always taking the step nearest the target would bring it within reach. A clear line is
 * not enough: the nearest neighbour may be a dead end behind a pool, out of which the plan would
 * lead back, for ever. If the direct step is barred only a straight one can be nearest, since a
 * diagonal needs both straight steps beside it open. */
static bool can_head_straight(const Grid *grid, Ways ways, Point at, Point target)
{
    const Point direct = point(sign_i32(target.x - at.x), sign_i32(target.y - at.y));
    const ptrdiff_t across = direct.x;
    const ptrdiff_t along = (ptrdiff_t)direct.y * grid->width;
    const uint8_t *here = &grid->cells[grid_index(grid, at)];
    int32_t x = abs_i32(target.x - at.x);
    int32_t y = abs_i32(target.y - at.y);
    for (;;) {
        if (x <= 1 && y <= 1 &&
            grid_in_reach(grid, point(target.x - x * direct.x, target.y - y * direct.y), target))
            return true;
        const bool can_cross = x > 0 && (here[across] & ways);
        const bool can_go_along = y > 0 && (here[along] & ways);
        if (can_cross && can_go_along && (here[across + along] & ways)) {
            here += across + along;
            x--;
            y--;
        } else if (can_cross && (!can_go_along || x > y || (x == y && across > 0 && along > 0))) {
            here += across; /* of equals, the first in the order of Dir */
            x--;
        } else if (can_go_along) {
            here += along;
            y--;
        } else {
            return false;
        }
    }
}

Dir steer_toward(const GameState *state, Actor *monster, Point target, bool by_path)
{
    const Dirs free = free_steps(state, monster);
    const Dir planned = by_path ? follow_path(state, monster, free) : DIR_NONE;
    if (planned != DIR_NONE || !free)
        return planned;
    const Dir dir = best_of(free, monster->at, target, 1);
    return dir != DIR_NONE && can_head_straight(&state->world.level->grid, actor_ways(monster),
                                                monster->at, target)
               ? dir
               : DIR_NONE;
}

/* A path that was planned away from where the foe stood may lead toward where it stands now. */
Dir steer_away(const GameState *state, Actor *monster, Point foe)
{
    const Dir planned = steer_along_path(state, monster);
    if (planned != DIR_NONE && point_steps(point_step(monster->at, planned), foe) >=
                                   max_i32(2, point_steps(monster->at, foe)))
        return planned;
    return best_of(free_steps(state, monster), monster->at, foe, -1);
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
