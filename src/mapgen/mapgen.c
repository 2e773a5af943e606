#include "mapgen/site.h"

#include <stdlib.h>

void survey(Site *site, Point from)
{
    search_begin(&site->search, &site->level->grid, HERO_WAYS, from);
    search_run(&site->search, NULL, SEARCH_UNBOUNDED, NULL);
}

Level *mapgen_level(World *world, int32_t depth)
{
    const Region *const region = catalog_region(world->catalog, depth);
    /* Odd sides: rooms and corridors lie on odd coordinates, and walls on even ones. */
    Level *const level =
        level_create(world->catalog, depth, region->width | 1, region->height | 1, region->wall);
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(grid_area(&level->grid)));
    Site site = {world, level, region, rng_stream(world->seed, STREAM_LEVEL, (uint64_t)depth, 0),
                 .search = search_over(memory, grid_area(&level->grid))};
    dig_rooms(&site);
    decorate(&site);
    place_stairs(&site);
    populate(&site);
    free(memory);
    return level;
}
