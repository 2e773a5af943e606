/* Terminals that are odd, resized or suspended, and input that is no key. */
#include "app/fixture.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void an_unusable_terminal_gets_one_line_and_no_run(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    const FilePath excuse = excuse_ncurses_leak(&fixture->launcher);
    for (Arguments term = WORDS("TERM=dumb", "TERM=no-such", "TERM=", "-uTERM"); *term; term++) {
        pty_start(pty, &fixture->launcher, WORDS("env", *term, excuse.text), WORDS("play"));
        pty_expect_exit(pty, 1);
        assert_contains(pty->text, "TERM");
        assert_int_equal(count_lines((const char *)pty->output.at), 1);
        assert_true(pty_is_restored(pty));
        assert_string_equal(launch_find(&fixture->launcher, "saves/*").text, "");
    }
}

/* Keys that open a screen from the map, and words that only it shows. */
typedef struct {
    const char *keys, *shows;
} Door;

static const Door DOORS[] = {
    {"x", "go there"},     {"v", "In view"},     {"X", "next place"},    {"i", "D drop"},
    {"ta", "Aiming"},      {"m", " Messages "},  {"@", "Score"},         {"?", "the manual"},
    {"O", " Options "},    {"z", " Abilities "}, {"p", "Choose a perk"}, {"V", "Bestiary"},
    {"\\", "Discoveries"}, {"\033", " Menu "},   {"Q", "Abandon"},       {NULL},
};

static void go_through(Pty *pty, const Door *door)
{
    pty_type(pty, door->keys);
    pty_expect(pty, door->shows);
}

static void come_back(Pty *pty, const Door *door)
{
    pty_type(pty, "\033");
    PTY_UNTIL(pty, !pty_shows(pty, door->shows) && pty_shows(pty, "T threads"));
}

/* Only a clean exit writes a checkpoint this early in a run. */
static void expect_saved(Fixture *fixture, int32_t turn)
{
    assert_int_equal(read_int(fixture_dump(fixture), "turn"), turn);
    assert_int_equal(remove(launch_find(&fixture->launcher, "saves/*.checkpoint").text), 0);
}

static void a_hang_up_or_sigterm_on_any_screen_saves(void **state)
{
    Fixture *const fixture = *state;
    for (int32_t i = 0; i < 2 * (COUNT_OF(DOORS) - 1); i++) {
        Pty *const pty = fixture_play(fixture);
        take_turn(pty, ".");
        const int32_t turn = turn_shown(pty);
        go_through(pty, &DOORS[i / 2]);
        if (i % 2)
            pty_hang_up(pty);
        else
            pty_signal(pty, SIGTERM);
        pty_expect_exit(pty, 0);
        expect_saved(fixture, turn);
    }
}

/* Ctrl-L has the game block in a redraw, Ctrl-Z while it suspends, and S while it exits. */
static void a_signal_to_end_saves_although_the_terminal_is_stalled(void **state)
{
    static const struct {
        int signal;
        const char *keys;
    } cases[] = {{SIGTERM, "\014"}, {SIGHUP, ""}, {SIGINT, "\032"}, {SIGQUIT, "S"}};
    Fixture *const fixture = *state;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *const pty = fixture_play(fixture);
        take_turn(pty, ".");
        assert_int_equal(tcflow(pty->slave, TCOOFF), 0);
        pty_type(pty, cases[i].keys);
        pty_watch(pty, 50);
        pty_signal(pty, cases[i].signal);
        pty_expect_exit(pty, 0);
        expect_saved(fixture, i + 1);
        struct termios modes;
        assert_int_equal(tcgetattr(pty->slave, &modes), 0);
        assert_int_equal(modes.c_lflag, pty->first_modes.c_lflag);
    }
}

