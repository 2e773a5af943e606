#include "grid/search.h"

#include "grid/random_grid.h"
#include "support/test.h"
#include "threads/crash_guard.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Only on a large grid does a search set its memory up bit by bit. */
enum { SMALL_SIDE = 64, SIDE = 300, CELLS = SIDE * SIDE, TRIALS = 300, LARGE_ONE_IN = 10 };

/* A random map and source, with the distances that a search must find. */
typedef struct {
    Rng rng;
    Grid grid;
    Ways ways;
    Point source;
    int32_t expected[CELLS];
    int32_t reachable;
    Search search;
} Trial;

static bool is_legal(const Trial *trial, Point from, Point to)
{
    const Grid *const grid = &trial->grid;
    if (point_steps(from, to) != 1 || !grid_has(grid, to, trial->ways))
        return false;
    return from.x == to.x || from.y == to.y ||
           (grid_has(grid, point(from.x, to.y), trial->ways) &&
            grid_has(grid, point(to.x, from.y), trial->ways));
}

static int32_t expected_at(const Trial *trial, Point at)
{
    return trial->expected[grid_index(&trial->grid, at)];
}

/* The textbook search, sharing no code with the one under test. */
static void reference_search(Trial *trial)
{
    Point queue[CELLS];
    queue[0] = trial->source;
    for (int32_t i = 0; i < grid_area(&trial->grid); i++)
        trial->expected[i] = SEARCH_UNREACHED;
    trial->expected[grid_index(&trial->grid, trial->source)] = 0;
    trial->reachable = 1;
    for (int32_t head = 0; head < trial->reachable; head++) {
        for (int32_t i = 0; i < 9; i++) {
            const Point from = queue[head];
            const Point to = point(from.x + i % 3 - 1, from.y + i / 3 - 1);
            if (!is_legal(trial, from, to) || expected_at(trial, to) != SEARCH_UNREACHED)
                continue;
            trial->expected[grid_index(&trial->grid, to)] = expected_at(trial, from) + 1;
            queue[trial->reachable++] = to;
        }
    }
}

/* One Search, in dirty memory, serves every trial: each must clear up after the one before. */
static void for_each_trial(uint64_t seed, void (*check)(Trial *))
{
    const Ways ways[] = {WAY_WALK, WAY_WALK | WAY_DOORS, WAY_FLY, WAY_SWIM};
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(CELLS));
    memset(memory, 0xa5, search_words(CELLS) * sizeof *memory);
    Trial trial = {.rng = {seed}, .search = search_over(memory, CELLS)};
    for (int32_t i = 0; i < TRIALS; i++) {
        trial.grid = random_grid(&trial.rng, i % LARGE_ONE_IN ? SMALL_SIDE : SIDE);
        trial.ways = ways[rng_below(&trial.rng, COUNT_OF(ways))];
        trial.source = rng_point(&trial.rng, grid_interior(&trial.grid));
        reference_search(&trial);
        search_begin(&trial.search, &trial.grid, trial.ways, trial.source);
        check(&trial);
        free(trial.grid.cells);
    }
    free(memory);
}

static void assert_whole_field(const Trial *trial)
{
    assert_int_equal(trial->search.reached, trial->reachable);
    for (int32_t i = 0; i < grid_area(&trial->grid); i++)
        assert_int_equal(search_distance(&trial->search, grid_point(&trial->grid, i)),
                         trial->expected[i]);
    for (int32_t i = 1; i < trial->reachable; i++)
        assert_true(expected_at(trial, search_cell(&trial->search, i - 1)) <=
                    expected_at(trial, search_cell(&trial->search, i)));
}

static void check_at_once(Trial *trial)
{
    assert_int_equal(search_run(&trial->search, NULL, SEARCH_UNBOUNDED, NULL), SEARCH_EXHAUSTED);
    assert_whole_field(trial);
}

static void distances_match_the_reference(void **state)
{
    (void)state;
    for_each_trial(1, check_at_once);
}

static void check_in_slices(Trial *trial)
{
    Search *const search = &trial->search;
    StopToken stop = {0};
    stop_request(&stop);
    for (;;) {
        const int32_t allowance = rng_below(&trial->rng, 40);
        const int32_t before = search->expanded;
        assert_int_equal(search_run(search, NULL, SEARCH_UNBOUNDED, &stop), SEARCH_STOPPED);
        const SearchResult result = search_run(search, NULL, allowance, &(StopToken){0});
        assert_in_range(search->expanded, before, before + allowance);
        if (result == SEARCH_EXHAUSTED)
            break;
        assert_int_equal(result, SEARCH_SPENT);
        assert_int_equal(search->expanded, before + allowance);
    }
    assert_whole_field(trial);
}

