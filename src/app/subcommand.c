/* What the subcommands have in common. */
#include "app/subcommand.h"

const AppCommand APP_COMMANDS[RUN_COUNT] = {
    [RUN_TITLE] = {cli_title, CATALOG_FOR_NEW_RUNS, "", "", "the title screen"},
    [RUN_PLAY] = {cli_play, CATALOG_FOR_NEW_RUNS, "play", "",
                  "straight to the map: continue a hero's run, or start one"},
    [RUN_HOST] = {cli_host, CATALOG_NEEDED, "host", "",
                  "run or resume a party's game, with no screen"},
    [RUN_JOIN] = {cli_join, CATALOG_UNUSED, "join", " PATH", "play in a party's game, or look on"},
    [RUN_STRESS] = {cli_stress, CATALOG_NEEDED, "stress", "",
                    "load and break the workers, headless, and check the results"},
    [RUN_BOT] = {cli_bot, CATALOG_NEEDED, "bot", "", "have the autoplayer play whole games"},
    [RUN_REPLAY] = {cli_replay, CATALOG_UNUSED, "replay", " FILE",
                    "watch, verify or export a recording"},
    [RUN_THINK] = {cli_think, CATALOG_UNUSED, "think", " FILE",
                   "think a kept snapshot again, and show what it cost"},
    [RUN_AGENT] = {cli_agent, CATALOG_NEEDED, "agent", "",
                   "let a program play: a command a line in, JSON a line out"},
    [RUN_DUMP] = {cli_dump, CATALOG_UNUSED, "dump", "", "describe a saved run, changing nothing"},
    [RUN_SCORES] = {cli_scores, CATALOG_UNUSED, "scores", "", "list past runs"},
    [RUN_CATALOG] = {cli_catalog, CATALOG_NEEDED, "catalog", "",
                     "check and list the monsters, items and terrain"},
    [RUN_MAP] = {cli_map, CATALOG_NEEDED, "map", "", "print a whole level"},
    [RUN_EDIT] = {cli_edit, CATALOG_UNUSED, "edit", " FILE", "draw, wire and try a scene"},
};

ExitStatus app_complain(ExitStatus status, const char *format, ...)
{
    Error error;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    text_make_printable(error.text);
    fprintf(stderr, "underbrood: %s\n", error.text);
    return status;
}

ExitStatus app_close_trace(TraceFile *trace, ExitStatus status)
{
    Error outcome;
    if (!trace_file_close(trace, &outcome))
        return app_complain(EXIT_REFUSED, "cannot write the trace: %s", outcome.text);
    return *outcome.text ? app_complain(status, "%s", outcome.text) : status;
}

const SceneKind *app_scene(const Options *options, const Catalog *catalog)
{
    return options->scene_id ? CATALOG_FIND(catalog->scenes, options->scene_id) : NULL;
}

const HeroClass *app_class(const Options *options, const Catalog *catalog)
{
    const HeroClass *const hero_class =
        options->class_id ? CATALOG_FIND(catalog->classes, options->class_id)
                          : catalog_default_class(catalog, app_scene(options, catalog));
    Error known = {""};
    for (int32_t i = 0; i < catalog->classes.count; i++)
        text_append(known.text, sizeof known.text, " %s", catalog->classes.at[i].id);
    if (!hero_class)
        app_complain(EXIT_USAGE, "there is no class \"%s\"; the classes are:%s", options->class_id,
                     known.text);
    return hero_class;
}
