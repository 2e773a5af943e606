#include "base/bytes.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MIB = 1 << 20 };

static Phrase file_holding(const Bytes *content)
{
    Phrase path = phrase("/tmp/underbrood-bytes-XXXXXX");
    const int file = mkstemp(path.text);
    assert_int_equal(write(file, content->at, (size_t)content->count), content->count);
    close(file);
    return path;
}

static void appending_keeps_what_was_there(void **state)
{
    (void)state;
    Bytes bytes = {0};
    bytes_append(&bytes, NULL, 0);
    for (int32_t i = 0; i < 1000; i++)
        bytes_append(&bytes, "abc", 3);
    assert_int_equal(bytes.count, 3000);
    for (int32_t i = 0; i < bytes.count; i++)
        assert_int_equal(bytes.at[i], 'a' + i % 3);
    bytes_free(&bytes);
    assert_int_equal(bytes.capacity, 0);
}

static void a_file_is_read_up_to_the_limit_exactly(void **state)
{
    (void)state;
    Bytes content = {0};
    for (int32_t i = 0; i < MIB; i++)
        *bytes_extend(&content, 1) = (uint8_t)(i % 251);
    const Phrase path = file_holding(&content);
    Bytes got = {0};
    Error error;
    bytes_append(&got, "old", 3);
    assert_true(bytes_read_file(&got, path.text, MIB, &error));
    assert_int_equal(got.count, MIB);
    assert_memory_equal(got.at, content.at, MIB);
    assert_false(bytes_read_file(&got, path.text, MIB - 1, &error));
    assert_non_null(strstr(error.text, "limit of 1048575 bytes"));
    unlink(path.text);
    bytes_free(&got);
    bytes_free(&content);
}

static void what_cannot_be_read_is_named_with_the_reason(void **state)
{
    (void)state;
    Bytes got = {0};
    Error error;
    assert_false(bytes_read_file(&got, "/no/such/file", MIB, &error));
    assert_string_equal(error.text, "/no/such/file: No such file or directory");
    assert_false(bytes_read_file(&got, ".", MIB, &error));
    assert_string_equal(error.text, ".: Is a directory");
    assert_false(bytes_read_file(&got, "/dev/zero", MIB, &error));
    assert_string_equal(error.text, "/dev/zero: larger than the limit of 1 MiB");
    bytes_free(&got);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(appending_keeps_what_was_there),
        cmocka_unit_test(a_file_is_read_up_to_the_limit_exactly),
        cmocka_unit_test(what_cannot_be_read_is_named_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
