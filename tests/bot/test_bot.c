/* The bot's behaviours, each in a scene where only that behaviour gives the result. */
#include "bot/bot.h"
#include "support/scene.h"

static const char PROPS[] =
    "clouds:\n"
    "  reek: {name: reek, glyph: '%', each_turn: {does: harm, amount: 3}}\n"
    "terrain:\n"
    "  door: {key: latchkey}\n"
    "monsters:\n"
    "  slugger: {like: brute, name: slugger, glyph: Z, hp: 9000, attack_ms: 500}\n"
    "  biter: {like: clever, name: biter, glyph: B, iq: 100, hp: 400, damage: 9, move_ms: 250}\n"
    "  lobber: {like: archer, name: lobber, glyph: L, shot_ms: 200, conditions: rooted, hp: 9000}\n"
    "items:\n"
    "  latchkey: {name: latchkey, type: key, glyph: '-', frequency: 0}\n"
    "  cleaver: {like: blade, name: cleaver, damage: 12}\n"
    "  salve: {like: brew, name: salve, effects: {does: heal, amount: 60}}\n"
    "  snack: {like: brew, name: snack, type: food, effects: {does: feed, amount: 500}}\n"
    "  charter: {like: note, name: charter, effects: {does: enchant, amount: 1}}\n"
    "  stinkpot: {like: brew, name: stinkpot,\n"
    "    effects: {does: cloud, cloud: reek, amount: 10, radius: 1}}\n"
    "  rod: {like: brew, name: rod, type: wand, range: 8, charges: 2,\n"
    "    effects: {does: harm, amount: 400}}\n"
    "abilities:\n"
    "  smite: {name: Smite, says: You smite., at: monster, range: 6, cooldown: 20,\n"
    "    effects: {does: harm, amount: 400}}\n"
    "perks:\n"
    "  whimsy: {name: Whimsy, light: 1}\n"
    "  smite: {name: Smite, ability: smite}\n"
    "classes:\n"
    "  tester: {perks: [whimsy, smite]}\n";

static Scene stage(const char *map)
{
    return scene_open_with((SceneSetup){.mod = PROPS}, map);
}

/* Until the commands run out, the game ends or the level is left. None may be refused. */
static void play_as(Scene *scene, BotStyle style, int32_t commands)
{
    Bot bot = {.style = style};
    while (commands-- > 0 && scene->game->player->summary.outcome == OUTCOME_NONE &&
           scene->world->level->depth == 1)
        assert_true(scene_do(scene, bot_choose(&bot, game_view(scene->game))));
    bot_free(&bot);
}

static void play(Scene *scene, int32_t commands)
{
    play_as(scene, BOT_CAREFUL, commands);
}

static bool carries(const Scene *scene, const char *item)
{
    return pack_find(&scene->world->heroes[0].pack, CATALOG_FIND(scene->catalog->items, item)) !=
           NO_SLOT;
}

