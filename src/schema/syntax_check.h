/* Explains mistakes in a file's YAML. libyaml's own words seldom say how to mend an error, and it
 * silently drops a word that it takes for a tag and text that it takes for a comment. Private to
 * schema/. */
#ifndef SCHEMA_SYNTAX_CHECK_H
#define SCHEMA_SYNTAX_CHECK_H

#include "schema/source_lines.h"

#include <yaml.h>

/* Text copied from a web page has no-break spaces, and YAML does not take them for spaces. */
#define SYNTAX_NO_BREAK_ADVICE "a no-break space follows the colon; replace it with a plain one"

typedef struct {
    yaml_mark_t start, end;
} Span;

static inline Place syntax_place(const Source *source, yaml_mark_t mark)
{
    return (Place){source->name, (int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

/* Says why libyaml refused the file. `last_quote` is the latest text in quotes that was read. */
void syntax_explain_error(const Source *source, const yaml_parser_t *parser, Span last_quote,
                          Diagnostics *diagnostics);
/* Reports a tag, unless it is one of YAML's own and only says what the node is anyway. */
void syntax_check_tag(const Node *node, const yaml_char_t *tag, Diagnostics *diagnostics);
/* Warns of a comment that looks like the rest of the unquoted text before it, as in "Agent #7". */
void syntax_check_comment(const SourceLines *lines, const Node *node, const yaml_event_t *event,
                          Diagnostics *diagnostics);
/* For text in a map that may be a drawing: the line of a comment that looks like one of its rows,
 * or 0. */
int32_t syntax_find_dropped_row(const SourceLines *lines, const Node *node,
                                const yaml_event_t *event);

#endif
