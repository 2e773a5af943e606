/* The table of events, and how one is worded for its witness. */
#include "rules/event.h"
#include "support/props.h"

#include <string.h>

#define LISTED(verb, ...) EVENT_##verb,
static const EventVerb VERBS[] = {EVENT_LIST(LISTED)};

static const Message *last_message(const Scene *scene)
{
    const MessageLog *const log = &scene->game->player->messages;
    return message_log_get(log, log->count - 1);
}

/* Returns how many messages and moments came of it. */
static int64_t emit_and_read(Scene *scene, Event event)
{
    Player *const player = scene->game->player;
    const int64_t before = player->messages.count;
    player->summary.moment_count = 0;
    event_emit(&scene->game->state, &event);
    if (player->summary.moment_count)
        assert_null(strpbrk(player->summary.moments[0].what.text, "{}[]"));
    assert_null(strpbrk(last_message(scene)->text, "{}[]"));
    if (!text_ends_sentence(last_message(scene)->text))
        fail_msg("\"%s\" does not end a sentence", last_message(scene)->text);
    return player->messages.count - before + player->summary.moment_count;
}

static void every_row_can_be_worded(void **state)
{
    (void)state;
    Scene scene = scene_open("@.c");
    const Actor *const monster = scene_monster(&scene, 'c');
    const Item *const item = &scene.world->heroes[0].pack.slots[scene_give(&scene, "pebble", 2)];
    scene.game->player->summary.wizard = true;
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++) {
        Event event = {VERBS[i],          monster,           scene.hero,  .at = monster->at,
                       .thing = "Thing.", .other = "Other.", .item = item};
        int64_t told = emit_and_read(&scene, event);
        event.subject = scene.hero;
        event.object = monster;
        event.extra = true;
        told += emit_and_read(&scene, event);
        assert_in_range(told, 1, 2);
    }
    scene_close(&scene);
}

static void expect_told(Scene *scene, Event event, Tone tone, const char *text)
{
    assert_int_equal(emit_and_read(scene, event), 1);
    assert_string_equal(last_message(scene)->text, text);
    assert_int_equal(last_message(scene)->tone, tone);
}

static void the_wording_follows_what_the_witness_sees(void **state)
{
    (void)state;
    Scene scene = scene_open("@c#d");
    const Actor *const seen = scene_monster(&scene, 'c');
    const Actor *const unseen = scene_monster(&scene, 'd');
    expect_told(&scene, (Event){EVENT_MISSES, scene.hero, seen}, TONE_PLAIN,
                "You miss the clever one.");
    expect_told(&scene, (Event){EVENT_MISSES, seen, scene.hero}, TONE_PLAIN,
                "The clever one misses you.");
    expect_told(&scene, (Event){EVENT_MISSES, unseen, scene.hero}, TONE_WARNING,
                "Something misses you.");
    expect_told(&scene, (Event){EVENT_MISSES, unseen, seen}, TONE_PLAIN,
                "Something misses the clever one.");
    assert_int_equal(emit_and_read(&scene, (Event){EVENT_HEALS, unseen}), 0);
    scene_close(&scene);
}

static void one_that_outlives_its_twin_is_not_taken_for_it(void **state)
{
    (void)state;
    Scene scene = props_with_effects(
        "[{does: die}, {does: stagger, amount: 100, on: foes, around: target, radius: 1}]", "@.ss");
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "The straw man dies."), 1);
    assert_int_equal(scene_said(&scene, "Another straw man reels."), 1);
    assert_int_equal(scene_said(&scene, "reels"), 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_can_be_worded),
        cmocka_unit_test(the_wording_follows_what_the_witness_sees),
        cmocka_unit_test(one_that_outlives_its_twin_is_not_taken_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
