/* Who or what is behind a thing that acts later or indirectly, such as a status, a cloud or a
 * shove. A small plain value, which outlasts the one that it names. */
#ifndef CATALOG_BLAME_H
#define CATALOG_BLAME_H

#include "catalog/side.h"

typedef enum { BLAME_NOBODY, BLAME_HERO, BLAME_MONSTER, BLAME_TRAP, BLAME_TERRAIN } BlameSource;

typedef struct {
    uint16_t index; /* of the kind of monster, trap or terrain in the catalog, or of the hero */
    uint8_t source; /* a BlameSource */
    Side side;      /* which has the credit for a kill */
} Blame;

#define NO_BLAME ((Blame){0})

Blame blame_monster(const Catalog *catalog, const MonsterKind *kind, Side side);
Blame blame_trap(const Catalog *catalog, const TrapKind *kind);
Blame blame_terrain(const Catalog *catalog, const TerrainKind *kind);

/* The first, unless it blames nobody. */
static inline Blame blame_or(Blame first, Blame second)
{
    return first.source != BLAME_NOBODY ? first : second;
}

static inline bool blame_credits(Blame blame, Side side)
{
    return blame.source != BLAME_NOBODY && blame.side == side;
}

/* "a viper", "a gas vent", "lava"; empty for nobody and for the hero. */
Phrase blame_name(const Catalog *catalog, Blame blame);
void blame_archive(Archive *archive, const Catalog *catalog, Blame *blame);

#endif
