#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

FilePath file_path(const char *format, ...)
{
    FilePath path;
    TEXT_FORMAT_VARARGS(path.text, sizeof path.text, format);
    return path;
}

FilePath file_folder_of(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? file_path("%.*s", slash == path ? 1 : (int)(slash - path), path)
                 : (FilePath){"."};
}

bool file_was_absent(void)
{
    return errno == ENOENT || errno == ENOTDIR;
}

bool file_exists(const char *path)
{
    struct stat status;
    return file_calls.stat(path, &status) == 0 || !file_was_absent();
}

bool file_is_at(int file, const char *path, struct stat *status)
{
    struct stat opened;
    return fstat(file, &opened) == 0 && file_calls.stat(path, status) == 0 &&
           opened.st_dev == status->st_dev && opened.st_ino == status->st_ino;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* The reason comes first, so that a narrow screen cuts the path and not the cause. */
bool file_failed(Error *error, const char *path)
{
    return error_set(error, "%s: %s", strerror(errno), path);
}

/* Some file systems cannot sync, and say so with EINVAL. */
bool file_sync(int file, const char *path, Error *error)
{
    return file_calls.fsync(file) == 0 || errno == EINVAL || file_failed(error, path);
}

static bool sync_and_close(int file, const char *path, Error *error)
{
    const bool synced = file_sync(file, path, error);
    return (file_calls.close(file) == 0 || file_failed(error, path)) && synced;
}

/* A folder that may be entered but not listed cannot be opened, and so cannot be synced. */
bool file_sync_folder(const char *path, Error *error)
{
    const FilePath folder = file_folder_of(path);
    const int file = file_calls.open(folder.text, O_RDONLY, 0);
    return file >= 0 ? sync_and_close(file, folder.text, error)
                     : errno == EACCES || file_failed(error, folder.text);
}

bool file_sync_folders(const char *path, Error *error)
{
    return file_sync_folder(path, error) && file_sync_folder(file_folder_of(path).text, error);
}

static bool make_folder(const char *path, mode_t mode, Error *error)
{
    FilePath partial = file_path("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        if (file_calls.stat(partial.text, &status) != 0 &&
            !(file_calls.mkdir(partial.text, mode) == 0
                  ? file_sync_folder(partial.text, error)
                  : errno == EEXIST || file_failed(error, partial.text)))
            return false;
        *slash = '/';
    }
    return true;
}

bool file_make_folder(const char *path, Error *error)
{
    return make_folder(path, 0777, error);
}

bool file_make_private_folder(const char *path, Error *error)
{
    return make_folder(path, 0700, error);
}

int32_t file_write(int file, const uint8_t *bytes, int32_t count)
{
    int32_t done = 0;
    while (done < count) {
        const ssize_t written = file_calls.write(file, bytes + done, (size_t)(count - done));
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            break;
        done += (int32_t)written;
    }
    return done;
}

bool file_remove(const char *path, Error *error)
{
    return file_calls.unlink(path) == 0 || file_was_absent() || file_failed(error, path);
}

static bool write_and_close(int file, const char *path, const Bytes *content, Error *error)
{
    if (file_write(file, content->at, content->count) == content->count)
        return sync_and_close(file, path, error);
    file_failed(error, path);
    close(file);
    return false;
}

static FilePath numbered(const char *stem, int32_t number, const char *suffix)
{
    return number == 1 ? file_path("%s%s", stem, suffix)
                       : file_path("%s-%d%s", stem, number, suffix);
}

/* Returns the open file, or -1. */
static int create_numbered(const char *stem, const char *suffix, FilePath *path)
{
    for (int32_t number = 1;; number++) {
        *path = numbered(stem, number, suffix);
        const int file = file_calls.open(path->text, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

/* A failure is left for the write that follows to report. */
FilePath file_reserve_path(const char *stem, const char *suffix)
{
    FilePath path;
    const int file = create_numbered(stem, suffix, &path);
    if (file >= 0)
        close(file);
    return path;
}

bool file_move_aside(const char *path, const char *stem, const char *suffix, Error *error)
{
    FilePath aside;
    const int file = create_numbered(stem, suffix, &aside);
    if (file < 0)
        return file_failed(error, aside.text);
    close(file);
    if (file_calls.rename(path, aside.text) == 0)
        return true;
    file_failed(error, path);
    file_calls.unlink(aside.text);
    return false;
}

static bool swap_in(const char *draft, const char *path, const char *keep_as, Error *error)
{
    const bool moved = keep_as && file_calls.rename(path, keep_as) == 0;
    if ((moved || !keep_as || file_was_absent()) && file_calls.rename(draft, path) == 0)
        return true;
    file_failed(error, path);
    if (moved)
        file_calls.rename(keep_as, path);
    return false;
}

bool file_replace(const char *path, const Bytes *content, const char *keep_as, Error *error)
{
    FilePath draft;
    struct stat status;
    const int file = create_numbered(file_path("%s.new", path).text, "", &draft);
    if (file < 0)
        return file_failed(error, path);
    if (stat(path, &status) == 0)
        fchmod(file, status.st_mode & 0777); /* fails only where files have no modes */
    if (write_and_close(file, path, content, error) && swap_in(draft.text, path, keep_as, error))
        return file_sync_folder(path, error);
    file_calls.unlink(draft.text);
    return false;
}

static bool holds_prefix_of(const char *path, const Bytes *content)
{
    Bytes found = {0};
    Error ignored;
    const bool holds =
        bytes_read_file(&found, path, content->count, &ignored) &&
        (found.count == 0 || memcmp(found.at, content->at, (size_t)found.count) == 0);
    bytes_free(&found);
    return holds;
}

bool file_keep(const char *stem, const char *suffix, const Bytes *content, FilePath *path,
               Error *error)
{
    if (!file_make_private_folder(file_folder_of(stem).text, error))
        return false;
    for (int32_t number = 1;; number++) {
        *path = numbered(stem, number, suffix);
        int file = file_calls.open(path->text, O_WRONLY | O_CREAT | O_EXCL, 0666);
        const bool made = file >= 0;
        if (!made && errno == EEXIST) {
            if (!holds_prefix_of(path->text, content))
                continue;
            file = file_calls.open(path->text, O_WRONLY, 0);
        }
        if (file < 0)
            return file_failed(error, path->text);
        if (write_and_close(file, path->text, content, error))
            return file_sync_folders(path->text, error);
        if (made)
            file_calls.unlink(path->text);
        return false;
    }
}
