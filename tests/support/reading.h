/* Reads the JSON that the game prints. A value is a pointer to its first character. Anything
 * missing or malformed fails the test. */
#ifndef SUPPORT_READING_H
#define SUPPORT_READING_H

#include "base/text.h"

/* Checks that a line is one JSON value, and returns the next line. */
const char *read_line(const char *line);
const char *read_member(const char *object, const char *key);
/* NULL past the last. */
const char *read_item(const char *array, int32_t index);

int64_t read_int(const char *object, const char *key);
/* Escapes are left as they are. */
Phrase read_string(const char *object, const char *key);
bool read_bool(const char *object, const char *key);

#endif
