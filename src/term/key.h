/* A key press, a click, or an event such as a resize. Pure. */
#ifndef TERM_KEY_H
#define TERM_KEY_H

#include "base/geom.h"
#include "base/text.h"

/* A character is its own code point. Everything else lies above Unicode. */
typedef int32_t Key;

#define CONTROL(letter) ((letter)&0x1f)

enum {
    K_NONE = 0,
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 0x1b,
    K_BACKSPACE = 0x7f,

    K_DIR = 0x110000,         /* plus a Dir: arrows and the numpad; DIR_NONE is its centre */
    K_SHIFT_DIR = K_DIR + 16, /* plus a Dir */
    K_BACK_TAB = K_SHIFT_DIR + 16,
    K_INSERT,
    K_DELETE,
    K_F1,
    K_F2,
    K_F3,
    K_F12 = K_F1 + 11,

    /* From here on, none is on the keyboard. */
    K_WHEEL_UP,
    K_WHEEL_DOWN,
    K_RESIZED,
    K_RESUMED,               /* after Ctrl-Z */
    K_HANG_UP,               /* the terminal is gone, or the process was asked to end */
    K_BUTTON = 0x200000,     /* plus a number of a screen's choosing; see Cell */
    K_CLICK = 1 << 28,       /* plus a place; see key_click() */
    K_RIGHT_CLICK = 2 << 28, /* likewise */

    K_UP = K_DIR + DIR_N,
    K_RIGHT = K_DIR + DIR_E,
    K_DOWN = K_DIR + DIR_S,
    K_LEFT = K_DIR + DIR_W,
    K_PAGE_UP = K_DIR + DIR_NE,
    K_PAGE_DOWN = K_DIR + DIR_SE,
    K_END = K_DIR + DIR_SW,
    K_HOME = K_DIR + DIR_NW,
    K_CENTRE = K_DIR + DIR_NONE,
};

/* `button` is K_CLICK or K_RIGHT_CLICK. */
static inline Key key_click(Key button, int32_t x, int32_t y)
{
    return button | clamp_i32(y, 0, 0xfff) << 12 | clamp_i32(x, 0, 0xfff);
}

/* K_CLICK, K_RIGHT_CLICK or K_NONE. */
static inline Key key_button(Key key)
{
    return key & (K_CLICK | K_RIGHT_CLICK);
}

static inline Point key_place(Key click)
{
    return point(click & 0xfff, click >> 12 & 0xfff);
}

static inline bool key_is_typed(Key key)
{
    return key > K_NONE && key < K_WHEEL_UP;
}

/* "x", "Tab", "Ctrl-P", "Shift-Left", "F2". */
Phrase key_text(Key key);
/* The reverse, in any letter case but for a single letter; K_NONE if it names no key. */
Key key_parse(const char *name);

#endif
