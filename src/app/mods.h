/* Finds the mods that a command is to run with. Main thread only. */
#ifndef APP_MODS_H
#define APP_MODS_H

#include "app/options.h"
#include "catalog/catalog.h"

/* Every save carries the mods, so their sum has a limit as well as each. */
enum { MODS_BYTES_MAX = 32 << 20, MODS_MAX = CATALOG_SOURCES_MAX - 100 };

/* The built-in catalog, under the home's mods/ and then each --data. The caller frees it. NULL
 * after printing all that is wrong. Warnings are left in the catalog, for `underbrood catalog`. */
Catalog *mods_load_catalog(const Options *options);
/* The same, printing nothing. `edited`, unless it is NULL, comes last, and stands in for the file
 * whose path is its name. */
Catalog *mods_load(const Options *options, const Source *edited, Diagnostics *diagnostics);

#endif
