/* What the characters of a document stand for. The editor chooses them: cells with the same
 * contents share one, and an entry of the legend goes with the last cell that used it. */
#include "editor/editor.h"

#include <string.h>

static bool needs_no_entry(char drawn)
{
    return vault_is_fixed_mark(drawn) || drawn == DRAWN_START;
}

Contents contents_at(const Editor *editor, const Document *document, Point at)
{
    const char drawn = document_at(document, at);
    if (needs_no_entry(drawn))
        return (Contents){.fixed = drawn};
    const int32_t index = document_legend_index(document, drawn);
    const Node *const entry = index >= 0 ? document->legend[index] : editor->shared[(uint8_t)drawn];
    return (Contents){entry, (char)(entry ? 0 : drawn)};
}

static const TerrainKind *terrain_under(const Editor *editor, const Node *entry, const char *key,
                                        const TerrainKind *usual)
{
    const TerrainKind *const named = CATALOG_FIND(editor->catalog->terrain, node_text(entry, key));
    return named ? named : usual;
}

const TerrainKind *contents_terrain(const Editor *editor, Contents contents)
{
    const Node *const fields = editor_document(editor)->fields;
    int32_t depth = 1;
    text_to_i32(node_text(fields, "depth"), 1, DEPTH_MAX, &depth);
    const Region *const region = catalog_region(editor->catalog, depth);
    if (contents.fixed == DRAWN_WALL || contents.fixed == DRAWN_OUTSIDE)
        return terrain_under(editor, fields, "wall", region->wall);
    if (contents.fixed == DRAWN_DOOR)
        return region->door;
    if (contents.fixed == DRAWN_EXIT)
        return editor->catalog->rules.stairs_down;
    return terrain_under(editor, contents.entry, "terrain",
                         terrain_under(editor, fields, "floor", region->floor));
}

bool contents_has_monster(Contents contents)
{
    const Node *const entry = contents.entry;
    return entry && (node_get(entry, "monster") || node_get(entry, "faction") ||
                     node_get(entry, "bucket") || text_same(node_text(entry, "random"), "monster"));
}

Phrase contents_name(const Editor *editor, Contents contents)
{
    const Catalog *const catalog = editor->catalog;
    const Node *const entry = contents.entry;
    const MonsterKind *const monster = CATALOG_FIND(catalog->monsters, node_text(entry, "monster"));
    const ItemKind *const item = CATALOG_FIND(catalog->items, node_text(entry, "item"));
    const TrapKind *const trap = CATALOG_FIND(catalog->traps, node_text(entry, "trap"));
    if (monster || item || trap)
        return phrase("%s", monster ? monster->name : (item ? item->name : trap->name));
    if (contents_has_monster(contents))
        return phrase("any monster");
    if (entry && (node_get(entry, "random") || node_get(entry, "types")))
        return phrase("any %s", text_same(node_text(entry, "random"), "trap") ? "trap" : "item");
    if (vault_is_waypoint(contents.fixed))
        return phrase("waypoint %c", contents.fixed);
    if (contents.fixed == DRAWN_START)
        return phrase("the hero's start");
    if (contents.fixed == DRAWN_PRIZE)
        return phrase("%s", catalog->rules.prize->name);
    if (!entry && !needs_no_entry(contents.fixed))
        return phrase("unknown mark");
    return phrase("%s", contents_terrain(editor, contents)->name);
}

const Node *contents_entry(Editor *editor, const Document *document, Point at)
{
    const Contents contents = contents_at(editor, document, at);
    if (contents.fixed == DRAWN_FLOOR) /* on the edge too, where unsetting a field may leave it */
        return &NODE_EMPTY_MAP;
    if (contents.entry || !rect_contains(document_inside(document), at))
        return contents.entry;
    if (contents.fixed == DRAWN_WALL || contents.fixed == DRAWN_DOOR)
        return node_with_text(&editor->arena, &NODE_EMPTY_MAP, "terrain",
                              contents_terrain(editor, contents)->id);
    return NULL;
}

static bool is_free(const Document *document, char drawn)
{
    return drawn > ' ' && !needs_no_entry(drawn) && document_legend_index(document, drawn) < 0 &&
           !document_find(document, drawn, NULL);
}

