/* What each bucket does that the one below it does not. */
#include "fixture.h"

/* The map, with each ? replaced by the one body at the iq of a bucket. */
static Scene in_bucket(int32_t bucket, const char *fields, const char *map)
{
    char mod[1024];
    text_format(mod, sizeof mod, "  subject: {like: wit%d, glyph: '?', %s}\n", bucket, fields);
    return troupe_open(mod, map);
}

static int32_t count_in_reach(const Scene *scene)
{
    int32_t count = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        count += level_occupant(scene->world->level, point_step(scene->hero->at, dir)) != NULL;
    return count;
}

static void a_pack_shares_what_one_of_it_sees(void **state)
{
    (void)state;
    for (int32_t bucket = 2; bucket <= 3; bucket++) {
        Scene scene = in_bucket(bucket, "move_ms: 10000, shouts: 0",
                                "@.......?\n"
                                "########.\n"
                                "########.\n"
                                "########?");
        const Actor *const behind = monster_at(&scene, 9, 4);
        afflict(&scene, monster_at(&scene, 9, 1), "stuck", 100);
        scene_wait(&scene, 20);
        assert_int_equal(is_after(behind, scene.hero), bucket == 2);
        scene_close(&scene);
    }
}

static void a_pack_surrounds_where_the_dim_queue(void **state)
{
    (void)state;
    int32_t around[BUCKET_COUNT] = {0};
    for (int32_t bucket = 2; bucket <= 3; bucket++) {
        Scene scene = in_bucket(bucket, "damage: 0",
                                "..........\n"
                                "........??\n"
                                "...@....??\n"
                                "........??\n"
                                ".........?");
        scene_wait(&scene, 22);
        around[bucket] = count_in_reach(&scene);
        scene_close(&scene);
    }
    assert_int_equal(around[2], 7);
    assert_true(around[3] < 7);
}

static void morale_breaks_with_wounds_except_in_the_dim(void **state)
{
    (void)state;
    for (int32_t bucket = 2; bucket <= 3; bucket++) {
        Scene scene = in_bucket(bucket, "flees_below: 80", "@?.........");
        scene_walk(&scene, "l");
        assert_int_equal(adopts_within(&scene, scene_monster(&scene, '?'), TACTIC_FLEE, 10),
                         bucket == 2);
        scene_close(&scene);
    }
}

static void morale_breaks_when_friends_die(void **state)
{
    (void)state;
    for (int32_t kills = 1; kills <= 2; kills++) {
        Scene scene = in_bucket(2, "flees_below: 70",
                                "f....\n"
                                "@?...\n"
                                "f....");
        scene_walk(&scene, kills == 1 ? "k" : "kj");
        assert_int_equal(adopts_within(&scene, scene_monster(&scene, '?'), TACTIC_FLEE, 6),
                         kills == 2);
        scene_close(&scene);
    }
}

static void flight_passes_up_the_nearest_dead_end(void **state)
{
    (void)state;
    Scene scene = in_bucket(2, "flees_below: 80",
                            "@?....########\n"
                            "##.###########\n"
                            "##............\n"
                            "########......");
    scene_walk(&scene, "l");
    assert_true(comes_within(&scene, scene_monster(&scene, '?'), point(12, 3), 1, 16));
    scene_close(&scene);
}

static void flight_makes_for_friends(void **state)
{
    (void)state;
    Scene scene = in_bucket(2, "flees_below: 80",
                            "#######@##########\n"
                            "#######?##########\n"
                            "#######.##########\n"
                            "o.................");
    scene_walk(&scene, "j");
    assert_true(comes_within(&scene, scene_monster(&scene, '?'), point(1, 4), 1, 14));
    scene_close(&scene);
}

static void only_the_cunning_keep_their_range(void **state)
{
    (void)state;
    for (int32_t bucket = 1; bucket <= 2; bucket++) {
        Scene scene = in_bucket(bucket, "range: 6, keeps_range: 4", "@..?......");
        scene_wait(&scene, 12);
        assert_int_equal(scene_monster(&scene, '?')->at.x, bucket == 1 ? 5 : 2);
        scene_close(&scene);
    }
}