static void a_terminal_that_reads_again_finds_itself_restored(void **state)
{
    Pty *const pty = fixture_play(*state);
    take_turn(pty, ".");
    const int filler = open(ptsname(pty->master), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    siginfo_t ended = {0};
    const Nanos give_up = clock_now() + LAUNCH_PATIENCE;
    for (int32_t round = 0; !ended.si_pid && clock_now() < give_up; round++) {
        while (round < 10 && write(filler, "\r", 1) == 1) {
        }
        if (round == 10)
            pty_signal(pty, SIGTERM);
        clock_sleep_until(clock_now() + 5 * NANOS_PER_MS);
        waitid(P_PID, (id_t)pty->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    close(filler);
    assert_int_equal(ended.si_pid, pty->pid);
    pty_expect_exit(pty, 0);
    assert_true(pty_is_restored(pty));
    expect_saved(*state, 1);
}

/* The modes that the shell has set since must stay as they are. */
static void killing_a_suspended_job_saves(void **state)
{
    Fixture *const fixture = *state;
    const Arguments scripts = WORDS("", "stty tostop;", "bg; wait %1;");
    for (int32_t i = 0; scripts[i]; i++) {
        const Phrase script = phrase("stty -echo; %s kill %%1; kill -CONT %%1", scripts[i]);
        Pty *const pty = fixture_start(fixture, PTY_JOB_SHELL(script.text), WORDS(PLAY_WORDS));
        take_turn(pty, ".");
        pty_type(pty, "\032");
        pty_expect_exit(pty, 0);
        expect_saved(fixture, i + 1);
        struct termios modes;
        assert_int_equal(tcgetattr(pty->slave, &modes), 0);
        assert_int_equal(modes.c_lflag & (ECHO | ICANON), ICANON);
        assert_false(pty->alternate_screen || pty->cursor_hidden);
    }
}

static void shrink(Pty *pty)
{
    for (int size = 20; size > 0; size--) {
        pty_resize(pty, size * size / 5 + size % 2, size);
        pty_watch(pty, 1);
    }
    pty_resize(pty, 60, 10);
    pty_expect(pty, "60x10");
}

/* The keys are typed while the screen is too small to show what they would do. */
static void resize_and_expect_the_same(Pty *pty, const char *keys)
{
    char before[sizeof pty->text];
    pty_watch(pty, 60);
    memcpy(before, pty->text, sizeof before);
    shrink(pty);
    pty_type(pty, keys);
    PTY_UNTIL(pty, !pty_has_unread(pty));
    pty_resize(pty, PTY_COLUMNS, PTY_ROWS);
    PTY_UNTIL(pty, strcmp(pty->text, before) == 0);
}

static void resizing_changes_nothing_on_any_screen(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    pty_start(pty, &fixture->launcher, NULL, NULL);
    pty_expect(pty, "New game");
    resize_and_expect_the_same(pty, "\r");
    pty_type(pty, "\r");
    expect_map(pty);
    resize_and_expect_the_same(pty, ".");
    for (const Door *door = DOORS; door->keys; door++) {
        go_through(pty, door);
        resize_and_expect_the_same(pty, "\r");
        come_back(pty, door);
    }
    shrink(pty);
    leave(pty, CTRL_C);
    assert_int_equal(read_int(fixture_dump(fixture), "turn"), 0);
}

/* A process group with no shell above it cannot be stopped from the keyboard. */
static void ctrl_z_gives_the_shell_a_sane_terminal(void **state)
{
    Pty *const pty =
        fixture_start(*state, WORDS("sh", "-mc", "\"$@\"; echo asleep; read x; fg", "sh"),
                      WORDS(PLAY_WORDS, "--realtime"));
    take_turn(pty, "T ");
    pty_type(pty, "\032");
    pty_expect(pty, "asleep");
    assert_true(pty_is_restored(pty));
    pty_type(pty, "\n");
    PTY_UNTIL(pty, pty->alternate_screen && pty_shows(pty, "THREADS") && pty_shows(pty, "paused"));
    take_turn(pty, "\033OC");
    leave(pty, "S");
}

static void a_stopped_process_loses_no_time_and_no_worker(void **state)
{
    Pty *const pty = fixture_start(*state, NULL, WORDS(PLAY_WORDS, "--realtime"));
    take_turn(pty, "T ");
    pty_signal(pty, SIGSTOP);
    pty_watch(pty, 1500);
    const int32_t turn = turn_shown(pty);
    pty_signal(pty, SIGCONT);
    pty_expect(pty, "paused");
    expect_map(pty);
    assert_in_range(turn_shown(pty), turn, turn + 2);
    take_turn(pty, " ");
    for (int32_t i = 0; i < 4; i++)
        PTY_UNTIL(pty, worker_figure(pty, phrase("ai-%d", i).text, " rst") == 0);
    leave(pty, "S");
}

static void without_utf8_the_output_is_ascii(void **state)
{
    Fixture *const fixture = *state;
    for (Arguments locale = WORDS("LC_ALL=C", "LC_ALL=xx_XX.UTF-8"); *locale; locale++) {
        Pty *const pty = fixture_start(fixture, WORDS("env", *locale), WORDS(PLAY_WORDS));
        take_turn(pty, "T.");
        pty_type(pty, "?");
        pty_expect(pty, "Help");
        leave(pty, CTRL_C);
        for (int32_t i = 0; i < pty->output.count; i++)
            assert_in_range(pty->output.at[i], 0, 0x7f);
    }
}

/* Each is followed by a wait, which a menu that had opened would swallow. */
static void what_is_no_key_does_nothing(void **state)
{
    const Arguments inputs =
        WORDS("\033[200~lll\rS\033[A\033[201~", "\033[200~\033]\033[201~", "\033[99;5u", "\033Oz",
              "\033[?62;4c", "\033[<0;12;14m", "\033[<32;12;14M", "\033[<0;1;2;3M", "\033[M#44",
              "\033[[A", "\033[2$", "\033]11;rgb:1111/2222/3333\007", "\033P1$r44m\033\\", "\xe9",
              "\xc3\xa9", "\x80");
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    int32_t waits = 0;
    for (; inputs[waits]; waits++) {
        take_turn(pty, phrase("%s.", inputs[waits]).text);
        assert_int_equal(turn_shown(pty), waits + 1);
    }
    leave(pty, "S");
    assert_int_equal(read_int(fixture_dump(fixture), "turn"), waits);
}

/* The delay is made long, so that a busy machine cannot outlast it. */
static void a_sequence_may_come_in_pieces(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_start(fixture, WORDS("env", "ESCDELAY=30000"), WORDS(PLAY_WORDS));
    for (Arguments piece = WORDS("\033", "[", "C", "\033[9", "4;", "4~", "\xc3"); *piece; piece++) {
        pty_type(pty, *piece);
        pty_watch(pty, 20);
    }
    leave(pty, "\xa9S");
    assert_int_equal(read_int(fixture_dump(fixture), "turn"), 1);
}

static void a_lone_escape_closes_a_menu(void **state)
{
    Pty *const pty = fixture_play(*state);
    pty_type(pty, "Q");
    pty_expect(pty, "Abandon");
    pty_type(pty, "\033");
    PTY_UNTIL(pty, !pty_shows(pty, "Abandon"));
    leave(pty, "S");
}

static void a_panic_of_ctrl_c_and_y_leaves_the_hero_alive(void **state)
{
    Pty *const pty = fixture_play(*state);
    take_turn(pty, "\023."); /* Ctrl-S froze nothing */
    leave(pty, CTRL_C CTRL_C CTRL_C CTRL_C CTRL_C "y");
    assert_int_equal(read_int(fixture_dump(*state), "turn"), 1);
}

static void queued_repeats_are_dropped_when_a_foe_appears(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_meet_crier(fixture);
    leave(pty, "..................................................S");
    assert_in_range(read_int(fixture_dump(fixture), "turn"), 1, 15);
}

static void expect_moves(Fixture *fixture, int32_t count)
{
    Command commands[256] = {0};
    assert_int_equal(fixture_commands(fixture, commands, COUNT_OF(commands)), count);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(commands[i].kind, COMMAND_MOVE);
        assert_int_equal(commands[i].dir, i % DIR_COUNT);
    }
}

static void every_terminal_s_arrows_and_numpad_make_the_one_right_move(void **state)
{
    /* Each line is north, east, south, west, north-east, south-east, south-west, north-west. */
    static const char keys[] = "\033[A\033[C\033[B\033[D\033[5~\033[6~\033[F\033[H"
                               "\033OA\033OC\033OB\033OD\033[5~\033[6~\033OF\033OH"
                               "\033Ox\033Ov\033Or\033Ot\033Oy\033Os\033Oq\033Ow"
                               "862493\033[4~\033[1~"
                               "86249317S";
    Fixture *const fixture = *state;
    int32_t moves = 0;
    launch_write(&fixture->launcher, "config.yaml", "options: {warn_steps: off}");
    for (Arguments name = WORDS("xterm-256color", "tmux-256color", "screen", "putty", "linux");
         *name; name++) {
        Pty *const pty =
            fixture_start(fixture, WORDS("env", phrase("TERM=%s", *name).text), WORDS(PLAY_WORDS));
        pty_type(pty, keys);
        pty_expect_exit(pty, 0);
        expect_moves(fixture, moves += 5 * DIR_COUNT);
    }
}

static Pty *play_on(Fixture *fixture, const char *terminal)
{
    return fixture_start(fixture, WORDS("env", phrase("TERM=%s", terminal).text),
                         WORDS(PLAY_WORDS));
}

/* The command line shows what is typed. PuTTY has its own sequences for the operators. */
static void the_application_keypad_types_its_characters(void **state)
{
    static const char *const cases[][2] = {
        {"xterm-256color", "\033Op\033On\033Ok\033Om\033Oj\033Oo"},
        {"tmux-256color", "\033Op\033On\033Ok\033Om\033Oj\033Oo"},
        {"putty", "\033Op\033On\033Ol\033OS\033OR\033OQ"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *const pty = play_on(*state, cases[i][0]);
        pty_type(pty, phrase(":%s", cases[i][1]).text);
        pty_expect(pty, "0.+-*/");
        pty_signal(pty, SIGTERM);
        pty_expect_exit(pty, 0);
    }
}

static void shifted_keys_are_read_on_every_terminal(void **state)
{
    static const char *const cases[][3] = {
        {"screen-256color", "\033[1;2H", "Shift-Home"},
        {"screen", "\033[6;2~", "Shift-PgDn"},
        {"rxvt", "\033[a", "Shift-Up"},
        {"rxvt", "\033[b", "Shift-Down"},
    };
    Fixture *const fixture = *state;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        launch_write(&fixture->launcher, "config.yaml",
                     phrase("keys: {options: %s}", cases[i][2]).text);
        Pty *const pty = play_on(fixture, cases[i][0]);
        pty_type(pty, cases[i][1]);
        pty_expect(pty, "Rebind keys");
        leave(pty, CTRL_C);
    }
}

static void a_click_past_column_223_is_swallowed_whole(void **state)
{
    Pty *const pty = fixture_play(*state);
    assert_int_equal(write(pty->master, "\033[M \0.", 6), 6);
    leave(pty, "S");
    assert_int_equal(read_int(fixture_dump(*state), "turn"), 0);
}

static void the_description_decides_who_is_asked_for_clicks_and_pastes(void **state)
{
    for (Arguments name = WORDS("vte-256color", "screen-256color", "vt220"); *name; name++) {
        Pty *const pty = play_on(*state, *name);
        leave(pty, "S");
        const bool asked = strcmp(*name, "vt220") != 0;
        assert_int_equal(strstr((const char *)pty->output.at, "\033[?2004h") != NULL, asked);
        assert_int_equal(strstr((const char *)pty->output.at, "\033[?1000h") != NULL, asked);
    }
}

static void a_direct_colour_terminal_gets_true_colour(void **state)
{
    Pty *const pty = play_on(*state, "xterm-direct");
    leave(pty, "S");
    assert_contains((const char *)pty->output.at, "38:2::138:138:138");
}

static void the_linux_console_tells_faint_text_without_dimming(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = play_on(fixture, "linux");
    const Point faint = pty_find(pty, "Turn-based");
    const Point plain = pty_find(pty, "Depth 1");
    assert_false(pty_cell(pty, faint.x, faint.y).attrs.bold);
    assert_true(pty_cell(pty, plain.x, plain.y).attrs.bold);
    leave(pty, "S");
}

static void a_name_keeps_its_combining_marks_under_a_menu_too(void **state)
{
    Pty *const pty = fixture_start(*state, NULL, WORDS("play", "--name", "Zoe\u0308น้ำผึ้ง"));
    for (Arguments keys = WORDS("", "Q"); *keys; keys++) {
        pty_type(pty, *keys);
        pty_expect(pty, **keys ? "Abandon" : "T threads");
        const Point name = pty_find(pty, "Zoe");
        assert_int_equal(pty_cell(pty, name.x + 2, name.y).chars[1], 0x308);
        assert_int_equal(pty_cell(pty, name.x + 5, name.y).chars[2], 0xe49);
    }
    leave(pty, CTRL_C);
}

/* By WCAG's measure, xterm's green, yellow and cyan are under 3:1 against its white. */
static void the_light_theme_in_8_colours_uses_only_dark_inks(void **state)
{
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", "options: {theme: light}");
    Pty *const pty = play_on(fixture, "xterm");
    pty_type(pty, "T");
    pty_expect(pty, "ai-3");
    for (int32_t i = 0; i < PTY_ROWS * PTY_COLUMNS; i++) {
        const VTermScreenCell cell = pty_cell(pty, i % PTY_COLUMNS, i / PTY_COLUMNS);
        const int32_t green = 2; /* the bit that those three share with white */
        assert_false(cell.chars[0] > ' ' && cell.fg.indexed.idx & green);
    }
    leave(pty, CTRL_C);
}

static int32_t luma_of(const Pty *pty, VTermColor color)
{
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->vterm), &color);
    return (color.rgb.red * 30 + color.rgb.green * 59 + color.rgb.blue * 11) / 100;
}

