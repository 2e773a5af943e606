/* The think cycle: whom a plan reaches, when it is dropped, and what iq does and does not change.
 */
#include "game/snapshot.h"
#include "support/scene.h"

enum { CLEVER = 0, DIM = 3 };

static const BatchCounts *tally(const Scene *scene, int32_t bucket)
{
    return &scene->game->director.buckets[bucket].tally;
}

static void run_to_adoption(Scene *scene, int32_t bucket)
{
    scene_run_to(scene, scene->game->director.buckets[bucket].due_ms);
}

static void a_dead_monsters_plan_moves_nobody_else(void **state)
{
    (void)state;
    Scene scene = scene_open("@f#o");
    scene_run_to_firing(&scene, CLEVER);
    assert_true(game_command(scene.game, (Command){.kind = COMMAND_MOVE, .dir = DIR_E}));
    assert_null(scene_monster(&scene, 'f'));
    /* The newcomer is given the dead one's memory, and its cell. */
    const Actor *const heir = world_spawn(
        scene.world, scene.world->level, CATALOG_FIND(scene.catalog->monsters, "dim"), point(2, 1));
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(tally(&scene, CLEVER)->dropped, 1);
    assert_int_equal(tally(&scene, CLEVER)->plans, 1);
    assert_int_equal(heir->orders.intent, INTENT_IDLE);
    assert_int_equal(scene_monster(&scene, 'o')->orders.intent, INTENT_IDLE);
    scene_close(&scene);
}

static void removal_from_the_middle_leaves_each_its_own_plan(void **state)
{
    (void)state;
    Scene scene = scene_open("c....@....f#p");
    scene_run_to_firing(&scene, CLEVER);
    level_remove(scene.world->level, scene_monster(&scene, 'f'));
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(tally(&scene, CLEVER)->dropped, 1);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    assert_int_equal(path_dir(&scene_monster(&scene, 'c')->orders.path, 0), DIR_E);
    assert_int_equal(scene_monster(&scene, 'p')->orders.intent, INTENT_IDLE);
    assert_int_equal(scene_monster(&scene, 'p')->orders.path.length, 0);
    scene_close(&scene);
}

/* An alarm that the monster cannot check by sight, taken into a snapshot that is in flight. */
static Actor *alarm_in_flight(Scene *scene)
{
    Actor *const monster = scene_monster(scene, 'c');
    actor_perceive(monster, (Percept){scene->hero->id, scene->hero->at, .kind = PERCEPT_ALARM});
    scene_run_to_firing(scene, CLEVER);
    return monster;
}

static void a_change_of_bucket_drops_the_plan_and_keeps_the_percepts(void **state)
{
    (void)state;
    Scene scene = scene_open("@#c");
    Actor *const monster = alarm_in_flight(&scene);
    scene_afflict(&scene, monster, "witless", 100);
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(tally(&scene, CLEVER)->dropped, 1);
    assert_int_equal(monster->orders.intent, INTENT_IDLE);
    assert_int_equal(monster->senses.count, 1);
    run_to_adoption(&scene, DIM);
    assert_int_equal(monster->orders.intent, INTENT_ENGAGE);
    assert_int_equal(monster->senses.count, 0);
    scene_close(&scene);
}

static void leaving_and_returning_drops_the_plan_and_keeps_the_percepts(void **state)
{
    (void)state;
    Scene scene = scene_open("@#c");
    const Actor *const monster = alarm_in_flight(&scene);
    game_enter(scene.game, scene.world->level);
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(tally(&scene, CLEVER)->dropped, 1);
    assert_int_equal(monster->orders.intent, INTENT_IDLE);
    scene_run_to_firing(&scene, CLEVER);
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(monster->orders.intent, INTENT_ENGAGE);
    scene_close(&scene);
}

static void a_plan_does_not_follow_a_monster_to_another_level(void **state)
{
    (void)state;
    Scene scene = scene_open("@#c");
    Actor *const monster = alarm_in_flight(&scene);
    Level *const below =
        level_create(scene.catalog, 2, 5, 5, CATALOG_FIND(scene.catalog->terrain, "earth_wall"));
    for (int32_t x = 1; x <= 3; x += 2)
        level_set_terrain(below, point(x, 1), CATALOG_FIND(scene.catalog->terrain, "earth"));
    const Actor *const moved =
        world_transfer(scene.world, monster, scene.world->level, below, point(3, 1));
    game_enter(scene.game, below);
    run_to_adoption(&scene, CLEVER);
    assert_int_equal(tally(&scene, CLEVER)->dropped, 1);
    assert_int_equal(moved->orders.intent, INTENT_IDLE);
    scene_close(&scene);
}

