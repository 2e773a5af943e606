#include "schema/node_edit.h"

#include <string.h>

const Node NODE_EMPTY_MAP = {.kind = NODE_MAP, .text = "", .is_flow = true};

const char *node_text(const Node *map, const char *key)
{
    const Node *const value = map ? node_get(map, key) : NULL;
    return value ? value->text : "";
}

Node *node_of_text(Arena *arena, const char *text)
{
    Node *const node = ARENA_NEW(arena, Node, 1);
    *node = (Node){.kind = NODE_TEXT, .text = arena_text(arena, text, strlen(text))};
    return node;
}

/* Returns where the next child goes. */
static const Node **add_child(Arena *arena, Node *parent, const Node **place, const Node *value,
                              const char *key)
{
    Node *const child = ARENA_NEW(arena, Node, 1);
    *child = *value;
    child->key = key;
    child->key_hash = key ? text_hash(key) : 0;
    child->next = NULL;
    *place = child;
    parent->count++;
    return &child->next;
}

const Node *node_of_list(Arena *arena, const Node *const *items, int32_t count)
{
    Node *const list = ARENA_NEW(arena, Node, 1);
    *list = (Node){.kind = NODE_LIST, .text = ""};
    const Node **place = &list->first;
    for (int32_t i = 0; i < count; i++)
        place = add_child(arena, list, place, items[i], NULL);
    return list;
}

const Node *node_with(Arena *arena, const Node *map, const char *key, const Node *value)
{
    Node *const copy = ARENA_NEW(arena, Node, 1);
    *copy = (Node){.kind = NODE_MAP, .text = "", .is_flow = map->is_flow};
    const Node *const old = node_get(map, key);
    const Node **place = &copy->first;
    for (const Node *pair = map->first; pair; pair = pair->next)
        if (pair != old || value)
            place = add_child(arena, copy, place, pair == old ? value : pair, pair->key);
    if (!old && value)
        add_child(arena, copy, place, value, key);
    return copy;
}

const Node *node_with_text(Arena *arena, const Node *map, const char *key, const char *text)
{
    return node_with(arena, map, key, *text ? node_of_text(arena, text) : NULL);
}

bool node_same(const Node *a, const Node *b)
{
    if (!a || !b)
        return a == b;
    bool same = a->kind == b->kind && a->count == b->count && a->is_null == b->is_null &&
                strcmp(a->text, b->text) == 0;
    for (const Node *mine = a->first, *theirs = b->first; same && mine && theirs;
         mine = mine->next, theirs = theirs->next)
        same = node_same(mine, a->kind == NODE_MAP ? node_get(b, mine->key) : theirs);
    return same;
}
