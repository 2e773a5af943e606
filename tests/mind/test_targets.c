/* Whom monsters fight: orders, grudges, factions and allies. */
#include "fixture.h"
#include "game/snapshot.h"

#include <stdlib.h>

static void hostile_factions_fight_unprompted_and_others_do_not(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@#R....B#R....G");
    scene_wait(&scene, 12);
    assert_true(scene_monster(&scene, 'R')->hp < 200);
    assert_true(scene_monster(&scene, 'B')->hp < 200);
    assert_int_equal(scene_monster(&scene, 'G')->hp, 200);
    scene_close(&scene);
}

static void orders_come_before_a_grudge_before_a_faction_before_the_hero(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "..@......\n"
                                  "=========\n"
                                  "G=.R.=..B");
    Actor *const red = scene_monster(&scene, 'R');
    Actor *const blue = scene_monster(&scene, 'B');
    const Actor *const grey = scene_monster(&scene, 'G');
    blue->lurking = true;
    scene_wait(&scene, 2);
    assert_true(is_after(red, scene.hero));
    blue->lurking = false;
    scene_wait(&scene, 2);
    assert_true(is_after(red, blue));
    assert_true(scene_throw(&scene, "pebble", red->at));
    scene_wait(&scene, 2);
    assert_true(is_after(red, scene.hero));
    actor_edit_extras(red)->quarry = grey->id;
    actor_perceive(red, (Percept){grey->id, grey->at, .kind = PERCEPT_ALARM});
    assert_true(scene_throw(&scene, "pebble", red->at));
    scene_wait(&scene, 2);
    assert_true(is_after(red, grey));
    scene_close(&scene);
}

static void a_snapshot_has_each_thinkers_own_quarry(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@#R#B#G");
    const Level *const level = scene.world->level;
    const ActorId quarry = scene_monster(&scene, 'G')->id;
    Actor *const hunter = scene_monster(&scene, 'B');
    actor_edit_extras(hunter)->quarry = quarry;
    const size_t size = snapshot_size(level, hunter->bucket);
    Snapshot *const taken = mem_zeroed(1, size);
    snapshot_take(taken, scene.world, hunter->bucket, level->grid.cells);
    assert_int_equal(taken->count, 3);
    for (const Thinker *thinker = taken->thinkers; thinker < taken->thinkers + 3; thinker++)
        assert_int_equal(snapshot_duty(taken, thinker).quarry.value,
                         thinker->id.value == hunter->id.value ? quarry.value : 0);
    free(taken);
    scene_close(&scene);
}

static const char SHOOTERS[] = "  bowman: {like: red, glyph: A, range: 9, keeps_range: 3, "
                               "shot_damage: 2, reload_ms: 1000}\n"
                               "  redpost: {like: post, glyph: r, faction: reds}\n"
                               "  greypost: {like: post, glyph: g, faction: greys}\n";

static void a_missile_spares_its_own_side(void **state)
{
    (void)state;
    Scene scene = troupe_open(SHOOTERS, "@...r..A");
    scene_wait(&scene, 8);
    assert_int_equal(scene_monster(&scene, 'r')->hp, 20);
    assert_true(scene.hero->hp < 100);
    scene_close(&scene);
}

static void a_missile_that_meets_another_faction_starts_a_feud(void **state)
{
    (void)state;
    Scene scene = troupe_open(SHOOTERS, "@...g..A.G");
    scene_wait(&scene, 3);
    assert_int_equal(scene_monster(&scene, 'g')->hp, 18);
    assert_int_equal(scene_said(&scene, "A feud breaks out between the reds and the greys"), 1);
    scene_reload(&scene);
    scene_wait(&scene, 4);
    assert_true(is_after(scene_monster(&scene, 'g'), scene_monster(&scene, 'A')));
    assert_true(is_after(scene_monster(&scene, 'G'), scene_monster(&scene, 'A')));
    scene_close(&scene);
}

static void the_charmed_fight_for_you_with_the_same_mind_and_then_turn_back(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@..G....R");
    Actor *const grey = scene_monster(&scene, 'G');
    afflict(&scene, grey, "smitten", 12);
    scene_wait(&scene, 8);
    assert_true(is_after(grey, scene_monster(&scene, 'R')));
    assert_true(scene_monster(&scene, 'R')->hp < 200);
    assert_int_equal(game_view(scene.game)->monsters[0].attitude, ATTITUDE_ALLY);
    scene_wait(&scene, 8);
    assert_true(is_after(grey, scene.hero));
    scene_close(&scene);
}

