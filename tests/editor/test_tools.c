/* The editor's tools, on a document. */
#include "editor/editor.h"
#include "schema/yaml_entry.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Catalog *catalog;
    Arena arena;
    Editor editor;
    Error error;
} Bench;

static int open_bench(void **state)
{
    static const char text[] = "scenes:\n"
                               "  hall:\n"
                               "    map: |\n"
                               "      #######\n"
                               "      #@.~..#\n"
                               "      #..#..#\n"
                               "      #######\n";
    Bench *const bench = MEM_NEW(Bench, 1);
    Diagnostics diagnostics = {0};
    Document document;
    const Source source = {"mod.yaml", (const uint8_t *)text, (int32_t)strlen(text)};
    const Node *const documents = node_parse(&bench->arena, &source, NULL, &diagnostics);
    bench->catalog = scene_catalog(NULL);
    assert_true(
        document_read(&document, yaml_entry_find(documents, "scenes", NULL), &bench->error));
    editor_init(&bench->editor, bench->catalog, "hall", &document);
    *state = bench;
    return 0;
}

static int close_bench(void **state)
{
    Bench *const bench = *state;
    editor_free(&bench->editor);
    arena_free(&bench->arena);
    catalog_free(bench->catalog);
    free(bench);
    return 0;
}

static const char *row(const Bench *bench, int32_t y)
{
    return editor_document(&bench->editor)->rows[y];
}

static void place(Bench *bench, const char *key, const char *id, int32_t x, int32_t y)
{
    bench->editor.brush = tools_brush(&bench->editor, key, id);
    assert_true(tools_paint(&bench->editor, (Rect){x, y, 1, 1}, false, &bench->error));
}

static const char *field_at(const Bench *bench, int32_t x, int32_t y, const char *key)
{
    const Editor *const editor = &bench->editor;
    return node_text(contents_at(editor, editor_document(editor), point(x, y)).entry, key);
}

static void set_at(Bench *bench, int32_t x, int32_t y, const char *key, const char *text)
{
    assert_true(tools_set_field(&bench->editor, (Subject){SUBJECT_CELL, point(x, y)}, key, text,
                                &bench->error));
}

static void painting_the_edge_grows_the_map_and_crop_shrinks_it(void **state)
{
    Bench *const bench = *state;
    Editor *const editor = &bench->editor;
    editor->brush = (Contents){.fixed = DRAWN_FLOOR};
    editor->cursor = point(0, 1);
    assert_true(tools_paint(editor, (Rect){0, 1, 1, 1}, false, &bench->error));
    assert_string_equal(row(bench, 1), "#.@.~..#");
    assert_int_equal(editor->cursor.x, 1);
    assert_false(tools_paint(editor, (Rect){SCENE_SIDE_MAX - 1, 1, 1, 1}, false, &bench->error));
    assert_non_null(strstr(bench->error.text, "at most 128"));
    editor->brush = (Contents){.fixed = DRAWN_WALL};
    assert_true(tools_paint(editor, (Rect){5, 0, 5, 4}, false, &bench->error));
    assert_string_equal(row(bench, 1), "#.@.~#####");
    tools_crop(editor);
    assert_string_equal(row(bench, 1), "#.@.~#");
}

static void fill_keeps_to_like_cells_and_the_start_only_moves(void **state)
{
    Bench *const bench = *state;
    bench->editor.brush = (Contents){.fixed = DRAWN_DOOR};
    assert_true(tools_fill(&bench->editor, point(4, 1), &bench->error));
    assert_string_equal(row(bench, 1), "#@.~++#");
    assert_string_equal(row(bench, 2), "#..#++#");
    bench->editor.brush = (Contents){.fixed = DRAWN_START};
    assert_true(tools_paint(&bench->editor, (Rect){2, 2, 1, 1}, false, &bench->error));
    assert_string_equal(row(bench, 1), "#..~++#");
    assert_string_equal(row(bench, 2), "#.@#++#");
}

static void like_things_share_a_mark_until_one_is_changed(void **state)
{
    Bench *const bench = *state;
    place(bench, "monster", "dim", 4, 1);
    place(bench, "monster", "dim", 5, 1);
    assert_string_equal(row(bench, 1), "#@.~dd#");
    set_at(bench, 5, 1, "iq", "130");
    assert_string_equal(field_at(bench, 4, 1, "iq"), "");
    assert_string_equal(field_at(bench, 5, 1, "iq"), "130");
    assert_true(tools_erase(&bench->editor, point(4, 1), &bench->error));
    assert_int_equal(editor_document(&bench->editor)->legend_count, 1);
}

