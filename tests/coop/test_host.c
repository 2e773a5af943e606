/* A host and its guests on pairs of sockets, by a clock that the tests set. */
#include "coop/guest.h"
#include "coop/host.h"
#include "support/launch.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define HOSTED_TEST(test) cmocka_unit_test_setup_teardown(test, hall_open, hall_close)
#define WAIT ((Command){COMMAND_WAIT})

typedef struct {
    Scene scene;
    Host *host;
    Nanos now;
    VEC_OF(Guest *) guests;
    Guest *ada; /* who behaves */
} Hall;

static Guest *knock(Hall *hall)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    Guest *const guest = MEM_NEW(Guest, 1);
    guest->link.socket = ends[0];
    VEC_PUSH(&hall->guests, guest);
    host_admit(hall->host, ends[1], hall->now);
    return guest;
}

/* Until the host has no more to say to that guest. */
static void exchange(Hall *hall, Guest *guest)
{
    link_flush(&guest->link);
    do
        host_step(hall->host, hall->now);
    while (guest_receive(guest));
}

static Guest *arrive(Hall *hall, Hello hello)
{
    Guest *const guest = knock(hall);
    Bytes content = {0};
    Archive archive = archive_saver(&content);
    if (!*hello.version)
        text_format(hello.version, sizeof hello.version, "%s", protocol_version().text);
    protocol_archive_hello(&archive, &hello);
    link_put(&guest->link, PACKET_HELLO, &content);
    bytes_free(&content);
    exchange(hall, guest);
    return guest;
}

static int hall_open(void **state)
{
    Hall *const hall = MEM_NEW(Hall, 1);
    *state = hall;
    hall->scene = scene_open_with((SceneSetup){"rules: {food: 0}"}, "@.......\n........");
    hall->host = host_create((HostSetup){hall->scene.game, .countdown = NANOS_PER_SECOND});
    hall->ada = arrive(hall, (Hello){.name = "Ada"});
    assert_true(hall->ada->is_whole);
    return 0;
}

static int hall_close(void **state)
{
    Hall *const hall = *state;
    host_destroy(hall->host, "closed");
    for (int32_t i = 0; i < hall->guests.count; i++)
        guest_leave(hall->guests.at[i]);
    free(hall->guests.at);
    scene_close(&hall->scene);
    free(hall);
    return 0;
}

static void ada_plays_on(Hall *hall)
{
    guest_command(hall->ada, WAIT);
    exchange(hall, hall->ada);
    assert_true(guest_is_connected(hall->ada) && guest_is_answered(hall->ada));
    assert_false(hall->ada->status.refused);
}

static void expect_dropped(Hall *hall, Guest *guest, const char *why)
{
    exchange(hall, guest);
    assert_contains(guest->farewell.text, why);
    assert_true(text_is_printable(guest->farewell.text));
    ada_plays_on(hall);
}

static void a_guest_moves_its_own_hero_and_sees_the_rest(void **state)
{
    Hall *const hall = *state;
    Guest *const ben = arrive(hall, (Hello){.name = "Ben"});
    const Point before = guest_view(ben)->hero.at;
    guest_command(hall->ada, (Command){COMMAND_MOVE, before.y == 1 ? DIR_S : DIR_E});
    exchange(hall, hall->ada);
    exchange(hall, ben);
    assert_true(point_equal(guest_view(ben)->hero.at, before));
    assert_false(point_equal(guest_view(hall->ada)->hero.at, point(1, 1)));
    assert_true(point_equal(guest_view(ben)->party[0].at, guest_view(hall->ada)->hero.at));
}

static uint32_t trouble_for_ada(Hall *hall)
{
    exchange(hall, hall->ada);
    return guest_take_trouble(hall->ada);
}

static void a_guest_learns_once_of_each_trouble_of_a_friend(void **state)
{
    Hall *const hall = *state;
    Guest *const ben = arrive(hall, (Hello){.name = "Ben"});
    Actor *const body = &hall->scene.world->heroes[1].body;
    assert_int_equal(trouble_for_ada(hall), 0);
    body->hp--;
    body->hurt_ms = hall->scene.world->now_ms;
    assert_int_equal(trouble_for_ada(hall), 1U << 1);
    exchange(hall, ben);
    assert_int_equal(guest_take_trouble(ben), 0);
    body->hp--; /* he knows of that himself */
    assert_int_equal(trouble_for_ada(hall), 0);
    guest_signal(ben, PACKET_HELLO);
    exchange(hall, ben);
    assert_false(guest_is_connected(ben));
    body->hp--;
    assert_int_equal(trouble_for_ada(hall), 1U << 1);
    assert_int_equal(trouble_for_ada(hall), 0);
}

