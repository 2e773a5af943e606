/* Whose turn it is, by a clock that the tests set. */
#include "coop/party.h"
#include "coop/turns.h"
#include "support/monkey.h"

#define COUNTDOWN (5 * NANOS_PER_SECOND)
#define WAIT ((Command){COMMAND_WAIT})

typedef struct {
    Scene scene;
    Turns turns;
} Table;

static Table sit(const char *map, Point ben_at)
{
    const Scene scene = party_open(NULL, map, ben_at);
    return (Table){scene, {scene.game, COUNTDOWN, NO_PLAYER}};
}

/* Ben has a foe beside him, and Ada is safe behind a wall. */
static Table sit_with_ben_in_danger(void)
{
    Table table = sit("@..#.c", point(5, 1));
    scene_alert(&table.scene, scene_monster(&table.scene, 'c'));
    return table;
}

static void rise(Table *table)
{
    turns_free(&table->turns);
    scene_close(&table->scene);
}

/* Returns whether it was carried out at once. */
static bool order(Table *table, int32_t player, Command command, Nanos now)
{
    turns_order(&table->turns, player, command);
    turns_advance(&table->turns, now);
    return !table->turns.players[player].has_order;
}

static Presence presence_of(const Table *table, int32_t player)
{
    return table->scene.game->state.party.players[player].presence;
}

static void a_safe_hero_never_holds_the_clock(void **state)
{
    (void)state;
    Table table = sit("@.........", point(10, 1));
    for (int32_t i = 0; i < 6; i++)
        assert_true(order(&table, ADA, (Command){COMMAND_MOVE, DIR_E}, 0));
    assert_at(party_body(&table.scene, ADA), 7, 1);
    assert_at(party_body(&table.scene, BEN), 10, 1);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_HERE);
    rise(&table);
}

static void two_who_step_together_share_a_turn(void **state)
{
    (void)state;
    Table table = sit("@.......\n........", point(1, 2));
    for (int32_t i = 0; i < 5; i++) {
        assert_true(order(&table, ADA, (Command){COMMAND_MOVE, DIR_E}, 0));
        assert_true(order(&table, BEN, (Command){COMMAND_MOVE, DIR_E}, 0));
    }
    assert_int_equal(table.scene.world->now_ms, 4 * TURN_MS);
    rise(&table);
}

static void a_hero_in_danger_is_waited_for(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    assert_true(order(&table, ADA, WAIT, 0));
    assert_false(order(&table, ADA, WAIT, 0));
    assert_int_equal(table.turns.awaited, 1U << BEN);
    assert_int_equal(turns_advance(&table.turns, COUNTDOWN - 1), COUNTDOWN);
    assert_int_equal(table.scene.world->now_ms, 0);
    assert_true(order(&table, BEN, (Command){COMMAND_MOVE, DIR_E}, COUNTDOWN - 1));
    assert_false(table.turns.players[ADA].has_order);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_HERE);
    rise(&table);
}

static void one_who_is_away_costs_the_others_one_countdown(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    order(&table, ADA, WAIT, 0);
    order(&table, ADA, WAIT, 0);
    turns_advance(&table.turns, COUNTDOWN);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_AWAY);
    for (int32_t i = 0; i < 10; i++)
        assert_true(order(&table, ADA, WAIT, COUNTDOWN));
    assert_null(scene_monster(&table.scene, 'c')); /* his stand-in fought it */
    assert_true(order(&table, BEN, WAIT, COUNTDOWN));
    assert_int_equal(presence_of(&table, BEN), PRESENCE_HERE);
    rise(&table);
}

static void a_player_at_the_keyboard_is_not_passed_over(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    order(&table, ADA, WAIT, 0);
    order(&table, ADA, WAIT, 0);
    turns_note_activity(&table.turns, ADA);
    assert_int_equal(turns_advance(&table.turns, 1), COUNTDOWN);
    turns_note_activity(&table.turns, BEN);
    assert_int_equal(turns_advance(&table.turns, COUNTDOWN), 2 * COUNTDOWN);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_HERE);
    turns_advance(&table.turns, 2 * COUNTDOWN);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_AWAY);
    turns_note_activity(&table.turns, BEN);
    assert_int_equal(presence_of(&table, BEN), PRESENCE_HERE);
    rise(&table);
}

