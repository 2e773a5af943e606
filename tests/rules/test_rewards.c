/* No reward is lost to the ground, to a limit, or to a chain that was cut short; and no price names
 * an unknown item. */
#include "support/props.h"

#define KILLING_ROD "items: {rod: {effects: {does: die}}}\n"
#define GIVES_COINS "on_death: {does: give, item: coin, amount: 50, on: self}"

static int32_t coins_at(const Scene *scene, int32_t x)
{
    const FloorItems *const items = &scene->world->level->items;
    int32_t coins = 0;
    for (int32_t i = 0; i < items->count; i++)
        if (items->at[i].at.x == x && items->at[i].item.kind->type == ITEM_GOLD)
            coins += items->at[i].item.count;
    return coins;
}

static void the_gold_of_one_that_dies_in_deep_water_washes_ashore(void **state)
{
    (void)state;
    Scene scene = props_open("@.==e", KILLING_ROD "monsters: {swimmer: {" GIVES_COINS "}}");
    props_zap(&scene, 5, 1);
    assert_int_equal(coins_at(&scene, 2), 50);
    scene_close(&scene);
}

static void what_a_thief_carries_does_not_fall_with_it(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shove}", "@.s:");
    actor_edit_extras(props_at(&scene, 3, 1))->loot =
        world_new_item(scene.world, CATALOG_FIND(scene.catalog->items, "coin"), 9);
    props_zap(&scene, 3, 1);
    assert_int_equal(coins_at(&scene, 3), 9);
    scene_close(&scene);
}

static void a_key_never_rests_on_a_trapdoor(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shove}", "@.s.");
    scene_hide_trap(&scene, "trapdoor", point(4, 1));
    actor_edit_extras(props_at(&scene, 3, 1))->loot =
        world_new_item(scene.world, CATALOG_FIND(scene.catalog->items, "latchkey"), 1);
    props_zap(&scene, 3, 1);
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 3, 1);
    scene_close(&scene);
}

static void a_boss_that_dies_on_an_island_leaves_its_gold_within_reach(void **state)
{
    (void)state;
    Scene scene =
        props_open("@.::s", KILLING_ROD "monsters: {straw: {unique: true, " GIVES_COINS "}}");
    props_zap(&scene, 5, 1);
    assert_int_equal(coins_at(&scene, 2), 50);
    scene_close(&scene);
}

static void a_gift_larger_than_a_stack_is_given_whole(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: give, item: coin, amount: 2500}", "@..");
    props_zap(&scene, 3, 1);
    assert_int_equal(coins_at(&scene, 3), 2500);
    scene_close(&scene);
}

static void a_full_floor_makes_room_for_a_reward(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: give, item: coin, amount: 50}", "@..");
    const ItemKind *const blade = CATALOG_FIND(scene.catalog->items, "blade");
    FloorItems *const items = &scene.world->level->items;
    scene_put(&scene, "latchkey", point(2, 1));
    while (items->count < FLOOR_ITEMS_MAX)
        VEC_PUSH(items, ((FloorItem){world_new_item(scene.world, blade, 1), {2, 1}}));
    props_zap(&scene, 3, 1);
    assert_int_equal(coins_at(&scene, 3), 50);
    assert_int_equal(items->at[0].item.kind->type, ITEM_KEY);
    assert_int_equal(scene_said(&scene, "takes a blade"), 1);
    scene_close(&scene);
}

static void the_last_death_of_a_chain_that_is_cut_short_still_pays(void **state)
{
    (void)state;
    Scene scene = props_open("@ffffffffffff",
                             "monsters: {frail: {on_death: [{does: harm, on: all, amount: 9},\n"
                             "  {does: give, item: coin, on: self}]}}");
    game_command(scene.game, (Command){COMMAND_MOVE, DIR_E});
    assert_int_equal(scene.world->level->items.count, scene.game->player->summary.kills);
    assert_true(scene.world->level->monsters.count > 0);
    scene_close(&scene);
}

static void an_unknown_scrolls_price_narrows_it_down_and_no_more(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon(
        (SceneSetup){.mod = "items: {scroll_of_enchanting: {price: 777, frequency: 5}}\n"
                            "vaults:\n"
                            "  stall: {certain_at: 1, map: \"aaaaaaa\\naaaaaaa\\naaaaaaa\",\n"
                            "    legend: {mark: a, types: scroll, for_sale: true}}"});
    const ItemKind *const dearest = CATALOG_FIND(scene.catalog->items, "scroll_of_enchanting");
    int32_t wares[2][2] = {{0}}; /* by whether it is that kind, and whether it has that price */
    for (uint64_t seed = 1; seed <= 20; seed++) {
        scene_restart(&scene, (GameSetup){.seed = seed});
        const FloorItems *const items = &scene.world->level->items;
        for (int32_t i = 0; i < items->count; i++)
            wares[items->at[i].item.kind == dearest][items->at[i].price == 777] +=
                items->at[i].price > 0;
    }
    assert_true(wares[false][true] > 0 && wares[true][false] > 0);
    assert_true(wares[true][true] > wares[true][false]);
    scene_close(&scene);
}

static void items_in_sight_are_listed_alike_whichever_was_made_first(void **state)
{
    (void)state;
    Scene scene = props_open("@..", NO_MOD);
    scene_put(&scene, "brew", point(3, 1));
    scene_put(&scene, "note", point(2, 1));
    assert_at(&game_view(scene.game)->known_map->items.at[0], 2, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gold_of_one_that_dies_in_deep_water_washes_ashore),
        cmocka_unit_test(what_a_thief_carries_does_not_fall_with_it),
        cmocka_unit_test(a_key_never_rests_on_a_trapdoor),
        cmocka_unit_test(a_boss_that_dies_on_an_island_leaves_its_gold_within_reach),
        cmocka_unit_test(a_gift_larger_than_a_stack_is_given_whole),
        cmocka_unit_test(a_full_floor_makes_room_for_a_reward),
        cmocka_unit_test(the_last_death_of_a_chain_that_is_cut_short_still_pays),
        cmocka_unit_test(an_unknown_scrolls_price_narrows_it_down_and_no_more),
        cmocka_unit_test(items_in_sight_are_listed_alike_whichever_was_made_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
