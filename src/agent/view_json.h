/* The View as JSON, for outside players. docs/agent.md lists the members. Main thread only. */
#ifndef AGENT_VIEW_JSON_H
#define AGENT_VIEW_JSON_H

#include "base/json.h"
#include "player/view.h"

/* How many of a game's events and cues have been sent. */
typedef struct {
    int64_t messages, cues;
} SentCounts;

/* Adds members to an object that is open, and moves `sent` on. */
void view_json(Json *json, const View *view, SentCounts *sent);
/* Adds those that are too large to send at every step. */
void view_json_details(Json *json, const View *view);

#endif
