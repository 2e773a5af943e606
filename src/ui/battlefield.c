/* Draws a Battlefield: a line of counts, and under it the armies in half-cell pixels. */
#include "ui/battlefield.h"

#include "ui/hud.h"
#include "ui/threads.h"

enum { SHADES = 5, HEATS = 3, UPPER_HALF = 0x2580 };
enum { RATES_WIDTH = 62, ONE_ROW_WIDTH = 144 };

/* All are among a 256-colour terminal's own, from sparse to dense and from a skirmish to a melee.
 */
static const Rgb ARMY_INKS[BATTLE_ARMIES][SHADES] = {
    {0x00005f, 0x000087, 0x005faf, 0x0087d7, 0x00afff},
    {0x5f0000, 0x870000, 0xaf0000, 0xd70000, 0xff005f}};
static const Rgb FIGHT_INKS[HEATS] = {0xd78700, 0xffd75f, 0xffffd7};
static const char ARMY_GLYPHS[BATTLE_ARMIES][SHADES + 1] = {"..ooO", ",,xxX"};
static const char FIGHT_GLYPHS[HEATS + 1] = "+**";
/* The soldiers, and the wounded, in a thousand cells at which each shade and heat begins. */
static const int32_t SHADE_FROM[SHADES] = {1, 90, 170, 280, 420};
static const int32_t HEAT_FROM[HEATS] = {20, 50, 100};

typedef struct {
    Rgb ink; /* 0 for empty ground */
    char glyph;
} Pixel;

/* The last of the levels that has been reached, or -1. */
static int32_t level_of(int32_t count, int32_t cells, const int32_t *from, int32_t levels)
{
    int32_t level = -1;
    while (count > 0 && level + 1 < levels &&
           (int64_t)count * 1000 >= (int64_t)from[level + 1] * cells)
        level++;
    return level;
}

static Pixel pixel_of(BattlePatch patch)
{
    const int32_t army = patch.soldiers[1] > patch.soldiers[0];
    const int32_t heat = level_of(patch.wounded, patch.cells, HEAT_FROM, HEATS);
    const int32_t shade =
        level_of(patch.soldiers[0] + patch.soldiers[1], patch.cells, SHADE_FROM, SHADES);
    if (heat >= 0)
        return (Pixel){FIGHT_INKS[heat], FIGHT_GLYPHS[heat]};
    return shade < 0 ? (Pixel){0, ' '} : (Pixel){ARMY_INKS[army][shade], ARMY_GLYPHS[army][shade]};
}

static BattlePatch patch_at(const Battlefield *field, Rect area, int32_t x, int32_t half_row)
{
    const int32_t row = half_row * field->height / (BATTLE_PATCHES_A_ROW * area.height);
    return field->patches.at[row * field->width + x * field->width / area.width];
}

static Cell cell_of(const Canvas *canvas, BattlePatch upper, BattlePatch lower)
{
    if (canvas->unicode && canvas->shaded) {
        const Style style = {pixel_of(upper).ink, pixel_of(lower).ink, 0};
        return (Cell){style.ink || style.paper ? UPPER_HALF : ' ', style};
    }
    const Pixel both = pixel_of((BattlePatch){
        upper.cells + lower.cells,
        {upper.soldiers[0] + lower.soldiers[0], upper.soldiers[1] + lower.soldiers[1]},
        upper.wounded + lower.wounded});
    return (Cell){(Rune)both.glyph, {theme_at_value(both.ink, 0xff), 0, 0}};
}

static void draw_count(Pen *pen, int64_t count, const char *what)
{
    const Phrase number = threads_count(count, 4);
    const Phrase whole = phrase(" %4s %s", number.text, what);
    if (pen->x + canvas_text_width(pen->canvas, whole.text) > pen->area.width)
        return;
    pen_text(pen, STYLE_BRIGHT, " %4s ", number.text);
    pen_text(pen, STYLE_DIM, "%s", what);
}

static void draw_armies(const Battlefield *field, Pen *pen)
{
    pen_text(pen, STYLE_BRIGHT, "%d at war", field->standing);
    for (int32_t i = 0; i < BATTLE_ARMIES; i++) {
        Phrase name = phrase("%s", field->armies[i].name);
        text_capitalise(name.text);
        pen_text(pen, (Style){ARMY_INKS[i][SHADES - 1], 0, ATTR_BOLD}, "   %s", name.text);
        pen_text(pen, STYLE_DIM, " %s fallen", threads_count(field->armies[i].fallen, 5).text);
    }
}

static void draw_rates(const Battlefield *field, Pen *pen)
{
    pen_text(pen, STYLE_DIM, "Each second:");
    draw_count(pen, field->moves, "steps ");
    draw_count(pen, field->strikes, "strikes ");
    draw_count(pen, field->shots, "shots ");
    draw_count(pen, field->deaths, "deaths");
}

int32_t battlefield_heading_height(const Frame *frame)
{
    return frame->canvas->width >= ONE_ROW_WIDTH ? 1 : 2;
}

void battlefield_draw(const Frame *frame)
{
    const Battlefield *const field = frame->model->field;
    const Rect area = frame->ui->layout.map;
    Pen pen = ui_pen(frame, (Rect){1, 0, area.width - 2, area.y});
    draw_armies(field, &pen);
    if (area.y > 1)
        pen_break(&pen);
    else
        pen.x = max_i32(pen.x + 2, pen.area.width - RATES_WIDTH);
    draw_rates(field, &pen);
    for (int32_t y = 0; y < area.height && field->patches.count > 0; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const Cell cell =
                cell_of(frame->canvas, patch_at(field, area, x, BATTLE_PATCHES_A_ROW * y),
                        patch_at(field, area, x, BATTLE_PATCHES_A_ROW * y + 1));
            canvas_put(frame->canvas, area.x + x, area.y + y, cell.rune, cell.style);
        }
    }
}
