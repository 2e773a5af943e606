#include "schema/yaml_edit.h"

#include "schema/source_lines.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { INDENT = 2 };

Error yaml_edit_quote(const char *text)
{
    Error quoted = {""};
    size_t size = 0;
    yaml_emitter_t emitter;
    yaml_document_t document;
    if (!yaml_emitter_initialize(&emitter) ||
        !yaml_document_initialize(&document, NULL, NULL, NULL, true, true))
        abort(); /* out of memory */
    Error copy;  /* older libyaml takes no const text */
    text_format(copy.text, sizeof copy.text, "%s", text);
    yaml_document_add_scalar(&document, NULL, (yaml_char_t *)copy.text, -1,
                             YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    yaml_emitter_set_output_string(&emitter, (yaml_char_t *)quoted.text, sizeof quoted.text - 1,
                                   &size);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_delete(&emitter);
    quoted.text[strcspn(quoted.text, "\n")] = '\0';
    return quoted;
}

/* Adds an entry after the last one of `map`. A map that is still empty may be a NODE_EMPTY. */
static void add_entry(Bytes *text, const Node *map, const char *key, const char *value)
{
    const Node *last = map->first;
    while (last && last->next)
        last = last->next;
    Error entry;
    Place place = map->end;
    if (map->is_flow) {
        place = last ? last->end : (Place){NULL, place.line, place.column - 1};
        text_format(entry.text, sizeof entry.text, "%s%s: %s", last ? ", " : "", key, value);
    } else {
        const int32_t indent = last       ? last->key_place.column - 1
                               : map->key ? map->key_place.column - 1 + INDENT
                                          : 0;
        place = (Place){NULL, place.line + (place.column > 1), 1};
        text_format(entry.text, sizeof entry.text, "%*s%s:%s%s\n", indent, "", key,
                    *value ? " " : "", value);
    }
    source_lines_replace(text, place, place, entry.text);
}

/* Returns false if all that it could do was to add the section. */
static bool set_in(Bytes *text, const Node *documents, const char *section, const char *key,
                   const char *value)
{
    const Node *root = &(Node){.end = {NULL, INT32_MAX, 1}};
    const Node *map = NULL;
    const Node *old = NULL;
    for (const Node *document = documents->first; document; document = document->next) {
        const Node *const found = node_get(document, section);
        root = document;
        map = found ? found : map;
        old = found && node_get(found, key) ? node_get(found, key) : old;
    }
    if (old) {
        /* A value on lines of its own may be level with its key, where a scalar may not be. */
        const bool level = old->place.column <= old->key_place.column && !map->is_flow;
        Error scalar;
        text_format(scalar.text, sizeof scalar.text, "%*s%s%s", level ? INDENT : 0, "", value,
                    old->end.column == 1 ? "\n" : "");
        source_lines_replace(text, old->place, old->end, scalar.text);
    } else if (map) {
        add_entry(text, map, key, value);
    } else {
        add_entry(text, root, section, root->is_flow ? "{}" : "");
    }
    return map != NULL;
}

void yaml_edit_set(Bytes *text, const char *section, const char *key, const char *value)
{
    Arena arena = {0};
    Diagnostics ignored = {0};
    for (int32_t pass = 0; pass < 2; pass++) {
        const Node *const documents =
            node_parse(&arena, &(Source){"", text->at, text->count}, NULL, &ignored);
        if (!documents || set_in(text, documents, section, key, value))
            break;
    }
    diagnostics_free(&ignored);
    arena_free(&arena);
}
