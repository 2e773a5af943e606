#include "app/main_loop.h"

#include "app/key_repeat.h"
#include "game/pacer.h"

#include <stdlib.h>

#define PANEL_REFRESH (100 * NANOS_PER_MS)
/* How long a journey that is not shown may keep a key waiting. */
#define UNSEEN_JOURNEY (50 * NANOS_PER_MS)

typedef struct {
    Frontend *frontend;
    SavedRun *saved;
    Game *game;
    const View *view;
    Instant viewed;
    int64_t viewed_sequence;
    Ui ui;
    ClockMode clock;
    Pacer pacer;
    int32_t owed; /* hundredths of a game millisecond, left over from scaling by the speed */
    bool was_running;
    bool too_small;
    /* Real time keeps only the latest command, so a held key cannot pile up. */
    Command queued;
    bool has_queued;
    KeyRepeat repeat;
    Error question; /* asked once, when leaving would not save; empty until then */
    Nanos next_step;
    Nanos frame_cost;
    ThreadsReport report;
} Loop;

static bool is_over(const Loop *loop)
{
    return loop->game->state.summary.outcome != OUTCOME_NONE;
}

static bool clock_runs(const Loop *loop)
{
    return loop->clock == CLOCK_RUNNING && !ui_stops_clock(&loop->ui) && !loop->too_small &&
           !is_over(loop);
}

/* Making a view is much of what a key costs, so one serves until the game changes. */
static const View *view_of(Loop *loop)
{
    const Instant now = game_now(loop->game);
    if (!loop->view || now.at_ms != loop->viewed.at_ms || now.steps != loop->viewed.steps ||
        loop->game->sequence != loop->viewed_sequence)
        loop->view = game_view(loop->game);
    loop->viewed = now;
    loop->viewed_sequence = loop->game->sequence;
    return loop->view;
}

static int32_t workers_down(const ThreadsReport *report)
{
    int32_t count = 0;
    for (int32_t i = 0; i < report->count; i++)
        count += report_is_down(report->workers[i].state);
    return count;
}

static Model model_of(Loop *loop)
{
    const int32_t were_down = workers_down(&loop->report);
    game_report(loop->game, &loop->report);
    if (workers_down(&loop->report) != were_down)
        loop->view = NULL; /* it says when each monster will next think */
    loop->report.frame = loop->frame_cost;
    const char *const trouble = saved_run_trouble(loop->saved);
    const char *const warning = trouble && *loop->question.text ? loop->question.text : trouble;
    return (Model){view_of(loop),
                   &loop->report,
                   loop->clock,
                   .warning = trouble,
                   .epilogue = trouble ? warning : saved_run_epilogue(loop->saved),
                   .now = clock_now()};
}

static void pause_clock(Loop *loop)
{
    loop->clock = loop->clock == CLOCK_RUNNING ? CLOCK_PAUSED : loop->clock;
    loop->has_queued = false;
}

static void observe(Loop *loop)
{
    const Settings *const settings = &loop->ui.settings;
    const uint32_t alarms = ui_observe(&loop->ui, view_of(loop));
    const Action held = keymap_action(&settings->keymap, loop->repeat.last);
    const bool risky = held < ACTION_WAIT || held == ACTION_FIGHT || held == ACTION_EXPLORE;
    if (alarms && (risky || held == ACTION_WAIT))
        key_repeat_apply(&loop->repeat, risky, clock_now());
    if (alarms & ALARM_NEW_FOE && settings->pause_for_foes && loop->was_running)
        pause_clock(loop);
}

static void run_to_next_command(Loop *loop)
{
    game_run(loop->game, HORIZON_NEXT_COMMAND, PATIENCE_TURN_BASED);
    saved_run_record(loop->saved);
    observe(loop);
}

static void command_hero(Loop *loop, Command command)
{
    if (!game_command(loop->game, command))
        loop->ui.journey.kind = JOURNEY_NONE;
}

static void take_command(Loop *loop, Command command)
{
    if (loop->clock != CLOCK_TURN_BASED && command.kind != COMMAND_ABANDON) {
        loop->queued = command;
        loop->has_queued = true;
        loop->clock = CLOCK_RUNNING;
        return;
    }
    command_hero(loop, command);
    run_to_next_command(loop);
}

