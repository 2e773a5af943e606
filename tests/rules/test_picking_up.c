/* What walking picks up, and what it leaves. */
#include "support/scene.h"

static const char GEAR[] =
    "items:\n"
    "  stick: {like: blade, name: stick, damage: 2}\n"
    "  cleaver: {like: blade, name: cleaver, damage: 6, ambush: 1}\n"
    "  spiked: {like: stick, name: spiked, conditions: nimble}\n"
    "  heirloom: {like: stick, name: heirloom, unique: true}\n"
    "  flint: {like: pebble, name: flint, damage: 4}\n"
    "  burr: {like: pebble, name: burr, effects: {does: stagger}}\n"
    "  rag: {like: coat, name: rag, armour: 1}\n"
    "  cape: {like: rag, name: cape, stealth: 20}\n"
    "  shawl: {like: coat, name: shawl, armour: 3, stealth: 5}\n"
    "  quarrel: {like: pebble, name: quarrel, needs_bow: true}\n"
    "  crossbow: {like: catapult, name: crossbow, ammo: quarrel}\n"
    "  band: {name: band, type: ring, glyph: '=', known: true, frequency: 0}\n"
    "  loop: {like: band, name: loop, known: false}\n"
    "  hoop: {like: loop, name: hoop, guise: true}\n";

static void walking_takes_only_what_the_hero_could_want(void **state)
{
    (void)state;
    static const struct {
        const char *carried, *lying;
        int32_t enchant;
        bool taken;
    } cases[] = {
        {"brew", "stick", 0, true},        {"blade", "stick", 0, false},
        {"blade", "blade", 0, false},      {"blade", "blade", 1, true},
        {"blade", "cleaver", 0, true},     {"cleaver", "blade", 0, false},
        {"blade", "spiked", 0, false},     {"blade", "heirloom", 0, true},
        {"coat", "rag", 0, false},         {"coat", "cape", 0, false},
        {"shawl", "cape", 0, true},        {"rag", "coat", 0, true},
        {"catapult", "quarrel", 0, false}, {"crossbow", "quarrel", 0, true},
        {"brew", "pebble", 0, true},       {"pebble", "pebble", 0, true},
        {"pebble", "flint", 0, false},     {"crossbow", "pebble", 0, false},
        {"crossbow", "burr", 0, true},     {"brew", "catapult", 0, false},
        {"pebble", "catapult", 0, true},   {"band", "band", 0, false},
        {"loop", "band", 0, true},         {"brew", "brew", 0, true},
        {"loop", "loop", 0, true}, /* unknown, so the hero cannot tell that it is of no use */
    };
    Scene scene = scene_open_with((SceneSetup){GEAR}, "@.");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        scene_redraw(&scene, "@.");
        const FloorItems *const items = &scene.world->level->items;
        scene_give(&scene, cases[i].carried, 1);
        scene_put(&scene, cases[i].lying, point(2, 1));
        items->at[0].item.enchant = cases[i].enchant;
        scene_walk(&scene, "l");
        if ((items->count == 0) != cases[i].taken)
            fail_msg("with %s, %s", cases[i].carried, cases[i].lying);
        assert_int_equal(scene_said(&scene, "no need of that"), !cases[i].taken);
        assert_int_equal(scene_do(&scene, (Command){COMMAND_PICK_UP}), !cases[i].taken);
        assert_int_equal(items->count, 0);
    }
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_takes_only_what_the_hero_could_want),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
