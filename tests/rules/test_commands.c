/* Each of the hero's commands, and each way in which one is refused. */
#include "support/props.h"

static void a_step_or_a_wait_takes_a_turn(void **state)
{
    (void)state;
    Scene scene = scene_open("@.\n"
                             "..");
    scene_walk(&scene, "nkbu");
    scene_wait(&scene, 1);
    assert_at(scene.hero, 2, 1);
    assert_int_equal(scene.world->now_ms, 5 * TURN_MS);
    scene_close(&scene);
}

static void walls_and_corners_stop_a_step(void **state)
{
    (void)state;
    Scene scene = scene_open("@.\n"
                             "#.");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_N}, "blocks the way");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_SE}, "cut round the corner");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_NONE}, "no direction");
    scene_close(&scene);
}

static void nobody_strikes_round_a_corner(void **state)
{
    (void)state;
    Scene scene = scene_open("@#\n"
                             "#c");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_SE}, "strike round the corner");
    scene_wait(&scene, 5);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void a_door_opens_in_a_turn_and_closes_again(void **state)
{
    (void)state;
    Scene scene = scene_open("@+.o");
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 1, 1);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    assert_true(scene_do(&scene, (Command){COMMAND_CLOSE, DIR_E}));
    assert_string_equal(scene_terrain(&scene, 2, 1), "door");
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_close(&scene);
}

static void only_an_empty_doorway_closes(void **state)
{
    (void)state;
    Scene scene = scene_open("@''");
    scene_expect_refusal(&scene, (Command){COMMAND_CLOSE, DIR_W}, "nothing to close");
    scene_walk(&scene, "l");
    scene_expect_refusal(&scene, (Command){COMMAND_CLOSE, DIR_NONE}, "in the doorway");
    scene_put(&scene, "pebble", point(3, 1));
    scene_expect_refusal(&scene, (Command){COMMAND_CLOSE, DIR_E}, "in the doorway");
    scene_close(&scene);
}

static void a_shut_door_holds_up_only_beasts(void **state)
{
    (void)state;
    Scene scene = scene_open("c..'@'..p");
    Level *const level = scene.world->level;
    scene_do(&scene, (Command){COMMAND_CLOSE, DIR_E});
    level_set_terrain(level, point(4, 1), CATALOG_FIND(scene.catalog->terrain, "door"));
    actor_perceive(scene_monster(&scene, 'p'),
                   (Percept){scene.hero->id, scene.hero->at, .kind = PERCEPT_ALARM});
    scene_wait(&scene, 5);
    assert_at(scene_monster(&scene, 'p'), 6, 1);
    assert_at(scene_monster(&scene, 'c'), 3, 1);
    assert_string_equal(scene_terrain(&scene, 4, 1), "door");
    scene_close(&scene);
}

static void walking_picks_up_all_but_what_was_dropped(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    const Pack *const pack = &scene.world->heroes[0].pack;
    scene_expect_refusal(&scene, (Command){COMMAND_PICK_UP}, "nothing here");
    scene_put(&scene, "brew", point(2, 1));
    scene_walk(&scene, "l");
    assert_int_equal(pack->slots[0].count, 1);
    assert_true(scene_do(&scene, on_slot(COMMAND_DROP, 0)));
    scene_walk(&scene, "hl");
    assert_null(pack->slots[0].kind);
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    assert_string_equal(pack->slots[0].kind->id, "brew");
    assert_int_equal(scene.world->level->items.count, 0);
    scene_close(&scene);
}

static void a_full_pack_leaves_things_lying(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        scene_give(&scene, "blade", 1);
    scene_put(&scene, "brew", point(2, 1));
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "but your pack is full"), 1);
    scene_expect_refusal(&scene, (Command){COMMAND_PICK_UP}, "Your pack is full");
    scene_close(&scene);
}

static void an_empty_or_impossible_slot_is_refused(void **state)
{
    (void)state;
    static const int32_t slots[] = {-1, 0, PACK_SLOTS};
    Scene scene = scene_open("@.");
    for (CommandKind kind = COMMAND_DROP; kind <= COMMAND_THROW; kind++)
        for (int32_t i = 0; i < COUNT_OF(slots); i++)
            scene_expect_refusal(&scene, on_slot(kind, slots[i]), "no such thing");
    scene_close(&scene);
}

