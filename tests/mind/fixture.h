/* A cast for scenes about minds, and ways to watch them. The digits 0 to 3 are one body with the
 * iq of each bucket. */
#ifndef MIND_FIXTURE_H
#define MIND_FIXTURE_H

#include "support/scene.h"

static const char TROUPE[] =
    "factions:\n"
    "  reds: {name: the reds}\n"
    "  blues: {name: the blues, hates: reds}\n"
    "  greys: {name: the greys}\n"
    "statuses:\n"
    "  smitten: {name: smitten, conditions: charmed}\n"
    "  led: {name: led, harmful: false, iq: 100}\n"
    "  hushed: {name: hushed, harmful: false, stealth: 90}\n"
    "monsters:\n"
    "  wit0: {like: clever, name: sage, glyph: '0', iq: 140, moves: [walk, doors]}\n"
    "  wit1: {like: wit0, name: schemer, glyph: '1', iq: 110}\n"
    "  wit2: {like: wit0, name: packling, glyph: '2', iq: 80}\n"
    "  wit3: {like: wit0, name: plodder, glyph: '3', iq: 40}\n"
    "  red: {like: wit0, name: red, glyph: R, faction: reds, hp: 200}\n"
    "  blue: {like: red, name: blue, glyph: B, faction: blues}\n"
    "  grey: {like: red, name: grey, glyph: G, faction: greys}\n";

/* `more` goes on from the end of the monsters. */
static inline Scene troupe_open(const char *more, const char *map)
{
    char mod[4096];
    text_format(mod, sizeof mod, "%s%s", TROUPE, more);
    return scene_open_with((SceneSetup){mod}, map);
}

static inline Actor *monster_at(const Scene *scene, int32_t x, int32_t y)
{
    Actor *const monster = level_occupant(scene->world->level, point(x, y));
    assert_non_null(monster);
    return monster;
}

static inline void tell_where_hero_is(const Scene *scene, Actor *monster)
{
    actor_perceive(monster, (Percept){scene->hero->id, scene->hero->at, .kind = PERCEPT_ALARM});
}

static inline void sound(const Scene *scene, NoiseKind kind, Point at, int32_t loudness)
{
    transients_add_noise(
        &scene->world->level->transients,
        (Noise){kind, at, at, loudness, scene->hero->side, .at_ms = scene->world->now_ms});
}

static inline void afflict(const Scene *scene, Actor *actor, const char *status, int32_t turns)
{
    actor_put_status(actor, (Status){CATALOG_FIND(scene->catalog->statuses, status), turns});
    if (actor->kind)
        level_refresh(scene->world->level, actor);
    else
        world_refresh_hero(&scene->world->heroes[0]);
}

/* As if by magic: no sound, and no scent. */
static inline void whisk(const Scene *scene, Actor *actor, int32_t x, int32_t y)
{
    level_move(scene->world->level, actor, point(x, y));
    scene->game->state.sight_stale = true;
}

static inline bool adopts_within(Scene *scene, const Actor *monster, Tactic tactic, int32_t turns)
{
    for (int32_t i = 0; i < turns && monster->orders.tactic != tactic; i++)
        scene_wait(scene, 1);
    return monster->orders.tactic == tactic;
}

static inline bool comes_within(Scene *scene, const Actor *monster, Point at, int32_t steps,
                                int32_t turns)
{
    for (int32_t i = 0; i < turns && point_steps(monster->at, at) > steps; i++)
        scene_wait(scene, 1);
    return point_steps(monster->at, at) <= steps;
}

static inline bool is_after(const Actor *monster, const Actor *foe)
{
    return monster->orders.target.value == foe->id.value;
}

#endif
