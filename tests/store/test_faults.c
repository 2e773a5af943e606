/* Seeded sweeps of one promise: no turn that was drawn is lost, unless the player is told at once.
 */
#include "store/rig.h"

enum { SEED = 12, ROUNDS = 3 };

static const char *const SUFFIXES[] = {SUFFIX_JOURNAL, SUFFIX_CHECKPOINT, SUFFIX_OLD_CHECKPOINT,
                                       SUFFIX_LOCK, SUFFIX_ENDED};

/* The clock of the main loop, which passes only when a test says. */
static Nanos now;

/* What the main loop does for one key, up to the drawing. */
static void draw_turn(Rig *rig)
{
    rig_play(rig, 1);
    rig_tend(rig, now);
}

/* What a kill now would leave, read with no faults. */
static void assert_would_resume(Rig *rig)
{
    const Fault fault = atomic_exchange(&disk.fault, FAULT_NONE);
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Resumed resumed;
    if (resume_run(&rig->home, HERO, manager, false, &resumed) != RESUME_ALIVE)
        fail_msg("it does not resume: %s", resumed.notice.text);
    if (game_hash(resumed.game) != game_hash(rig->game))
        fail_msg("it resumes as another game: %s", resumed.notice.text);
    resumed_free(&resumed);
    manager_destroy(manager);
    disk.fault = fault;
}

/* A quicker check, for every turn: the journal has every input, and no damage. */
static void assert_stored_or_told(Rig *rig)
{
    if (keeper_trouble(rig->keeper))
        return;
    const Fault fault = atomic_exchange(&disk.fault, FAULT_NONE);
    RecordFile file = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    int64_t inputs = 0;
    for (int32_t i = 0; i < file.records.count; i++)
        inputs += file.records.at[i].kind == RECORD_INPUT;
    assert_int_equal(file.first_damage, NO_DAMAGE);
    assert_int_equal(inputs, rig->game->sequence);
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
    Rig *const rig = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    rig_open(rig);
    for (bool struck = true; struck; call++) {
        assert_true(rig_save(rig));
        break_call(&rng, call);
        draw_turn(rig);
        assert_stored_or_told(rig);
        rig_tend(rig, now += JOURNAL_SYNC_DELAY);
        unlink(rig_path(rig, SUFFIX_JOURNAL).text);
        draw_turn(rig);
        assert_stored_or_told(rig);
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        rig_tend(rig, now += CHECKPOINT_IDLE);
        rig_tend(rig, now += CHECKPOINT_IDLE);
        assert_null(keeper_trouble(rig->keeper));
        assert_stored_or_told(rig);
    }
    assert_true(call > 40);
    assert_would_resume(rig);
    const uint64_t hash = rig_close(rig);
    assert_verifies(rig, rig_path(rig, SUFFIX_JOURNAL).text, hash);
}

/* The journal has a torn end, so that opening has something to set aside. */
static void any_call_may_fail_in_opening(void **state)
{
    Rig *const rig = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    const uint64_t hash = rig_leave_run(rig);
    Bytes journal = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
    *bytes_extend(&journal, 1) = RECORD_INPUT;
    for (bool struck = true; struck; call++) {
        write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &journal);
        break_call(&rng, call);
        if (rig_try(rig, (RunWish){HERO})) {
            assert_true(keeper_resumed(rig->keeper));
            assert_int_equal(rig_close(rig), hash);
        } else {
            assert_holds(rig->notice.text, strerror(disk.error));
        }
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        Bytes left = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
        assert_true(left.count >= journal.count - 1);
        assert_memory_equal(left.at, journal.at, (size_t)journal.count - 1);
        bytes_free(&left);
    }
    assert_true(call > 20);
    bytes_free(&journal);
}

static void any_call_may_fail_in_ending(void **state)
{
    Rig *const rig = *state;
    Rng rng = {SEED};
    int32_t call = 0;
    for (bool struck = true; struck; call++) {
        rig_empty_home(rig);
        rig_open(rig);
        break_call(&rng, call);
        rig_do(rig, (Command){COMMAND_ABANDON});
        struck = fault_has_struck();
        disk_break(FAULT_NONE, 0);
        assert_true(!keeper_epilogue(rig->keeper) != !keeper_trouble(rig->keeper));
        if (*keeper_at_risk(rig->keeper).text || rng_below(&rng, 2))
            assert_true(rig_save(rig));
        rig_close(rig);
        if (home_has_save(&rig->home, HERO)) {
            rig_open(rig);
            assert_false(keeper_resumed(rig->keeper));
            rig_close(rig);
        }
        assert_filed(rig, 1);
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
    Problem ignored;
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
    Rig *const rig = *state;
    Rng rng = {SEED};
    rig_leave_run(rig);
    rig_open(rig);
    for (int32_t trial = 0; trial < COUNT_OF(SUFFIXES) * MEDDLE_COUNT; trial++) {
        const FilePath path = rig_path(rig, SUFFIXES[trial / MEDDLE_COUNT]);
        Bytes older = {0};
        bytes_read_file(&older, path.text, RECORD_FILE_BYTES_MAX, &rig->notice);
        rig_play(rig, 1 + rng_below(&rng, 3));
        assert_true(rig_save(rig));
        draw_turn(rig);
        meddle(path.text, (Meddling)(trial % MEDDLE_COUNT), &older, &rng);
        draw_turn(rig);
        assert_null(keeper_trouble(rig->keeper));
        assert_would_resume(rig);
        assert_true(lock_is_taken(rig_path(rig, SUFFIX_LOCK).text));
        bytes_free(&older);
    }
    rig_do(rig, (Command){COMMAND_ABANDON});
    assert_filed(rig, 1);
}

static void the_whole_home_may_be_removed(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    for (int32_t round = 0; round < ROUNDS; round++) {
        draw_turn(rig);
        rig_remove_home(rig);
        draw_turn(rig);
        assert_null(keeper_trouble(rig->keeper));
        assert_true(file_exists(rig_path(rig, SUFFIX_CHECKPOINT).text));
        assert_would_resume(rig);
    }
    rig_remove_home(rig);
    rig_do(rig, (Command){COMMAND_ABANDON});
    assert_filed(rig, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_call_may_fail_in_play),
        RIG_TEST(any_call_may_fail_in_opening),
        RIG_TEST(any_call_may_fail_in_ending),
        RIG_TEST(any_file_may_be_replaced_or_removed_between_turns),
        RIG_TEST(the_whole_home_may_be_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
