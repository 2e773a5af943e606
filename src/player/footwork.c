#include "player/footwork.h"

#include "player/threat.h"

enum { HUNTERS_TRIED = 8 };

/* The hero steps to `first` now, to `last` at `second_ms`, and is free again at `done_ms`. */
typedef struct {
    Point first, last;
    int32_t second_ms, done_ms;
} Walk;

/* A hunter's blow on its empty belief: when it falls, and where that leaves the hunter. */
typedef struct {
    int32_t at_ms;
    Point ends_at;
} Miss;

/* Whether it does nothing but walk its path and strike, until it thinks. */
static bool is_predictable(const View *view, const SeenMonster *hunter)
{
    const SeenMonster *const leader = view_leader(view, hunter);
    const Conditions conditions = bonus_of_monster(hunter->kind, &hunter->statuses).conditions;
    return view_is_foe(hunter) && view_is_hunting(hunter) && hunter->intent == INTENT_ENGAGE &&
           hunter->belief.held && !catalog_is_sharp(view->catalog, hunter->bucket) &&
           !hunter->has_spell && !hunter->kind->range && !hunter->kind->erratic &&
           (!leader || leader == hunter) &&
           !(conditions & (CONDITION_CONFUSED | CONDITION_ROOTED | CONDITION_STUNNED)) &&
           (!hunter->winding_up ||
            (hunter->warned_spell < 0 && point_equal(hunter->blow_at, hunter->belief.at)));
}

static bool is_clear(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return terrain && terrain_is_open(terrain) && peril_at(view, at).level == PERIL_NONE;
}

/* Whether another monster could get to that cell by then. */
static bool may_be_taken(const View *view, const SeenMonster *hunter, Point at, int32_t by_ms)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (it != hunter &&
            point_steps(it->at, at) <= (it->asleep ? 0 : threat_actions(it, by_ms + 1)))
            return true;
    return false;
}

/* Whether, from `at` after that many steps, it surely takes the next, and at its usual pace. */
static bool steps_on(const View *view, const SeenMonster *hunter, Point at, int32_t steps,
                     int32_t now_ms)
{
    if (steps == hunter->path.length || !point_equal(at, path_cell(&hunter->path, steps)))
        return false;
    const Point next = path_cell(&hunter->path, steps + 1);
    return is_clear(view, next) && view_terrain(view, next)->pace == 100 &&
           !may_be_taken(view, hunter, next, now_ms);
}

/* Follows the hunter along its path while the hero walks. False unless it surely misses. */
static bool foresee_miss(const View *view, const SeenMonster *hunter, Walk walk, Miss *miss)
{
    const Grid *const grid = &view->known_map->grid;
    const MonsterKind *const kind = hunter->kind;
    const Bonus bonus = bonus_of_monster(kind, &hunter->statuses);
    const Point mark = hunter->belief.at;
    const bool carried =
        (kind->heavy || kind->winds_up) && !(bonus.conditions & CONDITION_STEADFAST);
    bool wound_up = hunter->winding_up || !kind->winds_up;
    int32_t now_ms = hunter->acts_in_ms;
    Point at = hunter->at;
    /* Its last step is dropped from its path only when it takes the next. */
    int32_t steps = hunter->path.length > 0 && point_equal(at, path_cell(&hunter->path, 1));
    while (now_ms < view->plans_in_ms[hunter->bucket]) {
        const Point hero = now_ms < walk.second_ms ? walk.first : walk.last;
        const bool arrived = grid_in_reach(grid, at, mark);
        const bool near = arrived || grid_in_reach(grid, at, hero);
        if (point_equal(at, mark) || point_equal(at, hero) ||
            (near && belief_covers(hunter->belief, hero)))
            return false;
        if (!arrived) {
            if (!steps_on(view, hunter, at, steps, now_ms) ||
                point_equal(hero, path_cell(&hunter->path, steps + 1)))
                return false;
            at = path_cell(&hunter->path, ++steps);
            now_ms += bonus_pace(&bonus, monster_step_ms(kind, hunter->tactic));
        } else if (now_ms < hunter->holds_for_ms) {
            now_ms += bonus_pace(&bonus, monster_step_ms(kind, hunter->tactic));
        } else if (!wound_up) {
            wound_up = true;
            now_ms += TURN_MS;
        } else {
            *miss = (Miss){now_ms, carried ? mark : at};
            return now_ms >= walk.second_ms && is_clear(view, miss->ends_at) &&
                   !may_be_taken(view, hunter, mark, now_ms);
        }
    }
    return false;
}

