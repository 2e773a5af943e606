/* The picture of a whole war. */
#include "ui/fixture.h"

enum { WEST = 0, MIDDLE = 1, EAST = 2, EMPTY = 3, PATCHES = 4 };

/* Draws a field of four upright strips: one army, a melee, the other army, and bare ground. */
static Fixture *draw_war(int32_t width, int32_t height, bool rich)
{
    BattlePatch patches[PATCHES] = {{100, {20, 0}}, {100, {20, 20}, 15}, {100, {1, 50}}, {100}};
    const Battlefield field = {{{"the blues", 12}, {"the reds", 3456}},
                               100000,
                               250000,
                               9000,
                               800,
                               70,
                               PATCHES,
                               1,
                               {patches, PATCHES}};
    Fixture *const fixture = fixture_open(scene_open("@.."));
    Model model = fixture_model(fixture);
    model.field = &field;
    fixture->ui.threads_open = true;
    fixture->canvas.unicode = fixture->canvas.shaded = rich;
    canvas_resize(&fixture->canvas, width, height);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    return fixture;
}

/* In the bottom row of the picture. */
static const Cell *strip(const Fixture *fixture, int32_t patch)
{
    const Rect map = fixture->ui.layout.map;
    return canvas_cell(&fixture->canvas, (patch + 1) * map.width / PATCHES - 1,
                       map.y + map.height - 1);
}

static void it_fills_the_width_between_the_counts_and_the_panel(void **state)
{
    (void)state;
    const Point sizes[] = {{80, 24}, {143, 40}, {144, 40}, {240, 70}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Fixture *const fixture = draw_war(sizes[i].x, sizes[i].y, true);
        const Canvas *const canvas = &fixture->canvas;
        const Rect map = fixture->ui.layout.map;
        assert_int_equal(map.width, sizes[i].x);
        assert_int_equal(
            canvas_row_with(canvas, "100000 at war   The blues 12 fallen   The reds 3456 fallen"),
            0);
        assert_int_equal(
            canvas_row_with(canvas, "250k steps  9000 strikes   800 shots    70 deaths"),
            map.y - 1);
        assert_int_equal(canvas_row_with(canvas, "THREADS"), map.y + map.height);
        const Rgb west = strip(fixture, WEST)->style.paper;
        const Rgb east = strip(fixture, EAST)->style.paper;
        const Rgb middle = strip(fixture, MIDDLE)->style.paper;
        assert_true((west & 0xff) > west >> 16 && east >> 16 > (east & 0xff));
        assert_true(theme_luma(middle) > max_i32(theme_luma(west), theme_luma(east)));
        assert_int_equal(strip(fixture, EMPTY)->style.paper, 0);
        fixture_close(fixture);
    }
}

static void glyphs_tell_it_where_there_are_no_shades(void **state)
{
    (void)state;
    Fixture *const fixture = draw_war(80, 24, false);
    for (int32_t i = 0; i < PATCHES; i++)
        assert_int_equal(strip(fixture, i)->rune, "o*X "[i]);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fills_the_width_between_the_counts_and_the_panel),
        cmocka_unit_test(glyphs_tell_it_where_there_are_no_shades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
