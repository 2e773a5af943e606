/* A front, the cells at one distance, is expanded in two passes, neither of which branches on the
 * map. The first only reads marks: it lists where each cell's exits lead, in the queue after the
 * front. The second marks those cells, and drops any that is listed twice.
 *
 * A diagonal is an exit only if both cells beside it are fresh. One that was reached earlier will
 * get there as soon by a straight step, so most cells have a single exit. */
#include "grid/search.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

enum {
    STEP_CELLS = 2048,       /* a step ends with the front in which it has expanded this many */
    STEP_MARKS = 1 << 17,    /* the most that are set up in one step */
    BLOCK = 16,              /* marks are set up this many at a time, which compilers vectorise */
    SMALL_GRID_CELLS = 8192, /* are set up all at once */
    MARGIN = 2,     /* of window round a front, for the neighbours of the cells that it reaches */
    GROUP = 8,      /* cells whose marks are read before any of their exits is written */
    LANES = 4,      /* exits that are written for a cell, however few it has; it seldom has more */
    PATTERNS = 512, /* of fresh cells in a 3x3 block */
    /* A front's cell is never fresh, so the pattern in which it would be holds any more exits. */
    MORE_LANES = (1 << 4) * LANES,
    TABLE_WORDS = PATTERNS * LANES + 1, /* the last is the width that the table is for */
    QUEUE_SLACK = GROUP + GROUP * DIR_COUNT,
};

/* From bits for the columns east, middle and west, each north first, to a bit for each Dir. */
#define BIT(m, at) ((m) >> (at)&1)
#define EXITS(m)                                                                         \
    (BIT(m, 3) << DIR_N | BIT(m, 1) << DIR_E | BIT(m, 5) << DIR_S | BIT(m, 7) << DIR_W | \
     (BIT(m, 0) & BIT(m, 3) & BIT(m, 1)) << DIR_NE |                                     \
     (BIT(m, 2) & BIT(m, 5) & BIT(m, 1)) << DIR_SE |                                     \
     (BIT(m, 8) & BIT(m, 5) & BIT(m, 7)) << DIR_SW |                                     \
     (BIT(m, 6) & BIT(m, 3) & BIT(m, 7)) << DIR_NW)
#define EACH_4(F, n) F(n), F((n) + 1), F((n) + 2), F((n) + 3)
#define EACH_16(F, n) EACH_4(F, n), EACH_4(F, (n) + 4), EACH_4(F, (n) + 8), EACH_4(F, (n) + 12)
#define EACH_64(F, n) \
    EACH_16(F, n), EACH_16(F, (n) + 16), EACH_16(F, (n) + 32), EACH_16(F, (n) + 48)
#define EACH_256(F, n) \
    EACH_64(F, n), EACH_64(F, (n) + 64), EACH_64(F, (n) + 128), EACH_64(F, (n) + 192)
#define PATTERN(m) __builtin_popcount(EXITS(m)), EXITS(m), 0, 0

/* At LANES times each pattern: how many exits it has, and then a bit for each. */
static const uint8_t PATTERN_EXITS[PATTERNS * LANES] = {EACH_256(PATTERN, 0),
                                                        EACH_256(PATTERN, 256)};

/* A cell has at most 5 exits, the source aside, and at most 4 lead to it. So a front's exits
 * outnumber the cells that they reach by at most five thirds of the grid. */
static size_t queue_words(int32_t cells)
{
    return (size_t)cells * 8 / 3 + QUEUE_SLACK;
}

/* The words of the steps and the marks, which are read one past their end. It is rounded up so that
 * no entry of the table after them straddles a cache line. */
static size_t cell_words(int32_t cells)
{
    return ((size_t)cells + (size_t)cells / sizeof(uint32_t) + LANES) / LANES * LANES;
}

size_t search_words(int32_t cells)
{
    return cell_words(cells) + TABLE_WORDS + queue_words(cells);
}

Search search_over(uint32_t *memory, int32_t cells)
{
    int32_t *const table = (int32_t *)(memory + cell_words(cells));
    return (Search){.capacity = cells,
                    .steps = memory,
                    .marks = (uint8_t *)(memory + cells),
                    .offsets = table,
                    .queue = table + TABLE_WORDS};
}

