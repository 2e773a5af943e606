/* What the title screen lists. */
#include "app/title_lists.h"
#include "store/scores.h"
#include "support/launch.h"
#include "support/scene.h"

#include <sys/stat.h>

enum { MANY = 300 };

static void touch(FilePath path)
{
    FILE *const file = fopen(path.text, "w");
    assert_non_null(file);
    fclose(file);
}

static void every_score_recording_and_hero_is_listed(void **state)
{
    (void)state;
    Launcher launcher;
    Home home;
    Error error = {""};
    launch_open(&launcher);
    home.of_parties = true; /* whatever it held before is forgotten */
    assert_true(home_locate(&home, launcher.home.text, &error));
    mkdir(file_path("%s/saves", home.data.text).text, 0700);
    mkdir(file_path("%s/recordings", home.data.text).text, 0700);
    for (int32_t i = 1; i <= MANY; i++) {
        const Score score = {
            (uint64_t)i,        .turns = 1, .level = 1, .name = {"Ann"}, .class_id = {"tester"},
            .outcome = {"died"}};
        assert_true(scores_add(&home, &score, 0, &error));
        touch(file_path("%s/saves/Ann%d.journal", home.data.text, i));
        touch(file_path("%s/recordings/%d.ubr", home.data.text, i));
    }
    Catalog *const catalog = scene_catalog(NULL);
    TitleLists lists = title_lists_read(&home, catalog, &error);
    assert_int_equal(lists.scores.count, MANY);
    assert_int_equal(lists.recordings.count, MANY);
    assert_int_equal(lists.hero_count, MANY);
    assert_string_equal(lists.scores.at[0].lines[1].text, "Level 1, 1 turn");
    title_lists_free(&lists);
    catalog_free(catalog);
    launch_close(&launcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_score_recording_and_hero_is_listed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
