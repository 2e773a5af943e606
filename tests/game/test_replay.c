/* The same seed and inputs give the same world: across threads, replays, saves and loads. */
#include "bot/bot.h"
#include "support/scene.h"

#include <stdlib.h>

typedef VEC_OF(Input) Inputs;

static void keep_input(void *context, const Input *input)
{
    VEC_PUSH((Inputs *)context, *input);
}

static bool is_over(const Scene *scene)
{
    return scene->game->player->summary.outcome != OUTCOME_NONE;
}

static void bot_plays(Scene *scene, int32_t turns, int32_t reload_every)
{
    Bot bot = {0};
    for (int32_t turn = 1; turn <= turns && !is_over(scene); turn++) {
        scene_do(scene, bot_choose(&bot, game_view(scene->game)));
        if (reload_every && turn % reload_every == 0)
            scene_reload(scene);
    }
    bot_free(&bot);
}

static uint64_t hash_of_bot_game(SceneSetup setup, int32_t turns, int32_t reload_every)
{
    Scene scene = scene_open_dungeon(setup);
    bot_plays(&scene, turns, reload_every);
    const uint64_t hash = game_hash(scene.game);
    scene_close(&scene);
    return hash;
}

static void threads_and_delays_change_nothing(void **state)
{
    (void)state;
    const uint64_t alone = hash_of_bot_game((SceneSetup){.seed = 1}, 200, 0);
    assert_int_not_equal(alone, hash_of_bot_game((SceneSetup){.seed = 2}, 200, 0));
    assert_int_equal(alone, hash_of_bot_game((SceneSetup){.seed = 1, .threaded = true}, 200, 0));
    assert_int_equal(
        alone,
        hash_of_bot_game((SceneSetup){.seed = 1, .threaded = true, .jitter_us = 300}, 200, 0));
}

static void reloading_every_few_turns_changes_nothing(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++)
        assert_int_equal(hash_of_bot_game((SceneSetup){.seed = seed}, 900, 0),
                         hash_of_bot_game((SceneSetup){.seed = seed}, 900, 7));
}

static int32_t count_of(const Inputs *inputs, InputKind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < inputs->count; i++)
        count += inputs->at[i].kind == kind;
    return count;
}

static Input through_archive(Input input)
{
    Bytes bytes = {0};
    Archive saver = archive_saver(&bytes);
    input_archive(&saver, &input);
    Archive loader = archive_loader(bytes.at, bytes.count);
    Input loaded = {0};
    input_archive(&loader, &loaded);
    assert_false(loader.failed);
    bytes_free(&bytes);
    return loaded;
}

static void spawn_and_give_are_stored_by_id_and_were_by_position(void **state)
{
    (void)state;
    const Command give = {COMMAND_WIZARD_GIVE, .index = 7, .id = "pebble"};
    const Command stored = through_archive((Input){.command = give, .sequence = 1}).command;
    assert_string_equal(stored.id, "pebble");
    assert_int_equal(stored.index, 0);

    /* Version, sequence, time, steps, kind of input, spawn, the monster's position, x and y. */
    static const int32_t version_1[] = {1, 1, 0, 0, INPUT_COMMAND, 14, 7, 3, 4};
    Bytes bytes = {0};
    Archive saver = archive_saver(&bytes);
    for (int32_t i = 0; i < COUNT_OF(version_1); i++)
        archive_number(&saver, version_1[i], 0, INT32_MAX);
    Archive loader = archive_loader(bytes.at, bytes.count);
    Input old;
    input_archive(&loader, &old);
    assert_true(!loader.failed && loader.left == 0);
    const Command spawn = through_archive(old).command;
    assert_true(spawn.kind == COMMAND_WIZARD_SPAWN && spawn.index == 7 && !*spawn.id);
    assert_true(point_equal(spawn.target, point(3, 4)));
    bytes_free(&bytes);
}

static void a_feint_is_stored_with_its_hunter(void **state)
{
    (void)state;
    const Command feint = {COMMAND_ABILITY, .hunter = {UINT64_C(1) << 40}};
    const Command stored = through_archive((Input){.command = feint, .sequence = 1}).command;
    assert_int_equal(stored.hunter.value, feint.hunter.value);
}

static void expect_same_replay(const Scene *played, Inputs *inputs)
{
    Scene scene = scene_open_dungeon((SceneSetup){SCENE_STURDY, .seed = played->world->seed});
    Input input = {0};
    for (int32_t i = 0; i < inputs->count; i++) {
        input = through_archive(inputs->at[i]);
        assert_true(game_replay(scene.game, &input));
    }
    assert_false(game_replay(scene.game, &input));
    assert_true(game_reach(scene.game, game_now(played->game)));
    assert_int_equal(game_hash(scene.game), game_hash(played->game));
    free(inputs->at);
    scene_close(&scene);
}

