/* What is sent must leave a real terminal emulator showing the canvas. */
#include "base/rng.h"
#include "support/test.h"
#include "term/ansi.h"

#include <locale.h>
#include <vterm.h>

enum { WIDTH = 12, HEIGHT = 4 };

static void scribble(Canvas *canvas, Rng *rng)
{
    static const char *const texts[] = {" ", "   ", "a", "word", "·", "地", "地下x"};
    static const Rgb colors[] = {0, 0xff0000, 0xfe0101, 0x808080};
    Style style = {0};
    style.ink = colors[rng_below(rng, COUNT_OF(colors))];
    style.paper = colors[rng_below(rng, COUNT_OF(colors))];
    style.attrs = (uint32_t)rng_below(rng, 8);
    const Point at = rng_point(rng, canvas_bounds(canvas));
    canvas_text(canvas, at.x, at.y, WIDTH, style, texts[rng_below(rng, COUNT_OF(texts))]);
    canvas->cursor = rng_point(rng, canvas_bounds(canvas));
}

static void expect_cell(VTerm *vterm, Point at, const Cell *cell)
{
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){at.y, at.x}, &shown);
    assert_int_equal(shown.chars[0], cell->rune);
    assert_int_equal(shown.bg.indexed.idx, theme_to_xterm(cell->style.paper));
    assert_int_equal(shown.attrs.reverse, (cell->style.attrs & ATTR_REVERSE) != 0);
    if (cell->rune == ' ' && !shown.attrs.reverse)
        return;
    assert_int_equal(shown.fg.indexed.idx, theme_to_xterm(cell->style.ink));
    assert_int_equal(shown.attrs.bold, (cell->style.attrs & ATTR_BOLD) != 0);
}

static void random_frames_arrive_as_they_were_drawn(void **state)
{
    (void)state;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    Canvas canvas = {.unicode = true};
    AnsiScreen screen = {0};
    Bytes out = {0};
    VTerm *const vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    canvas_resize(&canvas, WIDTH, HEIGHT);
    for (int32_t frame = 0; frame < 3000; frame++, out.count = 0) {
        for (int32_t i = 0; i <= frame % 6; i++)
            scribble(&canvas, &rng);
        ansi_update(&screen, &canvas, &out);
        vterm_input_write(vterm, (const char *)out.at, (size_t)out.count);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            if (canvas.cells[i].rune)
                expect_cell(vterm, rect_cell(canvas_bounds(&canvas), i), &canvas.cells[i]);
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(vterm), &cursor);
        assert_true(point_equal(point(cursor.col, cursor.row), canvas.cursor));
    }
    vterm_free(vterm);
    bytes_free(&out);
    ansi_free(&screen);
    canvas_free(&canvas);
}

static void any_ink_can_be_read_on_any_paper_of_the_light_theme(void **state)
{
    (void)state;
    Rng rng = rng_stream(2, STREAM_TOOL, 0, 0);
    for (int32_t i = 0; i < 5000; i++) {
        const Rgb ink = (Rgb)rng_below(&rng, 1 << 24);
        const Style shown =
            theme_style(THEME_LIGHT, (Style){ink, (Rgb)rng_below(&rng, 1 << 24), 0});
        assert_true(theme_luma(shown.paper) - theme_luma(shown.ink) >= 90);
    }
}

static void the_colourblind_theme_parts_red_from_green_by_blue(void **state)
{
    (void)state;
    const Style shown = theme_style(THEME_COLORBLIND, (Style){0x87d787, 0x870000, 0});
    assert_true((shown.ink & 255) > (shown.ink >> 8 & 255));
    assert_int_equal(shown.paper & 255, 0);
}

static void every_key_s_name_reads_back(void **state)
{
    (void)state;
    for (Key key = 1; key <= K_F12; key = key == '~' + 1 ? K_DIR : key + 1)
        if (*key_text(key).text && key != CONTROL('h') && key != CONTROL('j'))
            assert_int_equal(key_parse(key_text(key).text), key);
    assert_int_equal(key_parse("shift-pgup"), K_SHIFT_DIR + DIR_NE);
    assert_int_equal(key_parse("é"), 0xe9);
    assert_int_equal(key_parse("F13"), K_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_frames_arrive_as_they_were_drawn),
        cmocka_unit_test(any_ink_can_be_read_on_any_paper_of_the_light_theme),
        cmocka_unit_test(the_colourblind_theme_parts_red_from_green_by_blue),
        cmocka_unit_test(every_key_s_name_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
