/* Gives back, as JSON, what field tables have read. Any thread. */
#ifndef SCHEMA_FIELD_JSON_H
#define SCHEMA_FIELD_JSON_H

#include "base/json.h"
#include "schema/schema.h"

/* NULL past the last. The section must not be a single one. */
const void *field_json_entry(const Section *section, const void *root, int32_t index);
const char *field_json_id(const void *entry);
/* Adds a member for each field to an object that is open. Each value is as a file would give it. */
void field_json_write(Json *json, const Record *record, const void *value);

#endif
