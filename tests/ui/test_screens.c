#include "ui/fixture.h"

static const char MOD[] =
    "monsters:\n  dummy: {name: dummy, glyph: \"Z\", iq: 135, hp: 50, sleeps: 100, alertness: 0, "
    "roams: false, sight: 1}\n"
    "items:\n  pebble: {name: pebble, glyph: \"/\", type: missile, damage: 90}\n"
    "  bomb: {name: bomb, glyph: \"/\", type: missile, damage: 1, "
    "effects: {does: harm, amount: 1, on: all, around: target, radius: 1}}\n";

static Fixture *open_room(void)
{
    return fixture_open(scene_open_with((SceneSetup){.mod = MOD}, "@...Z.\n......"));
}

static void the_map_shows_the_fixed_labels(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, "j.");
    assert_shown(fixture, "#@.....#");
    assert_shown(fixture, "HP ");
    assert_shown(fixture, "Depth 1   Turn 2");
    assert_shown(fixture, "Z dummy");
    fixture_close(fixture);
}

static void look_tells_iq_and_worker_and_takes_no_time(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, "x");
    assert_shown(fixture, "iq 135, worker ai-0");
    fixture_type(fixture, "h");
    assert_not_shown(fixture, "iq 135");
    assert_int_equal(fixture->scene.game->sequence, 0);
    fixture_type(fixture, "\r");
    assert_at(fixture->scene.hero, 4, 1);
    fixture_close(fixture);
}

static void fire_aims_at_the_nearest_foe(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    scene_give(&fixture->scene, "pebble", 2);
    fixture_type(fixture, "f");
    assert_shown(fixture, "@***Z");
    assert_shown(fixture, "100% to hit, for up to 90");
    fixture_type(fixture, "f");
    assert_null(scene_monster(&fixture->scene, 'Z'));
    fixture_close(fixture);
}

static void abandoning_takes_the_word(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, "Qy\rQabandon\033");
    assert_int_equal(fixture->scene.game->player->summary.outcome, OUTCOME_NONE);
    fixture_type(fixture, "Qabandon\r");
    assert_shown(fixture, "gave up");
    assert_int_equal(fixture_key(fixture, K_ENTER), REQUEST_LEAVE);
    fixture_close(fixture);
}

static void the_panel_fits_and_keeps_clear_of_the_hero(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open_dungeon((SceneSetup){.seed = 3}));
    fixture->scene.world->heroes[0].immortal = true;
    fixture_type(fixture, "T");
    for (int32_t i = 0; i < 60; i++) {
        fixture_type(fixture, i % 4 ? "\t" : "o");
        const int32_t hero = canvas_row_with(&fixture->canvas, "@");
        assert_true(hero >= 0 && hero < canvas_row_with(&fixture->canvas, "THREADS"));
    }
    assert_shown(fixture, "rst late");
    assert_shown(fixture, " ai-3    idle     1999 ms 0.50/0.50");
    assert_not_shown(fixture, "forced");
    fixture_draw(fixture, 120, 40);
    assert_shown(fixture, "forced");
    fixture_close(fixture);
}

static void the_console_completes_recalls_and_warns(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, ":k\t\t2\r");
    assert_shown(fixture, "This run is now unranked.");
    assert_shown(fixture, "Worker ai-2 is dead. To bring it back: type :restart ai-2");
    fixture_type(fixture, ":reap\r");
    assert_not_shown(fixture, " ai-2    dead");
    assert_not_shown(fixture, "unranked");
    fixture_type(fixture, ":");
    fixture_key(fixture, K_UP);
    fixture_key(fixture, K_UP);
    assert_shown(fixture, ":kill ai-2");
    fixture_close(fixture);
}

static void repeated_messages_are_merged(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, "gggm");
    assert_shown(fixture, "There is nothing here (3 times).");
    fixture_close(fixture);
}

static void what_is_unseen_does_not_change_the_screen(void **state)
{
    (void)state;
    Fixture *const one = fixture_open(scene_open("..>.+.......@.......+####"));
    Fixture *const other = fixture_open(scene_open("####+.......@.......+.o>."));
    for (const char *key = "I.lx\t\033X\t\033v\033V\033"; *key; key++) {
        fixture_key(one, *key);
        fixture_key(other, *key);
        assert_memory_equal(one->canvas.cells, other->canvas.cells, 80 * 24 * sizeof(Cell));
    }
    fixture_close(one);
    fixture_close(other);
}

static void more_workers_than_fit_are_counted_and_scrolled_to(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture_type(fixture, "T");
    const Model model = fixture_model(fixture);
    for (ThreadsReport *report = &fixture->report; report->count < WORKERS_MAX; report->count++) {
        report->workers[report->count] = (WorkerReport){.state = WORKER_STALLED};
        text_format(report->workers[report->count].name, WORKER_NAME_SIZE, "w%d", report->count);
    }
    for (int32_t scrolled = 0; scrolled < 2; scrolled++) {
        canvas_resize(&fixture->canvas, 80, 24);
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_shown(fixture,
                     scrolled ? "and 21 more, 17 in trouble" : "and 21 more, 21 in trouble");
        assert_shown(fixture, scrolled ? " w31 " : " ai-0 ");
        assert_shown(fixture, "@");
        for (int32_t i = 0; i < WORKERS_MAX; i++)
            ui_key(&fixture->ui, &model, K_WHEEL_DOWN);
    }
    fixture_close(fixture);
}

