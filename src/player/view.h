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

enum { VIEW_MISSILES_MAX = 64 };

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
    bool unaware; /* a blow or shot would be an ambush */
    bool carries; /* something that it would drop */
    bool sees_hero;
    bool winding_up;
    int32_t warned_spell; /* among its kind's; or -1, for a blow */
    Point blow_at;
    Intent intent;
    Tactic tactic;
    bool after_hero; /* its target is the hero */
    bool sees_target;
    Point target_at;   /* if it sees its target */
    Belief belief;     /* of where its target is */
    bool wrong_footed; /* and so also `unaware` */
    int32_t wariness;  /* buckets that it has moved up, for having been fooled */
    int32_t squad;     /* 0 for none */
    bool leads;
    bool sharp;                        /* see catalog_is_sharp() */
    int32_t acts_in_ms, reloads_in_ms; /* game time until its next action, and until it can shoot */
    int32_t holds_for_ms;              /* until it may attack, having just turned on the hero */
    int32_t casts_in_ms;               /* until it can cast again */
    bool has_spell;                    /* its plan has chosen one to cast */
    int32_t belief_age;                /* turns since it last knew where its target was */
    Path path;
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
    Bonus bonus;  /* of equipment, talents and statuses together */
    bool ignored; /* the wizard's notarget */
} SeenHero;

typedef struct {
    const Catalog *catalog;
    const Summary *summary;
    const KnownMap *known_map;
    const MessageLog *messages;
    const CueLog *cues; /* NULL in a recording */
    GameMs now_ms;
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
    int32_t cloud_count;
    Cloud clouds[VIEW_MONSTERS_MAX];
    int32_t missile_count;
    SeenMissile missiles[VIEW_MISSILES_MAX];
    int32_t noise_count; /* only a wizard is shown them */
    Noise noises[NOISES_MAX];
} View;

/* What stepping onto a cell would mean, as far as the hero knows. */
typedef enum { PERIL_NONE, PERIL_HARM, PERIL_DEADLY } PerilLevel;

typedef struct {
    PerilLevel level;
    const char *name; /* of the terrain, trap or cloud */
} Peril;

static inline int32_t view_turn(const View *view)
{
    return (int32_t)(view->now_ms / TURN_MS);
}

/* Whether the hero and one who stands there could strike each other. */
static inline bool view_in_reach(const View *view, Point at)
{
    return grid_in_reach(&view->known_map->grid, view->hero.at, at);
}

const TerrainKind *view_terrain(const View *view, Point at);
const SeenMonster *view_monster_at(const View *view, Point at);
/* NULL if it is not in view. */
const SeenMonster *view_find(const View *view, ActorId id);
/* The leader of its squad, which may be itself; NULL if none is in view. */
const SeenMonster *view_leader(const View *view, const SeenMonster *monster);
/* NULL if none is seen there. */
const Cloud *view_cloud(const View *view, Point at);
Peril view_peril(const View *view, Point at);
/* The perks that COMMAND_PERK chooses among. */
Offers view_offers(const View *view);
/* Turns until the ability of a talent can be used; 0 if it can now. */
int32_t view_ability_wait(const View *view, int32_t talent);
/* Uses of it that are stored up. */
int32_t view_ability_charges(const View *view, int32_t talent);
/* With the wielded weapon. */
Fighter view_hero_fighter(const View *view);
/* Firing or throwing what is in `slot`. */
Fighter view_shot_fighter(const View *view, int32_t slot);
/* The multiple of its damage that the hero's blow does to the unaware. */
int32_t view_ambush(const View *view);
Fighter view_monster_fighter(const SeenMonster *monster);
/* "asleep", or the word for its tactic. */
const char *view_activity(const SeenMonster *monster);
/* Whether it is an enemy, and in sight. */
bool view_is_foe(const SeenMonster *monster);
/* Whether the blow or spell that it has announced would fall on a cell. */
bool view_threatens(const SeenMonster *monster, Point at);
/* Whether it is awake and after the hero. */
bool view_is_hunting(const SeenMonster *monster);
/* The cleverest cannot be fooled while they see the hero. */
static inline bool view_sees_through(const SeenMonster *monster)
{
    return monster->sharp && monster->sees_hero;
}
/* Whether `target` is in sight and within a radius, with nobody but allies in the way. The bot aims
 * by this, which is stricter than a missile's flight on the diagonals. */
bool view_has_shot(const View *view, Point target, int32_t range);
/* For the scores: depth, experience and victory. */
int32_t view_score(const View *view);

#endif
