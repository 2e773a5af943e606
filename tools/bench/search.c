/* The game's searches against libtcod's, in thread CPU time: the best of a few rounds each. */
#include "bench.h"
#include "stress/harness.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 5, QUERIES_MAX = 400, CELLS_A_ROUND = 400000 };
enum { CHASERS = 10000, SAMPLED = 50, HERO_PLACES = 8 };

/* libtcod is unfairly slow when a diagonal costs 1. */
#define DIAGONAL_COST 1.41F

/* A map, and pairs of cells in its largest open part. */
typedef struct {
    Grid grid;
    Search search;
    Point from[QUERIES_MAX], to[QUERIES_MAX];
    int32_t count;
    TCOD_dijkstra_t dijkstra;
    TCOD_path_t path;
} Course;

/* Returns a sum of what it found, for the two sides to be held against each other. */
typedef int64_t Contender(Course *course);

/* Without this libtcod would cut corners. */
static float step_cost(int from_x, int from_y, int to_x, int to_y, void *context)
{
    const Grid *const grid = context;
    const uint8_t *const to_row = grid->cells + to_y * grid->width;
    return to_row[to_x] & to_row[from_x] & grid->cells[from_y * grid->width + to_x] & WAY_WALK
               ? 1.0F
               : 0.0F;
}

static Course *course_open(const Grid *grid, int32_t fewest_queries)
{
    Course *const course = MEM_NEW(Course, 1);
    Search *const search = &course->search;
    Rng rng = {1};
    course->grid = *grid;
    *search = search_over(MEM_NEW(uint32_t, search_words(grid_area(grid))), grid_area(grid));
    search_begin(search, grid, WAY_WALK, synthetic_roomiest_cell(grid));
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    course->count = clamp_i32(CELLS_A_ROUND / search->reached, fewest_queries, QUERIES_MAX);
    for (int32_t i = 0; i < course->count; i++) {
        course->from[i] = search_cell(search, rng_below(&rng, search->reached));
        course->to[i] = search_cell(search, rng_below(&rng, search->reached));
    }
    course->dijkstra = TCOD_dijkstra_new_using_function(grid->width, grid->height, step_cost,
                                                        &course->grid, DIAGONAL_COST);
    course->path = TCOD_path_new_using_function(grid->width, grid->height, step_cost, &course->grid,
                                                DIAGONAL_COST);
    return course;
}

static void course_close(Course *course)
{
    TCOD_path_delete(course->path);
    TCOD_dijkstra_delete(course->dijkstra);
    free(course->search.steps);
    free(course);
}

static int64_t our_fields(Course *course)
{
    int64_t found = 0;
    for (int32_t i = 0; i < course->count; i++) {
        search_begin(&course->search, &course->grid, WAY_WALK, course->from[i]);
        search_run(&course->search, NULL, SEARCH_UNBOUNDED, NULL);
        found += search_distance(&course->search, course->to[i]) >= 0;
    }
    return found;
}

static int64_t peer_fields(Course *course)
{
    int64_t found = 0;
    for (int32_t i = 0; i < course->count; i++) {
        TCOD_dijkstra_compute(course->dijkstra, course->from[i].x, course->from[i].y);
        found +=
            TCOD_dijkstra_get_distance(course->dijkstra, course->to[i].x, course->to[i].y) >= 0;
    }
    return found;
}

/* As THINK finds a path that nobody shares. */
static int64_t our_paths(Course *course)
{
    int64_t found = 0;
    for (int32_t i = 0; i < course->count; i++) {
        Path path;
        if (!path_beeline(&course->grid, WAY_WALK, course->from[i], course->to[i], &path)) {
            search_begin(&course->search, &course->grid, WAY_WALK, course->from[i]);
            search_run(&course->search, &course->to[i], SEARCH_UNBOUNDED, NULL);
            path = search_path_from_source(&course->search, course->to[i]);
        }
        found += path.length > 0;
    }
    return found;
}

static int64_t peer_paths(Course *course)
{
    int64_t found = 0;
    for (int32_t i = 0; i < course->count; i++)
        found += TCOD_path_compute(course->path, course->from[i].x, course->from[i].y,
                                   course->to[i].x, course->to[i].y) &&
                 TCOD_path_size(course->path) > 0;
    return found;
}

/* Keeps the least time a query in `best`. */
static int64_t time_round(Course *course, Contender *contender, double *best)
{
    const Nanos before = clock_thread_cpu();
    const int64_t found = contender(course);
    *best = fmin(*best, (double)(clock_thread_cpu() - before) / course->count);
    return found;
}

