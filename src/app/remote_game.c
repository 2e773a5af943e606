#include "app/remote_game.h"

#include "app/key_repeat.h"
#include "ui/party.h"

/* The next key should act on what this one did, so the host's answer is waited for, briefly. */
#define ANSWER_PATIENCE (100 * NANOS_PER_MS)
/* With others playing, journeys go no faster than they can be followed. */
#define SHARED_STEP (80 * NANOS_PER_MS)
#define SHARED_REST (20 * NANOS_PER_MS)
/* The host hears no more often than this of keys that give no command. */
#define ACTIVITY_INTERVAL (500 * NANOS_PER_MS)

typedef struct {
    ScreenLoop loop;
    Guest *guest;
    KeyRepeat repeat;
    ScreenSubject subject;
    Nanos next_step, next_activity;
    Error banner;
} RemoteGame;

static bool is_over(const RemoteGame *remote)
{
    return guest_view(remote->guest)->summary->outcome != OUTCOME_NONE;
}

/* Whether the view is another hero's: the guest only watches, or its own hero has fallen. */
static bool is_onlooker(const RemoteGame *remote)
{
    return remote->guest->status.player != guest_view(remote->guest)->own_place;
}

static Phrase names_of(const View *view, uint32_t players)
{
    Phrase names = {""};
    for (int32_t i = 0; i < view->party_count; i++)
        if (players >> i & 1)
            text_append(names.text, sizeof names.text, "%s%s", *names.text ? ", " : "",
                        view->party[i].name);
    return names;
}

/* Empty where the key would not do that: for a watcher, or off the map screen. */
static Phrase pause_key_does(const RemoteGame *remote, const char *what)
{
    const Ui *const ui = &remote->loop.ui;
    if (remote->guest->status.player == NO_PLAYER || ui->screen != SCREEN_MAP)
        return (Phrase){""};
    return phrase(" %s %s", keymap_label(&ui->settings.keymap, ACTION_PAUSE).text, what);
}

/* What holds the game up. */
static const char *banner_of(RemoteGame *remote)
{
    const GuestStatus *const status = &remote->guest->status;
    const View *const view = guest_view(remote->guest);
    const Phrase count = phrase(status->countdown_s ? ": %d" : ".", status->countdown_s);
    if (status->paused_by != NO_PLAYER)
        error_set(&remote->banner, "Paused by %s.%s", names_of(view, 1U << status->paused_by).text,
                  pause_key_does(remote, guest_is_answered(remote->guest)
                                             ? "goes on."
                                             : "goes on, with the move that you have given.")
                      .text);
    else if (status->player != NO_PLAYER && status->awaited >> status->player & 1)
        error_set(&remote->banner, "Your move; the party is waiting%s  %s", count.text,
                  pause_key_does(remote, "pauses").text);
    else if (status->awaited)
        error_set(&remote->banner, "Waiting for %s%s", names_of(view, status->awaited).text,
                  count.text);
    else if (status->is_unsaved)
        error_set(&remote->banner, "The host cannot save the run.");
    else
        return NULL;
    return remote->banner.text;
}

static Model model_of(void *context)
{
    RemoteGame *const remote = context;
    const bool watches = remote->guest->status.player == NO_PLAYER;
    Model model = {guest_view(remote->guest), .warning = banner_of(remote), .now = clock_now(),
                   .is_guest = true, .may_speak = !watches};
    if (is_onlooker(remote)) {
        model.clock_label = watches ? "Watching" : "Fallen; looking on";
        model.keys =
            watches ? "Tab next hero|{look} look|{level_map} map|{log} messages|q leave"
                    : "Tab next hero|{chat} chat|{ping} mark|{look} look|{log} messages|q leave";
    }
    return model;
}

/* A journey moves the clock quickly, and would leave a friend no time to think. */
static void stop_for_friends(RemoteGame *remote, uint32_t friends)
{
    Ui *const ui = &remote->loop.ui;
    if (!friends || ui->journey.kind == JOURNEY_NONE)
        return;
    ui->journey.kind = JOURNEY_NONE;
    error_set(&ui->notice, "You stop: there is danger for %s.",
              names_of(guest_view(remote->guest), friends).text);
}

/* A frame is never drawn without the status that follows it. */
static void observe_view(RemoteGame *remote)
{
    Guest *const guest = remote->guest;
    Ui *const ui = &remote->loop.ui;
    while (!guest->is_whole && guest_is_connected(guest))
        guest_await(guest, NANOS_FOREVER);
    if (guest_was_cut_off(guest)) {
        remote->loop.end = LOOP_LEFT;
        return;
    }
    party_observe(ui, guest_view(guest), &remote->subject);
    /* Another's hero is no cause for a hint, or for opening the pack. */
    const uint32_t alarms = is_onlooker(remote) ? 0 : ui_observe(ui, guest_view(guest));
    const uint32_t in_trouble = guest_take_trouble(guest);
    stop_for_friends(remote, in_trouble);
    if (alarms || in_trouble)
        key_repeat_on_alarm(&remote->repeat,
                            keymap_action(&ui->settings.keymap, remote->repeat.last), clock_now());
    if (is_onlooker(remote)) {
        ui->journey.kind = JOURNEY_NONE;
        ui->hints.shown = NULL;
    }
    remote->loop.descriptor = guest_is_connected(guest) ? guest->link.socket : -1;
}

