/* Writing files so that a failure is reported and spoils nothing. Any thread. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/bytes.h"
#include "base/file_calls.h"

typedef struct {
    char text[4096];
} FilePath;

PRINTF_LIKE(1, 2) FilePath file_path(const char *format, ...);
FilePath file_folder_of(const char *path);
/* Whether errno says that there is no such file. */
bool file_was_absent(void);
/* False only if there is no such file: one that cannot be reached may well exist. */
bool file_exists(const char *path);
/* Whether the path still leads to the open file, and if so what its status is. */
bool file_is_at(int file, const char *path, struct stat *status);
bool file_is_same(const char *path, const char *other);
/* Sets the error to errno's reason and the path. Returns false. */
bool file_failed(Error *error, const char *path);

/* These make any folders above it too. A private folder is its owner's alone. */
bool file_make_folder(const char *path, Error *error);
bool file_make_private_folder(const char *path, Error *error);

/* Returns how many bytes were written; if not all, errno says why. */
int32_t file_write(int file, const uint8_t *bytes, int32_t count);
bool file_sync(int file, const char *path, Error *error);
/* Makes the file's entry in its folder safe from a power cut. */
bool file_sync_folder(const char *path, Error *error);
/* The same, and that folder's entry in its own, which home_prepare() does not wait for. */
bool file_sync_folders(const char *path, Error *error);
/* A file that is already gone is no failure. */
bool file_remove(const char *path, Error *error);
/* The file is either wholly replaced, keeping its mode, or left as it was. What it held moves to
 * `keep_as`, unless that is NULL. */
bool file_replace(const char *path, const Bytes *content, const char *keep_as, Error *error);

/* The first of STEM, STEM-2, STEM-3 and so on, with the suffix, that names no file. It is created
 * empty, so that no other process can be given it. */
FilePath file_reserve_path(const char *stem, const char *suffix);
/* Renames the file to the first of those names. */
bool file_move_aside(const char *path, const char *stem, const char *suffix, Error *error);
/* Writes and syncs the content under the first of those names that is free, or whose file holds
 * only a prefix of the content, as an interrupted call leaves it. Makes the folder, and sets `path`
 * to the name taken. */
bool file_keep(const char *stem, const char *suffix, const Bytes *content, FilePath *path,
               Error *error);

#endif
