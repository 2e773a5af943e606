/* Folds a run of like messages into sentences: "3 goblins hit you for 21." Main thread only. */
#ifndef PLAYER_MESSAGE_FOLD_H
#define PLAYER_MESSAGE_FOLD_H

#include "player/message_log.h"

/* Each is briefer than the one before. */
typedef enum {
    BREVITY_BY_KIND, /* the blows of each kind of monster have a sentence */
    BREVITY_MERGED,  /* the blows of all kinds share one */
    BREVITY_VITAL,   /* the same, and what is not vital is left out */
    BREVITY_COUNT
} Brevity;

/* Reads the messages from number `first` to before `end`, all of which must still be kept. */
typedef struct {
    const MessageLog *log;
    int64_t first, end;
    Brevity brevity;
    bool with_minds;           /* whether a wizard's TONE_MIND messages are read */
    int32_t left_out;          /* how many BREVITY_VITAL has passed over */
    bool taken[MESSAGES_KEPT]; /* counted from `first` */
} MessageFolder;

typedef struct {
    Tone tone;
    char text[2 * MESSAGE_TEXT_SIZE];
} Sentence;

/* False when there are no more. */
bool message_fold_next(MessageFolder *folder, Sentence *sentence);

#endif
