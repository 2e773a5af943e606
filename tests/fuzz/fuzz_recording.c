/* Watches and re-simulates arbitrary recordings. */
#include "fuzz/exercise.h"
#include "fuzz/recipe.h"
#include "store/rerun.h"

static void show(Recording *recording, int32_t still)
{
    const View *const view = recording_show(recording, still);
    if (view)
        exercise_view(view);
}

static void watch_and_verify(RecordFile *file)
{
    Error error = {""};
    Recording *const recording = recording_of(file, &error);
    if (!recording) {
        require_told(error.text);
        return;
    }
    show(recording, recording->frames.count - 1);
    show(recording, recording_find_turn(recording, 2));
    show(recording, recording_find_depth(recording, 2));
    Verdict verdict;
    const bool verified = rerun_verify(recording, shared_host().manager, false, &verdict, &error);
    if (!verified)
        require_told(error.text);
    recording_close(recording);
}

static void watch_headless(const RecordFile *file)
{
    FrameReader *const reader = MEM_NEW(FrameReader, 1);
    reader->view.catalog = shared_host().catalog;
    for (int32_t i = 0; i < file->records.count; i++)
        if (file->records.at[i].kind == RECORD_FRAME && frame_read(reader, &file->records.at[i]))
            exercise_view(&reader->view);
    frame_reader_free(reader);
    free(reader);
}

static void rerun_headless(const RecordFile *file)
{
    Game *const game = game_create(shared_host(), (GameSetup){.seed = RECIPE_SEED});
    if (rerun(game, file, (RerunSpan){0, INT32_MAX}).result != RERUN_DIFFERS)
        exercise_play(game);
    game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    if (size == 0)
        return 0;
    RecordFile file = {0};
    const Form form = recipe_cook(input, (int32_t)size, &file.bytes);
    records_scan(&file);
    if (form != FORM_HEADLESS)
        watch_and_verify(&file);
    else if (file.records.count > 0 && file.records.at[0].kind == RECORD_INPUT)
        rerun_headless(&file);
    else
        watch_headless(&file);
    records_free(&file);
    return 0;
}
