/* A YAML file as a tree in which every value knows its place. Nodes live in the caller's arena.
 * One thread at a time. */
#ifndef SCHEMA_NODE_H
#define SCHEMA_NODE_H

#include "base/arena.h"
#include "schema/diagnostics.h"

enum {
    SOURCE_BYTES_MAX = 8 << 20,
    NODE_TEXT_MAX = 1 << 16, /* bytes; an alias makes text cheap to repeat */
    NODE_DEPTH_MAX = 32,
    NODES_MAX = 1000000, /* in a file, with each alias counted as all that it stands for */
    ANCHORS_MAX = 1000,
};

typedef struct {
    const char *name;
    const uint8_t *bytes;
    int32_t size;
} Source;

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    const char *text;  /* "" unless it is NODE_TEXT */
    const Node *first; /* of a list or map */
    int32_t count;
    const Node *next;
    const char *key; /* in a map */
    Place key_place;
};

/* Returns a list of the file's documents, or NULL after saying what is wrong. */
const Node *node_parse(Arena *arena, const Source *source, Diagnostics *diagnostics);
/* The value under `key`, in any letter case; NULL if there is none or `map` is no map. */
const Node *node_get(const Node *map, const char *key);

#endif
