/* Packets over a socket that never blocks. A packet is a byte for its kind, its size in four bytes
 * with the lowest first, and that many bytes. One thread at a time. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "base/bytes.h"

#include <poll.h>

typedef struct {
    int socket;
    Bytes in, out;
    int32_t taken; /* of `in` */
    bool ended;    /* nothing more can be read */
    bool broken;   /* or written */
} Link;

typedef struct {
    uint8_t kind;
    const uint8_t *bytes; /* valid until the next link_receive() */
    int32_t size;
} Packet;

typedef enum { LINK_EMPTY, LINK_PACKET, LINK_TOO_LARGE } LinkResult;

/* Reads what has come, up to 64 KiB. Returns whether there was anything. */
bool link_receive(Link *link);
LinkResult link_next(Link *link, int32_t size_max, Packet *packet);
void link_put(Link *link, uint8_t kind, const Bytes *content);
/* Sends as much as the socket will take. */
void link_flush(Link *link);
struct pollfd link_watch(const Link *link);
void link_close(Link *link);

#endif
