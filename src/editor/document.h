/* A scene as it is written: a drawing, a legend, wires and its other fields. The legend and the
 * rest stay YAML nodes, so whatever the editor has no tool for passes through it unchanged.
 *
 * A Document is a plain value. Its nodes are never changed, and belong to an arena. */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "catalog/vault.h"
#include "schema/node_edit.h"

typedef struct {
    char rows[SCENE_SIDE_MAX][SCENE_SIDE_MAX];
    int32_t width, height;
    const Node *legend[LEGEND_MAX];
    int32_t legend_count;
    const Node *wires[WIRES_MAX];
    int32_t wire_count;
    const Node *fields; /* its "map", "legend" and "wires" only keep those keys' places */
} Document;

/* An empty room with a start. */
void document_begin(Document *document);
/* Refuses only what cannot be drawn. The scene need not be one that loads. */
bool document_read(Document *document, const Node *scene, Error *error);
const Node *document_write(const Document *document, Arena *arena);
bool document_same(const Document *a, const Document *b);

static inline Rect document_bounds(const Document *document)
{
    return (Rect){0, 0, document->width, document->height};
}

/* All but the outer wall. */
static inline Rect document_inside(const Document *document)
{
    return rect_grown(document_bounds(document), -1);
}

/* DRAWN_OUTSIDE beyond its edges. */
char document_at(const Document *document, Point at);
/* Whether the character is on the map; if so, sets `at`, unless that is NULL, to its first cell. */
bool document_find(const Document *document, char drawn, Point *at);
/* Its place in the legend, or -1. */
int32_t document_legend_index(const Document *document, char drawn);
/* Whether a wire that uses the name means what is drawn so. The start stands for the hero. */
bool document_names(const Document *document, const char *name, char drawn);
/* Whether anything on the map has the name. */
bool document_has_name(const Document *document, const char *name);
/* Adds wall round the map until `area` lies inside its edge. That may move the map by one cell,
 * which is added to `shift`. Fails if the map would be too large. */
bool document_enclose(Document *document, Rect area, Point *shift, Error *error);
/* Removes the outer wall that is more than one cell thick, and adds the move to `shift`. */
void document_crop(Document *document, Point *shift);

#endif
