/* The View as JSON, for outside players. docs/agent.md lists the members. Main thread only. */
#ifndef AGENT_VIEW_JSON_H
#define AGENT_VIEW_JSON_H

#include "base/json.h"
#include "player/view.h"

/* Adds members to an object that is open. Messages are those from `first_event` on. */
void view_json(Json *json, const View *view, int64_t first_event);
/* Adds those that are too large to send at every step. */
void view_json_details(Json *json, const View *view);

#endif
