/* Events: how the rules say what has happened, without words. Private to rules/. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "rules/action.h"
#include "rules/event_table.h"

#define EVENT_VERB(verb, ...) EVENT_##verb,
typedef enum { EVENT_LIST(EVENT_VERB) } EventVerb;

/* An event sets only the fields that its row in event_table.h uses. */
typedef struct {
    EventVerb verb;
    const Actor *subject, *object;
    const MonsterKind *kind; /* of a subject that is gone */
    Point at;
    int32_t amount, limit;
    const char *thing, *other; /* names or sentences from the data */
    const Item *item;
    bool extra; /* the part of the wording in square brackets applies */
} Event;

/* Words the event for each player who perceives it. */
void event_emit(GameState *state, const Event *event);
/* Tells the hero's player why a command cannot be carried out. Returns 0, the time that it took. */
int32_t event_refuse(GameState *state, const Hero *hero, Event event);
#define EMIT(state, ...) event_emit(state, &(Event){__VA_ARGS__})
#define REFUSE(state, hero, ...) event_refuse(state, hero, (Event){__VA_ARGS__})

/* Shows a cue to each player who can see either end of it. */
void event_cue(GameState *state, Cue shown);
/* "the goblins", or what those of no faction are called. */
const char *event_side_name(const GameState *state, Side side);
/* Notes a wound for the summary, if it is the closest call that the hero has lived through. */
void event_hero_survives(GameState *state, const Actor *victim, const Cause *cause);
/* Words a hero's death for the summary and the log, and ends the run if no hero is left. */
void event_hero_dies(GameState *state, const Actor *victim, const Cause *killer);

#endif
