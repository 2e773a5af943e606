/* The screens that describe items use the article that a mod gives. */
#include "ui/fixture.h"

static Fixture *open_modded(void)
{
    static const char mod[] =
        "items:\n"
        "  dart8: {name: U-dart, article: a, glyph: x, type: missile, frequency: 0}\n"
        "  sling8: {name: thrower, glyph: x, type: weapon, ammo: dart8, range: 5, frequency: 0}\n"
        "  wand8: {name: heirloom, article: an, glyph: x, type: wand, charges: 1, known: true,\n"
        "          frequency: 0, effects: {does: die}}\n"
        "classes: {heir: {name: Heir, hp: 10, damage: 1, kit: [{item: wand8}]}}\n";
    return fixture_open(scene_open_with((SceneSetup){.mod = mod}, "@.."));
}

static void a_weapon_names_its_missile(void **state)
{
    (void)state;
    Fixture *const fixture = open_modded();
    scene_give(&fixture->scene, "sling8", 1);
    fixture_type(fixture, "i");
    fixture_key(fixture, K_END);
    assert_shown(fixture, "Shoots a U-dart");
    fixture_close(fixture);
}

static void a_class_names_its_wand(void **state)
{
    (void)state;
    Fixture *const fixture = open_modded();
    const TitleLists lists = {game_view(fixture->scene.game)->catalog};
    const Model model = {.lists = &lists};
    ui_open(&fixture->ui, SCREEN_CLASS);
    ui_key(&fixture->ui, &model, K_END);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    assert_shown(fixture, "Carries an heirloom");
    fixture_close(fixture);
}

static void a_discovery_names_its_appearance(void **state)
{
    (void)state;
    Fixture *const fixture = open_modded();
    const Catalog *const catalog = game_view(fixture->scene.game)->catalog;
    Summary *const summary = &fixture->scene.game->player->summary;
    summary->discovery_count = 0;
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (!catalog->items.at[i].guise && catalog->items.at[i].type == ITEM_RING)
            summary->discoveries[summary->discovery_count++] =
                (Discovery){&catalog->items.at[i], CATALOG_FIND(catalog->items, "dart8")};
    fixture_type(fixture, ".\\");
    assert_shown(fixture, "like a U-dart");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weapon_names_its_missile),
        cmocka_unit_test(a_class_names_its_wand),
        cmocka_unit_test(a_discovery_names_its_appearance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
