/* Verifying and watching journals. */
#include "agent/view_json.h"
#include "store/rig.h"
#include "store/wild.h"

static void close_and_verify(Rig *rig)
{
    assert_true(rig_save(rig));
    const uint64_t hash = rig_close(rig);
    assert_verifies(rig, rig_path(rig, SUFFIX_JOURNAL).text, hash);
}

static void a_recording_verifies_across_saves_and_resumes(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    for (int32_t sitting = 0; sitting < 6; sitting++) {
        rig_play(rig, 50);
        if (sitting % 3)
            assert_true(rig_save(rig));
        rig_play(rig, sitting % 2 * 7);
        rig_close(rig);
        rig->threaded = !rig->threaded;
        rig_open(rig);
    }
    close_and_verify(rig);
}

static void commands_that_take_no_time_verify(void **state)
{
    Rig *const rig = *state;
    rig_open(rig);
    for (int32_t i = 0; i < 1000; i++)
        rig_do(rig, (Command){COMMAND_DROP, .slot = i % 2 ? PACK_SLOTS - 1 : -i - 1});
    assert_int_equal(game_now(rig->game).at_ms, 0);
    rig_play(rig, 5);
    close_and_verify(rig);
}

static bool thinks_for_the_dead(Game *game)
{
    for (const Bucket *bucket = game->director.buckets;
         bucket < game->director.buckets + BUCKET_COUNT; bucket++) {
        const Snapshot *const snapshot = bucket->flight ? bucket->snapshot->bytes : NULL;
        for (int32_t i = 0; snapshot && i < snapshot->count; i++)
            if (!world_find(&game->play.world, snapshot->thinkers[i].id))
                return true;
    }
    return false;
}

static void a_monster_that_dies_in_mid_thought_resumes_and_verifies(void **state)
{
    Rig *const rig = *state;
    rig_use_data(rig, STURDY "\nbuckets: {ai-0: {period_ms: 211}, ai-1: {period_ms: 211},"
                             " ai-2: {period_ms: 211}, ai-3: {period_ms: 211}}");
    rig_open(rig);
    for (int32_t i = 0; i < 3000 && !thinks_for_the_dead(rig->game); i++) {
        rig_settle(rig);
        game_command(rig->game, bot_choose(&rig->bot, game_view(rig->game)));
    }
    assert_true(thinks_for_the_dead(rig->game));
    assert_true(rig_save(rig));
    rig_close(rig);
    rig_open(rig);
    assert_string_equal(rig->notice.text, "");
    rig_play(rig, 10);
    close_and_verify(rig);
}

/* Beside the hero, by the wizard's command, so that the recording holds it. */
static ActorId conjure(Rig *rig, const char *id)
{
    const World *const world = &rig->game->play.world;
    const MonsterKind *const kind = CATALOG_FIND(world->catalog->monsters, id);
    const int32_t number = (int32_t)(kind - world->catalog->monsters.at);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(world->hero.body.at, dir);
        if (game_command(rig->game, (Command){COMMAND_WIZARD_SPAWN, .slot = number, .target = at}))
            return level_occupant(world->level, at)->id;
    }
    fail_msg("there is no room for a %s", id);
    return (ActorId){0};
}

static void a_dead_pack_leader_verifies(void **state)
{
    Rig *const rig = *state;
    rig_use_data(rig, STURDY "\nstatuses: {lifted: {name: lifted, iq: 100}}\nmonsters:\n"
                             "  dullard: {name: dullard, glyph: d, iq: 40, hp: 999, frequency: 0}\n"
                             "  ringleader: {like: dullard, hp: 1, aura: lifted}");
    rig_open(rig);
    World *const world = &rig->game->play.world;
    rig_do(rig, (Command){COMMAND_WIZARD});
    const ActorId leader = conjure(rig, "ringleader");
    const Actor *const follower = world_find(world, conjure(rig, "dullard"));
    rig_do(rig, (Command){COMMAND_WAIT});
    rig_settle(rig);
    assert_int_equal(follower->bucket, 0);
    for (int32_t i = 0; i < 50 && world_find(world, leader); i++) {
        const Dir dir = dir_toward(world->hero.body.at, world_find(world, leader)->at);
        rig_do(rig, (Command){COMMAND_MOVE, dir});
    }
    assert_int_equal(follower->bucket, 3);
    rig_play(rig, 10);
    close_and_verify(rig);
}

