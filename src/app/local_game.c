#include "app/local_game.h"

#include "app/key_repeat.h"
#include "game/pacer.h"

#define PANEL_REFRESH (100 * NANOS_PER_MS)
/* How long a journey that is not shown may keep a key waiting. */
#define UNSEEN_JOURNEY (50 * NANOS_PER_MS)

typedef struct {
    ScreenLoop loop;
    SavedRun *saved;
    Game *game;
    const View *view;
    Instant viewed;
    int64_t viewed_sequence;
    ClockMode clock;
    Pacer pacer;
    int32_t owed; /* hundredths of a game millisecond, left over from scaling by the speed */
    bool was_running;
    /* Real time keeps only the latest command, so a held key cannot pile up. */
    Command queued;
    bool has_queued;
    KeyRepeat repeat;
    Error question; /* asked once, when leaving would not save; empty until then */
    Nanos next_step, storage_due;
    ThreadsReport report;
} LocalGame;

static bool is_over(const LocalGame *local)
{
    return local->game->player->summary.outcome != OUTCOME_NONE;
}

static bool clock_runs(const LocalGame *local)
{
    return local->clock == CLOCK_RUNNING && !ui_stops_clock(&local->loop.ui) &&
           !local->loop.too_small && !is_over(local);
}

/* Making a view is much of what a key costs, so one serves until the game changes. */
static const View *view_of(LocalGame *local)
{
    const Instant now = game_now(local->game);
    if (!local->view || now.at_ms != local->viewed.at_ms || now.steps != local->viewed.steps ||
        local->game->sequence != local->viewed_sequence)
        local->view = game_view(local->game);
    local->viewed = now;
    local->viewed_sequence = local->game->sequence;
    return local->view;
}

static int32_t workers_down(const ThreadsReport *report)
{
    int32_t count = 0;
    for (int32_t i = 0; i < report->count; i++)
        count += report_is_down(report->workers[i].state);
    return count;
}

static Model model_of(void *context)
{
    LocalGame *const local = context;
    const int32_t were_down = workers_down(&local->report);
    game_report(local->game, &local->report);
    if (workers_down(&local->report) != were_down)
        local->view = NULL; /* it says when each monster will next think */
    local->report.frame = local->loop.frame_cost;
    const char *const trouble = saved_run_trouble(local->saved);
    const char *const warning = trouble && *local->question.text ? local->question.text : trouble;
    return (Model){view_of(local),
                   &local->report,
                   local->clock,
                   .warning = trouble,
                   .epilogue = trouble ? warning : saved_run_epilogue(local->saved),
                   .now = clock_now()};
}

static void pause_clock(LocalGame *local)
{
    local->clock = local->clock == CLOCK_RUNNING ? CLOCK_PAUSED : local->clock;
    local->has_queued = false;
}

static void observe(LocalGame *local)
{
    const Settings *const settings = &local->loop.ui.settings;
    const uint32_t alarms = ui_observe(&local->loop.ui, view_of(local));
    const Action held = keymap_action(&settings->keymap, local->repeat.last);
    const bool risky = held < ACTION_WAIT || held == ACTION_FIGHT || held == ACTION_EXPLORE;
    if (alarms && (risky || held == ACTION_WAIT))
        key_repeat_apply(&local->repeat, risky, clock_now());
    if (alarms & ALARM_NEW_FOE && settings->pause_for_foes && local->was_running)
        pause_clock(local);
}

static void run_to_next_command(LocalGame *local)
{
    game_run(local->game, HORIZON_NEXT_COMMAND, PATIENCE_TURN_BASED);
    saved_run_record(local->saved);
    observe(local);
}

static void command_hero(LocalGame *local, Command command)
{
    if (!game_command(local->game, command))
        local->loop.ui.journey.kind = JOURNEY_NONE;
}

static void take_command(LocalGame *local, Command command)
{
    if (local->clock != CLOCK_TURN_BASED && !command_has(&command, ANY_TIME)) {
        local->queued = command;
        local->has_queued = true;
        local->clock = CLOCK_RUNNING;
        return;
    }
    command_hero(local, command);
    run_to_next_command(local);
}

static void set_clock(LocalGame *local, ClockMode clock)
{
    local->clock = clock;
    local->has_queued = false;
    if (clock == CLOCK_TURN_BASED)
        run_to_next_command(local);
}

/* Returns true if the run is stored, or if the player has already been told what leaving loses. */
static bool save_to_leave(LocalGame *local)
{
    const bool saved = saved_run_save(local->saved);
    const Phrase lost = saved_run_at_risk(local->saved);
    if (saved || *local->question.text)
        return true;
    error_set(&local->question, "%sAsk again to leave all the same. %s",
              *lost.text ? phrase("Leaving now loses %s. ", lost.text).text : "",
              saved_run_trouble(local->saved));
    local->loop.ui.notice = local->question;
    return false;
}

static void serve(LocalGame *local, const Request *request)
{
    const bool real_time = local->clock != CLOCK_TURN_BASED;
    if (request->kind != REQUEST_EXIT && request->kind != REQUEST_LEAVE)
        local->question.text[0] = '\0';
    switch (request->kind) {
    case REQUEST_COMMAND:
        take_command(local, request->command);
        break;
    case REQUEST_THREAD_COMMAND:
        game_thread_command(local->game, &request->thread_command, &local->loop.ui.reply);
        break;
    case REQUEST_TOGGLE_REAL_TIME:
        set_clock(local, real_time ? CLOCK_TURN_BASED : CLOCK_PAUSED);
        error_set(&local->loop.ui.notice,
                  real_time ? "The world waits for you again."
                            : "Real time: %s, or any move, starts the clock.",
                  keymap_label(&local->loop.ui.settings.keymap, ACTION_PAUSE).text);
        break;
    case REQUEST_TOGGLE_PAUSE:
        if (real_time)
            set_clock(local, local->clock == CLOCK_PAUSED ? CLOCK_RUNNING : CLOCK_PAUSED);
        break;
    case REQUEST_EXIT:
    case REQUEST_LEAVE:
        if (save_to_leave(local))
            local->loop.end = request->kind == REQUEST_EXIT ? LOOP_EXIT : LOOP_LEFT;
        break;
    default:
        break;
    }
}

