/* The screens that describe items use the article that a mod gives. */
#include "ui/desk.h"

static Desk *open_modded(void)
{
    static const char mod[] =
        "items:\n"
        "  dart8: {name: U-dart, article: a, glyph: x, type: missile, frequency: 0}\n"
        "  sling8: {name: thrower, glyph: x, type: weapon, ammo: dart8, range: 5, frequency: 0}\n"
        "  wand8: {name: heirloom, article: an, glyph: x, type: wand, charges: 1, known: true,\n"
        "          frequency: 0, effects: {does: die}}\n"
        "classes: {heir: {name: Heir, hp: 10, damage: 1, kit: [{item: wand8}]}}\n";
    return desk_open(scene_open_with((SceneSetup){.mod = mod}, "@.."));
}

static void a_weapon_names_its_missile(void **state)
{
    (void)state;
    Desk *const desk = open_modded();
    scene_give(&desk->scene, "sling8", 1);
    desk_type(desk, "i");
    desk_key(desk, K_END);
    assert_shown(desk, "Shoots a U-dart");
    desk_close(desk);
}

static void a_class_names_its_wand(void **state)
{
    (void)state;
    Desk *const desk = open_modded();
    const Lobby lobby = {game_view(desk->scene.game)->catalog};
    const Model model = {.lobby = &lobby};
    desk->ui.screen = SCREEN_CLASS;
    ui_key(&desk->ui, &model, K_END);
    ui_draw(&desk->ui, &model, &desk->canvas);
    assert_shown(desk, "Carries an heirloom");
    desk_close(desk);
}

static void a_discovery_names_its_appearance(void **state)
{
    (void)state;
    Desk *const desk = open_modded();
    const Catalog *const catalog = game_view(desk->scene.game)->catalog;
    Summary *const summary = &desk->scene.game->play.summary;
    summary->discovery_count = 0;
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (!catalog->items.at[i].guise && catalog->items.at[i].type == ITEM_RING)
            summary->discoveries[summary->discovery_count++] =
                (Discovery){&catalog->items.at[i], CATALOG_FIND(catalog->items, "dart8")};
    desk_type(desk, ".\\");
    assert_shown(desk, "like a U-dart");
    desk_close(desk);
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
