/* Short texts that are returned by value. text.h declares them. */
#include "base/text.h"

#include <inttypes.h>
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

Phrase phrase_count(int64_t count, const char *noun)
{
    return phrase("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase phrase_plural(const char *noun, const char *irregular)
{
    const int length = (int)strlen(noun);
    if (*irregular)
        return phrase("%s", irregular);
    if (length < 2)
        return phrase("%ss", noun);
    const char before = noun[length - 2];
    const char last = noun[length - 1];
    if (last == 'y' && !strchr("aeiou", before))
        return phrase("%.*sies", length - 1, noun);
    return phrase("%s%s", noun,
                  strchr("sxz", last) || (last == 'h' && strchr("cs", before)) ? "es" : "s");
}