static void a_search_keeps_to_its_allowance_heeds_its_token_and_resumes(void **state)
{
    (void)state;
    for_each_trial(2, check_in_slices);
}

/* Cells come in the order in which the textbook search finds them, if it tries each Dir in turn and
 * takes a diagonal only between two cells that are further than its start. Levels depend on it. */
static void check_order(Trial *trial)
{
    Search *const search = &trial->search;
    while (search_run(search, NULL, 1 + rng_below(&trial->rng, 200), NULL) == SEARCH_SPENT) {
    }
    bool *const seen = MEM_NEW(bool, CELLS);
    int32_t count = 1;
    for (int32_t i = 0; i < search->reached; i++) {
        const Point from = search_cell(search, i);
        const int32_t next = expected_at(trial, from) + 1;
        for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
            const Point to = point_step(from, dir);
            if (expected_at(trial, to) != next || seen[grid_index(&trial->grid, to)] ||
                (dir >= DIR_NE && (expected_at(trial, point(from.x, to.y)) != next ||
                                   expected_at(trial, point(to.x, from.y)) != next)))
                continue;
            seen[grid_index(&trial->grid, to)] = true;
            assert_true(point_equal(search_cell(search, count++), to));
        }
    }
    assert_int_equal(count, trial->reachable);
    free(seen);
}

static void cells_come_in_one_order_wherever_the_search_is_broken_off(void **state)
{
    (void)state;
    for_each_trial(6, check_order);
}

static void assert_same_search(const Search *a, const Search *b)
{
    assert_int_equal(a->reached, b->reached);
    assert_memory_equal(&a->work, &b->work, sizeof a->work);
    assert_memory_equal(a->queue, b->queue, (size_t)a->reached * sizeof *a->queue);
    for (int32_t i = 0; i < a->reached; i++)
        assert_int_equal(a->steps[a->queue[i]], b->steps[a->queue[i]]);
}

static void check_steps(Trial *trial)
{
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(CELLS));
    Search whole = search_over(memory, CELLS);
    Search *const search = &trial->search;
    const Point far = rng_point(&trial->rng, grid_interior(&trial->grid));
    const int32_t limit = rng_below(&trial->rng, 2 * trial->reachable);
    search_begin(&whole, &trial->grid, trial->ways, trial->source);
    const SearchResult expected = search_run(&whole, &far, limit, NULL);
    search->work = (SearchWork){.searches = 1};
    search_run(search, NULL, rng_below(&trial->rng, whole.spent / 2 + 1), NULL);
    SearchResult result = SEARCH_STOPPED;
    while (result == SEARCH_STOPPED)
        result = search_step(search, &far, limit);
    assert_int_equal(result, expected);
    if (search->in_front && result == SEARCH_FOUND) /* found before the random break */
        search_run(search, NULL, whole.spent - search->spent, NULL);
    assert_same_search(search, &whole);
    free(memory);
}

static void a_search_resumed_in_steps_equals_an_unbroken_one(void **state)
{
    (void)state;
    for_each_trial(7, check_steps);
}

/* A step may set up part of a large map and expand nothing, but it never does much of either. */
static void steps_are_short_on_a_large_map(void **state)
{
    (void)state;
    const Grid grid = open_grid(1000, 700);
    const Point source = point(300, 500);
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(grid_area(&grid)));
    assert_true(search_words(grid_area(&grid)) <= (size_t)SEARCH_WORDS_MAX(grid_area(&grid)));
    assert_true(search_words(1) <= SEARCH_WORDS_MAX(1));
    Search search = search_over(memory, grid_area(&grid));
    search_begin(&search, &grid, WAY_WALK, source);
    for (SearchResult result = SEARCH_STOPPED; result == SEARCH_STOPPED;) {
        const Search before = search;
        result = search_step(&search, NULL, SEARCH_UNBOUNDED);
        assert_in_range(search.spent - before.spent, 0, 5000);
        assert_in_range(rect_area(search.window) - rect_area(before.window), 0, 1 << 18);
    }
    for (int32_t i = 0; i < grid_area(&grid); i += 7) {
        const Point at = grid_point(&grid, i);
        assert_int_equal(search_distance(&search, at),
                         grid_is_inside(&grid, at) ? point_steps(source, at) : SEARCH_UNREACHED);
    }
    free(memory);
    free(grid.cells);
}

