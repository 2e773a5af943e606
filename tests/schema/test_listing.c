/* What is given back: values as JSON, and the fields' reference. */
#include "schema/field_docs.h"
#include "schema/field_json.h"
#include "schema/sample_schema.h"

static void every_type_is_listed_as_it_was_given(void **state)
{
    const Beast *const owl =
        load(*state, "beasts:\n"
                     "  owl: {name: owl, legs: 2, tame: no, glyph: '\"', rgb: '#Ff8000',\n"
                     "    bite: 2d6-1, diet: meat, moves: [fly, walk], prey: rat,\n"
                     "    friends: [rat, owl], tricks: [{height: 7}, {}]}\n"
                     "  rat: {name: rat}\n");
    char text[1024] = "";
    Json json = {fmemopen(text, sizeof text, "w")};
    json_object(&json, NULL);
    field_json_write(&json, &BEAST, owl);
    json_close(&json);
    assert_int_equal(fclose(json.out), 0);
    assert_string_equal(text, "{\"name\":\"owl\",\"legs\":2,\"tame\":false,\"glyph\":\"\\\"\","
                              "\"symbol\":null,\"rgb\":\"#ff8000\",\"bite\":\"2d6-1\","
                              "\"diet\":\"meat\",\"moves\":[\"walk\",\"fly\"],\"prey\":\"rat\","
                              "\"friends\":[\"rat\",\"owl\"],"
                              "\"tricks\":[{\"height\":7},{\"height\":1}]}\n");
    assert_string_equal(field_json_id(field_json_entry(&ZOO_SECTIONS[1], *state, 1)), "rat");
    assert_null(field_json_entry(&ZOO_SECTIONS[1], *state, 2));
}

static void a_list_of_references_is_checked(void **state)
{
    expect_error_at(*state, RAT "    friends: [rat, rot]", "z:4:20:", "did you mean \"rat\"?");
    expect_error_at(*state, RAT "    friends: [rat, rat, rat]", "z:4:14:", "at most 2, not 3");
}

static void the_reference_gives_range_default_and_meaning(void **state)
{
    (void)state;
    char text[4096] = "";
    FILE *const out = fmemopen(text, sizeof text, "w");
    field_docs_write(ZOO_SECTIONS, out);
    assert_int_equal(fclose(out), 0);
    assert_non_null(strstr(text, "| `fee` | -9 to 9 | 5 | to come in |\n"));
    assert_non_null(strstr(text, "| `name` | text, up to 12 bytes | *required* |"));
    assert_non_null(strstr(text, "| `tricks` | up to 2 of [trick](#trick) |"));
    assert_non_null(strstr(text, "\n## trick\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ZOO_TEST(every_type_is_listed_as_it_was_given),
        ZOO_TEST(a_list_of_references_is_checked),
        ZOO_TEST(the_reference_gives_range_default_and_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