/* Either both colours are the terminal's own, whatever they are, or the game has set both. */
static void expect_legible(const Pty *pty, int32_t colors, int32_t contrast)
{
    for (int32_t i = 0; i < PTY_ROWS * PTY_COLUMNS; i++) {
        const VTermScreenCell cell = pty_cell(pty, i % PTY_COLUMNS, i / PTY_COLUMNS);
        if (cell.chars[0] <= ' ' || cell.chars[0] > '~')
            continue;
        assert_int_equal(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg), colors == 0);
        assert_int_equal(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), colors == 0);
        if (colors == 0)
            continue;
        assert_in_range(cell.fg.indexed.idx, 0, colors - 1);
        assert_false(cell.fg.indexed.idx == 8 || (cell.fg.indexed.idx == 0 && cell.attrs.bold));
        assert_in_range(abs_i32(luma_of(pty, cell.fg) - luma_of(pty, cell.bg)), contrast, 255);
    }
}

static void every_number_of_colours_is_legible(void **state)
{
    static const struct {
        const char *setting, *theme;
        int32_t colors;
    } cases[] = {
        {"TERM=vt220", "dark", 0},        {"NO_COLOR=1", "dark", 0},
        {"NO_COLOR=", "none", 0},         {"TERM=xterm", "dark", 8},
        {"TERM=xterm", "light", 8},       {"TERM=xterm-16color", "dark", 16},
        {"NO_COLOR=", "dark", 256},       {"NO_COLOR=", "light", 256},
        {"NO_COLOR=", "colorblind", 256}, {"NO_COLOR=1", "light", 256},
    };
    Fixture *const fixture = *state;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        launch_write(&fixture->launcher, "config.yaml",
                     phrase("options: {theme: %s}", cases[i].theme).text);
        Pty *const pty = fixture_start(fixture, WORDS("env", cases[i].setting), WORDS(PLAY_WORDS));
        pty_expect(pty, "T threads");
        expect_legible(pty, cases[i].colors, 40);
        pty_type(pty, "O");
        pty_expect(pty, "Rebind keys");
        /* The chosen row must show by more than a colour, unless there are papers to show it. */
        const Point chosen = pty_find(pty, "Theme");
        assert_int_equal(pty_cell(pty, chosen.x, chosen.y).attrs.reverse, cases[i].colors < 256);
        pty_type(pty, CTRL_C);
        pty_expect_exit(pty, 0);
    }
}

