/* YAML as people write it: a mod means what its author meant, or is refused at the line. */
#include "catalog/strict.h"

#include "base/bytes.h"

#define VAULT "vaults:\n  v:\n    map:" /* its rows begin on line 4 */

static void rows_that_yaml_takes_for_comments_are_refused(void **state)
{
    (void)state;
    static const Case cases[] = {
        {VAULT " |\n       ##+##\n      #...#\n      #####\n", "5", "as a comment"},
        {VAULT " |\r\n       ##+##\r\n      #...#  \r\n      #####\r\n", "5", "as a comment"},
        {VAULT " >\r       ##+##\r      #...#\r", "5", "as a comment"},
        {VAULT " |\n      ##+##\n      #...#\n    #####\n    from_depth: 2\n", "6", "as a comment"},
        {VAULT " |\n      ##+##\n      #...#\n#####", "6", "as a comment"},
        {VAULT " |\n       ##+##\n\n      #....#\n", "6", "as a comment"},
        {VAULT "\n      #####\n      +...#\n      #####\n", "4", "write \"map: |\""},
        {VAULT "\n      +...#\n      #####\n", "5", "write \"map: |\""},
        {VAULT " |\n      ### ###\n      +.. ..+\n", "3", "row 1 of the map holds a space"},
    };
    expect_errors_on_disk_only(cases, COUNT_OF(cases));
    expect_errors(&(Case){VAULT " |\n      ###\n      +.# # the door\n", "3", "row 2"}, 1);
}

static void a_row_is_found_in_utf16_too(void **state)
{
    (void)state;
    const char *const text = VAULT " |\r\n       ##+##\r\n      #...#\r\n";
    for (int32_t big = 0; big <= 1; big++) {
        uint8_t bytes[256] = {big ? 0xfe : 0xff, big ? 0xff : 0xfe};
        const int32_t length = (int32_t)strlen(text);
        for (int32_t i = 0; i < length; i++)
            bytes[2 + 2 * i + big] = (uint8_t)text[i];
        Diagnostics diagnostics = {0};
        assert_null(
            load_sources((Sources){&(Source){"mod.yaml", bytes, 2 + 2 * length}, 1}, &diagnostics));
        expect_messages(&(Case){text, "5", "as a comment"}, diagnostics.kept.at,
                        diagnostics.kept.count);
        diagnostics_free(&diagnostics);
    }
}

static void true_comments_and_loose_rows_are_read_as_meant(void **state)
{
    (void)state;
    static const char *const mods[] = {
        VAULT " | # a cell\n      ###\n      +.#\n    # the rest\n    #from_depth: 3\n",
        VAULT " |\n      ###  \n       +.#\n\n####################\n#     #.#\n",
        "\xef\xbb\xbf" VAULT " >-\r\n      ###\r\n      +.#\r\n",
        VAULT " '### +.#'\n      ###\n",
    };
    for (int32_t i = 0; i < COUNT_OF(mods); i++) {
        Catalog *const catalog = load_cleanly(mods[i]);
        const Vault *const vault = CATALOG_FIND(catalog->vaults, "v");
        assert_memory_equal(vault->map, "### ", 4);
        assert_string_equal(strchr(vault->map, '+'), "+.#");
        catalog_free(catalog);
    }
}

static void a_mistyped_id_gets_one_error_with_the_likely_one(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"monsters:\n  skelton: {iq: 135}", "2:3", "did you mean \"skeleton\"?"},
        {"items:\n  dager: {price: 1}", "2:3", "did you mean \"dagger\"?"},
        {"buckets:\n  ai_0: {min_iq: 140}", "2:3", "did you mean \"ai-0\"?"},
        {"classes:\n  brawlr: {hp: 9}", "2:3", "A new one would need \"name\""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        assert_null(load_strictly(cases[i].mod, &diagnostics));
        assert_int_equal(diagnostics.kept.count, 1);
        expect_messages(&cases[i], diagnostics.kept.at, 1);
        diagnostics_free(&diagnostics);
    }
    static const Case whole[] = {
        {"roles:\n  sentyr: {patrol: once}", "2:3", "did you mean \"sentry\"?"},
        {"colors:\n  rde: {rgb: '#ff0000'}", "2:3", "did you mean \"red\"?"},
        {"marks:\n  gld: {chance: 50, types: gold}", "2:3", "has no \"mark\""},
    };
    expect_warnings(whole, COUNT_OF(whole));
}

