/* Lines, however their bytes arrive. */
#include "agent/line_reader.h"
#include "base/error.h"
#include "base/num.h"
#include "support/test.h"

#include <string.h>
#include <unistd.h>

static void gather(LineReader *lines, int file, Error *all)
{
    line_reader_fill(lines, file);
    for (TextLine line; line_reader_next(lines, &line);)
        text_append(all->text, sizeof all->text, "[%s]", line.too_long ? "long" : line.text);
}

static void expect_lines(const char *bytes, int32_t size, const char *expected)
{
    static const int32_t pieces[] = {1, 7, 4096};
    for (int32_t i = size > 1000; i < 3; i++) {
        LineReader lines = {0};
        Error all = {""};
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        for (int32_t at = 0; at < size; at += pieces[i]) {
            assert_true(write(ends[1], bytes + at, (size_t)min_i32(pieces[i], size - at)) > 0);
            gather(&lines, ends[0], &all);
        }
        close(ends[1]);
        while (!lines.ended)
            gather(&lines, ends[0], &all);
        close(ends[0]);
        assert_string_equal(all.text, expected);
    }
}

static void lines_are_cut_and_made_printable(void **state)
{
    (void)state;
    static const char bytes[] = "a\n\nb\tc\r\nd\0\033\xff\né";
    expect_lines(bytes, sizeof bytes - 1, "[a][][b c][d\?\?\?][é]");
    expect_lines("", 0, "");
}

static void windows_marks_and_line_ends_are_no_part_of_a_line(void **state)
{
    (void)state;
    static const char joined_files[] = "\xef\xbb\xbfwait\r\n\xef\xbb\xbflook\r\n";
    expect_lines(joined_files, sizeof joined_files - 1, "[wait][look]");
    Error longest;
    Error expected;
    text_format(longest.text, sizeof longest.text, "\xef\xbb\xbf%0*d\r\n", LINE_BYTES_MAX, 0);
    error_set(&expected, "[%0*d]", LINE_BYTES_MAX, 0);
    expect_lines(longest.text, (int32_t)strlen(longest.text), expected.text);
}

static void a_long_line_counts_once_whatever_its_length(void **state)
{
    (void)state;
    static const int32_t lengths[] = {LINE_BYTES_MAX + 1, LINES_BUFFER_BYTES,
                                      2 * LINES_BUFFER_BYTES + 5};
    static char bytes[3 * LINES_BUFFER_BYTES];
    for (int32_t i = 0; i < 3; i++) {
        memset(bytes, 'x', sizeof bytes);
        bytes[lengths[i]] = '\n';
        expect_lines(bytes, lengths[i], "[long]");
        expect_lines(bytes, lengths[i] + 3, "[long][xx]");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_cut_and_made_printable),
        cmocka_unit_test(windows_marks_and_line_ends_are_no_part_of_a_line),
        cmocka_unit_test(a_long_line_counts_once_whatever_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
