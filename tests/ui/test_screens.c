#include "ui/desk.h"

static const char MOD[] =
    "monsters:\n  dummy: {name: dummy, glyph: \"Z\", iq: 135, hp: 50, sleeps: 100, alertness: 0, "
    "roams: false, sight: 1}\n"
    "items:\n  pebble: {name: pebble, glyph: \"/\", type: missile, damage: 90}\n"
    "  bomb: {name: bomb, glyph: \"/\", type: missile, damage: 1, "
    "effects: {does: harm, amount: 1, on: all, around: target, radius: 1}}\n";

static Desk *open_room(void)
{
    return desk_open(scene_open_with((SceneSetup){.mod = MOD}, "@...Z.\n......"));
}

static void the_map_shows_the_fixed_labels(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, "j.");
    assert_shown(desk, "#@.....#");
    assert_shown(desk, "HP ");
    assert_shown(desk, "Depth 1   Turn 2");
    assert_shown(desk, "Z dummy");
    desk_close(desk);
}

static void look_tells_iq_and_worker_and_takes_no_time(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, "x");
    assert_shown(desk, "iq 135, worker ai-0");
    desk_type(desk, "h");
    assert_not_shown(desk, "iq 135");
    assert_int_equal(desk->scene.game->sequence, 0);
    desk_type(desk, "\r");
    assert_at(desk->scene.hero, 4, 1);
    desk_close(desk);
}

static void fire_aims_at_the_nearest_foe(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    scene_give(&desk->scene, "pebble", 2);
    desk_type(desk, "f");
    assert_shown(desk, "@***Z");
    assert_shown(desk, "100% to hit, for up to 90");
    desk_type(desk, "f");
    assert_null(scene_monster(&desk->scene, 'Z'));
    desk_close(desk);
}

static void abandoning_takes_the_word(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, "Qy\rQabandon\033");
    assert_int_equal(desk->scene.game->play.summary.outcome, OUTCOME_NONE);
    desk_type(desk, "Qabandon\r");
    assert_shown(desk, "gave up");
    assert_int_equal(desk_key(desk, K_ENTER), REQUEST_LEAVE);
    desk_close(desk);
}

static void the_panel_fits_and_keeps_clear_of_the_hero(void **state)
{
    (void)state;
    Desk *const desk = desk_open(scene_open_dungeon((SceneSetup){.seed = 3}));
    desk->scene.world->hero.immortal = true;
    desk_type(desk, "T");
    for (int32_t i = 0; i < 60; i++) {
        desk_type(desk, i % 4 ? "\t" : "o");
        const int32_t hero = canvas_row_with(&desk->canvas, "@");
        assert_true(hero >= 0 && hero < canvas_row_with(&desk->canvas, "THREADS"));
    }
    assert_shown(desk, "rst late");
    assert_shown(desk, " ai-3    idle     1999 ms 0.50/0.50");
    assert_not_shown(desk, "forced");
    desk_draw(desk, 120, 40);
    assert_shown(desk, "forced");
    desk_close(desk);
}

static void the_console_completes_recalls_and_warns(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, ":k\t\t2\r");
    assert_shown(desk, "This run is now unranked.");
    assert_shown(desk, "Worker ai-2 is dead. To bring it back: type :restart ai-2");
    desk_type(desk, ":reap\r");
    assert_not_shown(desk, " ai-2    dead");
    assert_not_shown(desk, "unranked");
    desk_type(desk, ":");
    desk_key(desk, K_UP);
    desk_key(desk, K_UP);
    assert_shown(desk, ":kill ai-2");
    desk_close(desk);
}

static void repeated_messages_are_merged(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, "gggm");
    assert_shown(desk, "There is nothing here. x3");
    desk_close(desk);
}

static void what_is_unseen_does_not_change_the_screen(void **state)
{
    (void)state;
    Desk *const one = desk_open(scene_open("..>.+.......@.......+####"));
    Desk *const other = desk_open(scene_open("####+.......@.......+.o>."));
    for (const char *key = "I.lx\t\033X\t\033v\033V\033"; *key; key++) {
        desk_key(one, *key);
        desk_key(other, *key);
        assert_memory_equal(one->canvas.cells, other->canvas.cells, 80 * 24 * sizeof(Cell));
    }
    desk_close(one);
    desk_close(other);
}

