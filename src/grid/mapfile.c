#include "grid/mapfile.h"

#include "base/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_BYTES_MAX = 20 << 20, SIDE_MAX = GRID_SIDE_MAX - 2 };

typedef struct {
    const char *name;
    const char *rest, *end;
    const char *line; /* the current one, without the space around it */
    int32_t length, number;
    Error *error;
} Reader;

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Moves to the next line that is not blank. */
static bool next_line(Reader *reader)
{
    for (; reader->rest < reader->end && is_space(*reader->rest); reader->rest++)
        reader->number += *reader->rest == '\n';
    reader->line = reader->rest;
    while (reader->rest < reader->end && *reader->rest != '\n' && *reader->rest != '\r')
        reader->rest++;
    reader->length = (int32_t)(reader->rest - reader->line);
    while (reader->length > 0 && is_space(reader->line[reader->length - 1]))
        reader->length--;
    return reader->length > 0;
}

static bool refuse(const Reader *reader, int32_t column, Phrase why)
{
    return error_set(reader->error, "%s:%d:%d: %s", reader->name, reader->number, column, why.text);
}

static bool read_header(Reader *reader, int32_t *width, int32_t *height)
{
    while (next_line(reader)) {
        char key[16] = "";
        char value[24] = "";
        sscanf(phrase("%.*s", min_i32(reader->length, 64), reader->line).text, "%15s %23s", key,
               value);
        int64_t side = 0;
        if (text_same(key, "map"))
            return (*width && *height) ||
                   refuse(reader, 1, phrase("`height` and `width` must come before `map`"));
        if (text_same(key, "type"))
            continue;
        if (!text_same(key, "width") && !text_same(key, "height"))
            break;
        if (!text_to_i64(value, &side) || side < 1 || side > SIDE_MAX)
            return refuse(reader, 1, phrase("%s must be a number from 1 to %d", key, SIDE_MAX));
        *(text_same(key, "width") ? width : height) = (int32_t)side;
    }
    return refuse(reader, 1,
                  phrase("expected the lines `type octile`, `height H`, `width W` and `map`"));
}

static bool read_row(const Reader *reader, Grid *grid, int32_t y)
{
    if (reader->length != grid->width - 2)
        return refuse(
            reader, 1,
            phrase("this row has %d cells, but the width is %d", reader->length, grid->width - 2));
    for (int32_t x = 0; x < reader->length; x++) {
        const char cell = reader->line[x];
        if (!cell || !strchr(".GS@OTW", cell))
            return refuse(reader, x + 1,
                          phrase("a cell is one of . G S (open) or @ O T W (closed)"));
        if (strchr(".GS", cell))
            grid->cells[grid_index(grid, point(x + 1, y))] = WAY_WALK | WAY_FLY | GRID_CLEAR;
    }
    return true;
}

static bool read_rows(Reader *reader, Grid *grid)
{
    const int32_t height = grid->height - 2;
    for (int32_t y = 1; y <= height; y++) {
        if (!next_line(reader))
            return refuse(reader, 1, phrase("the map ends after %d of its %d rows", y - 1, height));
        if (!read_row(reader, grid, y))
            return false;
    }
    return !next_line(reader) ||
           refuse(reader, 1, phrase("more rows than the height of %d", height));
}

bool mapfile_parse(Grid *grid, const char *name, const Bytes *content, Error *error)
{
    const char *const text = content->count ? (const char *)content->at : "";
    Reader reader = {name, text, text + content->count, .number = 1, .error = error};
    if (content->count >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0)
        reader.rest += 3;
    int32_t width = 0;
    int32_t height = 0;
    *grid = (Grid){0};
    if (!read_header(&reader, &width, &height))
        return false;
    *grid = (Grid){width + 2, height + 2, MEM_NEW(uint8_t, (width + 2) * (height + 2))};
    if (read_rows(&reader, grid))
        return true;
    free(grid->cells);
    *grid = (Grid){0};
    return false;
}

bool mapfile_read(Grid *grid, const char *path, Error *error)
{
    Bytes content = {0};
    *grid = (Grid){0};
    const bool good = bytes_read_file(&content, path, FILE_BYTES_MAX, error) &&
                      mapfile_parse(grid, path, &content, error);
    bytes_free(&content);
    return good;
}
