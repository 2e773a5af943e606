/* A guest's end of a party's game: commands go to the host, and views come back. Main thread only.
 */
#ifndef COOP_GUEST_H
#define COOP_GUEST_H

#include "coop/protocol.h"
#include "store/frame.h"

/* It must not be moved. */
typedef struct {
    Link link;
    Catalog *catalog;
    FrameReader frames;
    GuestStatus status;
    bool is_whole;             /* the view and the status go together */
    int64_t sent;              /* commands */
    int64_t fresh_from;        /* the first message since the last of those */
    uint32_t in_trouble;       /* for guest_take_trouble() */
    int32_t health[PARTY_MAX]; /* of each hero, at the last status */
    Error farewell;            /* why it is no longer connected; empty while it is */
} Guest;

/* Connects, and waits for the first view. `hello` needs no version. Returns NULL, saying why, if
 * there is no host or it refuses. */
Guest *guest_join(const char *path, Hello hello, Error *error);
void guest_leave(Guest *guest);

static inline const View *guest_view(const Guest *guest)
{
    return &guest->frames.view;
}

static inline bool guest_is_connected(const Guest *guest)
{
    return !*guest->farewell.text;
}

/* Whether it lost the host before seeing the end of the run. */
static inline bool guest_was_cut_off(const Guest *guest)
{
    return !guest_is_connected(guest) &&
           !(guest->is_whole && guest->frames.summary.outcome != OUTCOME_NONE);
}

/* Whether every command that it has sent has been carried out or refused. */
static inline bool guest_is_answered(const Guest *guest)
{
    return guest->status.done >= guest->sent;
}

/* Takes in whatever has come. Returns whether anything had. */
bool guest_receive(Guest *guest);
/* Waits until something comes, or the deadline. Returns whether it did. */
bool guest_await(Guest *guest, Nanos deadline);
/* A bit for each friend who, since the last call, has come into danger, or has been wounded with
 * nobody playing its hero. A player should not hurry the clock on without knowing of either. */
uint32_t guest_take_trouble(Guest *guest);
void guest_command(Guest *guest, Command command);
/* For a packet that holds nothing. */
void guest_signal(Guest *guest, PacketKind kind);

#endif
