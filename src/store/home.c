#include "store/home.h"

#include "base/platform.h"

#include <dirent.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Leaves room in a FilePath for the longest name under it. */
enum { HOME_BYTES_MAX = 3500 };

typedef struct {
    char name[HERO_NAME_SIZE];
    Nanos played;
} ListedHero;

/* The XDG specification has a relative path in its variables ignored. */
static FilePath xdg_folder(const char *variable, const char *user_home, const char *usual)
{
    const char *const given = getenv(variable);
    if (given && *given == '/')
        return file_path("%s/underbrood", given);
    return user_home ? file_path("%s/%s/underbrood", user_home, usual) : (FilePath){""};
}

static const char *user_home_folder(void)
{
    const char *const given = getenv("HOME");
    if (given && *given)
        return given;
    const struct passwd *const user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

bool home_locate(Home *home, const char *option, Error *error)
{
    const char *const chosen = option ? option : getenv("UNDERBROOD_HOME");
    *home = (Home){.journal_limit = JOURNAL_BYTES_USUAL_MAX};
    if (chosen && *chosen) {
        home->data = home->state = home->config = file_path("%s", chosen);
    } else {
        home->data = xdg_folder("XDG_DATA_HOME", user_home_folder(), ".local/share");
        home->state = xdg_folder("XDG_STATE_HOME", user_home_folder(), ".local/state");
        home->config = xdg_folder("XDG_CONFIG_HOME", user_home_folder(), ".config");
    }
    const FilePath *const folders[] = {&home->data, &home->state, &home->config};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        if (!*folders[i]->text)
            return error_set(error, "there is no home folder; give one with --home");
        if (strlen(folders[i]->text) > HOME_BYTES_MAX)
            return error_set(error, "the home folder's path is longer than %d bytes",
                             HOME_BYTES_MAX);
    }
    return true;
}

void home_prepare(const Home *home)
{
    static const char *const folders[] = {"saves", "recordings", "morgue", "mods"};
    Error ignored;
    file_make_private_folder(home->data.text, &ignored);
    for (int32_t i = 0; i < COUNT_OF(folders); i++)
        file_calls.mkdir(file_path("%s/%s", home->data.text, folders[i]).text, 0700);
    file_make_private_folder(home->state.text, &ignored);
}

FilePath home_escape(const char *name)
{
    FilePath escaped = {""};
    for (; *name; name++) {
        const bool plain =
            strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", text_lower(*name)) != NULL;
        text_append(escaped.text, sizeof escaped.text, plain ? "%c" : "%%%02X", (uint8_t)*name);
    }
    return escaped;
}

FilePath home_save_path(const Home *home, const char *name, const char *suffix)
{
    return file_path("%s/%s/%s%s", home->data.text, home->of_parties ? "parties" : "saves",
                     home_escape(name).text, suffix);
}

bool home_has_save(const Home *home, const char *name)
{
    static const char *const suffixes[] = {SUFFIX_JOURNAL, SUFFIX_CHECKPOINT, SUFFIX_OLD_CHECKPOINT,
                                           SUFFIX_ENDED};
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++)
        if (file_exists(home_save_path(home, name, suffixes[i]).text))
            return true;
    return false;
}

bool home_remove_checkpoints(const Home *home, const char *name, Error *error)
{
    return file_remove(home_save_path(home, name, SUFFIX_OLD_CHECKPOINT).text, error) &&
           file_remove(home_save_path(home, name, SUFFIX_CHECKPOINT).text, error);
}

/* The run's id keeps two runs of one name and one second apart. */
FilePath home_run_name(const char *name, int64_t began, uint64_t run_id)
{
    struct tm local;
    char date[32] = "";
    if (localtime_r(&(time_t){(time_t)began}, &local))
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", &local);
    return file_path("%s-%s-%04x", home_escape(name).text, date, (unsigned)(run_id & 0xffff));
}

/* Reads the hero's name from a save's file name. Fails unless the game could have made that
 * name. */
static bool hero_of_file(const char *file, char name[HERO_NAME_SIZE])
{
    const char *rest = file;
    int32_t length = 0;
    for (; *rest && *rest != '.' && length < HERO_NAME_SIZE - 1; length++) {
        const bool escaped = rest[0] == '%' && rest[1] && rest[2];
        name[length] = (char)(escaped ? strtol(phrase("%.2s", rest + 1).text, NULL, 16) : *rest);
        rest += escaped ? 3 : 1;
    }
    name[length] = '\0';
    Error ignored;
    return (strcmp(rest, SUFFIX_JOURNAL) == 0 || strcmp(rest, SUFFIX_CHECKPOINT) == 0) &&
           summary_check_name(name, &ignored) &&
           strcmp(file, file_path("%s%s", home_escape(name).text, rest).text) == 0;
}

static int played_later(const void *a, const void *b)
{
    const Nanos first = ((const ListedHero *)a)->played;
    const Nanos second = ((const ListedHero *)b)->played;
    return (first < second) - (first > second);
}

static int32_t copy_distinct(const ListedHero *listed, int32_t count, char (*names)[HERO_NAME_SIZE],
                             int32_t most)
{
    int32_t copied = 0;
    for (int32_t i = 0; i < count && copied < most; i++) {
        int32_t known = 0;
        while (known < copied && strcmp(names[known], listed[i].name) != 0)
            known++;
        if (known == copied)
            memcpy(names[copied++], listed[i].name, HERO_NAME_SIZE);
    }
    return copied;
}

int32_t home_list_heroes(const Home *home, char (*names)[HERO_NAME_SIZE], int32_t most,
                         Error *error)
{
    const FilePath path = file_path("%s/saves", home->data.text);
    error->text[0] = '\0';
    DIR *const folder = opendir(path.text);
    if (!folder) {
        if (!file_was_absent())
            file_failed(error, path.text);
        return 0;
    }
    VEC_OF(ListedHero) found = {0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        ListedHero listed = {""};
        struct stat status;
        if (!hero_of_file(entry->d_name, listed.name))
            continue;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0) {
            listed.played = platform_modified(&status);
            VEC_PUSH(&found, listed);
        } else if (!file_was_absent()) {
            file_failed(error, path.text);
        }
    }
    closedir(folder);
    if (found.count > 0)
        qsort(found.at, (size_t)found.count, sizeof(ListedHero), played_later);
    const int32_t count = copy_distinct(found.at, found.count, names, most);
    free(found.at);
    return count;
}
