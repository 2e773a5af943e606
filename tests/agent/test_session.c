/* The protocol, with no process between. */
#include "agent/session.h"
#include "agent/verbs.h"
#include "app/fixture.h"

#define SESSION_TEST(test) cmocka_unit_test_setup_teardown(test, harness_open, harness_close)

typedef struct {
    Catalog *catalog;
    Session *session;
    Bytes replies;
} Harness;

static const char *last_reply(const Harness *harness)
{
    return (const char *)harness->replies.at;
}

static const char *take_reply(Harness *harness)
{
    *bytes_extend(&harness->replies, 1) = '\0';
    harness->replies.count = 0;
    assert_string_equal(read_line(last_reply(harness)), "");
    return last_reply(harness);
}

static int harness_open(void **state)
{
    Harness *const harness = MEM_NEW(Harness, 1);
    const Source mod = {"mod.yaml", (const uint8_t *)SAFE_MOD, (int32_t)strlen(SAFE_MOD)};
    *state = harness;
    harness->catalog = catalog_load_with((Sources){&mod, 1}, &(Diagnostics){0});
    assert_non_null(harness->catalog);
    harness->session =
        session_open(&(SessionSetup){harness->catalog, harness->catalog->rules.default_class, 1},
                     &harness->replies);
    take_reply(harness);
    return 0;
}

static int harness_close(void **state)
{
    Harness *const harness = *state;
    assert_true(session_close(harness->session, &(Error){""}));
    bytes_free(&harness->replies);
    catalog_free(harness->catalog);
    free(harness);
    return 0;
}

static const char *ask(Harness *harness, const char *command)
{
    LineReader lines = {0};
    text_format(lines.buffer, sizeof lines.buffer, "%s\n", command);
    lines.end = (int32_t)strlen(lines.buffer);
    session_answer(harness->session, &lines);
    return take_reply(harness);
}

static bool is_error(const char *reply)
{
    return strncmp(reply, "{\"error\":", 9) == 0;
}

static char map_glyph(const char *reply, const char *thing)
{
    const char *cell = read_item(read_member(reply, "map"), (int32_t)read_int(thing, "y")) + 1;
    for (int64_t x = read_int(thing, "x"); x > 0; x--)
        cell += *cell == '\\' ? 2 : 1;
    return cell[*cell == '\\'];
}

static void the_opening_view_has_the_fixed_members(void **state)
{
    const char *const view = last_reply(*state);
    assert_int_equal(read_int(view, "turn"), 0);
    assert_int_equal(read_int(view, "depth"), 1);
    assert_int_equal(read_int(view, "hp"), 10000);
    assert_int_equal(*read_member(view, "outcome"), 'n');
    assert_int_equal(*read_member(view, "monsters"), '[');
    assert_int_equal(*read_member(view, "items"), '[');
    assert_non_null(read_item(read_member(view, "messages"), 0));
    assert_int_equal(map_glyph(view, view), '@');
    assert_null(read_item(read_member(ask(*state, "look"), "messages"), 0));
}

