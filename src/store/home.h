/* Where a player's files are kept. Any thread may read a Home. */
#ifndef STORE_HOME_H
#define STORE_HOME_H

#include "player/summary.h"
#include "store/file.h"

typedef struct {
    FilePath data;   /* holds saves/, recordings/, morgue/, mods/ and the scores */
    FilePath state;  /* holds the log */
    FilePath config; /* holds config.yaml */
    const FileOps *ops;
} Home;

/* From `option` (may be NULL), else UNDERBROOD_HOME, else the XDG folders. Touches no file. */
bool home_locate(Home *home, const char *option, Problem *problem);
/* Makes the folders. */
bool home_prepare(const Home *home, Problem *problem);

/* A name as part of a file's name: anything but letters, digits, - and _ becomes %XX. */
FilePath home_escape(const char *name);
/* `suffix` is one of those below. */
FilePath home_save_path(const Home *home, const char *name, const char *suffix);
#define SUFFIX_JOURNAL ".journal"
#define SUFFIX_CHECKPOINT ".checkpoint"
#define SUFFIX_OLD_CHECKPOINT ".checkpoint.old"
#define SUFFIX_ENDED ".ended"
#define SUFFIX_LOCK ".lock"

/* The heroes who have a save, last played first. Returns how many were listed. */
int32_t home_list_heroes(const Home *home, char (*names)[HERO_NAME_SIZE], int32_t most);

#endif
