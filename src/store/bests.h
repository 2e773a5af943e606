/* The fewest turns in which each lesson and puzzle has been won. The file is only ever appended to,
 * a line for each new best, so two windows cannot undo each other's. Main thread only. */
#ifndef STORE_BESTS_H
#define STORE_BESTS_H

#include "store/home.h"

enum { NO_BEST = -1 };

/* Fills in one number for each of the catalog's scenes. A best counts only for the map that it was
 * made on. */
bool bests_read(const Home *home, const Catalog *catalog, int32_t *turns, Error *error);
bool bests_add(const Home *home, const SceneKind *scene, int32_t turns, Error *error);

#endif
