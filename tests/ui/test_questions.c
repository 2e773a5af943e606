/* The question before a harmful act, the aiming line, the fight key and the odds in look. */
#include "player/odds.h"
#include "player/predict.h"
#include "ui/fixture.h"

static const char MOD[] =
    "monsters:\n"
    "  straw: {like: post, name: straw man, glyph: s, hp: 100}\n"
    "  pet: {like: straw, name: hound, glyph: h, faction: delvers}\n"
    "  seller: {like: straw, name: seller, glyph: n, faction: traders}\n"
    "  burr: {like: straw, name: burr, glyph: r, thorns: 7}\n"
    "  puff: {like: straw, name: puff, glyph: u, hp: 5,\n"
    "    on_death: {does: cloud, cloud: poison_gas, amount: 5, on: self, radius: 2}}\n"
    "  keg: {like: straw, name: keg, glyph: k, hp: 4,\n"
    "    on_death: {does: harm, amount: 3, on: all, radius: 2}}\n"
    "traps: {mine: {name: mine, glyph: '^', says: Bang., frequency: 0,\n"
    "  effects: {does: harm, amount: 3, on: all, around: target, radius: 4}}}\n"
    "abilities:\n"
    "  rush: {name: Rush, says: You rush., at: monster, range: 5, cooldown: 9,\n"
    "    effects: [{does: leap}, {does: strike, amount: 100, on: foes, radius: 1}]}\n"
    "perks: {rusher: {name: Rusher, description: Rush., ability: rush}}\n"
    "items:\n"
    "  pike: {like: blade, name: pike, style: reach}\n"
    "  foil: {like: blade, name: foil, style: lunge}\n"
    "  needle: {like: pebble, name: needle, damage: 1d5, ambush: 2}\n"
    "  ward: {name: ward, type: ring, glyph: '=', known: true, conditions: fireproof, frequency: "
    "0}\n"
    "  leech: {like: ward, name: leech ring, health: -1}\n"
    "  tonic: {like: brew, effects: {does: heal, amount: 5}}\n"
    "  bomb: {like: brew, effects: {does: harm, amount: 3, on: all, around: target, radius: 1}}\n"
    "  fumes: {like: brew, effects: {does: cloud, cloud: poison_gas, amount: 9, radius: 3}}\n"
    "  squib: {like: brew, effects: {does: cloud, cloud: crackling, amount: 9, radius: 0}}\n"
    "  seed: {like: brew, effects: {does: terrain, terrain: reeds, radius: 1}}\n"
    "  hook: {like: brew, effects: [{does: pull, amount: 2, chance: 50},\n"
    "    {does: harm, amount: 1, on: all, radius: 1}]}\n"
    "  dolls: {like: brew, effects: {does: summon, monster: straw, amount: 2}}\n"
    "  hop: {like: note, effects: {does: blink, amount: 2}}\n"
    "  drop: {like: note, effects: {does: fall}}\n";

static Fixture *open_room(const char *map)
{
    return fixture_open(scene_open_with((SceneSetup){.mod = MOD}, map));
}

static const View *view_of(Fixture *fixture)
{
    return game_view(fixture->scene.game);
}

static bool is_asking(const Fixture *fixture)
{
    return fixture->ui.screen == SCREEN_CONFIRM;
}

/* The key only asks, and Esc then leaves the game as it was. */
static void expect_question(Fixture *fixture, Key key, const char *words)
{
    assert_int_equal(fixture_key(fixture, key), REQUEST_NONE);
    assert_true(is_asking(fixture));
    assert_shown(fixture, words);
    assert_int_equal(fixture_key(fixture, K_ESCAPE), REQUEST_NONE);
}

static void expect_act(Fixture *fixture, Key key)
{
    assert_int_equal(fixture_key(fixture, key), REQUEST_COMMAND);
}

static void press(Fixture *fixture, Action action)
{
    fixture_key(fixture, fixture->ui.settings.keymap.of[action].at[0]);
}

/* Opens a list of the pack, and returns the key that picks the new item. */
static Key choose(Fixture *fixture, Action action, const char *item)
{
    const int32_t slot = scene_give(&fixture->scene, item, 1);
    press(fixture, action);
    return 'a' + slot;
}

static void aim(Fixture *fixture, const char *item, Point at)
{
    fixture_key(fixture, choose(fixture, ACTION_THROW, item));
    fixture->ui.cursor = at;
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
}

