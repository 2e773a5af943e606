/* The tide, and the Shell that steers it. */
#include "bot/bot.h"
#include "support/scene.h"

static const char CAST[] =
    "abilities: {beckon: {range: 9, cooldown: 20, charges: 1, effects: {does: sway, amount: 20}}}\n"
    "items: {queens_shell: {effects: []}}\n"
    "monsters:\n"
    "  grub: {name: grub, glyph: u, iq: 75, hp: 500, move_ms: 500, sleeps: 0, roams: false}\n"
    "  sage: {like: grub, name: sage, glyph: S, iq: 190}\n"
    "  barger: {like: grub, name: barger, glyph: B, barges: true}\n"
    "  stump: {like: grub, name: stump, glyph: s, move_ms: 10000, sight: 1, hearing: "
    "0}\n" SCENE_STURDY;

static Command take_shell(Scene *scene)
{
    scene_put(scene, "queens_shell", scene->hero->at);
    assert_true(scene_do(scene, (Command){COMMAND_PICK_UP}));
    const Talents *const talents = &scene->game->player->hero->talents;
    assert_string_equal(talents->at[talents->count - 1].perk->id, "beckon");
    return (Command){COMMAND_ABILITY, .index = talents->count - 1};
}

static void beckon(Scene *scene, Point at)
{
    Command command = take_shell(scene);
    command.target = at;
    assert_true(scene_do(scene, command));
}

static bool is_swayed(const Actor *monster)
{
    return monster->orders.tactic == TACTIC_SWAYED;
}

static void the_shell_teaches_what_only_its_bearer_can_do(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){CAST}, "@.....");
    const Hero *const hero = scene.game->player->hero;
    Command command = take_shell(&scene);
    command.target = point(4, 1);
    const int32_t slot = pack_find(&hero->pack, CATALOG_FIND(scene.catalog->items, "queens_shell"));
    assert_true(scene_do(&scene, (Command){COMMAND_DROP, .slot = slot}));
    scene_expect_refusal(&scene, command, "You need the Queen's Shell");
    assert_true(scene_do(&scene, (Command){COMMAND_PICK_UP}));
    assert_int_equal(hero->talents.count, command.index + 1);
    assert_true(scene_do(&scene, command));
    scene_close(&scene);
}

static void a_sway_outlasts_thoughts_and_then_ends(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){CAST}, "@...........\n............\n...........u");
    const Actor *const grub = scene_monster(&scene, 'u');
    beckon(&scene, point(6, 1));
    scene_wait(&scene, 5); /* at its own pace it would be only halfway */
    assert_true(point_steps(grub->at, point(6, 1)) <= 1);
    scene_reload(&scene);
    scene_wait(&scene, 13);
    assert_true(is_swayed(scene_monster(&scene, 'u')));
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_wait(&scene, 20);
    assert_false(is_swayed(scene_monster(&scene, 'u')));
    assert_int_equal(point_steps(scene_monster(&scene, 'u')->at, scene.hero->at), 1);
    scene_close(&scene);
}

static void the_cleverest_and_the_wounded_know_better(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){CAST}, "@....u...\n.........\n.......S.");
    beckon(&scene, point(9, 1));
    const Actor *const grub = scene_monster(&scene, 'u');
    assert_false(is_swayed(scene_monster(&scene, 'S')));
    assert_true(is_swayed(grub));
    for (int32_t throws = 0; throws < 3; throws++)
        assert_true(scene_throw(&scene, "stone", grub->at));
    scene_wait(&scene, 5);
    assert_false(is_swayed(grub));
    scene_close(&scene);
}

static void one_that_barges_gets_past_its_friends(void **state)
{
    (void)state;
    for (const char *glyph = "Bu"; *glyph; glyph++) {
        Scene scene = scene_open_with((SceneSetup){CAST}, phrase("@....ss%c", *glyph).text);
        scene_alert(&scene, scene_monster(&scene, *glyph));
        scene_wait(&scene, 20);
        assert_int_equal(scene_monster(&scene, *glyph)->at.x, *glyph == 'B' ? 2 : 8);
        scene_close(&scene);
    }
}

static Scene open_last_depth(const char *mod)
{
    Scene scene = scene_open_dungeon((SceneSetup){mod});
    game_command(scene.game, (Command){COMMAND_WIZARD});
    game_command(scene.game, (Command){COMMAND_WIZARD_IMMORTAL});
    take_shell(&scene);
    scene_do(&scene, (Command){COMMAND_WIZARD_DEPTH, .number = scene.catalog->rules.depths});
    return scene;
}

static int32_t count_hunters(const Scene *scene)
{
    const Actors *const monsters = &scene->world->level->monsters;
    int32_t count = 0;
    for (int32_t i = 0; i < monsters->count; i++)
        count += monsters->at[i]->orders.target.value == scene->hero->id.value;
    return count;
}

static void the_tide_is_seen_from_afar_and_comes_from_behind(void **state)
{
    (void)state;
    Scene scene = open_last_depth(NULL);
    const Level *const level = scene.world->level;
    const Actor *const queen = scene_monster(&scene, 'Q');
    const int32_t steps = point_steps(queen->at, scene.hero->at);
    assert_true(queen->at.y > scene.hero->at.y);
    assert_true(game_view(scene.game)->tide_count > 200);
    assert_non_null(view_terrain(game_view(scene.game), point(level->exit.x, level->exit.y + 1)));
    scene_wait(&scene, 20);
    assert_in_range(count_hunters(&scene), 200, level->monsters.count / 2);
    assert_true(point_steps(queen->at, scene.hero->at) < steps);
    scene_close(&scene);
}

static void a_region_without_a_tide_shows_and_draws_nobody(void **state)
{
    (void)state;
    Scene scene = open_last_depth("regions: {emergence: {tide: 0}}");
    const Level *const level = scene.world->level;
    assert_int_equal(game_view(scene.game)->tide_count, 0);
    assert_null(view_terrain(game_view(scene.game), point(level->exit.x, level->exit.y + 1)));
    scene_wait(&scene, 8);
    assert_true(count_hunters(&scene) < 50);
    scene_close(&scene);
}

/* The most that were swayed at once, in the first actions of a crossing. */
static int32_t most_swayed_by(BotStyle style)
{
    Scene scene = open_last_depth(NULL);
    Bot bot = {.style = style};
    int32_t most = 0;
    for (int32_t actions = 0; actions < 100; actions++) {
        const View *const view = game_view(scene.game);
        int32_t swayed = 0;
        for (int32_t i = 0; i < view->tide_count; i++)
            swayed += view->tide[i].swayed_turns > 0;
        most = max_i32(most, swayed);
        scene_do(&scene, bot_choose(&bot, view));
    }
    bot_free(&bot);
    scene_close(&scene);
    return most;
}

static void only_the_careful_bot_sways_and_it_sways_hundreds(void **state)
{
    (void)state;
    assert_true(most_swayed_by(BOT_CAREFUL) >= 200);
    assert_int_equal(most_swayed_by(BOT_PLAIN), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shell_teaches_what_only_its_bearer_can_do),
        cmocka_unit_test(a_sway_outlasts_thoughts_and_then_ends),
        cmocka_unit_test(the_cleverest_and_the_wounded_know_better),
        cmocka_unit_test(one_that_barges_gets_past_its_friends),
        cmocka_unit_test(the_tide_is_seen_from_afar_and_comes_from_behind),
        cmocka_unit_test(a_region_without_a_tide_shows_and_draws_nobody),
        cmocka_unit_test(only_the_careful_bot_sways_and_it_sways_hundreds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