static void null_and_tags_are_refused_where_they_would_be_misread(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"monsters:\n  skeleton: {name: null}", "2:20", "null is YAML's null"},
        {"monsters:\n  skeleton: {description: ~}", "2", "in quotes"},
        {"monsters:\n  skeleton: {verb: &v NULL,\n    shot: 'null'}", "2", "YAML's null"},
        {"monsters:\n  skeleton: {name: !!Danger skeleton}", "2:20", "\"!!Danger\" is a YAML tag"},
        {"monsters:\n  skeleton: {name: !!null x}", "2", "\"!!null\" is a YAML tag"},
        {"monsters:\n  skeleton: {name: !<x> y}", "2", "is a YAML tag"},
        {"monsters:\n  skeleton: !delete\n", "2", "\"!delete\" is a YAML tag"},
        {"monsters:\n  skeleton: {moves: !append [fly]}", "2", "\"!append\""},
        {"monsters: !replace\n  skeleton: {}", "1", "\"!replace\""},
        {"monsters:\n  !!x skeleton: {}", "2", "\"!!x\""},
    };
    expect_errors_on_disk_only(cases, COUNT_OF(cases));
    static const Case always[] = {
        {"monsters:\n  skeleton: ~", "2", "nothing can be deleted"},
        {"monsters:\n  skeleton: {hp: ~}", "2", "hp needs a value"},
        {"monsters:\n  skeleton: {color: null}", "2", "color needs a value"},
        {"monsters:\n  skeleton:\n    faction:", "3", "must be an id in factions, not nothing"},
        {"monsters:\n  skeleton: {faction: [dead]}", "2", "not a list"},
        {"monsters:\n  skeleton: {on_hit: {<<: {}, does: die}}", "2", "\"<<\" is not read"},
    };
    expect_errors(always, COUNT_OF(always));
}

static void null_clears_a_reference_or_a_list_in_a_stored_run_too(void **state)
{
    (void)state;
    Catalog *const first =
        load_cleanly("monsters: {lich: {faction: ~, conditions: null, spells: ~, reactions: ~}}\n"
                     "classes: {brawler: {gifts: !!null ~}}");
    Catalog *const stored = catalog_load(first->sources, &(Diagnostics){0});
    for (const Catalog *catalog = first; catalog; catalog = catalog == first ? stored : NULL) {
        const MonsterKind *const lich = CATALOG_FIND(catalog->monsters, "lich");
        assert_null(lich->faction);
        assert_int_equal(lich->conditions, 0);
        assert_int_equal(lich->spells.count, 0);
        assert_int_equal(catalog->classes.at[0].gifts.count, 0);
    }
    assert_non_null(stored);
    catalog_free(stored);
    catalog_free(first);
}

static void what_was_read_as_meant_still_is(void **state)
{
    (void)state;
    Catalog *const catalog =
        load_cleanly("%YAML 1.1\n%TAG !y! tag:yaml.org,2002:\n--- !!map\n"
                     "factions: {null: {name: 'null'}}\n"
                     "monsters:\n  skeleton: {name: !!str null, faction: null, hp: !y!int 7,\n"
                     "    moves: !!seq [walk], glyph: '~'} # 7 is enough\n"
                     "  lich:\n...\n---\n");
    const MonsterKind *const skeleton = CATALOG_FIND(catalog->monsters, "skeleton");
    assert_string_equal(skeleton->name, "null");
    assert_string_equal(skeleton->faction->id, "null");
    assert_int_equal(skeleton->hp, 7);
    catalog_free(catalog);
    static const Case doubtful[] = {
        {"monsters:\n  skeleton: {glyph: ~}", "2", "read as that character"},
        {"monsters:\n  skeleton:\n    name: Agent #7", "3", "\"#7\" is read as a comment"},
        {"monsters:\n  skeleton:\n    name: &c skeleton", "3", "\"&c\" is read as an anchor"},
    };
    expect_warnings(doubtful, COUNT_OF(doubtful));
}

static void syntax_errors_are_explained_whatever_ends_the_lines(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"monsters:\r  skeleton:\r\tiq: 1\r", "3:1", "not a tab"},
        {"monsters:\r  skeleton:\r    name: \xff\r", "3:11", "UTF-8"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

static void append(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, (int32_t)strlen(text));
}

