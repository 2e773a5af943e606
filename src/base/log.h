/* The diagnostic log: dated lines appended to a file, which is made when first written to.
 * Any thread may write; each line is one append, so lines never interleave. */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include "base/text.h"

typedef struct {
    const char *path; /* borrowed; NULL discards every line */
} Log;

/* Best effort: there is nowhere to report that the log cannot be written. */
PRINTF_LIKE(2, 3) void log_line(Log log, const char *format, ...);

#endif
