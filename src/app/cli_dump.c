/* `underbrood dump`. */
#include "app/subcommand.h"
#include "base/json.h"
#include "store/lock.h"
#include "store/resume.h"
#include "store/scores.h"

#include <inttypes.h>

static void describe(const Options *options, const Resumed *run)
{
    Game *const game = run->game;
    const View *const view = game_view(game);
    const Phrase mods = scores_mod_names(header_mods(&run->header, run->catalog));
    const Variant *const variant = &run->catalog->variant;
    if (!options->json) {
        printf("%s the %s, level %d, HP %d/%d\nDepth %d, turn %d, seed %" PRIu64
               "\nHash %016" PRIx64 "\n",
               view->summary->name, view->hero.hero_class->name, view->hero.level, view->hero.hp,
               view->hero.max_hp, view->depth, view_turn(view), view->summary->seed,
               game_hash(game));
        if (!variant_is_plain(variant))
            printf("A %s\n", variant_name(variant).text);
        if (*mods.text)
            printf("Mods: %s\n", mods.text);
        return;
    }
    Json json = {stdout};
    json_object(&json, NULL);
    json_text(&json, "name", view->summary->name);
    json_wide(&json, "seed", view->summary->seed);
    json_text(&json, "class", view->hero.hero_class->id);
    json_int(&json, "depth", view->depth);
    json_int(&json, "turn", view_turn(view));
    json_hash(&json, "hash", game_hash(game));
    json_int(&json, "hp", view->hero.hp);
    json_bool(&json, "ranked", !view->summary->unranked);
    json_text(&json, "mods", *mods.text ? mods.text : NULL);
    json_text(&json, "mode", variant_mode(variant));
    json_array(&json, "challenges");
    for (int32_t i = 0; i < variant->challenge_count; i++)
        json_text(&json, NULL, variant->challenges[i]);
    json_close(&json);
    json_text(&json, "daily", variant->day ? variant_date(variant).text : NULL);
    json_close(&json);
}

/* The files of a run that is being played can be caught in the middle of a write, which looks like
 * damage. So a complaint counts only if nobody held the lock before the files were read. A game
 * that holds the lock has dealt with any real damage, and mends what happens meanwhile. */
static ResumeResult read_run(const Home *home, const char *name, Manager *manager, bool threaded,
                             Resumed *resumed)
{
    ResumeResult result = resume_run(home, name, manager, threaded, resumed);
    if (!*resumed->notice.text)
        return result;
    resume_free(resumed);
    const bool in_play = lock_is_taken(home_save_path(home, name, SUFFIX_LOCK).text);
    result = resume_run(home, name, manager, threaded, resumed);
    if (in_play && result == RESUME_ALIVE)
        resumed->notice.text[0] = '\0';
    return result;
}

static ExitStatus dump_hero(const Options *options, const Home *home, const char *name)
{
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Resumed resumed;
    const ResumeResult result = read_run(home, name, manager, options->threads > 0, &resumed);
    if (*resumed.notice.text)
        app_complain(EXIT_REFUSED, "%s", resumed.notice.text);
    if (result == RESUME_ALIVE)
        describe(options, &resumed);
    else if (result != RESUME_REFUSED)
        app_complain(EXIT_REFUSED, "%s has no saved run in %s%s", name, home->data.text,
                     result == RESUME_ENDED ? ": it has ended" : "");
    resume_free(&resumed);
    manager_destroy(manager);
    return result == RESUME_ALIVE ? EXIT_FINE : EXIT_REFUSED;
}

ExitStatus cli_dump(const Options *options, const Catalog *catalog)
{
    (void)catalog;
    Home home;
    Error error;
    char last[1][HERO_NAME_SIZE];
    if (options->name && !summary_check_name(options->name, &error))
        return app_complain(EXIT_USAGE, "%s", error.text);
    if (!home_locate(&home, options->home, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    if (!options->name && !home_list_heroes(&home, last, 1, &error))
        return *error.text
                   ? app_complain(EXIT_REFUSED, "%s", error.text)
                   : app_complain(EXIT_REFUSED, "there is no saved run in %s", home.data.text);
    return dump_hero(options, &home, options->name ? options->name : last[0]);
}
