/* What kind of run it is: its mode, its challenges, and the date if it is a daily run. A Variant
 * holds ids, so it outlasts any catalog. Any thread. */
#ifndef CATALOG_VARIANT_H
#define CATALOG_VARIANT_H

#include "base/archive.h"
#include "schema/schema.h"

#define MODE_FULL "full"

enum { CHALLENGES_MAX = 12 };

/* All zeroes is a full run, and as a request it leaves everything open. */
typedef struct {
    char mode[ENTRY_ID_MAX + 1];
    char challenges[CHALLENGES_MAX][ENTRY_ID_MAX + 1]; /* in the order of strcmp(), each once */
    int32_t challenge_count;
    int32_t day; /* as 20270131, which is also the run's seed; 0 unless it is a daily run */
} Variant;

/* These take an id in any letter case. They refuse what cannot be an id, or is one too many. */
bool variant_set_mode(Variant *variant, const char *id, Error *error);
bool variant_add_challenge(Variant *variant, const char *id, Error *error);
void variant_remove_challenge(Variant *variant, const char *id);
bool variant_has_challenge(const Variant *variant, const char *id);
/* The UTC date of a time in seconds since 1970, for `day`. */
int32_t variant_day_of(int64_t seconds);

const char *variant_mode(const Variant *variant);
/* "candle,hunger". */
Phrase variant_challenges(const Variant *variant);
/* "2027-01-31"; empty unless it is a daily run. */
Phrase variant_date(const Variant *variant);
/* Whether it is a full run with nothing added. */
bool variant_is_plain(const Variant *variant);
/* "short run of 2027-01-31 with candle,hunger", from what the three functions above give. */
Error variant_words(const char *mode, const char *challenges, const char *date);
Error variant_name(const Variant *variant);
/* " --mode short --challenge candle"; empty for a plain run. */
Error variant_options(const Variant *variant);

void variant_archive(Archive *archive, Variant *variant);

#endif
