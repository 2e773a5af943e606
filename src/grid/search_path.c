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
    return (here[step.y * row + step.x] == below) & (here[step.x] != SEARCH_CLOSED) &
           (here[step.y * row] != SEARCH_CLOSED);
}

/* Of the steps that lead down, the one that ends nearest to the source, which is (x, y) away. */
static Dir best_step_down(const uint8_t *here, ptrdiff_t row, int32_t x, int32_t y)
{
    const uint8_t below = mark_below(*here);
    int32_t best = INT32_MIN; /* the gain, above three bits that favour the first of equals */
#pragma GCC unroll 8
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point step = point_step(point(0, 0), dir);
        const int32_t gain = step.x * (2 * x - step.x) + step.y * (2 * y - step.y);
        best = max_i32(best, leads_down(here, row, step, below)
                                 ? gain * DIR_COUNT + (DIR_COUNT - 1 - (int32_t)dir)
                                 : INT32_MIN);
    }
    return (Dir)(DIR_COUNT - 1 - (best & (DIR_COUNT - 1)));
}

/* Steps in one direction. */
typedef struct {
    Dir dir;
    int32_t steps;
} Run;

/* As best_step_down(), for as many as `most` steps if they are plainly alike. That is so of the two
 * steps that gain most: the direct one, and the straight one along the longer side of the gap. */
static inline __attribute__((always_inline)) Run run_down(const uint8_t *here, ptrdiff_t row,
                                                          int32_t x, int32_t y, int32_t most)
{
    const Point direct = point(sign_i32(x), sign_i32(y));
    const int32_t longer = max_i32(abs_i32(x), abs_i32(y));
    const int32_t shorter = min_i32(abs_i32(x), abs_i32(y));
    int32_t steps = 0;
    for (const int32_t limit = min_i32(most, shorter ? shorter : longer);
         steps < limit && leads_down(here, row, direct, mark_below(*here)); steps++)
        here += direct.y * row + direct.x;
    if (steps > 0)
        return (Run){dir_toward(point(0, 0), direct), steps};
    const Point straight = abs_i32(x) == longer ? point(direct.x, 0) : point(0, direct.y);
    const ptrdiff_t offset = straight.y * row + straight.x;
    for (const int32_t limit = min_i32(most, longer - shorter);
         steps < limit && here[offset] == mark_below(*here) &&
         !leads_down(here, row, direct, here[offset]);
         steps++)
        here += offset;
    if (steps > 0)
        return (Run){dir_toward(point(0, 0), straight), steps};
    return (Run){best_step_down(here, row, x, y), 1};
}

static inline __attribute__((always_inline)) Run run_from(const Search *search, Point from,
                                                          int32_t most)
{
    return run_down(&search->marks[grid_index(search->grid, from)], search->grid->width,
                    search->source.x - from.x, search->source.y - from.y, most);
}

static inline Point end_of_run(Point from, Run run)
{
    const Point step = point_step(point(0, 0), run.dir);
    return point(from.x + run.steps * step.x, from.y + run.steps * step.y);
}

Dir search_downhill(const Search *search, Point from)
{
    return search_has_reached(search, from) && !point_equal(from, search->source)
               ? run_from(search, from, 1).dir
               : DIR_NONE;
}

Path search_path_to_source(const Search *search, Point from)
{
    Path path = {.start = from};
    if (!search_has_reached(search, from))
        return path;
    if (search_is_signposted(search)) {
        search_follow_signs(search, &(Path *){&path}, 1);
        return path;
    }
    while (path.length < PATH_STEPS_MAX && !point_equal(from, search->source)) {
        const Run run = run_from(search, from, PATH_STEPS_MAX - path.length);
        path_append(&path, run.dir, run.steps);
        from = end_of_run(from, run);
    }
    return path;
}

Path search_path_from_source(const Search *search, Point to)
{
    Path path = {.start = search->source};
    if (!search_has_reached(search, to))
        return path;
    while (!point_equal(to, search->source)) {
        const Run run = run_from(search, to, PATH_STEPS_MAX);
        const Point before = end_of_run(to, run);
        path_prepend(&path, dir_toward(before, to), run.steps);
        to = before;
    }
    return path;
}
