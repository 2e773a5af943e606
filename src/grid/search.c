/* A front, the cells at one distance, is expanded in two passes. The first only reads, and finds
 * each cell's exits from its 3x3 marks with no branch. The second takes them.
 *
 * A diagonal is an exit only if both cells beside it are fresh. One that was reached earlier will
 * get there as soon by a straight step, so most cells have a single exit. */
#include "grid/search.h"

#include <assert.h>
#include <string.h>

enum {
    POLL_CELLS = 4096,       /* between looks at the stop token: some tens of microseconds */
    BLOCK = 16,              /* marks are set up this many at a time, which compilers vectorise */
    SMALL_GRID_CELLS = 8192, /* are set up all at once */
    MARGIN = 2, /* of window round a front, for the neighbours of the cells that it reaches */
};

/* From bits for the columns east, middle and west, each north first, to a bit for each Dir. */
#define BIT(m, at) ((m) >> (at)&1)
#define EXITS_1(m)                                                                       \
    (BIT(m, 3) << DIR_N | BIT(m, 1) << DIR_E | BIT(m, 5) << DIR_S | BIT(m, 7) << DIR_W | \
     (BIT(m, 0) & BIT(m, 3) & BIT(m, 1)) << DIR_NE |                                     \
     (BIT(m, 2) & BIT(m, 5) & BIT(m, 1)) << DIR_SE |                                     \
     (BIT(m, 8) & BIT(m, 5) & BIT(m, 7)) << DIR_SW |                                     \
     (BIT(m, 6) & BIT(m, 3) & BIT(m, 7)) << DIR_NW)
#define EXITS_4(m) EXITS_1(m), EXITS_1((m) + 1), EXITS_1((m) + 2), EXITS_1((m) + 3)
#define EXITS_16(m) EXITS_4(m), EXITS_4((m) + 4), EXITS_4((m) + 8), EXITS_4((m) + 12)
#define EXITS_64(m) EXITS_16(m), EXITS_16((m) + 16), EXITS_16((m) + 32), EXITS_16((m) + 48)
#define EXITS_256(m) EXITS_64(m), EXITS_64((m) + 64), EXITS_64((m) + 128), EXITS_64((m) + 192)
static const uint8_t EXITS[512] = {EXITS_256(0), EXITS_256(256)};

/* The queue is written one past its end, and the marks are read one past theirs. */
size_t search_words(int32_t cells)
{
    return 2 * (size_t)cells + 1 + (size_t)cells / 2 + 1;
}

Search search_over(uint32_t *memory, int32_t cells)
{
    uint8_t *const bytes = (uint8_t *)(memory + 2 * (size_t)cells + 1);
    return (Search){.capacity = cells,
                    .steps = memory,
                    .queue = (int32_t *)(memory + cells),
                    .marks = bytes,
                    .exits = bytes + cells};
}

static inline uint8_t mark_of(uint32_t distance)
{
    return (uint8_t)(SEARCH_REACHED * (1 + distance % 4));
}

static void mark_run(uint8_t *restrict marks, const uint8_t *restrict cells, int32_t count,
                     uint8_t ways)
{
    for (; count >= BLOCK; count -= BLOCK, marks += BLOCK, cells += BLOCK)
        for (int32_t i = 0; i < BLOCK; i++)
            marks[i] = (uint8_t)(cells[i] & ways) != 0;
    for (int32_t i = 0; i < count; i++)
        marks[i] = (cells[i] & ways) != 0;
}

static void mark_rect(const Search *search, Rect rect)
{
    const Grid *const grid = search->grid;
    const bool contiguous = rect.width == grid->width;
    for (int32_t row = 0; row < (contiguous ? 1 : rect.height); row++) {
        const int32_t first = grid_index(grid, point(rect.x, rect.y + row));
        mark_run(search->marks + first, grid->cells + first,
                 contiguous ? rect_area(rect) : rect.width, (uint8_t)search->ways);
    }
}

/* Sets up the marks of `wanted`, which holds the present window, without touching those. */
static void widen_window(Search *search, Rect wanted)
{
    const Rect old = search->window;
    const Rect all = grid_bounds(search->grid);
    const bool whole =
        rect_area(all) <= SMALL_GRID_CELLS || rect_area(wanted) >= rect_area(all) / 4;
    const Rect new = whole ? all : rect_overlap(wanted, all);
    const int32_t right = old.x + old.width;
    const int32_t bottom = old.y + old.height;
    mark_rect(search, (Rect){new.x, new.y, new.width, old.y - new.y});
    mark_rect(search, (Rect){new.x, old.y, old.x - new.x, old.height});
    mark_rect(search, (Rect){right, old.y, new.x + new.width - right, old.height});
    mark_rect(search, (Rect){new.x, bottom, new.width, new.y + new.height - bottom});
    search->window = new;
    search->safe_distance = whole ? UINT32_MAX : 0;
}

void search_begin(Search *search, const Grid *grid, Ways ways, Point source)
{
    assert(grid_area(grid) <= search->capacity && grid_is_inside(grid, source));
    const int32_t cell = grid_index(grid, source);
    search->grid = grid;
    search->ways = ways;
    search->source = source;
    search->slope_only = false;
    search->per_row = (UINT64_C(1) << 40) / (uint64_t)grid->width + 1;
    search->distance = 0;
    search->window = (Rect){source.x, source.y, 0, 0};
    widen_window(search, rect_grown(search->window, BLOCK));
    search->queue[0] = cell;
    search->steps[cell] = 0;
    search->marks[cell] = mark_of(0);
    search->spent = search->front_done = search->front_end = search->expanded = 0;
    search->reached = 1;
    search->work.searches++;
}

