/* The article that a mod gives is used wherever the game names the thing. */
#include "support/props.h"

static void a_monster_or_item_takes_the_article_that_it_is_given(void **state)
{
    (void)state;
    Catalog *const catalog =
        scene_catalog("monsters:\n"
                      "  unicorn: {like: skeleton, name: unicorn, article: a}\n"
                      "  urchin: {like: skeleton, name: urchin}\n"
                      "  ned: {like: skeleton, name: Ned, unique: true, article: none}\n"
                      "items:\n"
                      "  hourglass: {name: hourglass, article: an, glyph: x, type: food}\n"
                      "  helm: {name: helm, article: a, glyph: x, type: armour}\n"
                      "  rice: {name: rice, article: some, glyph: x, type: food}\n");
    assert_string_equal(catalog_monster_name(CATALOG_FIND(catalog->monsters, "unicorn")).text,
                        "a unicorn");
    assert_string_equal(catalog_monster_name(CATALOG_FIND(catalog->monsters, "urchin")).text,
                        "an urchin");
    assert_string_equal(catalog_monster_name(CATALOG_FIND(catalog->monsters, "ned")).text, "Ned");
    static const char *const items[][2] = {
        {"hourglass", "an hourglass"}, {"helm", "a helm"}, {"rice", "some rice"}};
    for (int32_t i = 0; i < COUNT_OF(items); i++) {
        const Item item = {.kind = CATALOG_FIND(catalog->items, items[i][0]), .count = 1};
        assert_string_equal(item_name(&item).text, items[i][1]);
    }
    catalog_free(catalog);
}

static void so_do_a_trap_and_a_key(void **state)
{
    (void)state;
    Scene scene = props_open(
        "&@.", "traps: {u: {name: U-bend, article: a, glyph: x, says: Oh., effects: {does: die}}}\n"
               "items: {h: {name: heirloom, article: an, glyph: x, type: key}}\n"
               "terrain: {lock: {key: h}}");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_W}, "an heirloom");
    scene_hide_trap(&scene, "u", point(3, 1));
    scene_move(&scene, DIR_E);
    assert_string_equal(scene.game->player->summary.cause.text, "a U-bend");
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_or_item_takes_the_article_that_it_is_given),
        cmocka_unit_test(so_do_a_trap_and_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
