#include "schema/syntax_check.h"

#include "base/num.h"

#include <string.h>

#define BLANKS " \t"
#define STANDARD_TAG "tag:yaml.org,2002:" /* what "!!" stands for */

/* libyaml places an encoding error by its byte offset alone. */
static Place place_of_offset(const Source *source, size_t offset)
{
    SourceLines before = source_lines_read(source, min_i32((int32_t)offset, source->size));
    const int32_t line = before.starts.count;
    const Place place = {source->name, line, (int32_t)strlen(source_lines_get(&before, line)) + 1};
    source_lines_free(&before);
    return place;
}

static Phrase advice_for(const char *line)
{
    const char first = line[strspn(line, " ")];
    if (first == '\t')
        return phrase("indent with spaces, not a tab");
    if (first == '`')
        return phrase("remove the ``` lines around pasted text");
    for (const char *value = line; (value = strstr(value, ": "));) {
        value += 2;
        if (*value && strchr("&*@%-:?,`]}", *value))
            return phrase("put a glyph, or text that begins with %c, in quotes, like \"%c\"",
                          *value, *value);
    }
    return phrase("check the indentation, quotes and brackets here and on the line before");
}

/* Guesses where an error began: libyaml notices an unclosed quote or bracket only lines later. */
static yaml_mark_t likely_start(const yaml_parser_t *parser, Span last_quote)
{
    const size_t line = parser->problem_mark.line;
    if (last_quote.start.line < line && last_quote.end.line == line)
        return last_quote.start;
    const char *const context = parser->context ? parser->context : "";
    const bool open =
        strstr(context, "quoted") || strstr(context, "flow") || strstr(context, "simple key");
    return open ? parser->context_mark : parser->problem_mark;
}

/* After a colon, a no-break space joins two lines into one text. Returns 0 if neither this line nor
 * the one before has one. */
static int32_t line_with_no_break_space(const SourceLines *lines, int32_t line)
{
    for (int32_t number = line - 1; number <= line; number++)
        if (strstr(source_lines_get(lines, number), ":" LINES_NO_BREAK_SPACE))
            return number;
    return 0;
}

void syntax_explain_error(const Source *source, const yaml_parser_t *parser, Span last_quote,
                          Diagnostics *diagnostics)
{
    const char *const error = parser->problem ? parser->problem : "unreadable YAML";
    if (parser->error == YAML_READER_ERROR) {
        diagnostics_add(diagnostics, place_of_offset(source, parser->problem_offset),
                        "%s; save the file as UTF-8 text", error);
        return;
    }
    SourceLines lines = source_lines_read(source, source->size);
    const Place place = syntax_place(source, parser->problem_mark);
    const Place start = syntax_place(source, likely_start(parser, last_quote));
    const int32_t joined = line_with_no_break_space(&lines, place.line);
    if (joined)
        diagnostics_add(diagnostics, (Place){place.file, joined, 1}, SYNTAX_NO_BREAK_ADVICE);
    else if (start.line < place.line)
        diagnostics_add(diagnostics, start,
                        "this runs on to line %d (%s); add what it lacks, or put a glyph in quotes",
                        place.line, error);
    else
        diagnostics_add(diagnostics, place, "%s; %s", error,
                        advice_for(source_lines_get(&lines, place.line)).text);
    source_lines_free(&lines);
}

static bool tag_fits(const Node *node, const char *name)
{
    if (node->kind == NODE_MAP || node->kind == NODE_LIST)
        return strcmp(name, node->kind == NODE_MAP ? "map" : "seq") == 0;
    if (strcmp(name, "null") == 0)
        return node->is_null || node->kind == NODE_EMPTY;
    return strcmp(name, "str") == 0 || strcmp(name, "int") == 0 || strcmp(name, "float") == 0 ||
           strcmp(name, "bool") == 0;
}

void syntax_check_tag(const Node *node, const yaml_char_t *tag, Diagnostics *diagnostics)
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

void syntax_check_comment(const SourceLines *lines, const Node *node, const yaml_event_t *event,
                          Diagnostics *diagnostics)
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

int32_t syntax_find_dropped_row(const SourceLines *lines, const Node *node,
                                const yaml_event_t *event)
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
