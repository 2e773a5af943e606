/* Batches are measured however they are run, and a spike thinks the same again from its file. */
#include "store/spike_file.h"
#include "stress/harness.h"
#include "support/launch.h"
#include "support/scene.h"
#include "trace/nesting.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    StressOptions options;
    PhaseResult result;
    Harness *harness;
    Game *game;
    Nanos since;
} Horde;

static Catalog *base_catalog;

static Horde *open_horde(StressOptions options, int32_t monsters)
{
    Horde *const horde = MEM_NEW(Horde, 1);
    Error error;
    horde->options = options;
    horde->options.catalog = base_catalog;
    horde->since = clock_now();
    horde->harness = harness_open(&horde->options, &horde->result, true, &error);
    assert_non_null(horde->harness);
    phase_horde_spawn(horde->harness, monsters);
    horde->game = horde->harness->game;
    return horde;
}

static void play(Horde *horde, GameMs for_ms)
{
    harness_play(horde->harness, game_now(horde->game).at_ms + for_ms, PATIENCE_ENDLESS);
}

static void close_horde(Horde *horde)
{
    harness_close(horde->harness);
    free(horde);
}

static void assert_thinks_the_same_again(const Game *game)
{
    const Spike *const kept = &game->director.spike;
    RecordFile file = {0};
    SpikeFile spike;
    Error error;
    assert_non_null(kept->snapshot);
    spike_file_put(&file.bytes, game);
    records_scan(&file);
    assert_true(spike_file_get(&spike, &file, &error));
    void *const memory = mem_zeroed(1, think_run_size(spike.snapshot));
    const ThinkMeter *const again = think_run_measure(memory, spike.snapshot);
    assert_int_equal(again->plans_hash, kept->plans_hash);
    assert_memory_equal(again->profile.stage_work, kept->profile.stage_work,
                        sizeof kept->profile.stage_work);
    spike.snapshot->thinkers[0].epoch++;
    assert_int_not_equal(think_run_measure(memory, spike.snapshot)->plans_hash, kept->plans_hash);
    free(memory);
    spike_file_free(&spike);
    records_free(&file);
}

static void assert_flows_pass_through(const Capture *capture, SpanKind kind)
{
    for (const TraceSpan *end = capture->spans.at; end < capture->spans.at + capture->spans.count;
         end++) {
        int32_t earlier = 0;
        for (int32_t i = 0; end->kind == SPAN_ADOPT && i < capture->spans.count; i++) {
            const TraceSpan *const span = &capture->spans.at[i];
            earlier += span->kind == kind && span->flow == end->flow && span->end <= end->begin;
        }
        assert_int_equal(earlier, end->kind == SPAN_ADOPT);
    }
}

static void a_pooled_batch_has_stages_chunks_and_a_flow(void **state)
{
    (void)state;
    Horde *const horde = open_horde((StressOptions){.threaded = true, .helpers = 2}, 4400);
    Capture capture = {0};
    horde->game->director.queue.inspected = true;
    for (int32_t i = 0; i < 6; i++) { /* some of these captures are taken during a tick */
        play(horde, 130);
        capture_nested(&capture, horde->since);
    }
    for (SpanKind stage = SPAN_SURVEY; stage < SPAN_KIND_COUNT; stage++)
        assert_true(count_spans(&capture, "ai-0", stage, 0) >= 3);
    assert_true(count_spans(&capture, NULL, SPAN_DECIDE, SPAN_CHUNKS) +
                    count_spans(&capture, NULL, SPAN_DECIDE, SPAN_CHUNKS | SPAN_STOLEN) >=
                3);
    assert_true(count_spans(&capture, "main", SPAN_ADOPT, 0) >= 6);
    assert_flows_pass_through(&capture, SPAN_SNAPSHOT);
    assert_flows_pass_through(&capture, SPAN_TICK);
    assert_true(horde->game->director.buckets[0].profile.itemized);
    assert_thinks_the_same_again(horde->game);
    capture_free(&capture);
    close_horde(horde);
}