/* Each has just the memory that it asks for, so that a sanitizer sees any overrun. */
static void the_smallest_and_thinnest_maps_are_searched_from_either_end(void **state)
{
    (void)state;
    const Point sizes[] = {{3, 3},
                           {4, 3},
                           {5, 5},
                           {3, GRID_SIDE_MAX},
                           {GRID_SIDE_MAX, 3},
                           {40, GRID_SIDE_MAX},
                           {GRID_SIDE_MAX, 40}};
    for (int32_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const Grid grid = open_grid(sizes[i / 2].x, sizes[i / 2].y);
        const Point ends[] = {point(1, 1), point(grid.width - 2, grid.height - 2)};
        uint32_t *const memory = mem_unset(search_words(grid_area(&grid)) * sizeof *memory);
        Search search = search_over(memory, grid_area(&grid));
        search_begin(&search, &grid, WAY_WALK, ends[i % 2]);
        while (search_step(&search, NULL, SEARCH_UNBOUNDED) == SEARCH_STOPPED) {
        }
        const int32_t steps = point_steps(ends[0], ends[1]);
        assert_int_equal(search.reached, rect_area(grid_interior(&grid)));
        assert_int_equal(search_distance(&search, ends[1 - i % 2]), steps);
        assert_int_equal(search_path_from_source(&search, ends[1 - i % 2]).length,
                         min_i32(steps, PATH_STEPS_MAX));
        free(memory);
        free(grid.cells);
    }
}

static void begin_in_corner(void *argument)
{
    Trial *const trial = argument;
    search_begin(&trial->search, &trial->grid, WAY_WALK, point(1, 1));
}

/* A pool's helper lends one memory to a Search of each batch, and can be forced to end anywhere.
 * Here a fault ends it at each page of that memory in turn. */
static void a_search_that_is_killed_as_it_begins_spoils_no_other(void **state)
{
    (void)state;
    static Trial killed;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t size =
        (search_words(SMALL_SIDE * SMALL_SIDE) * sizeof(uint32_t) / page + 1) * page;
    uint32_t *const memory = aligned_alloc(page, size);
    const Grid grid = killed.grid = open_grid(SMALL_SIDE, SMALL_SIDE);
    Search other = search_over(memory, grid_area(&grid));
    int32_t kills = 0;
    crash_guard_install();
    for (size_t at = 0; at < size; at += page) {
        search_begin(&other, &grid, WAY_WALK, point(1, 1));
        killed.search = search_over(memory, grid_area(&grid));
        assert_int_equal(mprotect((char *)memory + at, page, PROT_READ), 0);
        kills += crash_guard_run(begin_in_corner, &killed) != GUARD_RETURNED;
        assert_int_equal(mprotect((char *)memory + at, page, PROT_READ | PROT_WRITE), 0);
        search_begin(&other, &grid, WAY_WALK, point(1, 1));
        search_run(&other, NULL, SEARCH_UNBOUNDED, NULL);
        assert_int_equal(other.reached, rect_area(grid_interior(&grid)));
    }
    assert_true(kills > 0);
    free(memory);
    free(grid.cells);
}

/* `rise` is what each step adds to the distance from the source. */
static void assert_shortest(const Trial *trial, Path path, Point start, int32_t distance,
                            int32_t rise)
{
    assert_true(point_equal(path.start, start));
    assert_int_equal(path.length, clamp_i32(distance, 0, PATH_STEPS_MAX));
    for (int32_t i = 0; i < path.length; i++) {
        const Point from = path_cell(&path, i);
        const Point to = path_cell(&path, i + 1);
        assert_int_equal(expected_at(trial, to), expected_at(trial, from) + rise);
        /* Judged outward, because the source itself may be closed. */
        assert_true(rise > 0 ? is_legal(trial, from, to) : is_legal(trial, to, from));
    }
}

/* Each step is the first of those that end nearest to the source, among all on a shortest way. */
static void assert_straightest(const Trial *trial, Path path)
{
    for (int32_t i = 0; i < path.length; i++) {
        const Point from = path_cell(&path, i);
        Dir best = DIR_NONE;
        int32_t least = INT32_MAX;
        for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
            const Point to = point_step(from, dir);
            if (expected_at(trial, to) == expected_at(trial, from) - 1 &&
                is_legal(trial, to, from) && point_distance_squared(to, trial->source) < least) {
                best = dir;
                least = point_distance_squared(to, trial->source);
            }
        }
        assert_int_equal(path_dir(&path, i), best);
    }
}

