#include "base/bytes.h"
#include "base/log.h"

#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

enum { STAMP = sizeof "2000-01-01T00:00:00Z " - 1, FULL = 1 << 20 };

static Phrase empty_file(void)
{
    Phrase path = phrase("/tmp/underbrood-log-XXXXXX");
    assert_int_equal(close(mkstemp(path.text)), 0);
    return path;
}

static Bytes read_and_remove(const char *path)
{
    Bytes bytes = {0};
    Error error;
    assert_true(bytes_read_file(&bytes, path, 2 * FULL, &error));
    unlink(path);
    return bytes;
}

static void lines_are_dated_and_appended(void **state)
{
    (void)state;
    const Phrase path = empty_file();
    unlink(path.text);
    log_line((Log){path.text}, "one %d", 1);
    log_line((Log){NULL}, "discarded");
    log_line((Log){path.text}, "two");
    Bytes text = read_and_remove(path.text);
    assert_int_equal(text.count, 2 * STAMP + 10);
    assert_memory_equal(text.at + STAMP - 2, "Z one 1\n", 8);
    assert_memory_equal(text.at + text.count - 6, "Z two\n", 6);
    bytes_free(&text);
}

static void a_long_line_is_cut_but_ended(void **state)
{
    (void)state;
    const Phrase path = empty_file();
    log_line((Log){path.text}, "%05000d", 0);
    Bytes text = read_and_remove(path.text);
    assert_in_range(text.count, 100, 1000);
    assert_memory_equal(text.at + text.count - 2, "0\n", 2);
    bytes_free(&text);
}

static void a_full_log_is_set_aside(void **state)
{
    (void)state;
    const Phrase path = empty_file();
    assert_int_equal(truncate(path.text, FULL), 0);
    log_line((Log){path.text}, "new");
    Bytes fresh = read_and_remove(path.text);
    Bytes old = read_and_remove(phrase("%s.old", path.text).text);
    assert_int_equal(fresh.count, STAMP + 4);
    assert_int_equal(old.count, FULL);
    bytes_free(&fresh);
    bytes_free(&old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_dated_and_appended),
        cmocka_unit_test(a_long_line_is_cut_but_ended),
        cmocka_unit_test(a_full_log_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