static void a_bad_line_gets_an_error_and_costs_no_turn(void **state)
{
    static const char *const lines[][2] = {
        {"", "help"},
        {"exlpore", "did you mean \\\"explore\\\""},
        {"%n%s\"", "%n%s"},
        {"move", "move DIR"},
        {"move up", "no direction"},
        {"move n n", "move DIR"},
        {"use 1", "no slot"},
        {"use aa", "no slot"},
        {"throw a 1", "two numbers"},
        {"travel 70000 1", "two numbers"},
        {"travel -1 1", "two numbers"},
        {"reset -1", "no seed"},
        {"reset 1 nobody", "no class"},
        {"reset nobody", "no class"},
        {"reset 18446744073709551616", "no seed"},
        {"reset tester 1", "reset [SEED] [CLASS]"},
        {"ability fly", "no ability of yours"},
        {"perk luck", "no perk on offer"},
        {"spawn skelton 1 1", "did you mean"},
        {"reveal", ""},
        {"enchant a", ""},
        {"use z", ""},
        {"travel 0 0", ""},
        {"rest", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        const char *const reply = ask(*state, lines[i][0]);
        assert_true(is_error(reply));
        assert_contains(read_string(reply, "error").text, lines[i][1]);
        assert_int_equal(read_int(reply, "time_ms"), 0);
    }
    assert_false(is_error(ask(*state, "  WAIT ")));
}

static void reset_begins_the_game_of_that_seed(void **state)
{
    const uint64_t opening = text_hash(last_reply(*state));
    assert_string_equal(read_string(ask(*state, "abandon"), "outcome").text, "abandoned");
    assert_contains(ask(*state, "wait"), "the game is over");
    assert_int_equal(read_int(ask(*state, "reset"), "seed"), 2);
    assert_int_equal(text_hash(ask(*state, "reset 1")), opening);
    const char *const other = ((Harness *)*state)->catalog->classes.at[0].id;
    assert_string_equal(read_string(ask(*state, phrase("reset 1 %s", other).text), "class").text,
                        other);
}

static void reset_takes_a_class_without_a_seed(void **state)
{
    const char *const view = ask(*state, "reset Archer");
    assert_false(is_error(view));
    assert_string_equal(read_string(view, "class").text, "archer");
    assert_int_equal(read_int(view, "seed"), 2);
}

static void a_seed_is_also_given_as_text(void **state)
{
    assert_string_equal(read_string(ask(*state, "reset 9007199254740993"), "seed_text").text,
                        "9007199254740993");
}

static void a_few_commands_go_down_and_meet_monsters(void **state)
{
    const Harness *const harness = *state;
    const char *view = last_reply(harness);
    int32_t sightings = 0;
    for (int32_t i = 0; i < 3000 && read_int(view, "depth") < 2; i++) {
        for (Arguments command = WORDS("fight", "explore", "descend", "wait"); *command; command++)
            if (!is_error(view = ask(*state, *command)))
                break;
        const char *const monster = read_item(read_member(view, "monsters"), 0);
        if (!monster)
            continue;
        const MonsterKind *const kind =
            CATALOG_FIND(harness->catalog->monsters, read_string(monster, "kind").text);
        assert_int_equal(map_glyph(view, monster), kind->glyph);
        sightings++;
    }
    assert_int_equal(read_int(view, "depth"), 2);
    assert_true(sightings > 0);
}

/* "throw SLOT X Y" becomes "throw a 1 1". */
static Phrase example_of(const char *usage)
{
    Phrase example = phrase("%.*s", (int)strcspn(usage, " "), usage);
    while ((usage = strchr(usage, ' ')) && *++usage != '[') {
        const char *const sample = *usage == 'D' ? "n" : strchr("SI", *usage) ? "a" : "1";
        text_append(example.text, sizeof example.text, " %s", sample);
    }
    return example;
}

static const View *view_where_all_is_a(void)
{
    static const Ability ability = {"a"};
    static const Perk perk = {"a", .ranks = 2, .ability = &ability};
    static const Perk *const perks[] = {&perk};
    static const HeroClass hero_class = {.perks = {perks, 1}};
    static const MonsterKind monster = {"a"};
    static const ItemKind item = {"a"};
    static const Catalog catalog = {.monsters = {&monster, 1}, .items = {&item, 1}};
    static const KnownMap known_map = {.grid = {9, 9}};
    static const Summary summary;
    static const View view = {&catalog, &summary, &known_map,
                              .hero = {&hero_class, .level = 2, .talents = {{{&perk}}, 1, 1}}};
    return &view;
}

static void every_kind_of_command_has_a_verb_and_every_verb_is_documented(void **state)
{
    Harness *const harness = *state;
    Bytes manual = {0};
    Error error;
    assert_true(bytes_read_file(&manual, "docs/agent.md", SOURCE_BYTES_MAX, &error));
    *bytes_extend(&manual, 1) = '\0';
    const char *const verbs = read_member(ask(harness, "help"), "commands");
    const View *const view = view_where_all_is_a();
    uint32_t kinds = 0;
    for (int32_t i = 0; read_item(verbs, i); i++) {
        const Phrase usage = read_string(read_item(verbs, i), "usage");
        Instruction order;
        assert_contains((const char *)manual.at, phrase("`%s`", usage.text).text);
        assert_true(verbs_parse(example_of(usage.text).text, view, &order, &error));
        kinds |= order.kind == INSTRUCTION_COMMAND ? 1U << order.command.kind : 0;
    }
    assert_int_equal(kinds, (1U << COMMAND_KIND_COUNT) - 1);
    bytes_free(&manual);
}

static const char *nth_monster(const char *reply, int32_t index)
{
    return read_item(read_member(reply, "monsters"), index);
}

static void a_feint_may_name_its_hunter(void **state)
{
    Harness *const harness = *state;
    ask(harness, "reset 1 brawler");
    ask(harness, "wizard");
    const char *reply = ask(harness, "immortal");
    const Point hero = point((int32_t)read_int(reply, "x"), (int32_t)read_int(reply, "y"));
    int32_t spawned = 0;
    for (Dir dir = DIR_N; dir < DIR_NE && spawned < 2; dir++) {
        const Point at = point_step(hero, dir);
        spawned += !is_error(ask(harness, phrase("spawn goblin_lump %d %d", at.x, at.y).text));
    }
    assert_int_equal(spawned, 2);
    for (int32_t turn = 0; turn < 30; turn++) {
        reply = ask(harness, "wait");
        if (read_bool(nth_monster(reply, 1), "after_hero") &&
            read_int(nth_monster(reply, 1), "thinks_in") > 4)
            break;
    }
    const int64_t charges = read_int(read_member(reply, "charges"), "feint");
    const int id = (int)read_int(nth_monster(reply, 1), "id");
    const Phrase at_hero = phrase("[%d,%d]", hero.x, hero.y);
    const int x = (int)read_int(nth_monster(reply, 0), "x");
    const int y = (int)read_int(nth_monster(reply, 0), "y");
    const Phrase at_other = phrase("[%d,%d]", x, y);
    assert_memory_equal(read_member(nth_monster(reply, 1), "belief"), at_hero.text,
                        strlen(at_hero.text));
    assert_false(read_bool(nth_monster(reply, 1), "wrong_footed"));
    assert_true(is_error(ask(harness, phrase("ability feint %d %d ogre", x, y).text)));
    assert_true(is_error(ask(harness, phrase("ability feint %d %d 99999", x, y).text)));
    assert_true(is_error(ask(harness, phrase("ability heave %d %d %d", x, y, id).text)));
    reply = ask(harness, phrase("ability feint %d %d %d", x, y, id).text);
    assert_int_equal(read_int(read_member(reply, "charges"), "feint"), charges - 1);
    int32_t index = 0;
    while (read_int(nth_monster(reply, index), "id") != id)
        index++;
    assert_memory_equal(read_member(nth_monster(reply, index), "belief"), at_other.text,
                        strlen(at_other.text));
}

static void descend_sets_out_along_the_trail(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Harness harness = {0};
    harness.catalog = catalog_load_with((Sources){0}, &diagnostics);
    harness.session =
        session_open(&(SessionSetup){harness.catalog, harness.catalog->rules.default_class, 1},
                     &harness.replies);
    take_reply(&harness);
    ask(&harness, "wizard");
    ask(&harness, "notarget");
    const int64_t turn =
        read_int(ask(&harness, phrase("depth %d", harness.catalog->rules.depths).text), "turn");
    assert_true(read_int(ask(&harness, "descend"), "turn") > turn);
    assert_true(session_close(harness.session, &(Error){""}));
    bytes_free(&harness.replies);
    catalog_free(harness.catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(the_opening_view_has_the_fixed_members),
        SESSION_TEST(a_bad_line_gets_an_error_and_costs_no_turn),
        SESSION_TEST(reset_begins_the_game_of_that_seed),
        SESSION_TEST(reset_takes_a_class_without_a_seed),
        SESSION_TEST(a_seed_is_also_given_as_text),
        SESSION_TEST(a_few_commands_go_down_and_meet_monsters),
        SESSION_TEST(a_feint_may_name_its_hunter),
        SESSION_TEST(every_kind_of_command_has_a_verb_and_every_verb_is_documented),
        cmocka_unit_test(descend_sets_out_along_the_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
