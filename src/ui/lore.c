/* What the hero has learnt: the bestiary, and which unknown things are which. */
#include "ui/screens.h"

static void list_met(const Frame *frame, Listing *listing)
{
    const Summary *const summary = frame->view->summary;
    *listing = (Listing){
        phrase("Bestiary: %d of %d met", summary->met_count, frame->view->catalog->monsters.count),
        "Up/Down read|Esc back", "You have met nothing yet."};
    for (int32_t i = summary->met_count - 1; i >= 0; i--) {
        const MonsterKind *const kind = summary->met[i];
        Row row = {phrase("%s", kind->name), i, .glyph = kind->glyph,
                   .glyph_ink = kind->color->rgb};
        for (int32_t j = 0; j < summary->kill_kinds; j++)
            if (summary->kill_counts[j].kind == kind)
                row.note = phrase("%d slain", summary->kill_counts[j].count);
        panel_add_row(listing, row);
    }
}

static void tell_met(const Frame *frame, Pen *pen, int32_t index)
{
    describe_kind(pen, frame->view, frame->view->summary->met[index]);
}

const ScreenKind BESTIARY_SCREEN = {
    .list = list_met, .text = tell_met, .width = 80, .list_width = 29, .height = 20};

/* NULL until it is identified. */
static const ItemKind *appearance_of(const Summary *summary, const ItemKind *kind)
{
    for (int32_t i = 0; i < summary->discovery_count; i++)
        if (summary->discoveries[i].kind == kind)
            return summary->discoveries[i].guise;
    return NULL;
}

static bool has_appearances(const Catalog *catalog, ItemType type)
{
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].guise && catalog->items.at[i].type == type)
            return true;
    return false;
}

static void list_type(const View *view, Listing *listing, ItemType type, bool known)
{
    for (int32_t i = 0; i < view->catalog->items.count; i++) {
        const ItemKind *const kind = &view->catalog->items.at[i];
        if (kind->type == type && !kind->guise && !kind->known &&
            (appearance_of(view->summary, kind) != NULL) == known)
            panel_add_row(listing,
                          (Row){phrase("%s", kind->name), i, .note = phrase(known ? "known" : "?"),
                                .glyph = kind->glyph,
                                .glyph_ink = known ? kind->color->rgb : STYLE_DIM.ink,
                                .dimmed = !known});
    }
}

static void list_discoveries(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Discoveries"}, "Up/Down read|Esc back", "Everything is what it seems."};
    for (ItemType type = 0; (int32_t)type < ITEM_TYPE_COUNT; type++) {
        if (!has_appearances(frame->view->catalog, type))
            continue;
        Phrase heading = phrase("%ss", ITEM_TYPE_NAMES[type]);
        text_capitalise(heading.text);
        panel_add_heading(listing, heading.text);
        list_type(frame->view, listing, type, true);
        list_type(frame->view, listing, type, false);
    }
}

static void tell_discovery(const Frame *frame, Pen *pen, int32_t index)
{
    const ItemKind *const kind = &frame->view->catalog->items.at[index];
    const ItemKind *const appearance = appearance_of(frame->view->summary, kind);
    describe_item(pen, frame->view,
                  &(Item){.kind = kind, .count = 1, .charges = dice_max(kind->charges)});
    pen_gap(pen);
    if (appearance)
        pen_paragraph(pen, STYLE_GOOD, "It looks like %s.",
                      catalog_item_name(appearance, ARTICLE_AUTO).text);
    else
        pen_paragraph(pen, STYLE_STORY, "Any unknown %s may be this.", ITEM_TYPE_NAMES[kind->type]);
}

const ScreenKind DISCOVERIES_SCREEN = {
    .list = list_discoveries, .text = tell_discovery, .width = 80, .list_width = 34, .height = 12};
