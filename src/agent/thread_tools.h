/* THREADS and its console, for an outside player who is a wizard. Main thread only. */
#ifndef AGENT_THREAD_TOOLS_H
#define AGENT_THREAD_TOOLS_H

#include "base/json.h"
#include "game/game.h"

/* Lets the ticks under way end, so that figures do not depend on how soon they are asked for. */
void thread_tools_await_workers(Game *game);
/* Carries out a line of the console, and says what came of it. `home_option` may be NULL. */
bool thread_tools_command(Game *game, const char *home_option, const char *line, Error *outcome);
/* Writes the workers, their latest batches and the pools as members of the open object. */
void thread_tools_json(Json *json, const Game *game);

#endif
