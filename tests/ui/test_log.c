/* The log under the map: folding, turns, and that nothing done to the hero goes unread. */
#include "rules/event.h"
#include "ui/fixture.h"

static const char CAST[] =
    "monsters:\n"
    "  k1: {name: Lantern pikeman, plural: Lantern pikemen, glyph: A, iq: 0, frequency: 0}\n"
    "  k2: {name: drowned harpooner, glyph: B, iq: 0, frequency: 0}\n"
    "  k3: {name: bloat leech, glyph: C, iq: 0, frequency: 0}\n"
    "  k4: {name: Lantern firebrand, glyph: D, iq: 0, frequency: 0}\n"
    "  k5: {name: star-nosed mole, glyph: E, iq: 0, frequency: 0}\n"
    "  k6: {name: veiled mourner, glyph: F, iq: 0, frequency: 0}\n"
    "  k7: {like: k1, name: sump jelly, glyph: G}\n";

/* The hero is in the middle of three rows of three. */
static Fixture *open_ring(const char *map)
{
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){.mod = CAST}, map));
    MessageLog *const log = &fixture->scene.game->player->messages;
    log->fresh_from = log->count;
    return fixture;
}

static void emit(Fixture *fixture, Event event)
{
    event_emit(&fixture->scene.game->state, &event);
}

/* By the monster at that place in the map's reading order. No damage is a miss. */
static void attack(Fixture *fixture, int32_t place, int32_t damage)
{
    const Actor *const monster =
        level_occupant(fixture->scene.world->level, point(1 + place % 3, 1 + place / 3));
    emit(fixture, (Event){damage ? EVENT_HITS : EVENT_MISSES, monster, fixture->scene.hero,
                          .amount = damage, .thing = "savages"});
}

static void tell_status(Fixture *fixture, EventVerb verb, const char *name)
{
    emit(fixture, (Event){verb, fixture->scene.hero, .thing = name});
}

/* The log's rows at 80x24, joined by single spaces. */
static const char *shown(Fixture *fixture, ClockMode clock)
{
    static char text[1024];
    Model model = fixture_model(fixture);
    model.clock = clock;
    canvas_resize(&fixture->canvas, 80, 24);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    const Rect area = fixture->ui.layout.messages;
    int32_t length = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = 0; x < 80; x++) {
            const char letter = (char)canvas_cell(&fixture->canvas, x, y)->rune;
            if (letter != ' ' || (length > 0 && text[length - 1] != ' '))
                text[length++] = letter;
        }
    }
    text[max_i32(0, length - 1)] = '\0';
    return text;
}

static void expect(Fixture *fixture, ClockMode clock, const char *words)
{
    const char *const text = shown(fixture, clock);
    if (!strstr(text, words))
        fail_msg("\"%s\" is not in \"%s\"", words, text);
}

static void like_blows_fold_with_right_plurals(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("AAA\nC@C\nGGB");
    for (int32_t place = 0; place < 9; place++)
        if (place != 4)
            attack(fixture, place, place < 3 || place == 8 ? 7 : 0);
    attack(fixture, 8, 7);
    for (int32_t pass = 0; pass < 2; pass++, scene_reload(&fixture->scene))
        expect(fixture, CLOCK_TURN_BASED,
               "3 Lantern pikemen hit you for 21. 2 bloat leeches and 2 sump jellies miss you. "
               "The drowned harpooner savages you twice for 14.");
    assert_int_equal(scene_said(&fixture->scene, "The Lantern pikeman savages you (7)."), 3);
    fixture_close(fixture);
}

static void six_attackers_of_six_kinds_fit_in_three_rows(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("ABC\nD@E\nF..");
    emit(fixture, (Event){EVENT_HITS, fixture->scene.hero, scene_monster(&fixture->scene, 'E'),
                          .amount = 9});
    attack(fixture, 0, 11);
    attack(fixture, 1, 0);
    attack(fixture, 2, 12);
    tell_status(fixture, EVENT_AFFLICTED, "poisoned");
    attack(fixture, 3, 13);
    tell_status(fixture, EVENT_AFFLICTED, "burning");
    attack(fixture, 5, 0);
    attack(fixture, 6, 14);
    assert_string_equal(
        shown(fixture, CLOCK_TURN_BASED),
        "You hit the star-nosed mole for 9. The Lantern pikeman, the bloat leech, "
        "the Lantern firebrand and the veiled mourner hit you for 50. The drowned "
        "harpooner and the star-nosed mole miss you. You are poisoned and burning.");
    assert_int_equal(fixture->ui.layout.messages.height, 3);
    fixture_close(fixture);
}