static void a_guest_that_cannot_join_is_told_why(void **state)
{
    Hall *const hall = *state;
    expect_dropped(hall, arrive(hall, (Hello){"0.0.1", "Ben"}), "this guest is 0.0.1");
    expect_dropped(hall, arrive(hall, (Hello){.name = "Ada"}), "Ada is playing already");
    expect_dropped(hall, arrive(hall, (Hello){.name = "Ben", .class_id = "elf"}),
                   "no class \"elf\"");
    for (int32_t i = 1; i < PARTY_MAX; i++)
        assert_true(arrive(hall, (Hello){.name = {(char)('A' + i)}})->is_whole);
    expect_dropped(hall, arrive(hall, (Hello){.name = "Eve"}), "holds at most 4");
    for (int32_t i = PARTY_MAX; i < HOST_GUESTS_MAX; i++)
        assert_true(arrive(hall, (Hello){.name = "Eve", .watches = true})->is_whole);
    expect_dropped(hall, knock(hall), "at most 16 guests");
}

static void no_control_code_reaches_another_guest(void **state)
{
    Hall *const hall = *state;
    expect_dropped(hall, arrive(hall, (Hello){.name = "\033[2J"}), "cannot be read");
    expect_dropped(hall, arrive(hall, (Hello){"\033[2J", "Ben"}), "cannot be read");
    static const Command remarks[] = {{COMMAND_SAY, .words = "\033]0;title\a"},
                                      {COMMAND_SAY, .words = "\302\2332J"},
                                      {COMMAND_SAY, .words = "\2332J"}};
    for (int32_t i = 0; i < COUNT_OF(remarks); i++) {
        Guest *const ben = arrive(hall, (Hello){.name = "Ben"});
        guest_command(ben, remarks[i]);
        expect_dropped(hall, ben, "cannot be read");
    }
    assert_int_equal(scene_said(&hall->scene, "Ben:"), 0);
}

static void a_guest_has_no_powers_over_the_run(void **state)
{
    Hall *const hall = *state;
    static const CommandKind kinds[] = {COMMAND_WIZARD, COMMAND_WIZARD_REVEAL, COMMAND_ABANDON};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        Guest *const ben = arrive(hall, (Hello){.name = "Ben"});
        guest_command(ben, (Command){kinds[i]});
        expect_dropped(hall, ben, "no wizard's tools");
    }
    Guest *watcher = arrive(hall, (Hello){.name = "Eve", .watches = true});
    guest_command(watcher, WAIT);
    expect_dropped(hall, watcher, "a watcher cannot act");
    watcher = arrive(hall, (Hello){.name = "Eve", .watches = true});
    guest_signal(watcher, PACKET_PAUSE);
    expect_dropped(hall, watcher, "what a guest does not say");
    assert_false(hall->scene.game->player->summary.wizard);
}

static void garbage_and_silence_are_dropped(void **state)
{
    Hall *const hall = *state;
    Guest *const babbler = knock(hall);
    bytes_append(&babbler->link.out, "GET / HTTP/1.1\r\n", 16);
    expect_dropped(hall, babbler, "not this game's protocol");
    Guest *const silent = knock(hall);
    hall->now += 5 * NANOS_PER_SECOND - 1;
    exchange(hall, silent);
    assert_true(guest_is_connected(silent));
    hall->now++;
    expect_dropped(hall, silent, "did not say who it is");
}

static void floods_are_dropped(void **state)
{
    Hall *const hall = *state;
    Guest *ben = arrive(hall, (Hello){.name = "Ben"});
    for (int32_t i = 0; i < 65; i++)
        guest_command(ben, WAIT);
    expect_dropped(hall, ben, "more than 64 packets");
    ben = arrive(hall, (Hello){.name = "Ben"});
    for (int32_t i = 0; i < 30; i++) {
        guest_command(ben, (Command){COMMAND_SAY, .words = "ho"});
        exchange(hall, ben);
    }
    assert_true(guest_is_connected(ben));
    guest_command(ben, (Command){COMMAND_SAY, .words = "ho"});
    expect_dropped(hall, ben, "flooded");
}

static void nobody_waits_for_a_guest_that_stops_reading(void **state)
{
    Hall *const hall = *state;
    Guest *const ben = arrive(hall, (Hello){.name = "Ben"});
    const Player *const player = &hall->scene.game->state.party.players[1];
    for (int32_t i = 0; i < 100000 && player->presence != PRESENCE_DROPPED; i++)
        ada_plays_on(hall);
    assert_int_equal(player->presence, PRESENCE_DROPPED);
    expect_dropped(hall, ben, "it stopped reading");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOSTED_TEST(a_guest_moves_its_own_hero_and_sees_the_rest),
        HOSTED_TEST(a_guest_learns_once_of_each_trouble_of_a_friend),
        HOSTED_TEST(a_guest_that_cannot_join_is_told_why),
        HOSTED_TEST(no_control_code_reaches_another_guest),
        HOSTED_TEST(a_guest_has_no_powers_over_the_run),
        HOSTED_TEST(garbage_and_silence_are_dropped),
        HOSTED_TEST(floods_are_dropped),
        HOSTED_TEST(nobody_waits_for_a_guest_that_stops_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
