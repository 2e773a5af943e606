/* Rebuilds a saved run from the best of its files, and changes none of them. Main thread only. */
#ifndef STORE_RESUME_H
#define STORE_RESUME_H

#include "store/header.h"
#include "store/home.h"

typedef enum {
    RESUME_NONE, /* there is no such run, or only a journal with no sound record */
    RESUME_ALIVE,
    RESUME_ENDED,   /* it is over, and has yet to be filed */
    RESUME_REFUSED, /* `notice` says why */
} ResumeResult;

typedef enum { SAVE_JOURNAL, SAVE_CHECKPOINT, SAVE_OLD_CHECKPOINT, SAVE_FILE_COUNT } SaveFile;

extern const char *const SAVE_SUFFIXES[SAVE_FILE_COUNT];

typedef struct {
    Catalog *catalog; /* the one that the run began with */
    Game *game;
    RunHeader header;
    bool is_new; /* it has just begun, and has a catalog only if the host's would not do */
    bool damaged[SAVE_FILE_COUNT];
    Bytes journal;   /* its sound part, to go on from; empty if it must be begun again */
    bool broken_off; /* the journal does not lead to this game, so must be given its state */
    Error notice;    /* for the player; empty if all was well */
} Resumed;

ResumeResult resume_run(const Home *home, const char *name, Manager *manager, bool threaded,
                        Resumed *resumed);
/* Frees the game, its catalog and the journal. */
void resume_free(Resumed *resumed);
/* Appends a sentence, which may be empty. */
void resume_add_notice(Error *notice, const char *sentence);

#endif