/* The table is kept for the next search on a grid of that width. It has no width while it is being
 * written, since a signal may end the thread then, and another Search may share the memory. */
static void tabulate_offsets(Search *search, int32_t row)
{
    int32_t *const width = &search->offsets[TABLE_WORDS - 1];
    if (search->grid && *width == row)
        return;
    const int32_t by_dir[] = {-row, 1, row, -1, 1 - row, row + 1, row - 1, -row - 1};
    *width = 0;
    atomic_signal_fence(memory_order_seq_cst);
    memset(search->offsets, 0, TABLE_WORDS * sizeof *search->offsets);
    for (int32_t pattern = 0; pattern < PATTERNS * LANES; pattern += LANES) {
        uint32_t exits = pattern & MORE_LANES ? 0 : PATTERN_EXITS[pattern + 1];
        for (int32_t i = 0; exits; exits &= exits - 1, i++)
            search->offsets[pattern + i % LANES + i / LANES * MORE_LANES] =
                by_dir[__builtin_ctz(exits)];
    }
    atomic_signal_fence(memory_order_seq_cst);
    *width = row;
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

/* Moves the window's sides, and then its top and bottom, some way toward the next window's. */
static void widen_window(Search *search)
{
    const Rect old = search->window;
    const Rect next = search->next_window;
    assert(next.width > 0);
    const int32_t columns = old.height ? STEP_MARKS / 2 / old.height : GRID_SIDE_MAX;
    const int32_t rows = old.width < next.width && old.height ? 0 : STEP_MARKS / 2 / next.width;
    const Rect new = rect_overlap(next, (Rect){old.x - columns, old.y - rows,
                                               old.width + 2 * columns, old.height + 2 * rows});
    const int32_t right = old.x + old.width;
    const int32_t bottom = old.y + old.height;
    mark_rect(search, (Rect){new.x, new.y, new.width, old.y - new.y});
    mark_rect(search, (Rect){new.x, old.y, old.x - new.x, old.height});
    mark_rect(search, (Rect){right, old.y, new.x + new.width - right, old.height});
    mark_rect(search, (Rect){new.x, bottom, new.width, new.y + new.height - bottom});
    search->window = new;
}

static bool is_widening(const Search *search)
{
    return rect_area(search->window) < rect_area(search->next_window);
}

/* Begins to widen the window to `wanted`, which holds the present one. */
static void want_window(Search *search, Rect wanted)
{
    const Rect all = grid_bounds(search->grid);
    const bool whole =
        rect_area(all) <= SMALL_GRID_CELLS || rect_area(wanted) >= rect_area(all) / 4;
    search->next_window = whole ? all : rect_overlap(wanted, all);
    search->safe_distance = whole ? UINT32_MAX : 0;
    widen_window(search);
}

static void begin(Search *search, const Grid *grid, Ways ways, Point source, bool slope_only)
{
    assert(grid_area(grid) <= search->capacity && grid_is_inside(grid, source));
    const int32_t cell = grid_index(grid, source);
    tabulate_offsets(search, grid->width);
    search->grid = grid;
    search->ways = ways;
    search->source = source;
    search->slope_only = slope_only;
    search->keeps_queue = !slope_only;
    search->per_row = (UINT64_C(1) << 40) / (uint64_t)grid->width + 1;
    search->distance = 0;
    search->window = (Rect){source.x, source.y, 0, 0};
    want_window(search, rect_grown(search->window, BLOCK));
    search->queue[0] = cell;
    if (!slope_only)
        search->steps[cell] = 0;
    search->marks[cell] = mark_of(0);
    search->in_front = false;
    search->spent = search->expanded = search->signed_rows = 0;
    search->front_end = search->reached = 1;
    search->work.searches++;
}

void search_begin(Search *search, const Grid *grid, Ways ways, Point source)
{
    begin(search, grid, ways, source, false);
}

void search_begin_unlisted(Search *search, const Grid *grid, Ways ways, Point source)
{
    begin(search, grid, ways, source, false);
    search->keeps_queue = false;
}

void search_begin_slope(Search *search, const Grid *grid, Ways ways, Point source)
{
    begin(search, grid, ways, source, true);
}

void search_begin_listed_slope(Search *search, const Grid *grid, Ways ways, Point source)
{
    begin(search, grid, ways, source, true);
    search->keeps_queue = true;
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
        want_window(search, rect_grown(search->window, growth));
        room += growth;
    }
    if (search->safe_distance != UINT32_MAX)
        search->safe_distance = search->distance + (uint32_t)(room - MARGIN + 1);
}

