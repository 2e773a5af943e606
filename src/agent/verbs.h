/* What an outside player may say. A verb is one row of a table, from which parsing and help
 * follow. Main thread only. */
#ifndef AGENT_VERBS_H
#define AGENT_VERBS_H

#include "base/json.h"
#include "player/journey.h"

typedef enum {
    INSTRUCTION_COMMAND,
    INSTRUCTION_JOURNEY, /* its goal and direction are the command's */
    INSTRUCTION_FIGHT,
    INSTRUCTION_DESCEND,
    INSTRUCTION_ASCEND,
    INSTRUCTION_LOOK,
    INSTRUCTION_HELP,
    INSTRUCTION_RESET,
    INSTRUCTION_THREADS,
    INSTRUCTION_THREAD_COMMAND,
} InstructionKind;

typedef struct {
    InstructionKind kind;
    Command command;
    JourneyKind journey;
    bool seeded;
    uint64_t seed;
    const HeroClass *hero_class; /* NULL if none is named */
    const char *thread_command;  /* the rest of the line, borrowed */
} Instruction;

/* Checks the words alone: whether the order can be carried out is for the rules. */
bool verbs_parse(const char *line, const View *view, Instruction *instruction, Error *error);
/* Writes an array with each verb's usage and meaning. */
void verbs_list(Json *json, const char *key);

#endif
