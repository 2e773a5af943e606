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
    Catalog *reloaded; /* `catalog`, once that is this sitting's own */
    LocalRun run;
} Sitting;

static int32_t read_best(Sitting *sitting)
{
    const Catalog *const catalog = sitting->catalog;
    int32_t *const bests = MEM_NEW(int32_t, catalog->scenes.count);
    bests_read(&sitting->frontend->home, catalog, bests, &sitting->run.notice);
    const int32_t best = bests[sitting->scene - catalog->scenes.at];
    free(bests);
    return best;
}

static void begin(Sitting *sitting)
{
    const Options *const options = sitting->options;
    const Catalog *const catalog = sitting->catalog;
    const HeroClass *const hero_class =
        options->class_id ? CATALOG_FIND(catalog->classes, options->class_id) : NULL;
    sitting->run.game =
        game_create((GameHost){catalog, sitting->manager, options->threads > 0},
                    (GameSetup){options->seed.first, hero_class, options->name, sitting->scene});
    sitting->run.best = sitting->run.is_trial ? NO_BEST : read_best(sitting);
    sitting->run.keeps_best = sitting->scene->type != SCENE_PLAIN && !sitting->run.wizard &&
                              !options->class_id && !options->seed.given;
}

/* If the mods no longer give the scene, the game goes on as it stands, and says why. */
static void begin_again(Sitting *sitting)
{
    const char *const id = sitting->scene->vault.id;
    Diagnostics diagnostics = {0};
    Catalog *const fresh = mods_load(sitting->options, NULL, &diagnostics);
    const SceneKind *const scene = fresh ? CATALOG_FIND(fresh->scenes, id) : NULL;
    if (scene) {
        game_destroy(sitting->run.game);
        catalog_free(sitting->reloaded);
        sitting->catalog = sitting->reloaded = fresh;
        sitting->scene = scene;
        begin(sitting);
    } else if (fresh) {
        error_set(&sitting->run.notice, "Not reloaded: there is no scene \"%s\" now.", id);
        catalog_free(fresh);
    } else {
        error_set(&sitting->run.notice, "Not reloaded: %s", diagnostics.kept.at[0].text);
    }
    diagnostics_free(&diagnostics);
}

static LoopEnd sit(Sitting sitting)
{
    LoopEnd end = LOOP_GOES_ON;
    sitting.manager = local_game_manager(sitting.frontend, sitting.options);
    begin(&sitting);
    while ((end = local_game_play(sitting.frontend, &sitting.run)) == LOOP_AGAIN) {
        if (sitting.run.is_trial) {
            game_destroy(sitting.run.game);
            begin(&sitting);
        } else {
            begin_again(&sitting);
        }
    }
    game_destroy(sitting.run.game);
    manager_destroy(sitting.manager);
    catalog_free(sitting.reloaded);
    return end;
}

LoopEnd scene_play(Frontend *frontend, const Options *options, const Catalog *catalog,
                   const SceneKind *scene)
{
    const LocalRun run = {
        .realtime = options->realtime, .wizard = options->wizard, .intents_shown = options->wizard};
    return sit((Sitting){frontend, options, .catalog = catalog, .scene = scene, .run = run});
}

LoopEnd scene_play_trial(Frontend *frontend, const Options *options, const Catalog *catalog,
                         const SceneKind *scene)
{
    const LocalRun run = {
        .wizard = true, .is_trial = true, .threads_open = true, .intents_shown = true};
    return sit((Sitting){frontend, options, .catalog = catalog, .scene = scene, .run = run});
}
