/* Explains why libyaml refused a file: its own words seldom say how to mend it. Private to
 * schema/. */
#ifndef SCHEMA_SYNTAX_ERROR_H
#define SCHEMA_SYNTAX_ERROR_H

#include "schema/node.h"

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

/* `last_quote` is the latest text in quotes that was read. */
void syntax_error_explain(const Source *source, const yaml_parser_t *parser, Span last_quote,
                          Diagnostics *diagnostics);

#endif