static void only_the_cunning_shout_for_help(void **state)
{
    (void)state;
    for (int32_t bucket = 1; bucket <= 2; bucket++) {
        Scene scene = in_bucket(bucket, "hp: 20",
                                "@.........?.\n"
                                "###########.\n"
                                "#########3..");
        Actor *const sleeper = scene_monster(&scene, '3');
        sleeper->asleep = true;
        scene_wait(&scene, 10);
        assert_int_equal(is_after(sleeper, scene.hero), bucket == 1);
        scene_close(&scene);
    }
}

static void help_that_is_out_of_earshot_is_fetched(void **state)
{
    (void)state;
    Scene scene = in_bucket(1, "roams: true",
                            "@....?.#############\n"
                            "######.#############\n"
                            "######.............3");
    const Actor *const runner = scene_monster(&scene, '?');
    Actor *const sleeper = scene_monster(&scene, '3');
    sleeper->asleep = true;
    assert_true(adopts_within(&scene, runner, TACTIC_FETCH, 3));
    assert_true(comes_within(&scene, runner, sleeper->at, 6, 14));
    assert_true(comes_within(&scene, runner, scene.hero->at, 1, 24));
    assert_true(comes_within(&scene, sleeper, scene.hero->at, 2, 24));
    scene_close(&scene);
}

/* The first attacks every turn meanwhile, whichever ids they have. */
static void of_three_in_a_corridor_a_cunning_one_takes_the_way_round(void **state)
{
    (void)state;
    static const char *const orders[] = {"678", "687", "768", "786", "867", "876"};
    for (int32_t i = 0; i < 2 * COUNT_OF(orders); i++) {
        const int32_t bucket = 1 + i % 2;
        Scene scene = in_bucket(bucket, "damage: 0",
                                "..@......\n"
                                ".#######.\n"
                                ".........");
        for (const char *column = orders[i / 2]; *column; column++)
            world_spawn(scene.world, scene.world->level,
                        CATALOG_FIND(scene.catalog->monsters, "subject"), point(*column - '0', 1));
        scene_wait(&scene, 8);
        const int32_t blows = scene_said(&scene, " you");
        scene_wait(&scene, 8);
        assert_int_equal(scene_said(&scene, " you") - blows, 8);
        scene_wait(&scene, 16);
        assert_int_equal(count_in_reach(&scene), bucket == 1 ? 2 : 1);
        scene_close(&scene);
    }
}

static const char CORRIDOR[] = "######.......\n"
                               "######......?\n"
                               ".@..........?\n"
                               "######......?\n"
                               "######.......";

static void the_cunning_wait_outside_a_corridor_but_not_for_ever(void **state)
{
    (void)state;
    for (int32_t bucket = 1; bucket <= 2; bucket++) {
        Scene scene = in_bucket(bucket, "sight: 15", CORRIDOR);
        scene_wait(&scene, 13);
        assert_int_equal(count_in_reach(&scene), bucket == 2);
        scene_wait(&scene, 16);
        assert_int_equal(count_in_reach(&scene), 1);
        scene_close(&scene);
    }
}

static void those_who_wait_attack_when_you_come_out(void **state)
{
    (void)state;
    Scene scene = in_bucket(1, "sight: 15", CORRIDOR);
    assert_true(adopts_within(&scene, monster_at(&scene, 13, 3), TACTIC_WAIT, 5));
    scene_walk(&scene, "llllll");
    scene_wait(&scene, 4);
    assert_true(count_in_reach(&scene) >= 2);
    scene_close(&scene);
}

static void the_masterful_head_you_off_at_a_door(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene = in_bucket(bucket, "hp: 20",
                                "@.......'.\n"
                                "........##\n"
                                "........##\n"
                                "........##\n"
                                ".......?##");
        const Actor *const cutter = scene_monster(&scene, '?');
        bool cut = false;
        for (int32_t i = 0; i < 5; i++) {
            scene_walk(&scene, "l");
            cut |= cutter->orders.tactic == TACTIC_HEAD_OFF;
        }
        assert_int_equal(cut, bucket == 0);
        assert_true(bucket == 1 || cutter->at.x > scene.hero->at.x);
        scene_close(&scene);
    }
}

