/* Mods, as the command line finds and reports them. */
#include "app/fixture.h"
#include "app/listed.h"
#include "app/mods.h"
#include "store/recording.h"

#include <sys/stat.h>
#include <unistd.h>

#define REFUSED_MOD "tests/fixtures/refused-mod/"

static Launcher *bare_launcher(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    Error error;
    launcher->mod = (FilePath){""};
    assert_true(file_make_folder(launch_path(launcher, "mods/b").text, &error));
    return launcher;
}

static int64_t skeleton_iq(Launcher *launcher, const char *option)
{
    const char *const catalog = launch_run(launcher, 0, WORDS("catalog", "--json", option));
    return read_int(listed_monster(catalog, "skeleton"), "iq");
}

static void the_mods_folder_is_read_in_order_of_name_and_before_data(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    const int64_t usual = skeleton_iq(launcher, NULL);
    launch_write(launcher, "mods/a.yaml", "monsters: {skeleton: {iq: 201}}");
    launch_write(launcher, "mods/notes.txt", "[");
    launch_write(launcher, "mods/.hidden.yaml", "[");
    assert_int_equal(skeleton_iq(launcher, NULL), 201);
    launch_write(launcher, "mods/b/any.YML", "monsters: {skeleton: {iq: 202}}");
    assert_int_equal(skeleton_iq(launcher, NULL), 202);
    launch_write(launcher, "mods/c.yaml", "monsters: {skeleton: {iq: 203}}");
    assert_int_equal(skeleton_iq(launcher, NULL), 203);
    assert_contains(launch_run(launcher, 0, WORDS("catalog")), "mods/b/any.YML\n");
    assert_int_equal(skeleton_iq(launcher, "--no-mods"), usual);
    launch_set_mod(launcher, "monsters: {skeleton: {iq: 204}}");
    assert_int_equal(skeleton_iq(launcher, NULL), 204);
}

static void every_error_of_every_mod_is_told_at_once(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    launch_write(launcher, "mods/a.yaml",
                 "monsters:\n  skeleton:\n    glpyh: s\n    damage: 2d\n    iq: 99999\n"
                 "    glyph: #\n  skeleton: {}\n  ghoul: {like: skelton}\n");
    const Arguments errors =
        WORDS("a.yaml:3:5: unknown monster field \"glpyh\"; did you mean \"glyph\"?",
              "a.yaml:4:13: damage must be a number or dice", "a.yaml:5:9: iq must be",
              "a.yaml:6:5: glyph must be one ASCII character in quotes",
              "a.yaml:7:3: \"skeleton\" is already given on line 2",
              "a.yaml:8:17: unknown monster \"skelton\"; did you mean \"skeleton\"?");
    launch_run(launcher, 1, WORDS("play"));
    for (Arguments error = errors; *error; error++)
        assert_contains(launch_errors(launcher), *error);
    assert_int_equal(count_lines(launch_errors(launcher)), 6);
    launch_write(launcher, "mods/c.yaml", "items:\n\tx:\n");
    launch_run(launcher, 1, WORDS("play"));
    assert_contains(launch_errors(launcher), "indent with spaces, not a tab");
    assert_contains(launch_errors(launcher), errors[0]);
}

static void every_unreadable_mod_is_named(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    const FilePath empty = launch_path(launcher, "mods/b");
    assert_int_equal(truncate(launch_write(launcher, "mods/a.yaml", "").text, 1 << 30), 0);
    launch_run(launcher, 1, WORDS("catalog", "--data", empty.text, "--data", "missing.yaml"));
    assert_contains(launch_errors(launcher), "a.yaml");
    assert_contains(launch_errors(launcher), "mods/b: this folder has no .yaml files");
    assert_contains(launch_errors(launcher), "missing.yaml");
}

static void whatever_is_not_read_is_named(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    Error error;
    launch_write(launcher, "mods/README.md", "");
    launch_write(launcher, "mods/.DS_Store", "");
    assert_contains(launch_run(launcher, 0, WORDS("catalog")), "No errors.");
    launch_write(launcher, "mods/m.yaml.txt", "");
    assert_true(file_make_folder(launch_path(launcher, "mods/b/deep").text, &error));
    assert_int_equal(symlink("gone", launch_path(launcher, "mods/old.bak").text), 0);
    const char *const listing = launch_run(launcher, 0, WORDS("catalog"));
    assert_contains(listing, "m.yaml.txt: warning: not read: the name of a mod must end in .yaml");
    assert_contains(listing, "b/deep: warning: not read: mods are looked for only one folder deep");
    assert_contains(listing, "old.bak: warning: not read: it is a link");
    assert_null(strstr(listing, "No errors"));
    assert_string_equal(read_line(launch_run(launcher, 0, WORDS("catalog", "--json"))), "");
    assert_contains(launch_errors(launcher), "m.yaml.txt");
}

static void a_mod_that_cannot_be_reached_is_an_error(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    const FilePath mods = launch_path(launcher, "mods");
    assert_int_equal(symlink("gone", launch_path(launcher, "mods/linked").text), 0);
    assert_int_equal(mkfifo(launch_path(launcher, "mods/pipe.yaml").text, 0600), 0);
    launch_run(launcher, 1, WORDS("catalog"));
    assert_contains(launch_errors(launcher), "linked: it is a link to something that is not there");
    assert_contains(launch_errors(launcher), "pipe.yaml: it is not an ordinary file");
    assert_int_equal(rename(mods.text, launch_path(launcher, "aside").text), 0);
    assert_int_equal(symlink("mods", mods.text), 0); /* a loop, which stops root too */
    launch_run(launcher, 1, WORDS("catalog"));
    assert_contains(launch_errors(launcher), "mods: ");
    launch_run(launcher, 0, WORDS("catalog", "--no-mods"));
}

