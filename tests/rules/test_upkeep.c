/* What time does: statuses, hunger and healing. */
#include "support/scene.h"

static void a_status_acts_once_for_each_of_its_turns(void **state)
{
    (void)state;
    Scene scene = scene_open("@=c");
    scene_afflict(&scene, scene.hero, "ailing", 3);
    scene_afflict(&scene, scene_monster(&scene, 'c'), "ailing", 3);
    scene_wait(&scene, 6);
    assert_int_equal(scene.hero->hp, 94);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 14);
    assert_int_equal(scene_said(&scene, "no longer ailing"), 1);
    scene_close(&scene);
}

static void a_monster_can_die_of_a_status(void **state)
{
    (void)state;
    Scene scene = scene_open("@#f");
    scene_afflict(&scene, scene_monster(&scene, 'f'), "ailing", 3);
    scene_wait(&scene, 1);
    assert_null(scene_monster(&scene, 'f'));
    scene_close(&scene);
}

static void haste_gives_two_actions_a_turn(void **state)
{
    (void)state;
    Scene scene = scene_open("@....");
    scene_afflict(&scene, scene.hero, "brisk", 9);
    scene_walk(&scene, "llll");
    assert_int_equal(scene.world->now_ms, 2 * TURN_MS);
    scene_close(&scene);
}

static void hunger_warns_and_then_kills(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    scene.world->heroes[0].food = 101;
    scene_wait(&scene, 1);
    assert_int_equal(scene_said(&scene, "You are hungry"), 1);
    scene_wait(&scene, 100);
    assert_int_equal(scene_said(&scene, "You are starving"), 1);
    scene_wait(&scene, 50);
    assert_int_equal(scene.hero->hp, 90);
    scene_wait(&scene, 450);
    assert_string_equal(scene.game->player->summary.cause.text, "hunger");
    scene_close(&scene);
}

static int32_t healed_in_ten_turns(const char *map)
{
    Scene scene = scene_open(map);
    actor_perceive(scene_monster(&scene, 'c'),
                   (Percept){scene.hero->id, scene.hero->at, .kind = PERCEPT_ALARM});
    scene.hero->hp = 50;
    scene_wait(&scene, 10);
    const int32_t healed = scene.hero->hp - 50;
    scene_close(&scene);
    return healed;
}

static void nobody_heals_with_a_hunter_near_even_behind_a_wall(void **state)
{
    (void)state;
    assert_int_equal(healed_in_ten_turns("@####c"), 10);
    assert_int_equal(healed_in_ten_turns("@###c"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_status_acts_once_for_each_of_its_turns),
        cmocka_unit_test(a_monster_can_die_of_a_status),
        cmocka_unit_test(haste_gives_two_actions_a_turn),
        cmocka_unit_test(hunger_warns_and_then_kills),
        cmocka_unit_test(nobody_heals_with_a_hunter_near_even_behind_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