static void with_no_countdown_the_clock_waits_for_ever(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    table.turns.countdown = 0;
    order(&table, ADA, WAIT, 0);
    assert_false(order(&table, ADA, WAIT, 0));
    assert_int_equal(turns_advance(&table.turns, 1000 * COUNTDOWN), NANOS_FOREVER);
    assert_true(table.turns.players[ADA].has_order);
    rise(&table);
}

static void a_dropped_hero_follows(void **state)
{
    (void)state;
    Table table = sit(".@............", point(1, 1));
    turns_drop(&table.turns, BEN);
    for (int32_t i = 0; i < 10; i++)
        assert_true(order(&table, ADA, (Command){COMMAND_MOVE, DIR_E}, 0));
    assert_in_range(party_body(&table.scene, BEN)->at.x, 9, 11);
    turns_drop(&table.turns, ADA);
    assert_int_equal(scene_said(&table.scene, "You leave your hero"), 1);
    rise(&table);
}

static void with_nobody_playing_no_time_passes(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    turns_drop(&table.turns, ADA);
    turns_drop(&table.turns, BEN);
    assert_int_equal(turns_advance(&table.turns, 1000 * COUNTDOWN), NANOS_FOREVER);
    assert_int_equal(table.scene.world->now_ms, 0);
    rise(&table);
}

static void a_pause_holds_everyone_until_any_player_ends_it(void **state)
{
    (void)state;
    Table table = sit_with_ben_in_danger();
    turns_toggle_pause(&table.turns, BEN);
    assert_false(order(&table, ADA, WAIT, 1000 * COUNTDOWN));
    turns_toggle_pause(&table.turns, ADA);
    turns_advance(&table.turns, 1000 * COUNTDOWN);
    assert_false(table.turns.players[ADA].has_order);
    turns_toggle_pause(&table.turns, BEN);
    turns_drop(&table.turns, BEN);
    assert_true(order(&table, ADA, WAIT, 1000 * COUNTDOWN));
    rise(&table);
}

static void wander(Table *table, Rng *rng)
{
    Scene *const scene = &table->scene;
    Nanos now = 0;
    for (int32_t i = 0; i < 600 && scene->game->player->summary.outcome == OUTCOME_NONE; i++) {
        const int32_t player = rng_below(rng, PARTY_MAX);
        const Command command = monkey_command(rng, scene->world, &scene->world->heroes[player], 0);
        if (rng_percent(rng, 2))
            turns_drop(&table->turns, player);
        else if (command.kind != COMMAND_ABANDON)
            turns_order(&table->turns, player, command);
        turns_advance(&table->turns, now += rng_below(rng, 2) * COUNTDOWN);
        scene_check(scene);
        if (i % 200 == 199) {
            scene_reload(scene);
            table->turns.game = scene->game;
        }
    }
}

static void four_at_random_keep_the_world_sound(void **state)
{
    (void)state;
    Table table = {scene_open_dungeon((SceneSetup){0})};
    const Catalog *const catalog = table.scene.catalog;
    for (uint64_t seed = 1; seed <= (uint64_t)monkey_seeds(12); seed++) {
        Rng rng = rng_stream(seed, STREAM_TOOL, 0, 0);
        scene_restart(&table.scene, (GameSetup){seed});
        for (int32_t i = 0; i < PARTY_MAX; i++)
            game_join(table.scene.game, phrase("Hero %d", i).text,
                      &catalog->classes.at[i % catalog->classes.count]);
        game_command(table.scene.game, (Command){COMMAND_WIZARD});
        turns_free(&table.turns);
        table.turns = (Turns){table.scene.game, COUNTDOWN, NO_PLAYER};
        wander(&table, &rng);
    }
    rise(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_safe_hero_never_holds_the_clock),
        cmocka_unit_test(two_who_step_together_share_a_turn),
        cmocka_unit_test(a_hero_in_danger_is_waited_for),
        cmocka_unit_test(one_who_is_away_costs_the_others_one_countdown),
        cmocka_unit_test(a_player_at_the_keyboard_is_not_passed_over),
        cmocka_unit_test(with_no_countdown_the_clock_waits_for_ever),
        cmocka_unit_test(a_dropped_hero_follows),
        cmocka_unit_test(with_nobody_playing_no_time_passes),
        cmocka_unit_test(a_pause_holds_everyone_until_any_player_ends_it),
        cmocka_unit_test(four_at_random_keep_the_world_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
