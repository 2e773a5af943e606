/* THINK on its own: a snapshot of a scene goes in, and plans come out. */
#include "game/snapshot.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

static const char CROWD[] = "c.c...#....a.c\n"
                            "..##..#..==...\n"
                            "c.#...@..==.p.\n"
                            "..#.a....##..p\n"
                            "t.....c......c";

typedef struct {
    Snapshot *snapshot;
    Batch *batch;
} Thinking;

static Thinking begin(Scene *scene)
{
    const Level *const level = scene->world->level;
    Snapshot *const snapshot = mem_zeroed(1, snapshot_size(level, 0));
    snapshot_take(snapshot, scene->world, 0, level->grid.cells);
    return (Thinking){snapshot,
                      think_begin_batch(mem_zeroed(1, think_batch_size(snapshot)), snapshot)};
}

static Thinking think(Scene *scene)
{
    const Thinking thinking = begin(scene);
    assert_true(think_all(thinking.batch, NULL));
    return thinking;
}

static void forget(Thinking thinking)
{
    free(thinking.snapshot);
    free(thinking.batch);
}

static Plan first_plan(Scene *scene)
{
    const Thinking thinking = think(scene);
    const Plan plan = thinking.batch->plans[0];
    forget(thinking);
    return plan;
}

static Point path_end(const Plan *plan)
{
    return path_cell(&plan->orders.path, plan->orders.path.length);
}

static void expect_plan(Scene *scene, Intent intent, int32_t end_x)
{
    const Plan plan = first_plan(scene);
    assert_int_equal(plan.orders.intent, intent);
    assert_int_equal(path_end(&plan).x, end_x);
}

static void alarm_all(Scene *scene)
{
    const Actors *const monsters = &scene->world->level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        actor_perceive(monsters->at[i],
                       (Percept){scene->hero->id, scene->hero->at, .kind = PERCEPT_ALARM});
}

static void one_that_senses_nothing_idles(void **state)
{
    (void)state;
    Scene scene = scene_open("@#..c..");
    expect_plan(&scene, INTENT_IDLE, 5);
    scene_close(&scene);
}

static void a_roamer_strolls(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {clever: {roams: true}}"},
                                  "@#...........c...........");
    const Plan plan = first_plan(&scene);
    assert_int_equal(plan.orders.intent, INTENT_IDLE);
    assert_true(plan.orders.path.length > 0);
    assert_true(point_equal(path_end(&plan), plan.memory.goal));
    scene_close(&scene);
}

static void one_that_sees_the_hero_engages(void **state)
{
    (void)state;
    Scene scene = scene_open("@...c..");
    expect_plan(&scene, INTENT_ENGAGE, 1);
    scene_close(&scene);
}

static void an_archer_kites_no_further_than_its_range(void **state)
{
    (void)state;
    Scene scene = scene_open("@.a....");
    expect_plan(&scene, INTENT_KITE, 4);
    scene_close(&scene);
}

static void the_wounded_and_the_scared_flee(void **state)
{
    (void)state;
    Scene scene = scene_open("@.t....");
    Actor *const timid = scene_monster(&scene, 't');
    timid->hp = 15;
    expect_plan(&scene, INTENT_FLEE, 7);
    timid->hp = 16;
    expect_plan(&scene, INTENT_ENGAGE, 1);
    actor_put_status(timid, (Status){CATALOG_FIND(scene.catalog->statuses, "scared"), 5});
    level_refresh(scene.world->level, timid);
    expect_plan(&scene, INTENT_FLEE, 7);
    scene_close(&scene);
}

static void a_lost_foe_is_forgotten_when_patience_ends(void **state)
{
    (void)state;
    Scene scene = scene_open("@#c");
    alarm_all(&scene);
    scene_wait(&scene, 100);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    scene_wait(&scene, 4);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_IDLE);
    scene_close(&scene);
}

