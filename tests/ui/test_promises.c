/* What the list, look and a feint's aim say of a foe beside the hero is what then happens. */
#include "player/forecast.h"
#include "store/view_archive.h"
#include "ui/fixture.h"

static const char MOD[] =
    "monsters:\n"
    "  dim: {hp: 1000, damage: 3}\n"
    "  jaws: {like: dim, name: jaws, glyph: j, sight: 1, reactions: [{on: wrong_footed,\n"
    "    effects: {does: status, status: stunned, amount: 2, on: self}}]}\n"
    "abilities:\n"
    "  trick: {name: Trick, says: You feint., at: belief, range: 4, cooldown: 20, charges: 3,\n"
    "    effects: {does: feint}}\n"
    "perks: {trick: {name: Trick, ability: trick}}\n"
    "classes: {tester: {gifts: [trick], hp: 1000}}\n";

static void redraw(Fixture *fixture)
{
    fixture_draw(fixture, 120, 50);
}

static Actor *first_monster(const Fixture *fixture)
{
    return fixture->scene.world->level->monsters.at[0];
}

/* The first monster hunts the hero, and has stopped thinking. */
static Fixture *open_hunt(const char *map)
{
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){MOD}, map));
    Error reply;
    assert_true(scene_thread_command(&fixture->scene, "pause ai-3", &reply));
    scene_alert(&fixture->scene, first_monster(fixture));
    redraw(fixture);
    return fixture;
}

static bool has(const Fixture *fixture, const char *text)
{
    return canvas_row_with(&fixture->canvas, text) >= 0;
}

static bool is_hit_after(Fixture *fixture, const char *key)
{
    const int64_t blows = fixture->scene.game->state.fights.attacks;
    fixture_type(fixture, key);
    return fixture->scene.game->state.fights.attacks > blows;
}

static void a_foe_that_is_shown_as_stunned_does_not_strike(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@d");
    scene_afflict(&fixture->scene, first_monster(fixture), "stunned", 4);
    redraw(fixture);
    int32_t turns = 0;
    for (; has(fixture, "stunned"); turns++)
        assert_false(is_hit_after(fixture, "."));
    assert_true(turns >= 2);
    assert_shown(fixture, "stun wears off");
    assert_shown(fixture, "strikes you");
    assert_true(is_hit_after(fixture, "."));
    fixture_close(fixture);
}

static void a_stun_that_ends_while_a_foe_is_wrong_footed_promises_nothing(void **state)
{
    (void)state;
    for (int32_t waits = 0; waits < 2; waits++) {
        Fixture *const fixture = open_hunt("@j.\n...");
        fixture_type(fixture, "FF");
        fixture_type(fixture, waits ? "." : "");
        assert_true(first_monster(fixture)->wrong_footed);
        assert_shown(fixture, "stun wears off");
        assert_not_shown(fixture, "stunned 2");
        assert_int_equal(has(fixture, "j may hit back if hit"), waits);
        assert_int_equal(is_hit_after(fixture, "l"), waits);
        fixture_close(fixture);
    }
}

static void a_status_counts_down_while_a_slow_foe_waits_to_act(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@o");
    fixture_type(fixture, ".");
    scene_afflict(&fixture->scene, first_monster(fixture), "dizzy", 9);
    fixture_type(fixture, "...");
    assert_shown(fixture, "dizzy 6");

    /* So it does for a guest or in a replay, which are given frames. */
    View *const view = MEM_NEW(View, 1);
    *view = *game_view(fixture->scene.game);
    KnownMap known_map = *view->known_map;
    Summary summary = *view->summary;
    Bytes frame = {0};
    Archive archive = archive_saver(&frame);
    view_archive_part(&archive, VIEW_PART_SCENE, view, &known_map, &summary);
    archive = archive_loader(frame.at, frame.count);
    view_archive_part(&archive, VIEW_PART_SCENE, view, &known_map, &summary);
    assert_int_equal(forecast_statuses(&view->monsters[0]).at[0].turns, 6);
    bytes_free(&frame);
    free(view);
    fixture_close(fixture);
}

static void a_feinted_foe_is_said_to_hit_back(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@do");
    assert_not_shown(fixture, "may hit back");
    fixture_type(fixture, "F");
    assert_shown(fixture, "will strike the post");
    assert_shown(fixture, "where you are.");
    fixture_type(fixture, "F");
    assert_shown(fixture, "strikes other");
    assert_shown(fixture, "d may hit back if hit");
    fixture_type(fixture, "x");
    assert_shown(fixture, "If you attack it");
    assert_shown(fixture, "(misled)");
    fixture_key(fixture, K_ESCAPE);
    fixture_type(fixture, "l");
    assert_int_equal(fixture->scene.hero->hp, 997);
    fixture_close(fixture);
}

static void look_does_not_contradict_itself(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@j");
    first_monster(fixture)->orders.belief = NO_BELIEF;
    first_monster(fixture)->orders.tactic = TACTIC_HEAD_OFF;
    fixture_type(fixture, "x");
    assert_shown(fixture, "It is blind");
    assert_not_shown(fixture, "Sees you");
    assert_shown(fixture, "It moves to block the way.");
    assert_shown(fixture, "ambush.");
    fixture_close(fixture);
}

static void no_monster_is_drawn_as_the_hero(void **state)
{
    (void)state;
    Scene scene = scene_open("@");
    for (int32_t i = 0; i < scene.catalog->monsters.count; i++)
        assert_int_not_equal(scene.catalog->monsters.at[i].glyph, '@');
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foe_that_is_shown_as_stunned_does_not_strike),
        cmocka_unit_test(a_stun_that_ends_while_a_foe_is_wrong_footed_promises_nothing),
        cmocka_unit_test(a_status_counts_down_while_a_slow_foe_waits_to_act),
        cmocka_unit_test(a_feinted_foe_is_said_to_hit_back),
        cmocka_unit_test(look_does_not_contradict_itself),
        cmocka_unit_test(no_monster_is_drawn_as_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
