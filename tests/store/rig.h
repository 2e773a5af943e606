/* A hero kept in a temporary home, on a disk that can be made to fail. */
#ifndef STORE_RIG_H
#define STORE_RIG_H

#include "bot/bot.h"
#include "store/disk.h"
#include "store/keeper.h"
#include "store/rerun.h"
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

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)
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
    Keeper *keeper;
    Game *game;
    Bot bot;
    Problem notice;
} Rig;

static inline void rig_use_data(Rig *rig, const char *mod)
{
    const Source source = {"mod.yaml", (const uint8_t *)mod, (int32_t)strlen(mod)};
    Diagnostics diagnostics = {0};
    catalog_free(rig->catalog);
    rig->catalog = catalog_load_with((Sources){&source, 1}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(rig->catalog);
}

/* Made when first needed, so that a test can fork before there are threads. */
static inline Manager *rig_manager(Rig *rig)
{
    if (!rig->manager)
        rig->manager = manager_create((ManagerConfig){.never_restart = true});
    return rig->manager;
}

static inline bool rig_try(Rig *rig, RunWish wish)
{
    const GameHost host = {rig->catalog, rig_manager(rig), rig->threaded};
    rig->keeper = keeper_open(&rig->home, host, wish, &rig->notice);
    rig->game = rig->keeper ? keeper_game(rig->keeper) : NULL;
    return rig->keeper != NULL;
}

static inline void rig_settle(Rig *rig)
{
    game_run(rig->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    keeper_record(rig->keeper);
}

static inline void rig_open(Rig *rig)
{
    if (!rig_try(rig, (RunWish){HERO, &(uint64_t){7}, "tester"}))
        fail_msg("refused: %s", rig->notice.text);
    rig_settle(rig);
}

/* Without saving, so the files are as a killed game leaves them. Returns the game's hash. */
static inline uint64_t rig_close(Rig *rig)
{
    const uint64_t hash = game_hash(rig->game);
    keeper_close(rig->keeper);
    bot_free(&rig->bot);
    rig->bot = (Bot){0};
    rig->keeper = NULL;
    return hash;
}

static inline void rig_do(Rig *rig, Command command)
{
    game_command(rig->game, command);
    rig_settle(rig);
}

static inline bool rig_is_over(const Rig *rig)
{
    return rig->game->play.summary.outcome != OUTCOME_NONE;
}

static inline void rig_play(Rig *rig, int32_t actions)
{
    for (int32_t i = 0; i < actions && !rig_is_over(rig); i++)
        rig_do(rig, bot_choose(&rig->bot, game_view(rig->game)));
}

/* The keeper's wait for its worker is short, and a busy machine may outlast it. */
static inline bool rig_save(Rig *rig)
{
    while (!keeper_save(rig->keeper))
        if (!strstr(keeper_trouble(rig->keeper), "does not answer"))
            return false;
    return true;
}

/* Tends until the storage worker has finished. Returns how many checkpoints there have been. */
static inline int32_t rig_tend(Rig *rig, Nanos now)
{
    while (keeper_tend(rig->keeper, now) == now + STORAGE_POLL)
        nanosleep(&(struct timespec){.tv_nsec = NANOS_PER_MS / 10}, NULL);
    return disk.checkpoints;
}

/* The hero must be DOOMED. */
static inline void rig_die(Rig *rig)
{
    rig->bot.style = BOT_RECKLESS;
    rig_play(rig, 5000);
    assert_int_equal(rig->game->play.summary.outcome, OUTCOME_DIED);
}

/* Leaves two checkpoints and a journal that goes on after them. Returns the last hash. */
static inline uint64_t rig_leave_run(Rig *rig)
{
    rig_open(rig);
    for (int32_t i = 0; i < 2; i++) {
        rig_play(rig, 10);
        assert_true(rig_save(rig));
    }
    rig_play(rig, 10);
    return rig_close(rig);
}

static inline FilePath rig_path(const Rig *rig, const char *suffix)
{
    return home_save_path(&rig->home, HERO, suffix);
}

/* How many files of the home fit the pattern. `first` may be NULL. */
static inline int32_t rig_find(const Rig *rig, const char *pattern, FilePath *first)
{
    glob_t found = {0};
    glob(file_path("%s/%s", rig->home.data.text, pattern).text, 0, NULL, &found);
    const int32_t count = (int32_t)found.gl_pathc;
    if (first && count > 0)
        *first = file_path("%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

static inline Bytes read_whole(const char *path)
{
    Bytes bytes = {0};
    Problem problem;
    if (!bytes_read_file(&bytes, path, RECORD_FILE_BYTES_MAX, &problem))
        fail_msg("%s", problem.text);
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
static inline int32_t rig_tamper(const Rig *rig, int64_t sequence)
{
    RecordFile file = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    Bytes out = {0};
    int32_t turn = -1;
    records_put_head(&out);
    for (int32_t i = 0; i < file.records.count; i++) {
        const StoredRecord *const record = &file.records.at[i];
        Input input;
        if (turn < 0 && record->kind == RECORD_INPUT && recorded_input(record, &input) &&
            input.sequence >= sequence && input.command.kind == COMMAND_MOVE) {
            file.bytes.at[record->payload - file.bytes.at + record->size - 2] = COMMAND_WAIT;
            turn = (int32_t)(input.when.at_ms / TURN_MS);
        }
        copy_record(&out, record);
    }
    write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &out);
    bytes_free(&out);
    records_free(&file);
    assert_true(turn >= 0);
    return turn;
}

static inline Recording *rig_recording(const char *path)
{
    Problem problem;
    Recording *const recording = recording_open(path, &problem);
    if (!recording)
        fail_msg("%s", problem.text);
    return recording;
}

/* The run must be closed. */
static inline void assert_verifies(Rig *rig, const char *path, uint64_t hash)
{
    Recording *const recording = rig_recording(path);
    for (int32_t threaded = 0; threaded <= 1; threaded++) {
        Verdict verdict;
        if (!rerun_verify(recording, rig_manager(rig), threaded, &verdict, &rig->notice))
            fail_msg("%s", rig->notice.text);
        assert_int_equal(verdict.hash, hash);
    }
    recording_close(recording);
}

static inline int32_t rig_score_count(const Rig *rig)
{
    Scores scores;
    Problem problem;
    assert_true(scores_read(&rig->home, &scores, &problem));
    assert_int_equal(scores.unreadable, 0);
    free(scores.rows.at);
    return scores.rows.count;
}

static inline void assert_filed(const Rig *rig, int32_t runs)
{
    assert_int_equal(rig_find(rig, "morgue/*", NULL), runs);
    assert_int_equal(rig_find(rig, "recordings/*", NULL), runs);
    assert_int_equal(rig_score_count(rig), runs);
}

static inline int remove_entry(const char *path, const struct stat *status, int type,
                               struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static inline void rig_remove_home(const Rig *rig)
{
    assert_int_equal(nftw(rig->home.data.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static inline void rig_empty_home(Rig *rig)
{
    rig_remove_home(rig);
    home_prepare(&rig->home);
}

static inline int rig_setup(void **state)
{
    const char *const temporary = getenv("TMPDIR");
    FilePath folder = file_path("%s/underbrood-test-XXXXXX", temporary ? temporary : "/tmp");
    Rig *const rig = MEM_NEW(Rig, 1);
    *state = rig;
    assert_non_null(mkdtemp(folder.text));
    assert_true(home_locate(&rig->home, folder.text, &rig->notice));
    disk_install();
    rig_use_data(rig, STURDY);
    return 0;
}

static inline int rig_teardown(void **state)
{
    Rig *const rig = *state;
    if (rig->keeper)
        rig_close(rig);
    if (rig->manager)
        manager_destroy(rig->manager);
    catalog_free(rig->catalog);
    rig_remove_home(rig);
    free(rig);
    return 0;
}

#endif
