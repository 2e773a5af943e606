/* Every means of acting, crossed with every restraint, for the hero and for monsters. */
#include "support/props.h"

#include <string.h>

/* The columns of each table. Bars replace each `?` of a map, which is otherwise floor. */
typedef enum { FREE, HELD, CHARMED, AFRAID, INVISIBLE, BARS, RESTRAINT_COUNT } Restraint;

static const char *const STATUSES[RESTRAINT_COUNT] = {
    [HELD] = "held", [CHARMED] = "charmed", [AFRAID] = "afraid", [INVISIBLE] = "invisible"};

/* What comes of a means under a restraint. */
enum { WORKS = 'w', REVEALS = 'v', REFUSED = 'r', FAILS = '-' };

static void draw(Scene *scene, const char *plan, Restraint restraint)
{
    Phrase map = phrase("%s", plan);
    for (char *glyph = map.text; *glyph; glyph++)
        if (*glyph == '?')
            *glyph = restraint == BARS ? '|' : '.';
    props_redraw(scene, map.text);
}

static void restrain(Scene *scene, Actor *actor, Restraint restraint)
{
    if (STATUSES[restraint])
        scene_afflict(scene, actor, STATUSES[restraint], 99);
}

static char outcome_of(bool worked, const Actor *actor, Restraint restraint)
{
    if (!worked)
        return FAILS;
    return restraint == INVISIBLE && !actor_has(actor, CONDITION_INVISIBLE) ? REVEALS : WORKS;
}

/* ---- The hero */

typedef enum { BY_MOVE, BY_USE, BY_THROW, BY_ABILITY, BY_STAIRS } Way;
typedef enum { HURTS, GETS_ACROSS, MOVES, CALLS_ACROSS, DESCENDS } Purpose;

typedef struct {
    const char *expected; /* by Restraint */
    Way way;
    const char *id, *wields;
    Purpose purpose;
    const char *map; /* the hero aims at (4, 1) */
} HeroMeans;

#define APART ".@?s."
#define BESIDE "..?s.\n..@?."
#define OPEN ".@?.."

static const HeroMeans HERO_MEANS[] = {
    {"wwrrvr", BY_MOVE, "blow", NULL, HURTS, BESIDE},
    {"ww--vr", BY_MOVE, "reach", "pike", HURTS, APART},
    {"wr--vr", BY_MOVE, "lunge", "foil", HURTS, APART},
    {"wwrrvw", BY_THROW, "pebble", "catapult", HURTS, APART},
    {"wwrrvw", BY_THROW, "pebble", NULL, HURTS, APART},
    {"wwrrvw", BY_THROW, "flask_of_acid", NULL, HURTS, APART},
    {"wwrrvw", BY_THROW, "flask_of_venom", NULL, HURTS, APART},
    {"wwrrvw", BY_THROW, "bomb", NULL, HURTS, APART},
    {"wwrrvw", BY_USE, "wand_of_lightning", NULL, HURTS, APART},
    {"wwrrvw", BY_USE, "scroll_of_thunder", NULL, HURTS, APART},
    {"wwrrvw", BY_ABILITY, "mind_lash", NULL, HURTS, APART},
    {"wwrrvw", BY_ABILITY, "earthshaker", NULL, HURTS, APART},
    {"wwrrvw", BY_ABILITY, "volley", NULL, HURTS, APART},
    {"wwrrvr", BY_ABILITY, "heave", NULL, HURTS, BESIDE},
    {"wwrrvr", BY_ABILITY, "whirlwind", NULL, HURTS, BESIDE},
    {"wrrrvr", BY_ABILITY, "charge", NULL, HURTS, APART},
    {"wwwww-", BY_USE, "roll_call", NULL, CALLS_ACROSS, OPEN},
    {"wrwwwr", BY_MOVE, "step", NULL, MOVES, OPEN},
    {"wrwwwr", BY_ABILITY, "vault", NULL, GETS_ACROSS, OPEN},
    {"wrwwwr", BY_ABILITY, "shadowstep", NULL, GETS_ACROSS, OPEN},
    {"wrwwwr", BY_ABILITY, "tumble", NULL, GETS_ACROSS, BESIDE},
    {"wrwwwr", BY_ABILITY, "transpose", NULL, GETS_ACROSS, APART},
    {"wrwwwr", BY_USE, "wand_of_leaping", NULL, GETS_ACROSS, OPEN},
    {"wrwwwr", BY_USE, "wand_of_exchange", NULL, GETS_ACROSS, APART},
    {"wrwww-", BY_USE, "blinker", NULL, GETS_ACROSS, "#@?.#"},
    {"wwwwww", BY_USE, "scroll_of_teleport", NULL, MOVES, OPEN},
    {"wwwwww", BY_USE, "scroll_of_descent", NULL, DESCENDS, OPEN},
    {"wrwwww", BY_STAIRS, "stairs", NULL, DESCENDS, OPEN},
};