static void equipment_goes_on_and_off(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    const int32_t coat = scene_give(&scene, "coat", 1);
    scene_do(&scene, on_slot(COMMAND_USE, coat));
    assert_int_equal(view_hero_fighter(game_view(scene.game)).armour, 2);
    scene_do(&scene, on_slot(COMMAND_USE, coat));
    assert_int_equal(view_hero_fighter(game_view(scene.game)).armour, 0);
    scene_do(&scene, on_slot(COMMAND_USE, coat));
    scene_do(&scene, on_slot(COMMAND_DROP, coat));
    assert_null(pack_equipped(&scene.world->heroes[0].pack, ITEM_ARMOUR));
    scene_close(&scene);
}

static void what_would_be_wasted_is_kept(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    const int32_t note = scene_give(&scene, "note", 1);
    scene_expect_refusal(&scene, on_slot(COMMAND_USE, scene_give(&scene, "pebble", 1)), "throwing");
    scene_expect_refusal(&scene, on_slot(COMMAND_USE, scene_give(&scene, "trophy", 1)), "carrying");
    scene_afflict(&scene, scene.hero, "hooded", 5);
    scene_expect_refusal(&scene, on_slot(COMMAND_USE, note), "while blind");
    assert_int_equal(scene.world->heroes[0].pack.slots[note].count, 1);
    scene_close(&scene);
}

static void a_throw_needs_somewhere_to_go(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    const int32_t slot = scene_give(&scene, "pebble", 1);
    scene_expect_refusal(&scene, (Command){COMMAND_THROW, .slot = slot, .target = {1, 1}},
                         "Aim at");
    scene_expect_refusal(&scene, (Command){COMMAND_THROW, .slot = slot, .target = {-4, 1}},
                         "Aim at");
    scene_close(&scene);
}

static void stairs_lead_down_and_back_to_a_level_that_stood_still(void **state)
{
    (void)state;
    Scene scene = scene_open("@>#o");
    const ActorId left = scene_monster(&scene, 'o')->id;
    scene_expect_refusal(&scene, (Command){COMMAND_STAIRS}, "no stairs");
    scene_walk(&scene, "l");
    assert_true(scene_do(&scene, (Command){COMMAND_STAIRS}));
    assert_int_equal(game_view(scene.game)->depth, 2);
    assert_null(world_find(scene.world, left));
    assert_true(scene_do(&scene, (Command){COMMAND_STAIRS}));
    assert_at(scene.hero, 2, 1);
    assert_non_null(world_find(scene.world, left));
    assert_int_equal(scene.game->player->summary.deepest, 2);
    scene_close(&scene);
}

static void stairs_are_no_use_above_the_top_or_to_one_held_fast(void **state)
{
    (void)state;
    Scene scene = scene_open("@<");
    scene_walk(&scene, "l");
    scene_expect_refusal(&scene, (Command){COMMAND_STAIRS}, "lead nowhere");
    scene_afflict(&scene, scene.hero, "stuck", 5);
    scene_expect_refusal(&scene, (Command){COMMAND_STAIRS}, "held fast");
    scene_close(&scene);
}

static void the_way_out_is_victory_only_with_the_prize(void **state)
{
    (void)state;
    Scene scene = scene_open("@^.");
    scene_put(&scene, "trophy", point(3, 1));
    scene_walk(&scene, "l");
    scene_expect_refusal(&scene, (Command){COMMAND_STAIRS}, "without the Trophy");
    scene_walk(&scene, "l");
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    scene_walk(&scene, "h");
    assert_true(scene_do(&scene, (Command){COMMAND_STAIRS}));
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_WON);
    assert_string_equal(scene.game->player->summary.cause.text, "the Trophy");
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_or_a_wait_takes_a_turn),
        cmocka_unit_test(walls_and_corners_stop_a_step),
        cmocka_unit_test(nobody_strikes_round_a_corner),
        cmocka_unit_test(a_door_opens_in_a_turn_and_closes_again),
        cmocka_unit_test(only_an_empty_doorway_closes),
        cmocka_unit_test(a_shut_door_holds_up_only_beasts),
        cmocka_unit_test(walking_picks_up_all_but_what_was_dropped),
        cmocka_unit_test(a_full_pack_leaves_things_lying),
        cmocka_unit_test(an_empty_or_impossible_slot_is_refused),
        cmocka_unit_test(equipment_goes_on_and_off),
        cmocka_unit_test(what_would_be_wasted_is_kept),
        cmocka_unit_test(a_throw_needs_somewhere_to_go),
        cmocka_unit_test(stairs_lead_down_and_back_to_a_level_that_stood_still),
        cmocka_unit_test(stairs_are_no_use_above_the_top_or_to_one_held_fast),
        cmocka_unit_test(the_way_out_is_victory_only_with_the_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
