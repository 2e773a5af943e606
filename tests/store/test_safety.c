/* Power cuts, other windows, copies of a save, and files that grow too large. */
#include "store/rig.h"

static Rig *watched_rig;

static void play_is_synced_within_a_second(void **state)
{
    Rig *const rig = *state;
    disk.watched = true;
    rig_open(rig);
    Nanos now = 0;
    for (int32_t round = 0; round < 3; round++) {
        const Nanos played = now;
        for (; !disk_holds(rig_path(rig, SUFFIX_JOURNAL).text) || now == played;
             now += NANOS_PER_SECOND / 10) {
            assert_true(now < played + NANOS_PER_SECOND);
            rig_play(rig, 1);
            rig_tend(rig, now);
        }
    }
    assert_true(disk_holds(file_path("%s/saves", rig->home.data.text).text));
    assert_int_equal(disk.checkpoints, 0);
}

static void check_filed_before_journal_goes(const char *path)
{
    if (!strstr(path, SUFFIX_JOURNAL))
        return;
    static const char *const patterns[] = {"morgue", "morgue/*", "recordings", "recordings/*",
                                           "scores.tsv"};
    for (int32_t i = 0; i < COUNT_OF(patterns); i++) {
        FilePath found;
        assert_int_equal(rig_find(watched_rig, patterns[i], &found), 1);
        assert_true(disk_holds(found.text));
    }
    watched_rig = NULL;
}

static void an_ended_run_is_synced_before_its_save_is_removed(void **state)
{
    Rig *const rig = *state;
    watched_rig = rig;
    disk.watched = true;
    disk.before_unlink = check_filed_before_journal_goes;
    rig_open(rig);
    rig_do(rig, (Command){COMMAND_ABANDON});
    assert_null(watched_rig);
}

static void pages_that_a_failed_sync_dropped_are_written_again(void **state)
{
    Rig *const rig = *state;
    disk.watched = true;
    rig_open(rig);
    assert_true(rig_save(rig));
    rig_play(rig, 5);
    disk_break(FAULT_DROPPED, 0);
    assert_false(rig_save(rig));
    assert_true(rig_save(rig));
    const uint64_t hash = rig_close(rig);
    assert_verifies(rig, rig_path(rig, SUFFIX_JOURNAL).text, hash);
}

static void a_lock_as_on_nfs_keeps_a_second_window_out(void **state)
{
    Rig *const rig = *state;
    disk_break(FAULT_NFS, 0);
    rig_open(rig);
    assert_null(keeper_trouble(rig->keeper));
    assert_null(keeper_open(&rig->home, (GameHost){rig->catalog, rig->manager}, (RunWish){HERO},
                            &rig->notice));
    assert_holds(rig->notice.text, "another window");
}

static void folders_may_be_on_different_file_systems(void **state)
{
    Rig *const rig = *state;
    disk_break(FAULT_MOUNTS, 0);
    rig_leave_run(rig);
    rig_open(rig);
    rig_do(rig, (Command){COMMAND_ABANDON});
    assert_filed(rig, 1);
    assert_false(home_has_save(&rig->home, HERO));
}

/* A rig for a second window on the same home. */
static Rig second_window(const Rig *rig)
{
    return (Rig){rig->home, rig->catalog};
}

static uint64_t close_window(Rig *window)
{
    const uint64_t hash = rig_close(window);
    manager_destroy(window->manager);
    return hash;
}

static void another_run_that_takes_the_name_is_left_alone(void **state)
{
    Rig *const rig = *state;
    Rig other = second_window(rig);
    rig_open(rig);
    rig_empty_home(rig);
    rig_open(&other);
    rig_play(&other, 3);
    rig_play(rig, 5);
    assert_holds(keeper_trouble(rig->keeper), "locked");
    assert_true(rig_save(&other));
    const uint64_t hash = close_window(&other);
    assert_false(rig_save(rig));
    assert_holds(keeper_trouble(rig->keeper), "Another run");
    assert_holds(keeper_at_risk(rig->keeper).text, "the last 5 turns");
    rig_do(rig, (Command){COMMAND_ABANDON});
    rig_close(rig);
    rig_open(rig);
    assert_string_equal(rig->notice.text, "");
    assert_int_equal(game_hash(rig->game), hash);
}

