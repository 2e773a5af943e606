/* Scenes as the game builds them, and the wires in them. */
#include "support/scene.h"

/* `text` is the body of a scene, indented by four. */
static Scene open_scene(const char *text)
{
    char mod[2000];
    text_format(mod, sizeof mod, "scenes:\n  trial:\n%s", text);
    Scene scene = scene_open_with((SceneSetup){.mod = mod}, "@");
    scene_restart(&scene, (GameSetup){1, .scene = CATALOG_FIND(scene.catalog->scenes, "trial")});
    return scene;
}

static const Summary *summary_of(const Scene *scene)
{
    return &scene->game->player->summary;
}

#define HALL(row)         \
    "    map: |\n"        \
    "      ###########\n" \
    "      #" row "#\n"   \
    "      ###########\n"

static void a_scene_is_built_cell_for_cell_and_won_at_its_stairs(void **unused)
{
    (void)unused;
    Scene scene =
        open_scene(HALL(">@..#a.b.") "    description: Leave.\n"
                                     "    depth: 5\n"
                                     "    hp: 7\n"
                                     "    kit: [{item: blade}]\n"
                                     "    legend:\n"
                                     "      - {mark: a, monster: dim, iq: 135, squad: 2}\n"
                                     "      - {mark: b, monster: post, iq: 20, squad: 2,\n"
                                     "         side: goblins, found: asleep}\n");
    const Actor *const leader = scene_monster(&scene, 'd');
    const Actor *const follower = scene_monster(&scene, 'o');
    assert_int_equal(scene.world->level->grid.width, 11);
    assert_int_equal(scene.world->level->monsters.count, 2);
    assert_at(scene.hero, 2, 1);
    assert_at(leader, 6, 1);
    assert_int_equal(scene.hero->max_hp, 7);
    assert_int_equal(scene.world->heroes[0].level, 1);
    assert_non_null(pack_equipped(&scene.world->heroes[0].pack, ITEM_WEAPON));
    assert_int_equal(actor_iq(leader), 135);
    assert_int_equal(leader->bucket, 0);
    assert_true(leader->leads && !follower->leads && follower->squad == leader->squad);
    assert_true(follower->asleep && follower->side != leader->side);
    assert_string_equal(game_view(scene.game)->goal, "Leave.");
    assert_true(summary_of(&scene)->unranked);
    scene_reload(&scene);
    scene_walk(&scene, "h");
    scene_do(&scene, (Command){COMMAND_STAIRS});
    assert_int_equal(summary_of(&scene)->outcome, OUTCOME_WON);
    scene_close(&scene);
}

static void no_fall_or_wizard_leaves_a_scene(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL("@:......."));
    scene_walk(&scene, "l");
    scene_do(&scene, (Command){COMMAND_WIZARD});
    scene_expect_refusal(&scene, (Command){COMMAND_WIZARD_DEPTH, .number = 2}, "no other depth");
    assert_non_null(scene.world->level->scene);
    scene_close(&scene);
}

#define PLATE_AND_GATE                                 \
    "    legend:\n"                                    \
    "      - {mark: p, name: plate, terrain: plate}\n" \
    "      - {mark: g, name: gate, terrain: gate}\n"   \
    "    wires:\n"

static void a_signal_takes_its_delay_and_outlasts_a_reload(void **unused)
{
    (void)unused;
    Scene scene =
        open_scene(HALL("@p.gG....") PLATE_AND_GATE
                   "      - {from: plate, on: trodden, to: gate, does: open, delay: 3}\n");
    scene_walk(&scene, "l");
    scene_reload(&scene);
    scene_wait(&scene, 1);
    assert_string_equal(scene_terrain(&scene, 4, 1), "gate");
    scene_wait(&scene, 1);
    assert_string_equal(scene_terrain(&scene, 4, 1), "raised_gate");
    assert_string_equal(scene_terrain(&scene, 5, 1), "gate");
    scene_close(&scene);
}

static void a_gate_shuts_unless_it_is_wedged(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL("@p.g.g...") PLATE_AND_GATE
                             "      - {from: plate, on: trodden, to: gate, does: open}\n"
                             "      - {from: gate, on: opened, does: shut, delay: 2}\n");
    scene_walk(&scene, "l");
    scene_put(&scene, "pebble", point(6, 1));
    assert_string_equal(scene_terrain(&scene, 4, 1), "raised_gate");
    scene_wait(&scene, 1);
    assert_string_equal(scene_terrain(&scene, 4, 1), "gate");
    assert_string_equal(scene_terrain(&scene, 6, 1), "raised_gate");
    scene_close(&scene);
}

