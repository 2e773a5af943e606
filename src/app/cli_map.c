/* `underbrood map`. */
#include "app/subcommand.h"
#include "base/json.h"
#include "catalog/fork.h"
#include "mapgen/mapgen.h"

#include <stdlib.h>

static char glyph_at(const Level *level, Point at)
{
    const TerrainKind *const terrain = level_terrain(level, at);
    const Actor *const monster = level_occupant(level, at);
    if ((level->depth == 1 || level->scene) && point_equal(at, level->entry))
        return '@';
    if (monster)
        return (char)monster->kind->glyph;
    for (int32_t i = 0; i < level->items.count; i++)
        if (point_equal(level->items.at[i].at, at))
            return (char)level->items.at[i].item.kind->glyph;
    return (char)terrain->glyph;
}

static void print_rows(const Level *level, Json *json)
{
    char *const row = MEM_NEW(char, level->grid.width + 1);
    for (int32_t y = 0; y < level->grid.height; y++) {
        for (int32_t x = 0; x < level->grid.width; x++)
            row[x] = glyph_at(level, point(x, y));
        if (json)
            json_text(json, NULL, row);
        else
            puts(row);
    }
    free(row);
}

static void open_placed(Json *json, const char *key, const char *id, Point at)
{
    json_object(json, NULL);
    json_text(json, key, id);
    json_int(json, "x", at.x);
    json_int(json, "y", at.y);
}

static void print_json(const Level *level, const Blueprint *blueprint, uint64_t seed)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_wide(&json, "seed", seed);
    json_int(&json, "depth", level->depth);
    json_text(&json, "region", level->region->id);
    json_array(&json, "map");
    print_rows(level, &json);
    json_close(&json);
    json_array(&json, "vaults");
    for (int32_t i = 0; i < blueprint->vault_count && !level->scene; i++) {
        const Rect area = blueprint->vaults[i].area;
        open_placed(&json, "id", blueprint->vaults[i].vault->id, point(area.x, area.y));
        json_int(&json, "width", area.width);
        json_int(&json, "height", area.height);
        json_close(&json);
    }
    json_close(&json);
    json_array(&json, "monsters");
    for (int32_t i = 0; i < level->monsters.count; i++) {
        open_placed(&json, "kind", level->monsters.at[i]->kind->id, level->monsters.at[i]->at);
        json_close(&json);
    }
    json_close(&json);
    json_close(&json);
}

/* NULL after complaining. */
static const Region *choose_region(const Options *options, const Catalog *catalog)
{
    const Region *const main_way = catalog_region(catalog, options->depth);
    const Region *const other = fork_at(catalog, options->depth).ways[1];
    if (!options->region_id || text_same(options->region_id, main_way->id))
        return main_way;
    if (other && text_same(options->region_id, other->id))
        return other;
    app_complain(EXIT_USAGE, "--region at depth %d is %s%s%s, not \"%s\"", options->depth,
                 main_way->id, other ? " or " : "", other ? other->id : "", options->region_id);
    return NULL;
}

ExitStatus cli_map(const Options *options, const Catalog *catalog)
{
    const SceneKind *const scene = app_scene(options, catalog);
    if (scene ? options->depth || options->region_id : !options->seed.given || !options->depth)
        return app_complain(EXIT_USAGE, "map needs --seed N and --depth D, or else --scene ID");
    if (options->depth > catalog->rules.depths)
        return app_complain(EXIT_USAGE, "--depth must be from 1 to %d", catalog->rules.depths);
    const Region *const region = scene ? NULL : choose_region(options, catalog);
    if (!scene && !region)
        return EXIT_USAGE;
    Blueprint blueprint;
    World world;
    world_init(&world, catalog, options->seed.first, catalog->rules.default_class);
    Level *const level = scene ? mapgen_scene(&world, scene, &blueprint)
                               : mapgen_level_in(&world, options->depth, region, &blueprint);
    if (options->json)
        print_json(level, &blueprint, options->seed.first);
    else
        print_rows(level, NULL);
    level_free(level);
    world_free(&world);
    return EXIT_FINE;
}
