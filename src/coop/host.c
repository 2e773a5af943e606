#include "coop/host.h"

#include "coop/protocol.h"
#include "net/shutdown.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    PACKETS_AT_ONCE_MAX = 64, /* a guest waits for each command to be answered, so it needs few */
    REMARKS_AT_ONCE_MAX = 30, /* chat, pings and pauses */
    BACKLOG_BYTES_MAX = 1 << 18,
};
#define REMARK_INTERVAL (200 * NANOS_PER_MS)
/* For a guest to introduce itself, and to read a farewell. */
#define GUEST_PATIENCE (5 * NANOS_PER_SECOND)

typedef enum { VISIT_NONE, VISIT_ARRIVING, VISIT_STAYING, VISIT_LEAVING } VisitState;

/* One guest's connection. */
typedef struct {
    VisitState state;
    Link link;
    Nanos deadline; /* of its arriving or leaving */
    char name[HERO_NAME_SIZE];
    int32_t player;      /* NO_PLAYER for a watcher */
    int32_t followed;    /* the hero whose view it is sent, if it has none of its own standing */
    Nanos remarks_until; /* each remark puts this REMARK_INTERVAL further ahead of the clock */
    int32_t backlog_max;
    FrameWriter frames;
    Bytes status; /* as last sent */
} Visit;

struct Host {
    HostSetup setup;
    Turns turns;
    Bytes welcome, scratch;
    uint32_t endangered; /* as of this step */
    bool has_had_guests, was_unsaved;
    Visit visits[HOST_GUESTS_MAX];
};

Host *host_create(HostSetup setup)
{
    Host *const host = MEM_NEW(Host, 1);
    const Party *const party = &setup.game->state.party;
    const RunHeader header = header_of_new_run(setup.game);
    host->setup = setup;
    host->turns = (Turns){setup.game, setup.countdown, NO_PLAYER};
    header_put(&host->welcome, &header, setup.game->state.world.catalog);
    for (int32_t i = 0; i < party->count; i++) /* they may have been here when it was killed */
        turns_drop(&host->turns, i);
    return host;
}

PRINTF_LIKE(2, 3) static void write_log(const Host *host, const char *format, ...)
{
    Error line;
    TEXT_FORMAT_VARARGS(line.text, sizeof line.text, format);
    if (host->setup.log) {
        fprintf(host->setup.log, "%s\n", line.text);
        fflush(host->setup.log);
    }
}

static void put_farewell(Link *link, const char *reason)
{
    Bytes text = {0};
    bytes_append(&text, reason, (int32_t)strlen(reason));
    link_put(link, PACKET_FAREWELL, &text);
    bytes_free(&text);
}

/* Nothing more is read from it, and it has a while to take what is still to be sent. */
static void begin_leaving(Visit *visit, Nanos now)
{
    visit->state = VISIT_LEAVING;
    visit->link.ended = true;
    visit->deadline = now + GUEST_PATIENCE;
}

/* Ends a guest's visit, but leaves its hero in the party. `reason` is NULL if the guest has gone by
 * itself. */
static void dismiss(Host *host, Visit *visit, const char *reason, Nanos now)
{
    if (visit->player != NO_PLAYER)
        turns_drop(&host->turns, visit->player);
    if (reason) {
        put_farewell(&visit->link, reason);
        write_log(host, "%s was dropped: %s", *visit->name ? visit->name : "A guest", reason);
    } else if (visit->state == VISIT_STAYING) {
        write_log(host, "%s left.", visit->name);
    }
    visit->player = NO_PLAYER;
    begin_leaving(visit, now);
}

static void close_visit(Visit *visit)
{
    link_close(&visit->link);
    frame_writer_free(&visit->frames);
    bytes_free(&visit->status);
    *visit = (Visit){VISIT_NONE};
}

void host_destroy(Host *host, const char *reason)
{
    for (Visit *visit = host->visits; visit < host->visits + HOST_GUESTS_MAX; visit++) {
        if (visit->state == VISIT_NONE)
            continue;
        put_farewell(&visit->link, reason);
        link_flush(&visit->link);
        close_visit(visit);
    }
    turns_free(&host->turns);
    bytes_free(&host->welcome);
    bytes_free(&host->scratch);
    free(host);
}

