/* Stands between the game and the real file calls: makes them fail, and notes what a power cut
 * would leave. The storage worker calls these too. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "store/home.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

typedef enum {
    FAULT_NONE,
    FAULT_WRITE,
    FAULT_FSYNC,
    FAULT_CLOSE,
    FAULT_RENAME,
    FAULT_UNLINK,
    FAULT_OTHER,
    FAULT_ANY,     /* every kind of call */
    FAULT_ONCE,    /* one call of any kind */
    FAULT_NFS,     /* an exclusive lock needs a file that is open for writing */
    FAULT_MOUNTS,  /* each folder is a file system of its own */
    FAULT_DROPPED, /* one fsync of a file fails, and its unsynced pages are lost */
} Fault;

enum { DISK_FILES_MAX = 256 };

typedef struct {
    ino_t inode;
    off_t synced;
    bool listed; /* its folder was synced with it inside */
} DiskFile;

static struct {
    _Atomic Fault fault;
    atomic_int error;
    atomic_int room;  /* bytes that can still be written under FAULT_WRITE */
    atomic_int grace; /* calls that still succeed under any other fault */
    atomic_int checkpoints;
    bool watched; /* whether `files` is kept; the test must then await the worker's every job */
    DiskFile files[DISK_FILES_MAX];
    int32_t file_count;
    void (*before_unlink)(const char *path);
} disk;

static inline void disk_break(Fault fault, int32_t allowance)
{
    disk.room = allowance;
    disk.grace = allowance;
    disk.error = ENOSPC;
    disk.fault = fault;
}

static inline bool disk_fails(Fault call)
{
    const Fault fault = disk.fault;
    if (fault != call && fault != FAULT_ANY && fault != FAULT_ONCE)
        return false;
    const int32_t grace = atomic_fetch_sub(&disk.grace, 1);
    if (grace > 0 || (grace < 0 && fault == FAULT_ONCE))
        return false;
    errno = disk.error;
    return true;
}

static inline DiskFile *disk_file(ino_t inode)
{
    int32_t i = 0;
    while (i < disk.file_count && disk.files[i].inode != inode)
        i++;
    if (i == disk.file_count)
        disk.files[disk.file_count++] = (DiskFile){inode};
    return &disk.files[i];
}

/* Whether a power cut now would leave the whole file in its folder. */
static inline bool disk_holds(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && disk_file(status.st_ino)->listed &&
           (S_ISDIR(status.st_mode) || disk_file(status.st_ino)->synced == status.st_size);
}

static inline int disk_open(const char *path, int flags, mode_t mode)
{
    struct stat status;
    const bool is_new = disk.watched && stat(path, &status) != 0;
    const int file = disk_fails(FAULT_OTHER) ? -1 : open(path, flags | O_CLOEXEC, mode);
    if (is_new && file >= 0 && fstat(file, &status) == 0)
        *disk_file(status.st_ino) = (DiskFile){status.st_ino};
    return file;
}

static inline ssize_t disk_read(int file, void *bytes, size_t count)
{
    return disk_fails(FAULT_OTHER) ? -1 : read(file, bytes, count);
}

static inline ssize_t disk_write(int file, const void *bytes, size_t count)
{
    if (disk.fault != FAULT_WRITE)
        return disk_fails(FAULT_OTHER) ? -1 : write(file, bytes, count);
    const int32_t fits = min_i32(disk.room, (int32_t)count);
    disk.room -= fits;
    errno = ENOSPC;
    return fits > 0 ? write(file, bytes, (size_t)fits) : -1;
}

static inline void disk_note_folder(int file)
{
    DIR *const folder = fdopendir(dup(file));
    struct stat status;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && fstatat(file, entry->d_name, &status, 0) == 0)
            disk_file(status.st_ino)->listed = true;
    if (folder)
        closedir(folder);
}

/* As Linux does, it forgets the pages and leaves the file's size and time alone. */
static inline int disk_drop_pages(int file, const struct stat *status)
{
    disk.fault = FAULT_NONE;
    const bool dropped = ftruncate(file, disk_file(status->st_ino)->synced) == 0 &&
                         ftruncate(file, status->st_size) == 0 &&
                         futimens(file, (struct timespec[]){status->st_atim, status->st_mtim}) == 0;
    errno = EIO;
    return dropped ? -1 : 0;
}

/* No test cuts the power, so none waits for the real disk. */
static inline int disk_fsync(int file)
{
    struct stat status;
    if (disk_fails(FAULT_FSYNC))
        return -1;
    if (!disk.watched || fstat(file, &status) != 0)
        return 0;
    if (S_ISDIR(status.st_mode))
        disk_note_folder(file);
    else if (disk.fault == FAULT_DROPPED)
        return disk_drop_pages(file, &status);
    disk_file(status.st_ino)->synced = status.st_size;
    return 0;
}

static inline int disk_close(int file)
{
    const int result = close(file);
    return disk_fails(FAULT_CLOSE) ? -1 : result;
}

static inline int disk_ftruncate(int file, off_t size)
{
    return disk_fails(FAULT_OTHER) ? -1 : ftruncate(file, size);
}

static inline int disk_flock(int file, int operation)
{
    errno = EBADF;
    if (disk.fault == FAULT_NFS && operation & LOCK_EX &&
        (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return -1;
    return disk_fails(FAULT_OTHER) ? -1 : flock(file, operation);
}

static inline int disk_stat(const char *path, struct stat *status)
{
    return disk_fails(FAULT_OTHER) ? -1 : stat(path, status);
}

static inline int disk_mkdir(const char *path, mode_t mode)
{
    return disk_fails(FAULT_OTHER) ? -1 : mkdir(path, mode);
}

static inline int disk_rename(const char *from, const char *to)
{
    errno = EXDEV;
    if (disk_fails(FAULT_RENAME) ||
        (disk.fault == FAULT_MOUNTS &&
         strcmp(file_folder_of(from).text, file_folder_of(to).text) != 0))
        return -1;
    disk.checkpoints += strstr(from, SUFFIX_CHECKPOINT ".new") != NULL;
    return rename(from, to);
}

static inline int disk_unlink(const char *path)
{
    if (disk.before_unlink)
        disk.before_unlink(path);
    return disk_fails(FAULT_UNLINK) ? -1 : unlink(path);
}

static inline void disk_install(void)
{
    file_calls =
        (FileCalls){disk_open,  disk_read, disk_write, disk_fsync,  disk_close, disk_ftruncate,
                    disk_flock, disk_stat, disk_mkdir, disk_rename, disk_unlink};
    disk_break(FAULT_NONE, 0);
    disk.checkpoints = 0;
    disk.watched = false;
    disk.file_count = 0;
    disk.before_unlink = NULL;
}

#endif
