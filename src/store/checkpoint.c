#include "store/checkpoint.h"

#include <stdlib.h>

enum { STORAGE_BUDGET_MS = 2000 };

/* The journal is synced first, so that after a power cut no checkpoint points past its end. */
static const char *write_checkpoint(void *data, const StopToken *stop)
{
    (void)stop; /* it is brief, and better finished */
    Checkpointer *const it = data;
    Bytes file = {0};
    bytes_append(&file, it->head.at, it->head.count);
    state_put(&file, it->journal_offset, &it->saved);
    const bool written =
        file_sync(it->ops, it->journal.text, &it->problem) &&
        file_replace(it->ops, it->path.text, &file, it->old_path.text, &it->problem);
    bytes_free(&file);
    return written ? NULL : "a checkpoint could not be written";
}

Checkpointer *checkpointer_create(const Home *home, const char *name, const RunHeader *header,
                                  const Game *game)
{
    Checkpointer *const it = MEM_NEW(Checkpointer, 1);
    it->manager = game->director.manager;
    it->task.data = it;
    it->task.state = TASK_DONE;
    it->ops = home->ops;
    it->journal = home_save_path(home, name, SUFFIX_JOURNAL);
    it->path = home_save_path(home, name, SUFFIX_CHECKPOINT);
    it->old_path = home_save_path(home, name, SUFFIX_OLD_CHECKPOINT);
    header_put(&it->head, header, game->play.world.catalog);
    it->worker = manager_add(it->manager, &(WorkerSpec){.name = "storage",
                                                        .job = write_checkpoint,
                                                        .budget_ms = STORAGE_BUDGET_MS,
                                                        .vital = true});
    return it;
}

void checkpointer_destroy(Checkpointer *checkpointer)
{
    manager_remove(checkpointer->manager, checkpointer->worker);
    if (checkpointer->task.state == TASK_ABANDONED)
        return; /* a thread stuck on a dead disk still has it */
    bytes_free(&checkpointer->head);
    bytes_free(&checkpointer->saved);
    free(checkpointer);
}

void checkpointer_start(Checkpointer *checkpointer, Game *game, int32_t journal_offset)
{
    checkpointer->saved.count = 0;
    game_save(game, &checkpointer->saved);
    checkpointer->journal_offset = journal_offset;
    problem_set(&checkpointer->problem, "the storage worker was not running");
    manager_submit(checkpointer->manager, checkpointer->worker, &checkpointer->task);
}

TaskState checkpointer_wait(Checkpointer *checkpointer, Nanos patience)
{
    return manager_wait(checkpointer->manager, &checkpointer->task, patience);
}
