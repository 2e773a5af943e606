/* The THREADS panel's pages for one thread and for the lanes, and its compact form. */
#include "player/think_profile.h"
#include "trace/trace.h"
#include "ui/fixture.h"

/* One monster is in view across the water, and one is behind a wall. */
static Fixture *open_panel(void)
{
    Fixture *const fixture = fixture_open(scene_open_with(
        (SceneSetup){.threaded = true,
                     .mod = "monsters: {yak: {name: yak, glyph: Y, iq: 1, frequency: 0},\n"
                            "  zebu: {name: zebu, glyph: Z, iq: 1, frequency: 0}}\n"},
        "@.=Y#####Z"));
    fixture_type(fixture, "T");
    return fixture;
}

static const Cell *yak_cell(const Fixture *fixture)
{
    const Point at = canvas_find(&fixture->canvas, "Y#");
    assert_true(rect_contains(fixture->ui.layout.map, at));
    return canvas_cell(&fixture->canvas, at.x, at.y);
}

static void the_compact_form_leaves_most_of_the_map_and_names_who_is_served(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    const Rgb marked = yak_cell(fixture)->style.paper;
    fixture_click(fixture, K_CLICK, "= compact", 0);
    assert_int_equal(fixture->ui.layout.threads.height, 1 + BUCKET_COUNT);
    assert_int_equal(canvas_row_with(&fixture->canvas, "Y yak  +1 more"),
                     canvas_row_with(&fixture->canvas, "ai-3 "));
    fixture_type(fixture, "T");
    assert_int_not_equal(yak_cell(fixture)->style.paper, marked);
    fixture_close(fixture);
}

static void a_workers_page_marks_its_monsters_and_play_goes_on(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    fixture_click(fixture, K_CLICK, "ai-2 ", 0);
    assert_shown(fixture, "[ai-2]");
    assert_false(yak_cell(fixture)->style.attrs & ATTR_REVERSE);
    fixture_type(fixture, "]..");
    assert_true(game_now(fixture->scene.game).at_ms >= 2 * TURN_MS);
    assert_true(yak_cell(fixture)->style.attrs & ATTR_REVERSE);
    for (const char *const *word = (const char *const[]){"[ai-3]", "CPU", "queued", "p50", "p99",
                                                         "steals", "paths", "yak #", NULL};
         *word; word++)
        assert_shown(fixture, *word);
    fixture_type(fixture, "]");
    assert_shown(fixture, "[main]");
    assert_shown(fixture, "snapshot");
    fixture_key(fixture, K_ESCAPE);
    assert_shown(fixture, "Hz/want");
    fixture_close(fixture);
}

static void a_ranked_run_is_not_told_what_is_out_of_sight(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    fixture_type(fixture, "..");
    fixture_click(fixture, K_CLICK, "ai-3 ", 0);
    assert_shown(fixture, "out of sight x1");
    assert_not_shown(fixture, "zebu");
    fixture->scene.game->player->summary.unranked = true;
    fixture_draw(fixture, 80, 24);
    assert_shown(fixture, "zebu x1");
    fixture_close(fixture);
}

static void one_key_opens_the_slowest_worker_at_its_costliest_kind(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    const Model model = fixture_model(fixture);
    const MonsterKind *const yak = CATALOG_FIND(fixture->scene.catalog->monsters, "yak");
    const ThinkProfile profile = {
        3, true, 9 * NANOS_PER_MS, .itemized = true,
        .kinds = {{{yak, .monsters = 3, .cpu = 8 * NANOS_PER_MS, .cells = 51000}}, 1}};
    WorkerReport *const slow = &fixture->report.workers[2];
    slow->profile = &profile;
    slow->ticks = slow->recent_count = 1;
    slow->recent[0] = slow->last_tick = profile.wall;
    slow->last_cpu = profile.wall / 3;
    ui_key(&fixture->ui, &model, ']');
    canvas_resize(&fixture->canvas, 80, 24);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    assert_shown(fixture, "[ai-2]");
    assert_shown(fixture, "tick 9.0ms  CPU 3.0ms (mostly off CPU)");
    assert_int_equal(canvas_row_with(&fixture->canvas, "yak x3"),
                     canvas_row_with(&fixture->canvas, "8.0ms 51000"));
    assert_shown(fixture, "yak x3");
    fixture_close(fixture);
}

static void frozen_lanes_stay_and_scroll_over_idle_time(void **state)
{
    (void)state;
    const Nanos long_ago = 1; /* before anything else that the lane holds */
    trace_span((TraceSpan){long_ago, long_ago + NANOS_PER_MS, .kind = SPAN_JOURNAL});
    Fixture *const fixture = open_panel();
    const ThreadsPanel *const panel = &fixture->ui.threads_panel;
    fixture_type(fixture, "#..");
    assert_shown(fixture, "# freeze");
    assert_not_shown(fixture, "JJ");
    fixture_type(fixture, "#");
    const int32_t spans = panel->capture.spans.count;
    fixture_type(fixture, "..");
    assert_shown(fixture, "frozen");
    assert_int_equal(panel->capture.spans.count, spans);
    for (Nanos before = 0; panel->middle != before;) {
        before = panel->middle;
        fixture_type(fixture, "[");
    }
    fixture_type(fixture, "((((((((((((((((");
    assert_true(panel->middle <= long_ago);
    assert_shown(fixture, ".J.");
    fixture_type(fixture, "!");
    assert_shown(fixture, "spike   |0");
    assert_true(panel->middle > long_ago);
    fixture_close(fixture);
}

static void a_long_log_does_not_squeeze_the_panel(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    fixture_type(fixture, "]");
    const int32_t height = fixture->ui.layout.threads.height;
    memset(fixture->ui.notice.text, 'w', sizeof fixture->ui.notice.text - 1);
    fixture_draw(fixture, 80, 24);
    assert_true(fixture->ui.layout.messages.height > 2);
    assert_int_equal(fixture->ui.layout.threads.height, height);
    fixture_close(fixture);
}

static void a_key_that_the_player_has_bound_is_not_the_panels(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    keymap_assign(&fixture->ui.settings.keymap, ACTION_WAIT, (Keys){{'#'}});
    assert_int_equal(fixture_key(fixture, '#'), REQUEST_COMMAND);
    assert_shown(fixture, "Hz/want");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_lanes_stay_and_scroll_over_idle_time),
        cmocka_unit_test(the_compact_form_leaves_most_of_the_map_and_names_who_is_served),
        cmocka_unit_test(a_workers_page_marks_its_monsters_and_play_goes_on),
        cmocka_unit_test(a_ranked_run_is_not_told_what_is_out_of_sight),
        cmocka_unit_test(one_key_opens_the_slowest_worker_at_its_costliest_kind),
        cmocka_unit_test(a_long_log_does_not_squeeze_the_panel),
        cmocka_unit_test(a_key_that_the_player_has_bound_is_not_the_panels),
    };
    trace_start(TRACE_SPANS_USUAL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
