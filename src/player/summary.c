#include "player/summary.h"

#include "catalog/fork.h"

#include <string.h>

/* A game's hash covers only this many of the kinds met and killed. Stored runs hold such hashes, so
 * the number is part of the rules. */
enum { HASHED_KINDS_MAX = 128 };

bool summary_check_name(const char *name, Error *error)
{
    const size_t length = strlen(name);
    int32_t runes = 0;
    for (const char *rest = name; *rest; runes++)
        text_next_rune(&rest);
    if (!text_is_printable(name))
        return error_set(error, "a name must be UTF-8 text with no control codes");
    if (length == 0 || name[0] == ' ' || name[length - 1] == ' ')
        return error_set(error, "a name cannot be empty, or begin or end with a space");
    return (runes <= HERO_NAME_RUNES_MAX && length < HERO_NAME_SIZE) ||
           error_set(error, "a name may have at most %d characters, in %d bytes",
                     HERO_NAME_RUNES_MAX, HERO_NAME_SIZE - 1);
}

const char *summary_outcome_name(Outcome outcome)
{
    static const char *const names[] = {NULL, "won", "died", "abandoned"};
    return names[outcome];
}

Phrase summary_fate(Outcome outcome, const char *cause)
{
    static const char *const fates[] = {"still below", "escaped with", "killed by", "gave up"};
    if (outcome == OUTCOME_WON && !*cause)
        return phrase("won");
    return phrase("%s%s%s", fates[outcome], *cause ? " " : "", cause);
}

void summary_enter(Summary *summary, const Region *region)
{
    for (int32_t i = 0; i < summary->route_count; i++)
        if (summary->route[i] == region)
            return;
    if (summary->route_count < DEPTH_MAX)
        summary->route[summary->route_count++] = region;
}

const Region *summary_region(const Summary *summary, const Catalog *catalog, int32_t depth)
{
    const Region *const main_way = catalog_region(catalog, depth);
    for (int32_t i = 0; i < summary->route_count; i++)
        if (fork_main_way(summary->route[i]) == main_way)
            return summary->route[i];
    return NULL;
}

void summary_add_kill(Summary *summary, const MonsterKind *kind)
{
    summary->kills = min_i32(summary->kills + 1, AMOUNT_MAX);
    int32_t i = 0;
    while (i < summary->kill_kinds && summary->kill_counts[i].kind != kind)
        i++;
    if (i == SUMMARY_KINDS_MAX)
        return;
    summary->kill_kinds = max_i32(summary->kill_kinds, i + 1);
    summary->kill_counts[i] =
        (KillCount){kind, min_i32(summary->kill_counts[i].count + 1, AMOUNT_MAX)};
}

void summary_note_boss(Summary *summary, const MonsterKind *kind, int32_t depth, bool slain)
{
    int32_t i = 0;
    while (i < summary->boss_count && summary->bosses[i].kind != kind)
        i++;
    if (i == BOSSES_MAX)
        return;
    if (i == summary->boss_count)
        summary->bosses[summary->boss_count++] = (BossFate){kind};
    int32_t *const when = slain ? &summary->bosses[i].slain_at : &summary->bosses[i].passed_at;
    *when = *when ? *when : depth;
}

void summary_meet(Summary *summary, const MonsterKind *kind)
{
    for (int32_t i = 0; i < summary->met_count; i++)
        if (summary->met[i] == kind)
            return;
    if (summary->met_count < SUMMARY_KINDS_MAX)
        summary->met[summary->met_count++] = kind;
}

void summary_add_moment(Summary *summary, Moment moment)
{
    summary->moment_count = min_i32(summary->moment_count + 1, MOMENTS_MAX);
    summary->moments[summary->moment_count - 1] = moment;
}

static void phrase_archive(Archive *archive, Phrase *words)
{
    archive_text(archive, words->text, sizeof words->text);
}

/* Archives the length of a list of monster kinds, and returns how many of them to archive. */
static int32_t kind_count_archive(Archive *archive, const Catalog *catalog, int32_t *count)
{
    if (archive->mode == ARCHIVE_HASH)
        return archive_number(archive, min_i32(*count, HASHED_KINDS_MAX), 0, HASHED_KINDS_MAX);
    archive_i32(archive, count, 0, catalog->monsters.count ? SUMMARY_KINDS_MAX : 0);
    return *count;
}

