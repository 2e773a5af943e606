/* `stress --compare`, `--scene`, `--max-late` and `--max-frame-ms`, from the command line. */
#include "app/fixture.h"

#define SMALL_RUN "stress", "--phase=baseline", "--monsters=20", "--seconds=0.05"

typedef struct {
    char text[8192];
} Output;

static Launcher *launcher_of(void **state)
{
    return &((Fixture *)*state)->launcher;
}

static Output small_run(Launcher *launcher)
{
    Output output;
    text_format(output.text, sizeof output.text, "%s",
                launch_run(launcher, 0, WORDS(SMALL_RUN, "--json")));
    return output;
}

static Output replaced(const Output *output, const char *old, const char *new)
{
    const char *const at = strstr(output->text, old);
    assert_non_null(at);
    Output changed;
    text_format(changed.text, sizeof changed.text, "%.*s%s%s", (int)(at - output->text),
                output->text, new, at + strlen(old));
    return changed;
}

/* Returns what it said on standard error. */
static const char *compare(Launcher *launcher, const char *text, int status)
{
    const FilePath file = launch_write(launcher, "earlier.json", text);
    launch_run(launcher, status, WORDS(SMALL_RUN, "--threads=0", "--compare", file.text));
    return launch_errors(launcher);
}

static void only_a_rise_in_work_is_a_regression(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const Output earlier = small_run(launcher);
    const char *const phase = read_item(read_member(earlier.text, "phases"), 0);
    const int cells = (int)read_int(read_member(phase, "work"), "cells");
    const Phrase member = phrase("\"cells\":%d", cells);
    assert_int_equal(read_int(read_member(earlier.text, "setup"), "seed"), 1);
    compare(launcher, earlier.text, 0);
    compare(launcher, replaced(&earlier, member.text, "\"cells\":1e9").text, 0);
    assert_contains(
        compare(launcher,
                replaced(&earlier, member.text, phrase("\"cells\":%d", cells * 9 / 10).text).text,
                1),
        phrase("baseline: regression: cells rose from %d to %d", cells * 9 / 10, cells).text);
}

static void it_is_read_as_other_programs_rewrite_it(void **state)
{
    Launcher *const launcher = launcher_of(state);
    Output earlier = small_run(launcher);
    earlier = replaced(&earlier, "{", "{\r\n\t\"note\":  \"a\\/b \\ud83d\\ude00\",\r\n\t");
    earlier = replaced(&earlier, "\"seed\":1,", "\r\n\t\t\"seed\": 1.0,\r\n");
    compare(launcher, replaced(&earlier, "{", "\xef\xbb\xbf{").text, 0);

    const FilePath wide = launch_path(launcher, "utf-16.json");
    FILE *const file = fopen(wide.text, "wb");
    fputs("\xff\xfe", file);
    for (const char *at = earlier.text; *at; at++)
        fwrite((char[]){*at, 0}, 1, 2, file);
    assert_int_equal(fclose(file), 0);
    launch_run(launcher, 0, WORDS(SMALL_RUN, "--compare", wide.text));
}

static void another_run_or_another_file_is_refused_before_any_phase(void **state)
{
    static const char *const changes[][3] = {
        {"\"seed\":1,", "\"seed\":2,", "had seed 2, and this one has seed 1"},
        {"\"seed_text\":\"1\"", "\"seed_text\":\"7\"", "had seed 7"},
        {"\"monsters\":20", "\"monsters\":null", "--monsters 1000, not 20"},
        {"\"duration_ms\":50", "\"duration_ms\":4000", "--seconds 4, not 0.05"},
        {"\"map\":null", "\"map\":{\"name\":\"a.map\",\"hash\":\"0\"}", "another map: a.map"},
        {"\"mods\":[", "\"mods\":[{},", "other mods"},
        {"\"setup\"", "\"other\"", "no \"setup\""},
        {"\"phases\"", "\"other\"", "not the output of `stress --json`"},
        {"\"work\"", "\"other\"", "\"work\" is missing"},
        {"\"cells\":", "\"cells\":-", "\"cells\" is missing, or is not as"},
        {"\"baseline\"", "\"pause\"", "none of the phases"},
        {"\"phases\":[", "\"phases\":[[", "not one whole JSON object"},
    };
    Launcher *const launcher = launcher_of(state);
    const Output earlier = small_run(launcher);
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        const char *const said =
            compare(launcher, replaced(&earlier, changes[i][0], changes[i][1]).text, 1);
        assert_contains(said, changes[i][2]);
        assert_null(strstr(said, "running"));
    }
    assert_contains(compare(launcher, "", 1), "it is empty");
    launch_set_mod(launcher, "rules: {flee_turns: 9}");
    assert_contains(compare(launcher, earlier.text, 1), "other mods");
}

