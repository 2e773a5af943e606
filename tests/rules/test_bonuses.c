/* Each field of a bonus, on the hero and on a monster. Light is in test_sight.c. */
#include "support/props.h"

/* Both have the status. The hero's fist and the monster's blow each do 5. */
static Scene on_trial(const char *bonus, const char *map)
{
    Scene scene =
        props_open(map,
                   "statuses: {trial: {%s}}\n"
                   "monsters: {clever: {hp: 1000, damage: 5, shot_damage: 3, shouts: 0}}\n"
                   "classes: {tester: {hp: 1000}}\n"
                   "rules: {heal_turns: 10000}",
                   bonus);
    scene_afflict(&scene, scene.hero, "trial", 999);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "trial", 999);
    return scene;
}

/* Of 40 turns of trading blows, nearly all must be told in these words, on each side. */
static void expect_blows(const char *bonus, int32_t damage)
{
    Scene scene = on_trial(bonus, "@c");
    for (int32_t i = 0; i < 40; i++)
        scene_walk(&scene, "l");
    assert_in_range(scene_said(&scene, phrase("You hit the clever one (%d)", damage).text), 34, 40);
    assert_in_range(scene_said(&scene, phrase("hits you (%d)", damage).text), 34, 40);
    scene_close(&scene);
}

static void power_adds_to_a_blow_and_aim_does_not(void **state)
{
    (void)state;
    expect_blows("power: 3, aim: 50", 8);
    expect_blows("power: -100", 1);
}

static void aim_adds_to_a_shot_and_power_does_not(void **state)
{
    (void)state;
    Scene scene = props_open("s.@|a", "statuses: {trial: {aim: 4, power: 50}}");
    scene_afflict(&scene, scene.hero, "trial", 99);
    scene_afflict(&scene, scene_monster(&scene, 'a'), "trial", 99);
    scene_throw(&scene, "pebble", point(1, 1));
    scene_wait(&scene, 12);
    assert_int_equal(scene_monster(&scene, 's')->hp, 100 - 7);
    assert_true(scene_said(&scene, "shoots you (6)") > 0);
    scene_close(&scene);
}

static void armour_absorbs_from_half_of_itself_to_all(void **state)
{
    (void)state;
    Scene scene = on_trial("armour: 4", "@c");
    for (int32_t i = 0; i < 60; i++)
        scene_walk(&scene, "l");
    for (int32_t damage = 1; damage <= 5; damage++) {
        assert_int_equal(scene_said(&scene, phrase("one (%d)", damage).text) > 0, damage <= 3);
        assert_int_equal(scene_said(&scene, phrase("you (%d)", damage).text) > 0, damage <= 3);
    }
    scene_close(&scene);
}

static void expect_misses(const char *bonus, int32_t percent)
{
    Scene scene = props_open("@c",
                             "statuses: {trial: {%s}}\n"
                             "classes: {tester: {hp: 10000, accuracy: 80, damage: 1}}\n"
                             "monsters: {clever: {hp: 10000, accuracy: 80}}",
                             bonus);
    scene_afflict(&scene, scene.hero, "trial", 999);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "trial", 999);
    for (int32_t i = 0; i < 500; i++)
        scene_walk(&scene, "l");
    assert_in_range(100 - (10000 - scene_monster(&scene, 'c')->hp) / 5, percent - 8, percent + 8);
    assert_in_range(100 - (10000 - scene.hero->hp) / 5, percent - 8, percent + 8);
    scene_close(&scene);
}

static void accuracy_and_evasion_set_the_odds(void **state)
{
    (void)state;
    expect_misses("", 20);
    expect_misses("accuracy: -30", 50);
    expect_misses("evasion: 50", 70);
    expect_misses("accuracy: -100, evasion: 100", 90);
}

static void pace_changes_how_long_actions_take(void **state)
{
    (void)state;
    Scene scene = on_trial("pace: 200", "c..........@");
    scene_wait(&scene, 1);
    const int32_t from = scene_monster(&scene, 'c')->at.x;
    scene_wait(&scene, 4);
    assert_int_equal(scene.world->now_ms, 10 * TURN_MS);
    assert_int_equal(scene_monster(&scene, 'c')->at.x - from, 4);
    scene_close(&scene);
}

static void health_comes_each_turn(void **state)
{
    (void)state;
    Scene scene = on_trial("health: 3", "@#c");
    scene.hero->hp = scene_monster(&scene, 'c')->hp = 10;
    scene_wait(&scene, 4);
    assert_int_equal(scene.hero->hp, 22);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 22);
    scene_close(&scene);
}

static void thorns_prick_for_each_blow_landed(void **state)
{
    (void)state;
    Scene scene = on_trial("thorns: 2", "@c");
    for (int32_t i = 0; i < 10; i++)
        scene_walk(&scene, "l");
    assert_int_equal(1000 - scene.hero->hp,
                     5 * scene_said(&scene, "hits you") + 2 * scene_said(&scene, "You hit"));
    assert_int_equal(1000 - scene_monster(&scene, 'c')->hp,
                     5 * scene_said(&scene, "You hit") + 2 * scene_said(&scene, "hits you"));
    scene_close(&scene);
}

