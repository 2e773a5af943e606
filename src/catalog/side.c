#include "catalog/side.h"

void side_archive(Archive *archive, const Catalog *catalog, Side *side)
{
    const Faction *faction = archive_loading(archive) ? NULL : faction_of_side(catalog, *side);
    CATALOG_ARCHIVE(archive, catalog->factions, faction, true);
    const bool nobody = !faction && archive_number(archive, *side == SIDE_NOBODY, 0, 1);
    if (archive_loading(archive))
        *side = nobody ? (Side)SIDE_NOBODY : side_of_faction(catalog, faction);
}

void side_add_enmity(Enmity *enmity, Side a, Side b)
{
    enmity->hates[a] |= UINT32_C(1) << b;
    enmity->hates[b] |= UINT32_C(1) << a;
}

Enmity side_initial_enmity(const Catalog *catalog)
{
    const Side hero = side_of_faction(catalog, catalog->rules.hero_faction);
    Enmity enmity = {0};
    side_add_enmity(&enmity, SIDE_NOBODY, SIDE_NOBODY);
    for (int32_t i = SIDE_WILD; i <= catalog->factions.count; i++) {
        const Side side = (Side)i;
        const Faction *const faction = faction_of_side(catalog, side);
        side_add_enmity(&enmity, side, SIDE_NOBODY);
        if (side != hero && !(faction && faction->peaceful))
            side_add_enmity(&enmity, side, hero);
        for (int32_t j = 0; faction && j < faction->hates.count; j++)
            if (faction->hates.at[j] != faction)
                side_add_enmity(&enmity, side, side_of_faction(catalog, faction->hates.at[j]));
    }
    return enmity;
}

void side_archive_enmity(Archive *archive, const Catalog *catalog, Enmity *enmity)
{
    const Enmity usual = side_initial_enmity(catalog);
    Side feuds[SIDE_COUNT * SIDE_COUNT][2] = {{0}};
    int32_t count = 0;
    if (archive_loading(archive))
        *enmity = usual;
    for (int32_t pair = 0; pair < SIDE_COUNT * SIDE_COUNT; pair++) {
        const Side a = (Side)(pair / SIDE_COUNT);
        const Side b = (Side)(pair % SIDE_COUNT);
        if (a < b && enmity_between(enmity, a, b) && !enmity_between(&usual, a, b)) {
            feuds[count][0] = a;
            feuds[count++][1] = b;
        }
    }
    count = archive_count(archive, count, SIDE_COUNT * SIDE_COUNT);
    for (int32_t i = 0; i < count; i++) {
        side_archive(archive, catalog, &feuds[i][0]);
        side_archive(archive, catalog, &feuds[i][1]);
        if (archive_loading(archive) && feuds[i][0] != feuds[i][1])
            side_add_enmity(enmity, feuds[i][0], feuds[i][1]);
    }
}
