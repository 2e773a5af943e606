/* The entries that levels are built from. place_fields.c says what each member means. */
#ifndef CATALOG_PLACES_H
#define CATALOG_PLACES_H

#include "catalog/kinds.h"

typedef struct {
    const TerrainKind *terrain, *fringe;
    Dice count, size;
} Patch;

typedef struct {
    const char *id, *name, *welcome;
    int32_t from_depth, width, height, rooms, room_size, loops, doors, erosion, pillars;
    const TerrainKind *wall, *floor, *door;
    LIST_OF(Patch) patches;
    Dice monsters, items;
} Region;

#endif