static void once_and_by_narrow_a_wire(void **unused)
{
    (void)unused;
    Scene scene = open_scene(
        HALL("@p..#..a.") "    legend:\n"
                          "      - {mark: p, name: plate, terrain: plate}\n"
                          "      - {mark: a, name: guard, monster: post}\n"
                          "    wires:\n"
                          "      - {from: plate, on: trodden, does: say, text: Always.}\n"
                          "      - {from: plate, on: trodden, does: say, text: Once., once: true}\n"
                          "      - {from: plate, on: trodden, by: guard, does: say, text: Never.}\n"
                          "      - {from: plate, on: trodden, by: hero, does: harm, amount: 10}\n");
    scene_walk(&scene, "lhl");
    assert_int_equal(scene_said(&scene, "Always."), 2);
    assert_int_equal(scene_said(&scene, "Once."), 1);
    assert_int_equal(scene_said(&scene, "Never."), 0);
    assert_in_range(scene.hero->hp, 80, 83);
    scene_close(&scene);
}

static void a_loop_of_wires_goes_round_once_a_turn(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL("@p.g.....") PLATE_AND_GATE
                             "      - {from: plate, on: trodden, to: gate, does: open}\n"
                             "      - {from: gate, on: opened, does: shut}\n"
                             "      - {from: gate, on: shut, does: open}\n"
                             "      - {from: gate, on: shut, to: hero, does: vigour, amount: 1}\n");
    scene_walk(&scene, "l");
    const int32_t before = scene.hero->max_hp;
    scene_wait(&scene, 10);
    assert_int_equal(scene.hero->max_hp - before, 10);
    scene_close(&scene);
}

static void a_guard_that_sees_the_hero_runs_for_the_lever(void **unused)
{
    (void)unused;
    Scene scene = open_scene(
        HALL("g@.a....l") "    legend:\n"
                          "      - {mark: g, name: gate, terrain: raised_gate}\n"
                          "      - {mark: l, name: lever, terrain: winch}\n"
                          "      - {mark: a, name: guard, monster: clever, found: awake}\n"
                          "    wires:\n"
                          "      - {from: guard, on: saw_foe, does: run, at: lever, once: true}\n"
                          "      - {from: lever, on: trodden, by: guard, to: gate, does: shut}\n");
    for (int32_t turn = 0; turn < 20 && !scene_monster(&scene, 'c')->runs; turn++)
        scene_wait(&scene, 1);
    scene_reload(&scene);
    for (int32_t turn = 0; turn < 20 && scene_monster(&scene, 'c')->runs; turn++)
        scene_wait(&scene, 1);
    assert_string_equal(scene_terrain(&scene, 1, 1), "gate");
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_wait(&scene, 15);
    assert_true(scene.hero->hp < scene.hero->max_hp);
    scene_close(&scene);
}

static void a_patrol_waits_for_its_wire_and_tells_of_its_waypoints(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL(
        "@p#a.1..2") "    legend:\n"
                     "      - {mark: p, name: plate, terrain: plate}\n"
                     "      - {mark: a, name: guard, monster: clever, route: '12', waits: true}\n"
                     "    wires:\n"
                     "      - {from: plate, on: trodden, to: guard, does: patrol}\n"
                     "      - {from: guard, on: left_waypoint, waypoint: 1, does: say, text: "
                     "Off.}\n"
                     "      - {from: guard, on: reached_waypoint, waypoint: 2, does: win, text: "
                     "Done.}\n");
    scene_wait(&scene, 10);
    assert_at(scene_monster(&scene, 'c'), 4, 1);
    scene_walk(&scene, "l");
    for (int32_t turn = 0; turn < 30 && summary_of(&scene)->outcome == OUTCOME_NONE; turn++)
        scene_do(&scene, (Command){COMMAND_WAIT});
    assert_int_equal(summary_of(&scene)->outcome, OUTCOME_WON);
    assert_at(scene_monster(&scene, 'c'), 9, 1);
    assert_int_equal(scene_said(&scene, "Off."), 1);
    assert_int_equal(scene_said(&scene, "Done."), 1);
    scene_close(&scene);
}

static void deaths_spawn_wake_and_set_a_target(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL(
        "a@a#.1#bc") "    legend:\n"
                     "      - {mark: a, name: pair, monster: frail, found: asleep}\n"
                     "      - {mark: b, name: sleeper, monster: dim, found: asleep}\n"
                     "      - {mark: c, name: victim, monster: post}\n"
                     "    wires:\n"
                     "      - {from: pair, on: died, to: sleeper, does: wake}\n"
                     "      - {from: sleeper, on: woken, does: target, at: victim}\n"
                     "      - {from: pair, on: all_died, to: '1', does: summon, monster: brute}\n");
    scene_walk(&scene, "h");
    assert_false(scene_monster(&scene, 'd')->asleep);
    assert_int_equal(scene_monster(&scene, 'd')->extras->quarry.value,
                     scene_monster(&scene, 'o')->id.value);
    assert_null(scene_monster(&scene, 'b'));
    game_command(scene.game, (Command){COMMAND_MOVE, DIR_E});
    assert_at(scene_monster(&scene, 'b'), 6, 1);
    scene_close(&scene);
}