static inline uint32_t four_marks(const uint8_t *at)
{
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* What the first pass reads. The marks are those round the western neighbour of cell 0. */
typedef struct {
    const uint8_t *above, *beside, *below;
    const int32_t *offsets;
} Surroundings;

/* LANES times the pattern round the cell. */
static inline size_t pattern_at(const Surroundings *round, uint32_t cell)
{
    const uint32_t columns = four_marks(round->above + cell) +
                             2 * four_marks(round->beside + cell) +
                             4 * four_marks(round->below + cell);
    /* The product gathers three bits from each of three bytes at the top of the word. */
    return (columns & 0x070707) * (1U << 29 | 1U << 18 | 1U << 7) >> 21;
}

/* Compilers make one vector sum of this. */
static inline void list_lanes(int32_t *list, int32_t cell, const int32_t *offsets)
{
    const int32_t cells[LANES] = {cell + offsets[0], cell + offsets[1], cell + offsets[2],
                                  cell + offsets[3]};
#pragma GCC unroll 4
    for (int32_t i = 0; i < LANES; i++)
        list[i] = cells[i];
}

/* This and the next return the new end of the list. */
static inline int32_t *list_cell(const Surroundings *round, int32_t cell, size_t pattern,
                                 int32_t *list)
{
    const size_t count = PATTERN_EXITS[pattern];
    list_lanes(list, cell, round->offsets + pattern);
    if (__builtin_expect(count > LANES, false))
        list_lanes(list + LANES, cell, round->offsets + pattern + MORE_LANES);
    return list + count;
}

static inline int32_t *list_groups(const Surroundings *round, const int32_t *front,
                                   const int32_t *end, int32_t *restrict list)
{
    do {
        size_t patterns[GROUP];
#pragma GCC unroll 8
        for (int32_t i = 0; i < GROUP; i++)
            patterns[i] = pattern_at(round, (uint32_t)front[i]);
#pragma GCC unroll 8
        for (int32_t i = 0; i < GROUP; i++)
            list = list_cell(round, front[i], patterns[i], list);
    } while ((front += GROUP) < end);
    return list;
}

/* The second pass. Returns the new end of the queue. */
static inline int32_t *take_exits(const Search *search, const int32_t *list, const int32_t *end,
                                  int32_t *tail, uint32_t distance, bool keeps_steps)
{
    uint8_t *const marks = search->marks;
    uint32_t *const steps = search->steps;
    for (const uint8_t mark = mark_of(distance); list < end; list++) {
        const uint32_t to = (uint32_t)*list;
        const size_t fresh = marks[to] & SEARCH_FRESH;
        marks[to] = mark;
        if (keeps_steps)
            steps[to] = distance;
        *tail = (int32_t)to;
        tail += fresh;
    }
    return tail;
}

/* Expands whole fronts, until one ends past `enough` in the queue or would end past `most`, `goal`
 * is reached, or the window needs a look. */
static inline __attribute__((always_inline)) void expand_fronts(Search *search,
                                                                const Surroundings *round,
                                                                const uint8_t *goal, int64_t most,
                                                                bool keeps_steps)
{
    const int32_t source = grid_index(search->grid, search->source);
    int32_t *const queue = search->queue;
    const int32_t *head = queue + search->expanded;
    int32_t *tail = queue + search->reached;
    const int32_t enough = search->expanded + STEP_CELLS;
    uint32_t distance = search->distance;
    while (head < tail && head - queue < enough && tail - queue <= most && *goal < SEARCH_REACHED &&
           distance < search->safe_distance) {
        /* The source fills the last group, since it leads nowhere new. */
        for (int32_t i = 0; i < GROUP; i++)
            tail[i] = source;
        const int32_t *const end = list_groups(round, head, tail, tail + GROUP);
        head = tail;
        tail = take_exits(search, tail + GROUP, end, tail, ++distance, keeps_steps);
    }
    search->distance = distance;
    search->front_end = search->reached = (int32_t)(tail - queue);
    search->expanded = (int32_t)(head - queue);
}

static void mark_next_front(const Search *search, uint8_t mark)
{
    for (int32_t i = search->front_end; i < search->reached; i++)
        search->marks[search->queue[i]] = mark;
}

/* Expands the front up to place `end`. Its exits are found on the marks as they were when it began,
 * so that it makes no difference where it was broken off. */
static void expand_part(Search *search, const Surroundings *round, int32_t end)
{
    int32_t *const tail = search->queue + search->reached;
    int32_t *list = tail;
    mark_next_front(search, SEARCH_FRESH);
    for (int32_t i = search->expanded; i < end; i++)
        list =
            list_cell(round, search->queue[i], pattern_at(round, (uint32_t)search->queue[i]), list);
    mark_next_front(search, mark_of(search->distance + 1));
    search->reached =
        (int32_t)(take_exits(search, tail, list, tail, search->distance + 1, !search->slope_only) -
                  search->queue);
    search->expanded = end;
    search->in_front = end < search->front_end;
    if (!search->in_front) {
        search->front_end = search->reached;
        search->distance++;
    }
}

/* Drops expanded cells from the queue. A search that is not listed never reads them, so it
 * reuses their memory. */
static void forget_expanded(Search *search)
{
    search->reached -= search->expanded;
    search->front_end -= search->expanded;
    memmove(search->queue, search->queue + search->expanded,
            (size_t)search->reached * sizeof *search->queue);
    search->expanded = 0;
}

static void expand_some(Search *search, const Point *wanted, int32_t allowance)
{
    static const uint8_t never = SEARCH_CLOSED;
    if (!search->keeps_queue && search->expanded >= STEP_CELLS)
        forget_expanded(search);
    const int32_t first = search->expanded;
    const int64_t most = (int64_t)first + allowance;
    const int32_t row = search->grid->width;
    const uint8_t *const west = search->marks - 1;
    const Surroundings round = {west - row, west, west + row, search->offsets};
    const uint8_t *const goal = wanted && rect_contains(search->window, *wanted)
                                    ? &search->marks[grid_index(search->grid, *wanted)]
                                    : &never;
    if (search->in_front || search->front_end > most)
        expand_part(search, &round, (int32_t)min_i64(most, search->front_end));
    else if (search->slope_only)
        expand_fronts(search, &round, goal, most, false);
    else
        expand_fronts(search, &round, goal, most, true);
    search->spent += search->expanded - first;
    search->work.cells += search->expanded - first;
}

static SearchResult state_of(Search *search, const Point *wanted, int32_t limit)
{
    if (wanted && search_has_reached(search, *wanted))
        return SEARCH_FOUND;
    if (search_is_exhausted(search))
        return SEARCH_EXHAUSTED;
    if (search->spent < limit)
        return SEARCH_STOPPED;
    search->work.cut_short += wanted != NULL;
    return SEARCH_SPENT;
}

static void advance(Search *search, const Point *wanted, int32_t limit)
{
    if (is_widening(search))
        widen_window(search);
    else if (!search->in_front && search->distance >= search->safe_distance)
        keep_front_in_window(search);
    if (!is_widening(search))
        expand_some(search, wanted, limit - search->spent);
}

SearchResult search_step(Search *search, const Point *wanted, int32_t limit)
{
    const int32_t spent = search->spent;
    const int32_t area = rect_area(search->window);
    SearchResult result;
    while ((result = state_of(search, wanted, limit)) == SEARCH_STOPPED &&
           search->spent - spent < STEP_CELLS / 2 &&
           rect_area(search->window) - area < STEP_MARKS / 8)
        advance(search, wanted, limit);
    return result;
}

SearchResult search_run(Search *search, const Point *wanted, int32_t allowance,
                        const StopToken *stop)
{
    const int32_t limit = (int32_t)min_i64((int64_t)search->spent + allowance, SEARCH_UNBOUNDED);
    SearchResult result;
    while ((result = state_of(search, wanted, limit)) == SEARCH_STOPPED && !stop_requested(stop))
        advance(search, wanted, limit);
    return result;
}