static void check_paths(Trial *trial)
{
    Search *const search = &trial->search;
    for (int32_t i = 0; i < 4; i++) {
        const Point far = rng_point(&trial->rng, grid_interior(&trial->grid));
        const int32_t distance = expected_at(trial, far);
        assert_int_equal(search_run(search, &far, SEARCH_UNBOUNDED, NULL),
                         distance < 0 ? SEARCH_EXHAUSTED : SEARCH_FOUND);
        assert_int_equal(search_distance(search, far), distance);
        assert_int_equal(search_downhill(search, far) == DIR_NONE, distance <= 0);
        const Path path = search_path_to_source(search, far);
        assert_shortest(trial, path, far, distance, -1);
        for (int32_t step = 0; step < path.length; step++)
            assert_int_equal(path_dir(&path, step),
                             search_downhill(search, path_cell(&path, step)));
        assert_shortest(trial, search_path_from_source(search, far), trial->source, distance, 1);
        assert_straightest(trial, search_path_to_source(search, far));
    }
}

static void paths_through_a_partial_field_are_legal_and_shortest(void **state)
{
    (void)state;
    for_each_trial(3, check_paths);
}

/* It must lead where a whole field would, however it was sliced. */
static void check_slope(Trial *trial)
{
    Point starts[8];
    Path paths[COUNT_OF(starts)];
    search_run(&trial->search, NULL, SEARCH_UNBOUNDED, NULL);
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        starts[i] = rng_point(&trial->rng, grid_interior(&trial->grid));
        paths[i] = search_path_to_source(&trial->search, starts[i]);
    }
    search_begin_slope(&trial->search, &trial->grid, trial->ways, trial->source);
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        while (search_run(&trial->search, &starts[i], 1 + rng_below(&trial->rng, 3000), NULL) ==
               SEARCH_SPENT) {
        }
        const Path path = search_path_to_source(&trial->search, starts[i]);
        assert_int_equal(path.length, paths[i].length);
        assert_memory_equal(path.dir_bits, paths[i].dir_bits, sizeof path.dir_bits);
    }
    search_run(&trial->search, NULL, SEARCH_UNBOUNDED, NULL);
    assert_int_equal(trial->search.spent, trial->reachable);
}

/* Of a field that may have been cut short anywhere. */
static void check_signs(Trial *trial)
{
    Search *const search = &trial->search;
    Path expected[SEARCH_FOLLOWERS_MAX];
    Path paths[SEARCH_FOLLOWERS_MAX];
    Path *followers[SEARCH_FOLLOWERS_MAX];
    search_run(search, NULL, 1 + rng_below(&trial->rng, 2 * trial->reachable), NULL);
    if (!search_can_signpost(search))
        return;
    const int32_t count = 2 + rng_below(&trial->rng, SEARCH_FOLLOWERS_MAX - 1);
    for (int32_t i = 0; i < count; i++) {
        const int32_t place =
            i == 0 ? search->reached - 1 : rng_below(&trial->rng, search->reached);
        paths[i] = (Path){.start = search_cell(search, place)};
        expected[i] = search_path_to_source(search, paths[i].start);
        followers[i] = &paths[i];
    }
    while (!search_signpost_step(search)) {
    }
    search_follow_signs(search, followers, count - 1);
    paths[count - 1] = search_path_to_source(search, paths[count - 1].start);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(paths[i].length, expected[i].length);
        assert_memory_equal(paths[i].dir_bits, expected[i].dir_bits, sizeof paths[i].dir_bits);
    }
}

static void signposts_give_the_paths_of_a_plain_field(void **state)
{
    (void)state;
    for_each_trial(11, check_signs);
}

static void check_nearest(Trial *trial)
{
    Search *const search = &trial->search;
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    const Point goal = rng_point(&trial->rng, grid_interior(&trial->grid));
    const int32_t count = 1 + rng_below(&trial->rng, search->reached);
    Point nearest = trial->source;
    for (int32_t i = 0; i < count; i++)
        if (point_distance_squared(search_cell(search, i), goal) <
            point_distance_squared(nearest, goal))
            nearest = search_cell(search, i);
    assert_true(point_equal(search_nearest(search, count, goal), nearest));
}

static void the_nearest_cell_is_the_first_of_equals(void **state)
{
    (void)state;
    for_each_trial(12, check_nearest);
}

static void check_unlisted(Trial *trial)
{
    search_begin_unlisted(&trial->search, &trial->grid, trial->ways, trial->source);
    assert_int_equal(search_run(&trial->search, NULL, SEARCH_UNBOUNDED, NULL), SEARCH_EXHAUSTED);
    for (int32_t i = 0; i < grid_area(&trial->grid); i++)
        assert_int_equal(search_distance(&trial->search, grid_point(&trial->grid, i)),
                         trial->expected[i]);
}

