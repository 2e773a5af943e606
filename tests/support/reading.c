#include "support/reading.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *skip_value(const char *at);

static const char *malformed(const char *at)
{
    fail_msg("not the JSON expected: %.80s", at);
    return at + strlen(at);
}

/* Also the blanks after it. */
static const char *skip_mark(const char *at, char mark)
{
    return *at == mark ? at + 1 + strspn(at + 1, " ") : malformed(at);
}

static const char *skip_string(const char *at)
{
    if (*at++ != '"')
        return malformed(at - 1);
    while (*at != '"') {
        const Rune rune = text_next_rune(&at);
        if (rune < ' ' || rune == RUNE_INVALID)
            return malformed(at - 1);
        if (rune != '\\')
            continue;
        if (*at == 'u' ? strspn(at + 1, DIGITS "abcdefABCDEF") < 4 : !strspn(at, "\"\\/bfnrt"))
            return malformed(at);
        at++;
    }
    return at + 1;
}

static const char *skip_digits(const char *at)
{
    return strspn(at, DIGITS) ? at + strspn(at, DIGITS) : malformed(at);
}

static const char *skip_number(const char *at)
{
    at += *at == '-';
    at = *at == '0' ? at + 1 : skip_digits(at);
    return *at == '.' ? skip_digits(at + 1) : at;
}

static const char *skip_container(const char *at, char closer)
{
    at = skip_mark(at, *at);
    for (bool first = true; *at != closer; first = false) {
        at = first ? at : skip_mark(at, ',');
        at = skip_value(closer == '}' ? skip_mark(skip_string(at), ':') : at);
    }
    return at + 1;
}

static const char *skip_value(const char *at)
{
    if (*at == '{' || *at == '[')
        return skip_container(at, *at == '{' ? '}' : ']');
    if (strncmp(at, "true", 4) == 0 || strncmp(at, "null", 4) == 0)
        return at + 4;
    if (strncmp(at, "false", 5) == 0)
        return at + 5;
    return *at == '"' ? skip_string(at) : skip_number(at);
}

const char *read_line(const char *line)
{
    return skip_mark(skip_value(line), '\n');
}

const char *read_member(const char *object, const char *key)
{
    const Phrase quoted = phrase("\"%s\"", key);
    for (const char *at = skip_mark(object, '{');; at = skip_mark(at, ',')) {
        const char *const value = skip_mark(skip_string(at), ':');
        if (strncmp(at, quoted.text, strlen(quoted.text)) == 0)
            return value;
        at = skip_value(value);
        if (*at == '}')
            fail_msg("no %s in %.200s", quoted.text, object);
    }
}

const char *read_item(const char *array, int32_t index)
{
    const char *at = skip_mark(array, '[');
    for (; *at != ']' && index > 0; index--) {
        at = skip_value(at);
        at = *at == ']' ? at : skip_mark(at, ',');
    }
    return *at == ']' ? NULL : at;
}

int64_t read_int(const char *object, const char *key)
{
    const char *const value = read_member(object, key);
    skip_number(value);
    return strtoll(value, NULL, 10);
}

Phrase read_string(const char *object, const char *key)
{
    const char *const value = read_member(object, key);
    return phrase("%.*s", (int)(skip_string(value) - value - 2), value + 1);
}

bool read_bool(const char *object, const char *key)
{
    const char *const value = read_member(object, key);
    if (*value != 't' && *value != 'f')
        malformed(value);
    return *value == 't';
}
