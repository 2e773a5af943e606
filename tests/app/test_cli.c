/* The command line, with no terminal. */
#include "app/fixture.h"
#include "app/listed.h"

#include <sys/wait.h>
#include <unistd.h>

static Launcher *launcher_of(void **state)
{
    return &((Fixture *)*state)->launcher;
}

static void help_and_version_succeed(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const Arguments commands = WORDS("play", "stress", "bot", "replay", "think", "agent", "dump",
                                     "scores", "catalog", "map");
    for (Arguments command = commands; *command; command++) {
        assert_contains(launch_run(launcher, 0, WORDS("--help")), *command);
        assert_contains(launch_run(launcher, 0, WORDS(*command, "--help")),
                        phrase("Usage: underbrood %s", *command).text);
    }
    assert_contains(launch_run(launcher, 0, WORDS("--stress", "-h")), "--phase");
    assert_contains(launch_run(launcher, 0, WORDS("--version")), "underbrood ");
}

typedef struct {
    Arguments arguments;
    const char *complaint;
} Refusal;

static void expect_refusal(Launcher *launcher, int status, Refusal refusal)
{
    assert_string_equal(launch_run(launcher, status, refusal.arguments), "");
    assert_contains(launch_errors(launcher), refusal.complaint);
    assert_int_equal(count_lines(launch_errors(launcher)), 1);
}

