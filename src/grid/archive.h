/* Archives the values of grid/. Kept apart so that the search's own object files stay pure. */
#ifndef GRID_ARCHIVE_H
#define GRID_ARCHIVE_H

#include "base/archive.h"
#include "grid/grid.h"
#include "grid/path.h"

/* The most that a file may ask for, so that a damaged one cannot take all memory. */
enum { ARCHIVED_SIDE_MAX = 514 };

/* Only the width and height. */
void grid_archive_size(Archive *archive, Grid *grid);
/* After a load: fails the archive, and mends the grid, if its border is not closed. */
void grid_require_border(Archive *archive, Grid *grid);
void grid_archive_path(Archive *archive, Path *path, Rect within);

#endif
