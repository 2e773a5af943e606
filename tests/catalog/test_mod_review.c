/* What a mod asks for happens, or its own line is told why not. */
#include "catalog/strict.h"

#include "mapgen/mapgen.h"

#define POTION(id) "  " id ": {like: potion_of_healing}\n"
#define THREE_POTIONS "items:\n" POTION("a") POTION("b") POTION("c")
#define EFFECT(fields) "monsters:\n  skeleton:\n    on_hit: {" fields "}"
#define LEGEND(fields) "vaults:\n  v:\n    map: a\n    legend: {mark: a, " fields "}"
#define CELLARS(fields) "regions:\n  cellars:\n    " fields

static void the_built_in_files_pass_as_mods(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const alone = catalog_load_mods((Sources){0}, CATALOG_BUILT_IN, &diagnostics);
    Catalog *const twice = alone ? load_sources(CATALOG_BUILT_IN, &diagnostics) : NULL;
    diagnostics_print(&diagnostics, stderr);
    assert_true(alone && twice);
    mapgen_try_certainties(alone, &diagnostics);
    diagnostics_print_warnings(&diagnostics, stderr);
    assert_int_equal(diagnostics.warnings.count, 0);
    catalog_free(alone);
    catalog_free(twice);
}

static void a_number_or_thing_that_would_be_lost_is_an_error(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"classes:\n  sneak:\n    kit: [{item: dagger, count: 3}]", "3:26", "list it 3 times"},
        {"items:\n  dagger: {stack: 1d3}", "2", "stack must be 1"},
        {EFFECT("does: give, item: dagger, amount: 2"), "3", "only one is given"},
        {LEGEND("item: dagger, amount: 2"), "4", "amount must be 0 or 1"},
        {THREE_POTIONS POTION("d"), "5:3", "\"d\" would always be identified"},
        {"marks:\n  mine: {mark: w, terrain: lava}", "2", "already stands for \"web\""},
        {"marks:\n  mine: {mark: '#', terrain: lava}", "2", "has a fixed meaning"},
    };
    expect_errors_on_disk_only(cases, COUNT_OF(cases));
    catalog_free(load_cleanly(THREE_POTIONS "  d: {like: a, known: true}"));
    catalog_free(load_cleanly(THREE_POTIONS POTION("d") "  g: {like: murky_potion}"));
    catalog_free(load_cleanly("classes: {sneak: {kit: [{item: dagger}, {item: dagger}]}}"));
}

static void too_many_disguised_kinds_are_an_error(void **state)
{
    (void)state;
    char mod[DISCOVERIES_MAX * 80] = "items: {";
    for (int32_t i = 0; i < DISCOVERIES_MAX; i++)
        text_append(mod, sizeof mod, "p%d: {like: potion_of_healing}, g%d: {like: murky_potion},",
                    i, i);
    text_append(mod, sizeof mod, "}");
    expect_errors_on_disk_only(&(Case){mod, "1", "at most 128 kinds can have a guise"}, 1);
}

typedef struct {
    char text[4096];
} ModText;

static ModText vault_of(int32_t width, int32_t height, const char *fields)
{
    ModText mod;
    text_format(mod.text, sizeof mod.text, "vaults:\n  v:\n    %s\n    map: |\n", fields);
    for (int32_t y = 0; y < height; y++)
        text_append(mod.text, sizeof mod.text, "      %.*s\n", width,
                    "................................................");
    return mod;
}

static int32_t count_trial_warnings(const char *mod, const char *words)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = load_cleanly(mod);
    mapgen_try_certainties(catalog, &diagnostics);
    int32_t count = 0;
    for (int32_t i = 0; i < diagnostics.warnings.count; i++)
        count += strstr(diagnostics.warnings.at[i].text, words) != NULL;
    diagnostics_free(&diagnostics);
    catalog_free(catalog);
    return count;
}

