/* Monsters fight where they think the hero is. */
#include "player/threat.h"
#include "support/scene.h"

static const char CAST[] =
    "statuses: {mute: {name: mute, conditions: silenced}}\n"
    "monsters:\n"
    "  dim: {hp: 100, damage: 3}\n"
    "  ox: {like: dim, name: ox, glyph: x, heavy: true}\n"
    "  packling: {like: dim, name: packling, glyph: k, iq: 80}\n"
    "  chief: {like: dim, name: chief, glyph: h, iq: 110, shouts: 12}\n"
    "  slinger: {like: dim, name: slinger, glyph: s, range: 9, shot_damage: 2, shot_ms: 5,\n"
    "    reload_ms: 250, conditions: rooted}\n"
    "  sleeper: {like: dim, name: sleeper, glyph: z, hearing: 0, alertness: 0,\n"
    "    reactions: {on: woken, says: snorts}}\n"
    "  runner: {like: packling, name: runner, glyph: r, move_ms: 150}\n"
    "abilities: {trick: {name: Trick, says: You feint., at: belief, range: 6, cooldown: 20,\n"
    "  charges: 2, effects: {does: feint}}}\n"
    "perks: {trick: {name: Trick, ability: trick}}\n"
    "classes: {tester: {gifts: [trick], hp: 1000}}\n";

static Scene open_scene(const char *map)
{
    return scene_open_with((SceneSetup){CAST}, map);
}

static void command_workers(Scene *scene, const char *line)
{
    Error reply;
    assert_true(scene_thread_command(scene, line, &reply));
}

/* The one with that glyph hunts the hero, and the dimmest have stopped thinking. */
static Actor *fixed_hunter(Scene *scene, char glyph)
{
    Actor *const hunter = scene_monster(scene, glyph);
    command_workers(scene, "pause ai-3");
    scene_alert(scene, hunter);
    return hunter;
}

static bool feint(Scene *scene, int32_t x, int32_t y)
{
    return scene_do(scene, (Command){COMMAND_ABILITY, .target = point(x, y)});
}

static void one_cell_from_the_belief_is_not_enough(void **state)
{
    (void)state;
    Scene scene = open_scene("@...d\n.....\n.....");
    const Actor *const hunter = fixed_hunter(&scene, 'd');
    scene_walk(&scene, "j");
    scene_wait(&scene, 4);
    assert_true(scene.hero->hp < 1000);
    assert_at(&hunter->orders.belief, 1, 1);
    scene_close(&scene);
}

static void an_empty_belief_leaves_it_open_to_one_ambush(void **state)
{
    (void)state;
    Scene scene = open_scene("@...d\n.....\n.....");
    const Actor *const hunter = fixed_hunter(&scene, 'd');
    scene.world->heroes[0].pack.equipped[ITEM_WEAPON] = scene_give(&scene, "blade", 1);
    scene_walk(&scene, "nl");
    scene_wait(&scene, 2);
    assert_true(hunter->wrong_footed && !hunter->orders.belief.held);
    assert_at(hunter, 2, 1);
    scene_reload(&scene);
    scene_walk(&scene, "y");
    assert_int_equal(scene_monster(&scene, 'd')->hp, 100 - 3 * 4);
    assert_int_equal(scene.hero->hp, 1000);
    scene_walk(&scene, "y");
    assert_int_equal(scene_monster(&scene, 'd')->hp, 100 - 3 * 4 - 4);
    assert_int_equal(scene.hero->hp, 997); /* the wound told it */
    scene_close(&scene);
}

static void a_heavy_one_is_carried_into_what_is_there(void **state)
{
    (void)state;
    Scene scene = open_scene("@.x:");
    fixed_hunter(&scene, 'x');
    assert_true(feint(&scene, 4, 1));
    assert_null(scene_monster(&scene, 'x'));
    assert_int_equal(scene_said(&scene, "blunders on"), 1);
    scene_close(&scene);
}

