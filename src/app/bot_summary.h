/* The summary of many games: win rate by class, and deaths by depth and by cause. It owns its
 * lists, and all zeroes is an empty one. */
#ifndef APP_BOT_SUMMARY_H
#define APP_BOT_SUMMARY_H

#include "app/bot_game.h"

#include <stdio.h>

typedef struct {
    const HeroClass *hero_class;
    int64_t games, won, died, stuck;
} ClassCount;

typedef struct {
    Phrase cause;
    int64_t deaths;
} CauseCount;

typedef struct {
    ClassCount all;
    VEC_OF(ClassCount) classes;
    VEC_OF(CauseCount) causes;        /* commonest first */
    int64_t deaths_at[DEPTH_MAX + 1]; /* by the deepest level reached */
    int64_t winners_met, winners_kills;
} BotSummary;

/* The games of one class must come together. */
void bot_summary_add(BotSummary *summary, const HeroClass *hero_class, const BotGameResult *result);
void bot_summary_print(const BotSummary *summary, FILE *out);
void bot_summary_free(BotSummary *summary);

#endif