static void a_vault_is_refused_only_if_it_never_fits(void **state)
{
    (void)state;
    const ModText mods[] = {vault_of(46, 27, "certain_at: 1"), vault_of(46, 24, "to_depth: 4"),
                            vault_of(13, 24, "certain_at: 1")};
    for (int32_t i = 0; i < COUNT_OF(mods); i++)
        expect_errors_on_disk_only(&(Case){mods[i].text, "2", "has room for 59 by 23"}, 1);
    assert_int_equal(count_trial_warnings(vault_of(48, 23, "certain_at: 1").text, "\"v\""), 0);
    assert_int_equal(count_trial_warnings(vault_of(12, 48, "certain_at: 1").text, "12 of 12"), 0);
    catalog_free(load_cleanly(vault_of(46, 27, "to_depth: 5").text));
    catalog_free(load_cleanly(vault_of(48, 48, "frequency: 0").text));
}

static void trial_levels_show_what_is_certain_but_left_out(void **state)
{
    (void)state;
    ModText two = vault_of(40, 20, "certain_at: 1");
    text_append(two.text, sizeof two.text, "  w: {like: v}\n");
    assert_int_equal(count_trial_warnings(two.text, "\"w\" is certain at depth 1, but found no "
                                                    "room on 12 of 12"),
                     1);
    assert_int_equal(count_trial_warnings("monsters: {fish: {like: skeleton, moves: swim, "
                                          "certain_at: 13}}",
                                          "\"fish\""),
                     1);
}

static void what_has_no_effect_is_a_warning(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"monsters:\n  x: {like: lich,\n    to_depth: 10, from_depth: 2}", "3", "certain_at: 11"},
        {"monsters:\n  lich: {frequency: 0}", "2", "it keeps certain_at: 11"},
        {"monsters:\n  skeleton: {certain_at: 19}", "2", "below the last depth"},
        {"monsters:\n  skeleton: {from_depth: 19, to_depth: 20}", "2", "below the last depth"},
        {"monsters:\n  x: {like: hawk, from_depth: 1}", "2", "it keeps frequency: 0"},
        {"monsters:\n  skeleton: {shot_damage: 9}", "2", "range: 0"},
        {"monsters:\n  skeleton: {reactions: {on: hurt, effects: {does: cast, on: self}}}", "2",
         "it has 0 spells"},
        {"items:\n  x: {like: potion_of_healing, name: tonic}", "2", "\"potions of healing\""},
        {"items:\n  x: {like: ration}", "2", "it keeps every"},
        {"items:\n  ration: {every: 19}", "2", "no depth is a multiple"},
        {"items:\n  ration: {armour: 2}", "2", "armour does nothing for a food"},
        {"items:\n  ration: {conditions: flying}", "2", "conditions does nothing"},
        {"items:\n  dagger: {charges: 2}", "2", "only a wand"},
        {"items:\n  dart: {range: 2}", "2", "only a bow or wand"},
        {"items:\n  leather_armour: {effects: {does: cure}}", "2", "nothing sets off"},
        {"items:\n  dagger: {reactions: {on: died}}", "2",
         "only on hurt, hit, killed, feinted, ambushed"},
        {"items:\n  dagger: {type: potion, known: true, reactions: {on: hit}}", "2", "equipped"},
        {"items:\n  x: {like: dart, type: weapon}", "2", "does not stack"},
        {"items:\n  dagger: {guise: true, frequency: 0}", "2", "would always be identified"},
        {THREE_POTIONS "  d: {like: a, frequency: 0}", "5", "would always be identified"},
        {"perks:\n  toughness: {from_level: 31}", "2", "last level is 30"},
        {"perks:\n  cleave: {needs: volley}", "2", "never offered"},
        {"perks:\n  cleave: {needs: cleave}", "2", "never offered"},
        {"perks:\n  new: {name: New}", "2", "nothing names the new perk"},
        {"factions:\n  dead: {hates: dead}", "2", "never fights itself"},
        {"terrain:\n  earth_wall: {key: iron_key}", "2", "key does nothing"},
        {EFFECT("does: harm, status: dulled"), "3", "with does: status"},
        {EFFECT("does: harm, radius: 3"), "3", "without on: foes"},
        {EFFECT("does: summon, monster: lich, amount: 7"), "3", "at most 6"},
        {EFFECT("does: noise, amount: 25"), "3", "at most 24"},
        {LEGEND("monster: lich, count: 3"), "4", "count does nothing in a vault"},
        {LEGEND("item: ration, enchant: 3"), "4", "found enchanted"},
        {LEGEND("terrain: web, chance: 50"), "4", "terrain is always there"},
        {LEGEND("types: relic"), "4", "no item is placed"},
        {"factions: {f: {name: f}}\n" LEGEND("faction: f"), "5", "no monster is placed"},
        {"vaults:\n  v: {map: ., legend: {mark: a}}", "2", "not on the map"},
        {"vaults:\n  v: {map: ., every: 7, to_depth: 6}", "2", "multiple of every"},
        {"vaults:\n  v: {map: ., from_depth: 18}", "2", "vaults: 0"},
        {CELLARS("extras: {terrain: lava}"), "3", "use patches"},
        {CELLARS("extras: {monster: lich, route: '12'}"), "3", "use rounds"},
        {CELLARS("extras: {monster: lich, stays: true, count: 256}"), "3", "at most 255"},
        {CELLARS("horde: {monster: lich, chance: 5}"), "3", "heeds no item, trap or chance"},
        {CELLARS("patches: {terrain: lava, shape: river, size: 7}"), "3", "at most 6 wide"},
        {"regions:\n  throne: {from_depth: 18}", "2", "never entered"},
    };
    expect_warnings(cases, COUNT_OF(cases));
    catalog_free(load_cleanly("rules: {depths: 3}"));
}

