/* A scene being edited: its document, the history of that for undo, and the tool in hand. It
 * touches no file and no game. Main thread only. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "editor/document.h"

enum { UNDO_STEPS_MAX = 500 };

/* What a cell holds: an entry of a legend, or else a character that needs none. */
typedef struct {
    const Node *entry;
    char fixed;
} Contents;

/* A tool that takes a second cell, or more, after the one where it was taken up. */
typedef enum { TOOL_BRUSH, TOOL_RECTANGLE, TOOL_BOX, TOOL_WIRE, TOOL_ROUTE } Tool;

/* Something that has fields. */
typedef struct {
    enum { SUBJECT_SCENE, SUBJECT_CELL, SUBJECT_WIRE } kind;
    Point at;
    int32_t wire;
} Subject;

typedef struct {
    const Catalog *catalog; /* for what the scene can name; borrowed */
    const char *id;
    Arena arena;
    const Node *shared['~' + 1]; /* the catalog's shared marks, by character */

    VEC_OF(Document) history;
    int32_t now;      /* the step of the history that is being shown */
    int32_t revision; /* rises with each change, undo and redo */
    Document saved;
    bool is_unsaved;
    Error problem; /* why the scene does not load; its owner keeps this up to date */

    Point cursor, anchor;
    Tool tool;
    bool route_begun; /* TOOL_ROUTE has replaced the old route, and now adds to it */
    Contents brush;
} Editor;

/* editor.c */
/* The document's nodes and `id` must outlive the editor. */
void editor_init(Editor *editor, const Catalog *catalog, const char *id, const Document *document);
void editor_free(Editor *editor);

static inline const Document *editor_document(const Editor *editor)
{
    return &editor->history.at[editor->now];
}

/* Makes this the next step, unless it changes nothing. */
void editor_commit(Editor *editor, const Document *document);
/* These return false if there is no such step. */
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);
void editor_note_saved(Editor *editor);

/* contents.c */
Contents contents_at(const Editor *editor, const Document *document, Point at);
/* The ground there, for the look of the scene's depth. */
const TerrainKind *contents_terrain(const Editor *editor, Contents contents);
bool contents_has_monster(Contents contents);
/* "goblin", "gate", "waypoint 2". */
Phrase contents_name(const Editor *editor, Contents contents);
/* The cell as an entry of a legend, which can be given fields. NULL if it cannot be one. */
const Node *contents_entry(Editor *editor, const Document *document, Point at);
/* Draws them on a cell of the map, choosing a character for them if they are new. */
bool contents_put(Editor *editor, Document *document, Point at, Contents contents, Error *error);
/* Removes what refers to things that `before` had and `document` has lost. */
void contents_tidy(Editor *editor, const Document *before, Document *document);

/* tools.c; each is one step of the history, or else changes nothing and says why. */
/* A brush for the entry `id` of the catalog, which a legend gives under `key`. */
Contents tools_brush(Editor *editor, const char *key, const char *id);
/* With `hollow`, only the area's edge. The map grows to hold it, and the cursor stays on its cell.
 */
bool tools_paint(Editor *editor, Rect area, bool hollow, Error *error);
bool tools_fill(Editor *editor, Point at, Error *error);
/* Takes off a monster, item or trap, and otherwise leaves floor. */
bool tools_erase(Editor *editor, Point at, Error *error);
void tools_crop(Editor *editor);
/* Adds a waypoint to the route of the monster at `monster`, or with `first` begins it again. */
bool tools_add_waypoint(Editor *editor, Point monster, Point at, bool first, Error *error);
/* Names both ends if need be, and guesses the event and the effect. It becomes the last wire. */
bool tools_add_wire(Editor *editor, Point from, Point to, Error *error);
void tools_remove_wire(Editor *editor, int32_t wire);
/* NULL for a cell that can have none. */
const Node *tools_fields(Editor *editor, Subject subject);
/* "" gives the field its default again. `key` must outlive the editor. */
bool tools_set_field(Editor *editor, Subject subject, const char *key, const char *text,
                     Error *error);

#endif