static void leech_heals_by_a_share_of_each_blow(void **state)
{
    (void)state;
    Scene scene = on_trial("leech: 40", "@c");
    scene.hero->hp = scene_monster(&scene, 'c')->hp = 500;
    for (int32_t i = 0; i < 10; i++)
        scene_walk(&scene, "l");
    assert_int_equal(500 - scene.hero->hp,
                     5 * scene_said(&scene, "hits you") - 2 * scene_said(&scene, "You hit"));
    assert_int_equal(500 - scene_monster(&scene, 'c')->hp,
                     5 * scene_said(&scene, "You hit") - 2 * scene_said(&scene, "hits you"));
    scene_close(&scene);
}

static void backstab_multiplies_a_blow_on_the_unaware(void **state)
{
    (void)state;
    Scene scene = on_trial("backstab: 2", "s@|cs");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "smitten", 9);
    scene_walk(&scene, "h");
    assert_int_equal(props_at(&scene, 1, 1)->hp, 85);
    for (int32_t i = 0; i < 3 && props_at(&scene, 5, 1)->hp == 100; i++)
        scene_wait(&scene, 1); /* until the ally has thought */
    assert_int_equal(props_at(&scene, 5, 1)->hp, 85);
    scene_close(&scene);
}

static void iq_moves_a_monster_between_buckets(void **state)
{
    (void)state;
    Scene scene = on_trial("iq: -45", "@|c");
    assert_int_equal(game_view(scene.game)->monsters[0].iq, 95);
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, 2);
    scene_close(&scene);
}

static void expect_waits(const char *bonus, int32_t of_hero, int32_t of_monster)
{
    Scene scene = props_open("@|c",
                             "statuses: {trial: {%s}}\n"
                             "abilities: {hum: {name: Hum, says: You hum., cooldown: 100}}\n"
                             "perks: {humming: {name: Humming, ability: hum}}\n"
                             "classes: {tester: {gifts: humming}}\n"
                             "monsters: {clever: {spells: {says: mutters, cooldown: 100}}}",
                             bonus);
    scene_afflict(&scene, scene.hero, "trial", 99);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "trial", 99);
    scene_do(&scene, on_index(COMMAND_ABILITY, 0));
    assert_int_equal(view_ability_wait(game_view(scene.game), 0), of_hero - 1);
    scene_wait(&scene, 2);
    assert_in_range(scene_monster(&scene, 'c')->extras->spell_ready_ms / TURN_MS, of_monster,
                    of_monster + 2);
    scene_close(&scene);
}

static void focus_shortens_waits_and_so_does_the_heros_iq(void **state)
{
    (void)state;
    expect_waits("focus: 40", 60, 60);
    expect_waits("focus: 100", 25, 25);
    expect_waits("iq: 30", 90, 100);
}

static void stealth_quiets_fights_and_doors(void **state)
{
    (void)state;
    Scene scene = on_trial("stealth: 100", "+@c");
    scene_walk(&scene, "hl");
    assert_int_equal(props_loudness(&scene, NOISE_DOOR), 0);
    assert_int_equal(props_loudness(&scene, NOISE_FIGHT), 3);
    scene_close(&scene);
}

static int32_t turns_asleep(const char *bonus)
{
    Scene scene = props_open("@.", "statuses: {trial: {%s}}", bonus);
    int32_t turns = 0;
    for (int32_t round = 0; round < 60; round++) {
        props_redraw(&scene, "@...c");
        scene_afflict(&scene, scene.hero, "trial", 999);
        scene_monster(&scene, 'c')->asleep = true;
        for (int32_t i = 0; i < 50 && scene_monster(&scene, 'c')->asleep; i++, turns++)
            scene_wait(&scene, 1);
    }
    scene_close(&scene);
    return turns;
}

static void stealth_lets_sleepers_lie(void **state)
{
    (void)state;
    assert_true(turns_asleep("stealth: 70") > 3 * turns_asleep("") / 2);
}

static void noise_is_in_each_step(void **state)
{
    (void)state;
    Scene scene = on_trial("noise: 4", ".@......c");
    scene_wait(&scene, 3);
    assert_int_equal(props_loudness(&scene, NOISE_STEP), 4);
    scene_walk(&scene, "h");
    assert_int_equal(props_loudness(&scene, NOISE_STEP), 5);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(power_adds_to_a_blow_and_aim_does_not),
        cmocka_unit_test(aim_adds_to_a_shot_and_power_does_not),
        cmocka_unit_test(armour_absorbs_from_half_of_itself_to_all),
        cmocka_unit_test(accuracy_and_evasion_set_the_odds),
        cmocka_unit_test(pace_changes_how_long_actions_take),
        cmocka_unit_test(health_comes_each_turn),
        cmocka_unit_test(thorns_prick_for_each_blow_landed),
        cmocka_unit_test(leech_heals_by_a_share_of_each_blow),
        cmocka_unit_test(backstab_multiplies_a_blow_on_the_unaware),
        cmocka_unit_test(iq_moves_a_monster_between_buckets),
        cmocka_unit_test(focus_shortens_waits_and_so_does_the_heros_iq),
        cmocka_unit_test(stealth_quiets_fights_and_doors),
        cmocka_unit_test(stealth_lets_sleepers_lie),
        cmocka_unit_test(noise_is_in_each_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
