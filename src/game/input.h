/* Everything that reaches a game from outside. The same seed and the same inputs give the same
 * world, so these are what a journal holds. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "catalog/catalog.h"
#include "player/command.h"
#include "player/view.h"
#include "threads/thread_command.h"

/* Recordings store these numbers: add new ones at the end. */
typedef enum {
    INPUT_COMMAND,
    INPUT_THREAD_COMMAND,
    /* Departures from the rule that a batch is adopted exactly when it is due. */
    INPUT_MISSED, /* it was not there, and the game went on */
    INPUT_LATE,   /* it came after that, and is adopted now */
    INPUT_LOST,   /* it will never come */
    /* In a party. */
    INPUT_JOIN, /* the command's `words` are the name, and its `id` the class */
    INPUT_PRESENCE,
} InputKind;

/* A point in a run. Much can happen in one millisecond, so the steps taken tell points apart. */
typedef struct {
    GameMs at_ms;
    int64_t steps;
} Instant;

static inline bool instant_equal(Instant a, Instant b)
{
    return a.at_ms == b.at_ms && a.steps == b.steps;
}

void input_archive_instant(Archive *archive, Instant *instant);

typedef struct {
    InputKind kind;
    Command command;
    ThreadCommand thread_command;
    int32_t bucket;
    int32_t player; /* whose command or presence it is */
    Presence presence;
    /* Set by the game. */
    int64_t sequence;
    Instant when;
} Input;

/* Is given each input before it takes effect. */
typedef struct {
    void (*take)(void *context, const Input *input);
    void *context;
} InputSink;

enum { INPUT_RECORD_VERSION = 2 };

void input_archive_command(Archive *archive, Command *command);
/* Each input stands alone, so that a journal can be read on past a damaged one. */
void input_archive(Archive *archive, Input *input);

#endif
