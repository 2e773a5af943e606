#include "catalog/fork.h"

/* There are no stairs to choose between above the first depth, or on the prize's. */
Fork fork_at(const Catalog *catalog, int32_t depth)
{
    const Region *const main_way = catalog_region(catalog, depth);
    const int32_t above = main_way->from_depth - 1;
    Fork fork = {0};
    if (above == 0 || above == catalog->rules.prize_depth || depth > catalog->rules.depths)
        return fork;
    for (int32_t i = 0; i < catalog->regions.count; i++)
        if (catalog->regions.at[i].fork_of == main_way)
            fork = (Fork){{main_way, &catalog->regions.at[i]}};
    return fork;
}

Fork fork_below(const Catalog *catalog, int32_t depth)
{
    const Fork fork = fork_at(catalog, depth + 1);
    return fork.ways[0] && fork.ways[0]->from_depth == depth + 1 ? fork : (Fork){0};
}

const TerrainKind *fork_stairs(const Catalog *catalog, const Region *way)
{
    return way->stairs ? way->stairs : catalog->rules.stairs_down;
}

const Region *fork_way_down(const Catalog *catalog, int32_t depth, const TerrainKind *stairs)
{
    const Fork fork = stairs->leads == LEADS_DOWN ? fork_below(catalog, depth) : (Fork){0};
    for (int32_t i = 0; i < FORK_WAYS && fork.ways[i]; i++)
        if (fork_stairs(catalog, fork.ways[i]) == stairs)
            return fork.ways[i];
    return NULL;
}

bool fork_is_native(const Habitat *habitat, const Region *region)
{
    for (int32_t i = 0; i < habitat->regions.count; i++)
        if (habitat->regions.at[i] == region)
            return true;
    return false;
}
