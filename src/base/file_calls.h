/* The system calls through which files are read and written. Tests replace entries, to make any
 * one call fail. Any thread. */
#ifndef BASE_FILE_CALLS_H
#define BASE_FILE_CALLS_H

#include <sys/stat.h>
#include <sys/types.h>

typedef struct {
    int (*open)(const char *path, int flags, mode_t mode);
    ssize_t (*read)(int file, void *bytes, size_t count);
    ssize_t (*write)(int file, const void *bytes, size_t count);
    int (*fsync)(int file);
    int (*close)(int file);
    int (*ftruncate)(int file, off_t size);
    int (*flock)(int file, int operation);
    int (*stat)(const char *path, struct stat *status);
    int (*mkdir)(const char *path, mode_t mode);
    int (*rename)(const char *from, const char *to);
    int (*unlink)(const char *path);
} FileCalls;

extern FileCalls file_calls;

#endif
