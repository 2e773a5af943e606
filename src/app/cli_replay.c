/* `underbrood replay`. */
#include "app/asciicast.h"
#include "app/replay_viewer.h"
#include "app/subcommand.h"
#include "base/json.h"
#include "store/rerun.h"

#include <inttypes.h>
#include <sys/stat.h>

static ExitStatus verify(const Options *options, const Recording *recording)
{
    Manager *const manager =
        options_create_manager(options, (ManagerConfig){.never_restart = true});
    Verdict verdict;
    Error error;
    const bool ok = rerun_verify(recording, manager, options->threads > 0, &verdict, &error);
    manager_destroy(manager);
    if (options->json) {
        Json json = {stdout};
        json_object(&json, NULL);
        json_bool(&json, "ok", ok);
        json_int(&json, "turns", verdict.turns);
        json_hash(&json, "hash", verdict.hash);
        json_text(&json, "error", ok ? NULL : error.text);
        json_close(&json);
    } else if (ok) {
        printf("Verified: %s, hash %016" PRIx64 ".\n", phrase_count(verdict.turns, "turn").text,
               verdict.hash);
    }
    return ok ? EXIT_FINE : app_complain(EXIT_REFUSED, "%s: %s", options->file, error.text);
}

static ExitStatus export_cast(const Options *options, Recording *recording)
{
    Error error;
    if (file_is_same(options->file, options->cast))
        return app_complain(EXIT_USAGE, "--cast would overwrite the recording itself");
    if (!asciicast_export(recording, options->cast, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    return EXIT_FINE;
}

static ExitStatus watch(const Options *options, Recording *recording)
{
    Frontend frontend;
    Error error;
    if (!frontend_open(&frontend, options->home, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    replay_viewer_show(&frontend, recording);
    frontend_close(&frontend);
    return EXIT_FINE;
}

ExitStatus cli_replay(const Options *options, const Catalog *catalog)
{
    (void)catalog;
    Error error;
    if (!options->file)
        return app_complain(EXIT_USAGE,
                            "replay needs a FILE: a recording, or a living hero's journal");
    Recording *const recording = recording_open(options->file, &error);
    if (!recording)
        return app_complain(EXIT_REFUSED, "%s", error.text);
    ExitStatus status = options->verify ? verify(options, recording) : EXIT_FINE;
    if (options->cast && status == EXIT_FINE)
        status = export_cast(options, recording);
    if (!options->verify && !options->cast)
        status = watch(options, recording);
    if (!options->verify && recording->file.first_damage != NO_DAMAGE)
        app_complain(EXIT_FINE, "%s is damaged at byte %d; some frames were left out",
                     options->file, recording->file.first_damage);
    recording_close(recording);
    return status;
}