static void play_from_elsewhere_is_kept_beside_this_windows(void **state)
{
    Rig *const rig = *state;
    Rig other = second_window(rig);
    rig_open(rig);
    unlink(rig_path(rig, SUFFIX_LOCK).text);
    rig_open(&other);
    rig_play(&other, 9);
    assert_true(rig_save(&other));
    close_window(&other);
    Bytes theirs = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
    rig_do(rig, (Command){COMMAND_WAIT});
    keeper_take_notice(rig->keeper, &rig->notice);
    assert_holds(rig->notice.text, SUFFIX_JOURNAL ".conflict");
    assert_file_is(rig_path(rig, SUFFIX_JOURNAL ".conflict").text, &theirs);
    bytes_free(&theirs);
    const uint64_t hash = rig_close(rig);
    rig_open(rig);
    assert_int_equal(game_hash(rig->game), hash);
}

static void a_checkpoint_of_another_copy_gives_way_to_the_journal(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    Bytes start = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
    rig_do(rig, (Command){COMMAND_WAIT});
    assert_true(rig_save(rig));
    rig_close(rig);
    Bytes checkpoint = read_whole(rig_path(rig, SUFFIX_CHECKPOINT).text);
    rig_empty_home(rig);
    write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &start);
    rig_open(rig);
    rig_play(rig, 20);
    const uint64_t hash = rig_close(rig);
    write_whole(rig_path(rig, SUFFIX_CHECKPOINT).text, &checkpoint);
    rig_open(rig);
    assert_int_equal(game_hash(rig->game), hash);
    bytes_free(&start);
    bytes_free(&checkpoint);
}

static void the_mark_of_an_earlier_run_does_not_end_a_later_one(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    disk_break(FAULT_UNLINK, 0);
    rig_do(rig, (Command){COMMAND_ABANDON});
    disk_break(FAULT_NONE, 0);
    Bytes mark = read_whole(rig_path(rig, SUFFIX_ENDED).text);
    assert_true(rig_save(rig));
    rig_close(rig);
    const uint64_t hash = rig_leave_run(rig);
    write_whole(rig_path(rig, SUFFIX_ENDED).text, &mark);
    rig_open(rig);
    assert_int_equal(game_hash(rig->game), hash);
    bytes_free(&mark);
}

static void a_restored_save_that_ends_again_is_numbered(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    Bytes copy = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
    for (int32_t ending = 1; ending <= 2; ending++) {
        write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &copy);
        rig_open(rig);
        rig_play(rig, ending);
        rig_do(rig, (Command){COMMAND_ABANDON});
        rig_close(rig);
    }
    assert_int_equal(rig_find(rig, "morgue/*", NULL), 2);
    assert_int_equal(rig_find(rig, "morgue/*-2.txt", NULL), 1);
    assert_int_equal(rig_find(rig, "recordings/*", NULL), 2);
    assert_int_equal(rig_find(rig, "recordings/*-2.ubr", NULL), 1);
    bytes_free(&copy);
}

static void a_long_journal_goes_on_in_parts(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    rig->home.journal_limit = 1000;
    for (int32_t sitting = 0; sitting < 2; sitting++) {
        rig_open(rig);
        rig_play(rig, 40);
        const uint64_t hash = rig_close(rig);
        rig_open(rig);
        assert_string_equal(rig->notice.text, "");
        assert_int_equal(rig_close(rig), hash);
    }
    FilePath part;
    assert_true(rig_find(rig, "recordings/*-part-*.ubr", &part) >= 2);
    Recording *const recording = rig_recording(part.text);
    assert_non_null(recording_show(recording, 0));
    recording_close(recording);
    RecordFile journal = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    assert_true(journal.records.count < 80);
    records_free(&journal);
}

