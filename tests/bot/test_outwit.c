/* What the careful bot makes of beliefs, and how both careful styles slip past. Each scene with a
 * trick is also played by the plain style, which must not use it. */
#include "bot/bot.h"
#include "support/scene.h"

static const char PROPS[] =
    "monsters:\n"
    "  oaf: {like: dim, name: oaf, glyph: O, hp: 40, damage: 6}\n"
    "  ox: {like: oaf, name: ox, glyph: X, hp: 400, heavy: true}\n"
    "  snail: {like: oaf, name: snail, glyph: S, hp: 20, damage: 2, move_ms: 500}\n"
    "  sleeper: {like: frail, name: sleeper, glyph: z, alertness: 0}\n"
    "  sentry: {like: oaf, name: sentry, glyph: G, iq: 80, hp: 400, sight: 1, hearing: 100}\n"
    "items:\n"
    "  salve: {like: brew, name: salve, effects: {does: heal, amount: 60}}\n"
    "  rattle: {like: brew, name: rattle, type: lure, effects: {does: noise, amount: 20}}\n"
    "  club: {like: blade, name: club, damage: 5, ambush: 2}\n"
    "perks:\n"
    "  bluff: {name: Bluff, ability: feint}\n";

static const char BLUFFER[] = "classes: {tester: {gifts: [bluff]}}\n";

static Scene stage(const char *mod, const char *map)
{
    Scene scene = scene_open_with((SceneSetup){.props = PROPS, .mod = mod}, map);
    assert_true(scene_use(&scene, "club"));
    return scene;
}

static void play(Scene *scene, BotStyle style, int32_t commands)
{
    Bot bot = {.style = style};
    while (commands-- > 0 && game_view(scene->game)->summary->outcome == OUTCOME_NONE &&
           scene->world->level->depth == 1)
        assert_true(scene_do(scene, bot_choose(&bot, game_view(scene->game))));
    bot_free(&bot);
}

static void wait_until_hunted(Scene *scene)
{
    for (int32_t turns = 0; !view_is_hunting(&game_view(scene->game)->monsters[0]); turns++) {
        assert_true(turns < 20);
        scene_wait(scene, 1);
    }
}

static int32_t kills(Scene *scene)
{
    return game_view(scene->game)->summary->kills;
}

static const BotStyle STYLES[] = {BOT_CAREFUL, BOT_PLAIN};

static void it_sidesteps_a_belief_and_ambushes(void **state)
{
    (void)state;
    int32_t hits[BOT_STYLE_COUNT];
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        Scene scene = stage(NULL, ".........\n.........\n..@.....O\n.........\n.........");
        wait_until_hunted(&scene);
        play(&scene, STYLES[i], 30);
        assert_int_equal(kills(&scene), 1);
        assert_true(STYLES[i] == BOT_PLAIN || scene_said(&scene, "unawares") > 0);
        hits[STYLES[i]] = scene_said(&scene, "you (6)");
        scene_close(&scene);
    }
    assert_true(2 * hits[BOT_CAREFUL] < hits[BOT_PLAIN]);
}

static void it_feints_where_there_is_no_room_to_dodge(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        Scene scene = stage(BLUFFER, "#...\n@..O\n#...");
        scene_afflict(&scene, scene.hero, "stuck", 100);
        wait_until_hunted(&scene);
        play(&scene, STYLES[i], 20);
        assert_int_equal(kills(&scene), 1);
        assert_int_equal(scene_said(&scene, "You feint") > 0, STYLES[i] == BOT_CAREFUL);
        assert_int_equal(scene_said(&scene, "unawares") > 0, STYLES[i] == BOT_CAREFUL);
        scene_close(&scene);
    }
}

static void it_feints_a_heavy_foe_into_a_chasm(void **state)
{
    (void)state;
    Scene scene = stage(BLUFFER, "::::\n@..X\n::::");
    wait_until_hunted(&scene);
    play(&scene, BOT_CAREFUL, 8);
    assert_int_equal(scene_said(&scene, "blunders on"), 1);
    assert_null(scene_monster(&scene, 'X'));
    scene_close(&scene);
}

