#include "app/lobby.h"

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

static LobbyEntry entry_of_score(const Score *score, int32_t rank, const Catalog *catalog)
{
    const HeroClass *const calling = CATALOG_FIND(catalog->classes, score->class_id.text);
    LobbyEntry entry = {phrase("%2s  %s the %s", score->unranked ? "-" : phrase("%d", rank).text,
                               score->name.text, calling ? calling->name : score->class_id.text),
                        phrase("%" PRId64, score->score)};
    problem_set(&entry.detail,
                "%s, %s on depth %" PRId64 ".\nLevel %" PRId64 ", %" PRId64
                " turns%s.\nSeed %" PRIu64 "\n%s",
                score->name.text, score_fate(score).text, score->depth, score->level, score->turns,
                score->unranked ? ", unranked" : "", score->seed, date_text(score->ended).text);
    return entry;
}

static void read_scores(Lobby *lobby, const Home *home)
{
    Scores scores;
    Problem ignored;
    scores_read(home, &scores, &ignored);
    for (int32_t i = 0; i < min_i32(scores.rows.count, LOBBY_ENTRIES_MAX); i++)
        VEC_PUSH(&lobby->scores, entry_of_score(&scores.rows.at[i], i + 1, lobby->catalog));
    free(scores.rows.at);
}

/* The note is a date that sorts as text. */
static int newer_first(const void *a, const void *b)
{
    return strcmp(((const LobbyEntry *)b)->note.text, ((const LobbyEntry *)a)->note.text);
}

static void read_recordings(LobbyEntries *recordings, const Home *home)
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
        LobbyEntry entry = {phrase("%.*s", (int)(dot - file->d_name), file->d_name),
                            date_text(status.st_mtime)};
        problem_set(&entry.detail, "%s", file->d_name);
        VEC_PUSH(recordings, entry);
    }
    closedir(folder);
    if (recordings->count > 0)
        qsort(recordings->at, (size_t)recordings->count, sizeof(LobbyEntry), newer_first);
    recordings->count = min_i32(recordings->count, LOBBY_ENTRIES_MAX);
}

Lobby lobby_read(const Home *home, const Catalog *catalog)
{
    Lobby lobby = {catalog};
    lobby.hero_count = home_list_heroes(home, lobby.heroes, LOBBY_HEROES_MAX);
    read_scores(&lobby, home);
    read_recordings(&lobby.recordings, home);
    return lobby;
}

void lobby_free(Lobby *lobby)
{
    free(lobby->scores.at);
    free(lobby->recordings.at);
}
