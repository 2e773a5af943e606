/* Verifying and watching journals. */
#include "agent/view_json.h"
#include "store/harness.h"
#include "store/wild.h"

static void close_and_verify(Harness *harness)
{
    assert_true(harness_save(harness));
    const uint64_t hash = harness_close(harness);
    assert_verifies(harness, harness_path(harness, SUFFIX_JOURNAL).text, hash);
}

static void a_recording_verifies_across_saves_and_resumes(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    for (int32_t sitting = 0; sitting < 6; sitting++) {
        harness_play(harness, 50);
        if (sitting % 3)
            assert_true(harness_save(harness));
        harness_play(harness, sitting % 2 * 7);
        harness_close(harness);
        harness->threaded = !harness->threaded;
        harness_open(harness);
    }
    close_and_verify(harness);
}

static void commands_that_take_no_time_verify(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    for (int32_t i = 0; i < 1000; i++)
        harness_do(harness, (Command){COMMAND_DROP, .slot = i % 2 ? PACK_SLOTS - 1 : -i - 1});
    assert_int_equal(game_now(harness->game).at_ms, 0);
    harness_play(harness, 5);
    close_and_verify(harness);
}

static bool thinks_for_the_dead(Game *game)
{
    for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        const Buffer *const submitted = game->director.queue.slots[bucket].current.snapshot;
        const Snapshot *const snapshot = submitted ? submitted->bytes : NULL;
        for (int32_t i = 0; snapshot && i < snapshot->count; i++)
            if (!world_find(&game->state.world, snapshot->thinkers[i].id))
                return true;
    }
    return false;
}

static void a_monster_that_dies_in_mid_thought_resumes_and_verifies(void **state)
{
    Harness *const harness = *state;
    harness_use_data(harness, STURDY "\nbuckets: {ai-0: {period_ms: 211}, ai-1: {period_ms: 211},"
                                     " ai-2: {period_ms: 211}, ai-3: {period_ms: 211}}");
    harness_open(harness);
    for (int32_t i = 0; i < 3000 && !thinks_for_the_dead(harness->game); i++) {
        harness_settle(harness);
        game_command(harness->game, bot_choose(&harness->bot, game_view(harness->game)));
    }
    assert_true(thinks_for_the_dead(harness->game));
    assert_true(harness_save(harness));
    harness_close(harness);
    harness_open(harness);
    assert_string_equal(harness->notice.text, "");
    harness_play(harness, 10);
    close_and_verify(harness);
}

/* Beside the hero, by the wizard's command, so that the recording holds it. */
static ActorId conjure(Harness *harness, const char *id)
{
    const World *const world = &harness->game->state.world;
    Command spawn = {COMMAND_WIZARD_SPAWN};
    text_append(spawn.id, sizeof spawn.id, "%s", id);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        spawn.target = point_step(world->heroes[0].body.at, dir);
        if (game_command(harness->game, spawn))
            return level_occupant(world->level, spawn.target)->id;
    }
    fail_msg("there is no room for a %s", id);
    return (ActorId){0};
}

static void a_dead_pack_leader_verifies(void **state)
{
    Harness *const harness = *state;
    harness_use_data(harness,
                     STURDY "\nstatuses: {lifted: {name: lifted, iq: 100}}\nmonsters:\n"
                            "  dullard: {name: dullard, glyph: d, iq: 40, hp: 999, frequency: 0}\n"
                            "  ringleader: {like: dullard, hp: 1, aura: lifted}");
    harness_open(harness);
    World *const world = &harness->game->state.world;
    harness_do(harness, (Command){COMMAND_WIZARD});
    const ActorId leader = conjure(harness, "ringleader");
    const Actor *const follower = world_find(world, conjure(harness, "dullard"));
    harness_do(harness, (Command){COMMAND_WAIT});
    harness_settle(harness);
    assert_int_equal(follower->bucket, 0);
    for (int32_t i = 0; i < 50 && world_find(world, leader); i++) {
        const Dir dir = dir_toward(world->heroes[0].body.at, world_find(world, leader)->at);
        harness_do(harness, (Command){COMMAND_MOVE, dir});
    }
    assert_int_equal(follower->bucket, 3);
    harness_play(harness, 10);
    close_and_verify(harness);
}

static void steer(Harness *harness, const char *line)
{
    ThreadsReport report;
    ThreadCommand command;
    game_report(harness->game, &report);
    if (!thread_command_parse(line, &report, &command, &harness->notice) ||
        !game_thread_command(harness->game, &command, &harness->notice))
        fail_msg("%s: %s", line, harness->notice.text);
}