static void knowledge_archive(Archive *archive, const Catalog *catalog, Summary *summary)
{
    const int32_t met = kind_count_archive(archive, catalog, &summary->met_count);
    for (int32_t i = 0; i < met; i++)
        CATALOG_ARCHIVE(archive, catalog->monsters, summary->met[i], false);
    archive_i32(archive, &summary->discovery_count, 0, DISCOVERIES_MAX);
    for (int32_t i = 0; i < summary->discovery_count; i++) {
        CATALOG_ARCHIVE(archive, catalog->items, summary->discoveries[i].kind, false);
        CATALOG_ARCHIVE(archive, catalog->items, summary->discoveries[i].guise, false);
    }
}

/* Version 1 had no forks, so its route follows from the depth reached. */
static void route_archive(Archive *archive, const Catalog *catalog, Summary *summary,
                          int32_t version)
{
    if (version < 2) {
        summary->route_count = 0;
        for (int32_t depth = 1; depth <= summary->deepest; depth++)
            summary_enter(summary, catalog_region(catalog, depth));
        return;
    }
    archive_i32(archive, &summary->route_count, 0, DEPTH_MAX);
    for (int32_t i = 0; i < summary->route_count; i++)
        CATALOG_ARCHIVE(archive, catalog->regions, summary->route[i], false);
}

static void story_archive(Archive *archive, const Catalog *catalog, Summary *summary)
{
    archive_i32(archive, &summary->boss_count, 0, catalog->monsters.count ? BOSSES_MAX : 0);
    for (int32_t i = 0; i < summary->boss_count; i++) {
        CATALOG_ARCHIVE(archive, catalog->monsters, summary->bosses[i].kind, false);
        archive_i32(archive, &summary->bosses[i].passed_at, 0, DEPTH_MAX);
        archive_i32(archive, &summary->bosses[i].slain_at, 0, DEPTH_MAX);
    }
    archive_i32(archive, &summary->closest_call.hp, 0, AMOUNT_MAX);
    archive_i32(archive, &summary->closest_call.depth, 0, DEPTH_MAX);
    phrase_archive(archive, &summary->closest_call.cause);
    archive_i32(archive, &summary->gold_found, 0, AMOUNT_MAX);
}

void summary_archive(Archive *archive, const Catalog *catalog, Summary *summary)
{
    const int32_t version = archive_version(archive, "summary", 2);
    archive_u64(archive, &summary->seed);
    ARCHIVE_AS(archive, Outcome, summary->outcome, OUTCOME_ABANDONED);
    archive_bool(archive, &summary->unranked);
    archive_bool(archive, &summary->wizard);
    archive_i32(archive, &summary->deepest, 0, DEPTH_MAX);
    archive_i32(archive, &summary->kills, 0, AMOUNT_MAX);
    const int32_t killed = kind_count_archive(archive, catalog, &summary->kill_kinds);
    for (int32_t i = 0; i < killed; i++) {
        CATALOG_ARCHIVE(archive, catalog->monsters, summary->kill_counts[i].kind, false);
        archive_i32(archive, &summary->kill_counts[i].count, 1, AMOUNT_MAX);
    }
    knowledge_archive(archive, catalog, summary);
    route_archive(archive, catalog, summary, version);
    if (archive->mode == ARCHIVE_HASH)
        return;
    if (version >= 2)
        story_archive(archive, catalog, summary);
    archive_text(archive, summary->name, sizeof summary->name);
    phrase_archive(archive, &summary->cause);
    phrase_archive(archive, &summary->killer_thought);
    archive_i32(archive, &summary->moment_count, 0, MOMENTS_MAX);
    for (int32_t i = 0; i < summary->moment_count; i++) {
        archive_i32(archive, &summary->moments[i].turn, 0, INT32_MAX);
        archive_i32(archive, &summary->moments[i].depth, 0, DEPTH_MAX);
        phrase_archive(archive, &summary->moments[i].what);
    }
}
