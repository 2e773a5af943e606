/* What a host and its guests say to each other. Both ends must be of one version, so only the
 * greeting's first field and the farewell must stay as they are. docs/coop.md lists the limits. */
#ifndef COOP_PROTOCOL_H
#define COOP_PROTOCOL_H

#include "game/input.h"
#include "net/link.h"

enum {
    GUEST_PACKET_MAX = 512,
    HOST_PACKET_MAX = 80 << 20, /* the data that a run began with, mods and all */
    VERSION_TEXT_SIZE = 64,
};

typedef enum {
    /* From a guest. */
    PACKET_HELLO = 'H',
    PACKET_COMMAND = 'C',
    PACKET_PAUSE = 'P',  /* or go on */
    PACKET_ACTIVE = 'A', /* its player has pressed a key that gave no command */
    PACKET_FOLLOW = 'N', /* look through the next hero's eyes */
    /* From the host. */
    PACKET_WELCOME = 'W', /* the run's header, as a journal begins */
    PACKET_FRAME = 'F',
    PACKET_STATUS = 'S',  /* ends each update; a frame is not shown without it */
    PACKET_FAREWELL = 'B' /* the reason, as plain text */
} PacketKind;

typedef struct {
    char version[VERSION_TEXT_SIZE];
    char name[HERO_NAME_SIZE];
    char class_id[ENTRY_ID_MAX + 1]; /* empty for the default */
    bool watches;
    bool any_class; /* if the hero is in the party already, whatever class it has */
} Hello;

typedef struct {
    int32_t player;      /* the guest's own; NO_PLAYER for a watcher */
    int64_t done;        /* how many of its commands have been dealt with */
    bool refused;        /* the last of those */
    uint32_t awaited;    /* a bit for each player whom the clock is waiting for */
    uint32_t endangered; /* and for each whose hero is in danger */
    bool is_waiting;     /* this guest's hero is held up by those awaited */
    int32_t countdown_s; /* until the clock stops waiting; 0 if it never will */
    int32_t paused_by;   /* or NO_PLAYER */
    bool is_unsaved;     /* the host cannot write the run */
} GuestStatus;

/* This program's version, and those of its rules and formats. */
Phrase protocol_version(void);
/* A guest has no wizard's tools, and cannot end the run for the others. */
bool protocol_allows(const Command *command);
/* When loading, stops after a version that is not this program's. */
void protocol_archive_hello(Archive *archive, Hello *hello);
void protocol_archive_status(Archive *archive, GuestStatus *status);

#endif