static void a_crowd_is_listed_by_kind(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@.=ddddd\n..=ddddd\n..=ddddd\n..=ddddc"));
    assert_shown(fixture, "thinks in");
    assert_shown(fixture, "d dim one            x14");
    assert_shown(fixture, "c clever one");
    fixture_type(fixture, "v");
    assert_shown(fixture, "dim one, idles, health 20 of 20");
    assert_shown(fixture, "3 south 7 east");
    fixture_close(fixture);
}

static void a_new_hero_never_takes_a_living_name(void **state)
{
    (void)state;
    Catalog *const catalog = scene_catalog("rules: {hero_name: Wren}");
    const TitleLists lists = {catalog, (char[][HERO_NAME_SIZE]){"Wren", "Wren 2"}, 2};
    const Model model = {.lists = &lists};
    Ui ui = {.screen = SCREEN_TITLE, .settings = settings_default()};
    Request request = ui_key(&ui, &model, K_ENTER);
    assert_int_equal(request.kind, REQUEST_CONTINUE);
    assert_string_equal(request.hero.name.text, "Wren");
    for (const char *key = "n\rwren\r"; *key; key++)
        assert_int_equal(ui_key(&ui, &model, *key).kind, REQUEST_NONE);
    assert_non_null(strstr(ui.notice.text, "still alive"));
    ui_key(&ui, &model, CONTROL('u'));
    request = ui_key(&ui, &model, K_ENTER);
    assert_int_equal(request.kind, REQUEST_BEGIN);
    assert_string_equal(request.hero.name.text, "Wren 3");
    ui_free(&ui);
    catalog_free(catalog);
}

static void a_screen_keeps_its_state_only_while_it_is_open(void **state)
{
    (void)state;
    Catalog *const catalog = scene_catalog("rules: {hero_name: Wren}");
    const Model model = {.lists = &(TitleLists){catalog}};
    Ui ui = {.screen = SCREEN_TITLE, .settings = settings_default()};
    const Key there_and_back[] = {'e',      '4',      K_ENTER, K_ENTER, 'X',
                                  K_ESCAPE, K_ESCAPE, '2',     K_ENTER, K_ENTER};
    for (int32_t i = 0; i < COUNT_OF(there_and_back); i++)
        assert_int_equal(ui_key(&ui, &model, there_and_back[i]).kind, REQUEST_NONE);
    const Request request = ui_key(&ui, &model, K_ENTER);
    assert_string_equal(request.hero.seed.text, "42");
    assert_string_equal(request.hero.name.text, "Wren");
    ui_free(&ui);
    catalog_free(catalog);
}

static void every_hint_fits_its_strip(void **state)
{
    (void)state;
    Canvas canvas = {0};
    for (Preset preset = PRESET_VI; preset <= PRESET_LAPTOP; preset++) {
        const Keymap keymap = keymap_of(preset);
        for (int32_t i = 0; hints_text(i); i++) {
            Pen pen = {&canvas, {0, 0, SCREEN_WIDTH_MIN - 8, 0}, .keymap = &keymap};
            pen_prose(&pen, STYLE_TEXT, hints_text(i));
            assert_in_range(pen.y, 0, 1);
            assert_int_equal(hints_parse_seen(hints_seen_text(UINT64_C(1) << i).text), UINT64_C(1)
                                                                                           << i);
        }
    }
}

static void a_wide_box_leaves_no_sliver_beside_it(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture->canvas.shaded = true;
    fixture_type(fixture, "@");
    const int32_t bottom = canvas_row_with(&fixture->canvas, "Esc back");
    const int32_t top = canvas_row_with(&fixture->canvas, "Score");
    assert_in_range(top, 0, bottom - 1);
    for (int32_t y = top; y <= bottom; y++) {
        assert_int_equal(canvas_cell(&fixture->canvas, 1, y)->rune, ' ');
        assert_int_equal(canvas_cell(&fixture->canvas, 78, y)->rune, ' ');
    }
    fixture_close(fixture);
}

static void without_shades_the_cursor_stands_out_from_an_area(void **state)
{
    (void)state;
    Fixture *const fixture = open_room();
    fixture->canvas.shaded = false;
    scene_give(&fixture->scene, "bomb", 1);
    fixture_type(fixture, "f");
    const Point hero = canvas_find(&fixture->canvas, "@***Z");
    assert_true(hero.y >= 0);
    assert_true(canvas_cell(&fixture->canvas, hero.x + 5, hero.y)->style.attrs & ATTR_MARKED);
    assert_int_equal(canvas_cell(&fixture->canvas, hero.x + 4, hero.y)->style.attrs,
                     ATTR_BOLD | ATTR_UNDERLINE);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_shows_the_fixed_labels),
        cmocka_unit_test(look_tells_iq_and_worker_and_takes_no_time),
        cmocka_unit_test(fire_aims_at_the_nearest_foe),
        cmocka_unit_test(abandoning_takes_the_word),
        cmocka_unit_test(the_panel_fits_and_keeps_clear_of_the_hero),
        cmocka_unit_test(the_console_completes_recalls_and_warns),
        cmocka_unit_test(what_is_unseen_does_not_change_the_screen),
        cmocka_unit_test(more_workers_than_fit_are_counted_and_scrolled_to),
        cmocka_unit_test(a_crowd_is_listed_by_kind),
        cmocka_unit_test(a_new_hero_never_takes_a_living_name),
        cmocka_unit_test(a_screen_keeps_its_state_only_while_it_is_open),
        cmocka_unit_test(every_hint_fits_its_strip),
        cmocka_unit_test(repeated_messages_are_merged),
        cmocka_unit_test(a_wide_box_leaves_no_sliver_beside_it),
        cmocka_unit_test(without_shades_the_cursor_stands_out_from_an_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
