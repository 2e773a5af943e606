#include "ui/desk.h"

static Problem read_text(Settings *settings, const char *text)
{
    Diagnostics diagnostics = {0};
    Problem first = {""};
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
    assert_string_equal(keys_text(&settings.keymap.of[ACTION_REST]).text, "none");
}

static void a_mistake_is_placed_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"keys:\n  explore: x\n", "2:12: \"x\" is the key of both explore and look"},
        {"keys:\n  look: F9\n  rest: F9\n", "3:9: \"F9\" is the key of both rest and look"},
        {"keys:\n  look: Hyper-X\n", "2:9: unknown key \"Hyper-X\""},
        {"keys:\n  look: Ctrl-C\n", "2:9: Ctrl-C means the same on every screen"},
        {"keys:\n  look: F5 F6 F7 F8 F9\n", "2:9: a command may have at most 4 keys"},
        {"keys:\n  exlpore: e\n", "2:3: unknown keys field \"exlpore\"; did you mean \"explore\""},
        {"options:\n  hints: off\n  speed: 900\n", "3:10: speed must be a whole number from 20"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        const Problem said = read_text(&settings, cases[i][0]);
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
            setting_step(&settings, field, round % 4 ? 1 : -1);
        if (key_parse(key_text(awkward[round]).text))
            keymap_bind(&settings.keymap, ACTION_LOOK, awkward[round]);
        Bytes text = {0};
        settings_write(&settings, &text);
        *bytes_extend(&text, 1) = '\0';
        assert_string_equal(read_text(&read, (const char *)text.at).text, "");
        assert_memory_equal(&read.keymap, &settings.keymap, sizeof read.keymap);
        for (const Field *field = SETTINGS_FIELDS; field->key; field++)
            assert_string_equal(setting_text(&read, field).text,
                                setting_text(&settings, field).text);
        bytes_free(&text);
    }
}

static void rebinding_names_a_clash_and_help_follows(void **state)
{
    (void)state;
    Desk *const desk = desk_open(scene_open("@.."));
    desk_type(desk, "?=");
    for (Action action = 0; action < ACTION_EXPLORE; action++)
        desk_key(desk, K_DOWN);
    desk_type(desk, "\rx");
    assert_shown(desk, "x is the key for \"look\".");
    assert_shown(desk, "\"explore\".");
    assert_false(desk->ui.settings_changed);
    desk_type(desk, "x\033");
    assert_true(desk->ui.settings_changed);
    assert_shown(desk, "x   explore");
    assert_shown(desk, "none look");
    desk_type(desk, "\033x");
    assert_shown(desk, "nothing left to explore");
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_gives_every_command_a_key_of_its_own),
        cmocka_unit_test(keys_are_laid_over_the_preset),
        cmocka_unit_test(a_mistake_is_placed_and_changes_nothing),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(rebinding_names_a_clash_and_help_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
