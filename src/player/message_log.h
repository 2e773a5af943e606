/* What a player has been told and shown. Main thread only. */
#ifndef PLAYER_MESSAGE_LOG_H
#define PLAYER_MESSAGE_LOG_H

#include "base/id.h"
#include "catalog/catalog.h"

enum { MESSAGES_KEPT = 200, MESSAGE_TEXT_SIZE = 160 };

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_STORY,
    TONE_MIND, /* what a monster thought; told only to a wizard */
    TONE_REFUSAL,
    TONE_NOTICE, /* a warning that journeys allow for, and so do not stop at */
} Tone;

enum { FOLD_GAP = '*' };

/* What a message needs in order to share a sentence with others like it. */
typedef struct {
    char pattern[96]; /* "* hit you", where the names go in the gap; empty if only repeats fold */
    char name[48];    /* "the goblin", or "poisoned" */
    char plural[48];  /* "goblins"; empty for a status */
    ActorId id;       /* tells two goblins from one that struck twice; 0 if it is unseen */
    bool has_amount;  /* the text ends with it, in brackets */
    int32_t amount;
} Fold;

typedef struct {
    Tone tone;
    GameMs at_ms;
    char text[MESSAGE_TEXT_SIZE];
    bool begins_turn;
    bool vital; /* it is about the hero, or is more than a plain remark */
    Fold fold;
} Message;

/* Messages are numbered from 0, and the latest are kept. All zeroes is an empty log. */
typedef struct {
    Message ring[MESSAGES_KEPT];
    int64_t count;
    int64_t fresh_from; /* the first since the hero's last command */
} MessageLog;

typedef enum { CUE_BOLT, CUE_BLAST } CueKind;

/* Something that a screen may show for a moment. Cues are not saved, and no rule reads them. */
typedef struct {
    CueKind kind;
    Point from, to;     /* a blast is at `to` */
    int32_t radius;     /* a bolt that has one is magic, and gives light */
    const Color *color; /* may be NULL */
} Cue;

enum { CUES_KEPT = 32 };

/* Numbered from 0 like messages: cue N is at ring[N % CUES_KEPT] while it is among the latest. */
typedef struct {
    Cue ring[CUES_KEPT];
    int64_t count;
} CueLog;

/* A turn runs from one command to the next. The hero is busy with the last until `ready_ms`, and
 * after that, as in real time, turns go by the clock. */
Message *message_log_add(MessageLog *log, Tone tone, GameMs at_ms, GameMs ready_ms);
/* The number of the first that is still kept. */
int64_t message_log_oldest(const MessageLog *log);
/* The first kept message of the same turn. A refusal that is repeated stays in one turn. */
int64_t message_log_turn_start(const MessageLog *log, int64_t number);
/* NULL if it is not kept, or is yet to happen. */
const Message *message_log_get(const MessageLog *log, int64_t number);
/* The messages from number `from` on. Loading lays them over those that the log has. */
void message_log_archive(Archive *archive, MessageLog *log, int64_t from);

#endif
