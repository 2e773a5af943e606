/* The pack: a list by type, and beside it what the chosen item does. */
#include "ui/screens.h"

typedef struct {
    PackPurpose purpose;
    uint32_t types;
} PackFilter;

static bool is_listed(const PackFilter *filter, const Item *item)
{
    return item->kind && (filter->types & (1U << item->kind->type)) &&
           (filter->purpose != PACK_ENCHANT || item_takes_enchant(item));
}

Request pack_open(const Frame *frame, PackPurpose purpose, uint32_t types)
{
    const PackFilter filter = {purpose, types};
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (is_listed(&filter, &frame->view->hero.pack.slots[slot]))
            return ui_open_with(frame->ui, SCREEN_PACK, &filter);
    return ui_notify(frame->ui, purpose == PACK_USE || purpose == PACK_ENCHANT
                                    ? "You have nothing of that kind."
                                    : "Your pack is empty.");
}

static void list_pack(const Frame *frame, Listing *listing)
{
    static const char *const titles[] = {"Pack", "Use what?", "Drop what?", "Throw what?",
                                         "Enchant what?"};
    const PackFilter *const filter = frame->ui->state;
    const Pack *const pack = &frame->view->hero.pack;
    *listing =
        (Listing){phrase("%s", titles[filter->purpose]),
                  filter->purpose == PACK_BROWSE ? "Enter use|D drop|T throw|Esc back"
                                                 : "a-z do it|Up/Down read|Enter do it|Esc back",
                  ""};
    for (int32_t i = 0; i < ITEM_TYPE_COUNT * PACK_SLOTS; i++) {
        const int32_t slot = i % PACK_SLOTS;
        const Item *const item = &pack->slots[slot];
        if (is_listed(filter, item) && (int32_t)item->kind->type == i / PACK_SLOTS)
            panel_add_row(listing, (Row){item_name(item), slot, 'a' + slot,
                                         phrase("%s", pack_is_equipped(pack, slot) ? "in use" : ""),
                                         item->kind->glyph, item->kind->color->rgb});
    }
}

static void tell_item(const Frame *frame, Pen *pen, int32_t slot)
{
    const PackFilter *const filter = frame->ui->state;
    (filter->purpose == PACK_ENCHANT ? describe_enchanted : describe_item)(
        pen, frame->view, &frame->view->hero.pack.slots[slot]);
}

static Request act_on(const Frame *frame, int32_t slot, PackPurpose purpose)
{
    static const CommandKind kinds[] = {[PACK_BROWSE] = COMMAND_USE,
                                        [PACK_USE] = COMMAND_USE,
                                        [PACK_DROP] = COMMAND_DROP,
                                        [PACK_THROW] = COMMAND_THROW,
                                        [PACK_ENCHANT] = COMMAND_ENCHANT};
    const ItemType type = frame->view->hero.pack.slots[slot].kind->type;
    Command command = {.kind = kinds[purpose], .slot = slot};
    if (command.kind == COMMAND_USE && (type == ITEM_MISSILE || type == ITEM_LURE))
        command.kind = COMMAND_THROW;
    const bool aimed =
        command.kind == COMMAND_THROW || (command.kind == COMMAND_USE && type == ITEM_WAND);
    return aimed ? aim_open(frame, command) : confirm_command(frame, command);
}

static Request choose_item(const Frame *frame, int32_t slot, Key key)
{
    const PackPurpose purpose = ((const PackFilter *)frame->ui->state)->purpose;
    if (purpose == PACK_BROWSE && (key == 'D' || key == 'T'))
        return act_on(frame, slot, key == 'D' ? PACK_DROP : PACK_THROW);
    if (key == K_ENTER || (purpose != PACK_BROWSE && key == 'a' + slot))
        return act_on(frame, slot, purpose);
    return key == ' ' ? ui_back(frame->ui) : NO_REQUEST;
}

const ScreenKind PACK_SCREEN = {.state_size = sizeof(PackFilter),
                                .list = list_pack,
                                .text = tell_item,
                                .choose = choose_item,
                                .width = 80,
                                .list_width = 36,
                                .height = 16};
