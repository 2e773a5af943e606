/* What a player has been told and shown. Main thread only. */
#ifndef PLAYER_MESSAGE_LOG_H
#define PLAYER_MESSAGE_LOG_H

#include "catalog/catalog.h"

enum { MESSAGES_KEPT = 200, MESSAGE_TEXT_SIZE = 160 };

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_STORY,
    TONE_MIND, /* what a monster thought; told only to a wizard */
    TONE_REFUSAL
} Tone;

typedef struct {
    Tone tone;
    GameMs at_ms;
    char text[MESSAGE_TEXT_SIZE];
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
    Point from, to; /* a blast is at `to` */
    int32_t radius;
    const Color *color; /* may be NULL */
} Cue;

enum { CUES_KEPT = 32 };

/* Numbered from 0 like messages: cue N is at ring[N % CUES_KEPT] while it is among the latest. */
typedef struct {
    Cue ring[CUES_KEPT];
    int64_t count;
} CueLog;

Message *message_log_add(MessageLog *log, Tone tone, GameMs at_ms);
/* NULL if it is not kept, or is yet to happen. */
const Message *message_log_get(const MessageLog *log, int64_t number);
/* The messages from number `from` on. Loading lays them over those that the log has. */
void message_log_archive(Archive *archive, MessageLog *log, int64_t from);

#endif