static void an_unlisted_search_keeps_every_distance(void **state)
{
    (void)state;
    for_each_trial(22, check_unlisted);
}

static void check_listed_distances(Trial *trial)
{
    Search *const search = &trial->search;
    search_begin_listed_slope(search, &trial->grid, trial->ways, trial->source);
    search_run(search, NULL, rng_below(&trial->rng, 2 * trial->reachable), NULL);
    for (int32_t i = 0, distance = 0; i < search->reached; i++) {
        distance = search_listed_distance(search, i, distance + 1);
        assert_int_equal(distance, expected_at(trial, search_cell(search, i)));
    }
    for (int32_t i = search->reached - 1, distance = (int32_t)search->distance + 1; i >= 0; i--) {
        distance = search_listed_distance(search, i, distance);
        assert_int_equal(distance, expected_at(trial, search_cell(search, i)));
    }
}

static void a_listed_slope_tells_distances_from_either_end(void **state)
{
    (void)state;
    for_each_trial(21, check_listed_distances);
}

static void a_slope_gives_the_paths_of_a_whole_field(void **state)
{
    (void)state;
    for_each_trial(5, check_slope);
}

static void check_beelines(Trial *trial)
{
    if (!grid_has(&trial->grid, trial->source, trial->ways))
        return;
    for (int32_t i = 0; i < 20; i++) {
        const Point far = rng_point(&trial->rng, rect_overlap(rect_around(trial->source, 2 * i),
                                                              grid_interior(&trial->grid)));
        Path path;
        if (!path_beeline(&trial->grid, trial->ways, trial->source, far, &path)) {
            assert_true(expected_at(trial, far) < 0 || expected_at(trial, far) > 1);
            continue;
        }
        assert_int_equal(expected_at(trial, far), point_steps(trial->source, far));
        assert_shortest(trial, path, trial->source, expected_at(trial, far), 1);
        assert_true(path.length == PATH_STEPS_MAX ||
                    point_equal(path_cell(&path, path.length), far));
    }
}

static void a_beeline_is_legal_and_shortest_or_is_refused(void **state)
{
    (void)state;
    for_each_trial(4, check_beelines);
}

static void on_open_ground_a_search_ends_early_and_its_path_is_straight(void **state)
{
    (void)state;
    const Grid grid = open_grid(SIDE, SIDE);
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(CELLS));
    Search search = search_over(memory, CELLS);
    const Point wanted = point(25, 30);
    search_begin(&search, &grid, WAY_WALK, point(30, 30));
    assert_int_equal(search_run(&search, &wanted, SEARCH_UNBOUNDED, NULL), SEARCH_FOUND);
    assert_in_range(search.reached, 9 * 9, 11 * 11);
    assert_int_equal(search_distance(&search, point(200, 200)), SEARCH_UNREACHED);
    Path path = search_path_to_source(&search, wanted);
    path_advance(&path, 2);
    assert_true(point_equal(path.start, point(27, 30)));
    assert_int_equal(path.length, 3);
    for (int32_t i = 0; i < 3; i++)
        assert_int_equal(path_dir(&path, i), DIR_E);
    free(memory);
    free(grid.cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_match_the_reference),
        cmocka_unit_test(a_search_keeps_to_its_allowance_heeds_its_token_and_resumes),
        cmocka_unit_test(cells_come_in_one_order_wherever_the_search_is_broken_off),
        cmocka_unit_test(a_search_resumed_in_steps_equals_an_unbroken_one),
        cmocka_unit_test(steps_are_short_on_a_large_map),
        cmocka_unit_test(the_smallest_and_thinnest_maps_are_searched_from_either_end),
        cmocka_unit_test(a_search_that_is_killed_as_it_begins_spoils_no_other),
        cmocka_unit_test(paths_through_a_partial_field_are_legal_and_shortest),
        cmocka_unit_test(an_unlisted_search_keeps_every_distance),
        cmocka_unit_test(a_listed_slope_tells_distances_from_either_end),
        cmocka_unit_test(a_slope_gives_the_paths_of_a_whole_field),
        cmocka_unit_test(signposts_give_the_paths_of_a_plain_field),
        cmocka_unit_test(the_nearest_cell_is_the_first_of_equals),
        cmocka_unit_test(a_beeline_is_legal_and_shortest_or_is_refused),
        cmocka_unit_test(on_open_ground_a_search_ends_early_and_its_path_is_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