static void it_steps_out_from_under_an_announced_blow(void **state)
{
    (void)state;
    Scene scene = stage(".....\n.@Z..\n.....");
    play(&scene, 30);
    assert_true(scene_said(&scene, "strikes empty ground") >= 3);
    assert_true(scene_said(&scene, "You hit") >= 3);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

static void it_steps_out_of_the_way_of_a_slow_missile(void **state)
{
    (void)state;
    int32_t hits[2];
    for (BotStyle style = BOT_CAREFUL; style <= BOT_RECKLESS; style++) {
        Scene scene = stage("...~....\n.@.~..L.\n...~....");
        play_as(&scene, style, 40);
        hits[style] = scene_said(&scene, "you (2)");
        scene_close(&scene);
    }
    assert_int_equal(hits[BOT_CAREFUL], 0);
    assert_true(hits[BOT_RECKLESS] > 0);
}

static void it_wields_and_enchants_the_better_weapon(void **state)
{
    (void)state;
    Scene scene = stage("@..");
    scene_give(&scene, "blade", 1);
    const int32_t cleaver = scene_give(&scene, "cleaver", 1);
    scene_give(&scene, "charter", 1);
    play(&scene, 10);
    assert_int_equal(scene.world->heroes[0].pack.equipped[ITEM_WEAPON], cleaver);
    assert_int_equal(scene.world->heroes[0].pack.slots[cleaver].enchant, 1);
    assert_false(carries(&scene, "blade"));
    scene_close(&scene);
}

static void it_eats_only_when_hungry(void **state)
{
    (void)state;
    Scene scene = stage("@..");
    scene_give(&scene, "snack", 1);
    scene.world->heroes[0].food = 110;
    play(&scene, 5);
    assert_true(carries(&scene, "snack"));
    play(&scene, 10);
    assert_true(scene.world->heroes[0].food > 500);
    scene_close(&scene);
}

static void it_heals_late_but_in_time(void **state)
{
    (void)state;
    Scene scene = stage("@B");
    scene_give(&scene, "salve", 1);
    play(&scene, 5);
    assert_true(carries(&scene, "salve"));
    play(&scene, 9);
    assert_false(carries(&scene, "salve"));
    assert_true(scene.hero->hp > 0);
    scene_close(&scene);
}

static void it_keeps_a_wand_for_a_hard_fight(void **state)
{
    (void)state;
    for (int32_t hard = 0; hard <= 1; hard++) {
        Scene scene = stage(hard ? "@...B" : "@...c");
        const int32_t rod = scene_give(&scene, "rod", 1);
        scene.world->heroes[0].pack.slots[rod].charges = 2;
        play(&scene, 15);
        assert_int_equal(scene.game->player->summary.kills, 1);
        assert_int_equal(scene.world->heroes[0].pack.slots[rod].charges, 2 - hard);
        scene_close(&scene);
    }
}

static void it_picks_the_better_perk_and_uses_it(void **state)
{
    (void)state;
    Scene scene = stage("@....B");
    scene.world->heroes[0].level = 2;
    scene.world->heroes[0].talents.owed = 1;
    play(&scene, 10);
    assert_int_equal(scene_said(&scene, "You smite."), 1);
    assert_null(scene_monster(&scene, 'B'));
    scene_close(&scene);
}

static void it_shoots_what_it_cannot_walk_to(void **state)
{
    (void)state;
    Scene scene = stage("@.~.c");
    scene_give(&scene, "catapult", 1);
    scene_give(&scene, "pebble", 10);
    play(&scene, 12);
    assert_null(scene_monster(&scene, 'c'));
    scene_close(&scene);
}

static void it_meets_a_pack_in_a_corridor(void **state)
{
    (void)state;
    Scene scene = stage("###.......B\n"
                        ".....@....B\n"
                        "###.......B");
    scene_wait(&scene, 2);
    play(&scene, 6);
    assert_at(scene.hero, 3, 2);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

static void it_waits_for_gas_to_clear(void **state)
{
    (void)state;
    Scene scene = stage("@.......>");
    assert_true(scene_throw(&scene, "stinkpot", point(6, 1)));
    play(&scene, 8);
    assert_true(scene.hero->at.x < 6);
    play(&scene, 30);
    assert_int_equal(scene.world->level->depth, 2);
    assert_int_equal(scene_said(&scene, "are hurt"), 0);
    scene_close(&scene);
}

static void it_buys_what_is_useful_and_can_be_paid_for(void **state)
{
    (void)state;
    Scene scene = stage("@....");
    const char *const wares[] = {"cleaver", "brew", "salve"};
    const int32_t prices[] = {100, 5, 40};
    for (int32_t i = 0; i < COUNT_OF(wares); i++) {
        scene_put(&scene, wares[i], point(2 + i, 1));
        scene.world->level->items.at[i].price = prices[i];
    }
    scene.world->heroes[0].gold = 50;
    scene.game->state.sight_stale = true;
    play(&scene, 15);
    assert_true(carries(&scene, "salve"));
    assert_int_equal(scene.world->heroes[0].gold, 10);
    scene_close(&scene);
}

static void it_gets_to_the_stairs_whatever_is_about(void **state)
{
    (void)state;
    const char *const maps[] = {
        ".+.@...>",           /* a lock with no key */
        "c~@....>",           /* a foe that it cannot get at */
        "@..==..>",           /* no way but to swim */
        "@.t.....\n.......>", /* a coward */
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(maps); i++) {
        Scene scene = stage(maps[i / 2]);
        play_as(&scene, (BotStyle)(i % 2), 80);
        assert_int_equal(scene.world->level->depth, 2);
        scene_close(&scene);
    }
}

static void it_fetches_the_key_to_a_lock(void **state)
{
    (void)state;
    Scene scene = stage(">+@.....");
    scene_put(&scene, "latchkey", point(8, 1));
    play(&scene, 30);
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void with_the_prize_it_runs_rather_than_fights(void **state)
{
    (void)state;
    Scene scene = stage("...o...\n@..o..^\n.......");
    scene_give(&scene, "trophy", 1);
    play(&scene, 12);
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_WON);
    assert_int_equal(scene_said(&scene, "You hit"), 0);
    scene_close(&scene);
}

static void it_finds_the_prize_on_a_level_that_magic_has_mapped(void **state)
{
    (void)state;
    const char *const mod = "rules: {prize_depth: 1}\n"
                            "items: {atlas: {like: note, name: atlas, effects: {does: reveal}}}\n";
    Scene scene = scene_open_with((SceneSetup){.mod = mod}, "^@..+....");
    scene_put(&scene, "trophy", point(9, 1));
    assert_true(scene_use(&scene, "atlas"));
    play(&scene, 30);
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_WON);
    scene_close(&scene);
}

/* The hero is too sturdy to die, so that this holds however the game is tuned. */
static void it_plays_the_whole_dungeon_with_no_command_refused(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 1});
    Bot bot = {.style = BOT_CAREFUL};
    scene.world->heroes[0].immortal = true;
    while (scene.game->player->summary.outcome == OUTCOME_NONE) {
        assert_true(view_turn(game_view(scene.game)) < 50000);
        assert_true(scene_do(&scene, bot_choose(&bot, game_view(scene.game))));
    }
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_WON);
    assert_int_equal(scene.game->player->summary.deepest, scene.catalog->rules.depths);
    bot_free(&bot);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_steps_out_from_under_an_announced_blow),
        cmocka_unit_test(it_steps_out_of_the_way_of_a_slow_missile),
        cmocka_unit_test(it_wields_and_enchants_the_better_weapon),
        cmocka_unit_test(it_eats_only_when_hungry),
        cmocka_unit_test(it_heals_late_but_in_time),
        cmocka_unit_test(it_keeps_a_wand_for_a_hard_fight),
        cmocka_unit_test(it_picks_the_better_perk_and_uses_it),
        cmocka_unit_test(it_shoots_what_it_cannot_walk_to),
        cmocka_unit_test(it_meets_a_pack_in_a_corridor),
        cmocka_unit_test(it_waits_for_gas_to_clear),
        cmocka_unit_test(it_buys_what_is_useful_and_can_be_paid_for),
        cmocka_unit_test(it_gets_to_the_stairs_whatever_is_about),
        cmocka_unit_test(it_fetches_the_key_to_a_lock),
        cmocka_unit_test(with_the_prize_it_runs_rather_than_fights),
        cmocka_unit_test(it_finds_the_prize_on_a_level_that_magic_has_mapped),
        cmocka_unit_test(it_plays_the_whole_dungeon_with_no_command_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
