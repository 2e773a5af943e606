/* What docs/ ships and shows for modders. */
#include "app/fixture.h"
#include "app/listed.h"

static Launcher *launcher_of(void **state)
{
    return &((Fixture *)*state)->launcher;
}

static void the_field_reference_is_current(void **state)
{
    Launcher *const launcher = launcher_of(state);
    char *const shipped = strdup(launch_read(launcher, "docs/fields.md"));
    const bool current =
        strcmp(shipped, launch_run(launcher, 0, WORDS("catalog", "--fields"))) == 0;
    free(shipped);
    if (!current)
        fail_msg("docs/fields.md is out of date: run `make reference`");
}

static void the_example_mod_does_what_it_says(void **state)
{
    Launcher *const launcher = launcher_of(state);
    const char *const catalog = launch_run(
        launcher, 0, WORDS("catalog", "--json", "--data", "docs/examples/scholars.yaml"));
    const char *const scholar = listed_monster(catalog, "bone_scholar");
    assert_int_equal(read_int(listed_monster(catalog, "skeleton"), "bucket"), 0);
    assert_string_equal(read_string(scholar, "glyph").text, "&");
    assert_string_equal(read_string(scholar, "color").text,
                        read_string(listed_monster(catalog, "lich"), "color").text);
    bool met = false;
    for (int32_t seed = 1; seed <= 50 && !met; seed++)
        met = strchr(launch_run(launcher, 0,
                                WORDS("map", "--depth=2", "--seed", phrase("%d", seed).text,
                                      "--data", "docs/examples/scholars.yaml")),
                     '&');
    assert_true(met);
}

static void every_mod_on_the_modding_page_loads(void **state)
{
    static const char fence[] = "```yaml\n";
    Launcher *const launcher = launcher_of(state);
    char *const page = strdup(launch_read(launcher, "docs/modding.md"));
    int32_t mods = 0;
    for (char *mod = page; (mod = strstr(mod, fence)); mod += strlen(mod) + 1, mods++) {
        mod += strlen(fence);
        mod[strcspn(mod, "`")] = '\0';
        launch_set_mod(launcher, mod);
        launch_run(launcher, 0, WORDS("catalog"));
    }
    free(page);
    assert_true(mods >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_field_reference_is_current),
        FIXTURE_TEST(the_example_mod_does_what_it_says),
        FIXTURE_TEST(every_mod_on_the_modding_page_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