static const char ARMOURY[] =
    "items:\n"
    "  pike: {like: blade, name: pike, style: reach}\n"
    "  foil: {like: blade, name: foil, style: lunge}\n"
    "  bomb: {like: brew, name: bomb, effects: {does: cloud, cloud: fume, amount: 9}}\n"
    "  blinker: {like: note, name: blinker, effects: {does: blink, amount: 3}}\n"
    "  roll_call: {like: note, name: roll call,\n"
    "    effects: {does: summon, monster: straw, amount: 6, on: self}}\n";

static Command prepare(Scene *scene, const HeroMeans *means, Point target)
{
    props_identify_all(scene);
    if (means->wields)
        assert_true(scene_use(scene, means->wields));
    if (means->way == BY_MOVE)
        return (Command){COMMAND_MOVE, dir_toward(scene->hero->at, target)};
    if (means->way == BY_ABILITY)
        return props_ability(scene, means->id, target);
    if (means->way != BY_STAIRS)
        return props_aimed(scene, means->way == BY_USE ? COMMAND_USE : COMMAND_THROW, means->id,
                           target);
    scene_lay(scene, "stairs_down", rect_around(scene->hero->at, 0));
    return (Command){COMMAND_STAIRS};
}

static bool has_achieved(const Scene *scene, Purpose purpose, Point from)
{
    switch (purpose) {
    case HURTS:
        return scene_monster(scene, 's')->hp < 100;
    case GETS_ACROSS:
        return scene->hero->at.x == 4;
    case MOVES:
        return !point_equal(scene->hero->at, from);
    case CALLS_ACROSS:
        return props_at(scene, 4, 1) != NULL;
    default:
        return scene->world->level->depth == 2;
    }
}

static char try_as_hero(Scene *scene, const HeroMeans *means, Restraint restraint)
{
    draw(scene, means->map, restraint);
    const Point from = scene->hero->at;
    const Command command = prepare(scene, means, point(4, 1));
    restrain(scene, scene->hero, restraint);
    const GameMs before_ms = scene->world->now_ms;
    if (!scene_do(scene, command)) {
        assert_int_equal(scene->world->now_ms, before_ms);
        return REFUSED;
    }
    if (means->purpose == HURTS)
        scene_wait(scene, 2);
    return outcome_of(has_achieved(scene, means->purpose, from), scene->hero, restraint);
}

