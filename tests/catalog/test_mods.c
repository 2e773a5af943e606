/* Mods over the built-in catalog, and the checks that span fields. */
#include "catalog/catalog.h"
#include "support/test.h"

#include <string.h>

static Catalog *try_mod(const char *text, Diagnostics *diagnostics)
{
    const Source mod = {"mod.yaml", (const uint8_t *)text, (int32_t)strlen(text)};
    return catalog_load_with((Sources){&mod, 1}, diagnostics);
}

static Catalog *load_mod(const char *text)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = try_mod(text, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(catalog);
    return catalog;
}

/* Some error must hold `words`: one fault can upset several built-in entries. */
static void expect_refusal(const char *text, const char *words)
{
    Diagnostics diagnostics = {0};
    assert_null(try_mod(text, &diagnostics));
    bool said = false;
    for (int32_t i = 0; i < diagnostics.kept.count; i++)
        said |= strstr(diagnostics.kept.at[i].text, words) != NULL;
    if (!said)
        fail_msg("wanted %s, got %s", words, diagnostics.kept.at[0].text);
    diagnostics_free(&diagnostics);
}

static const MonsterKind *monster(const Catalog *catalog, const char *id)
{
    const MonsterKind *const kind = CATALOG_FIND(catalog->monsters, id);
    assert_non_null(kind);
    return kind;
}

static void the_built_in_catalog_is_sound(void **state)
{
    (void)state;
    Catalog *const catalog = load_mod("");
    assert_true(monster(catalog, "skeleton")->iq < 70);
    assert_true(monster(catalog, "LICH")->iq >= 130);
    assert_null(CATALOG_FIND(catalog->monsters, "bone_scholar"));
    catalog_free(catalog);
}

static void a_mod_changes_one_monster_and_adds_another(void **state)
{
    (void)state;
    Catalog *const plain = load_mod("");
    Catalog *const modded = load_mod("monsters:\n"
                                     "  skeleton:\n"
                                     "    iq: 135\n"
                                     "  bone_scholar:\n"
                                     "    like: lich\n"
                                     "    name: bone scholar\n"
                                     "    glyph: \"&\"\n"
                                     "    iq: 90\n");
    const MonsterKind *const scholar = monster(modded, "bone_scholar");
    assert_int_equal(modded->monsters.count, plain->monsters.count + 1);
    assert_int_equal(monster(modded, "skeleton")->iq, 135);
    assert_int_equal(monster(modded, "skeleton")->hp, monster(plain, "skeleton")->hp);
    assert_string_equal(scholar->name, "bone scholar");
    assert_int_equal(scholar->glyph, '&');
    assert_int_equal(scholar->iq, 90);
    assert_int_equal(scholar->hp, monster(plain, "lich")->hp);
    catalog_free(modded);
    catalog_free(plain);
}

static void a_catalog_can_be_loaded_again_from_its_own_text(void **state)
{
    (void)state;
    char mod[] = "monsters: {skeleton: {iq: 135}}";
    Catalog *const first = load_mod(mod);
    mod[0] = '?';
    Diagnostics diagnostics = {0};
    Catalog *const second = catalog_load(first->sources, &diagnostics);
    catalog_free(first);
    assert_non_null(second);
    assert_int_equal(monster(second, "skeleton")->iq, 135);
    catalog_free(second);
}

static void iq_chooses_the_bucket(void **state)
{
    (void)state;
    Catalog *const catalog = load_mod("buckets: {ai-0: {min_iq: 40}, ai-1: {min_iq: 30},\n"
                                      "  ai-2: {min_iq: 20}, ai-3: {min_iq: 10}}");
    assert_int_equal(catalog_bucket(catalog, 40), 0);
    assert_int_equal(catalog_bucket(catalog, 39), 1);
    assert_int_equal(catalog_bucket(catalog, 20), 2);
    assert_int_equal(catalog_bucket(catalog, 0), 3);
    catalog_free(catalog);
}

