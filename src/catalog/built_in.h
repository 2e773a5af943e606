/* The catalog of data/ alone, which tools/precompile.c has parsed and checked during the build.
 * Any thread. */
#ifndef CATALOG_BUILT_IN_H
#define CATALOG_BUILT_IN_H

#include "catalog/catalog.h"

/* See schema/image.h. */
extern const uint8_t BUILT_IN_IMAGE[];

/* What catalog_load() gives for CATALOG_BUILT_IN, in a small part of the time. Its texts and
 * sources are the program's own, not copies. */
Catalog *built_in_catalog(void);
/* Whether the first of these are the built-in files, by content and by name within a folder. */
bool built_in_leads(Sources sources);

#endif
