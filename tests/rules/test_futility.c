/* Acts that the hero knows could do nothing are refused for free, and no others. */
#include "player/futility.h"
#include "support/props.h"

#include <string.h>

static const char BOSS[] = "monsters: {boss: {like: straw, name: boss, glyph: B, unique: true,\n"
                           "  conditions: [stunned, steadfast, venomproof, fireproof, nimble]}}";

static void acts_that_could_do_nothing_are_refused_with_the_reason(void **state)
{
    (void)state;
    static const struct {
        const char *item, *status, *reason;
    } acts[] = {
        {"potion_of_healing", NULL, "You are unhurt."},
        {"potion_of_haste", "hasted", "You are already hastened."},
        {"scroll_of_identify", NULL, "You know all that you carry."},
        {"scroll_of_recharging", NULL, "You have nothing to recharge."},
        {"scroll_of_descent", "levitating", "You are in the air, and cannot fall."},
        {"scroll_of_opening", NULL, "There is nothing to open."},
        {"scroll_of_dread", NULL, "No foe is near enough."},
        {"wand_of_sloth", NULL, "You see nobody there."},
    };
    Scene scene = props_open("@..", NO_MOD);
    for (int32_t i = 0; i < COUNT_OF(acts); i++) {
        props_redraw(&scene, "@..");
        props_identify_all(&scene);
        if (acts[i].status)
            scene_afflict(&scene, scene.hero, acts[i].status, 99);
        scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, acts[i].item, point(2, 1)),
                             acts[i].reason);
    }
    scene_close(&scene);
}

static void a_boss_is_not_beguiled_or_lulled_at_a_cost(void **state)
{
    (void)state;
    Scene scene = props_open("@..B.", "%s", BOSS);
    scene_expect_refusal(&scene, props_ability(&scene, "beguile", point(4, 1)),
                         "The boss is proof against being charmed.");
    scene_expect_refusal(&scene, props_ability(&scene, "slumber", point(4, 1)),
                         "The boss is proof against that.");
    props_redraw(&scene, "@..Bc");
    assert_true(scene_do(&scene, props_ability(&scene, "slumber", point(4, 1))));
    assert_int_equal(scene_said(&scene, "clever one falls asleep"), 1);
    scene_close(&scene);
}

static void an_unknown_item_is_spent_and_then_the_reason_is_told(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    scene_afflict(&scene, scene.hero, "levitating", 99);
    assert_true(scene_use(&scene, "scroll_of_descent"));
    assert_int_equal(scene_said(&scene, "cannot fall"), 1);
    const Command zap = props_aimed(&scene, COMMAND_USE, "wand_of_lightning", point(2, 1));
    scene.world->heroes[0].pack.slots[zap.slot].charges = 0;
    assert_true(scene_do(&scene, zap));
    scene_expect_refusal(&scene, zap, "no charge");
    scene_close(&scene);
}

static void what_may_reach_the_unseen_is_not_refused(void **state)
{
    (void)state;
    Scene scene = props_open("@......s", NO_MOD);
    scene_lay(&scene, "gloom", (Rect){1, 1, 8, 1});
    props_identify_all(&scene);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    assert_true(scene_use(&scene, "scroll_of_dread"));
    assert_int_not_equal(props_turns_of(scene_monster(&scene, 's'), "afraid"), 0);
    props_redraw(&scene, "@..s");
    scene_afflict(&scene, scene.hero, "hooded", 99);
    assert_true(scene_do(&scene, props_ability(&scene, "stupefy", point(2, 1))));
    assert_int_not_equal(props_turns_of(scene_monster(&scene, 's'), "slowed"), 0);
    scene_close(&scene);
}