#define SCENE_RUN "stress", "--seconds=0.5", "--json"

/* The first step wins. */
static const char SCENES[] =
    "scenes:\n"
    "  hall:\n"
    "    map: |\n"
    "      ###########\n"
    "      #@p.....aa#\n"
    "      ###########\n"
    "    legend: [{mark: a, monster: skeleton}, {mark: p, name: plate, terrain: plate}]\n"
    "    wires: [{from: plate, on: trodden, does: win}]\n"
    "  twin: {like: hall}\n";

static void a_scene_is_the_load_and_outlasts_its_win(void **state)
{
    Launcher *const launcher = launcher_of(state);
    launch_set_mod(launcher, SCENES);
    const char *const out = launch_run(launcher, 0, WORDS(SCENE_RUN, "--scene=hall"));
    const char *const phase = read_item(read_member(out, "phases"), 0);
    assert_contains(out, "\"scene\":\"hall\"");
    assert_null(strstr(out, "horde"));
    assert_int_equal(read_int(phase, "monsters"), 2);
    assert_true(read_int(phase, "moves") > 0 && read_int(read_member(phase, "work"), "plans") > 0);

    assert_contains(launch_run(launcher, 0, WORDS(SCENE_RUN, "--scene=hall", "--monsters=6")),
                    "\"monsters\":8");
    launch_run(launcher, 1, WORDS(SCENE_RUN, "--scene=hall", "--monsters=7"));
    assert_contains(launch_errors(launcher), "FAIL  baseline: the level has room for 7");
    launch_run(launcher, 2, WORDS("stress", "--scene=hall", "--phase=paths"));
    launch_run(launcher, 2, WORDS("stress", "--scene=hall", "--map=a.map"));
}

static void a_scene_is_compared_only_with_itself(void **state)
{
    Launcher *const launcher = launcher_of(state);
    launch_set_mod(launcher, SCENES);
    const FilePath file = launch_write(launcher, "earlier.json",
                                       launch_run(launcher, 0, WORDS(SCENE_RUN, "--scene=hall")));
    launch_run(launcher, 0,
               WORDS(SCENE_RUN, "--scene=hall", "--threads=0", "--compare", file.text));
    launch_run(launcher, 1, WORDS(SCENE_RUN, "--scene=twin", "--compare", file.text));
    assert_contains(launch_errors(launcher), "another scene: hall, where this has twin");
    launch_run(launcher, 1, WORDS(SCENE_RUN, "--compare", file.text));
    assert_contains(launch_errors(launcher), "another scene: hall, where this has no --scene");
    launch_run(launcher, 1,
               WORDS(SCENE_RUN, "--scene=hall", "--monsters=1000", "--compare", file.text));
    assert_contains(launch_errors(launcher), "--monsters 0, not 1000");
}

static void a_workers_slice_is_reported_only_if_it_has_one(void **state)
{
    Launcher *const launcher = launcher_of(state);
    assert_contains(
        launch_run(launcher, 0, WORDS(SMALL_RUN, "--json", "--threads=1", "--worker-slice-ms=2.5")),
        "\"slice\":{\"limit_us\":2500,\"frames\":");
    assert_null(strstr(small_run(launcher).text, "\"slice\""));
}

/* With so little counted work a frame, most batches are late on any machine. */
static void late_batches_and_long_frames_fail_only_when_limited(void **state)
{
    Launcher *const launcher = launcher_of(state);
    launch_run(launcher, 0, WORDS(SMALL_RUN, "--threads=0", "--slice-work=12", "--max-late=100"));
    launch_run(launcher, 1, WORDS(SMALL_RUN, "--threads=0", "--slice-work=12", "--max-late=50"));
    assert_contains(launch_errors(launcher), "at most 50% of batches were late");
    launch_run(launcher, 1, WORDS(SMALL_RUN, "--max-frame-ms=0"));
    assert_contains(launch_errors(launcher), "no frame took over 0 ms");
    launch_run(launcher, 2, WORDS(SMALL_RUN, "--max-late=101"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(only_a_rise_in_work_is_a_regression),
        FIXTURE_TEST(it_is_read_as_other_programs_rewrite_it),
        FIXTURE_TEST(another_run_or_another_file_is_refused_before_any_phase),
        FIXTURE_TEST(a_scene_is_the_load_and_outlasts_its_win),
        FIXTURE_TEST(a_scene_is_compared_only_with_itself),
        FIXTURE_TEST(a_workers_slice_is_reported_only_if_it_has_one),
        FIXTURE_TEST(late_batches_and_long_frames_fail_only_when_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
