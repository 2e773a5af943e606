/* Reads arbitrary text as a Moving AI map. */
#include "fuzz/require.h"
#include "grid/mapfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    Bytes content = {0};
    Grid grid;
    Error error = {""};
    bytes_append(&content, input, (int32_t)size);
    if (mapfile_parse(&grid, "map", &content, &error)) {
        require(grid.width >= 3 && grid.height >= 3, "a map with no cells was accepted");
        for (int32_t i = 0; i < grid_area(&grid); i++)
            require(rect_contains(grid_interior(&grid), grid_point(&grid, i)) || !grid.cells[i],
                    "the border, which searches rely on, is open");
    } else {
        require_told(error.text);
        require(!grid.cells, "a refused map was left allocated");
    }
    free(grid.cells);
    bytes_free(&content);
    return 0;
}