static void a_scene_starts_and_its_prize_is_taken(void **unused)
{
    (void)unused;
    Scene scene =
        open_scene(HALL("@i.......") "    legend: [{mark: i, name: prize, item: trophy}]\n"
                                     "    wires:\n"
                                     "      - {on: started, does: goal, text: Go.}\n"
                                     "      - {from: prize, on: taken, does: win}\n");
    scene_reload(&scene);
    assert_string_equal(game_view(scene.game)->goal, "Go.");
    scene_walk(&scene, "l");
    scene_do(&scene, (Command){COMMAND_PICK_UP});
    assert_int_equal(summary_of(&scene)->outcome, OUTCOME_WON);
    scene_close(&scene);
}

static void the_wires_of_a_vault_follow_it_however_it_is_turned(void **unused)
{
    (void)unused;
    static const char mod[] = "vaults:\n"
                              "  booth:\n"
                              "    certain_at: 1\n"
                              "    map: |\n"
                              "      #######\n"
                              "      +.p.g*#\n"
                              "      #.#####\n"
                              "      ###____\n" PLATE_AND_GATE
                              "      - {from: plate, on: trodden, to: gate, does: open}\n";
    Scene scene = scene_open_dungeon((SceneSetup){.mod = mod});
    for (uint64_t seed = 1; seed <= 8; seed++) {
        scene_restart(&scene, (GameSetup){seed});
        scene_reload(&scene);
        const Circuit *circuit = scene.world->level->circuits.at;
        assert_non_null(circuit);
        while (!text_same(circuit->vault->id, "booth"))
            circuit++;
        const int32_t plate = circuit->things.at[0].mark == 'p' ? 0 : 1;
        const Point gate = circuit->things.at[1 - plate].at;
        assert_string_equal(scene_terrain(&scene, gate.x, gate.y), "gate");
        scene_do(&scene, (Command){COMMAND_WIZARD});
        scene_do(&scene,
                 (Command){COMMAND_WIZARD_TELEPORT, .target = circuit->things.at[plate].at});
        assert_string_equal(scene_terrain(&scene, gate.x, gate.y), "raised_gate");
    }
    scene_close(&scene);
}

static void a_wired_monster_can_be_erased_with_its_plan_in_flight(void **unused)
{
    (void)unused;
    Scene scene = open_scene(HALL(
        "@p.....a.") "    legend:\n"
                     "      - {mark: p, name: plate, terrain: plate}\n"
                     "      - {mark: a, name: guard, monster: dim}\n"
                     "    wires: [{from: plate, on: trodden, to: guard, does: die, delay: 20}]\n");
    scene_do(&scene, (Command){COMMAND_WIZARD});
    scene_do(&scene, (Command){COMMAND_WIZARD_NOTARGET});
    scene_walk(&scene, "l");
    scene_run_to_firing(&scene, 3);
    const Point at = scene_monster(&scene, 'd')->at;
    assert_true(game_command(scene.game, (Command){COMMAND_WIZARD_ERASE, .target = at}));
    assert_true(
        game_command(scene.game, (Command){COMMAND_WIZARD_SPAWN, .target = at, .id = "post"}));
    scene_wait(&scene, 25);
    assert_null(scene_monster(&scene, 'd'));
    assert_non_null(scene_monster(&scene, 'o'));
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_built_cell_for_cell_and_won_at_its_stairs),
        cmocka_unit_test(no_fall_or_wizard_leaves_a_scene),
        cmocka_unit_test(a_signal_takes_its_delay_and_outlasts_a_reload),
        cmocka_unit_test(a_gate_shuts_unless_it_is_wedged),
        cmocka_unit_test(once_and_by_narrow_a_wire),
        cmocka_unit_test(a_loop_of_wires_goes_round_once_a_turn),
        cmocka_unit_test(a_guard_that_sees_the_hero_runs_for_the_lever),
        cmocka_unit_test(a_patrol_waits_for_its_wire_and_tells_of_its_waypoints),
        cmocka_unit_test(deaths_spawn_wake_and_set_a_target),
        cmocka_unit_test(a_scene_starts_and_its_prize_is_taken),
        cmocka_unit_test(the_wires_of_a_vault_follow_it_however_it_is_turned),
        cmocka_unit_test(a_wired_monster_can_be_erased_with_its_plan_in_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
