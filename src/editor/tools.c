/* The editor's changes to a document. */
#include "editor/editor.h"

#include "catalog/wire.h"

#include <stdlib.h>
#include <string.h>

/* Makes the changed document the next step of the history. Returns true. */
static bool finish(Editor *editor, Document *document)
{
    contents_tidy(editor, editor_document(editor), document);
    editor_commit(editor, document);
    return true;
}

Contents tools_brush(Editor *editor, const char *key, const char *id)
{
    Arena *const arena = &editor->arena;
    const Node *entry = node_with_text(arena, &NODE_EMPTY_MAP, key, id);
    if (text_same(key, "monster"))
        entry =
            node_with_text(arena, node_with_text(arena, entry, "found", "awake"), "stays", "true");
    return (Contents){entry};
}

/* A monster, item or trap is put on the ground that is there, unless that is solid. */
static bool apply_brush(Editor *editor, Document *document, Point at, Error *error)
{
    const Contents old = contents_at(editor, document, at);
    const char *const ground = node_text(old.entry, "terrain");
    Contents laid = editor->brush;
    if (laid.entry && !node_get(laid.entry, "terrain") && *ground &&
        terrain_is_open(contents_terrain(editor, old)))
        laid.entry = node_with_text(&editor->arena, laid.entry, "terrain", ground);
    return contents_put(editor, document, at, laid, error);
}

bool tools_paint(Editor *editor, Rect area, bool hollow, Error *error)
{
    Document document = *editor_document(editor);
    Point shift = {0, 0};
    const bool is_wall = editor->brush.fixed == DRAWN_WALL || editor->brush.fixed == DRAWN_OUTSIDE;
    if (!document_enclose(&document, is_wall ? rect_grown(area, -1) : area, &shift, error))
        return false;
    area = (Rect){area.x + shift.x, area.y + shift.y, area.width, area.height};
    FOR_EACH_CELL (at, area)
        if ((!hollow || !rect_contains(rect_grown(area, -1), at)) &&
            !apply_brush(editor, &document, at, error))
            return false;
    editor->cursor = point(editor->cursor.x + shift.x, editor->cursor.y + shift.y);
    return finish(editor, &document);
}

bool tools_fill(Editor *editor, Point at, Error *error)
{
    const Document *const before = editor_document(editor);
    const Rect inside = document_inside(before);
    if (!rect_contains(inside, at))
        return error_set(error, "Fill works inside the outer wall.");
    Document document = *before;
    bool reached[SCENE_SIDE_MAX][SCENE_SIDE_MAX] = {{false}};
    VEC_OF(Point) waiting = {0};
    bool filled = true;
    VEC_PUSH(&waiting, at);
    while (waiting.count > 0 && filled) {
        const Point next = waiting.at[--waiting.count];
        if (!rect_contains(inside, next) || reached[next.y][next.x] ||
            document_at(before, next) != document_at(before, at))
            continue;
        reached[next.y][next.x] = true;
        filled = apply_brush(editor, &document, next, error);
        for (Dir dir = DIR_N; dir < DIR_NE; dir++)
            VEC_PUSH(&waiting, point_step(next, dir));
    }
    free(waiting.at);
    return filled && finish(editor, &document);
}

bool tools_erase(Editor *editor, Point at, Error *error)
{
    Document document = *editor_document(editor);
    const Node *const entry = contents_at(editor, &document, at).entry;
    const Node *left = &NODE_EMPTY_MAP;
    if (!rect_contains(document_inside(&document), at))
        return error_set(error, "The outer wall stays. Paint floor on it to move it out.");
    if (entry && entry->count > 2 + (node_get(entry, "name") != NULL))
        left = node_with_text(&editor->arena, left, "terrain", node_text(entry, "terrain"));
    return contents_put(editor, &document, at, (Contents){left}, error) &&
           finish(editor, &document);
}

void tools_crop(Editor *editor)
{
    Document document = *editor_document(editor);
    document_crop(&document, &editor->cursor);
    editor->cursor = point(max_i32(editor->cursor.x, 0), max_i32(editor->cursor.y, 0));
    finish(editor, &document);
}

