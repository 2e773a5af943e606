/* The screen agrees with itself and with the game, and needs no colour to do so. */
#include "store/morgue.h"
#include "ui/fixture.h"
#include "ui/hud.h"

static void redraw(Fixture *fixture)
{
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
}

static void a_sleeper_is_not_said_to_think(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@....d"));
    assert_shown(fixture, "thinks");
    scene_monster(&fixture->scene, 'd')->asleep = true;
    redraw(fixture);
    assert_shown(fixture, "asleep");
    assert_not_shown(fixture, "thinks");
    fixture_type(fixture, "x");
    assert_shown(fixture, "is asleep");
    assert_not_shown(fixture, "thinks");
    fixture_close(fixture);
}

static void one_that_attacks_is_not_said_to_idle(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@d"));
    Actor *const monster = scene_monster(&fixture->scene, 'd');
    scene_alert(&fixture->scene, monster);
    monster->orders.tactic = TACTIC_NONE;
    fixture_type(fixture, "x");
    assert_shown(fixture, "hunts");
    assert_not_shown(fixture, "idles");
    fixture_close(fixture);
}

static Rune rune_before(const Fixture *fixture, const char *name)
{
    const Point at = canvas_find(&fixture->canvas, name);
    assert_true(at.y >= 0);
    return canvas_cell(&fixture->canvas, at.x - 2, at.y)->rune;
}

static void the_map_the_list_and_look_show_one_glyph(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@.."));
    const CloudKind *const gas = CATALOG_FIND(fixture->scene.catalog->clouds, "poison_gas");
    const TerrainKind *const spring = CATALOG_FIND(fixture->scene.catalog->terrain, "spring");
    scene_lay(&fixture->scene, "spring", (Rect){2, 1, 1, 1});
    level_put_cloud(fixture->scene.world->level, (Cloud){gas, {3, 1}, 9});
    fixture->canvas.unicode = true;
    fixture_type(fixture, ".");
    assert_int_equal(rune_before(fixture, spring->name), spring->symbol);
    assert_int_equal(rune_before(fixture, gas->name), gas->symbol);
    fixture_type(fixture, "xl");
    assert_int_equal(rune_before(fixture, spring->name), spring->symbol);
    fixture_type(fixture, "l");
    assert_int_equal(rune_before(fixture, gas->name), gas->symbol);
    fixture_close(fixture);
}

static void things_that_do_not_fit_the_list_are_counted(void **state)
{
    (void)state;
    enum { LYING = 30 };
    Fixture *const fixture =
        fixture_open(scene_open("@.....\n......\n......\n......\n......\n......"));
    for (int32_t i = 0; i < LYING; i++)
        scene_put(&fixture->scene, "blade", point(1 + i % 6, 2 + i / 6));
    fixture_type(fixture, ".");
    const Rect side = fixture->ui.layout.side;
    const int32_t named = side.height - 1 - canvas_row_with(&fixture->canvas, ") blade");
    assert_shown(fixture, phrase("and %d more things", LYING - named).text);
    fixture_close(fixture);
}

/* With many foes in view, each name is cut to four letters. */
static void eight_abilities_and_their_cooldowns_show_at_80x24(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        int32_t letters;
    } rooms[] = {{"@...", 99}, {"@.cdcdcd", 4}};
    for (int32_t room = 0; room < COUNT_OF(rooms); room++) {
        Fixture *const fixture = fixture_open(scene_open(rooms[room].map));
        const Catalog *const catalog = fixture->scene.catalog;
        Talents *const talents = &fixture->scene.world->heroes[0].talents;
        for (int32_t i = 0; i < catalog->perks.count && talents->count < 8; i++) {
            const Perk *const perk = &catalog->perks.at[i];
            if (!perk->ability || perk->ability->charges > 1)
                continue;
            talents->at[talents->count] = (Talent){perk};
            talents_spend(&talents->at[talents->count++], &BONUS_NONE, 0);
        }
        redraw(fixture);
        assert_int_equal(talents->count, 8);
        for (int32_t i = 0; i < talents->count; i++)
            assert_shown(fixture, phrase("%.*s %d", (int)rooms[room].letters,
                                         talents->at[i].perk->ability->name,
                                         view_ability_wait(game_view(fixture->scene.game), i))
                                      .text);
        fixture_close(fixture);
    }
}

static void an_ended_run_gives_true_names_and_counts_one_turn(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open_with(
        (SceneSetup){
            "items: {brew: {known: false}, note: {known: false},\n"
            "  murk: {name: murk, type: potion, glyph: '!', guise: true, frequency: 0},\n"
            "  scrawl: {name: scrawl, type: scroll, glyph: '?', guise: true, frequency: 0}}"},
        "@."));
    Scene *const scene = &fixture->scene;
    const int32_t slot = scene_give(scene, "brew", 1);
    scene_put(scene, "note", point(2, 1));
    scene_wait(scene, 1);
    assert_true(game_view(scene->game)->hero.pack.slots[slot].kind->guise);
    scene_do(scene, (Command){COMMAND_ABANDON});
    const View *const view = game_view(scene->game);
    assert_string_equal(look_place_name(view, point(2, 1)).text, "a note");
    char text[4096] = "";
    FILE *const out = fmemopen(text, sizeof text - 1, "w");
    morgue_write(view, (Sources){0}, out);
    fclose(out);
    assert_non_null(strstr(text, "a brew"));
    assert_non_null(strstr(text, "after 1 turn."));
    assert_null(strstr(text, "Discoveries"));
    fixture_close(fixture);
}

