#include "base/error.h"
#include "base/mem.h"

#include "support/test.h"

static void text_is_cut_at_a_whole_character(void **state)
{
    (void)state;
    const char *const kept[] = {"", "a", "a", "aé", "aé", "aé", "aé€"};
    for (int32_t i = 0; i < COUNT_OF(kept); i++) {
        char buffer[8];
        text_format(buffer, (size_t)i + 1, "%s", "aé€z");
        assert_string_equal(buffer, kept[i]);
    }
}

static void appending_stops_when_full(void **state)
{
    (void)state;
    char buffer[6] = "ab";
    text_append(buffer, sizeof buffer, "%d", 12);
    text_append(buffer, sizeof buffer, "xyz");
    text_append(buffer, sizeof buffer, "more");
    assert_string_equal(buffer, "ab12x");
}

static void runes_of_every_length_are_read(void **state)
{
    (void)state;
    const char *text = "aé€\xf0\x9f\x90\x9c";
    const Rune runes[] = {'a', 0xe9, 0x20ac, 0x1f41c, 0};
    for (int32_t i = 0; i < COUNT_OF(runes); i++)
        assert_int_equal(text_next_rune(&text), runes[i]);
}

static void malformed_bytes_are_passed_one_at_a_time(void **state)
{
    (void)state;
    /* Stray, overlong, cut short, a surrogate, past the last code point, never a lead. */
    const char *const bad[] = {"\x80",         "\xc0\xaf",         "\xe2\x82",
                               "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        const char *text = bad[i];
        assert_int_equal(text_next_rune(&text), RUNE_INVALID);
        assert_ptr_equal(text, bad[i] + 1);
    }
}

static void a_error_quotes_outside_text_safely(void **state)
{
    (void)state;
    Error error;
    assert_false(text_is_printable("\xc2\x9b"));
    assert_false(error_set(&error, "%s", "é\033[2J\xff\xc2\x9b"));
    error_set(&error, "file: %s", error.text);
    assert_string_equal(error.text, "file: é?[2J???");
    assert_true(text_is_printable(error.text));
}

static void whole_numbers_are_read_strictly(void **state)
{
    (void)state;
    int64_t value = 0;
    assert_true(text_to_i64("-42", &value) && value == -42);
    assert_true(text_to_i64("+9223372036854775807", &value) && value == INT64_MAX);
    const char *const bad[] = {"", "-", " 1", "1 ", "1.0", "0x1", "--1", "9223372036854775808"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_i64(bad[i], &value));
    uint64_t wide = 0;
    assert_true(text_to_u64("18446744073709551615", &wide) && wide == UINT64_MAX);
    assert_false(text_to_u64("18446744073709551616", &wide));
    assert_false(text_to_u64("-1", &wide));
    int32_t bounded = 0;
    assert_true(text_to_i32("1", 1, 9, &bounded) && bounded == 1);
    assert_true(text_to_i32("9", 1, 9, &bounded) && bounded == 9);
    const char *const outside[] = {"0", "10", "4294967297", "x"};
    for (int32_t i = 0; i < COUNT_OF(outside); i++)
        assert_false(text_to_i32(outside[i], 1, 9, &bounded));
    assert_int_equal(bounded, 9);
}

static void decimals_are_read_in_thousandths(void **state)
{
    (void)state;
    int64_t value = 0;
    assert_true(text_to_thousandths("2", &value) && value == 2000);
    assert_true(text_to_thousandths(".25", &value) && value == 250);
    assert_true(text_to_thousandths("1.2349", &value) && value == 1234);
    const char *const bad[] = {"", ".", "-1", "1,5", "1.2.3", "1e3", "1234567890123"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_thousandths(bad[i], &value));
}

static void letter_case_is_ignored(void **state)
{
    (void)state;
    assert_true(text_same("Lich", "lICH"));
    assert_false(text_same("lich", "lichen") || text_same("lichen", "lich"));
    assert_int_equal(text_hash("Lich"), text_hash("lICH"));
    assert_int_not_equal(text_hash("rat"), text_hash("tar"));
    assert_string_equal(phrase_with_article("Ogre").text, "an Ogre");
    assert_string_equal(phrase_with_article("goblin").text, "a goblin");
}

static const char *suggested(const char *typed)
{
    const char *const words[] = {"height", "weight", "skeleton"};
    Suggestion suggestion = {.typed = typed};
    for (int32_t i = 0; i < COUNT_OF(words); i++)
        text_suggest(&suggestion, words[i]);
    return suggestion.best ? suggestion.best : "";
}

static void the_nearest_word_is_suggested_if_it_is_near(void **state)
{
    (void)state;
    assert_string_equal(suggested("wieght"), "weight");
    assert_string_equal(suggested("SKELTON"), "skeleton");
    assert_string_equal(suggested("dragon"), "");
    assert_string_equal(suggested(phrase("%090d", 0).text), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_at_a_whole_character),
        cmocka_unit_test(appending_stops_when_full),
        cmocka_unit_test(runes_of_every_length_are_read),
        cmocka_unit_test(malformed_bytes_are_passed_one_at_a_time),
        cmocka_unit_test(a_error_quotes_outside_text_safely),
        cmocka_unit_test(whole_numbers_are_read_strictly),
        cmocka_unit_test(decimals_are_read_in_thousandths),
        cmocka_unit_test(letter_case_is_ignored),
        cmocka_unit_test(the_nearest_word_is_suggested_if_it_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
