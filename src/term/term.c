/* Opening, closing, suspending and waiting. */
#include "base/mem.h"
#include "term/internal.h"

#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Turns bracketed paste and click reports on or off. Mouse movements are never asked for: each
 * would wake the process. Many descriptions name a mouse and omit the paste mode that goes with it.
 */
static void ask_for_reports(bool pastes, bool clicks)
{
    if (tigetstr("kmous") || input_capability("BE")) {
        putp(pastes ? "\033[?2004h" : "\033[?2004l");
        putp(clicks ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l");
        fflush(stdout);
    }
}

static SCREEN *open_screen(Error *error)
{
    const char *const name = getenv("TERM");
    SCREEN *const screen = name && *name ? newterm(NULL, stdout, stdin) : NULL;
    if (screen && tigetstr("cup")) {
        /* Until it has once resumed a screen, ncurses writes at every move of the cursor. */
        endwin();
        doupdate();
        return screen;
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    error_set(error, "cannot draw on a terminal of type \"%s\"; try TERM=xterm-256color",
              name ? name : "");
    return NULL;
}

Term *term_open(TermLook look, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "this needs a terminal; see --help for what runs without one");
        return NULL;
    }
    if (!signals_catch()) {
        error_set(error, "too many files are open");
        return NULL;
    }
    setlocale(LC_CTYPE, "");
    SCREEN *const screen = open_screen(error);
    if (!screen) {
        signals_release();
        return NULL;
    }
    Term *const term = MEM_NEW(Term, 1);
    *term = (Term){.screen = screen, .look = look};
    signals_set_screen_up(true);
    raw(); /* Ctrl-C is a key, and Ctrl-S freezes nothing */
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    input_begin();
    paint_begin(term);
    ask_for_reports(true, look.mouse);
    return term;
}

Term *term_open_file(FILE *file, int32_t width, int32_t height, Error *error)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    use_env(FALSE); /* LINES and COLUMNS describe some other terminal */
    SCREEN *const screen = newterm("xterm-256color", file, file);
    if (!screen) {
        error_set(error, "terminfo has no entry for xterm-256color; install ncurses-base");
        return NULL;
    }
    Term *const term = MEM_NEW(Term, 1);
    *term = (Term){.screen = screen, .to_file = true};
    resize_term(height, width);
    idcok(stdscr, FALSE); /* on a wider terminal, inserting would push text past the edge */
    typeahead(-1);
    paint_begin(term);
    return term;
}

void term_set_look(Term *term, TermLook look)
{
    const TermLook before = term->look;
    term->look = look;
    if (look.theme != before.theme)
        paint_begin(term);
    if (look.mouse != before.mouse)
        ask_for_reports(true, look.mouse);
}

/* Curses shows the cursor before it leaves the alternate screen. On leaving it, some terminals
 * put back the hidden one that curses saved in order to scroll. */
static void leave_screen(void)
{
    ask_for_reports(false, false);
    endwin();
    const char *const show_cursor = tigetstr("cnorm");
    if (show_cursor)
        putp(show_cursor);
    fflush(stdout);
    signals_set_screen_up(false);
}

void term_close(Term *term)
{
    if (term->to_file) {
        endwin();
    } else {
        leave_screen();
        signals_release();
    }
    delscreen(term->screen);
    canvas_free(&term->canvas);
    canvas_free(&term->shown);
    free(term);
}

static void follow_size(Term *term)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (size.ws_col > 0 && size.ws_row > 0)
        resize_term(size.ws_row, size.ws_col);
    paint_afresh(term);
}

static Key resume(Term *term)
{
    reset_prog_mode(); /* stops a background job until it is in the foreground again */
    signals_set_screen_up(true);
    follow_size(term);
    ask_for_reports(true, term->look.mouse);
    return K_RESUMED;
}

static Key suspend(Term *term)
{
    leave_screen();
    signals_stop_process();
    return resume(term);
}

Key term_key(Term *term)
{
    const TermSignal signal = signals_take();
    if (signal == SIGNAL_END || term->gone)
        return K_HANG_UP;
    if (signal == SIGNAL_CONTINUE)
        return resume(term);
    const Key key = signal == SIGNAL_NONE ? input_read(term) : K_NONE;
    if (signal == SIGNAL_SUSPEND || key == CONTROL('z'))
        return term->stays_up ? K_RESIZED : suspend(term);
    if (signal != SIGNAL_RESIZE && key != CONTROL('l'))
        return canvas_resolve(&term->shown, key);
    follow_size(term);
    return K_RESIZED;
}

void term_disown(void)
{
    signals_set_screen_up(false);
    signals_release();
}

void term_forbid_suspending(Term *term)
{
    term->stays_up = true;
}

void term_wait(Term *term, Nanos deadline, int also)
{
    struct pollfd sources[] = {
        {STDIN_FILENO, POLLIN, 0}, {signals_descriptor(), POLLIN, 0}, {also, POLLIN, 0}};
    if (poll(sources, COUNT_OF(sources), clock_poll_timeout(deadline)) <= 0)
        return;
    /* After a hang-up, reading would fail at once for ever. */
    term->gone |= (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    char drained[64];
    while (sources[1].revents && read(sources[1].fd, drained, sizeof drained) > 0) {
    }
}
