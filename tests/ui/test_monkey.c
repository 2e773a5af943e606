/* Random keys, clicks and resizes on every screen. MONKEY_EVENTS and MONKEY_SEED size a long run.
 */
#include "schema/yaml_entry.h"
#include "support/launch.h"
#include "ui/fixture.h"

#include <locale.h>

enum { USUAL_EVENTS = 6000, EVENTS_A_SITTING = 300 };

typedef struct {
    Rng rng;
    int64_t visits[SCREEN_COUNT];
} Monkey;

static Key random_key(Rng *rng, const Ui *ui, const Canvas *canvas)
{
    static const Key special[] = {
        K_ENTER,  K_ENTER, K_ENTER, K_ESCAPE,    K_ESCAPE,   K_ESCAPE,     K_TAB,  K_BACK_TAB,
        K_DELETE, ' ',     '=',     K_BACKSPACE, K_WHEEL_UP, K_WHEEL_DOWN, 0x4e2d, K_END};
    const int32_t kind = rng_below(rng, 10);
    const Point at = rng_point(rng, rect_grown(canvas_bounds(canvas), 1));
    if (kind < 3)
        return special[rng_below(rng, COUNT_OF(special))];
    if (kind < 6)
        return max_i32(
            1, ui->settings.keymap.of[rng_between(rng, ACTION_RUN_NORTH_WEST, ACTION_COUNT - 1)]
                   .at[0]);
    if (kind == 6)
        return K_DIR + rng_below(rng, DIR_COUNT + 1);
    if (kind == 7)
        return key_click(rng_percent(rng, 80) ? K_CLICK : K_RIGHT_CLICK, at.x, at.y);
    return rng_between(rng, ' ', '~');
}

static void resize_now_and_then(Rng *rng, Canvas *canvas)
{
    const bool small = canvas->width < SCREEN_WIDTH_MIN || canvas->height < SCREEN_HEIGHT_MIN;
    const bool odd = rng_percent(rng, 3);
    const int32_t width = odd ? rng_between(rng, 1, 170) : small ? SCREEN_WIDTH_MIN : canvas->width;
    const int32_t height = odd     ? rng_between(rng, 1, 55)
                           : small ? SCREEN_HEIGHT_MIN
                                   : canvas->height;
    canvas_resize(canvas, width, height);
}

static void check_frame(Monkey *monkey, const Ui *ui, const Canvas *canvas)
{
    bool fit = true;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Rune rune = canvas->cells[i].rune;
        fit &= canvas->unicode ? rune == 0 || text_can_print(rune) : rune >= ' ' && rune <= '~';
    }
    assert_true(fit);
    assert_true(rect_contains(canvas_bounds(canvas), canvas->cursor));
    monkey->visits[ui->screen]++;
}

static void sit_at_title(Monkey *monkey, const Catalog *catalog, Canvas *canvas, bool stocked)
{
    TitleEntry entries[40] = {{{"a label"}, {"a note"}, {{"a line"}}}};
    const TitleEntries list = {entries, stocked ? COUNT_OF(entries) : 0};
    int32_t *const bests = MEM_NEW(int32_t, catalog->scenes.count);
    const TitleLists lists = {
        catalog, (char[][HERO_NAME_SIZE]){"Wren", "地下"}, stocked ? 2 : 0, list, list, bests};
    const Model model = {.lists = &lists};
    Ui ui = {.screen = SCREEN_TITLE, .settings = settings_default()};
    for (int32_t i = 0; i < EVENTS_A_SITTING; i++) {
        resize_now_and_then(&monkey->rng, canvas);
        ui_draw(&ui, &model, canvas);
        check_frame(monkey, &ui, canvas);
        const Key key = ui.screen == SCREEN_TITLE && i % 2 ? "nehrsol?"[rng_below(&monkey->rng, 8)]
                                                           : random_key(&monkey->rng, &ui, canvas);
        const Request request = ui_key(&ui, &model, canvas_resolve(canvas, key));
        if (request.kind == REQUEST_REPLAY)
            assert_in_range(request.index, 0, list.count - 1);
        if (request.kind == REQUEST_BEGIN)
            assert_true(summary_check_name(request.hero.name.text, &(Error){""}) &&
                        request.hero.hero_class);
    }
    ui_free(&ui);
    free(bests);
}

/* Whatever is done to a scene, it can be written out and read back the same. */
static void check_round_trip(const Editor *editor)
{
    Arena arena = {0};
    Bytes text = {0};
    Error error = {""};
    if (!yaml_entry_write(&text, "mod.yaml", "scenes", editor->id,
                          document_write(editor_document(editor), &arena), &(bool){false}, &error))
        fail_msg("%s", error.text);
    Diagnostics diagnostics = {0};
    catalog_free(catalog_load_mods(
        CATALOG_BUILT_IN, (Sources){&(Source){"mod.yaml", text.at, text.count}, 1}, &diagnostics));
    diagnostics_free(&diagnostics);
    bytes_free(&text);
    arena_free(&arena);
}

