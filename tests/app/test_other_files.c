/* No option that writes a file replaces one that is somebody else's. */
#include "app/fixture.h"

#include <unistd.h>

#define MINE "mine\n"

static void expect_kept(Launcher *launcher, const char *name)
{
    assert_string_equal(launch_read(launcher, launch_path(launcher, name).text), MINE);
}

static void export_writes_nothing_beside_a_file_of_one_of_its_names(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    launch_write(launcher, "rules.yaml", MINE);
    launch_run(launcher, 1, WORDS("catalog", "--export", launcher->home.text));
    expect_kept(launcher, "rules.yaml");
    assert_string_equal(launch_find(launcher, "vaults.yaml").text, "");
}

static void export_keeps_a_link_that_leads_nowhere(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath link = launch_path(launcher, "rules.yaml");
    char target[16];
    assert_int_equal(symlink("unmounted", link.text), 0);
    launch_run(launcher, 1, WORDS("catalog", "--export", launcher->home.text));
    assert_true(readlink(link.text, target, sizeof target) > 0);
}

static void export_keeps_a_file_that_has_the_name_of_its_draft(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    launch_write(launcher, "rules.yaml.new", MINE);
    launch_run(launcher, 0, WORDS("catalog", "--export", launcher->home.text));
    expect_kept(launcher, "rules.yaml.new");
}

static void record_keeps_whatever_has_the_name_of_a_recording(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    launcher->mod = (FilePath){""};
    launch_write(launcher, "agent-archer-1.ubr", MINE);
    launch_write(launcher, "reckless-archer-1.ubr", MINE);
    launch_write(launcher, "reckless-archer-1-2.ubr", MINE);
    launch_run(launcher, 0, WORDS("agent", "--class=archer", "--record", launcher->home.text));
    launch_run(launcher, 0,
               WORDS("bot", "--class=archer", "--style=reckless", "--seeds=1", "--threads=0",
                     "--record", launcher->home.text));
    expect_kept(launcher, "agent-archer-1.ubr");
    expect_kept(launcher, "reckless-archer-1-2.ubr");
    expect_kept(launcher, "reckless-archer-1-3.ubr");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(export_writes_nothing_beside_a_file_of_one_of_its_names),
        FIXTURE_TEST(export_keeps_a_link_that_leads_nowhere),
        FIXTURE_TEST(export_keeps_a_file_that_has_the_name_of_its_draft),
        FIXTURE_TEST(record_keeps_whatever_has_the_name_of_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
