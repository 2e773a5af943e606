/* Light, memory and stains on the map: that all stays legible, and that nothing is given away. */
#include "rules/event.h"
#include "store/recording.h"
#include "ui/fixture.h"
#include "ui/terrain_look.h"

#include <math.h>

#define OLD_RECORDING "tests/fixtures/format-1/recordings/ended.ubr"
#define ROW ".......................\n"

static const char HALL[] =
    ROW ROW ROW "...........@g..........\n" ROW ROW ".......................";
static const Medium RICH = {.unicode = true, .shaded = true};

/* WCAG 2's definition, which owes nothing to the game's own. */
static double luminance(Rgb rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (int32_t i = 0; i < 3; i++) {
        const double part = (rgb >> 8 * i & 255) / 255.0;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Rgb one, Rgb other)
{
    const double ratio = luminance(one) / luminance(other);
    return fmax(ratio, 1 / ratio);
}

static Rgb xterm_color(int32_t index)
{
    static const Rgb steps[] = {0, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    static const Rgb basic[] = {0,    0xcd0000, 0x00cd00, 0xcdcd00,
                                0xee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
    if (index < COUNT_OF(basic))
        return basic[index];
    if (index >= 232)
        return (Rgb)(8 + 10 * (index - 232)) * 0x010101;
    index -= 16;
    return steps[index / 36] << 16 | steps[index / 6 % 6] << 8 | steps[index % 6];
}

/* The least in any theme, on xterm with 256 colours and with 8. */
static double least_contrast(Style style)
{
    double least = INFINITY;
    for (Theme theme = THEME_DARK; theme < THEME_NONE; theme++) {
        const Style shown = theme_style(theme, style);
        least = fmin(least, contrast(xterm_color(theme_to_xterm(shown.ink)),
                                     xterm_color(theme_to_xterm(shown.paper))));
        least = fmin(least, contrast(xterm_color(theme_basic_ink(theme, style)),
                                     xterm_color(theme == THEME_LIGHT ? 7 : 0)));
    }
    return least;
}

static Fixture *open_shaded(const char *mod, const char *map)
{
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){.mod = mod}, map));
    fixture->canvas.shaded = fixture->canvas.unicode = true;
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    return fixture;
}

static Cell shown_at(const Fixture *fixture, Point at)
{
    const Point camera = fixture->ui.camera;
    return *canvas_cell(&fixture->canvas, at.x - camera.x, at.y - camera.y);
}

static KnownMap *known_map_of(const Fixture *fixture)
{
    return &fixture->scene.game->state.party.known_maps[1];
}

static void any_legible_ink_has_contrast_on_any_paper(void **state)
{
    (void)state;
    for (int32_t ink = 16; ink < 256; ink++)
        for (int32_t paper = 16; paper < 256; paper++)
            assert_true(
                least_contrast((Style){xterm_color(ink), xterm_color(paper), ATTR_LEGIBLE}) >= 3);
    assert_true(least_contrast((Style){0x875f00, 0x875f5f, 0}) < 3);
}

/* The rows of the hall hold items, traps, clouds, the hero's fight, monsters, bare ground and
 * stairs. Each row runs from memory through every shade. `turn` changes the kinds. */
static void crowd_the_hall(View *view, KnownMap *known_map, int32_t turn)
{
    const Catalog *const catalog = view->catalog;
    known_map->items.count = known_map->traps.count = view->cloud_count = 0;
    view->monster_count = 1;
    for (int32_t x = 1; x < known_map->grid.width - 1; x++) {
        const int32_t n = turn + x;
        VEC_PUSH(&known_map->items,
                 ((FloorItem){{.kind = &catalog->items.at[n % catalog->items.count], .count = 1},
                              point(x, 1)}));
        VEC_PUSH(&known_map->traps,
                 ((Trap){&catalog->traps.at[n % catalog->traps.count], point(x, 2), true}));
        view->clouds[view->cloud_count++] =
            (Cloud){&catalog->clouds.at[n % catalog->clouds.count], point(x, 3), 1};
        view->monsters[view->monster_count++] =
            (SeenMonster){.kind = &catalog->monsters.at[n % catalog->monsters.count],
                          .at = point(x, 5),
                          .hp = 1,
                          .max_hp = 1,
                          .attitude = (Attitude)(n % 3),
                          .asleep = n % 2,
                          .unseen = !fov_shows(&view->fov, point(x, 5)),
                          .wrong_footed = n % 7 == 0};
        known_map_mark(known_map, catalog, point(x, 7), catalog->rules.stairs_down);
    }
}

