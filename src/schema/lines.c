#include "schema/lines.h"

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

Lines lines_read(const Source *source, int32_t size)
{
    const int32_t mark = source->size < 2 ? 0 : source->bytes[0] << 8 | source->bytes[1];
    Reader reader = {source->bytes, size, 0, mark == 0xfeff || mark == 0xfffe, mark == 0xfeff};
    Lines lines = {MEM_NEW(char, size + 1)};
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

const char *lines_get(const Lines *lines, int32_t number)
{
    return lines_skip(lines, number, 0);
}

const char *lines_skip(const Lines *lines, int32_t number, int32_t columns)
{
    if (number < 1 || number > lines->starts.count)
        return "";
    const int32_t end = number < lines->starts.count ? lines->starts.at[number] - 1 : lines->length;
    return lines->text + min_i32(lines->starts.at[number - 1] + columns, end);
}

void lines_free(Lines *lines)
{
    free(lines->text);
    free(lines->starts.at);
    *lines = (Lines){0};
}
