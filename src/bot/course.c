#include "bot/course.h"

#include "bot/worth.h"

#include <stdlib.h>

enum {
    BARRED = -1,
    COST_UNKNOWN = 3,
    COST_SNARE = 14, /* ground that can be walked on, but does something bad */
    COST_DARED = 60,
    TOLL_BYSTANDER = 4,
    TOLL_FOE = 12,
    TOLL_BERTH = 3,
    TOLL_CLOUD = 24,
    LOOKAHEAD_STEPS = 8,
};

void course_free(Course *course)
{
    free(course->cells);
    free(course->queue.at);
    free(course->steps.at);
    *course = (Course){0};
}

static int32_t terrain_cost(const View *view, const TerrainKind *terrain, bool daring)
{
    if (terrain->key && terrain->opens_to)
        return pack_find(&view->hero.pack, terrain->key) == NO_SLOT ? BARRED : 2 * COURSE_STEP_COST;
    if (!terrain_is_open(terrain))
        return terrain->passes & PASSES_DOORS ? 2 * COURSE_STEP_COST : BARRED;
    if (!(terrain->passes & PASSES_WALK))
        return daring && (terrain->passes & PASSES_SWIM) ? COST_DARED : BARRED;
    if (effects_are_baneful(terrain->on_enter) || effects_are_baneful(terrain->each_turn))
        return COST_SNARE;
    return max_i32(COURSE_STEP_COST, COURSE_STEP_COST * terrain->pace / 100);
}

/* The chart closes the cell of a known trap. */
static bool is_trapped(const View *view, const TerrainKind *terrain, Point at)
{
    return (terrain->passes & PASSES_WALK) && !grid_has(&view->chart->grid, at, WAY_WALK);
}

static bool cuts_corner(const Chart *chart, Point from, Point to)
{
    const int32_t a = grid_index(&chart->grid, point(from.x, to.y));
    const int32_t b = grid_index(&chart->grid, point(to.x, from.y));
    return from.x != to.x && from.y != to.y &&
           ((chart->tiles[a] && !(chart->grid.cells[a] & GRID_OPEN)) ||
            (chart->tiles[b] && !(chart->grid.cells[b] & GRID_OPEN)));
}

/* One search. */
typedef struct {
    Course *course;
    const View *view;
    CourseQuery query;
    int16_t tile_costs[TERRAIN_KINDS_MAX + 1]; /* 0 until asked for */
} Seeker;

static CourseCell *cell_at(const Seeker *seeker, Point at)
{
    CourseCell *const cell = &seeker->course->cells[grid_index(&seeker->view->chart->grid, at)];
    if (cell->search != seeker->course->search)
        *cell = (CourseCell){seeker->course->search, INT32_MAX};
    return cell;
}

static int32_t entry_cost(Seeker *seeker, Point at)
{
    const View *const view = seeker->view;
    const uint8_t tile = view->chart->tiles[grid_index(&view->chart->grid, at)];
    if (!tile)
        return seeker->query.hopeful ? COST_UNKNOWN : BARRED;
    const TerrainKind *const terrain = catalog_terrain(view->catalog, tile);
    if (!seeker->tile_costs[tile])
        seeker->tile_costs[tile] = (int16_t)terrain_cost(view, terrain, seeker->query.daring);
    if (is_trapped(view, terrain, at))
        return seeker->query.daring ? COST_DARED : BARRED;
    return seeker->tile_costs[tile];
}

static void levy(const Seeker *seeker, Point at, int32_t toll)
{
    CourseCell *const cell = cell_at(seeker, at);
    cell->toll = (int16_t)(cell->toll + toll);
}

static void levy_tolls(const Seeker *seeker)
{
    const View *const view = seeker->view;
    for (int32_t i = 0; i < view->cloud_count; i++)
        levy(seeker, view->clouds[i].at, view->clouds[i].kind->harmful ? TOLL_CLOUD : 0);
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool foe = monster->attitude == ATTITUDE_FOE;
        levy(seeker, monster->at, foe ? TOLL_FOE : TOLL_BYSTANDER);
        for (Dir dir = DIR_N; dir < DIR_NONE && foe && seeker->query.shy; dir++)
            levy(seeker, point_step(monster->at, dir), TOLL_BERTH);
    }
}