static void run_frames(Harness *harness, int32_t frames)
{
    for (int32_t i = 0; i < frames; i++) {
        game_run(harness->game, horizon_at(game_now(harness->game).at_ms + 33, false),
                 PATIENCE_NONE);
        if (i % 9 == 0)
            game_command(harness->game, bot_choose(&harness->bot, game_view(harness->game)));
        saved_run_record(harness->saved);
    }
}

/* Whether a batch is late is otherwise up to the scheduler. */
static void make_a_batch_late(Harness *harness)
{
    Director *const director = &harness->game->director;
    game_run(harness->game, horizon_at(director->buckets[0].cadence.next_ms, false),
             PATIENCE_ENDLESS);
    assert_true(game_input(harness->game, (Input){.kind = INPUT_MISSED, .bucket = 0}));
    assert_int_equal(think_queue_await(&director->queue, 0, PATIENCE_ENDLESS), TASK_DONE);
}

static int32_t count_inputs(const Harness *harness, InputKind kind)
{
    RecordFile file = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
    int32_t count = 0;
    for (int32_t i = 0; i < file.records.count; i++) {
        Input input;
        count += file.records.at[i].kind == RECORD_INPUT &&
                 recorder_read_input(&file.records.at[i], &input) && input.kind == kind;
    }
    records_free(&file);
    return count;
}

static void real_time_with_late_batches_and_broken_workers_verifies(void **state)
{
    static const char *const lines[] = {"pause ai-1", "kill ai-0", "resume ai-1", "restart ai-0"};
    Harness *const harness = *state;
    harness->threaded = true;
    harness->manager = manager_create((ManagerConfig){.never_restart = true, .jitter_us = 300});
    harness_open(harness);
    make_a_batch_late(harness);
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        run_frames(harness, 100);
        steer(harness, lines[i]);
        assert_true(harness_save(harness));
    }
    run_frames(harness, 100);
    harness_close(harness);
    assert_true(harness_try(harness, (RunRequest){HERO}));
    assert_string_equal(harness->notice.text, "");
    run_frames(harness, 100);
    assert_true(count_inputs(harness, INPUT_LATE) > 0);
    assert_int_equal(count_inputs(harness, INPUT_THREAD_COMMAND), COUNT_OF(lines));
    close_and_verify(harness);
}

static void assert_watchable_but_refused(Harness *harness)
{
    Recording *const recording = harness_recording(harness_path(harness, SUFFIX_JOURNAL).text);
    Verdict verdict;
    assert_false(rerun_verify(recording, harness->manager, false, &verdict, &harness->notice));
    assert_true(recording->frames.count >= 30);
    for (int32_t still = 0; still < recording->frames.count; still++)
        assert_non_null(recording_show(recording, still));
    recording_close(recording);
}

static void a_tampered_input_names_the_first_turn_that_differs(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    const int32_t turn = harness_tamper(harness, 12);
    assert_watchable_but_refused(harness);
    assert_holds(harness->notice.text, phrase("first differs at turn %d", turn + 1).text);
}

static void other_rules_are_named_and_can_be_watched(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    Recording *const recording = harness_recording(harness_path(harness, SUFFIX_JOURNAL).text);
    Bytes out = {0};
    recording->header.rules_version = RULES_VERSION + 1;
    header_put(&out, &recording->header, recording->catalog);
    for (int32_t i = 1; i < recording->file.records.count; i++)
        copy_record(&out, &recording->file.records.at[i]);
    write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &out);
    bytes_free(&out);
    recording_close(recording);
    assert_watchable_but_refused(harness);
    assert_holds(
        harness->notice.text,
        phrase("version %d, and these are version %d", RULES_VERSION + 1, RULES_VERSION).text);
}

/* By way of the agent's JSON, and not the frame's own archiving, so that a field which that
 * forgets is caught. */
static uint64_t digest(const View *view)
{
    char *text = NULL;
    size_t size = 0;
    Json json = {open_memstream(&text, &size)};
    json_object(&json, NULL);
    view_json(&json, view,
              &(SentCounts){max_i64(0, view->messages->count - 20), view->cues->count});
    json_close(&json);
    assert_int_equal(fclose(json.out), 0);
    uint64_t sum = text_hash(text) + (uint64_t)view->messages->fresh_from;
    for (int32_t i = 0; i < grid_area(&view->known_map->grid); i++)
        sum =
            sum * 31 + (uint64_t)(view->known_map->tiles[i] << 8 | view->known_map->grid.cells[i]);
    for (int32_t i = 0; i < view->known_map->stains.count; i++) {
        const Stain *const stain = &view->known_map->stains.at[i];
        sum =
            sum * 31 + stain->color->rgb + (uint64_t)grid_index(&view->known_map->grid, stain->at);
    }
    free(text);
    return sum;
}

