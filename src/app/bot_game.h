/* One whole game played by the bot. */
#ifndef APP_BOT_GAME_H
#define APP_BOT_GAME_H

#include "app/spectator.h"
#include "app/subcommand.h"
#include "bot/bot.h"

typedef struct {
    const Options *options;
    const Catalog *catalog;
    const HeroClass *hero_class;
    BotStyle style;
    Spectator *spectator; /* may be NULL */
} BotGameSetup;

/* It has no pointers, so it can cross a pipe. */
typedef struct {
    uint64_t seed, hash;
    Outcome outcome; /* OUTCOME_NONE: stuck, or the viewer left */
    int32_t deepest, turns;
    int32_t met, kills; /* hostile monsters seen, and monsters killed, down to the prize's depth */
    int32_t actions;    /* commands given */
    int32_t route[DEPTH_MAX], route_count;         /* places among the catalog's regions */
    int32_t talismans[PACK_SLOTS], talisman_count; /* places among its items */
    int32_t talisman_depths[PACK_SLOTS]; /* the deepest that it had been, on taking each */
    int32_t weapon;                      /* a place among the items; -1 for bare hands */
    int32_t gold, gold_found;
    Phrase cause;
    Error trouble; /* with its recording; empty if none */
} BotGameResult;

BotGameResult bot_game_play(const BotGameSetup *setup, uint64_t seed);

#endif