static void a_shot_flies_at_the_belief(void **state)
{
    (void)state;
    Scene scene = open_scene("@......s\n........\n........");
    fixed_hunter(&scene, 's');
    scene_walk(&scene, "j");
    scene_wait(&scene, 1);
    assert_true(scene_said(&scene, "shoots you") > 0);
    scene_walk(&scene, "j");
    const int32_t hits = scene_said(&scene, "shoots you");
    scene_wait(&scene, 5);
    assert_int_equal(scene_said(&scene, "shoots you"), hits);
    scene_close(&scene);
}

static void walking_into_the_hero_tells_it(void **state)
{
    (void)state;
    Scene scene = open_scene("@......d");
    const Actor *const hunter = fixed_hunter(&scene, 'd');
    scene_walk(&scene, "lll");
    scene_wait(&scene, 2);
    assert_at(&hunter->orders.belief, 4, 1);
    assert_true(scene.hero->hp < 1000);
    scene_close(&scene);
}

static void a_plan_in_flight_does_not_undo_a_feint(void **state)
{
    (void)state;
    Scene scene = open_scene("@.....d\n.......");
    const Actor *const hunter = scene_monster(&scene, 'd');
    scene_alert(&scene, scene_monster(&scene, 'd'));
    scene_run_to_firing(&scene, 3);
    assert_true(feint(&scene, 5, 2));
    assert_int_equal(hunter->wariness, 0);
    assert_int_equal(scene.game->director.buckets[3].flight, BATCH_NONE);
    assert_true(hunter->wrong_footed || hunter->orders.belief.planted);
    scene_close(&scene);
}

static void a_feint_on_a_creature_has_it_struck(void **state)
{
    (void)state;
    Scene scene = open_scene("@d\nx.");
    fixed_hunter(&scene, 'd');
    assert_true(feint(&scene, 1, 2));
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'x')->hp, 100 - 3 * 3);
    assert_int_equal(scene.hero->hp, 1000);
    scene_close(&scene);
}

static void a_feint_has_charges_and_is_refused_for_free(void **state)
{
    (void)state;
    const Command command = {COMMAND_ABILITY, .target = {3, 2}};
    Scene scene = open_scene("@.......c#d\n.........#.");
    scene_expect_refusal(&scene, command, "Nothing in sight is hunting");
    scene_alert(&scene, scene_monster(&scene, 'c'));
    scene_expect_refusal(&scene, command, "too sharp");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "witless", 99);
    assert_int_equal(view_ability_charges(game_view(scene.game), 0), 2);
    assert_true(feint(&scene, 3, 2) && feint(&scene, 4, 2));
    scene_expect_refusal(&scene, command, "ready in 18 turns");
    scene_wait(&scene, 18);
    assert_int_equal(view_ability_charges(game_view(scene.game), 0), 1);
    scene_close(&scene);
}

static Scene squad_scene(void)
{
    Scene scene = open_scene("@....h.d\n.......d\n........");
    command_workers(&scene, "pause ai-1");
    fixed_hunter(&scene, 'h')->leads = true;
    for (int32_t i = 0; i < 3; i++)
        level_enlist(scene.world->level, scene.world->level->monsters.at[i], 1);
    return scene;
}

static void a_lie_told_to_a_leader_moves_its_squad_and_all_grow_wary(void **state)
{
    (void)state;
    Scene scene = squad_scene();
    const Actors *const squad = &scene.world->level->monsters;
    assert_true(feint(&scene, 3, 3));
    for (int32_t i = 0; i < 3; i++)
        assert_at(&squad->at[i]->orders.belief, 3, 3);
    command_workers(&scene, "resume ai-1");
    scene_wait(&scene, 3);
    assert_int_equal(squad->at[0]->bucket, 0);
    assert_int_equal(squad->at[1]->bucket, 2);
    assert_int_equal(squad->at[2]->bucket, 2);
    scene_close(&scene);
}

