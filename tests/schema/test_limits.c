/* Every bound on what a file may hold. */
#include "schema/sample_schema.h"

#include <stdio.h>

typedef Phrase Piece(int32_t number);

/* `start`, then `count` pieces. The caller frees it. */
static char *file_of(const char *start, Piece *piece, int32_t count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    assert_true(fputs(start, out) >= 0);
    for (int32_t i = 0; i < count; i++)
        assert_true(fputs(piece(i).text, out) >= 0);
    assert_int_equal(fclose(out), 0);
    return text;
}

static bool loads(Zoo *zoo, const char *start, Piece *piece, int32_t count)
{
    char *const text = file_of(start, piece, count);
    const bool loaded = try_load(zoo, text);
    free(text);
    return loaded;
}

static bool says(Zoo *zoo, const char *start, Piece *piece, int32_t count, const char *words)
{
    return !loads(zoo, start, piece, count) && strstr(only_error(zoo), words);
}

static Phrase dash(int32_t number)
{
    (void)number;
    return phrase("- ");
}

static Phrase entry(int32_t number)
{
    return phrase("  b%d: {name: b}\n", number);
}

static Phrase anchor(int32_t number)
{
    return phrase("  b%d: &a%d {name: b}\n", number, number);
}

static Phrase doubling(int32_t number)
{
    return phrase("- &a%d [*a%d, *a%d]\n", number + 1, number, number);
}

static Phrase nameless(int32_t number)
{
    return phrase("  b%d: {}\n", number);
}

static Phrase alias(int32_t number)
{
    return phrase("  b%d: *a\n", number);
}

static Phrase like_next(int32_t number)
{
    return number == 40 ? entry(number) : phrase("  b%d: {like: b%d}\n", number, number + 1);
}

static void nesting_is_bounded(void **state)
{
    assert_true(says(*state, "", dash, NODE_DEPTH_MAX, "expected sections"));
    assert_true(says(*state, "", dash, NODE_DEPTH_MAX + 1, "z:1:65: nested more than 32 deep"));
}

static void entries_are_bounded(void **state)
{
    assert_true(loads(*state, "beasts:\n", entry, SECTION_ENTRIES_MAX));
    assert_true(says(*state, "beasts:\n", entry, SECTION_ENTRIES_MAX + 1,
                     "z:10002:3: beasts may have at most 10000 entries"));
}

static void aliases_are_bounded(void **state)
{
    assert_true(loads(*state, "beasts:\n", anchor, ANCHORS_MAX));
    assert_true(says(*state, "beasts:\n", anchor, ANCHORS_MAX + 1, "more than 1000 anchors"));
    assert_true(says(*state, "- &a0 x\n", doubling, 64, "counting what aliases repeat"));
    expect_error_at(*state, "beasts: &a {rat: *a}", "z:1:18:", "no anchor \"&a\"");
}

static void a_chain_of_likes_is_bounded(void **state)
{
    assert_true(says(*state, "beasts:\n", like_next, 41, "more than 32 entries"));
}

static void sizes_are_bounded(void **state)
{
    char *const text = MEM_NEW(char, SOURCE_BYTES_MAX + 2);
    memset(text, 'a', NODE_TEXT_MAX + 1);
    expect_error(*state, text, "z:1:1: this text is longer than 65536 bytes");
    memset(text, '#', SOURCE_BYTES_MAX + 1);
    expect_error(*state, text, "z:1:1: larger than 8 MB; split it into several files");
    free(text);
}

static void errors_are_bounded(void **state)
{
    Zoo *const zoo = *state;
    assert_false(loads(zoo, "beasts:\n", nameless, DIAGNOSTICS_KEPT_MAX));
    assert_false(zoo->diagnostics.overflowed);
    assert_false(loads(zoo, "beasts:\n", nameless, DIAGNOSTICS_KEPT_MAX + 1));
    assert_true(zoo->diagnostics.overflowed);
    assert_int_equal(zoo->diagnostics.kept.count, DIAGNOSTICS_KEPT_MAX);
    assert_true(says(zoo, "beasts:\n  a: &a {name: a, prey: gnu}\n", alias, 9000, "\"gnu\""));
    assert_int_equal(zoo->diagnostics.repeats, DIAGNOSTICS_REPEATS_MAX + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ZOO_TEST(nesting_is_bounded),  ZOO_TEST(entries_are_bounded),
        ZOO_TEST(aliases_are_bounded), ZOO_TEST(a_chain_of_likes_is_bounded),
        ZOO_TEST(sizes_are_bounded),   ZOO_TEST(errors_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