static void the_masterful_go_to_the_stairs_when_they_have_lost_you(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene =
            in_bucket(bucket, "roams: true, patience: 14", ".#@....?......................>");
        scene_wait(&scene, 2);
        whisk(&scene, scene.hero, 1, 1);
        assert_int_equal(
            comes_within(&scene, scene_monster(&scene, '?'), scene.world->level->exit, 0, 36),
            bucket == 0);
        scene_close(&scene);
    }
}

static void the_masterful_lead_even_the_dim(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene = in_bucket(bucket, "shouts: 0",
                                "@.......?\n"
                                "########.\n"
                                "########3");
        afflict(&scene, scene_monster(&scene, '?'), "stuck", 100);
        scene_wait(&scene, 10);
        assert_int_equal(is_after(scene_monster(&scene, '3'), scene.hero), bucket == 0);
        scene_close(&scene);
    }
}

static void the_masterful_go_to_the_wounded_and_heal_them(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene = in_bucket(
            bucket,
            "spells: {says: sings, at: wounded, range: 2, effects: {does: heal, amount: 9}}",
            "@=..?......o");
        scene_monster(&scene, 'o')->hp = 5;
        afflict(&scene, scene_monster(&scene, 'o'), "stuck", 100);
        scene_wait(&scene, 12);
        assert_int_equal(scene_monster(&scene, 'o')->hp, bucket == 0 ? 14 : 5);
        scene_close(&scene);
    }
}

static const char HEX[] = "keeps_range: 5, spells: {says: hexes, range: 9, cooldown: 2, "
                          "effects: {does: status, status: stuck, amount: 30}}";

static void the_masterful_hold_a_spell_until_friends_can_use_it_and_do_not_waste_it(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene = in_bucket(bucket, HEX,
                                "@.....?......\n"
                                "...........3.");
        scene_wait(&scene, 5);
        assert_int_equal(scene_said(&scene, "hexes") > 0, bucket == 1);
        scene_wait(&scene, 15);
        assert_int_equal(scene_said(&scene, "hexes") == 1, bucket == 0);
        scene_close(&scene);
    }
}

static void the_masterful_do_not_fall_for_the_same_lure_twice(void **state)
{
    (void)state;
    for (int32_t bucket = 0; bucket <= 1; bucket++) {
        Scene scene = in_bucket(bucket, "hp: 20", "@#.......?.......");
        const Actor *const mark = scene_monster(&scene, '?');
        sound(&scene, NOISE_THROWN, point(4, 1), 20);
        assert_true(adopts_within(&scene, mark, TACTIC_INVESTIGATE, 3));
        assert_true(adopts_within(&scene, mark, TACTIC_NONE, 24));
        sound(&scene, NOISE_THROWN, point(16, 1), 20);
        assert_int_equal(adopts_within(&scene, mark, TACTIC_INVESTIGATE, 4), bucket == 1);
        sound(&scene, NOISE_LURE, point(16, 1), 20);
        assert_true(adopts_within(&scene, mark, TACTIC_INVESTIGATE, 4));
        scene_close(&scene);
    }
}

static void dulling_moves_a_mind_at_once_and_drops_its_plan_in_flight(void **state)
{
    (void)state;
    Scene scene = troupe_open("items: {note: {effects: {does: status, status: witless, amount: 9, "
                              "on: foes, radius: 9}}}\n",
                              "@......0");
    const Actor *const sage = scene_monster(&scene, '0');
    scene_run_to_firing(&scene, 0);
    assert_true(game_command(
        scene.game, (Command){.kind = COMMAND_USE, .slot = scene_give(&scene, "note", 1)}));
    assert_int_equal(sage->bucket, 3);
    scene_run_to(&scene, scene.world->now_ms + 100);
    assert_int_equal(scene.game->director.buckets[0].tally.dropped, 1);
    assert_int_equal(sage->orders.intent, INTENT_IDLE);
    scene_wait(&scene, 11);
    assert_int_equal(sage->bucket, 0);
    scene_close(&scene);
}

