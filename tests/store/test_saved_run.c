/* Opening a run, checkpointing it, and a disk that fails meanwhile. */
#include "store/harness.h"

static void a_run_that_was_never_saved_resumes_whole(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    assert_false(saved_run_resumed(harness->saved));
    for (int32_t i = 0; i < 4; i++) {
        harness_play(harness, 15);
        const uint64_t hash = harness_close(harness);
        harness_open(harness);
        assert_true(saved_run_resumed(harness->saved));
        assert_string_equal(harness->notice.text, "");
        assert_int_equal(game_hash(harness->game), hash);
    }
    assert_int_equal(disk.checkpoints, 0);
}

static void gathered_writes_reach_the_file_when_the_run_is_tended(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    saved_run_gather_writes(harness->saved);
    const FilePath path = harness_path(harness, SUFFIX_JOURNAL);
    Bytes before = read_whole(path.text);
    harness_play(harness, 5);
    assert_file_is(path.text, &before);
    bytes_free(&before);
    saved_run_tend(harness->saved, 0);
    const uint64_t hash = harness_close(harness);
    harness_open(harness);
    assert_string_equal(harness->notice.text, "");
    assert_int_equal(game_hash(harness->game), hash);
}

static void a_checkpoint_follows_an_idle_spell(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    harness_play(harness, 1);
    assert_int_equal(saved_run_tend(harness->saved, 0), JOURNAL_SYNC_DELAY);
    harness_play(harness, 1);
    assert_int_equal(harness_tend(harness, CHECKPOINT_IDLE / 2), 0);
    assert_int_equal(harness_tend(harness, CHECKPOINT_IDLE), 0);
    assert_int_equal(harness_tend(harness, 2 * CHECKPOINT_IDLE), 1);
    assert_int_equal(saved_run_tend(harness->saved, 9 * CHECKPOINT_IDLE), NANOS_FOREVER);
}

static void a_checkpoint_follows_enough_turns(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    while (view_turn(game_view(harness->game)) < CHECKPOINT_TURNS) {
        assert_int_equal(harness_tend(harness, 0), 0);
        harness_do(harness, (Command){COMMAND_WAIT});
    }
    assert_int_equal(harness_tend(harness, 0), 1);
}

static void a_checkpoint_follows_a_change_of_level(void **state)
{
    Harness *const harness = *state;
    int32_t before = 0;
    harness_open(harness);
    for (int32_t i = 0; i < 5000 && game_view(harness->game)->depth == 1; i++) {
        before = harness_tend(harness, 0);
        harness_play(harness, 1);
    }
    assert_int_equal(game_view(harness->game)->depth, 2);
    assert_int_equal(harness_tend(harness, 0), before + 1);
}

static void assert_trouble_is_told(Harness *harness)
{
    assert_null(saved_run_filed_note(harness->saved));
    assert_holds(saved_run_trouble(harness->saved), strerror(ENOSPC));
    assert_holds(saved_run_trouble(harness->saved), harness->home.data.text);
}

static void a_failing_disk_is_told_and_outlived(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    for (Fault fault = FAULT_WRITE; fault <= FAULT_RENAME; fault++) {
        assert_true(harness_save(harness));
        Bytes earlier = read_whole(harness_path(harness, SUFFIX_CHECKPOINT).text);
        disk_break(fault, fault == FAULT_WRITE ? 5 : 0);
        harness_play(harness, 5);
        assert_false(harness_save(harness));
        assert_trouble_is_told(harness);
        assert_file_is(harness_path(harness, SUFFIX_CHECKPOINT).text, &earlier);
        assert_int_equal(harness_find(harness, "saves/*.new", NULL), 0);
        bytes_free(&earlier);
        harness_play(harness, 5);
        disk_break(FAULT_NONE, 0);
        assert_true(harness_save(harness));
        assert_null(saved_run_trouble(harness->saved));
    }
    const uint64_t hash = harness_close(harness);
    assert_verifies(harness, harness_path(harness, SUFFIX_JOURNAL).text, hash);
}

static void a_save_may_fail_at_any_call(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    for (Fault fault = FAULT_FSYNC; fault <= FAULT_RENAME; fault++) {
        for (int32_t call = 0; call < (fault == FAULT_RENAME ? 2 : 3); call++) {
            harness_open(harness);
            harness_play(harness, 2);
            disk_break(fault, call);
            assert_false(harness_save(harness));
            const uint64_t hash = harness_close(harness);
            disk_break(FAULT_NONE, 0);
            harness_open(harness);
            assert_string_equal(harness->notice.text, "");
            assert_int_equal(harness_close(harness), hash);
        }
    }
}

static void trouble_clears_while_the_hero_stands_still(void **state)
{
    Harness *const harness = *state;
    Nanos now = 0;
    harness_open(harness);
    for (Fault fault = FAULT_WRITE; fault <= FAULT_RENAME; fault++) {
        disk_break(fault, 0);
        harness_play(harness, 2);
        assert_false(harness_save(harness));
        harness_tend(harness, now);
        assert_true(saved_run_tend(harness->saved, now) != NANOS_FOREVER);
        disk_break(FAULT_NONE, 0);
        now += 2 * CHECKPOINT_IDLE;
        harness_tend(harness, now);
        assert_null(saved_run_trouble(harness->saved));
    }
}

static void a_disk_that_was_full_from_the_start_does_not_block_the_name(void **state)
{
    Harness *const harness = *state;
    for (int32_t room = 0; room <= 100; room += 10) {
        disk_break(FAULT_WRITE, room);
        harness_open(harness);
        assert_trouble_is_told(harness);
        harness_close(harness);
        disk_break(FAULT_NONE, 0);
        harness_open(harness);
        assert_false(saved_run_resumed(harness->saved));
        assert_holds(harness->notice.text, "journal is damaged");
        assert_int_equal(harness_find(harness, "saves/*.damaged", NULL), 1);
        harness_close(harness);
        harness_empty_home(harness);
    }
}

