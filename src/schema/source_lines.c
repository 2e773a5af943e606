#include "schema/source_lines.h"

#include "base/num.h"

#include <stdlib.h>
#include <string.h>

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
    SourceLines lines = {MEM_NEW(char, size + 1), MEM_NEW(int32_t, size + 1)};
    VEC_PUSH(&lines.starts, 0);
    for (Rune rune = 0; reader.at < size;) {
        const Rune before = rune;
        const int32_t offset = lines.offsets[lines.length] = reader.at;
        rune = read_rune(&reader);
        const bool ends_crlf = rune == '\n' && before == '\r';
        lines.has_crlf |= ends_crlf;
        if (ends_crlf || (rune == BYTE_ORDER_MARK && offset == 0))
            continue;
        if (is_line_break(rune))
            VEC_PUSH(&lines.starts, ++lines.length);
        else if (rune > 0 && rune < 0x80)
            lines.text[lines.length++] = (char)rune;
        else
            lines.text[lines.length++] =
                *(rune == NO_BREAK_SPACE ? LINES_NO_BREAK_SPACE : LINES_OTHER);
    }
    lines.offsets[lines.length] = size;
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
    free(lines->offsets);
    free(lines->starts.at);
    *lines = (SourceLines){0};
}

static int32_t offset_of(const SourceLines *lines, Place place)
{
    if (place.line > lines->starts.count)
        return lines->offsets[lines->length];
    return lines->offsets[source_lines_skip(lines, place.line, place.column - 1) - lines->text];
}

static void append_rune(Bytes *out, const Reader *reader, bool crlf, Rune rune)
{
    if (rune == '\n' && crlf)
        append_rune(out, reader, crlf, '\r');
    if (!reader->utf16) {
        const Phrase encoded = phrase_of_rune(rune);
        bytes_append(out, encoded.text, (int32_t)strlen(encoded.text));
    } else if (rune > 0xffff) {
        append_rune(out, reader, crlf, 0xd800 + ((rune - 0x10000) >> 10));
        append_rune(out, reader, crlf, 0xdc00 + (rune & 0x3ff));
    } else {
        const uint8_t unit[] = {(uint8_t)(rune >> 8), (uint8_t)rune, (uint8_t)(rune >> 8)};
        bytes_append(out, unit + !reader->big_endian, 2);
    }
}

void source_lines_replace(Bytes *file, Place start, Place end, const char *text)
{
    const Reader reader = reader_of(file->at, file->count);
    SourceLines lines = source_lines_read(&(Source){"", file->at, file->count}, file->count);
    const int32_t rest = offset_of(&lines, end);
    Bytes out = {0};
    bytes_append(&out, file->at, offset_of(&lines, start));
    if (start.line > lines.starts.count && *source_lines_get(&lines, lines.starts.count))
        append_rune(&out, &reader, lines.has_crlf, '\n');
    while (*text)
        append_rune(&out, &reader, lines.has_crlf, text_next_rune(&text));
    if (rest < file->count)
        bytes_append(&out, file->at + rest, file->count - rest);
    source_lines_free(&lines);
    bytes_free(file);
    *file = out;
}
