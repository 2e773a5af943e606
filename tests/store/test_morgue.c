/* The end of a run: its morgue file, its recording and the scores. */
#include "store/harness.h"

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
                 message_log_get(view->messages, view->messages->count - 1)->text);
    assert_holds(section(text, "\nMap\n"), "@");
}

static Bytes read_morgue(const Harness *harness)
{
    FilePath path;
    assert_int_equal(harness_find(harness, "morgue/*.txt", &path), 1);
    Bytes text = read_whole(path.text);
    *bytes_extend(&text, 1) = '\0';
    return text;
}

static void a_death_is_filed(void **state)
{
    Harness *const harness = *state;
    harness_use_data(harness, DOOMED);
    harness_open(harness);
    assert_true(harness_save(harness));
    harness_die(harness);
    assert_holds(saved_run_filed_note(harness->saved), harness->home.data.text);
    assert_true(harness_save(harness));
    assert_filed(harness, 1);
    assert_int_equal(harness_find(harness, "saves/*.[jc]*", NULL), 0);
    Bytes text = read_morgue(harness);
    assert_tells_of((const char *)text.at, game_view(harness->game));
    bytes_free(&text);
    FilePath recording;
    harness_find(harness, "recordings/*.ubr", &recording);
    assert_verifies(harness, recording.text, harness_close(harness));
}

static void the_morgue_file_lists_kit_kills_and_moments(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    const Summary *const summary = &harness->game->player->summary;
    for (int32_t i = 0; i < 3000 && !(summary->kills && summary->moment_count); i++)
        harness_play(harness, 1);
    assert_true(summary->kills && summary->moment_count);
    harness_do(harness, (Command){COMMAND_WIZARD});
    harness_do(harness, (Command){COMMAND_WIZARD_GIVE});
    harness_do(harness, (Command){COMMAND_ABANDON});
    Bytes bytes = read_morgue(harness);
    const char *const text = (const char *)bytes.at;
    const Item *item = game_view(harness->game)->hero.pack.slots;
    while (!item->kind)
        item++;
    assert_holds(section(text, "\nKit\n"), item_name(item).text);
    assert_holds(section(text, "\nKills: "), summary->kill_counts[0].kind->name);
    assert_holds(section(text, "\nNotable moments\n"), summary->moments[0].what.text);
    bytes_free(&bytes);
}

/* Returns whether the fault struck. */
static bool abandon_under(Harness *harness, Fault fault, int32_t allowance)
{
    harness_empty_home(harness);
    harness_open(harness);
    assert_true(harness_save(harness));
    disk_break(fault, allowance);
    harness_do(harness, (Command){COMMAND_ABANDON});
    disk_break(FAULT_NONE, 0);
    const bool struck = !saved_run_filed_note(harness->saved);
    assert_int_equal(saved_run_trouble(harness->saved) != NULL, struck);
    return struck;
}

static void an_interrupted_filing_is_completed_once(void **state)
{
    Harness *const harness = *state;
    static const Fault faults[] = {FAULT_WRITE, FAULT_FSYNC, FAULT_CLOSE, FAULT_UNLINK};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        const Fault fault = faults[i];
        int32_t tries = 0;
        for (; abandon_under(harness, fault, fault == FAULT_WRITE ? 5000 * tries + 2000 : tries);
             tries++) {
            harness_close(harness);
            harness_open(harness);
            assert_false(saved_run_resumed(harness->saved));
            assert_holds(harness->notice.text, "had ended");
            assert_filed(harness, 1);
            harness_close(harness);
        }
        assert_true(tries >= 2);
        assert_filed(harness, 1);
        harness_close(harness);
    }
}

static void saving_completes_a_filing_that_failed(void **state)
{
    Harness *const harness = *state;
    assert_true(abandon_under(harness, FAULT_UNLINK, 1));
    assert_true(harness_save(harness));
    assert_null(saved_run_trouble(harness->saved));
    assert_filed(harness, 1);
}

/* In a process of its own. It ends its game when the gate is closed. */
static int end_a_game(Harness *harness, int32_t number, int gate)
{
    char nothing = 0;
    if (!harness_try(harness, (RunRequest){phrase("Hero %d", number).text}) ||
        read(gate, &nothing, 1) != 0)
        return 1;
    harness_do(harness, (Command){COMMAND_ABANDON});
    for (int32_t tries = 0; tries < 60 && !saved_run_filed_note(harness->saved); tries++)
        saved_run_save(harness->saved); /* the wait for the scores' lock is short */
    const bool filed = saved_run_filed_note(harness->saved) != NULL;
    harness_close(harness);
    manager_destroy(harness->manager);
    return !filed;
}