void search_begin_slope(Search *search, const Grid *grid, Ways ways, Point source)
{
    search_begin(search, grid, ways, source);
    search->slope_only = true;
}

/* Steps from the front to the nearest edge of the window that is not the grid's own. */
static int32_t room_round_front(const Search *search)
{
    const Rect window = search->window;
    const Grid *const grid = search->grid;
    const int32_t right = window.x + window.width;
    const int32_t bottom = window.y + window.height;
    int32_t room = GRID_SIDE_MAX;
    for (int32_t i = search->expanded; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        room = min_i32(room, window.x > 0 ? at.x - window.x : room);
        room = min_i32(room, window.y > 0 ? at.y - window.y : room);
        room = min_i32(room, right < grid->width ? right - 1 - at.x : room);
        room = min_i32(room, bottom < grid->height ? bottom - 1 - at.y : room);
    }
    return room;
}

static void keep_front_in_window(Search *search)
{
    int32_t room = room_round_front(search);
    if (room < 2 * MARGIN) {
        const int32_t growth = max_i32(search->window.width, search->window.height) / 2;
        widen_window(search, rect_grown(search->window, growth));
        room += growth;
    }
    if (search->safe_distance != UINT32_MAX)
        search->safe_distance = search->distance + (uint32_t)(room - MARGIN + 1);
}

static inline uint32_t four_marks(const uint8_t *at)
{
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline void find_exits(const uint8_t *marks, ptrdiff_t row, const int32_t *front,
                              ptrdiff_t count, uint8_t *restrict exits)
{
    const uint8_t *const above = marks - 1 - row;
    const uint8_t *const beside = marks - 1;
    const uint8_t *const below = marks - 1 + row;
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint32_t columns = four_marks(above + front[i]) + 2 * four_marks(beside + front[i]) +
                                 4 * four_marks(below + front[i]);
        /* The product gathers three bits from each of three bytes at the top of the word. */
        exits[i] = EXITS[(columns & 0x070707) * (1U << 29 | 1U << 18 | 1U << 7) >> 23];
    }
}

/* Expands cells up to place `end` in the queue, until `goal` is reached or the front needs a look
 * at the window. Whether an exit is still fresh is too irregular to branch on. */
static inline __attribute__((always_inline)) void expand(Search *search, const uint8_t *goal,
                                                         int32_t end, bool keeps_steps)
{
    const ptrdiff_t row = search->grid->width;
    const ptrdiff_t offsets[DIR_COUNT] = {-row, 1, row, -1, 1 - row, row + 1, row - 1, -row - 1};
    uint8_t *const marks = search->marks;
    uint32_t *const steps = search->steps;
    int32_t *const queue = search->queue;
    int32_t *tail = queue + search->reached;
    const int32_t *head = queue + search->expanded;
    const int32_t *front_end = queue + search->front_end;
    const uint8_t *exits = search->exits + search->front_done;
    uint32_t distance = search->distance;
    for (; head < tail && head - queue < end && *goal < SEARCH_REACHED;
         distance += head == front_end) {
        if (head == front_end) {
            if (distance >= search->safe_distance)
                break;
            front_end = tail;
            exits = search->exits;
            find_exits(marks, row, head, tail - head, search->exits);
        }
        const uint8_t mark = mark_of(distance + 1);
        for (const int32_t *const last = front_end - queue < end ? front_end : queue + end;
             head < last; head++) {
            const ptrdiff_t from = *head;
            for (uint32_t ways_on = *exits++; ways_on; ways_on &= ways_on - 1) {
                const ptrdiff_t to = from + offsets[(uint32_t)__builtin_ctz(ways_on)];
                *tail = (int32_t)to;
                tail += marks[to] & SEARCH_FRESH;
                marks[to] = mark;
                if (keeps_steps)
                    steps[to] = distance + 1;
            }
        }
    }
    search->distance = distance;
    search->front_done = (int32_t)(exits - search->exits);
    search->front_end = (int32_t)(front_end - queue);
    search->expanded = (int32_t)(head - queue);
    search->reached = (int32_t)(tail - queue);
}

/* Drops expanded cells from the queue. A slope search never reads them, so it reuses their
 * memory. */
static void forget_expanded(Search *search)
{
    search->reached -= search->expanded;
    search->front_end -= search->expanded;
    memmove(search->queue, search->queue + search->expanded,
            (size_t)search->reached * sizeof *search->queue);
    search->expanded = 0;
}

/* Returns how many cells it expanded. */
static int32_t expand_some(Search *search, const Point *wanted, int32_t most)
{
    static const uint8_t never = SEARCH_CLOSED;
    if (search->slope_only && search->expanded >= POLL_CELLS)
        forget_expanded(search);
    if (search->expanded == search->front_end && search->distance >= search->safe_distance)
        keep_front_in_window(search);
    const int32_t first = search->expanded;
    const uint8_t *const goal = wanted && rect_contains(search->window, *wanted)
                                    ? &search->marks[grid_index(search->grid, *wanted)]
                                    : &never;
    if (search->slope_only)
        expand(search, goal, first + most, false);
    else
        expand(search, goal, first + most, true);
    search->spent += search->expanded - first;
    search->work.cells += search->expanded - first;
    return search->expanded - first;
}

SearchResult search_run(Search *search, const Point *wanted, int32_t allowance,
                        const StopToken *stop)
{
    while (!wanted || !search_has_reached(search, *wanted)) {
        if (search_is_exhausted(search))
            return SEARCH_EXHAUSTED;
        if (allowance <= 0) {
            search->work.cut_short += wanted != NULL;
            return SEARCH_SPENT;
        }
        if (stop_requested(stop))
            return SEARCH_STOPPED;
        allowance -= expand_some(search, wanted, min_i32(allowance, POLL_CELLS));
    }
    return SEARCH_FOUND;
}
