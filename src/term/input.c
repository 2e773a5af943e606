/* Turns what curses reads into Keys. Two of its decoders are not used. get_wch() loses the keys
 * that follow a stray byte. getmouse() blocks on a report that is cut short, takes a drag for a
 * click, and under tmux and screen knows only the old reports, which end at column 223. */
#include "base/mem.h"
#include "term/internal.h"

#include <stdlib.h>
#include <wchar.h>

enum {
    ESCAPE_DELAY_MS = 40,
    PASTE_BEGINS = K_HANG_UP + 1,
    PASTE_ENDS,
    FIRST_OWN_CODE = KEY_MAX + 1000
};

/* Each key's terminfo names, and the sequences that terminals send for it although their
 * descriptions do not say so. Where two rows claim one sequence, the later row wins. */
static const struct {
    Key key;
    const char *sources[6];
} KEYS[] = {
    {K_SHIFT_DIR + DIR_N, {"kUP", "\033[1;2A"}},
    {K_SHIFT_DIR + DIR_S, {"kDN", "\033[1;2B"}},
    {K_SHIFT_DIR + DIR_E, {"kRIT", "\033[1;2C"}},
    {K_SHIFT_DIR + DIR_W, {"kLFT", "\033[1;2D"}},
    {K_SHIFT_DIR + DIR_NW, {"kHOM", "\033[1;2H"}},
    {K_SHIFT_DIR + DIR_SW, {"kEND", "\033[1;2F"}},
    {K_SHIFT_DIR + DIR_NE, {"kPRV", "\033[5;2~"}},
    {K_SHIFT_DIR + DIR_SE, {"kNXT", "\033[6;2~"}},
    {K_F2, {"\033OQ"}},
    {K_F3, {"\033OR"}},
    {K_CENTRE, {"kb2", "kbeg", "\033[G", "\033[E", "\033OE", "\033Ou"}},
    {'0', {"\033Op"}},
    {'.', {"\033On"}},
    {'+', {"kpADD", "\033Ok"}},
    {'-', {"kpSUB", "\033Om"}},
    {'*', {"kpMUL", "\033Oj"}},
    {'/', {"kpDIV", "\033Oo"}},
    {K_UP, {"kcuu1", "\033[A", "\033OA", "\033Ox"}},
    {K_DOWN, {"kcud1", "\033[B", "\033OB", "\033Or"}},
    {K_RIGHT, {"kcuf1", "\033[C", "\033OC", "\033Ov"}},
    {K_LEFT, {"kcub1", "\033[D", "\033OD", "\033Ot"}},
    {K_HOME, {"khome", "\033[H", "\033OH", "\033[1~", "\033Ow"}},
    {K_END, {"kend", "\033[F", "\033OF", "\033[4~", "\033Oq"}},
    {K_PAGE_UP, {"kpp", "\033[5~", "\033Oy"}},
    {K_PAGE_DOWN, {"knp", "\033[6~", "\033Os"}},
    {K_ENTER, {"kent", "\033OM", "\n"}},
    {K_BACK_TAB, {"kcbt"}},
    {K_INSERT, {"kich1"}},
    {K_DELETE, {"kdch1"}},
    {K_BACKSPACE, {"kbs", "\b"}},
    {PASTE_BEGINS, {"\033[200~"}},
    {PASTE_ENDS, {"\033[201~"}},
};

