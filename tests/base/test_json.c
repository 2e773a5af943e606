#include "base/json.h"

#include "support/test.h"

enum { WRITTEN_MAX = 256 };

static Json json_into(char *buffer)
{
    FILE *const out = fmemopen(buffer, WRITTEN_MAX, "w");
    assert_non_null(out);
    return (Json){.out = out};
}

static void values_nest_and_each_document_has_a_line(void **state)
{
    (void)state;
    char written[WRITTEN_MAX];
    Json json = json_into(written);
    json_object(&json, NULL);
    json_array(&json, "a");
    json_int(&json, NULL, INT64_MIN);
    json_object(&json, NULL);
    json_close(&json);
    json_uint(&json, NULL, UINT64_MAX);
    json_close(&json);
    json_bool(&json, "b", false);
    json_text(&json, "c", NULL);
    json_close(&json);
    json_array(&json, NULL);
    json_hash(&json, NULL, 0xbeef);
    json_close(&json);
    fclose(json.out);
    assert_string_equal(
        written, "{\"a\":[-9223372036854775808,{},18446744073709551615],\"b\":false,\"c\":null}\n"
                 "[\"000000000000beef\"]\n");
}

static void any_text_is_escaped(void **state)
{
    (void)state;
    char written[WRITTEN_MAX];
    Json json = json_into(written);
    json_object(&json, NULL);
    json_text(&json, "\"", "\\é\n\x7f\xff");
    json_close(&json);
    fclose(json.out);
    assert_string_equal(written, "{\"\\\"\":\"\\\\é\\u000a\\u007f\\ufffd\"}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_nest_and_each_document_has_a_line),
        cmocka_unit_test(any_text_is_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
