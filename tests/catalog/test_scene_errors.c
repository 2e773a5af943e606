/* What a mod is told of a scene or a wire that cannot work. */
#include "catalog/strict.h"

#define SCENE(middle)    \
    "scenes:\n"          \
    "  hall:\n"          \
    "    map: |\n"       \
    "      ######\n"     \
    "      " middle "\n" \
    "      ######\n"

/* Its wire is on line 11. */
#define WIRED(wire)                                       \
    SCENE("#@p1a#")                                       \
    "    legend:\n"                                       \
    "      - {mark: p, name: plate, terrain: plate}\n"    \
    "      - {mark: a, name: guard, monster: skeleton}\n" \
    "    wires:\n"                                        \
    "      - " wire "\n"

static void a_bad_map_is_located(void **unused)
{
    (void)unused;
    static const Case cases[] = {
        {SCENE("#....#"), "3:5", "no start"},
        {SCENE("#@..@#"), "3:5", "row 2, column 5 of the map may be drawn only once"},
        {SCENE("#@...."), "3:5", "is on the edge"},
        {SCENE("#@.q.#"), "3:5", "is not in the legend"},
        {SCENE("#@...#") "    legend: [{mark: '@', monster: skeleton}]\n", "7:15", "hero starts"},
        {SCENE("#@...#") "    wall: bars\n", "7:5", "is not clear"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

static void a_bad_wire_is_located(void **unused)
{
    (void)unused;
    static const Case cases[] = {
        {WIRED("{from: plat, on: trodden, does: win}"), "11:10", "did you mean \"plate\"?"},
        {WIRED("{on: started, to: nobody, does: wake}"), "11:23", "nothing is named \"nobody\""},
        {WIRED("{on: started, to: guard, does: run, at: 2}"), "11:45", "waypoint 2 is not on"},
        {WIRED("{from: plate, on: died, does: win}"), "11:23", "only to a monster"},
        {WIRED("{on: trodden, does: win}"), "11:10", "needs \"from\""},
        {WIRED("{from: guard, on: died, waypoint: 1, does: win}"), "11:33", "goes only with"},
        {WIRED("{from: plate, on: trodden, by: plate, does: win}"), "11:36", "by must name"},
        {WIRED("{on: started, does: say}"), "11:23", "needs \"text\""},
        {WIRED("{on: started, does: strike}"), "11:23", "needs someone to do it"},
    };
    expect_errors(cases, COUNT_OF(cases));
    catalog_free(load_cleanly(WIRED("{from: guard, on: saw_foe, does: run, at: 1}")));
}

#define TRAP_ROOM                                           \
    "vaults:\n"                                             \
    "  cell:\n"                                             \
    "    map: |\n"                                          \
    "      ####\n"                                          \
    "      gp.#\n"                                          \
    "      ####\n"                                          \
    "    legend:\n"                                         \
    "      - {mark: p, name: plate, terrain: plate}\n"      \
    "      - {mark: g, name: gate, terrain: raised_gate}\n" \
    "    wires:\n"                                          \
    "      - {from: plate, on: trodden, to: gate, does: shut}\n"

static void a_vault_cannot_shut_the_hero_in_for_good(void **unused)
{
    (void)unused;
    expect_errors(&(Case){TRAP_ROOM, "11:46", "for good"}, 1);
    catalog_free(load_cleanly(TRAP_ROOM "      - {from: gate, on: shut, does: open, delay: 20}\n"));
}

static void what_does_nothing_is_warned_of(void **unused)
{
    (void)unused;
    static const Case cases[] = {
        {SCENE("#@...#") "    type: puzzle\n", "7:5", "cannot be won"},
        {WIRED("{on: started, does: win, at: guard}"), "11:34", "at does nothing"},
        {WIRED("{on: started, does: wake, text: Up}"), "11:35", "text does nothing"},
    };
    expect_warnings(cases, COUNT_OF(cases));
}

static int32_t wires_after(const char *change)
{
    char mod[256];
    text_format(mod, sizeof mod, "vaults: {timed_gate: {%s}}", change);
    Catalog *const catalog = load_cleanly(mod);
    const Vault *const vault = CATALOG_FIND(catalog->vaults, "timed_gate");
    const int32_t count = vault->wires.count;
    catalog_free(catalog);
    return count;
}

static void a_vault_that_is_redrawn_drops_its_wires(void **unused)
{
    (void)unused;
    assert_true(wires_after("frequency: 1") > 1);
    assert_int_equal(wires_after("legend: [], map: \"###\\n+.#\\n###\\n\""), 0);
    assert_int_equal(wires_after("legend: [{mark: p, item: ration}, {mark: l, item: ration}, "
                                 "{mark: g, terrain: door}]"),
                     0);
    assert_int_equal(wires_after("wires: {from: lever, on: trodden, to: gate, does: open}, "
                                 "map: \"#####\\n+plg.\\n#####\\n\""),
                     1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_is_located),
        cmocka_unit_test(a_bad_wire_is_located),
        cmocka_unit_test(a_vault_cannot_shut_the_hero_in_for_good),
        cmocka_unit_test(a_vault_that_is_redrawn_drops_its_wires),
        cmocka_unit_test(what_does_nothing_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
