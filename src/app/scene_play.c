#include "app/scene_play.h"

#include "app/mods.h"
#include "store/bests.h"

#include <stdlib.h>

typedef struct {
    Frontend *frontend;
    const Options *options;
    Manager *manager;
    const Catalog *catalog;
    const SceneKind *scene;
    Catalog *reloaded; /* `catalog`, once it has been reloaded and so is owned here */
    LocalRun run;
} ScenePlay;

static int32_t read_best(ScenePlay *play)
{
    const Catalog *const catalog = play->catalog;
    int32_t *const bests = MEM_NEW(int32_t, catalog->scenes.count);
    bests_read(&play->frontend->home, catalog, bests, &play->run.notice);
    const int32_t best = bests[play->scene - catalog->scenes.at];
    free(bests);
    return best;
}

static void begin(ScenePlay *play)
{
    const Options *const options = play->options;
    const Catalog *const catalog = play->catalog;
    const HeroClass *const hero_class =
        options->class_id ? CATALOG_FIND(catalog->classes, options->class_id) : NULL;
    play->run.game =
        game_create((GameHost){catalog, play->manager, options->threads > 0},
                    (GameSetup){options->seed.first, hero_class, options->name, play->scene});
    play->run.best = play->run.is_trial ? NO_BEST : read_best(play);
    play->run.keeps_best = play->scene->type != SCENE_PLAIN && !play->run.wizard &&
                           !options->class_id && !options->seed.given;
}

/* If the mods no longer give the scene, the game goes on as it stands, and says why. */
static void reload(ScenePlay *play)
{
    const char *const id = play->scene->vault.id;
    Diagnostics diagnostics = {0};
    Catalog *const fresh = mods_load(play->options, NULL, &diagnostics);
    const SceneKind *const scene = fresh ? CATALOG_FIND(fresh->scenes, id) : NULL;
    if (scene) {
        game_destroy(play->run.game);
        catalog_free(play->reloaded);
        play->catalog = play->reloaded = fresh;
        play->scene = scene;
        begin(play);
    } else if (fresh) {
        error_set(&play->run.notice, "Not reloaded: there is no scene \"%s\" now.", id);
        catalog_free(fresh);
    } else {
        error_set(&play->run.notice, "Not reloaded: %s", diagnostics.kept.at[0].text);
    }
    diagnostics_free(&diagnostics);
}

static LoopEnd play_until_left(ScenePlay play)
{
    LoopEnd end = LOOP_GOES_ON;
    play.manager = local_game_manager(play.frontend, play.options);
    begin(&play);
    while ((end = local_game_play(play.frontend, &play.run)) == LOOP_AGAIN) {
        if (play.run.is_trial) {
            game_destroy(play.run.game);
            begin(&play);
        } else {
            reload(&play);
        }
    }
    game_destroy(play.run.game);
    manager_destroy(play.manager);
    catalog_free(play.reloaded);
    return end;
}

LoopEnd scene_play(Frontend *frontend, const Options *options, const Catalog *catalog,
                   const SceneKind *scene)
{
    const LocalRun run = {
        .realtime = options->realtime, .wizard = options->wizard, .intents_shown = options->wizard};
    return play_until_left(
        (ScenePlay){frontend, options, .catalog = catalog, .scene = scene, .run = run});
}

LoopEnd scene_play_trial(Frontend *frontend, const Options *options, const Catalog *catalog,
                         const SceneKind *scene)
{
    const LocalRun run = {
        .wizard = true, .is_trial = true, .threads_open = true, .intents_shown = true};
    return play_until_left(
        (ScenePlay){frontend, options, .catalog = catalog, .scene = scene, .run = run});
}
