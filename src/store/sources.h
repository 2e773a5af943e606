/* A catalog's data files as a run's header holds them: the name, size and content of each.
 * Any thread. */
#ifndef STORE_SOURCES_H
#define STORE_SOURCES_H

#include "catalog/catalog.h"
#include "store/records.h"

/* What sources_put() gives for CATALOG_BUILT_IN, compressed during the build by
 * tools/precompile.c. */
extern const PackedPart SOURCES_BUILT_IN;

void sources_put(Bytes *out, Sources sources);
/* Reads `count` files into the arena. */
Sources sources_get(Archive *archive, int32_t count, Arena *arena);

#endif
