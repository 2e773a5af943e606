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
    /* The rest apply to mods alone. */
    MOD_NODES_MAX = 2000000,      /* in all of them, counted as for NODES_MAX */
    MOD_NODE_BYTES = 64,          /* a text counts once more for each so many bytes */
    MOD_TAG_DIRECTIVES_MAX = 100, /* in a file; libyaml compares each with every other */
};

typedef struct {
    const char *name;
    const uint8_t *bytes;
    int32_t size;
    const struct Node *parsed; /* optional: its documents, for a caller that loads it many times */
} Source;

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    Place end;         /* just past its last character */
    const char *text;  /* "" unless it is NODE_TEXT */
    const Node *first; /* of a list or map */
    int32_t count;
    const Node *next;
    const char *key;   /* in a map */
    uint64_t key_hash; /* its text_hash() */
    Place key_place;
    bool is_flow;        /* the list or map is in brackets */
    bool is_null;        /* the text is YAML's null or ~, unquoted */
    bool is_literal;     /* the text is a "|" block */
    int32_t dropped_row; /* in a mod, what syntax_find_dropped_row() gives */
};

/* Returns a list of the file's documents, or NULL after saying what is wrong. `mod_nodes_left` is
 * NULL unless the file is a mod. Then it also refuses what YAML would read otherwise than its
 * author meant, and takes the file's nodes from that count, which is negative once spent. */
const Node *node_parse(Arena *arena, const Source *source, int32_t *mod_nodes_left,
                       Diagnostics *diagnostics);
/* The value under `key`, in any letter case; NULL if there is none or `map` is no map. */
const Node *node_get(const Node *map, const char *key);

#endif