static void show_trap(Fixture *fixture, const char *trap, Point at)
{
    scene_hide_trap(&fixture->scene, trap, at);
    scene_wait(&fixture->scene, 1);
    assert_non_null(ground_find_trap(&view_of(fixture)->known_map->traps, at));
}

static void a_step_that_outlasts_flight_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@~.");
    scene_afflict(&fixture->scene, fixture->scene.hero, "levitating", 1);
    expect_question(fixture, 'l',
                    "You will not be levitating long enough to get clear of the lava.");
    scene_afflict(&fixture->scene, fixture->scene.hero, "levitating", 2);
    expect_act(fixture, 'l');
    expect_question(fixture, '.', "You will not be levitating");
    expect_act(fixture, 'l');
    assert_int_equal(fixture->scene.hero->hp, 100);
    fixture_close(fixture);
}

/* The hero walks out over a lake that has no far shore, and turns back when first asked. The rules
 * then say whether that was in time, and whether one more step would have been. */
static bool survives_turning_back(int32_t turns, const char *pace, int32_t steps_more)
{
    Scene scene = scene_open("@~~~~~~~~~~~~");
    const Command on = {COMMAND_MOVE, DIR_E};
    scene_afflict(&scene, scene.hero, "levitating", turns);
    scene_afflict(&scene, scene.hero, pace, 100);
    while (predict_command(game_view(scene.game), on).harm.level == PERIL_NONE)
        scene_do(&scene, on);
    for (int32_t i = 0; i < steps_more; i++)
        scene_do(&scene, on);
    while (scene.hero->at.x > 1 && scene.hero->hp == 100)
        scene_move(&scene, DIR_W);
    const bool unhurt = scene.hero->hp == 100;
    scene_close(&scene);
    return unhurt;
}

static void the_question_comes_at_the_point_of_no_return(void **state)
{
    (void)state;
    static const char *const paces[] = {"shielded", "brisk", "slowed"};
    for (int32_t i = 0; i < 6; i++) {
        assert_true(survives_turning_back(5 + i / 3, paces[i % 3], 0));
        assert_false(survives_turning_back(5 + i / 3, paces[i % 3], 1));
    }
}

static void the_hero_is_warned_once_before_flight_ends(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    scene_afflict(&scene, scene.hero, "levitating", 10);
    scene_afflict(&scene, scene.hero, "shielded", 10);
    scene_wait(&scene, 2);
    assert_int_equal(scene_said(&scene, "You will be levitating for only 8 more turns."), 1);
    scene_wait(&scene, 7);
    assert_true(actor_flies(scene.hero));
    assert_int_equal(scene_said(&scene, "more turns"), 1);
    scene_wait(&scene, 1);
    assert_false(actor_flies(scene.hero));
    scene_close(&scene);
}

static void a_charge_on_to_a_trapdoor_is_asked_about_and_strikes_no_blow(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@...s");
    const Actor *const foe = scene_monster(&fixture->scene, 's');
    world_take_perk(&fixture->scene.world->heroes[0],
                    CATALOG_FIND(fixture->scene.catalog->perks, "rusher"));
    show_trap(fixture, "trapdoor", point(4, 1));
    press(fixture, ACTION_ABILITIES);
    fixture_key(fixture, 'a');
    assert_shown(fixture, "That could land you in the trapdoor.");
    fixture_key(fixture, K_ENTER);
    assert_true(is_asking(fixture));
    expect_act(fixture, K_ENTER);
    assert_int_equal(view_of(fixture)->depth, 2);
    assert_int_equal(foe->hp, 100);
    fixture_close(fixture);
}

static void a_flask_bursts_where_the_line_says(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@h...s");
    aim(fixture, "bomb", point(6, 1));
    assert_shown(fixture, "The way is not clear.");
    assert_shown(fixture, "That could hurt you");
    assert_shown(fixture, "xxxs");
    const Prediction burst =
        predict_command(view_of(fixture), (Command){COMMAND_THROW, .target = point(6, 1)});
    for (int32_t x = 1; x <= 6; x++)
        assert_int_equal(predict_covers(&burst, point(x, 1)), x <= 3);
    expect_question(fixture, K_ENTER, "Go on?");
    fixture_key(fixture, K_ENTER);
    expect_act(fixture, K_ENTER);
    assert_int_equal(scene_monster(&fixture->scene, 'h')->hp, 97);
    assert_int_equal(scene_monster(&fixture->scene, 's')->hp, 100);
    fixture_close(fixture);
}

