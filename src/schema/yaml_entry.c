#include "schema/yaml_entry.h"

#include "schema/node_edit.h"
#include "schema/source_lines.h"
#include "schema/yaml_edit.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/* Sets `parent`, unless it is NULL, to the section that holds the entry. */
static const Node *find(const Node *documents, const char *section, const char *id,
                        const Node **parent)
{
    const Node *found = NULL;
    for (const Node *document = documents->first; document; document = document->next) {
        const Node *const entries = node_get(document, section);
        if (!entries || entries->kind != NODE_MAP)
            continue;
        id = id || !entries->first ? id : entries->first->key;
        if (!id || !node_get(entries, id))
            continue;
        found = node_get(entries, id);
        if (parent)
            *parent = entries;
    }
    return found;
}

const Node *yaml_entry_find(const Node *documents, const char *section, const char *id)
{
    return find(documents, section, id, NULL);
}

/* Older libyaml takes no const text. */
static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style)
{
    char *const copy = strdup(text);
    const int index = yaml_document_add_scalar(document, NULL, (yaml_char_t *)copy, -1, style);
    free(copy);
    return index;
}

/* libyaml quotes whatever it must, but does not know which words mean null. */
static yaml_scalar_style_t style_of(const Node *node)
{
    if (node->is_literal)
        return YAML_LITERAL_SCALAR_STYLE;
    const bool looks_null = strcmp(node->text, "~") == 0 || text_same(node->text, "null") ||
                            (node->kind == NODE_TEXT && !*node->text);
    return looks_null && !node->is_null ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE;
}

static int add_node(yaml_document_t *document, const Node *node)
{
    if (node->kind != NODE_LIST && node->kind != NODE_MAP)
        return add_scalar(document, node->text, style_of(node));
    const bool is_map = node->kind == NODE_MAP;
    const int index = is_map ? yaml_document_add_mapping(document, NULL,
                                                         node->is_flow ? YAML_FLOW_MAPPING_STYLE
                                                                       : YAML_ANY_MAPPING_STYLE)
                             : yaml_document_add_sequence(document, NULL,
                                                          node->is_flow ? YAML_FLOW_SEQUENCE_STYLE
                                                                        : YAML_ANY_SEQUENCE_STYLE);
    for (const Node *child = node->first; child; child = child->next) {
        const int key = is_map ? add_scalar(document, child->key, YAML_PLAIN_SCALAR_STYLE) : 0;
        const int value = add_node(document, child);
        if (is_map)
            yaml_document_append_mapping_pair(document, index, key, value);
        else
            yaml_document_append_sequence_item(document, index, value);
    }
    return index;
}

static int append_output(void *bytes, unsigned char *buffer, size_t size)
{
    bytes_append(bytes, buffer, (int32_t)size);
    return true;
}

static Bytes emit(const Node *root)
{
    Bytes out = {0};
    yaml_emitter_t emitter;
    yaml_document_t document;
    if (!yaml_emitter_initialize(&emitter) ||
        !yaml_document_initialize(&document, NULL, NULL, NULL, true, true))
        abort(); /* out of memory */
    add_node(&document, root);
    yaml_emitter_set_output(&emitter, append_output, &out);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_delete(&emitter);
    return out;
}

/* "id: value", to stand where the old key began: in a flow map, or as whole lines. */
static Bytes entry_text(Arena *arena, const Node *old, const Node *value, bool in_flow)
{
    const Node outer = {.kind = NODE_MAP, .text = "", .is_flow = in_flow};
    Bytes emitted = emit(node_with(arena, &outer, old->key, value));
    const int32_t end = emitted.count - (in_flow ? (int32_t)strlen("}\n") : 0);
    Bytes text = {0};
    for (int32_t i = in_flow; i < end; i++) {
        *bytes_extend(&text, 1) = emitted.at[i];
        if (emitted.at[i] == '\n' && i + 1 < end && old->key_place.column > 1)
            memset(bytes_extend(&text, old->key_place.column - 1), ' ',
                   (size_t)old->key_place.column - 1);
    }
    *bytes_extend(&text, 1) = '\0';
    bytes_free(&emitted);
    return text;
}

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t")];
}

