#include "catalog/vault.h"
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
    decorate_furniture(builder);
}

static void build_scene(Builder *builder)
{
    Level *const level = builder->level;
    const RuleNumbers *const rules = &builder->catalog->rules;
    vaults_lay_scene(builder);
    vaults_furnish(builder);
    level->exit = is_chosen(builder->exit) ? builder->exit : level->entry;
    if (is_chosen(builder->exit))
        level_set_terrain(level, level->exit, rules->stairs_down);
    if (is_chosen(builder->prize_at))
        spawn_item(builder, &PLAIN_MARKER, rules->prize, builder->prize_at);
}

static Level *fill(World *world, Level *level, Blueprint *blueprint)
{
    const Region *const region = level->region;
    Builder builder = {.world = world,
                       .catalog = world->catalog,
                       .level = level,
                       .region = region,
                       .layout = layout_for(world, region, level->depth),
                       .blueprint = blueprint,
                       .rng = rng_stream(world->seed, STREAM_LEVEL, (uint64_t)level->depth, 0),
                       .interior = grid_interior(&level->grid),
                       .cells = MEM_NEW(uint8_t, grid_area(&level->grid))};
    *blueprint = (Blueprint){builder.layout->generator};
    (level->scene ? build_scene : build)(&builder);
    free(builder.cells);
    free(builder.spots.at);
    return level;
}

Level *mapgen_level_in(World *world, int32_t depth, const Region *region, Blueprint *blueprint)
{
    Level *const level =
        level_create(world->catalog, depth, region->width, region->height, region->wall);
    level->region = region;
    return fill(world, level, blueprint);
}

Level *mapgen_level_with_blueprint(World *world, int32_t depth, Blueprint *blueprint)
{
    const Region *const region = world_region(world, depth);
    return mapgen_level_in(world, depth, region ? region : catalog_region(world->catalog, depth),
                           blueprint);
}

Level *mapgen_scene(World *world, const SceneKind *scene, Blueprint *blueprint)
{
    const Drawing drawing = vault_drawing(&scene->vault);
    const TerrainKind *const wall =
        scene->vault.wall ? scene->vault.wall : catalog_region(world->catalog, scene->depth)->wall;
    Level *const level =
        level_create(world->catalog, scene->depth, drawing.width, drawing.height, wall);
    level->scene = scene;
    text_format(level->goal, sizeof level->goal, "%s", scene->vault.description);
    return fill(world, level, blueprint);
}

Level *mapgen_level(World *world, int32_t depth)
{
    Blueprint blueprint;
    return mapgen_level_with_blueprint(world, depth, &blueprint);
}
