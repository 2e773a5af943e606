#include "base/file_calls.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

static int open_private_to_process(const char *path, int flags, mode_t mode)
{
    return open(path, flags | O_CLOEXEC, mode);
}

FileCalls file_calls = {open_private_to_process,
                        read,
                        write,
                        fsync,
                        close,
                        ftruncate,
                        flock,
                        stat,
                        mkdir,
                        rename,
                        unlink};
