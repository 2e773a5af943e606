#include "grid/archive.h"

#include "grid/random_grid.h"
#include "support/test.h"

#include <stdlib.h>

static void a_path_loads_only_into_a_map_that_holds_it(void **state)
{
    (void)state;
    Path path = {.start = {1, 1}};
    for (int32_t i = 0; i < 3; i++)
        path_append(&path, i == 1 ? DIR_SE : DIR_E, 1);
    Bytes bytes = {0};
    Archive saver = archive_saver(&bytes);
    grid_archive_path(&saver, &path, (Rect){0, 0, 5, 5});
    Path loaded = {0};
    Archive loader = archive_loader(bytes.at, bytes.count);
    grid_archive_path(&loader, &loaded, (Rect){0, 0, 5, 5});
    assert_false(loader.failed);
    assert_true(point_equal(path_cell(&loaded, loaded.length), point(4, 2)));
    loader = archive_loader(bytes.at, bytes.count);
    grid_archive_path(&loader, &loaded, (Rect){0, 0, 4, 5});
    assert_string_equal(loader.error.text, "a path leaves the map");
    bytes_free(&bytes);
}

static void any_gap_in_the_border_is_refused_and_mended(void **state)
{
    (void)state;
    Grid grid = open_grid(5, 4);
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        const bool inside = rect_contains(grid_interior(&grid), grid_point(&grid, i));
        Archive loader = archive_loader(NULL, 0);
        grid.cells[i] = FLOOR;
        grid_require_border(&loader, &grid);
        assert_int_equal(loader.failed, !inside);
        assert_int_equal(grid.cells[i], inside ? FLOOR : 0);
    }
    free(grid.cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_loads_only_into_a_map_that_holds_it),
        cmocka_unit_test(any_gap_in_the_border_is_refused_and_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
