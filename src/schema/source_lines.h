/* A YAML file's text by line and column, for the checks that must see what libyaml passes over,
 * such as comments. Lines and columns count as libyaml's do. Private to schema/. */
#ifndef SCHEMA_SOURCE_LINES_H
#define SCHEMA_SOURCE_LINES_H

#include "base/bytes.h"
#include "schema/node.h"

/* In a line, each character is one byte: itself if it is ASCII, and else one of these. */
#define LINES_NO_BREAK_SPACE "\xa0"
#define LINES_OTHER "\xff"

typedef struct {
    char *text;       /* the lines, each ended by a NUL */
    int32_t *offsets; /* for each byte of `text`, where its character begins in the file */
    int32_t length;
    VEC_OF(int32_t) starts;
    bool has_crlf;
} SourceLines;

/* Reads the first `size` bytes of the source. */
SourceLines source_lines_read(const Source *source, int32_t size);
/* `number` counts from 1. A line that the file does not have is empty. */
const char *source_lines_get(const SourceLines *lines, int32_t number);
/* The rest of a line after its first `columns` characters. */
const char *source_lines_skip(const SourceLines *lines, int32_t number, int32_t columns);
void source_lines_free(SourceLines *lines);

/* Puts UTF-8 text in place of what lies from `start` up to `end`, in the file's own encoding and
 * with its own line breaks. A place past the last line is the start of a new one. */
void source_lines_replace(Bytes *file, Place start, Place end, const char *text);

#endif
