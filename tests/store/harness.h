/* A hero kept in a temporary home, on a disk that can be made to fail. */
#ifndef STORE_HARNESS_H
#define STORE_HARNESS_H

#include "bot/bot.h"
#include "store/disk.h"
#include "store/rerun.h"
#include "store/saved_run.h"
#include "store/scores.h"
#include "support/test.h"

#include <errno.h>
#include <ftw.h>
#include <glob.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HERO "Wren"
/* So that no tuning of the data decides whether a test's hero lives. */
#define STURDY \
    "rules: {default_class: tester}\nclasses: {tester: {name: Tester, hp: 10000, damage: 2d6}}"
#define DOOMED                                                                                  \
    "rules: {default_class: tester}\nclasses: {tester: {name: Tester, hp: 1, hp_per_level: 0, " \
    "accuracy: 1, evasion: 0}}"

#define HARNESS_TEST(test) cmocka_unit_test_setup_teardown(test, harness_setup, harness_teardown)
#define assert_holds(text, words)                                       \
    do {                                                                \
        const char *const said = (text);                                \
        if (!said || !strstr(said, (words)))                            \
            fail_msg("\"%s\" lacks \"%s\"", said ? said : "", (words)); \
    } while (0)

typedef struct {
    Home home;
    Catalog *catalog;
    Manager *manager;
    bool threaded;
    SavedRun *saved;
    Game *game;
    Bot bot;
    Error notice;
} Harness;

