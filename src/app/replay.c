/* `underbrood replay`. */
#include "app/app.h"
#include "app/cast.h"
#include "app/viewer.h"
#include "base/json.h"
#include "store/rerun.h"

#include <inttypes.h>
#include <sys/stat.h>

static ExitStatus verify(const Options *options, const Recording *recording)
{
    Manager *const manager = manager_create((ManagerConfig){
        .never_restart = true, .jitter_us = options->jitter_us, .helpers = options->threads - 1});
    Verdict verdict;
    Problem problem;
    const bool ok = rerun_verify(recording, manager, options->threads > 0, &verdict, &problem);
    manager_destroy(manager);
    if (options->json) {
        Json json = {stdout};
        json_object(&json, NULL);
        json_bool(&json, "ok", ok);
        json_int(&json, "turns", verdict.turns);
        json_hash(&json, "hash", verdict.hash);
        json_text(&json, "error", ok ? NULL : problem.text);
        json_close(&json);
    } else if (ok) {
        printf("Verified: %d turns, hash %016" PRIx64 ".\n", verdict.turns, verdict.hash);
    }
    return ok ? EXIT_FINE : complain(EXIT_REFUSED, "%s: %s", options->file, problem.text);
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static ExitStatus export_cast(const Options *options, Recording *recording)
{
    Problem problem;
    if (is_same_file(options->file, options->cast))
        return complain(EXIT_USAGE, "--cast would overwrite the recording itself");
    if (!cast_export(recording, options->cast, &problem))
        return complain(EXIT_REFUSED, "%s", problem.text);
    return EXIT_FINE;
}

ExitStatus run_replay(const Options *options, const Catalog *catalog)
{
    (void)catalog;
    Problem problem;
    if (!options->file)
        return complain(EXIT_USAGE, "replay needs a FILE: a recording, or a living hero's journal");
    Recording *const recording = recording_open(options->file, &problem);
    if (!recording)
        return complain(EXIT_REFUSED, "%s", problem.text);
    ExitStatus status = options->verify ? verify(options, recording) : EXIT_FINE;
    if (options->cast && status == EXIT_FINE)
        status = export_cast(options, recording);
    if (!options->verify && !options->cast && !viewer_watch(recording, options->home, &problem))
        status = complain(EXIT_REFUSED, "%s", problem.text);
    if (!options->verify && recording->file.first_damage != NO_DAMAGE)
        complain(EXIT_FINE, "%s is damaged at byte %d; some frames were left out", options->file,
                 recording->file.first_damage);
    recording_close(recording);
    return status;
}