static void errors_are_placed_in_the_mod(void **state)
{
    (void)state;
    expect_refusal("monsters:\n  a: {like: skelton}",
                   "mod.yaml:2:13: unknown monster \"skelton\"; did you mean \"skeleton\"?");
    expect_refusal("monsters:\n  lich: {range: 1, keeps_range: 2, spells: []}",
                   "mod.yaml:2:3: keeps_range must not be more than range");
}

static void entries_must_make_sense(void **state)
{
    (void)state;
    expect_refusal("monsters: {lich: {moves: doors}}", "at least one of walk, swim and fly");
    expect_refusal("monsters: {lich: {from_depth: 3, to_depth: 2}}", "from_depth must not be");
    expect_refusal("monsters: {lich: {on_hit: {does: status}}}", "needs \"status\"");
    expect_refusal("monsters: {lich: {on_hit: {does: summon}}}", "needs \"monster\"");
    for (const char *const *thing = (const char *const[]){"cloud", "trap", "terrain", NULL}; *thing;
         thing++)
        expect_refusal(phrase("monsters: {lich: {on_hit: {does: %s}}}", *thing).text,
                       phrase("needs \"%s\"", *thing).text);
    expect_refusal("items: {x: {name: x, glyph: x, type: wand, charges: 0}}", "a wand needs");
    expect_refusal("terrain: {x: {name: x, glyph: x, passes: walk, falls: yes}}", "must not pass");
    expect_refusal("items: {x: {name: x, glyph: x, type: bow}}", "a bow needs \"ammo\"");
    expect_refusal("terrain: {x: {name: x, glyph: x, passes: doors}}", "needs opens_to");
    expect_refusal("terrain: {x: {name: x, glyph: x, leads: up}}", "must pass walk");
}

static void rules_and_buckets_must_make_sense(void **state)
{
    (void)state;
    expect_refusal("rules: {food: 2, food_max: 1}", "food must not be more than food_max");
    expect_refusal("rules: {due_ms: 61, horde_due_ms: 60}", "at least due_ms");
    expect_refusal("rules: {way_out: x}\nterrain: {x: {name: x, glyph: x}}", "leads down, up");
    expect_refusal("rules: {prize: x}\nitems: {x: {name: x, glyph: x, type: food}}", "type relic");
    expect_refusal("buckets: {ai-4: {like: ai-3}}", "the buckets are ai-0");
    expect_refusal("buckets: {ai-1: {min_iq: 1000}}", "min_iq must be lower");
    expect_refusal("buckets: {ai-1: {period_ms: 999}}\nrules: {horde_due_ms: 1000}",
                   "period_ms must be at least");
}

#define REGION(fields)                            \
    "terrain:\n"                                  \
    "  shut: {name: x, glyph: x, clear: false}\n" \
    "  free: {name: x, glyph: x, passes: walk}\n" \
    "regions: {x: {name: x, from_depth: 50, " fields "}}"

static void a_region_needs_fitting_terrain(void **state)
{
    (void)state;
    expect_refusal(REGION("wall: free, floor: free, door: free"), "wall must name");
    expect_refusal(REGION("wall: shut, floor: shut, door: free"), "floor must name");
    expect_refusal(REGION("wall: shut, floor: free, door: shut"), "door must name");
    Catalog *const catalog = load_mod(REGION("wall: shut, floor: free, door: free"));
    assert_string_equal(catalog_region(catalog, 50)->id, "x");
    assert_string_not_equal(catalog_region(catalog, 49)->id, "x");
    catalog_free(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_catalog_is_sound),
        cmocka_unit_test(a_mod_changes_one_monster_and_adds_another),
        cmocka_unit_test(a_catalog_can_be_loaded_again_from_its_own_text),
        cmocka_unit_test(iq_chooses_the_bucket),
        cmocka_unit_test(errors_are_placed_in_the_mod),
        cmocka_unit_test(entries_must_make_sense),
        cmocka_unit_test(rules_and_buckets_must_make_sense),
        cmocka_unit_test(a_region_needs_fitting_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
