/* The last stage: one monster's path, down a shared field or from a search of its own. */
#include "mind/stages.h"

enum { ESCAPE_CELLS_MAX = 512, NEAREST_CELLS_MAX = 16384 };

/* With no way to the goal, or none within the bound, it gets as near as it can. */
static Point nearest_reached(const Search *own, Point goal)
{
    Point best = search_cell(own, 0);
    for (int32_t i = 1; i < min_i32(own->reached, NEAREST_CELLS_MAX); i++)
        if (point_distance_squared(search_cell(own, i), goal) < point_distance_squared(best, goal))
            best = search_cell(own, i);
    return best;
}

static int32_t steps_from_foe(const Search *field, const Errand *errand, Point at)
{
    const int32_t steps = field ? search_distance(field, at) : SEARCH_UNREACHED;
    return steps == SEARCH_UNREACHED ? point_steps(errand->at, at) : steps;
}

/* The cell furthest from the foe among those that it can reach first. */
static Point safest_reached(const Search *own, const Search *field, const Errand *errand)
{
    Point best = search_cell(own, 0);
    int32_t best_safety = min_i32(steps_from_foe(field, errand, best), errand->far_enough);
    for (int32_t i = 1; i < own->reached; i++) {
        const Point at = search_cell(own, i);
        const int32_t foe_steps = steps_from_foe(field, errand, at);
        if (search_distance(own, at) < foe_steps &&
            min_i32(foe_steps, errand->far_enough) > best_safety) {
            best = at;
            best_safety = min_i32(foe_steps, errand->far_enough);
        }
    }
    return best;
}

bool trace_path(Batch *batch, int32_t index, Search *scratch, const StopToken *stop)
{
    const Errand *const errand = &batch->errands[index];
    const Thinker *const self = &batch->snapshot->thinkers[index];
    Path *const path = &batch->plans[index].orders.path;
    if (errand->kind == ERRAND_NONE)
        return true;
    const int32_t shared = batch->goals[errand->goal].field;
    const Search *const field = shared >= 0 ? &batch->fields[shared] : NULL;
    const bool escapes = errand->kind == ERRAND_ESCAPE;
    if (!escapes && field && search_distance(field, self->at) != SEARCH_UNREACHED) {
        *path = search_path_to_source(field, self->at);
        return true;
    }
    /* One that its shared field cannot reach was not counted when the allowance was divided. */
    int32_t allowance = field && !escapes ? batch->snapshot->catalog->rules.lone_search_cells
                                          : batch->lone_allowance;
    allowance = escapes ? min_i32(allowance, ESCAPE_CELLS_MAX) : allowance;
    search_begin(scratch, &batch->snapshot->grid, self->kind->moves, self->at);
    const SearchResult result = search_run(scratch, escapes ? NULL : &errand->at, allowance, stop);
    if (result == SEARCH_STOPPED)
        return false;
    Point end = errand->at;
    if (result != SEARCH_FOUND)
        end =
            escapes ? safest_reached(scratch, field, errand) : nearest_reached(scratch, errand->at);
    *path = search_path_from_source(scratch, end);
    return true;
}
