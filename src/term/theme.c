#include "term/theme.h"

enum {
    LIGHT_INK_LUMA_MAX = 95,
    LIGHT_SCENERY_LUMA_MAX = 150,
    LIGHT_PAPER_LUMA_MIN = 195,
    WHITE = 0xffffff
};
enum { GREY_CHROMA_MAX = 24, CUBE_FIRST = 16, GREYS_FIRST = 232 };
/* In percent. It is a little over 3:1, since luminance() is an approximation. */
enum { CONTRAST_LEAST = 320 };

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

static int32_t weakest(Parts parts)
{
    return min_i32(parts.red, min_i32(parts.green, parts.blue));
}

int32_t theme_chroma(Rgb rgb)
{
    return strongest(split(rgb)) - weakest(split(rgb));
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
    return grey_error < cube_error ? GREYS_FIRST + grey : CUBE_FIRST + cube;
}

Rgb theme_rounded(Rgb rgb)
{
    const int32_t index = theme_to_xterm(rgb);
    const int32_t cube = index - CUBE_FIRST;
    if (index >= GREYS_FIRST)
        return (Rgb)(8 + 10 * (index - GREYS_FIRST)) * 0x010101;
    return join(cube_value(cube / 36), cube_value(cube / 6 % 6), cube_value(cube % 6));
}

Rgb theme_at_value(Rgb rgb, int32_t value)
{
    const Parts whole = split(rgb);
    if (theme_chroma(rgb) <= GREY_CHROMA_MAX)
        return theme_rounded(join(value, value, value));
    const int32_t top = max_i32(1, cube_step(value));
    const int32_t middle = (strongest(whole) + weakest(whole)) / 2;
    int32_t parts[] = {whole.red, whole.green, whole.blue};
    for (int32_t i = 0; i < 3; i++) {
        const int32_t step = cube_step(parts[i] * cube_value(top) / strongest(whole));
        parts[i] = cube_value(parts[i] < middle ? min_i32(step, top - 1) : step);
    }
    return join(parts[0], parts[1], parts[2]);
}

/* A cubic that is within 0.002 of sRGB's curve. */
static double linear(int32_t part)
{
    const double x = part / 255.0;
    return x * (x * (x * 0.305306011 + 0.682171111) + 0.012522878);
}

/* WCAG's relative luminance, with the 0.05 that its contrast ratio adds. */
static double luminance(Rgb rgb)
{
    const Parts parts = split(rgb);
    return 0.2126 * linear(parts.red) + 0.7152 * linear(parts.green) + 0.0722 * linear(parts.blue) +
           0.05;
}

static int32_t contrast(Rgb one, Rgb other)
{
    const double ratio = luminance(one) / luminance(other);
    return (int32_t)(100 * (ratio > 1 ? ratio : 1 / ratio));
}

/* White or black has 4.5:1 on any paper, so moving the ink toward the better of them must do. */
static Style legible(Style style)
{
    const Rgb paper = theme_rounded(style.paper);
    const Rgb limit = contrast(WHITE, paper) > contrast(0, paper) ? WHITE : 0;
    Rgb ink = theme_rounded(style.ink);
    for (int32_t percent = 10; percent <= 100 && contrast(ink, paper) < CONTRAST_LEAST;
         percent += 10)
        ink = theme_rounded(theme_blend(style.ink, limit, percent));
    return (Style){ink, paper, style.attrs};
}

/* The same hue, as dark as it was light. */
static Rgb mirrored(Rgb rgb)
{
    const Parts parts = split(rgb);
    const int32_t shift = 255 - strongest(parts) - weakest(parts);
    return join(parts.red + shift, parts.green + shift, parts.blue + shift);
}

static Style on_white(Style style)
{
    Rgb ink = mirrored(style.ink);
    Rgb paper = mirrored(style.paper);
    const int32_t faint_most = style.attrs & ATTR_SCENERY ? LIGHT_SCENERY_LUMA_MAX : 255;
    const int32_t most = style.attrs & ATTR_FAINT ? faint_most : LIGHT_INK_LUMA_MAX;
    if (theme_luma(ink) > most)
        ink = theme_blend(0, ink, 100 * most / theme_luma(ink));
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
        style = (Style){without_red_green(style.ink), without_red_green(style.paper), style.attrs};
    else if (theme == THEME_LIGHT)
        style = on_white(style);
    return style.attrs & ATTR_LEGIBLE ? legible(style) : style;
}

/* The two tables replace each basic colour that is hard to read on that background. */
int32_t theme_basic_ink(Theme theme, Style style)
{
    enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, GREY };
    static const int32_t dark[] = {GREY, RED, GREEN, YELLOW, CYAN, MAGENTA, CYAN, GREY};
    static const int32_t light[] = {BLACK, RED, BLUE, MAGENTA, BLUE, MAGENTA, BLUE, BLACK};
    if (theme == THEME_LIGHT)
        return light[theme_to_basic(style.ink)];
    return dark[theme_to_basic(theme_style(theme, (Style){style.ink}).ink)];
}
