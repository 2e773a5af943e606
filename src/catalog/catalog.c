#include "catalog/catalog.h"

#include "catalog/field_macros.h"
#include "schema/field_json.h"

#include <stdlib.h>
#include <string.h>

#define TACTIC_WORD(upper, word) word,

const char *const TACTIC_WORDS[TACTIC_COUNT] = {TACTIC_LIST(TACTIC_WORD)};

const char *const ARTICLE_NAMES[] = {"auto", "a", "an", "some", "the", "none", NULL};

static Source copy_source(Arena *arena, const Source *source)
{
    uint8_t *const bytes = ARENA_NEW(arena, uint8_t, source->size);
    if (source->size > 0)
        memcpy(bytes, source->bytes, (size_t)source->size);
    return (Source){arena_text(arena, source->name, strlen(source->name)), bytes, source->size,
                    source->parsed};
}

static Catalog *load(Sources base, Sources more, bool as_mods, const Variant *variant,
                     Diagnostics *diagnostics)
{
    ChosenEntry chosen[1 + CHALLENGES_MAX] = {{"modes", variant_mode(variant)}};
    for (int32_t i = 0; i < variant->challenge_count; i++)
        chosen[1 + i] = (ChosenEntry){"challenges", variant->challenges[i]};
    Catalog *const catalog = MEM_NEW(Catalog, 1);
    const int32_t count = base.count + more.count;
    Source *const all = ARENA_NEW(&catalog->arena, Source, count);
    for (int32_t i = 0; i < count; i++)
        all[i] =
            copy_source(&catalog->arena, i < base.count ? &base.at[i] : &more.at[i - base.count]);
    catalog->sources = (Sources){all, count};
    const SchemaFiles files = {
        all, count, as_mods ? more.count : 0, {chosen, 1 + variant->challenge_count}};
    catalog->variant = *variant;
    if (schema_load(CATALOG_SECTIONS, catalog, files, &catalog->arena, diagnostics))
        return catalog;
    catalog_free(catalog);
    return NULL;
}

Catalog *catalog_load(Sources sources, Diagnostics *diagnostics)
{
    return catalog_load_variant(sources, &(Variant){0}, diagnostics);
}

Catalog *catalog_load_variant(Sources sources, const Variant *variant, Diagnostics *diagnostics)
{
    return load(sources, (Sources){0}, false, variant, diagnostics);
}

Catalog *catalog_load_with(Sources more, Diagnostics *diagnostics)
{
    return load(CATALOG_BUILT_IN, more, false, &(Variant){0}, diagnostics);
}

Catalog *catalog_load_mods(Sources base, Sources mods, Diagnostics *diagnostics)
{
    return load(base, mods, true, &(Variant){0}, diagnostics);
}

static bool check_ruleset(const Ruleset *known, int32_t count, const char *noun, const char *id,
                          Error *error)
{
    if (catalog_find(known, count, sizeof *known, id))
        return true;
    error_set(error, "there is no %s \"%s\"; the %ss are:", noun, id, noun);
    for (int32_t i = 0; i < count; i++)
        text_append(error->text, sizeof error->text, " %s", known[i].id);
    return false;
}

bool catalog_check_variant(const Catalog *catalog, const Variant *variant, Error *error)
{
    bool known = !*variant->mode || check_ruleset(catalog->modes.at, catalog->modes.count, "mode",
                                                  variant->mode, error);
    for (int32_t i = 0; i < variant->challenge_count && known; i++)
        known = check_ruleset(catalog->challenges.at, catalog->challenges.count, "challenge",
                              variant->challenges[i], error);
    return known;
}

Catalog *catalog_vary(const Catalog *catalog, Variant variant, Error *error)
{
    if (variant.day && !*variant.mode && catalog->rules.daily_mode)
        text_format(variant.mode, sizeof variant.mode, "%s", catalog->rules.daily_mode->id);
    if (!catalog_check_variant(catalog, &variant, error))
        return NULL;
    Diagnostics diagnostics = {0};
    Catalog *const varied = catalog_load_variant(catalog->sources, &variant, &diagnostics);
    if (!varied)
        error_set(error, "the data for a %s does not load: %s", variant_name(&variant).text,
                  diagnostics.kept.at[0].text);
    diagnostics_free(&diagnostics);
    return varied;
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    diagnostics_free(&catalog->warnings);
    arena_free(&catalog->arena);
    free(catalog);
}

