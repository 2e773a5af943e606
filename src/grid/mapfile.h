/* Reads maps in the Moving AI benchmark format. Any thread.
 *
 * The grid gains a closed border, so the file's (0, 0) is the grid's (1, 1). The caller frees
 * `grid->cells`. A map may be up to 4096 cells a side. */
#ifndef GRID_MAPFILE_H
#define GRID_MAPFILE_H

#include "base/bytes.h"
#include "grid/grid.h"

/* `name` is for messages. On failure the grid is left empty. */
bool mapfile_parse(Grid *grid, const char *name, const Bytes *content, Error *error);
bool mapfile_read(Grid *grid, const char *path, Error *error);

#endif