static bool save_on_exit(void *context, bool hung_up)
{
    LocalGame *const local = context;
    if (hung_up)
        saved_run_save_in_haste(local->saved);
    return hung_up || save_to_leave(local);
}

static void resume(void *context)
{
    LocalGame *const local = context;
    local->was_running = false;
    pause_clock(local);
}

static void take_key(void *context, Key key)
{
    LocalGame *const local = context;
    const Journey *const journey = &local->loop.ui.journey;
    if (!key_repeat_admits(&local->repeat, key, clock_now()))
        return;
    const Request request = screen_loop_pass_key(&local->loop, key);
    if (local->clock == CLOCK_PAUSED && journey->kind != JOURNEY_NONE &&
        request.kind == REQUEST_NONE && journey->steps == 0)
        local->clock = CLOCK_RUNNING;
    serve(local, &request);
}

static void advance_real_time(LocalGame *local, Nanos now)
{
    const GameMs hundredths =
        local->owed + pacer_take(&local->pacer, now) * local->loop.ui.settings.speed;
    const GameMs until = game_now(local->game).at_ms + min_i64(hundredths / 100, FRAME_GAME_MS_MAX);
    local->owed = (int32_t)(hundredths % 100);
    for (;;) {
        const bool has_orders = local->has_queued || local->loop.ui.journey.kind != JOURNEY_NONE;
        if (game_run(local->game, horizon_at(until, has_orders), PATIENCE_NONE) !=
            GAME_NEEDS_COMMAND)
            break;
        if (local->has_queued || ui_next_step(&local->loop.ui, view_of(local), &local->queued))
            command_hero(local, local->queued);
        local->has_queued = false;
    }
    observe(local);
}

static bool is_journeying(const LocalGame *local)
{
    return local->clock == CLOCK_TURN_BASED && local->loop.ui.journey.kind != JOURNEY_NONE &&
           !is_over(local) && !local->loop.too_small;
}

/* Steps are paced for the eye to follow. A rest has nothing to follow, nor has a screen reader. */
static void journey_on(LocalGame *local, Nanos now)
{
    const Settings *const settings = &local->loop.ui.settings;
    const bool shown = !settings->screen_reader && local->loop.ui.journey.kind != JOURNEY_REST;
    const Nanos delay = shown ? settings->travel_delay * NANOS_PER_MS : 0;
    local->next_step = now + delay;
    for (Command command;
         is_journeying(local) && ui_next_step(&local->loop.ui, view_of(local), &command);) {
        take_command(local, command);
        if (delay > 0 || clock_now() > now + UNSEEN_JOURNEY)
            return;
    }
}

static void advance(void *context, Nanos now)
{
    LocalGame *const local = context;
    key_repeat_drained(&local->repeat);
    if (clock_runs(local) && !local->was_running)
        pacer_start(&local->pacer, now);
    local->was_running = clock_runs(local);
    if (clock_runs(local))
        advance_real_time(local, now);
    if (is_journeying(local) && now >= local->next_step)
        journey_on(local, now);
    think_queue_spend(&local->game->director.queue, think_allowance(THINK_SLICE_MS * NANOS_PER_MS));
    saved_run_record(local->saved);
    local->storage_due = saved_run_tend(local->saved, now);
    saved_run_take_notice(local->saved, &local->loop.ui.notice);
}

/* While no worker is busy, only the ages of their heartbeats change. */
static Nanos panel_refresh(const ThreadsReport *report)
{
    for (const WorkerReport *it = report->workers; it < report->workers + report->count; it++)
        if (it->state != WORKER_IDLE && it->state != WORKER_PAUSED && !report_is_down(it->state))
            return PANEL_REFRESH;
    return NANOS_PER_SECOND;
}

/* With nothing to do there is no deadline, and the process sleeps until a key or a signal. */
static Nanos next_frame(const LocalGame *local, Nanos now)
{
    if (clock_runs(local))
        return local->was_running ? local->pacer.next_frame : now;
    if (is_journeying(local))
        return local->next_step;
    if (local->loop.ui.flash.next_frame)
        return local->loop.ui.flash.next_frame;
    return local->loop.ui.threads_open ? now + panel_refresh(&local->report) : NANOS_FOREVER;
}

static Nanos next_deadline(void *context, Nanos now)
{
    const LocalGame *const local = context;
    return min_i64(local->storage_due, next_frame(local, now));
}

LoopEnd local_game_play(Frontend *frontend, SavedRun *saved, const Options *options,
                        const char *notice)
{
    static const ViewSource source = {model_of,      take_key, advance,
                                      next_deadline, resume,   save_on_exit};
    LocalGame local = {screen_loop_create(frontend, &source, &local), saved, saved_run_game(saved)};
    error_set(&local.loop.ui.notice, "%s", notice);
    set_clock(&local, !options->realtime         ? CLOCK_TURN_BASED
                      : saved_run_resumed(saved) ? CLOCK_PAUSED
                                                 : CLOCK_RUNNING);
    if (options->wizard && !local.game->player->summary.wizard)
        game_command(local.game, (Command){COMMAND_WIZARD});
    local.loop.ui.intents_shown = options->wizard;
    screen_loop_run(&local.loop, NANOS_FOREVER);
    ui_free(&local.loop.ui);
    return local.loop.end;
}
