/* What monsters see, hear and smell, and what they do when they have lost you. */
#include "fixture.h"

static void sight_has_a_range_and_needs_a_line(void **state)
{
    (void)state;
    Scene scene = troupe_open("  myope: {like: wit0, glyph: m, sight: 3, faction: greys}\n"
                              "  loner: {like: wit0, glyph: l, faction: reds}\n",
                              "l#@.....m..0");
    scene_wait(&scene, 3);
    assert_true(is_after(scene_monster(&scene, '0'), scene.hero));
    assert_false(is_after(scene_monster(&scene, 'm'), scene.hero));
    assert_false(is_after(scene_monster(&scene, 'l'), scene.hero));
    scene_close(&scene);
}

static void a_noise_goes_round_walls_and_not_through_them(void **state)
{
    (void)state;
    for (int32_t loudness = 6; loudness <= 7; loudness++) {
        Scene scene = troupe_open("", "@#.#0\n"
                                      "##.#.\n"
                                      "##...");
        Actor *const sleeper = scene_monster(&scene, '0');
        sleeper->asleep = true;
        sound(&scene, NOISE_THROWN, point(3, 1), loudness);
        scene_wait(&scene, 3);
        assert_int_equal(sleeper->asleep, loudness == 6); /* it is six steps round */
        scene_close(&scene);
    }
}

static void a_hearer_goes_to_the_nearest_noise_looks_about_and_gives_up(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@#............1.....");
    const Actor *const hearer = scene_monster(&scene, '1');
    sound(&scene, NOISE_THROWN, point(19, 1), 20);
    sound(&scene, NOISE_THROWN, point(4, 1), 20);
    assert_true(adopts_within(&scene, hearer, TACTIC_INVESTIGATE, 4));
    assert_true(comes_within(&scene, hearer, point(19, 1), 1, 5));
    scene_wait(&scene, 4);
    assert_int_equal(hearer->orders.tactic, TACTIC_INVESTIGATE);
    assert_true(adopts_within(&scene, hearer, TACTIC_NONE, 12));
    scene_wait(&scene, 20);
    assert_true(hearer->at.x > 10);
    scene_close(&scene);
}

static void a_noise_that_has_aged_is_not_followed(void **state)
{
    (void)state;
    for (int32_t age = 10; age <= 30; age += 20) {
        Scene scene = troupe_open("", "@#.....0");
        Error reply;
        assert_true(scene_thread_command(&scene, "pause ai-0", &reply));
        sound(&scene, NOISE_THROWN, point(3, 1), 20);
        scene_wait(&scene, age);
        assert_true(scene_thread_command(&scene, "resume ai-0", &reply));
        assert_int_equal(adopts_within(&scene, scene_monster(&scene, '0'), TACTIC_INVESTIGATE, 4),
                         age == 10);
        scene_close(&scene);
    }
}

static void a_slow_thinker_misses_no_noise_whenever_it_falls(void **state)
{
    (void)state;
    for (GameMs at_ms = 1; at_ms < 2300; at_ms += 61) {
        Scene scene = troupe_open("", "@#.....3");
        Actor *const sleeper = scene_monster(&scene, '3');
        sleeper->asleep = true;
        scene_run_to(&scene, at_ms);
        sound(&scene, NOISE_THROWN, point(3, 1), 8);
        scene_run_to(&scene, at_ms + 1999 + 100);
        assert_false(sleeper->asleep);
        scene_close(&scene);
    }
}

static void a_noise_outlives_a_plan_that_is_dropped(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@#.....3");
    Actor *const hearer = scene_monster(&scene, '3');
    sound(&scene, NOISE_THROWN, point(3, 1), 8);
    scene_run_to_firing(&scene, 3);
    hearer->epoch++;
    scene_wait(&scene, 4);
    assert_int_equal(hearer->orders.tactic, TACTIC_NONE);
    assert_true(adopts_within(&scene, hearer, TACTIC_INVESTIGATE, 8));
    scene_close(&scene);
}

