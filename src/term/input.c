/* Turns what curses reads into Keys. */
#include "base/mem.h"
#include "term/internal.h"

#include <stdlib.h>

enum {
    ESCAPE_DELAY_MS = 40,
    PASTE_BEGINS = K_HANG_UP + 1,
    PASTE_ENDS,
    FIRST_OWN_CODE = KEY_MAX + 1000
};

/* Many terminals send these although their descriptions do not say so. */
static const struct {
    const char *sequence;
    Key key;
} SEQUENCES[] = {
    {"\033[A", K_UP},
    {"\033[B", K_DOWN},
    {"\033[C", K_RIGHT},
    {"\033[D", K_LEFT},
    {"\033OA", K_UP},
    {"\033OB", K_DOWN},
    {"\033OC", K_RIGHT},
    {"\033OD", K_LEFT},
    {"\033[H", K_HOME},
    {"\033[F", K_END},
    {"\033OH", K_HOME},
    {"\033OF", K_END},
    {"\033[1~", K_HOME},
    {"\033[4~", K_END},
    {"\033[5~", K_PAGE_UP},
    {"\033[6~", K_PAGE_DOWN},
    {"\033[G", K_CENTRE},
    {"\033[E", K_CENTRE},
    {"\033OE", K_CENTRE},
    {"\033Oq", K_END},
    {"\033Or", K_DOWN},
    {"\033Os", K_PAGE_DOWN},
    {"\033Ot", K_LEFT},
    {"\033Ou", K_CENTRE},
    {"\033Ov", K_RIGHT},
    {"\033Ow", K_HOME},
    {"\033Ox", K_UP},
    {"\033Oy", K_PAGE_UP},
    {"\033OM", K_ENTER},
    {"\033OQ", K_F2},
    {"\033OR", K_F3},
    {"\033[1;2A", K_SHIFT_DIR + DIR_N},
    {"\033[1;2B", K_SHIFT_DIR + DIR_S},
    {"\033[1;2C", K_SHIFT_DIR + DIR_E},
    {"\033[1;2D", K_SHIFT_DIR + DIR_W},
    {"\033[200~", PASTE_BEGINS},
    {"\033[201~", PASTE_ENDS},
};

static const struct {
    int code;
    Key key;
} CODES[] = {
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
    {KEY_B2, K_CENTRE},
    {KEY_BEG, K_CENTRE},
    {KEY_ENTER, K_ENTER},
    {KEY_BACKSPACE, K_BACKSPACE},
    {KEY_BTAB, K_BACK_TAB},
    {KEY_IC, K_INSERT},
    {KEY_DC, K_DELETE},
    {KEY_SHOME, K_SHIFT_DIR + DIR_NW},
    {KEY_SEND, K_SHIFT_DIR + DIR_SW},
    {KEY_SPREVIOUS, K_SHIFT_DIR + DIR_NE},
    {KEY_SNEXT, K_SHIFT_DIR + DIR_SE},
    {KEY_SLEFT, K_SHIFT_DIR + DIR_W},
    {KEY_SRIGHT, K_SHIFT_DIR + DIR_E},
};

void input_begin(void)
{
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    define_key(NULL, KEY_MOUSE); /* curses would take a report's start, and leave the rest */
    for (int32_t i = 0; i < COUNT_OF(SEQUENCES); i++)
        define_key(SEQUENCES[i].sequence, FIRST_OWN_CODE + i);
}

static Key key_of_code(int code)
{
    if (code >= FIRST_OWN_CODE && code < FIRST_OWN_CODE + COUNT_OF(SEQUENCES))
        return SEQUENCES[code - FIRST_OWN_CODE].key;
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return K_F1 + code - KEY_F(1);
    for (int32_t i = 0; i < COUNT_OF(CODES); i++)
        if (CODES[i].code == code)
            return CODES[i].key;
    return K_NONE;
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

static Key read_old_mouse_report(void)
{
    int32_t report[3];
    for (int32_t i = 0; i < 3; i++)
        report[i] = next_within(' ', 0xff) - ' ';
    return key_of_report(report);
}

/* "button;column;row", and then M for a press. */
static Key read_mouse_report(void)
{
    int32_t report[3] = {0};
    int32_t field = 0;
    int next = next_within(' ', '~');
    for (; next != ERR && next < '@'; next = next_within(' ', '~')) {
        if (next < '0' || next > '9')
            field = min_i32(field + 1, 3);
        else if (field < 3)
            report[field] = min_i32(report[field] * 10 + next - '0', INT16_MAX);
    }
    return next == 'M' && field == 2 ? key_of_report(report) : K_NONE;
}

static Key read_control_sequence(void)
{
    int next = next_within(' ', '~');
    if (next == '<' || next == 'M')
        return next == '<' ? read_mouse_report() : read_old_mouse_report();
    if (next == '[') /* a function key of the Linux console */
        next_within('A', 'E');
    bool only_digits = true;
    /* rxvt ends its shifted keys with a $, which elsewhere comes before the end. */
    while (next != ERR && next < '@' && !(next == '$' && only_digits)) {
        only_digits = only_digits && next >= '0' && next <= '9';
        next = next_within(' ', '~');
    }
    return K_NONE;
}

/* A terminal's answer to a query, which ends with a bell or with Esc and a backslash. */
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

static Key after_lead_byte(int lead)
{
    char bytes[5] = {(char)lead};
    for (int32_t i = 1; i <= 1 + (lead >= 0xe0) + (lead >= 0xf0); i++)
        bytes[i] = (char)next_within(0x80, 0xbf);
    const char *text = bytes;
    const Rune rune = text_next_rune(&text);
    return rune == RUNE_INVALID ? K_NONE : (Key)rune;
}

static Key decode(int code)
{
    if (code > 0xff)
        return key_of_code(code);
    if (code >= 0x80)
        return code >= 0xc0 ? after_lead_byte(code) : K_NONE;
    if (code == '\n' || code == '\b')
        return code == '\n' ? K_ENTER : K_BACKSPACE;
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
