/* Squads and hoards: where they are put, how they behave, and what a bad one is told. */
#include "catalog/fork.h"
#include "catalog/vault.h"
#include "mapgen/mapgen.h"
#include "player/journey.h"
#include "support/scene.h"

#include <string.h>

enum { SEEDS = 12, SQUADS_LEAST = 2, OPEN_CELLS_LEAST = 12, TOGETHER_STEPS = 8 };

typedef void (*Expectation)(const Level *level, const Blueprint *blueprint);

/* Every level but the Emergence. */
static void for_each_level(const char *mod, Expectation expect)
{
    Scene scene = scene_open_dungeon((SceneSetup){.mod = mod, .seed = 1});
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World world;
        world_init(&world, scene.catalog, seed, scene.catalog->rules.default_class);
        for (int32_t depth = 1; depth <= catalog_prize_depth(scene.catalog); depth++) {
            Blueprint blueprint;
            const Region *const way = fork_at(scene.catalog, depth).ways[seed % FORK_WAYS];
            Level *const level = mapgen_level_in(
                &world, depth, way ? way : catalog_region(scene.catalog, depth), &blueprint);
            expect(level, &blueprint);
            level_free(level);
        }
        world_free(&world);
    }
    scene_close(&scene);
}

static void expect_squads(const Level *level, const Blueprint *blueprint)
{
    assert_true(blueprint->squad_count >= SQUADS_LEAST);
    for (int32_t i = 0; i < blueprint->squad_count; i++) {
        const PlacedSquad *const placed = &blueprint->squads[i];
        const Rect middle = rect_around(placed->site, 2);
        const Actor *const leader = level_occupant(level, placed->site);
        int32_t open = 0;
        int32_t least = 0;
        int32_t followers = 0;
        for (int32_t j = 0; j < rect_area(middle); j++)
            open += grid_has(&level->grid, rect_cell(middle, j), WAY_WALK);
        assert_true(open >= OPEN_CELLS_LEAST);
        assert_non_null(leader);
        assert_ptr_equal(leader->kind, placed->squad->leader);
        for (int32_t j = 0; j < placed->squad->members.count; j++)
            least += dice_min(placed->squad->members.at[j].count);
        for (int32_t j = 0; j < level->monsters.count && leader->squad; j++) {
            const Actor *const mate = level->monsters.at[j];
            if (mate == leader || mate->squad != leader->squad)
                continue;
            followers++;
            assert_true(!mate->leads && mate->side == leader->side);
            assert_true(mate->asleep == leader->asleep && mate->route);
        }
        assert_true(followers >= least);
        assert_int_equal(leader->leads, followers > 0);
    }
}

static void every_level_has_whole_squads_in_open_ground(void **state)
{
    (void)state;
    for_each_level(NULL, expect_squads);
}

static void expect_a_guarded_hoard(const Level *level, const Blueprint *blueprint)
{
    int32_t hoards = 0;
    int32_t guards = 0;
    int32_t leaders = 0;
    Rect area = {0};
    for (int32_t i = 0; i < blueprint->vault_count; i++)
        area = blueprint->vaults[i].vault->hoard ? blueprint->vaults[i].area : area;
    for (int32_t i = 0; i < level->items.count; i++)
        hoards +=
            level->items.at[i].item.kind->experience && rect_contains(area, level->items.at[i].at);
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        const bool guards_it = rect_contains(area, monster->at) && monster->squad && monster->route;
        guards += guards_it;
        leaders += guards_it && monster->leads;
    }
    if (hoards != 1 || guards < 3 || leaders != 1)
        fail_msg("depth %d has %d hoards, with %d guards and %d leaders", level->depth, hoards,
                 guards, leaders);
}

static void every_level_has_one_guarded_hoard(void **state)
{
    (void)state;
    for_each_level(NULL, expect_a_guarded_hoard);
}

static void expect_no_squads(const Level *level, const Blueprint *blueprint)
{
    assert_int_equal(blueprint->squad_count, 0);
    for (int32_t i = 0; i < level->monsters.count; i++)
        assert_int_equal(level->monsters.at[i]->squad, 0);
}

static void a_region_without_squads_has_none_even_in_vaults(void **state)
{
    (void)state;
    for_each_level("rules: {depths: 4}\nregions: {cellars: {squads: 0}}\n"
                   "squads: {old_snapper: {certain_at: 0}}\n",
                   expect_no_squads);
}

static void the_muscle_of_every_squad_can_be_fooled(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 1});
    const Catalog *const catalog = scene.catalog;
    assert_true(catalog->squads.count > 0);
    for (int32_t i = 0; i < catalog->squads.count; i++) {
        const Squad *const squad = &catalog->squads.at[i];
        const int32_t lift = squad->leader->aura ? squad->leader->aura->bonus.iq : 0;
        for (int32_t j = 0; j < squad->members.count; j++)
            if (catalog_bucket(catalog, squad->members.at[j].monster->iq + lift) < 2)
                fail_msg("%s has a quick-witted %s", squad->id, squad->members.at[j].monster->id);
    }
    scene_close(&scene);
}

static bool is_entrance(const Drawing *drawing, Point at)
{
    bool on_edge = false;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++)
        on_edge |= vault_drawn_at(drawing, point_step(at, dir)) == DRAWN_OUTSIDE;
    return on_edge && vault_drawn_at(drawing, at) != DRAWN_WALL &&
           vault_drawn_at(drawing, at) != DRAWN_OUTSIDE;
}

