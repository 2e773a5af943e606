#include "schema/node.h"

#include "base/idmap.h"
#include "base/num.h"
#include "schema/syntax_check.h"

#include <assert.h>
#include <string.h>

#define COLON_NO_BREAK ":\xc2\xa0"

/* The nodes that a value stands for, as each of the two limits counts them. */
typedef struct {
    int32_t in_file;
    int64_t in_mods;
} NodeCount;

typedef struct Anchor Anchor;
struct Anchor {
    const char *name;
    const Node *node;
    NodeCount weight;
    bool is_used;
    Anchor *older;
};

/* A list or map whose end has not been read yet. */
typedef struct {
    Node *node, *last;
    const Node *key; /* read, and waiting for its value */
    const char *anchor;
    NodeCount weight_before;
} OpenNode;

/* Built from libyaml's events, not its document loader, so that limits apply while reading. */
typedef struct {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    OpenNode nests[NODE_DEPTH_MAX + 1];
    int32_t depth;
    Anchor *anchors; /* the latest; `older` leads to the rest */
    IdMap anchors_by_name;
    int32_t anchor_count;
    NodeCount weight;
    Span last_quote;
    bool is_mod;
    int32_t mod_nodes_left; /* before this file */
    SourceLines lines;      /* of a mod */
} Builder;

static const char *copy_text(const Builder *builder, const yaml_char_t *text)
{
    return text ? arena_text(builder->arena, (const char *)text, strlen((const char *)text)) : NULL;
}

static bool attach(Builder *builder, Node *node, NodeCount weight)
{
    OpenNode *const nest = &builder->nests[builder->depth];
    assert(nest->node);
    builder->weight.in_file += weight.in_file;
    builder->weight.in_mods += weight.in_mods;
    if (builder->weight.in_file > NODES_MAX)
        return diagnostics_add(builder->diagnostics, node->place,
                               "more than %d values in one file, counting what aliases repeat",
                               NODES_MAX);
    if (builder->is_mod && builder->weight.in_mods > builder->mod_nodes_left)
        return diagnostics_add(
            builder->diagnostics, node->place,
            "mods may come to at most %d values in all, counting what aliases repeat",
            MOD_NODES_MAX);
    if (nest->node->kind == NODE_MAP && !nest->key) {
        nest->key = node;
        return node->kind == NODE_TEXT ||
               diagnostics_add(builder->diagnostics, node->place, "a key must be a plain word");
    }
    if (nest->key) {
        node->key = nest->key->text;
        node->key_hash = text_hash(node->key);
        node->key_place = nest->key->place;
        if (node->kind == NODE_EMPTY)
            node->place = node->key_place;
        nest->key = NULL;
    }
    *(nest->last ? &nest->last->next : &nest->node->first) = node;
    nest->last = node;
    nest->node->count++;
    return true;
}

/* Returns the key under which the anchor of this name is filed, or would be. */
static uint64_t key_of_anchor(const Builder *builder, const char *name)
{
    uint64_t key = 0;
    for (const char *letter = name; *letter; letter++) /* unlike text_hash(), this heeds case */
        key = mix_u64(key + (uint8_t)*letter);
    key |= 1;
    for (const Anchor *anchor;
         (anchor = idmap_get(&builder->anchors_by_name, key)) && strcmp(anchor->name, name) != 0;)
        key += 2;
    return key;
}

static bool remember(Builder *builder, const char *name, const Node *node, NodeCount weight)
{
    if (!name)
        return true;
    if (builder->anchor_count++ == ANCHORS_MAX)
        return diagnostics_add(builder->diagnostics, node->place,
                               "more than %d anchors in one file", ANCHORS_MAX);
    Anchor *const anchor = ARENA_NEW(builder->arena, Anchor, 1);
    *anchor = (Anchor){name, node, weight, .older = builder->anchors};
    builder->anchors = anchor;
    const uint64_t key = key_of_anchor(builder, name);
    if (idmap_get(&builder->anchors_by_name, key))
        idmap_remove(&builder->anchors_by_name, key);
    idmap_put(&builder->anchors_by_name, key, anchor);
    return true;
}

