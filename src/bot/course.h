/* The cheapest way over the hero's chart, where hazards and bodies cost more than bare ground.
 * A Course owns its memory, and all zeroes is ready for use. Main thread only. */
#ifndef BOT_COURSE_H
#define BOT_COURSE_H

#include "player/view.h"

enum { COURSE_STEP_COST = 2 };

typedef struct {
    uint32_t search; /* the rest holds only during the search of this number */
    int32_t cost;
    int16_t toll;
    uint8_t came_by; /* a Dir */
    bool settled;
} CourseCell;

typedef struct {
    CourseCell *cells;
    int32_t capacity;
    uint32_t search;
    VEC_OF(uint64_t) queue; /* a heap, of estimates above cell indexes */
    VEC_OF(Point) steps;    /* from the goal back to the hero */
    bool daring;            /* as it was sought */
} Course;

typedef bool CourseGoal(const View *view, Point at, const void *context);

typedef struct {
    CourseGoal *is_goal; /* if NULL, `to` is the goal */
    const void *context;
    Point to;
    int32_t cost_max; /* 0 for any */
    bool daring;      /* crosses known traps and deep water */
    bool hopeful;     /* takes the unknown to be open */
    bool shy;         /* keeps a berth from foes */
} CourseQuery;

void course_free(Course *course);
/* The course is left as it was if there is no way. The hero's own cell can be the goal. */
bool course_find(Course *course, const View *view, CourseQuery query);
/* Of a course that has been found. */
Point course_goal(const Course *course);
/* DIR_NONE at the goal, off the course, or where what has been seen since bars the way. */
Dir course_next(Course *course, const View *view);
/* Whether the hero could step that way, and be on safe ground with nobody in the way. */
bool course_is_clear(const View *view, Dir dir);

#endif