static void a_home_that_cannot_be_made_still_lets_one_play(void **state)
{
    Harness *const harness = *state;
    const FilePath obstacle = file_path("%s/saves", harness->home.data.text);
    write_whole(obstacle.text, &(Bytes){0});
    harness_open(harness);
    harness_play(harness, 5);
    assert_false(harness_save(harness));
    assert_holds(saved_run_trouble(harness->saved), obstacle.text);
}

static void a_run_cannot_be_opened_twice(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    Bytes journal = read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
    const GameHost host = {harness->catalog, harness->manager};
    assert_null(saved_run_open(&harness->home, host, (RunRequest){HERO}, &harness->notice));
    assert_holds(harness->notice.text, "another window");
    assert_file_is(harness_path(harness, SUFFIX_JOURNAL).text, &journal);
    bytes_free(&journal);
}

static void a_living_hero_is_not_replaced(void **state)
{
    Harness *const harness = *state;
    const uint64_t hash = harness_leave_run(harness);
    const RunRequest wishes[] = {
        {HERO, .must_be_new = true}, {HERO, &(uint64_t){8}}, {HERO, .class_id = "other"}};
    for (int32_t i = 0; i < COUNT_OF(wishes); i++) {
        assert_false(harness_try(harness, wishes[i]));
        assert_holds(harness->notice.text, "alive");
    }
    harness_open(harness);
    assert_int_equal(game_hash(harness->game), hash);
}

static void odd_names_work_inside_the_folder(void **state)
{
    static const char *const names[] = {
        "a/b", "..",        "../../x", "50%s",
        "Zoë", "a.journal", "#1",      "地地地地地地地地地地地地地地地地地地地地地"};
    Harness *const harness = *state;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        char listed[2][HERO_NAME_SIZE];
        assert_true(harness_try(harness, (RunRequest){names[i]}));
        assert_true(harness_save(harness));
        assert_int_equal(home_list_heroes(&harness->home, listed, 2, &harness->notice), 1);
        assert_string_equal(listed[0], names[i]);
        harness_do(harness, (Command){COMMAND_ABANDON});
        harness_close(harness);
        assert_int_equal(harness_find(harness, "morgue/*.txt", NULL), i + 1);
        assert_int_equal(harness_find(harness, "recordings/*.ubr", NULL), i + 1);
        assert_int_equal(harness_score_count(harness), i + 1);
    }
}

static void impossible_names_are_refused(void **state)
{
    Harness *const harness = *state;
    char lengthy[301] = "";
    memset(lengthy, 'a', sizeof lengthy - 1);
    const char *const names[] = {lengthy, "", " a", "\x1b[2J", "a\tb", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(harness_try(harness, (RunRequest){names[i]}));
        assert_holds(harness->notice.text, "a name");
    }
    assert_int_equal(harness_find(harness, "*", NULL), 0);
}

static void a_run_keeps_the_data_that_it_began_with(void **state)
{
    Harness *const harness = *state;
    const uint64_t hash = harness_leave_run(harness);
    harness_use_data(harness, DOOMED);
    harness_open(harness);
    assert_holds(harness->notice.text, "a new run is needed");
    assert_int_equal(game_hash(harness->game), hash);
    assert_int_equal(harness->game->state.world.heroes[0].hero_class->hp, 10000);
}

/* Every reading of the clock begins a frame here, so each sliced tick counts at least one. */
static void recovery_is_not_held_to_the_slice_but_play_is(void **state)
{
    Harness *const harness = *state;
    harness->threaded = true;
    harness->manager =
        manager_create((ManagerConfig){.never_restart = true, .slice = {NANOS_PER_SECOND, 1}});
    harness_open(harness);
    harness_play(harness, 150);
    const uint64_t hash = harness_close(harness);
    if (!harness_try(harness, (RunRequest){HERO})) {
        fail_msg("refused: %s", harness->notice.text);
        return;
    }
    ThreadsReport report;
    game_report(harness->game, &report);
    const int64_t frames = report.workers[0].slice.frames;
    assert_true(frames < report.workers[0].ticks);
    harness_settle(harness);
    assert_int_equal(game_hash(harness->game), hash);
    harness_play(harness, 10);
    game_report(harness->game, &report);
    assert_true(report.workers[0].slice.frames > frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(recovery_is_not_held_to_the_slice_but_play_is),
        HARNESS_TEST(a_run_that_was_never_saved_resumes_whole),
        HARNESS_TEST(gathered_writes_reach_the_file_when_the_run_is_tended),
        HARNESS_TEST(a_checkpoint_follows_an_idle_spell),
        HARNESS_TEST(a_checkpoint_follows_enough_turns),
        HARNESS_TEST(a_checkpoint_follows_a_change_of_level),
        HARNESS_TEST(a_failing_disk_is_told_and_outlived),
        HARNESS_TEST(a_save_may_fail_at_any_call),
        HARNESS_TEST(trouble_clears_while_the_hero_stands_still),
        HARNESS_TEST(a_disk_that_was_full_from_the_start_does_not_block_the_name),
        HARNESS_TEST(a_home_that_cannot_be_made_still_lets_one_play),
        HARNESS_TEST(a_run_cannot_be_opened_twice),
        HARNESS_TEST(a_living_hero_is_not_replaced),
        HARNESS_TEST(odd_names_work_inside_the_folder),
        HARNESS_TEST(impossible_names_are_refused),
        HARNESS_TEST(a_run_keeps_the_data_that_it_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
