/* Loads mods as the command line does, and says what must come of them. */
#ifndef CATALOG_STRICT_H
#define CATALOG_STRICT_H

#include "catalog/catalog.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    const char *mod;
    const char *place; /* the line, or "line:column" */
    const char *words;
} Case;

static inline Source mod_of(const char *text)
{
    return (Source){"mod.yaml", (const uint8_t *)text, (int32_t)strlen(text)};
}

static inline Catalog *load_sources(Sources mods, Diagnostics *diagnostics)
{
    return catalog_load_mods(CATALOG_BUILT_IN, mods, diagnostics);
}

static inline Catalog *load_strictly(const char *text, Diagnostics *diagnostics)
{
    const Source mod = mod_of(text);
    return load_sources((Sources){&mod, 1}, diagnostics);
}

/* Every message is at the case's place, and one holds its words. */
static inline void expect_messages(const Case *wanted, const Error *said, int32_t count)
{
    const Phrase start = phrase("mod.yaml:%s:", wanted->place);
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        if (strncmp(said[i].text, start.text, strlen(start.text)) != 0)
            fail_msg("%s\nwanted %s, got %s", wanted->mod, start.text, said[i].text);
        found |= strstr(said[i].text, wanted->words) != NULL;
    }
    if (!found)
        fail_msg("%s\nwanted %s, got %s", wanted->mod, wanted->words,
                 count ? said->text : "nothing");
}

static inline void expect_errors(const Case *cases, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Diagnostics diagnostics = {0};
        Catalog *const catalog = load_strictly(cases[i].mod, &diagnostics);
        expect_messages(&cases[i], diagnostics.kept.at, diagnostics.kept.count);
        assert_null(catalog);
        diagnostics_free(&diagnostics);
    }
}

/* Errors that the release did not give. A stored run with such a mod must still load. */
static inline void expect_errors_on_disk_only(const Case *cases, int32_t count)
{
    expect_errors(cases, count);
    for (int32_t i = 0; i < count; i++) {
        const Source mod = mod_of(cases[i].mod);
        Diagnostics diagnostics = {0};
        Catalog *const stored = catalog_load_with((Sources){&mod, 1}, &diagnostics);
        if (!stored)
            fail_msg("a stored run is locked out: %s", diagnostics.kept.at[0].text);
        catalog_free(stored);
    }
}

static inline void expect_warnings(const Case *cases, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Diagnostics diagnostics = {0};
        Catalog *const catalog = load_strictly(cases[i].mod, &diagnostics);
        if (!catalog)
            fail_msg("%s\ngave %s", cases[i].mod, diagnostics.kept.at[0].text);
        expect_messages(&cases[i], diagnostics.warnings.at, diagnostics.warnings.count);
        catalog_free(catalog);
        diagnostics_free(&diagnostics);
    }
}

/* It loads with no error and no warning. The caller frees it. */
static inline Catalog *load_cleanly(const char *text)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = load_strictly(text, &diagnostics);
    if (!catalog || diagnostics.warnings.count > 0)
        fail_msg("%s\ngave %s", text,
                 (catalog ? diagnostics.warnings.at : diagnostics.kept.at)->text);
    return catalog;
}

#endif
