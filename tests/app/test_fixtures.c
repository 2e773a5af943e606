/* Files written by each format that has been released, which every later version must open.
 * Each folder of tests/fixtures is a home; tools/fixtures.c says what it holds. */
#include "app/fixture.h"
#include "store/recording.h"
#include "ui/settings.h"

#include <glob.h>

typedef void Trial(Fixture *fixture, const char *facts);

static void copy_home(Launcher *launcher, const char *from)
{
    glob_t found = {0};
    Bytes content = {0};
    Error error;
    glob(file_path("%s/*", from).text, GLOB_MARK, NULL, &found);
    glob(file_path("%s/*/*", from).text, GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *const path = found.gl_pathv[i];
        const FilePath to = launch_path(launcher, path + strlen(from) + 1);
        if (path[strlen(path) - 1] == '/')
            assert_true(file_make_folder(to.text, &error));
        else
            assert_true(bytes_read_file(&content, path, RECORD_FILE_BYTES_MAX, &error) &&
                        file_replace(to.text, &content, NULL, &error));
    }
    bytes_free(&content);
    globfree(&found);
}

static void try_every_format(Fixture *fixture, Trial *trial)
{
    Launcher *const launcher = &fixture->launcher;
    for (int32_t format = 1; format <= FORMAT_VERSION; format++) {
        launch_close(launcher);
        launch_open(launcher);
        copy_home(launcher, phrase("tests/fixtures/format-%d", format).text);
        Error facts;
        text_format(facts.text, sizeof facts.text, "%s",
                    launch_read(launcher, launch_path(launcher, "facts.json").text));
        trial(fixture, facts.text);
    }
}

static void resume(Fixture *fixture, const char *facts)
{
    const char *const living = read_member(facts, "living");
    const char *const dump = launch_run(&fixture->launcher, 0, WORDS("dump", "--json"));
    assert_null(strstr(launch_errors(&fixture->launcher), "damaged"));
    for (Arguments key = WORDS("seed", "turn", "depth", "hp"); *key; key++)
        assert_int_equal(read_int(dump, *key), read_int(living, *key));
    for (Arguments key = WORDS("name", "class"); *key; key++)
        assert_string_equal(read_string(dump, *key).text, read_string(living, *key).text);
    Pty *const pty = fixture_start(fixture, NULL, WORDS("play"));
    assert_int_equal(turn_shown(pty), read_int(living, "turn"));
    take_turn(pty, ".");
}

static void the_save_resumes(void **state)
{
    try_every_format(*state, resume);
}

static void watch(Fixture *fixture, const char *facts)
{
    const char *const ended = read_member(facts, "ended");
    const FilePath path = launch_path(&fixture->launcher, "recordings/ended.ubr");
    Error error;
    Recording *const recording = recording_open(path.text, &error);
    if (!recording) {
        fail_msg("%s", error.text);
        return;
    }
    for (int32_t still = 0; still < recording->frames.count; still++)
        assert_non_null(recording_show(recording, still));
    const View *const last = recording_show(recording, recording->frames.count - 1);
    assert_int_equal(view_turn(last), read_int(ended, "turn"));
    assert_int_equal(last->hero.hp, read_int(ended, "hp"));
    assert_int_equal(last->summary->kills, read_int(ended, "kills"));
    const bool same_rules = recording->header.rules_version == RULES_VERSION;
    recording_close(recording);
    launch_run(&fixture->launcher, same_rules ? 0 : 1, WORDS("replay", "--verify", path.text));
    const char *const score = launch_run(&fixture->launcher, 0, WORDS("scores", "--json"));
    assert_string_equal(read_string(score, "name").text, read_string(ended, "name").text);
}

/* If this fails to verify, the rules have changed and RULES_VERSION has not. */
static void the_recording_plays_and_is_among_the_scores(void **state)
{
    try_every_format(*state, watch);
}

static void read_settings(Fixture *fixture, const char *facts)
{
    (void)facts;
    const char *const text =
        launch_read(&fixture->launcher, launch_path(&fixture->launcher, "config.yaml").text);
    const Source source = {"config.yaml", (const uint8_t *)text, (int32_t)strlen(text)};
    Settings settings = settings_default();
    Diagnostics diagnostics = {0};
    if (!settings_read(&settings, &source, &diagnostics))
        fail_msg("%s", diagnostics.kept.at[0].text);
    assert_true(settings.ascii);
}

static void the_settings_are_read(void **state)
{
    try_every_format(*state, read_settings);
}

static void load_mod(Fixture *fixture, const char *facts)
{
    (void)facts;
    assert_contains(launch_run(&fixture->launcher, 0, WORDS("catalog")), "& bone_scholar");
}

static void the_mod_loads(void **state)
{
    try_every_format(*state, load_mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_save_resumes),
        FIXTURE_TEST(the_settings_are_read),
        FIXTURE_TEST(the_recording_plays_and_is_among_the_scores),
        FIXTURE_TEST(the_mod_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
