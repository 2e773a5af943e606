/* Perks and abilities. */
#include "support/props.h"

static Scene schooled(const char *hero_class, const char *map)
{
    return props_open(map,
                      "items: {brew: {effects: {does: teach, amount: 10}}, note: {effects: {does: "
                      "teach, amount: 500}}}\n"
                      "abilities:\n"
                      "  jab: {name: Jab, says: You jab., at: monster, range: 3, cooldown: 3, "
                      "effects: {does: harm}}\n"
                      "  hop: {name: Hop, says: You hop., at: cell, effects: {does: leap}}\n"
                      "perks:\n"
                      "  stout: {name: Stout, ranks: 2, hp: 10, armour: 1}\n"
                      "  stouter: {name: Stouter, needs: stout}\n"
                      "  late: {name: Late, from_level: 4}\n"
                      "  jabbing: {name: Jabbing, ability: jab}\n"
                      "  hopping: {name: Hopping, ability: hop}\n"
                      "  spite: {name: Spite, reactions: {on: hurt, effects: {does: die}}}\n"
                      "classes: {tester: {%s}}",
                      hero_class);
}

static Command ability_at(int32_t x)
{
    return (Command){COMMAND_ABILITY, .target = point(x, 1)};
}

static void a_level_brings_one_choice_which_takes_no_time(void **state)
{
    (void)state;
    Scene scene = schooled("perks: [stout, stouter, late]", "@.");
    scene_expect_refusal(&scene, on_index(COMMAND_PERK, 0), "No such perk");
    scene_use(&scene, "brew");
    assert_int_equal(view_offers(game_view(scene.game)).count, 1);
    scene_expect_refusal(&scene, on_index(COMMAND_PERK, 1), "No such perk");
    assert_true(scene_do(&scene, on_index(COMMAND_PERK, 0)));
    assert_int_equal(scene.world->now_ms, TURN_MS);
    assert_int_equal(scene.hero->hp, 100 + 5 + 10);
    assert_int_equal(view_hero_fighter(game_view(scene.game)).armour, 1);
    assert_int_equal(view_offers(game_view(scene.game)).count, 0);
    scene_close(&scene);
}

static void ranks_add_up_and_run_out(void **state)
{
    (void)state;
    Scene scene = schooled("perks: stout", "@.");
    scene_use(&scene, "note");
    assert_true(scene_do(&scene, on_index(COMMAND_PERK, 0)));
    assert_true(scene_do(&scene, on_index(COMMAND_PERK, 0)));
    assert_false(scene_do(&scene, on_index(COMMAND_PERK, 0)));
    assert_int_equal(view_hero_fighter(game_view(scene.game)).armour, 2);
    scene_close(&scene);
}

static void putting_off_a_choice_gains_nothing(void **state)
{
    (void)state;
    Scene scene = schooled("perks: [stout, stouter, late]", "@.");
    scene_use(&scene, "note");
    for (int32_t count = 1; count <= 2; count++) {
        assert_int_equal(view_offers(game_view(scene.game)).count, count);
        scene_do(&scene, on_index(COMMAND_PERK, 0));
    }
    assert_string_equal(view_offers(game_view(scene.game)).at[1]->id, "late");
    scene_close(&scene);
}

static void a_level_with_nothing_to_offer_holds_up_no_later_one(void **state)
{
    (void)state;
    Scene scene = schooled("perks: late", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(view_offers(game_view(scene.game)).count, 0);
    scene_use(&scene, "note");
    assert_int_equal(view_offers(game_view(scene.game)).count, 1);
    scene_close(&scene);
}

static void three_are_offered_and_neither_waiting_nor_reloading_changes_them(void **state)
{
    (void)state;
    Scene scene = schooled("perks: [stout, jabbing, hopping, spite]", "@.");
    scene_use(&scene, "brew");
    const Offers before = view_offers(game_view(scene.game));
    scene_wait(&scene, 3);
    scene_reload(&scene);
    const Offers after = view_offers(game_view(scene.game));
    assert_int_equal(after.count, OFFERS_MAX);
    assert_memory_equal(before.at, after.at, sizeof before.at);
    scene_close(&scene);
}

static void an_ability_needs_its_target_and_its_rest(void **state)
{
    (void)state;
    Scene scene = schooled("gifts: jabbing", "s#@.s.s");
    scene_expect_refusal(&scene, on_index(COMMAND_ABILITY, 1), "no such ability");
    scene_expect_refusal(&scene, ability_at(1), "no line");
    scene_expect_refusal(&scene, ability_at(7), "out of range");
    scene_expect_refusal(&scene, ability_at(4), "at a monster");
    scene_expect_refusal(&scene, ability_at(3), "at a monster");
    assert_true(scene_do(&scene, ability_at(5)));
    assert_int_equal(props_at(&scene, 5, 1)->hp, 99);
    scene_expect_refusal(&scene, ability_at(5), "Jab is ready in 2 turns.");
    scene_wait(&scene, 1);
    scene_expect_refusal(&scene, ability_at(5), "Jab is ready in 1 turn.");
    scene_wait(&scene, 1);
    scene_afflict(&scene, props_at(&scene, 5, 1), "faded", 9);
    scene_expect_refusal(&scene, ability_at(5), "at a monster");
    scene_afflict(&scene, scene.hero, "mute", 9);
    scene_expect_refusal(&scene, ability_at(5), "silenced");
    scene_close(&scene);
}

static void an_ability_can_be_aimed_at_the_ground(void **state)
{
    (void)state;
    Scene scene = schooled("gifts: hopping", "@::.");
    assert_true(scene_do(&scene, ability_at(4)));
    assert_at(scene.hero, 4, 1);
    scene_close(&scene);
}

static void a_perks_rules_answer_whoever_caused_the_event(void **state)
{
    (void)state;
    Scene scene = schooled("gifts: spite", "@c");
    scene_wait(&scene, 3);
    assert_null(scene_monster(&scene, 'c'));
    assert_int_equal(scene_said(&scene, "hits you"), 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_brings_one_choice_which_takes_no_time),
        cmocka_unit_test(ranks_add_up_and_run_out),
        cmocka_unit_test(putting_off_a_choice_gains_nothing),
        cmocka_unit_test(a_level_with_nothing_to_offer_holds_up_no_later_one),
        cmocka_unit_test(three_are_offered_and_neither_waiting_nor_reloading_changes_them),
        cmocka_unit_test(an_ability_needs_its_target_and_its_rest),
        cmocka_unit_test(an_ability_can_be_aimed_at_the_ground),
        cmocka_unit_test(a_perks_rules_answer_whoever_caused_the_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
