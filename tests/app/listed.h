/* Reads what `catalog --json` prints. */
#ifndef TESTS_APP_LISTED_H
#define TESTS_APP_LISTED_H

#include "support/reading.h"
#include "support/test.h"

#include <string.h>

static inline const char *listed_monster(const char *catalog, const char *id)
{
    const char *const monsters = read_member(catalog, "monsters");
    const char *const found = strstr(monsters, phrase("{\"id\":\"%s\",", id).text);
    assert_non_null(found);
    return found;
}

#endif
