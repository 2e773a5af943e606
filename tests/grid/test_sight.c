#include "grid/sight.h"

#include "grid/random_grid.h"
#include "support/test.h"

#include <stdlib.h>

enum { SIDE = 36, TRIALS = 200 };

typedef void Check(const Grid *grid, const Fov *fov, Point at);

/* Checks every cell of random maps, each viewed from a random cell. */
static void for_each_view(uint64_t seed, Check *check)
{
    Rng rng = {seed};
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        const Grid grid = random_grid(&rng, SIDE);
        const Point origin = rng_point(&rng, grid_interior(&grid));
        Fov fov;
        fov_compute(&fov, &grid, origin, rng_between(&rng, 0, SIGHT_RADIUS_MAX));
        for (int32_t i = 0; i < grid_area(&grid); i++)
            check(&grid, &fov, grid_point(&grid, i));
        free(grid.cells);
    }
}

static void check_symmetry(const Grid *grid, const Fov *fov, Point at)
{
    assert_int_equal(sight_between(grid, fov->origin, at, SIDE),
                     sight_between(grid, at, fov->origin, SIDE));
}

static void sight_is_symmetric(void **state)
{
    (void)state;
    for_each_view(1, check_symmetry);
}

static void check_fov(const Grid *grid, const Fov *fov, Point at)
{
    const bool seen = sight_between(grid, fov->origin, at, fov->radius);
    assert_int_equal(fov_has_line(fov, at), seen);
    if (seen || grid_has(grid, at, GRID_CLEAR) || !point_within(fov->origin, at, fov->radius))
        assert_int_equal(fov_shows(fov, at), seen);
}

static void a_field_of_view_agrees_with_sight_and_adds_only_walls(void **state)
{
    (void)state;
    for_each_view(2, check_fov);
}

static void check_shot(const Grid *grid, const Fov *fov, Point at)
{
    Line line;
    if (!sight_line(grid, fov->origin, at, &line))
        return;
    Point missile = fov->origin;
    for (int32_t step = 1; step <= line.length; step++) {
        assert_true(step == 1 || grid_has(grid, missile, GRID_CLEAR));
        assert_int_equal(point_steps(missile, sight_line_cell(&line, step)), 1);
        missile = sight_line_cell(&line, step);
    }
    assert_true(point_equal(missile, at));
}

static void whatever_is_seen_can_be_shot(void **state)
{
    (void)state;
    for_each_view(3, check_shot);
}

static void a_room_shows_whole_from_its_corner(void **state)
{
    (void)state;
    const Grid grid = open_grid(12, 6);
    Fov fov;
    fov_compute(&fov, &grid, point(1, 1), SIGHT_RADIUS_MAX);
    for (int32_t i = 0; i < grid_area(&grid); i++)
        assert_true(fov_shows(&fov, grid_point(&grid, i)));
    free(grid.cells);
}

static void walls_and_range_stop_sight_but_water_does_not(void **state)
{
    (void)state;
    const Grid grid = open_grid(9, 5);
    const Point west = point(1, 2);
    const Point east = point(7, 2);
    uint8_t *const between = &grid.cells[grid_index(&grid, point(4, 2))];
    *between = WATER;
    assert_true(sight_between(&grid, west, east, 6));
    assert_false(sight_between(&grid, west, east, 5));
    *between = 0;
    assert_false(sight_between(&grid, west, east, 6));
    free(grid.cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(a_field_of_view_agrees_with_sight_and_adds_only_walls),
        cmocka_unit_test(whatever_is_seen_can_be_shot),
        cmocka_unit_test(a_room_shows_whole_from_its_corner),
        cmocka_unit_test(walls_and_range_stop_sight_but_water_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