static void one_field_serves_a_goal_and_a_way_of_moving(void **state)
{
    (void)state;
    Scene scene = scene_open("c.c.p.@.c.p");
    const Thinking thinking = think(&scene);
    const Batch *const batch = thinking.batch;
    assert_int_equal(batch->field_count, 2);
    assert_int_equal(batch->goals[batch->field_goals[0]].members, 3);
    assert_int_equal(batch->goals[batch->field_goals[1]].members, 2);
    forget(thinking);
    scene_close(&scene);
}

static void a_shared_field_gives_paths_as_long_as_lone_searches(void **state)
{
    (void)state;
    Scene scene = scene_open(CROWD);
    alarm_all(&scene);
    const Thinking shared = think(&scene);
    for (int32_t i = 0; i < shared.snapshot->count; i++) {
        const Thinking lone = begin(&scene);
        lone.snapshot->thinkers[0] = lone.snapshot->thinkers[i];
        lone.snapshot->count = 1;
        assert_true(think_all(lone.batch, NULL));
        assert_true(lone.batch->plans[0].orders.path.length > 0);
        assert_int_equal(lone.batch->plans[0].orders.path.length,
                         shared.batch->plans[i].orders.path.length);
        forget(lone);
    }
    forget(shared);
    scene_close(&scene);
}

static void goals_beyond_the_limit_of_fields_are_searched_alone(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"rules: {shared_fields: 1}"}, "c.c.p.@.c.p");
    const Thinking thinking = think(&scene);
    assert_int_equal(thinking.batch->field_count, 1);
    for (int32_t i = 0; i < thinking.snapshot->count; i++)
        assert_true(point_steps(path_end(&thinking.batch->plans[i]), scene.hero->at) <= 1);
    forget(thinking);
    scene_close(&scene);
}

static void a_search_that_is_cut_off_gets_as_near_as_it_can(void **state)
{
    (void)state;
    Scene scene =
        scene_open_with((SceneSetup){"rules: {lone_search_cells: 16, batch_search_cells: 0}"},
                        "c.........................@");
    alarm_all(&scene);
    expect_plan(&scene, INTENT_ENGAGE, 17);
    scene_close(&scene);
}

static void a_long_path_is_cut_to_what_a_plan_holds(void **state)
{
    (void)state;
    Scene scene = scene_open("c.......................................@");
    alarm_all(&scene);
    expect_plan(&scene, INTENT_ENGAGE, 1 + PATH_STEPS_MAX);
    scene_close(&scene);
}

static void expect_same_plans(const Batch *one, const Batch *other)
{
    for (int32_t i = 0; i < one->snapshot->count; i++) {
        const Orders *const a = &one->plans[i].orders;
        const Orders *const b = &other->plans[i].orders;
        assert_int_equal(a->intent, b->intent);
        assert_int_equal(a->path.length, b->path.length);
        assert_memory_equal(a->path.dir_bits, b->path.dir_bits, sizeof a->path.dir_bits);
        assert_int_equal(one->plans[i].work.cells, other->plans[i].work.cells);
        assert_int_equal(one->plans[i].work.searches, other->plans[i].work.searches);
    }
    assert_int_equal(think_work(one).cells, think_work(other).cells);
    assert_int_equal(think_work(one).searches, think_work(other).searches);
}

static SearchWork stage_work(const Batch *batch, ThinkStage stage)
{
    return think_units_work(batch, stage, 0, think_units(batch, stage));
}

static void a_fields_cells_are_split_among_those_who_share_it(void **state)
{
    (void)state;
    Scene scene = scene_open("ccc........@");
    alarm_all(&scene);
    const Thinking thinking = think(&scene);
    const Plan *const plans = thinking.batch->plans;
    const SearchWork field = stage_work(thinking.batch, STAGE_SEARCH);
    assert_int_equal(field.cells, 11); /* the hero's, and each up to the last but one */
    assert_int_equal(field.searches, 1);
    int64_t cells = 0;
    for (int32_t i = 0; i < 3; i++) {
        assert_true(plans[i].work.cells >= 11 / 3);
        cells += plans[i].work.cells;
    }
    assert_int_equal(cells, think_work(thinking.batch).cells);
    forget(thinking);
    scene_close(&scene);
}

