/* Short texts that are returned by value. text.h declares them. */
#include "base/text.h"

#include <string.h>

Phrase phrase(const char *format, ...)
{
    Phrase made;
    TEXT_FORMAT_VARARGS(made.text, sizeof made.text, format);
    return made;
}

Phrase phrase_of_rune(Rune rune)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int32_t more = (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
    Phrase made = {""};
    for (int32_t i = more; i > 0; i--, rune >>= 6)
        made.text[i] = (char)(0x80 | (rune & 0x3f));
    made.text[0] = (char)(leads[more] | rune);
    return made;
}

Phrase phrase_with_article(const char *noun)
{
    const bool vowel = *noun && strchr("aeiou", text_lower(*noun));
    return phrase("%s %s", vowel ? "an" : "a", noun);
}
