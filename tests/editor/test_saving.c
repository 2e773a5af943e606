/* A scene is written back into its file's text, and nothing else there changes. */
#include "editor/document.h"
#include "schema/field_json.h"
#include "schema/yaml_entry.h"
#include "support/launch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Reads the scene from the text, gives it `name` unless that is NULL, and writes it back. */
static bool resave(Bytes *text, const char *id, const char *name, bool *lost_comments, Error *error)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Document *const document = MEM_NEW(Document, 1);
    const Node *const documents =
        node_parse(&arena, &(Source){"mod.yaml", text->at, text->count}, NULL, &diagnostics);
    const Node *const scene = documents ? yaml_entry_find(documents, "scenes", id) : NULL;
    document_begin(document);
    assert_true(!scene || document_read(document, scene, error));
    if (name)
        document->fields = node_with_text(&arena, document->fields, "name", name);
    const bool written = yaml_entry_write(text, "mod.yaml", "scenes", id,
                                          document_write(document, &arena), lost_comments, error);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    free(document);
    return written;
}

static Bytes bytes_of(const char *text)
{
    Bytes bytes = {0};
    bytes_append(&bytes, text, (int32_t)strlen(text));
    return bytes;
}

static void expect_rewrite(const char *before, const char *name, const char *after, bool loses)
{
    Bytes text = bytes_of(before);
    bool lost_comments = !loses;
    Error error = {""};
    if (!resave(&text, "hall", name, &lost_comments, &error))
        fail_msg("%s", error.text);
    *bytes_extend(&text, 1) = '\0';
    assert_string_equal(text.at, after);
    assert_int_equal(lost_comments, loses);
    bytes_free(&text);
}

#define HALL "  hall:\n    map: |\n      ###\n      #@#\n      ###\n"
#define ABOVE "# Mine.\nmonsters: {skeleton: {iq:   9}} # dim\nscenes:\n  # The hall.\n"
#define BELOW "\n  # The next.\n  cell: {map: '### #@# ###'}\nrules:   {sight: 5}\n"

static void only_the_scenes_own_lines_change(void **state)
{
    (void)state;
    expect_rewrite(ABOVE HALL BELOW, NULL, ABOVE HALL BELOW, false);
    expect_rewrite(ABOVE HALL BELOW, "Zoë's #1: ~", ABOVE HALL "    name: 'Zoë''s #1: ~'\n" BELOW,
                   false);
    expect_rewrite(ABOVE HALL BELOW, "null", ABOVE HALL "    name: \"null\"\n" BELOW, false);
    expect_rewrite(ABOVE "  hall: {map: '### #@# ###'}\n" BELOW, NULL, ABOVE HALL BELOW, false);
    expect_rewrite("scenes:\n  hall:\n    map: |\n      ###\n      #@#\n      ###", NULL,
                   "scenes:\n" HALL, false);
    expect_rewrite("{\"scenes\": {\"hall\": {\"map\": \"### #@# ###\"}}, \"rules\": {}}", NULL,
                   "{\"scenes\": {hall: {map: \"###\\n#@#\\n###\\n\"}}, \"rules\": {}}", false);
    expect_rewrite("\xef\xbb\xbfscenes:\r\n  hall: {map: '### #@# ###'}\r\n", NULL,
                   "\xef\xbb\xbfscenes:\r\n  hall:\r\n    map: |\r\n      ###\r\n      #@#\r\n"
                   "      ###\r\n",
                   false);
}

static void comments_in_the_scenes_lines_are_noticed(void **state)
{
    (void)state;
    const char *const commented[] = {
        "scenes:\n  hall: # mine\n    map: '### #@# ###'\n",
        "scenes:\n  hall:\n    # mine\n    map: '### #@# ###'\n",
        "scenes:\n  hall:\n    map: '### #@# ###' # mine\n",
        "scenes:\n  hall:\n    map: | # mine\n      ###\n      #@#\n      ###\n"};
    for (int32_t i = 0; i < COUNT_OF(commented); i++)
        expect_rewrite(commented[i], NULL, "scenes:\n" HALL, true);
}

