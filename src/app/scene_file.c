#include "app/scene_file.h"

#include "schema/yaml_entry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SECTION "scenes"

/* No file is no text. */
static bool read_text(const char *path, Bytes *text, Error *error)
{
    return !file_exists(path) || bytes_read_file(text, path, SOURCE_BYTES_MAX, error);
}

/* The file's documents, or NULL after saying what is wrong. `path` must outlive them. */
static const Node *parse(Arena *arena, const char *path, const Bytes *text, Error *error)
{
    Diagnostics diagnostics = {0};
    int32_t nodes_left = MOD_NODES_MAX;
    const Node *const documents =
        node_parse(arena, &(Source){path, text->at, text->count}, &nodes_left, &diagnostics);
    const bool sound = diagnostics.kept.count == 0;
    if (!sound)
        *error = diagnostics.kept.at[0];
    diagnostics_free(&diagnostics);
    return sound ? documents : NULL;
}

static const Node *read_documents(SceneFile *file, const char *path, Error *error)
{
    Bytes text = {0};
    const Node *const documents =
        read_text(path, &text, error) ? parse(&file->arena, path, &text, error) : NULL;
    bytes_free(&text);
    return documents;
}

/* The file itself need not exist, but its folder must. */
static bool resolve(const char *path, FilePath *resolved, Error *error)
{
    const char *const slash = strrchr(path, '/');
    char *const whole = realpath(path, NULL);
    char *const folder = whole ? NULL : realpath(file_folder_of(path).text, NULL);
    const bool found = whole || folder || file_failed(error, file_folder_of(path).text);
    if (found)
        *resolved =
            whole ? file_path("%s", whole) : file_path("%s/%s", folder, slash ? slash + 1 : path);
    free(whole);
    free(folder);
    return found;
}

/* "ambush" for "mods/Ambush.yaml". */
static void name_after_file(SceneFile *file)
{
    const char *const name = strrchr(file->path.text, '/') + 1;
    text_format(file->id, sizeof file->id, "%.*s", (int)strcspn(name, "."), name);
    for (char *letter = file->id; *letter; letter++)
        *letter = (char)(schema_is_id((char[]){*letter, '\0'}) ? text_lower(*letter) : '_');
    if (!schema_is_id(file->id))
        text_format(file->id, sizeof file->id, "scene");
}

static int32_t count_scenes(const Node *documents)
{
    int32_t count = 0;
    for (const Node *document = documents->first; document; document = document->next)
        count += node_get(document, SECTION) ? node_get(document, SECTION)->count : 0;
    return count;
}

bool scene_file_open(SceneFile *file, const char *path, const char *id, const Home *home,
                     Document *document, Error *error)
{
    *file = (SceneFile){0};
    const Node *const documents =
        resolve(path, &file->path, error) ? read_documents(file, path, error) : NULL;
    if (!documents)
        return false;
    file->was = yaml_entry_find(documents, SECTION, id);
    file->others = count_scenes(documents) - (file->was != NULL);
    id = file->was ? file->was->key : id;
    if (id && !schema_is_id(id))
        return error_set(error,
                         "\"%.60s\" cannot be a scene's id; use up to %d letters, digits, _ and -",
                         id, ENTRY_ID_MAX);
    if (id)
        text_format(file->id, sizeof file->id, "%s", id);
    else
        name_after_file(file);
    file->draft = file_path("%s/drafts/%s-%016" PRIx64 ".yaml", home->state.text, file->id,
                            text_hash(file->path.text));
    document_begin(document);
    return !file->was || document_read(document, file->was, error);
}

void scene_file_close(SceneFile *file)
{
    arena_free(&file->arena);
}

static bool write_scene(const SceneFile *file, const Document *document, Bytes *text,
                        bool *lost_comments, Error *error)
{
    Arena scratch = {0};
    const bool written = yaml_entry_write(text, file->path.text, SECTION, file->id,
                                          document_write(document, &scratch), lost_comments, error);
    arena_free(&scratch);
    return written;
}

bool scene_file_text(const SceneFile *file, const Document *document, Bytes *text, Error *error)
{
    bool lost_comments = false;
    return read_text(file->path.text, text, error) &&
           write_scene(file, document, text, &lost_comments, error);
}

static bool was_changed_by_another(SceneFile *file, const Bytes *old)
{
    Error ignored;
    const Node *const documents = parse(&file->arena, file->path.text, old, &ignored);
    const Node *const scene = documents ? yaml_entry_find(documents, SECTION, file->id) : NULL;
    return scene && !node_same(scene, file->was);
}

static bool replace_file(SceneFile *file, const Document *document, Bytes *old, Bytes *text,
                         Error *notice)
{
    const char *const path = file->path.text;
    bool lost_comments = false;
    FilePath kept = {""};
    if (!read_text(path, old, notice))
        return false;
    bytes_append(text, old->at, old->count);
    if (!write_scene(file, document, text, &lost_comments, notice))
        return false;
    const bool changed = was_changed_by_another(file, old);
    if (((lost_comments || changed) &&
         !file_keep(file_path("%s.old", path).text, "", old, &kept, notice)) ||
        !file_replace(path, text, NULL, notice))
        return false;
    error_set(notice, "Saved.");
    if (*kept.text)
        error_set(notice, "Saved. The scene's lines %s, so the old file is kept as %s.",
                  changed ? "had been changed meanwhile" : "held comments",
                  strrchr(kept.text, '/') + 1);
    return true;
}

bool scene_file_save(SceneFile *file, const Document *document, Error *notice)
{
    Bytes old = {0};
    Bytes text = {0};
    const bool saved = replace_file(file, document, &old, &text, notice);
    if (saved) {
        file->was = document_write(document, &file->arena);
        scene_file_drop_draft(file);
    } else {
        error_set(notice, "Not saved: %s", notice->text);
    }
    bytes_free(&old);
    bytes_free(&text);
    return saved;
}

bool scene_file_keep_draft(const SceneFile *file, const Document *document, Error *error)
{
    const char *const path = file->draft.text;
    Bytes text = {0};
    bool lost_comments = false;
    const bool kept = write_scene(file, document, &text, &lost_comments, error) &&
                      file_make_private_folder(file_folder_of(path).text, error) &&
                      file_replace(path, &text, NULL, error);
    bytes_free(&text);
    return kept;
}

bool scene_file_read_draft(SceneFile *file, Document *document, Error *error)
{
    error->text[0] = '\0';
    const Node *const documents = read_documents(file, file->draft.text, error);
    const Node *const scene = documents ? yaml_entry_find(documents, SECTION, file->id) : NULL;
    return scene && document_read(document, scene, error);
}

void scene_file_drop_draft(const SceneFile *file)
{
    Error ignored; /* at worst it is offered again */
    file_remove(file->draft.text, &ignored);
}
