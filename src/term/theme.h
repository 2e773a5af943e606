/* Screens are drawn in true colour on black. A theme turns that into what is shown. Pure. */
#ifndef TERM_THEME_H
#define TERM_THEME_H

#include "term/canvas.h"

typedef enum { THEME_DARK, THEME_LIGHT, THEME_COLORBLIND, THEME_NONE } Theme;

/* With ATTR_LEGIBLE, its colours are among the 256, and have a contrast of at least 3:1. */
Style theme_style(Theme theme, Style style);
/* The ink as one of the first 8 colours: on white in the light theme, and otherwise on black. */
int32_t theme_basic_ink(Theme theme, Style style);

/* `percent` of the way from one colour to the other. */
Rgb theme_blend(Rgb from, Rgb to, int32_t percent);
/* How bright it looks, from 0 to 255. */
int32_t theme_luma(Rgb rgb);
/* Its hue alone, as one of the first 8 colours: red is 1, green 2 and blue 4. Never black. */
int32_t theme_to_basic(Rgb rgb);
/* The nearest of the 256 colours that terminals agree on. */
int32_t theme_to_xterm(Rgb rgb);
/* That colour itself. */
Rgb theme_rounded(Rgb rgb);
/* Its strongest part less its weakest: 0 for a grey. */
int32_t theme_chroma(Rgb rgb);
/* The same hue with a strongest part of `value`, among the 256. Only a grey gives a grey. */
Rgb theme_at_value(Rgb rgb, int32_t value);

#endif
