/* Rules in the data files: their events, conditions, deeds and order. */
#include "fixture.h"

#include <string.h>

static Scene with_rules(const char *rules, const char *more, const char *map)
{
    char mod[1024];
    text_format(mod, sizeof mod,
                "  actor: {like: wit1, name: actor, glyph: '?', reactions: [%s]}\n%s", rules, more);
    return troupe_open(mod, map);
}

static void rules_answer_waking_sighting_wounds_and_death(void **state)
{
    (void)state;
    static const char *const words[] = {"yawns", "points", "yelps", "sighs"};
    Scene scene = with_rules("{on: woken, says: yawns}, {on: saw_foe, says: points},"
                             "{on: hurt, says: yelps}, {on: died, says: sighs}",
                             "", "@?");
    scene_monster(&scene, '?')->asleep = true;
    scene_monster(&scene, '?')->hp = 10;
    scene_walk(&scene, "l");
    scene_wait(&scene, 10);
    scene_walk(&scene, "l");
    for (int32_t i = 0; i < COUNT_OF(words); i++)
        assert_int_equal(scene_said(&scene, words[i]), 1);
    scene_close(&scene);
}

static void a_rule_answers_a_noise_a_death_and_a_waypoint(void **state)
{
    (void)state;
    Scene scene = with_rules("{on: heard, says: hearkens}, {on: ally_died, says: wails}, {on: "
                             "reached_waypoint, says: stamps}",
                             "", "f@=.?..");
    level_give_route(scene.world->level, scene_monster(&scene, '?'), &(Route){{{7, 1}}, 1});
    scene.world->heroes[0].ignored = true;
    scene_wait(&scene, 10);
    assert_int_equal(scene_said(&scene, "The actor stamps."), 1);
    scene_walk(&scene, "h");
    assert_int_equal(scene_said(&scene, "wails"), 1);
    sound(&scene, NOISE_THROWN, point(4, 1), 9);
    scene_wait(&scene, 4);
    assert_int_equal(scene_said(&scene, "hearkens"), 1);
    scene_close(&scene);
}

static void a_rule_waits_for_its_condition(void **state)
{
    (void)state;
    Scene scene = with_rules(
        "{on: hurt, below_health: 50, says: bleeds}, {on: hurt, once: true, says: gasps},"
        "{on: hurt, within: 1, says: spits}, {on: hurt, has: stuck, says: strains}",
        "", "@..?");
    assert_true(scene_throw(&scene, "pebble", point(4, 1)));
    assert_int_equal(scene_said(&scene, "gasps") + scene_said(&scene, "spits") +
                         scene_said(&scene, "bleeds"),
                     1);
    scene_wait(&scene, 5);
    scene_reload(&scene);
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "bleeds") + scene_said(&scene, "strains"), 0);
    afflict(&scene, scene_monster(&scene, '?'), "stuck", 9);
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "gasps"), 1);
    assert_int_equal(scene_said(&scene, "spits"), 2);
    assert_int_equal(scene_said(&scene, "bleeds"), 1);
    assert_int_equal(scene_said(&scene, "strains"), 1);
    scene_close(&scene);
}

/* Strikes east, and stops before anything else can happen. */
static void strike_only(Scene *scene)
{
    assert_true(game_command(scene->game, (Command){.kind = COMMAND_MOVE, .dir = DIR_E}));
}

static void a_rule_can_flee_summon_and_open_a_gate_as_the_event_happens(void **state)
{
    (void)state;
    Scene scene =
        with_rules("{on: hurt, effects: [{does: flee, on: self, amount: 20},"
                   "{does: summon, on: self, monster: wit3}, {does: open, on: self, radius: 6}]}",
                   "terrain: {gate: {like: door, passes: []}}\n", "@?.....");
    Level *const level = scene.world->level;
    level_set_terrain(level, point(6, 1), CATALOG_FIND(scene.catalog->terrain, "gate"));
    strike_only(&scene);
    assert_int_equal(scene_monster(&scene, '?')->orders.intent, INTENT_FLEE);
    assert_non_null(scene_monster(&scene, '3'));
    assert_true(grid_has(&level->grid, point(6, 1), WAY_WALK));
    scene_close(&scene);
}

static void a_rule_can_shout(void **state)
{
    (void)state;
    Scene scene = with_rules("{on: hurt, effects: {does: shout, amount: 20}}", "",
                             "@?........\n"
                             "#########.\n"
                             "#######0..");
    scene_monster(&scene, '0')->asleep = true;
    afflict(&scene, scene_monster(&scene, '?'), "witless", 99);
    strike_only(&scene);
    scene_run_to(&scene, 2 * TURN_MS);
    assert_true(is_after(scene_monster(&scene, '0'), scene.hero));
    scene_close(&scene);
}