/* Whether the hero, who waits at the walk's end, can strike before the hunter recovers. */
static bool can_ambush(const View *view, const SeenMonster *hunter, Walk walk, Miss miss)
{
    const Grid *const grid = &view->known_map->grid;
    const Bonus bonus = bonus_of_monster(hunter->kind, &hunter->statuses);
    const int32_t recovers_ms = miss.at_ms + bonus_pace(&bonus, hunter->kind->attack_ms) +
                                view->catalog->rules.wrong_footed_ms;
    int32_t free_ms = walk.done_ms;
    while (free_ms <= miss.at_ms)
        free_ms += threat_step_ms(view, view->hero.at);
    if (grid_in_reach(grid, walk.last, miss.ends_at))
        return free_ms <= recovers_ms;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point via = point_step(walk.last, dir);
        if (is_clear(view, via) && grid_in_reach(grid, walk.last, via) &&
            grid_in_reach(grid, via, miss.ends_at) && !may_be_taken(view, hunter, via, free_ms) &&
            free_ms + threat_step_ms(view, via) <= recovers_ms)
            return true;
    }
    return false;
}

/* Whether the hero can stand there that long with no announced attack, and none from the others. */
static bool is_safe(const View *view, const SeenMonster *hunter, Point at, int32_t until_ms)
{
    if (!is_clear(view, at) || view_monster_at(view, at))
        return false;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_threatens(it, at) || (it != hunter && it->attitude == ATTITUDE_FOE &&
                                       threat_reaches(view, it, at, until_ms)))
            return false;
    return true;
}

static void try_walk(const View *view, Footwork *footwork, Dir first_step, Dir second_step)
{
    const SeenMonster *const hunter = footwork->hunter;
    const Point first = point_step(view->hero.at, first_step);
    const Point last = point_step(first, second_step);
    const int32_t first_ms = threat_step_ms(view, first);
    const Walk walk = second_step == DIR_NONE
                          ? (Walk){first, last, 0, first_ms}
                          : (Walk){first, last, first_ms, first_ms + threat_step_ms(view, last)};
    Miss miss;
    for (int32_t i = 0; i < footwork->count; i++)
        if (point_equal(footwork->cells[i], last))
            return;
    if (!threat_can_step(view, first_step) ||
        (second_step != DIR_NONE && !grid_in_reach(&view->known_map->grid, first, last)) ||
        !is_safe(view, hunter, first, first_ms) || !foresee_miss(view, hunter, walk, &miss) ||
        !is_safe(view, hunter, last, max_i32(walk.done_ms, miss.at_ms + 1)) ||
        !can_ambush(view, hunter, walk, miss))
        return;
    footwork->first_steps[footwork->count] = first_step;
    footwork->cells[footwork->count++] = last;
}

/* Only the shortest walks that work are listed, so that following the marks never goes round. */
static Footwork footwork_against(const View *view, const SeenMonster *hunter)
{
    Footwork footwork = {hunter};
    try_walk(view, &footwork, DIR_NONE, DIR_NONE);
    footwork.waits = footwork.count > 0;
    for (Dir dir = DIR_N; dir < DIR_NONE && !footwork.waits; dir++)
        try_walk(view, &footwork, dir, DIR_NONE);
    if (footwork.count > 0)
        return footwork;
    for (Dir first = DIR_N; first < DIR_NONE; first++)
        for (Dir second = DIR_N; second < DIR_NONE; second++)
            if (point_steps(view->hero.at, point_step(point_step(view->hero.at, first), second)) ==
                FOOTWORK_STEPS)
                try_walk(view, &footwork, first, second);
    return footwork;
}

/* Each try looks at every monster, so in a crowd only the nearest hunters are tried. */
Footwork footwork_find(const View *view)
{
    int32_t tries = HUNTERS_TRIED;
    if (view->hero.bonus.conditions & CONDITION_CONFUSED)
        return (Footwork){0};
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (point_steps(it->belief.at, view->hero.at) > 2 * FOOTWORK_STEPS ||
            !is_predictable(view, it))
            continue;
        const Footwork footwork = footwork_against(view, it);
        if (footwork.count > 0)
            return footwork;
        if (--tries == 0)
            break;
    }
    return (Footwork){0};
}