static void enqueue(Course *course, uint64_t entry)
{
    VEC_PUSH(&course->queue, entry);
    uint64_t *const heap = course->queue.at;
    int32_t i = course->queue.count - 1;
    for (; i > 0 && heap[(i - 1) / 2] > entry; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = entry;
}

static uint64_t dequeue(Course *course)
{
    uint64_t *const heap = course->queue.at;
    const int32_t count = --course->queue.count;
    const uint64_t first = heap[0];
    int32_t i = 0;
    for (int32_t child = 1; child < count; child = 2 * i + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= heap[count])
            break;
        heap[i] = heap[child];
        i = child;
    }
    heap[i] = heap[count];
    return first;
}

/* A hopeful search overestimates, to stay narrow on a large level. */
static int32_t cost_to_go(const CourseQuery *query, Point at)
{
    if (query->is_goal)
        return 0;
    if (!query->hopeful)
        return COURSE_STEP_COST * point_steps(at, query->to);
    return COST_UNKNOWN * point_steps(at, query->to) +
           min_i32(abs_i32(at.x - query->to.x), abs_i32(at.y - query->to.y));
}

static void spread(Seeker *seeker, Point from, int32_t cost_so_far)
{
    const Chart *const chart = seeker->view->chart;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(from, dir);
        const int32_t entry = entry_cost(seeker, to);
        if (entry == BARRED || !rect_contains(grid_interior(&chart->grid), to))
            continue;
        CourseCell *const cell = cell_at(seeker, to);
        const int32_t cost = cost_so_far + entry + cell->toll;
        if (cost >= cell->cost || cell->settled || cuts_corner(chart, from, to) ||
            (seeker->query.cost_max && cost > seeker->query.cost_max))
            continue;
        cell->cost = cost;
        cell->came_by = (uint8_t)dir;
        enqueue(seeker->course, (uint64_t)(cost + cost_to_go(&seeker->query, to)) << 32 |
                                    (uint64_t)grid_index(&chart->grid, to));
    }
}

static void lay_steps(const Seeker *seeker, Point at)
{
    Course *const course = seeker->course;
    course->daring = seeker->query.daring;
    course->steps.count = 0;
    VEC_PUSH(&course->steps, at);
    while (!point_equal(at, seeker->view->hero.at)) {
        const Point offset = point_step(point(0, 0), (Dir)cell_at(seeker, at)->came_by);
        at = point(at.x - offset.x, at.y - offset.y);
        VEC_PUSH(&course->steps, at);
    }
}

bool course_find(Course *course, const View *view, CourseQuery query)
{
    const Grid *const grid = &view->chart->grid;
    Seeker seeker = {course, view, query};
    if (course->capacity < grid_area(grid)) {
        free(course->cells);
        course->capacity = grid_area(grid);
        course->cells = MEM_NEW(CourseCell, course->capacity);
    }
    course->search++;
    course->queue.count = 0;
    levy_tolls(&seeker);
    cell_at(&seeker, view->hero.at)->cost = 0;
    enqueue(course, (uint64_t)grid_index(grid, view->hero.at));
    while (course->queue.count > 0) {
        const Point at = grid_point(grid, (int32_t)(dequeue(course) & UINT32_MAX));
        CourseCell *const cell = cell_at(&seeker, at);
        if (cell->settled)
            continue;
        cell->settled = true;
        if (query.is_goal ? query.is_goal(view, at, query.context) : point_equal(at, query.to)) {
            lay_steps(&seeker, at);
            return true;
        }
        spread(&seeker, at, cell->cost);
    }
    return false;
}

Point course_goal(const Course *course)
{
    return course->steps.at[0];
}

static bool is_barred(const View *view, Point from, Point to, bool daring)
{
    const TerrainKind *const terrain = view_terrain(view, to);
    return cuts_corner(view->chart, from, to) ||
           (terrain && (terrain_cost(view, terrain, daring) == BARRED ||
                        (!daring && is_trapped(view, terrain, to))));
}

Dir course_next(Course *course, const View *view)
{
    const Point *const steps = course->steps.at;
    if (course->steps.count > 1 && point_equal(steps[course->steps.count - 2], view->hero.at))
        course->steps.count--;
    const int32_t here = course->steps.count - 1;
    if (here < 1 || !point_equal(steps[here], view->hero.at))
        return DIR_NONE;
    for (int32_t i = here; i > max_i32(0, here - LOOKAHEAD_STEPS); i--)
        if (is_barred(view, steps[i], steps[i - 1], course->daring))
            return DIR_NONE;
    return dir_toward(steps[here], steps[here - 1]);
}

bool course_is_clear(const View *view, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    return grid_has(&view->chart->grid, to, WAY_WALK) && view_in_reach(view, to) &&
           !view_monster_at(view, to) && view_peril(view, to).level == PERIL_NONE &&
           !effects_are_baneful(view_terrain(view, to)->on_enter);
}
