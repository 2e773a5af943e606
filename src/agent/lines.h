/* Cuts a stream into lines, however it arrives, and in bounded memory. One thread at a time. */
#ifndef AGENT_LINES_H
#define AGENT_LINES_H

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
} Lines;

/* One read(). Call it only when no line is ready. An error, like the file's end, ends the input. */
void lines_fill(Lines *lines, int file);
bool lines_ready(const Lines *lines);
/* False if none is ready. The last line needs no newline. */
bool lines_next(Lines *lines, TextLine *line);

#endif
