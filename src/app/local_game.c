#include "app/local_game.h"

#include "app/key_repeat.h"
#include "game/pacer.h"
#include "player/auto_attack.h"
#include "store/bests.h"
#include "store/resume.h"
#include "trace/trace.h"

#define PANEL_REFRESH (100 * NANOS_PER_MS)
/* How long a journey that is not shown may keep a key waiting. */
#define UNSEEN_JOURNEY (50 * NANOS_PER_MS)

typedef struct {
    ScreenLoop loop;
    LocalRun *run;
    SavedRun *saved; /* NULL for a scene */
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
    AutoAttack attack;
    KeyRepeat repeat;
    Error question; /* asked once, when leaving would not save; empty until then */
    Error unkept;   /* why a new best could not be stored */
    Nanos next_step, storage_due;
    ThreadsReport report;
} LocalGame;

static bool clock_runs(const LocalGame *local)
{
    return local->clock == CLOCK_RUNNING && !ui_stops_clock(&local->loop.ui) &&
           !local->loop.too_small && !game_is_over(local->game);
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
    Model model = {view_of(local),
                   &local->report,
                   local->clock,
                   .filed_note = local->unkept.text,
                   .now = clock_now(),
                   .best = local->run->best == NO_BEST ? NULL : &local->run->best,
                   .is_trial = local->run->is_trial};
    if (local->saved) {
        const char *const trouble = saved_run_trouble(local->saved);
        const char *const warning = *local->question.text ? local->question.text : trouble;
        model.warning = trouble;
        model.filed_note = trouble ? warning : saved_run_filed_note(local->saved);
    }
    if (local->loop.ui.is_hosted) /* both name files */
        model.filed_note = model.warning = model.warning ? HOSTED_TROUBLE : NULL;
    return model;
}

static void keep_best(LocalGame *local)
{
    LocalRun *const run = local->run;
    if (!run->keeps_best || local->game->player->summary.outcome != OUTCOME_WON)
        return;
    const View *const view = view_of(local);
    Error error;
    if (run->best != NO_BEST && run->best <= view_turn(view))
        return;
    run->best = view_turn(view);
    if (!bests_add(&local->loop.frontend->home, view->scene, run->best, &error))
        error_set(&local->unkept, "It cannot be stored: %s", error.text);
}

static void record(LocalGame *local)
{
    if (local->saved)
        saved_run_record(local->saved);
    else
        keep_best(local);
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
    if (alarms)
        key_repeat_on_alarm(&local->repeat, keymap_action(&settings->keymap, local->repeat.last),
                            clock_now());
    if (alarms & ALARM_NEW_FOE && settings->pause_for_foes && local->was_running)
        pause_clock(local);
}

static void run_to_next_command(LocalGame *local)
{
    Manager *const manager = local->game->director.queue.manager;
    manager_defer_watch(manager);
    game_run(local->game, HORIZON_NEXT_COMMAND, PATIENCE_TURN_BASED);
    manager_resume_watch(manager);
    const Nanos began = trace_now();
    record(local);
    trace_end(SPAN_JOURNAL, began);
    observe(local);
}

static void command_hero(LocalGame *local, Command command)
{
    auto_attack_note(&local->attack, view_of(local), command);
    if (game_command(local->game, command))
        return;
    local->loop.ui.journey.kind = JOURNEY_NONE;
    if (!command_has(&command, NO_TIME))
        local->attack = (AutoAttack){0}; /* or a refused attack would be tried for ever */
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
    if (local->clock == CLOCK_TURN_BASED)
        run_to_next_command(local);
    else
        observe(local);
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
    if (!local->saved)
        return true;
    const bool saved = saved_run_save(local->saved);
    const Phrase lost = saved_run_at_risk(local->saved);
    if (saved || *local->question.text)
        return true;
    error_set(&local->question, "%sAsk again to leave all the same. %s",
              *lost.text ? phrase("Leaving now loses %s. ", lost.text).text : "",
              local->loop.ui.is_hosted ? HOSTED_TROUBLE : saved_run_trouble(local->saved));
    local->loop.ui.notice = local->question;
    return false;
}