static void steer(Rig *rig, const char *line)
{
    ThreadsReport report;
    ThreadCommand command;
    game_report(rig->game, &report);
    if (!thread_command_parse(line, &report, &command, &rig->notice) ||
        !game_steer(rig->game, &command, &rig->notice))
        fail_msg("%s: %s", line, rig->notice.text);
}

static void run_frames(Rig *rig, int32_t frames)
{
    for (int32_t i = 0; i < frames; i++) {
        game_run(rig->game, horizon_at(game_now(rig->game).at_ms + 33, false), PATIENCE_NONE);
        if (i % 9 == 0)
            game_command(rig->game, bot_choose(&rig->bot, game_view(rig->game)));
        keeper_record(rig->keeper);
    }
}

/* Whether a batch is late is otherwise up to the scheduler. */
static void make_a_batch_late(Rig *rig)
{
    Director *const director = &rig->game->director;
    game_run(rig->game, horizon_at(director->buckets[0].cadence.next_ms, false), PATIENCE_ENDLESS);
    assert_true(game_input(rig->game, (Input){.kind = INPUT_MISSED, .bucket = 0}));
    assert_int_equal(director_await(director, 0, PATIENCE_ENDLESS), TASK_DONE);
}

static int32_t count_inputs(const Rig *rig, InputKind kind)
{
    RecordFile file = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    int32_t count = 0;
    for (int32_t i = 0; i < file.records.count; i++) {
        Input input;
        count += file.records.at[i].kind == RECORD_INPUT &&
                 recorded_input(&file.records.at[i], &input) && input.kind == kind;
    }
    records_free(&file);
    return count;
}

static void real_time_with_late_batches_and_broken_workers_verifies(void **state)
{
    static const char *const lines[] = {"pause ai-1", "kill ai-0", "resume ai-1", "restart ai-0"};
    Rig *const rig = *state;
    rig->threaded = true;
    rig->manager = manager_create((ManagerConfig){.never_restart = true, .jitter_us = 300});
    rig_open(rig);
    make_a_batch_late(rig);
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        run_frames(rig, 100);
        steer(rig, lines[i]);
        assert_true(rig_save(rig));
    }
    run_frames(rig, 100);
    rig_close(rig);
    assert_true(rig_try(rig, (RunWish){HERO}));
    assert_string_equal(rig->notice.text, "");
    run_frames(rig, 100);
    assert_true(count_inputs(rig, INPUT_LATE) > 0);
    assert_int_equal(count_inputs(rig, INPUT_STEER), COUNT_OF(lines));
    close_and_verify(rig);
}

static void assert_watchable_but_refused(Rig *rig)
{
    Recording *const recording = rig_recording(rig_path(rig, SUFFIX_JOURNAL).text);
    Verdict verdict;
    assert_false(rerun_verify(recording, rig->manager, false, &verdict, &rig->notice));
    assert_true(recording->stills.count >= 30);
    for (int32_t still = 0; still < recording->stills.count; still++)
        assert_non_null(recording_show(recording, still));
    recording_close(recording);
}

static void a_tampered_input_names_the_first_turn_that_differs(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    const int32_t turn = rig_tamper(rig, 12);
    assert_watchable_but_refused(rig);
    assert_holds(rig->notice.text, phrase("first differs at turn %d", turn + 1).text);
}