static bool is_woken_by(const char *map, const char *keys, bool throws)
{
    Scene scene =
        troupe_open("  dozer: {like: wit0, glyph: z, alertness: 0}\n"
                    "terrain: {deep_water: {passes: [walk, swim], noise: 5, pace: 100}}\n",
                    map);
    Actor *const sleeper = scene_monster(&scene, 'z');
    sleeper->asleep = true;
    scene_walk(&scene, keys);
    if (throws)
        assert_true(scene_throw(&scene, "pebble", point(4, 1)));
    scene_wait(&scene, 3);
    const bool woke = !sleeper->asleep;
    scene_close(&scene);
    return woke;
}

static void fights_doors_splashes_and_thrown_things_are_heard_and_a_soft_step_is_not(void **state)
{
    (void)state;
    assert_false(is_woken_by("@...z", "ll", false));
    assert_true(is_woken_by("@+..z", "l", false));
    assert_true(is_woken_by("@=..z", "l", false));
    assert_true(is_woken_by("o@..z", "h", false));
    assert_true(is_woken_by("@.......z", "", true));
}

static void the_deaf_hear_nothing_and_keen_ears_hear_further(void **state)
{
    (void)state;
    Scene scene = troupe_open("  deaf: {like: wit0, glyph: n, hearing: 0, faction: reds}\n"
                              "  keen: {like: wit0, glyph: k, hearing: 200, faction: greys}\n",
                              "@#.n.....0k");
    sound(&scene, NOISE_THROWN, point(3, 1), 5);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'n')->orders.tactic, TACTIC_NONE);
    assert_int_equal(scene_monster(&scene, '0')->orders.tactic, TACTIC_NONE);
    assert_int_equal(scene_monster(&scene, 'k')->orders.tactic, TACTIC_INVESTIGATE);
    scene_close(&scene);
}

static void the_blind_find_a_noisy_hero_and_not_a_still_one(void **state)
{
    (void)state;
    Scene scene = troupe_open("  mole: {like: wit0, glyph: m, conditions: blind, hearing: 300}\n"
                              "items: {clanker: {like: coat, armour: 0, noise: 3}}\n",
                              ".@......m");
    assert_true(scene_use(&scene, "clanker"));
    scene_wait(&scene, 20);
    assert_at(scene_monster(&scene, 'm'), 9, 1);
    scene_walk(&scene, "h");
    scene_wait(&scene, 14);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

/* The hero walks off round two corners while the hunter is held, and is then out of all hearing. */
static bool finds_hero_who_walked_away(const char *hunter)
{
    Scene scene = troupe_open(hunter, "h.@.....#######\n"
                                      "#######.#.....#\n"
                                      "#######...###.#\n"
                                      "#############.#\n"
                                      ".......######.#\n"
                                      "######........#");
    Actor *const hound = scene_monster(&scene, 'h');
    afflict(&scene, hound, "stuck", 33);
    scene_walk(&scene, "llllljjllklllljjjjhhhhhhhkhhhhhh");
    const bool found = comes_within(&scene, hound, scene.hero->at, 1, 50);
    scene_close(&scene);
    return found;
}

static void a_nose_follows_the_trail(void **state)
{
    (void)state;
    assert_true(finds_hero_who_walked_away("  tracker: {like: wit2, glyph: h, smells: true}\n"));
    assert_false(finds_hero_who_walked_away("  tracker: {like: wit2, glyph: h}\n"));
}

static void one_that_loses_you_searches_where_you_were_and_gives_up(void **state)
{
    (void)state;
    Scene scene =
        troupe_open("  seeker: {like: wit3, glyph: s, patience: 40}\n", ".#......@.......s");
    const Actor *const seeker = scene_monster(&scene, 's');
    scene_wait(&scene, 1);
    whisk(&scene, scene.hero, 1, 1);
    assert_true(comes_within(&scene, seeker, point(9, 1), 0, 10));
    assert_true(adopts_within(&scene, seeker, TACTIC_SEEK, 9));
    int32_t moves = 0;
    for (int32_t i = 0; i < 20; i++) {
        const Point was = seeker->at;
        scene_wait(&scene, 1);
        moves += !point_equal(was, seeker->at);
    }
    assert_true(moves > 0);
    assert_true(adopts_within(&scene, seeker, TACTIC_NONE, 30));
    scene_close(&scene);
}

static int32_t times_noticed(bool stealthy, bool asleep)
{
    int32_t noticed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Scene scene = scene_open_with((SceneSetup){TROUPE, seed}, "@.......0");
        scene_monster(&scene, '0')->asleep = asleep;
        if (stealthy)
            afflict(&scene, scene.hero, "hushed", 100);
        scene_walk(&scene, "llllll");
        noticed += is_after(scene_monster(&scene, '0'), scene.hero);
        scene_close(&scene);
    }
    return noticed;
}

