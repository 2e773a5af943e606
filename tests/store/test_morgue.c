/* The end of a run: its morgue file, its recording and the scores. */
#include "store/rig.h"

#include <sys/wait.h>

enum { CROWD = 20 };

static const char *section(const char *text, const char *heading)
{
    const char *const found = text ? strstr(text, heading) : NULL;
    return found ? found : "";
}

static void assert_tells_of(const char *text, const View *view)
{
    const Summary *const summary = view->summary;
    assert_true(*summary->cause.text && *summary->killer_thought.text);
    assert_holds(text, HERO " the ");
    assert_holds(text, summary_fate(OUTCOME_DIED, summary->cause.text).text);
    assert_holds(text, summary->killer_thought.text);
    assert_holds(text, "--seed 7 --class tester");
    assert_holds(text, phrase("after %d turns", view_turn(view)).text);
    assert_holds(section(text, "\nLast messages\n"),
                 events_get(view->events, view->events->count - 1)->text);
    assert_holds(section(text, "\nMap\n"), "@");
}

static Bytes read_morgue(const Rig *rig)
{
    FilePath path;
    assert_int_equal(rig_find(rig, "morgue/*.txt", &path), 1);
    Bytes text = read_whole(path.text);
    *bytes_extend(&text, 1) = '\0';
    return text;
}

static void a_death_is_filed(void **state)
{
    Rig *const rig = *state;
    rig_use_data(rig, DOOMED);
    rig_open(rig);
    assert_true(rig_save(rig));
    rig_die(rig);
    assert_holds(keeper_epilogue(rig->keeper), rig->home.data.text);
    assert_true(rig_save(rig));
    assert_filed(rig, 1);
    assert_int_equal(rig_find(rig, "saves/*.[jc]*", NULL), 0);
    Bytes text = read_morgue(rig);
    assert_tells_of((const char *)text.at, game_view(rig->game));
    bytes_free(&text);
    FilePath recording;
    rig_find(rig, "recordings/*.ubr", &recording);
    assert_verifies(rig, recording.text, rig_close(rig));
}

static void the_morgue_file_lists_kit_kills_and_moments(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    const Summary *const summary = &rig->game->play.summary;
    for (int32_t i = 0; i < 3000 && !(summary->kills && summary->moment_count); i++)
        rig_play(rig, 1);
    assert_true(summary->kills && summary->moment_count);
    rig_do(rig, (Command){COMMAND_WIZARD});
    rig_do(rig, (Command){COMMAND_WIZARD_GIVE});
    rig_do(rig, (Command){COMMAND_ABANDON});
    Bytes bytes = read_morgue(rig);
    const char *const text = (const char *)bytes.at;
    const Item *item = game_view(rig->game)->hero.pack.slots;
    while (!item->kind)
        item++;
    assert_holds(section(text, "\nKit\n"), item_name(item).text);
    assert_holds(section(text, "\nKills: "), summary->kill_counts[0].kind->name);
    assert_holds(section(text, "\nNotable moments\n"), summary->moments[0].what.text);
    bytes_free(&bytes);
}

/* Returns whether the fault struck. */
static bool abandon_under(Rig *rig, Fault fault, int32_t allowance)
{
    rig_empty_home(rig);
    rig_open(rig);
    assert_true(rig_save(rig));
    disk_break(fault, allowance);
    rig_do(rig, (Command){COMMAND_ABANDON});
    disk_break(FAULT_NONE, 0);
    const bool struck = !keeper_epilogue(rig->keeper);
    assert_int_equal(keeper_trouble(rig->keeper) != NULL, struck);
    return struck;
}

static void an_interrupted_filing_is_completed_once(void **state)
{
    Rig *const rig = *state;
    static const Fault faults[] = {FAULT_WRITE, FAULT_FSYNC, FAULT_CLOSE, FAULT_UNLINK};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        const Fault fault = faults[i];
        int32_t tries = 0;
        for (; abandon_under(rig, fault, fault == FAULT_WRITE ? 5000 * tries + 2000 : tries);
             tries++) {
            rig_close(rig);
            rig_open(rig);
            assert_false(keeper_resumed(rig->keeper));
            assert_holds(rig->notice.text, "had ended");
            assert_filed(rig, 1);
            rig_close(rig);
        }
        assert_true(tries >= 2);
        assert_filed(rig, 1);
        rig_close(rig);
    }
}

static void saving_completes_a_filing_that_failed(void **state)
{
    Rig *const rig = *state;
    assert_true(abandon_under(rig, FAULT_UNLINK, 1));
    assert_true(rig_save(rig));
    assert_null(keeper_trouble(rig->keeper));
    assert_filed(rig, 1);
}

