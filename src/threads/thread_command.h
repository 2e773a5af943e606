/* The commands that control workers: their syntax, help and completion. Any thread. */
#ifndef THREADS_THREAD_COMMAND_H
#define THREADS_THREAD_COMMAND_H

#include "base/error.h"
#include "threads/report.h"

/* Recordings store these numbers: add new ones at the end. */
typedef enum {
    THREAD_PAUSE,
    THREAD_RESUME,
    THREAD_RATE,
    THREAD_GOVERNOR,
    THREAD_KILL,
    THREAD_RESTART,
    THREAD_REAP,
    THREAD_INJECT,
    THREAD_HELP,
    THREAD_STEP, /* the manager's client carries out this one */
    THREAD_RESET,
    THREAD_SPAWN, /* and parses the rest of this one too */
    THREAD_TRACE, /* whoever has the console writes the files */
    THREAD_VERB_COUNT
} ThreadVerb;

/* In place of a worker's name, for `pause` and `resume`. */
#define THREAD_ALL "all"

typedef enum { INJECT_NONE, INJECT_STALL, INJECT_HANG, INJECT_CRASH } Injection;

typedef struct {
    ThreadVerb verb;
    char worker[WORKER_NAME_SIZE]; /* empty if the verb takes none */
    /* Milliseconds, thousandths, an Injection, the verb to explain (or -1), or a client's own. */
    int32_t value;
} ThreadCommand;

/* Workers are named as in `report`. A refusal says what would have been right. */
bool thread_command_parse(const char *line, const ThreadsReport *report, ThreadCommand *command,
                          Error *error);
/* Extends the last word of `line` as far as is certain. Returns the choices, if several remain. */
Phrase thread_command_complete(char *line, size_t size, const ThreadsReport *report);
/* What a command that was carried out has to say; for THREAD_HELP, the help. */
Phrase thread_command_reply(const ThreadCommand *command);

#endif