static void a_rule_can_change_targets(void **state)
{
    (void)state;
    Scene scene = with_rules("{on: hurt, effects: {does: target, on: allies, radius: 9}}",
                             "  bystander: {like: wit0, glyph: y, sight: 1}\n", "@?.......y");
    strike_only(&scene);
    assert_true(is_after(scene_monster(&scene, 'y'), scene.hero));
    assert_true(comes_within(&scene, scene_monster(&scene, 'y'), scene.hero->at, 2, 12));
    scene_close(&scene);
}

static void a_rule_can_use_an_ability_which_still_gives_its_warning(void **state)
{
    (void)state;
    for (int32_t dodges = 0; dodges <= 1; dodges++) {
        Scene scene = troupe_open("  boss: {like: post, glyph: X, reactions: {on: hurt, effects: "
                                  "{does: cast, on: self}},\n"
                                  "    spells: {warns: rears, says: slams, cooldown: 99, effects: "
                                  "{does: harm, amount: 30}}}\n",
                                  ".@X");
        scene_walk(&scene, "l");
        const SeenMonster *const boss = &game_view(scene.game)->monsters[0];
        assert_true(view_threatens(boss, point(2, 1)) && !view_threatens(boss, point(1, 1)));
        scene_do(&scene, (Command){.kind = dodges ? COMMAND_MOVE : COMMAND_WAIT, .dir = DIR_W});
        assert_int_equal(scene_said(&scene, "slams"), 1);
        assert_int_equal(scene_said(&scene, "hurt (30)"), !dodges);
        scene_close(&scene);
    }
}

static void its_own_rules_come_before_its_kinds_and_those_before_its_nature(void **state)
{
    (void)state;
    static const struct {
        const char *own, *kinds;
        int32_t kind_spoke;
        bool takes_offence;
    } cases[] = {
        {"false", "false", 1, true}, {"false", "true", 1, false}, {"true", "false", 0, false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene =
            with_rules(phrase("{on: hurt, says: seconds, instead: %s}", cases[i].kinds).text,
                       phrase("roles: {one: {reactions: {on: hurt, says: firsts, instead: %s}}}\n",
                              cases[i].own)
                           .text,
                       "@?");
        Actor *const actor = scene_monster(&scene, '?');
        const MessageLog *const log = &scene.game->player->messages;
        level_set_role(scene.world->level, actor, CATALOG_FIND(scene.catalog->roles, "one"));
        strike_only(&scene);
        assert_non_null(
            strstr(message_log_get(log, log->count - 1 - cases[i].kind_spoke)->text, "firsts"));
        assert_int_equal(scene_said(&scene, "seconds"), cases[i].kind_spoke);
        assert_int_equal(actor->senses.count, cases[i].takes_offence);
        scene_close(&scene);
    }
}

static void a_rule_instead_of_listening_keeps_it_at_its_post(void **state)
{
    (void)state;
    Scene scene = with_rules("{on: heard, instead: true}", "", "@#......?");
    sound(&scene, NOISE_THROWN, point(3, 1), 20);
    scene_wait(&scene, 10);
    assert_at(scene_monster(&scene, '?'), 9, 1);
    scene_close(&scene);
}

static void rules_that_set_each_other_off_stop_at_a_bounded_depth(void **state)
{
    (void)state;
    Scene scene = with_rules("{on: hurt, says: echoes, effects: {does: harm, on: self, amount: 1}}",
                             "", "@?");
    strike_only(&scene);
    assert_int_equal(scene_said(&scene, "echoes"), 4);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_answer_waking_sighting_wounds_and_death),
        cmocka_unit_test(a_rule_answers_a_noise_a_death_and_a_waypoint),
        cmocka_unit_test(a_rule_waits_for_its_condition),
        cmocka_unit_test(a_rule_can_flee_summon_and_open_a_gate_as_the_event_happens),
        cmocka_unit_test(a_rule_can_shout),
        cmocka_unit_test(a_rule_can_change_targets),
        cmocka_unit_test(a_rule_can_use_an_ability_which_still_gives_its_warning),
        cmocka_unit_test(its_own_rules_come_before_its_kinds_and_those_before_its_nature),
        cmocka_unit_test(a_rule_instead_of_listening_keeps_it_at_its_post),
        cmocka_unit_test(rules_that_set_each_other_off_stop_at_a_bounded_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