static void expect_a_legible_hall(const Fixture *fixture, const View *view, const char *light)
{
    const Rect hall = grid_interior(&view->known_map->grid);
    for (int32_t i = 0; i < rect_area(hall); i++) {
        const Point at = rect_cell(hall, i);
        const TerrainKind *const terrain = view_terrain(view, at);
        const bool bare = at.y == 4 || at.y == 6;
        const bool hazard = !terrain_is_walkable(terrain) || terrain->on_enter.count;
        if ((!bare || hazard || fov_shows(&view->fov, at)) &&
            least_contrast(shown_at(fixture, at).style) < 3)
            fail_msg("%d,%d on %s under %s", at.x, at.y, terrain->id, light);
    }
}

static void all_that_matters_has_contrast_on_every_ground_under_every_light(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, HALL);
    const Catalog *const catalog = fixture->scene.catalog;
    KnownMap *const known_map = known_map_of(fixture);
    const Rect hall = grid_interior(&known_map->grid);
    View *const view = MEM_NEW(View, 1);
    scene_alert(&fixture->scene, scene_monster(&fixture->scene, 'g'));
    *view = *game_view(fixture->scene.game);
    CloudKind lantern = catalog->clouds.at[0];
    for (int32_t turn = 0; turn < catalog->terrain.count * catalog->colors.count; turn++) {
        const TerrainKind *const terrain = &catalog->terrain.at[turn / catalog->colors.count];
        const Color *const color = &catalog->colors.at[turn % catalog->colors.count];
        /* White stands for the lights whose glow is derived. */
        if (!terrain_is_open(terrain) || !(color->glow.count || text_same(color->id, "white")))
            continue;
        for (int32_t i = 0; i < rect_area(hall); i++)
            known_map_mark(known_map, catalog, rect_cell(hall, i), terrain);
        crowd_the_hall(view, known_map, turn);
        lantern.light = (Light){color, LIGHT_RADIUS_MAX};
        view->clouds[turn % 20].kind = &lantern;
        view->monsters[0].belief.at = point(view->hero.at.x - turn % 4, view->hero.at.y);
        known_map_stain(known_map,
                        (Stain){catalog->rules.blood, point(1 + turn % 20, 1 + turn % 5)});
        canvas_resize(&fixture->canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        ui_draw(&fixture->ui, &(Model){.view = view}, &fixture->canvas);
        expect_a_legible_hall(fixture, view, color->id);
    }
    free(view);
    fixture_close(fixture);
}

static void light_falls_off_from_the_hero(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, ".............\n@............\n.............");
    const Style near = shown_at(fixture, point(2, 2)).style;
    const Style further = shown_at(fixture, point(6, 2)).style;
    assert_true(luminance(near.ink) > luminance(further.ink));
    assert_true(luminance(near.paper) > luminance(further.paper));
    assert_int_not_equal(shown_at(fixture, point(9, 0)).rune, shown_at(fixture, point(4, 0)).rune);
    fixture_close(fixture);
}

static void only_a_light_that_the_hero_knows_of_shines(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded("rules: {sight: 6}", "@........");
    const Cell dark = shown_at(fixture, point(7, 1));
    scene_lay(&fixture->scene, "lava", (Rect){8, 1, 1, 1});
    fixture_type(fixture, ".");
    assert_int_equal(shown_at(fixture, point(7, 1)).style.paper, dark.style.paper);
    known_map_mark(known_map_of(fixture), fixture->scene.catalog, point(8, 1),
                   level_terrain(fixture->scene.world->level, point(8, 1)));
    fixture_type(fixture, ".");
    assert_int_not_equal(shown_at(fixture, point(7, 1)).style.paper, dark.style.paper);
    assert_int_equal(shown_at(fixture, point(9, 1)).rune, ' ');
    fixture_close(fixture);
}