/* A cell that has its character to itself keeps that character. */
static bool change_entry(Editor *editor, Document *document, Point at, const Node *entry,
                         Error *error)
{
    const char drawn = document_at(document, at);
    const int32_t index = document_legend_index(document, drawn);
    document->rows[at.y][at.x] = DRAWN_FLOOR;
    if (index < 0 || document_find(document, drawn, NULL) || entry->count == 1)
        return contents_put(editor, document, at, (Contents){entry}, error);
    document->rows[at.y][at.x] = drawn;
    document->legend[index] = entry;
    return true;
}

static bool is_waypoint_used(const Document *document, char digit)
{
    static const char *const ends[] = {"from", "to", "at", "waypoint"};
    for (int32_t i = 0; i < document->legend_count; i++)
        if (strchr(node_text(document->legend[i], "route"), digit))
            return true;
    for (int32_t i = 0; i < document->wire_count; i++)
        for (int32_t j = 0; j < COUNT_OF(ends); j++)
            if (document_names(document, node_text(document->wires[i], ends[j]), digit))
                return true;
    return false;
}

/* Clears the route of the monster, and takes away the waypoints that only it used. */
static bool clear_route(Editor *editor, Document *document, Point monster, Error *error)
{
    const Node *const entry = contents_at(editor, document, monster).entry;
    if (!change_entry(editor, document, monster, node_with(&editor->arena, entry, "route", NULL),
                      error))
        return false;
    for (const char *digit = node_text(entry, "route"); *digit; digit++)
        for (Point at; !is_waypoint_used(document, *digit) && vault_is_waypoint(*digit) &&
                       document_find(document, *digit, &at);)
            document->rows[at.y][at.x] = DRAWN_FLOOR;
    return true;
}

bool tools_add_waypoint(Editor *editor, Point monster, Point at, bool first, Error *error)
{
    Document document = *editor_document(editor);
    if (!contents_has_monster(contents_at(editor, &document, monster)))
        return error_set(error, "Put the cursor on a monster to give it a patrol.");
    if (first && !clear_route(editor, &document, monster, error))
        return false;
    const Node *entry = contents_at(editor, &document, monster).entry;
    char digit = document_at(&document, at);
    if (digit == DRAWN_FLOOR)
        for (digit = '1'; digit <= '9' && document_find(&document, digit, NULL);)
            digit++;
    else if (!vault_is_waypoint(digit))
        return error_set(error, "A waypoint needs plain floor.");
    if (digit > '9' || strlen(node_text(entry, "route")) >= WAYPOINTS_MAX)
        return error_set(error, "A scene has at most %d waypoints, and so has a route.",
                         WAYPOINTS_MAX);
    document.rows[at.y][at.x] = digit;
    entry = node_with_text(&editor->arena, node_with(&editor->arena, entry, "stays", NULL), "route",
                           phrase("%s%c", node_text(entry, "route"), digit).text);
    return change_entry(editor, &document, monster, entry, error) && finish(editor, &document);
}

/* "gate", then "gate2". */
static Phrase unused_name(const Document *document, const Node *entry)
{
    static const char *const keys[] = {"monster", "item", "trap", "terrain"};
    const char *stem = contents_has_monster((Contents){entry}) ? "monster" : "spot";
    for (int32_t i = COUNT_OF(keys) - 1; i >= 0; i--)
        stem = *node_text(entry, keys[i]) ? node_text(entry, keys[i]) : stem;
    Phrase name = phrase("%.*s", THING_NAME_MAX - 2, stem);
    for (int32_t number = 2; document_has_name(document, name.text); number++)
        name = phrase("%.*s%d", THING_NAME_MAX - 2, stem, number);
    return name;
}

static bool name_cell(Editor *editor, Document *document, Point at, Phrase *name, Error *error)
{
    const char drawn = document_at(document, at);
    if (drawn == DRAWN_START || vault_is_waypoint(drawn)) {
        *name = drawn == DRAWN_START ? phrase(WIRE_HERO) : phrase("%c", drawn);
        return true;
    }
    const Node *const entry = contents_entry(editor, document, at);
    if (!entry)
        return error_set(error, "A wire cannot join the outer wall, the way out or the prize.");
    *name = phrase("%s", node_text(entry, "name"));
    if (*name->text)
        return true;
    *name = unused_name(document, entry);
    return change_entry(editor, document, at,
                        node_with_text(&editor->arena, entry, "name", name->text), error);
}