/* Helpers might do a whole batch before its worker has to sleep. */
static void check_sliced_batch(int32_t helpers)
{
    const SliceLimit slice = {100 * NANOS_PER_US, NANOS_PER_MS};
    Horde *const horde = open_horde(
        (StressOptions){.threaded = true, .helpers = helpers, .worker_slice = slice}, 4400);
    Capture capture = {0};
    const Bucket *const bucket = &horde->game->director.buckets[0];
    while (bucket->tally.adopted == 0)
        play(horde, 17);
    capture_nested(&capture, horde->since);
    const CapturedLane *const lane = capture_find_lane(&capture, "ai-0");
    SelfTimes times;
    Nanos in_stages = 0;
    capture_self_times(&capture, lane, horde->since, clock_now() - horde->since, &times, 1);
    for (int32_t i = lane->first; i < lane->first + lane->count; i++) {
        const TraceSpan *const span = &capture.spans.at[i];
        in_stages += span->kind >= SPAN_SURVEY && !span->flags ? span->end - span->begin : 0;
    }
    assert_true(helpers > 0 || (times.of[SPAN_SLEEP] > 0 && bucket->profile.wall < in_stages));
    assert_thinks_the_same_again(horde->game);
    capture_free(&capture);
    close_horde(horde);
}

static void sleep_between_slices_is_in_no_stages_time(void **state)
{
    (void)state;
    check_sliced_batch(0);
    check_sliced_batch(2);
}

static void a_batch_without_threads_is_measured_too(void **state)
{
    (void)state;
    for (int64_t work = 0; work <= 40; work += 40) {
        Horde *const horde = open_horde((StressOptions){.slice = {work}}, 200);
        Capture capture = {0};
        for (int32_t i = 0; i < 40; i++)
            play(horde, 17);
        capture_nested(&capture, horde->since);
        assert_true(count_spans(&capture, "main", work ? SPAN_SLICE : SPAN_TICK, 0) > 0);
        assert_true(horde->game->director.buckets[0].profile.stage_wall[STAGE_DECIDE] > 0);
        assert_thinks_the_same_again(horde->game);
        capture_free(&capture);
        close_horde(horde);
    }
}

