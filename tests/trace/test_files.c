/* --trace, the console's `trace` and `underbrood think`, in the real game. */
#include "app/fixture.h"

#include <unistd.h>

#define EARLIER_TRACE "{\"traceEvents\":[]}\n"

enum { THREADS_MAX = 64, FLOWS_MAX = 4096, NESTING_MAX = 16 };

typedef struct {
    bool named;
    int64_t ends[NESTING_MAX];
    int32_t depth;
} Thread;

typedef struct {
    Thread threads[THREADS_MAX];
    VEC_OF(const char *) spans;
    char flows[FLOWS_MAX][4]; /* the first letters of the spans that each passes */
} Reader;

/* Spans come in order of time, the outer first. */
static void read_span(Reader *reader, Thread *thread, const char *event)
{
    const int64_t begin = read_int(event, "ts");
    const int64_t end = begin + read_int(event, "dur");
    while (thread->depth > 0 && thread->ends[thread->depth - 1] <= begin)
        thread->depth--;
    assert_true(thread->named && begin >= 0 && begin <= end && thread->depth < NESTING_MAX);
    assert_true(thread->depth == 0 || end <= thread->ends[thread->depth - 1]);
    thread->ends[thread->depth++] = end;
    VEC_PUSH(&reader->spans, event);
}

static void read_flow(Reader *reader, const char *event, char phase)
{
    assert_in_range(read_int(event, "id"), 1, FLOWS_MAX - 1);
    char *const passed = reader->flows[read_int(event, "id")];
    const size_t before = strlen(passed);
    const int64_t at = read_int(event, "ts");
    assert_int_equal(phase == 's', before == 0);
    if (phase == 'f')
        assert_string_equal(read_string(event, "bp").text, "e");
    for (int32_t i = 0; i < reader->spans.count && strlen(passed) == before; i++) {
        const char *const span = reader->spans.at[i];
        if (read_int(span, "ts") == at && read_int(span, "tid") == read_int(event, "tid") &&
            strstr("snapshot tick adopt", read_string(span, "name").text))
            text_append(passed, sizeof reader->flows[0], "%c", *read_string(span, "name").text);
    }
    assert_int_equal(strlen(passed), before + 1);
}

/* Checks the shape of a trace, and returns how many flows go from a snapshot to its adoption. */
static int32_t read_trace(const char *text)
{
    Reader *const reader = MEM_NEW(Reader, 1);
    assert_string_equal(read_line(text), "");
    for (const char *event = read_item(read_member(text, "traceEvents"), 0); event;
         event = strstr(event + 1, "{\"ph\"")) {
        const char phase = *read_string(event, "ph").text;
        assert_in_range(read_int(event, "tid"), 1, THREADS_MAX - 1);
        assert_true(read_int(event, "pid") == 1 && *read_string(event, "cat").text);
        Thread *const thread = &reader->threads[read_int(event, "tid")];
        if (phase == 'M')
            thread->named |= text_same(read_string(event, "name").text, "thread_name") &&
                             *read_string(read_member(event, "args"), "name").text;
        else if (phase == 'X')
            read_span(reader, thread, event);
        else
            read_flow(reader, event, phase);
    }
    int32_t whole = 0;
    for (int32_t i = 0; i < FLOWS_MAX; i++)
        whole += text_same(reader->flows[i], "sta");
    free(reader->spans.at);
    free(reader);
    return whole;
}

static void think_again(Launcher *launcher, const char *pattern)
{
    const FilePath spike = launch_find(launcher, pattern);
    assert_contains(launch_run(launcher, 0, WORDS("think", spike.text)), "the same as when");
    const char *const json = launch_run(launcher, 0, WORDS("think", spike.text, "--json"));
    assert_string_equal(read_string(json, "plans_hash").text,
                        read_string(read_member(json, "kept"), "plans_hash").text);
    assert_string_equal(read_string(read_item(read_member(json, "stages"), 3), "name").text,
                        "search");
    assert_true(read_int(read_item(read_member(json, "costliest"), 0), "id") > 0);
    assert_true(read_trace(launch_read(launcher, file_path("%s.json", spike.text).text)) > 0);
}

