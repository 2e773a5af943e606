#include "bot/bot.h"
#include "support/scene.h"

enum { TURNS_MAX = 30000 };

static Outcome play(Scene *scene, BotStyle style)
{
    Bot bot = {.style = style};
    const Summary *const summary = &scene->game->play.summary;
    while (summary->outcome == OUTCOME_NONE) {
        assert_true(view_turn(game_view(scene->game)) < TURNS_MAX);
        assert_true(scene_do(scene, bot_choose(&bot, game_view(scene->game))));
    }
    bot_free(&bot);
    return summary->outcome;
}

/* Every game that is tried must end, and no command in it may be refused. */
static void the_game_can_be_won(void **state)
{
    (void)state;
    Outcome outcome = OUTCOME_NONE;
    for (uint64_t seed = 1; seed <= 20 && outcome != OUTCOME_WON; seed++) {
        Scene scene = scene_open_dungeon((SceneSetup){.seed = seed});
        outcome = play(&scene, BOT_CAREFUL);
        assert_true(outcome == OUTCOME_DIED || scene.world->level->depth == 17);
        scene_close(&scene);
    }
    assert_int_equal(outcome, OUTCOME_WON);
}

static void recklessness_kills(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Scene scene = scene_open_dungeon((SceneSetup){.seed = seed});
        assert_int_equal(play(&scene, BOT_RECKLESS), OUTCOME_DIED);
        scene_close(&scene);
    }
}

static void it_steps_out_from_under_an_announced_blow(void **state)
{
    (void)state;
    const char *const mod = "monsters:\n  slugger: {name: slugger, glyph: \"Z\", iq: 150, hp: "
                            "9000, damage: 500, winds_up: true, attack_ms: 500}\n";
    Scene scene = scene_open_with((SceneSetup){.mod = mod}, ".....\n.@Z..\n.....");
    Bot bot = {.style = BOT_CAREFUL};
    for (int32_t turn = 0; turn < 30; turn++)
        assert_true(scene_do(&scene, bot_choose(&bot, game_view(scene.game))));
    assert_true(scene_said(&scene, "strikes empty ground") >= 3);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    bot_free(&bot);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_can_be_won),
        cmocka_unit_test(recklessness_kills),
        cmocka_unit_test(it_steps_out_from_under_an_announced_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
