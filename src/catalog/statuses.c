/* The list of statuses that a creature has. fighter.h declares these. */
#include "catalog/fighter.h"

bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns)
{
    for (Status *held = statuses->at; held < statuses->at + statuses->count; held++) {
        if (held->kind != kind)
            continue;
        held->turns = max_i32(held->turns, turns);
        return false;
    }
    if (statuses->count == STATUSES_MAX)
        return false;
    statuses->at[statuses->count++] = (Status){kind, turns};
    return true;
}

bool statuses_have(const Statuses *statuses, Conditions any_of)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & any_of)
            return true;
    return false;
}

void statuses_archive_list(Archive *archive, const Catalog *catalog, Status *list, int32_t *count)
{
    archive_i32(archive, count, 0, catalog->statuses.count ? STATUSES_MAX : 0);
    for (int32_t i = 0; i < *count; i++) {
        const int32_t version = archive_version(archive, "status", 2);
        CATALOG_ARCHIVE(archive, catalog->statuses, list[i].kind, false);
        archive_i32(archive, &list[i].turns, 0, AMOUNT_MAX);
        if (version >= 2)
            blame_archive(archive, catalog, &list[i].blame);
    }
}

void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses)
{
    statuses_archive_list(archive, catalog, statuses->at, &statuses->count);
}