static void play_writes_its_trace_and_spike_on_exit(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath path = launch_write(launcher, "play.json", EARLIER_TRACE);
    const FilePath other = launch_write(launcher, "play.spike", "mine");
    Pty *const pty = fixture_start(*state, NULL, WORDS(PLAY_WORDS, "--trace", path.text));
    wait_turns(pty, 6);
    leave(pty, "S");
    const char *const text = launch_read(launcher, path.text);
    assert_true(read_trace(text) > 0);
    for (Arguments name = WORDS("frame", "input", "act", "journal", "draw", "queued", "decide");
         *name; name++)
        assert_contains(text, phrase("\"%s\"", *name).text);
    assert_string_equal(launch_read(launcher, other.text), "mine");
    think_again(launcher, "play-2.spike");
}

static void stress_writes_a_trace_of_the_pool(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath path = launch_path(launcher, "stress.json");
    launch_run(launcher, 0,
               WORDS("stress", "--phase", "baseline", "--monsters", "4000", "--seconds", "0.1",
                     "--threads", "2", "--trace", path.text));
    const char *const text = launch_read(launcher, path.text);
    assert_true(read_trace(text) >= 4);
    assert_contains(text, "\"decide chunks\"");
    assert_contains(text, "\"pool-0\"");
    think_again(launcher, "stress.spike");
}

static void the_console_writes_new_files_and_leaves_the_run_ranked(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    Pty *const pty = fixture_play(*state);
    wait_turns(pty, 6);
    steer(pty, "trace");
    steer(pty, "trace");
    pty_expect(pty, "Wrote");
    leave(pty, "S");
    const FilePath first = launch_find(launcher, "traces/*[0-9].json");
    assert_true(read_trace(launch_read(launcher, first.text)) > 0);
    assert_int_equal(unlink(first.text), 0);
    assert_true(*launch_find(launcher, "traces/*[0-9].json").text);
    think_again(launcher, "traces/*.spike");
    assert_true(read_bool(fixture_dump(*state), "ranked"));
}

static void bad_paths_and_files_are_refused_at_once(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath nowhere = launch_path(launcher, "no/such.json");
    for (Arguments command = WORDS("play", "stress"); *command; command++) {
        assert_string_equal(launch_run(launcher, 1, WORDS(*command, "--trace", nowhere.text)), "");
        assert_contains(launch_errors(launcher), "cannot write the trace: No such file");
        launch_run(launcher, 1, WORDS(*command, "--trace", launcher->mod.text));
        assert_contains(launch_errors(launcher), "exists and is no trace");
    }
    launch_run(launcher, 2, WORDS("think"));
    launch_run(launcher, 1, WORDS("think", nowhere.text));
    assert_contains(launch_errors(launcher), nowhere.text);
    launch_run(launcher, 1, WORDS("think", launcher->mod.text));
    assert_contains(launch_errors(launcher), "no file of this game");
}

static void a_refused_run_leaves_an_older_trace_alone(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath path = launch_write(launcher, "old.json", EARLIER_TRACE);
    launch_run(launcher, 1, WORDS("play", "--trace", path.text)); /* with no terminal */
    assert_string_equal(launch_read(launcher, path.text), EARLIER_TRACE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(play_writes_its_trace_and_spike_on_exit),
        FIXTURE_TEST(stress_writes_a_trace_of_the_pool),
        FIXTURE_TEST(the_console_writes_new_files_and_leaves_the_run_ranked),
        FIXTURE_TEST(bad_paths_and_files_are_refused_at_once),
        FIXTURE_TEST(a_refused_run_leaves_an_older_trace_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
