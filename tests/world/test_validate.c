/* The validator names a broken invariant, and a hero may have any id. */
#include "support/scene.h"

static void expect_fault(const Scene *scene, const char *fault)
{
    assert_non_null(world_validate(scene->world));
    assert_string_equal(world_validate(scene->world), fault);
}

static void broken_invariants_are_named(void **state)
{
    (void)state;
    Scene scene = scene_open("@..c");
    Actor *const monster = scene_monster(&scene, 'c');
    const Actor sound = *monster;
    monster->at.x--;
    expect_fault(&scene, "an actor is not on its cell");
    *monster = sound;
    monster->hp = 0;
    expect_fault(&scene, "an actor's health is out of range");
    *monster = sound;
    monster->conditions = CONDITION_BLIND;
    expect_fault(&scene, "an actor's conditions are stale");
    *monster = sound;
    actor_edit_extras(monster)->loot =
        scene.world->heroes[0].pack.slots[scene_give(&scene, "pebble", 1)];
    expect_fault(&scene, "an item is in two places");
    *monster = sound;
    scene_close(&scene);
}

static void a_hero_of_any_id_loads(void **state)
{
    (void)state;
    Scene scene = scene_open("@..c");
    const ActorId id = {++scene.world->last_id};
    scene.hero->id = scene.game->player->body = id;
    scene_reload(&scene);
    assert_int_equal(scene.game->player->body.value, id.value);
    assert_true(scene_move(&scene, DIR_E));
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_invariants_are_named),
        cmocka_unit_test(a_hero_of_any_id_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