static void send_command(RemoteGame *remote, Command command)
{
    Guest *const guest = remote->guest;
    const Nanos deadline = clock_now() + ANSWER_PATIENCE;
    guest_command(guest, command);
    while (!guest_is_answered(guest) && !guest->status.is_waiting &&
           guest->status.paused_by == NO_PLAYER && guest_await(guest, deadline)) {
    }
    if (guest_is_answered(guest) && guest->status.refused)
        remote->loop.ui.journey.kind = JOURNEY_NONE;
    observe_view(remote);
}

/* Returns whether the key was one of an onlooker's own. */
static bool take_onlooker_key(RemoteGame *remote, Key key)
{
    if (!is_onlooker(remote) || remote->loop.ui.screen != SCREEN_MAP)
        return false;
    if (key == K_TAB)
        guest_signal(remote->guest, PACKET_FOLLOW);
    if (key == 'q' || key == 'Q' || key == 'S')
        remote->loop.end = LOOP_LEFT;
    return key == K_TAB || key == K_ESCAPE || remote->loop.end == LOOP_LEFT;
}

/* A player who is aiming, or reading in the pack, has not gone away. */
static void report_activity(RemoteGame *remote)
{
    const Nanos now = clock_now();
    if (now < remote->next_activity)
        return;
    remote->next_activity = now + ACTIVITY_INTERVAL;
    guest_signal(remote->guest, PACKET_ACTIVE);
}

static void take_key(void *context, Key key)
{
    RemoteGame *const remote = context;
    if (!key_repeat_admits(&remote->repeat, key, clock_now()) || take_onlooker_key(remote, key))
        return;
    const Request request = screen_loop_pass_key(&remote->loop, key);
    const bool plays = remote->guest->status.player != NO_PLAYER && !is_over(remote);
    if (request.kind == REQUEST_COMMAND && plays && protocol_allows(&request.command))
        send_command(remote, request.command);
    else if (request.kind == REQUEST_TOGGLE_PAUSE && plays)
        guest_signal(remote->guest, PACKET_PAUSE);
    else if (request.kind == REQUEST_TOGGLE_REAL_TIME)
        error_set(&remote->loop.ui.notice, "A party plays by turns.");
    else if (request.kind == REQUEST_EXIT || request.kind == REQUEST_LEAVE)
        remote->loop.end = request.kind == REQUEST_EXIT ? LOOP_EXIT : LOOP_LEFT;
    else if (plays)
        report_activity(remote);
}

static bool may_step(const RemoteGame *remote)
{
    const Guest *const guest = remote->guest;
    return remote->loop.ui.journey.kind != JOURNEY_NONE && guest_is_answered(guest) &&
           !guest->status.is_waiting && guest->status.paused_by == NO_PLAYER && !is_over(remote) &&
           !remote->loop.too_small;
}

static Nanos step_delay(const RemoteGame *remote)
{
    const View *const view = guest_view(remote->guest);
    const bool rests = remote->loop.ui.journey.kind == JOURNEY_REST;
    const Nanos own = rests ? 0 : remote->loop.ui.settings.travel_delay * NANOS_PER_MS;
    for (int32_t i = 0; i < view->party_count; i++)
        if (i != view->own_place && view->party[i].presence == PRESENCE_HERE)
            return max_i64(own, rests ? SHARED_REST : SHARED_STEP);
    return own;
}

static void journey_on(RemoteGame *remote, Nanos now)
{
    Command command;
    if (remote->loop.end != LOOP_GOES_ON || !may_step(remote) || now < remote->next_step)
        return;
    remote->next_step = now + step_delay(remote);
    if (ui_next_step(&remote->loop.ui, guest_view(remote->guest), &command))
        send_command(remote, command);
}

static void advance(void *context, Nanos now)
{
    RemoteGame *const remote = context;
    if (guest_receive(remote->guest))
        observe_view(remote);
    journey_on(remote, now);
    /* This comes last, or an alarm in a new view would swallow the next key, however late it came.
     */
    key_repeat_drained(&remote->repeat);
}

static Nanos next_deadline(void *context, Nanos now)
{
    const RemoteGame *const remote = context;
    const Nanos flash = remote->loop.ui.flash.next_frame;
    (void)now;
    return may_step(remote) ? remote->next_step : (flash ? flash : NANOS_FOREVER);
}

LoopEnd remote_game_play(Frontend *frontend, Guest *guest, const char *notice)
{
    static const ViewSource source = {model_of, take_key, advance, next_deadline};
    RemoteGame remote = {screen_loop_create(frontend, &source, &remote), guest};
    error_set(&remote.loop.ui.notice, "%s", notice);
    observe_view(&remote);
    screen_loop_run(&remote.loop, NANOS_FOREVER);
    ui_free(&remote.loop.ui);
    return remote.loop.end;
}
