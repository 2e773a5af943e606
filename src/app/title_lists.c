#include "app/title_lists.h"

#include "store/bests.h"
#include "store/resume.h"
#include "store/scores.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static Phrase date_text(int64_t seconds)
{
    Phrase text = {""};
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &parts);
    return text;
}

static Phrase hero_of(const Score *score, const Catalog *catalog)
{
    const HeroClass *const hero_class = CATALOG_FIND(catalog->classes, score->class_id.text);
    return phrase("%s the %s", score->name.text,
                  hero_class ? hero_class->name : score->class_id.text);
}

static TitleEntry entry_of_score(const Score *score, const Catalog *catalog)
{
    return (TitleEntry){
        phrase("%3s  %s", scores_rank(score).text, hero_of(score, catalog).text),
        phrase("%" PRId64, score->score),
        {phrase("%s on depth %" PRId64, scores_fate(score).text, score->depth),
         phrase("Level %" PRId64 ", %s%s", score->level, phrase_count(score->turns, "turn").text,
                score->unranked ? ", unranked" : ""),
         phrase("Seed %" PRIu64 "%s%s", score->seed, *score->mods.text ? ", with mods: " : "",
                score->mods.text),
         date_text(score->ended)},
        .variant = phrase("%s", scores_variant(score).text)};
}

/* A recording's name begins with its hero's, and ends with the last digits of its run's id. */
static void name_recording(TitleEntry *entry, const Scores *scores, const Catalog *catalog)
{
    const char *const dash = strrchr(entry->file, '-');
    const uint64_t digits = dash ? strtoull(dash + 1, NULL, 16) : UINT64_MAX;
    for (const Score *it = scores->rows.at; it && it < scores->rows.at + scores->rows.count; it++)
        if ((it->run_id & 0xffff) == digits &&
            strstr(entry->file, home_escape(it->name.text).text) == entry->file)
            entry->label = phrase("%s, %s", hero_of(it, catalog).text, scores_fate(it).text);
}

/* The note is a date that sorts as text. */
static int newer_first(const void *a, const void *b)
{
    return strcmp(((const TitleEntry *)b)->note.text, ((const TitleEntry *)a)->note.text);
}

static void read_recordings(TitleEntries *recordings, const Home *home)
{
    DIR *const folder = opendir(file_path("%s/recordings", home->data.text).text);
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));) {
        const char *const dot = strrchr(file->d_name, '.');
        struct stat status;
        if (!dot || strcmp(dot, ".ubr") != 0 ||
            fstatat(dirfd(folder), file->d_name, &status, 0) != 0)
            continue;
        TitleEntry entry = {phrase("%.*s", (int)(dot - file->d_name), file->d_name),
                            date_text(status.st_mtime)};
        text_format(entry.file, sizeof entry.file, "%s", file->d_name);
        VEC_PUSH(recordings, entry);
    }
    closedir(folder);
    if (recordings->count > 0)
        qsort(recordings->at, (size_t)recordings->count, sizeof(TitleEntry), newer_first);
}

static void read_heroes(TitleLists *lists, const Home *home, Error *error)
{
    int32_t room = 16;
    do {
        room *= 4;
        free(lists->heroes);
        lists->heroes = mem_zeroed((size_t)room, sizeof *lists->heroes);
        lists->hero_count = home_list_heroes(home, lists->heroes, room, error);
    } while (lists->hero_count == room);
}

TitleLists title_lists_read(const Home *home, const Catalog *catalog, Error *notice)
{
    TitleLists lists = {catalog, .today = variant_day_of(time(NULL))};
    Scores scores;
    Error error;
    read_heroes(&lists, home, &error);
    resume_add_notice(notice, error.text);
    if (!scores_read(home, &scores, &error))
        resume_add_notice(notice, error.text);
    for (int32_t i = 0; i < scores.rows.count; i++)
        VEC_PUSH(&lists.scores, entry_of_score(&scores.rows.at[i], catalog));
    lists.bests = MEM_NEW(int32_t, catalog->scenes.count);
    if (!bests_read(home, catalog, lists.bests, &error))
        resume_add_notice(notice, error.text);
    read_recordings(&lists.recordings, home);
    for (int32_t i = 0; i < lists.recordings.count; i++)
        name_recording(&lists.recordings.at[i], &scores, catalog);
    free(scores.rows.at);
    return lists;
}

void title_lists_free(TitleLists *lists)
{
    free(lists->heroes);
    free(lists->scores.at);
    free(lists->recordings.at);
    free(lists->bests);
}
