/* One whole game played by the bot. */
#ifndef APP_MATCH_H
#define APP_MATCH_H

#include "app/app.h"
#include "app/spectator.h"
#include "bot/bot.h"

typedef struct {
    const Options *options;
    const Catalog *catalog;
    const HeroClass *calling;
    BotStyle style;
    Spectator *spectator; /* may be NULL */
} MatchSetup;

/* It has no pointers, so it can cross a pipe. */
typedef struct {
    uint64_t seed, hash;
    Outcome outcome; /* OUTCOME_NONE: stuck, or the viewer left */
    int32_t deepest, turns;
    Phrase cause;
    Problem trouble; /* with its recording; empty if none */
} MatchResult;

MatchResult match_play(const MatchSetup *setup, uint64_t seed);

#endif
