/* Power cuts, other windows, copies of a save, and files that grow too large. */
#include "store/harness.h"

static Harness *watched_harness;

static void play_is_synced_within_a_second(void **state)
{
    Harness *const harness = *state;
    disk.watched = true;
    harness_open(harness);
    Nanos now = 0;
    for (int32_t round = 0; round < 3; round++) {
        const Nanos played = now;
        for (; !disk_holds(harness_path(harness, SUFFIX_JOURNAL).text) || now == played;
             now += NANOS_PER_SECOND / 10) {
            assert_true(now < played + NANOS_PER_SECOND);
            harness_play(harness, 1);
            harness_tend(harness, now);
        }
    }
    assert_true(disk_holds(file_path("%s/saves", harness->home.data.text).text));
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
        assert_int_equal(harness_find(watched_harness, patterns[i], &found), 1);
        assert_true(disk_holds(found.text));
    }
    watched_harness = NULL;
}

static void an_ended_run_is_synced_before_its_save_is_removed(void **state)
{
    Harness *const harness = *state;
    watched_harness = harness;
    disk.watched = true;
    disk.before_unlink = check_filed_before_journal_goes;
    harness_open(harness);
    harness_do(harness, (Command){COMMAND_ABANDON});
    assert_null(watched_harness);
}

static void pages_that_a_failed_sync_dropped_are_written_again(void **state)
{
    Harness *const harness = *state;
    disk.watched = true;
    harness_open(harness);
    assert_true(harness_save(harness));
    harness_play(harness, 5);
    disk_break(FAULT_DROPPED, 0);
    assert_false(harness_save(harness));
    assert_true(harness_save(harness));
    const uint64_t hash = harness_close(harness);
    assert_verifies(harness, harness_path(harness, SUFFIX_JOURNAL).text, hash);
}

static void a_lock_as_on_nfs_keeps_a_second_window_out(void **state)
{
    Harness *const harness = *state;
    disk_break(FAULT_NFS, 0);
    harness_open(harness);
    assert_null(saved_run_trouble(harness->saved));
    assert_null(saved_run_open(&harness->home, (GameHost){harness->catalog, harness->manager},
                               (RunRequest){HERO}, &harness->notice));
    assert_holds(harness->notice.text, "another window");
}

static void folders_may_be_on_different_file_systems(void **state)
{
    Harness *const harness = *state;
    disk_break(FAULT_MOUNTS, 0);
    harness_leave_run(harness);
    harness_open(harness);
    harness_do(harness, (Command){COMMAND_ABANDON});
    assert_filed(harness, 1);
    assert_false(home_has_save(&harness->home, HERO));
}

/* A harness for a second window on the same home. */
static Harness second_window(const Harness *harness)
{
    return (Harness){harness->home, harness->catalog};
}

static uint64_t close_window(Harness *window)
{
    const uint64_t hash = harness_close(window);
    manager_destroy(window->manager);
    return hash;
}

static void another_run_that_takes_the_name_is_left_alone(void **state)
{
    Harness *const harness = *state;
    Harness other = second_window(harness);
    harness_open(harness);
    harness_empty_home(harness);
    harness_open(&other);
    harness_play(&other, 3);
    harness_play(harness, 5);
    assert_holds(saved_run_trouble(harness->saved), "locked");
    assert_true(harness_save(&other));
    const uint64_t hash = close_window(&other);
    assert_false(harness_save(harness));
    assert_holds(saved_run_trouble(harness->saved), "Another run");
    assert_holds(saved_run_at_risk(harness->saved).text, "the last 5 turns");
    harness_do(harness, (Command){COMMAND_ABANDON});
    harness_close(harness);
    harness_open(harness);
    assert_string_equal(harness->notice.text, "");
    assert_int_equal(game_hash(harness->game), hash);
}

