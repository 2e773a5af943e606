/* The recording of a whole winning game: its size, and the slowest jump within it. */
#include "store/recording.h"
#include "bench.h"
#include "bot/bot.h"
#include "store/recorder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACTIONS_MAX = 100000, SEEDS_TRIED = 5 };

/* A hero who outlasts the dungeon, so that the game's length is the bot's and not luck's. */
static Catalog *load_sturdy(const Catalog *usual)
{
    const Phrase mod =
        phrase("classes: {%s: {hp: 10000, hp_per_level: 1000}}", usual->rules.default_class->id);
    const Source source = {"sturdy", (const uint8_t *)mod.text, (int32_t)strlen(mod.text)};
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){&source, 1}, &diagnostics);
    diagnostics_free(&diagnostics);
    return catalog;
}

static bool record_win(const Catalog *catalog, uint64_t seed, const char *path)
{
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Game *const game = game_create((GameHost){catalog, manager}, (GameSetup){seed});
    const RunHeader header = header_of_new_run(game);
    Recorder *const recorder = MEM_NEW(Recorder, 1);
    Bot bot = {0};
    recorder_open(recorder, path, &header, game);
    for (int32_t i = 0; i < ACTIONS_MAX && !recorder->ended; i++) {
        const GameStatus status = game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        recorder_frame(recorder, false);
        if (status != GAME_OVER)
            game_command(game, bot_choose(&bot, game_view(game)));
    }
    const bool won = recorder_close(recorder) && game->player->summary.outcome == OUTCOME_WON;
    bot_free(&bot);
    free(recorder);
    game_destroy(game);
    manager_destroy(manager);
    return won;
}

/* The frames just before key frames are the furthest from their own. -1 if any is unreadable. */
static Nanos slowest_jump(Recording *recording)
{
    Nanos slowest = 0;
    for (int32_t still = recording->frames.count - 1; still >= 0;
         still = recording->frames.at[still].key - 1) {
        const Nanos start = clock_thread_cpu();
        if (!recording_show(recording, still))
            return -1;
        slowest = max_i64(slowest, clock_thread_cpu() - start);
    }
    return slowest;
}

static void measure(Bench *bench, Recording *recording)
{
    const Nanos jump = slowest_jump(recording);
    const int32_t last = recording->frames.count - 1;
    const int32_t turns = (int32_t)(recording->frames.at[last].at_ms / TURN_MS);
    const int32_t size = recording->file.bytes.count;
    bench_row(bench, phrase("The recording of a winning game"),
              phrase("%d turns, %d bytes each", turns, size / turns), size / 1e6, BELOW, 5, " MB");
    if (jump < 0)
        bench_fail(bench, "a frame of the recording cannot be read");
    else
        bench_row(bench, phrase("The slowest jump within it"), phrase("%d frames", last + 1),
                  (double)jump / NANOS_PER_MS, BELOW, 250, " ms");
}

void bench_recording(Bench *bench)
{
    char path[] = "/tmp/underbrood-bench-XXXXXX";
    const int file = mkstemp(path);
    Catalog *const catalog = load_sturdy(bench->catalog);
    Error error = {"the bot did not win a recorded game"};
    bool won = false;
    for (uint64_t seed = 1; seed <= SEEDS_TRIED && file >= 0 && catalog && !won; seed++)
        won = record_win(catalog, seed, path);
    Recording *const recording = won ? recording_open(path, &error) : NULL;
    if (recording) {
        measure(bench, recording);
        recording_close(recording);
    } else {
        bench_fail(bench, "%s", error.text);
    }
    catalog_free(catalog);
    if (file >= 0) {
        close(file);
        unlink(path);
    }
}
