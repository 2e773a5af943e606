/* What the summary keeps for the epilogue, and the words that are chosen for it. */
#include "player/epilogue.h"
#include "ui/fixture.h"

#define STAIRS ((Command){COMMAND_STAIRS})

/* Each line here has more conditions, or a higher `at_least`, than any in data/ that could fit. */
#define STORY                                                                                  \
    "rules: {default_class: tester, boss_turns: 3, fall_damage: 97}\n"                         \
    "classes: {tester: {name: Tester, hp: 100, hp_per_level: 0, accuracy: 1000, damage: 99,\n" \
    "                   kit: {item: ration, count: 3}}}\n"                                     \
    "monsters: {king: {name: king, glyph: K, iq: 1, hp: 1, damage: 0, experience: 0,\n"        \
    "                  frequency: 0, roams: false, unique: true, boss: true}}\n"               \
    "epilogue:\n"                                                                              \
    "  a: {of: boss_slain, monster: king, text: '{name} died in the {region}.'}\n"             \
    "  b: {of: boss_passed, monster: king, text: '{hero} passed {name}.'}\n"                   \
    "  c: {of: boss_followed, monster: king, text: 'Caught on {depth}.'}\n"                    \
    "  d: {of: close_call, region: cellars, text: 'Down to {amount} by {name}.'}\n"            \
    "  e: {of: carried, item: ration, at_least: 1, text: 'A snack.'}\n"                        \
    "  f: {of: carried, item: ration, at_least: 3, text: 'A {picnic} of {amount}.'}\n"         \
    "  g: {of: carried, item: ration, at_least: 4, text: 'A feast.'}\n"                        \
    "  h: {of: carried, item: ration, outcomes: won, text: 'A victory dinner.'}\n"

/* Ends the run, by way of a save. */
static Epilogue finish(Scene *scene)
{
    Epilogue epilogue;
    assert_false(epilogue_write(game_view(scene->game), &epilogue));
    scene_reload(scene);
    game_command(scene->game, (Command){COMMAND_ABANDON});
    assert_true(epilogue_write(game_view(scene->game), &epilogue));
    return epilogue;
}

static void a_slain_boss_and_the_best_fitting_line_are_told(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){STORY}, "@K");
    scene_walk(&scene, "l");
    const Epilogue epilogue = finish(&scene);
    assert_non_null(strstr(epilogue.paragraphs[0], "The king died in the Root Cellars."));
    assert_null(strstr(epilogue.paragraphs[0], "passed"));
    assert_null(strstr(epilogue.paragraphs[0], "Down to"));
    assert_string_equal(epilogue.paragraphs[1], "A {picnic} of 3.");
    scene_close(&scene);
}

static void a_boss_that_is_passed_and_follows_is_told_twice(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){STORY}, "@>#K");
    const ActorId id = scene_monster(&scene, 'K')->id;
    scene_walk(&scene, "l");
    scene_do(&scene, STAIRS);
    Level *const level = scene.world->level;
    while (level->monsters.count > 0)
        level_remove(level, level->monsters.at[0]);
    level_sweep(level);
    level_move(level, scene.hero, level->exit);
    scene.game->state.sight_stale = true;
    scene_wait(&scene, 4);
    Actor *const king = world_find(scene.world, id);
    assert_non_null(king);
    scene_lay(&scene, "earth", rect_around(scene.hero->at, 0));
    scene_lay(&scene, "earth", rect_around(point_step(scene.hero->at, DIR_E), 0));
    level_move(level, king, point_step(scene.hero->at, DIR_E));
    scene_walk(&scene, "l");
    assert_non_null(strstr(finish(&scene).paragraphs[0], "Wren passed the king. Caught on 2."));
    scene_close(&scene);
}

static void the_closest_call_is_told_on_the_last_screen(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){STORY}, "@:"));
    scene_walk(&fixture->scene, "l");
    assert_non_null(strstr(finish(&fixture->scene).paragraphs[0], "Down to 3 by a fall."));
    ui_open(&fixture->ui, SCREEN_END);
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    assert_shown(fixture, "A {picnic} of 3.");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slain_boss_and_the_best_fitting_line_are_told),
        cmocka_unit_test(a_boss_that_is_passed_and_follows_is_told_twice),
        cmocka_unit_test(the_closest_call_is_told_on_the_last_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
