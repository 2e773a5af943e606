/* Writing files so that a failure is reported and spoils nothing. Any thread. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/bytes.h"

#include <sys/types.h>

typedef struct {
    char text[4096];
} FilePath;

/* The calls that a full or failing disk makes fail, so that tests can. */
typedef struct {
    ssize_t (*write)(int file, const void *bytes, size_t count);
    int (*fsync)(int file);
    int (*close)(int file);
    int (*rename)(const char *from, const char *to);
} FileOps;

extern const FileOps FILE_OPS_REAL;

PRINTF_LIKE(1, 2) FilePath file_path(const char *format, ...);
bool file_exists(const char *path);
/* The first of STEM, STEM-2, STEM-3 and so on, with the suffix, that names no file. It is created
 * empty, so that no other process can be given it. */
FilePath file_reserve_path(const char *stem, const char *suffix);
/* Sets the problem to errno's reason and the path. Returns false. */
bool file_failed(Problem *problem, const char *path);
/* With any folders above it. */
bool file_make_folder(const char *path, Problem *problem);
/* Returns how many bytes were written; if not all, errno says why. */
int32_t file_write(const FileOps *ops, int file, const uint8_t *bytes, int32_t count);
bool file_sync(const FileOps *ops, const char *path, Problem *problem);
/* The file is either wholly replaced or left as it was. What it held moves to `keep_as`, unless
 * that is NULL. */
bool file_replace(const FileOps *ops, const char *path, const Bytes *content, const char *keep_as,
                  Problem *problem);

#endif
