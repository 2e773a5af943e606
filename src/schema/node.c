#include "schema/node.h"

#include <assert.h>
#include <string.h>
#include <yaml.h>

/* Text copied from a web page has these, and YAML does not take them for spaces. */
#define COLON_NO_BREAK ":\xc2\xa0"
#define NO_BREAK_ADVICE "a no-break space follows the colon; replace it with a plain one"

typedef struct {
    const char *name;
    const Node *node;
    int32_t weight; /* the nodes that it stands for */
} Anchor;

/* A list or map whose end has not been read yet. */
typedef struct {
    Node *node, *last;
    const Node *key; /* read, and waiting for its value */
    const char *anchor;
    int32_t weight_before;
} Nest;

/* Built from libyaml's events, not its document loader, so that limits apply while reading. */
typedef struct {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    Nest nests[NODE_DEPTH_MAX + 1];
    int32_t depth;
    Anchor anchors[ANCHORS_MAX];
    int32_t anchor_count;
    int32_t weight;
    yaml_mark_t quote_start, quote_end; /* of the latest text in quotes */
} Builder;

static Place place_of(const Builder *builder, yaml_mark_t mark)
{
    return (Place){builder->source->name, (int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

static const char *copy_text(const Builder *builder, const yaml_char_t *text)
{
    return text ? arena_text(builder->arena, (const char *)text, strlen((const char *)text)) : NULL;
}

static bool attach(Builder *builder, Node *node, int32_t weight)
{
    Nest *const nest = &builder->nests[builder->depth];
    assert(nest->node);
    builder->weight += weight;
    if (builder->weight > NODES_MAX)
        return diagnose(builder->diagnostics, node->place,
                        "more than %d values in one file, counting what aliases repeat", NODES_MAX);
    if (nest->node->kind == NODE_MAP && !nest->key) {
        nest->key = node;
        return node->kind == NODE_TEXT ||
               diagnose(builder->diagnostics, node->place, "a key must be a plain word");
    }
    if (nest->key) {
        node->key = nest->key->text;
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

static bool remember(Builder *builder, const char *anchor, const Node *node, int32_t weight)
{
    if (!anchor)
        return true;
    if (builder->anchor_count == ANCHORS_MAX)
        return diagnose(builder->diagnostics, node->place, "more than %d anchors in one file",
                        ANCHORS_MAX);
    builder->anchors[builder->anchor_count++] = (Anchor){anchor, node, weight};
    return true;
}

static Node *new_node(const Builder *builder, NodeKind kind, const yaml_event_t *event)
{
    Node *const node = ARENA_NEW(builder->arena, Node, 1);
    *node = (Node){.kind = kind, .place = place_of(builder, event->start_mark), .text = ""};
    return node;
}

static bool read_scalar(Builder *builder, const yaml_event_t *event)
{
    const bool empty =
        event->data.scalar.length == 0 && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    Node *const node = new_node(builder, empty ? NODE_EMPTY : NODE_TEXT, event);
    if (event->data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
        event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
        builder->quote_start = event->start_mark;
        builder->quote_end = event->end_mark;
    }
    const char *const tag = (const char *)event->data.scalar.tag;
    if (tag && *tag == '!' && !empty) /* YAML would drop the first word */
        return diagnose(builder->diagnostics, node->place, "put text that begins with ! in quotes");
    if (event->data.scalar.length > NODE_TEXT_MAX)
        return diagnose(builder->diagnostics, node->place, "this text is longer than %d bytes",
                        NODE_TEXT_MAX);
    node->text = copy_text(builder, event->data.scalar.value);
    if (strlen(node->text) != event->data.scalar.length)
        return diagnose(builder->diagnostics, node->place, "this text holds a NUL character");
    if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && strstr(node->text, COLON_NO_BREAK))
        return diagnose(builder->diagnostics, node->place, NO_BREAK_ADVICE);
    return attach(builder, node, 1) &&
           remember(builder, copy_text(builder, event->data.scalar.anchor), node, 1);
}

static bool read_alias(Builder *builder, const yaml_event_t *event)
{
    const char *const name = (const char *)event->data.alias.anchor;
    Node *const node = new_node(builder, NODE_EMPTY, event);
    for (int32_t i = builder->anchor_count - 1; i >= 0; i--) {
        const Anchor *const anchor = &builder->anchors[i];
        if (strcmp(anchor->name, name) != 0)
            continue;
        *node = (Node){anchor->node->kind, node->place, anchor->node->text, anchor->node->first,
                       .count = anchor->node->count};
        return attach(builder, node, anchor->weight);
    }
    return diagnose(builder->diagnostics, node->place,
                    "no anchor \"&%s\" comes before this; put text that begins with * in quotes",
                    name);
}

static bool open_nest(Builder *builder, NodeKind kind, const yaml_char_t *anchor,
                      const yaml_event_t *event)
{
    Node *const node = new_node(builder, kind, event);
    if (builder->depth == NODE_DEPTH_MAX)
        return diagnose(builder->diagnostics, node->place, "nested more than %d deep",
                        NODE_DEPTH_MAX);
    if (!attach(builder, node, 1))
        return false;
    builder->nests[++builder->depth] = (Nest){
        .node = node, .anchor = copy_text(builder, anchor), .weight_before = builder->weight - 1};
    return true;
}

static bool close_nest(Builder *builder)
{
    const Nest *const nest = &builder->nests[builder->depth--];
    return remember(builder, nest->anchor, nest->node, builder->weight - nest->weight_before);
}

static bool read_event(Builder *builder, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_scalar(builder, event);
    case YAML_ALIAS_EVENT:
        return read_alias(builder, event);
    case YAML_SEQUENCE_START_EVENT:
        return open_nest(builder, NODE_LIST, event->data.sequence_start.anchor, event);
    case YAML_MAPPING_START_EVENT:
        return open_nest(builder, NODE_MAP, event->data.mapping_start.anchor, event);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_nest(builder);
    default:
        return true;
    }
}

/* libyaml places an encoding error by its byte offset alone. */
static Place place_of_offset(const Source *source, size_t offset)
{
    Place place = {source->name, 1, 1};
    for (size_t i = 0; i < offset && i < (size_t)source->size; i++) {
        place.line += source->bytes[i] == '\n';
        place.column = source->bytes[i] == '\n' ? 1 : place.column + 1;
    }
    return place;
}

/* The likely cause, from the text of the line: libyaml's own words seldom say how to mend it. */
static Phrase advice_for(const Source *source, int32_t line)
{
    int32_t at = 0;
    for (; line > 1 && at < source->size; at++)
        line -= source->bytes[at] == '\n';
    bool indenting = true;
    for (; at < source->size && source->bytes[at] != '\n'; at++) {
        const uint8_t byte = source->bytes[at];
        if (indenting && byte == '\t')
            return phrase("indent with spaces, not a tab");
        if (indenting && byte == '`')
            return phrase("remove the ``` lines around pasted text");
        indenting = indenting && (byte == ' ' || byte == '\0'); /* UTF-16 is half zeroes */
        const bool value = at >= 2 && source->bytes[at - 2] == ':' && source->bytes[at - 1] == ' ';
        if (value && byte && strchr("&*@%-:?,`]}", byte))
            return phrase("put a glyph, or text that begins with %c, in quotes, like \"%c\"", byte,
                          byte);
    }
    return phrase("check the indentation, quotes and brackets here and on the line before");
}

/* After a colon, a no-break space joins two lines into one text. */
static bool has_no_break_space(const Source *source, int32_t line)
{
    for (int32_t at = 0; line > 0 && at + 2 < source->size; at++) {
        if (line == 1 && memcmp(source->bytes + at, COLON_NO_BREAK, 3) == 0)
            return true;
        line -= source->bytes[at] == '\n';
    }
    return false;
}

/* An open quote or bracket swallows what follows, so libyaml stumbles lines later. */
static yaml_mark_t likely_start(const Builder *builder, const yaml_parser_t *parser)
{
    const size_t line = parser->problem_mark.line;
    if (builder->quote_start.line < line && builder->quote_end.line == line)
        return builder->quote_start;
    const char *const context = parser->context ? parser->context : "";
    const bool open =
        strstr(context, "quoted") || strstr(context, "flow") || strstr(context, "simple key");
    return open ? parser->context_mark : parser->problem_mark;
}

static void explain(const Builder *builder, const yaml_parser_t *parser)
{
    const char *const problem = parser->problem ? parser->problem : "unreadable YAML";
    if (parser->error == YAML_READER_ERROR) {
        diagnose(builder->diagnostics, place_of_offset(builder->source, parser->problem_offset),
                 "%s; save the file as UTF-8 text", problem);
        return;
    }
    const Place place = place_of(builder, parser->problem_mark);
    for (int32_t line = place.line - 1; line <= place.line; line++) {
        if (has_no_break_space(builder->source, line)) {
            diagnose(builder->diagnostics, (Place){place.file, line, 1}, NO_BREAK_ADVICE);
            return;
        }
    }
    const Place start = place_of(builder, likely_start(builder, parser));
    if (start.line < place.line)
        diagnose(builder->diagnostics, start,
                 "this runs on to line %d (%s); add what it lacks, or put a glyph in quotes",
                 place.line, problem);
    else
        diagnose(builder->diagnostics, place, "%s; %s", problem,
                 advice_for(builder->source, place.line).text);
}

static bool read_events(Builder *builder, yaml_parser_t *parser)
{
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            explain(builder, parser);
            return false;
        }
        const bool last = event.type == YAML_STREAM_END_EVENT;
        const bool good = read_event(builder, &event);
        yaml_event_delete(&event);
        if (last || !good)
            return good;
    }
}

const Node *node_parse(Arena *arena, const Source *source, Diagnostics *diagnostics)
{
    Node *const documents = ARENA_NEW(arena, Node, 1);
    *documents = (Node){.kind = NODE_LIST, .place = {source->name, 1, 1}, .text = ""};
    if (source->size == 0)
        return documents;
    if (source->size > SOURCE_BYTES_MAX) {
        diagnose(diagnostics, documents->place, "larger than %d MB; split it into several files",
                 SOURCE_BYTES_MAX >> 20);
        return NULL;
    }
    Builder builder = {arena, source, diagnostics, .nests = {{.node = documents}}};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        diagnose(diagnostics, documents->place, "out of memory");
        return NULL;
    }
    yaml_parser_set_input_string(&parser, source->bytes, (size_t)source->size);
    const bool good = read_events(&builder, &parser);
    yaml_parser_delete(&parser);
    return good ? documents : NULL;
}

const Node *node_get(const Node *map, const char *key)
{
    for (const Node *pair = map->kind == NODE_MAP ? map->first : NULL; pair; pair = pair->next)
        if (text_same(pair->key, key))
            return pair;
    return NULL;
}
