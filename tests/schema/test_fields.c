/* What well-formed files mean. */
#include "schema/sample_schema.h"

static void expect_dice(Dice dice, int32_t count, int32_t sides, int32_t bonus)
{
    const Dice wanted = {count, sides, bonus};
    assert_memory_equal(&dice, &wanted, sizeof dice);
}

static void reads_every_type(void **state)
{
    const Beast *const beasts =
        load(*state, "beasts:\n"
                     "  owl: {name: owl, legs: 2, tame: no, glyph: \"&\", symbol: \"·\",\n"
                     "    rgb: \"#Ff8000\", bite: 2d6+1, diet: meat, moves: [walk, fly],\n"
                     "    prey: rat, tricks: [{height: 7}, {}]}\n"
                     "  rat: {name: rat}\n");
    assert_string_equal(beasts->id, "owl");
    assert_int_equal(beasts->legs, 2);
    assert_false(beasts->tame);
    assert_int_equal(beasts->glyph, '&');
    assert_int_equal(beasts->symbol, 0xb7);
    assert_int_equal(beasts->rgb, 0xff8000);
    expect_dice(beasts->bite, 2, 6, 1);
    assert_int_equal(beasts->diet, 1);
    assert_int_equal(beasts->moves, 5);
    assert_ptr_equal(beasts->prey, &beasts[1]);
    assert_int_equal(beasts->tricks.count, 2);
    assert_int_equal(beasts->tricks.at[0].height, 7);
    assert_int_equal(beasts->tricks.at[1].height, 1);
}

static void fills_in_defaults(void **state)
{
    Zoo *const zoo = *state;
    const Beast *const rat = load(zoo, RAT);
    assert_int_equal(rat->legs, 4);
    assert_true(rat->tame);
    assert_int_equal(rat->rgb, 0x010203);
    assert_int_equal(rat->symbol, 0);
    assert_null(rat->prey);
    assert_int_equal(rat->tricks.count, 0);
    load(zoo, "");
    assert_int_equal(zoo->gate.fee, 5);
    load(zoo, "gate: {fee: -9}\nbeasts:\n");
    assert_int_equal(zoo->gate.fee, -9);
}

static void takes_short_and_loose_forms(void **state)
{
    expect_dice(load(*state, RAT "    bite: 7")->bite, 0, 0, 7);
    expect_dice(load(*state, RAT "    bite: D6")->bite, 1, 6, 0);
    expect_dice(load(*state, RAT "    bite: 2 d 6 - 2")->bite, 2, 6, -2);
    assert_int_equal(load(*state, RAT "    moves: swim")->moves, 2);
    assert_int_equal(load(*state, RAT "    moves: []")->moves, 0);
    assert_int_equal(load(*state, RAT "    tricks: {height: 3}")->tricks.at[0].height, 3);
    assert_string_equal(load(*state, "beasts:\n  a:\n    name: |\n      big\n      rat\n")->name,
                        "big rat");
}

static void like_copies_first_even_from_further_on(void **state)
{
    const Beast *const beasts = load(*state, "beasts:\n"
                                             "  a: {legs: 1, like: b, prey: none}\n"
                                             "  b: {like: c, tame: false, prey: c}\n"
                                             "  c: {name: sea, legs: 3}\n");
    assert_string_equal(beasts->id, "a");
    assert_string_equal(beasts->name, "sea");
    assert_int_equal(beasts->legs, 1);
    assert_false(beasts->tame);
    assert_null(beasts->prey);
    assert_int_equal(beasts[1].legs, 3);
}

static void a_later_file_changes_only_what_it_gives(void **state)
{
    Zoo *const zoo = *state;
    const Source sources[] = {source_of("base", RAT "    legs: 3\n  pup: {like: rat}\n"),
                              source_of("mod", "beasts: {RAT: {diet: meat}}")};
    assert_true(load_sources(zoo, sources, 2));
    assert_int_equal(zoo->beasts.count, 2);
    assert_int_equal(zoo->beasts.at[0].legs, 3);
    assert_int_equal(zoo->beasts.at[0].diet, 1);
    /* What is like the rat follows it. */
    assert_int_equal(zoo->beasts.at[1].diet, 1);
}

static void aliases_and_further_documents_are_read(void **state)
{
    const Beast *const beasts = load(
        *state, "beasts: {a: &all {name: x, legs: 8}, b: *all}\n---\nbeasts: {a: {legs: 6}}\n");
    assert_int_equal(beasts[0].legs, 6);
    assert_int_equal(beasts[1].legs, 8);
}

static void expect_meat_eater(const Beast *rat)
{
    assert_string_equal(rat->id, "rat");
    assert_string_equal(rat->name, "rat");
    assert_int_equal(rat->legs, 3);
    assert_int_equal(rat->diet, 1);
}

static void habits_of_typing_change_nothing(void **state)
{
    static const char *const files[] = {
        "\xef\xbb\xbf" RAT "    legs: 3\n    diet: meat\n",
        "beasts:\r\n  rat:\r\n    name: rat\r\n    legs: 3\r\n    diet: meat\r\n",
        RAT "    legs: 3\n    diet: meat",
        "\n# Vermin\n" RAT "\n    legs: 3 # one lost\n  \n    diet: meat  \n\n",
        "BEASTS:\n  Rat:\n    Name: rat\n    LEGS: 3\n    diet: Meat\n",
        RAT "    legs: \"3\"\n    'diet': 'meat'\n",
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++)
        expect_meat_eater(load(*state, files[i]));
}

static void utf16_is_read_in_either_order(void **state)
{
    static const char text[] = RAT "    legs: 3\r\n    diet: meat\r\n";
    Zoo *const zoo = *state;
    for (size_t low = 0; low < 2; low++) {
        uint8_t bytes[2 * sizeof text] = {0};
        bytes[low] = 0xff;
        bytes[1 - low] = 0xfe;
        for (size_t i = 0; text[i]; i++)
            bytes[2 + 2 * i + low] = (uint8_t)text[i];
        assert_true(load_sources(zoo, &(Source){"z", bytes, sizeof bytes}, 1));
        expect_meat_eater(zoo->beasts.at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ZOO_TEST(reads_every_type),
        ZOO_TEST(fills_in_defaults),
        ZOO_TEST(takes_short_and_loose_forms),
        ZOO_TEST(like_copies_first_even_from_further_on),
        ZOO_TEST(a_later_file_changes_only_what_it_gives),
        ZOO_TEST(aliases_and_further_documents_are_read),
        ZOO_TEST(habits_of_typing_change_nothing),
        ZOO_TEST(utf16_is_read_in_either_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
