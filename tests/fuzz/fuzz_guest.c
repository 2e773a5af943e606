/* Gives a host arbitrary bytes from one guest, beside another who behaves and must never be
 * dropped. An odd first byte has the stranger greet the host properly before the rest. */
#include "coop/host.h"
#include "coop/protocol.h"
#include "fuzz/require.h"

#include <sys/socket.h>

enum { BYTES_A_STEP = 24 };

static Link knock(Host *host, const char *name)
{
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "no sockets");
    host_admit(host, ends[1], 0);
    Link link = {ends[0]};
    Hello hello = {0};
    Bytes content = {0};
    Archive archive = archive_saver(&content);
    text_format(hello.version, sizeof hello.version, "%s", protocol_version().text);
    text_format(hello.name, sizeof hello.name, "%s", name);
    protocol_archive_hello(&archive, &hello);
    if (*name)
        link_put(&link, PACKET_HELLO, &content);
    link_flush(&link);
    bytes_free(&content);
    return link;
}

/* Returns whether the host said farewell. */
static bool read_all(Link *link)
{
    Packet packet;
    bool dropped = false;
    while (link_receive(link)) {
        while (link_next(link, HOST_PACKET_MAX, &packet) == LINK_PACKET) {
            if (packet.kind == PACKET_FAREWELL)
                require_told(phrase("%.*s", packet.size, (const char *)packet.bytes).text);
            dropped |= packet.kind == PACKET_FAREWELL;
        }
    }
    return dropped;
}

static void check_run(const Game *game)
{
    const Player *const first = &game->state.party.players[0];
    require(!first->summary.wizard && first->summary.outcome != OUTCOME_ABANDONED,
            "a guest had power over the run");
    for (int64_t i = message_log_oldest(&first->messages); i < first->messages.count; i++)
        require(text_is_printable(message_log_get(&first->messages, i)->text),
                "control codes reached another player");
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    static GameHost engine;
    if (!engine.catalog)
        engine = (GameHost){catalog_load(CATALOG_BUILT_IN, &(Diagnostics){0}),
                            manager_create((ManagerConfig){.never_restart = true})};
    require(engine.catalog, "the built-in catalog does not load");
    Game *const game = game_create(engine, (GameSetup){1});
    Host *const host = host_create((HostSetup){game, .countdown = NANOS_PER_SECOND});
    Link friend = knock(host, "Ada");
    Link stranger = knock(host, size > 0 && input[0] % 2 ? "Eve" : "");
    Nanos now = 0;
    for (size_t at = 1; at < size; at += BYTES_A_STEP, now += 100 * NANOS_PER_MS) {
        bytes_append(&stranger.out, input + at, min_i32(BYTES_A_STEP, (int32_t)(size - at)));
        link_flush(&stranger);
        host_step(host, now);
        read_all(&stranger);
        require(!read_all(&friend), "the guest who behaves was dropped");
    }
    check_run(game);
    host_destroy(host, "closed");
    link_close(&friend);
    link_close(&stranger);
    game_destroy(game);
    return 0;
}
