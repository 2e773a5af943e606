/* A run's journal: its bytes in memory, and the file that is kept equal to them.
 *
 * The memory is the original. So a full disk, a failed sync, or another program that removes or
 * replaces the file loses nothing while the game runs: the next flush writes what the file lacks.
 * Main thread only. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "store/lock.h"

/* To begin, set the first four members and leave the rest at zero. */
typedef struct {
    FilePath path;
    uint64_t run_id;
    FileLock *lock; /* held for every write; NULL for a recording, which no other game opens */
    Bytes bytes;    /* append here, then flush */

    bool is_open;
    int file;
    struct stat as_left; /* the file after the last write */
    int32_t written;     /* the file holds this much of `bytes` */
    int32_t synced;      /* and a power cut would leave this much */
    int32_t openings;    /* rises whenever the file has to be opened again */
    bool barred;         /* the lock, or the file at the path, is another game's */
    FilePath conflict;   /* the copy that was last kept of a file with other content */
} Journal;

/* Returns whether the file at the path now holds all of the bytes. */
bool journal_flush(Journal *journal, Error *error);
/* Takes the result of an fsync that began when `written` bytes were written. After a failure the
 * system may have dropped the unsynced pages, so the next flush writes them again. */
void journal_note_sync(Journal *journal, int32_t written, bool succeeded);
/* Flushes, and waits until the file and its folder are synced. */
bool journal_sync(Journal *journal, Error *error);
/* Replaces the file and the bytes in one step. On success it takes over `bytes`. */
bool journal_replace(Journal *journal, Bytes *bytes, Error *error);
void journal_free(Journal *journal);

#endif
