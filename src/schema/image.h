/* What field tables have read, as a run of bytes that loads with no parsing and no checks. An image
 * holds no address or offset, so one that is made on any machine suits any other. It is trusted:
 * only the field tables that wrote it can read it, and it must never come from a file. Any thread.
 */
#ifndef SCHEMA_IMAGE_H
#define SCHEMA_IMAGE_H

#include "base/bytes.h"
#include "schema/schema.h"

/* Appends the image of a root that schema_load() has filled. */
void image_write(Bytes *out, const Section *sections, const void *root);
/* Fills a zeroed root. Its lists live in the arena, and its texts in the image itself. */
void image_read(const uint8_t *image, const Section *sections, void *root, Arena *arena);

#endif