static Trigger likely_trigger(const Editor *editor, Contents from)
{
    if (from.fixed == DRAWN_START)
        return TRIGGER_STARTED;
    if (contents_has_monster(from))
        return TRIGGER_SAW_FOE;
    if (*node_text(from.entry, "item"))
        return TRIGGER_TAKEN;
    return contents_terrain(editor, from)->opens_to ? TRIGGER_OPENED : TRIGGER_TRODDEN;
}

static EffectKind likely_effect(const Editor *editor, Contents to)
{
    const TerrainKind *const terrain = contents_terrain(editor, to);
    if (to.fixed == DRAWN_START)
        return EFFECT_WIN;
    if (contents_has_monster(to))
        return text_same(node_text(to.entry, "waits"), "true") ? EFFECT_PATROL : EFFECT_TARGET;
    if (terrain->opens_to)
        return EFFECT_OPEN;
    return terrain->shuts_to || terrain->closes_to ? EFFECT_SHUT : EFFECT_SUMMON;
}

bool tools_add_wire(Editor *editor, Point from, Point to, Error *error)
{
    Document document = *editor_document(editor);
    Arena *const arena = &editor->arena;
    Phrase names[2];
    if (document.wire_count == WIRES_MAX)
        return error_set(error, "A scene may have at most %d wires.", WIRES_MAX);
    if (!name_cell(editor, &document, from, &names[0], error) ||
        !name_cell(editor, &document, to, &names[1], error))
        return false;
    const Trigger on = likely_trigger(editor, contents_at(editor, &document, from));
    const EffectKind does = likely_effect(editor, contents_at(editor, &document, to));
    const Node *wire = node_with_text(arena, &NODE_EMPTY_MAP, "from", names[0].text);
    wire = node_with_text(arena, wire, "on", TRIGGER_NAMES[on]);
    wire = node_with_text(arena, wire, "to", names[1].text);
    document.wires[document.wire_count++] = node_with_text(arena, wire, "does", EFFECT_NAMES[does]);
    return finish(editor, &document);
}

void tools_remove_wire(Editor *editor, int32_t wire)
{
    Document document = *editor_document(editor);
    mem_remove((void *)document.wires, &document.wire_count, wire, sizeof(const Node *));
    finish(editor, &document);
}

const Node *tools_fields(Editor *editor, Subject subject)
{
    const Document *const document = editor_document(editor);
    if (subject.kind == SUBJECT_CELL)
        return contents_entry(editor, document, subject.at);
    return subject.kind == SUBJECT_WIRE ? document->wires[subject.wire] : document->fields;
}

/* After a renaming, changes the old name in the wires, unless something else still has it. */
static void rename_in_wires(Editor *editor, Document *document, const char *old, const char *name)
{
    static const char *const ends[] = {"from", "to", "by", "at"};
    if (!*old || !*name || document_has_name(document, old))
        return;
    for (int32_t i = 0; i < document->wire_count; i++)
        for (int32_t j = 0; j < COUNT_OF(ends); j++)
            if (text_same(node_text(document->wires[i], ends[j]), old))
                document->wires[i] =
                    node_with_text(&editor->arena, document->wires[i], ends[j], name);
}

/* When a wire's effect changes, the fields that the old one needed are dropped. */
static const Node *without_details(Arena *arena, const Node *wire)
{
    static const char *const details[] = {"at",   "amount", "radius", "status",  "monster",
                                          "item", "cloud",  "trap",   "terrain", "text"};
    for (int32_t i = 0; i < COUNT_OF(details); i++)
        wire = node_with(arena, wire, details[i], NULL);
    return wire;
}

bool tools_set_field(Editor *editor, Subject subject, const char *key, const char *text,
                     Error *error)
{
    Document document = *editor_document(editor);
    const Node *const old = tools_fields(editor, subject);
    const Node *const changed = node_with_text(&editor->arena, old, key, text);
    if (node_same(old, changed))
        return true;
    if (subject.kind == SUBJECT_SCENE) {
        document.fields = changed;
    } else if (subject.kind == SUBJECT_WIRE) {
        document.wires[subject.wire] =
            text_same(key, "does") ? without_details(&editor->arena, changed) : changed;
    } else {
        if (!change_entry(editor, &document, subject.at, changed, error))
            return false;
        rename_in_wires(editor, &document, node_text(old, "name"), node_text(changed, "name"));
    }
    return finish(editor, &document);
}
