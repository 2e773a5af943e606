/* The pack: a list, and beside it what the chosen item does. */
#include "ui/screens.h"

enum { LIST_WIDTH = 38, BOX_HEIGHT_MIN = 14 };

static bool is_listed(const Ui *ui, const View *view, int32_t slot)
{
    const ItemKind *const kind = view->hero.pack.slots[slot].kind;
    return kind && (ui->pack_types & (1U << kind->type));
}

/* The next listed slot in a direction, wrapping round; NO_SLOT if none is listed. */
static int32_t next_listed(const Ui *ui, const View *view, int32_t from, int32_t step)
{
    for (int32_t i = 1; i <= PACK_SLOTS; i++) {
        const int32_t slot = (from + step * i + 2 * PACK_SLOTS) % PACK_SLOTS;
        if (is_listed(ui, view, slot))
            return slot;
    }
    return NO_SLOT;
}

void pack_open(Ui *ui, const View *view, PackPurpose purpose, uint32_t types)
{
    ui->purpose = purpose;
    ui->pack_types = types;
    ui->slot = next_listed(ui, view, -1, 1);
    if (ui->slot == NO_SLOT)
        problem_set(&ui->notice,
                    types == UINT32_MAX ? "Your pack is empty." : "You have nothing of that kind.");
    else
        ui->screen = SCREEN_PACK;
}

static Request act_on(Ui *ui, const View *view, PackPurpose purpose)
{
    const bool is_missile = view->hero.pack.slots[ui->slot].kind->type == ITEM_MISSILE;
    ui->screen = SCREEN_MAP;
    if (purpose != PACK_THROW && (purpose == PACK_DROP || !is_missile))
        return request_command(
            (Command){.kind = purpose == PACK_DROP ? COMMAND_DROP : COMMAND_USE, .slot = ui->slot});
    aim_open(ui, view, ui->slot);
    return NO_REQUEST;
}

Request pack_key(Ui *ui, const Model *model, Key key)
{
    const View *const view = model->view;
    const bool browsing = ui->purpose == PACK_BROWSE;
    if (key >= 'a' && key <= 'z' && is_listed(ui, view, key - 'a')) {
        ui->slot = key - 'a';
        return browsing ? NO_REQUEST : act_on(ui, view, ui->purpose);
    }
    if (key == K_ENTER)
        return act_on(ui, view, ui->purpose);
    if (browsing && (key == 'D' || key == 'T'))
        return act_on(ui, view, key == 'D' ? PACK_DROP : PACK_THROW);
    if (key == K_UP || key == K_DOWN || key == K_TAB || key == '8' || key == '2')
        ui->slot = next_listed(ui, view, ui->slot, key == K_UP || key == '8' ? -1 : 1);
    if (key == K_ESCAPE || key == ' ')
        ui->screen = SCREEN_MAP;
    return NO_REQUEST;
}

static void draw_row(const Frame *frame, Pen *pen, int32_t slot)
{
    const Pack *const pack = &frame->view->hero.pack;
    const Item *const item = &pack->slots[slot];
    const bool chosen = slot == frame->ui->slot;
    if (chosen)
        frame->canvas->cursor = point(pen->area.x, pen->area.y + pen->y);
    pen_text(pen, STYLE_KEY, "%c ", 'a' + slot);
    pen_rune(pen, color_style(item->kind->color), item->kind->glyph);
    pen->x++;
    pen_text(pen, (Style){STYLE_TEXT.ink, 0, chosen ? ATTR_REVERSE : 0}, "%s",
             item_name(item).text);
    pen_line(pen, STYLE_GOOD, "%s", pack_is_equipped(pack, slot) ? " (in use)" : "");
}

void pack_draw(const Frame *frame)
{
    static const char *const titles[] = {"Pack", "Use what?", "Drop what?", "Throw what?"};
    const Ui *const ui = frame->ui;
    int32_t listed = 0;
    int32_t chosen_row = 0;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        chosen_row = slot == ui->slot ? listed : chosen_row;
        listed += is_listed(ui, frame->view, slot);
    }
    const Rect box = centred(canvas_bounds(frame->canvas), 78, max_i32(listed + 2, BOX_HEIGHT_MIN));
    Pen list = draw_box(frame->canvas, box, titles[ui->purpose],
                        ui->purpose == PACK_BROWSE ? "a-z choose|Enter use|D drop|T throw|Esc back"
                                                   : "a-z do it|Up/Down read|Enter do it|Esc back");
    Pen detail = list;
    detail.area.x += LIST_WIDTH + 1;
    detail.area.width -= LIST_WIDTH + 1;
    list.area.width = LIST_WIDTH;
    list.y =
        -clamp_i32(chosen_row - list.area.height / 2, 0, max_i32(0, listed - list.area.height));
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (is_listed(ui, frame->view, slot))
            draw_row(frame, &list, slot);
    describe_item(&detail, frame->view, &frame->view->hero.pack.slots[ui->slot]);
}
