#include "coop/guest.h"

#include "net/socket.h"
#include "store/header.h"

#include <errno.h>
#include <stdlib.h>

#define HOST_PATIENCE (10 * NANOS_PER_SECOND)

static bool take_welcome(Guest *guest, const Packet *packet)
{
    RecordFile file = {0};
    RunHeader header;
    bytes_append(&file.bytes, packet->bytes, packet->size);
    records_scan(&file);
    guest->frames.view.catalog = guest->catalog =
        header_get(&file, &header, &(bool){false}, &(Error){""});
    records_free(&file);
    return guest->catalog != NULL;
}

static void note_trouble(Guest *guest, uint32_t was_endangered)
{
    const View *const view = guest_view(guest);
    for (int32_t i = 0; i < view->party_count; i++) {
        const SeenMember *const member = &view->party[i];
        const bool met_danger = (guest->status.endangered & ~was_endangered) >> i & 1;
        const bool suffers = member->presence != PRESENCE_HERE && member->hp < guest->health[i];
        guest->in_trouble |= (uint32_t)(i != guest->status.player && (met_danger || suffers)) << i;
        guest->health[i] = member->hp;
    }
}

static bool take_status(Guest *guest, Archive *archive)
{
    const uint32_t was_endangered = guest->status.endangered;
    protocol_archive_status(archive, &guest->status);
    guest->frames.messages.fresh_from = min_i64(guest->fresh_from, guest->frames.messages.count);
    guest->is_whole = guest->frames.in_step;
    if (!guest->is_whole || archive->failed)
        return false;
    note_trouble(guest, was_endangered);
    return true;
}

/* Returns false if it makes no sense. */
static bool take_packet(Guest *guest, const Packet *packet)
{
    Archive archive = archive_loader(packet->bytes, packet->size);
    switch (packet->kind) {
    case PACKET_WELCOME:
        return !guest->catalog && take_welcome(guest, packet);
    case PACKET_FRAME:
        guest->is_whole = false;
        return guest->catalog &&
               frame_read(&guest->frames,
                          &(StoredRecord){RECORD_FRAME, 0, packet->bytes, packet->size});
    case PACKET_STATUS:
        return take_status(guest, &archive);
    case PACKET_FAREWELL:
        error_set(&guest->farewell, "%.*s", packet->size, (const char *)packet->bytes);
        return true;
    default:
        return false;
    }
}

bool guest_receive(Guest *guest)
{
    bool any = false;
    link_flush(&guest->link);
    while (guest_is_connected(guest) && link_receive(&guest->link)) {
        Packet packet;
        LinkResult result = LINK_EMPTY;
        any = true;
        while (guest_is_connected(guest) &&
               (result = link_next(&guest->link, HOST_PACKET_MAX, &packet)) != LINK_EMPTY)
            if (result == LINK_TOO_LARGE || !take_packet(guest, &packet))
                error_set(&guest->farewell, "what answers there is not a party's host");
    }
    if (guest_is_connected(guest) && guest->link.ended) {
        error_set(&guest->farewell, "the host has gone");
        return true;
    }
    return any;
}

bool guest_await(Guest *guest, Nanos deadline)
{
    while (guest_is_connected(guest) && clock_now() < deadline) {
        struct pollfd watched = link_watch(&guest->link);
        if (poll(&watched, 1, clock_poll_timeout(deadline)) < 0 && errno == EINTR)
            return false;
        if (guest_receive(guest))
            return true;
    }
    return false;
}

static void send_packet(Guest *guest, PacketKind kind, Bytes *content)
{
    link_put(&guest->link, (uint8_t)kind, content);
    link_flush(&guest->link);
    bytes_free(content);
}

Guest *guest_join(const char *path, Hello hello, Error *error)
{
    const int socket = socket_connect(path, error);
    if (socket == NO_SOCKET) {
        if (errno == ENOENT || errno == ECONNREFUSED)
            error_set(error, "no party is hosted at %s", path);
        return NULL;
    }
    Guest *const guest = MEM_NEW(Guest, 1);
    Bytes content = {0};
    Archive archive = archive_saver(&content);
    guest->link.socket = socket;
    text_format(hello.version, sizeof hello.version, "%s", protocol_version().text);
    protocol_archive_hello(&archive, &hello);
    send_packet(guest, PACKET_HELLO, &content);
    for (const Nanos deadline = clock_now() + HOST_PATIENCE;
         !guest->is_whole && guest_await(guest, deadline);) {
    }
    guest->fresh_from = max_i64(0, guest->frames.messages.count - 1);
    guest->frames.messages.fresh_from = guest->fresh_from;
    if (guest->is_whole)
        return guest;
    error_set(error, "%s",
              guest_is_connected(guest) ? "the host does not answer" : guest->farewell.text);
    guest_leave(guest);
    return NULL;
}

void guest_leave(Guest *guest)
{
    link_close(&guest->link);
    frame_reader_free(&guest->frames);
    catalog_free(guest->catalog);
    free(guest);
}

uint32_t guest_take_trouble(Guest *guest)
{
    const uint32_t friends = guest->in_trouble;
    guest->in_trouble = 0;
    return friends;
}

void guest_command(Guest *guest, Command command)
{
    Bytes content = {0};
    Archive archive = archive_saver(&content);
    input_archive_command(&archive, &command);
    guest->sent++;
    guest->fresh_from = guest->frames.messages.count;
    send_packet(guest, PACKET_COMMAND, &content);
}

void guest_signal(Guest *guest, PacketKind kind)
{
    send_packet(guest, kind, &(Bytes){0});
}