static void the_example_mod_does_as_it_says(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    launcher->mod = file_path("docs/examples/scholars.yaml");
    assert_contains(launch_run(launcher, 0, WORDS("catalog")), "No errors.");
    const char *const catalog = launch_run(launcher, 0, WORDS("catalog", "--json"));
    assert_int_equal(read_int(listed_monster(catalog, "bone_scholar"), "certain_at"), 0);
}

static void copy_save_file(Launcher *launcher, const char *name)
{
    Bytes content = {0};
    Error error;
    assert_true(
        bytes_read_file(&content, file_path(REFUSED_MOD "%s", name).text, 1 << 20, &error) &&
        file_make_folder(launch_path(launcher, "saves").text, &error) &&
        file_replace(launch_path(launcher, phrase("saves/%s", name).text).text, &content, NULL,
                     &error));
    bytes_free(&content);
}

/* The figures are those that the release printed. Its hashes belong to its own rules. */
static void expect_sloppy_to_resume(Launcher *launcher)
{
    const char *const dump = launch_run(launcher, 0, WORDS("dump", "--name", "Sloppy", "--json"));
    assert_string_equal(launch_errors(launcher), "");
    assert_string_equal(read_string(dump, "class").text, "brawler");
    assert_int_equal(read_int(dump, "seed"), 3);
    assert_int_equal(read_int(dump, "depth"), 1);
    assert_int_equal(read_int(dump, "turn"), 1);
    assert_int_equal(read_int(dump, "hp"), 10000);
}

/* In the recording, nearly 200 kinds are killed. */
static void expect_kills_to_be_shown(const char *path)
{
    Error error;
    Recording *const recording = recording_open(path, &error);
    if (!recording) {
        fail_msg("%s", error.text);
        return;
    }
    for (int32_t frame = 0; frame < recording->frames.count; frame++)
        assert_non_null(recording_show(recording, frame));
    const View *const last = recording_show(recording, recording->frames.count - 1);
    assert_int_equal(view_turn(last), 201);
    assert_int_equal(last->summary->kills, 199);
    recording_close(recording);
}

static void runs_stored_with_a_mod_that_is_now_refused_still_open(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    const char *const mod = REFUSED_MOD "mod.yaml";
    const char *const recording = REFUSED_MOD "kills.ubr";
    launch_run(launcher, 1, WORDS("catalog", "--data", mod));
    launch_run(launcher, 1, WORDS("replay", "--verify", recording));
    assert_contains(launch_errors(launcher), "played under rules of version 1");
    expect_kills_to_be_shown(recording);
    copy_save_file(launcher, "Sloppy.journal");
    expect_sloppy_to_resume(launcher);
    copy_save_file(launcher, "Sloppy.checkpoint");
    expect_sloppy_to_resume(launcher);
}

static void the_number_of_mods_is_bounded(void **state)
{
    Launcher *const launcher = bare_launcher(state);
    for (int32_t i = 0; i < MODS_MAX; i++)
        launch_write(launcher, phrase("mods/%d.yaml", i).text, "");
    launch_run(launcher, 0, WORDS("catalog"));
    launch_write(launcher, "mods/y.yaml", "");
    launch_write(launcher, "mods/z.yaml", "");
    launch_run(launcher, 1, WORDS("catalog"));
    assert_contains(launch_errors(launcher), "y.yaml: mods may come to at most 900 files");
    assert_int_equal(count_lines(launch_errors(launcher)), 1);
}

static void a_mod_s_text_stays_text(void **state)
{
    Fixture *const fixture = *state;
    Launcher *const launcher = bare_launcher(state);
    launch_write(launcher, "mods/\033[2J.yaml",
                 "rules: {default_class: odd}\n"
                 "classes: {odd: {name: '%n%s\"\\', hp: 10000}}\n"
                 "monsters: {skeleton: {name: '%n%s\"\\ é'}}\n");
    assert_contains(launch_run(launcher, 0, WORDS("catalog")), "mods/?[2J.yaml");
    const char *const catalog = launch_run(launcher, 0, WORDS("catalog", "--json"));
    assert_string_equal(read_line(catalog), "");
    assert_string_equal(read_string(listed_monster(catalog, "skeleton"), "name").text,
                        "%n%s\\\"\\\\ é");
    pty_expect(fixture_play(fixture), "%n%s\"\\");
    launch_write(launcher, "mods/\033[2J.yaml", "monsters: {skeleton: {name: \"\\e[2J\"}}");
    launch_run(launcher, 1, WORDS("catalog"));
    assert_null(strchr(launch_errors(launcher), '\033'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_mods_folder_is_read_in_order_of_name_and_before_data),
        FIXTURE_TEST(every_error_of_every_mod_is_told_at_once),
        FIXTURE_TEST(every_unreadable_mod_is_named),
        FIXTURE_TEST(whatever_is_not_read_is_named),
        FIXTURE_TEST(a_mod_that_cannot_be_reached_is_an_error),
        FIXTURE_TEST(the_example_mod_does_as_it_says),
        FIXTURE_TEST(runs_stored_with_a_mod_that_is_now_refused_still_open),
        FIXTURE_TEST(the_number_of_mods_is_bounded),
        FIXTURE_TEST(a_mod_s_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
