#include "base/text.h"

#include "base/num.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUGGESTED_WORD_MAX = 48 };

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static void drop_cut_character(char *buffer, size_t length)
{
    size_t start = length;
    while (start > 0 && is_continuation(buffer[start - 1]))
        start--;
    if (start == 0)
        return;
    const char *last = buffer + start - 1;
    if (text_next_rune(&last) == RUNE_INVALID)
        buffer[start - 1] = '\0';
}

void text_vformat(char *buffer, size_t size, const char *format, va_list args)
{
    const int wanted = vsnprintf(buffer, size, format, args);
    if (wanted < 0)
        buffer[0] = '\0';
    else if ((size_t)wanted >= size)
        drop_cut_character(buffer, size - 1);
}

void text_format(char *buffer, size_t size, const char *format, ...)
{
    TEXT_FORMAT_VARARGS(buffer, size, format);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    TEXT_FORMAT_VARARGS(buffer + used, size - used, format);
}

Rune text_next_rune(const char **text)
{
    static const Rune smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8)
        return RUNE_INVALID;
    const int32_t more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    Rune rune = lead & (0x3fU >> more);
    for (int32_t i = 0; i < more; i++) {
        if (!is_continuation((*text)[i]))
            return RUNE_INVALID;
        rune = rune << 6 | ((uint8_t)(*text)[i] & 0x3fU);
    }
    if (rune < smallest[more] || rune >= RUNE_INVALID || (rune >= 0xd800 && rune < 0xe000))
        return RUNE_INVALID;
    *text += more;
    return rune;
}

bool text_can_print(Rune rune)
{
    const bool control = rune < 0x20 || (rune >= 0x7f && rune < 0xa0);
    const bool reorders = (rune >= 0x2028 && rune <= 0x202e) || (rune >= 0x2066 && rune <= 0x2069);
    return !control && !reorders && rune < RUNE_INVALID;
}

bool text_is_printable(const char *text)
{
    while (*text)
        if (!text_can_print(text_next_rune(&text)))
            return false;
    return true;
}

void text_make_printable(char *text)
{
    while (*text) {
        const char *next = text;
        const bool printable = text_can_print(text_next_rune(&next));
        const size_t length = (size_t)(next - text);
        if (!printable)
            memset(text, '?', length);
        text += length;
    }
}

char text_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool text_ends_sentence(const char *text)
{
    return *text && strchr(".!?\"", text[strlen(text) - 1]);
}

bool text_same(const char *a, const char *b)
{
    for (; *a && text_lower(*a) == text_lower(*b); a++)
        b++;
    return *a == *b;
}

uint64_t text_hash(const char *text)
{
    uint64_t hash = 1;
    for (; *text; text++)
        hash = mix_u64(hash + (uint8_t)text_lower(*text));
    return hash;
}

bool text_to_u64(const char *text, uint64_t *value)
{
    const bool digits_only = *text && !text[strspn(text, "0123456789")];
    errno = 0;
    *value = digits_only ? strtoull(text, NULL, 10) : 0;
    return digits_only && errno == 0;
}

bool text_to_i64(const char *text, int64_t *value)
{
    const bool negative = *text == '-';
    uint64_t size = 0;
    if (!text_to_u64(text + (negative || *text == '+'), &size) || size > INT64_MAX)
        return false;
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool text_to_i32(const char *text, int32_t low, int32_t high, int32_t *value)
{
    int64_t wide = 0;
    if (!text_to_i64(text, &wide) || wide < low || wide > high)
        return false;
    *value = (int32_t)wide;
    return true;
}

bool text_to_thousandths(const char *text, int64_t *value)
{
    const size_t whole = strspn(text, "0123456789");
    const char *const fraction = text + whole + (text[whole] == '.');
    const size_t places = strspn(fraction, "0123456789");
    if (whole + places == 0 || whole > 12 || fraction[places])
        return false;
    *value = 0;
    for (size_t i = 0; i < whole; i++)
        *value = *value * 10 + (text[i] - '0');
    for (size_t i = 0; i < 3; i++)
        *value = *value * 10 + (i < places ? fraction[i] - '0' : 0);
    return true;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length)
{
    int32_t cost[SUGGESTED_WORD_MAX + 1][SUGGESTED_WORD_MAX + 1];
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = text_lower(a[i - 1]) != text_lower(b[j - 1]);
            cost[i][j] =
                min_i32(cost[i - 1][j - 1] + differ, min_i32(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_i32(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void text_suggest(Suggestion *suggestion, const char *candidate)
{
    const int32_t typed = (int32_t)strnlen(suggestion->typed, SUGGESTED_WORD_MAX);
    const int32_t offered = (int32_t)strnlen(candidate, SUGGESTED_WORD_MAX);
    const int32_t distance = edit_distance(suggestion->typed, typed, candidate, offered);
    const int32_t tolerated = 1 + max_i32(typed, offered) / 4;
    if (distance <= tolerated && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

void text_capitalise(char *text)
{
    if (*text >= 'a' && *text <= 'z')
        *text = (char)(*text - 'a' + 'A');
}