static void a_sound_checkpoint_resumes_beside_a_journal_of_any_size(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    rig_play(rig, 5);
    assert_true(rig_save(rig));
    const uint64_t hash = rig_close(rig);
    assert_int_equal(truncate(rig_path(rig, SUFFIX_JOURNAL).text, (off_t)RECORD_FILE_BYTES_MAX + 1),
                     0);
    rig_open(rig);
    assert_int_equal(game_hash(rig->game), hash);
    assert_int_equal(rig_find(rig, "saves/*.damaged", NULL), 1);
}

/* A loader stops at the end of the game, so padding stands in for a vast dungeon. */
static void a_checkpoint_may_hold_more_than_64_mib(void **state)
{
    Rig *const rig = *state;
    Bytes saved = {0};
    Bytes file = {0};
    rig_open(rig);
    game_save(rig->game, &saved);
    memset(bytes_extend(&saved, 65 << 20), 0, 65 << 20);
    records_put_head(&file);
    assert_true(state_put(&file, 0, &saved));
    const uint64_t hash = rig_close(rig);
    RecordFile read = {file};
    records_scan(&read);
    Game *const game = state_get(read.records.at, (GameHost){rig->catalog, rig->manager},
                                 &(StateMark){0}, &(bool){false}, &rig->notice);
    assert_non_null(game);
    assert_int_equal(game_hash(game), hash);
    game_destroy(game);
    records_free(&read);
    assert_false(state_put(&saved, 0, &(Bytes){saved.at, UNPACKED_BYTES_MAX + 1}));
    bytes_free(&saved);
}

static void a_wizard_is_refused_a_ranked_hero(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    assert_false(rig_try(rig, (RunWish){HERO, .wizard = true}));
    assert_holds(rig->notice.text, "would unrank");
    rig_open(rig);
    rig_do(rig, (Command){COMMAND_WIZARD});
    rig_close(rig);
    assert_true(rig_try(rig, (RunWish){HERO, .wizard = true}));
}

static void replacing_a_file_keeps_its_mode_and_its_neighbours(void **state)
{
    Rig *const rig = *state;
    const FilePath path = file_path("%s/notes", rig->home.data.text);
    const FilePath draft = file_path("%s.new", path.text);
    Bytes mine = {0};
    struct stat status;
    bytes_append(&mine, "mine", 4);
    write_whole(draft.text, &mine);
    write_whole(path.text, &mine);
    assert_int_equal(chmod(path.text, 0600), 0);
    disk_break(FAULT_ONCE, 5); /* the second rename */
    assert_false(file_replace(path.text, &(Bytes){mine.at, 1}, file_path("%s.old", path.text).text,
                              &rig->notice));
    assert_file_is(path.text, &mine);
    assert_true(file_replace(path.text, &(Bytes){mine.at, 1}, NULL, &rig->notice));
    assert_file_is(draft.text, &mine);
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(rig_find(rig, "*", NULL), 2);
    bytes_free(&mine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_is_synced_within_a_second),
        RIG_TEST(an_ended_run_is_synced_before_its_save_is_removed),
        RIG_TEST(pages_that_a_failed_sync_dropped_are_written_again),
        RIG_TEST(a_lock_as_on_nfs_keeps_a_second_window_out),
        RIG_TEST(folders_may_be_on_different_file_systems),
        RIG_TEST(another_run_that_takes_the_name_is_left_alone),
        RIG_TEST(play_from_elsewhere_is_kept_beside_this_windows),
        RIG_TEST(a_checkpoint_of_another_copy_gives_way_to_the_journal),
        RIG_TEST(the_mark_of_an_earlier_run_does_not_end_a_later_one),
        RIG_TEST(a_restored_save_that_ends_again_is_numbered),
        RIG_TEST(a_long_journal_goes_on_in_parts),
        RIG_TEST(a_sound_checkpoint_resumes_beside_a_journal_of_any_size),
        RIG_TEST(a_checkpoint_may_hold_more_than_64_mib),
        RIG_TEST(a_wizard_is_refused_a_ranked_hero),
        RIG_TEST(replacing_a_file_keeps_its_mode_and_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