static void a_summoned_ally_follows_gives_way_and_fights(void **state)
{
    (void)state;
    Scene scene =
        troupe_open("items: {note: {effects: {does: summon, monster: wit1}}}\n", "@..........+..R");
    assert_true(scene_use(&scene, "note"));
    const Actor *const ally = scene_monster(&scene, '1');
    scene_walk(&scene, "llllllll");
    assert_true(comes_within(&scene, ally, scene.hero->at, 2, 4));
    assert_int_equal(ally->orders.tactic, TACTIC_FOLLOW);
    assert_int_equal(ally->hp, 20);
    scene_walk(&scene, "lll");
    assert_true(adopts_within(&scene, ally, TACTIC_CHASE, 6));
    assert_true(is_after(ally, scene_monster(&scene, 'R')));
    scene_close(&scene);
}

static bool wizard(Scene *scene, CommandKind kind, int32_t slot, Point target)
{
    const int32_t number = kind == COMMAND_WIZARD_SPAWN ? 1 : slot;
    return scene_do(scene,
                    (Command){.kind = kind, .index = slot, .number = number, .target = target});
}

static void under_notarget_they_ignore_the_hero_but_still_patrol_listen_and_feud(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "0@......\n"
                                  "########\n"
                                  "1.......\n"
                                  "########\n"
                                  "2.......\n"
                                  "########\n"
                                  "R......B");
    const Point none = {0};
    level_give_route(scene.world->level, scene_monster(&scene, '1'), &(Route){{{1, 3}, {8, 3}}, 2});
    assert_true(wizard(&scene, COMMAND_WIZARD, 0, none));
    assert_true(wizard(&scene, COMMAND_WIZARD_NOTARGET, 0, none));
    sound(&scene, NOISE_THROWN, point(8, 5), 10);
    scene_walk(&scene, "h");
    assert_true(comes_within(&scene, scene_monster(&scene, '2'), point(8, 5), 1, 12));
    assert_true(comes_within(&scene, scene_monster(&scene, '1'), point(8, 3), 0, 12));
    assert_true(scene_monster(&scene, 'B')->hp < 200);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void only_a_wizard_spawns_erases_teleports_and_sets_iq(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@.#...");
    const MonsterKind *const kind = CATALOG_FIND(scene.catalog->monsters, "wit3");
    const int32_t number = (int32_t)(kind - scene.catalog->monsters.at);
    const Point far = point(6, 1);
    assert_false(wizard(&scene, COMMAND_WIZARD_SPAWN, number, far));
    assert_false(scene.game->player->summary.unranked);
    assert_true(wizard(&scene, COMMAND_WIZARD, 0, far));
    assert_true(scene.game->player->summary.unranked);
    assert_true(wizard(&scene, COMMAND_WIZARD_SPAWN, number, far));
    assert_true(wizard(&scene, COMMAND_WIZARD_SET_IQ, 135, far));
    assert_int_equal(monster_at(&scene, 6, 1)->bucket, 0);
    sound(&scene, NOISE_THROWN, point(5, 1), 3);
    scene_wait(&scene, 1);
    const View *const view = game_view(scene.game);
    assert_true(view->monster_count == 1 && view->monsters[0].unseen && view->noise_count == 1);
    assert_int_equal(scene_said(&scene, "heard a noise and listens"), 1);
    assert_true(wizard(&scene, COMMAND_WIZARD_ERASE, 0, scene_monster(&scene, '3')->at));
    assert_true(wizard(&scene, COMMAND_WIZARD_REVEAL, 0, far));
    assert_non_null(view_terrain(game_view(scene.game), far));
    assert_true(wizard(&scene, COMMAND_WIZARD_TELEPORT, 0, far));
    assert_at(scene.hero, 6, 1);
    assert_int_equal(scene.world->level->monsters.count, 0);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hostile_factions_fight_unprompted_and_others_do_not),
        cmocka_unit_test(orders_come_before_a_grudge_before_a_faction_before_the_hero),
        cmocka_unit_test(a_snapshot_has_each_thinkers_own_quarry),
        cmocka_unit_test(a_missile_spares_its_own_side),
        cmocka_unit_test(a_missile_that_meets_another_faction_starts_a_feud),
        cmocka_unit_test(the_charmed_fight_for_you_with_the_same_mind_and_then_turn_back),
        cmocka_unit_test(a_summoned_ally_follows_gives_way_and_fights),
        cmocka_unit_test(under_notarget_they_ignore_the_hero_but_still_patrol_listen_and_feud),
        cmocka_unit_test(only_a_wizard_spawns_erases_teleports_and_sets_iq),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