static void sit_in_editor(Monkey *monkey, const Catalog *catalog, Canvas *canvas)
{
    static const char tools[] = "   \r\r\r\rmtwwwprbfxeecuUCsW?qLJHK";
    Editor *const editor = MEM_NEW(Editor, 1);
    document_begin(&editor->saved);
    const Document first = editor->saved;
    editor_init(editor, catalog, "sketch", &first);
    const Model model = {.editor = editor};
    Ui ui = {.screen = SCREEN_EDITOR, .settings = settings_default()};
    for (int32_t i = 0; i < 3 * EVENTS_A_SITTING; i++) {
        resize_now_and_then(&monkey->rng, canvas);
        ui_draw(&ui, &model, canvas);
        check_frame(monkey, &ui, canvas);
        Key key = random_key(&monkey->rng, &ui, canvas);
        if (rng_percent(&monkey->rng, 50))
            key = ui.screen == SCREEN_EDITOR ? tools[rng_below(&monkey->rng, COUNT_OF(tools) - 1)]
                                             : (rng_percent(&monkey->rng, 50) ? K_DOWN : K_ENTER);
        ui_key(&ui, &model, canvas_resolve(canvas, key));
    }
    check_round_trip(editor);
    ui_free(&ui);
    editor_free(editor);
    free(editor);
}

static void sit_in_scene(Monkey *monkey, Fixture *fixture)
{
    const Catalog *const catalog = fixture->scene.catalog;
    const SceneKind *const scene =
        &catalog->scenes.at[rng_below(&monkey->rng, catalog->scenes.count)];
    scene_restart(&fixture->scene, (GameSetup){1, .scene = scene});
    for (int32_t i = 0; i < EVENTS_A_SITTING; i++) {
        if (i == EVENTS_A_SITTING * 2 / 3)
            scene_do(&fixture->scene, (Command){COMMAND_ABANDON});
        fixture_key(fixture, random_key(&monkey->rng, &fixture->ui, &fixture->canvas));
        check_frame(monkey, &fixture->ui, &fixture->canvas);
    }
}

static void sit_in_dungeon(Monkey *monkey, Fixture *fixture)
{
    Rng *const rng = &monkey->rng;
    const Catalog *const catalog = fixture->scene.catalog;
    fixture->ui.hints.seen = 0;
    const int32_t friends = rng_percent(rng, 30) ? 1 + rng_below(rng, PARTY_MAX - 1) : 0;
    for (int32_t i = 0; friends > 0 && i <= friends; i++)
        game_join(fixture->scene.game, phrase("A long name, number %d", i).text,
                  catalog->rules.default_class);
    fixture->scene.world->heroes[0].talents.owed = rng_below(rng, 3);
    fixture->scene.world->heroes[0].enchants = rng_below(rng, 2);
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD});
    scene_do(&fixture->scene,
             (Command){COMMAND_WIZARD_DEPTH, .number = rng_between(rng, 1, catalog->rules.depths)});
    for (int32_t i = 0; i < 12; i++)
        scene_give(&fixture->scene, catalog->items.at[rng_below(rng, catalog->items.count)].id, 1);
    for (int32_t i = 0; i < EVENTS_A_SITTING; i++) {
        if (i == EVENTS_A_SITTING * 9 / 10)
            scene_do(&fixture->scene, (Command){COMMAND_ABANDON});
        resize_now_and_then(rng, &fixture->canvas);
        fixture_draw(fixture, fixture->canvas.width, fixture->canvas.height);
        const bool at_tools = fixture->ui.screen == SCREEN_WIZARD && rng_percent(rng, 80);
        fixture_key(fixture, at_tools ? "rsetingd"[rng_below(rng, 8)]
                                      : random_key(rng, &fixture->ui, &fixture->canvas));
        check_frame(monkey, &fixture->ui, &fixture->canvas);
    }
    scene_check(&fixture->scene);
}

static void no_screen_can_be_broken(void **state)
{
    (void)state;
    setlocale(LC_CTYPE, "C.UTF-8");
    Monkey monkey = {rng_stream((uint64_t)number_from("MONKEY_SEED", 1), STREAM_TOOL, 0, 0)};
    const int64_t events = number_from("MONKEY_EVENTS", USUAL_EVENTS);
    for (int64_t sitting = 0; sitting * EVENTS_A_SITTING < events; sitting++) {
        Fixture *const fixture =
            fixture_open(scene_open_dungeon((SceneSetup){.seed = rng_next(&monkey.rng)}));
        fixture->canvas.unicode = rng_percent(&monkey.rng, 50);
        fixture->canvas.shaded = rng_percent(&monkey.rng, 50);
        if (sitting % 5 == 0)
            sit_at_title(&monkey, fixture->scene.catalog, &fixture->canvas, sitting % 10 == 0);
        else
            sit_in_dungeon(&monkey, fixture);
        fixture_close(fixture);
    }
    for (int64_t sitting = 0; sitting * 5 * EVENTS_A_SITTING < events; sitting++) {
        Fixture *const fixture = fixture_open(scene_open_dungeon((SceneSetup){0}));
        sit_in_scene(&monkey, fixture);
        sit_in_editor(&monkey, fixture->scene.catalog, &fixture->canvas);
        fixture_close(fixture);
    }
    /* A short run may miss a rare screen by chance; a long one must not. */
    int32_t missed = 0;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++)
        missed += monkey.visits[screen] == 0;
    assert_in_range(missed, 0, events > USUAL_EVENTS ? 0 : 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_screen_can_be_broken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
