/* `underbrood replay`. */
#include "app/app.h"
#include "app/viewer.h"
#include "base/json.h"
#include "store/file.h"
#include "store/rerun.h"
#include "term/ansi.h"
#include "ui/ui.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { CAST_SPEED = 2, CAST_GAP_MAX_MS = 1000 };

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

static void write_cast_head(const Recording *recording, FILE *out)
{
    Json json = {out};
    json_object(&json, NULL);
    json_int(&json, "version", 2);
    json_int(&json, "width", SCREEN_WIDTH_MIN);
    json_int(&json, "height", SCREEN_HEIGHT_MIN);
    json_int(&json, "timestamp", recording->header.began);
    json_text(&json, "title", phrase("Underbrood: %s", recording->header.name).text);
    json_close(&json);
    fputs("[0.000, \"o\", \"\\u001b[?25l\"]\n", out);
}

static void write_cast_frames(Recording *recording, FILE *out)
{
    Ui *const ui = MEM_NEW(Ui, 1);
    Canvas canvas = {.unicode = true, .shaded = true};
    AnsiScreen shown = {0};
    Bytes change = {0};
    GameMs elapsed_ms = 0;
    for (int32_t i = 0; i < recording->stills.count; i++) {
        const Still *const still = &recording->stills.at[i];
        const Model model = {recording_show(recording, i), NULL, CLOCK_TURN_BASED, "Replay", ""};
        elapsed_ms +=
            i ? max_i64(0, min_i64((still->at_ms - still[-1].at_ms) / CAST_SPEED, CAST_GAP_MAX_MS))
              : 0;
        if (!model.view)
            continue;
        canvas_resize(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        ui_draw(ui, &model, &canvas);
        change.count = 0;
        ansi_update(&shown, &canvas, &change);
        *bytes_extend(&change, 1) = '\0';
        fprintf(out, "[%" PRId64 ".%03d, \"o\", ", elapsed_ms / 1000, (int)(elapsed_ms % 1000));
        json_text(&(Json){out}, NULL, (const char *)change.at);
        fputs("]\n", out);
    }
    bytes_free(&change);
    ansi_free(&shown);
    canvas_free(&canvas);
    ui_free(ui);
    free(ui);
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
    setlocale(LC_CTYPE, "C.UTF-8"); /* for the widths of characters in a name */
    FILE *const out = fopen(options->cast, "w");
    if (out) {
        write_cast_head(recording, out);
        write_cast_frames(recording, out);
        const bool written = !ferror(out);
        if (fclose(out) == 0 && written)
            return EXIT_FINE;
    }
    file_failed(&problem, options->cast);
    return complain(EXIT_REFUSED, "%s", problem.text);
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
