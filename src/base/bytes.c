#include "base/bytes.h"

#include "base/mem.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { READ_CHUNK = 64 * 1024, MIB = 1024 * 1024 };

uint8_t *bytes_extend(Bytes *bytes, int32_t count)
{
    assert(count >= 0 && count <= INT32_MAX - bytes->count);
    VEC_RESERVE(bytes, bytes->count + count);
    bytes->count += count;
    return bytes->at + bytes->count - count;
}

void bytes_append(Bytes *bytes, const void *data, int32_t count)
{
    if (count > 0)
        memcpy(bytes_extend(bytes, count), data, (size_t)count);
}

/* A pipe has no size to ask for, so the limit is checked while reading as well. */
static bool read_within(Bytes *bytes, FILE *file, int32_t limit)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > limit)
        return false;
    size_t got = READ_CHUNK;
    while (got == READ_CHUNK && bytes->count <= limit) {
        got = fread(bytes_extend(bytes, READ_CHUNK), 1, READ_CHUNK, file);
        bytes->count -= READ_CHUNK - (int32_t)got;
    }
    return bytes->count <= limit;
}

bool bytes_read_file(Bytes *bytes, const char *path, int32_t limit, Problem *problem)
{
    bytes->count = 0;
    FILE *const file = fopen(path, "rb");
    if (!file)
        return problem_set(problem, "%s: %s", path, strerror(errno));
    const bool fits = read_within(bytes, file, limit);
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        return problem_set(problem, "%s: %s", path, strerror(error));
    const Phrase size = limit % MIB ? phrase("%d bytes", limit) : phrase("%d MiB", limit / MIB);
    return fits || problem_set(problem, "%s: larger than the limit of %s", path, size.text);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->at);
    *bytes = (Bytes){0};
}
