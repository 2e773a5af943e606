/* What an outside player may say. A verb is one row of a table, from which parsing and help
 * follow. Main thread only. */
#ifndef AGENT_ORDER_H
#define AGENT_ORDER_H

#include "base/json.h"
#include "player/journey.h"

typedef enum {
    ORDER_COMMAND,
    ORDER_JOURNEY, /* its goal and direction are the command's */
    ORDER_FIGHT,
    ORDER_DESCEND,
    ORDER_ASCEND,
    ORDER_LOOK,
    ORDER_HELP,
    ORDER_RESET,
} OrderKind;

typedef struct {
    OrderKind kind;
    Command command;
    JourneyKind journey;
    bool seeded;
    uint64_t seed;
    const HeroClass *calling; /* NULL if none is named */
} Order;

/* Checks the words alone: whether the order can be carried out is for the rules. */
bool order_parse(const char *line, const View *view, Order *order, Problem *problem);
/* Writes an array with each verb's usage and meaning. */
void order_list(Json *json, const char *key);

#endif
