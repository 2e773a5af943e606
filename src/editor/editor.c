/* Opens and closes an editor, and keeps its history for undo. */
#include "editor/editor.h"

#include "schema/yaml_entry.h"

#include <stdlib.h>

/* The catalog keeps shared marks as structs, so they are read again from its text. */
static void read_shared_marks(Editor *editor)
{
    Arena *const arena = &editor->arena;
    const Catalog *const catalog = editor->catalog;
    Diagnostics ignored = {0};
    for (int32_t i = 0; i < catalog->sources.count; i++) {
        const Node *const documents = node_parse(arena, &catalog->sources.at[i], NULL, &ignored);
        for (int32_t j = 0; documents && j < catalog->marks.count; j++) {
            const Marker *const mark = &catalog->marks.at[j];
            const Node **const entry = &editor->shared[mark->mark];
            const Node *const layer = yaml_entry_find(documents, "marks", mark->id);
            for (const Node *pair = layer ? layer->first : NULL; pair; pair = pair->next)
                *entry = node_with(arena, *entry ? *entry : &NODE_EMPTY_MAP, pair->key, pair);
        }
    }
    diagnostics_free(&ignored);
}

void editor_init(Editor *editor, const Catalog *catalog, const char *id, const Document *document)
{
    *editor = (Editor){catalog, id, .saved = *document, .brush = {.fixed = DRAWN_WALL}};
    VEC_PUSH(&editor->history, *document);
    document_find(document, DRAWN_START, &editor->cursor);
    read_shared_marks(editor);
}

void editor_free(Editor *editor)
{
    free(editor->history.at);
    arena_free(&editor->arena);
}

static bool go_to(Editor *editor, int32_t step)
{
    if (step < 0 || step >= editor->history.count)
        return false;
    editor->now = step;
    editor->revision++;
    editor->is_unsaved = !document_same(editor_document(editor), &editor->saved);
    return true;
}

void editor_commit(Editor *editor, const Document *document)
{
    if (document_same(document, editor_document(editor)))
        return;
    editor->history.count = editor->now + 1;
    if (editor->history.count > UNDO_STEPS_MAX)
        VEC_REMOVE(&editor->history, 0);
    VEC_PUSH(&editor->history, *document);
    go_to(editor, editor->history.count - 1);
}

bool editor_undo(Editor *editor)
{
    return go_to(editor, editor->now - 1);
}

bool editor_redo(Editor *editor)
{
    return go_to(editor, editor->now + 1);
}

void editor_note_saved(Editor *editor)
{
    editor->saved = *editor_document(editor);
    editor->is_unsaved = false;
}