static bool cursor_is_on(const Pty *pty, const char *text)
{
    const Point at = pty_cursor(pty);
    return !pty->cursor_hidden &&
           strncmp(pty->text + at.y * (PTY_COLUMNS + 1) + at.x, text, strlen(text)) == 0;
}

static void a_screen_reader_finds_the_cursor_on_what_matters(void **state)
{
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", "options: {screen_reader: on}");
    Pty *const pty = fixture_play(fixture);
    PTY_UNTIL(pty, cursor_is_on(pty, "@"));
    pty_type(pty, "da");
    pty_expect(pty, "drop");
    pty_type(pty, "v");
    PTY_UNTIL(pty, pty_shows(pty, "In view") && pty_shows(pty, "here") && !pty_shows(pty, "HP"));
    pty_type(pty, "vO\033OB");
    PTY_UNTIL(pty, cursor_is_on(pty, "Ascii"));
    assert_false(pty_shows(pty, "--") || pty_shows(pty, "~"));
    leave(pty, CTRL_C);
}

static void the_cursor_returns_although_it_was_saved_hidden(void **state)
{
    Pty *const pty = fixture_play(*state);
    PTY_UNTIL(pty, pty->cursor_hidden);
    pty_watch(pty, 50);
    assert_int_equal(write(pty->slave, "\0337", 2), 2); /* as curses does before it scrolls */
    leave(pty, "S");
}

