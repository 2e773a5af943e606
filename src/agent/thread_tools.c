#include "agent/thread_tools.h"

#include "store/trace_file.h"
#include "threads/report_json.h"

static void finish_ticks(Director *director)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (director->buckets[i].flight != BATCH_NONE)
            think_queue_await(&director->queue, i, PATIENCE_ENDLESS);
}

/* A tick that was asked to stop has already lost its batch, but has yet to end or be forced. */
static void finish_stops(const Game *game)
{
    ThreadsReport report;
    game_report(game, &report);
    for (int32_t i = 0; i < report.count; i++) {
        while (report.workers[i].state == WORKER_STOPPING) {
            clock_sleep_until(clock_now() + NANOS_PER_MS);
            game_report(game, &report);
        }
    }
}

void thread_tools_await_workers(Game *game)
{
    finish_ticks(&game->director);
    finish_stops(game);
}

bool thread_tools_command(Game *game, const char *home_option, const char *line, Error *outcome)
{
    ThreadsReport report;
    ThreadCommand command;
    game_report(game, &report);
    if (!thread_command_parse(line, &report, &command, outcome))
        return false;
    if (command.verb != THREAD_TRACE)
        return game_thread_command(game, &command, outcome);
    Home home;
    return home_locate(&home, home_option, outcome) && trace_file_save(&home, game, outcome);
}

void thread_tools_json(Json *json, const Game *game)
{
    ThreadsReport report;
    game_report(game, &report);
    report_json_workers(json, "threads", &report);
    json_array(json, "batches");
    for (const WorkerReport *it = report.workers; it < report.workers + report.count; it++) {
        if (!it->profile || it->profile->wall == 0)
            continue;
        json_object(json, NULL);
        json_text(json, "worker", it->name);
        think_profile_json(json, it->profile);
        json_close(json);
    }
    json_close(json);
    json_int(json, "governor_thousandths", report.governor);
    json_object(json, "pools");
    json_int(json, "buffers", report.pools.buffers);
    json_int(json, "in_use", report.pools.in_use);
    json_int(json, "bytes", report.pools.bytes);
    json_close(json);
}
