/* What a player sits at: a home, a terminal, and the steps that most tests take. */
#ifndef APP_FIXTURE_H
#define APP_FIXTURE_H

#include "base/mem.h"
#include "game/input.h"
#include "store/records.h"
#include "support/pty.h"
#include "support/reading.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* A hero whom nothing near the surface can kill, however the data is tuned. */
#define SAFE_MOD                                                             \
    "rules: {default_class: tester, depths: 3}\n"                            \
    "items: {chip: {name: chip, glyph: '/', type: missile, frequency: 0}}\n" \
    "classes: {tester: {name: Tester, hp: 10000, damage: 10d10, kit: [{item: chip}]}}\n"
#define CTRL_C "\003"
#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

typedef struct {
    Launcher launcher;
    Pty pty, other;
} Fixture;

static inline int fixture_open(void **state)
{
    Fixture *const fixture = MEM_NEW(Fixture, 1);
    *state = fixture;
    launch_open(&fixture->launcher);
    launch_set_mod(&fixture->launcher, SAFE_MOD);
    return 0;
}

static inline int fixture_close(void **state)
{
    Fixture *const fixture = *state;
    pty_close(&fixture->pty);
    pty_close(&fixture->other);
    launch_close(&fixture->launcher);
    free(fixture);
    return 0;
}

/* When newterm() fails, ncurses loses a block that nothing else can free. Returns the setting. */
static inline FilePath excuse_ncurses_leak(const Launcher *launcher)
{
    const FilePath path = launch_write(launcher, "suppressions", "leak:^new_prescr$\n");
    return file_path("LSAN_OPTIONS=print_suppressions=0:suppressions='%s'", path.text);
}

static inline int32_t turn_shown(const Pty *pty)
{
    return pty_number(pty, "Turn ");
}

static inline void expect_map(Pty *pty)
{
    PTY_UNTIL(pty, pty_shows(pty, "@") && pty_shows(pty, "HP") && turn_shown(pty) >= 0);
}

static inline Pty *fixture_start(Fixture *fixture, Arguments wrapper, Arguments arguments)
{
    pty_start(&fixture->pty, &fixture->launcher, wrapper, arguments);
    expect_map(&fixture->pty);
    return &fixture->pty;
}

#define PLAY_WORDS "play", "--name", "Ada", "--seed", "7"

static inline Pty *fixture_play(Fixture *fixture)
{
    return fixture_start(fixture, NULL, WORDS(PLAY_WORDS));
}

/* Sets beside the hero a foe that soon calls up another. A wizard tries each side for room. */
static inline Pty *fixture_meet_crier(Fixture *fixture)
{
    launch_set_mod(
        &fixture->launcher,
        SAFE_MOD "monsters: {mite: {name: mite, glyph: m, iq: 1, frequency: 0},\n"
                 "  crier: {name: town crier, glyph: c, iq: 200, frequency: 0, sleeps: 0, spells:\n"
                 "    [{says: cries, cooldown: 4, effects: [{does: summon, monster: mite}]}]}}\n");
    Pty *const pty = fixture_start(fixture, NULL, WORDS(PLAY_WORDS, "--wizard"));
    pty_type(pty, "&stown crier\rh\r&stown crier\rj\r&stown crier\rk\r&stown crier\rl\r");
    pty_expect(pty, "c town crier");
    return pty;
}

static inline void take_turn(Pty *pty, const char *keys)
{
    const int32_t before = turn_shown(pty);
    pty_type(pty, keys);
    PTY_UNTIL(pty, turn_shown(pty) > before);
}

/* One at a time, since the repeats of a key are dropped when a monster comes into view. */
static inline void wait_turns(Pty *pty, int32_t turns)
{
    for (int32_t i = 0; i < turns; i++)
        take_turn(pty, ".");
}

static inline void leave(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    pty_expect_exit(pty, 0);
    assert_true(pty_is_restored(pty));
}

static inline const char *fixture_dump(Fixture *fixture)
{
    return launch_run(&fixture->launcher, 0, WORDS("dump", "--json"));
}

/* Returns how many commands the living hero's journal holds, and copies the first `most`. */
static inline int32_t fixture_commands(Fixture *fixture, Command *commands, int32_t most)
{
    RecordFile file = {0};
    Error error;
    int32_t count = 0;
    assert_true(
        records_read(&file, launch_find(&fixture->launcher, "saves/*.journal").text, &error));
    for (int32_t i = 0; i < file.records.count; i++) {
        Archive archive = record_loader(&file.records.at[i]);
        Input input = {INPUT_THREAD_COMMAND};
        if (file.records.at[i].kind == RECORD_INPUT)
            input_archive(&archive, &input);
        if (input.kind == INPUT_COMMAND && count++ < most)
            commands[count - 1] = input.command;
    }
    records_free(&file);
    return count;
}

/* Returns the turns that the recording holds. */
static inline int64_t fixture_verify(Fixture *fixture, const char *pattern)
{
    const FilePath file = launch_find(&fixture->launcher, pattern);
    const char *verdict = "";
    Phrase hash = {""};
    for (Arguments threads = WORDS("0", "1", "4"); *threads; threads++) {
        verdict =
            launch_run(&fixture->launcher, 0,
                       WORDS("replay", file.text, "--verify", "--json", "--threads", *threads));
        assert_true(read_bool(verdict, "ok"));
        hash = *hash.text ? hash : read_string(verdict, "hash");
        assert_string_equal(read_string(verdict, "hash").text, hash.text);
    }
    return read_int(verdict, "turns");
}

static inline bool worker_is(const Pty *pty, const char *name, const char *state)
{
    return strstr(pty_row(pty, name).text, state) != NULL;
}

/* The figure under a heading of the THREADS panel; -1 if there is none. */
static inline int32_t worker_figure(const Pty *pty, const char *name, const char *heading)
{
    const Phrase headings = pty_row(pty, "worker");
    const Phrase row = pty_row(pty, name);
    const char *const found = strstr(headings.text, heading);
    if (!found || !*row.text)
        return -1;
    const char *const end = row.text + (found - headings.text) + strlen(heading);
    const char *start = end;
    while (start > row.text && start[-1] >= '0' && start[-1] <= '9')
        start--;
    return start < end ? (int32_t)strtol(start, NULL, 10) : -1;
}

static inline void steer(Pty *pty, const char *command)
{
    pty_type(pty, phrase(":%s\r", command).text);
}

#endif
