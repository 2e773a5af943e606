/* The title's picture: dusk over a wood, and under it the Brood, climbing. It fits any size. */
#include "ui/screens.h"

#include <string.h>

enum { MENU_WIDTH = 62, MENU_HEIGHT = 12, DUSK_PIXELS = 9, SHAFT_SPACING = 5 };

/* Three rows of half blocks; '^' is an upper one, '_' a lower and '#' a whole. */
static const char *const BANNER[] = {
    "#   # #_  # #^^^_ #^^^^ #^^^_ #^^^_ #^^^_ _^^^_ _^^^_ #^^^_",
    "#   # # ^_# #   # #^^^  #^^#  #^^^_ #^^#  #   # #   # #   #",
    " ^^^  ^   ^ ^^^^  ^^^^^ ^   ^ ^^^^  ^   ^  ^^^   ^^^  ^^^^ ",
};

static const char *const ASCII_BANNER[] = {
    "|  | |\\  | |--\\ |--- |--\\ |--\\ |--\\ /--\\ /--\\ |--\\",
    "|  | | \\ | |  | |--  |--/ |--< |--/ |  | |  | |  |",
    "\\__/ |  \\| |__/ |___ |  \\ |__/ |  \\ \\__/ \\__/ |__/",
};

static int32_t scatter(int32_t x, int32_t y, int32_t bound)
{
    return (int32_t)(mix_u64((uint64_t)(x + 1000) << 20 | (uint64_t)(y + 1000)) % (uint64_t)bound);
}

/* `x` counts from the middle, and `height` in half rows from the ground. */
static bool is_tree(int32_t x, int32_t height)
{
    for (int32_t trunk = x - 3; trunk <= x + 3; trunk++) {
        const int32_t top = scatter(trunk, 1, 3) + min_i32(abs_i32(trunk) / 9, 3);
        if (abs_i32(trunk) > 12 && trunk % 3 == 0 && scatter(trunk, 0, 3) > 0 &&
            height <= top - 2 * abs_i32(x - trunk))
            return true;
    }
    return height < abs_i32(x) / 18 - 1 && height < 1;
}

static Rgb sky_pixel(int32_t x, int32_t height)
{
    static const Rgb dusk[DUSK_PIXELS] = {0xff875f, 0xff875f, 0xd75f5f, 0xaf5f5f, 0x87005f,
                                          0x5f005f, 0x5f005f, 0x00005f, 0x00005f};
    if (is_tree(x, height) || height >= DUSK_PIXELS)
        return 0;
    /* The sun is half down, and a cell is as wide as half a row is high. */
    return x * x + (height + 2) * (height + 2) <= 44 ? 0xffd787 : dusk[height];
}

static void draw_sky(Canvas *canvas, int32_t ground)
{
    for (int32_t i = 0; i < canvas->width * ground; i++) {
        const Point at = rect_cell(canvas_bounds(canvas), i);
        const int32_t x = at.x - canvas->width / 2;
        const int32_t height = 2 * (ground - 1 - at.y);
        const Style halves = {sky_pixel(x, height + 1), sky_pixel(x, height), 0};
        if (height > DUSK_PIXELS - 3 && scatter(x, height, 37) == 0)
            canvas_put(canvas, at.x, at.y, canvas_pick(canvas, 0xb7, '.'),
                       (Style){scatter(x, 5, 3) ? 0x6c6c6c : 0xd0d0d0, halves.paper, ATTR_FAINT});
        else if (canvas->shaded && canvas->unicode)
            canvas_put(canvas, at.x, at.y, halves.ink == halves.paper ? ' ' : 0x2580, halves);
        else if (is_tree(x, height + 1))
            canvas_put(canvas, at.x, at.y, '^', (Style){0x5f875f, 0, ATTR_FAINT});
    }
}

static void draw_soil(Canvas *canvas, int32_t ground, Rect clearing)
{
    for (int32_t i = canvas->width * ground; i < canvas->width * (canvas->height - 1); i++) {
        const Point at = rect_cell(canvas_bounds(canvas), i);
        const int32_t x = at.x - canvas->width / 2;
        const int32_t depth = at.y - ground;
        const int32_t nymph = 2 + scatter(x, 2, canvas->height - ground - 5);
        const bool shaft = (x + 1000) % SHAFT_SPACING == scatter((x + 1000) / SHAFT_SPACING, 3, 3);
        if (depth == 0)
            canvas_put(
                canvas, at.x, at.y, (Rune) "\"\"'\"`" [scatter(x, 4, 5)],
                (Style) { 0x5f875f, 0, 0 });
        else if (rect_contains(clearing, at))
            continue;
        else if (shaft && depth == nymph)
            canvas_put(canvas, at.x, at.y, canvas_pick(canvas, 0xf6, '8'), STYLE_BAD);
        else if (shaft && depth > nymph)
            canvas_put(canvas, at.x, at.y, ':',
                       (Style){depth - nymph < 3 ? 0xaf5f00 : 0x5f0000, 0, ATTR_FAINT});
        else if (scatter(x, depth, 4 + depth) == 0)
            canvas_put(
                canvas, at.x, at.y, (Rune) ".,.'" [scatter(depth, x, 4)],
                (Style) { depth < 4 ? 0x875f5f : 0x444444, 0, ATTR_FAINT });
    }
}

static void draw_banner(Canvas *canvas, int32_t top)
{
    static const Rgb inks[] = {0xffd787, 0xffaf5f, 0xff875f};
    const char *const *const banner = canvas->unicode ? BANNER : ASCII_BANNER;
    const int32_t width = (int32_t)strlen(banner[0]);
    for (int32_t i = 0; i < COUNT_OF(inks) * width; i++) {
        const char mark = banner[i / width][i % width];
        const Rune block = mark == '#' ? 0x2588 : mark == '^' ? 0x2580 : 0x2584;
        canvas_put(canvas, (canvas->width - width) / 2 + i % width, top + i / width,
                   canvas->unicode && mark != ' ' ? block : (Rune)mark,
                   (Style){inks[i / width], 0, canvas->unicode ? 0 : ATTR_BOLD});
    }
}

Rect title_art_draw(const Frame *frame, int32_t rows)
{
    Canvas *const canvas = frame->canvas;
    const int32_t ground = 9 + (canvas->height - SCREEN_HEIGHT_MIN) * 2 / 5;
    const int32_t height = max_i32(rows, MENU_HEIGHT);
    const Rect menu = {(canvas->width - MENU_WIDTH) / 2, ground + 2 + MENU_HEIGHT - height,
                       MENU_WIDTH, height};
    if (frame->ui->settings.screen_reader) {
        canvas_text(canvas, menu.x, ground, canvas->width, STYLE_BRIGHT, "Underbrood");
        return menu;
    }
    draw_sky(canvas, ground);
    draw_soil(canvas, ground, (Rect){menu.x - 2, ground + 1, menu.width + 4, MENU_HEIGHT + 1});
    draw_banner(canvas, max_i32(1, ground - 11));
    Cell *const hero = canvas_cell(canvas, canvas->width / 2, ground - 1);
    *hero = (Cell){'@', {hero->style.paper ? 0 : STYLE_BRIGHT.ink, hero->style.paper, ATTR_BOLD}};
    canvas_put(canvas, canvas->width / 2 + 2, ground, '>', STYLE_KEY);
    return menu;
}