static void draw_at(Fixture *fixture, Nanos now)
{
    Model model = fixture_model(fixture);
    model.now = now;
    canvas_resize(&fixture->canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
}

/* The paper of a cell beside a bolt's way, `after` the bolt is loosed. */
static Rgb paper_beside_a_bolt(int32_t radius, Nanos after)
{
    Fixture *const fixture = open_shaded(NULL, "@........\n.........");
    const Color *const color = CATALOG_FIND(fixture->scene.catalog->colors, "foxfire");
    event_cue(&fixture->scene.game->state,
              (Cue){CUE_BOLT, point(1, 1), point(7, 1), radius, color});
    draw_at(fixture, NANOS_PER_MS);
    draw_at(fixture, NANOS_PER_MS + after);
    const Rgb paper = shown_at(fixture, point(7, 2)).style.paper;
    fixture_close(fixture);
    return paper;
}

static void a_spell_s_light_goes_with_it_and_an_arrow_has_none(void **state)
{
    (void)state;
    const Rgb unlit = paper_beside_a_bolt(0, 0);
    const Rgb lit = paper_beside_a_bolt(1, 140 * NANOS_PER_MS);
    assert_int_equal(theme_chroma(unlit), 0);
    assert_true(theme_chroma(lit) > 0 && lit >> 16 == 0); /* it is green */
    assert_int_equal(paper_beside_a_bolt(1, 0), unlit);
    assert_int_equal(paper_beside_a_bolt(1, 1000 * NANOS_PER_MS), unlit);
    assert_int_equal(paper_beside_a_bolt(0, 140 * NANOS_PER_MS), unlit);
}

static bool is_red(Rgb rgb)
{
    const Rgb shown = theme_rounded(rgb);
    return shown > 0xffff && (shown & 0xff00) == 0 && (shown & 0xff) <= shown >> 16;
}

static void no_ground_light_stain_or_cloud_is_red_or_magenta(void **state)
{
    (void)state;
    Catalog *const catalog = scene_catalog(NULL);
    for (int32_t i = 0; i < catalog->terrain.count * catalog->colors.count; i++) {
        const TerrainKind *const terrain = &catalog->terrain.at[i / catalog->colors.count];
        const Color *const color = &catalog->colors.at[i % catalog->colors.count];
        for (Shade shade = SHADE_MEMORY; shade < SHADE_COUNT; shade++) {
            const Lit lit = {shade, color->glow.count ? color : NULL, shade,
                             .stain = i % 2 ? catalog->rules.blood : NULL};
            if (is_red(terrain_look(terrain, point(1, 1), lit, RICH).style.paper))
                fail_msg("%s under %s", terrain->id, color->id);
        }
    }
    for (int32_t i = 0; i < catalog->clouds.count; i++)
        assert_false(catalog->clouds.at[i].ground && is_red(catalog->clouds.at[i].ground->rgb));
    catalog_free(catalog);
}

static void the_hero_a_foe_and_a_trap_in_water_have_papers_of_their_own(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, "@.......g");
    const Catalog *const catalog = fixture->scene.catalog;
    KnownMap *const known_map = known_map_of(fixture);
    scene_monster(&fixture->scene, 'g')->asleep = true;
    View *const view = MEM_NEW(View, 1);
    *view = *game_view(fixture->scene.game);
    known_map_mark(known_map, catalog, point(5, 1),
                   CATALOG_FIND(catalog->terrain, "shallow_water"));
    for (int32_t x = 4; x <= 5; x++)
        VEC_PUSH(&known_map->traps, ((Trap){&catalog->traps.at[0], point(x, 1)}));
    SeenMonster *const heard = &view->monsters[view->monster_count++];
    *heard = view->monsters[0];
    heard->at = point(10, 1);
    heard->unseen = true;
    known_map->tiles[grid_index(&known_map->grid, heard->at)] = 0;
    ui_draw(&fixture->ui, &(Model){.view = view}, &fixture->canvas);
    assert_true(is_red(shown_at(fixture, point(9, 1)).style.paper));
    assert_true(is_red(shown_at(fixture, heard->at).style.paper));
    assert_false(is_red(shown_at(fixture, point(4, 1)).style.paper));
    assert_int_equal(shown_at(fixture, point(5, 1)).style.paper,
                     shown_at(fixture, point(4, 1)).style.paper);
    assert_true(luminance(shown_at(fixture, point(1, 1)).style.paper) >
                2 * luminance(shown_at(fixture, point(1, 0)).style.ink));
    free(view);
    fixture_close(fixture);
}