const void *catalog_find(const void *entries, int32_t count, size_t size, const char *id)
{
    for (int32_t i = 0; i < count; i++) {
        const void *const entry = (const char *)entries + (size_t)i * size;
        if (text_same(field_json_id(entry), id))
            return entry;
    }
    return NULL;
}

void catalog_archive_ref(Archive *archive, const void *entries, int32_t count, size_t size,
                         void *place, bool optional)
{
    char id[ENTRY_ID_MAX + 1] = "";
    const void *entry = NULL;
    memcpy(&entry, place, sizeof entry);
    if (entry && !archive_loading(archive))
        memcpy(id, field_json_id(entry), strlen(field_json_id(entry)) + 1);
    archive_text(archive, id, sizeof id);
    if (!archive_loading(archive))
        return;
    entry = catalog_find(entries, count, size, id);
    if (!entry && (*id || !optional)) {
        archive_require(archive, false,
                        phrase("it names \"%s\", which its catalog lacks", id).text);
        entry = count > 0 ? entries : NULL; /* so that the rest of the load has something to read */
    }
    memcpy(place, &entry, sizeof entry);
}

/* Runs of one tile. A kind's id is written where it first appears, and its order of appearance
 * stands for it after that. */
void catalog_archive_tiles(Archive *archive, const Catalog *catalog, uint8_t *tiles, int32_t count,
                           bool optional)
{
    const bool loading = archive_loading(archive);
    uint8_t legend[TERRAIN_KINDS_MAX + 1];
    int32_t known = 0;
    for (int32_t at = 0, run = 0; at < count; at += run) {
        int32_t entry = 0;
        while (!loading && entry < known && legend[entry] != tiles[at])
            entry++;
        entry = archive_number(archive, entry, 0, min_i32(known, TERRAIN_KINDS_MAX));
        if (entry == known) {
            const TerrainKind *kind = catalog_terrain(catalog, loading ? 0 : tiles[at]);
            CATALOG_ARCHIVE(archive, catalog->terrain, kind, optional);
            legend[known++] = catalog_tile(catalog, kind);
        }
        for (run = 1; !loading && at + run < count && tiles[at + run] == tiles[at];)
            run++;
        run = archive_number(archive, run, 1, count - at);
        if (archive->failed)
            run = count - at;
        if (loading)
            memset(tiles + at, legend[entry], (size_t)run);
    }
}

int32_t catalog_bucket(const Catalog *catalog, int32_t iq)
{
    int32_t bucket = 0;
    while (bucket < BUCKET_COUNT - 1 && iq < catalog->buckets.at[bucket].min_iq)
        bucket++;
    return bucket;
}

const Region *catalog_region(const Catalog *catalog, int32_t depth)
{
    const Region *found = NULL;
    for (int32_t i = 0; i < catalog->regions.count; i++) {
        const Region *const region = &catalog->regions.at[i];
        if (!region->fork_of && region->from_depth <= depth &&
            (!found || region->from_depth >= found->from_depth))
            found = region;
    }
    return found;
}

/* `usual` applies where the data gives no article. */
static Phrase with_article(const char *name, Article given, Article usual)
{
    const Article article = given == ARTICLE_AUTO ? usual : given;
    if (article == ARTICLE_AUTO)
        return phrase_with_article(name);
    return article == ARTICLE_NONE ? phrase("%s", name)
                                   : phrase("%s %s", ARTICLE_NAMES[article], name);
}

Phrase catalog_monster_name(const MonsterKind *kind)
{
    return with_article(kind->name, kind->article, kind->unique ? ARTICLE_THE : ARTICLE_AUTO);
}

Phrase catalog_trap_name(const TrapKind *kind)
{
    return with_article(kind->name, kind->article, ARTICLE_AUTO);
}

Phrase catalog_item_name(const ItemKind *kind, Article usual)
{
    return with_article(kind->name, kind->article, usual);
}
