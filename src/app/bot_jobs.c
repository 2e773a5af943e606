#include "app/bot_jobs.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* How far play may run ahead of a long game, whose result must be given first. */
enum { JOBS_AHEAD_MAX = 1024 };

typedef struct {
    pid_t pid; /* 0 unless it is running */
    int pipe;
    int status; /* as waitpid() gave it */
    bool finished;
    BotGameResult result;
} Child;

struct BotJobs {
    const BotGameSetup *setup;
    uint64_t started, reported; /* counts of games */
    int32_t running;
    Child ring[JOBS_AHEAD_MAX];
};

BotJobs *bot_jobs_open(const BotGameSetup *setup)
{
    signal(SIGCHLD, SIG_DFL); /* if it was inherited as ignored, waitpid() would see no child */
    BotJobs *const jobs = MEM_NEW(BotJobs, 1);
    jobs->setup = setup;
    return jobs;
}

/* A result fits in a pipe's buffer, so the child can end before the parent reads. */
static _Noreturn void play_as_child(const BotJobs *jobs, uint64_t seed, int pipe)
{
    for (const Child *child = jobs->ring; child < jobs->ring + JOBS_AHEAD_MAX; child++)
        if (child->pid)
            close(child->pipe);
    const BotGameResult result = bot_game_play(jobs->setup, seed);
    _exit(write(pipe, &result, sizeof result) == sizeof result ? EXIT_FINE : EXIT_REFUSED);
}

static bool start_child(BotJobs *jobs, Child *child, uint64_t seed)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        play_as_child(jobs, seed, ends[1]);
    }
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return false;
    }
    *child = (Child){pid, ends[0]};
    jobs->running++;
    return true;
}

static void start_games(BotJobs *jobs)
{
    const Options *const options = jobs->setup->options;
    while (jobs->running < options->jobs && jobs->started - jobs->reported < JOBS_AHEAD_MAX &&
           jobs->started <= options->seeds.last - options->seeds.first) {
        Child *const child = &jobs->ring[jobs->started % JOBS_AHEAD_MAX];
        const uint64_t seed = options->seeds.first + jobs->started;
        if (options->jobs > 1 && start_child(jobs, child, seed)) {
            jobs->started++;
            continue;
        }
        if (jobs->started == jobs->reported) {
            *child = (Child){.finished = true, .result = bot_game_play(jobs->setup, seed)};
            jobs->started++;
        }
        return;
    }
}

static void collect_child(BotJobs *jobs)
{
    int status = 0;
    const pid_t pid = waitpid(-1, &status, 0);
    if (pid < 0 && errno != EINTR)
        abort(); /* a child is running, and nothing else waits for it */
    for (Child *child = jobs->ring; child < jobs->ring + JOBS_AHEAD_MAX; child++) {
        if (child->pid != pid)
            continue;
        child->finished =
            read(child->pipe, &child->result, sizeof child->result) == sizeof child->result;
        child->status = status;
        child->pid = 0;
        close(child->pipe);
        jobs->running--;
    }
}

bool bot_jobs_next(BotJobs *jobs, BotGameResult *result, Error *error)
{
    const Child *const child = &jobs->ring[jobs->reported % JOBS_AHEAD_MAX];
    for (start_games(jobs); child->pid; start_games(jobs))
        collect_child(jobs);
    const uint64_t seed = jobs->setup->options->seeds.first + jobs->reported++;
    *result = child->result;
    if (child->finished)
        return true;
    const Phrase ending = WIFSIGNALED(child->status)
                              ? phrase("%s", strsignal(WTERMSIG(child->status)))
                              : phrase("exit status %d", WEXITSTATUS(child->status));
    return error_set(error,
                     "the process for %s, seed %" PRIu64 ", died (%s); that game is left out",
                     jobs->setup->hero_class->id, seed, ending.text);
}

void bot_jobs_close(BotJobs *jobs)
{
    while (jobs->running > 0)
        collect_child(jobs);
    free(jobs);
}
