/* Monsters that hunt by ear, and the floors that ring or muffle. */
#include "support/scene.h"

static const char EARS[] =
    "terrain: {loud: {like: earth, noise: 6}, soft: {like: earth, muffles: true}}\n"
    "monsters:\n"
    "  ear: {name: ear, glyph: e, iq: 110, hp: 500, sight: 1, hearing: 300, by_ear: true,\n"
    "        conditions: rooted, shouts: 0, sleeps: 0}\n"
    "  mole: {like: ear, name: mole, glyph: m, by_ear: false}\n"
    "  dullard: {like: ear, name: dullard, glyph: d, iq: 0}\n"
    "  walker: {like: ear, name: walker, glyph: w, conditions: []}\n"
    "  caster: {like: ear, name: caster, glyph: c, spells: {says: hums, range: 9, cooldown: 99,\n"
    "           effects: {does: terrain, terrain: mud, radius: 0}}}\n";

static Scene open_on(const char *floor, const char *map)
{
    Scene scene = scene_open_with((SceneSetup){.mod = EARS}, map);
    scene_lay(&scene, floor, grid_interior(&scene.world->level->grid));
    return scene;
}

static void a_step_is_taken_for_the_hero_only_by_ear(void **state)
{
    (void)state;
    Scene scene = open_on("loud", "@......e\n........\n.......m");
    scene_walk(&scene, "l");
    scene_wait(&scene, 3);
    const Belief belief = scene_monster(&scene, 'e')->orders.belief;
    assert_true(belief.held);
    assert_at(&belief, 2, 1);
    assert_false(scene_monster(&scene, 'm')->orders.belief.held);
    scene_close(&scene);
}

static void the_belief_stays_at_the_last_loud_step(void **state)
{
    (void)state;
    Scene scene = open_on("loud", ".....@...d");
    scene_lay(&scene, "soft", (Rect){1, 1, 2, 1});
    scene_afflict(&scene, scene.hero, "hasted", 20);
    scene_run_to_firing(&scene, BUCKET_COUNT - 1);
    scene_walk(&scene, "hhhhh");
    scene_wait(&scene, 20);
    assert_at(&scene_monster(&scene, 'd')->orders.belief, 3, 1);
    scene_close(&scene);
}

static void a_muffling_floor_silences_even_a_heavy_tread(void **state)
{
    (void)state;
    Scene scene = open_on("soft", "@..");
    scene_afflict(&scene, scene.hero, "stoneskin", 20);
    scene_walk(&scene, "ll");
    assert_int_equal(scene.world->level->transients.last_noise, 0);
    scene_close(&scene);
}

static int32_t noises_of_a_fight_on(const char *floor)
{
    Scene scene = open_on(floor, "@e");
    scene_alert(&scene, scene_monster(&scene, 'e'));
    scene_walk(&scene, "lll");
    int32_t count = 0;
    for (int32_t i = 0; i < scene.world->level->transients.noise_count; i++)
        count += scene.world->level->transients.noises[i].kind == NOISE_FIGHT;
    scene_close(&scene);
    return count;
}

static void a_fight_on_a_muffling_floor_is_silent(void **state)
{
    (void)state;
    assert_true(noises_of_a_fight_on("earth") > 0);
    assert_int_equal(noises_of_a_fight_on("soft"), 0);
}

static void a_spell_falls_on_a_thrown_noise(void **state)
{
    (void)state;
    Scene scene = open_on("soft", "@.......c");
    scene_wait(&scene, 6);
    assert_int_equal(scene_said(&scene, "hums"), 0);
    assert_true(scene_throw(&scene, "ration", point(5, 1)));
    scene_wait(&scene, 6);
    assert_string_equal(scene_terrain(&scene, 5, 1), "mud");
    scene_close(&scene);
}

static void one_that_hunts_by_ear_walks_silently(void **state)
{
    (void)state;
    Scene scene = open_on("loud", "@........w");
    const Point start = scene_monster(&scene, 'w')->at;
    scene_alert(&scene, scene_monster(&scene, 'w'));
    scene_wait(&scene, 4);
    assert_false(point_equal(start, scene_monster(&scene, 'w')->at));
    assert_int_equal(scene.world->level->transients.last_noise, 0);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_taken_for_the_hero_only_by_ear),
        cmocka_unit_test(the_belief_stays_at_the_last_loud_step),
        cmocka_unit_test(a_muffling_floor_silences_even_a_heavy_tread),
        cmocka_unit_test(a_fight_on_a_muffling_floor_is_silent),
        cmocka_unit_test(a_spell_falls_on_a_thrown_noise),
        cmocka_unit_test(one_that_hunts_by_ear_walks_silently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
