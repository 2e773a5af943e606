/* What the hero knows now. The screen, the bot and auto-explore see this and nothing else.
 *
 * Its pointers are borrowed from whoever made it, and hold until the game next advances.
 * Main thread only. */
#ifndef PLAYER_VIEW_H
#define PLAYER_VIEW_H

#include "catalog/alarm.h"
#include "catalog/belief.h"
#include "catalog/fighter.h"
#include "catalog/ground.h"
#include "grid/path.h"
#include "grid/sight.h"
#include "player/known_map.h"
#include "player/message_log.h"
#include "player/summary.h"

enum {
    VIEW_MONSTERS_MAX = (2 * HERO_SIGHT_MAX + 1) * (2 * HERO_SIGHT_MAX + 1),
    THINKS_NOW = 0,    /* its snapshot is taken, and its plan not yet adopted */
    THINKS_NEVER = -1, /* its bucket is paused */
};

enum { VIEW_MISSILES_MAX = 256 };

/* A tide is seen this many columns and rows to each side of the hero. */
enum { TIDE_COLUMNS = 48, TIDE_ROWS = SWAY_RANGE_MAX };
enum { VIEW_TIDE_MAX = (2 * TIDE_COLUMNS + 1) * (2 * TIDE_ROWS + 1) };

/* A foe in a tide, near or far. */
typedef struct {
    const MonsterKind *kind;
    Point at;
    int32_t swayed_turns; /* as a SeenMonster's */
} TideFoe;

typedef enum { ATTITUDE_FOE, ATTITUDE_NEUTRAL, ATTITUDE_ALLY } Attitude;

typedef struct {
    ActorId id;
    const MonsterKind *kind;
    const Role *role;       /* may be NULL */
    const Faction *faction; /* that it fights for now; NULL for the wild, and for the maddened */
    Attitude attitude;
    Point at;
    int32_t hp, max_hp;
    int32_t iq, bucket;
    Statuses statuses;
    bool unseen; /* a hunter that is heard; or known of by telepathy, by a peek, or to a wizard */
    bool asleep;
    bool unaware;  /* a blow or shot would be an ambush */
    bool carries;  /* something that it would drop */
    bool summoned; /* an ally that was called up; false in a recording */
    bool sees_hero;
    bool winding_up;
    int32_t warned_spell; /* among its kind's; or -1, for a blow */
    Point blow_at;
    Intent intent;
    Tactic tactic;
    bool after_hero; /* its target is the hero */
    bool sees_target;
    Point target_at;      /* if it sees its target */
    Belief belief;        /* of where its target is */
    bool wrong_footed;    /* and so also `unaware` */
    int32_t swayed_turns; /* until a thought can end its sway; 0 if it is not swayed */
    int32_t wariness;     /* buckets that it has moved up, for having been fooled */
    int32_t squad;        /* 0 for none */
    bool leads;
    int32_t acts_in_ms, reloads_in_ms; /* game time until its next action, and until it can shoot */
    int32_t holds_for_ms;              /* until it may attack, having just turned on the hero */
    int32_t casts_in_ms;               /* until it can cast again */
    bool has_spell;                    /* its plan has chosen one to cast */
    int32_t belief_age;                /* turns since it last knew where its target was */
    int32_t dull_proof_turns;          /* until its iq can be lowered again */
    int32_t overdue_ms;                /* since its statuses were due to count down */
    int32_t price; /* the gold that would buy it off, or hire it; 0 if none would */
    Path path;     /* as far as it keeps to known ground */
} SeenMonster;

typedef struct {
    Point at, heading;          /* the cell that it is in, and the last that it can reach */
    const ItemKind *item;       /* what it is; or NULL */
    const MonsterKind *shooter; /* NULL if the hero sent it */
    int32_t step_ms;
} SeenMissile;

typedef struct {
    const HeroClass *hero_class;
    Point at;
    int32_t hp, max_hp;
    int32_t level, experience, food;
    Statuses statuses;
    Pack pack; /* an item that is not yet identified has its appearance for a kind */
    int32_t gold;
    int32_t enchants; /* waiting for COMMAND_ENCHANT */
    Talents talents;
    Bonus bonus;           /* of equipment, talents and statuses together */
    bool ignored;          /* the wizard's notarget */
    bool dares_not_attack; /* for charm or fear; false in a recording */
} SeenHero;

typedef enum {
    PRESENCE_HERE,
    PRESENCE_AWAY,    /* its player let a countdown run out, and has given no command since */
    PRESENCE_DROPPED, /* its player is not connected */
} Presence;

/* A hero of the party, in sight or not. */
typedef struct {
    char name[HERO_NAME_SIZE];
    const HeroClass *hero_class;
    Point at;
    int32_t hp, max_hp; /* it has fallen if `hp` is 0 */
    Presence presence;
    bool has_prize;
    bool pings;
    Point ping;
} SeenMember;

