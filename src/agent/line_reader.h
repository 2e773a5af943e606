/* Cuts a stream into lines, however it arrives, and in bounded memory. One thread at a time. */
#ifndef AGENT_LINE_READER_H
#define AGENT_LINE_READER_H

#include "base/text.h"

enum { LINE_BYTES_MAX = 200, LINES_BUFFER_BYTES = 16384 };

typedef struct {
    char text[LINE_BYTES_MAX + 1]; /* printable: any other byte has become '?', and a tab ' ' */
    bool too_long;                 /* then `text` is empty */
} TextLine;

/* All zeroes is ready. */
typedef struct {
    char buffer[LINES_BUFFER_BYTES];
    int32_t start, end;
    bool dropping; /* the current line is too long, and its start is gone */
    bool ended;
    int error; /* the errno that ended the input, or 0 */
} LineReader;

/* One read(), whose errno it returns, or 0. Call it only when no line is ready. Any error but EINTR
 * and EAGAIN ends the input. */
int line_reader_fill(LineReader *lines, int file);
bool line_reader_ready(const LineReader *lines);
/* False if none is ready. The last line needs no newline. A byte-order mark before a line is
 * dropped, and so is a carriage return after it. */
bool line_reader_next(LineReader *lines, TextLine *line);

#endif