static void play_from_elsewhere_is_kept_beside_this_windows(void **state)
{
    Harness *const harness = *state;
    Harness other = second_window(harness);
    harness_open(harness);
    unlink(harness_path(harness, SUFFIX_LOCK).text);
    harness_open(&other);
    harness_play(&other, 9);
    assert_true(harness_save(&other));
    close_window(&other);
    Bytes theirs = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
    harness_do(harness, (Command){COMMAND_WAIT});
    saved_run_take_notice(harness->saved, &harness->notice);
    assert_holds(harness->notice.text, SUFFIX_JOURNAL ".conflict");
    assert_file_is(harness_path(harness, SUFFIX_JOURNAL ".conflict").text, &theirs);
    bytes_free(&theirs);
    const uint64_t hash = harness_close(harness);
    harness_open(harness);
    assert_int_equal(game_hash(harness->game), hash);
}

static void a_checkpoint_of_another_copy_gives_way_to_the_journal(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    Bytes start = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
    harness_do(harness, (Command){COMMAND_WAIT});
    assert_true(harness_save(harness));
    harness_close(harness);
    Bytes checkpoint = read_whole(harness_path(harness, SUFFIX_CHECKPOINT).text);
    harness_empty_home(harness);
    write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &start);
    harness_open(harness);
    harness_play(harness, 20);
    const uint64_t hash = harness_close(harness);
    write_whole(harness_path(harness, SUFFIX_CHECKPOINT).text, &checkpoint);
    harness_open(harness);
    assert_int_equal(game_hash(harness->game), hash);
    bytes_free(&start);
    bytes_free(&checkpoint);
}

static void the_mark_of_an_earlier_run_does_not_end_a_later_one(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    disk_break(FAULT_UNLINK, 0);
    harness_do(harness, (Command){COMMAND_ABANDON});
    disk_break(FAULT_NONE, 0);
    Bytes mark = read_whole(harness_path(harness, SUFFIX_ENDED).text);
    assert_true(harness_save(harness));
    harness_close(harness);
    const uint64_t hash = harness_leave_run(harness);
    write_whole(harness_path(harness, SUFFIX_ENDED).text, &mark);
    harness_open(harness);
    assert_int_equal(game_hash(harness->game), hash);
    bytes_free(&mark);
}

static void a_restored_save_that_ends_again_is_numbered(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    Bytes copy = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
    for (int32_t ending = 1; ending <= 2; ending++) {
        write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &copy);
        harness_open(harness);
        harness_play(harness, ending);
        harness_do(harness, (Command){COMMAND_ABANDON});
        harness_close(harness);
    }
    assert_int_equal(harness_find(harness, "morgue/*", NULL), 2);
    assert_int_equal(harness_find(harness, "morgue/*-2.txt", NULL), 1);
    assert_int_equal(harness_find(harness, "recordings/*", NULL), 2);
    assert_int_equal(harness_find(harness, "recordings/*-2.ubr", NULL), 1);
    bytes_free(&copy);
}

static void a_long_journal_goes_on_in_parts(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    harness->home.journal_limit = 1000;
    for (int32_t sitting = 0; sitting < 2; sitting++) {
        harness_open(harness);
        harness_play(harness, 40);
        const uint64_t hash = harness_close(harness);
        harness_open(harness);
        assert_string_equal(harness->notice.text, "");
        assert_int_equal(harness_close(harness), hash);
    }
    FilePath part;
    assert_true(harness_find(harness, "recordings/*-part-*.ubr", &part) >= 2);
    Recording *const recording = harness_recording(part.text);
    assert_non_null(recording_show(recording, 0));
    recording_close(recording);
    RecordFile journal = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
    assert_true(journal.records.count < 80);
    records_free(&journal);
}

static void a_sound_checkpoint_resumes_beside_a_journal_of_any_size(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    harness_play(harness, 5);
    assert_true(harness_save(harness));
    const uint64_t hash = harness_close(harness);
    assert_int_equal(
        truncate(harness_path(harness, SUFFIX_JOURNAL).text, (off_t)RECORD_FILE_BYTES_MAX + 1), 0);
    harness_open(harness);
    assert_int_equal(game_hash(harness->game), hash);
    assert_int_equal(harness_find(harness, "saves/*.damaged", NULL), 1);
}