/* The start of the line after the entry's last. libyaml ends a "|" block after any blank lines. */
static Place end_of_lines(const SourceLines *lines, const Node *entry)
{
    int32_t line = entry->end.line + (entry->end.column > 1);
    while (line - 1 > entry->key_place.line && is_blank(source_lines_get(lines, line - 1)))
        line--;
    return (Place){NULL, line, 1};
}

static char *text_at(const SourceLines *lines, Place place)
{
    if (place.line > lines->starts.count)
        return lines->text + lines->length;
    return lines->text + (source_lines_skip(lines, place.line, place.column - 1) - lines->text);
}

/* The first line of a "|" block holds none of its text, and may hold a comment. */
static void blank_scalars(SourceLines *lines, const Node *node)
{
    const Place start = node->is_literal ? (Place){NULL, node->place.line + 1, 1} : node->place;
    if (node->kind == NODE_TEXT)
        for (char *at = text_at(lines, start); at < text_at(lines, node->end); at++)
            if (*at == '#')
                *at = ' ';
    for (const Node *child = node->first; child; child = child->next)
        blank_scalars(lines, child);
}

/* Any "#" outside a scalar begins a comment. Returns whether one was replaced. */
static bool replace(Bytes *text, Arena *arena, const Node *old, const Node *value, bool in_flow)
{
    SourceLines lines = source_lines_read(&(Source){"", text->at, text->count}, text->count);
    const Place end = in_flow ? old->end : end_of_lines(&lines, old);
    blank_scalars(&lines, old);
    const char *const first = text_at(&lines, old->key_place);
    const bool had_comments = memchr(first, '#', (size_t)(text_at(&lines, end) - first));
    Bytes entry = entry_text(arena, old, value, in_flow);
    source_lines_replace(text, old->key_place, end, (const char *)entry.at);
    bytes_free(&entry);
    source_lines_free(&lines);
    return had_comments;
}

typedef struct {
    Bytes text;
    const char *name, *section, *id;
    Arena arena;
    Diagnostics diagnostics;
    const Node *parent;
} Rewrite;

/* NULL if the text cannot be read, or lacks the entry. */
static const Node *read_entry(Rewrite *it)
{
    int32_t nodes_left = MOD_NODES_MAX;
    const Node *const documents =
        node_parse(&it->arena, &(Source){it->name, it->text.at, it->text.count}, &nodes_left,
                   &it->diagnostics);
    return documents ? find(documents, it->section, it->id, &it->parent) : NULL;
}

bool yaml_entry_write(Bytes *text, const char *name, const char *section, const char *id,
                      const Node *value, bool *lost_comments, Error *error)
{
    Rewrite it = {.name = name, .section = section, .id = id};
    bytes_append(&it.text, text->at, text->count);
    const Node *old = read_entry(&it);
    const bool readable = it.diagnostics.kept.count == 0;
    if (!old && readable) {
        yaml_edit_set(&it.text, section, id, "{}");
        old = read_entry(&it);
    }
    if (old && readable)
        *lost_comments = replace(&it.text, &it.arena, old, value, it.parent->is_flow);
    const bool written = old && readable && node_same(read_entry(&it), value);
    if (written) {
        bytes_free(text);
        *text = it.text;
    } else {
        error_set(error, "%s", readable ? "" : it.diagnostics.kept.at[0].text);
        if (readable)
            error_set(error, "%s: \"%s\" cannot be rewritten alone; %s", name, id,
                      "see whether the rest of the file uses an anchor in it");
        bytes_free(&it.text);
    }
    diagnostics_free(&it.diagnostics);
    arena_free(&it.arena);
    return written;
}
