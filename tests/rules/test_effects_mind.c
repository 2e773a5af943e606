/* Effects on what monsters know and mean to do. */
#include "support/props.h"

static void noise_draws_a_monster_to_the_spot(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: noise, amount: 12}", "@|...\n"
                                                                  "####.\n"
                                                                  "c....");
    props_zap(&scene, 5, 1);
    assert_int_equal(props_loudness(&scene, NOISE_LURE), 12);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->orders.tactic, TACTIC_INVESTIGATE);
    assert_true(scene_monster(&scene, 'c')->at.x > 1);
    scene_close(&scene);
}

static void shout_is_heard_unless_the_crier_is_silenced(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shout, amount: 9}", "@.");
    scene_afflict(&scene, scene.hero, "mute", 1);
    scene_use(&scene, "brew");
    assert_int_equal(props_loudness(&scene, NOISE_SHOUT), 0);
    scene_use(&scene, "brew");
    assert_int_equal(props_loudness(&scene, NOISE_SHOUT), 9);
    scene_close(&scene);
}

static void alarm_wakes_sleepers_within_its_range_through_walls(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: alarm, amount: 3}", "@#c#p");
    scene_monster(&scene, 'c')->asleep = scene_monster(&scene, 'p')->asleep = true;
    scene_use(&scene, "brew");
    assert_false(scene_monster(&scene, 'c')->asleep);
    assert_true(scene_monster(&scene, 'p')->asleep);
    scene_close(&scene);
}

static void alarm_turns_no_friend_against_the_hero(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: alarm, amount: 9}", "n@c");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "smitten", 99);
    scene_use(&scene, "brew");
    scene_wait(&scene, 5);
    assert_int_equal(scene.hero->hp, 100);
    assert_false(view_is_hunting(&game_view(scene.game)->monsters[0]) ||
                 view_is_hunting(&game_view(scene.game)->monsters[1]));
    scene_close(&scene);
}

static void lull_puts_a_hunter_to_sleep_and_makes_the_hero_reel(void **state)
{
    (void)state;
    Scene scene = props_open("@|c", "monsters: {clever: {alertness: 0, hearing: 0}}\n"
                                    "items: {rod: {effects: {does: lull}}}");
    scene_wait(&scene, 2);
    assert_false(game_view(scene.game)->monsters[0].unaware);
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 3);
    assert_true(game_view(scene.game)->monsters[0].asleep &&
                game_view(scene.game)->monsters[0].unaware);
    const GameMs before = scene.world->now_ms;
    props_zap(&scene, 1, 1);
    assert_int_equal(scene.world->now_ms - before, 3 * TURN_MS);
    scene_close(&scene);
}

static void forget_ends_a_hunt(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: forget}", "@|c");
    scene_wait(&scene, 2);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "hooded", 99);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->memory.foe.value, scene.hero->id.value);
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->memory.foe.value, 0);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_IDLE);
    scene_close(&scene);
}

static void flee_lasts_for_its_turns(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: flee, amount: 4}", "@.c.......");
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_FLEE);
    assert_at(scene_monster(&scene, 'c'), 6, 1);
    scene_wait(&scene, 14);
    assert_at(scene_monster(&scene, 'c'), 2, 1);
    scene_close(&scene);
}

static void target_sets_friend_on_friend(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("{does: target, on: foes, around: target, radius: 3}", "@|c..s");
    props_zap(&scene, 6, 1);
    scene_wait(&scene, 6);
    assert_true(scene_monster(&scene, 's')->hp < 100);
    scene_close(&scene);
}

static void target_sets_no_ally_on_the_hero(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: target, on: allies}", "@c");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "smitten", 99);
    scene_use(&scene, "brew");
    scene_wait(&scene, 4);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void feud_needs_another_faction_near(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: feud}", "@|k..k");
    props_force_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "has nobody to quarrel with"), 1);
    props_redraw(&scene, "@|k..s");
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "A feud breaks out between the wild things and the kin!"),
                     1);
    scene_wait(&scene, 6);
    assert_true(scene_monster(&scene, 's')->hp < 100);
    scene_close(&scene);
}

static void cast_works_a_spell_at_once_unless_silenced(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@|d",
        "items: {rod: {effects: {does: harm}}}\n"
        "monsters: {dim: {reactions: {on: hurt, effects: {does: cast, on: self, amount: 2}}, "
        "spells: [\n"
        "  {says: hums, range: 1}, {says: spits, range: 1, effects: {does: harm, amount: 9}}]}}");
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "You are hurt (9)"), 1);
    scene_afflict(&scene, scene_monster(&scene, 'd'), "mute", 9);
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "spits"), 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_draws_a_monster_to_the_spot),
        cmocka_unit_test(shout_is_heard_unless_the_crier_is_silenced),
        cmocka_unit_test(alarm_wakes_sleepers_within_its_range_through_walls),
        cmocka_unit_test(alarm_turns_no_friend_against_the_hero),
        cmocka_unit_test(lull_puts_a_hunter_to_sleep_and_makes_the_hero_reel),
        cmocka_unit_test(forget_ends_a_hunt),
        cmocka_unit_test(flee_lasts_for_its_turns),
        cmocka_unit_test(target_sets_friend_on_friend),
        cmocka_unit_test(target_sets_no_ally_on_the_hero),
        cmocka_unit_test(feud_needs_another_faction_near),
        cmocka_unit_test(cast_works_a_spell_at_once_unless_silenced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