static void a_search_that_is_cut_off_is_counted(void **state)
{
    (void)state;
    Scene scene =
        scene_open_with((SceneSetup){"rules: {lone_search_cells: 16, batch_search_cells: 0}"},
                        "c.........................@");
    alarm_all(&scene);
    const Thinking thinking = think(&scene);
    const PlanWork own = thinking.batch->plans[0].work;
    const SearchWork all = think_work(thinking.batch);
    assert_true(own.cells == 16 && own.searches == 1 && own.cut_short == 1);
    assert_true(all.cells == 16 && all.searches == 1 && all.cut_short == 1);
    forget(thinking);
    scene_close(&scene);
}

static void the_units_of_a_stage_can_run_in_any_order(void **state)
{
    (void)state;
    Scene scene = scene_open(CROWD);
    alarm_all(&scene);
    scene_monster(&scene, 't')->hp = 1;
    const Thinking forward = think(&scene);
    const Thinking backward = begin(&scene);
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++)
        for (int32_t unit = think_units(backward.batch, stage) - 1; unit >= 0; unit--)
            assert_true(think_unit(backward.batch, stage, unit, &backward.batch->scratch, NULL));
    expect_same_plans(forward.batch, backward.batch);
    SearchWork parts = {0};
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++)
        for (int32_t unit = 0; unit < think_units(backward.batch, stage); unit++)
            search_work_add(&parts, think_units_work(backward.batch, stage, unit, unit + 1));
    const SearchWork whole = think_work(forward.batch);
    assert_memory_equal(&parts, &whole, sizeof whole);
    forget(forward);
    forget(backward);
    scene_close(&scene);
}

/* A wall with a gap at its far end makes every search long. The `a`s get the only field, and each
 * `p`, which moves in other ways, searches by itself. */
static Scene long_way_round(const char *monsters)
{
    enum { WIDTH = 200, HEIGHT = 100 };
    static char map[(WIDTH + 1) * HEIGHT];
    for (int32_t i = 0; i < COUNT_OF(map); i++) {
        const Point at = point(i % (WIDTH + 1), i / (WIDTH + 1));
        map[i] = (char)(at.x == WIDTH ? '\n' : at.y == HEIGHT / 2 && at.x < WIDTH - 1 ? '#' : '.');
    }
    map[COUNT_OF(map) - 1] = '\0';
    map[0] = '@';
    memcpy(&map[(WIDTH + 1) * (HEIGHT - 1)], monsters, strlen(monsters));
    Scene scene = scene_open_with((SceneSetup){"rules: {shared_fields: 1}"}, map);
    alarm_all(&scene);
    return scene;
}

static void a_stop_is_heeded_and_the_unit_can_be_run_again(void **state)
{
    (void)state;
    StopToken stop = {true};
    Scene scene = long_way_round("aaa.pp");
    const Thinking whole = think(&scene);
    const Thinking broken = begin(&scene);
    Batch *const batch = broken.batch;
    assert_false(think_all(batch, &stop));
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++) {
        int32_t heeded = 0;
        for (int32_t unit = 0; unit < think_units(batch, stage); unit++) {
            heeded += !think_unit(batch, stage, unit, &batch->scratch, &stop);
            assert_true(think_unit(batch, stage, unit, &batch->scratch, NULL));
        }
        assert_int_equal(heeded > 0, stage != STAGE_DECIDE && stage != STAGE_GROUP);
    }
    expect_same_plans(whole.batch, batch);
    forget(whole);
    forget(broken);
    scene_close(&scene);
}

static void no_step_searches_for_long(void **state)
{
    (void)state;
    Scene scene = long_way_round("aaa.pp");
    const Thinking thinking = begin(&scene);
    Batch *const batch = thinking.batch;
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++) {
        for (int32_t unit = 0; unit < think_units(batch, stage); unit++) {
            const int32_t field = stage == STAGE_SEARCH ? batch->goals[unit].field : -1;
            const Search *const search = field >= 0 ? &batch->fields[field] : &batch->scratch;
            UnitProgress progress = {0};
            for (ThinkStep step = {0}; !step.done;) {
                const int64_t before = search->work.cells;
                step = think_step(batch, stage, unit, &batch->scratch, &progress);
                assert_in_range(step.work, step.done ? 1 : THINK_STEP_WORK, THINK_STEP_WORK);
                assert_true(search->work.cells - before < 4000);
            }
        }
    }
    assert_true(stage_work(batch, STAGE_SEARCH).cells > 15000);
    assert_true(stage_work(batch, STAGE_PATHS).cells > 15000);
    forget(thinking);
    scene_close(&scene);
}