static void a_dim_monster_walks_and_strikes_as_fast_as_a_clever_one(void **state)
{
    (void)state;
    Scene scene = scene_open("d...........@...........c");
    const Actor *const dim = scene_monster(&scene, 'd');
    const Actor *const clever = scene_monster(&scene, 'c');
    scene_wait(&scene, 1);
    const Point dim_from = dim->at;
    const Point clever_from = clever->at;
    scene_wait(&scene, 8);
    assert_int_equal(point_steps(dim_from, dim->at), 8);
    assert_int_equal(point_steps(clever_from, clever->at), 8);
    scene_wait(&scene, 4);
    const int32_t dim_blows = scene_said(&scene, "The dim one");
    const int32_t clever_blows = scene_said(&scene, "The clever one");
    scene_wait(&scene, 20);
    assert_int_equal(scene_said(&scene, "The dim one") - dim_blows, 20);
    assert_int_equal(scene_said(&scene, "The clever one") - clever_blows, 20);
    scene_close(&scene);
}

/* The first snapshots find the hero on (5, 1), a step short of the corner. */
static Scene round_the_corner(const char *mod)
{
    Scene scene = scene_open_with((SceneSetup){mod}, "d..@..\n"
                                                     "#####.\n"
                                                     "#####.\n"
                                                     "#####.\n"
                                                     "#####.\n"
                                                     "#####.\n"
                                                     "#####.");
    scene_walk(&scene, "lljjjjjj");
    return scene;
}

static void round_a_corner_a_dim_one_strikes_where_the_hero_was(void **state)
{
    (void)state;
    Scene scene = round_the_corner(NULL);
    const Actor *const chaser = scene_monster(&scene, 'd');
    assert_at(chaser, 4, 1);
    assert_true(chaser->fooled);
    assert_false(chaser->orders.belief.held);
    scene_close(&scene);
}

static void round_a_corner_a_clever_one_follows(void **state)
{
    (void)state;
    Scene scene = round_the_corner("monsters: {dim: {iq: 140}}");
    const Actor *const chaser = scene_monster(&scene, 'd');
    assert_at(chaser, 6, 2); /* it waited at the corner for one thought */
    assert_false(chaser->fooled);
    assert_true(belief_covers(chaser->orders.belief, scene.hero->at));
    scene_close(&scene);
}

static void expect_worker(const char *mod, int32_t bucket)
{
    Scene scene = scene_open_with((SceneSetup){mod}, "@..d");
    ThreadsReport report;
    game_report(scene.game, &report);
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, bucket);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        assert_int_equal(report_find(&report, phrase("ai-%d", i).text)->load, i == bucket);
    scene_close(&scene);
}

static void a_modded_iq_moves_a_monster_to_another_worker(void **state)
{
    (void)state;
    expect_worker(NULL, 3);
    expect_worker("monsters: {dim: {iq: 69}}", 3);
    expect_worker("monsters: {dim: {iq: 70}}", 2);
    expect_worker("monsters: {dim: {iq: 100}}", 1);
    expect_worker("monsters: {dim: {iq: 130}}", 0);
}

static void firings_come_eight_to_four_to_two_to_one_even_for_empty_buckets(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@#d");
    scene_run_to(&scene, 20000);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        assert_in_range(tally(&scene, i)->firings, 80 >> i, (80 >> i) + 1);
        assert_in_range(tally(&scene, i)->adopted, (80 >> i) - 1, (80 >> i) + 1);
    }
    scene_close(&scene);
}

