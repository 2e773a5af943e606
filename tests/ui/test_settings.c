#include "ui/fixture.h"

static Error read_text(Settings *settings, const char *text)
{
    Diagnostics diagnostics = {0};
    Error first = {""};
    const Source source = {"config.yaml", (const uint8_t *)text, (int32_t)strlen(text)};
    if (!settings_read(settings, &source, &diagnostics))
        first = diagnostics.kept.at[0];
    diagnostics_free(&diagnostics);
    return first;
}

static void every_preset_gives_every_command_a_key_of_its_own(void **state)
{
    (void)state;
    for (Preset preset = PRESET_VI; preset <= PRESET_LAPTOP; preset++) {
        const Keymap keymap = keymap_of(preset);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_int_not_equal(keymap.of[action].at[0], K_NONE);
            for (int32_t i = 0; i < ACTION_KEYS_MAX && keymap.of[action].at[i]; i++)
                assert_int_equal(keymap_action(&keymap, keymap.of[action].at[i]), action);
        }
    }
}

static void keys_are_laid_over_the_preset(void **state)
{
    (void)state;
    Settings settings;
    assert_string_equal(read_text(&settings, "Options: {Preset: LAPTOP, speed: 50}\n"
                                             "keys: {explore: ctrl-e F5, look: o, rest: none}")
                            .text,
                        "");
    assert_int_equal(settings.speed, 50);
    assert_true(settings.hints);
    assert_int_equal(keymap_action(&settings.keymap, 'w'), ACTION_NORTH);
    assert_int_equal(keymap_action(&settings.keymap, CONTROL('e')), ACTION_EXPLORE);
    assert_int_equal(keymap_action(&settings.keymap, 'o'), ACTION_LOOK);
    assert_string_equal(keymap_keys_text(&settings.keymap.of[ACTION_REST]).text, "none");
}

static void a_mistake_is_placed_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"keys:\n  explore: [o, [F5]]\n", "2:16: explore must be a list of words"},
        {"keys:\n  explore: #\n", "2:3: explore must be text"},
        {"keys:\n  look: F9\n  rest: F9\n", "3:9: \"F9\" is the key of both rest and look"},
        {"keys:\n  look: Hyper-X\n", "2:9: unknown key \"Hyper-X\""},
        {"keys:\n  look: Ctrl-C\n", "2:9: Ctrl-C means the same on every screen"},
        {"keys:\n  look: F5 F6 F7 F8 F9\n", "2:9: a command may have at most 4 keys"},
        {"options:\n  hints: off\n  speed: 900\n", "3:10: speed must be a whole number from 20"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        const Error said = read_text(&settings, cases[i][0]);
        const Phrase expected = phrase("config.yaml:%s", cases[i][1]);
        assert_string_equal(phrase("%.*s", (int)strlen(expected.text), said.text).text,
                            expected.text);
        assert_true(settings.hints);
    }
}

static void what_is_written_reads_back(void **state)
{
    (void)state;
    static const Key awkward[] = {'"', '\\', '#', ' ', ':', 0xa0, 0xfeff, 0x1f41b, K_F12, K_ENTER};
    Settings settings = settings_default();
    Settings read;
    for (int32_t round = 0; round < COUNT_OF(awkward); round++) {
        for (const Field *field = SETTINGS_FIELDS; field->key; field++)
            settings_step(&settings, field, round % 4 ? 1 : -1);
        if (key_parse(key_text(awkward[round]).text))
            settings_bind(&settings, ACTION_LOOK, &(Keys){{awkward[round], K_F12 - 1}});
        Bytes text = {0};
        Error error;
        assert_true(settings_edit(&text, &settings, &settings, &error));
        *bytes_extend(&text, 1) = '\0';
        assert_string_equal(read_text(&read, (const char *)text.at).text, "");
        assert_memory_equal(&read.keymap, &settings.keymap, sizeof read.keymap);
        for (const Field *field = SETTINGS_FIELDS; field->key; field++)
            assert_string_equal(settings_text(&read, field).text,
                                settings_text(&settings, field).text);
        bytes_free(&text);
    }
}

static const char *keys_of(const Settings *settings, Action action)
{
    static Phrase text;
    text = keymap_keys_text(&settings->keymap.of[action]);
    return text.text;
}

static void a_default_key_yields_to_the_player_s(void **state)
{
    (void)state;
    Settings settings;
    assert_string_equal(read_text(&settings, "keys: {explore: x F1}").text, "");
    assert_string_equal(keys_of(&settings, ACTION_EXPLORE), "x F1");
    assert_string_equal(keys_of(&settings, ACTION_HELP), "?");
    assert_string_equal(keys_of(&settings, ACTION_LOOK), "none");
    settings_bind(&settings, ACTION_EXPLORE, NULL);
    assert_string_equal(keys_of(&settings, ACTION_LOOK), "x");
}

static void own_keys_outlast_a_change_of_preset(void **state)
{
    (void)state;
    Settings settings;
    read_text(&settings, "keys: {explore: o F5, wear: w}");
    const Keymap before = settings.keymap;
    const Field *preset = SETTINGS_FIELDS;
    while (!text_same(preset->key, "preset"))
        preset++;
    settings_step(&settings, preset, -1);
    assert_string_equal(keys_of(&settings, ACTION_EXPLORE), "o F5");
    assert_string_equal(keys_of(&settings, ACTION_NORTH), "Up");
    settings_step(&settings, preset, 1);
    assert_memory_equal(&settings.keymap, &before, sizeof before);
}