static void expect_one_error(Sources mods, const char *words)
{
    Diagnostics diagnostics = {0};
    assert_null(load_sources(mods, &diagnostics));
    assert_int_equal(diagnostics.kept.count, 1);
    assert_non_null(strstr(diagnostics.kept.at[0].text, words));
    diagnostics_free(&diagnostics);
}

/* Each file is sound, and within the limit for one file. */
static void what_aliases_repeat_is_limited_over_all_mods(void **state)
{
    (void)state;
    Bytes text = {0};
    append(&text, "monsters:\n  a: &m {like: skeleton, reactions: [&r {on: hurt, effects: "
                  "[&e {does: cure}, *e, *e, *e, *e, *e, *e, *e]}, *r, *r, *r, *r, *r, *r, *r]}\n");
    for (int32_t i = 0; i < 3500; i++)
        append(&text, phrase("  m%d: *m\n", i).text);
    Source mods[100];
    for (int32_t i = 0; i < COUNT_OF(mods); i++)
        mods[i] = (Source){"mod.yaml", text.at, text.count};
    expect_one_error((Sources){mods, COUNT_OF(mods)}, "at most 2000000 values in all");

    text.count = 0;
    append(&text, "- &t '");
    memset(bytes_extend(&text, NODE_TEXT_MAX), ' ', NODE_TEXT_MAX);
    append(&text, "'\n");
    for (int32_t i = 0; i < 3000; i++)
        append(&text, "- *t\n");
    expect_one_error((Sources){&(Source){"mod.yaml", text.at, text.count}, 1}, "values in all");
    bytes_free(&text);
}

static void tag_directives_are_limited_on_disk(void **state)
{
    (void)state;
    Bytes text = {0};
    for (int32_t i = 0; i <= MOD_TAG_DIRECTIVES_MAX; i++)
        append(&text, phrase("%%TAG !t%d! tag:x\n", i).text);
    bytes_append(&text, "---\n", 5);
    expect_errors_on_disk_only(&(Case){(char *)text.at, "101", "more than 100 %TAG lines"}, 1);
    catalog_free(load_cleanly(strchr((char *)text.at, '\n')));
    bytes_free(&text);
}

static void an_entry_declared_new_takes_nothing_from_its_namesake(void **state)
{
    (void)state;
    const char *const text = "monsters: {lich: {new: true, name: moth, glyph: m, iq: 5}}";
    expect_warnings(&(Case){text, "1:19", "replaces the \"lich\""}, 1);
    const Source mod = mod_of(text);
    Diagnostics diagnostics = {0};
    Catalog *const catalogs[] = {
        catalog_load_with((Sources){&mod, 1}, &diagnostics), /* as a stored run does */
        load_strictly(text, &diagnostics),
        load_cleanly(
            "monsters: {lich: {new: false, name: moth}, moth9: {new: true, like: skeleton}}")};
    for (int32_t i = 0; i < COUNT_OF(catalogs); i++) {
        if (!catalogs[i]) {
            fail_msg("%s", diagnostics.kept.at[0].text);
            return;
        }
        const MonsterKind *const lich = CATALOG_FIND(catalogs[i]->monsters, "lich");
        assert_string_equal(lich->name, "moth");
        assert_int_equal(lich->spells.count > 0, i == 2);
        catalog_free(catalogs[i]);
    }
    diagnostics_free(&diagnostics);
    const Case errors[] = {
        {"monsters: {lich: {new: true, name: moth}}", "1", "this monster needs \"glyph\""},
        {"monsters: {lich: {new: perhaps}}", "1:24", "new must be true or false"},
        {"rules: {new: true}", "1:9", "unknown rules field"}};
    expect_errors(errors, COUNT_OF(errors));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_that_yaml_takes_for_comments_are_refused),
        cmocka_unit_test(a_row_is_found_in_utf16_too),
        cmocka_unit_test(true_comments_and_loose_rows_are_read_as_meant),
        cmocka_unit_test(a_mistyped_id_gets_one_error_with_the_likely_one),
        cmocka_unit_test(null_and_tags_are_refused_where_they_would_be_misread),
        cmocka_unit_test(null_clears_a_reference_or_a_list_in_a_stored_run_too),
        cmocka_unit_test(what_was_read_as_meant_still_is),
        cmocka_unit_test(syntax_errors_are_explained_whatever_ends_the_lines),
        cmocka_unit_test(what_aliases_repeat_is_limited_over_all_mods),
        cmocka_unit_test(an_entry_declared_new_takes_nothing_from_its_namesake),
        cmocka_unit_test(tag_directives_are_limited_on_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
