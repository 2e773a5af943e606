/* Seeded sweeps of one promise: no turn that was drawn is lost, unless the player is told at once.
 */
#include "store/harness.h"

enum { SEED = 12, ROUNDS = 3 };

static const char *const SUFFIXES[] = {SUFFIX_JOURNAL, SUFFIX_CHECKPOINT, SUFFIX_OLD_CHECKPOINT,
                                       SUFFIX_LOCK, SUFFIX_ENDED};

/* The clock of the main loop, which passes only when a test says. */
static Nanos now;

/* What the main loop does for one key, up to the drawing. */
static void draw_turn(Harness *harness)
{
    harness_play(harness, 1);
    harness_tend(harness, now);
}

/* What a kill now would leave, read with no faults. */
static void assert_would_resume(Harness *harness)
{
    const Fault fault = atomic_exchange(&disk.fault, FAULT_NONE);
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Resumed resumed;
    if (resume_run(&harness->home, HERO, manager, false, &resumed) != RESUME_ALIVE)
        fail_msg("it does not resume: %s", resumed.notice.text);
    if (game_hash(resumed.game) != game_hash(harness->game))
        fail_msg("it resumes as another game: %s", resumed.notice.text);
    resume_free(&resumed);
    manager_destroy(manager);
    disk.fault = fault;
}

/* A quicker check, for every turn: the journal has every input, and no damage. */
static void assert_stored_or_told(Harness *harness)
{
    if (saved_run_trouble(harness->saved))
        return;
    const Fault fault = atomic_exchange(&disk.fault, FAULT_NONE);
    RecordFile file = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
    int64_t inputs = 0;
    for (int32_t i = 0; i < file.records.count; i++)
        inputs += file.records.at[i].kind == RECORD_INPUT;
    assert_int_equal(file.first_damage, NO_DAMAGE);
    assert_int_equal(inputs, harness->game->sequence);
    records_free(&file);
    disk.fault = fault;
}

static bool fault_has_struck(void)
{
    return disk.grace < 0;
}

/* Fails call number `call`, and by chance all that follow, with some error. */
static void break_call(Rng *rng, int32_t call)
{
    static const int errors[] = {EIO, ENOSPC, EACCES, EMFILE};
    disk_break(rng_below(rng, 2) ? FAULT_ONCE : FAULT_ANY, call);
    disk.error = errors[rng_below(rng, COUNT_OF(errors))];
}

static void any_call_may_fail_in_play(void **state)
{
    Harness *const harness = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    harness_open(harness);
    for (bool struck = true; struck; call++) {
        assert_true(harness_save(harness));
        break_call(&rng, call);
        draw_turn(harness);
        assert_stored_or_told(harness);
        harness_tend(harness, now += JOURNAL_SYNC_DELAY);
        unlink(harness_path(harness, SUFFIX_JOURNAL).text);
        draw_turn(harness);
        assert_stored_or_told(harness);
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        harness_tend(harness, now += CHECKPOINT_IDLE);
        harness_tend(harness, now += CHECKPOINT_IDLE);
        assert_null(saved_run_trouble(harness->saved));
        assert_stored_or_told(harness);
    }
    assert_true(call > 40);
    assert_would_resume(harness);
    const uint64_t hash = harness_close(harness);
    assert_verifies(harness, harness_path(harness, SUFFIX_JOURNAL).text, hash);
}

/* The journal has a torn end, so that opening has something to set aside. */
static void any_call_may_fail_in_opening(void **state)
{
    Harness *const harness = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    const uint64_t hash = harness_leave_run(harness);
    Bytes journal = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
    *bytes_extend(&journal, 1) = RECORD_INPUT;
    for (bool struck = true; struck; call++) {
        write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &journal);
        break_call(&rng, call);
        if (harness_try(harness, (RunRequest){HERO})) {
            assert_true(saved_run_resumed(harness->saved));
            assert_int_equal(harness_close(harness), hash);
        } else {
            assert_holds(harness->notice.text, strerror(disk.error));
        }
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        Bytes left = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
        assert_true(left.count >= journal.count - 1);
        assert_memory_equal(left.at, journal.at, (size_t)journal.count - 1);
        bytes_free(&left);
    }
    assert_true(call > 20);
    bytes_free(&journal);
}