void host_admit(Host *host, int socket, Nanos now)
{
    Link link = {socket};
    for (Visit *visit = host->visits; visit < host->visits + HOST_GUESTS_MAX; visit++) {
        if (visit->state == VISIT_NONE) {
            *visit = (Visit){VISIT_ARRIVING, link, now + GUEST_PATIENCE, .player = NO_PLAYER,
                             .backlog_max = BACKLOG_BYTES_MAX + host->welcome.count};
            return;
        }
    }
    put_farewell(&link, phrase("the host serves at most %d guests", HOST_GUESTS_MAX).text);
    link_flush(&link);
    link_close(&link);
}

static bool join_party(Host *host, Visit *visit, const Hello *hello, Error *refusal)
{
    Game *const game = host->setup.game;
    const Catalog *const catalog = game->state.world.catalog;
    const int32_t known = rules_player_named(&game->state, hello->name);
    const HeroClass *const wanted = CATALOG_FIND(catalog->classes, hello->class_id);
    const HeroClass *const own =
        known == NO_PLAYER ? NULL : game->state.world.heroes[known].hero_class;
    if (*hello->class_id && !wanted)
        return error_set(refusal, "there is no class \"%s\"", hello->class_id);
    if (own && game->state.party.players[known].presence != PRESENCE_DROPPED)
        return error_set(refusal, "%s is playing already; choose another name", hello->name);
    if (own && wanted && wanted != own && !hello->any_class)
        return error_set(refusal, "%s is in this party as a %s; join with no class to go on",
                         hello->name, own->id);
    visit->player = game_join(game, hello->name, wanted ? wanted : catalog->rules.default_class);
    return visit->player != NO_PLAYER ||
           error_set(refusal,
                     "the party has no room for another hero, and holds at most %d; you can watch",
                     PARTY_MAX);
}

static bool take_hello(Host *host, Visit *visit, Archive *archive, Error *refusal)
{
    Hello hello = {0};
    protocol_archive_hello(archive, &hello);
    if (archive->failed)
        return error_set(refusal, "its greeting cannot be read");
    if (strcmp(hello.version, protocol_version().text) != 0)
        return error_set(refusal,
                         "the host is version %s, and this guest is %s; they must be the same",
                         protocol_version().text, hello.version);
    if (!summary_check_name(hello.name, refusal))
        return false;
    if (game_is_over(host->setup.game))
        return error_set(refusal, "the run is over");
    text_format(visit->name, sizeof visit->name, "%s", hello.name);
    if (!hello.watches && !join_party(host, visit, &hello, refusal))
        return false;
    visit->state = VISIT_STAYING;
    host->has_had_guests = true;
    link_put(&visit->link, PACKET_WELCOME, &host->welcome);
    write_log(host, "%s %s.", visit->name, hello.watches ? "is watching" : "joined");
    return true;
}

static bool limit_remarks(Visit *visit, Nanos now, Error *refusal)
{
    visit->remarks_until = max_i64(visit->remarks_until, now) + REMARK_INTERVAL;
    return visit->remarks_until - now <= REMARKS_AT_ONCE_MAX * REMARK_INTERVAL ||
           error_set(refusal, "it flooded the party with chat, pings or pauses");
}

static bool take_command(Host *host, Visit *visit, Archive *archive, Nanos now, Error *refusal)
{
    Command command = {0};
    input_archive_command(archive, &command);
    if (archive->failed || archive->left > 0)
        return error_set(refusal, "it sent a command that cannot be read");
    if (visit->player == NO_PLAYER)
        return error_set(refusal, "a watcher cannot act");
    if (!protocol_allows(&command))
        return error_set(refusal, "a guest has no wizard's tools, and cannot abandon the run");
    if (command_has(&command, ANY_TIME) && !limit_remarks(visit, now, refusal))
        return false;
    turns_order(&host->turns, visit->player, command);
    return true;
}

