/* Where a player's files are kept. Any thread may read a Home. */
#ifndef STORE_HOME_H
#define STORE_HOME_H

#include "player/summary.h"
#include "store/file.h"

enum { JOURNAL_BYTES_USUAL_MAX = 256 << 20 };

typedef struct {
    FilePath data;         /* holds saves/, recordings/, morgue/, mods/ and the scores */
    FilePath state;        /* holds the log */
    FilePath config;       /* holds config.yaml */
    int32_t journal_limit; /* a journal that passes this many bytes is begun again */
    bool of_parties;       /* runs are kept in parties/, apart from the heroes in saves/ */
} Home;

/* From `option` (may be NULL), else UNDERBROOD_HOME, else the XDG folders. Touches no file. */
bool home_locate(Home *home, const char *option, Error *error);
/* Makes the folders that it can, so that a player finds them. It does not wait for the disk:
 * writing a file makes its own folder, and syncs it with file_sync_folders(). */
void home_prepare(const Home *home);

/* A name as part of a file's name: anything but letters, digits, - and _ becomes %XX. */
FilePath home_escape(const char *name);
/* `suffix` is one of those below. */
FilePath home_save_path(const Home *home, const char *name, const char *suffix);
#define SUFFIX_JOURNAL ".journal"
#define SUFFIX_CHECKPOINT ".checkpoint"
#define SUFFIX_OLD_CHECKPOINT ".checkpoint.old"
#define SUFFIX_ENDED ".ended"
#define SUFFIX_LOCK ".lock"

/* Whether any file of a run exists under this name, or may exist but cannot be reached. */
bool home_has_save(const Home *home, const char *name);
bool home_remove_checkpoints(const Home *home, const char *name, Error *error);
/* "NAME-DATE-ID", with which the morgue file and the recording of a run are named. */
FilePath home_run_name(const char *name, int64_t began, uint64_t run_id);

/* The heroes who have a save, last played first. Returns how many were listed. `error` is
 * empty unless the folder cannot be read. */
int32_t home_list_heroes(const Home *home, char (*names)[HERO_NAME_SIZE], int32_t most,
                         Error *error);

#endif