static void recording_changes_no_game_and_allocates_nothing(void **state)
{
    (void)state;
    uint64_t hashes[2];
    int64_t allocations[2];
    for (int32_t recorded = 0; recorded < 2; recorded++) {
        trace_set_recording(recorded);
        Horde *const horde = open_horde((StressOptions){.threaded = true}, 200);
        const int64_t before = mem_allocations();
        play(horde, 3000);
        allocations[recorded] = mem_allocations() - before;
        assert_int_equal(horde->game->director.spike.snapshot != NULL, recorded);
        hashes[recorded] = game_hash(horde->game);
        close_horde(horde);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(allocations[0], allocations[1]);
}

static void the_spike_holds_its_snapshot_until_it_is_forgotten(void **state)
{
    (void)state;
    Horde *const horde = open_horde((StressOptions){.threaded = true}, 200);
    Spike *const spike = &horde->game->director.spike;
    play(horde, 500);
    spike->profile.wall = 1000 * NANOS_PER_SECOND; /* so that none is slower */
    const Buffer *const buffer = spike->buffer;
    const GameMs taken_ms = spike->snapshot->now_ms;
    play(horde, 3000);
    assert_int_equal(spike->snapshot->now_ms, taken_ms);
    assert_int_equal(buffer->references, 1);
    assert_thinks_the_same_again(horde->game);
    spike_forget(spike);
    assert_int_equal(buffer->references, 0);
    close_horde(horde);
}

static void a_stopped_batch_is_kept_with_its_times(void **state)
{
    (void)state;
    Horde *const horde = open_horde((StressOptions){.threaded = true}, 0);
    Harness *const harness = horde->harness;
    synthetic_overload(harness, 0);
    const Director *const director = &harness->game->director;
    while (!director->queue.slots[0].current.run ||
           !director->queue.slots[0].current.run->meter.stage_began[STAGE_SEARCH])
        harness_frame(harness);
    harness_thread_command(harness, "kill ai-0");
    assert_true(harness_await_rise(harness, &director->buckets[0].tally.lost, 1));
    assert_non_null(director->spike.snapshot);
    assert_false(director->spike.profile.finished);
    assert_true(director->spike.profile.stage_wall[STAGE_SEARCH] > 0);
    assert_int_equal(count_spans(&director->spike.spans, "ai-0", SPAN_TICK, SPAN_FAILED), 1);
    close_horde(horde);
}

static void the_bar_for_a_new_spike_falls_with_the_old_ones_age(void **state)
{
    (void)state;
    const Spike spike = {&(Snapshot){0}, {.wall = 800}, .submitted = 5};
    assert_int_equal(spike_threshold(&(Spike){0}, 5), 0);
    assert_int_equal(spike_threshold(&spike, 29 * NANOS_PER_SECOND), 800);
    assert_int_equal(spike_threshold(&spike, 61 * NANOS_PER_SECOND), 200);
    assert_int_equal(spike_threshold(&spike, 100000 * NANOS_PER_SECOND), 0);
}

static void expect_refusal(const uint8_t *bytes, int32_t size, const char *words)
{
    RecordFile file = {0};
    SpikeFile spike;
    Error error;
    bytes_append(&file.bytes, bytes, size);
    records_scan(&file);
    assert_false(spike_file_get(&spike, &file, &error));
    if (!strstr(error.text, words))
        fail_msg("\"%s\" lacks \"%s\"", error.text, words);
    spike_file_free(&spike);
    records_free(&file);
}

static void expect_refusal_under(const Game *game, int32_t rules_version, RecordKind kind,
                                 const Bytes *payload, const char *words)
{
    RunHeader header = header_of_new_run(game);
    Bytes file = {0};
    header.rules_version = rules_version;
    header_put(&file, &header, game->state.world.catalog);
    records_put(&file, kind, payload);
    expect_refusal(file.at, file.count, words);
    bytes_free(&file);
}

static void a_bad_file_is_refused_with_its_cause(void **state)
{
    (void)state;
    Scene scene = scene_open("@.=d");
    RecordFile file = {0};
    scene_run_to(&scene, 3000);
    spike_file_put(&file.bytes, scene.game);
    records_scan(&file);
    const StoredRecord *const record = records_last(&file, RECORD_SPIKE);
    Bytes payload = {0};
    bytes_append(&payload, record->payload, record->size);
    expect_refusal_under(scene.game, RULES_VERSION + 1, RECORD_SPIKE, &payload, "rules version");
    expect_refusal_under(scene.game, RULES_VERSION, RECORD_STATE, &payload, "no kept snapshot");
    payload.count--;
    expect_refusal_under(scene.game, RULES_VERSION, RECORD_SPIKE, &payload, "cannot be read");
    expect_refusal(file.bytes.at, 0, "empty");
    expect_refusal(file.bytes.at, 7, "no file of this game");
    for (int32_t size = record->offset - 2; size < file.bytes.count; size += 2)
        expect_refusal(file.bytes.at, size, "cut short");
    file.bytes.at[record->offset + 9] ^= 1;
    expect_refusal(file.bytes.at, file.bytes.count, "damaged");
    bytes_free(&payload);
    records_free(&file);
    scene_close(&scene);
}

static void think_fails_if_the_plans_differ(void **state)
{
    (void)state;
    Scene scene = scene_open("@.=d");
    Launcher launcher = {0};
    Bytes file = {0};
    Error error;
    launch_open(&launcher);
    const FilePath path = launch_path(&launcher, "other.spike");
    scene_run_to(&scene, 3000);
    scene.game->director.spike.plans_hash ^= 1;
    spike_file_put(&file, scene.game);
    assert_true(file_replace(path.text, &file, NULL, &error));
    assert_contains(launch_run(&launcher, 1, WORDS("think", path.text)), "NOT the same");
    assert_contains(launch_errors(&launcher), "the plans differ");
    bytes_free(&file);
    launch_close(&launcher);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pooled_batch_has_stages_chunks_and_a_flow),
        cmocka_unit_test(sleep_between_slices_is_in_no_stages_time),
        cmocka_unit_test(a_batch_without_threads_is_measured_too),
        cmocka_unit_test(recording_changes_no_game_and_allocates_nothing),
        cmocka_unit_test(the_spike_holds_its_snapshot_until_it_is_forgotten),
        cmocka_unit_test(a_stopped_batch_is_kept_with_its_times),
        cmocka_unit_test(the_bar_for_a_new_spike_falls_with_the_old_ones_age),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause),
        cmocka_unit_test(think_fails_if_the_plans_differ),
    };
    base_catalog = catalog_load(CATALOG_BUILT_IN, &(Diagnostics){0});
    trace_start(TRACE_SPANS_USUAL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    catalog_free(base_catalog);
    return failed;
}
