/* Finds what a mod's author wrote as content, but YAML drops: a word that it takes for a tag or an
 * anchor, and text that it takes for a comment. Private to schema/. */
#ifndef SCHEMA_DROPPED_H
#define SCHEMA_DROPPED_H

#include "schema/lines.h"

#include <yaml.h>

/* Reports a tag, unless it is one of YAML's own and only says what the node is anyway. */
void dropped_check_tag(const Node *node, const yaml_char_t *tag, Diagnostics *diagnostics);
/* Warns of a comment that looks like the rest of the unquoted text before it, as in "Agent #7". */
void dropped_check_comment(const Lines *lines, const Node *node, const yaml_event_t *event,
                           Diagnostics *diagnostics);
/* For text in a map that may be a drawing: the line of a comment that looks like one of its rows,
 * or 0. */
int32_t dropped_find_row(const Lines *lines, const Node *node, const yaml_event_t *event);

#endif
