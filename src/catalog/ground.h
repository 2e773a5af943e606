/* Traps, clouds and noises where they lie: plain values that the world and the view share. */
#ifndef CATALOG_GROUND_H
#define CATALOG_GROUND_H

#include "catalog/catalog.h"

enum { TRAPS_MAX = 1000, CLOUDS_MAX = 4096, NOISES_MAX = 256 };

typedef struct {
    const TrapKind *kind;
    Point at;
    bool known;   /* to the hero */
    bool of_hero; /* and so it catches even monsters that are at ease, but no ally */
} Trap;

typedef VEC_OF(Trap) Traps;

typedef struct {
    const CloudKind *kind;
    Point at;
    int16_t turns; /* left */
    int16_t reach; /* cells that it has yet to spread */
} Cloud;

/* A side in the dungeon's wars: a faction's place in the catalog, plus one. */
typedef uint8_t Side;
enum { SIDE_WILD = 0, SIDE_NOBODY = FACTIONS_MAX, SIDE_COUNT };

/* Who fights whom on one level: for each side, a bit for each other. Always symmetric. */
typedef struct {
    uint32_t hates[SIDE_COUNT];
} Enmity;

typedef enum {
    NOISE_STEP,
    NOISE_DOOR,
    NOISE_SPLASH,
    NOISE_FIGHT,
    NOISE_THROWN,
    NOISE_LURE,
    NOISE_SHOUT,
    NOISE_DIN, /* of a trap, spell or blast */
} NoiseKind;

typedef struct {
    NoiseKind kind;
    Point at;
    Point about; /* where a shout says that the foe is */
    int32_t loudness;
    Side side;       /* of its maker */
    uint32_t number; /* rises with each noise on a level */
    GameMs at_ms;
} Noise;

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

/* As the data files have it, before any feud. */
Enmity enmity_of(const Catalog *catalog);
void enmity_add(Enmity *enmity, Side a, Side b);
/* Holds only the feuds. */
void enmity_archive(Archive *archive, const Catalog *catalog, Enmity *enmity);

/* NULL if there is none. */
Trap *traps_find(const Traps *traps, Point at);
void traps_archive(Archive *archive, const Catalog *catalog, Traps *traps, Rect within);
void cloud_archive(Archive *archive, const Catalog *catalog, Cloud *cloud, Rect within);
void side_archive(Archive *archive, const Catalog *catalog, Side *side);
void noise_archive(Archive *archive, const Catalog *catalog, Noise *noise, Rect within);

#endif
