/* `underbrood catalog`. */
#include "app/app.h"
#include "base/json.h"
#include "schema/reference.h"
#include "store/file.h"

#include <string.h>

static void open_entry(Json *json, const char *id, const char *name, Rune glyph)
{
    json_object(json, NULL);
    json_text(json, "id", id);
    json_text(json, "name", name);
    if (glyph)
        json_text(json, "glyph", rune_text(glyph).text);
}

static void json_monsters(Json *json, const Catalog *catalog)
{
    json_array(json, "monsters");
    for (const MonsterKind *kind = catalog->monsters.at;
         kind < catalog->monsters.at + catalog->monsters.count; kind++) {
        open_entry(json, kind->id, kind->name, kind->glyph);
        json_int(json, "iq", kind->iq);
        json_int(json, "bucket", catalog_bucket(catalog, kind->iq));
        json_text(json, "worker", catalog->buckets.at[catalog_bucket(catalog, kind->iq)].id);
        json_int(json, "hp", kind->hp);
        json_text(json, "description", kind->description);
        json_close(json);
    }
    json_close(json);
}

static void json_items(Json *json, const Catalog *catalog)
{
    json_array(json, "items");
    for (const ItemKind *kind = catalog->items.at; kind < catalog->items.at + catalog->items.count;
         kind++) {
        open_entry(json, kind->id, kind->name, kind->glyph);
        json_text(json, "type", ITEM_TYPE_NAMES[kind->type]);
        json_text(json, "description", kind->description);
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Catalog *catalog)
{
    Json json = {stdout};
    json_object(&json, NULL);
    json_monsters(&json, catalog);
    json_items(&json, catalog);
    json_array(&json, "terrain");
    for (int32_t i = 0; i < catalog->terrain.count; i++, json_close(&json))
        open_entry(&json, catalog->terrain.at[i].id, catalog->terrain.at[i].name,
                   catalog->terrain.at[i].glyph);
    json_close(&json);
    json_array(&json, "statuses");
    for (int32_t i = 0; i < catalog->statuses.count; i++, json_close(&json))
        open_entry(&json, catalog->statuses.at[i].id, catalog->statuses.at[i].name, 0);
    json_close(&json);
    json_array(&json, "classes");
    for (int32_t i = 0; i < catalog->classes.count; i++, json_close(&json))
        open_entry(&json, catalog->classes.at[i].id, catalog->classes.at[i].name, 0);
    json_close(&json);
    /* The game has neither, but scripts may count on every array being there. */
    json_array(&json, "traps");
    json_close(&json);
    json_array(&json, "vaults");
    json_close(&json);
    json_close(&json);
}

static Phrase depths_of(const Catalog *catalog, const Habitat *habitat)
{
    return habitat->frequency ? phrase("%d-%d", habitat->from_depth,
                                       min_i32(habitat->to_depth, catalog->rules.depths))
                              : phrase("-");
}

static void print_tables(const Catalog *catalog)
{
    printf("  %-22s %4s  %-6s %5s  %s\n", "monster", "iq", "worker", "hp", "depths");
    for (const MonsterKind *kind = catalog->monsters.at;
         kind < catalog->monsters.at + catalog->monsters.count; kind++)
        printf("%c %-22s %4d  %-6s %5d  %s\n", (char)kind->glyph, kind->id, kind->iq,
               catalog->buckets.at[catalog_bucket(catalog, kind->iq)].id, kind->hp,
               depths_of(catalog, &kind->habitat).text);
    printf("\n  %-22s %-8s %s\n", "item", "type", "depths");
    for (const ItemKind *kind = catalog->items.at; kind < catalog->items.at + catalog->items.count;
         kind++)
        printf("%c %-22s %-8s %s\n", (char)kind->glyph, kind->id, ITEM_TYPE_NAMES[kind->type],
               depths_of(catalog, &kind->habitat).text);
    for (int32_t i = CATALOG_BUILT_IN.count; i < catalog->sources.count; i++) {
        Problem line;
        problem_set(&line, "Mod: %s", catalog->sources.at[i].name);
        printf("%s%s\n", i == CATALOG_BUILT_IN.count ? "\n" : "", line.text);
    }
    printf("\nMonsters %d, items %d, terrain %d, statuses %d, classes %d, regions %d. No errors.\n",
           catalog->monsters.count, catalog->items.count, catalog->terrain.count,
           catalog->statuses.count, catalog->classes.count, catalog->regions.count);
}

static FilePath export_path(const char *folder, const Source *source)
{
    const char *const slash = strrchr(source->name, '/');
    return file_path("%s/%s", folder, slash ? slash + 1 : source->name);
}

/* A file that is there may be somebody's mod, so then nothing is written. */
static ExitStatus export_files(const char *folder)
{
    Problem problem;
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++)
        if (file_exists(export_path(folder, &CATALOG_BUILT_IN.at[i]).text))
            return complain(EXIT_REFUSED, "%s is already there; export to another folder",
                            export_path(folder, &CATALOG_BUILT_IN.at[i]).text);
    bool good = file_make_folder(folder, &problem);
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count && good; i++) {
        Bytes content = {0};
        bytes_append(&content, CATALOG_BUILT_IN.at[i].bytes, CATALOG_BUILT_IN.at[i].size);
        good = file_replace(&FILE_OPS_REAL, export_path(folder, &CATALOG_BUILT_IN.at[i]).text,
                            &content, NULL, &problem);
        bytes_free(&content);
    }
    return good ? complain(EXIT_FINE, "wrote %d files to %s", CATALOG_BUILT_IN.count, folder)
                : complain(EXIT_REFUSED, "%s", problem.text);
}

ExitStatus run_catalog(const Options *options, const Catalog *catalog)
{
    if (options->export_to)
        return export_files(options->export_to);
    if (options->fields)
        reference_write(CATALOG_SECTIONS, stdout);
    else if (options->json)
        print_json(catalog);
    else
        print_tables(catalog);
    return EXIT_FINE;
}