static void gas_is_asked_about_as_far_as_it_spreads(void **state)
{
    (void)state;
    for (int32_t x = 4; x <= 5; x++) {
        Fixture *const fixture = open_room("@.......");
        aim(fixture, "fumes", point(x, 1));
        fixture_key(fixture, K_ENTER);
        const bool asked = is_asking(fixture);
        if (asked)
            expect_act(fixture, K_ENTER);
        scene_wait(&fixture->scene, 6);
        assert_int_equal(asked, x == 4);
        assert_int_equal(fixture->scene.hero->statuses.count, asked);
        fixture_close(fixture);
    }
}

static void tab_does_not_risk_a_war(void **state)
{
    (void)state;
    static const char *const maps[] = {"@..sn", "@..s.n"};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Fixture *const fixture = open_room(maps[i]);
        scene_use(&fixture->scene, "catapult");
        const int32_t slot = scene_give(&fixture->scene, "pebble", 5);
        scene_alert(&fixture->scene, scene_monster(&fixture->scene, 's'));
        if (i == 0) {
            press(fixture, ACTION_FIRE);
            expect_question(fixture, K_ENTER, "hurt the seller, and start a war with the traders.");
            fixture_key(fixture, K_ESCAPE);
        }
        expect_act(fixture, K_TAB);
        assert_int_equal(view_of(fixture)->hero.pack.slots[slot].count, 5 - i);
        fixture_close(fixture);
    }
}

static Fixture *open_under_blow(const char *map)
{
    Fixture *const fixture = open_room(map);
    Actor *const brute = scene_monster(&fixture->scene, 'b');
    scene_alert(&fixture->scene, brute);
    while (!brute->winding_up)
        scene_wait(&fixture->scene, 1);
    fixture->ui.alarm_state.warned_of_odds = true;
    return fixture;
}

static void tab_holds_back_once_under_an_announced_attack(void **state)
{
    (void)state;
    Fixture *const fixture = open_under_blow(".@b");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_NONE);
    assert_false(is_asking(fixture));
    assert_shown(fixture, "The announced attack will land first.");
    expect_question(fixture, '.', "The announced attack");
    expect_question(fixture, 'l', "The announced attack");
    expect_act(fixture, K_TAB);
    assert_int_equal(fixture->scene.hero->hp, 70);
    fixture_close(fixture);
}

static void a_blow_that_cannot_be_dodged_or_will_not_come_is_not_asked_about(void **state)
{
    (void)state;
    Fixture *fixture = open_under_blow("@b");
    expect_act(fixture, K_TAB);
    fixture_close(fixture);
    fixture = open_under_blow(".@b");
    scene_afflict(&fixture->scene, fixture->scene.hero, "furious", 9);
    scene_monster(&fixture->scene, 'b')->hp = 1;
    scene_monster(&fixture->scene, 'b')->wrong_footed = true;
    expect_act(fixture, 'l');
    assert_int_equal(fixture->scene.hero->hp, 100);
    fixture_close(fixture);
}

static void a_spear_across_a_chasm_is_no_step(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@:s");
    expect_question(fixture, 'l', "Step into the chasm? It could kill you.");
    scene_use(&fixture->scene, "pike");
    expect_act(fixture, 'l');
    assert_true(scene_monster(&fixture->scene, 's')->hp < 100);
    fixture_close(fixture);
}

static void a_confused_step_is_asked_about_only_where_it_can_stray_into_harm(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("~@...");
    scene_afflict(&fixture->scene, fixture->scene.hero, "dizzy", 20);
    show_trap(fixture, "spike_pit", point(4, 1));
    expect_act(fixture, 'l');
    expect_question(fixture, 'h', "Confused, you may stumble into the spike pit.");
    fixture_close(fixture);
}

static void known_bad_items_are_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@.");
    static const char *const rows[][2] = {{"bomb", "That could hurt you."},
                                          {"fumes", "The poison gas would reach you."},
                                          {"drop", "That would drop you to the depth below."},
                                          {"leech", "That could hurt you."}};
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        expect_question(fixture, choose(fixture, ACTION_USE, rows[i][0]), rows[i][1]);
        fixture_key(fixture, K_ESCAPE);
    }
    fixture->scene.hero->hp = 50;
    expect_act(fixture, choose(fixture, ACTION_USE, "tonic"));
    expect_act(fixture, choose(fixture, ACTION_USE, "flask_of_fire")); /* it is not yet known */
    fixture_close(fixture);
}

