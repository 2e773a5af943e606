/* Points, rectangles and the eight directions. (0, 0) is the top left. Pure. */
#ifndef BASE_GEOM_H
#define BASE_GEOM_H

#include "base/num.h"

#include <stdbool.h>

typedef struct {
    int16_t x, y;
} Point;

typedef struct {
    int32_t x, y, width, height;
} Rect;

/* Straight directions come first, so that loops which break ties by order prefer them. */
typedef enum { DIR_N, DIR_E, DIR_S, DIR_W, DIR_NE, DIR_SE, DIR_SW, DIR_NW, DIR_NONE } Dir;
enum { DIR_STRAIGHT_COUNT = 4, DIR_COUNT = 8 };

static inline Point point(int32_t x, int32_t y)
{
    return (Point){(int16_t)x, (int16_t)y};
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_step(Point from, Dir dir)
{
    static const Point offsets[] = {{0, -1}, {1, 0},  {0, 1},   {-1, 0}, {1, -1},
                                    {1, 1},  {-1, 1}, {-1, -1}, {0, 0}};
    return point(from.x + offsets[dir].x, from.y + offsets[dir].y);
}

/* Moves needed on open ground, where a diagonal costs the same as any other. */
static inline int32_t point_steps(Point a, Point b)
{
    return max_i32(abs_i32(a.x - b.x), abs_i32(a.y - b.y));
}

static inline int32_t point_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Inside a circle that is half a cell wider than `radius`, which looks round on a grid. */
static inline bool point_within(Point a, Point b, int32_t radius)
{
    return point_distance_squared(a, b) <= radius * radius + radius;
}

/* DIR_NONE when the points are the same. */
static inline Dir dir_toward(Point from, Point to)
{
    static const Dir dirs[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_NONE, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    return dirs[sign_i32(to.y - from.y) + 1][sign_i32(to.x - from.x) + 1];
}

static inline bool rect_contains(Rect rect, Point at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

static inline Point rect_centre(Rect rect)
{
    return point(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

/* A negative margin shrinks it. */
static inline Rect rect_grown(Rect rect, int32_t margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

/* The cells at most `radius` steps from `centre`. */
static inline Rect rect_around(Point centre, int32_t radius)
{
    return rect_grown((Rect){centre.x, centre.y, 1, 1}, radius);
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    const int32_t x = max_i32(a.x, b.x);
    const int32_t y = max_i32(a.y, b.y);
    return (Rect){x, y, max_i32(0, min_i32(a.x + a.width, b.x + b.width) - x),
                  max_i32(0, min_i32(a.y + a.height, b.y + b.height) - y)};
}

static inline int32_t rect_area(Rect rect)
{
    return rect.width * rect.height;
}

/* The cells of a rectangle in reading order, for `index` below rect_area(). */
static inline Point rect_cell(Rect rect, int32_t index)
{
    return point(rect.x + index % rect.width, rect.y + index / rect.width);
}

static inline Point rect_next(Rect rect, Point at)
{
    return at.x + 1 < rect.x + rect.width ? point(at.x + 1, at.y) : point(rect.x, at.y + 1);
}

/* Runs a statement with `at` on each cell, in reading order. `rect` is evaluated many times. */
#define FOR_EACH_CELL(at, rect) \
    for (Point at = point((rect).x, (rect).y); rect_contains(rect, at); (at) = rect_next(rect, at))

#endif