static void set_clock(Loop *loop, ClockMode clock)
{
    loop->clock = clock;
    loop->has_queued = false;
    if (clock == CLOCK_TURN_BASED)
        run_to_next_command(loop);
}

/* Returns `end` if the run is stored, or if the player has been told what leaving loses. */
static LoopEnd save_and_leave(Loop *loop, LoopEnd end)
{
    const bool saved = saved_run_save(loop->saved);
    const Phrase lost = saved_run_at_risk(loop->saved);
    if (saved || *loop->question.text)
        return end;
    error_set(&loop->question, "%sAsk again to leave all the same. %s",
              *lost.text ? phrase("Leaving now loses %s. ", lost.text).text : "",
              saved_run_trouble(loop->saved));
    loop->ui.notice = loop->question;
    return LOOP_GOES_ON;
}

static LoopEnd serve(Loop *loop, const Request *request)
{
    const bool real_time = loop->clock != CLOCK_TURN_BASED;
    if (request->kind != REQUEST_EXIT && request->kind != REQUEST_LEAVE)
        loop->question.text[0] = '\0';
    switch (request->kind) {
    case REQUEST_COMMAND:
        take_command(loop, request->command);
        break;
    case REQUEST_THREAD_COMMAND:
        game_thread_command(loop->game, &request->thread_command, &loop->ui.reply);
        break;
    case REQUEST_TOGGLE_REAL_TIME:
        set_clock(loop, real_time ? CLOCK_TURN_BASED : CLOCK_PAUSED);
        error_set(&loop->ui.notice,
                  real_time ? "The world waits for you again."
                            : "Real time: %s, or any move, starts the clock.",
                  keymap_label(&loop->ui.settings.keymap, ACTION_PAUSE).text);
        break;
    case REQUEST_TOGGLE_PAUSE:
        if (real_time)
            set_clock(loop, loop->clock == CLOCK_PAUSED ? CLOCK_RUNNING : CLOCK_PAUSED);
        break;
    case REQUEST_EXIT:
        return save_and_leave(loop, LOOP_EXIT);
    case REQUEST_LEAVE:
        return save_and_leave(loop, LOOP_RUN_OVER);
    default:
        break;
    }
    return LOOP_GOES_ON;
}

static LoopEnd take_key(Loop *loop, Key key)
{
    if (key == K_HANG_UP) {
        saved_run_save_in_haste(loop->saved);
        return LOOP_EXIT;
    }
    if (key == K_RESUMED) {
        loop->was_running = false;
        pause_clock(loop);
    }
    if (key == K_RESUMED || key == K_RESIZED || (loop->too_small && key != CONTROL('c')) ||
        !key_repeat_admits(&loop->repeat, key, clock_now()))
        return LOOP_GOES_ON;
    const Model model = model_of(loop);
    const Request request = ui_key(&loop->ui, &model, key);
    if (loop->clock == CLOCK_PAUSED && loop->ui.journey.kind != JOURNEY_NONE &&
        request.kind == REQUEST_NONE && loop->ui.journey.steps == 0)
        loop->clock = CLOCK_RUNNING;
    frontend_keep(loop->frontend, &loop->ui);
    return serve(loop, &request);
}

static LoopEnd take_keys(Loop *loop)
{
    LoopEnd end = LOOP_GOES_ON;
    for (Key key; end == LOOP_GOES_ON && (key = term_key(loop->frontend->term)) != K_NONE;)
        end = take_key(loop, key);
    key_repeat_drained(&loop->repeat);
    return end;
}

static void advance_real_time(Loop *loop, Nanos now)
{
    const GameMs hundredths = loop->owed + pacer_take(&loop->pacer, now) * loop->ui.settings.speed;
    const GameMs until = game_now(loop->game).at_ms + min_i64(hundredths / 100, FRAME_GAME_MS_MAX);
    loop->owed = (int32_t)(hundredths % 100);
    for (;;) {
        const bool has_orders = loop->has_queued || loop->ui.journey.kind != JOURNEY_NONE;
        if (game_run(loop->game, horizon_at(until, has_orders), PATIENCE_NONE) !=
            GAME_NEEDS_COMMAND)
            break;
        if (loop->has_queued || ui_next_step(&loop->ui, view_of(loop), &loop->queued))
            command_hero(loop, loop->queued);
        loop->has_queued = false;
    }
    observe(loop);
}