static void twenty_games_ending_at_once_give_twenty_lines(void **state)
{
    Harness *const harness = *state;
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    fflush(NULL);
    for (int32_t i = 0; i < CROWD; i++) {
        if (fork() == 0) {
            close(gate[1]);
            _exit(end_a_game(harness, i, gate[0]));
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int32_t i = 0; i < CROWD; i++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    assert_int_equal(harness_score_count(harness), CROWD);
}

static void scores_are_ranked_and_read_past_a_broken_line(void **state)
{
    Harness *const harness = *state;
    const Score added[] = {{1, .score = 5}, {2, .score = 99, .unranked = 1}, {3, .score = 8}};
    Bytes broken = {0};
    bytes_append(&broken, "4\t12", 4);
    write_whole(file_path("%s/scores.tsv", harness->home.data.text).text, &broken);
    bytes_free(&broken);
    for (int32_t i = 0; i < 2 * COUNT_OF(added); i++)
        assert_true(scores_add(&harness->home, &added[i / 2], 0, &harness->notice));
    Scores scores;
    assert_true(scores_read(&harness->home, &scores, &harness->notice));
    assert_int_equal(scores.unreadable, 1);
    assert_int_equal(scores.rows.count, 3);
    assert_int_equal(scores.rows.at[0].run_id, 3);
    assert_int_equal(scores.rows.at[2].run_id, 2);
    free(scores.rows.at);
}

static Scores read_scores(Harness *harness)
{
    Scores scores;
    assert_true(scores_read(&harness->home, &scores, &harness->notice));
    assert_int_equal(scores.unreadable, 0);
    return scores;
}

static void a_run_with_mods_says_so_and_is_ranked_apart(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    harness_do(harness, (Command){COMMAND_ABANDON});
    Bytes text = read_morgue(harness);
    assert_holds(section((const char *)text.at, "\nMods"), "mod.yaml");
    bytes_free(&text);
    assert_true(scores_add(&harness->home, &(Score){1, .score = -1}, 0, &harness->notice));
    const Scores scores = read_scores(harness);
    assert_string_equal(scores_rank(&scores.rows.at[0]).text, "1");
    assert_int_equal(scores.rows.at[0].run_id, 1);
    assert_string_equal(scores_rank(&scores.rows.at[1]).text, "m1");
    assert_string_equal(scores.rows.at[1].mods.text, "mod.yaml");
    free(scores.rows.at);
}

static void names_stay_text_in_a_spreadsheet(void **state)
{
    static const char *const names[][2] = {
        {"=1+1", "'=1+1"}, {"\"Lefty", "\"\"\"Lefty\""},  {"-", "'-"},         {"@x", "'@x"},
        {"'Tis", "''Tis"}, {"+\"a\"", "\"'+\"\"a\"\"\""}, {"O'Hara", "O'Hara"}};
    static const char old[] = "99\t1\t-1\t\"'=old\"\tbrawler\t7\tdied\t1\t1\t1\t0\ta rat\n";
    Harness *const harness = *state;
    const FilePath path = file_path("%s/scores.tsv", harness->home.data.text);
    Bytes table = {0};
    bytes_append(&table, old, sizeof old - 1);
    write_whole(path.text, &table);
    bytes_free(&table);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Score score = {(uint64_t)i, .ended = i, .name = phrase("%s", names[i][0])};
        assert_true(scores_add(&harness->home, &score, 0, &harness->notice));
    }
    table = read_whole(path.text);
    *bytes_extend(&table, 1) = '\0';
    const Scores scores = read_scores(harness);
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
        HARNESS_TEST(a_death_is_filed),
        HARNESS_TEST(a_run_with_mods_says_so_and_is_ranked_apart),
        HARNESS_TEST(names_stay_text_in_a_spreadsheet),
        HARNESS_TEST(the_morgue_file_lists_kit_kills_and_moments),
        HARNESS_TEST(an_interrupted_filing_is_completed_once),
        HARNESS_TEST(saving_completes_a_filing_that_failed),
        HARNESS_TEST(twenty_games_ending_at_once_give_twenty_lines),
        HARNESS_TEST(scores_are_ranked_and_read_past_a_broken_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
