/* A key press, or something else that the terminal has to say. */
#ifndef TERM_KEY_H
#define TERM_KEY_H

#include "base/geom.h"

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
    K_F2,
    K_F3,
    K_RESIZED,
    K_RESUMED, /* after Ctrl-Z */
    K_HANG_UP, /* the terminal is gone, or the process was asked to end */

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

#endif