static void more_workers_than_fit_are_counted_and_scrolled_to(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk_type(desk, "T");
    const Model model = desk_model(desk);
    for (ThreadsReport *report = &desk->report; report->count < WORKERS_MAX; report->count++) {
        report->workers[report->count] = (WorkerReport){.state = WORKER_STALLED};
        text_format(report->workers[report->count].name, WORKER_NAME_SIZE, "w%d", report->count);
    }
    for (int32_t scrolled = 0; scrolled < 2; scrolled++) {
        canvas_resize(&desk->canvas, 80, 24);
        ui_draw(&desk->ui, &model, &desk->canvas);
        assert_shown(desk, scrolled ? "and 21 more, 17 in trouble" : "and 21 more, 21 in trouble");
        assert_shown(desk, scrolled ? " w31 " : " ai-0 ");
        assert_shown(desk, "@");
        for (int32_t i = 0; i < WORKERS_MAX; i++)
            ui_key(&desk->ui, &model, K_WHEEL_DOWN);
    }
    desk_close(desk);
}

static void a_crowd_is_listed_by_kind(void **state)
{
    (void)state;
    Desk *const desk = desk_open(scene_open("@.=ddddd\n..=ddddd\n..=ddddd\n..=ddddc"));
    assert_shown(desk, "thinks in");
    assert_shown(desk, "d dim one            x14");
    assert_shown(desk, "c clever one");
    desk_type(desk, "v");
    assert_shown(desk, "dim one, idles, health 20 of 20");
    assert_shown(desk, "3 south 7 east");
    desk_close(desk);
}

static void a_new_hero_never_takes_a_living_name(void **state)
{
    (void)state;
    Catalog *const catalog = scene_catalog("rules: {hero_name: Wren}");
    const Lobby lobby = {catalog, {"Wren", "Wren 2"}, 2};
    const Model model = {.lobby = &lobby};
    Ui ui = {.screen = SCREEN_TITLE};
    assert_int_equal(ui_key(&ui, &model, K_ENTER).kind, REQUEST_CONTINUE);
    assert_string_equal(ui.wish.name.text, "Wren");
    for (const char *key = "n\rwren\r"; *key; key++)
        assert_int_equal(ui_key(&ui, &model, *key).kind, REQUEST_NONE);
    assert_non_null(strstr(ui.notice.text, "still alive"));
    ui_key(&ui, &model, CONTROL('u'));
    assert_int_equal(ui_key(&ui, &model, K_ENTER).kind, REQUEST_BEGIN);
    assert_string_equal(ui.wish.name.text, "Wren 3");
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
    Desk *const desk = open_room();
    desk->canvas.shaded = true;
    desk_type(desk, "@");
    const int32_t bottom = canvas_row_with(&desk->canvas, "Esc back");
    const int32_t top = canvas_row_with(&desk->canvas, "Score");
    assert_in_range(top, 0, bottom - 1);
    for (int32_t y = top; y <= bottom; y++) {
        assert_int_equal(canvas_cell(&desk->canvas, 1, y)->rune, ' ');
        assert_int_equal(canvas_cell(&desk->canvas, 78, y)->rune, ' ');
    }
    desk_close(desk);
}

static void without_shades_the_cursor_stands_out_from_an_area(void **state)
{
    (void)state;
    Desk *const desk = open_room();
    desk->canvas.shaded = false;
    scene_give(&desk->scene, "bomb", 1);
    desk_type(desk, "f");
    const Point hero = canvas_find(&desk->canvas, "@***Z");
    assert_true(hero.y >= 0);
    assert_true(canvas_cell(&desk->canvas, hero.x + 5, hero.y)->style.attrs & ATTR_MARKED);
    assert_int_equal(canvas_cell(&desk->canvas, hero.x + 4, hero.y)->style.attrs,
                     ATTR_BOLD | ATTR_UNDERLINE);
    desk_close(desk);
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
        cmocka_unit_test(every_hint_fits_its_strip),
        cmocka_unit_test(repeated_messages_are_merged),
        cmocka_unit_test(a_wide_box_leaves_no_sliver_beside_it),
        cmocka_unit_test(without_shades_the_cursor_stands_out_from_an_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
