/* Breadth-first search over eight neighbours at equal cost, giving a field of distances.
 *
 * A search works in memory that the caller lends it. It can be run a little at a time, stopped
 * and resumed. Pure: any thread may run its own, and many may read a finished one. */
#ifndef GRID_SEARCH_H
#define GRID_SEARCH_H

#include "base/cache.h"
#include "base/stop_token.h"
#include "grid/grid.h"
#include "grid/path.h"

#include <stddef.h>

enum { SEARCH_UNREACHED = -1, SEARCH_UNBOUNDED = INT32_MAX };

typedef enum {
    SEARCH_FOUND,     /* the wanted cell has its distance */
    SEARCH_EXHAUSTED, /* every reachable cell has */
    SEARCH_SPENT,     /* the allowance ran out */
    SEARCH_STOPPED,   /* none of those yet: the step is over, or the token asked */
} SearchResult;

/* A reached cell's mark is SEARCH_REACHED or more, and tells its distance modulo 4. */
typedef enum { SEARCH_CLOSED = 0, SEARCH_FRESH = 1, SEARCH_REACHED = 8 } SearchMark;

/* What searching has cost. It is counted, so it is alike on every machine. */
typedef struct {
    int64_t cells; /* expanded */
    int64_t searches;
    int64_t cut_short; /* searches whose allowance ran out before they reached the wanted cell */
} SearchWork;

typedef struct {
    char gap[CACHE_LINE]; /* keeps it off the cache line of the one before, which may be running */
    const Grid *grid;
    Ways ways;
    Point source;
    bool slope_only, keeps_queue;
    uint64_t per_row;  /* 2^40 over the width, to divide by multiplying */
    int32_t capacity;  /* cells that the memory can serve */
    uint32_t *steps;   /* a reached cell's distance; the start of the memory */
    int32_t *queue;    /* reached cells, nearest first */
    uint8_t *marks;    /* by cell, a SearchMark */
    int32_t *offsets;  /* to where a cell's exits lead, by the pattern of fresh cells round it */
    Rect window;       /* only here are the marks set up, so a small search is cheap on any map */
    Rect next_window;  /* what it is being widened to */
    uint32_t distance; /* of the front */
    uint32_t safe_distance;    /* fronts nearer than this lie well inside the window */
    bool in_front;             /* some of its cells have been expanded */
    int32_t front_end;         /* in the queue */
    int32_t expanded, reached; /* places in the queue */
    int32_t spent;             /* cells expanded since it began */
    int32_t signed_rows;       /* of the window */
    SearchWork work;           /* of every search in this memory, until its user clears it */
} Search;

static inline void search_work_add(SearchWork *sum, SearchWork more)
{
    sum->cells += more.cells;
    sum->searches += more.searches;
    sum->cut_short += more.cut_short;
}

/* How many uint32_t a search of a grid with `cells` cells needs. */
size_t search_words(int32_t cells);
/* No less than that, for the size of an array. */
#define SEARCH_WORDS_MAX(cells) (4 * (cells) + 2200)
/* Touches none of the memory, so it is cheap to lend some that may go unused. */
Search search_over(uint32_t *memory, int32_t cells);

/* `source` need not be open to `ways`, but must lie inside the border. */
void search_begin(Search *search, const Grid *grid, Ways ways, Point source);
/* The same, but it cannot answer search_cell(), and so touches half the memory. */
void search_begin_unlisted(Search *search, const Grid *grid, Ways ways, Point source);
/* Begins a slope search, which keeps no distances but only the way to the source, and so touches a
 * ninth of the memory. It can answer search_has_reached(), search_downhill() and the two paths. */
void search_begin_slope(Search *search, const Grid *grid, Ways ways, Point source);
/* A slope search that can also answer search_cell(). */
void search_begin_listed_slope(Search *search, const Grid *grid, Ways ways, Point source);
/* Expands at most `allowance` more cells, until `wanted` is reached (NULL: to the end). */
SearchResult search_run(Search *search, const Point *wanted, int32_t allowance,
                        const StopToken *stop);
/* One short step of that, toward a `limit` of cells expanded since the search began. Steps repeated
 * until the result is not SEARCH_STOPPED leave the search exactly as search_run() would. */
SearchResult search_step(Search *search, const Point *wanted, int32_t limit);

static inline bool search_is_exhausted(const Search *search)
{
    return search->expanded == search->reached;
}

static inline bool search_has_reached(const Search *search, Point at)
{
    return rect_contains(search->window, at) &&
           search->marks[grid_index(search->grid, at)] >= SEARCH_REACHED;
}

static inline int32_t search_distance(const Search *search, Point at)
{
    return search_has_reached(search, at) ? (int32_t)search->steps[grid_index(search->grid, at)]
                                          : SEARCH_UNREACHED;
}

/* The reached cells in order of distance, for `index` below `search->reached`. */
static inline Point search_cell(const Search *search, int32_t index)
{
    const int32_t cell = search->queue[index];
    const int32_t y = (int32_t)((uint64_t)cell * search->per_row >> 40);
    return point(cell - y * search->grid->width, y);
}

/* The distance of that cell, told from its mark alone, so that a listed slope search can answer.
 * It must be from `most` - 3 to `most`. No cell is further than one past the front. */
static inline int32_t search_listed_distance(const Search *search, int32_t index, int32_t most)
{
    const int32_t modulo = search->marks[search->queue[index]] / SEARCH_REACHED - 1;
    return most - (most + 4 - modulo) % 4;
}

/* The straightest step from a reached cell toward the source; DIR_NONE at it, or if unreached. */
Dir search_downhill(const Search *search, Point from);
/* The first steps of a shortest route; empty if the far end was not reached. */
Path search_path_to_source(const Search *search, Point from);
Path search_path_from_source(const Search *search, Point to);
/* Of the first `count` cells that were reached, the one nearest to `goal`; the first of equals. */
Point search_nearest(const Search *search, int32_t count, Point goal);

/* Signposts make paths to the source quick to trace, for a cost by the cell of the window. Once
 * they are begun the search cannot be run further, and search_downhill() and
 * search_path_from_source() cannot be used. */
enum { SEARCH_FOLLOWERS_MAX = 32 };

bool search_can_signpost(const Search *search);
/* One short step of putting them up. Returns whether that is done. */
bool search_signpost_step(Search *search);
/* As search_path_to_source(), from the start of each path, which must have been reached. */
void search_follow_signs(const Search *search, Path *const *paths, int32_t count);

static inline bool search_is_signposted(const Search *search)
{
    return search->signed_rows > 0;
}

#endif
