/* What the hero knows now. The screen, the bot and auto-explore see this and nothing else.
 *
 * Its pointers are borrowed from whoever made it, and hold until the game next advances.
 * Main thread only. */
#ifndef PLAYER_VIEW_H
#define PLAYER_VIEW_H

#include "catalog/fighter.h"
#include "grid/path.h"
#include "grid/sight.h"
#include "player/chart.h"
#include "player/event.h"
#include "player/summary.h"

enum {
    VIEW_MONSTERS_MAX = (2 * HERO_SIGHT_MAX + 1) * (2 * HERO_SIGHT_MAX + 1),
    THINKS_NOW = 0,    /* its snapshot is taken, and its plan not yet adopted */
    THINKS_NEVER = -1, /* its bucket is paused */
};

typedef struct {
    ActorId id;
    const MonsterKind *kind;
    Point at;
    int32_t hp, max_hp;
    Statuses statuses;
    bool asleep;
    bool sees_hero;
    bool winding_up;
    Point blow_at;
    Intent intent;
    Path path;
    int32_t bucket;
} SeenMonster;

typedef struct {
    const HeroClass *calling;
    Point at;
    int32_t hp, max_hp;
    int32_t level, experience, food;
    Statuses statuses;
    Pack pack;
} SeenHero;

typedef struct {
    const Catalog *catalog;
    const Summary *summary;
    const Chart *chart;
    const EventLog *events;
    GameMs now_ms;
    int32_t depth;
    SeenHero hero;
    Fov fov;
    int32_t thinks_in[BUCKET_COUNT]; /* the hero's actions until each bucket's next snapshot */
    int32_t monster_count;
    SeenMonster monsters[VIEW_MONSTERS_MAX]; /* nearest first */
} View;

static inline int32_t view_turn(const View *view)
{
    return (int32_t)(view->now_ms / TURN_MS);
}

const TerrainKind *view_terrain(const View *view, Point at);
const SeenMonster *view_monster_at(const View *view, Point at);
/* With the wielded weapon. */
Fighter view_hero_fighter(const View *view);
Fighter seen_fighter(const SeenMonster *monster);
/* One word: "asleep", "idles", "roams", "hunts", "seeks", "kites" or "flees". */
const char *seen_activity(const SeenMonster *monster);
/* Whether it is awake and after the hero. */
bool seen_is_hunting(const SeenMonster *monster);
/* Whether a missile sent at `target` gets there, with no wall and nobody in the way. */
bool view_has_shot(const View *view, Point target, int32_t range);
/* For the scores: depth, experience and victory. */
int32_t view_score(const View *view);

#endif