static void other_rules_are_named_and_can_be_watched(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    Recording *const recording = rig_recording(rig_path(rig, SUFFIX_JOURNAL).text);
    Bytes out = {0};
    recording->header.rules_version = RULES_VERSION + 1;
    header_put(&out, &recording->header, recording->catalog);
    for (int32_t i = 1; i < recording->file.records.count; i++)
        copy_record(&out, &recording->file.records.at[i]);
    write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &out);
    bytes_free(&out);
    recording_close(recording);
    assert_watchable_but_refused(rig);
    assert_holds(
        rig->notice.text,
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
    view_json(&json, view, &(Told){max_i64(0, view->events->count - 20), view->cues->count});
    json_close(&json);
    assert_int_equal(fclose(json.out), 0);
    uint64_t sum = text_hash(text) + (uint64_t)view->events->fresh_from;
    for (int32_t i = 0; i < grid_area(&view->chart->grid); i++)
        sum = sum * 31 + (uint64_t)(view->chart->tiles[i] << 8 | view->chart->grid.cells[i]);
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
    Rig *const rig = *state;
    VEC_OF(uint64_t) digests = {0};
    rig_open(rig);
    VEC_PUSH(&digests, digest(game_view(rig->game)));
    while (digests.count < 2 * KEY_FRAME_EVERY + 50 || game_view(rig->game)->depth < 2) {
        rig_play(rig, 1);
        VEC_PUSH(&digests, digest(game_view(rig->game)));
        assert_true(digests.count < 5000);
    }
    Recording *const recording = rig_recording(rig_path(rig, SUFFIX_JOURNAL).text);
    assert_int_equal(recording->stills.count, digests.count);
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

static Game *reloaded(Rig *rig, Manager *manager)
{
    Bytes saved = {0};
    game_save(rig->game, &saved);
    Archive archive = archive_loader(saved.at, saved.count);
    Game *const game = game_load((GameHost){rig->catalog, manager}, &archive);
    assert_string_equal(archive.error.text, "");
    bytes_free(&saved);
    return game;
}

/* Returns whether there was a new frame, which must show what the hero sees. */
static bool check_frame(Rig *rig, FrameWriter *writer, FrameReader *reader)
{
    Bytes payload = {0};
    const bool written = frame_write(writer, rig->game, false, &payload);
    if (written)
        assert_true(
            frame_read(reader, &(StoredRecord){RECORD_FRAME, 0, payload.at, payload.count}));
    bytes_free(&payload);
    return written;
}

/* UNDERBROOD_SEED picks another game. */
static void wild_play_is_shown_and_saved_whole(void **state)
{
    Rig *const rig = *state;
    const char *const seed = getenv("UNDERBROOD_SEED");
    Rng rng = {text_hash(seed ? seed : "")};
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    FrameWriter writer = {0};
    FrameReader *const reader = MEM_NEW(FrameReader, 1);
    reader->view.catalog = rig->catalog;
    Game *twin = NULL;
    rig_open(rig);
    rig_do(rig, (Command){COMMAND_WIZARD});
    for (int32_t i = 0; i < 900 && !rig_is_over(rig); i++) {
        if (i % 15 == 0) {
            assert_true(!twin || game_hash(twin) == game_hash(rig->game));
            game_destroy(twin);
            twin = reloaded(rig, manager);
        }
        const Command command = wild_command(game_view(rig->game), &rng);
        rig_do(rig, command);
        game_command(twin, command);
        game_run(twin, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        if (check_frame(rig, &writer, reader))
            assert_int_equal(digest(&reader->view), digest(game_view(rig->game)));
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
        RIG_TEST(a_recording_verifies_across_saves_and_resumes),
        RIG_TEST(commands_that_take_no_time_verify),
        RIG_TEST(a_monster_that_dies_in_mid_thought_resumes_and_verifies),
        RIG_TEST(a_dead_pack_leader_verifies),
        RIG_TEST(real_time_with_late_batches_and_broken_workers_verifies),
        RIG_TEST(a_tampered_input_names_the_first_turn_that_differs),
        RIG_TEST(other_rules_are_named_and_can_be_watched),
        RIG_TEST(every_frame_shows_what_the_hero_saw_in_any_order),
        RIG_TEST(wild_play_is_shown_and_saved_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