static void newcomers_and_twins_are_named_as_such(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("AAC\n.@.\n...");
    const Level *const level = fixture->scene.world->level;
    for (int32_t x = 1; x <= 3; x++) {
        const Actor *const monster = level_occupant(level, point(x, 1));
        emit(fixture,
             (Event){EVENT_APPEARS, monster, .thing = catalog_monster_name(monster->kind).text});
    }
    emit(fixture, (Event){EVENT_MISSES, level_occupant(level, point(1, 1)),
                          level_occupant(level, point(2, 1))});
    expect(fixture, CLOCK_TURN_BASED, "2 Lantern pikemen and a bloat leech appear.");
    assert_shown(fixture, "The Lantern pikeman misses another Lantern pikeman.");
    fixture_close(fixture);
}

static void a_status_that_goes_and_comes_back_is_told_in_order(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("...\n.@.\n...");
    tell_status(fixture, EVENT_AFFLICTED, "slowed");
    tell_status(fixture, EVENT_STATUS_ENDS, "slowed");
    tell_status(fixture, EVENT_AFFLICTED, "slowed");
    expect(fixture, CLOCK_TURN_BASED, "You are slowed. You are no longer slowed. You are slowed.");
    fixture_close(fixture);
}

static void states_fold_into_plain_english(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("AA.\n.@.\n...");
    tell_status(fixture, EVENT_STATUS_ENDS, "slowed");
    tell_status(fixture, EVENT_STATUS_ENDS, "bleeding");
    for (int32_t i = 0; i < 4; i++)
        emit(fixture, (Event){EVENT_MISLED, fixture->scene.world->level->monsters.at[i % 2]});
    expect(fixture, CLOCK_TURN_BASED,
           "You are no longer slowed or bleeding. 2 Lantern pikemen are misled.");
    fixture_close(fixture);
}

static void bystanders_give_way_and_then_the_log_grows(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("A..\n.@.\n...");
    attack(fixture, 0, 5);
    for (int32_t i = 0; i < 20; i++)
        emit(fixture, (Event){EVENT_AFFLICTED, scene_monster(&fixture->scene, 'A'),
                              .thing = phrase("ill in way %d", i).text});
    expect(fixture, CLOCK_TURN_BASED, "savages you for 5. (m shows 20 more.)");
    assert_int_equal(fixture->ui.layout.messages.height, 3);
    for (int32_t i = 0; i < 10; i++)
        tell_status(fixture, EVENT_TRAP_SPRINGS,
                    phrase("Trap %d goes off under your feet.", i).text);
    expect(fixture, CLOCK_TURN_BASED, "savages you for 5. Trap 0");
    expect(fixture, CLOCK_TURN_BASED, "Trap 9 goes off under your feet.");
    assert_true(fixture->ui.layout.messages.height > 3);
    fixture_type(fixture, "m");
    assert_shown(fixture, "19.");
    fixture_close(fixture);
}

static void an_earlier_turn_has_its_own_line_and_begins_at_a_sentence(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("...\n.@.\n...");
    for (int32_t i = 0; i < 9; i++)
        tell_status(fixture, EVENT_TRAP_SPRINGS,
                    phrase("Trap %d goes off under your feet.", i).text);
    fixture_type(fixture, "ggg");
    assert_memory_equal(shown(fixture, CLOCK_TURN_BASED), "Trap ", 5);
    assert_int_equal(canvas_find(&fixture->canvas, "There is nothing here (3 times).").x, 1);
    fixture->ui.settings.screen_reader = true;
    assert_string_equal(shown(fixture, CLOCK_TURN_BASED), "There is nothing here (3 times).");
    fixture_close(fixture);
}

static void in_real_time_a_blow_outlasts_later_turns(void **state)
{
    (void)state;
    Fixture *const fixture = open_ring("AB.\n.@.\n...");
    MessageLog *const log = &fixture->scene.game->player->messages;
    const GameMs began_ms = fixture->scene.world->now_ms;
    attack(fixture, 1, 30);
    for (int32_t turn = 0; turn < 8; turn++) {
        fixture->scene.world->now_ms += TURN_MS;
        log->fresh_from = log->count;
        attack(fixture, 0, 2);
        expect(fixture, CLOCK_RUNNING, "The drowned harpooner savages you for 30.");
    }
    expect(fixture, CLOCK_RUNNING, "Last 9 turns:");
    expect(fixture, CLOCK_RUNNING, "The Lantern pikeman savages you 8 times for 16.");
    fixture->scene.world->now_ms += (GameMs)4 * TURN_MS;
    assert_null(strstr(shown(fixture, CLOCK_RUNNING), "harpooner"));
    fixture->scene.world->now_ms = began_ms;
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(like_blows_fold_with_right_plurals),
        cmocka_unit_test(six_attackers_of_six_kinds_fit_in_three_rows),
        cmocka_unit_test(newcomers_and_twins_are_named_as_such),
        cmocka_unit_test(a_status_that_goes_and_comes_back_is_told_in_order),
        cmocka_unit_test(states_fold_into_plain_english),
        cmocka_unit_test(bystanders_give_way_and_then_the_log_grows),
        cmocka_unit_test(an_earlier_turn_has_its_own_line_and_begins_at_a_sentence),
        cmocka_unit_test(in_real_time_a_blow_outlasts_later_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