static Phrase how_to_start_clock(const LocalGame *local)
{
    return phrase("Real time: %s, or any move, starts the clock.",
                  keymap_label(&local->loop.ui.settings.keymap, ACTION_PAUSE).text);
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
    case REQUEST_RESTART:
        local->loop.end = LOOP_AGAIN;
        break;
    case REQUEST_THREAD_COMMAND:
        local->run->keeps_best = false;
        if (!screen_loop_serve_trace(&local->loop, request, local->game))
            game_thread_command(local->game, &request->thread_command, &local->loop.ui.reply);
        break;
    case REQUEST_TOGGLE_REAL_TIME:
        set_clock(local, real_time ? CLOCK_TURN_BASED : CLOCK_PAUSED);
        error_set(&local->loop.ui.notice, "%s",
                  real_time ? "The world waits for you again." : how_to_start_clock(local).text);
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
    if (hung_up && local->saved)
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
        Command command = local->queued;
        const bool has_orders = local->has_queued || local->loop.ui.journey.kind != JOURNEY_NONE ||
                                auto_attack_next(&local->attack, view_of(local), &(Command){0});
        if (game_run(local->game, horizon_at(until, has_orders), PATIENCE_NONE) !=
            GAME_NEEDS_COMMAND)
            break;
        if (local->has_queued || ui_next_step(&local->loop.ui, view_of(local), &command) ||
            auto_attack_next(&local->attack, view_of(local), &command))
            command_hero(local, command);
        local->has_queued = false;
    }
    observe(local);
}

static bool is_journeying(const LocalGame *local)
{
    return local->clock == CLOCK_TURN_BASED && local->loop.ui.journey.kind != JOURNEY_NONE &&
           !game_is_over(local->game) && !local->loop.too_small;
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
    local->game->director.queue.inspected = ui_inspects_thread(&local->loop.ui);
    spike_complete(&local->game->director.spike);
    key_repeat_drained(&local->repeat);
    if (clock_runs(local) && !local->was_running)
        pacer_start(&local->pacer, now);
    local->was_running = clock_runs(local);
    if (clock_runs(local))
        advance_real_time(local, now);
    if (is_journeying(local) && now >= local->next_step)
        journey_on(local, now);
    think_queue_spend(&local->game->director.queue, think_allowance(THINK_SLICE_MS * NANOS_PER_MS));
    const Nanos began = trace_now();
    record(local);
    if (!local->saved)
        return;
    local->storage_due = saved_run_tend(local->saved, now);
    trace_end(SPAN_JOURNAL, began);
    saved_run_take_notice(local->saved,
                          local->loop.ui.is_hosted ? &(Error){""} : &local->loop.ui.notice);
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

Manager *local_game_manager(const Frontend *frontend, const Options *options)
{
    return options_create_manager(
        options, (ManagerConfig){.log = {frontend->log.text}, .on_change = term_wake});
}

LoopEnd local_game_play(Frontend *frontend, LocalRun *run)
{
    static const ViewSource source = {model_of,      take_key, advance,
                                      next_deadline, resume,   save_on_exit};
    LocalGame local = {screen_loop_create(frontend, &source, &local), run, run->saved, run->game,
                       .storage_due = NANOS_FOREVER};
    Ui *const ui = &local.loop.ui;
    ui->notice = run->notice;
    ui->threads_open = run->threads_open;
    ui->intents_shown = run->intents_shown;
    if (run->saved)
        saved_run_gather_writes(run->saved);
    set_clock(&local, run->realtime ? CLOCK_PAUSED : CLOCK_TURN_BASED);
    if (run->realtime)
        resume_add_notice(&ui->notice, how_to_start_clock(&local).text);
    if (run->wizard && !local.game->player->summary.wizard)
        game_command(local.game, (Command){COMMAND_WIZARD});
    screen_loop_run(&local.loop, NANOS_FOREVER);
    trace_file_take_spike(frontend->trace, local.game);
    run->notice.text[0] = '\0';
    run->threads_open = ui->threads_open;
    run->intents_shown = ui->intents_shown;
    ui_free(ui);
    return local.loop.end;
}
