/* Finds the cheapest path over the known map, where hazards and monsters cost more than bare
 * ground. A SafePath owns its memory, and all zeroes is ready for use. Main thread only. */
#ifndef BOT_SAFE_PATH_H
#define BOT_SAFE_PATH_H

#include "bot/guards.h"

enum { SAFE_PATH_STEP_COST = 2 };

typedef struct {
    uint32_t search; /* the rest holds only during the search of this number */
    int32_t cost;
    int16_t toll;
    uint8_t came_by; /* a Dir */
    bool settled;
} SafePathCell;

typedef struct {
    SafePathCell *cells;
    int32_t capacity;
    uint32_t search;
    VEC_OF(uint64_t) queue; /* a heap, of estimates above cell indexes */
    VEC_OF(Point) steps;    /* from the goal back to the hero */
    bool risky;             /* copied from the query */
} SafePath;

typedef bool SafePathGoal(const View *view, Point at, const void *context);

typedef struct {
    SafePathGoal *is_goal; /* if NULL, `to` is the goal */
    const void *context;
    Point to;
    int32_t cost_max;     /* 0 for any */
    bool risky;           /* crosses known traps and deep water */
    bool through_unknown; /* takes the unknown to be open */
    bool avoids_foes;     /* cells beside foes cost more */
    const Guards *guards; /* cells near these cost more; may be NULL */
} SafePathQuery;

void safe_path_free(SafePath *path);
/* The path is left as it was if there is no way. The hero's own cell can be the goal. */
bool safe_path_find(SafePath *path, const View *view, SafePathQuery query);
/* The last cell of the path, which must have been found. */
Point safe_path_goal(const SafePath *path);
/* DIR_NONE at the goal, off the path, or where what has been seen since bars the way. */
Dir safe_path_next(SafePath *path, const View *view);
/* Whether the hero could step that way, and be on safe ground with nobody in the way. */
bool safe_path_is_clear(const View *view, Dir dir);

#endif
