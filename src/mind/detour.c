/* Finds a path round other monsters. Shared fields ignore who stands where, so this searches a copy
 * of the nearby map in which the monsters are walls. */
#include "mind/stages.h"

enum {
    WINDOW_RADIUS = 18,
    WINDOW_CELLS = (2 * WINDOW_RADIUS + 1) * (2 * WINDOW_RADIUS + 1),
    JAM_STEPS = 3, /* monsters further than this from the foe do not count as walls */
};

typedef struct {
    Rect area; /* of the level */
    Grid grid;
    uint8_t cells[WINDOW_CELLS];
} Window;

static Point to_window(const Window *window, Point at)
{
    return point(at.x - window->area.x, at.y - window->area.y);
}

static Point to_level(const Window *window, Point at)
{
    return point(at.x + window->area.x, at.y + window->area.y);
}

static void open_window(Window *window, const Batch *batch, const Thinker *self,
                        const PathRequest *request, bool hunting)
{
    const Grid *const level = &batch->snapshot->grid;
    const int32_t radius =
        min_i32(WINDOW_RADIUS, point_steps(self->at, request->at) + request->detour / 2 + 1);
    window->area = rect_overlap(rect_around(self->at, radius), grid_bounds(level));
    window->grid = (Grid){window->area.width, window->area.height, window->cells};
    const Rect inside = rect_grown(window->area, -1);
    for (int32_t i = 0; i < rect_area(window->area); i++) {
        const Point at = rect_cell(window->area, i);
        const bool taken = survey_body_at(batch, at) && !point_equal(at, self->at) &&
                           (!hunting || point_steps(at, request->at) <= JAM_STEPS);
        window->cells[i] =
            rect_contains(inside, at) && !taken ? level->cells[grid_index(level, at)] : 0;
    }
}

/* A hunter's destination is any cell from which it can strike. A patrol's is its waypoint. */
static bool is_destination(const Grid *level, const PathRequest *request, Point at, bool hunting)
{
    return hunting ? grid_in_reach(level, at, request->at) : point_equal(at, request->at);
}

bool detour_find(const Batch *batch, int32_t index, Path *path, SearchWork *work)
{
    const Thinker *const self = &batch->snapshot->thinkers[index];
    const PathRequest *const request = &batch->requests[index];
    const bool hunting = batch->plans[index].orders.intent != INTENT_IDLE;
    const int32_t most = point_steps(self->at, request->at) + request->detour;
    uint32_t memory[SEARCH_WORDS_MAX(WINDOW_CELLS)];
    Window window;
    open_window(&window, batch, self, request, hunting);
    Search search = search_over(memory, grid_area(&window.grid));
    search_begin(&search, &window.grid, self->ways, to_window(&window, self->at));
    search_run(&search, NULL, SEARCH_UNBOUNDED, NULL);
    search_work_add(work, search.work);
    for (int32_t i = 1; i < search.reached; i++) {
        const Point cell = search_cell(&search, i);
        if (search_distance(&search, cell) > most)
            break;
        if (is_destination(&batch->snapshot->grid, request, to_level(&window, cell), hunting)) {
            *path = search_path_from_source(&search, cell);
            path->start = self->at;
            return true;
        }
    }
    return false;
}
