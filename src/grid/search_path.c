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

/* The same, after trying the two steps that gain most. */
static inline __attribute__((always_inline)) Dir downhill(const uint8_t *here, ptrdiff_t row, int32_t x, int32_t y)
{
    const uint8_t below = mark_below(*here);
    if (leads_down(here, row, point(sign_i32(x), sign_i32(y)), below))
        return dir_toward(point(0, 0), point(x, y));
    if (abs_i32(x) > abs_i32(y) && here[sign_i32(x)] == below)
        return x > 0 ? DIR_E : DIR_W;
    if (abs_i32(y) > abs_i32(x) && here[sign_i32(y) * row] == below)
        return y > 0 ? DIR_S : DIR_N;
    return best_step_down(here, row, x, y);
}

static inline __attribute__((always_inline)) Dir step_down(const Search *search, Point from)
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
    if (!search_has_reached(search, from))
        return (Path){.start = from};
    const ptrdiff_t row = search->grid->width;
    const uint8_t *here = &search->marks[grid_index(search->grid, from)];
    int32_t x = search->source.x - from.x;
    int32_t y = search->source.y - from.y;
    Path path = {0};
    int32_t length = 0;
    while (length < PATH_STEPS_MAX && (x != 0 || y != 0)) {
        const Dir dir = downhill(here, row, x, y);
        const Point step = point_step(point(0, 0), dir);
        path_set_dir(&path, length++, dir);
        here += step.y * row + step.x;
        x -= step.x;
        y -= step.y;
    }
    /* Returning `path` itself would keep it in memory, and not in registers. */
    return (Path){from, (uint8_t)length, {path.dir_bits[0], path.dir_bits[1], path.dir_bits[2]}};
}

Path search_path_from_source(const Search *search, Point to)
{
    Path path = {.start = to};
    if (!search_has_reached(search, to))
        return (Path){.start = search->source};
    while (!point_equal(path.start, search->source))
        path_extend_back(&path, step_down(search, path.start));
    return path;
}
