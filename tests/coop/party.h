/* A scene with two heroes in it. */
#ifndef COOP_PARTY_H
#define COOP_PARTY_H

#include "support/scene.h"

enum { ADA, BEN };

static inline Actor *party_body(const Scene *scene, int32_t player)
{
    return &scene->world->heroes[player].body;
}

/* Ada is the map's `@`, and Ben stands at `ben_at`. */
static inline Scene party_open(const char *mod, const char *map, Point ben_at)
{
    Scene scene = scene_open_with((SceneSetup){mod}, map);
    const HeroClass *const hero_class = scene.catalog->rules.default_class;
    assert_int_equal(game_join(scene.game, "Ada", hero_class), ADA);
    assert_int_equal(game_join(scene.game, "Ben", hero_class), BEN);
    if (!point_equal(party_body(&scene, BEN)->at, ben_at))
        level_move(scene.world->level, party_body(&scene, BEN), ben_at);
    scene.game->state.sight_stale = true;
    rules_settle(&scene.game->state);
    return scene;
}

#endif
