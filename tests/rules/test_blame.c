/* Credit for a kill follows its cause, however delayed or indirect; and the dead gain nothing. */
#include "support/props.h"

#define ROD(effects) "items: {rod: {effects: " effects "}}\n"
#define WEAK "monsters: {straw: {hp: 6}}\n"

/* The blind hero sees only what is within reach, and so none of these deaths. */
static void zap_and_look_away(Scene *scene, int32_t x)
{
    const int32_t slot = scene_give(scene, "rod", 1);
    assert_true(
        game_command(scene->game, (Command){COMMAND_USE, .slot = slot, .target = point(x, 1)}));
    scene_afflict(scene, scene->hero, "hooded", 99);
    scene_reload(scene);
    scene_wait(scene, 20);
}

static void expect_kills(const Scene *scene, int32_t kills)
{
    assert_int_equal(scene->game->player->summary.kills, kills);
    assert_int_equal(scene->world->heroes[0].experience, kills);
}

static void a_foe_poisoned_and_left_is_the_heros_kill(void **state)
{
    (void)state;
    Scene scene = props_open("@...s", WEAK ROD("{does: status, status: ailing, amount: 9}"));
    zap_and_look_away(&scene, 5);
    expect_kills(&scene, 1);
    scene_close(&scene);
}

static void every_indirect_kill_out_of_sight_is_credited_across_a_reload(void **state)
{
    (void)state;
    static const struct {
        const char *name, *map, *mod;
        int32_t x, kills;
    } cases[] = {
        {"gas that spreads", "@.....s",
         WEAK ROD("{does: cloud, cloud: fume, amount: 15, radius: 3}"), 4, 1},
        {"fire that spreads, and the burns from it", "@...s",
         "monsters: {straw: {hp: 3}}\n" ROD("[{does: cloud, cloud: damp, amount: 30, radius: 1},"
                                            " {does: cloud, cloud: flame, amount: 9, radius: 0}]"),
         4, 1},
        {"a shove into magma, which kills later", "@..s~",
         "monsters: {straw: {hp: 55}}\n" ROD("{does: shove}"), 4, 1},
        {"a shove into a pit far off", "@.......s....:", ROD("{does: shove, amount: 9}"), 9, 1},
        {"flight that ends over a pit", "@..s.:",
         ROD("[{does: status, status: aloft, amount: 3}, {does: shove, amount: 2}]"), 4, 1},
        {"ground laid underfoot", "@...s",
         WEAK "terrain: {embers: {like: cinders, name: embers, each_turn: {does: harm}}}\n" ROD(
             "{does: terrain, terrain: embers, radius: 0}"),
         5, 1},
        {"the blast of a foe that the hero poisoned", "@...sk",
         "monsters: {straw: {hp: 6, on_death: {does: die, on: all}}, kinsman: {conditions: "
         "stunned}}\n" ROD("{does: status, status: ailing, amount: 9}"),
         5, 2},
        {"a foe that the hero maddened", "@=======cs",
         "monsters: {straw: {hp: 1}, clever: {alertness: 100}}\n" ROD(
             "{does: status, status: raving, amount: 30}"),
         9, 1},
        {"the poison of a summoned ally", "@=====.s",
         "monsters: {straw: {hp: 6}, frail: {hp: 9, damage: 1, attack_ms: 9000, on_hit: {does: "
         "status, status: ailing, amount: 9}}}\n" ROD("{does: summon, monster: frail}"),
         7, 1},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        print_message("%s\n", cases[i].name);
        Scene scene = props_open(cases[i].map, "%s", cases[i].mod);
        zap_and_look_away(&scene, cases[i].x);
        expect_kills(&scene, cases[i].kills);
        scene_close(&scene);
    }
}

static void a_trap_that_a_foe_is_shoved_on_to_kills_for_the_hero(void **state)
{
    (void)state;
    Scene scene = props_open(
        "@..s.",
        WEAK ROD(
            "{does: shove}") "traps: {spike: {effects: {does: cloud, cloud: fume, amount: 15}}}");
    scene_hide_trap(&scene, "spike", point(5, 1));
    zap_and_look_away(&scene, 4);
    expect_kills(&scene, 1);
    scene_close(&scene);
}

static void an_unseen_death_that_the_hero_did_not_cause_earns_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@...s", WEAK ROD("{does: heal}"));
    props_at(&scene, 5, 1)->hp--;
    scene_afflict(&scene, props_at(&scene, 5, 1), "ailing", 9);
    zap_and_look_away(&scene, 5);
    assert_null(props_at(&scene, 5, 1));
    expect_kills(&scene, 0);
    scene_close(&scene);
}

static void the_peaceful_know_whose_gas_it_is(void **state)
{
    (void)state;
    Scene scene = props_open("@===n", ROD("{does: cloud, cloud: fume, amount: 3, radius: 0}"));
    zap_and_look_away(&scene, 5);
    assert_int_equal(scene_said(&scene, "You have made enemies of the folk."), 1);
    scene_close(&scene);
}

static void the_dead_hero_pricks_nobody_and_gains_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@f", "items: {band: {thorns: 9}}\n"
                                   "monsters: {frail: {damage: 500, experience: 100}}");
    scene_afflict(&scene, props_at(&scene, 2, 1), "numb", 3);
    scene_use(&scene, "band");
    scene_wait(&scene, 9);
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_DIED);
    assert_non_null(props_at(&scene, 2, 1));
    expect_kills(&scene, 0);
    assert_int_equal(scene.world->heroes[0].level, 1);
    scene_close(&scene);
}

static void nothing_follows_the_end_of_the_run(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("[{does: die}, {does: die, on: foes}, {does: give, item: coin}]", "@s");
    scene_use(&scene, "brew");
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_DIED);
    expect_kills(&scene, 0);
    assert_int_equal(scene.world->level->items.count, 0);
    scene_close(&scene);
}

static void a_blast_that_kills_the_hero_first_earns_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@s", "%s", ROD("{does: die, on: all, around: target}"));
    props_zap(&scene, 2, 1);
    expect_kills(&scene, 0);
    scene_close(&scene);
}

static void one_that_thorns_kill_strikes_no_more(void **state)
{
    (void)state;
    Scene scene = props_open(
        ".@..f.s\n"
        "####s##",
        "monsters: {straw: {thorns: 9, faction: kin}, frail: {conditions: stunned, reactions:\n"
        "  {on: hurt, effects: {does: strike, amount: 100, on: all, radius: 2}}, hp: 2}}\n" ROD(
            "{does: harm}"));
    props_zap(&scene, 5, 1);
    assert_null(props_at(&scene, 5, 1));
    assert_int_equal(props_at(&scene, 7, 1)->hp + props_at(&scene, 5, 2)->hp, 199);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foe_poisoned_and_left_is_the_heros_kill),
        cmocka_unit_test(every_indirect_kill_out_of_sight_is_credited_across_a_reload),
        cmocka_unit_test(a_trap_that_a_foe_is_shoved_on_to_kills_for_the_hero),
        cmocka_unit_test(an_unseen_death_that_the_hero_did_not_cause_earns_nothing),
        cmocka_unit_test(the_peaceful_know_whose_gas_it_is),
        cmocka_unit_test(the_dead_hero_pricks_nobody_and_gains_nothing),
        cmocka_unit_test(nothing_follows_the_end_of_the_run),
        cmocka_unit_test(a_blast_that_kills_the_hero_first_earns_nothing),
        cmocka_unit_test(one_that_thorns_kill_strikes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
