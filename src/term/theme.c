#include "term/theme.h"

enum { LIGHT_INK_LUMA_MAX = 95, LIGHT_PAPER_LUMA_MIN = 195, WHITE = 0xffffff };

typedef struct {
    int32_t red, green, blue;
} Parts;

static Parts split(Rgb rgb)
{
    return (Parts){(int32_t)(rgb >> 16 & 255), (int32_t)(rgb >> 8 & 255), (int32_t)(rgb & 255)};
}

static Rgb join(int32_t red, int32_t green, int32_t blue)
{
    return (Rgb)(clamp_i32(red, 0, 255) << 16 | clamp_i32(green, 0, 255) << 8 |
                 clamp_i32(blue, 0, 255));
}

static int32_t strongest(Parts parts)
{
    return max_i32(parts.red, max_i32(parts.green, parts.blue));
}

Rgb theme_blend(Rgb from, Rgb to, int32_t percent)
{
    const Parts a = split(from);
    const Parts b = split(to);
    return join(a.red + (b.red - a.red) * percent / 100,
                a.green + (b.green - a.green) * percent / 100,
                a.blue + (b.blue - a.blue) * percent / 100);
}

int32_t theme_luma(Rgb rgb)
{
    const Parts parts = split(rgb);
    return (parts.red * 30 + parts.green * 59 + parts.blue * 11) / 100;
}

int32_t theme_to_basic(Rgb rgb)
{
    const Parts parts = split(rgb);
    const int32_t strong = strongest(parts) * 2 / 3;
    return (parts.red >= strong) | (parts.green >= strong) << 1 | (parts.blue >= strong) << 2;
}

static int32_t cube_step(int32_t value)
{
    if (value < 48)
        return 0;
    return value < 115 ? 1 : (value - 35) / 40;
}

static int32_t cube_value(int32_t step)
{
    return step ? 55 + 40 * step : 0;
}

int32_t theme_to_xterm(Rgb rgb)
{
    const Parts whole = split(rgb);
    const int32_t parts[] = {whole.red, whole.green, whole.blue};
    const int32_t grey = clamp_i32(((parts[0] + parts[1] + parts[2]) / 3 - 3) / 10, 0, 23);
    int32_t cube = 0;
    int32_t cube_error = 0;
    int32_t grey_error = 0;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t off_cube = parts[i] - cube_value(cube_step(parts[i]));
        const int32_t off_grey = parts[i] - (8 + 10 * grey);
        cube = cube * 6 + cube_step(parts[i]);
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? 232 + grey : 16 + cube;
}

/* The same hue, as dark as it was light. */
static Rgb mirrored(Rgb rgb)
{
    const Parts parts = split(rgb);
    const int32_t shift =
        255 - strongest(parts) - min_i32(parts.red, min_i32(parts.green, parts.blue));
    return join(parts.red + shift, parts.green + shift, parts.blue + shift);
}

static Style on_white(Style style)
{
    Rgb ink = mirrored(style.ink);
    Rgb paper = mirrored(style.paper);
    if (theme_luma(ink) > LIGHT_INK_LUMA_MAX && !(style.attrs & ATTR_FAINT))
        ink = theme_blend(0, ink, 100 * LIGHT_INK_LUMA_MAX / theme_luma(ink));
    if (theme_luma(paper) < LIGHT_PAPER_LUMA_MIN)
        paper = theme_blend(WHITE, paper,
                            100 * (255 - LIGHT_PAPER_LUMA_MIN) / (255 - theme_luma(paper)));
    return (Style){ink, paper, style.attrs};
}

/* Greens become blues and reds oranges: that pair is told apart in the common deficiencies. */
static Rgb without_red_green(Rgb rgb)
{
    const Parts parts = split(rgb);
    if (parts.green > parts.red && parts.green > parts.blue)
        return join(parts.red / 2, parts.green * 7 / 8, parts.green + 48);
    if (parts.red > parts.green * 2 && parts.red > parts.blue * 2)
        return join(parts.red, (parts.red + parts.green) * 2 / 5, 0);
    return rgb;
}

Style theme_style(Theme theme, Style style)
{
    if (theme == THEME_COLORBLIND)
        return (Style){without_red_green(style.ink), without_red_green(style.paper), style.attrs};
    return theme == THEME_LIGHT ? on_white(style) : style;
}
