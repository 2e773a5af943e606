/* A guest's screens, while the rest of the party plays on. */
#include "coop/party.h"
#include "ui/fixture.h"
#include "ui/party.h"

static Fixture *sit(void)
{
    return fixture_open(party_open(NULL, "@.....", point(4, 1)));
}

static void the_countdown_shows_on_every_screen(void **state)
{
    (void)state;
    for (const char *key = ".ix'\"@m"; *key; key++) {
        Fixture *const fixture = sit();
        fixture_key(fixture, *key);
        Model model = fixture_model(fixture);
        model.is_guest = true;
        model.warning = "Your move";
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_shown(fixture, "Your move");
        model.keys = "q leave"; /* as for one who looks on */
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_shown(fixture, "Your move");
        fixture_close(fixture);
    }
}

static Screen screen_on_seeing(Fixture *fixture, int32_t player, ScreenSubject *subject)
{
    party_observe(&fixture->ui, game_view_for(fixture->scene.game, player), subject);
    return fixture->ui.screen;
}

static void a_screen_closes_when_its_subject_is_gone(void **state)
{
    (void)state;
    Fixture *const fixture = sit();
    ScreenSubject subject = {0};
    const int32_t slot = scene_give(&fixture->scene, "ration", 1);
    screen_on_seeing(fixture, ADA, &subject);
    fixture_key(fixture, '\'');
    assert_int_equal(screen_on_seeing(fixture, ADA, &subject), SCREEN_AIM);
    fixture->scene.world->heroes[ADA].pack.slots[slot] = (Item){0};
    assert_int_equal(screen_on_seeing(fixture, ADA, &subject), SCREEN_MAP);
    fixture_key(fixture, '\'');
    assert_int_equal(screen_on_seeing(fixture, BEN, &subject), SCREEN_MAP);
    fixture_key(fixture, '"');
    assert_int_equal(screen_on_seeing(fixture, ADA, &subject), SCREEN_CHAT);
    fixture_close(fixture);
}

static void a_change_of_hero_is_not_shown_as_a_wound(void **state)
{
    (void)state;
    Fixture *const fixture = sit();
    ScreenSubject subject = {0};
    party_body(&fixture->scene, ADA)->hp = party_body(&fixture->scene, BEN)->hp - 17;
    screen_on_seeing(fixture, BEN, &subject);
    fixture->ui.alarm_state.hp_at_key = party_body(&fixture->scene, BEN)->hp;
    screen_on_seeing(fixture, ADA, &subject);
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    assert_not_shown(fixture, "-17");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_shows_on_every_screen),
        cmocka_unit_test(a_screen_closes_when_its_subject_is_gone),
        cmocka_unit_test(a_change_of_hero_is_not_shown_as_a_wound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
