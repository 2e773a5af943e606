#include "ui/draw.h"

void draw_paper(Canvas *canvas, Rect area, Rgb paper, uint32_t attrs)
{
    area = rect_overlap(area, canvas_bounds(canvas));
    FOR_EACH_CELL (at, area) {
        Style *const style = &canvas_cell(canvas, at.x, at.y)->style;
        /* Reversed, inks become papers, and a row of several would be a patchwork. */
        if (attrs & ATTR_MARKED && !canvas->shaded)
            *style = (Style){STYLE_TEXT.ink, 0, attrs};
        else if (!style->paper)
            *style = (Style){style->ink, paper, style->attrs | attrs};
    }
}

void draw_gauge(Canvas *canvas, Rect row, Rgb paper, uint32_t attrs, int32_t value, int32_t most)
{
    most = max_i32(most, 1);
    Rect full = row;
    full.width = (int32_t)(((int64_t)clamp_i32(value, 0, most) * row.width + most - 1) / most);
    full.width -= value < most && full.width == row.width; /* any loss shows */
    draw_paper(canvas, full, paper, attrs);
}

static void draw_frame(Canvas *canvas, Rect box)
{
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    const Style style = {0x875f5f, 0, ATTR_FAINT};
    canvas_fill(canvas, box, canvas_pick(canvas, 0x2500, '-'), style);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 2},
                canvas_pick(canvas, 0x2502, '|'), style);
    canvas_put(canvas, box.x, box.y, canvas_pick(canvas, 0x256d, '+'), style);
    canvas_put(canvas, right, box.y, canvas_pick(canvas, 0x256e, '+'), style);
    canvas_put(canvas, box.x, bottom, canvas_pick(canvas, 0x2570, '+'), style);
    canvas_put(canvas, right, bottom, canvas_pick(canvas, 0x256f, '+'), style);
}

Pen draw_box(const Pen *over, const char *title, const char *keys)
{
    const Rect box = over->area;
    if (!over->plain)
        draw_frame(over->canvas, box);
    canvas_fill(over->canvas, rect_grown(box, over->plain ? 0 : -1), ' ', STYLE_TEXT);
    Pen edge = pen_moved(over, (Rect){box.x + 1, box.y, box.width - 2, 1});
    if (*title)
        pen_text(&edge, STYLE_BRIGHT, " %s ", title);
    edge = pen_moved(over, (Rect){box.x + 1, box.y + box.height - 1, box.width - 2, 1});
    if (*keys) {
        pen_text(&edge, STYLE_DIM, " ");
        pen_keys(&edge, keys);
        pen_text(&edge, STYLE_DIM, " ");
    }
    return pen_moved(over, (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2});
}

Rect draw_centred(Rect within, int32_t width, int32_t height)
{
    width = min_i32(width, within.width);
    height = min_i32(height, within.height);
    return (Rect){within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                  width, height};
}

bool draw_too_small(Canvas *canvas)
{
    if (canvas->width >= SCREEN_WIDTH_MIN && canvas->height >= SCREEN_HEIGHT_MIN)
        return false;
    Pen pen = {canvas, canvas_bounds(canvas)};
    pen_wrap(&pen, STYLE_TEXT, "Too small: %dx%d needed, %dx%d here.", SCREEN_WIDTH_MIN,
             SCREEN_HEIGHT_MIN, canvas->width, canvas->height);
    return true;
}

Style draw_bucket_style(int32_t bucket)
{
    static const Rgb inks[] = {0xff87d7, 0xffd75f, 0x87d787, 0x87afff};
    return (Style){inks[bucket % 4], 0, 0};
}
