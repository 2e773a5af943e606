/* Traps, clouds and noises where they lie: plain values that the world and the view share. */
#ifndef CATALOG_GROUND_H
#define CATALOG_GROUND_H

#include "catalog/blame.h"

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
    Blame blame;
} Cloud;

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

/* NULL if there is none. */
Trap *ground_find_trap(const Traps *traps, Point at);
void ground_archive_traps(Archive *archive, const Catalog *catalog, Traps *traps, Rect within);
void ground_archive_cloud(Archive *archive, const Catalog *catalog, Cloud *cloud, Rect within);
void ground_archive_noise(Archive *archive, const Catalog *catalog, Noise *noise, Rect within);

#endif
