#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const FileOps FILE_OPS_REAL = {write, fsync, close, rename};

FilePath file_path(const char *format, ...)
{
    FilePath path;
    va_list args;
    va_start(args, format);
    text_vformat(path.text, sizeof path.text, format, args);
    va_end(args);
    return path;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Any other failure is left for the write that follows to report. */
static bool is_taken(const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0)
        close(file);
    return file < 0 && errno == EEXIST;
}

FilePath file_reserve_path(const char *stem, const char *suffix)
{
    FilePath path = file_path("%s%s", stem, suffix);
    for (int32_t number = 2; is_taken(path.text); number++)
        path = file_path("%s-%d%s", stem, number, suffix);
    return path;
}

/* The reason comes first, so that a narrow screen cuts the path and not the cause. */
bool file_failed(Problem *problem, const char *path)
{
    char reason[128] = "";
    strerror_r(errno, reason, sizeof reason);
    return problem_set(problem, "%s: %s", reason, path);
}

bool file_make_folder(const char *path, Problem *problem)
{
    FilePath partial = file_path("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && errno != EEXIST)
            return file_failed(problem, partial.text);
        *slash = '/';
    }
    return true;
}

int32_t file_write(const FileOps *ops, int file, const uint8_t *bytes, int32_t count)
{
    int32_t done = 0;
    while (done < count) {
        const ssize_t written = ops->write(file, bytes + done, (size_t)(count - done));
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            break;
        done += (int32_t)written;
    }
    return done;
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool sync_and_close(const FileOps *ops, int file, const char *path, Problem *problem)
{
    const bool synced = ops->fsync(file) == 0 || errno == EINVAL || file_failed(problem, path);
    return (ops->close(file) == 0 || file_failed(problem, path)) && synced;
}

bool file_sync(const FileOps *ops, const char *path, Problem *problem)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    return file < 0 ? file_failed(problem, path) : sync_and_close(ops, file, path, problem);
}

static bool write_new(const FileOps *ops, const char *path, const Bytes *content, Problem *problem)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return file_failed(problem, path);
    if (file_write(ops, file, content->at, content->count) == content->count)
        return sync_and_close(ops, file, path, problem);
    file_failed(problem, path);
    close(file);
    return false;
}

bool file_replace(const FileOps *ops, const char *path, const Bytes *content, const char *keep_as,
                  Problem *problem)
{
    const FilePath draft = file_path("%s.new", path);
    const bool replaced = write_new(ops, draft.text, content, problem) &&
                          (!keep_as || ops->rename(path, keep_as) == 0 || errno == ENOENT ||
                           file_failed(problem, path)) &&
                          (ops->rename(draft.text, path) == 0 || file_failed(problem, path));
    if (!replaced) {
        unlink(draft.text);
        return false;
    }
    const char *const slash = strrchr(path, '/');
    return file_sync(ops, slash ? file_path("%.*s/", (int)(slash - path), path).text : ".",
                     problem);
}
