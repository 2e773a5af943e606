/* The shipped lessons and puzzles can be won within par, and no puzzle by brute force.
 * A stored solution is a file of agent commands: `underbrood agent --scene ID <FILE` plays it. */
#include "agent/verbs.h"
#include "app/bot_game.h"
#include "player/fight.h"
#include "support/scene.h"

#include <string.h>

enum { LESSONS = 5, PUZZLES = 12, PAR_SLACK = 4, FIGHT_ACTIONS = 200, EASY_TURNS = 20 };

/* Each has loot to the west, and its goal to the east. */
#define EASY(id, row, mark, wire)                                                            \
    "  " id ":\n    map: |\n      #########################\n      #$...........@" row "#\n" \
    "      #########################\n    legend: [{mark: a, name: it, " mark "}]\n"         \
    "    wires: [{from: it, " wire "}]\n"

static const char EASY_SCENES[] = "scenes:\n" /* */
    EASY("easy_stairs", "..a......>", "terrain: plate", "on: trodden, does: wake")
        EASY("easy_item", "......+..a", "item: stone", "on: taken, does: win")
            EASY("easy_place", ".........a", "terrain: plate", "on: trodden, does: win")
                EASY("easy_kill", "......+..a", "monster: cellar_rat, found: asleep",
                     "on: died, does: win") EASY("easy_lever", "..a..G...>", "terrain: winch",
                                                 "on: trodden, does: open, radius: 4");

static Catalog *built_in;

static int open_host(void **state)
{
    static GameHost host;
    Diagnostics diagnostics = {0};
    built_in = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    host = (GameHost){built_in, manager_create((ManagerConfig){.never_restart = true})};
    *state = &host;
    return !host.catalog;
}

static int close_host(void **state)
{
    const GameHost *const host = *state;
    manager_destroy(host->manager);
    catalog_free(built_in);
    return 0;
}

static bool goes_on(Game *game)
{
    return game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS) != GAME_OVER;
}

/* The turn on which the stored solution wins, or -1. */
static int32_t solution_turns(GameHost host, const SceneKind *scene)
{
    FILE *const file =
        fopen(file_path("tests/fixtures/solutions/%s.txt", scene->vault.id).text, "r");
    assert_non_null(file);
    Game *const game = game_create(host, (GameSetup){1, .scene = scene});
    bool obeyed = true;
    for (char line[80]; goes_on(game) && obeyed && fgets(line, sizeof line, file);) {
        Instruction instruction;
        Error error;
        line[strcspn(line, "\n")] = '\0';
        obeyed = verbs_parse(line, game_view(game), &instruction, &error) &&
                 game_command(game, instruction.command);
    }
    const bool won = game->player->summary.outcome == OUTCOME_WON;
    const int32_t turns = won ? view_turn(game_view(game)) : -1;
    game_destroy(game);
    assert_int_equal(fclose(file), 0);
    return turns;
}

static void each_stored_solution_wins_at_or_just_under_par(void **state)
{
    const GameHost *const host = *state;
    int32_t won[SCENE_PUZZLE + 1] = {0};
    for (int32_t i = 0; i < host->catalog->scenes.count; i++) {
        const SceneKind *const scene = &host->catalog->scenes.at[i];
        if (scene->type == SCENE_PLAIN)
            continue;
        const int32_t turns = solution_turns(*host, scene);
        if (turns < 0)
            fail_msg("the solution of %s does not win", scene->vault.id);
        if (turns > scene->par || turns < scene->par - PAR_SLACK)
            fail_msg("%s is won in %d turns, but its par is %d", scene->vault.id, turns,
                     scene->par);
        won[scene->type]++;
    }
    assert_int_equal(won[SCENE_LESSON], LESSONS);
    assert_int_equal(won[SCENE_PUZZLE], PUZZLES);
}

static BotGameResult bot_plays(const Catalog *catalog, const SceneKind *scene, BotStyle style)
{
    const Options options = {.scene_id = scene->vault.id};
    return bot_game_play(
        &(BotGameSetup){&options, catalog, catalog_default_class(catalog, scene), style}, 1);
}

/* It fights while there is a foe to get at, and otherwise walks to the goal as a bot does. */
static bool fight_key_wins(GameHost host, const SceneKind *scene)
{
    Game *const game = game_create(host, (GameSetup){1, .scene = scene});
    Journey journey = {0};
    Bot walker = {.style = BOT_RECKLESS};
    for (int32_t i = 0; i < FIGHT_ACTIONS && goes_on(game); i++) {
        Command command;
        if (!fight_nearest(&journey.router, game_view(game), FIGHT_ASSISTED, NULL, &command))
            command = bot_choose(&walker, game_view(game));
        game_command(game, command);
    }
    const bool won = game->player->summary.outcome == OUTCOME_WON;
    bot_free(&walker);
    journey_free(&journey);
    game_destroy(game);
    return won;
}

static void no_puzzle_falls_to_a_bot_or_the_fight_key(void **state)
{
    const GameHost *const host = *state;
    for (int32_t i = 0; i < host->catalog->scenes.count; i++) {
        const SceneKind *const scene = &host->catalog->scenes.at[i];
        if (scene->type != SCENE_PUZZLE)
            continue;
        for (BotStyle style = BOT_RECKLESS; style <= BOT_PLAIN; style++)
            if (bot_plays(host->catalog, scene, style).outcome == OUTCOME_WON)
                fail_msg("the %s bot wins %s", BOT_STYLE_NAMES[style], scene->vault.id);
        if (fight_key_wins(*host, scene))
            fail_msg("the fight key wins %s", scene->vault.id);
    }
}

static void the_same_players_go_straight_for_each_kind_of_goal(void **state)
{
    const GameHost *const host = *state;
    Catalog *const catalog = scene_catalog(EASY_SCENES);
    int32_t played = 0;
    for (int32_t i = 0; i < catalog->scenes.count; i++) {
        const SceneKind *const scene = &catalog->scenes.at[i];
        if (strncmp(scene->vault.id, "easy_", strlen("easy_")) != 0)
            continue;
        for (BotStyle style = BOT_RECKLESS; style <= BOT_PLAIN; style++) {
            const BotGameResult result = bot_plays(catalog, scene, style);
            if (result.outcome != OUTCOME_WON || result.turns > EASY_TURNS)
                fail_msg("the %s bot strays in %s", BOT_STYLE_NAMES[style], scene->vault.id);
        }
        assert_true(fight_key_wins((GameHost){catalog, host->manager}, scene));
        played++;
    }
    assert_int_equal(played, 5);
    catalog_free(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_solution_wins_at_or_just_under_par),
        cmocka_unit_test(no_puzzle_falls_to_a_bot_or_the_fight_key),
        cmocka_unit_test(the_same_players_go_straight_for_each_kind_of_goal),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