static void each_restraint_binds_the_hero_by_every_means(void **state)
{
    (void)state;
    Scene scene = props_open("@", "%s", ARMOURY);
    int32_t wrong = 0;
    for (const HeroMeans *means = HERO_MEANS; means < HERO_MEANS + COUNT_OF(HERO_MEANS); means++) {
        char got[RESTRAINT_COUNT + 1] = "";
        for (Restraint restraint = FREE; restraint < RESTRAINT_COUNT; restraint++)
            got[restraint] = try_as_hero(&scene, means, restraint);
        if (strcmp(got, means->expected) != 0) {
            print_error("%s: %s, not %s\n", means->id, got, means->expected);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
    scene_close(&scene);
}

/* ---- Monsters */

typedef struct {
    const char *expected, *name;
    const char *fields; /* of the monster, whose plain blow does 1 */
    const char *map;
} MonsterMeans;

#define FAR "@..?c..............................."
#define NEAR "?c..................................\n@?.................................."
#define SPELL(fields) "spells: {says: casts, range: 6, cooldown: 50, " fields "}"

/* A means works if it costs the hero 20 health, moves the hero, or puts a new foe by the bars. */
static const MonsterMeans MONSTER_MEANS[] = {
    {"ww--v-", "blow", "damage: 20, attack_ms: 2000", NEAR},
    {"w---v-", "step and blow", "damage: 20, attack_ms: 2000", FAR},
    {"ww--vw", "shot", "range: 6, keeps_range: 3, shot_damage: 20, reload_ms: 9000", FAR},
    {"ww--vw", "spell", SPELL("effects: {does: harm, amount: 20}"), FAR},
    {"ww--v-", "touch",
     "spells: {says: taps, range: 1, cooldown: 50, effects: {does: harm, amount: 20}}", NEAR},
    {"w---v-", "charge", SPELL("effects: [{does: leap}, {does: strike, amount: 2000}]"), FAR},
    {"w---v-", "trample",
     SPELL("warns: paws, effects: [{does: harm, amount: 20, on: all, around: line}, {does: leap}]"),
     FAR},
    {"w--ww-", "swap", SPELL("effects: {does: swap}"), FAR},
    {"ww-ww-", "summons", SPELL("at: self, effects: {does: summon, monster: straw, amount: 6}"),
     "@:.?c.:"},
};

static char try_as_monster(Scene *scene, const MonsterMeans *means, Restraint restraint)
{
    draw(scene, means->map, restraint);
    Actor *const monster = scene_monster(scene, 'c');
    const Point from = scene->hero->at;
    restrain(scene, monster, restraint);
    props_alert(scene, monster);
    for (int32_t turn = 0; turn < 8; turn++) {
        scene_wait(scene, 1);
        const Actor *const called = props_at(scene, 3, 1);
        if (scene->hero->hp <= 80 || !point_equal(scene->hero->at, from) ||
            (called && called->summoned && called->side != scene->hero->side))
            return outcome_of(true, monster, restraint);
    }
    return FAILS;
}

static void each_restraint_binds_a_monster_by_every_means(void **state)
{
    (void)state;
    int32_t wrong = 0;
    for (int32_t i = 0; i < COUNT_OF(MONSTER_MEANS); i++) {
        const MonsterMeans *const means = &MONSTER_MEANS[i];
        Scene scene = props_open(
            "@", "monsters: {subject: {like: clever, name: subject, iq: 125, %s}}", means->fields);
        char got[RESTRAINT_COUNT + 1] = "";
        for (Restraint restraint = FREE; restraint < RESTRAINT_COUNT; restraint++)
            got[restraint] = try_as_monster(&scene, means, restraint);
        if (strcmp(got, means->expected) != 0) {
            print_error("%s: %s, not %s\n", means->name, got, means->expected);
            wrong++;
        }
        scene_close(&scene);
    }
    assert_int_equal(wrong, 0);
}

static bool follows_down(Scene *scene, const char *map, Restraint restraint)
{
    draw(scene, map, restraint);
    scene_lay(scene, "stairs_down", rect_around(scene->hero->at, 0));
    Actor *const hunter = scene->world->level->monsters.at[0];
    restrain(scene, hunter, restraint);
    scene_alert(scene, hunter);
    assert_true(game_command(scene->game, (Command){COMMAND_STAIRS}));
    return scene_said(scene, "follows you") > 0;
}

static void what_stops_a_step_stops_a_hunter_from_following(void **state)
{
    (void)state;
    Scene scene = props_open("@", NO_MOD);
    assert_true(follows_down(&scene, "@?c", FREE));
    assert_true(follows_down(&scene, "@?c", INVISIBLE));
    assert_true(follows_down(&scene, "@:w", FREE));
    assert_true(follows_down(&scene, "@?c\n...", BARS));
    assert_false(follows_down(&scene, "@?c", HELD));
    assert_false(follows_down(&scene, "@?c", BARS));
    assert_false(follows_down(&scene, "@?w", BARS));
    assert_false(follows_down(&scene, "?c\n@?", BARS));
    assert_false(follows_down(&scene, "@:c", FREE));
    assert_false(follows_down(&scene, "@=c", FREE));
    scene_close(&scene);
}

static void a_charge_that_falls_short_gores_nobody(void **state)
{
    (void)state;
    static const char *const maps[] = {"@|c", "@:c", "@=.c"};
    Scene scene =
        props_open("@.c", "monsters: {clever: {%s}}",
                   SPELL("warns: paws, effects: [{does: leap}, {does: strike, amount: 100}]"));
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        props_redraw(&scene, maps[i]);
        scene_wait(&scene, 12);
        assert_int_equal(scene_said(&scene, "casts"), i > 0);
        assert_int_equal(scene.hero->hp, 100);
    }
    props_redraw(&scene, "@..c");
    for (int32_t turn = 0; turn < 9 && !scene_monster(&scene, 'c')->winding_up; turn++)
        scene_wait(&scene, 1);
    scene_lay(&scene, "bars", (Rect){2, 1, 1, 1});
    scene_wait(&scene, 3);
    assert_int_equal(scene_said(&scene, "casts"), 1);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void a_tusker_gores_only_when_its_cage_is_open(void **state)
{
    (void)state;
    Scene scene = props_open("@", "monsters: {caged: {like: tusker, glyph: T, frequency: 0}}");
    for (int32_t open = 0; open < 2; open++) {
        draw(&scene, "@?T", open ? FREE : BARS);
        props_alert(&scene, scene_monster(&scene, 'T'));
        scene_wait(&scene, 20);
        assert_int_equal(scene_said(&scene, "gores you") > 0, open);
    }
    scene_close(&scene);
}

static void nobody_else_moves_one_who_is_held(void **state)
{
    (void)state;
    static const char *const effects[] = {"shove, amount: 2", "pull, amount: 2", "blink, amount: 4",
                                          "swap"};
    for (int32_t i = 0; i < COUNT_OF(effects); i++) {
        Scene scene =
            props_with_effects(phrase("[{does: harm}, {does: %s}]", effects[i]).text, "@...s....");
        Actor *const straw = scene_monster(&scene, 's');
        scene_afflict(&scene, straw, "stuck", 3);
        props_zap(&scene, 5, 1);
        assert_at(straw, 5, 1);
        scene_wait(&scene, 4);
        props_zap(&scene, 5, 1);
        assert_int_not_equal(straw->at.x, 5);
        scene_close(&scene);
    }
}

static void an_ally_that_is_held_does_not_give_way(void **state)
{
    (void)state;
    Scene scene = props_open("@s", NO_MOD);
    scene_afflict(&scene, scene_monster(&scene, 's'), "smitten", 99);
    scene_afflict(&scene, scene_monster(&scene, 's'), "stuck", 2);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "straw man is held fast");
    scene_wait(&scene, 4);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 2, 1);
    scene_close(&scene);
}

