#include "net/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static bool fail(Error *error, const char *path)
{
    return error_set(error, "%s: %s", strerror(errno), path);
}

static bool set_flags(int socket)
{
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

static bool address_of(const char *path, struct sockaddr_un *address, Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address->sun_path) {
        errno = ENAMETOOLONG;
        return error_set(error, "a socket's path may be at most %zu bytes: %s",
                         sizeof address->sun_path - 1, path);
    }
    memcpy(address->sun_path, path, strlen(path) + 1);
    return true;
}

int socket_connect(const char *path, Error *error)
{
    struct sockaddr_un address;
    if (!address_of(path, &address, error))
        return NO_SOCKET;
    const int made = socket(AF_UNIX, SOCK_STREAM, 0);
    if (made >= 0 && set_flags(made) &&
        connect(made, (const struct sockaddr *)&address, sizeof address) == 0)
        return made;
    const int cause = errno;
    fail(error, path);
    if (made >= 0)
        close(made);
    errno = cause;
    return NO_SOCKET;
}

static bool is_stale(const char *path)
{
    const int probe = socket_connect(path, &(Error){""});
    if (probe != NO_SOCKET)
        close(probe);
    return probe == NO_SOCKET && errno == ECONNREFUSED;
}

static bool bind_privately(int listener, const struct sockaddr_un *address)
{
    const mode_t usual = umask(0177);
    const bool bound = bind(listener, (const struct sockaddr *)address, sizeof *address) == 0;
    umask(usual);
    return bound;
}

bool socket_listen(Listener *listener, const char *path, Error *error)
{
    struct sockaddr_un address;
    struct stat status;
    if (!address_of(path, &address, error))
        return false;
    const bool taken = lstat(path, &status) == 0;
    if (taken && !S_ISSOCK(status.st_mode))
        return error_set(error, "%s is not a socket, and is left as it is", path);
    if (taken && is_stale(path) && unlink(path) != 0)
        return fail(error, path);
    *listener = (Listener){path, socket(AF_UNIX, SOCK_STREAM, 0)};
    if (listener->socket >= 0 && set_flags(listener->socket) &&
        bind_privately(listener->socket, &address) && listen(listener->socket, SOMAXCONN) == 0) {
        lstat(path, &listener->identity);
        return true;
    }
    if (errno == EADDRINUSE)
        error_set(error, "%s is being served already", path);
    else
        fail(error, path);
    if (listener->socket >= 0)
        close(listener->socket);
    return false;
}

struct pollfd socket_watch(const Listener *listener)
{
    return (struct pollfd){listener->socket, listener->out_of_descriptors ? 0 : POLLIN};
}

int socket_accept(Listener *listener)
{
    const int accepted = accept(listener->socket, NULL, NULL);
    listener->out_of_descriptors = accepted < 0 && (errno == EMFILE || errno == ENFILE);
    if (accepted < 0)
        return NO_SOCKET;
    if (set_flags(accepted))
        return accepted;
    close(accepted);
    return NO_SOCKET;
}

/* While the listener is open, no other file can be given its inode's number. */
void socket_stop_listening(const Listener *listener)
{
    struct stat now;
    if (lstat(listener->path, &now) == 0 && now.st_dev == listener->identity.st_dev &&
        now.st_ino == listener->identity.st_ino)
        unlink(listener->path);
    close(listener->socket);
}