static bool take_packet(Host *host, Visit *visit, const Packet *packet, Nanos now, Error *refusal)
{
    Archive archive = archive_loader(packet->bytes, packet->size);
    const bool greeted = visit->state == VISIT_STAYING;
    if (!greeted && packet->kind == PACKET_HELLO)
        return take_hello(host, visit, &archive, refusal);
    if (greeted && packet->kind == PACKET_COMMAND)
        return take_command(host, visit, &archive, now, refusal);
    if (greeted && packet->kind == PACKET_FOLLOW) {
        visit->followed++;
        return true;
    }
    if (visit->player != NO_PLAYER && packet->kind == PACKET_ACTIVE)
        turns_note_activity(&host->turns, visit->player);
    else if (visit->player != NO_PLAYER && packet->kind == PACKET_PAUSE)
        turns_toggle_pause(&host->turns, visit->player);
    else
        return error_set(refusal, "it sent what a guest does not say");
    return limit_remarks(visit, now, refusal);
}

static void receive_from(Host *host, Visit *visit, Nanos now)
{
    Error refusal = {""};
    Packet packet;
    LinkResult result = LINK_EMPTY;
    link_receive(&visit->link);
    for (int32_t count = 1; !*refusal.text && (result = link_next(&visit->link, GUEST_PACKET_MAX,
                                                                  &packet)) == LINK_PACKET;
         count++) {
        if (count > PACKETS_AT_ONCE_MAX)
            error_set(&refusal, "it sent more than %d packets without waiting for an answer",
                      PACKETS_AT_ONCE_MAX);
        else
            take_packet(host, visit, &packet, now, &refusal);
    }
    if (result == LINK_TOO_LARGE)
        error_set(&refusal, "it sent what is not this game's protocol");
    if (!*refusal.text && visit->state == VISIT_ARRIVING && now >= visit->deadline)
        error_set(&refusal, "it did not say who it is");
    if (*refusal.text || visit->link.ended || visit->link.broken)
        dismiss(host, visit, *refusal.text ? refusal.text : NULL, now);
}

/* A watcher, or a player whose hero has fallen, is shown the view of a hero who stands. */
static FrameViewer viewer_of(const Host *host, Visit *visit)
{
    const World *const world = &host->setup.game->state.world;
    const bool over = game_is_over(host->setup.game);
    const int32_t own = visit->player;
    if (own != NO_PLAYER && (over || world->heroes[own].body.hp > 0))
        return (FrameViewer){own, own, true};
    visit->followed %= world->hero_count;
    while (!over && world->heroes[visit->followed].body.hp == 0)
        visit->followed = (visit->followed + 1) % world->hero_count;
    return (FrameViewer){visit->followed, own == NO_PLAYER ? visit->followed : own, true};
}

static GuestStatus status_of(const Host *host, const Visit *visit, Nanos now)
{
    const Turns *const turns = &host->turns;
    const bool counts = turns->awaited && turns->deadline != NANOS_FOREVER;
    GuestStatus status = {
        visit->player,
        .awaited = turns->awaited,
        .endangered = host->endangered,
        .countdown_s = counts ? (int32_t)((turns->deadline - now - 1) / NANOS_PER_SECOND + 1) : 0,
        .paused_by = turns->paused_by,
        .is_unsaved = host->was_unsaved};
    if (visit->player != NO_PLAYER) {
        status.done = turns->players[visit->player].done;
        status.refused = turns->players[visit->player].refused;
        status.is_waiting = turns->awaited && turns->eager >> visit->player & 1;
    }
    return status;
}

static void put_update(Host *host, Visit *visit, Nanos now)
{
    Bytes *const scratch = &host->scratch;
    const bool shown =
        frame_write(&visit->frames, host->setup.game, viewer_of(host, visit), false, scratch);
    if (shown)
        link_put(&visit->link, PACKET_FRAME, scratch);
    GuestStatus status = status_of(host, visit, now);
    Archive archive = archive_saver(scratch);
    scratch->count = 0;
    protocol_archive_status(&archive, &status);
    if (!shown && scratch->count == visit->status.count &&
        memcmp(scratch->at, visit->status.at, (size_t)scratch->count) == 0)
        return;
    link_put(&visit->link, PACKET_STATUS, scratch);
    visit->status.count = 0;
    bytes_append(&visit->status, scratch->at, scratch->count);
}