typedef struct {
    const Catalog *catalog;
    const Summary *summary;
    const KnownMap *known_map;
    const MessageLog *messages;
    const CueLog *cues; /* NULL in a recording */
    GameMs now_ms;
    const SceneKind *scene;         /* NULL in the dungeon */
    char goal[EFFECT_TEXT_MAX + 1]; /* of the scene; a word in braces names an action's key */
    int32_t depth;
    int32_t alarm;       /* of this level, up to ALARM_MAX */
    int32_t alarm_turns; /* until time next raises it; 0 if it never will */
    SeenHero hero;
    Fov fov;
    bool peeks; /* past a door or corner; those seen there are `unseen`. False in a recording. */
    int32_t thinks_in[BUCKET_COUNT];   /* the hero's actions until each bucket's next snapshot */
    int32_t plans_in_ms[BUCKET_COUNT]; /* game time until its next plans are adopted */
    int32_t monster_count;
    SeenMonster monsters[VIEW_MONSTERS_MAX]; /* nearest first; allies and the unseen too */
    int32_t tide_count;                      /* 0 in a region with no tide, and in a recording */
    TideFoe tide[VIEW_TIDE_MAX];
    int32_t cloud_count;
    Cloud clouds[VIEW_MONSTERS_MAX];
    int32_t missile_count;
    SeenMissile missiles[VIEW_MISSILES_MAX];
    int32_t noise_count; /* only a wizard is shown them */
    Noise noises[NOISES_MAX];
    int32_t party_count; /* 0 in solo play */
    int32_t own_place;   /* of this hero among them */
    SeenMember party[PARTY_MAX];
} View;

static inline int32_t view_turn(const View *view)
{
    return (int32_t)(view->now_ms / TURN_MS);
}

/* Whether the hero and one who stands there could strike each other. */
static inline bool view_in_reach(const View *view, Point at)
{
    return grid_in_reach(&view->known_map->grid, view->hero.at, at);
}

static inline const TerrainKind *view_terrain(const View *view, Point at)
{
    return known_map_terrain(view->known_map, view->catalog, at);
}

const Region *view_region(const View *view);
const SeenMonster *view_monster_at(const View *view, Point at);
/* The same, but NULL for one that is only heard or sensed. */
const SeenMonster *view_seen_at(const View *view, Point at);
/* Another hero who stands there, or NULL. */
const SeenMember *view_friend_at(const View *view, Point at);
/* Whether this hero or another carries the prize. */
bool view_party_has_prize(const View *view);
/* NULL if it is not in view. */
const SeenMonster *view_find(const View *view, ActorId id);
/* The leader of its squad, which may be itself; NULL if none is in view. */
const SeenMonster *view_leader(const View *view, const SeenMonster *monster);
/* NULL if none is seen there. */
const Cloud *view_cloud(const View *view, Point at);
/* The perks that COMMAND_PERK chooses among. */
Offers view_offers(const View *view);
/* Turns until the ability of a talent can be used; 0 if it can now. */
int32_t view_ability_wait(const View *view, int32_t talent);
/* Uses of it that are stored up. */
int32_t view_ability_charges(const View *view, int32_t talent);
/* With the wielded weapon. */
Fighter view_hero_fighter(const View *view);
Strike view_blow(const View *view);
/* Firing or throwing what is in `slot`; with NO_SLOT, a free shot. */
Strike view_shot(const View *view, int32_t slot);
Fighter view_monster_fighter(const SeenMonster *monster);
/* "asleep", or the word for its tactic. */
const char *view_activity(const SeenMonster *monster);
/* Whether it is an enemy, and in sight. */
bool view_is_foe(const SeenMonster *monster);
/* Whether the blow or spell that it has announced would fall on a cell. */
bool view_threatens(const SeenMonster *monster, Point at);
/* Whether it is awake and after the hero. */
bool view_is_hunting(const SeenMonster *monster);
/* Whether paying `paid` would buy this one too, as a bribe to a leader buys its squad. */
static inline bool view_is_bought_with(const SeenMonster *monster, const SeenMonster *paid)
{
    return monster == paid ||
           (paid->attitude == ATTITUDE_FOE && paid->leads && monster->squad == paid->squad &&
            monster->faction == paid->faction && !monster->kind->unique && !monster->kind->boss);
}
/* The soonest that a thought can move its belief. A sway lasts through those before its end. */
static inline int32_t view_rethinks_in_ms(const View *view, const SeenMonster *monster)
{
    const int32_t swayed_ms = catalog_is_sharp(view->catalog, monster->bucket)
                                  ? 0
                                  : (monster->swayed_turns - 1) * TURN_MS;
    return max_i32(view->plans_in_ms[monster->bucket], swayed_ms);
}
/* The cleverest cannot be fooled while they see the hero. */
static inline bool view_sees_through(const View *view, const SeenMonster *monster)
{
    return catalog_is_sharp(view->catalog, monster->bucket) && monster->sees_hero;
}
/* For the scores: depth, experience and victory. */
int32_t view_score(const View *view);

#endif
