/* The storage worker, which compresses and writes checkpoints from a copy of the game.
 * Main thread only; private to store/. */
#ifndef STORE_CHECKPOINT_H
#define STORE_CHECKPOINT_H

#include "store/header.h"
#include "store/home.h"

/* While a checkpoint is being written, the worker owns all of this. It must not be moved. */
typedef struct {
    Manager *manager;
    WorkerId worker;
    Task task;
    const FileOps *ops;
    FilePath journal, path, old_path;
    Bytes head; /* the same for every checkpoint of a run */
    Bytes saved;
    int32_t journal_offset;
    Problem problem;
} Checkpointer;

Checkpointer *checkpointer_create(const Home *home, const char *name, const RunHeader *header,
                                  const Game *game);
void checkpointer_destroy(Checkpointer *checkpointer);
/* None may be under way. */
void checkpointer_start(Checkpointer *checkpointer, Game *game, int32_t journal_offset);
/* The state of the latest; TASK_DONE if there has been none. */
TaskState checkpointer_wait(Checkpointer *checkpointer, Nanos patience);

#endif