/* A monster's own letter reads best. A shared mark's character is taken only as a last resort. */
static char choose_mark(const Editor *editor, const Document *document, const Node *entry)
{
    const MonsterKind *const kind =
        CATALOG_FIND(editor->catalog->monsters, node_text(entry, "monster"));
    const Phrase choices =
        phrase("%c%c%s", kind ? (char)kind->glyph : ' ',
               *node_text(entry, "name") ? *node_text(entry, "name") : ' ',
               "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0(/<]{}'`\\~=:%;,|^*$!?)[-\"");
    for (int32_t resort = 0; resort < 2; resort++)
        for (const char *drawn = choices.text; *drawn; drawn++)
            if (is_free(document, *drawn) && (resort || !editor->shared[(uint8_t)*drawn]))
                return *drawn;
    return '\0';
}

/* The entry with "mark" as its first key. */
static const Node *marked(Arena *arena, const Node *entry, char drawn)
{
    const Node *made = node_with_text(arena, &NODE_EMPTY_MAP, "mark", (char[]){drawn, '\0'});
    for (const Node *pair = entry->first; pair; pair = pair->next)
        made = text_same(pair->key, "mark") ? made : node_with(arena, made, pair->key, pair);
    return made;
}

/* The character that already stands for the entry, or '\0'. */
static char find_mark(const Document *document, const Node *entry)
{
    Arena scratch = {0};
    char found = '\0';
    for (int32_t i = 0; i < document->legend_count && !found; i++) {
        const char drawn = *node_text(document->legend[i], "mark");
        if (drawn && node_same(document->legend[i], marked(&scratch, entry, drawn)))
            found = drawn;
    }
    arena_free(&scratch);
    return found;
}

bool contents_put(Editor *editor, Document *document, Point at, Contents contents, Error *error)
{
    const Node *const entry = contents.entry;
    char drawn = (char)(entry ? find_mark(document, entry) : contents.fixed);
    Point other;
    if (entry && entry->count == (node_get(entry, "mark") != NULL))
        drawn = DRAWN_FLOOR;
    if (entry && !drawn) {
        drawn = choose_mark(editor, document, entry);
        if (!drawn || document->legend_count == LEGEND_MAX)
            return error_set(error, "A scene may have at most %d different things.", LEGEND_MAX);
        document->legend[document->legend_count++] = marked(&editor->arena, entry, drawn);
    }
    if (vault_is_single_mark(drawn) && document_find(document, drawn, &other))
        document->rows[other.y][other.x] = DRAWN_FLOOR;
    document->rows[at.y][at.x] = drawn;
    return true;
}

static bool is_lost(const Document *before, const Document *document, char drawn)
{
    return drawn && document_find(before, drawn, NULL) && !document_find(document, drawn, NULL);
}

/* The entry, with the characters that have left the map taken out of its `key`. */
static const Node *without_lost(Arena *arena, const Document *before, const Document *document,
                                const Node *entry, const char *key)
{
    const char *const old = node_text(entry, key);
    Phrase kept = {""};
    for (const char *drawn = old; *drawn; drawn++)
        if (!is_lost(before, document, *drawn))
            text_append(kept.text, sizeof kept.text, "%c", *drawn);
    return strcmp(kept.text, old) == 0 ? entry : node_with_text(arena, entry, key, kept.text);
}

static bool has_lost_an_end(const Document *before, const Document *document, const Node *wire)
{
    static const char *const ends[] = {"from", "to", "by", "at", "waypoint"};
    for (int32_t i = 0; i < COUNT_OF(ends); i++)
        if (document_has_name(before, node_text(wire, ends[i])) &&
            !document_has_name(document, node_text(wire, ends[i])))
            return true;
    return false;
}

void contents_tidy(Editor *editor, const Document *before, Document *document)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < document->wire_count; i++)
        if (!has_lost_an_end(before, document, document->wires[i]))
            document->wires[kept++] = document->wires[i];
    document->wire_count = kept;
    kept = 0;
    for (int32_t i = 0; i < document->legend_count; i++) {
        const Node *entry = document->legend[i];
        const char drawn = *node_text(entry, "mark");
        const bool is_new = document_legend_index(before, drawn) < 0;
        if (is_new ? !document_find(document, drawn, NULL) : is_lost(before, document, drawn))
            continue;
        entry = without_lost(&editor->arena, before, document, entry, "route");
        document->legend[kept++] = without_lost(&editor->arena, before, document, entry, "hunts");
    }
    document->legend_count = kept;
}