static void a_zap_at_an_empty_cell_needs_a_reason_to_suspect_it(void **state)
{
    (void)state;
    static const char *const effects[] = {"{does: harm}", "{does: harm, on: foes, around: line}",
                                          "{does: harm, on: foes, around: target, radius: 1}"};
    for (int32_t i = 0; i < COUNT_OF(effects); i++) {
        Scene scene = props_open("@...g.",
                                 "items: {rod: {effects: %s}}\n"
                                 "monsters: {ghost: {like: straw, name: ghost, glyph: g,\n"
                                 "  conditions: [stunned, invisible]}}",
                                 effects[i]);
        const Actor *const ghost = scene_monster(&scene, 'g');
        scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", ghost->at),
                             i == 0 ? "You see nobody there." : "No foe is near enough.");
        scene_walk(&scene, "lllhhh");
        props_zap(&scene, 5, 1);
        assert_true(ghost->hp < 100);
        scene_close(&scene);
    }
}

static void a_bolt_may_find_somebody_in_a_dark_stretch_of_its_line(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: harm, on: foes, around: line}", "@....s...");
    scene_lay(&scene, "gloom", (Rect){6, 1, 1, 1});
    props_forget_map(&scene);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    props_zap(&scene, 9, 1);
    assert_true(scene_monster(&scene, 's')->hp < 100);
    scene_close(&scene);
}

static void teleport_feud_and_forget_are_refused_when_they_are_known_to_fail(void **state)
{
    (void)state;
    static const struct {
        const char *effect, *futile, *reason, *hopeful;
    } rows[] = {
        {"{does: teleport}", "@s", "There is nowhere to teleport to.", "@s."},
        {"{does: feud}", "@ss", "The straw man has nobody to quarrel with.", "@sk"},
        {"{does: feud}", "@s#", "The straw man has nobody to quarrel with.", "@s#."},
        {"{does: forget}", "@s", "The straw man has nothing to forget.", "@c"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        Scene scene = props_with_effects(rows[i].effect, rows[i].futile);
        scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(2, 1)),
                             rows[i].reason);
        props_redraw(&scene, rows[i].hopeful);
        scene_alert(&scene, props_at(&scene, 2, 1));
        props_zap(&scene, 2, 1);
        scene_close(&scene);
    }
}

static void a_summons_is_refused_at_the_crowd_limit_by_every_means(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: summon, monster: straw, amount: 5}",
                                     "@......\n.......\n.......");
    props_identify_all(&scene);
    props_zap(&scene, 5, 3);
    props_zap(&scene, 5, 3);
    assert_int_equal(scene.world->level->monsters.count, EFFECT_SUMMONED_MAX);
    const Command acts[] = {props_aimed(&scene, COMMAND_USE, "rod", point(2, 1)),
                            props_aimed(&scene, COMMAND_THROW, "clay_doll", point(2, 1)),
                            props_ability(&scene, "phantom_self", point(2, 1))};
    for (int32_t i = 0; i < COUNT_OF(acts); i++)
        scene_expect_refusal(&scene, acts[i], "No more will come");
    scene_afflict(&scene, scene.hero, "hooded", 9);
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_said(&scene, "Nothing answers"), 1);
    scene_close(&scene);
}

static void what_cannot_be_set_down_there_is_not_thrown_away(void **state)
{
    (void)state;
    Scene scene = props_open("@.=.", NO_MOD);
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_THROW, "caltrops", point(3, 1)),
                         "No trap can be set in the pool.");
    assert_true(scene_throw(&scene, "caltrops", point(4, 1)));
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_THROW, "caltrops", point(4, 1)),
                         "There is a trap there already.");
    scene_close(&scene);
}

static void one_with_no_eyes_is_not_blinded(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: blind, amount: 5}", "@o");
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(2, 1)),
                         "The post is blind already.");
    props_force_zap(&scene, 2, 1);
    assert_int_equal(scene_monster(&scene, 'o')->statuses.count, 0);
    scene_close(&scene);
}

