/* Finds what a mod's author wrote as content, but YAML drops: a word that it takes for a tag or an
 * anchor, and text that it takes for a comment. Private to schema/. */
#ifndef SCHEMA_DROPPED_TEXT_H
#define SCHEMA_DROPPED_TEXT_H

#include "schema/source_lines.h"

#include <yaml.h>

/* Reports a tag, unless it is one of YAML's own and only says what the node is anyway. */
void dropped_text_check_tag(const Node *node, const yaml_char_t *tag, Diagnostics *diagnostics);
/* Warns of a comment that looks like the rest of the unquoted text before it, as in "Agent #7". */
void dropped_text_check_comment(const SourceLines *lines, const Node *node,
                                const yaml_event_t *event, Diagnostics *diagnostics);
/* For text in a map that may be a drawing: the line of a comment that looks like one of its rows,
 * or 0. */
int32_t dropped_text_find_row(const SourceLines *lines, const Node *node,
                              const yaml_event_t *event);

#endif