static void any_call_may_fail_in_ending(void **state)
{
    Harness *const harness = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    for (bool struck = true; struck; call++) {
        harness_empty_home(harness);
        harness_open(harness);
        break_call(&rng, call);
        harness_do(harness, (Command){COMMAND_ABANDON});
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        assert_true(!saved_run_filed_note(harness->saved) != !saved_run_trouble(harness->saved));
        if (*saved_run_at_risk(harness->saved).text || rng_below(&rng, 2))
            assert_true(harness_save(harness));
        harness_close(harness);
        if (home_has_save(&harness->home, HERO)) {
            harness_open(harness);
            assert_false(saved_run_resumed(harness->saved));
            harness_close(harness);
        }
        assert_filed(harness, 1);
    }
    assert_true(call > 40);
}

typedef enum {
    MEDDLE_REMOVE,
    MEDDLE_RENAME_COPY,  /* as sync clients do */
    MEDDLE_RENAME_OLDER, /* a copy from some turns ago */
    MEDDLE_WRITE_OLDER,  /* the same, into the open file */
    MEDDLE_WRITE_JUNK,
    MEDDLE_COUNT
} Meddling;

static void meddle(const char *path, Meddling how, const Bytes *older, Rng *rng)
{
    Bytes content = {0};
    Error ignored;
    if (how == MEDDLE_REMOVE || !bytes_read_file(&content, path, RECORD_FILE_BYTES_MAX, &ignored)) {
        unlink(path);
        return;
    }
    if (how == MEDDLE_WRITE_JUNK) {
        *bytes_extend(&content, 1) = 0;
        content.at[rng_below(rng, content.count)] ^= 0x21;
    }
    const Bytes *const put =
        how == MEDDLE_RENAME_OLDER || how == MEDDLE_WRITE_OLDER ? older : &content;
    if (how <= MEDDLE_RENAME_OLDER) {
        write_whole(path, put);
    } else {
        const int file = open(path, O_WRONLY | O_TRUNC);
        assert_int_equal(file_write(file, put->at, put->count), put->count);
        close(file);
    }
    bytes_free(&content);
}

static void any_file_may_be_replaced_or_removed_between_turns(void **state)
{
    Harness *const harness = *state;
    Rng rng = {SEED};
    harness_leave_run(harness);
    harness_open(harness);
    for (int32_t trial = 0; trial < COUNT_OF(SUFFIXES) * MEDDLE_COUNT; trial++) {
        const FilePath path = harness_path(harness, SUFFIXES[trial / MEDDLE_COUNT]);
        Bytes older = {0};
        bytes_read_file(&older, path.text, RECORD_FILE_BYTES_MAX, &harness->notice);
        harness_play(harness, 1 + rng_below(&rng, 3));
        assert_true(harness_save(harness));
        draw_turn(harness);
        meddle(path.text, (Meddling)(trial % MEDDLE_COUNT), &older, &rng);
        draw_turn(harness);
        assert_null(saved_run_trouble(harness->saved));
        assert_would_resume(harness);
        assert_true(lock_is_taken(harness_path(harness, SUFFIX_LOCK).text));
        bytes_free(&older);
    }
    harness_do(harness, (Command){COMMAND_ABANDON});
    assert_filed(harness, 1);
}

static void the_whole_home_may_be_removed(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    for (int32_t round = 0; round < ROUNDS; round++) {
        draw_turn(harness);
        harness_remove_home(harness);
        draw_turn(harness);
        assert_null(saved_run_trouble(harness->saved));
        assert_true(file_exists(harness_path(harness, SUFFIX_CHECKPOINT).text));
        assert_would_resume(harness);
    }
    harness_remove_home(harness);
    harness_do(harness, (Command){COMMAND_ABANDON});
    assert_filed(harness, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(any_call_may_fail_in_play),
        HARNESS_TEST(any_call_may_fail_in_opening),
        HARNESS_TEST(any_call_may_fail_in_ending),
        HARNESS_TEST(any_file_may_be_replaced_or_removed_between_turns),
        HARNESS_TEST(the_whole_home_may_be_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