/* Returns how many times faster ours is. */
static double race(Bench *bench, const char *name, const Map *map, Contender *ours, Contender *peer,
                   double target)
{
    Course *const course = course_open(&map->grid, ours == our_paths ? 24 : 4);
    double our_time = INFINITY;
    double peer_time = INFINITY;
    for (int32_t round = 0; round < ROUNDS; round++)
        if (time_round(course, ours, &our_time) != time_round(course, peer, &peer_time))
            bench_fail(bench, "%s: on %s libtcod finds other ways open", name, map->name.text);
    course_close(course);
    bench_row(bench, phrase("`%s`: %s", name, map->name.text),
              phrase("%s; libtcod %s", bench_time(our_time).text, bench_time(peer_time).text),
              peer_time / our_time, AT_LEAST, target, "x");
    return peer_time / our_time;
}

void bench_field(Bench *bench)
{
    double logs = 0;
    for (int32_t i = 0; i < bench->maps.count; i++)
        logs += log(race(bench, "field", &bench->maps.at[i], our_fields, peer_fields, 8));
    bench_row(bench, phrase("`field`: geometric mean"), phrase("%d maps", bench->maps.count),
              exp(logs / bench->maps.count), AT_LEAST, 16, "x");
}

void bench_path(Bench *bench)
{
    for (int32_t i = 0; i < bench->maps.count; i++)
        race(bench, "path", &bench->maps.at[i], our_paths, peer_paths, 4);
}

/* The batch is the director's own, thought again: every stage, on one thread. */
static double time_batch(Bench *bench, const Snapshot *snapshot)
{
    void *const memory = mem_zeroed(1, think_run_size(snapshot));
    double best = INFINITY;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const Nanos before = clock_thread_cpu();
        ThinkRun *const thinking = think_run_begin(memory, snapshot);
        think_run_job(thinking, NULL);
        best = fmin(best, (double)(clock_thread_cpu() - before));
        int32_t paths = 0;
        for (int32_t i = 0; i < snapshot->count; i++)
            paths += thinking->batch->plans[i].orders.path.length > 0;
        if (paths < CHASERS * 99 / 100) /* those beside the hero may need none */
            bench_fail(bench, "chasers: only %d got a path", paths);
    }
    free(memory);
    return best;
}

/* Returns the time of the batch, and adds that of an A* for each chaser to `peer_time`. */
static double chase(Bench *bench, Harness *harness, Course *course, Point hero_at,
                    double *peer_time)
{
    harness_new_game(harness, false);
    Level *const level = synthetic_of_map(harness, &course->grid);
    level->entry = hero_at;
    synthetic_scatter(harness, level, CHASERS, 0);
    harness_enter(harness, level);
    synthetic_alarm(harness);
    harness_play(harness, harness_bucket(harness, 0)->cadence.next_ms, PATIENCE_ENDLESS);
    for (int32_t i = 0; i < course->count; i++) {
        course->from[i] = level->monsters.at[i * level->monsters.count / course->count]->at;
        course->to[i] = hero_at;
    }
    double each = INFINITY;
    for (int32_t round = 0; round < ROUNDS; round++)
        time_round(course, peer_paths, &each);
    *peer_time += each * CHASERS;
    return time_batch(bench, harness->game->director.queue.slots[0].current.snapshot->bytes);
}

/* What A* costs depends much on where the hero stands, so there are several places. */
void bench_chasers(Bench *bench)
{
    const Map *const map = bench_map(bench, MAP_CAVERNS);
    const StressOptions options = {.catalog = bench->catalog, .seed = 1};
    PhaseResult result = {.name = "chasers"};
    Error error;
    Harness *const harness = harness_open(&options, &result, true, &error);
    if (!harness) {
        bench_fail(bench, "%s", error.text);
        return;
    }
    Course *const course = course_open(&map->grid, SAMPLED);
    double ours = 0;
    double peer = 0;
    for (int32_t i = 0; i < HERO_PLACES; i++) {
        const Point at =
            search_cell(&course->search, rng_below(&harness->rng, course->search.reached));
        ours += chase(bench, harness, course, at, &peer);
    }
    bench_row(bench, phrase("`chasers`: 10,000 plans on %s", map->name.text),
              phrase("%s; an A* each %s", bench_time(ours / HERO_PLACES).text,
                     bench_time(peer / HERO_PLACES).text),
              peer / ours, AT_LEAST, 1000, "x");
    course_close(course);
    harness_close(harness);
}
