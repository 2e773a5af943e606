#include "catalog/item.h"

bool item_takes_enchant(const Item *item)
{
    return item->kind && !item_stacks(item->kind) && item->enchant < item->kind->enchant_max;
}

bool item_stacks_with(const Item *item, const Item *other)
{
    return item->kind == other->kind && item_stacks(item->kind) &&
           item->count + other->count <= STACK_MAX;
}

Phrase item_name(const Item *item)
{
    const ItemKind *const kind = item->kind;
    Phrase name = catalog_item_name(kind, ARTICLE_AUTO);
    if (item->count > 1)
        name = phrase("%d %s", item->count, phrase_plural(kind->name, kind->plural).text);
    else if (kind->type == ITEM_RELIC || kind->type == ITEM_TALISMAN || kind->unique)
        name = catalog_item_name(kind, ARTICLE_THE);
    else if (kind->type == ITEM_ARMOUR)
        name = catalog_item_name(kind, ARTICLE_NONE);
    if (item->enchant)
        text_append(name.text, sizeof name.text, " %+d", item->enchant);
    if (kind->type == ITEM_WAND && !kind->guise)
        text_append(name.text, sizeof name.text, " [%d]", item->charges);
    return name;
}

void item_archive(Archive *archive, const Catalog *catalog, Item *item, bool optional)
{
    CATALOG_ARCHIVE(archive, catalog->items, item->kind, optional);
    if (!item->kind)
        return;
    archive_version(archive, "item", 1);
    archive_u64(archive, &item->id.value);
    archive_i32(archive, &item->count, 1, STACK_MAX);
    archive_i32(archive, &item->enchant, 0, ENCHANT_MAX);
    archive_i32(archive, &item->charges, 0, STACK_MAX);
}

void item_archive_floor(Archive *archive, const Catalog *catalog, FloorItems *items, Rect within)
{
    const int32_t version = archive_version(archive, "floor", 2);
    const int32_t count = archive_count(archive, items->count, FLOOR_ITEMS_MAX);
    if (archive_loading(archive))
        items->count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(items, (FloorItem){0});
        item_archive(archive, catalog, &items->at[i].item, false);
        archive_point(archive, &items->at[i].at, within);
        archive_bool(archive, &items->at[i].unwanted);
        archive_i32(archive, &items->at[i].price, 0, AMOUNT_MAX);
        if (version >= 2)
            archive_bool(archive, &items->at[i].offered);
    }
}