static void a_late_bucket_skips_its_firings_until_its_batch_is_adopted(void **state)
{
    (void)state;
    Scene scene = scene_open("@.....c");
    scene_run_to_firing(&scene, CLEVER);
    assert_true(game_input(scene.game, (Input){.kind = INPUT_MISSED, .bucket = CLEVER}));
    assert_int_equal(game_advance(scene.game, horizon_at(600, false)), GAME_TIME_REACHED);
    assert_int_equal(tally(&scene, CLEVER)->skipped, 2);
    assert_at(scene_monster(&scene, 'c'), 7, 1);
    scene_run_to(&scene, 600);
    assert_int_equal(tally(&scene, CLEVER)->adopted, 1);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    scene_close(&scene);
}

static void a_killed_worker_is_down_at_once_and_its_lost_batches_are_counted(void **state)
{
    (void)state;
    for (int32_t threaded = 0; threaded < 2; threaded++) {
        Scene scene = scene_open_with((SceneSetup){.threaded = threaded}, "@..d");
        const Director *const director = &scene.game->director;
        Error reply;
        ThreadsReport report;
        assert_true(scene_thread_command(&scene, "kill ai-3", &reply));
        assert_true(director_is_down(director, DIM));
        assert_false(director_is_down(director, CLEVER));
        scene_run_to(&scene, 5000);
        game_report(scene.game, &report);
        assert_int_equal(report_find(&report, "ai-3")->lost, 3);
        assert_true(scene_thread_command(&scene, "restart ai-3", &reply));
        assert_false(director_is_down(director, DIM));
        scene_close(&scene);
    }
}

static void a_batch_under_the_frame_budget_shows_as_running(void **state)
{
    (void)state;
    Scene scene = scene_open("@..c");
    ThreadsReport report;
    think_queue_spend(&scene.game->director.queue, (Allowance){1});
    scene_run_to_firing(&scene, CLEVER);
    game_report(scene.game, &report);
    assert_int_equal(report.workers[CLEVER].state, WORKER_RUNNING);
    think_queue_spend(&scene.game->director.queue, (Allowance){10000});
    game_report(scene.game, &report);
    assert_int_equal(report.workers[CLEVER].state, WORKER_IDLE);
    scene_close(&scene);
}

static void all_snapshots_grow_at_once_for_a_new_crowd(void **state)
{
    (void)state;
    enum { SIDE = 50 };
    static char map[(SIDE + 1) * SIDE] = "@c";
    for (int32_t i = 2; i < COUNT_OF(map) - 1; i++)
        map[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    Scene scene = scene_open(map);
    Level *const level = scene.world->level;
    const Actor *const first = scene_monster(&scene, 'c');
    FOR_EACH_CELL (at, ((Rect){2, 10, SIDE - 4, 35}))
        world_spawn(scene.world, level, first->kind, at);
    const BufferPool *const pool = &scene.game->director.snapshots;
    const size_t size = snapshot_size(level, first->bucket);
    assert_true(pool->buffers.at[0]->capacity < size);
    scene_run_to_firing(&scene, first->bucket);
    int32_t large = 0;
    for (int32_t i = 0; i < pool->buffers.count; i++)
        large += pool->buffers.at[i]->capacity >= size;
    assert_int_equal(large, BUCKET_COUNT + 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_snapshots_grow_at_once_for_a_new_crowd),
        cmocka_unit_test(a_dead_monsters_plan_moves_nobody_else),
        cmocka_unit_test(removal_from_the_middle_leaves_each_its_own_plan),
        cmocka_unit_test(a_change_of_bucket_drops_the_plan_and_keeps_the_percepts),
        cmocka_unit_test(leaving_and_returning_drops_the_plan_and_keeps_the_percepts),
        cmocka_unit_test(a_plan_does_not_follow_a_monster_to_another_level),
        cmocka_unit_test(a_dim_monster_walks_and_strikes_as_fast_as_a_clever_one),
        cmocka_unit_test(round_a_corner_a_dim_one_strikes_where_the_hero_was),
        cmocka_unit_test(round_a_corner_a_clever_one_follows),
        cmocka_unit_test(a_modded_iq_moves_a_monster_to_another_worker),
        cmocka_unit_test(firings_come_eight_to_four_to_two_to_one_even_for_empty_buckets),
        cmocka_unit_test(a_late_bucket_skips_its_firings_until_its_batch_is_adopted),
        cmocka_unit_test(a_killed_worker_is_down_at_once_and_its_lost_batches_are_counted),
        cmocka_unit_test(a_batch_under_the_frame_budget_shows_as_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