static void a_level_is_mapped_only_once(void **state)
{
    (void)state;
    Scene scene = props_open("@.#..", NO_MOD);
    assert_true(scene_use(&scene, "scroll_of_mapping"));
    assert_int_equal(scene_said(&scene, "mapped already"), 0);
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "scroll_of_mapping", point(1, 1)),
                         "This level is mapped already.");
    scene_close(&scene);
}

static void opening_is_refused_only_when_no_door_can_be_near(void **state)
{
    (void)state;
    Scene scene = props_open("@.####..", NO_MOD);
    props_identify_all(&scene);
    assert_true(scene_use(&scene, "scroll_of_opening"));
    assert_true(scene_use(&scene, "scroll_of_mapping"));
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "scroll_of_opening", point(1, 1)),
                         "There is nothing to open.");
    props_redraw(&scene, "@.#.+.");
    props_identify_all(&scene);
    assert_true(scene_use(&scene, "scroll_of_mapping"));
    assert_true(scene_use(&scene, "scroll_of_opening"));
    assert_true(scene_use(&scene, "scroll_of_opening")); /* it may have been shut again */
    scene_close(&scene);
}

static void shutting_and_calming_need_something_to_work_on(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shut, radius: 3}", "@..+");
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(3, 1)),
                         "There is nothing to shut.");
    scene_lay(&scene, "open_door", (Rect){4, 1, 1, 1});
    props_zap(&scene, 3, 1);
    scene_close(&scene);
    scene = props_with_effects("{does: calm, amount: 9}", "@..");
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(3, 1)),
                         "The level is calm already.");
    scene_close(&scene);
}

static void a_monster_is_proof_against_dulling_for_as_long_as_the_view_says(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: witless, amount: 3}", "@.s");
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 5);
    assert_int_equal(props_turns_of(scene_monster(&scene, 's'), "witless"), 0);
    const int32_t turns = game_view(scene.game)->monsters[0].dull_proof_turns;
    assert_int_equal(turns, 3 + 16 - 6);
    scene_wait(&scene, turns - 1);
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(3, 1)), "dulling");
    scene_wait(&scene, 1);
    props_zap(&scene, 3, 1);
    assert_int_not_equal(props_turns_of(scene_monster(&scene, 's'), "witless"), 0);
    scene_close(&scene);
}

/* ---- Every item and ability, held against what its effects really do */

typedef struct {
    const char *name, *map, *status; /* the hero aims at (2, 1) */
    bool hurt, again;
} Situation;

static const Situation SITUATIONS[] = {
    {"alone", "@...+"},
    {"hurt", "@...+", "ailing", .hurt = true},
    {"in the air", "@...+", "aloft"},
    {"by a foe", "@c..+"},
    {"by two foes", "@cs.+"},
    {"by a boss", "@B..+"},
    {"by a pit", "@:..+"},
    {"a second time", "@c..+", .again = true},
};

/* Everything that an effect can change, but for the noise and the time that any act takes. */
static uint64_t fingerprint(Scene *scene)
{
    const Level *const level = scene->world->level;
    const Hero *const hero = &scene->world->heroes[0];
    const GameState *const state = &scene->game->state;
    uint64_t sum = 0;
#define ADD(value) (sum = sum * 1000003 + (uint64_t)(value))
    for (int32_t i = -1; i < level->monsters.count; i++) {
        const Actor *const it = i < 0 ? scene->hero : level->monsters.at[i];
        const int64_t fields[] = {it->hp,
                                  it->max_hp,
                                  it->at.x,
                                  it->ready_ms,
                                  it->asleep,
                                  (int64_t)it->extras->quarry.value,
                                  it->extras->routed_until_ms,
                                  it->senses.count};
        for (int32_t j = 0; j < COUNT_OF(fields); j++)
            ADD(fields[j]);
        for (int32_t j = 0; j < it->statuses.count; j++)
            ADD(it->statuses.at[j].turns +
                1000 * (it->statuses.at[j].kind - scene->catalog->statuses.at));
    }
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        ADD(level->tiles[i] + 256 * state->party.known_maps[1].tiles[i]);
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        ADD(hero->pack.slots[i].charges);
    for (int32_t i = 0; i < level->transients.cloud_count; i++)
        ADD(level->transients.clouds[i].turns);
    for (int32_t i = 0; i < level->items.count; i++)
        ADD(level->items.at[i].item.count);
    const int64_t rest[] = {hero->food,
                            hero->enchants,
                            hero->experience,
                            state->travel_to,
                            state->party.known_maps[1].mapped,
                            level->traps.count,
                            level->items.count,
                            level->transients.missile_count,
                            level->transients.last_noise};
    for (int32_t j = 0; j < COUNT_OF(rest); j++)
        ADD(rest[j]);
    return sum;
}

