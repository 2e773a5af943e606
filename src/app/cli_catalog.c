/* `underbrood catalog`. */
#include "app/subcommand.h"
#include "base/json.h"
#include "mapgen/mapgen.h"
#include "schema/field_docs.h"
#include "schema/field_json.h"
#include "store/file.h"

#include <string.h>

enum { VARIANT_TRIALS_MAX = 32 };

static void json_entries(Json *json, const Catalog *catalog, const Section *section)
{
    json_array(json, section->name);
    const void *entry = NULL;
    for (int32_t i = 0; (entry = field_json_entry(section, catalog, i)); i++) {
        json_object(json, NULL);
        json_text(json, "id", field_json_id(entry));
        field_json_write(json, section->record, entry);
        if (section->offset == offsetof(Catalog, monsters))
            json_int(json, "bucket", catalog_bucket(catalog, catalog->monsters.at[i].iq));
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Catalog *catalog)
{
    Json json = {stdout};
    json_object(&json, NULL);
    for (const Section *section = CATALOG_SECTIONS; section->name; section++) {
        if (section->single) {
            json_object(&json, section->name);
            field_json_write(&json, section->record, (const char *)catalog + section->offset);
            json_close(&json);
        } else {
            json_entries(&json, catalog, section);
        }
    }
    json_close(&json);
}

static Phrase depths_of(const Catalog *catalog, const Habitat *habitat)
{
    return habitat->frequency ? phrase("%d-%d", habitat->from_depth,
                                       min_i32(habitat->to_depth, catalog->rules.depths))
                              : phrase("-");
}

static void print_rulesets(const char *noun, const Ruleset *rulesets, int32_t count)
{
    printf("\n  %-22s %s\n", noun, "name");
    for (int32_t i = 0; i < count; i++)
        printf("  %-22s %s\n", rulesets[i].id, rulesets[i].name);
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
    print_rulesets("mode", catalog->modes.at, catalog->modes.count);
    print_rulesets("challenge", catalog->challenges.at, catalog->challenges.count);
    if (catalog->scenes.count > 0)
        printf("\n  %-22s %s\n", "scene", "title");
    for (int32_t i = 0; i < catalog->scenes.count; i++)
        printf("  %-22s %s\n", catalog->scenes.at[i].vault.id, catalog->scenes.at[i].name);
}

static void print_summary(const Catalog *catalog)
{
    putchar('\n');
    for (const Section *section = CATALOG_SECTIONS; section->name; section++) {
        if (section->single)
            continue;
        int32_t count = 0;
        while (field_json_entry(section, catalog, count))
            count++;
        printf("%5d %s\n", count, section->name);
    }
    putchar('\n');
    for (int32_t i = CATALOG_BUILT_IN.count; i < catalog->sources.count; i++) {
        Error line; /* which makes the path printable */
        error_set(&line, "Mod: %s", catalog->sources.at[i].name);
        puts(line.text);
    }
}

/* A mode's or a challenge's changes are read only for a run that has it, so each is tried here. */
static void try_variants(const Catalog *catalog, Diagnostics *diagnostics)
{
    const int32_t modes = catalog->modes.count;
    for (int32_t i = 0; i < min_i32(modes + catalog->challenges.count, VARIANT_TRIALS_MAX); i++) {
        Variant variant = {0};
        Error error;
        const bool named =
            i < modes
                ? variant_set_mode(&variant, catalog->modes.at[i].id, &error)
                : variant_add_challenge(&variant, catalog->challenges.at[i - modes].id, &error);
        Catalog *const varied = named ? catalog_vary(catalog, variant, &error) : NULL;
        if (!varied)
            diagnostics_warn(diagnostics, (Place){i < modes ? "modes" : "challenges"}, "%s",
                             error.text);
        catalog_free(varied);
    }
}

/* Returns whether there are any. */
static bool print_warnings(const Catalog *catalog, FILE *out)
{
    Diagnostics trials = {0};
    if (catalog->sources.count > CATALOG_BUILT_IN.count) {
        mapgen_try_certainties(catalog, &trials);
        try_variants(catalog, &trials);
    }
    diagnostics_print_warnings(&catalog->warnings, out);
    diagnostics_print_warnings(&trials, out);
    const bool any = catalog->warnings.warnings.count + trials.warnings.count > 0;
    diagnostics_free(&trials);
    return any;
}

static void print_text(const Catalog *catalog)
{
    print_tables(catalog);
    print_summary(catalog);
    puts(print_warnings(catalog, stdout) ? "It loads, but see the warnings." : "No errors.");
}

static void print_fields(void)
{
    field_docs_write(CATALOG_SECTIONS, stdout);
    puts("\n## What effects do\n\n"
         "`{whom}`, `{whose ...}` and `{they are}` are those that the effect falls on, and "
         "`{target}` what it was aimed at.\n"
         "`{amount}` is its `amount`, which for `{delay}` is in milliseconds. `{name}` is its "
         "status, monster,\n"
         "item, cloud, terrain or trap, and `{spread}` its `radius` or line.\n"
         "One that acts on a place happens once, at the target's cell.\n\n"
         "| `does` | Acts on | Meaning |\n|---|---|---|");
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        printf("| `%s` | %s | %s |\n", EFFECT_NAMES[kind],
               effect_acts_on_place(kind) ? "a place" : "each body", effect_text(kind, false).text);
}

static FilePath export_path(const char *folder, const Source *source)
{
    const char *const slash = strrchr(source->name, '/');
    return file_path("%s/%s", folder, slash ? slash + 1 : source->name);
}

/* A file or link that is there may be somebody's mod, so then nothing is written. */
static ExitStatus export_files(const char *folder)
{
    Error error;
    struct stat status;
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++)
        if (lstat(export_path(folder, &CATALOG_BUILT_IN.at[i]).text, &status) == 0)
            return app_complain(EXIT_REFUSED, "%s is already there; export to another folder",
                                export_path(folder, &CATALOG_BUILT_IN.at[i]).text);
    bool good = file_make_folder(folder, &error);
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count && good; i++) {
        Bytes content = {0};
        bytes_append(&content, CATALOG_BUILT_IN.at[i].bytes, CATALOG_BUILT_IN.at[i].size);
        good =
            file_replace(export_path(folder, &CATALOG_BUILT_IN.at[i]).text, &content, NULL, &error);
        bytes_free(&content);
    }
    return good ? app_complain(EXIT_FINE, "wrote %d files to %s", CATALOG_BUILT_IN.count, folder)
                : app_complain(EXIT_REFUSED, "%s", error.text);
}

ExitStatus cli_catalog(const Options *options, const Catalog *catalog)
{
    if (options->export_to)
        return export_files(options->export_to);
    if (options->fields) {
        print_fields();
    } else if (options->json) {
        print_json(catalog);
        print_warnings(catalog, stderr);
    } else {
        print_text(catalog);
    }
    return EXIT_FINE;
}