static void a_death_in_real_time_leaves_no_clock_or_old_notice(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@c"));
    fixture_type(fixture, "..o");
    assert_shown(fixture, "after you");
    fixture->scene.hero->hp = 1;
    scene_run_to(&fixture->scene, fixture->scene.world->now_ms + (GameMs)4 * TURN_MS);
    Model model = fixture_model(fixture);
    model.clock = CLOCK_RUNNING;
    ui_observe(&fixture->ui, model.view);
    canvas_resize(&fixture->canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    assert_shown(fixture, "You die");
    assert_not_shown(fixture, "after you");
    assert_not_shown(fixture, "Real time");
    fixture_close(fixture);
}

/* What a step on to a glyph means. Two things of different meanings must not share one. */
typedef enum { HARMLESS, HARMFUL, DEADLY, WAY_ON, CREATURE, MARK } Meaning;

typedef struct {
    const char *id;
    Rune glyph, symbol;
    Meaning meaning;
} Sign;

typedef VEC_OF(Sign) Signs;

static Meaning meaning_of(const TerrainKind *terrain)
{
    if (terrain->leads != LEADS_NOWHERE)
        return WAY_ON;
    if (terrain_is_open(terrain) && !(terrain->passes & PASSES_WALK))
        return terrain->passes & PASSES_SWIM ? HARMFUL : DEADLY;
    return terrain->on_enter.count > 0 && !*terrain->says ? HARMFUL : HARMLESS;
}

static Signs signs_of(const Catalog *catalog)
{
    Signs signs = {0};
    VEC_PUSH(&signs, ((Sign){"belief", BELIEF_GLYPH, 0, MARK}));
    VEC_PUSH(&signs, ((Sign){"footwork", FOOTWORK_GLYPH, 0, MARK}));
    for (int32_t i = 0; i < catalog->terrain.count; i++) {
        const TerrainKind *const it = &catalog->terrain.at[i];
        VEC_PUSH(&signs, ((Sign){it->id, it->glyph, it->symbol, meaning_of(it)}));
    }
    for (int32_t i = 0; i < catalog->clouds.count; i++) {
        const CloudKind *const it = &catalog->clouds.at[i];
        VEC_PUSH(&signs, ((Sign){it->id, it->glyph, it->symbol, it->harmful ? HARMFUL : HARMLESS}));
    }
    for (int32_t i = 0; i < catalog->traps.count; i++)
        VEC_PUSH(&signs, ((Sign){catalog->traps.at[i].id, catalog->traps.at[i].glyph, 0, HARMFUL}));
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        VEC_PUSH(&signs,
                 ((Sign){catalog->monsters.at[i].id, catalog->monsters.at[i].glyph, 0, CREATURE}));
    return signs;
}

static void no_two_signs_that_matter_differ_only_by_colour(void **state)
{
    (void)state;
    Catalog *const catalog = catalog_load_with((Sources){0}, &(Diagnostics){0});
    const Signs signs = signs_of(catalog);
    int32_t alike = 0;
    for (const Sign *a = signs.at; a < signs.at + signs.count; a++)
        for (const Sign *b = signs.at; b < a; b++)
            if (a->meaning != b->meaning &&
                (a->glyph == b->glyph ||
                 (a->symbol ? a->symbol : a->glyph) == (b->symbol ? b->symbol : b->glyph))) {
                print_error("%s looks like %s\n", a->id, b->id);
                alike++;
            }
    assert_int_equal(alike, 0);
    free(signs.at);
    catalog_free(catalog);
}

static int32_t count_on_level_map(const Fixture *fixture, Rune rune)
{
    int32_t count = 0;
    for (int32_t i = fixture->canvas.width;
         i < fixture->canvas.width * (fixture->canvas.height - 1); i++)
        count += fixture->canvas.cells[i].rune == rune;
    return count;
}

static void without_shades_the_small_map_tells_edges_scrolls_and_lava_apart(void **state)
{
    (void)state;
    char map[128] = "@";
    memset(map + 1, '.', 120);
    map[5] = '~';
    Fixture *const fixture = fixture_open(scene_open(map));
    scene_put(&fixture->scene, "note", point(3, 1));
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD});
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD_TELEPORT, .target = {115, 1}});
    fixture_type(fixture, ".X");
    assert_shown(fixture, "x unexplored edge");
    assert_int_equal(count_on_level_map(fixture, 'x'), 2);
    assert_int_equal(count_on_level_map(fixture, '?'), 1);
    const TerrainKind *const lava = CATALOG_FIND(fixture->scene.catalog->terrain, "lava");
    assert_int_equal(count_on_level_map(fixture, lava->glyph), 1);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeper_is_not_said_to_think),
        cmocka_unit_test(one_that_attacks_is_not_said_to_idle),
        cmocka_unit_test(the_map_the_list_and_look_show_one_glyph),
        cmocka_unit_test(things_that_do_not_fit_the_list_are_counted),
        cmocka_unit_test(eight_abilities_and_their_cooldowns_show_at_80x24),
        cmocka_unit_test(an_ended_run_gives_true_names_and_counts_one_turn),
        cmocka_unit_test(a_death_in_real_time_leaves_no_clock_or_old_notice),
        cmocka_unit_test(no_two_signs_that_matter_differ_only_by_colour),
        cmocka_unit_test(without_shades_the_small_map_tells_edges_scrolls_and_lava_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
