/* The rules that only a party meets. */
#include "coop/party.h"
#include "player/predict.h"

#include <string.h>

static void act(Scene *scene, int32_t player, Command command)
{
    while (!game_is_ready(scene->game, player))
        game_run(scene->game, (AdvanceLimit){{GAME_MS_MAX, INT64_MAX}, true, ~(1U << player)},
                 PATIENCE_ENDLESS);
    assert_true(game_command_for(scene->game, player, command));
}

static bool was_told(const Scene *scene, int32_t player, const char *words)
{
    const MessageLog *const log = &scene->game->state.party.players[player].messages;
    for (int64_t i = message_log_oldest(log); i < log->count; i++)
        if (strstr(message_log_get(log, i)->text, words))
            return true;
    return false;
}

static void a_party_holds_four_with_different_names(void **state)
{
    (void)state;
    Scene scene = party_open(NULL, "@....\n.....", point(2, 1));
    const HeroClass *const hero_class = scene.catalog->rules.default_class;
    assert_int_equal(game_join(scene.game, "Ben", hero_class), NO_PLAYER);
    assert_int_equal(game_join(scene.game, "Cy", hero_class), 2);
    assert_int_equal(game_join(scene.game, "Di", hero_class), 3);
    assert_int_equal(game_join(scene.game, "Ed", hero_class), NO_PLAYER);
    scene_check(&scene);
    scene_reload(&scene);
    assert_int_equal(game_view_for(scene.game, 3)->party_count, 4);
    assert_string_equal(game_view_for(scene.game, ADA)->party[3].name, "Di");
    scene_close(&scene);
}

static void heroes_change_places_and_do_each_other_no_harm(void **state)
{
    (void)state;
    Scene scene = party_open("items: {bomb: {like: note, name: bomb, effects: "
                             "[{does: harm, amount: 9, on: all, radius: 6}]}}",
                             "@......\n....o..", point(2, 1));
    act(&scene, ADA, (Command){COMMAND_MOVE, DIR_E});
    assert_at(party_body(&scene, ADA), 2, 1);
    assert_at(party_body(&scene, BEN), 1, 1);
    act(&scene, ADA, (Command){COMMAND_USE, .slot = scene_give(&scene, "bomb", 1)});
    assert_int_equal(scene_monster(&scene, 'o')->hp, 11);
    assert_int_equal(party_body(&scene, BEN)->hp, 100);
    scene_close(&scene);
}

static void heroes_who_keep_changing_places_in_a_doorway_are_struck(void **state)
{
    (void)state;
    Scene scene = party_open("monsters: {clever: {accuracy: 200}}", ".@c", point(1, 1));
    scene_alert(&scene, scene_monster(&scene, 'c'));
    for (int32_t turn = 0; turn < 20; turn++) {
        const int32_t front = party_body(&scene, ADA)->at.x == 2 ? ADA : BEN;
        act(&scene, ADA, (Command){COMMAND_MOVE, front == ADA ? DIR_W : DIR_E});
        act(&scene, BEN, (Command){COMMAND_WAIT});
    }
    assert_true(scene.game->state.fights.attacks >= 10);
    scene_close(&scene);
}

static void a_fallen_hero_leaves_the_prize_and_returns_below(void **state)
{
    (void)state;
    Scene scene = party_open("rules: {party_return_health: 40}", "@c#..\n###.>", point(5, 2));
    scene_give(&scene, "trophy", 1);
    party_body(&scene, ADA)->hp = 1;
    scene_alert(&scene, scene_monster(&scene, 'c'));
    for (int32_t i = 0; i < 4; i++)
        act(&scene, BEN, (Command){COMMAND_WAIT});
    assert_int_equal(party_body(&scene, ADA)->hp, 0);
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_NONE);
    assert_true(was_told(&scene, BEN, "Ada falls"));
    assert_int_equal(scene.world->level->items.count, 1);
    assert_false(game_command_for(scene.game, ADA, (Command){COMMAND_WAIT}));
    scene_reload(&scene);
    act(&scene, BEN, (Command){COMMAND_STAIRS});
    assert_int_equal(scene.world->level->depth, 2);
    assert_int_equal(party_body(&scene, ADA)->hp, 40);
    assert_in_range(point_steps(party_body(&scene, ADA)->at, party_body(&scene, BEN)->at), 1, 2);
    scene_check(&scene);
    scene_close(&scene);
}

static void the_run_ends_when_the_last_hero_falls(void **state)
{
    (void)state;
    Scene scene = party_open(NULL, "@c.", point(3, 1));
    party_body(&scene, ADA)->hp = party_body(&scene, BEN)->hp = 1;
    scene_alert(&scene, scene_monster(&scene, 'c'));
    assert_int_equal(
        game_run(scene.game, horizon_at((GameMs)40 * TURN_MS, false), PATIENCE_ENDLESS), GAME_OVER);
    for (int32_t i = ADA; i <= BEN; i++) {
        assert_int_equal(party_body(&scene, i)->hp, 0);
        assert_int_equal(game_view_for(scene.game, i)->summary->outcome, OUTCOME_DIED);
    }
    scene_close(&scene);
}

static void each_has_their_own_eyes_and_they_share_a_map(void **state)
{
    (void)state;
    Scene scene = party_open(NULL, "@.#..o", point(4, 1));
    assert_int_equal(game_view_for(scene.game, BEN)->monster_count, 1);
    assert_int_equal(game_view_for(scene.game, ADA)->monster_count, 0);
    assert_non_null(view_terrain(game_view_for(scene.game, ADA), point(5, 1)));
    scene_close(&scene);
}

