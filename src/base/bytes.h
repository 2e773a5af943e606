/* A growable run of bytes. All zeroes is an empty one. One thread at a time. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/error.h"
#include "base/mem.h"

typedef VEC_OF(uint8_t) Bytes;

/* Adds `count` bytes, not yet set, and returns the first. Earlier pointers may be left dangling. */
uint8_t *bytes_extend(Bytes *bytes, int32_t count);
void bytes_append(Bytes *bytes, const void *data, int32_t count);
/* Replaces the content with a whole file, refusing one of more than `limit` bytes. After a
 * failure errno says why, with EFBIG for the limit. */
bool bytes_read_file(Bytes *bytes, const char *path, int32_t limit, Error *error);
void bytes_free(Bytes *bytes);

#endif
