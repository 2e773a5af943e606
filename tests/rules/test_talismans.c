/* Talismans: how they are offered, and the triggers, conditions and effects that they are made of.
 */
#include "mapgen/mapgen.h"
#include "player/predict.h"
#include "support/scene.h"

#define CHARM(rest)                                                                          \
    SCENE_STURDY                                                                             \
    "monsters:\n"                                                                            \
    "  oaf: {name: oaf, glyph: Y, iq: 10, hp: 500, sleeps: 0, roams: false, frequency: 0}\n" \
    "  gnat: {like: oaf, name: gnat, glyph: y, hp: 1}\n"                                     \
    "items: {charm: {name: charm, type: talisman, glyph: ']', frequency: 0, " rest "}}\n"

#define DULLS "{does: status, status: dulled, amount: 9"

static Scene open_carrying(const char *mod, const char *map)
{
    Scene scene = scene_open_with((SceneSetup){mod}, map);
    scene_put(&scene, "charm", scene.hero->at);
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    return scene;
}

static void it_works_only_while_carried(void **state)
{
    (void)state;
    Scene scene = open_carrying(CHARM("armour: 7"), "@.");
    assert_int_equal(world_bonus(scene.hero).armour, 7);
    scene_expect_refusal(&scene, (Command){COMMAND_USE, .slot = 0}, "as long as you carry");
    assert_true(scene_do(&scene, (Command){COMMAND_DROP, .slot = 0}));
    assert_int_equal(world_bonus(scene.hero).armour, 0);
    scene_close(&scene);
}

static void taking_one_on_offer_takes_the_others_away(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){CHARM("armour: 1")}, "@....");
    for (int32_t i = 0; i < 4; i++) {
        scene_put(&scene, "charm", point(2 + i, 1));
        scene.world->level->items.at[i].offered = i < 3;
    }
    scene_reload(&scene);
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "To take it is to lose the others"), 1);
    assert_int_equal(scene.world->level->items.count, 4);
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 5, 1);
    scene_close(&scene);
}

static void each_region_offers_three_that_no_other_does(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 5});
    const Catalog *const catalog = scene.catalog;
    bool met[SECTION_ENTRIES_MAX] = {false};
    int32_t offered = 0;
    for (int32_t depth = 1; depth <= catalog_prize_depth(catalog); depth++) {
        Level *const level = mapgen_level(scene.world, depth);
        for (const FloorItem *it = level->items.at; it < level->items.at + level->items.count;
             it++) {
            if (it->item.kind->type != ITEM_TALISMAN)
                continue;
            assert_true(it->offered != (it->price > 0));
            assert_false(met[it->item.kind - catalog->items.at]);
            met[it->item.kind - catalog->items.at] = it->offered;
            offered += it->offered;
        }
        if (depth == catalog_prize_depth(catalog) ||
            catalog_region(catalog, depth + 1) != level->region) {
            assert_int_equal(offered, 3);
            offered = 0;
        }
        level_free(level);
    }
    scene_close(&scene);
}

static void a_kill_misleads_hunters_and_no_others(void **state)
{
    (void)state;
    Scene scene = open_carrying(
        CHARM("reactions: {on: killed, effects: {does: mislead, on: foes, radius: 9}}"),
        "Y.....@y....Y");
    Actor *const hunter = level_occupant(scene.world->level, point(1, 1));
    Actor *const sleeper = level_occupant(scene.world->level, point(13, 1));
    scene_monster(&scene, 'y')->asleep = sleeper->asleep = true;
    scene_alert(&scene, hunter);
    scene_walk(&scene, "l");
    assert_true(hunter->orders.belief.planted);
    assert_at(&hunter->orders.belief, 8, 1);
    assert_false(sleeper->orders.belief.planted);
    scene_close(&scene);
}

