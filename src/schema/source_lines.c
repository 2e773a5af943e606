#include "schema/source_lines.h"

#include "base/num.h"

#include <stdlib.h>

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0 };

typedef struct {
    const uint8_t *bytes;
    int32_t size, at;
    bool utf16, big_endian;
} Reader;

/* Malformed text gives some character or other: libyaml is the one to report it. */
static Rune read_rune(Reader *reader)
{
    const uint8_t *const bytes = reader->bytes;
    Rune rune = bytes[reader->at++];
    if (reader->utf16) {
        const Rune second = reader->at < reader->size ? bytes[reader->at++] : 0;
        rune = reader->big_endian ? rune << 8 | second : second << 8 | rune;
        reader->at += rune >= 0xd800 && rune < 0xdc00 ? 2 : 0;
    } else if (rune >= 0xc0) {
        rune &= rune < 0xe0 ? 0x1f : 0x0f;
        while (reader->at < reader->size && (bytes[reader->at] & 0xc0) == 0x80)
            rune = rune << 6 | (bytes[reader->at++] & 0x3fU);
    }
    return rune;
}

static bool is_line_break(Rune rune)
{
    return rune == '\n' || rune == '\r' || rune == 0x85 || rune == 0x2028 || rune == 0x2029;
}

static Reader reader_of(const uint8_t *bytes, int32_t size)
{
    const int32_t mark = size < 2 ? 0 : bytes[0] << 8 | bytes[1];
    return (Reader){bytes, size, 0, mark == 0xfeff || mark == 0xfffe, mark == 0xfeff};
}

SourceLines source_lines_read(const Source *source, int32_t size)
{
    Reader reader = reader_of(source->bytes, source->size);
    reader.size = size;
    SourceLines lines = {MEM_NEW(char, size + 1)};
    VEC_PUSH(&lines.starts, 0);
    for (Rune rune = 0; reader.at < size;) {
        const Rune before = rune;
        rune = read_rune(&reader);
        if ((rune == '\n' && before == '\r') || (rune == BYTE_ORDER_MARK && lines.length == 0))
            continue;
        if (is_line_break(rune))
            VEC_PUSH(&lines.starts, ++lines.length);
        else if (rune > 0 && rune < 0x80)
            lines.text[lines.length++] = (char)rune;
        else
            lines.text[lines.length++] =
                *(rune == NO_BREAK_SPACE ? LINES_NO_BREAK_SPACE : LINES_OTHER);
    }
    return lines;
}

const char *source_lines_get(const SourceLines *lines, int32_t number)
{
    return source_lines_skip(lines, number, 0);
}

const char *source_lines_skip(const SourceLines *lines, int32_t number, int32_t columns)
{
    if (number < 1 || number > lines->starts.count)
        return "";
    const int32_t end = number < lines->starts.count ? lines->starts.at[number] - 1 : lines->length;
    return lines->text + min_i32(lines->starts.at[number - 1] + columns, end);
}

void source_lines_free(SourceLines *lines)
{
    free(lines->text);
    free(lines->starts.at);
    *lines = (SourceLines){0};
}

/* Where a walk through a file stopped. */
typedef struct {
    int32_t offset;
    Place place;
    bool saw_crlf;
} Stop;

static Stop walk_to(Reader reader, Place goal)
{
    Stop stop = {0, {NULL, 1, 1}};
    for (Rune rune = 0; reader.at < reader.size; stop.offset = reader.at) {
        const Rune before = rune;
        rune = read_rune(&reader);
        if (rune == '\n' && before == '\r')
            stop.saw_crlf = true;
        else if (rune == BYTE_ORDER_MARK && stop.offset == 0)
            continue;
        else if (stop.place.line == goal.line && stop.place.column == goal.column)
            break;
        else if (is_line_break(rune))
            stop.place = (Place){NULL, stop.place.line + 1, 1};
        else
            stop.place.column++;
    }
    return stop;
}

static void append_ascii(Bytes *out, const Reader *reader, bool crlf, char letter)
{
    if (letter == '\n' && crlf)
        append_ascii(out, reader, crlf, '\r');
    const char wide[] = {0, letter, 0};
    bytes_append(out, wide + !reader->big_endian, 1 + reader->utf16);
}

void source_lines_replace(Bytes *file, Place start, Place end, const char *ascii)
{
    const Reader reader = reader_of(file->at, file->count);
    const bool crlf = walk_to(reader, (Place){0}).saw_crlf;
    const Stop from = walk_to(reader, start);
    const int32_t rest = walk_to(reader, end).offset;
    Bytes out = {0};
    bytes_append(&out, file->at, from.offset);
    if (from.place.line < start.line && from.place.column > 1)
        append_ascii(&out, &reader, crlf, '\n');
    while (*ascii)
        append_ascii(&out, &reader, crlf, *ascii++);
    if (rest < file->count)
        bytes_append(&out, file->at + rest, file->count - rest);
    bytes_free(file);
    *file = out;
}
