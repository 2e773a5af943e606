#include "catalog/variant.h"

#include <string.h>
#include <time.h>

enum { LAST_DAY = 99991231 };

static bool copy_id(char copy[ENTRY_ID_MAX + 1], const char *noun, const char *id, Error *error)
{
    if (!schema_is_id(id))
        return error_set(error, "there is no %s \"%s\"", noun, id);
    for (size_t i = 0; i <= strlen(id); i++)
        copy[i] = text_lower(id[i]);
    return true;
}

bool variant_set_mode(Variant *variant, const char *id, Error *error)
{
    return copy_id(variant->mode, "mode", id, error);
}

/* Its place, or the count if it is not there. */
static int32_t find_challenge(const Variant *variant, const char *id)
{
    int32_t i = 0;
    while (i < variant->challenge_count && !text_same(variant->challenges[i], id))
        i++;
    return i;
}

bool variant_has_challenge(const Variant *variant, const char *id)
{
    return find_challenge(variant, id) < variant->challenge_count;
}

/* The scores tell runs apart by variant_challenges(), so that must never be cut short. */
bool variant_add_challenge(Variant *variant, const char *id, Error *error)
{
    char added[ENTRY_ID_MAX + 1] = "";
    if (!copy_id(added, "challenge", id, error))
        return false;
    if (variant_has_challenge(variant, added))
        return true;
    if (variant->challenge_count == CHALLENGES_MAX ||
        strlen(variant_challenges(variant).text) + 1 + strlen(added) >= sizeof(Phrase))
        return error_set(error, "a run may have at most %d challenges, with %d letters in all",
                         CHALLENGES_MAX, (int)sizeof(Phrase) - CHALLENGES_MAX);
    int32_t i = variant->challenge_count++;
    for (; i > 0 && strcmp(variant->challenges[i - 1], added) > 0; i--)
        memcpy(variant->challenges[i], variant->challenges[i - 1], sizeof added);
    memcpy(variant->challenges[i], added, sizeof added);
    return true;
}

void variant_remove_challenge(Variant *variant, const char *id)
{
    int32_t i = find_challenge(variant, id);
    if (i == variant->challenge_count)
        return;
    for (variant->challenge_count--; i < variant->challenge_count; i++)
        memcpy(variant->challenges[i], variant->challenges[i + 1], sizeof *variant->challenges);
}

int32_t variant_day_of(int64_t seconds)
{
    struct tm date = {.tm_year = 70, .tm_mday = 1};
    gmtime_r(&(time_t){(time_t)seconds}, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

const char *variant_mode(const Variant *variant)
{
    return *variant->mode ? variant->mode : MODE_FULL;
}

Phrase variant_challenges(const Variant *variant)
{
    Phrase ids = {""};
    for (int32_t i = 0; i < variant->challenge_count; i++)
        text_append(ids.text, sizeof ids.text, "%s%s", i ? "," : "", variant->challenges[i]);
    return ids;
}

Phrase variant_date(const Variant *variant)
{
    const int32_t day = variant->day;
    return day ? phrase("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100) : (Phrase){""};
}

bool variant_is_plain(const Variant *variant)
{
    return text_same(variant_mode(variant), MODE_FULL) && !variant->challenge_count &&
           !variant->day;
}

Error variant_words(const char *mode, const char *challenges, const char *date)
{
    Error words;
    error_set(&words, "%s run%s%s%s%s", mode, *date ? " of " : "", date,
              *challenges ? " with " : "", challenges);
    return words;
}

Error variant_name(const Variant *variant)
{
    return variant_words(variant_mode(variant), variant_challenges(variant).text,
                         variant_date(variant).text);
}

Error variant_options(const Variant *variant)
{
    Error options = {""};
    if (!text_same(variant_mode(variant), MODE_FULL))
        error_set(&options, " --mode %s", variant->mode);
    for (int32_t i = 0; i < variant->challenge_count; i++)
        text_append(options.text, sizeof options.text, " --challenge %s", variant->challenges[i]);
    return options;
}

void variant_archive(Archive *archive, Variant *variant)
{
    archive_text(archive, variant->mode, sizeof variant->mode);
    archive_i32(archive, &variant->challenge_count, 0, CHALLENGES_MAX);
    for (int32_t i = 0; i < variant->challenge_count; i++)
        archive_text(archive, variant->challenges[i], sizeof *variant->challenges);
    archive_i32(archive, &variant->day, 0, LAST_DAY);
}