static void parting_with_a_protection_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@~");
    scene_use(&fixture->scene, "ward");
    expect_act(fixture, 'l');
    press(fixture, ACTION_USE);
    expect_question(fixture, 'a', "The lava could kill you.");
    fixture_key(fixture, K_ESCAPE);
    expect_question(fixture, choose(fixture, ACTION_DROP, "coat"),
                    "The coat would be lost in the lava.");
    expect_question(fixture, 'a', "The lava could kill you.");
    fixture_close(fixture);
}

static void what_a_foe_gives_back_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("u@r");
    expect_question(fixture, 'h', "The poison gas would reach you.");
    expect_act(fixture, 'l');
    fixture->scene.hero->hp = 7;
    expect_question(fixture, 'l', "Striking the burr could kill you.");
    fixture_close(fixture);
}

static void a_burning_hero_is_asked_before_lighting_gas(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@..h");
    for (int32_t x = 2; x <= 4; x++)
        level_put_cloud(
            fixture->scene.world->level,
            (Cloud){CATALOG_FIND(fixture->scene.catalog->clouds, "marsh_gas"), point(x, 1), 50});
    scene_afflict(&fixture->scene, fixture->scene.hero, "burning", 5);
    assert_true(predict_command(view_of(fixture), (Command){COMMAND_MOVE, DIR_E}).risks_other);
    expect_question(fixture, 'l', "The fire would reach you");
    fixture_close(fixture);
}

static void what_a_cloud_s_victim_sets_off_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("k..@.k");
    aim(fixture, "squib", point(6, 1));
    expect_question(fixture, K_ENTER, "keg");
    aim(fixture, "squib", point(1, 1));
    expect_act(fixture, K_ENTER);
    fixture_close(fixture);
}

static void ground_that_would_catch_a_fire_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("...@....");
    const CloudKind *const fire = fixture->scene.catalog->rules.fire;
    level_put_cloud(fixture->scene.world->level, (Cloud){fire, point(7, 1), 9});
    scene_wait(&fixture->scene, 1);
    aim(fixture, "seed", point(5, 1));
    expect_question(fixture, K_ENTER, fire->name);
    aim(fixture, "seed", point(3, 1));
    expect_act(fixture, K_ENTER);
    fixture_close(fixture);
}

static void what_follows_a_move_that_may_fail_is_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@..h");
    aim(fixture, "hook", point(4, 1));
    expect_question(fixture, K_ENTER, "hound");
    fixture_close(fixture);
}

static void a_trap_that_no_summons_can_reach_is_not_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@...");
    show_trap(fixture, "mine", point(4, 1));
    aim(fixture, "dolls", point(2, 1));
    expect_question(fixture, K_ENTER, "mine");
    scene_lay(&fixture->scene, "bars", (Rect){3, 1, 1, 1});
    scene_wait(&fixture->scene, 1);
    aim(fixture, "dolls", point(2, 1));
    expect_act(fixture, K_ENTER);
    fixture_close(fixture);
}

static void a_trap_that_no_blink_can_reach_is_not_asked_about(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@..");
    show_trap(fixture, "mine", point(3, 1));
    expect_question(fixture, choose(fixture, ACTION_READ, "hop"), "mine");
    scene_lay(&fixture->scene, "lava", (Rect){2, 1, 1, 1});
    scene_wait(&fixture->scene, 1);
    expect_act(fixture, choose(fixture, ACTION_READ, "hop"));
    fixture_close(fixture);
}

static void the_setting_turns_questions_off(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@.");
    fixture->ui.settings.warn_steps = false;
    expect_act(fixture, choose(fixture, ACTION_USE, "bomb"));
    fixture_close(fixture);
}

static void look_counts_the_ambush(void **state)
{
    (void)state;
    Fixture *const fixture = open_room("@..s");
    Actor *const foe = scene_monster(&fixture->scene, 's');
    scene_use(&fixture->scene, "foil");
    scene_give(&fixture->scene, "needle", 5);
    foe->asleep = true;
    foe->hp = 12;
    press(fixture, ACTION_LOOK);
    fixture_draw(fixture, 120, 50);
    assert_shown(fixture, "Your blow 100%      12         1");
    assert_shown(fixture, "Lunge     100%      24         1");
    assert_shown(fixture, "Your shot 100%    2-10         3");
    foe->asleep = false;
    scene_alert(&fixture->scene, foe);
    fixture_draw(fixture, 120, 50);
    assert_shown(fixture, "Your blow  98%       4         3");
    assert_shown(fixture, "Your shot  98%     1-5         4");
    fixture_close(fixture);
}

