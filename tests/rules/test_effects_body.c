/* Effects on health, statuses and belongings. */
#include "support/props.h"

static void heal_stops_at_full_health(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: heal, amount: 30}", "@.s");
    scene.hero->hp = 80;
    scene_monster(&scene, 's')->hp = 50;
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(scene_said(&scene, "You heal (20)"), 1);
    assert_null(scene.world->heroes[0].pack.slots[0].kind);
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 80);
    scene_close(&scene);
}

static void harm_can_kill_the_drinker(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: harm, amount: 100}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene_said(&scene, "You die, killed by a brew (self-inflicted)."), 1);
    scene_close(&scene);
}

static void drain_gives_no_more_than_the_victim_had(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: drain, amount: 30}", "@.o");
    scene.world->heroes[0].food = 0; /* and so no other healing */
    scene.hero->hp = 50;
    game_command(scene.game,
                 (Command){COMMAND_USE, .slot = scene_give(&scene, "rod", 1), .target = {3, 1}});
    assert_null(scene_monster(&scene, 'o'));
    assert_int_equal(scene.hero->hp, 70);
    scene_close(&scene);
}

static void strike_is_a_sure_blow_of_the_wielded_weapon(void **state)
{
    (void)state;
    Scene scene = props_open("@..s", "classes: {tester: {accuracy: 0}}\n"
                                     "items: {rod: {effects: {does: strike, amount: 250}}}");
    scene_use(&scene, "blade");
    props_zap(&scene, 4, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 100 - 3 * 10);
    for (int32_t i = 0; i < 5; i++)
        props_zap(&scene, 4, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 70 - 5 * 10);
    scene_close(&scene);
}

static void shoot_needs_no_ammunition_and_leaves_none(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shoot, amount: 200}", "@..s");
    scene_use(&scene, "catapult");
    props_zap(&scene, 4, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 100 - 14);
    assert_int_equal(scene.world->level->items.count, 0);
    scene_close(&scene);
}

static void stagger_delays_and_spoils_a_wind_up(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: stagger, amount: 500}", "@b");
    scene_wait(&scene, 1);
    const GameMs due = scene_monster(&scene, 'b')->ready_ms;
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_monster(&scene, 'b')->ready_ms, due + 500);
    assert_false(scene_monster(&scene, 'b')->winding_up);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void stagger_adds_to_the_action_that_met_it(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: stagger, amount: 500}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->now_ms, TURN_MS + 500);
    scene_close(&scene);
}

static const char *const DAZES[] = {"{does: stagger, amount: 1000}",
                                    "{does: status, status: numb, amount: 4}"};

static void no_pack_can_keep_the_hero_helpless(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(DAZES); i++) {
        Scene scene = props_open("c@c",
                                 "classes: {tester: {hp: 10000}}\n"
                                 "monsters: {clever: {on_hit: %s}}",
                                 DAZES[i]);
        int32_t actions = 0;
        for (; scene.world->now_ms < 60 * TURN_MS; scene_wait(&scene, 1)) {
            scene_reload(&scene); /* a save must not forget who is dazed */
            actions += !actor_has(scene.hero, CONDITION_STUNNED);
        }
        assert_in_range(actions, 12, 20);
        scene_close(&scene);
    }
}

static void no_weapon_can_keep_a_monster_helpless(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(DAZES); i++) {
        Scene scene = props_open("@c",
                                 "monsters: {clever: {hp: 10000}}\n"
                                 "items: {blade: {effects: %s}}",
                                 DAZES[i]);
        scene_use(&scene, "blade");
        for (int32_t turn = 0; turn < 60; turn++)
            scene_walk(&scene, "l");
        assert_in_range(100 - scene.hero->hp, 9, 20);
        scene_close(&scene);
    }
}

static void die_kills_whatever_the_health(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: die}", "@.s");
    props_zap(&scene, 3, 1);
    assert_null(scene_monster(&scene, 's'));
    assert_int_equal(scene.world->heroes[0].experience, 1);
    scene_close(&scene);
}

static void feed_stops_at_a_full_stomach(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: feed, amount: 700}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->heroes[0].food, 1699);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->heroes[0].food, 1999);
    scene_close(&scene);
}

static void a_thrown_status_moves_a_monster_to_another_bucket_while_it_lasts(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: witless, amount: 4}", "@=c");
    scene_throw(&scene, "brew", point(3, 1));
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, 3);
    scene_wait(&scene, 4);
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, 0);
    scene_close(&scene);
}

static void only_a_status_that_wounds_gives_its_sender_away(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: dizzy, amount: 9}", "@.s");
    props_zap(&scene, 3, 1);
    assert_true(scene_monster(&scene, 's')->asleep);
    scene_close(&scene);
    scene = props_with_effects("{does: status, status: ailing, amount: 9}", "@.n");
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "You have made enemies of the folk."), 1);
    scene_close(&scene);
}

static void cure_removes_only_what_is_harmful(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cure}", "@.");
    scene_afflict(&scene, scene.hero, "ailing", 9);
    scene_afflict(&scene, scene.hero, "brisk", 9);
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->statuses.count, 1);
    assert_string_equal(scene.hero->statuses.at[0].kind->id, "brisk");
    scene_close(&scene);
}

static void vigour_raises_the_most_health(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: vigour, amount: 7}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->max_hp, 107);
    scene_close(&scene);
}