/* A loader stops at the end of the game, so padding stands in for a vast dungeon. */
static void a_checkpoint_may_hold_more_than_64_mib(void **state)
{
    Harness *const harness = *state;
    Bytes saved = {0};
    Bytes file = {0};
    harness_open(harness);
    game_save(harness->game, &saved);
    memset(bytes_extend(&saved, 65 << 20), 0, 65 << 20);
    records_put_head(&file);
    assert_true(header_put_state(&file, 0, &saved));
    const uint64_t hash = harness_close(harness);
    RecordFile read = {file};
    records_scan(&read);
    Game *const game =
        header_get_state(read.records.at, (GameHost){harness->catalog, harness->manager},
                         &(StateMark){0}, &(bool){false}, &harness->notice);
    assert_non_null(game);
    assert_int_equal(game_hash(game), hash);
    game_destroy(game);
    records_free(&read);
    assert_false(header_put_state(&saved, 0, &(Bytes){saved.at, UNPACKED_BYTES_MAX + 1}));
    bytes_free(&saved);
}

static void a_wizard_is_refused_a_ranked_hero(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    assert_false(harness_try(harness, (RunRequest){HERO, .wizard = true}));
    assert_holds(harness->notice.text, "would unrank");
    harness_open(harness);
    harness_do(harness, (Command){COMMAND_WIZARD});
    harness_close(harness);
    assert_true(harness_try(harness, (RunRequest){HERO, .wizard = true}));
}

static void replacing_a_file_keeps_its_mode_and_its_neighbours(void **state)
{
    Harness *const harness = *state;
    const FilePath path = file_path("%s/notes", harness->home.data.text);
    const FilePath draft = file_path("%s.new", path.text);
    Bytes mine = {0};
    struct stat status;
    bytes_append(&mine, "mine", 4);
    write_whole(draft.text, &mine);
    write_whole(path.text, &mine);
    assert_int_equal(chmod(path.text, 0600), 0);
    disk_break(FAULT_ONCE, 5); /* the second rename */
    assert_false(file_replace(path.text, &(Bytes){mine.at, 1}, file_path("%s.old", path.text).text,
                              &harness->notice));
    assert_file_is(path.text, &mine);
    assert_true(file_replace(path.text, &(Bytes){mine.at, 1}, NULL, &harness->notice));
    assert_file_is(draft.text, &mine);
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(harness_find(harness, "*", NULL), 2);
    bytes_free(&mine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(play_is_synced_within_a_second),
        HARNESS_TEST(an_ended_run_is_synced_before_its_save_is_removed),
        HARNESS_TEST(pages_that_a_failed_sync_dropped_are_written_again),
        HARNESS_TEST(a_lock_as_on_nfs_keeps_a_second_window_out),
        HARNESS_TEST(folders_may_be_on_different_file_systems),
        HARNESS_TEST(another_run_that_takes_the_name_is_left_alone),
        HARNESS_TEST(play_from_elsewhere_is_kept_beside_this_windows),
        HARNESS_TEST(a_checkpoint_of_another_copy_gives_way_to_the_journal),
        HARNESS_TEST(the_mark_of_an_earlier_run_does_not_end_a_later_one),
        HARNESS_TEST(a_restored_save_that_ends_again_is_numbered),
        HARNESS_TEST(a_long_journal_goes_on_in_parts),
        HARNESS_TEST(a_sound_checkpoint_resumes_beside_a_journal_of_any_size),
        HARNESS_TEST(a_checkpoint_may_hold_more_than_64_mib),
        HARNESS_TEST(a_wizard_is_refused_a_ranked_hero),
        HARNESS_TEST(replacing_a_file_keeps_its_mode_and_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
