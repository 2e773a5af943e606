#include "catalog/built_in.h"

#include "schema/image.h"

#include <string.h>

Catalog *built_in_catalog(void)
{
    Catalog *const catalog = MEM_NEW(Catalog, 1);
    image_read(BUILT_IN_IMAGE, CATALOG_SECTIONS, catalog, &catalog->arena);
    catalog->sources = CATALOG_BUILT_IN;
    return catalog;
}

static const char *file_name(const Source *source)
{
    const char *const slash = strrchr(source->name, '/');
    return slash ? slash + 1 : source->name;
}

/* The addresses are compared first, so that a plain start never pages the text in. */
static bool same_source(const Source *a, const Source *b)
{
    return a == b || (a->size == b->size && strcmp(file_name(a), file_name(b)) == 0 &&
                      memcmp(a->bytes, b->bytes, (size_t)a->size) == 0);
}

bool built_in_leads(Sources sources)
{
    bool leads = sources.count >= CATALOG_BUILT_IN.count;
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count && leads; i++)
        leads = same_source(&sources.at[i], &CATALOG_BUILT_IN.at[i]);
    return leads;
}