static void assert_shows(Recording *recording, int32_t still, const uint64_t *digests)
{
    const View *const view = recording_show(recording, still);
    assert_non_null(view);
    assert_int_equal(digest(view), digests[still]);
}

static void every_frame_shows_what_the_hero_saw_in_any_order(void **state)
{
    Harness *const harness = *state;
    VEC_OF(uint64_t) digests = {0};
    harness_open(harness);
    VEC_PUSH(&digests, digest(game_view(harness->game)));
    while (digests.count < 2 * KEY_FRAME_EVERY + 50 || game_view(harness->game)->depth < 2) {
        harness_play(harness, 1);
        VEC_PUSH(&digests, digest(game_view(harness->game)));
        assert_true(digests.count < 5000);
    }
    Recording *const recording = harness_recording(harness_path(harness, SUFFIX_JOURNAL).text);
    assert_int_equal(recording->frames.count, digests.count);
    for (int32_t still = 0; still < digests.count; still++)
        assert_shows(recording, still, digests.at);
    for (int32_t still = KEY_FRAME_EVERY + 4; still > KEY_FRAME_EVERY - 4; still--)
        assert_shows(recording, still, digests.at);
    for (uint64_t jump = 0; jump < 40; jump++)
        assert_shows(recording, (int32_t)(mix_u64(jump) % (uint64_t)digests.count), digests.at);
    const int32_t arrival = recording_find_depth(recording, 2);
    assert_int_equal(recording_show(recording, arrival)->depth, 2);
    assert_int_equal(recording_show(recording, arrival - 1)->depth, 1);
    const int32_t hundredth = recording_find_turn(recording, 100);
    assert_true(view_turn(recording_show(recording, hundredth)) >= 100);
    assert_true(view_turn(recording_show(recording, hundredth - 1)) < 100);
    recording_close(recording);
    free(digests.at);
}

static Game *reloaded(Harness *harness, Manager *manager)
{
    Bytes saved = {0};
    game_save(harness->game, &saved);
    Archive archive = archive_loader(saved.at, saved.count);
    Game *const game = game_load((GameHost){harness->catalog, manager}, &archive);
    assert_string_equal(archive.error.text, "");
    bytes_free(&saved);
    return game;
}

/* Returns whether there was a new frame, which must show what the hero sees. */
static bool check_frame(Harness *harness, FrameWriter *writer, FrameReader *reader)
{
    Bytes payload = {0};
    const bool written = frame_write(writer, harness->game, (FrameViewer){0}, false, &payload);
    if (written)
        assert_true(
            frame_read(reader, &(StoredRecord){RECORD_FRAME, 0, payload.at, payload.count}));
    bytes_free(&payload);
    return written;
}

/* UNDERBROOD_SEED picks another game. */
static void wild_play_is_shown_and_saved_whole(void **state)
{
    Harness *const harness = *state;
    const char *const seed = getenv("UNDERBROOD_SEED");
    Rng rng = {text_hash(seed ? seed : "")};
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    FrameWriter writer = {0};
    FrameReader *const reader = MEM_NEW(FrameReader, 1);
    reader->view.catalog = harness->catalog;
    Game *twin = NULL;
    harness_open(harness);
    harness_do(harness, (Command){COMMAND_WIZARD});
    for (int32_t i = 0; i < 900 && !harness_is_over(harness); i++) {
        if (i % 15 == 0) {
            assert_true(!twin || game_hash(twin) == game_hash(harness->game));
            game_destroy(twin);
            twin = reloaded(harness, manager);
        }
        const Command command = wild_command(game_view(harness->game), &rng);
        harness_do(harness, command);
        game_command(twin, command);
        game_run(twin, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        if (check_frame(harness, &writer, reader))
            assert_int_equal(digest(&reader->view), digest(game_view(harness->game)));
    }
    assert_true(reader->cues.count > 0);
    game_destroy(twin);
    manager_destroy(manager);
    frame_writer_free(&writer);
    frame_reader_free(reader);
    free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(a_recording_verifies_across_saves_and_resumes),
        HARNESS_TEST(commands_that_take_no_time_verify),
        HARNESS_TEST(a_monster_that_dies_in_mid_thought_resumes_and_verifies),
        HARNESS_TEST(a_dead_pack_leader_verifies),
        HARNESS_TEST(real_time_with_late_batches_and_broken_workers_verifies),
        HARNESS_TEST(a_tampered_input_names_the_first_turn_that_differs),
        HARNESS_TEST(other_rules_are_named_and_can_be_watched),
        HARNESS_TEST(every_frame_shows_what_the_hero_saw_in_any_order),
        HARNESS_TEST(wild_play_is_shown_and_saved_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
