/* The list of statuses that a creature has. fighter.h declares these. */
#include "catalog/fighter.h"

bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns)
{
    int32_t shortest = 0;
    for (int32_t i = 0; i < statuses->count; i++) {
        if (statuses->at[i].kind == kind) {
            statuses->at[i].turns = max_i32(statuses->at[i].turns, turns);
            return false;
        }
        if (statuses->at[i].turns < statuses->at[shortest].turns)
            shortest = i;
    }
    statuses->at[statuses->count < STATUSES_MAX ? statuses->count++ : shortest] =
        (Status){kind, turns};
    return true;
}

bool statuses_have(const Statuses *statuses, Conditions any_of)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & any_of)
            return true;
    return false;
}

bool statuses_include(const Statuses *statuses, const StatusKind *kind)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind == kind)
            return true;
    return false;
}

void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses)
{
    archive_i32(archive, &statuses->count, 0, catalog->statuses.count ? STATUSES_MAX : 0);
    for (int32_t i = 0; i < statuses->count; i++) {
        archive_version(archive, "status", 1);
        CATALOG_ARCHIVE(archive, catalog->statuses, statuses->at[i].kind, false);
        archive_i32(archive, &statuses->at[i].turns, 0, AMOUNT_MAX);
    }
}
