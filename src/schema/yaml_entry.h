/* Finds and rewrites one entry of a section in a YAML file's text. The file's other lines stay byte
 * for byte as they were. Any thread. */
#ifndef SCHEMA_YAML_ENTRY_H
#define SCHEMA_YAML_ENTRY_H

#include "base/bytes.h"
#include "schema/node.h"

/* The last entry of that id, or the first of any id if `id` is NULL. NULL if there is none. */
const Node *yaml_entry_find(const Node *documents, const char *section, const char *id);
/* Gives the entry this value, adding it and its section if need be. `name` is the file's, for
 * errors. Sets `lost_comments` if the lines that were replaced held any. Fails, changing nothing,
 * if the text cannot be read, or would not read back with that value. */
bool yaml_entry_write(Bytes *text, const char *name, const char *section, const char *id,
                      const Node *value, bool *lost_comments, Error *error);

#endif