static Node *new_node(const Builder *builder, NodeKind kind, const yaml_event_t *event)
{
    Node *const node = ARENA_NEW(builder->arena, Node, 1);
    *node = (Node){.kind = kind,
                   .place = syntax_place(builder->source, event->start_mark),
                   .end = syntax_place(builder->source, event->end_mark),
                   .text = ""};
    return node;
}

static bool spells_null(const char *text)
{
    return strcmp(text, "~") == 0 || strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 ||
           strcmp(text, "NULL") == 0;
}

static void check_mod_scalar(const Builder *builder, Node *node, const yaml_event_t *event)
{
    syntax_check_tag(node, event->data.scalar.tag, builder->diagnostics);
    if (node->key && node->kind == NODE_TEXT)
        node->dropped_row = syntax_find_dropped_row(&builder->lines, node, event);
    if (node->kind == NODE_TEXT && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        syntax_check_comment(&builder->lines, node, event, builder->diagnostics);
}

static bool read_scalar(Builder *builder, const yaml_event_t *event)
{
    const bool empty =
        event->data.scalar.length == 0 && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    Node *const node = new_node(builder, empty ? NODE_EMPTY : NODE_TEXT, event);
    if (event->data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
        event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        builder->last_quote = (Span){event->start_mark, event->end_mark};
    const char *const tag = (const char *)event->data.scalar.tag;
    if (tag && *tag == '!' && !empty) /* YAML would drop the first word */
        return diagnostics_add(builder->diagnostics, node->place,
                               "put text that begins with ! in quotes");
    if (event->data.scalar.length > NODE_TEXT_MAX)
        return diagnostics_add(builder->diagnostics, node->place,
                               "this text is longer than %d bytes", NODE_TEXT_MAX);
    node->text = copy_text(builder, event->data.scalar.value);
    if (strlen(node->text) != event->data.scalar.length)
        return diagnostics_add(builder->diagnostics, node->place,
                               "this text holds a NUL character");
    if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && strstr(node->text, COLON_NO_BREAK))
        return diagnostics_add(builder->diagnostics, node->place, SYNTAX_NO_BREAK_ADVICE);
    node->is_literal = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    node->is_null = (tag ? strcmp(tag, YAML_NULL_TAG) == 0 : event->data.scalar.plain_implicit) &&
                    spells_null(node->text);
    const NodeCount weight = {1, 1 + (int64_t)event->data.scalar.length / MOD_NODE_BYTES};
    if (!attach(builder, node, weight))
        return false;
    if (builder->is_mod)
        check_mod_scalar(builder, node, event);
    return remember(builder, copy_text(builder, event->data.scalar.anchor), node, weight);
}

static bool read_alias(Builder *builder, const yaml_event_t *event)
{
    const char *const name = (const char *)event->data.alias.anchor;
    Node *const node = new_node(builder, NODE_EMPTY, event);
    Anchor *const anchor = idmap_get(&builder->anchors_by_name, key_of_anchor(builder, name));
    if (anchor) {
        const Node alias = *node;
        *node = *anchor->node;
        node->place = alias.place;
        node->end = alias.end;
        node->next = NULL;
        node->key = NULL;
        anchor->is_used = true;
        return attach(builder, node, anchor->weight);
    }
    return diagnostics_add(
        builder->diagnostics, node->place,
        "no anchor \"&%s\" comes before this; put text that begins with * in quotes", name);
}

static bool open_nest(Builder *builder, NodeKind kind, const yaml_char_t *anchor,
                      const yaml_char_t *tag, const yaml_event_t *event)
{
    Node *const node = new_node(builder, kind, event);
    if (builder->depth == NODE_DEPTH_MAX)
        return diagnostics_add(builder->diagnostics, node->place, "nested more than %d deep",
                               NODE_DEPTH_MAX);
    node->is_flow = kind == NODE_MAP ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                     : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    const NodeCount before = builder->weight;
    if (!attach(builder, node, (NodeCount){1, 1}))
        return false;
    if (builder->is_mod)
        syntax_check_tag(node, tag, builder->diagnostics);
    builder->nests[++builder->depth] =
        (OpenNode){.node = node, .anchor = copy_text(builder, anchor), .weight_before = before};
    return true;
}

static bool close_nest(Builder *builder, const yaml_event_t *event)
{
    const OpenNode *const nest = &builder->nests[builder->depth--];
    assert(nest->node);
    nest->node->end = nest->node->is_flow || !nest->last
                          ? syntax_place(builder->source, event->end_mark)
                          : nest->last->end;
    return remember(builder, nest->anchor, nest->node,
                    (NodeCount){builder->weight.in_file - nest->weight_before.in_file,
                                builder->weight.in_mods - nest->weight_before.in_mods});
}

static bool read_event(Builder *builder, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_scalar(builder, event);
    case YAML_ALIAS_EVENT:
        return read_alias(builder, event);
    case YAML_SEQUENCE_START_EVENT:
        return open_nest(builder, NODE_LIST, event->data.sequence_start.anchor,
                         event->data.sequence_start.tag, event);
    case YAML_MAPPING_START_EVENT:
        return open_nest(builder, NODE_MAP, event->data.mapping_start.anchor,
                         event->data.mapping_start.tag, event);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_nest(builder, event);
    default:
        return true;
    }
}