static void wrong_usage_gets_one_line_and_status_2(void **state)
{
    const Refusal refusals[] = {
        {WORDS("paly"), "did you mean play?"},
        {WORDS("bot", "--seds", "1"), "did you mean --seed"},
        {WORDS("bot", "--seeds", "5-2"), "rising range"},
        {WORDS("bot", "--jobs"), "needs a value"},
        {WORDS("bot", "--jobs=0"), "from 1 to"},
        {WORDS("bot", "--json=yes"), "takes no value"},
        {WORDS("bot", "--style", "odd"), "careful, plain or reckless"},
        {WORDS("bot", "--class", "odd"), "tester"},
        {WORDS("scores", "--seed", "1"), "--seed goes with play or host or stress or agent or map"},
        {WORDS("scores", "all"), "does not take"},
        {WORDS("play", "--seed", "-1"), "whole number"},
        {WORDS("play", "--name", "\033[2J"), "name"},
        {WORDS("stress", "--phase", "odd"), "baseline"},
        {WORDS("stress", "--phase", "crash", "--threads", "0"), "--threads 0"},
        {WORDS("map", "--seed", "1"), "--depth"},
        {WORDS("map", "--seed", "1", "--depth", "4"), "from 1 to 3"},
        {WORDS("replay"), "FILE"},
        {WORDS("bot", "--record", "--json"), "--record needs a value before --json"},
        {WORDS("play", "--name", "--wizzard"), "write --name=--wizzard"},
        {WORDS("replay", "a", "--cast", "-h"), "--cast needs a value"},
        {WORDS("replay", "--", "-a", "-b"), "does not take \"-b\""},
        {WORDS("bot", "--seeds", "1", "--seeds=2"), "--seeds is given twice"},
        {WORDS("agent", "--class", "archer", "--class", "sneak"), "--class is given twice"},
        {WORDS("stress", "--phase", "odd", "--phase", "pause"), "no phase \"odd\""},
        {WORDS("stress", "--phase", "crash", "--monsters", "50000"), "--monsters has no effect"},
        {WORDS("stress", "--phase", "pause", "--seconds", "1"), "--seconds has no effect"},
        {WORDS("stress", "--phase", "pause", "--map", "a.map"), "--map has no effect"},
        {WORDS("stress", "--phase", "war", "--map", "a.map"), "--map has no effect"},
        {WORDS("stress", "--slice-ms", "1"), "without --threads 0"},
        {WORDS("stress", "--slice-work", "1"), "without --threads 0"},
        {WORDS("stress", "--threads=0", "--slice-ms=1", "--slice-work=1"), "with --slice-work"},
        {WORDS("bot", "--threads=0", "--worker-slice-ms=1"), "no effect with --threads 0"},
        {WORDS("play", "--worker-slice-ms=-1"),
         "takes a number above 0 and up to 1000, not \"-1\""},
        {WORDS("stress", "--worker-slice-ms=0.0001"), "takes a number above 0 and up to 1000"},
        {WORDS("stress", "--threads=1", "--pin"), "--pin has no effect"},
        {WORDS("bot", "--watch", "--jobs=2"), "--jobs has no effect"},
        {WORDS("replay", "a", "--jitter=9"), "without --verify"},
        {WORDS("catalog", "--fields", "--export", "/dev/null/a"), "--fields has no effect"},
        {WORDS("catalog", "--fields", "--json"), "--json has no effect"},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        expect_refusal(launcher_of(state), 2, refusals[i]);
}

static void a_refusal_gets_one_line_and_status_1(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const FilePath missing = launch_path(launcher, "missing");
    const Refusal refusals[] = {
        {WORDS("play"), "needs a terminal"},
        {WORDS("--threads", "1"), "needs a terminal"},
        {WORDS("bot", "--watch"), "needs a terminal"},
        {WORDS("stress", "--watch"), "needs a terminal"},
        {WORDS("dump"), "no saved run"},
        {WORDS("catalog", "--data", missing.text), missing.text},
        {WORDS("stress", "--map", missing.text), missing.text},
        {WORDS("replay", missing.text, "--verify"), missing.text},
        {WORDS("replay", launcher->mod.text, "--verify"), launcher->mod.text},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        expect_refusal(launcher, 1, refusals[i]);
    assert_string_equal(launch_find(launcher, "saves/*").text, "");
}

static void bad_data_is_refused_with_its_place(void **state)
{
    Launcher *const launcher = launcher_of(state);
    launch_set_mod(launcher, "monsters:\n  skeleton:\n    iq: lots\n");
    for (Arguments command = WORDS("catalog", "play", "bot"); *command; command++)
        expect_refusal(launcher, 1, (Refusal){WORDS(*command), "mod.yaml:3:9: "});
}

static void an_empty_mod_or_the_exported_data_changes_nothing(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const FilePath folder = launch_path(launcher, "exported");
    launch_set_mod(launcher, "");
    const uint64_t usual = text_hash(launch_run(launcher, 0, WORDS("catalog", "--json")));
    launch_run(launcher, 0, WORDS("catalog", "--export", folder.text));
    launch_run(launcher, 1, WORDS("catalog", "--export", folder.text));
    assert_int_equal(
        text_hash(launch_run(launcher, 0, WORDS("catalog", "--json", "--data", folder.text))),
        usual);
}

static void the_catalog_lists_a_modded_monster(void **state)
{
    Launcher *const launcher = launcher_of(state);
    launch_set_mod(launcher, "monsters: {scholar: {like: lich, name: sage, glyph: '\"', iq: 90}}");
    const char *const catalog = launch_run(launcher, 0, WORDS("catalog", "--json"));
    assert_string_equal(read_line(catalog), "");
    for (Arguments key = WORDS("items", "terrain", "traps", "statuses", "vaults", "classes"); *key;
         key++)
        assert_true(*read_string(read_item(read_member(catalog, *key), 0), "id").text);
    const char *const monster = listed_monster(catalog, "scholar");
    assert_string_equal(read_string(monster, "name").text, "sage");
    assert_string_equal(read_string(monster, "glyph").text, "\\\"");
    assert_int_equal(read_int(monster, "iq"), 90);
    assert_int_equal(read_int(monster, "bucket"), 2);
}

static void a_map_depends_on_its_seed_alone(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const char *const map = launch_run(launcher, 0, WORDS("map", "--seed", "1", "--depth", "1"));
    const uint64_t first = text_hash(map);
    assert_contains(map, "@");
    assert_int_equal(text_hash(launch_run(launcher, 0, WORDS("map", "--seed=1", "--depth=1"))),
                     first);
    assert_int_not_equal(text_hash(launch_run(launcher, 0, WORDS("map", "--seed=2", "--depth=1"))),
                         first);
}

static void bot_games_are_the_same_however_they_are_run(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const char *const games =
        launch_run(launcher, 0, WORDS("bot", "--json", "--seeds=1-3", "--threads=0"));
    const char *game = games;
    for (int32_t seed = 1; seed <= 3; seed++, game = read_line(game)) {
        assert_int_equal(read_int(game, "seed"), seed);
        assert_string_equal(read_string(game, "class").text, "tester");
        assert_string_equal(read_string(game, "outcome").text, "won");
        assert_int_equal(read_int(game, "depth"), 3);
        assert_true(read_int(game, "turns") > 0);
        assert_true(read_int(game, "actions") > 0);
        assert_in_range(read_int(game, "kills"), 1, read_int(game, "met"));
        assert_int_equal(*read_member(game, "cause"), 'n');
        assert_int_equal(strlen(read_string(game, "hash").text), 16);
    }
    assert_string_equal(game, "");
    const uint64_t expected = text_hash(games);
    for (Arguments way = WORDS("--threads=1", "--threads=4", "--jitter=100", "--jobs=2"); *way;
         way++)
        assert_int_equal(
            text_hash(launch_run(launcher, 0, WORDS("bot", "--json", "--seeds=1-3", *way))),
            expected);
    assert_string_equal(launch_run(launcher, 0, WORDS("scores", "--json")), "");
}

static void check_workers(const char *workers)
{
    for (int32_t i = 0; i < 4; i++) {
        const char *const worker = read_item(workers, i);
        assert_string_equal(read_string(worker, "name").text, phrase("ai-%d", i).text);
        assert_true(*read_string(worker, "state").text);
        assert_true(read_int(worker, "period_ms") > 0);
        assert_true(read_int(worker, "ticks") > 0);
        assert_int_equal(read_int(worker, "restarts") + read_int(worker, "forced"), 0);
    }
}

static void a_short_stress_run_reports_its_figures(void **state)
{
    const char *const report =
        launch_run(launcher_of(state), 0,
                   WORDS("stress", "--json", "--phase=baseline", "--monsters=50", "--seconds=0.6"));
    assert_string_equal(read_line(report), "");
    assert_true(read_bool(report, "ok"));
    const char *const phase = read_item(read_member(report, "phases"), 0);
    const char *const check = read_item(read_member(phase, "checks"), 0);
    assert_string_equal(read_string(phase, "name").text, "baseline");
    assert_true(read_bool(phase, "ok") && read_bool(check, "ok"));
    assert_true(*read_string(check, "name").text);
    assert_int_equal(read_int(phase, "monsters"), 50);
    assert_int_equal(read_int(phase, "allocations"), 0);
    assert_true(read_int(phase, "frames") > 0 && read_int(phase, "plans") > 0);
    assert_in_range(read_int(phase, "late_batches"), 0, read_int(phase, "batches"));
    for (Arguments key = WORDS("frame_cpu_us", "frame_wall_us"); *key; key++) {
        const char *const spread = read_member(phase, *key);
        assert_in_range(read_int(spread, "p99"), read_int(spread, "p50"), read_int(spread, "max"));
    }
    check_workers(read_member(phase, "workers"));
}

static void every_phase_that_is_named_runs_in_that_order(void **state)
{
    const char *const phases =
        read_member(launch_run(launcher_of(state), 0,
                               WORDS("stress", "--json", "--phase=governor", "--phase=baseline",
                                     "--monsters=20", "--seconds=0.6")),
                    "phases");
    assert_string_equal(read_string(read_item(phases, 0), "name").text, "governor");
    assert_string_equal(read_string(read_item(phases, 1), "name").text, "baseline");
    assert_null(read_item(phases, 2));
}

static void a_seed_is_also_given_as_text(void **state)
{
    static const char seed[] = "9007199254740993";
    const Arguments commands[] = {WORDS("map", "--json", "--depth=1", "--seed", seed),
                                  WORDS("bot", "--json", "--threads=0", "--seeds", seed)};
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        assert_string_equal(
            read_string(launch_run(launcher_of(state), 0, commands[i]), "seed_text").text, seed);
}

/* Runs the game as "$@" of a shell script, with its output and errors in the file "said". */
static int run_in_shell(Launcher *launcher, const char *script, Arguments arguments)
{
    const FilePath whole = file_path("exec >\"$0\" 2>&1; %s", script);
    const pid_t pid = fork();
    if (pid == 0)
        launch_exec(launcher, WORDS("sh", "-c", whole.text, launch_path(launcher, "said").text),
                    arguments);
    int status = 0;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    return launch_status(status);
}

static const char *shell_output(Launcher *launcher)
{
    return launch_read(launcher, launch_path(launcher, "said").text);
}

static void jobs_that_cannot_all_start_give_the_same_games(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const Arguments arguments = WORDS("bot", "--threads=0", "--seeds=1-5", "--jobs=5");
    const uint64_t expected = text_hash(launch_run(launcher, 0, arguments));
    /* Descriptors for the pipes of two children, and then of none. */
    for (Arguments limit = WORDS("6", "4"); *limit; limit++) {
        const Phrase script =
            phrase("exec 3>&- 4>&- 5>&- </dev/null; ulimit -n %s; exec \"$@\"", *limit);
        assert_int_equal(run_in_shell(launcher, script.text, arguments), 0);
        assert_int_equal(text_hash(shell_output(launcher)), expected);
    }
}

static void a_job_that_dies_loses_only_its_own_game(void **state)
{
    Launcher *const launcher = launcher_of(state);
    static const char kill_a_child[] =
        "\"$@\" & until read -r first rest </proc/$!/task/$!/children; kill -9 $first; do "
        "kill -0 $! || break; done 2>/dev/null; wait $!";
    assert_int_equal(run_in_shell(launcher, kill_a_child,
                                  WORDS("bot", "--jitter=200", "--seeds=1-4", "--jobs=2")),
                     1);
    assert_contains(shell_output(launcher), "died (Killed); that game is left out");
    assert_contains(shell_output(launcher), "Games 3:");
}

static void the_bot_stops_when_its_output_fails(void **state)
{
    Launcher *const launcher = launcher_of(state);
    assert_int_equal(run_in_shell(launcher, "exec \"$@\" >/dev/full",
                                  WORDS("bot", "--threads=0", "--json", "--seeds=1-3")),
                     1);
    assert_contains(shell_output(launcher), "cannot write the output: No space left");
    assert_contains(shell_output(launcher), "Games 1:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(help_and_version_succeed),
        FIXTURE_TEST(wrong_usage_gets_one_line_and_status_2),
        FIXTURE_TEST(a_refusal_gets_one_line_and_status_1),
        FIXTURE_TEST(bad_data_is_refused_with_its_place),
        FIXTURE_TEST(an_empty_mod_or_the_exported_data_changes_nothing),
        FIXTURE_TEST(the_catalog_lists_a_modded_monster),
        FIXTURE_TEST(a_map_depends_on_its_seed_alone),
        FIXTURE_TEST(bot_games_are_the_same_however_they_are_run),
        FIXTURE_TEST(a_short_stress_run_reports_its_figures),
        FIXTURE_TEST(every_phase_that_is_named_runs_in_that_order),
        FIXTURE_TEST(a_seed_is_also_given_as_text),
        FIXTURE_TEST(jobs_that_cannot_all_start_give_the_same_games),
        FIXTURE_TEST(a_job_that_dies_loses_only_its_own_game),
        FIXTURE_TEST(the_bot_stops_when_its_output_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
