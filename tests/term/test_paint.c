/* What is sent must leave a real terminal emulator showing the canvas. */
#include "base/mem.h"
#include "base/rng.h"
#include "support/test.h"
#include "term/term.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

enum { WIDTH = 12, HEIGHT = 4 };

static void scribble(Canvas *canvas, Rng *rng)
{
    static const char *const texts[] = {" ",  "   ",   "a",       "word", "·",
                                        "地", "地下x", "e\u0308", "ผึ้ง"};
    static const Rgb colors[] = {0, 0xff0000, 0xfe0101, 0x808080};
    Style style = {0};
    style.ink = colors[rng_below(rng, COUNT_OF(colors))];
    style.paper = colors[rng_below(rng, COUNT_OF(colors))];
    style.attrs = (uint32_t)rng_below(rng, 8);
    style.attrs |= rng_percent(rng, 50) ? ATTR_SCENERY : 0;
    const Point at = rng_point(rng, canvas_bounds(canvas));
    const int32_t text = rng_below(rng, COUNT_OF(texts));
    /* The last two have combining marks, which libvterm misplaces in the last column. */
    canvas_text(canvas, at.x, at.y, WIDTH - (text >= COUNT_OF(texts) - 2), style, texts[text]);
    canvas->cursor = rng_point(rng, canvas_bounds(canvas));
}

static void expect_cell(VTerm *vterm, Point at, const Cell *cell)
{
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){at.y, at.x}, &shown);
    assert_int_equal(shown.chars[0] ? shown.chars[0] : ' ', cell->rune);
    for (int32_t i = 0; i < CELL_MARKS_MAX && shown.chars[i]; i++)
        assert_int_equal(shown.chars[1 + i], cell->marks[i]);
    assert_int_equal(shown.bg.indexed.idx, theme_to_xterm(cell->style.paper));
    assert_int_equal(shown.attrs.reverse, (cell->style.attrs & ATTR_REVERSE) != 0);
    if (cell->rune == ' ' && !shown.attrs.reverse)
        return;
    assert_int_equal(shown.fg.indexed.idx, theme_to_xterm(cell->style.ink));
    assert_int_equal(shown.attrs.bold, (cell->style.attrs & ATTR_BOLD) != 0);
}

/* Shows the canvas, and gives the emulator what was sent. Returns how many bytes that was. */
static size_t show(Term *term, const Canvas *canvas, FILE *sent, VTerm *vterm)
{
    static char bytes[1 << 14];
    Canvas *const frame = term_canvas(term);
    memcpy(frame->cells, canvas->cells, sizeof(Cell) * WIDTH * HEIGHT);
    frame->cursor = canvas->cursor;
    term_show(term);
    const size_t count = (size_t)lseek(fileno(sent), 0, SEEK_CUR);
    assert_int_equal(pread(fileno(sent), bytes, count, 0), count);
    lseek(fileno(sent), 0, SEEK_SET);
    return vterm_input_write(vterm, bytes, count);
}

static void random_frames_arrive_as_they_were_drawn_and_only_once(void **state)
{
    (void)state;
    Error error;
    FILE *const sent = tmpfile();
    Term *const term = term_open_file(sent, WIDTH, HEIGHT, &error);
    assert_non_null(term);
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    Canvas canvas = {.unicode = true};
    VTerm *const vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    canvas_resize(&canvas, WIDTH, HEIGHT);
    for (int32_t frame = 0; frame < 3000; frame++) {
        for (int32_t i = 0; i <= frame % 6; i++)
            scribble(&canvas, &rng);
        show(term, &canvas, sent, vterm);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            if (canvas.cells[i].rune)
                expect_cell(vterm, rect_cell(canvas_bounds(&canvas), i), &canvas.cells[i]);
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(vterm), &cursor);
        assert_true(point_equal(point(cursor.col, cursor.row), canvas.cursor));
        assert_int_equal(show(term, &canvas, sent, vterm), 0);
    }
    vterm_free(vterm);
    term_close(term);
    fclose(sent);
    canvas_free(&canvas);
}

/* How many times the terminal is sent the paper of scenery that alternates with another's. */
static int32_t papers_sent_for_stripes(int32_t stripes)
{
    char bytes[4096] = "";
    FILE *const sent = tmpfile();
    Term *const term = term_open_file(sent, WIDTH, stripes + 1, &(Error){0});
    term_canvas(term);
    term_show(term);
    const off_t before = lseek(fileno(sent), 0, SEEK_CUR);
    Canvas *const canvas = term_canvas(term);
    for (int32_t y = 0; y < stripes; y++)
        canvas_put(canvas, 1, y, '.', (Style){0x808080, y % 2 ? 0x0000ff : 0xff0000, ATTR_SCENERY});
    term_show(term);
    assert_true(pread(fileno(sent), bytes, sizeof bytes - 1, before) > 0);
    term_close(term);
    fclose(sent);
    int32_t count = 0;
    for (const char *at = bytes; (at = strstr(at, "48;5;196m")); at++)
        count++;
    return count;
}

static void scenery_goes_in_passes_only_where_that_saves_much(void **state)
{
    (void)state;
    assert_int_equal(papers_sent_for_stripes(4), 2);
    assert_int_equal(papers_sent_for_stripes(10), 1);
}

/* The child has the terminal's other end as its standard streams. */
static void underlining_becomes_reverse_where_colour_rules_it_out(void **state)
{
    (void)state;
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    fflush(stdout);
    if (fork() == 0) {
        dup2(slave, STDIN_FILENO);
        dup2(slave, STDOUT_FILENO);
        setenv("TERM", "linux", true);
        unsetenv("NO_COLOR");
        Term *const term = term_open((TermLook){THEME_DARK}, &(Error){0});
        canvas_put(term_canvas(term), 0, 0, 'd', (Style){0xff0000, 0, ATTR_UNDERLINE});
        term_show(term);
        _exit(0);
    }
    close(slave);
    VTerm *const vterm = vterm_new(24, 80);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    char bytes[4096];
    for (ssize_t count; (count = read(master, bytes, sizeof bytes)) > 0;)
        vterm_input_write(vterm, bytes, (size_t)count);
    wait(NULL);
    close(master);
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){0, 0}, &shown);
    vterm_free(vterm);
    assert_int_equal(shown.chars[0], 'd');
    assert_true(shown.attrs.reverse);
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
        cmocka_unit_test(underlining_becomes_reverse_where_colour_rules_it_out),
        cmocka_unit_test(random_frames_arrive_as_they_were_drawn_and_only_once),
        cmocka_unit_test(scenery_goes_in_passes_only_where_that_saves_much),
        cmocka_unit_test(any_ink_can_be_read_on_any_paper_of_the_light_theme),
        cmocka_unit_test(the_colourblind_theme_parts_red_from_green_by_blue),
        cmocka_unit_test(every_key_s_name_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
