/* Changes one value in a YAML file's text, and leaves its comments and layout alone. Any thread. */
#ifndef SCHEMA_YAML_EDIT_H
#define SCHEMA_YAML_EDIT_H

#include "base/bytes.h"

/* The text as a YAML scalar: in double quotes, on one line, and in ASCII. */
Error yaml_edit_quote(const char *text);
/* Gives `key` in the top-level map `section` this value, which is YAML in ASCII. Adds the key, and
 * the section, if the file lacks them. Aliases can defeat it, so read the result back. */
void yaml_edit_set(Bytes *text, const char *section, const char *key, const char *value);

#endif
