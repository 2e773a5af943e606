#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_POLL (2 * NANOS_PER_MS)

/* NFS grants an exclusive lock only on a file that is open for writing. */
static bool try_lock(FileLock *lock, Error *error)
{
    lock_release(lock);
    lock->busy = false;
    if (!file_make_private_folder(file_folder_of(lock->path.text).text, error))
        return false;
    lock->file = file_calls.open(lock->path.text, O_RDWR | O_CREAT, 0666);
    if (lock->file < 0)
        return file_failed(error, lock->path.text);
    lock->held = file_calls.flock(lock->file, LOCK_EX | LOCK_NB) == 0;
    if (lock->held)
        return true;
    lock->busy = errno == EWOULDBLOCK;
    if (lock->busy)
        error_set(error, "Another program has locked %s", lock->path.text);
    else
        file_failed(error, lock->path.text);
    close(lock->file);
    return false;
}

/* It polls, because a blocking flock() cannot be given a time limit. */
bool lock_hold(FileLock *lock, Nanos patience, Error *error)
{
    struct stat status;
    if (lock->held && file_is_at(lock->file, lock->path.text, &status))
        return true;
    const Nanos deadline = clock_now() + patience;
    while (!try_lock(lock, error) && lock->busy && clock_now() < deadline)
        clock_sleep_until(clock_now() + LOCK_POLL);
    return lock->held;
}

void lock_release(FileLock *lock)
{
    if (lock->held)
        close(lock->file);
    lock->held = false;
}

bool lock_is_taken(const char *path)
{
    const int file = file_calls.open(path, O_RDONLY, 0);
    const bool taken =
        file >= 0 && file_calls.flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (file >= 0)
        close(file);
    return taken;
}
