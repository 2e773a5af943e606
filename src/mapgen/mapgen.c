#include "mapgen/builder.h"

#include <stdlib.h>

#define GENERATOR_ROW(upper, lower) dig_##lower,

/* Takes a region's layouts in rotation, so that all appear before one repeats. */
static const Floorplan *layout_for(const World *world, const Region *region, int32_t depth)
{
    static const Floorplan plain = {GENERATOR_ROOMS, .doors = 60, .loops = 8};
    if (region->layouts.count == 0)
        return &plain;
    Rng rng = rng_stream(world->seed, STREAM_LEVEL, (uint64_t)region->from_depth, 1);
    const int32_t first = rng_below(&rng, region->layouts.count);
    return &region->layouts.at[(first + depth) % region->layouts.count];
}

static void build(Builder *builder)
{
    static void (*const generators[])(Builder *) = {GENERATOR_LIST(GENERATOR_ROW)};
    vaults_lay(builder);
    generators[builder->layout->generator](builder);
    decorate_lakes(builder);
    connect_areas(builder);
    connect_loops(builder);
    connect_doors(builder);
    decorate_patches(builder);

    populate_gather_spots(builder);
    vaults_furnish(builder);
    stairs_place(builder);
    squads_place(builder);
    decorate_daylight(builder);
    vaults_hide_keys(builder);
    populate(builder);
}

Level *mapgen_level_with_blueprint(World *world, int32_t depth, Blueprint *blueprint)
{
    const Catalog *const catalog = world->catalog;
    const Region *const region = catalog_region(catalog, depth);
    Level *const level = level_create(catalog, depth, region->width, region->height, region->wall);
    Builder builder = {.world = world,
                       .catalog = catalog,
                       .level = level,
                       .region = region,
                       .layout = layout_for(world, region, depth),
                       .blueprint = blueprint,
                       .rng = rng_stream(world->seed, STREAM_LEVEL, (uint64_t)depth, 0),
                       .interior = grid_interior(&level->grid),
                       .cells = MEM_NEW(uint8_t, grid_area(&level->grid))};
    *blueprint = (Blueprint){builder.layout->generator};
    build(&builder);
    free(builder.cells);
    free(builder.spots.at);
    return level;
}

Level *mapgen_level(World *world, int32_t depth)
{
    Blueprint blueprint;
    return mapgen_level_with_blueprint(world, depth, &blueprint);
}