static bool read_events(Builder *builder, yaml_parser_t *parser)
{
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            syntax_explain_error(builder->source, parser, builder->last_quote,
                                 builder->diagnostics);
            return false;
        }
        const bool last = event.type == YAML_STREAM_END_EVENT;
        const bool good = read_event(builder, &event) && !builder->diagnostics->overflowed;
        yaml_event_delete(&event);
        if (last || !good)
            return good;
    }
}

/* libyaml reads all of a document's directives before it gives an event, so they are counted in the
 * text. */
static bool has_few_directives(const Builder *builder)
{
    int32_t count = 0;
    for (int32_t line = 1; line <= builder->lines.starts.count; line++)
        if (strncmp(source_lines_get(&builder->lines, line), "%TAG", 4) == 0 &&
            ++count > MOD_TAG_DIRECTIVES_MAX)
            return diagnostics_add(builder->diagnostics, (Place){builder->source->name, line, 1},
                                   "more than %d %%TAG lines in one file", MOD_TAG_DIRECTIVES_MAX);
    return true;
}

static void warn_of_unused_anchors(const Builder *builder)
{
    for (const Anchor *anchor = builder->anchors; anchor; anchor = anchor->older)
        if (!anchor->is_used && anchor->node->kind == NODE_TEXT)
            diagnostics_warn(builder->diagnostics, anchor->node->place,
                             "\"&%.60s\" is read as an anchor, which nothing uses; put the text in "
                             "quotes if it is part of it",
                             anchor->name);
}

const Node *node_parse(Arena *arena, const Source *source, int32_t *mod_nodes_left,
                       Diagnostics *diagnostics)
{
    Node *const documents = ARENA_NEW(arena, Node, 1);
    *documents = (Node){.kind = NODE_LIST, .place = {source->name, 1, 1}, .text = ""};
    if (source->size == 0)
        return documents;
    if (source->size > SOURCE_BYTES_MAX) {
        diagnostics_add(diagnostics, documents->place,
                        "larger than %d MB; split it into several files", SOURCE_BYTES_MAX >> 20);
        return NULL;
    }
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        diagnostics_add(diagnostics, documents->place, "out of memory");
        return NULL;
    }
    yaml_parser_set_input_string(&parser, source->bytes, (size_t)source->size);
    Builder builder = {arena, source, diagnostics, {{documents}}, .is_mod = mod_nodes_left != NULL};
    if (mod_nodes_left) {
        builder.mod_nodes_left = *mod_nodes_left;
        builder.lines = source_lines_read(source, source->size);
    }
    const bool good = has_few_directives(&builder) && read_events(&builder, &parser);
    if (good && builder.is_mod)
        warn_of_unused_anchors(&builder);
    if (mod_nodes_left)
        *mod_nodes_left = (int32_t)max_i64(-1, *mod_nodes_left - builder.weight.in_mods);
    yaml_parser_delete(&parser);
    source_lines_free(&builder.lines);
    idmap_free(&builder.anchors_by_name);
    return good ? documents : NULL;
}

const Node *node_get(const Node *map, const char *key)
{
    const uint64_t hash = text_hash(key);
    for (const Node *pair = map->kind == NODE_MAP ? map->first : NULL; pair; pair = pair->next)
        if (pair->key_hash == hash && text_same(pair->key, key))
            return pair;
    return NULL;
}