static void a_leaders_call_does_not_undo_a_feint(void **state)
{
    (void)state;
    Scene scene = open_scene("@.d.........h\n.............");
    Actor *const leader = scene_monster(&scene, 'h');
    Actor *const dupe = fixed_hunter(&scene, 'd');
    scene_alert(&scene, leader);
    leader->leads = true;
    level_enlist(scene.world->level, leader, 1);
    level_enlist(scene.world->level, dupe, 1);
    assert_true(feint(&scene, 6, 2));
    assert_int_equal(dupe->strikes_from_ms, 0);
    scene_wait(&scene, 1);
    assert_at(&dupe->orders.belief, 6, 2);
    scene_close(&scene);
}

static void a_call_wakes_even_the_deaf_and_the_sharp_ignore_a_lie(void **state)
{
    (void)state;
    Scene scene = open_scene("@...h..z\n.......c");
    const Actors *const squad = &scene.world->level->monsters;
    Actor *const sharp = scene_monster(&scene, 'c');
    command_workers(&scene, "pause ai-0");
    command_workers(&scene, "pause ai-1");
    fixed_hunter(&scene, 'h')->leads = true;
    scene_alert(&scene, sharp);
    scene_monster(&scene, 'z')->asleep = true;
    for (int32_t i = 0; i < squad->count; i++)
        level_enlist(scene.world->level, squad->at[i], 1);
    assert_true(feint(&scene, 3, 2));
    assert_true(scene_monster(&scene, 'z')->orders.belief.planted);
    assert_int_equal(scene_said(&scene, "snorts"), 1);
    assert_at(&sharp->orders.belief, 1, 1);
    scene_close(&scene);
}

static void a_silenced_leader_strands_its_squad(void **state)
{
    (void)state;
    for (int32_t silenced = 0; silenced <= 1; silenced++) {
        Scene scene = squad_scene();
        if (silenced)
            scene_afflict(&scene, scene_monster(&scene, 'h'), "mute", 99);
        scene_wait(&scene, 2);
        assert_int_equal(scene_monster(&scene, 'd')->orders.belief.held, !silenced);
        scene_close(&scene);
    }
}

static void the_clever_lead_a_steady_runner_and_the_dim_do_not(void **state)
{
    (void)state;
    for (const char *glyph = "hk"; *glyph; glyph++) {
        char map[] = "@...........\n............\n......?.....";
        map[32] = *glyph;
        Scene scene = open_scene(map);
        const Actor *const hunter = scene_monster(&scene, *glyph);
        scene_afflict(&scene, scene_monster(&scene, *glyph), "stuck", 99);
        scene_walk(&scene, "lll");
        scene_run_to_firing(&scene, hunter->bucket);
        scene_run_to(&scene, scene.world->now_ms + 101);
        assert_at(&hunter->orders.belief, *glyph == 'h' ? 5 : 4, 1);
        scene_close(&scene);
    }
}

static void a_hunter_behind_a_pillar_is_heard_and_an_idler_is_not(void **state)
{
    (void)state;
    Scene scene = open_scene("@#d\n...");
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    fixed_hunter(&scene, 'd');
    const View *const view = game_view(scene.game);
    assert_int_equal(view->monster_count, 1);
    assert_true(view->monsters[0].unseen && view->monsters[0].belief.held);
    scene_close(&scene);
}

static bool is_threatened(const View *view, Point cell)
{
    bool threatened = false;
    for (int32_t i = 0; i < view->monster_count; i++)
        threatened |= threat_reaches(view, &view->monsters[i], cell, threat_step_ms(view, cell)) ||
                      view_threatens(&view->monsters[i], cell);
    return threatened;
}

/* A step to a cell that is not marked, if there is one and `careful`; or else any step. */
static Dir choose_step(Scene *scene, Rng *rng, bool careful)
{
    const View *const view = game_view(scene->game);
    const int32_t first = rng_below(rng, DIR_COUNT);
    Dir chosen = DIR_NONE;
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        const Dir dir = (Dir)((first + i) % DIR_COUNT);
        const Point to = point_step(scene->hero->at, dir);
        if (!level_is_free(scene->world->level, to, WAY_WALK))
            continue;
        if (!careful || !is_threatened(view, to))
            return dir;
        chosen = dir;
    }
    return chosen;
}

static void sidestep(Scene *scene, Dir dir)
{
    assert_true(dir == DIR_NONE ? scene_do(scene, (Command){COMMAND_WAIT})
                                : scene_move(scene, dir));
}