static void chat_and_pings_reach_the_party_and_take_no_time(void **state)
{
    (void)state;
    Scene scene = party_open(NULL, "@.#...", point(5, 1));
    game_command_for(scene.game, ADA, (Command){COMMAND_SAY, .words = "100%s {subject} left"});
    game_command_for(scene.game, ADA, (Command){COMMAND_PING, .target = point(2, 1)});
    assert_true(was_told(&scene, BEN, "Ada: \"100%s {subject} left\""));
    assert_true(game_view_for(scene.game, BEN)->party[ADA].pings);
    assert_int_equal(game_view_for(scene.game, BEN)->party[ADA].ping.x, 2);
    assert_true(game_is_ready(scene.game, ADA));
    scene_close(&scene);
}

static int32_t monsters_below(Scene *scene, int32_t heroes)
{
    int32_t count = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        scene_restart(scene, (GameSetup){seed});
        for (int32_t i = 0; i < heroes; i++)
            game_join(scene->game, phrase("Hero %d", i).text, scene->catalog->rules.default_class);
        scene->game->state.travel_to = 3;
        game_settle(scene->game);
        count += scene->world->level->monsters.count;
    }
    return count;
}

static void squads_grow_with_the_party(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){"rules: {party_squads: 100}"});
    assert_true(monsters_below(&scene, 4) > monsters_below(&scene, 1) + 20);
    scene_close(&scene);
}

static void a_hero_can_help_another_but_not_hinder(void **state)
{
    (void)state;
    Scene scene = party_open(
        "items:\n"
        "  salve: {like: note, name: salve, type: wand, charges: 9, range: 6,\n"
        "    effects: {does: heal, amount: 5}}\n"
        "  hex: {like: salve, name: hex, effects: {does: status, status: stuck, amount: 9}}\n"
        "  hymn: {like: note, name: hymn, effects: {does: heal, amount: 5, on: allies, radius: "
        "3}}\n"
        "  dirge: {like: note, name: dirge, effects: [{does: stagger, amount: 500, on: all, "
        "radius: 3},\n"
        "    {does: status, status: stuck, amount: 9, on: all, radius: 3}]}",
        "@..o", point(2, 1));
    Actor *const ben = party_body(&scene, BEN);
    const Command salve = {COMMAND_USE, .slot = scene_give(&scene, "salve", 1), .target = ben->at};
    game_command_for(scene.game, ADA, salve);
    assert_true(was_told(&scene, ADA, "Ben is unhurt."));
    game_command_for(
        scene.game, ADA,
        (Command){COMMAND_USE, .slot = scene_give(&scene, "hex", 1), .target = ben->at});
    assert_true(was_told(&scene, ADA, "You will not harm Ben."));
    ben->hp = 50;
    act(&scene, ADA, salve);
    assert_int_equal(ben->hp, 55);
    act(&scene, ADA, (Command){COMMAND_USE, .slot = scene_give(&scene, "hymn", 1)});
    assert_true(ben->hp >= 60);
    act(&scene, ADA, (Command){COMMAND_USE, .slot = scene_give(&scene, "dirge", 1)});
    assert_int_equal(scene_monster(&scene, 'o')->statuses.count, 1);
    assert_int_equal(ben->statuses.count, 0);
    assert_false(was_told(&scene, BEN, "You reel"));
    scene_close(&scene);
}

static Phrase warning_of(const Scene *scene, Command command)
{
    const Harm harm = predict_command(game_view_for(scene->game, ADA), command).harm;
    return predict_warning(&harm);
}

static void a_prediction_allows_for_the_other_heroes(void **state)
{
    (void)state;
    Scene scene = party_open(
        "items:\n"
        "  hop: {like: note, name: hop, type: wand, charges: 9, range: 6, effects: {does: leap}}\n"
        "  trade: {like: hop, name: trade, effects: {does: swap}}",
        "@....", point(4, 1));
    const Point ben_at = party_body(&scene, BEN)->at;
    const Command hop = {COMMAND_USE, .slot = scene_give(&scene, "hop", 1), .target = ben_at};
    const Command trade = {COMMAND_USE, .slot = scene_give(&scene, "trade", 1), .target = ben_at};
    const Command step = {COMMAND_MOVE, DIR_E};
    assert_string_equal(warning_of(&scene, trade).text, "");
    scene_lay(&scene, "web", (Rect){3, 1, 1, 1});
    assert_string_equal(warning_of(&scene, hop).text, "That could land you in the tangle of webs.");
    level_move(scene.world->level, party_body(&scene, ADA), point(3, 1));
    assert_string_equal(warning_of(&scene, trade).text,
                        "That could land Ben in the tangle of webs.");
    assert_string_equal(warning_of(&scene, step).text,
                        "That could land Ben in the tangle of webs.");
    act(&scene, ADA, step);
    assert_true(actor_has(party_body(&scene, BEN), CONDITION_ROOTED));
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_party_holds_four_with_different_names),
        cmocka_unit_test(heroes_change_places_and_do_each_other_no_harm),
        cmocka_unit_test(heroes_who_keep_changing_places_in_a_doorway_are_struck),
        cmocka_unit_test(a_fallen_hero_leaves_the_prize_and_returns_below),
        cmocka_unit_test(the_run_ends_when_the_last_hero_falls),
        cmocka_unit_test(each_has_their_own_eyes_and_they_share_a_map),
        cmocka_unit_test(chat_and_pings_reach_the_party_and_take_no_time),
        cmocka_unit_test(squads_grow_with_the_party),
        cmocka_unit_test(a_hero_can_help_another_but_not_hinder),
        cmocka_unit_test(a_prediction_allows_for_the_other_heroes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