static void files_are_read_as_people_save_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"keys: {explore: [o, F5]}", "o F5"},
        {"keys:\n  explore:\n  - o\n  - F5\n", "o F5"},
        {"\xef\xbb\xbfkeys:\r\n  explore: o F5\r\n", "o F5"},
        {"keys: {explore: []}", "none"},
        {"keys: {explore: Preset}", "o"},
        {"options:\nkeys:\n", "o"},
        {"\xef\xbb\xbf", "o"},
        {"", "o"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        assert_string_equal(read_text(&settings, cases[i][0]).text, "");
        assert_string_equal(keys_of(&settings, ACTION_EXPLORE), cases[i][1]);
    }
}

/* Turns `ascii` on and gives `explore` the key F5. */
static bool edit(Bytes *text, Error *error)
{
    const Settings before = settings_default();
    Settings after = before;
    after.ascii = true;
    settings_bind(&after, ACTION_EXPLORE, &(Keys){{key_parse("F5")}});
    return settings_edit(text, &before, &after, error);
}

static void an_edit_changes_only_what_the_player_changed(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"# \xc3\xa9\nOptions:\n    ASCII:  no # why\n    speed: 50\nkeys: {explore: 'o'}\n",
         "# \xc3\xa9\nOptions:\n    ASCII:  on # why\n    speed: 50\nkeys: {explore: \"F5\"}\n"},
        {"options:\n    retired: 1 # a\n# b\nkeys: # c\n  # d",
         "options:\n    retired: 1 # a\n    ascii: on\n# b\nkeys: # c\n  explore: \"F5\"\n  # d"},
        {"\xef\xbb\xbfoptions: {ascii: off}\r\n# end",
         "\xef\xbb\xbfoptions: {ascii: on}\r\nkeys:\r\n  explore: \"F5\"\r\n# end"},
        {"# only this", "# only this\noptions:\n  ascii: on\nkeys:\n  explore: \"F5\"\n"},
        {"---\n...\n", "---\noptions:\n  ascii: on\nkeys:\n  explore: \"F5\"\n...\n"},
        {"{keys: {look: [\xc3\xa9, F5],}}",
         "{keys: {look: \"\\xE9\", explore: \"F5\",}, options: {ascii: on}}"},
        {"keys:\n  explore:\n  - o\n  - F6 # a\noptions:\n  ascii: >-\n    off\n  speed: 50",
         "keys:\n  explore:\n    \"F5\" # a\noptions:\n  ascii: on\n  speed: 50"},
        {"options: {ascii: no}\n---\noptions: {ascii: off}\nkeys:",
         "options: {ascii: no}\n---\noptions: {ascii: on}\nkeys:\n  explore: \"F5\"\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes text = {0};
        Error error;
        bytes_append(&text, cases[i][0], (int32_t)strlen(cases[i][0]));
        if (!edit(&text, &error))
            fail_msg("case %d: %s", i, error.text);
        *bytes_extend(&text, 1) = '\0';
        assert_string_equal((const char *)text.at, cases[i][1]);
        bytes_free(&text);
    }
}

static Bytes as_utf16(const char *ascii)
{
    Bytes text = {0};
    bytes_append(&text, "\xff\xfe", 2);
    while (*ascii)
        bytes_append(&text, (char[]){*ascii++, 0}, 2);
    return text;
}

static void an_edit_keeps_the_file_s_encoding(void **state)
{
    (void)state;
    Bytes text = as_utf16("options: {ascii: off}\r\n");
    Bytes expected = as_utf16("options: {ascii: on}\r\nkeys:\r\n  explore: \"F5\"\r\n");
    assert_true(edit(&text, &(Error){""}));
    assert_int_equal(text.count, expected.count);
    assert_memory_equal(text.at, expected.at, (size_t)text.count);
    bytes_free(&text);
    bytes_free(&expected);
}

static void an_edit_that_would_spoil_the_file_is_refused(void **state)
{
    (void)state;
    static const char aliased[] = "options: {ascii: &both off, mouse: *both}\n";
    Bytes text = {0};
    Error error;
    bytes_append(&text, aliased, sizeof aliased - 1);
    assert_false(edit(&text, &error));
    assert_non_null(strstr(error.text, "alias"));
    text.count = 0;
    memset(bytes_extend(&text, SETTINGS_BYTES_MAX), '#', SETTINGS_BYTES_MAX);
    assert_false(edit(&text, &error));
    assert_non_null(strstr(error.text, "64 KiB"));
    bytes_free(&text);
}

static void rebinding_names_a_clash_and_help_follows(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@.."));
    fixture_type(fixture, "?=");
    for (Action action = 0; action < ACTION_EXPLORE; action++)
        fixture_key(fixture, K_DOWN);
    fixture_type(fixture, "\rx");
    assert_shown(fixture, "x is the key for \"look\".");
    assert_shown(fixture, "\"explore\".");
    assert_false(fixture->ui.settings_changed);
    fixture_type(fixture, "x\033");
    assert_true(fixture->ui.settings_changed);
    assert_shown(fixture, "x   explore");
    assert_shown(fixture, "none look");
    fixture_type(fixture, "\033x");
    assert_shown(fixture, "nothing left to explore");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_gives_every_command_a_key_of_its_own),
        cmocka_unit_test(keys_are_laid_over_the_preset),
        cmocka_unit_test(a_mistake_is_placed_and_changes_nothing),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_default_key_yields_to_the_player_s),
        cmocka_unit_test(own_keys_outlast_a_change_of_preset),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(an_edit_changes_only_what_the_player_changed),
        cmocka_unit_test(an_edit_keeps_the_file_s_encoding),
        cmocka_unit_test(an_edit_that_would_spoil_the_file_is_refused),
        cmocka_unit_test(rebinding_names_a_clash_and_help_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
