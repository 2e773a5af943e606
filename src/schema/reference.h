/* Describes field tables for those who write the files. Any thread. */
#ifndef SCHEMA_REFERENCE_H
#define SCHEMA_REFERENCE_H

#include "schema/schema.h"

/* Writes a Markdown page: a table for each section, then one for each record that they list. */
void reference_write(const Section *sections, FILE *out);

#endif
