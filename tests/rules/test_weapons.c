/* The styles of weapons, and what weapons and missiles do on a hit. */
#include "support/props.h"

static Scene wielding(const char *fields, const char *map)
{
    Scene scene = props_open(map, "items: {blade: {ambush: 1, %s}}", fields);
    scene_use(&scene, "blade");
    return scene;
}

static void reach_hits_two_in_line_or_one_across_a_gap(void **state)
{
    (void)state;
    Scene scene = wielding("style: reach", "s:@sss");
    scene_walk(&scene, "lh");
    assert_at(scene.hero, 3, 1);
    assert_int_equal(props_at(&scene, 1, 1)->hp, 96);
    assert_int_equal(props_at(&scene, 4, 1)->hp, 96);
    assert_int_equal(props_at(&scene, 5, 1)->hp, 96);
    assert_int_equal(props_at(&scene, 6, 1)->hp, 100);
    scene_close(&scene);
}

static void reach_finds_nobody_that_is_walled_off_unseen_or_peaceful(void **state)
{
    (void)state;
    Scene scene = wielding("style: reach", "s|@.s.n");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_W}, "blocks the way");
    scene_afflict(&scene, props_at(&scene, 5, 1), "faded", 9);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 4, 1);
    props_redraw(&scene, "@.n");
    scene_use(&scene, "blade");
    scene_walk(&scene, "l");
    assert_int_equal(scene_monster(&scene, 'n')->hp, 20);
    scene_close(&scene);
}

static void sweep_hits_each_foe_beside_once_from_any_side(void **state)
{
    (void)state;
    Scene scene = wielding("style: sweep", "@.");
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        props_redraw(&scene, "sss\n"
                             "s@s\n"
                             "sss");
        scene_use(&scene, "blade");
        scene_move(&scene, dir);
        for (int32_t i = 0; i < DIR_COUNT; i++)
            assert_int_equal(scene.world->level->monsters.at[i]->hp, 96);
    }
    scene_close(&scene);
}

static void sweep_spares_a_bystander(void **state)
{
    (void)state;
    Scene scene = wielding("style: sweep", "n@s");
    scene_walk(&scene, "l");
    assert_int_equal(scene_monster(&scene, 'n')->hp, 20);
    scene_close(&scene);
}

static void lunge_steps_up_and_hits_double_in_one_action(void **state)
{
    (void)state;
    Scene scene = wielding("style: lunge", "@..s");
    scene_walk(&scene, "l");
    assert_int_equal(scene_monster(&scene, 's')->hp, 100);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 3, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 92);
    assert_int_equal(scene.world->now_ms, 3 * TURN_MS);
    scene_close(&scene);
}

static void a_weapon_has_its_own_pace_and_effects(void **state)
{
    (void)state;
    Scene scene = wielding("attack_ms: 400, effects: {does: shove}", "@s.");
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->now_ms, TURN_MS + 400);
    assert_at(scene_monster(&scene, 's'), 3, 1);
    scene_close(&scene);
}

static void a_weapons_rules_run_only_while_it_is_wielded(void **state)
{
    (void)state;
    Scene scene = wielding(
        "reactions: {on: killed, says: It purrs., effects: {does: vigour, on: self}}", "@.");
    props_redraw(&scene, "f@f");
    scene_monster(&scene, 'f')->asleep = props_at(&scene, 3, 1)->asleep = true;
    scene.world->heroes[0].pack.equipped[ITEM_WEAPON] = scene_give(&scene, "blade", 1);
    scene_walk(&scene, "h");
    assert_int_equal(scene.hero->max_hp, 101);
    scene_do(&scene, on_slot(COMMAND_USE, 0));
    while (scene_monster(&scene, 'f'))
        scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "It purrs."), 1);
    scene_close(&scene);
}

static void a_shot_carries_its_ammunitions_effects_or_else_its_bows(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@.s",
        "items: {catapult: {effects: {does: status, status: mute, amount: 9}},\n"
        "  burr: {like: pebble, name: burr, effects: {does: status, status: dizzy, amount: 9}}}");
    scene_use(&scene, "catapult");
    scene_throw(&scene, "burr", point(3, 1));
    assert_int_equal(scene_monster(&scene, 's')->conditions,
                     CONDITION_STUNNED | CONDITION_CONFUSED);
    props_redraw(&scene, "@.s");
    scene_use(&scene, "catapult");
    scene_throw(&scene, "pebble", point(3, 1));
    assert_int_equal(scene_monster(&scene, 's')->conditions,
                     CONDITION_STUNNED | CONDITION_SILENCED);
    scene_close(&scene);
}

static void a_clean_kill_of_the_unaware_is_silent(void **state)
{
    (void)state;
    Scene scene = wielding("damage: 100", "@s");
    scene_walk(&scene, "l");
    assert_null(scene_monster(&scene, 's'));
    assert_int_equal(props_loudness(&scene, NOISE_FIGHT), 0);
    scene_close(&scene);
}

static void one_who_is_no_enemy_gives_way(void **state)
{
    (void)state;
    Scene scene = props_open("@n", NO_MOD);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 2, 1);
    assert_at(scene_monster(&scene, 'n'), 1, 1);
    assert_int_equal(scene_monster(&scene, 'n')->hp, 20);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_hits_two_in_line_or_one_across_a_gap),
        cmocka_unit_test(reach_finds_nobody_that_is_walled_off_unseen_or_peaceful),
        cmocka_unit_test(sweep_hits_each_foe_beside_once_from_any_side),
        cmocka_unit_test(sweep_spares_a_bystander),
        cmocka_unit_test(lunge_steps_up_and_hits_double_in_one_action),
        cmocka_unit_test(a_weapon_has_its_own_pace_and_effects),
        cmocka_unit_test(a_weapons_rules_run_only_while_it_is_wielded),
        cmocka_unit_test(a_shot_carries_its_ammunitions_effects_or_else_its_bows),
        cmocka_unit_test(a_clean_kill_of_the_unaware_is_silent),
        cmocka_unit_test(one_who_is_no_enemy_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
