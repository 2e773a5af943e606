/* What the hero does unbidden in real time. */
#include "player/auto_attack.h"
#include "support/scene.h"

static void give(Scene *scene, AutoAttack *attack, Command command)
{
    auto_attack_note(attack, game_view(scene->game), command);
    assert_true(scene_do(scene, command));
}

/* Lets real time pass with no key pressed. Returns the attacks made. */
static int32_t stand(Scene *scene, AutoAttack *attack, int32_t turns)
{
    int32_t attacks = 0;
    for (int32_t turn = 0; turn < turns; turn++) {
        Command command;
        const bool attacking = auto_attack_next(attack, game_view(scene->game), &command);
        if (attacking)
            give(scene, attack, command);
        else
            scene_run_to(scene, scene->world->now_ms + TURN_MS);
        attacks += attacking;
    }
    return attacks;
}

static void the_hero_goes_on_striking_until_the_foe_falls(void **state)
{
    (void)state;
    Scene scene = scene_open("@o.");
    AutoAttack attack = {0};
    assert_int_equal(stand(&scene, &attack, 1), 0);
    give(&scene, &attack, (Command){COMMAND_MOVE, DIR_E});
    assert_in_range(stand(&scene, &attack, 9), 1, 3);
    assert_null(scene_monster(&scene, 'o'));
    assert_at(scene.hero, 1, 1);
    scene_close(&scene);
}

static void any_other_command_ends_the_attack(void **state)
{
    (void)state;
    Scene scene =
        scene_open_with((SceneSetup){"monsters: {post: {accuracy: 0, hp: 99, damage: 0}}"}, "@o.");
    AutoAttack attack = {0};
    give(&scene, &attack, (Command){COMMAND_MOVE, DIR_E});
    give(&scene, &attack, (Command){COMMAND_WAIT});
    assert_int_equal(stand(&scene, &attack, 9), 0);
    scene_close(&scene);
}

static void the_hero_hits_back_and_does_not_strike_first(void **state)
{
    (void)state;
    Scene scene = scene_open("@...f");
    AutoAttack attack = {0};
    assert_int_equal(stand(&scene, &attack, 20), 1);
    assert_null(scene_monster(&scene, 'f'));
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    assert_int_equal(scene_said(&scene, " you (1)"), 1);
    scene_close(&scene);
}

static void one_who_is_running_away_does_not_stop_to_hit_back(void **state)
{
    (void)state;
    Scene scene = scene_open_with(
        (SceneSetup){"monsters: {clever: {move_ms: 125, attack_ms: 125, damage: 3}}"}, "c@.......");
    AutoAttack attack = {0};
    scene_wait(&scene, 3);
    for (int32_t i = 0; i < 5; i++) {
        give(&scene, &attack, (Command){COMMAND_MOVE, DIR_E});
        assert_false(auto_attack_next(&attack, game_view(scene.game), &(Command){0}));
    }
    assert_true(stand(&scene, &attack, 4) > 0);
    scene_close(&scene);
}

static void no_blow_is_struck_under_an_announced_attack(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {brute: {hp: 500}}"}, ".@b");
    AutoAttack attack = {0};
    while (!scene_monster(&scene, 'b')->winding_up)
        give(&scene, &attack, (Command){COMMAND_MOVE, DIR_E});
    assert_false(auto_attack_next(&attack, game_view(scene.game), &(Command){0}));
    scene_close(&scene);
}

static void an_archer_goes_on_shooting(void **state)
{
    (void)state;
    Scene scene = scene_open("@....o");
    AutoAttack attack = {0};
    scene_use(&scene, "catapult");
    const int32_t slot = scene_give(&scene, "pebble", 9);
    give(&scene, &attack, (Command){COMMAND_THROW, .slot = slot, .target = {6, 1}});
    assert_true(stand(&scene, &attack, 9) > 0);
    assert_null(scene_monster(&scene, 'o'));
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_goes_on_striking_until_the_foe_falls),
        cmocka_unit_test(any_other_command_ends_the_attack),
        cmocka_unit_test(the_hero_hits_back_and_does_not_strike_first),
        cmocka_unit_test(one_who_is_running_away_does_not_stop_to_hit_back),
        cmocka_unit_test(no_blow_is_struck_under_an_announced_attack),
        cmocka_unit_test(an_archer_goes_on_shooting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
