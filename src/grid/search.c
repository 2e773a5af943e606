#include "grid/search.h"

#include <assert.h>
#include <string.h>

/* Cells between looks at the stop token: some tens of microseconds. */
enum { POLL_CELLS = 2048 };

size_t search_words(int32_t cells)
{
    return 2 * (size_t)cells + 1; /* visit() writes one past the end of the queue */
}

Search search_over(uint32_t *memory, int32_t cells)
{
    return (Search){.capacity = cells, .steps = memory, .queue = (int32_t *)(memory + cells)};
}

/* Undoing only what the last search wrote keeps a small search cheap on a large map. */
static void clear(Search *search, int32_t cells)
{
    if (search->cleared < cells || search->reached > cells / 16) {
        search->cleared = max_i32(search->cleared, cells);
        memset(search->steps, 0, (size_t)search->cleared * sizeof *search->steps);
        return;
    }
    for (int32_t i = 0; i < search->reached; i++)
        search->steps[search->queue[i]] = 0;
}

void search_begin(Search *search, const Grid *grid, Ways ways, Point source)
{
    assert(grid_area(grid) <= search->capacity && rect_contains(grid_interior(grid), source));
    clear(search, grid_area(grid));
    search->grid = grid;
    search->ways = ways;
    search->queue[0] = grid_index(grid, source);
    search->steps[search->queue[0]] = 1;
    search->expanded = 0;
    search->reached = 1;
}

/* Without a branch: whether a neighbour is new is too irregular for a processor to predict. */
static inline int32_t visit(uint32_t *steps, int32_t *slot, int32_t cell, uint32_t open,
                            uint32_t distance)
{
    const uint32_t fresh = open & (steps[cell] == 0);
    steps[cell] |= distance & (0 - fresh);
    *slot = cell;
    return (int32_t)fresh;
}

static void expand(Search *search, int32_t goal, int32_t limit)
{
    const uint8_t *const cells = search->grid->cells;
    const int32_t row = search->grid->width;
    const Ways ways = search->ways;
    uint32_t *const steps = search->steps;
    int32_t *const queue = search->queue;
    int32_t head = search->expanded;
    int32_t tail = search->reached;
    for (const int32_t end = head + limit; head < end && head < tail && !steps[goal]; head++) {
        const int32_t at = queue[head];
        const uint32_t next = steps[at] + 1;
        const uint32_t n = (cells[at - row] & ways) != 0;
        const uint32_t e = (cells[at + 1] & ways) != 0;
        const uint32_t s = (cells[at + row] & ways) != 0;
        const uint32_t w = (cells[at - 1] & ways) != 0;
        const uint32_t ne = n & e & ((cells[at - row + 1] & ways) != 0);
        const uint32_t se = s & e & ((cells[at + row + 1] & ways) != 0);
        const uint32_t sw = s & w & ((cells[at + row - 1] & ways) != 0);
        const uint32_t nw = n & w & ((cells[at - row - 1] & ways) != 0);
        tail += visit(steps, queue + tail, at - row, n, next);
        tail += visit(steps, queue + tail, at + 1, e, next);
        tail += visit(steps, queue + tail, at + row, s, next);
        tail += visit(steps, queue + tail, at - 1, w, next);
        tail += visit(steps, queue + tail, at - row + 1, ne, next);
        tail += visit(steps, queue + tail, at + row + 1, se, next);
        tail += visit(steps, queue + tail, at + row - 1, sw, next);
        tail += visit(steps, queue + tail, at - row - 1, nw, next);
    }
    search->expanded = head;
    search->reached = tail;
}

SearchResult search_run(Search *search, const Point *wanted, int32_t allowance,
                        const StopToken *stop)
{
    /* Cell 0 is on the border, so it is a goal that is never reached. */
    const int32_t goal = wanted ? grid_index(search->grid, *wanted) : 0;
    const int32_t first = search->expanded;
    while (!search->steps[goal]) {
        const int32_t left = allowance - (search->expanded - first);
        if (search->expanded == search->reached)
            return SEARCH_EXHAUSTED;
        if (left <= 0)
            return SEARCH_SPENT;
        if (stop_requested(stop))
            return SEARCH_STOPPED;
        expand(search, goal, min_i32(left, POLL_CELLS));
    }
    return SEARCH_FOUND;
}

Dir search_downhill(const Search *search, Point from)
{
    const int32_t distance = search_distance(search, from);
    if (distance <= 0)
        return DIR_NONE;
    const Point source = search_cell(search, 0);
    if (distance == 1)
        return dir_toward(from, source); /* which may itself be closed */
    Dir best = DIR_NONE;
    int32_t best_gap = INT32_MAX;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(from, dir);
        if (search_distance(search, to) != distance - 1)
            continue;
        const int32_t gap = point_distance_squared(to, source);
        if (gap < best_gap && grid_can_step(search->grid, from, dir, search->ways)) {
            best = dir;
            best_gap = gap;
        }
    }
    return best;
}

Path search_path_to_source(const Search *search, Point from)
{
    Path path = {.start = from};
    const int32_t length = min_i32(search_distance(search, from), PATH_STEPS_MAX);
    while (path.length < length) {
        const Dir dir = search_downhill(search, from);
        path.dirs[path.length++] = (uint8_t)dir;
        from = point_step(from, dir);
    }
    return path;
}

Path search_path_from_source(const Search *search, Point to)
{
    const int32_t distance = search_distance(search, to);
    Path path = {.start = search_cell(search, 0),
                 .length = (uint8_t)clamp_i32(distance, 0, PATH_STEPS_MAX)};
    for (int32_t step = distance - 1; step >= 0; step--) {
        const Point before = point_step(to, search_downhill(search, to));
        if (step < PATH_STEPS_MAX)
            path.dirs[step] = (uint8_t)dir_toward(before, to);
        to = before;
    }
    return path;
}