static void a_crash_leaves_the_terminal_usable(void **state)
{
    Pty *const pty = fixture_start(*state, WORDS("sh", "-c", "ulimit -c 0; exec \"$@\"", "sh"),
                                   WORDS(PLAY_WORDS));
    wait_turns(pty, 2);
    pty_signal(pty, SIGABRT);
    pty_expect_exit(pty, 128 + SIGABRT);
    assert_true(pty_is_restored(pty));
    assert_int_equal(read_int(fixture_dump(*state), "turn"), 2);
}

static void a_crash_does_not_wait_for_a_stalled_terminal(void **state)
{
    Pty *const pty = fixture_start(*state, WORDS("sh", "-c", "ulimit -c 0; exec \"$@\"", "sh"),
                                   WORDS(PLAY_WORDS));
    assert_int_equal(tcflow(pty->slave, TCOOFF), 0);
    pty_signal(pty, SIGABRT);
    pty_expect_exit(pty, 128 + SIGABRT);
}

/* Linux counts a process's calls to write(). Returns -1 where it does not. */
static int64_t writes_so_far(const Pty *pty)
{
    FILE *const file = fopen(phrase("/proc/%d/io", (int)pty->pid).text, "r");
    int64_t count = -1;
    for (Phrase line; file && fgets(line.text, sizeof line.text, file);)
        if (strncmp(line.text, "syscw:", 6) == 0)
            count = strtoll(line.text + 6, NULL, 10);
    if (file)
        fclose(file);
    return count;
}

