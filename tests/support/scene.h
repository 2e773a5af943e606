/* A small map drawn in text, played through the real game and director.
 *
 * A wall is put round the map, so its first character is the cell (1, 1). `@` is the hero, and
 * `# . + ' = ~ : > < ^` are wall, floor, shut door, open door, deep water, lava, chasm, stairs and
 * the way out. A letter is the last monster in the catalog with that glyph; they get their ids in
 * reading order. scene.c lays its own cast and numbers over the catalog, so that tuning data/
 * breaks no test. */
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include "game/game.h"
#include "player/peril.h"
#include "support/test.h"

typedef struct {
    const char *mod; /* laid over the cast; may be NULL */
    uint64_t seed;
    bool threaded;
    int32_t jitter_us;
    const char *props; /* laid under the mod; may be NULL */
} SceneSetup;

typedef struct {
    Catalog *catalog;
    GameHost host;
    Game *game;
    World *world;
    Actor *hero;
} Scene;

/* A mod whose hero outlasts any short game, however the data is tuned. */
#define SCENE_STURDY                   \
    "rules: {default_class: sturdy}\n" \
    "classes: {sturdy: {name: Sturdy, hp: 10000, damage: 9}}\n"

#define assert_at(thing, column, row)              \
    do {                                           \
        assert_int_equal((thing)->at.x, (column)); \
        assert_int_equal((thing)->at.y, (row));    \
    } while (0)

/* The built-in catalog with the cast, and then `mod`, laid over it. */
Catalog *scene_catalog(const char *mod);
Scene scene_open(const char *map);
Scene scene_open_with(SceneSetup setup, const char *map);
/* Starts again, with the next seed and without the cost of loading the catalog. */
void scene_redraw(Scene *scene, const char *map);
/* A generated dungeon, with the built-in data and no cast. */
Scene scene_open_dungeon(SceneSetup setup);
/* Begins another game in a generated dungeon, without the cost of loading the catalog. */
void scene_restart(Scene *scene, GameSetup setup);
void scene_close(Scene *scene);
/* Saves, and goes on with what was loaded, which must save to the same bytes. */
void scene_reload(Scene *scene);

/* Gives a command and runs on to the next. Returns whether the hero acted. */
bool scene_do(Scene *scene, Command command);
bool scene_move(Scene *scene, Dir dir);
/* Steps or blows, as the keys hjklyubn. None may be refused. */
void scene_walk(Scene *scene, const char *keys);
void scene_wait(Scene *scene, int32_t turns);
/* Lets time pass with the hero idle, as in real time. */
void scene_run_to(Scene *scene, GameMs at_ms);
/* Runs until the bucket has just taken a snapshot. */
void scene_run_to_firing(Scene *scene, int32_t bucket);
/* Parses and carries out a thread command. */
bool scene_thread_command(Scene *scene, const char *line, Error *reply);

/* Returns its slot. */
int32_t scene_give(Scene *scene, const char *item, int32_t count);
void scene_put(Scene *scene, const char *item, Point at);
/* Gives the hero one, and uses it. */
bool scene_use(Scene *scene, const char *item);
/* Gives the hero one, and throws it. */
bool scene_throw(Scene *scene, const char *item, Point target);

/* These change the world quietly, and set nothing off. */
/* Makes it a hunter that believes the hero to be where the hero is. */
void scene_alert(Scene *scene, Actor *monster);
void scene_afflict(Scene *scene, Actor *actor, const char *status, int32_t turns);
void scene_lay(Scene *scene, const char *terrain, Rect area);
void scene_hide_trap(Scene *scene, const char *trap, Point at);

/* The id of the terrain there. */
const char *scene_terrain(const Scene *scene, int32_t x, int32_t y);
/* A refusal says why, and costs no time. */
void scene_expect_refusal(Scene *scene, Command command, const char *words);
/* The first with that glyph, or NULL. */
Actor *scene_monster(const Scene *scene, char glyph);
/* How many of the messages that are kept hold these words. */
int32_t scene_said(const Scene *scene, const char *words);
/* Asserts what must hold of every level between steps. */
void scene_check(const Scene *scene);

#endif
