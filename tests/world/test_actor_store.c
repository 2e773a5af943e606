/* A monster's statuses, extras and percepts lie apart from it, and must follow it wherever it goes.
 */
#include "support/scene.h"

enum { CROWD = 200 };

static void give_statuses(const Scene *scene, Actor *monster, int32_t count)
{
    assert_true(count <= scene->catalog->statuses.count);
    for (int32_t i = 0; i < count; i++)
        actor_put_status(monster, (Status){&scene->catalog->statuses.at[i], i + 1});
    level_refresh(scene->world->level, monster);
}

static void expect_statuses(const Scene *scene, const Actor *monster, int32_t count)
{
    assert_int_equal(monster->statuses.count, count);
    for (int32_t i = 0; i < count; i++) {
        assert_ptr_equal(monster->statuses.at[i].kind, &scene->catalog->statuses.at[i]);
        assert_int_equal(monster->statuses.at[i].turns, i + 1);
    }
}

static void one_monsters_extras_are_not_anothers(void **state)
{
    (void)state;
    Scene scene = scene_open("@.cs");
    actor_edit_extras(scene_monster(&scene, 'c'))->fades_ms = 7;
    actor_edit_extras(scene_monster(&scene, 'c'))->reloaded_ms = 9;
    assert_int_equal(scene_monster(&scene, 's')->extras->fades_ms, 0);
    scene_reload(&scene);
    assert_int_equal(scene_monster(&scene, 'c')->extras->fades_ms, 7);
    assert_int_equal(scene_monster(&scene, 'c')->extras->reloaded_ms, 9);
    assert_int_equal(scene_monster(&scene, 's')->extras->fades_ms, 0);
    scene_close(&scene);
}

static void a_moved_monster_shares_nothing_with_its_old_place(void **state)
{
    (void)state;
    for (int32_t count = 0; count <= STATUSES_MAX; count += count < 4 ? 1 : 10) {
        Scene scene = scene_open("@.c..");
        Level *const level = scene.world->level;
        Actor *const old = scene_monster(&scene, 'c');
        const Point at = old->at;
        give_statuses(&scene, old, count);
        actor_edit_extras(old)->fades_ms = 7;
        const Actor *const moved =
            world_transfer(scene.world, old, level, level, point_step(at, DIR_E));
        level_sweep(level);
        Actor *const heir = world_spawn(scene.world, level, moved->kind, at);
        assert_int_equal(heir->statuses.count + heir->extras->fades_ms, 0);
        for (int32_t i = 0; i < count; i++)
            actor_put_status(heir, (Status){&scene.catalog->statuses.at[i], 99});
        actor_edit_extras(heir)->fades_ms = 8;
        level_refresh(level, heir);
        expect_statuses(&scene, moved, count);
        assert_int_equal(moved->extras->fades_ms, 7);
        scene_close(&scene);
    }
}

static void give_percepts(Actor *monster, int32_t count, int32_t turns)
{
    for (int32_t i = 1; i <= count; i++)
        actor_perceive(monster, (Percept){{(uint64_t)i}, monster->at, .turns = turns});
}

static void expect_percepts(const Actor *monster, int32_t first, int32_t last, int32_t turns)
{
    assert_int_equal(monster->senses.count, last - first + 1);
    for (int32_t i = first; i <= last; i++) {
        assert_int_equal(actor_percepts(monster)[i - first].who.value, i);
        assert_int_equal(actor_percepts(monster)[i - first].turns, turns);
    }
}

static void percepts_survive_a_copy_and_a_save(void **state)
{
    (void)state;
    for (int32_t count = 0; count <= PERCEPTS_MAX; count++) {
        Scene scene = scene_open("@.cs");
        Level *const level = scene.world->level;
        Actor *const old = scene_monster(&scene, 'c');
        give_percepts(old, count, 7);
        level_remove(level, old);
        level_admit(level, old);
        level_sweep(level);
        give_percepts(scene_monster(&scene, 's'), PERCEPTS_MAX, 8);
        scene_reload(&scene);
        Actor *const copy = scene_monster(&scene, 'c');
        for (int32_t forgotten = 0; forgotten <= count; forgotten++) {
            actor_forget(copy, (uint32_t)forgotten);
            expect_percepts(copy, forgotten + 1, count, 7);
        }
        expect_percepts(scene_monster(&scene, 's'), 1, PERCEPTS_MAX, 8);
        scene_close(&scene);
    }
}

/* Ids that are a power of two apart fall on one chain. */
static void a_full_level_churns_without_allocating(void **state)
{
    (void)state;
    Scene scene = scene_open("@c");
    const MonsterKind *const kind = scene_monster(&scene, 'c')->kind;
    Level *const level = level_create(scene.catalog, 2, CROWD + 2, 3, scene.catalog->terrain.at);
    level_reserve(level, CROWD);
    const int64_t before = mem_allocations();
    for (int32_t round = 0; round < 3; round++) {
        for (int32_t x = 1; x <= CROWD; x++) {
            scene.world->last_id += 1023;
            Actor *const monster = world_spawn(scene.world, level, kind, point(x, 1));
            for (int32_t i = 0; i < (round == 1 ? STATUSES_MAX : 1); i++)
                actor_put_status(monster, (Status){&scene.catalog->statuses.at[i], 1});
            actor_edit_extras(monster)->fades_ms = x;
            give_percepts(monster, PERCEPTS_MAX, x);
        }
        while (level->monsters.count > 0) {
            Actor *const monster = level->monsters.at[level->monsters.count / 2];
            assert_ptr_equal(level_find(level, monster->id), monster);
            assert_int_equal(monster->extras->fades_ms, monster->at.x);
            expect_percepts(monster, 1, PERCEPTS_MAX, monster->at.x);
            level_remove(level, monster);
            assert_null(level_find(level, monster->id));
        }
        level_sweep(level);
        schedule_clear(&level->schedule);
    }
    assert_int_equal(mem_allocations(), before);
    level_free(level);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_monsters_extras_are_not_anothers),
        cmocka_unit_test(a_moved_monster_shares_nothing_with_its_old_place),
        cmocka_unit_test(percepts_survive_a_copy_and_a_save),
        cmocka_unit_test(a_full_level_churns_without_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
