/* The keys that choose an act for the player: the stairs, Tab, closing and peeking. */
#include "ui/fixture.h"

static void the_stairs_key_never_attacks(void **state)
{
    (void)state;
    static const char *const maps[] = {"@c...>", "@c"};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Fixture *const fixture = fixture_open(scene_open(maps[i]));
        if (i == 1)
            scene_lay(&fixture->scene, "stairs_down", (Rect){2, 1, 1, 1});
        fixture_type(fixture, "..");
        assert_int_equal(fixture_key(fixture, '>'), REQUEST_NONE);
        assert_shown(fixture, "The clever one is in the way.");
        fixture_close(fixture);
    }
}

static void tab_attacks_across_water_with_what_reaches(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"@==o", "catapult"}, {"@=o", "spear"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Fixture *const fixture = fixture_open(scene_open_with(
            (SceneSetup){"items: {catapult: {damage: 1}, pebble: {damage: 1}}"}, cases[i][0]));
        scene_use(&fixture->scene, cases[i][1]);
        scene_give(&fixture->scene, "pebble", 5);
        assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_COMMAND);
        assert_true(scene_monster(&fixture->scene, 'o')->hp < 20);
        assert_at(fixture->scene.hero, 1, 1);
        fixture_close(fixture);
    }
}

static void between_two_doors_the_player_is_asked_which(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("'@'"));
    fixture_type(fixture, "c");
    assert_shown(fixture, "Close which door?");
    assert_int_equal(fixture_key(fixture, K_ESCAPE), REQUEST_NONE);
    fixture_type(fixture, "ch");
    assert_string_equal(scene_terrain(&fixture->scene, 1, 1), "door");
    assert_string_equal(scene_terrain(&fixture->scene, 3, 1), "open_door");
    fixture_type(fixture, "cP");
    assert_string_equal(scene_terrain(&fixture->scene, 3, 1), "door");
    assert_shown(fixture, "Peek past which door?");
    fixture_close(fixture);
}

static void a_blocked_door_is_not_the_one_chosen(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("'@'"));
    scene_put(&fixture->scene, "brew", point(3, 1));
    fixture_type(fixture, ".c");
    assert_string_equal(scene_terrain(&fixture->scene, 1, 1), "door");
    fixture_close(fixture);
}

static void what_is_left_lying_is_one_key_away(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@."));
    scene_give(&fixture->scene, "blade", 1);
    scene_put(&fixture->scene, "blade", point(2, 1));
    assert_not_shown(fixture, "g pick up");
    fixture_type(fixture, "l");
    assert_shown(fixture, "g pick up");
    fixture_type(fixture, "g");
    assert_int_equal(fixture->scene.world->level->items.count, 0);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stairs_key_never_attacks),
        cmocka_unit_test(tab_attacks_across_water_with_what_reaches),
        cmocka_unit_test(between_two_doors_the_player_is_asked_which),
        cmocka_unit_test(a_blocked_door_is_not_the_one_chosen),
        cmocka_unit_test(what_is_left_lying_is_one_key_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