static const char ARENA[] = ".......\n.......\n...@...\n.......\n.......\n.......";

static void spawn(Scene *scene, const char *kind, Point at)
{
    world_spawn(scene->world, scene->world->level, CATALOG_FIND(scene->catalog->monsters, kind),
                at);
}

/* The dodger sees all that the screen shows, and always takes an unmarked cell if there is one. */
static void a_hero_who_only_sidesteps_is_hit_in_the_end(void **state)
{
    (void)state;
    static const char *const kinds[] = {"clever", "chief", "packling", "dim"};
    int32_t safe_turns[COUNT_OF(kinds)] = {0};
    Scene scene = open_scene(ARENA);
    for (int32_t game = 0; game < 40; game++) {
        Rng rng = rng_stream((uint64_t)game, STREAM_RULES, 0, 0);
        const int32_t kind = game % COUNT_OF(kinds);
        int32_t turns = 0;
        scene_redraw(&scene, ARENA);
        spawn(&scene, kinds[kind], point(7, 6));
        for (; scene_said(&scene, "hits you") < 3; turns++) {
            assert_true(turns < 150);
            sidestep(&scene, choose_step(&scene, &rng, true));
        }
        safe_turns[kind] += turns;
    }
    assert_true(2 * safe_turns[0] < safe_turns[3]);
    scene_close(&scene);
}

static void no_blow_falls_on_a_cell_that_was_not_marked(void **state)
{
    (void)state;
    static const char *const kinds[] = {"clever", "chief", "packling", "dim", "runner", "brute"};
    int32_t unmarked = 0;
    Scene scene = open_scene(ARENA);
    for (int32_t game = 0; game < 60; game++) {
        Rng rng = rng_stream((uint64_t)game, STREAM_RULES, 0, 0);
        scene_redraw(&scene, ARENA);
        for (int32_t x = 1; x <= 3; x++) {
            spawn(&scene, kinds[rng_below(&rng, COUNT_OF(kinds))], point(2 * x, 6));
            level_enlist(scene.world->level, scene.world->level->monsters.at[x - 1], 1);
        }
        scene.world->level->monsters.at[0]->leads = true;
        for (int32_t turn = 0; turn < 30; turn++) {
            const Dir dir = choose_step(&scene, &rng, rng_percent(&rng, 60));
            const bool marked =
                is_threatened(game_view(scene.game), point_step(scene.hero->at, dir));
            scene.hero->hp = 1000;
            sidestep(&scene, dir);
            assert_true(marked || scene.hero->hp == 1000);
            unmarked += !marked;
        }
    }
    assert_true(unmarked > 500);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_cell_from_the_belief_is_not_enough),
        cmocka_unit_test(an_empty_belief_leaves_it_open_to_one_ambush),
        cmocka_unit_test(a_heavy_one_is_carried_into_what_is_there),
        cmocka_unit_test(a_shot_flies_at_the_belief),
        cmocka_unit_test(walking_into_the_hero_tells_it),
        cmocka_unit_test(a_plan_in_flight_does_not_undo_a_feint),
        cmocka_unit_test(a_feint_on_a_creature_has_it_struck),
        cmocka_unit_test(a_feint_has_charges_and_is_refused_for_free),
        cmocka_unit_test(a_lie_told_to_a_leader_moves_its_squad_and_all_grow_wary),
        cmocka_unit_test(a_leaders_call_does_not_undo_a_feint),
        cmocka_unit_test(a_call_wakes_even_the_deaf_and_the_sharp_ignore_a_lie),
        cmocka_unit_test(a_silenced_leader_strands_its_squad),
        cmocka_unit_test(the_clever_lead_a_steady_runner_and_the_dim_do_not),
        cmocka_unit_test(a_hunter_behind_a_pillar_is_heard_and_an_idler_is_not),
        cmocka_unit_test(a_hero_who_only_sidesteps_is_hit_in_the_end),
        cmocka_unit_test(no_blow_falls_on_a_cell_that_was_not_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
