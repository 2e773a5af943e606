/* The screens that choose a talisman, and bribe or hire. */
#include "ui/hud.h"

/* The one underfoot comes first. */
static void list_talismans(const Frame *frame, Listing *listing)
{
    const FloorItems *const items = &frame->view->known_map->items;
    *listing = (Listing){{"Take one, and the others are gone"},
                         "Up/Down read|Enter take it, or walk to it|Esc later",
                         "None is on offer."};
    for (int32_t i = 0; i < 2 * items->count; i++) {
        const FloorItem *const lying = &items->at[i % items->count];
        const ItemKind *const kind = lying->item.kind;
        const bool here = point_equal(lying->at, frame->view->hero.at);
        if (lying->offered && here == (i < items->count))
            panel_add_row(listing,
                          (Row){phrase("%s", kind->name), i % items->count, K_NONE,
                                phrase("%s", here ? "here" : ""), kind->glyph, kind->color->rgb});
    }
}

static void tell_talisman(const Frame *frame, Pen *pen, int32_t index)
{
    describe_item(pen, frame->view, &frame->view->known_map->items.at[index].item);
}

static Request take_talisman(const Frame *frame, int32_t index)
{
    const Point at = frame->view->known_map->items.at[index].at;
    ui_close_screens(frame->ui);
    return point_equal(at, frame->view->hero.at)
               ? confirm_command(frame, (Command){.kind = COMMAND_PICK_UP})
               : movement_travel(frame, at);
}

const ScreenKind TALISMANS_SCREEN = {.list = list_talismans,
                                     .text = tell_talisman,
                                     .pick = take_talisman,
                                     .width = 78,
                                     .list_width = 30,
                                     .height = 16};

static void list_payees(const Frame *frame, Listing *listing)
{
    const View *const view = frame->view;
    *listing = (Listing){phrase("Bribe or hire, with %d gold", view->hero.gold),
                         "Up/Down read|Enter pay|Esc back", "Nobody in sight would take gold."};
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const it = &view->monsters[i];
        if (it->price)
            panel_add_row(listing,
                          (Row){phrase("%s", it->kind->name), i, K_NONE, phrase("$%d", it->price),
                                it->kind->glyph, it->kind->color->rgb,
                                .dimmed = it->asleep || it->price > view->hero.gold});
    }
}

static void tell_payee(const Frame *frame, Pen *pen, int32_t index)
{
    const View *const view = frame->view;
    const SeenMonster *const payee = &view->monsters[index];
    pen_paragraph(pen, STYLE_KEY, "%s", describe_price(payee).text);
    pen_paragraph(pen, STYLE_TEXT, "It is %s of you. %s",
                  map_cursor_bearing(view->hero.at, payee->at).text,
                  payee->attitude == ATTITUDE_FOE
                      ? "Hurt anyone whom you have bribed, and all deals on this level are off."
                      : "It follows you down the stairs if it is near, until it dies.");
    pen_gap(pen);
    describe_kind(pen, view, payee->kind);
}

static Request pay(const Frame *frame, int32_t index)
{
    return confirm_command(frame,
                           (Command){COMMAND_PAY, .target = frame->view->monsters[index].at});
}

const ScreenKind PAY_SCREEN = {.list = list_payees,
                               .text = tell_payee,
                               .pick = pay,
                               .width = 78,
                               .list_width = 30,
                               .height = 12};