static void dulling_spreads_from_mind_to_mind(void **state)
{
    (void)state;
    Scene scene = open_carrying(CHARM("reactions: [{on: ambushed, effects: " DULLS "}},"
                                      "{on: dulled, effects: " DULLS
                                      ", on: foes, around: target, radius: 2}}]"),
                                "@Y.Y.Y...Y");
    const Actors *const monsters = &scene.world->level->monsters;
    monsters->at[0]->asleep = true;
    scene_walk(&scene, "l");
    for (int32_t i = 0; i < 4; i++)
        assert_int_equal(monsters->at[i]->statuses.count, i < 3);
    scene_close(&scene);
}

static void a_reaction_may_ask_for_a_mind_and_for_gold(void **state)
{
    (void)state;
    static const struct {
        bool leads;
        int32_t gold, left;
        bool acts;
    } cases[] = {{true, 7, 2, true}, {true, 4, 4, false}, {false, 7, 7, false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = open_carrying(CHARM("reactions: {on: killed, mind: leading, gold: 5,"
                                          " effects: {does: harm, amount: 100, on: self}}"),
                                    "@y");
        const Command blow = {COMMAND_MOVE, DIR_E};
        scene_monster(&scene, 'y')->leads = cases[i].leads;
        scene_monster(&scene, 'y')->asleep = true;
        world_hero(scene.hero)->gold = cases[i].gold;
        assert_int_equal(predict_command(game_view(scene.game), blow).harm.kind == HARM_WOUND,
                         cases[i].acts);
        assert_true(scene_do(&scene, blow));
        assert_int_equal(scene_said(&scene, "100") > 0, cases[i].acts);
        assert_int_equal(world_hero(scene.hero)->gold, cases[i].left);
        scene_close(&scene);
    }
}

static void a_hero_reacts_to_being_noticed_and_to_a_miss(void **state)
{
    (void)state;
    Scene scene =
        open_carrying(CHARM("reactions: [{on: noticed, says: Seen., effects: {does: mislead}},"
                            "{on: outwitted, says: Missed., effects: {does: heal, on: self}}]"),
                      "@......Y");
    for (int32_t i = 0; i < 40 && !scene_said(&scene, "Seen."); i++)
        scene_wait(&scene, 1);
    assert_int_equal(scene_said(&scene, "Seen."), 1);
    assert_int_equal(scene_said(&scene, "Missed."), 0);
    Actor *const oaf = scene_monster(&scene, 'Y');
    oaf->orders.belief = (Belief){point(oaf->at.x - 1, 1), true, true};
    scene_wait(&scene, 3);
    assert_int_equal(scene_said(&scene, "Missed."), 1);
    scene_close(&scene);
}

static void the_alarm_moves_both_ways_and_stops_at_zero(void **state)
{
    (void)state;
    Scene scene = open_carrying(CHARM("reactions: [{on: arrived, effects: {does: unrest, amount: "
                                      "9000}}, {on: hurt, effects: {does: calm, amount: 10000}}]"),
                                "@>");
    scene.catalog->rules.alarm_turns = 100;
    scene_walk(&scene, "l");
    assert_true(scene_do(&scene, (Command){COMMAND_STAIRS}));
    assert_int_equal(level_alarm(scene.world->level), ALARM_MAX);
    scene_afflict(&scene, scene.hero, "poisoned", 2);
    scene_wait(&scene, 2);
    assert_int_equal(level_alarm(scene.world->level), 0);
    scene_reload(&scene);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_works_only_while_carried),
        cmocka_unit_test(taking_one_on_offer_takes_the_others_away),
        cmocka_unit_test(each_region_offers_three_that_no_other_does),
        cmocka_unit_test(a_kill_misleads_hunters_and_no_others),
        cmocka_unit_test(dulling_spreads_from_mind_to_mind),
        cmocka_unit_test(a_reaction_may_ask_for_a_mind_and_for_gold),
        cmocka_unit_test(a_hero_reacts_to_being_noticed_and_to_a_miss),
        cmocka_unit_test(the_alarm_moves_both_ways_and_stops_at_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
