/* `underbrood map`. */
#include "app/subcommand.h"
#include "base/json.h"
#include "mapgen/mapgen.h"

#include <stdlib.h>

static char glyph_at(const Level *level, Point at)
{
    const TerrainKind *const terrain = level_terrain(level, at);
    const Actor *const monster = level_occupant(level, at);
    if (level->depth == 1 && point_equal(at, level->entry))
        return '@';
    if (monster)
        return (char)monster->kind->glyph;
    for (int32_t i = 0; i < level->items.count; i++)
        if (point_equal(level->items.at[i].at, at))
            return (char)level->items.at[i].item.kind->glyph;
    return (char)terrain->glyph;
}

static void print_level(const Level *level, const Options *options)
{
    char *const row = MEM_NEW(char, level->grid.width + 1);
    Json json = {stdout};
    if (options->json) {
        json_object(&json, NULL);
        json_wide(&json, "seed", options->seed.first);
        json_int(&json, "depth", level->depth);
        json_array(&json, "map");
    }
    for (int32_t y = 0; y < level->grid.height; y++) {
        for (int32_t x = 0; x < level->grid.width; x++)
            row[x] = glyph_at(level, point(x, y));
        if (options->json)
            json_text(&json, NULL, row);
        else
            puts(row);
    }
    while (json.depth > 0)
        json_close(&json);
    free(row);
}

ExitStatus cli_map(const Options *options, const Catalog *catalog)
{
    if (!options->seed.given || !options->depth)
        return app_complain(EXIT_USAGE, "map needs --seed N and --depth D");
    if (options->depth > catalog->rules.depths)
        return app_complain(EXIT_USAGE, "--depth must be from 1 to %d", catalog->rules.depths);
    World world;
    world_init(&world, catalog, options->seed.first, catalog->rules.default_class);
    Level *const level = mapgen_level(&world, options->depth);
    print_level(level, options);
    level_free(level);
    world_free(&world);
    return EXIT_FINE;
}
