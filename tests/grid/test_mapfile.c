#include "grid/mapfile.h"

#include "base/mem.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static bool parse(Grid *grid, const char *text, Error *error)
{
    Bytes content = {0};
    bytes_append(&content, text, (int32_t)strlen(text));
    const bool good = mapfile_parse(grid, "m", &content, error);
    bytes_free(&content);
    return good;
}

static void a_map_gains_a_border_however_it_was_saved(void **state)
{
    (void)state;
    const char *const texts[] = {
        HEADER ".GS@\nOTW.\n",
        HEADER ".GS@\nOTW.",
        "\xef\xbb\xbfType octile\r\nWIDTH\t4\r\nheight  2 \r\n\r\nmap\r\n.GS@ \r\nOTW.\r\n\r\n",
    };
    const char *const expected = "######"
                                 "#...##"
                                 "####.#"
                                 "######";
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Grid grid;
        Error error;
        assert_true(parse(&grid, texts[i], &error));
        assert_true(grid.width == 6 && grid.height == 4);
        for (int32_t cell = 0; cell < grid_area(&grid); cell++)
            assert_int_equal(grid_has(&grid, grid_point(&grid, cell), WAY_WALK),
                             expected[cell] == '.');
        free(grid.cells);
    }
}

static void a_fault_is_named_with_its_place(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"", "m:1:1: expected the lines"},
        {"type octile\nsize 3\n", "m:2:1: expected the lines"},
        {"height 2\nmap\n", "m:2:1: `height` and `width` must come"},
        {"height 0\n", "m:1:1: height must be a number from 1 to 4096"},
        {"\nwidth 4097\n", "m:2:1: width must be a number"},
        {"width four\n", "m:1:1: width must be a number"},
        {HEADER "....\n...\n", "m:6:1: this row has 3 cells, but the width is 4"},
        {HEADER "..#.\n....\n", "m:5:3: a cell is one of"},
        {HEADER "....", "m:5:1: the map ends after 1 of its 2 rows"},
        {HEADER "....\n....\n....\n", "m:7:1: more rows than the height of 2"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Grid grid;
        Error error;
        assert_false(parse(&grid, cases[i][0], &error));
        error.text[strlen(cases[i][1])] = '\0';
        assert_string_equal(error.text, cases[i][1]);
        assert_null(grid.cells);
    }
}

static void a_missing_file_leaves_the_grid_empty(void **state)
{
    (void)state;
    Grid grid = {1, 1, (uint8_t[]){0}};
    Error error;
    assert_false(mapfile_read(&grid, "/no/such.map", &error));
    assert_string_equal(error.text, "/no/such.map: No such file or directory");
    assert_null(grid.cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_gains_a_border_however_it_was_saved),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(a_missing_file_leaves_the_grid_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
