/* Places the entry, the exit and the prize: far apart, and in open ground where possible. */
#include "mapgen/builder.h"

enum { CRAMPED_PENALTY_STEPS = 15, FAR_JITTER_STEPS = 12 };

static bool is_safe_arrival(const Level *level, Point entry)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (populate_threatens_arrival(level, entry, level->monsters.at[i]->at))
            return false;
    for (int32_t i = 0; i < level->traps.count; i++)
        if (point_steps(entry, level->traps.at[i].at) <= ARRIVAL_CLEAR_STEPS)
            return false;
    return true;
}

void stairs_clear_arrival(Level *level)
{
    for (int32_t i = level->monsters.count - 1; i >= 0; i--)
        if (populate_threatens_arrival(level, level->entry, level->monsters.at[i]->at))
            level_remove(level, level->monsters.at[i]);
    level_sweep(level);
    for (int32_t i = level->traps.count - 1; i >= 0; i--)
        if (point_steps(level->entry, level->traps.at[i].at) <= ARRIVAL_CLEAR_STEPS)
            VEC_REMOVE(&level->traps, i);
}

static bool is_roomy(const Builder *builder, Point at)
{
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++)
        if (!grid_has(&builder->level->grid, point_step(at, dir), WAY_WALK) ||
            level_terrain(builder->level, point_step(at, dir))->on_enter.count)
            return false;
    return true;
}

/* The spot that is nearest to `near` if that is chosen, and else a long walk from `far_from`. */
static Point choose_spot(Builder *builder, Point near, Point far_from, bool arrival)
{
    const Search *const search = builder_flood(builder, far_from);
    Point best = builder->spots.at[0];
    int32_t best_score = INT32_MIN;
    for (int32_t i = 0; i < builder->spots.count; i++) {
        const Point at = builder->spots.at[i];
        int32_t score = is_chosen(near) ? -point_steps(at, near)
                                        : search_distance(search, at) +
                                              rng_below(&builder->rng, FAR_JITTER_STEPS);
        if (score <= best_score || (*cell_flags(builder, at) & CELL_KEPT))
            continue;
        score -= is_roomy(builder, at) ? 0 : CRAMPED_PENALTY_STEPS;
        score -=
            arrival && !is_safe_arrival(builder->level, at) ? grid_area(&builder->level->grid) : 0;
        if (score > best_score) {
            best = at;
            best_score = score;
        }
    }
    *cell_flags(builder, best) |= CELL_KEPT;
    return best;
}

static const TerrainKind *way_on(const Builder *builder)
{
    const RuleNumbers *const rules = &builder->catalog->rules;
    if (builder->level->depth == rules->depths)
        return rules->way_out;
    return builder->level->depth == rules->prize_depth ? rules->stairs_last : rules->stairs_down;
}

/* A free cell two steps from the exit if there is one, so that both are found at once. */
static Point choose_beside_exit(Builder *builder, Point exit)
{
    const Level *const level = builder->level;
    const Search *const search = builder_flood(builder, exit);
    for (int32_t i = 1; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        if (search_distance(search, at) > 1 && terrain_is_plain(level_terrain(level, at)) &&
            !(*cell_flags(builder, at) & (CELL_KEPT | CELL_TRAP | CELL_ITEM)) &&
            !level_occupant(level, at)) {
            *cell_flags(builder, at) |= CELL_KEPT;
            return at;
        }
    }
    return choose_spot(builder, exit, level->entry, false);
}

static void place_fork(Builder *builder)
{
    const Fork fork = fork_below(builder->catalog, builder->level->depth);
    if (!fork.ways[0])
        return;
    const Point other = choose_beside_exit(builder, builder->level->exit);
    level_set_terrain(builder->level, builder->level->exit,
                      fork_stairs(builder->catalog, fork.ways[0]));
    level_set_terrain(builder->level, other, fork_stairs(builder->catalog, fork.ways[1]));
}

void stairs_place(Builder *builder)
{
    Level *const level = builder->level;
    const RuleNumbers *const rules = &builder->catalog->rules;
    const int32_t prize_depth = catalog_prize_depth(builder->catalog);
    const Point goal = is_chosen(builder->prize_at) ? builder->prize_at : builder->exit;
    level->entry = choose_spot(builder, builder->entry_near,
                               is_chosen(goal) ? goal : populate_random_spot(builder), true);
    if (level->depth == prize_depth) {
        /* A vault that holds the exit is a boss's lair, so the prize belongs in it too. */
        if (!is_chosen(builder->prize_at))
            builder->prize_at = is_chosen(builder->exit)
                                    ? choose_beside_exit(builder, builder->exit)
                                    : choose_spot(builder, point(0, 0), level->entry, false);
        spawn_item(builder, &PLAIN_MARKER, rules->prize, builder->prize_at);
    }
    const Point last = level->depth == prize_depth ? builder->prize_at : level->entry;
    level->exit = is_chosen(builder->exit) ? builder->exit
                                           : choose_spot(builder, builder->exit_near, last, false);
    const bool way_back = level->depth > 1 && level->depth <= prize_depth;
    level_set_terrain(level, level->entry, way_back ? rules->stairs_up : builder->region->floor);
    level_set_terrain(level, level->exit, way_on(builder));
    place_fork(builder);
    stairs_clear_arrival(level);
}