static void departures_given_by_hand_replay(void **state)
{
    (void)state;
    Inputs inputs = {0};
    Scene scene = scene_open_dungeon((SceneSetup){SCENE_STURDY, .seed = 4});
    scene.game->sink = (InputSink){keep_input, &inputs};
    for (int32_t i = 0; i < 16; i++) {
        const int32_t bucket = i % BUCKET_COUNT;
        bot_plays(&scene, 3, 0);
        scene_run_to_firing(&scene, bucket);
        assert_true(game_input(
            scene.game, (Input){.kind = i % 3 ? INPUT_MISSED : INPUT_LOST, .bucket = bucket}));
        game_advance(scene.game, horizon_at(scene.world->now_ms + 300, false));
    }
    assert_true(count_of(&inputs, INPUT_LATE) > 0);
    expect_same_replay(&scene, &inputs);
    scene_close(&scene);
}

static void impatient_play_with_broken_workers_replays(void **state)
{
    (void)state;
    static const char *const lines[] = {"pause ai-1",        "kill ai-0",    "resume ai-1",
                                        "inject ai-2 stall", "restart ai-0", "rate ai-3 300",
                                        "governor 0.5"};
    Inputs inputs = {0};
    Bot bot = {0};
    Scene scene = scene_open_dungeon(
        (SceneSetup){SCENE_STURDY, .seed = 5, .threaded = true, .jitter_us = 200});
    scene.game->sink = (InputSink){keep_input, &inputs};
    for (int32_t turn = 0; turn < 10 * COUNT_OF(lines); turn++) {
        Error reply;
        if (turn % 10 == 0 && !scene_thread_command(&scene, lines[turn / 10], &reply))
            fail_msg("%s: %s", lines[turn / 10], reply.text);
        game_command(scene.game, bot_choose(&bot, game_view(scene.game)));
        game_run(scene.game, HORIZON_NEXT_COMMAND, turn < 20 ? PATIENCE_ENDLESS : PATIENCE_NONE);
    }
    assert_true(count_of(&inputs, INPUT_LOST) > 0);
    assert_true(count_of(&inputs, INPUT_MISSED) > 0);
    expect_same_replay(&scene, &inputs);
    bot_free(&bot);
    scene_close(&scene);
}

static void a_game_saves_after_any_step(void **state)
{
    (void)state;
    Scene scene = scene_open("@..c.a.b\n"
                             "d..t...p");
    Scene unbroken = scene_open("@..c.a.b\n"
                                "d..t...p");
    for (int64_t steps = 1; !is_over(&scene); steps++) {
        game_run(scene.game, (AdvanceLimit){{GAME_MS_MAX, steps}, false}, PATIENCE_ENDLESS);
        scene_reload(&scene);
    }
    scene_run_to(&unbroken, GAME_MS_MAX);
    assert_int_equal(game_hash(scene.game), game_hash(unbroken.game));
    scene_close(&unbroken);
    scene_close(&scene);
}

static void a_game_saves_while_it_needs_a_batch_and_while_one_is_late(void **state)
{
    (void)state;
    Error reply;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.......c");
    assert_true(scene_thread_command(&scene, "kill ai-0", &reply));
    assert_int_equal(game_advance(scene.game, horizon_at(1000, false)), GAME_NEEDS_BATCH);
    scene_reload(&scene);
    assert_true(game_input(scene.game, (Input){.kind = INPUT_MISSED, .bucket = 0}));
    scene_reload(&scene);
    assert_true(game_input(scene.game, (Input){.kind = INPUT_LATE, .bucket = 0}));
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    scene_close(&scene);
}

static void a_save_cut_short_is_refused(void **state)
{
    (void)state;
    Bytes saved = {0};
    Scene scene = scene_open("@..c.d");
    scene_run_to(&scene, 125); /* every bucket has a batch in flight */
    game_save(scene.game, &saved);
    const GameHost host = {scene.catalog, manager_create((ManagerConfig){.jitter_us = 0}), false};
    for (int32_t size = 0; size < saved.count; size++) {
        Archive archive = archive_loader(saved.at, size);
        assert_null(game_load(host, &archive));
    }
    manager_destroy(host.manager);
    bytes_free(&saved);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_delays_change_nothing),
        cmocka_unit_test(reloading_every_few_turns_changes_nothing),
        cmocka_unit_test(departures_given_by_hand_replay),
        cmocka_unit_test(a_feint_is_stored_with_its_hunter),
        cmocka_unit_test(spawn_and_give_are_stored_by_id_and_were_by_position),
        cmocka_unit_test(impatient_play_with_broken_workers_replays),
        cmocka_unit_test(a_game_saves_after_any_step),
        cmocka_unit_test(a_game_saves_while_it_needs_a_batch_and_while_one_is_late),
        cmocka_unit_test(a_save_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
