#include "agent/line_reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
enum { MARK_BYTES = sizeof BYTE_ORDER_MARK - 1 };

static const char *find_newline(const LineReader *lines)
{
    return memchr(lines->buffer + lines->start, '\n', (size_t)(lines->end - lines->start));
}

int line_reader_fill(LineReader *lines, int file)
{
    int32_t kept = lines->end - lines->start;
    if (kept == LINES_BUFFER_BYTES) {
        lines->dropping = true;
        kept = 0;
    }
    memmove(lines->buffer, lines->buffer + lines->start, (size_t)kept);
    const ssize_t got = read(file, lines->buffer + kept, (size_t)(LINES_BUFFER_BYTES - kept));
    const int error = got < 0 ? errno : 0;
    lines->error = error == EINTR || error == EAGAIN ? 0 : error;
    lines->ended = got == 0 || lines->error;
    lines->start = 0;
    lines->end = kept + (got > 0 ? (int32_t)got : 0);
    return error;
}

bool line_reader_ready(const LineReader *lines)
{
    return find_newline(lines) || (lines->ended && (lines->start < lines->end || lines->dropping));
}

static void copy_line(TextLine *line, const char *text, int32_t length)
{
    for (int32_t i = 0; i < length; i++) {
        line->text[i] = text[i];
        if (text[i] == '\t' || text[i] == '\r')
            line->text[i] = ' ';
        else if (!text[i])
            line->text[i] = '?';
    }
    text_make_printable(line->text);
}

bool line_reader_next(LineReader *lines, TextLine *line)
{
    if (!line_reader_ready(lines))
        return false;
    const char *text = lines->buffer + lines->start;
    const char *const newline = find_newline(lines);
    int32_t length = newline ? (int32_t)(newline - text) : lines->end - lines->start;
    lines->start += length + (newline != NULL);
    if (length >= MARK_BYTES && memcmp(text, BYTE_ORDER_MARK, MARK_BYTES) == 0) {
        text += MARK_BYTES;
        length -= MARK_BYTES;
    }
    length -= length > 0 && text[length - 1] == '\r';
    *line = (TextLine){.too_long = lines->dropping || length > LINE_BYTES_MAX};
    if (!line->too_long)
        copy_line(line, text, length);
    lines->dropping = false;
    return true;
}