static void a_screen_is_sent_in_fewer_writes_than_it_has_rows(void **state)
{
    Pty *const pty = fixture_play(*state);
    take_turn(pty, ".");
    const int64_t before = writes_so_far(pty);
    if (before < 0)
        skip();
    go_through(pty, &(Door){"O", " Options "});
    come_back(pty, &(Door){"O", " Options "});
    assert_in_range(writes_so_far(pty) - before, 2, PTY_ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(an_unusable_terminal_gets_one_line_and_no_run),
        FIXTURE_TEST(a_hang_up_or_sigterm_on_any_screen_saves),
        FIXTURE_TEST(a_signal_to_end_saves_although_the_terminal_is_stalled),
        FIXTURE_TEST(a_terminal_that_reads_again_finds_itself_restored),
        FIXTURE_TEST(killing_a_suspended_job_saves),
        FIXTURE_TEST(a_crash_does_not_wait_for_a_stalled_terminal),
        FIXTURE_TEST(a_panic_of_ctrl_c_and_y_leaves_the_hero_alive),
        FIXTURE_TEST(queued_repeats_are_dropped_when_a_foe_appears),
        FIXTURE_TEST(every_terminal_s_arrows_and_numpad_make_the_one_right_move),
        FIXTURE_TEST(the_application_keypad_types_its_characters),
        FIXTURE_TEST(shifted_keys_are_read_on_every_terminal),
        FIXTURE_TEST(a_click_past_column_223_is_swallowed_whole),
        FIXTURE_TEST(the_description_decides_who_is_asked_for_clicks_and_pastes),
        FIXTURE_TEST(a_direct_colour_terminal_gets_true_colour),
        FIXTURE_TEST(the_linux_console_tells_faint_text_without_dimming),
        FIXTURE_TEST(a_name_keeps_its_combining_marks_under_a_menu_too),
        FIXTURE_TEST(the_light_theme_in_8_colours_uses_only_dark_inks),
        FIXTURE_TEST(every_number_of_colours_is_legible),
        FIXTURE_TEST(a_screen_reader_finds_the_cursor_on_what_matters),
        FIXTURE_TEST(resizing_changes_nothing_on_any_screen),
        FIXTURE_TEST(ctrl_z_gives_the_shell_a_sane_terminal),
        FIXTURE_TEST(a_stopped_process_loses_no_time_and_no_worker),
        FIXTURE_TEST(without_utf8_the_output_is_ascii),
        FIXTURE_TEST(what_is_no_key_does_nothing),
        FIXTURE_TEST(a_sequence_may_come_in_pieces),
        FIXTURE_TEST(a_lone_escape_closes_a_menu),
        FIXTURE_TEST(the_cursor_returns_although_it_was_saved_hidden),
        FIXTURE_TEST(a_crash_leaves_the_terminal_usable),
        FIXTURE_TEST(a_screen_is_sent_in_fewer_writes_than_it_has_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
