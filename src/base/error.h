/* Why something was refused, in words for the user. Any thread. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

typedef struct {
    char text[512];
} Error;

/* Returns false, so that `return error_set(...)` reports and fails in one statement. */
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);

#endif
