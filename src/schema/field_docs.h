/* Describes field tables for those who write the files. Any thread. */
#ifndef SCHEMA_FIELD_DOCS_H
#define SCHEMA_FIELD_DOCS_H

#include "schema/schema.h"

/* Writes a Markdown page: a table for each section, then one for each record that they list. */
void field_docs_write(const Section *sections, FILE *out);

#endif
