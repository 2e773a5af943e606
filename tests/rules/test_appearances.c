/* Unknown items: what the hero is shown of them, and how they come to be known. */
#include "support/props.h"

/* More appearances than the built-in kinds could use up. */
static Scene disguised(const char *map)
{
    char appearances[1500] = "";
    for (int32_t i = 0; i < 3; i++)
        text_append(
            appearances, sizeof appearances,
            "  flask%d: {name: flask, type: potion, glyph: '!', guise: true, frequency: 0}\n"
            "  stick%d: {name: stick, type: wand, glyph: '/', guise: true, frequency: 0}\n"
            "  hoop%d: {name: hoop, type: ring, glyph: '=', guise: true, frequency: 0}\n",
            i, i, i);
    return props_open(map,
                      "rules: {missile_ms: 200}\n"
                      "monsters: {frail: {on_hit: {does: steal}}}\n"
                      "items:\n"
                      "  brew: {name: secret brew, known: false}\n"
                      "  rod: {name: secret rod, known: false}\n"
                      "  band: {name: secret band, known: false}\n"
                      "  note: {effects: {does: identify}}\n%s",
                      appearances);
}

static const char *const SECRETS[] = {"brew", "rod", "band"};

static void expect_no_leak(Scene *scene)
{
    const View *const view = game_view(scene->game);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *const item = &view->hero.pack.slots[slot];
        assert_true(!item->kind || (item->kind->guise && item->charges == 0));
    }
    for (int32_t i = 0; i < view->known_map->items.count; i++)
        assert_true(view->known_map->items.at[i].item.kind->guise &&
                    !view->known_map->items.at[i].item.charges);
    for (int32_t i = 0; i < view->missile_count; i++)
        assert_true(view->missiles[i].item->guise);
    assert_int_equal(view->summary->discovery_count, 0);
    assert_int_equal(scene_said(scene, "secret"), 0);
}

static void nothing_short_of_using_it_tells_what_it_is(void **state)
{
    (void)state;
    Scene scene = disguised("@.");
    for (int32_t i = 0; i < COUNT_OF(SECRETS); i++) {
        props_redraw(&scene, "@..\"...\n"
                             "f######");
        scene_afflict(&scene, scene_monster(&scene, 'f'), "numb", 4);
        scene_put(&scene, SECRETS[i], point(2, 1));
        expect_no_leak(&scene);
        scene_walk(&scene, "l");
        scene_do(&scene, on_slot(COMMAND_DROP, 0));
        scene_do(&scene, (Command){COMMAND_PICK_UP});
        scene_give(&scene, SECRETS[i], 1);
        scene_walk(&scene, "h");
        scene_wait(&scene, 3);
        assert_int_equal(scene_said(&scene, "steals"), 1);
        expect_no_leak(&scene);
        scene_afflict(&scene, scene.hero, "hooded", 9);
        scene_throw(&scene, SECRETS[i], point(3, 1));
        scene_reload(&scene);
        expect_no_leak(&scene);
        scene_wait(&scene, 2);
        expect_no_leak(&scene);
    }
    scene_close(&scene);
}

static void a_missile_in_flight_keeps_its_guise(void **state)
{
    (void)state;
    Scene scene = disguised("@......");
    scene_throw(&scene, "brew", point(7, 1));
    assert_int_equal(game_view(scene.game)->missile_count, 1);
    expect_no_leak(&scene);
    scene_wait(&scene, 6);
    assert_int_equal(scene_said(&scene, "The secret brew shatters."), 1);
    scene_close(&scene);
}

static void use_makes_known_what_is_carried_and_what_is_remembered(void **state)
{
    (void)state;
    Scene scene = disguised("@.");
    for (int32_t i = 0; i < COUNT_OF(SECRETS); i++) {
        props_redraw(&scene, "@'.");
        scene_put(&scene, SECRETS[i], point(3, 1));
        scene_do(&scene, (Command){COMMAND_CLOSE, DIR_E});
        const ItemKind *const guise =
            known_map_item(game_view(scene.game)->known_map, point(3, 1))->item.kind;
        const int32_t kept = scene_give(&scene, SECRETS[i], 1);
        assert_true(
            scene_do(&scene, (Command){COMMAND_USE, .slot = scene_give(&scene, SECRETS[i], 1),
                                       .target = {1, 1}}));
        scene_reload(&scene);
        const View *const view = game_view(scene.game);
        const Item *const remembered = &known_map_item(view->known_map, point(3, 1))->item;
        assert_string_equal(view->hero.pack.slots[kept].kind->id, SECRETS[i]);
        assert_string_equal(item_name(remembered).text,
                            item_name(&view->hero.pack.slots[kept]).text);
        assert_ptr_equal(view->summary->discoveries[0].guise, guise);
    }
    scene_close(&scene);
}

static void identify_makes_known_all_that_is_carried_and_nothing_else(void **state)
{
    (void)state;
    Scene scene = disguised("@.");
    scene_give(&scene, "rod", 1);
    scene_give(&scene, "band", 1);
    scene_put(&scene, "brew", point(2, 1));
    scene_use(&scene, "note");
    assert_int_equal(scene_said(&scene, "You carry a secret rod [3] (a)."), 1);
    assert_int_equal(scene_said(&scene, "You carry a secret band (b)."), 1);
    assert_true(known_map_item(game_view(scene.game)->known_map, point(2, 1))->item.kind->guise);
    scene_close(&scene);
}

static void a_refused_zap_teaches_nothing_and_a_purchase_does(void **state)
{
    (void)state;
    Scene scene = disguised("@#.");
    scene_expect_refusal(
        &scene, (Command){COMMAND_USE, .slot = scene_give(&scene, "rod", 1), .target = {3, 1}},
        "no line");
    scene_put(&scene, "brew", scene.hero->at);
    scene.world->level->items.at[0].price = scene.world->heroes[0].gold = 5;
    expect_no_leak(&scene);
    scene_do(&scene, (Command){COMMAND_PICK_UP});
    assert_int_equal(scene_said(&scene, "You buy a secret brew"), 1);
    scene_close(&scene);
}

static void each_seed_deals_its_own_guises_and_none_twice(void **state)
{
    (void)state;
    Scene scene = disguised("@.");
    const Catalog *const catalog = scene.catalog;
    const ItemKind *const brew = CATALOG_FIND(catalog->items, "brew");
    const ItemKind *const first = scene.game->state.party.appearances[brew - catalog->items.at];
    bool differs = false;
    for (int32_t round = 0; round < 20; round++) {
        props_redraw(&scene, "@.");
        const ItemKind **const appearances = scene.game->state.party.appearances;
        differs |= appearances[brew - catalog->items.at] != first;
        for (int32_t i = 0; i < catalog->items.count; i++) {
            assert_true(!appearances[i] || appearances[i]->type == catalog->items.at[i].type);
            for (int32_t j = 0; j < i && appearances[i]; j++)
                assert_ptr_not_equal(appearances[i], appearances[j]);
        }
    }
    assert_true(differs);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_short_of_using_it_tells_what_it_is),
        cmocka_unit_test(a_missile_in_flight_keeps_its_guise),
        cmocka_unit_test(use_makes_known_what_is_carried_and_what_is_remembered),
        cmocka_unit_test(identify_makes_known_all_that_is_carried_and_nothing_else),
        cmocka_unit_test(a_refused_zap_teaches_nothing_and_a_purchase_does),
        cmocka_unit_test(each_seed_deals_its_own_guises_and_none_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
