/* Opening a run, checkpointing it, and a disk that fails meanwhile. */
#include "store/rig.h"

static void a_run_that_was_never_saved_resumes_whole(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    assert_false(keeper_resumed(rig->keeper));
    for (int32_t i = 0; i < 4; i++) {
        rig_play(rig, 15);
        const uint64_t hash = rig_close(rig);
        rig_open(rig);
        assert_true(keeper_resumed(rig->keeper));
        assert_string_equal(rig->notice.text, "");
        assert_int_equal(game_hash(rig->game), hash);
    }
    assert_int_equal(disk.checkpoints, 0);
}

static void a_checkpoint_follows_an_idle_spell(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    rig_play(rig, 1);
    assert_int_equal(keeper_tend(rig->keeper, 0), JOURNAL_SYNC_DELAY);
    rig_play(rig, 1);
    assert_int_equal(rig_tend(rig, CHECKPOINT_IDLE / 2), 0);
    assert_int_equal(rig_tend(rig, CHECKPOINT_IDLE), 0);
    assert_int_equal(rig_tend(rig, 2 * CHECKPOINT_IDLE), 1);
    assert_int_equal(keeper_tend(rig->keeper, 9 * CHECKPOINT_IDLE), NANOS_FOREVER);
}

static void a_checkpoint_follows_enough_turns(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    while (view_turn(game_view(rig->game)) < CHECKPOINT_TURNS) {
        assert_int_equal(rig_tend(rig, 0), 0);
        rig_do(rig, (Command){COMMAND_WAIT});
    }
    assert_int_equal(rig_tend(rig, 0), 1);
}

static void a_checkpoint_follows_a_change_of_level(void **state)
{
    Rig *const rig = *state;
    int32_t before = 0;
    rig_open(rig);
    for (int32_t i = 0; i < 5000 && game_view(rig->game)->depth == 1; i++) {
        before = rig_tend(rig, 0);
        rig_play(rig, 1);
    }
    assert_int_equal(game_view(rig->game)->depth, 2);
    assert_int_equal(rig_tend(rig, 0), before + 1);
}

static void assert_trouble_is_told(Rig *rig)
{
    assert_null(keeper_epilogue(rig->keeper));
    assert_holds(keeper_trouble(rig->keeper), strerror(ENOSPC));
    assert_holds(keeper_trouble(rig->keeper), rig->home.data.text);
}

static void a_failing_disk_is_told_and_outlived(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    for (Fault fault = FAULT_WRITE; fault <= FAULT_RENAME; fault++) {
        assert_true(rig_save(rig));
        Bytes earlier = read_whole(rig_path(rig, SUFFIX_CHECKPOINT).text);
        disk_break(fault, fault == FAULT_WRITE ? 5 : 0);
        rig_play(rig, 5);
        assert_false(rig_save(rig));
        assert_trouble_is_told(rig);
        assert_file_is(rig_path(rig, SUFFIX_CHECKPOINT).text, &earlier);
        assert_int_equal(rig_find(rig, "saves/*.new", NULL), 0);
        bytes_free(&earlier);
        rig_play(rig, 5);
        disk_break(FAULT_NONE, 0);
        assert_true(rig_save(rig));
        assert_null(keeper_trouble(rig->keeper));
    }
    const uint64_t hash = rig_close(rig);
    assert_verifies(rig, rig_path(rig, SUFFIX_JOURNAL).text, hash);
}

static void a_save_may_fail_at_any_call(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    for (Fault fault = FAULT_FSYNC; fault <= FAULT_RENAME; fault++) {
        for (int32_t call = 0; call < (fault == FAULT_RENAME ? 2 : 3); call++) {
            rig_open(rig);
            rig_play(rig, 2);
            disk_break(fault, call);
            assert_false(rig_save(rig));
            const uint64_t hash = rig_close(rig);
            disk_break(FAULT_NONE, 0);
            rig_open(rig);
            assert_string_equal(rig->notice.text, "");
            assert_int_equal(rig_close(rig), hash);
        }
    }
}

static void trouble_clears_while_the_hero_stands_still(void **state)
{
    Rig *const rig = *state;
    Nanos now = 0;
    rig_open(rig);
    for (Fault fault = FAULT_WRITE; fault <= FAULT_RENAME; fault++) {
        disk_break(fault, 0);
        rig_play(rig, 2);
        assert_false(rig_save(rig));
        rig_tend(rig, now);
        assert_true(keeper_tend(rig->keeper, now) != NANOS_FOREVER);
        disk_break(FAULT_NONE, 0);
        now += 2 * CHECKPOINT_IDLE;
        rig_tend(rig, now);
        assert_null(keeper_trouble(rig->keeper));
    }
}

