/* The autoplayer. It sees the View and nothing else, and knows items only by their fields.
 * Main thread only. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "player/route.h"

typedef enum {
    BOT_CAREFUL,  /* uses its pack, rests, dodges and picks its ground */
    BOT_RECKLESS, /* explores and hits */
} BotStyle;

/* Set `style` and leave the rest zero. */
typedef struct {
    BotStyle style;
    Router router;
    int32_t depth;
    int32_t arrived_turn;
    /* A foe that drops out of view is followed to where it was, so the bot does not dither. */
    Point quarry_at;
    bool has_quarry;
    int32_t waited; /* turns spent letting a foe come */
    int32_t last_hp;
} Bot;

void bot_free(Bot *bot);
Command bot_choose(Bot *bot, const View *view);

#endif