typedef struct {
    const ItemKind *item;
    const Ability *ability;
    bool thrown;
} Act;

static Effects effects_of(Act act)
{
    return act.item ? act.item->effects : act.ability->effects;
}

static void force(Scene *scene, Act act)
{
    const bool sent =
        act.item ? act.thrown || act.item->type == ITEM_WAND : act.ability->at != ABILITY_AT_SELF;
    props_force(scene, effects_of(act), sent ? point(2, 1) : scene->hero->at);
}

/* The statuses then outlast any that the act could give. Clouds burn down and a stagger passes,
 * as in a real turn. */
static void prolong_statuses(Scene *scene)
{
    Level *const level = scene->world->level;
    for (int32_t i = -1; i < level->monsters.count; i++) {
        Actor *const actor = i < 0 ? scene->hero : level->monsters.at[i];
        ActorStatuses *const statuses = &actor->statuses;
        actor->dazed &= DAZED_BY_STUN;
        for (int32_t j = 0; j < statuses->count; j++)
            statuses->at[j].turns++;
    }
    for (int32_t i = 0; i < level->transients.cloud_count; i++)
        level->transients.clouds[i].turns--;
}

static Command stage(Scene *scene, const Situation *situation, Act act)
{
    props_redraw(scene, situation->map);
    props_identify_all(scene);
    scene->hero->hp -= situation->hurt ? 50 : 0;
    if (situation->status)
        scene_afflict(scene, scene->hero, situation->status, 9);
    if (situation->again) {
        force(scene, act);
        prolong_statuses(scene);
    }
    return act.item ? props_aimed(scene, act.thrown ? COMMAND_THROW : COMMAND_USE, act.item->id,
                                  point(2, 1))
                    : props_ability(scene, act.ability->id, point(2, 1));
}

static bool is_mending_alone(const Scene *scene)
{
    return scene->hero->hp == scene->hero->max_hp && scene->hero->statuses.count > 0 &&
           props_turns_of(scene->hero, "mending") > 0;
}

/* A chart shows where unseen foes are now. A teleport keeps to the ground that is joined to the
 * level's entry, which the View leaves out, and says so if there is none. */
static bool cannot_be_foreseen(const Scene *scene, Effects effects)
{
    return effect_list_has(effects, EFFECT_CHART) || scene_said(scene, "nowhere to go") > 0;
}

