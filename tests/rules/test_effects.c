/* Whom each aim of an effect reaches, and how chains of effects end. */
#include "support/props.h"

/* A digit for the hero and then for each monster in reading order: 1 if it was hurt. */
static Phrase hurt_by(const char *effect, const char *map, int32_t target_x)
{
    Scene scene = props_with_effects(effect, map);
    const Actors *const monsters = &scene.world->level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        if (monsters->at[i]->kind->glyph == 'n')
            scene_afflict(&scene, monsters->at[i], "smitten", 9);
    game_command(scene.game, (Command){COMMAND_USE, .slot = scene_give(&scene, "rod", 1),
                                       .target = point(target_x, 1)});
    Phrase hurt = phrase("%d", scene.hero->hp < scene.hero->max_hp);
    for (int32_t i = 0; i < monsters->count; i++)
        text_append(hurt.text, sizeof hurt.text, "%d",
                    monsters->at[i]->hp < monsters->at[i]->max_hp);
    scene_close(&scene);
    return hurt;
}

static void each_aim_reaches_its_own(void **state)
{
    (void)state;
    assert_string_equal(hurt_by("{does: harm}", "@sns", 2).text, "0100");
    assert_string_equal(hurt_by("{does: harm, on: self}", "@sns", 2).text, "1000");
    assert_string_equal(hurt_by("{does: harm, on: foes, radius: 3}", "@sns", 2).text, "0101");
    assert_string_equal(hurt_by("{does: harm, on: allies, radius: 3}", "@sns", 2).text, "0010");
    assert_string_equal(hurt_by("{does: harm, on: all, radius: 2}", "@sns", 2).text, "0110");
}

static void a_blast_catches_its_sender_and_a_line_ends_at_its_target(void **state)
{
    (void)state;
    assert_string_equal(hurt_by("{does: harm, on: all, around: target}", "@sns", 2).text, "1110");
    assert_string_equal(hurt_by("{does: harm, on: foes, around: target}", "@sns", 2).text, "0100");
    assert_string_equal(hurt_by("{does: harm, on: all, around: line}",
                                "s@s.ss\n"
                                "...s..",
                                5)
                            .text,
                        "001100");
}

static void walls_give_shelter(void **state)
{
    (void)state;
    assert_string_equal(hurt_by("{does: harm, on: foes, radius: 3}", "s#@.s.s", 4).text, "0010");
}

static void a_condition_keeps_an_effect_off(void **state)
{
    (void)state;
    static const char *const proofs[] = {"fireproof", "venomproof", "steadfast", "nimble"};
    for (int32_t i = 0; i < COUNT_OF(proofs); i++) {
        Scene scene = props_open("s.@.s",
                                 "statuses: {trial: {conditions: %s}}\n"
                                 "items: {brew: {effects: {does: harm, on: all, around: target, "
                                 "radius: 2, unless: %s}}}",
                                 proofs[i], proofs[i]);
        scene_afflict(&scene, scene.hero, "trial", 9);
        scene_afflict(&scene, props_at(&scene, 1, 1), "trial", 9);
        scene_use(&scene, "brew");
        assert_int_equal(scene_said(&scene, "hurt"), 1);
        assert_int_equal(props_at(&scene, 5, 1)->hp, 99);
        scene_close(&scene);
    }
}

static void a_chance_is_taken_for_each_use(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: vigour, chance: 30}", "@.");
    for (int32_t i = 0; i < 300; i++)
        scene_use(&scene, "brew");
    assert_in_range(scene.hero->max_hp - 100, 55, 125);
    scene_close(&scene);
}

static void deaths_that_cause_deaths_end_and_count_once_each(void **state)
{
    (void)state;
    Scene scene = props_open("@ffffffffffff",
                             "monsters: {frail: {on_death: {does: harm, on: all, amount: 9}}}");
    game_command(scene.game, (Command){COMMAND_MOVE, DIR_E});
    assert_int_equal(scene.game->player->summary.kills, 9);
    assert_int_equal(scene.world->level->monsters.count, 3);
    assert_int_equal(scene.hero->hp, 91);
    scene_close(&scene);
}

/* Bounded in depth alone, this would be 14 to the power of 8 blows. */
static void a_chain_that_branches_ends_too(void **state)
{
    (void)state;
    Scene scene = props_open(
        "sssss\n"
        "ss@ss\n"
        "sssss",
        "monsters: {straw: {hp: 10000}}\n"
        "items: {blade: {damage: 1, ambush: 1, effects: {does: strike, on: all, radius: 2}}}");
    scene_use(&scene, "blade");
    scene_walk(&scene, "l");
    int32_t blows = 0;
    for (int32_t i = 0; i < scene.world->level->monsters.count; i++)
        blows += 10000 - scene.world->level->monsters.at[i]->hp;
    assert_in_range(blows, 1000, 3000);
    scene_close(&scene);
}

static void a_spell_waits_for_its_cooldown(void **state)
{
    (void)state;
    Scene scene = props_open("@=c", "monsters: {clever: {spells: {says: mutters, cooldown: 10, "
                                    "effects: {does: harm, amount: 3}}}}");
    scene_wait(&scene, 9);
    assert_int_equal(scene_said(&scene, "mutters"), 1);
    assert_int_equal(scene.hero->hp, 97);
    scene_wait(&scene, 6);
    assert_int_equal(scene_said(&scene, "mutters"), 2);
    scene_close(&scene);
}

static void the_chains_of_one_step_share_one_allowance(void **state)
{
    (void)state;
    Scene scene = props_open("@####sssss\n"
                             "#####sssss\n"
                             "#####sssss",
                             "monsters: {straw: {hp: 10000, reactions: {on: hurt, effects: {does: "
                             "harm, on: all, radius: 4}}}}");
    const Actors *const monsters = &scene.world->level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        level_put_cloud(scene.world->level, (Cloud){CATALOG_FIND(scene.catalog->clouds, "fume"),
                                                    monsters->at[i]->at, 1});
    scene_wait(&scene, 1);
    int32_t wounds = 0;
    for (int32_t i = 0; i < monsters->count; i++)
        wounds += 10000 - monsters->at[i]->hp;
    assert_in_range(wounds, 1000, 3000);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_aim_reaches_its_own),
        cmocka_unit_test(a_blast_catches_its_sender_and_a_line_ends_at_its_target),
        cmocka_unit_test(walls_give_shelter),
        cmocka_unit_test(a_condition_keeps_an_effect_off),
        cmocka_unit_test(a_chance_is_taken_for_each_use),
        cmocka_unit_test(deaths_that_cause_deaths_end_and_count_once_each),
        cmocka_unit_test(a_chain_that_branches_ends_too),
        cmocka_unit_test(a_spell_waits_for_its_cooldown),
        cmocka_unit_test(the_chains_of_one_step_share_one_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
