#include "base/json.h"

#include "base/text.h"

#include <assert.h>
#include <inttypes.h>

static void write_rune(FILE *out, const char **text)
{
    const char *const start = *text;
    const Rune rune = text_next_rune(text);
    if (rune == '"' || rune == '\\')
        fprintf(out, "\\%c", *start);
    else if (!rune_is_printable(rune))
        fprintf(out, "\\u%04" PRIx32, rune == RUNE_INVALID ? 0xfffd : rune);
    else
        fwrite(start, 1, (size_t)(*text - start), out);
}

static void write_string(FILE *out, const char *text)
{
    fputc('"', out);
    while (*text) {
        /* Most text is plain, and a call for each character would be most of an agent's step. */
        size_t plain = 0;
        while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' &&
               text[plain] != '\\')
            plain++;
        fwrite(text, 1, plain, out);
        text += plain;
        if (*text)
            write_rune(out, &text);
    }
    fputc('"', out);
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        fputc(',', json->out);
    if (key) {
        write_string(json->out, key);
        fputc(':', json->out);
    }
    json->needs_comma = true;
}

static void open_nest(Json *json, const char *key, const char brackets[2])
{
    assert(json->depth < JSON_DEPTH_MAX);
    begin_value(json, key);
    fputc(brackets[0], json->out);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_object(Json *json, const char *key)
{
    open_nest(json, key, "{}");
}

void json_array(Json *json, const char *key)
{
    open_nest(json, key, "[]");
}

void json_close(Json *json)
{
    assert(json->depth > 0);
    fputc(json->closers[--json->depth], json->out);
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        fputc('\n', json->out);
}

void json_text(Json *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value)
        write_string(json->out, value);
    else
        fputs("null", json->out);
}

void json_int(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_uint(Json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRIu64, value);
}

void json_bool(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_hash(Json *json, const char *key, uint64_t value)
{
    json_text(json, key, phrase("%016" PRIx64, value).text);
}
