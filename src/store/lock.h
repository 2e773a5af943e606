/* An exclusive lock on a file, between processes. It ends with the process. One thread at a time.
 */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include "base/clock.h"
#include "store/file.h"

typedef struct {
    FilePath path;
    bool held;
    int file;  /* open for reading and writing while it is held */
    bool busy; /* the last try failed because another process holds it */
} FileLock;

/* Makes sure that this process holds the lock, making the file and its folder if need be. A lock
 * on a file that was since removed or replaced excludes nobody, so it is taken afresh. Waits up to
 * `patience` for another holder. */
bool lock_hold(FileLock *lock, Nanos patience, Error *error);
void lock_release(FileLock *lock);
/* Whether any process holds a lock on this file. Creates nothing. */
bool lock_is_taken(const char *path);

#endif
