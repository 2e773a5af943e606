/* The built-in traps, shrines, gates and roles do what their descriptions say. */
#include "support/scene.h"

static const Point NEXT = {2, 1};

static bool hero_is(const Scene *scene, const char *status)
{
    return actor_find_status(scene->hero, CATALOG_FIND(scene->catalog->statuses, status));
}

static bool is_hurt(const Scene *scene)
{
    return scene->hero->hp < scene->hero->max_hp;
}

static bool is_moved(const Scene *scene)
{
    return !point_equal(scene->hero->at, NEXT);
}

static bool has_fallen(const Scene *scene)
{
    return scene->world->level->depth == 2;
}

/* The sleeper is behind a wall, so only a din could wake it. */
static bool has_woken_sleeper(const Scene *scene)
{
    return !scene->world->level->monsters.at[0]->asleep;
}

static void each_trap_does_its_work(void **state)
{
    (void)state;
    static const struct {
        const char *trap, *status, *leaves;
        bool (*holds)(const Scene *);
    } cases[] = {
        {"tripwire", .holds = has_woken_sleeper},
        {"net_trap", "webbed"},
        {"spike_pit", .holds = is_hurt},
        {"spore_trap", "confused"},
        {"trapdoor", .holds = has_fallen},
        {"gas_trap", "poisoned"},
        {"fire_trap", "burning"},
        {"sluice_trap", .leaves = "shallow_water"},
        {"teleport_trap", .holds = is_moved},
        {"bell_trap", .holds = has_woken_sleeper},
        {"deadfall", .leaves = "shards", .holds = is_hurt},
        {"lethe_trap", "dulled"},
        {"resin_trap", "slowed", "honey"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = scene_open("@.............................\n"
                                 "####.#########################\n"
                                 "#c...#########################");
        scene_monster(&scene, 'c')->asleep = true;
        scene_hide_trap(&scene, cases[i].trap, NEXT);
        scene_wait(&scene, 3);
        assert_false(has_woken_sleeper(&scene));
        scene_walk(&scene, "l");
        scene_wait(&scene, 2);
        if ((cases[i].status && !hero_is(&scene, cases[i].status)) ||
            (cases[i].leaves && !text_same(scene_terrain(&scene, 3, 1), cases[i].leaves)) ||
            (cases[i].holds && !cases[i].holds(&scene)))
            fail_msg("%s did not do its work", cases[i].trap);
        scene_close(&scene);
    }
}

static void lay(Scene *scene, const char *terrain, int32_t x, int32_t y)
{
    scene_lay(scene, terrain, (Rect){x, y, 1, 1});
}

static void each_shrine_works_once(void **state)
{
    (void)state;
    Scene scene = scene_open("@......#..");
    const Hero *const hero = &scene.world->heroes[0];
    static const char *const shrines[] = {"spring", "heartstone", "anvil", "listening_stone",
                                          "grave_altar"};
    const int32_t max_hp = scene.hero->max_hp;
    for (int32_t i = 0; i < COUNT_OF(shrines); i++)
        lay(&scene, shrines[i], 2 + i, 1);
    scene.hero->hp = 1;
    scene_walk(&scene, "l");
    assert_int_equal(scene.hero->hp, max_hp);
    scene_walk(&scene, "l");
    assert_true(scene.hero->max_hp > max_hp);
    scene_walk(&scene, "lhl");
    assert_int_equal(hero->enchants, 1);
    assert_null(view_terrain(game_view(scene.game), point(10, 1)));
    scene_walk(&scene, "l");
    assert_non_null(view_terrain(game_view(scene.game), point(10, 1)));
    scene_walk(&scene, "l");
    assert_true(hero->level > 1 && hero_is(&scene, "blind"));
    for (int32_t i = 0; i < COUNT_OF(shrines); i++)
        assert_string_equal(scene_terrain(&scene, 2 + i, 1), "spent_shrine");
    scene_close(&scene);
}

static void a_lever_opens_a_gate_and_a_key_a_lock(void **state)
{
    (void)state;
    Scene scene = scene_open("..@..");
    lay(&scene, "gate", 2, 1);
    lay(&scene, "lever", 5, 1);
    lay(&scene, "bone_door", 4, 1);
    assert_false(scene_move(&scene, DIR_W));
    assert_false(scene_move(&scene, DIR_E));
    scene_give(&scene, "bone_key", 1);
    scene_walk(&scene, "lllhhhh");
    assert_at(scene.hero, 1, 1);
    scene_close(&scene);
}

static Actor *cast(Scene *scene, char glyph, const char *role)
{
    Actor *const monster = scene_monster(scene, glyph);
    level_set_role(scene->world->level, monster, CATALOG_FIND(scene->catalog->roles, role));
    return monster;
}

/* The gate is out of everyone's way, at 1,3. */
static Scene open_with_gate(const char *top_row)
{
    Scene scene = scene_open(phrase("%s\n######\n.#####", top_row).text);
    lay(&scene, "gate", 1, 3);
    return scene;
}

static bool is_gate_open(const Scene *scene)
{
    return !text_same(scene_terrain(scene, 1, 3), "gate");
}

static void a_gatekeeper_opens_the_gate_on_seeing_the_hero(void **state)
{
    (void)state;
    Scene scene = open_with_gate("c...+@");
    cast(&scene, 'c', "gatekeeper");
    scene_wait(&scene, 5);
    assert_false(is_gate_open(&scene));
    scene_walk(&scene, "h");
    scene_wait(&scene, 3);
    assert_true(is_gate_open(&scene));
    scene_close(&scene);
}

static void a_turnkeys_death_opens_the_gate(void **state)
{
    (void)state;
    Scene scene = open_with_gate("f@....");
    cast(&scene, 'f', "turnkey");
    scene_wait(&scene, 3);
    assert_false(is_gate_open(&scene));
    scene_walk(&scene, "h");
    assert_true(is_gate_open(&scene));
    scene_close(&scene);
}

static void a_listener_opens_the_gate_at_a_noise(void **state)
{
    (void)state;
    Scene scene = open_with_gate("c...@.");
    scene_afflict(&scene, cast(&scene, 'c', "listener"), "hooded", 100);
    lay(&scene, "shards", 6, 1);
    scene_wait(&scene, 5);
    assert_false(is_gate_open(&scene));
    scene_walk(&scene, "l");
    scene_wait(&scene, 3);
    assert_true(is_gate_open(&scene));
    scene_close(&scene);
}

static void a_porter_opens_the_gate_by_its_waypoint(void **state)
{
    (void)state;
    Scene scene = scene_open("....c#@");
    lay(&scene, "gate", 1, 1);
    level_give_route(scene.world->level, cast(&scene, 'c', "porter"),
                     &(Route){{{2, 1}, {5, 1}}, 2});
    scene_wait(&scene, 2);
    assert_string_equal(scene_terrain(&scene, 1, 1), "gate");
    scene_wait(&scene, 12);
    assert_string_equal(scene_terrain(&scene, 1, 1), "raised_gate");
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trap_does_its_work),
        cmocka_unit_test(each_shrine_works_once),
        cmocka_unit_test(a_lever_opens_a_gate_and_a_key_a_lock),
        cmocka_unit_test(a_gatekeeper_opens_the_gate_on_seeing_the_hero),
        cmocka_unit_test(a_turnkeys_death_opens_the_gate),
        cmocka_unit_test(a_listener_opens_the_gate_at_a_noise),
        cmocka_unit_test(a_porter_opens_the_gate_by_its_waypoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
