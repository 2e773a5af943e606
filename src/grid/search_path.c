/* Traces paths through a search's field to its source. It reads only the marks, which fit in the
 * cache even on a large map. */
#include "grid/search.h"

/* The mark of a cell that is one step nearer. */
static inline uint8_t mark_below(uint8_t mark)
{
    return (uint8_t)(mark == SEARCH_REACHED ? 4 * SEARCH_REACHED : mark - SEARCH_REACHED);
}

static inline bool leads_down(const uint8_t *here, ptrdiff_t row, Point step, uint8_t below)
{
    return here[step.y * row + step.x] == below && here[step.x] != SEARCH_CLOSED &&
           here[step.y * row] != SEARCH_CLOSED;
}

/* Of the steps that lead down, the one that ends nearest to the source, which is (x, y) away. */
static inline Dir downhill(const uint8_t *here, ptrdiff_t row, int32_t x, int32_t y)
{
    const uint8_t below = mark_below(*here);
    if (leads_down(here, row, point(sign_i32(x), sign_i32(y)), below))
        return dir_toward(point(0, 0), point(x, y));
    Dir best = DIR_NONE;
    int32_t best_gain = INT32_MIN;
#pragma GCC unroll 8
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point step = point_step(point(0, 0), dir);
        const int32_t gain = step.x * (2 * x - step.x) + step.y * (2 * y - step.y);
        if (leads_down(here, row, step, below) && gain > best_gain) {
            best = dir;
            best_gain = gain;
        }
    }
    return best;
}

static inline Dir step_down(const Search *search, Point from)
{
    return downhill(&search->marks[grid_index(search->grid, from)], search->grid->width,
                    search->source.x - from.x, search->source.y - from.y);
}

Dir search_downhill(const Search *search, Point from)
{
    return search_has_reached(search, from) && !point_equal(from, search->source)
               ? step_down(search, from)
               : DIR_NONE;
}

Path search_path_to_source(const Search *search, Point from)
{
    Path path = {.start = from};
    if (!search_has_reached(search, from))
        return path;
    int32_t length = 0;
    while (length < PATH_STEPS_MAX && !point_equal(from, search->source)) {
        const Dir dir = step_down(search, from);
        path_set_dir(&path, length++, dir);
        from = point_step(from, dir);
    }
    path.length = (uint8_t)length;
    return path;
}

Path search_path_from_source(const Search *search, Point to)
{
    const int32_t distance = search_distance(search, to);
    Path path = {.start = search->source,
                 .length = (uint8_t)clamp_i32(distance, 0, PATH_STEPS_MAX)};
    for (int32_t step = distance - 1; step >= 0; step--) {
        const Point before = point_step(to, step_down(search, to));
        if (step < PATH_STEPS_MAX)
            path_set_dir(&path, step, dir_toward(before, to));
        to = before;
    }
    return path;
}
