#include "editor/document.h"

#include "catalog/wire.h"

#include <string.h>

enum { FIRST_WIDTH = 31, FIRST_HEIGHT = 13 };

char document_at(const Document *document, Point at)
{
    if (!rect_contains(document_bounds(document), at))
        return DRAWN_OUTSIDE;
    return document->rows[at.y][at.x];
}

/* Makes the map what lies in `area`, with wall where that is beyond it. */
static void reframe(Document *document, Rect area, Point *shift)
{
    const Document old = *document;
    memset(document->rows, 0, sizeof document->rows);
    document->width = area.width;
    document->height = area.height;
    FOR_EACH_CELL (at, area)
        document->rows[at.y - area.y][at.x - area.x] =
            (char)(rect_contains(document_bounds(&old), at) ? document_at(&old, at) : DRAWN_WALL);
    *shift = point(shift->x - area.x, shift->y - area.y);
}

static Rect rect_joining(Rect a, Rect b)
{
    const int32_t x = min_i32(a.x, b.x);
    const int32_t y = min_i32(a.y, b.y);
    return (Rect){x, y, max_i32(a.x + a.width, b.x + b.width) - x,
                  max_i32(a.y + a.height, b.y + b.height) - y};
}

bool document_enclose(Document *document, Rect area, Point *shift, Error *error)
{
    const Rect whole = rect_joining(document_bounds(document), rect_grown(area, 1));
    if (whole.width > SCENE_SIDE_MAX || whole.height > SCENE_SIDE_MAX)
        return error_set(error, "A scene may be at most %d by %d, with its walls.", SCENE_SIDE_MAX,
                         SCENE_SIDE_MAX);
    reframe(document, whole, shift);
    return true;
}

void document_crop(Document *document, Point *shift)
{
    const Rect bounds = document_bounds(document);
    Rect used = {0};
    FOR_EACH_CELL (at, bounds) {
        const Rect cell = {at.x, at.y, 1, 1};
        if (document_at(document, at) != DRAWN_WALL && document_at(document, at) != DRAWN_OUTSIDE)
            used = used.width ? rect_joining(used, cell) : cell;
    }
    if (used.width)
        reframe(document, rect_overlap(rect_grown(used, 1), bounds), shift);
}

void document_begin(Document *document)
{
    static const Node no_fields = {.kind = NODE_MAP, .text = ""};
    *document = (Document){.width = FIRST_WIDTH, .height = FIRST_HEIGHT, .fields = &no_fields};
    for (int32_t y = 0; y < FIRST_HEIGHT; y++) {
        memset(document->rows[y], DRAWN_WALL, FIRST_WIDTH);
        if (y > 0 && y < FIRST_HEIGHT - 1)
            memset(document->rows[y] + 1, DRAWN_FLOOR, FIRST_WIDTH - 2);
    }
    document->rows[FIRST_HEIGHT / 2][2] = DRAWN_START;
}

/* One map may stand for a list of one. */
static bool read_list(const Node *list, const Node **items, int32_t *count, int32_t most,
                      Error *error)
{
    if (!list || list->kind == NODE_EMPTY || list->is_null)
        return true;
    const bool is_list = list->kind == NODE_LIST;
    for (const Node *item = is_list ? list->first : list; item;
         item = is_list ? item->next : NULL) {
        if (item->kind != NODE_MAP || *count == most)
            return error_set(error, "%s:%d:%d: %s must be a list of at most %d maps",
                             item->place.file, item->place.line, item->place.column, list->key,
                             most);
        items[(*count)++] = item;
    }
    return true;
}

static bool read_map(Document *document, const Node *scene, Error *error)
{
    const Node *const map = node_get(scene, "map");
    const Place place = map ? map->key_place : scene->key_place;
    Drawing drawing = {0};
    bool sound =
        map ? vault_read_drawing(&drawing, &(Vault){.map = map->text}, SCENE_SIDE_MAX, error)
            : error_set(error, "this scene has no map of its own to edit");
    for (int32_t i = 0; sound && i < drawing.width * drawing.height; i++) {
        const char drawn = drawing.rows[i / drawing.width][i % drawing.width];
        document->rows[i / drawing.width][i % drawing.width] = drawn;
        sound = (drawn > ' ' && drawn <= '~') || error_set(error, "a map must be drawn in ASCII");
    }
    if (!sound)
        return error_set(error, "%s:%d:%d: %s", place.file, place.line, place.column, error->text);
    document->width = drawing.width;
    document->height = drawing.height;
    return true;
}

bool document_read(Document *document, const Node *scene, Error *error)
{
    *document = (Document){.fields = scene};
    return read_map(document, scene, error) &&
           read_list(node_get(scene, "legend"), document->legend, &document->legend_count,
                     LEGEND_MAX, error) &&
           read_list(node_get(scene, "wires"), document->wires, &document->wire_count, WIRES_MAX,
                     error);
}

/* A list that was written stays, even when empty, since it may override another file's. */
static const Node *with_list(Arena *arena, const Node *scene, const char *key,
                             const Node *const *items, int32_t count)
{
    return count > 0 || node_get(scene, key)
               ? node_with(arena, scene, key, node_of_list(arena, items, count))
               : scene;
}

const Node *document_write(const Document *document, Arena *arena)
{
    const size_t line = (size_t)document->width + 1;
    char *const rows = ARENA_NEW(arena, char, line *(size_t)document->height + 1);
    for (int32_t y = 0; y < document->height; y++) {
        memcpy(rows + line * (size_t)y, document->rows[y], line - 1);
        rows[line * (size_t)(y + 1) - 1] = '\n';
    }
    Node fields = *document->fields;
    fields.is_flow = false;
    const Node map = {.kind = NODE_TEXT, .text = rows, .is_literal = true};
    const Node *scene = node_with(arena, &fields, "map", &map);
    scene = with_list(arena, scene, "legend", document->legend, document->legend_count);
    return with_list(arena, scene, "wires", document->wires, document->wire_count);
}

bool document_same(const Document *a, const Document *b)
{
    Arena arena = {0};
    const bool same = node_same(document_write(a, &arena), document_write(b, &arena));
    arena_free(&arena);
    return same;
}

bool document_find(const Document *document, char drawn, Point *at)
{
    for (int32_t y = 0; y < document->height; y++) {
        const char *const found = memchr(document->rows[y], drawn, (size_t)document->width);
        if (found && at)
            *at = point((int32_t)(found - document->rows[y]), y);
        if (found)
            return true;
    }
    return false;
}

int32_t document_legend_index(const Document *document, char drawn)
{
    for (int32_t i = 0; i < document->legend_count; i++)
        if (*node_text(document->legend[i], "mark") == drawn)
            return i;
    return -1;
}

bool document_names(const Document *document, const char *name, char drawn)
{
    const int32_t index = document_legend_index(document, drawn);
    if (wire_names_hero(name))
        return drawn == DRAWN_START;
    if (vault_is_waypoint(drawn))
        return name[0] == drawn && !name[1];
    return index >= 0 && text_same(node_text(document->legend[index], "name"), name);
}

bool document_has_name(const Document *document, const char *name)
{
    for (int drawn = '!'; drawn <= '~'; drawn++)
        if (document_names(document, name, (char)drawn) &&
            document_find(document, (char)drawn, NULL))
            return true;
    return wire_names_hero(name);
}
