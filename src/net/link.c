#include "net/link.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { HEAD_BYTES = 5, READ_BYTES = 64 << 10 };

static void drop_front(Bytes *bytes, int32_t count)
{
    bytes->count -= count;
    if (count > 0)
        memmove(bytes->at, bytes->at + count, (size_t)bytes->count);
}

bool link_receive(Link *link)
{
    drop_front(&link->in, link->taken);
    link->taken = 0;
    const ssize_t got = recv(link->socket, bytes_extend(&link->in, READ_BYTES), READ_BYTES, 0);
    link->in.count -= READ_BYTES - (got > 0 ? (int32_t)got : 0);
    link->ended |= got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
    return got > 0;
}

LinkResult link_next(Link *link, int32_t size_max, Packet *packet)
{
    const int32_t left = link->in.count - link->taken - HEAD_BYTES;
    if (left < 0)
        return LINK_EMPTY;
    const uint8_t *const head = link->in.at + link->taken;
    uint32_t size = 0;
    for (int32_t i = HEAD_BYTES - 1; i > 0; i--)
        size = size << 8 | head[i];
    if (size > (uint32_t)size_max)
        return LINK_TOO_LARGE;
    if (size > (uint32_t)left)
        return LINK_EMPTY;
    *packet = (Packet){head[0], head + HEAD_BYTES, (int32_t)size};
    link->taken += HEAD_BYTES + (int32_t)size;
    return LINK_PACKET;
}

void link_put(Link *link, uint8_t kind, const Bytes *content)
{
    uint8_t *const head = bytes_extend(&link->out, HEAD_BYTES);
    head[0] = kind;
    for (int32_t i = 1; i < HEAD_BYTES; i++)
        head[i] = (uint8_t)(content->count >> 8 * (i - 1));
    bytes_append(&link->out, content->at, content->count);
}

void link_flush(Link *link)
{
    if (link->out.count == 0)
        return;
    const ssize_t sent = send(link->socket, link->out.at, (size_t)link->out.count, MSG_NOSIGNAL);
    link->broken |= sent < 0 && errno != EAGAIN && errno != EINTR;
    drop_front(&link->out, link->broken ? link->out.count : (sent > 0 ? (int32_t)sent : 0));
}

struct pollfd link_watch(const Link *link)
{
    const int events = (link->ended ? 0 : POLLIN) | (link->out.count > 0 ? POLLOUT : 0);
    return (struct pollfd){events ? link->socket : -1, (short)events};
}

void link_close(Link *link)
{
    close(link->socket);
    bytes_free(&link->in);
    bytes_free(&link->out);
}