static void a_utf16_file_stays_one(void **state)
{
    (void)state;
    Bytes text = bytes_of("\xff\xfe");
    for (const char *letter = "scenes:\n" HALL; *letter; letter++)
        bytes_append(&text, (char[]){*letter, '\0'}, 2);
    const int32_t before = text.count;
    bool lost_comments = false;
    assert_true(resave(&text, "hall", "é", &lost_comments, &(Error){""}));
    assert_int_equal(text.count - before, 2 * strlen("    name: e\n"));
    assert_memory_equal(text.at + text.count - 4, "\xe9\0\n\0", 4);
    bytes_free(&text);
}

static void what_cannot_be_rewritten_is_left_alone(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"scenes:\n  hall: {map: &m '### #@# ###'}\n  cell: {map: *m}\n", "anchor"},
        {"scenes:\n\thall:\n", "mod.yaml:2:"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes text = bytes_of(cases[i][0]);
        bool lost_comments = false;
        Error error;
        assert_false(resave(&text, "hall", NULL, &lost_comments, &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(text.count, strlen(cases[i][0]));
        assert_memory_equal(text.at, cases[i][0], (size_t)text.count);
        bytes_free(&text);
    }
}

/* Every field of every scene. The caller frees it. */
static char *scenes_as_json(const Catalog *catalog)
{
    const Section *section = CATALOG_SECTIONS;
    char *text = NULL;
    size_t size = 0;
    Json json = {open_memstream(&text, &size)};
    while (strcmp(section->name, "scenes") != 0)
        section++;
    for (int32_t i = 0; i < catalog->scenes.count; i++) {
        json_object(&json, NULL);
        field_json_write(&json, section->record, &catalog->scenes.at[i]);
        json_close(&json);
    }
    fclose(json.out);
    return text;
}

/* Returns how many scenes it rewrote. */
static int32_t resave_all(const Catalog *catalog, Source *source, Bytes *text)
{
    Arena arena = {0};
    int32_t count = 0;
    const Node *const documents = node_parse(&arena, source, NULL, &(Diagnostics){0});
    bytes_append(text, source->bytes, source->size);
    for (int32_t i = 0; i < catalog->scenes.count; i++) {
        const char *const id = catalog->scenes.at[i].vault.id;
        bool lost_comments = false;
        if (yaml_entry_find(documents, "scenes", id))
            count += resave(text, id, NULL, &lost_comments, &(Error){""});
    }
    *source = (Source){source->name, text->at, text->count};
    arena_free(&arena);
    return count;
}

static void every_shipped_scene_opened_and_saved_loads_the_same(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    const int32_t count = CATALOG_BUILT_IN.count;
    Catalog *const shipped = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    Source *const sources = MEM_NEW(Source, count);
    Bytes *const texts = MEM_NEW(Bytes, count);
    int32_t rewritten = 0;
    for (int32_t i = 0; i < count; i++) {
        sources[i] = CATALOG_BUILT_IN.at[i];
        rewritten += resave_all(shipped, &sources[i], &texts[i]);
    }
    assert_true(rewritten > 0);
    assert_int_equal(rewritten, shipped->scenes.count);
    Catalog *const saved = catalog_load((Sources){sources, count}, &diagnostics);
    assert_non_null(saved);
    char *const before = scenes_as_json(shipped);
    char *const after = scenes_as_json(saved);
    assert_string_equal(after, before);
    free(before);
    free(after);
    for (int32_t i = 0; i < count; i++)
        bytes_free(&texts[i]);
    free(texts);
    free(sources);
    catalog_free(saved);
    catalog_free(shipped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_scenes_own_lines_change),
        cmocka_unit_test(comments_in_the_scenes_lines_are_noticed),
        cmocka_unit_test(a_utf16_file_stays_one),
        cmocka_unit_test(what_cannot_be_rewritten_is_left_alone),
        cmocka_unit_test(every_shipped_scene_opened_and_saved_loads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