static void stealth_gets_you_up_to_the_waking_and_the_sleeping(void **state)
{
    (void)state;
    assert_int_equal(times_noticed(false, false), 20);
    assert_in_range(times_noticed(true, false), 0, 4);
    assert_in_range(times_noticed(false, true), 8, 19);
    assert_in_range(times_noticed(true, true), 0, 1);
}

static void a_kill_on_the_unaware_wakes_nobody(void **state)
{
    (void)state;
    Scene scene = troupe_open("  dozer: {like: wit0, glyph: z, alertness: 0, hp: 12}\n", "@zz");
    monster_at(&scene, 2, 1)->asleep = monster_at(&scene, 3, 1)->asleep = true;
    assert_true(scene_use(&scene, "blade"));
    scene_walk(&scene, "l");
    scene_wait(&scene, 4);
    assert_int_equal(scene_said(&scene, "unawares (12)"), 1);
    assert_int_equal(scene.world->level->monsters.count, 1);
    assert_true(monster_at(&scene, 3, 1)->asleep);
    scene_close(&scene);
}

static void one_that_has_struck_you_is_not_unaware_though_it_has_not_thought(void **state)
{
    (void)state;
    for (int32_t stealthy = 0; stealthy <= 1; stealthy++) {
        Scene scene = troupe_open("", "@3");
        Error reply;
        assert_true(scene_thread_command(&scene, "pause ai-3", &reply));
        scene.world->hero.bonus.stealth = 100 * stealthy;
        scene_wait(&scene, 2);
        assert_int_equal(scene_said(&scene, "The plodder") == 0, stealthy);
        assert_int_equal(game_view(scene.game)->monsters[0].unaware, stealthy);
        world_refresh_hero(&scene.world->hero); /* the stealth came from nothing that it has */
        scene_close(&scene);
    }
}

static void blinding_yourself_hides_you_from_nobody(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@......0");
    afflict(&scene, scene.hero, "hooded", 100);
    assert_true(comes_within(&scene, scene_monster(&scene, '0'), scene.hero->at, 1, 9));
    scene_close(&scene);
}

static void a_lurker_is_unseen_and_still_until_you_are_beside_it(void **state)
{
    (void)state;
    Scene scene = troupe_open("  lurker: {like: wit0, glyph: l, lurks: true}\n", "@...l");
    scene_walk(&scene, "ll");
    scene_wait(&scene, 5);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "springs from hiding"), 1);
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_has_a_range_and_needs_a_line),
        cmocka_unit_test(a_noise_goes_round_walls_and_not_through_them),
        cmocka_unit_test(a_hearer_goes_to_the_nearest_noise_looks_about_and_gives_up),
        cmocka_unit_test(a_noise_that_has_aged_is_not_followed),
        cmocka_unit_test(a_slow_thinker_misses_no_noise_whenever_it_falls),
        cmocka_unit_test(a_noise_outlives_a_plan_that_is_dropped),
        cmocka_unit_test(fights_doors_splashes_and_thrown_things_are_heard_and_a_soft_step_is_not),
        cmocka_unit_test(the_deaf_hear_nothing_and_keen_ears_hear_further),
        cmocka_unit_test(the_blind_find_a_noisy_hero_and_not_a_still_one),
        cmocka_unit_test(a_nose_follows_the_trail),
        cmocka_unit_test(one_that_loses_you_searches_where_you_were_and_gives_up),
        cmocka_unit_test(stealth_gets_you_up_to_the_waking_and_the_sleeping),
        cmocka_unit_test(a_kill_on_the_unaware_wakes_nobody),
        cmocka_unit_test(one_that_has_struck_you_is_not_unaware_though_it_has_not_thought),
        cmocka_unit_test(blinding_yourself_hides_you_from_nobody),
        cmocka_unit_test(a_lurker_is_unseen_and_still_until_you_are_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
