#include "base/bytes.h"

#include "base/file_calls.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Returns 0 or an errno. A pipe has no size to ask for, so the limit is checked while reading too.
 */
static int read_within(Bytes *bytes, int file, int32_t limit)
{
    struct stat status;
    if (fstat(file, &status) == 0 && status.st_size > limit)
        return EFBIG;
    for (ssize_t got = 1; got != 0 && bytes->count <= limit;) {
        VEC_RESERVE(bytes, bytes->count + READ_CHUNK);
        got = file_calls.read(file, bytes->at + bytes->count, READ_CHUNK);
        if (got < 0 && errno != EINTR)
            return errno;
        bytes->count += got > 0 ? (int32_t)got : 0;
    }
    return bytes->count <= limit ? 0 : EFBIG;
}

bool bytes_read_file(Bytes *bytes, const char *path, int32_t limit, Error *error)
{
    bytes->count = 0;
    const int file = file_calls.open(path, O_RDONLY, 0);
    const int code = file < 0 ? errno : read_within(bytes, file, limit);
    if (file >= 0)
        close(file);
    if (code == EFBIG)
        error_set(error, "%s: larger than the limit of %d %s", path,
                  limit % MIB ? limit : limit / MIB, limit % MIB ? "bytes" : "MiB");
    else if (code)
        error_set(error, "%s: %s", path, strerror(code));
    errno = code;
    return !code;
}

void bytes_free(Bytes *bytes)
{
    free(bytes->at);
    *bytes = (Bytes){0};
}
