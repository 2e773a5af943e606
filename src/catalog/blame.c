#include "catalog/blame.h"

#include <assert.h>

static_assert(SECTION_ENTRIES_MAX <= UINT16_MAX, "a Blame holds an index into a section");

Blame blame_monster(const Catalog *catalog, const MonsterKind *kind, Side side)
{
    return (Blame){(uint16_t)(kind - catalog->monsters.at), BLAME_MONSTER, side};
}

Blame blame_trap(const Catalog *catalog, const TrapKind *kind)
{
    return (Blame){(uint16_t)(kind - catalog->traps.at), BLAME_TRAP, SIDE_NOBODY};
}

Blame blame_terrain(const Catalog *catalog, const TerrainKind *kind)
{
    return (Blame){(uint16_t)(kind - catalog->terrain.at), BLAME_TERRAIN, SIDE_NOBODY};
}

Phrase blame_name(const Catalog *catalog, Blame blame)
{
    if (blame.source == BLAME_MONSTER)
        return catalog_monster_name(&catalog->monsters.at[blame.index]);
    if (blame.source == BLAME_TRAP)
        return catalog_trap_name(&catalog->traps.at[blame.index]);
    return phrase("%s", blame.source == BLAME_TERRAIN ? catalog->terrain.at[blame.index].name : "");
}

/* Archives an index into a section as the id of that entry. */
static void index_archive(Archive *archive, const void *entries, int32_t count, size_t size,
                          uint16_t *index)
{
    if (!archive_require(archive, count > 0, "something is blamed that does not exist"))
        return;
    const char *entry = (const char *)entries + *index * size;
    catalog_archive_ref(archive, entries, count, size, (void *)&entry, false);
    if (archive_loading(archive))
        *index = (uint16_t)((size_t)(entry - (const char *)entries) / size);
}

#define INDEX_ARCHIVE(archive, list, index) \
    index_archive(archive, (list).at, (list).count, sizeof *(list).at, index)

void blame_archive(Archive *archive, const Catalog *catalog, Blame *blame)
{
    if (archive_loading(archive))
        *blame = NO_BLAME;
    ARCHIVE_AS(archive, uint8_t, blame->source, BLAME_TERRAIN);
    if (blame->source != BLAME_NOBODY)
        side_archive(archive, catalog, &blame->side);
    if (blame->source == BLAME_HERO)
        ARCHIVE_AS(archive, uint16_t, blame->index, PARTY_MAX - 1);
    else if (blame->source == BLAME_MONSTER)
        INDEX_ARCHIVE(archive, catalog->monsters, &blame->index);
    else if (blame->source == BLAME_TRAP)
        INDEX_ARCHIVE(archive, catalog->traps, &blame->index);
    else if (blame->source == BLAME_TERRAIN)
        INDEX_ARCHIVE(archive, catalog->terrain, &blame->index);
}
