/* Unknown items. Each run deals an appearance to each kind that has one, and the party is shown
 * only that until the kind is identified. */
#include "rules/action.h"

#include <stdlib.h>

static bool needs_guise(const ItemKind *kind, ItemType type)
{
    return kind->type == type && !kind->guise && !kind->known;
}

/* Gives each kind of one type a random unused appearance. Once the appearances or the `room` for
 * discoveries run out, the remaining kinds start identified. */
static void deal_type(GameState *state, ItemType type, Rng *rng, bool *dealt, int32_t *room)
{
    const Catalog *const catalog = state->world.catalog;
    int32_t left = 0;
    for (int32_t i = 0; i < catalog->items.count; i++)
        left += catalog->items.at[i].type == type && catalog->items.at[i].guise;
    for (int32_t i = 0; i < catalog->items.count && left > 0 && *room > 0; i++) {
        if (!needs_guise(&catalog->items.at[i], type))
            continue;
        --*room;
        int32_t skip = rng_below(rng, left--);
        for (int32_t j = 0; !state->party.appearances[i]; j++) {
            const ItemKind *const guise = &catalog->items.at[j];
            if (guise->type == type && guise->guise && !dealt[j] && skip-- == 0) {
                state->party.appearances[i] = guise;
                dealt[j] = true;
            }
        }
    }
}

void appearance_deal(GameState *state)
{
    const Catalog *const catalog = state->world.catalog;
    Rng rng = rng_stream(state->world.seed, STREAM_APPEARANCES, 0, 0);
    bool *const dealt = MEM_NEW(bool, catalog->items.count);
    state->party.appearances = MEM_NEW(const ItemKind *, catalog->items.count);
    int32_t room = DISCOVERIES_MAX;
    for (int32_t type = 0; type < ITEM_TYPE_COUNT; type++)
        deal_type(state, (ItemType)type, &rng, dealt, &room);
    const Summary *const summary = &state->party.players[0].summary; /* all list the same */
    for (int32_t i = 0; i < summary->discovery_count; i++)
        state->party.appearances[summary->discoveries[i].kind - catalog->items.at] = NULL;
    free(dealt);
}

/* A count, and then the ids of each unidentified kind and of its appearance. */
void appearance_archive(Archive *archive, GameState *state)
{
    const Catalog *const catalog = state->world.catalog;
    if (archive_loading(archive))
        state->party.appearances = MEM_NEW(const ItemKind *, catalog->items.count);
    const ItemKind **const guises = state->party.appearances;
    int32_t count = 0;
    for (int32_t i = 0; i < catalog->items.count; i++)
        count += guises[i] != NULL;
    count = archive_count(archive, count, DISCOVERIES_MAX);
    for (const ItemKind *kind = catalog->items.at; count > 0 && !archive->failed; count--, kind++) {
        while (!archive_loading(archive) && !guises[kind - catalog->items.at])
            kind++;
        CATALOG_ARCHIVE(archive, catalog->items, kind, false);
        const ItemKind **const guise = &guises[kind - catalog->items.at];
        CATALOG_ARCHIVE(archive, catalog->items, *guise, false);
        archive_require(archive, (*guise)->guise && needs_guise(kind, (*guise)->type),
                        "an item has an appearance that it cannot have");
    }
}

Item appearance_item(const GameState *state, const Item *item)
{
    const ItemKind *const guise =
        item->kind ? state->party.appearances[item->kind - state->world.catalog->items.at] : NULL;
    return guise ? (Item){item->id, guise, item->count, item->enchant} : *item;
}

Pack appearance_pack(const GameState *state, const Pack *pack)
{
    Pack seen = *pack;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        seen.slots[slot] = appearance_item(state, &pack->slots[slot]);
    return seen;
}

Phrase appearance_name(const GameState *state, const Item *item)
{
    const Item seen = appearance_item(state, item);
    return item_name(&seen);
}

/* Gives remembered items their true kind, and wands the charges that the appearance hid. */
static void unmask(FloorItems *remembered, const FloorItems *real, const ItemKind *guise,
                   const ItemKind *kind)
{
    for (int32_t i = 0; i < remembered->count; i++) {
        Item *const item = &remembered->at[i].item;
        if (item->kind != guise)
            continue;
        item->kind = kind;
        for (int32_t j = 0; j < real->count; j++)
            if (real->at[j].item.id.value == item->id.value)
                item->charges = real->at[j].item.charges;
    }
}

static void drop_guise(GameState *state, const ItemKind *kind)
{
    const ItemKind **const guise = &state->party.appearances[kind - state->world.catalog->items.at];
    for (int32_t depth = 1; depth <= DEPTH_MAX && *guise; depth++)
        if (state->world.levels[depth])
            unmask(&state->party.known_maps[depth].items, &state->world.levels[depth]->items,
                   *guise, kind);
    *guise = NULL;
}

void appearance_reveal_all(GameState *state)
{
    for (int32_t i = 0; i < state->world.catalog->items.count; i++)
        drop_guise(state, &state->world.catalog->items.at[i]);
}

bool appearance_identify(GameState *state, const ItemKind *kind)
{
    const ItemKind *const guise = state->party.appearances[kind - state->world.catalog->items.at];
    if (!guise || state->party.players[0].summary.discovery_count == DISCOVERIES_MAX)
        return false;
    for (int32_t i = 0; i < state->party.count; i++) {
        Summary *const summary = &state->party.players[i].summary;
        summary->discoveries[summary->discovery_count++] = (Discovery){kind, guise};
    }
    drop_guise(state, kind);
    return true;
}