static void the_attacks_to_kill_count_the_misses(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(
        scene_open_with((SceneSetup){.mod = "classes: {tester: {accuracy: 50}}"}, "@..o"));
    scene_alert(&fixture->scene, scene_monster(&fixture->scene, 'o'));
    const AttackOdds odds = odds_of_blow(view_of(fixture), &view_of(fixture)->monsters[0]);
    assert_int_equal(odds.next.hit_percent, 50);
    assert_int_equal(odds.attacks, 2 * 20 / 5);
    aim(fixture, "pebble", point(4, 1));
    assert_shown(fixture, "50% to hit, for up to 3; about 14 to kill.");
    fixture_close(fixture);
}

/* At any pace, no blow lands on a hero who was free to step aside and was not asked first. */
static void attacking_under_an_announced_blow_is_asked_about_when_it_would_land(void **state)
{
    (void)state;
    static const char *const paces[] = {"shielded", "brisk", "slowed"};
    for (int32_t i = 0; i < COUNT_OF(paces); i++) {
        Fixture *const fixture = open_room(".@b");
        Actor *const brute = scene_monster(&fixture->scene, 'b');
        int32_t asked = 0;
        brute->hp = brute->max_hp = 1000;
        scene_alert(&fixture->scene, brute);
        scene_afflict(&fixture->scene, fixture->scene.hero, paces[i], 100);
        for (int32_t blows = 0; blows < 12; blows++) {
            fixture->scene.hero->hp = 100;
            fixture_key(fixture, 'l');
            const bool asks = is_asking(fixture);
            if (asks)
                expect_act(fixture, K_ENTER);
            assert_int_equal(fixture->scene.hero->hp < 100, asks);
            asked += asks;
        }
        assert_true(asked > 1);
        fixture_close(fixture);
    }
}

static void the_stairs_are_asked_about_only_under_an_announced_blow(void **state)
{
    (void)state;
    Fixture *fixture = open_under_blow(".@b");
    scene_lay(&fixture->scene, "stairs_down", (Rect){2, 1, 1, 1});
    expect_question(fixture, '>', "Take the stairs?");
    fixture_close(fixture);
    fixture = open_room(".@c");
    scene_alert(&fixture->scene, scene_monster(&fixture->scene, 'c'));
    scene_lay(&fixture->scene, "stairs_down", (Rect){2, 1, 1, 1});
    expect_act(fixture, '>');
    assert_int_equal(view_of(fixture)->depth, 2);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_that_outlasts_flight_is_asked_about),
        cmocka_unit_test(the_question_comes_at_the_point_of_no_return),
        cmocka_unit_test(the_hero_is_warned_once_before_flight_ends),
        cmocka_unit_test(a_charge_on_to_a_trapdoor_is_asked_about_and_strikes_no_blow),
        cmocka_unit_test(a_flask_bursts_where_the_line_says),
        cmocka_unit_test(gas_is_asked_about_as_far_as_it_spreads),
        cmocka_unit_test(tab_does_not_risk_a_war),
        cmocka_unit_test(tab_holds_back_once_under_an_announced_attack),
        cmocka_unit_test(a_blow_that_cannot_be_dodged_or_will_not_come_is_not_asked_about),
        cmocka_unit_test(a_spear_across_a_chasm_is_no_step),
        cmocka_unit_test(a_confused_step_is_asked_about_only_where_it_can_stray_into_harm),
        cmocka_unit_test(known_bad_items_are_asked_about),
        cmocka_unit_test(parting_with_a_protection_is_asked_about),
        cmocka_unit_test(what_a_foe_gives_back_is_asked_about),
        cmocka_unit_test(a_burning_hero_is_asked_before_lighting_gas),
        cmocka_unit_test(what_a_cloud_s_victim_sets_off_is_asked_about),
        cmocka_unit_test(ground_that_would_catch_a_fire_is_asked_about),
        cmocka_unit_test(what_follows_a_move_that_may_fail_is_asked_about),
        cmocka_unit_test(a_trap_that_no_summons_can_reach_is_not_asked_about),
        cmocka_unit_test(a_trap_that_no_blink_can_reach_is_not_asked_about),
        cmocka_unit_test(the_setting_turns_questions_off),
        cmocka_unit_test(look_counts_the_ambush),
        cmocka_unit_test(the_attacks_to_kill_count_the_misses),
        cmocka_unit_test(attacking_under_an_announced_blow_is_asked_about_when_it_would_land),
        cmocka_unit_test(the_stairs_are_asked_about_only_under_an_announced_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
