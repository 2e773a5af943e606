/* The storage worker, which syncs the journal, and compresses and writes checkpoints from a copy of
 * the game. Main thread only; private to store/. */
#ifndef STORE_CHECKPOINT_H
#define STORE_CHECKPOINT_H

#include "store/header.h"
#include "store/home.h"
#include "store/journal.h"

/* The worker's latest job and its result. The worker owns this while its task is pending. */
typedef struct {
    FilePath journal_path, path, old_path;
    Bytes head;       /* the same for every checkpoint of a run */
    int journal_file; /* a duplicate, or -1 */
    int32_t journal_written, journal_size, journal_opening;
    bool sync_folder;
    bool with_checkpoint;
    Bytes saved;
    Error sync_failure, checkpoint_failure; /* empty after a success */
} StorageJob;

/* It must not be moved. */
typedef struct {
    Manager *manager;
    WorkerId worker;
    RunHeader header;
    Task task;
    StorageJob job;
    bool pending;
    Error sync_failure, checkpoint_failure; /* from the last sync and checkpoint collected */
} CheckpointWriter;

CheckpointWriter *checkpoint_writer_create(const Home *home, const char *name,
                                           const RunHeader *header, const Game *game);
void checkpoint_writer_destroy(CheckpointWriter *writer);
/* Syncs the journal and then, unless `game` is NULL, writes a checkpoint. None may be pending. */
void checkpoint_writer_start(CheckpointWriter *writer, const Journal *journal, Game *game);
/* Waits up to `patience` for the job, and tells the journal how its sync went. Returns whether the
 * worker is free. */
bool checkpoint_writer_collect(CheckpointWriter *writer, Journal *journal, Nanos patience);

#endif