/* Sends the guest what is new. Returns when to call it again, if no socket stirs. */
static Nanos send_to(Host *host, Visit *visit, Nanos now)
{
    if (visit->state == VISIT_STAYING)
        put_update(host, visit, now);
    link_flush(&visit->link);
    if (visit->state == VISIT_STAYING && visit->link.out.count > visit->backlog_max) {
        dismiss(host, visit, "it stopped reading", now);
        return now; /* the others are yet to be told */
    }
    if (visit->state == VISIT_LEAVING && (visit->link.out.count == 0 || now >= visit->deadline))
        close_visit(visit);
    return visit->state == VISIT_ARRIVING || visit->state == VISIT_LEAVING ? visit->deadline
                                                                           : NANOS_FOREVER;
}

static void save_run(Host *host)
{
    SavedRun *const saved = host->setup.saved;
    if (host->setup.game->state.party.is_coop)
        saved_run_pin(saved);
    const char *const trouble = saved_run_trouble(saved);
    if (trouble && !host->was_unsaved)
        write_log(host, "%s", trouble);
    host->was_unsaved = trouble;
}

Nanos host_step(Host *host, Nanos now)
{
    Visit *const end = host->visits + HOST_GUESTS_MAX;
    for (Visit *visit = host->visits; visit < end; visit++)
        if (visit->state == VISIT_ARRIVING || visit->state == VISIT_STAYING)
            receive_from(host, visit, now);
    Nanos next = turns_advance(&host->turns, now);
    if (next != NANOS_FOREVER) /* the countdown is shown in whole seconds */
        next = now + (next - now - 1) % NANOS_PER_SECOND + 1;
    host->endangered = turns_endangered(&host->turns);
    if (host->setup.saved)
        save_run(host);
    for (Visit *visit = host->visits; visit < end; visit++)
        if (visit->state != VISIT_NONE)
            next = min_i64(next, send_to(host, visit, now));
    return host->setup.saved ? min_i64(next, saved_run_tend(host->setup.saved, now)) : next;
}

static bool has_work(const Host *host)
{
    bool visited = false;
    bool sending = false;
    for (const Visit *visit = host->visits; visit < host->visits + HOST_GUESTS_MAX; visit++) {
        visited |= visit->state != VISIT_NONE;
        sending |= visit->state == VISIT_LEAVING;
    }
    if (game_is_over(host->setup.game))
        return sending;
    return visited || !host->has_had_guests || !host->setup.ends_when_left;
}

/* Once the run is over each guest has its last frame, and can look that over without the host. */
static void end_visits(Host *host, Nanos now)
{
    for (Visit *visit = host->visits; visit < host->visits + HOST_GUESTS_MAX; visit++) {
        if (visit->state != VISIT_STAYING && visit->state != VISIT_ARRIVING)
            continue;
        put_farewell(&visit->link, "the run is over");
        begin_leaving(visit, now);
    }
}

bool host_serve(Host *host, Listener *listener, Error *error)
{
    for (;;) {
        const Nanos now = clock_now();
        Nanos next = host_step(host, now);
        if (game_is_over(host->setup.game))
            end_visits(host, now);
        if (!has_work(host) || shutdown_requested())
            return true;
        struct pollfd watched[2 + HOST_GUESTS_MAX] = {socket_watch(listener), shutdown_watch()};
        nfds_t count = 2;
        for (const Visit *visit = host->visits; visit < host->visits + HOST_GUESTS_MAX; visit++)
            if (visit->state != VISIT_NONE)
                watched[count++] = link_watch(&visit->link);
        if (listener->out_of_descriptors)
            next = min_i64(next, now + ACCEPT_RETRY_MS * NANOS_PER_MS);
        if (poll(watched, count, clock_poll_timeout(next)) < 0 && errno != EINTR)
            return file_failed(error, listener->path);
        const int socket = watched[0].revents || listener->out_of_descriptors
                               ? socket_accept(listener)
                               : NO_SOCKET;
        if (socket != NO_SOCKET)
            host_admit(host, socket, clock_now());
    }
}
