#include "grid/archive.h"

void grid_archive_size(Archive *archive, Grid *grid)
{
    archive_i32(archive, &grid->width, 3, ARCHIVED_SIDE_MAX);
    archive_i32(archive, &grid->height, 3, ARCHIVED_SIDE_MAX);
}

void grid_require_border(Archive *archive, Grid *grid)
{
    for (int32_t y = 0; y < grid->height && archive_loading(archive); y++) {
        const int32_t stride = y == 0 || y == grid->height - 1 ? 1 : grid->width - 1;
        for (int32_t x = 0; x < grid->width; x += stride) {
            uint8_t *const cell = &grid->cells[grid_index(grid, point(x, y))];
            archive_require(archive, *cell == 0, "a map has a gap in its edge");
            *cell = 0;
        }
    }
}

void grid_archive_path(Archive *archive, Path *path, Rect within)
{
    if (archive_loading(archive))
        *path = (Path){.start = path->start};
    const int32_t length = archive_number(archive, path->length, 0, PATH_STEPS_MAX);
    if (length == 0)
        return;
    archive_point(archive, &path->start, within);
    Point at = path->start;
    for (int32_t i = 0; i < length; i++) {
        const Dir dir = (Dir)archive_number(archive, (int32_t)path_dir(path, i), 0, DIR_COUNT - 1);
        if (archive_loading(archive))
            path_append(path, dir, 1);
        at = point_step(at, dir);
        archive_require(archive, rect_contains(within, at), "a path leaves the map");
    }
}