static void a_monster_keeps_its_ground_and_erasing_leaves_that(void **state)
{
    Bench *const bench = *state;
    place(bench, "monster", "dim", 3, 1);
    assert_string_equal(field_at(bench, 3, 1, "terrain"), "shallow_water");
    assert_true(tools_erase(&bench->editor, point(3, 1), &bench->error));
    assert_string_equal(field_at(bench, 3, 1, "monster"), "");
    assert_string_equal(field_at(bench, 3, 1, "terrain"), "shallow_water");
    assert_true(tools_erase(&bench->editor, point(3, 1), &bench->error));
    assert_string_equal(row(bench, 1), "#@....#");
}

static void routes_and_wires_follow_what_they_name(void **state)
{
    Bench *const bench = *state;
    Editor *const editor = &bench->editor;
    const Point guard = point(5, 2);
    place(bench, "monster", "dim", guard.x, guard.y);
    assert_true(tools_add_waypoint(editor, guard, point(4, 1), true, &bench->error));
    assert_true(tools_add_waypoint(editor, guard, point(2, 2), false, &bench->error));
    assert_false(tools_add_waypoint(editor, guard, point(3, 2), false, &bench->error));
    assert_string_equal(field_at(bench, 5, 2, "route"), "12");
    assert_true(tools_add_wire(editor, point(2, 1), guard, &bench->error));
    assert_true(tools_add_wire(editor, point(4, 1), point(1, 1), &bench->error));
    set_at(bench, 5, 2, "name", "sentry");
    assert_string_equal(node_text(editor_document(editor)->wires[0], "to"), "sentry");
    assert_true(tools_erase(editor, point(4, 1), &bench->error));
    assert_string_equal(field_at(bench, 5, 2, "route"), "2");
    assert_int_equal(editor_document(editor)->wire_count, 1);
    assert_true(tools_add_waypoint(editor, guard, point(5, 1), true, &bench->error));
    assert_string_equal(field_at(bench, 5, 2, "route"), "1");
    assert_false(document_find(editor_document(editor), '2', NULL));
    assert_string_equal(node_text(editor_document(editor)->wires[0], "does"), "target");
    set_at(bench, 5, 2, "waits", "true");
    assert_true(tools_add_wire(editor, point(2, 1), guard, &bench->error));
    assert_string_equal(node_text(editor_document(editor)->wires[1], "does"), "patrol");
}

static void undo_and_redo_walk_the_history(void **state)
{
    Bench *const bench = *state;
    Editor *const editor = &bench->editor;
    assert_false(editor_undo(editor));
    place(bench, "monster", "dim", 4, 1);
    place(bench, "monster", "dim", 4, 1);
    assert_true(editor->is_unsaved);
    assert_true(editor_undo(editor));
    assert_false(editor->is_unsaved);
    assert_true(editor_redo(editor));
    assert_string_equal(row(bench, 1), "#@.~d.#");
    assert_true(editor_undo(editor));
    place(bench, "monster", "clever", 5, 1);
    assert_false(editor_redo(editor));
    assert_string_equal(row(bench, 1), "#@.~.c#");
}

/* Only a scene written by hand has a thing on its edge. Its form stays open through the change. */
static void a_thing_on_the_edge_still_has_fields_when_its_last_is_unset(void **state)
{
    Bench *const bench = *state;
    Editor *const editor = &bench->editor;
    const Subject edge = {SUBJECT_CELL, {0, 1}};
    Document document = *editor_document(editor);
    assert_true(contents_put(editor, &document, edge.at,
                             tools_brush(editor, "terrain", "deep_water"), &bench->error));
    editor_commit(editor, &document);
    assert_true(tools_set_field(editor, edge, "terrain", "", &bench->error));
    assert_string_equal(row(bench, 1), ".@.~..#");
    assert_non_null(tools_fields(editor, edge));
    assert_null(tools_fields(editor, (Subject){SUBJECT_CELL, {0, 0}}));
}

#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(painting_the_edge_grows_the_map_and_crop_shrinks_it),
        BENCH_TEST(fill_keeps_to_like_cells_and_the_start_only_moves),
        BENCH_TEST(like_things_share_a_mark_until_one_is_changed),
        BENCH_TEST(a_monster_keeps_its_ground_and_erasing_leaves_that),
        BENCH_TEST(routes_and_wires_follow_what_they_name),
        BENCH_TEST(undo_and_redo_walk_the_history),
        BENCH_TEST(a_thing_on_the_edge_still_has_fields_when_its_last_is_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
