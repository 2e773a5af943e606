#include "store/checkpoint.h"

#include <assert.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { STORAGE_BUDGET_MS = 2000 };

static bool sync_journal(StorageJob *job)
{
    const char *const path = job->journal_path.text;
    job->sync_failure.text[0] = '\0';
    return file_sync(job->journal_file, path, &job->sync_failure) &&
           (!job->sync_folder || file_sync_folders(path, &job->sync_failure));
}

/* First removes any temporary file that a killed game left, since nothing else would. */
static bool write_checkpoint(StorageJob *job)
{
    Error *const failure = &job->checkpoint_failure;
    Bytes file = {0};
    failure->text[0] = '\0';
    bytes_append(&file, job->head.at, job->head.count);
    const bool written =
        (header_put_state(&file, job->journal_size, &job->saved) ||
         error_set(failure, "A checkpoint can hold at most %d MiB", UNPACKED_BYTES_MAX >> 20)) &&
        file_remove(file_path("%s.new", job->path.text).text, failure) &&
        file_replace(job->path.text, &file, job->old_path.text, failure);
    bytes_free(&file);
    return written;
}

/* The journal is synced first, so that after a power cut no checkpoint points past its end. If it
 * cannot even be opened, a checkpoint is all that can be saved. */
static const char *store(void *data, const StopToken *stop)
{
    (void)stop; /* the job is short, and is better finished than stopped */
    StorageJob *const job = data;
    if (job->journal_file >= 0 && !sync_journal(job)) {
        job->checkpoint_failure = job->sync_failure;
        return "the journal could not be synced";
    }
    return !job->with_checkpoint || write_checkpoint(job) ? NULL
                                                          : "a checkpoint could not be written";
}

CheckpointWriter *checkpoint_writer_create(const Home *home, const char *name,
                                           const RunHeader *header, const Game *game)
{
    CheckpointWriter *const it = MEM_NEW(CheckpointWriter, 1);
    it->manager = game->director.queue.manager;
    it->task.data = &it->job;
    it->job.journal_path = home_save_path(home, name, SUFFIX_JOURNAL);
    it->job.path = home_save_path(home, name, SUFFIX_CHECKPOINT);
    it->job.old_path = home_save_path(home, name, SUFFIX_OLD_CHECKPOINT);
    it->header = *header;
    it->worker = manager_add(it->manager, &(WorkerSpec){.name = "storage",
                                                        .job = store,
                                                        .budget_ms = STORAGE_BUDGET_MS,
                                                        .vital = true});
    return it;
}

void checkpoint_writer_destroy(CheckpointWriter *writer)
{
    manager_remove(writer->manager, writer->worker);
    if (writer->pending && writer->task.state == TASK_ABANDONED)
        return; /* a thread stuck on a dead disk still has it */
    if (writer->pending && writer->job.journal_file >= 0)
        close(writer->job.journal_file);
    bytes_free(&writer->job.head);
    bytes_free(&writer->job.saved);
    free(writer);
}

/* The worker syncs a duplicate of the journal's descriptor: a write error is reported to the open
 * file that wrote, and the journal may close its own descriptor meanwhile. */
void checkpoint_writer_start(CheckpointWriter *writer, const Journal *journal, Game *game)
{
    assert(!writer->pending); /* or the worker would still own the job */
    StorageJob *const job = &writer->job;
    error_set(&job->sync_failure, "The storage worker is not running");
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
    if (game && job->head.count == 0)
        header_put(&job->head, &writer->header, game->state.world.catalog);
    if (game)
        game_save(game, &job->saved);
    writer->pending = true;
    manager_submit(writer->manager, writer->worker, &writer->task);
}

bool checkpoint_writer_collect(CheckpointWriter *writer, Journal *journal, Nanos patience)
{
    if (!writer->pending)
        return true;
    const TaskState state = manager_wait(writer->manager, &writer->task, patience);
    if (state != TASK_DONE && state != TASK_FAILED)
        return false;
    const StorageJob *const job = &writer->job;
    const bool synced = !*job->sync_failure.text;
    writer->pending = false;
    writer->sync_failure = job->sync_failure;
    if (job->with_checkpoint)
        writer->checkpoint_failure = job->checkpoint_failure;
    if (job->journal_file >= 0)
        close(job->journal_file);
    if (!synced || job->journal_opening == journal->openings)
        journal_note_sync(journal, job->journal_written, synced);
    return true;
}