const char *input_capability(const char *name)
{
    const char *const value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

void input_begin(void)
{
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    define_key(NULL, KEY_MOUSE); /* curses would take a report's start, and leave the rest */
    for (int32_t row = 0; row < COUNT_OF(KEYS); row++)
        for (int32_t i = 0; i < COUNT_OF(KEYS[row].sources) && KEYS[row].sources[i]; i++) {
            const char *const source = KEYS[row].sources[i];
            const char *const sequence = *source < ' ' ? source : input_capability(source);
            if (sequence)
                define_key(sequence, FIRST_OWN_CODE + row);
        }
}

/* The next byte of a sequence that has begun, which a slow line may hold up. ERR if none comes,
 * or if it is out of range: then it begins something else, and is left to be read. */
static int next_within(int low, int high)
{
    timeout(get_escdelay());
    const int next = getch();
    nodelay(stdscr, TRUE);
    if (next >= low && next <= high)
        return next;
    if (next != ERR)
        ungetch(next);
    return ERR;
}

/* A report's column and row count from 1. Releases, drags and the middle button are no keys. */
static Key key_of_report(const int32_t report[3])
{
    enum { LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIERS = 4 | 8 | 16 };
    const int32_t button = report[0] & ~MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return button == WHEEL_UP ? K_WHEEL_UP : K_WHEEL_DOWN;
    if ((button != LEFT && button != RIGHT) || report[1] < 1 || report[2] < 1)
        return K_NONE;
    return key_click(button == LEFT ? K_CLICK : K_RIGHT_CLICK, report[1] - 1, report[2] - 1);
}

/* Reads the rest of a sequence that is no key. Only a mouse report means anything. */
static Key read_control_sequence(void)
{
    int32_t numbers[3] = {0};
    int32_t field = 0;
    const int first = next_within(' ', '~');
    if (first == 'M') { /* an old report: three bytes, with NUL for a place past 223 */
        for (int32_t i = 0; i < 3; i++)
            numbers[i] = next_within(0, 0xff) - ' ';
        return key_of_report(numbers);
    }
    if (first == '[') /* a function key of the Linux console */
        next_within('A', 'E');
    int next = first == '<' ? next_within(' ', '~') : first;
    /* rxvt ends its shifted keys with a $ after one number. Elsewhere a $ comes before the end. */
    for (; next != ERR && next < '@' && (next != '$' || field > 0); next = next_within(' ', '~')) {
        if (next < '0' || next > '9')
            field = min_i32(field + 1, 3);
        else if (field < 3)
            numbers[field] = min_i32(numbers[field] * 10 + next - '0', INT16_MAX);
    }
    return first == '<' && next == 'M' && field == 2 ? key_of_report(numbers) : K_NONE;
}

/* Skips a terminal's answer to a query, which ends with BEL or with Esc and a backslash. */
static void skip_control_string(void)
{
    while (next_within(' ', 0xff) != ERR) {
    }
    if (next_within('\a', '\a') == ERR && next_within(K_ESCAPE, K_ESCAPE) != ERR)
        next_within('\\', '\\');
}

/* Curses hands over a sequence that it does not know byte by byte, and each would be a command. */
static Key after_escape(void)
{
    const int next = getch();
    if (next == '[' || next == 'O')
        return read_control_sequence();
    if (next == ']' || next == 'P' || next == '_' || next == '^') {
        skip_control_string();
        return K_NONE;
    }
    if (next != ERR)
        ungetch(next);
    return K_ESCAPE;
}

/* The character of the locale's encoding that begins with that byte, or K_NONE. */
static Key read_character(int byte)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    while (byte != ERR && mbrtowc(&character, &(char){(char)byte}, 1, &state) == (size_t)-2)
        byte = next_within(0x80, 0xff);
    return text_can_print((Rune)character) ? (Key)character : K_NONE;
}

static Key decode(int code)
{
    if (code >= FIRST_OWN_CODE && code < FIRST_OWN_CODE + COUNT_OF(KEYS))
        return KEYS[code - FIRST_OWN_CODE].key;
    if (code > 0xff)
        return code >= KEY_F(1) && code <= KEY_F(12) ? K_F1 + code - KEY_F(1) : K_NONE;
    if (code >= 0x80)
        return read_character(code);
    return code == K_ESCAPE ? after_escape() : code;
}

/* Pasted text is dropped: on the map, every letter of it would be a command. */
Key input_read(Term *term)
{
    for (int code; !signals_ending() && (code = getch()) != ERR;) {
        const Key key = decode(code);
        if (key == PASTE_BEGINS || key == PASTE_ENDS || key == CONTROL('c'))
            term->pasting = key == PASTE_BEGINS;
        const bool unasked = !key_is_typed(key) && !term->look.mouse;
        if (key != K_NONE && key != PASTE_ENDS && !term->pasting && !unasked)
            return key;
    }
    return K_NONE;
}