static void every_hoard_has_two_ways_in_and_both_are_guarded_ground(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 1});
    for (int32_t i = 0; i < scene.catalog->vaults.count; i++) {
        const Vault *const vault = &scene.catalog->vaults.at[i];
        const Drawing drawing = vault_drawing(vault);
        const Rect area = {0, 0, drawing.width, drawing.height};
        int32_t entrances = 0;
        for (int32_t j = 0; j < rect_area(area) && vault->hoard; j++) {
            if (!is_entrance(&drawing, rect_cell(area, j)))
                continue;
            entrances++;
            assert_int_equal(vault_drawn_at(&drawing, rect_cell(area, j)), DRAWN_FLOOR);
        }
        if (vault->hoard && (entrances < 2 || !vault->floor->guarded))
            fail_msg("%s has %d ways in, or an unguarded floor", vault->id, entrances);
    }
    scene_close(&scene);
}

static Phrase explore(Scene *scene)
{
    Journey journey = {0};
    Command command;
    journey_begin(&journey, game_view(scene->game), JOURNEY_EXPLORE, point(0, 0), DIR_NONE);
    while (journey_next(&journey, game_view(scene->game), &command))
        assert_true(scene_do(scene, command));
    journey_free(&journey);
    return journey.why_stopped;
}

static void exploring_keeps_out_of_a_hoard_until_the_hero_steps_in(void **state)
{
    (void)state;
    Scene scene = scene_open("@.....");
    scene_lay(&scene, "hoard_floor", (Rect){3, 1, 4, 1});
    scene_put(&scene, "hoard", point(6, 1));
    scene_walk(&scene, "l");
    assert_non_null(strstr(explore(&scene).text, "guarded hoard"));
    assert_at(scene.hero, 2, 1);
    scene_walk(&scene, "l");
    explore(&scene);
    assert_at(scene.hero, 6, 1);
    scene_close(&scene);
}

static void a_hoard_gives_its_share_of_a_level(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"rules: {level_experience: 40}\n"
                                               "items: {hoard: {experience: 25}}\n"},
                                  "@..");
    const int32_t before = game_view(scene.game)->hero.experience;
    scene_put(&scene, "gold", point(2, 1));
    scene_put(&scene, "hoard", point(3, 1));
    scene_walk(&scene, "l");
    assert_int_equal(game_view(scene.game)->hero.experience, before);
    scene_walk(&scene, "l");
    assert_int_equal(game_view(scene.game)->hero.experience, before + 10);
    scene_close(&scene);
}

/* The leader is both quicker and cleverer than its follower, so it would soon be a lap ahead. */
static void a_squad_patrols_together(void **state)
{
    (void)state;
    Scene scene = scene_open_with(
        (SceneSetup){"monsters: {fast: {name: fast, glyph: X, iq: 110, move_ms: 150},\n"
                     "  slow: {name: slow, glyph: Y, iq: 20, move_ms: 400}}\n"},
        "YX............................#@\n"
        "..............................##");
    Actor *const leader = scene_monster(&scene, 'X');
    Actor *const follower = scene_monster(&scene, 'Y');
    level_give_route(scene.world->level, leader, &(Route){{{29, 1}, {2, 1}}, 2});
    follower->route = leader->route;
    level_enlist(scene.world->level, follower, 1);
    level_enlist(scene.world->level, leader, 1);
    int32_t turnings = 0;
    for (int32_t i = 0; i < 300; i++) {
        const int32_t leg = leader->leg;
        scene_wait(&scene, 1);
        turnings += leader->leg != leg;
        assert_true(point_steps(leader->at, follower->at) <= TOGETHER_STEPS);
    }
    assert_true(turnings >= 3);
    scene_close(&scene);
}

static void a_bad_squad_or_hoard_is_told_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"squads: {x: {members: {monster: ogre}}}", "leader"},
        {"squads: {x: {leader: shock_eel}}", "cannot be on dry floor"},
        {"squads: {x: {leader: goblin, members: {monster: skeleton}}}", "will heed no call"},
        {"squads: {x: {leader: goblin, from_depth: 5, to_depth: 2}}", "to_depth"},
        {"items: {dagger: {experience: 50}}", "only gold"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Source mod = {"mod.yaml", (const uint8_t *)cases[i][0], (int32_t)strlen(cases[i][0])};
        Diagnostics said = {0};
        catalog_free(catalog_load_mods(CATALOG_BUILT_IN, (Sources){&mod, 1}, &said));
        const Error *const first = said.kept.count ? said.kept.at : said.warnings.at;
        if (!first || !strstr(first->text, cases[i][1]))
            fail_msg("%s was not told \"%s\"", cases[i][0], cases[i][1]);
        diagnostics_free(&said);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_whole_squads_in_open_ground),
        cmocka_unit_test(every_level_has_one_guarded_hoard),
        cmocka_unit_test(a_region_without_squads_has_none_even_in_vaults),
        cmocka_unit_test(the_muscle_of_every_squad_can_be_fooled),
        cmocka_unit_test(every_hoard_has_two_ways_in_and_both_are_guarded_ground),
        cmocka_unit_test(exploring_keeps_out_of_a_hoard_until_the_hero_steps_in),
        cmocka_unit_test(a_hoard_gives_its_share_of_a_level),
        cmocka_unit_test(a_squad_patrols_together),
        cmocka_unit_test(a_bad_squad_or_hoard_is_told_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
