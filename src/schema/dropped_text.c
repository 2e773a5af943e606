#include "schema/dropped_text.h"

#include <string.h>

#define BLANKS " \t"
#define STANDARD_TAG "tag:yaml.org,2002:" /* what "!!" stands for */

static bool tag_fits(const Node *node, const char *name)
{
    if (node->kind == NODE_MAP || node->kind == NODE_LIST)
        return strcmp(name, node->kind == NODE_MAP ? "map" : "seq") == 0;
    if (strcmp(name, "null") == 0)
        return node->is_null || node->kind == NODE_EMPTY;
    return strcmp(name, "str") == 0 || strcmp(name, "int") == 0 || strcmp(name, "float") == 0 ||
           strcmp(name, "bool") == 0;
}

void dropped_text_check_tag(const Node *node, const yaml_char_t *tag, Diagnostics *diagnostics)
{
    const char *const text = (const char *)tag;
    if (!text || strcmp(text, "!") == 0) /* a lone "!" names no tag */
        return;
    const bool standard = strncmp(text, STANDARD_TAG, strlen(STANDARD_TAG)) == 0;
    const char *const name = standard ? text + strlen(STANDARD_TAG) : text;
    if (!standard || !tag_fits(node, name))
        diagnostics_add(
            diagnostics, node->place,
            "\"%s%.60s\" is a YAML tag, and tags do nothing here; remove it, or put text that "
            "begins with ! in quotes",
            standard ? "!!" : "", name);
}

void dropped_text_check_comment(const SourceLines *lines, const Node *node,
                                const yaml_event_t *event, Diagnostics *diagnostics)
{
    const int32_t line = (int32_t)event->end_mark.line + 1;
    const char *const rest = source_lines_skip(lines, line, (int32_t)event->end_mark.column);
    if (rest[0] == ' ' && rest[1] == '#' && rest[2] >= '0' && rest[2] <= '9')
        diagnostics_warn(
            diagnostics, node->place,
            "\"%.20s\" is read as a comment; put the text in quotes if it is part of it", rest + 1);
}

/* A row has no spaces. It is as wide as the first row, or else is indented under the key and ends
 * as a row would. */
static bool looks_like_a_row(const char *line, const Node *node)
{
    const size_t indent = strspn(line, BLANKS);
    const char *const row = line + indent;
    const size_t width = strcspn(row, BLANKS);
    if (*row != '#' || width < 2 || row[width + strspn(row + width, BLANKS)])
        return false;
    const char *const first = node->text + strspn(node->text, " \n");
    return width == strcspn(first, " \n") ||
           (indent >= (size_t)node->key_place.column && strchr("#+._", row[width - 1]));
}

/* Searches from line `first` to line `last`, for as long as lines are blank or comments. */
static int32_t find_row_among_comments(const SourceLines *lines, const Node *node, int32_t first,
                                       int32_t last)
{
    for (int32_t number = first; number <= last; number++) {
        const char *const line = source_lines_get(lines, number);
        const char lead = line[strspn(line, BLANKS)];
        if (lead && lead != '#')
            break;
        if (looks_like_a_row(line, node))
            return number;
    }
    return 0;
}

int32_t dropped_text_find_row(const SourceLines *lines, const Node *node, const yaml_event_t *event)
{
    const yaml_scalar_style_t style = event->data.scalar.style;
    const int32_t end = (int32_t)event->end_mark.line + 1;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        return find_row_among_comments(lines, node, end, lines->starts.count);
    if (style != YAML_PLAIN_SCALAR_STYLE || node->place.line == node->key_place.line)
        return 0;
    /* The "|" was left out, so every row that begins with a wall is a comment. */
    const int32_t above =
        find_row_among_comments(lines, node, node->key_place.line + 1, node->place.line);
    return above ? above : find_row_among_comments(lines, node, end + 1, lines->starts.count);
}
