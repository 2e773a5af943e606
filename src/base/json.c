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
    else if (!text_can_print(rune))
        fprintf(out, "\\u%04" PRIx32, rune == RUNE_INVALID ? 0xfffd : rune);
    else
        fwrite(start, 1, (size_t)(*text - start), out);
}

static void write_string(FILE *out, const char *text)
{
    putc_unlocked('"', out);
    while (*text) {
        if (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            putc_unlocked(*text++, out);
        else
            write_rune(out, &text);
    }
    putc_unlocked('"', out);
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        putc_unlocked(',', json->out);
    if (key) {
        write_string(json->out, key);
        putc_unlocked(':', json->out);
    }
    json->needs_comma = true;
}

static void open_nest(Json *json, const char *key, const char brackets[2])
{
    assert(json->depth < JSON_DEPTH_MAX);
    begin_value(json, key);
    putc_unlocked(brackets[0], json->out);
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
    putc_unlocked(json->closers[--json->depth], json->out);
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        putc_unlocked('\n', json->out);
}

void json_text(Json *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value)
        write_string(json->out, value);
    else
        fputs("null", json->out);
}

/* By hand, since an agent's view is mostly numbers and printf is slow. */
static void write_digits(FILE *out, uint64_t value)
{
    if (value >= 10)
        write_digits(out, value / 10);
    putc_unlocked('0' + (int)(value % 10), out);
}

void json_int(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    if (value < 0)
        putc_unlocked('-', json->out);
    write_digits(json->out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void json_uint(Json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    write_digits(json->out, value);
}

void json_wide(Json *json, const char *key, uint64_t value)
{
    json_uint(json, key, value);
    json_text(json, phrase("%s_text", key).text, phrase("%" PRIu64, value).text);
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