static void teach_gives_levels_and_only_to_the_hero(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: teach, amount: 10}", "@.s");
    props_force_zap(&scene, 3, 1);
    assert_int_equal(scene.world->heroes[0].experience, 0);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->heroes[0].level, 2);
    scene_close(&scene);
}

static void reveal_charts_ground_and_traps_but_not_solid_rock(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: reveal}", "@###>.");
    scene_hide_trap(&scene, "spike", point(6, 1));
    assert_null(view_terrain(game_view(scene.game), point(5, 1)));
    scene_use(&scene, "brew");
    assert_int_equal(view_terrain(game_view(scene.game), point(5, 1))->leads, LEADS_DOWN);
    assert_null(view_terrain(game_view(scene.game), point(3, 1)));
    assert_non_null(ground_find_trap(&game_view(scene.game)->known_map->traps, point(6, 1)));
    scene_close(&scene);
}

static void enchant_waits_to_be_bestowed(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: enchant, amount: 2}", "@.");
    scene_use(&scene, "brew");
    scene_wait(&scene, 3);
    assert_int_equal(game_view(scene.game)->hero.enchants, 2);
    scene_close(&scene);
}

static void recharge_fills_wands_and_readies_abilities(void **state)
{
    (void)state;
    Scene scene = props_open("@.", "abilities: {hum: {name: Hum, says: You hum., cooldown: 99}}\n"
                                   "perks: {humming: {name: Humming, ability: hum}}\n"
                                   "classes: {tester: {gifts: humming}}\n"
                                   "items: {brew: {effects: {does: recharge, amount: 2}}}");
    const int32_t rod = scene_give(&scene, "rod", 1);
    assert_true(scene_do(&scene, on_index(COMMAND_ABILITY, 0)));
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->heroes[0].pack.slots[rod].charges, 5);
    assert_true(scene_do(&scene, on_index(COMMAND_ABILITY, 0)));
    scene_close(&scene);
}

static void steal_takes_one_thing_which_the_thiefs_death_gives_back(void **state)
{
    (void)state;
    Scene scene = props_open("@f", "monsters: {frail: {on_hit: {does: steal}}}\n"
                                   "items: {rod: {effects: {does: die}}}");
    const int32_t pebbles = scene_give(&scene, "pebble", 5);
    scene_wait(&scene, 5);
    assert_int_equal(scene.world->heroes[0].pack.slots[pebbles].count, 4);
    assert_true(game_view(scene.game)->monsters[0].carries);
    props_zap(&scene, 2, 1);
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->heroes[0].pack.slots[pebbles].count, 5);
    scene_close(&scene);
}

static void steal_spares_keys_the_prize_and_what_is_in_use(void **state)
{
    (void)state;
    Scene scene = props_open("@c", "monsters: {clever: {on_hit: {does: steal}}}");
    scene_give(&scene, "latchkey", 1);
    scene_give(&scene, "trophy", 1);
    scene.world->heroes[0].pack.equipped[ITEM_WEAPON] = scene_give(&scene, "blade", 1);
    scene_wait(&scene, 9);
    assert_true(scene.hero->hp < 100);
    assert_null(scene_monster(&scene, 'c')->extras->loot.kind);
    scene_close(&scene);
}

static void the_largest_numbers_do_not_overflow(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@s",
        "classes: {tester: {hp: 10000}}\n"
        "items: {band: {leech: 100, backstab: 10, power: 100},\n"
        "  blade: {damage: 10000, ambush: 10}, rod: {effects: {does: strike, amount: 10000}}}");
    const int32_t band = scene_give(&scene, "band", 1);
    scene.world->heroes[0].pack.slots[band].enchant = ENCHANT_MAX;
    scene_do(&scene, on_slot(COMMAND_USE, band));
    scene_use(&scene, "blade");
    scene.hero->hp = 1;
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_said(&scene, "(1000000)"), 1);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heal_stops_at_full_health),
        cmocka_unit_test(harm_can_kill_the_drinker),
        cmocka_unit_test(drain_gives_no_more_than_the_victim_had),
        cmocka_unit_test(strike_is_a_sure_blow_of_the_wielded_weapon),
        cmocka_unit_test(shoot_needs_no_ammunition_and_leaves_none),
        cmocka_unit_test(stagger_delays_and_spoils_a_wind_up),
        cmocka_unit_test(stagger_adds_to_the_action_that_met_it),
        cmocka_unit_test(no_pack_can_keep_the_hero_helpless),
        cmocka_unit_test(no_weapon_can_keep_a_monster_helpless),
        cmocka_unit_test(die_kills_whatever_the_health),
        cmocka_unit_test(feed_stops_at_a_full_stomach),
        cmocka_unit_test(a_thrown_status_moves_a_monster_to_another_bucket_while_it_lasts),
        cmocka_unit_test(only_a_status_that_wounds_gives_its_sender_away),
        cmocka_unit_test(cure_removes_only_what_is_harmful),
        cmocka_unit_test(vigour_raises_the_most_health),
        cmocka_unit_test(teach_gives_levels_and_only_to_the_hero),
        cmocka_unit_test(reveal_charts_ground_and_traps_but_not_solid_rock),
        cmocka_unit_test(enchant_waits_to_be_bestowed),
        cmocka_unit_test(recharge_fills_wands_and_readies_abilities),
        cmocka_unit_test(steal_takes_one_thing_which_the_thiefs_death_gives_back),
        cmocka_unit_test(steal_spares_keys_the_prize_and_what_is_in_use),
        cmocka_unit_test(the_largest_numbers_do_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
