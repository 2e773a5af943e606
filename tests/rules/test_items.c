/* Wands, rings, thrown potions, enchanting, gold and buying. */
#include "support/props.h"

static Command zap(int32_t slot, int32_t x)
{
    return (Command){COMMAND_USE, .slot = slot, .target = point(x, 1)};
}

static void put_on_sale(Scene *scene, const char *item, Point at, int32_t price)
{
    FloorItems *const items = &scene->world->level->items;
    scene_put(scene, item, at);
    items->at[items->count - 1].price = price;
}

static void a_wand_needs_a_charge_a_line_and_the_range(void **state)
{
    (void)state;
    Scene scene = props_open(".#@.s.", "items: {rod: {range: 2, effects: {does: harm}}}");
    const int32_t rod = scene_give(&scene, "rod", 1);
    scene_expect_refusal(&scene, zap(rod, 1), "no line");
    scene_expect_refusal(&scene, zap(rod, -9999), "no line");
    scene_expect_refusal(&scene, zap(rod, 2), "open ground");
    scene_expect_refusal(&scene, zap(rod, 6), "out of range");
    for (int32_t i = 0; i < 3; i++)
        assert_true(scene_do(&scene, zap(rod, 5)));
    scene_expect_refusal(&scene, zap(rod, 5), "no charge");
    assert_int_equal(scene_monster(&scene, 's')->hp, 97);
    scene_close(&scene);
}

static void one_ring_is_worn_and_each_enchantment_adds_it_again(void **state)
{
    (void)state;
    Scene scene = props_open("@.", "items: {band: {armour: 2, conditions: flying}}");
    scene_use(&scene, "band");
    scene_use(&scene, "band");
    assert_int_equal(game_view(scene.game)->hero.bonus.armour, 2);
    scene.world->heroes[0].enchants = 2;
    scene_do(&scene, on_slot(COMMAND_ENCHANT, 0));
    assert_int_equal(game_view(scene.game)->hero.bonus.armour, 2);
    scene_do(&scene, on_slot(COMMAND_ENCHANT, 1));
    assert_int_equal(game_view(scene.game)->hero.bonus.armour, 4);
    assert_true(actor_flies(scene.hero));
    scene_throw(&scene, "pebble", point(2, 1));
    scene_do(&scene, (Command){COMMAND_THROW, .slot = 1, .target = {2, 1}});
    assert_false(actor_flies(scene.hero));
    scene_close(&scene);
}

static void enchanting_takes_no_time_and_suits_what_it_is_put_on(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    scene_use(&scene, "blade");
    scene_use(&scene, "coat");
    const int32_t rod = scene_give(&scene, "rod", 1);
    const Fighter before = view_hero_fighter(game_view(scene.game));
    scene.world->heroes[0].enchants = 3;
    for (int32_t slot = 0; slot <= rod; slot++)
        assert_true(scene_do(&scene, on_slot(COMMAND_ENCHANT, slot)));
    const Fighter after = view_hero_fighter(game_view(scene.game));
    assert_int_equal(dice_max(after.damage), dice_max(before.damage) + 1);
    assert_int_equal(after.accuracy, before.accuracy + 2);
    assert_int_equal(after.armour, before.armour + 1);
    assert_int_equal(scene.world->heroes[0].pack.slots[rod].charges, 6);
    assert_int_equal(scene.world->now_ms, 2 * TURN_MS);
    scene_expect_refusal(&scene, on_slot(COMMAND_ENCHANT, 0), "no enchantment");
    scene_close(&scene);
}

static void an_enchantment_that_cannot_be_placed_is_kept(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    const int32_t blade = scene_give(&scene, "blade", 1);
    scene.world->heroes[0].enchants = 1;
    scene.world->heroes[0].pack.slots[blade].enchant = ENCHANT_MAX;
    scene_expect_refusal(&scene, on_slot(COMMAND_ENCHANT, blade), "no more");
    scene_expect_refusal(&scene, on_slot(COMMAND_ENCHANT, scene_give(&scene, "brew", 1)),
                         "Only a weapon");
    scene_expect_refusal(&scene, on_slot(COMMAND_ENCHANT, 9), "no such thing");
    assert_int_equal(scene.world->heroes[0].enchants, 1);
    scene_close(&scene);
}