static void a_disk_that_was_full_from_the_start_does_not_block_the_name(void **state)
{
    Rig *const rig = *state;
    for (int32_t room = 0; room <= 100; room += 10) {
        disk_break(FAULT_WRITE, room);
        rig_open(rig);
        assert_trouble_is_told(rig);
        rig_close(rig);
        disk_break(FAULT_NONE, 0);
        rig_open(rig);
        assert_false(keeper_resumed(rig->keeper));
        assert_holds(rig->notice.text, "journal is damaged");
        assert_int_equal(rig_find(rig, "saves/*.damaged", NULL), 1);
        rig_close(rig);
        rig_empty_home(rig);
    }
}

static void a_home_that_cannot_be_made_still_lets_one_play(void **state)
{
    Rig *const rig = *state;
    const FilePath obstacle = file_path("%s/saves", rig->home.data.text);
    write_whole(obstacle.text, &(Bytes){0});
    rig_open(rig);
    rig_play(rig, 5);
    assert_false(rig_save(rig));
    assert_holds(keeper_trouble(rig->keeper), obstacle.text);
}

static void a_run_cannot_be_opened_twice(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    Bytes journal = read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
    const GameHost host = {rig->catalog, rig->manager};
    assert_null(keeper_open(&rig->home, host, (RunWish){HERO}, &rig->notice));
    assert_holds(rig->notice.text, "another window");
    assert_file_is(rig_path(rig, SUFFIX_JOURNAL).text, &journal);
    bytes_free(&journal);
}

static void a_living_hero_is_not_replaced(void **state)
{
    Rig *const rig = *state;
    const uint64_t hash = rig_leave_run(rig);
    const RunWish wishes[] = {
        {HERO, .must_be_new = true}, {HERO, &(uint64_t){8}}, {HERO, .class_id = "other"}};
    for (int32_t i = 0; i < COUNT_OF(wishes); i++) {
        assert_false(rig_try(rig, wishes[i]));
        assert_holds(rig->notice.text, "alive");
    }
    rig_open(rig);
    assert_int_equal(game_hash(rig->game), hash);
}

static void odd_names_work_inside_the_folder(void **state)
{
    static const char *const names[] = {
        "a/b", "..",        "../../x", "50%s",
        "Zoë", "a.journal", "#1",      "地地地地地地地地地地地地地地地地地地地地地"};
    Rig *const rig = *state;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        char listed[2][HERO_NAME_SIZE];
        assert_true(rig_try(rig, (RunWish){names[i]}));
        assert_true(rig_save(rig));
        assert_int_equal(home_list_heroes(&rig->home, listed, 2, &rig->notice), 1);
        assert_string_equal(listed[0], names[i]);
        rig_do(rig, (Command){COMMAND_ABANDON});
        rig_close(rig);
        assert_int_equal(rig_find(rig, "morgue/*.txt", NULL), i + 1);
        assert_int_equal(rig_find(rig, "recordings/*.ubr", NULL), i + 1);
        assert_int_equal(rig_score_count(rig), i + 1);
    }
}

static void impossible_names_are_refused(void **state)
{
    Rig *const rig = *state;
    char lengthy[301] = "";
    memset(lengthy, 'a', sizeof lengthy - 1);
    const char *const names[] = {lengthy, "", " a", "\x1b[2J", "a\tb", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(rig_try(rig, (RunWish){names[i]}));
        assert_holds(rig->notice.text, "a name");
    }
    assert_int_equal(rig_find(rig, "*", NULL), 0);
}

static void a_run_keeps_the_data_that_it_began_with(void **state)
{
    Rig *const rig = *state;
    const uint64_t hash = rig_leave_run(rig);
    rig_use_data(rig, DOOMED);
    rig_open(rig);
    assert_holds(rig->notice.text, "a new run is needed");
    assert_int_equal(game_hash(rig->game), hash);
    assert_int_equal(rig->game->play.world.hero.calling->hp, 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_that_was_never_saved_resumes_whole),
        RIG_TEST(a_checkpoint_follows_an_idle_spell),
        RIG_TEST(a_checkpoint_follows_enough_turns),
        RIG_TEST(a_checkpoint_follows_a_change_of_level),
        RIG_TEST(a_failing_disk_is_told_and_outlived),
        RIG_TEST(a_save_may_fail_at_any_call),
        RIG_TEST(trouble_clears_while_the_hero_stands_still),
        RIG_TEST(a_disk_that_was_full_from_the_start_does_not_block_the_name),
        RIG_TEST(a_home_that_cannot_be_made_still_lets_one_play),
        RIG_TEST(a_run_cannot_be_opened_twice),
        RIG_TEST(a_living_hero_is_not_replaced),
        RIG_TEST(odd_names_work_inside_the_folder),
        RIG_TEST(impossible_names_are_refused),
        RIG_TEST(a_run_keeps_the_data_that_it_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
