/* Plays the games of `bot --jobs` at once, and gives their results in the order of their seeds.
 *
 * A world has one main thread, so each game runs in a child process, and one that dies loses no
 * other. Where the system allows fewer processes, fewer run; where it allows none, or with one
 * job, the caller's process plays. Main thread only, while there is no other thread. */
#ifndef APP_BOT_JOBS_H
#define APP_BOT_JOBS_H

#include "app/bot_game.h"

typedef struct BotJobs BotJobs;

/* `setup` is borrowed. Its options give the seeds and the number of jobs. */
BotJobs *bot_jobs_open(const BotGameSetup *setup);
/* Waits for the next game; call it at most once a seed. False if that game's process died. */
bool bot_jobs_next(BotJobs *jobs, BotGameResult *result, Error *error);
/* Waits for any games that are still running, so that their recordings are whole. */
void bot_jobs_close(BotJobs *jobs);

#endif