static bool is_journeying(const Loop *loop)
{
    return loop->clock == CLOCK_TURN_BASED && loop->ui.journey.kind != JOURNEY_NONE &&
           !is_over(loop) && !loop->too_small;
}

/* Steps are paced for the eye to follow. A rest has nothing to follow, nor has a screen reader. */
static void journey_on(Loop *loop, Nanos now)
{
    const Settings *const settings = &loop->ui.settings;
    const bool shown = !settings->screen_reader && loop->ui.journey.kind != JOURNEY_REST;
    const Nanos delay = shown ? settings->travel_delay * NANOS_PER_MS : 0;
    loop->next_step = now + delay;
    for (Command command;
         is_journeying(loop) && ui_next_step(&loop->ui, view_of(loop), &command);) {
        take_command(loop, command);
        if (delay > 0 || clock_now() > now + UNSEEN_JOURNEY)
            return;
    }
}

static void advance(Loop *loop, Nanos now)
{
    if (clock_runs(loop) && !loop->was_running)
        pacer_start(&loop->pacer, now);
    loop->was_running = clock_runs(loop);
    if (clock_runs(loop))
        advance_real_time(loop, now);
    if (is_journeying(loop) && now >= loop->next_step)
        journey_on(loop, now);
    director_think(&loop->game->director, director_allowance(THINK_SLICE_MS * NANOS_PER_MS));
}

static void draw(Loop *loop)
{
    Canvas *const canvas = term_canvas(loop->frontend->term);
    const Model model = model_of(loop);
    loop->too_small = draw_too_small(canvas);
    ui_draw(&loop->ui, &model, canvas);
    term_show(loop->frontend->term);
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
static Nanos next_deadline(const Loop *loop, Nanos now)
{
    if (clock_runs(loop))
        return loop->was_running ? loop->pacer.next_frame : now;
    if (is_journeying(loop))
        return loop->next_step;
    if (loop->ui.flash.next_frame)
        return loop->ui.flash.next_frame;
    return loop->ui.threads_open ? now + panel_refresh(&loop->report) : NANOS_FOREVER;
}

LoopEnd main_loop_run(Frontend *frontend, SavedRun *saved, const Options *options,
                      const char *notice)
{
    Loop *const loop = MEM_NEW(Loop, 1);
    loop->frontend = frontend;
    loop->ui = frontend_ui(frontend);
    loop->saved = saved;
    loop->game = saved_run_game(saved);
    loop->too_small = draw_too_small(term_canvas(frontend->term));
    error_set(&loop->ui.notice, "%s", notice);
    set_clock(loop, !options->realtime         ? CLOCK_TURN_BASED
                    : saved_run_resumed(saved) ? CLOCK_PAUSED
                                               : CLOCK_RUNNING);
    if (options->wizard && !loop->game->state.summary.wizard)
        game_command(loop->game, (Command){COMMAND_WIZARD});
    loop->ui.intents_shown = options->wizard;
    LoopEnd end = LOOP_GOES_ON;
    for (Nanos cpu = clock_thread_cpu(); (end = take_keys(loop)) == LOOP_GOES_ON;
         cpu = clock_thread_cpu()) {
        const Nanos now = clock_now();
        advance(loop, now);
        saved_run_record(saved);
        const Nanos storage_due = saved_run_tend(saved, now);
        saved_run_take_notice(saved, &loop->ui.notice);
        draw(loop);
        frontend_keep(frontend, &loop->ui);
        loop->frame_cost +=
            (clock_thread_cpu() - cpu - loop->frame_cost) / (loop->frame_cost ? 8 : 1);
        term_wait(frontend->term, min_i64(storage_due, next_deadline(loop, now)));
    }
    ui_free(&loop->ui);
    free(loop);
    return end;
}
