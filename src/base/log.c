#include "base/log.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOG_BYTES_MAX = 1024 * 1024, PATH_BYTES = 4096 };

/* One earlier file is kept, so that the log can neither fill a disk nor lose its recent past. */
static void rotate_when_full(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size < LOG_BYTES_MAX)
        return;
    char old[PATH_BYTES];
    text_format(old, sizeof old, "%s.old", path);
    rename(path, old);
}

void log_line(Log log, const char *format, ...)
{
    if (!log.path)
        return;
    char line[640] = "";
    const time_t now = time(NULL);
    struct tm utc;
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", gmtime_r(&now, &utc));
    TEXT_FORMAT_VARARGS(line + length, sizeof line - length, format);
    length = strlen(line);
    line[length++] = '\n';

    rotate_when_full(log.path);
    const int file = open(log.path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return;
    const ssize_t written = write(file, line, length);
    (void)written;
    close(file);
}