static void a_boss_and_a_web_stand_out_from_what_is_round_them(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, "@.......g");
    const Catalog *const catalog = fixture->scene.catalog;
    View *const view = MEM_NEW(View, 1);
    *view = *game_view(fixture->scene.game);
    known_map_mark(known_map_of(fixture), catalog, point(5, 1),
                   CATALOG_FIND(catalog->terrain, "web"));
    MonsterKind unique = *view->monsters[0].kind;
    unique.unique = true;
    SeenMonster *const boss = &view->monsters[view->monster_count++];
    *boss = view->monsters[0];
    boss->kind = &unique;
    boss->at = point(8, 1);
    ui_draw(&fixture->ui, &(Model){.view = view}, &fixture->canvas);
    assert_int_not_equal(shown_at(fixture, boss->at).style.paper,
                         shown_at(fixture, point(9, 1)).style.paper);
    assert_int_not_equal(shown_at(fixture, point(5, 1)).style.paper,
                         shown_at(fixture, point(6, 1)).style.paper);
    free(view);
    fixture_close(fixture);
}

static void the_cursor_shows_on_a_solid_wall(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, "@..");
    assert_int_not_equal(shown_at(fixture, point(1, 0)).rune, '#');
    fixture_type(fixture, "xk");
    assert_int_equal(shown_at(fixture, point(1, 0)).rune, '#');
    fixture_close(fixture);
}

static void a_screen_reader_gets_plain_glyphs_and_no_light(void **state)
{
    (void)state;
    Fixture *const fixture = open_shaded(NULL, "@........");
    fixture->ui.settings.screen_reader = true;
    fixture_type(fixture, ".");
    assert_int_equal(shown_at(fixture, point(2, 0)).rune, '#');
    assert_int_equal(shown_at(fixture, point(2, 1)).style.ink,
                     shown_at(fixture, point(8, 1)).style.ink);
    fixture_close(fixture);
}

static void blood_and_soot_stay_and_are_saved(void **state)
{
    (void)state;
    Fixture *const fixture =
        open_shaded("monsters: {gnat: {like: goblin, glyph: n, hp: 1, on_death: []}}", "@n.....");
    const RuleNumbers *const rules = &fixture->scene.catalog->rules;
    const Rgb clean = shown_at(fixture, point(3, 1)).style.paper;
    for (int32_t i = 0; i < 20 && scene_monster(&fixture->scene, 'n'); i++)
        fixture_type(fixture, "l");
    assert_true(scene_throw(&fixture->scene, "flask_of_fire", point(7, 1)));
    scene_wait(&fixture->scene, 20);
    scene_reload(&fixture->scene);
    fixture_type(fixture, ".");
    assert_int_equal(shown_at(fixture, point(2, 1)).style.ink, rules->blood->rgb);
    assert_int_equal(shown_at(fixture, point(2, 1)).rune, 0x2235);
    assert_int_equal(shown_at(fixture, point(2, 1)).style.paper, clean);
    assert_int_equal(shown_at(fixture, point(7, 1)).style.ink, rules->scorch->rgb);
    fixture_close(fixture);
}

static Style look_of(const Catalog *catalog, const char *terrain, Shade shade)
{
    return terrain_look(CATALOG_FIND(catalog->terrain, terrain), point(1, 1), (Lit){shade}, RICH)
        .style;
}

/* Bits for red, green and blue, as the terminal shows it; 7 for a grey. */
static int32_t hue_of(Rgb rgb)
{
    const Rgb shown = theme_rounded(rgb);
    return theme_chroma(shown) ? theme_to_basic(theme_at_value(shown, 95)) : 7;
}

static void expect_memory_to_keep_hues(const Catalog *catalog)
{
    enum { RED = 1, GREEN = 2, BLUE = 4 };
    static const char *const materials[] = {"earth_wall", "tall_grass", "deep_water"};
    static const int32_t hues[] = {RED, GREEN, BLUE};
    for (int32_t i = 0; i < COUNT_OF(materials); i++) {
        const Rgb memory = look_of(catalog, materials[i], SHADE_MEMORY).ink;
        assert_true(hue_of(memory) != 7 && hue_of(memory) & hues[i]);
        assert_true(luminance(memory) < luminance(look_of(catalog, materials[i], SHADE_NEAR).ink));
    }
}

