/* Percepts, and how sleepers come to notice. */
#include "support/scene.h"

static Percept sighting(int32_t x)
{
    return (Percept){{1}, point(x, 1), .kind = PERCEPT_SAW, .turns = 1};
}

static void sightings_merge_until_a_snapshot_holds_them(void **state)
{
    (void)state;
    Senses senses = {0};
    senses_add(&senses, sighting(1));
    senses_add(&senses, sighting(2));
    assert_int_equal(senses.count, 1);
    assert_int_equal(senses.at[0].turns, 2);
    senses.sealed = senses.last_number;
    senses_add(&senses, sighting(3));
    senses_forget(&senses, senses.sealed);
    assert_int_equal(senses.count, 1);
    assert_int_equal(senses.at[0].turns, 1);
    assert_at(&senses.at[0], 3, 1);
}

static void sightings_do_not_crowd_out_a_wound(void **state)
{
    (void)state;
    Senses senses = {0};
    senses_add(&senses, (Percept){{1}, .kind = PERCEPT_HURT});
    for (int32_t i = 0; i < 3 * PERCEPTS_MAX; i++) {
        senses.sealed = senses.last_number;
        senses_add(&senses, sighting(i));
    }
    assert_int_equal(senses.count, PERCEPTS_MAX);
    assert_int_equal(senses.at[0].kind, PERCEPT_HURT);
}

enum { SIDE = 21, SLEEPERS = SIDE * SIDE - 1 };

static int32_t percent_awake_after_16_turns(int32_t iq)
{
    char map[SIDE * (SIDE + 1)] = "";
    for (int32_t i = 0; i < (int32_t)sizeof map - 1; i++)
        map[i] = i % (SIDE + 1) == SIDE ? '\n' : 'd';
    map[SIDE / 2 * (SIDE + 1) + SIDE / 2] = '@';
    Scene scene = scene_open_with(
        (SceneSetup){
            phrase("monsters: {dim: {iq: %d, alertness: 5, sight: 15, hearing: 0}}", iq).text},
        map);
    const Actors *const monsters = &scene.world->level->monsters;
    int32_t awake = 0;
    scene.world->heroes[0].immortal = true;
    for (int32_t i = 0; i < SLEEPERS; i++)
        monsters->at[i]->asleep = true;
    scene_wait(&scene, 17); /* one more, for every bucket's latest plans to be adopted */
    for (int32_t i = 0; i < SLEEPERS; i++)
        awake += !monsters->at[i]->asleep;
    scene_close(&scene);
    return awake * 100 / SLEEPERS;
}

/* Sixteen chances of 5% come to 56%. By the thought, the dimmest would have 10%. */
static void a_sleeper_notices_by_the_turn_whatever_its_bucket(void **state)
{
    (void)state;
    static const int32_t iqs[BUCKET_COUNT] = {140, 110, 80, 40};
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        assert_in_range(percent_awake_after_16_turns(iqs[i]), 48, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sightings_merge_until_a_snapshot_holds_them),
        cmocka_unit_test(sightings_do_not_crowd_out_a_wound),
        cmocka_unit_test(a_sleeper_notices_by_the_turn_whatever_its_bucket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