static void a_lone_goals_path_is_found_and_counted_in_the_search_stage(void **state)
{
    (void)state;
    Scene scene = long_way_round("aa.p");
    const Thinking thinking = begin(&scene);
    Batch *const batch = thinking.batch;
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++) {
        for (int32_t unit = 0; unit < think_units(batch, stage); unit++) {
            batch->scratch.work = (SearchWork){0};
            assert_true(think_unit(batch, stage, unit, &batch->scratch, NULL));
            assert_true(stage != STAGE_PATHS || batch->scratch.work.searches == 0);
        }
        if (stage >= STAGE_SEARCH)
            assert_int_equal(batch->plans[2].orders.path.length, PATH_STEPS_MAX);
    }
    const SearchWork searched = stage_work(batch, STAGE_SEARCH);
    assert_int_equal(searched.searches, 2);
    assert_int_equal(searched.cells, batch->fields[0].work.cells + batch->plans[2].work.cells);
    assert_int_equal(stage_work(batch, STAGE_PATHS).cells, 0);
    forget(thinking);
    scene_close(&scene);
}

static void steps_are_taken_until_they_make_a_full_one(void **state)
{
    (void)state;
    Scene scene = long_way_round("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
    const Thinking thinking = think(&scene);
    Batch *const batch = thinking.batch;
    ThinkCursor cursor = {0};
    assert_int_equal(think_steps(batch, STAGE_DECIDE, &cursor, 35, NULL), THINK_STEP_WORK);
    assert_true(cursor.unit == THINK_STEP_WORK && !cursor.begun);
    assert_int_equal(think_steps(batch, STAGE_DECIDE, &cursor, 35, NULL), 35 - THINK_STEP_WORK);
    think_steps(batch, STAGE_DECIDE, &cursor, 40, NULL);
    think_unit(batch, STAGE_GROUP, 0, NULL, NULL);
    cursor = (ThinkCursor){0};
    assert_int_equal(think_steps(batch, STAGE_SEARCH, &cursor, 1, NULL), THINK_STEP_WORK);
    assert_true(cursor.unit == 0 && cursor.begun);
    forget(thinking);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_senses_nothing_idles),
        cmocka_unit_test(a_roamer_strolls),
        cmocka_unit_test(one_that_sees_the_hero_engages),
        cmocka_unit_test(an_archer_kites_no_further_than_its_range),
        cmocka_unit_test(the_wounded_and_the_scared_flee),
        cmocka_unit_test(a_lost_foe_is_forgotten_when_patience_ends),
        cmocka_unit_test(one_field_serves_a_goal_and_a_way_of_moving),
        cmocka_unit_test(a_shared_field_gives_paths_as_long_as_lone_searches),
        cmocka_unit_test(goals_beyond_the_limit_of_fields_are_searched_alone),
        cmocka_unit_test(a_search_that_is_cut_off_gets_as_near_as_it_can),
        cmocka_unit_test(a_long_path_is_cut_to_what_a_plan_holds),
        cmocka_unit_test(a_fields_cells_are_split_among_those_who_share_it),
        cmocka_unit_test(a_search_that_is_cut_off_is_counted),
        cmocka_unit_test(the_units_of_a_stage_can_run_in_any_order),
        cmocka_unit_test(no_step_searches_for_long),
        cmocka_unit_test(a_lone_goals_path_is_found_and_counted_in_the_search_stage),
        cmocka_unit_test(steps_are_taken_until_they_make_a_full_one),
        cmocka_unit_test(a_stop_is_heeded_and_the_unit_can_be_run_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
