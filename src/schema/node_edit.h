/* Makes changed copies of nodes. The originals are left alone, so an older tree stays whole and can
 * share most of its nodes with a newer. One thread at a time. */
#ifndef SCHEMA_NODE_EDIT_H
#define SCHEMA_NODE_EDIT_H

#include "schema/node.h"

extern const Node NODE_EMPTY_MAP; /* in braces */

/* The text under `key`; "" if there is none, or `map` is NULL. */
const char *node_text(const Node *map, const char *key);
Node *node_of_text(Arena *arena, const char *text);
const Node *node_of_list(Arena *arena, const Node *const *items, int32_t count);
/* The map with `value` under `key`, in that key's place or else last. NULL removes the key. `key`
 * is borrowed. */
const Node *node_with(Arena *arena, const Node *map, const char *key, const Node *value);
/* The same, of text. "" removes the key. */
const Node *node_with_text(Arena *arena, const Node *map, const char *key, const char *text);
/* Whether they hold the same values, whatever the layout or the order of keys. */
bool node_same(const Node *a, const Node *b);

#endif
