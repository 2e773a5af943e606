#include "store/journal.h"

#include "base/platform.h"
#include "store/header.h"

#include <assert.h>
#include <fcntl.h>
#include <unistd.h>

static void close_file(Journal *journal)
{
    if (journal->is_open)
        close(journal->file);
    journal->is_open = false;
}

static bool file_is_unchanged(const Journal *journal)
{
    const struct stat *const then = &journal->as_left;
    struct stat now;
    return journal->is_open && file_calls.stat(journal->path.text, &now) == 0 &&
           now.st_dev == then->st_dev && now.st_ino == then->st_ino &&
           now.st_size == then->st_size && platform_modified(&now) == platform_modified(then);
}

static int32_t common_length(const Bytes *a, const Bytes *b)
{
    int32_t length = 0;
    while (length < a->count && length < b->count && a->at[length] == b->at[length])
        length++;
    return length;
}

/* Handles a file whose content is not ours. Another run's journal is left alone; anything else is
 * copied aside, and may then be overwritten. */
static bool resolve_conflict(Journal *journal, RecordFile *found, Error *error)
{
    const char *const path = journal->path.text;
    RunHeader header;
    journal->barred = !records_check(found, path, error) ||
                      (header_peek(found, &header) && header.run_id != journal->run_id);
    if (journal->barred)
        return error_set(error, "Another run is in the way; rename %s", path);
    FilePath copy;
    if (!file_keep(file_path("%s.conflict", path).text, "", &found->bytes, &copy, error))
        return false;
    journal->conflict = copy;
    return true;
}

/* Opens whatever is at the path, and cuts it back to the part that agrees with the bytes. */
static bool open_file(Journal *journal, Error *error)
{
    const char *const path = journal->path.text;
    close_file(journal);
    if (!file_make_folder(file_folder_of(path).text, error))
        return false;
    journal->file = file_calls.open(path, O_WRONLY | O_CREAT, 0666);
    if (journal->file < 0)
        return file_failed(error, path);
    RecordFile found = {0};
    bool good = bytes_read_file(&found.bytes, path, RECORD_FILE_BYTES_MAX, error);
    const int32_t common = common_length(&found.bytes, &journal->bytes);
    if (good && common < found.bytes.count)
        good = resolve_conflict(journal, &found, error) &&
               (file_calls.ftruncate(journal->file, common) == 0 || file_failed(error, path));
    records_free(&found);
    if (!good) {
        close(journal->file);
        return false;
    }
    journal->is_open = true;
    journal->written = common;
    journal->synced = 0;
    journal->openings++;
    return true;
}

static bool write_rest(Journal *journal, Error *error)
{
    assert(journal->is_open && (!journal->lock || journal->lock->held));
    assert(journal->synced <= journal->written && journal->written <= journal->bytes.count);
    const int32_t rest = journal->bytes.count - journal->written;
    if (rest > 0 && lseek(journal->file, journal->written, SEEK_SET) >= 0)
        journal->written += file_write(journal->file, journal->bytes.at + journal->written, rest);
    const bool whole =
        journal->written == journal->bytes.count || file_failed(error, journal->path.text);
    if (fstat(journal->file, &journal->as_left) != 0)
        close_file(journal);
    return whole;
}

bool journal_flush(Journal *journal, Error *error)
{
    journal->barred = journal->lock && !lock_hold(journal->lock, 0, error);
    if (journal->barred)
        return false;
    const bool intact = file_is_unchanged(journal);
    if (intact && journal->written == journal->bytes.count)
        return true;
    return (intact || open_file(journal, error)) && write_rest(journal, error);
}

void journal_note_sync(Journal *journal, int32_t written, bool succeeded)
{
    if (succeeded)
        journal->synced = written;
    else
        journal->written = journal->synced;
}

bool journal_sync(Journal *journal, Error *error)
{
    if (!journal_flush(journal, error))
        return false;
    const bool synced = file_sync(journal->file, journal->path.text, error) &&
                        file_sync_folders(journal->path.text, error);
    journal_note_sync(journal, journal->written, synced);
    return synced;
}

/* file_replace() can also fail after the swap, in syncing the folder; a later sync mends that. */
bool journal_replace(Journal *journal, Bytes *bytes, Error *error)
{
    if (!journal_flush(journal, error) ||
        (!file_replace(journal->path.text, bytes, NULL, error) && file_is_unchanged(journal)))
        return false;
    journal_free(journal);
    journal->bytes = *bytes;
    *bytes = (Bytes){0};
    return true;
}

void journal_free(Journal *journal)
{
    close_file(journal);
    bytes_free(&journal->bytes);
}