static inline void harness_use_data(Harness *harness, const char *mod)
{
    const Source source = {"mod.yaml", (const uint8_t *)mod, (int32_t)strlen(mod)};
    Diagnostics diagnostics = {0};
    catalog_free(harness->catalog);
    harness->catalog = catalog_load_with((Sources){&source, 1}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(harness->catalog);
}

/* Made when first needed, so that a test can fork before there are threads. */
static inline Manager *harness_manager(Harness *harness)
{
    if (!harness->manager)
        harness->manager = manager_create((ManagerConfig){.never_restart = true});
    return harness->manager;
}

static inline bool harness_try(Harness *harness, RunRequest request)
{
    const GameHost host = {harness->catalog, harness_manager(harness), harness->threaded};
    harness->saved = saved_run_open(&harness->home, host, request, &harness->notice);
    harness->game = harness->saved ? saved_run_game(harness->saved) : NULL;
    return harness->saved != NULL;
}

static inline void harness_settle(Harness *harness)
{
    game_run(harness->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    saved_run_record(harness->saved);
}

static inline void harness_open(Harness *harness)
{
    if (!harness_try(harness, (RunRequest){HERO, &(uint64_t){7}, "tester"}))
        fail_msg("refused: %s", harness->notice.text);
    harness_settle(harness);
}

/* Without saving, so the files are as a killed game leaves them. Returns the game's hash. */
static inline uint64_t harness_close(Harness *harness)
{
    const uint64_t hash = game_hash(harness->game);
    saved_run_close(harness->saved);
    bot_free(&harness->bot);
    harness->bot = (Bot){0};
    harness->saved = NULL;
    return hash;
}

static inline void harness_do(Harness *harness, Command command)
{
    game_command(harness->game, command);
    harness_settle(harness);
}

static inline bool harness_is_over(const Harness *harness)
{
    return harness->game->player->summary.outcome != OUTCOME_NONE;
}

static inline void harness_play(Harness *harness, int32_t actions)
{
    for (int32_t i = 0; i < actions && !harness_is_over(harness); i++)
        harness_do(harness, bot_choose(&harness->bot, game_view(harness->game)));
}

/* The saved run's wait for its worker is short, and a busy machine may outlast it. */
static inline bool harness_save(Harness *harness)
{
    while (!saved_run_save(harness->saved))
        if (!strstr(saved_run_trouble(harness->saved), "does not answer"))
            return false;
    return true;
}

/* Tends until the storage worker has finished. Returns how many checkpoints there have been. */
static inline int32_t harness_tend(Harness *harness, Nanos now)
{
    while (saved_run_tend(harness->saved, now) == now + STORAGE_POLL)
        nanosleep(&(struct timespec){.tv_nsec = NANOS_PER_MS / 10}, NULL);
    return disk.checkpoints;
}

/* The hero must be DOOMED. */
static inline void harness_die(Harness *harness)
{
    harness->bot.style = BOT_RECKLESS;
    harness_play(harness, 5000);
    assert_int_equal(harness->game->player->summary.outcome, OUTCOME_DIED);
}

/* Leaves two checkpoints and a journal that goes on after them. Returns the last hash. */
static inline uint64_t harness_leave_run(Harness *harness)
{
    harness_open(harness);
    for (int32_t i = 0; i < 2; i++) {
        harness_play(harness, 10);
        assert_true(harness_save(harness));
    }
    harness_play(harness, 10);
    return harness_close(harness);
}

static inline FilePath harness_path(const Harness *harness, const char *suffix)
{
    return home_save_path(&harness->home, HERO, suffix);
}

/* How many files of the home fit the pattern. `first` may be NULL. */
static inline int32_t harness_find(const Harness *harness, const char *pattern, FilePath *first)
{
    glob_t found = {0};
    glob(file_path("%s/%s", harness->home.data.text, pattern).text, 0, NULL, &found);
    const int32_t count = (int32_t)found.gl_pathc;
    if (first && count > 0)
        *first = file_path("%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

static inline Bytes read_whole(const char *path)
{
    Bytes bytes = {0};
    Error error;
    if (!bytes_read_file(&bytes, path, RECORD_FILE_BYTES_MAX, &error))
        fail_msg("%s", error.text);
    return bytes;
}

static inline void write_whole(const char *path, const Bytes *content)
{
    unlink(path); /* some file systems sync a file that is emptied and written again */
    FILE *const out = fopen(path, "wb");
    assert_non_null(out);
    if (content->count > 0)
        assert_int_equal(fwrite(content->at, 1, (size_t)content->count, out), content->count);
    assert_int_equal(fclose(out), 0);
}

static inline void assert_file_is(const char *path, const Bytes *expected)
{
    Bytes found = read_whole(path);
    assert_int_equal(found.count, expected->count);
    assert_memory_equal(found.at, expected->at, (size_t)found.count);
    bytes_free(&found);
}

static inline RecordFile read_records(const char *path)
{
    RecordFile file = {read_whole(path)};
    records_scan(&file);
    return file;
}

static inline void copy_record(Bytes *out, const StoredRecord *record)
{
    Bytes payload = {0};
    bytes_append(&payload, record->payload, record->size);
    records_put(out, record->kind, &payload);
    bytes_free(&payload);
}

/* Makes the journal's move with this sequence number a wait, under a valid checksum. The record
 * keeps its size, so that checkpoints still point at the right place. Returns its turn. */
static inline int32_t harness_tamper(const Harness *harness, int64_t sequence)
{
    RecordFile file = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
    Bytes out = {0};
    int32_t turn = -1;
    records_put_head(&out);
    for (int32_t i = 0; i < file.records.count; i++) {
        const StoredRecord *const record = &file.records.at[i];
        Input input;
        if (turn < 0 && record->kind == RECORD_INPUT && recorder_read_input(record, &input) &&
            input.sequence >= sequence && input.command.kind == COMMAND_MOVE) {
            file.bytes.at[record->payload - file.bytes.at + record->size - 2] = COMMAND_WAIT;
            turn = (int32_t)(input.when.at_ms / TURN_MS);
        }
        copy_record(&out, record);
    }
    write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &out);
    bytes_free(&out);
    records_free(&file);
    assert_true(turn >= 0);
    return turn;
}

static inline Recording *harness_recording(const char *path)
{
    Error error;
    Recording *const recording = recording_open(path, &error);
    if (!recording)
        fail_msg("%s", error.text);
    return recording;
}

/* The run must be closed. */
static inline void assert_verifies(Harness *harness, const char *path, uint64_t hash)
{
    Recording *const recording = harness_recording(path);
    for (int32_t threaded = 0; threaded <= 1; threaded++) {
        Verdict verdict;
        if (!rerun_verify(recording, harness_manager(harness), threaded, &verdict,
                          &harness->notice))
            fail_msg("%s", harness->notice.text);
        assert_int_equal(verdict.hash, hash);
    }
    recording_close(recording);
}

static inline int32_t harness_score_count(const Harness *harness)
{
    Scores scores;
    Error error;
    assert_true(scores_read(&harness->home, &scores, &error));
    assert_int_equal(scores.unreadable, 0);
    free(scores.rows.at);
    return scores.rows.count;
}

static inline void assert_filed(const Harness *harness, int32_t runs)
{
    assert_int_equal(harness_find(harness, "morgue/*", NULL), runs);
    assert_int_equal(harness_find(harness, "recordings/*", NULL), runs);
    assert_int_equal(harness_score_count(harness), runs);
}

static inline int remove_entry(const char *path, const struct stat *status, int type,
                               struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static inline void harness_remove_home(const Harness *harness)
{
    assert_int_equal(nftw(harness->home.data.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static inline void harness_empty_home(Harness *harness)
{
    harness_remove_home(harness);
    home_prepare(&harness->home);
}

static inline int harness_setup(void **state)
{
    const char *const temporary = getenv("TMPDIR");
    FilePath folder = file_path("%s/underbrood-test-XXXXXX", temporary ? temporary : "/tmp");
    Harness *const harness = MEM_NEW(Harness, 1);
    *state = harness;
    assert_non_null(mkdtemp(folder.text));
    assert_true(home_locate(&harness->home, folder.text, &harness->notice));
    disk_install();
    harness_use_data(harness, STURDY);
    return 0;
}

static inline int harness_teardown(void **state)
{
    Harness *const harness = *state;
    if (harness->saved)
        harness_close(harness);
    if (harness->manager)
        manager_destroy(harness->manager);
    catalog_free(harness->catalog);
    harness_remove_home(harness);
    free(harness);
    return 0;
}

#endif
