/* Sides, and which of them fight each other: plain values that the world and the minds share. */
#ifndef CATALOG_SIDE_H
#define CATALOG_SIDE_H

#include "catalog/catalog.h"

/* The side that a creature fights for: its faction's index in the catalog, plus one. */
typedef uint8_t Side;
enum { SIDE_WILD = 0, SIDE_NOBODY = FACTIONS_MAX, SIDE_COUNT };

/* Who fights whom on one level: for each side, a bit for each other. Always symmetric. */
typedef struct {
    uint32_t hates[SIDE_COUNT];
} Enmity;

static inline Side side_of_faction(const Catalog *catalog, const Faction *faction)
{
    return (Side)(faction ? faction - catalog->factions.at + 1 : SIDE_WILD);
}

/* NULL for the wild, and for nobody's side. */
static inline const Faction *faction_of_side(const Catalog *catalog, Side side)
{
    return side > 0 && side <= catalog->factions.count ? &catalog->factions.at[side - 1] : NULL;
}

static inline bool enmity_between(const Enmity *enmity, Side a, Side b)
{
    return (enmity->hates[a] >> b & 1) != 0;
}

/* Who fights whom according to the data files, before any feud. */
Enmity side_initial_enmity(const Catalog *catalog);
void side_add_enmity(Enmity *enmity, Side a, Side b);
/* Archives only the feuds, which are the differences from the initial enmity. */
void side_archive_enmity(Archive *archive, const Catalog *catalog, Enmity *enmity);
void side_archive(Archive *archive, const Catalog *catalog, Side *side);

#endif
