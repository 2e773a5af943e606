#include "store/checkpoint.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { STORAGE_BUDGET_MS = 2000 };

static bool sync_journal(StorageJob *job)
{
    const char *const path = job->journal_path.text;
    job->sync_failure.text[0] = '\0';
    return file_sync(job->journal_file, path, &job->sync_failure) &&
           (!job->sync_folder || file_sync_folder(path, &job->sync_failure));
}

/* A draft that a killed game left behind would otherwise stay for ever. */
static bool write_checkpoint(StorageJob *job)
{
    Problem *const failure = &job->checkpoint_failure;
    Bytes file = {0};
    failure->text[0] = '\0';
    bytes_append(&file, job->head.at, job->head.count);
    const bool written =
        (state_put(&file, job->journal_size, &job->saved) ||
         problem_set(failure, "A checkpoint can hold at most %d MiB", UNPACKED_BYTES_MAX >> 20)) &&
        file_remove(file_path("%s.new", job->path.text).text, failure) &&
        file_replace(job->path.text, &file, job->old_path.text, failure);
    bytes_free(&file);
    return written;
}

/* The journal is synced first, so that after a power cut no checkpoint points past its end. If it
 * cannot even be opened, a checkpoint is all that can be saved. */
static const char *store(void *data, const StopToken *stop)
{
    (void)stop; /* it is brief, and better finished */
    StorageJob *const job = data;
    if (job->journal_file >= 0 && !sync_journal(job)) {
        job->checkpoint_failure = job->sync_failure;
        return "the journal could not be synced";
    }
    return !job->with_checkpoint || write_checkpoint(job) ? NULL
                                                          : "a checkpoint could not be written";
}

Checkpointer *checkpointer_create(const Home *home, const char *name, const RunHeader *header,
                                  const Game *game)
{
    Checkpointer *const it = MEM_NEW(Checkpointer, 1);
    it->manager = game->director.manager;
    it->task.data = &it->job;
    it->job.journal_path = home_save_path(home, name, SUFFIX_JOURNAL);
    it->job.path = home_save_path(home, name, SUFFIX_CHECKPOINT);
    it->job.old_path = home_save_path(home, name, SUFFIX_OLD_CHECKPOINT);
    header_put(&it->job.head, header, game->play.world.catalog);
    it->worker = manager_add(it->manager, &(WorkerSpec){.name = "storage",
                                                        .job = store,
                                                        .budget_ms = STORAGE_BUDGET_MS,
                                                        .vital = true});
    return it;
}

void checkpointer_destroy(Checkpointer *checkpointer)
{
    manager_remove(checkpointer->manager, checkpointer->worker);
    if (checkpointer->pending && checkpointer->task.state == TASK_ABANDONED)
        return; /* a thread stuck on a dead disk still has it */
    if (checkpointer->pending && checkpointer->job.journal_file >= 0)
        close(checkpointer->job.journal_file);
    bytes_free(&checkpointer->job.head);
    bytes_free(&checkpointer->job.saved);
    free(checkpointer);
}

/* The worker syncs a duplicate of the journal's descriptor: a write error is reported to the open
 * file that wrote, and the journal may close its own descriptor meanwhile. */
void checkpointer_start(Checkpointer *checkpointer, const Journal *journal, Game *game)
{
    StorageJob *const job = &checkpointer->job;
    problem_set(&job->sync_failure, "The storage worker is not running");
    job->checkpoint_failure = job->sync_failure;
    job->journal_file = journal->is_open ? fcntl(journal->file, F_DUPFD_CLOEXEC, 0) : -1;
    if (job->journal_file < 0)
        file_failed(&job->sync_failure, job->journal_path.text);
    job->journal_written = journal->written;
    job->journal_size = journal->bytes.count;
    job->journal_opening = journal->openings;
    job->sync_folder = journal->synced == 0;
    job->with_checkpoint = game != NULL;
    job->saved.count = 0;
    if (game)
        game_save(game, &job->saved);
    checkpointer->pending = true;
    manager_submit(checkpointer->manager, checkpointer->worker, &checkpointer->task);
}

bool checkpointer_collect(Checkpointer *checkpointer, Journal *journal, Nanos patience)
{
    if (!checkpointer->pending)
        return true;
    const TaskState state = manager_wait(checkpointer->manager, &checkpointer->task, patience);
    if (state != TASK_DONE && state != TASK_FAILED)
        return false;
    const StorageJob *const job = &checkpointer->job;
    const bool synced = !*job->sync_failure.text;
    checkpointer->pending = false;
    checkpointer->sync_failure = job->sync_failure;
    if (job->with_checkpoint)
        checkpointer->checkpoint_failure = job->checkpoint_failure;
    if (job->journal_file >= 0)
        close(job->journal_file);
    if (!synced || job->journal_opening == journal->openings)
        journal_note_sync(journal, job->journal_written, synced);
    return true;
}
