#include "support/test.h"
#include "term/canvas.h"

#include <locale.h>

static const Style PLAIN = {0xffffff, 0, 0};

static int open_canvas(void **state)
{
    static Canvas canvas;
    canvas = (Canvas){.unicode = true};
    canvas_resize(&canvas, 6, 2);
    *state = &canvas;
    return setlocale(LC_CTYPE, "C.UTF-8") == NULL;
}

static int close_canvas(void **state)
{
    canvas_free(*state);
    return 0;
}

static void expect_row(const Canvas *canvas, int32_t y, const char *expected)
{
    Phrase row = {""};
    for (int32_t x = 0; x < canvas->width; x++)
        if (canvas_cell(canvas, x, y)->rune)
            text_append(row.text, sizeof row.text, "%s",
                        phrase_of_rune(canvas_cell(canvas, x, y)->rune).text);
    assert_string_equal(row.text, expected);
}

static void text_is_cut_at_the_edges(void **state)
{
    assert_int_equal(canvas_text(*state, -2, 0, 99, PLAIN, "abcdefghij"), 6);
    canvas_text(*state, 0, 2, 99, PLAIN, "below");
    assert_int_equal(canvas_text(*state, 1, 1, 3, PLAIN, "abc"), 3);
    expect_row(*state, 0, "cdefgh");
    expect_row(*state, 1, " ab   ");
}

static void a_wide_character_is_whole_or_absent(void **state)
{
    assert_int_equal(canvas_text_width(*state, "a地下"), 5);
    assert_int_equal(canvas_text(*state, 0, 0, 6, PLAIN, "a地下室"), 5);
    expect_row(*state, 0, "a地下 ");
    canvas_put(*state, 2, 0, 'x', PLAIN);
    canvas_put(*state, 3, 0, 'y', PLAIN);
    expect_row(*state, 0, "a xy  ");
    canvas_text(*state, -1, 1, 6, PLAIN, "地下室");
    canvas_text(*state, 2, 1, 6, PLAIN, "虫");
    expect_row(*state, 1, "  虫  ");
}

static void no_text_puts_a_control_code_in_a_cell(void **state)
{
    canvas_text(*state, 0, 0, 6, PLAIN, "\033\n\x7f\xc2\x9b\xffz");
    expect_row(*state, 0, "?????z");
}

static void without_unicode_every_cell_is_ascii(void **state)
{
    Canvas *const canvas = *state;
    canvas->unicode = false;
    canvas_text(canvas, 0, 0, 6, PLAIN, "Zoë地");
    expect_row(canvas, 0, "Zo??  ");
}

static void combining_marks_join_the_character_before_them(void **state)
{
    assert_int_equal(canvas_text(*state, 0, 0, 2, PLAIN, "\u0301ผึ้e\u0308x\u0301"), 2);
    assert_memory_equal(canvas_cell(*state, 0, 0)->marks, ((Rune[]){0xe36, 0xe49, 0}), 12);
    assert_memory_equal(canvas_cell(*state, 1, 0)->marks, ((Rune[]){0x308, 0, 0}), 12);
    canvas_put(*state, 1, 0, 'y', PLAIN);
    assert_int_equal(canvas_cell(*state, 1, 0)->marks[0], 0);
}

#define CANVAS_TEST(test) cmocka_unit_test_setup_teardown(test, open_canvas, close_canvas)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(text_is_cut_at_the_edges),
        CANVAS_TEST(a_wide_character_is_whole_or_absent),
        CANVAS_TEST(no_text_puts_a_control_code_in_a_cell),
        CANVAS_TEST(without_unicode_every_cell_is_ascii),
        CANVAS_TEST(combining_marks_join_the_character_before_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