static void a_thrown_potion_breaks_on_the_first_body_even_a_friend(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: vigour, amount: 5}", "@.o.s");
    scene_afflict(&scene, scene_monster(&scene, 'o'), "smitten", 99);
    scene_throw(&scene, "brew", point(5, 1));
    assert_int_equal(scene_monster(&scene, 'o')->max_hp, 25);
    assert_int_equal(scene_monster(&scene, 's')->max_hp, 100);
    assert_int_equal(scene_said(&scene, "The brew shatters on the post."), 1);
    assert_int_equal(scene.world->level->items.count, 0);
    scene_close(&scene);
}

static void a_thrown_potion_that_hits_nobody_acts_where_it_falls(void **state)
{
    (void)state;
    Scene scene = props_with_effects(
        "[{does: vigour}, {does: cloud, cloud: fume, radius: 0, amount: 9}]", "@..#.");
    scene_throw(&scene, "brew", point(5, 1));
    assert_string_equal(props_cloud(&scene, 3, 1), "fume");
    assert_int_equal(scene.hero->max_hp, 100);
    scene_close(&scene);
}

static void gold_is_counted_and_needs_no_room(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        scene_give(&scene, "blade", 1);
    scene_put(&scene, "coin", point(2, 1));
    scene_put(&scene, "coin", point(2, 1));
    scene_walk(&scene, "l");
    assert_int_equal(game_view(scene.game)->hero.gold, 2);
    assert_int_equal(scene_said(&scene, "You take 2 coins."), 1);
    scene_close(&scene);
}

static void goods_are_bought_only_when_asked_for_and_afforded(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    put_on_sale(&scene, "brew", point(2, 1), 30);
    scene.world->heroes[0].gold = 29;
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "For sale: a brew, at 30 gold."), 1);
    scene_expect_refusal(&scene, (Command){COMMAND_PICK_UP},
                         "That costs 30 gold, and you have 29.");
    scene.world->heroes[0].gold = 35;
    scene_walk(&scene, "hl");
    assert_int_equal(scene.world->heroes[0].gold, 35);
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    assert_int_equal(scene.world->heroes[0].gold, 5);
    assert_int_equal(scene_said(&scene, "You buy a brew (a)."), 1);
    scene_close(&scene);
}

static void what_is_dropped_among_goods_stays_the_heros_own(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    put_on_sale(&scene, "brew", scene.hero->at, 30);
    scene.world->heroes[0].gold = 99;
    scene_do(&scene, on_slot(COMMAND_DROP, scene_give(&scene, "brew", 2)));
    scene_do(&scene, (Command){COMMAND_PICK_UP});
    assert_int_equal(scene.world->heroes[0].pack.slots[0].count, 2);
    assert_int_equal(scene.world->heroes[0].gold, 99);
    scene_close(&scene);
}

static void a_full_pack_is_not_charged(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    put_on_sale(&scene, "brew", scene.hero->at, 30);
    scene.world->heroes[0].gold = 99;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        scene_give(&scene, "blade", 1);
    scene_expect_refusal(&scene, (Command){COMMAND_PICK_UP}, "pack is full");
    assert_int_equal(scene.world->heroes[0].gold, 99);
    scene_close(&scene);
}

static void a_relic_acts_only_when_first_taken(void **state)
{
    (void)state;
    Scene scene = props_open("@.>", "items: {trophy: {effects: {does: vigour}}}");
    scene_put(&scene, "trophy", scene.hero->at);
    scene_do(&scene, (Command){COMMAND_PICK_UP});
    scene_do(&scene, on_slot(COMMAND_DROP, 0));
    scene_do(&scene, (Command){COMMAND_PICK_UP});
    scene_do(&scene, (Command){COMMAND_THROW, .target = {2, 1}});
    scene_walk(&scene, "l");
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    assert_int_equal(scene.hero->max_hp, 101);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wand_needs_a_charge_a_line_and_the_range),
        cmocka_unit_test(one_ring_is_worn_and_each_enchantment_adds_it_again),
        cmocka_unit_test(enchanting_takes_no_time_and_suits_what_it_is_put_on),
        cmocka_unit_test(an_enchantment_that_cannot_be_placed_is_kept),
        cmocka_unit_test(a_thrown_potion_breaks_on_the_first_body_even_a_friend),
        cmocka_unit_test(a_thrown_potion_that_hits_nobody_acts_where_it_falls),
        cmocka_unit_test(gold_is_counted_and_needs_no_room),
        cmocka_unit_test(goods_are_bought_only_when_asked_for_and_afforded),
        cmocka_unit_test(what_is_dropped_among_goods_stays_the_heros_own),
        cmocka_unit_test(a_full_pack_is_not_charged),
        cmocka_unit_test(a_relic_acts_only_when_first_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