static void a_check_that_fails_on_a_built_in_entry_blames_the_mod(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"buckets:\n  ai-0:\n    min_iq: 10", "3:5", "ai-0 has 10 and ai-1 has 100"},
        {"rules:\n  horde_due_ms: 300", "2", "in the bucket \"ai-0\", period_ms"},
        {"regions:\n  cellars: {from_depth: 2}", "2", "one region must have from_depth: 1"},
        {"terrain:\n  stairs_down: {leads: up}", "2", "leads down"},
        {"terrain:\n  earth: {passes: fly}", "2", "floor must name"},
        {"terrain:\n  earth_wall: {clear: true}", "2", "wall must name"},
        {"terrain:\n  gate: {opens_to: none}", "2", "cannot be reached"},
        {"items:\n  arrow: {type: food}", "2", "a bow needs"},
        {"items:\n  murky_potion: {frequency: 1}", "2", "in the item \"crimson_potion\""},
        {"items:\n  murky_potion: {like: crimson_potion}", "2", "leads in a circle"},
        {"items:\n  iron_key: {guise: true}", "2", "must not name a guise"},
        {"marks:\n  gold: {mark: '`'}", "2", "is not in the legend"},
        {"marks:\n  shards: {random: trap}", "2", "cannot be reached"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

static void of_several_mods_the_one_that_caused_it_is_blamed(void **state)
{
    (void)state;
    const Source mods[] = {
        mod_of("buckets: {ai-0: {min_iq: 10}}"),
        {"other.yaml", (const uint8_t *)"buckets: {ai-1: {period_ms: 500}}", 33}};
    Diagnostics diagnostics = {0};
    assert_null(load_sources((Sources){mods, 2}, &diagnostics));
    expect_messages(&(Case){"", "1", "min_iq"}, diagnostics.kept.at, diagnostics.kept.count);
    diagnostics_free(&diagnostics);
}

static void a_new_name_does_not_inherit_the_old_one_s_article(void **state)
{
    (void)state;
    Catalog *const catalog = load_cleanly("monsters:\n"
                                          "  u: {like: skeleton, article: a, name: unicorn}\n"
                                          "  o: {like: u, name: ogre}\n"
                                          "  v: {like: u}");
    assert_string_equal(catalog_monster_name(CATALOG_FIND(catalog->monsters, "o")).text, "an ogre");
    assert_string_equal(catalog_monster_name(CATALOG_FIND(catalog->monsters, "v")).text,
                        "a unicorn");
    catalog_free(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_files_pass_as_mods),
        cmocka_unit_test(a_number_or_thing_that_would_be_lost_is_an_error),
        cmocka_unit_test(too_many_disguised_kinds_are_an_error),
        cmocka_unit_test(a_vault_is_refused_only_if_it_never_fits),
        cmocka_unit_test(trial_levels_show_what_is_certain_but_left_out),
        cmocka_unit_test(what_has_no_effect_is_a_warning),
        cmocka_unit_test(a_check_that_fails_on_a_built_in_entry_blames_the_mod),
        cmocka_unit_test(of_several_mods_the_one_that_caused_it_is_blamed),
        cmocka_unit_test(a_new_name_does_not_inherit_the_old_one_s_article),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
