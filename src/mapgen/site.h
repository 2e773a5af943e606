/* A level under construction, and the passes that build it. Private to mapgen/. */
#ifndef MAPGEN_SITE_H
#define MAPGEN_SITE_H

#include "grid/search.h"
#include "mapgen/mapgen.h"

enum { ROOMS_MAX = 200 };

typedef struct {
    World *world;
    Level *level;
    const Region *region;
    Rng rng;
    Rect rooms[ROOMS_MAX];
    int32_t room_count;
    Search search;
    Point prize_at; /* on the last depth */
} Site;

/* rooms.c */
void dig_rooms(Site *site);

/* decorate.c: each change keeps the level connected. */
void decorate(Site *site);

/* populate.c */
void place_stairs(Site *site);
void populate(Site *site);

/* mapgen.c: measures the hero's way from a cell to everywhere, in `site->search`. */
void survey(Site *site, Point from);

#endif
