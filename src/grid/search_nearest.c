/* Finds where a search that did not reach its goal came nearest. */
#include "grid/search.h"

enum { BLOCK = 32 }; /* cells are measured this many at a time, which compilers vectorise */

/* Measures cells by their index, in arithmetic narrow enough for vectors. */
typedef struct {
    uint32_t per_row; /* 2^(32 + shift) over the width, to divide by multiplying */
    int32_t shift;
    int16_t width;
    Point goal;
} Ruler;

static Ruler ruler_to(const Grid *grid, Point goal)
{
    const int32_t shift = 30 - __builtin_clz((uint32_t)grid->width);
    return (Ruler){(uint32_t)((UINT64_C(1) << (32 + shift)) / (uint32_t)grid->width + 1), shift,
                   (int16_t)grid->width, goal};
}

static inline int32_t distance_squared(Ruler ruler, int32_t cell)
{
    const int16_t y =
        (int16_t)((uint32_t)((uint64_t)(uint32_t)cell * ruler.per_row >> 32) >> ruler.shift);
    const int16_t across = (int16_t)(cell - y * ruler.width - ruler.goal.x);
    const int16_t down = (int16_t)(y - ruler.goal.y);
    return across * across + down * down;
}

Point search_nearest(const Search *search, int32_t count, Point goal)
{
    const Ruler ruler = ruler_to(search->grid, goal);
    const int32_t *const queue = search->queue;
    int32_t best = INT32_MAX;
    int32_t place = 0; /* of the best, or of its block */
    int32_t next = 0;
    for (; next + BLOCK <= count; next += BLOCK) {
        int32_t least = INT32_MAX;
        for (int32_t i = 0; i < BLOCK; i++)
            least = min_i32(least, distance_squared(ruler, (queue + next)[i]));
        place = least < best ? next : place;
        best = min_i32(least, best);
    }
    for (; next < count; next++) {
        const int32_t distance = distance_squared(ruler, queue[next]);
        place = distance < best ? next : place;
        best = min_i32(distance, best);
    }
    while (distance_squared(ruler, queue[place]) != best)
        place++;
    return search_cell(search, place);
}
