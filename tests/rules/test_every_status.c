/* Each built-in status does what its data says, to the hero and to a monster. */
#include "support/props.h"

enum { TURNS = 4, HEALTH = 500, MOD_SIZE = 1 << 15 };

/* For each status, a wand that gives it to both, and a ward that has what keeps it off. */
static Scene open_with_doses(int32_t *count)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){0}, &diagnostics);
    char wands[MOD_SIZE] = "";
    char wards[MOD_SIZE] = "";
    *count = catalog->statuses.count;
    for (int32_t i = 0; i < *count; i++) {
        const StatusKind *const kind = &catalog->statuses.at[i];
        text_append(wands, sizeof wands,
                    "  %s_dose: {like: prod, effects: [{does: status, status: %s, amount: %d, "
                    "on: all, around: target, radius: 9}, {does: noise, amount: 0}]}\n",
                    kind->id, kind->id, TURNS);
        text_append(wards, sizeof wards, "  %s_ward: {name: warded, conditions: [", kind->id);
        for (int32_t bit = 0; CONDITION_NAMES[bit]; bit++)
            if (kind->unless >> bit & 1)
                text_append(wards, sizeof wards, "%s, ", CONDITION_NAMES[bit]);
        text_append(wards, sizeof wards, "]}\n");
    }
    catalog_free(catalog);
    char mod[MOD_SIZE];
    text_format(
        mod, sizeof mod,
        "rules: {heal_turns: 10000}\n"
        "terrain:\n"
        "  ford: {name: ford, glyph: x, passes: walk, wet: yes}\n"
        "  thistles: {name: thistles, glyph: x, passes: walk, each_turn: {does: harm}}\n"
        "classes: {tester: {hp: 1000, accuracy: 200}}\n"
        "monsters: {clever: {hp: 1000, accuracy: 200, damage: 5, iq: 400}}\n"
        "statuses:\n%s"
        "items:\n"
        "  prod: {name: prod, type: wand, glyph: x, charges: 1, known: yes, frequency: 0}\n%s",
        wards, wands);
    return scene_open_with((SceneSetup){mod}, "@.");
}

/* No time passes after it. */
static void dose(Scene *scene, const StatusKind *kind)
{
    const int32_t slot = scene_give(scene, phrase("%s_dose", kind->id).text, 1);
    assert_true(
        game_command(scene->game, (Command){COMMAND_USE, .slot = slot, .target = scene->hero->at}));
}

static void pass_turns(Scene *scene, int32_t turns)
{
    scene_run_to(scene, scene->world->now_ms + turns * TURN_MS);
}

static void expect_numbers(Fighter fighter, const Bonus *bonus)
{
    const bool stunned = bonus->conditions & CONDITION_STUNNED;
    assert_int_equal(fighter.accuracy, 200 + bonus->accuracy);
    assert_int_equal(fighter.evasion, stunned ? min_i32(bonus->evasion, 0) : bonus->evasion);
    assert_int_equal(fighter.armour, max_i32(bonus->armour, 0));
    assert_int_equal(dice_max(fighter.damage), 5 + bonus->power);
    assert_int_equal(fighter.attack_ms, TURN_MS * bonus->pace / 100);
}

static void expect_bonus_for_its_turns(Scene *scene, const StatusKind *kind)
{
    scene_redraw(scene, "@=c");
    Actor *const both[] = {scene->hero, scene_monster(scene, 'c')};
    both[0]->hp = both[1]->hp = HEALTH;
    dose(scene, kind);
    assert_int_equal(scene_said(scene, phrase("You are %s.", kind->name).text), 1);
    assert_int_equal(actor_iq(both[1]), max_i32(400 + kind->bonus.iq, 0));
    expect_numbers(view_hero_fighter(game_view(scene->game)), &kind->bonus);
    expect_numbers(actor_fighter(both[1], false), &kind->bonus);
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        const Bonus bonus = world_bonus(both[i]);
        assert_memory_equal(&bonus, &kind->bonus, sizeof bonus);
        assert_int_equal(both[i]->conditions, kind->bonus.conditions);
    }
    scene_lay(scene, "earth_wall", (Rect){2, 1, 1, 1});
    pass_turns(scene, TURNS - 1);
    assert_true(actor_find_status(both[0], kind) && actor_find_status(both[1], kind));
    pass_turns(scene, TURNS + 1);
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        assert_int_equal(both[i]->statuses.count, 0);
        assert_int_equal(both[i]->hp, HEALTH + TURNS * kind->bonus.health);
    }
}

static void expect_ward(Scene *scene, const StatusKind *kind)
{
    scene_redraw(scene, "@=c");
    scene_afflict(scene, scene->hero, phrase("%s_ward", kind->id).text, 9);
    scene_afflict(scene, scene_monster(scene, 'c'), phrase("%s_ward", kind->id).text, 9);
    dose(scene, kind);
    assert_int_equal(actor_find_status(scene->hero, kind) != NULL, !kind->unless);
    assert_int_equal(actor_find_status(scene_monster(scene, 'c'), kind) != NULL, !kind->unless);
}

static void expect_ended(Scene *scene, const StatusKind *kind, bool ended)
{
    assert_int_equal(actor_find_status(scene->hero, kind) != NULL, !ended);
    assert_int_equal(actor_find_status(scene_monster(scene, 'c'), kind) != NULL, !ended);
}

static void afflict_both(Scene *scene, const StatusKind *kind, const char *map)
{
    scene_redraw(scene, map);
    scene_afflict(scene, scene->hero, kind->id, 99);
    scene_afflict(scene, scene_monster(scene, 'c'), kind->id, 99);
}

static void stand_both_in(Scene *scene, const StatusKind *kind, const char *terrain)
{
    afflict_both(scene, kind, "@#c");
    scene_lay(scene, terrain, (Rect){1, 1, 1, 1});
    scene_lay(scene, terrain, (Rect){3, 1, 1, 1});
    pass_turns(scene, 1);
}

static void expect_endings(Scene *scene, const StatusKind *kind)
{
    stand_both_in(scene, kind, "thistles");
    expect_ended(scene, kind, kind->ends & ENDS_WHEN_HURT);
    stand_both_in(scene, kind, "ford");
    expect_ended(scene, kind, kind->ends & ENDS_WHEN_WET);
    if (kind->ends & ENDS_WHEN_ATTACKING) {
        afflict_both(scene, kind, "@c");
        scene_walk(scene, "ll");
        expect_ended(scene, kind, true);
    }
}

static void every_status_does_what_its_data_says(void **state)
{
    (void)state;
    int32_t count = 0;
    Scene scene = open_with_doses(&count);
    assert_true(count >= 20);
    for (int32_t i = 0; i < count; i++) {
        const StatusKind *const kind = &scene.catalog->statuses.at[i];
        print_message("%s\n", kind->id); /* so that a failure can be placed */
        expect_bonus_for_its_turns(&scene, kind);
        expect_ward(&scene, kind);
        expect_endings(&scene, kind);
    }
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_does_what_its_data_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
