#include "store/header.h"

#include "catalog/built_in.h"
#include "store/sources.h"

#include <unistd.h>

enum { FORMAT_1_DATA_FILES = 25 };
#define LATEST_DATE INT64_C(253402300799) /* the end of the year 9999 */

RunHeader header_of_new_run(const Game *game)
{
    const Nanos now = clock_read(CLOCK_REALTIME);
    const SceneKind *const scene = game->state.world.level->scene;
    RunHeader header = {mix_u64((uint64_t)now) ^ (uint64_t)getpid(),
                        max_i64(0, now / NANOS_PER_SECOND), RULES_VERSION, game->state.world.seed};
    text_format(header.class_id, sizeof header.class_id, "%s",
                game->state.world.heroes[0].hero_class->id);
    text_format(header.name, sizeof header.name, "%s", game->player->summary.name);
    if (scene)
        text_format(header.scene_id, sizeof header.scene_id, "%s", scene->vault.id);
    header.built_in = CATALOG_BUILT_IN.count;
    return header;
}

static void header_archive(Archive *archive, RunHeader *header)
{
    const int32_t version = archive_version(archive, "header", 2);
    archive_u64(archive, &header->run_id);
    archive_i64(archive, &header->began, 0, LATEST_DATE);
    archive_i32(archive, &header->rules_version, 1, INT32_MAX);
    archive_u64(archive, &header->seed);
    archive_text(archive, header->class_id, sizeof header->class_id);
    archive_text(archive, header->name, sizeof header->name);
    if (version < 2) {
        header->built_in = FORMAT_1_DATA_FILES;
        header->scene_id[0] = '\0';
        header->variant = (Variant){0};
        return;
    }
    archive_i32(archive, &header->built_in, 0, CATALOG_SOURCES_MAX);
    archive_text(archive, header->scene_id, sizeof header->scene_id);
    variant_archive(archive, &header->variant);
}

void header_put(Bytes *out, const RunHeader *header, const Catalog *catalog)
{
    const Sources sources = catalog->sources;
    const int32_t packed = built_in_leads(sources) ? CATALOG_BUILT_IN.count : 0;
    Bytes before = {0};
    Bytes after = {0};
    Bytes payload = {0};
    Archive archive = archive_saver(&before);
    RunHeader copy = *header;
    copy.variant = catalog->variant;
    header_archive(&archive, &copy);
    archive_count(&archive, sources.count, CATALOG_SOURCES_MAX);
    sources_put(packed ? &after : &before, (Sources){sources.at + packed, sources.count - packed});
    if (packed)
        records_pack_around(&payload, &before, &SOURCES_BUILT_IN, &after);
    else
        records_pack(&payload, &before);
    records_put_head(out);
    records_put(out, RECORD_HEADER, &payload);
    bytes_free(&payload);
    bytes_free(&after);
    bytes_free(&before);
}

/* A plain run with this build's own data needs no parsing. */
static Catalog *catalog_of(Sources sources, const Variant *variant, Diagnostics *diagnostics)
{
    if (sources.count != CATALOG_BUILT_IN.count || !variant_is_plain(variant) ||
        !built_in_leads(sources))
        return catalog_load_variant(sources, variant, diagnostics);
    Catalog *const catalog = built_in_catalog();
    catalog->variant = *variant;
    return catalog;
}

static Catalog *load_catalog(Archive *archive, const Variant *variant, Error *error)
{
    Arena arena = {0};
    const Sources sources =
        sources_get(archive, archive_count(archive, 0, CATALOG_SOURCES_MAX), &arena);
    Diagnostics diagnostics = {0};
    const bool whole = archive_require(archive, sources.count > 0, "it has no catalog");
    Catalog *const catalog = whole ? catalog_of(sources, variant, &diagnostics) : NULL;
    if (!catalog)
        error_set(error, "%s", whole ? diagnostics.kept.at[0].text : archive->error.text);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return catalog;
}

/* Uncompresses the rest of a record, and returns an archive of it, which has failed if it is
 * bad. */
static Archive open_packed(Archive outer, Bytes *plain)
{
    return records_unpack(&outer, plain) ? archive_loader(plain->at, plain->count) : outer;
}

/* Reads the header, and returns an archive of the sources after it, which has failed if it is
 * bad. */
static Archive open_header(const RecordFile *file, RunHeader *header, Bytes *plain)
{
    Archive archive = archive_loader(NULL, 0);
    if (archive_require(
            &archive, file->records.count > 0 && file->records.at[0].kind == RECORD_HEADER,
            file->bytes.count ? "its beginning is damaged, or it is no file of this game"
                              : "it is empty"))
        archive = open_packed(record_loader(&file->records.at[0]), plain);
    header_archive(&archive, header);
    return archive;
}

bool header_peek(const RecordFile *file, RunHeader *header)
{
    Bytes plain = {0};
    const bool sound = !open_header(file, header, &plain).failed;
    bytes_free(&plain);
    return sound;
}

Catalog *header_get(const RecordFile *file, RunHeader *header, bool *too_new, Error *error)
{
    Bytes plain = {0};
    Archive archive = open_header(file, header, &plain);
    Catalog *catalog = load_catalog(&archive, &header->variant, error);
    *too_new = archive.too_new;
    bytes_free(&plain);
    if (catalog && (!CATALOG_FIND(catalog->classes, header->class_id) ||
                    (*header->scene_id && !CATALOG_FIND(catalog->scenes, header->scene_id)))) {
        error_set(error, "it names a class or a scene that its catalog lacks");
        catalog_free(catalog);
        catalog = NULL;
    }
    return catalog;
}

Sources header_mods(const RunHeader *header, const Catalog *catalog)
{
    const int32_t built_in = min_i32(header->built_in, catalog->sources.count);
    return (Sources){catalog->sources.at + built_in, catalog->sources.count - built_in};
}

Game *header_begin_game(const RunHeader *header, GameHost host)
{
    return game_create(
        host, (GameSetup){header->seed, CATALOG_FIND(host.catalog->classes, header->class_id),
                          header->name, CATALOG_FIND(host.catalog->scenes, header->scene_id)});
}

static void mark_archive(Archive *archive, StateMark *mark)
{
    archive_version(archive, "state", 1);
    archive_i32(archive, &mark->rules_version, 1, INT32_MAX);
    archive_i32(archive, &mark->journal_offset, 0, INT32_MAX);
}

bool header_put_state(Bytes *out, int32_t journal_offset, const Bytes *saved)
{
    if (saved->count > UNPACKED_BYTES_MAX)
        return false;
    Bytes payload = {0};
    Archive archive = archive_saver(&payload);
    mark_archive(&archive, &(StateMark){RULES_VERSION, journal_offset});
    records_pack(&payload, saved);
    records_put(out, RECORD_STATE, &payload);
    bytes_free(&payload);
    return true;
}

Game *header_get_state(const StoredRecord *record, GameHost host, StateMark *mark, bool *too_new,
                       Error *error)
{
    Bytes plain = {0};
    Archive outer = record_loader(record);
    mark_archive(&outer, mark);
    Archive archive = open_packed(outer, &plain);
    Game *const game = archive.failed ? NULL : game_load(host, &archive);
    *too_new = archive.too_new;
    if (!game)
        error_set(error, "%s", archive.error.text);
    bytes_free(&plain);
    return game;
}