/* Returns whether the act was refused. */
static bool check(Scene *scene, const Situation *situation, Act act, int32_t *wrong)
{
    const Command command = stage(scene, situation, act);
    const bool needs_monster = act.thrown || (act.ability && act.ability->at == ABILITY_AT_MONSTER);
    if (scene->game->state.travel_to || scene->hero->at.x != 1 ||
        actor_has(scene->hero, CONDITION_STUNNED) || (needs_monster && !props_at(scene, 2, 1)))
        return false;
    const Phrase why = futility_of(game_view(scene->game), &command);
    const uint64_t before = fingerprint(scene);
    if (*why.text) {
        const Hero sheet = scene->world->heroes[0];
        scene_expect_refusal(scene, command, why.text);
        assert_memory_equal(&sheet.pack, &scene->world->heroes[0].pack, sizeof sheet.pack);
        assert_memory_equal(&sheet.talents, &scene->world->heroes[0].talents, sizeof sheet.talents);
    }
    force(scene, act);
    const bool worked = fingerprint(scene) != before;
    if (*why.text ? worked && !is_mending_alone(scene)
                  : !worked && !cannot_be_foreseen(scene, effects_of(act))) {
        print_error("%s%s, %s: %s\n", act.thrown ? "a thrown " : "",
                    act.item ? act.item->id : act.ability->id, situation->name,
                    worked ? why.text : "allowed, and did nothing");
        ++*wrong;
    }
    return *why.text;
}

static void every_item_and_ability_is_refused_just_when_it_would_do_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@", "%s", BOSS);
    const Catalog *const catalog = scene.catalog;
    int32_t wrong = 0;
    int32_t refused = 0;
    for (const Situation *it = SITUATIONS; it < SITUATIONS + COUNT_OF(SITUATIONS); it++) {
        for (int32_t i = 0; i < catalog->items.count; i++) {
            const ItemKind *const kind = &catalog->items.at[i];
            const bool has_use = kind->type >= ITEM_POTION && kind->type <= ITEM_FOOD;
            if (has_use && kind->effects.count)
                refused += check(&scene, it, (Act){kind}, &wrong);
            if ((kind->type == ITEM_POTION || kind->type == ITEM_LURE) && kind->effects.count)
                refused += check(&scene, it, (Act){kind, .thrown = true}, &wrong);
        }
        for (int32_t i = 0; i < catalog->abilities.count; i++)
            if (catalog->abilities.at[i].at != ABILITY_AT_BELIEF)
                refused += check(&scene, it, (Act){NULL, &catalog->abilities.at[i]}, &wrong);
    }
    assert_int_equal(wrong, 0);
    assert_true(refused > 100);
    scene_close(&scene);
}

static void a_stun_is_not_spent_on_one_who_is_stunned(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: status, status: numb, amount: 9}", "@.c");
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 3);
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(3, 1)),
                         "The clever one is already numb.");
    scene_wait(&scene, 7);
    props_zap(&scene, scene_monster(&scene, 'c')->at.x, 1);
    assert_int_not_equal(props_turns_of(scene_monster(&scene, 'c'), "numb"), 0);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(acts_that_could_do_nothing_are_refused_with_the_reason),
        cmocka_unit_test(a_boss_is_not_beguiled_or_lulled_at_a_cost),
        cmocka_unit_test(an_unknown_item_is_spent_and_then_the_reason_is_told),
        cmocka_unit_test(what_may_reach_the_unseen_is_not_refused),
        cmocka_unit_test(a_zap_at_an_empty_cell_needs_a_reason_to_suspect_it),
        cmocka_unit_test(a_bolt_may_find_somebody_in_a_dark_stretch_of_its_line),
        cmocka_unit_test(teleport_feud_and_forget_are_refused_when_they_are_known_to_fail),
        cmocka_unit_test(a_summons_is_refused_at_the_crowd_limit_by_every_means),
        cmocka_unit_test(what_cannot_be_set_down_there_is_not_thrown_away),
        cmocka_unit_test(one_with_no_eyes_is_not_blinded),
        cmocka_unit_test(a_level_is_mapped_only_once),
        cmocka_unit_test(opening_is_refused_only_when_no_door_can_be_near),
        cmocka_unit_test(shutting_and_calming_need_something_to_work_on),
        cmocka_unit_test(a_monster_is_proof_against_dulling_for_as_long_as_the_view_says),
        cmocka_unit_test(every_item_and_ability_is_refused_just_when_it_would_do_nothing),
        cmocka_unit_test(a_stun_is_not_spent_on_one_who_is_stunned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
