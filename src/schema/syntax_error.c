#include "schema/syntax_error.h"

#include "base/num.h"
#include "schema/source_lines.h"

#include <string.h>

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

void syntax_error_explain(const Source *source, const yaml_parser_t *parser, Span last_quote,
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
