/* The list of statuses that a creature has. fighter.h declares these. */
#include "catalog/fighter.h"

bool statuses_have_room(const Statuses *statuses, const StatusKind *kind)
{
    return statuses->count < STATUSES_MAX || statuses_include(statuses, kind);
}

bool statuses_put(Statuses *statuses, Status status)
{
    for (Status *held = statuses->at; held < statuses->at + statuses->count; held++) {
        if (held->kind != status.kind)
            continue;
        if (status.turns > held->turns)
            *held = (Status){held->kind, status.turns, blame_or(status.blame, held->blame)};
        return false;
    }
    if (statuses->count == STATUSES_MAX)
        return false;
    statuses->at[statuses->count++] = status;
    return true;
}

bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns)
{
    return statuses_put(statuses, (Status){kind, turns});
}

Blame statuses_blame(const Statuses *statuses, Conditions any_of)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & any_of)
            return statuses->at[i].blame;
    return NO_BLAME;
}

bool statuses_have(const Statuses *statuses, Conditions any_of)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & any_of)
            return true;
    return false;
}

void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses)
{
    archive_i32(archive, &statuses->count, 0, catalog->statuses.count ? STATUSES_MAX : 0);
    for (int32_t i = 0; i < statuses->count; i++) {
        const int32_t version = archive_version(archive, "status", 2);
        CATALOG_ARCHIVE(archive, catalog->statuses, statuses->at[i].kind, false);
        archive_i32(archive, &statuses->at[i].turns, 0, AMOUNT_MAX);
        if (version >= 2)
            blame_archive(archive, catalog, &statuses->at[i].blame);
    }
}
