/* Resumes a run from arbitrary files, and plays on with whatever is accepted. */
#include "fuzz/exercise.h"
#include "fuzz/recipe.h"
#include "store/resume.h"

#include <unistd.h>

#define HERO "fuzzed"

static Home home;

static void remove_saves(void)
{
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        unlink(home_save_path(&home, HERO, SAVE_SUFFIXES[which]).text);
}

static void remove_home(void)
{
    remove_saves();
    rmdir(file_path("%s/saves", home.data.text).text);
    rmdir(home.data.text);
}

static void make_home(void)
{
    const char *const temporary = getenv("TMPDIR");
    FilePath folder = file_path("%s/underbrood-fuzz-XXXXXX", temporary ? temporary : "/tmp");
    Error error = {"no temporary folder"};
    require(mkdtemp(folder.text) && home_locate(&home, folder.text, &error) &&
                file_make_folder(file_path("%s/saves", folder.text).text, &error),
            error.text);
    atexit(remove_home);
}

static void put_save(const char *suffix, const Bytes *content)
{
    FILE *const out = fopen(home_save_path(&home, HERO, suffix).text, "wb");
    require(out, "a save cannot be written");
    if (content->count > 0)
        fwrite(content->at, 1, (size_t)content->count, out);
    fclose(out);
}

/* The file serves as the journal, the checkpoint or both. */
static void resume_from(const Bytes *content, int32_t roles)
{
    if (!*home.data.text)
        make_home();
    if (roles != 1)
        put_save(SUFFIX_JOURNAL, content);
    if (roles != 0)
        put_save(SUFFIX_CHECKPOINT, content);
    Resumed resumed;
    const ResumeResult result = resume_run(&home, HERO, shared_host().manager, false, &resumed);
    if (result == RESUME_REFUSED)
        require_told(resumed.notice.text);
    if (result == RESUME_ALIVE)
        exercise_play(resumed.game);
    resume_free(&resumed);
    remove_saves();
}

/* A game that was accepted must save to something that is accepted. */
static Game *reload(Game *game)
{
    Bytes saved = {0};
    game_save(game, &saved);
    game_destroy(game);
    Archive archive = archive_loader(saved.at, saved.count);
    Game *const loaded = game_load(shared_host(), &archive);
    require(loaded, archive.error.text);
    bytes_free(&saved);
    return loaded;
}

/* The content of a recipe's first record goes straight to the loader: packing it is slow. */
static void load_state(const uint8_t *content, int32_t size)
{
    Archive archive = archive_loader(content, size);
    Game *game = game_load(shared_host(), &archive);
    if (!game) {
        require_told(archive.error.text);
        return;
    }
    game = reload(game);
    exercise_play(game);
    game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    const int32_t start = 1 + RECIPE_LABEL_BYTES;
    if (size == 0)
        return 0;
    if (input[0] % FORM_COUNT != FORM_HEADLESS) {
        Bytes file = {0};
        recipe_cook(input, (int32_t)size, &file);
        resume_from(&file, input[0] / FORM_COUNT % 3);
        bytes_free(&file);
    } else if ((int32_t)size >= start) {
        load_state(input + start, (int32_t)size - start);
    }
    return 0;
}
