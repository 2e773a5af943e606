/* The storage worker, which syncs the journal, and compresses and writes checkpoints from a copy of
 * the game. Main thread only; private to store/. */
#ifndef STORE_CHECKPOINT_H
#define STORE_CHECKPOINT_H

#include "store/header.h"
#include "store/home.h"
#include "store/journal.h"

/* What the worker was last asked to do, and how it went. It owns this while its task is pending. */
typedef struct {
    FilePath journal_path, path, old_path;
    Bytes head;       /* the same for every checkpoint of a run */
    int journal_file; /* a duplicate, or -1 */
    int32_t journal_written, journal_size, journal_opening;
    bool sync_folder;
    bool with_checkpoint;
    Bytes saved;
    Problem sync_failure, checkpoint_failure; /* empty after a success */
} StorageJob;

/* It must not be moved. */
typedef struct {
    Manager *manager;
    WorkerId worker;
    Task task;
    StorageJob job;
    bool pending;
    Problem sync_failure, checkpoint_failure; /* of the last of each that was collected */
} Checkpointer;

Checkpointer *checkpointer_create(const Home *home, const char *name, const RunHeader *header,
                                  const Game *game);
void checkpointer_destroy(Checkpointer *checkpointer);
/* Syncs the journal and then, unless `game` is NULL, writes a checkpoint. None may be pending. */
void checkpointer_start(Checkpointer *checkpointer, const Journal *journal, Game *game);
/* Waits up to `patience` for the job, and tells the journal how its sync went. Returns whether the
 * worker is free. */
bool checkpointer_collect(Checkpointer *checkpointer, Journal *journal, Nanos patience);

#endif