static void it_turns_one_foe_on_another(void **state)
{
    (void)state;
    Scene scene = stage(BLUFFER, "@..OO");
    wait_until_hunted(&scene);
    play(&scene, BOT_CAREFUL, 16);
    assert_true(scene_said(&scene, "The oaf hits another oaf") > 0);
    scene_close(&scene);
}

static void it_kills_the_leader_first(void **state)
{
    (void)state;
    for (int32_t leader = 0; leader < 2; leader++) {
        Scene scene = stage(NULL, "O@O");
        Actor *const *const pair = scene.world->level->monsters.at;
        const ActorId follower = pair[1 - leader]->id;
        level_enlist(scene.world->level, pair[0], 1);
        level_enlist(scene.world->level, pair[1], 1);
        pair[leader]->leads = true;
        wait_until_hunted(&scene);
        for (int32_t turns = 0; kills(&scene) == 0 && turns < 30; turns++)
            play(&scene, BOT_CAREFUL, 1);
        assert_int_equal(kills(&scene), 1);
        assert_non_null(level_find(scene.world->level, follower));
        scene_close(&scene);
    }
}

static bool carries_salve(Scene *scene)
{
    return pack_find(&game_view(scene->game)->hero.pack,
                     CATALOG_FIND(scene->catalog->items, "salve")) != NO_SLOT;
}

/* The plain style has no trick, and so leaves the loot. */
static void it_lures_a_guard_away_from_loot(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        Scene scene = stage(NULL, "@....G.\n.......\n.......\n.......\n"
                                  ".......\n.......\n.......\n.......");
        scene_give(&scene, "rattle", 1);
        scene_put(&scene, "salve", point(7, 1));
        scene_wait(&scene, 1);
        play(&scene, STYLES[i], 30);
        assert_int_equal(carries_salve(&scene), STYLES[i] == BOT_CAREFUL);
        assert_int_equal(scene.hero->hp, scene.hero->max_hp);
        scene_close(&scene);
    }
}

static void it_gives_up_loot_once_the_alarm_is_high(void **state)
{
    (void)state;
    for (int32_t high = 0; high <= 1; high++) {
        Scene scene = stage("rules: {alarm_turns: 50}", ">@....");
        scene_wait(&scene, high ? 200 : 0);
        scene_put(&scene, "salve", point(6, 1));
        scene_wait(&scene, 1);
        play(&scene, BOT_CAREFUL, 20);
        assert_int_equal(scene.world->level->depth, 2);
        assert_int_equal(carries_salve(&scene), !high);
        scene_close(&scene);
    }
}

static void it_goes_round_a_sleeper(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        Scene scene = scene_open_with((SceneSetup){.props = PROPS},
                                      "...............\n...............\n...............\n"
                                      "...............\n...............\n@......z......>");
        Actor *const sleeper = scene_monster(&scene, 'z');
        Bot bot = {.style = STYLES[i]};
        sleeper->asleep = true;
        for (int32_t turns = 0; scene.world->level->depth == 1; turns++) {
            assert_true(turns < 60 && point_steps(scene.hero->at, point(8, 6)) > 3);
            assert_true(scene_do(&scene, bot_choose(&bot, game_view(scene.game))));
        }
        assert_int_equal(kills(&scene), 0);
        bot_free(&bot);
        scene_close(&scene);
    }
}

static void it_leaves_a_slow_hunter_behind(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        Scene scene = stage(NULL, "S...@...................................>");
        wait_until_hunted(&scene);
        play(&scene, STYLES[i], 45);
        assert_int_equal(scene.world->level->depth, 2);
        assert_int_equal(scene_said(&scene, "You hit"), 0);
        scene_close(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sidesteps_a_belief_and_ambushes),
        cmocka_unit_test(it_feints_where_there_is_no_room_to_dodge),
        cmocka_unit_test(it_feints_a_heavy_foe_into_a_chasm),
        cmocka_unit_test(it_turns_one_foe_on_another),
        cmocka_unit_test(it_kills_the_leader_first),
        cmocka_unit_test(it_lures_a_guard_away_from_loot),
        cmocka_unit_test(it_goes_round_a_sleeper),
        cmocka_unit_test(it_leaves_a_slow_hunter_behind),
        cmocka_unit_test(it_gives_up_loot_once_the_alarm_is_high),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
