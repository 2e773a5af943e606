/* UTF-8 text in fixed buffers: formatting, checking, parsing and spelling suggestions.
 * Nothing here allocates or depends on the locale. Any thread. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef uint32_t Rune; /* a Unicode code point */
#define RUNE_INVALID UINT32_C(0x110000)

/* A short text passed by value, so that it can be made inside an argument list. */
typedef struct {
    char text[96];
} Phrase;

/* These cut what does not fit, at a whole character, and always terminate. */
PRINTF_LIKE(3, 0) void text_vformat(char *buffer, size_t size, const char *format, va_list args);
PRINTF_LIKE(3, 4) void text_format(char *buffer, size_t size, const char *format, ...);
PRINTF_LIKE(3, 4) void text_append(char *buffer, size_t size, const char *format, ...);
PRINTF_LIKE(1, 2) Phrase phrase(const char *format, ...);

/* As text_format(), inside a variadic function whose last named parameter is `format`. */
#define TEXT_FORMAT_VARARGS(buffer, size, format) \
    do {                                          \
        va_list args;                             \
        va_start(args, format);                   \
        text_vformat(buffer, size, format, args); \
        va_end(args);                             \
    } while (0)

/* Reads one character and moves past it; a malformed byte gives RUNE_INVALID. */
Rune text_next_rune(const char **text);
/* One character as UTF-8. */
Phrase phrase_of_rune(Rune rune);
bool text_can_print(Rune rune);
/* Valid UTF-8 with no control codes. */
bool text_is_printable(const char *text);
/* Replaces each byte of anything else with '?', to quote outside text safely. */
void text_make_printable(char *text);
/* "a goblin", "an ogre". */
Phrase phrase_with_article(const char *noun);
/* "1 turn", "2 turns". */
Phrase phrase_count(int64_t count, const char *noun);
/* `irregular` unless it is empty, or else "goblins", "leeches", "jellies". */
Phrase phrase_plural(const char *noun, const char *irregular);
/* Raises the first letter, if it is ASCII. */
void text_capitalise(char *text);

/* Whether it ends with a full stop, a question or exclamation mark, or a closing quote. */
bool text_ends_sentence(const char *text);

/* Ignores ASCII letter case. */
bool text_same(const char *a, const char *b);
char text_lower(char c);
uint64_t text_hash(const char *text);

/* Whole decimal numbers, with nothing before or after. */
bool text_to_i64(const char *text, int64_t *value);
bool text_to_u64(const char *text, uint64_t *value);
/* The same, from `low` to `high`. A failure leaves `value` as it was. */
bool text_to_i32(const char *text, int32_t low, int32_t high, int32_t *value);
/* A decimal such as "2" or "0.25", in thousandths. */
bool text_to_thousandths(const char *text, int64_t *value);

/* Finds the likeliest meaning of a mistyped word among those offered. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is close */
    int32_t distance;
} Suggestion;

void text_suggest(Suggestion *suggestion, const char *candidate);

#endif
