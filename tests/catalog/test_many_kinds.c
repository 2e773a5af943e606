/* A run's summary counts every kind of monster that its catalog holds. */
#include "support/scene.h"

enum { KINDS = 200, KINDS_IN_A_RELEASED_HASH = 128 };

static uint64_t hash_of(const Catalog *catalog, Summary *summary)
{
    Archive archive = archive_hasher();
    summary_archive(&archive, catalog, summary);
    return archive.hash;
}

static void two_hundred_kinds_are_counted_and_saved_and_hash_as_they_always_did(void **state)
{
    (void)state;
    static char mod[KINDS * 32] = "monsters:\n";
    for (int32_t i = 0; i < KINDS; i++)
        text_append(mod, sizeof mod, "  m%d: {like: skeleton}\n", i);
    Scene scene = scene_open_with((SceneSetup){mod}, "@.");
    Summary *summary = &scene.game->player->summary;
    for (int32_t i = 0; i < KINDS; i++) {
        summary_meet(summary, &scene.catalog->monsters.at[i]);
        summary_add_kill(summary, &scene.catalog->monsters.at[i]);
    }
    scene_reload(&scene);
    summary = &scene.game->player->summary;
    assert_int_equal(summary->met_count, KINDS);
    assert_int_equal(summary->kill_kinds, KINDS);
    assert_ptr_equal(summary->kill_counts[KINDS - 1].kind, &scene.catalog->monsters.at[KINDS - 1]);

    const uint64_t hash = hash_of(scene.catalog, summary);
    summary->met_count = summary->kill_kinds = KINDS_IN_A_RELEASED_HASH;
    assert_int_equal(hash_of(scene.catalog, summary), hash);
    summary->kill_kinds--;
    assert_int_not_equal(hash_of(scene.catalog, summary), hash);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_kinds_are_counted_and_saved_and_hash_as_they_always_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
