/* The autoplayer. It sees the View and nothing else, and knows monsters, items and abilities only
 * by their fields. A Bot owns what it points to. Main thread only. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "bot/safe_path.h"
#include "player/command.h"

enum { BOT_SHUNNED_MAX = 16 };

typedef enum {
    BOT_CAREFUL,  /* plays as BOT_PLAIN, and also reads beliefs, feints and lures */
    BOT_RECKLESS, /* explores, hits and eats */
    BOT_PLAIN,    /* uses its pack and abilities, rests, dodges and picks its ground */
    BOT_STYLE_COUNT
} BotStyle;

extern const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT];

/* What the path is being followed for. */
typedef enum {
    PURPOSE_NONE,
    PURPOSE_LOOT,
    PURPOSE_EXPLORE,
    PURPOSE_SEARCH,
    PURPOSE_LEAVE,
    PURPOSE_FOLLOW,
    PURPOSE_FIGHT
} Purpose;

/* What the bot remembers of its stay on one level. */
typedef struct {
    int32_t depth, since_turn;
    Point entry;
    Purpose purpose;
    int32_t items_known; /* when it last looked for loot */
    bool trouble_above;  /* it left foes by the stairs */
    bool mapped;         /* it has read a magic map here */
    bool guessed_wrong;  /* its guess at the way out was wrong */
    /* A foe that drops out of view is followed to where it was, so the bot does not dither. */
    ActorId quarry;
    Point quarry_at;
    int32_t quarry_hp, chased_turns;
    ActorId shunned[BOT_SHUNNED_MAX]; /* those that it gave up chasing */
    int32_t shunned_count;
    Guards guards;
    int32_t guards_known; /* when it last found a path */
    bool leaving;         /* it has given up the rest of the level, to get away from its hunters */
    int32_t outrun_turns;
    int32_t runs_until, stands_until; /* it keeps to its choice between running and fighting */
    int32_t turned_back;              /* from loot that proved to be guarded */
    int32_t lures, lured_until;
    int32_t held_turns;       /* spent letting a foe come */
    int32_t idle_moves;       /* spent manoeuvring, since it last attacked or was hurt */
    int32_t dodges;           /* in a row */
    int32_t repositions;      /* steps taken for better ground, since the last calm */
    int32_t cloud_wait_turns; /* spent waiting for a cloud to clear */
    int32_t wades_until, retreats_until, no_rest_until;
    int32_t party_waits; /* turns in a row that a follower has needed waiting for */
} LevelVisit;

/* Set `style` and leave the rest zero. */
typedef struct {
    BotStyle style;
    SafePath path;
    LevelVisit visit;
    bool *searched; /* for each cell of the prize's level; NULL until it has to be searched */
    int32_t deepest, deepest_turn;
    int32_t retreats; /* since it first reached the deepest level */
    int32_t last_hp, hp_changed_turn;
    Point last_at;
    Dir last_step; /* DIR_NONE if its last action was no step */
    bool saw_foe;  /* at its last decision */
} Bot;

void bot_free(Bot *bot);
Command bot_choose(Bot *bot, const View *view);

#endif