static void memory_keeps_hues_in_new_data_and_old(void **state)
{
    (void)state;
    Catalog *const catalog = scene_catalog(NULL);
    Recording *const old = recording_open(OLD_RECORDING, &(Error){0});
    assert_non_null(old);
    expect_memory_to_keep_hues(catalog);
    expect_memory_to_keep_hues(old->catalog);
    assert_true(luminance(look_of(old->catalog, "earth", SHADE_NEAR).paper) >
                luminance(look_of(old->catalog, "earth", SHADE_FAR).paper));
    for (int32_t i = 0; i < old->catalog->terrain.count; i++)
        for (Shade shade = SHADE_FAR; shade < SHADE_COUNT; shade++)
            assert_true(
                least_contrast(look_of(old->catalog, old->catalog->terrain.at[i].id, shade)) >= 3);
    recording_close(old);
    catalog_free(catalog);
}

static void a_small_map_keeps_hues(void **state)
{
    (void)state;
    enum { ROWS = 30, GREEN = 2, BLUE = 4 };
    char map[ROWS * sizeof ROW] = "@......................";
    for (int32_t y = 1; y < ROWS; y++)
        text_append(map, sizeof map, "\n.......................");
    Fixture *const fixture = open_shaded(NULL, map);
    const Catalog *const catalog = fixture->scene.catalog;
    const Rect all = grid_bounds(&known_map_of(fixture)->grid);
    scene_lay(&fixture->scene, "shallow_water", (Rect){1, 14, 23, 6});
    scene_lay(&fixture->scene, "tall_grass", (Rect){1, 22, 23, 6});
    FOR_EACH_CELL (at, all)
        known_map_mark(known_map_of(fixture), catalog, at,
                       level_terrain(fixture->scene.world->level, at));
    ui_open(&fixture->ui, SCREEN_LEVEL);
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    assert_shown(fixture, "unexplored edge");
    const int32_t top = 4; /* its 32 rows take 16, in the middle of the screen */
    assert_int_equal(hue_of(canvas_cell(&fixture->canvas, 40, top + 16 / 2)->style.paper), BLUE);
    assert_int_equal(hue_of(canvas_cell(&fixture->canvas, 40, top + 24 / 2)->style.paper), GREEN);
    fixture_close(fixture);
}

static void a_mod_s_plain_colours_win_over_the_ramps(void **state)
{
    (void)state;
    enum { GREEN = 2, BLUE = 4 };
    Catalog *const catalog =
        scene_catalog("colors: {clay: {rgb: '#20c020'}}\n"
                      "terrain: {bone_wall: {color: green}, earth: {symbol: '_'},\n"
                      "  wax_wall: {ground: depths}}\n");
    for (Shade shade = SHADE_MEMORY; shade < SHADE_COUNT; shade++) {
        assert_int_equal(hue_of(look_of(catalog, "earth_wall", shade).ink), GREEN);
        assert_int_equal(hue_of(look_of(catalog, "bone_wall", shade).ink), GREEN);
    }
    assert_int_equal(hue_of(look_of(catalog, "wax_wall", SHADE_MID).paper), BLUE);
    assert_int_equal(
        terrain_look(CATALOG_FIND(catalog->terrain, "earth"), point(1, 1), (Lit){SHADE_MID}, RICH)
            .rune,
        '_');
    catalog_free(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_legible_ink_has_contrast_on_any_paper),
        cmocka_unit_test(all_that_matters_has_contrast_on_every_ground_under_every_light),
        cmocka_unit_test(light_falls_off_from_the_hero),
        cmocka_unit_test(only_a_light_that_the_hero_knows_of_shines),
        cmocka_unit_test(a_spell_s_light_goes_with_it_and_an_arrow_has_none),
        cmocka_unit_test(no_ground_light_stain_or_cloud_is_red_or_magenta),
        cmocka_unit_test(the_hero_a_foe_and_a_trap_in_water_have_papers_of_their_own),
        cmocka_unit_test(a_boss_and_a_web_stand_out_from_what_is_round_them),
        cmocka_unit_test(the_cursor_shows_on_a_solid_wall),
        cmocka_unit_test(a_screen_reader_gets_plain_glyphs_and_no_light),
        cmocka_unit_test(blood_and_soot_stay_and_are_saved),
        cmocka_unit_test(memory_keeps_hues_in_new_data_and_old),
        cmocka_unit_test(a_small_map_keeps_hues),
        cmocka_unit_test(a_mod_s_plain_colours_win_over_the_ramps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