static void a_leader_lifts_its_pack_until_it_dies(void **state)
{
    (void)state;
    Scene scene = troupe_open("  chief: {like: frail, glyph: C, aura: led}\n", "G.@C.3#3");
    scene_wait(&scene, 1);
    const Actor *const near = scene_monster(&scene, '3');
    assert_int_equal(near->bucket, 0);
    assert_int_equal(monster_at(&scene, 8, 1)->bucket, 3);
    assert_int_equal(scene_monster(&scene, 'G')->statuses.count, 0);
    assert_true(game_command(scene.game, (Command){.kind = COMMAND_MOVE, .dir = DIR_E}));
    assert_int_equal(near->bucket, 3);
    scene_close(&scene);
}

/* The hero throws whenever the hunter is not beside them, and steps round the pillar when it is. */
static void circling_a_pillar_gives_few_free_shots_and_no_rest(void **state)
{
    (void)state;
    static const Point ring[] = {{1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {1, 2}};
    for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        Scene scene = in_bucket(bucket, "hp: 1000",
                                "@..\n"
                                ".#.\n"
                                "?..");
        const Actor *const hunter = scene_monster(&scene, '?');
        scene.hero->hp = 90;
        scene_wait(&scene, 1);
        for (int32_t turn = 0, place = 0, last = scene.hero->hp; turn < 80; turn++) {
            const Point next = ring[(place + 1) % COUNT_OF(ring)];
            if (point_steps(hunter->at, scene.hero->at) > 1)
                scene_throw(&scene, "pebble", hunter->at);
            else if (scene_move(&scene, dir_toward(scene.hero->at, next)))
                place += point_equal(scene.hero->at, next);
            assert_true(scene.hero->hp <= last);
            last = scene.hero->hp;
        }
        /* Two shots are free, and up to three more for each bucket that wariness must climb. */
        assert_true(1000 - hunter->hp <= 3 * (2 + 3 * bucket + 90 - scene.hero->hp));
        scene_close(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_shares_what_one_of_it_sees),
        cmocka_unit_test(a_pack_surrounds_where_the_dim_queue),
        cmocka_unit_test(morale_breaks_with_wounds_except_in_the_dim),
        cmocka_unit_test(morale_breaks_when_friends_die),
        cmocka_unit_test(flight_passes_up_the_nearest_dead_end),
        cmocka_unit_test(flight_makes_for_friends),
        cmocka_unit_test(only_the_cunning_keep_their_range),
        cmocka_unit_test(only_the_cunning_shout_for_help),
        cmocka_unit_test(help_that_is_out_of_earshot_is_fetched),
        cmocka_unit_test(of_three_in_a_corridor_a_cunning_one_takes_the_way_round),
        cmocka_unit_test(the_cunning_wait_outside_a_corridor_but_not_for_ever),
        cmocka_unit_test(those_who_wait_attack_when_you_come_out),
        cmocka_unit_test(the_masterful_head_you_off_at_a_door),
        cmocka_unit_test(the_masterful_go_to_the_stairs_when_they_have_lost_you),
        cmocka_unit_test(the_masterful_lead_even_the_dim),
        cmocka_unit_test(the_masterful_go_to_the_wounded_and_heal_them),
        cmocka_unit_test(the_masterful_hold_a_spell_until_friends_can_use_it_and_do_not_waste_it),
        cmocka_unit_test(the_masterful_do_not_fall_for_the_same_lure_twice),
        cmocka_unit_test(dulling_moves_a_mind_at_once_and_drops_its_plan_in_flight),
        cmocka_unit_test(a_leader_lifts_its_pack_until_it_dies),
        cmocka_unit_test(circling_a_pillar_gives_few_free_shots_and_no_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