static void a_charmed_hero_does_not_attack_by_reflex_or_by_accident(void **state)
{
    (void)state;
    Scene scene = props_open("@c", "items: {band: {reactions: {on: hurt, effects: {does: harm}}}}");
    scene_use(&scene, "band");
    scene_wait(&scene, 4);
    const int32_t hp = scene_monster(&scene, 'c')->hp;
    assert_true(hp < 20);
    scene_afflict(&scene, scene.hero, "smitten", 99);
    assert_true(scene_use(&scene, "scroll_of_thunder"));
    assert_int_equal(scene_said(&scene, "cannot bring yourself"), 1);
    scene_wait(&scene, 4);
    assert_int_equal(scene_monster(&scene, 'c')->hp, hp);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_restraint_binds_the_hero_by_every_means),
        cmocka_unit_test(each_restraint_binds_a_monster_by_every_means),
        cmocka_unit_test(what_stops_a_step_stops_a_hunter_from_following),
        cmocka_unit_test(a_charge_that_falls_short_gores_nobody),
        cmocka_unit_test(a_tusker_gores_only_when_its_cage_is_open),
        cmocka_unit_test(nobody_else_moves_one_who_is_held),
        cmocka_unit_test(an_ally_that_is_held_does_not_give_way),
        cmocka_unit_test(a_charmed_hero_does_not_attack_by_reflex_or_by_accident),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