/* In a process of its own. It ends its game when the gate is closed. */
static int end_a_game(Rig *rig, int32_t number, int gate)
{
    char nothing = 0;
    if (!rig_try(rig, (RunWish){phrase("Hero %d", number).text}) || read(gate, &nothing, 1) != 0)
        return 1;
    rig_do(rig, (Command){COMMAND_ABANDON});
    for (int32_t tries = 0; tries < 60 && !keeper_epilogue(rig->keeper); tries++)
        keeper_save(rig->keeper); /* the wait for the scores' lock is short */
    const bool filed = keeper_epilogue(rig->keeper) != NULL;
    rig_close(rig);
    manager_destroy(rig->manager);
    return !filed;
}

static void twenty_games_ending_at_once_give_twenty_lines(void **state)
{
    Rig *const rig = *state;
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    fflush(NULL);
    for (int32_t i = 0; i < CROWD; i++) {
        if (fork() == 0) {
            close(gate[1]);
            _exit(end_a_game(rig, i, gate[0]));
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int32_t i = 0; i < CROWD; i++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    assert_int_equal(rig_score_count(rig), CROWD);
}

static void scores_are_ranked_and_read_past_a_broken_line(void **state)
{
    Rig *const rig = *state;
    const Score added[] = {{1, .score = 5}, {2, .score = 99, .unranked = 1}, {3, .score = 8}};
    Bytes broken = {0};
    bytes_append(&broken, "4\t12", 4);
    write_whole(file_path("%s/scores.tsv", rig->home.data.text).text, &broken);
    bytes_free(&broken);
    for (int32_t i = 0; i < 2 * COUNT_OF(added); i++)
        assert_true(scores_add(&rig->home, &added[i / 2], 0, &rig->notice));
    Scores scores;
    assert_true(scores_read(&rig->home, &scores, &rig->notice));
    assert_int_equal(scores.unreadable, 1);
    assert_int_equal(scores.rows.count, 3);
    assert_int_equal(scores.rows.at[0].run_id, 3);
    assert_int_equal(scores.rows.at[2].run_id, 2);
    free(scores.rows.at);
}

static Scores read_scores(Rig *rig)
{
    Scores scores;
    assert_true(scores_read(&rig->home, &scores, &rig->notice));
    assert_int_equal(scores.unreadable, 0);
    return scores;
}

static void a_run_with_mods_says_so_and_is_ranked_apart(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    rig_do(rig, (Command){COMMAND_ABANDON});
    Bytes text = read_morgue(rig);
    assert_holds(section((const char *)text.at, "\nMods"), "mod.yaml");
    bytes_free(&text);
    assert_true(scores_add(&rig->home, &(Score){1, .score = -1}, 0, &rig->notice));
    const Scores scores = read_scores(rig);
    assert_string_equal(score_rank(&scores.rows.at[0]).text, "1");
    assert_int_equal(scores.rows.at[0].run_id, 1);
    assert_string_equal(score_rank(&scores.rows.at[1]).text, "m1");
    assert_string_equal(scores.rows.at[1].mods.text, "mod.yaml");
    free(scores.rows.at);
}

static void names_stay_text_in_a_spreadsheet(void **state)
{
    static const char *const names[][2] = {
        {"=1+1", "'=1+1"}, {"\"Lefty", "\"\"\"Lefty\""},  {"-", "'-"},         {"@x", "'@x"},
        {"'Tis", "''Tis"}, {"+\"a\"", "\"'+\"\"a\"\"\""}, {"O'Hara", "O'Hara"}};
    static const char old[] = "99\t1\t-1\t\"'=old\"\tbrawler\t7\tdied\t1\t1\t1\t0\ta rat\n";
    Rig *const rig = *state;
    const FilePath path = file_path("%s/scores.tsv", rig->home.data.text);
    Bytes table = {0};
    bytes_append(&table, old, sizeof old - 1);
    write_whole(path.text, &table);
    bytes_free(&table);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Score score = {(uint64_t)i, .ended = i, .name = phrase("%s", names[i][0])};
        assert_true(scores_add(&rig->home, &score, 0, &rig->notice));
    }
    table = read_whole(path.text);
    *bytes_extend(&table, 1) = '\0';
    const Scores scores = read_scores(rig);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_holds((const char *)table.at, phrase("\t%s\t", names[i][1]).text);
        assert_string_equal(scores.rows.at[i].name.text, names[i][0]);
    }
    assert_string_equal(scores.rows.at[COUNT_OF(names)].name.text, "\"'=old\"");
    free(scores.rows.at);
    bytes_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_death_is_filed),
        RIG_TEST(a_run_with_mods_says_so_and_is_ranked_apart),
        RIG_TEST(names_stay_text_in_a_spreadsheet),
        RIG_TEST(the_morgue_file_lists_kit_kills_and_moments),
        RIG_TEST(an_interrupted_filing_is_completed_once),
        RIG_TEST(saving_completes_a_filing_that_failed),
        RIG_TEST(twenty_games_ending_at_once_give_twenty_lines),
        RIG_TEST(scores_are_ranked_and_read_past_a_broken_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
