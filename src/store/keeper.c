#include "store/keeper.h"

#include "store/checkpoint.h"
#include "store/claim.h"
#include "store/morgue.h"

#include <stdlib.h>
#include <unistd.h>

#define STORAGE_POLL (50 * NANOS_PER_MS)
#define STORAGE_PATIENCE (5 * NANOS_PER_SECOND) /* a busy disk takes seconds to sync */
#define STORAGE_HASTE (700 * NANOS_PER_MS)      /* twice this still leaves within two seconds */

/* How far a run had got. */
typedef struct {
    Instant when;
    int64_t sequence;
    int32_t depth;
} Progress;

struct Keeper {
    const Home *home;
    char name[HERO_NAME_SIZE];
    Claim claim;
    Recorder recorder;
    Checkpointer *checkpointer;
    Progress checkpointed, tended;
    Nanos still_since;
    bool filed;
    Problem failure; /* of the last checkpoint, or of filing */
    Problem epilogue, trouble;
};

static Progress progress_of(const Keeper *keeper)
{
    const Game *const game = keeper_game(keeper);
    return (Progress){game_now(game), game->sequence, game->play.world.level->depth};
}

static bool same_progress(Progress a, Progress b)
{
    return instant_equal(a.when, b.when) && a.sequence == b.sequence;
}

/* Checkpoints from before a break would point at the wrong place in the journal. They go only
 * once the journal holds the state that replaces them. */
static void mend_journal(Keeper *keeper)
{
    Problem ignored;
    recorder_state(&keeper->recorder);
    if (!recorder_flush(&keeper->recorder) ||
        !file_sync(keeper->home->ops, keeper->recorder.path.text, &ignored))
        return;
    unlink(home_save_path(keeper->home, keeper->name, SUFFIX_OLD_CHECKPOINT).text);
    unlink(home_save_path(keeper->home, keeper->name, SUFFIX_CHECKPOINT).text);
}

Keeper *keeper_open(const Home *home, GameHost host, RunWish wish, Problem *notice)
{
    Keeper *const keeper = MEM_NEW(Keeper, 1);
    if (!claim_run(&keeper->claim, home, host, wish, notice)) {
        free(keeper);
        return NULL;
    }
    const Resumed *const run = &keeper->claim.run;
    keeper->home = home;
    text_format(keeper->name, sizeof keeper->name, "%s", wish.name);
    recorder_open(&keeper->recorder, home->ops,
                  home_save_path(home, wish.name, SUFFIX_JOURNAL).text, run->journal_size,
                  &run->header, run->game);
    if (run->broken_off)
        mend_journal(keeper);
    keeper->checkpointer = checkpointer_create(home, wish.name, &run->header, run->game);
    keeper->checkpointed = progress_of(keeper);
    return keeper;
}

void keeper_close(Keeper *keeper)
{
    checkpointer_destroy(keeper->checkpointer);
    recorder_close(&keeper->recorder);
    claim_release(&keeper->claim);
    free(keeper);
}

Game *keeper_game(const Keeper *keeper)
{
    return keeper->claim.run.game;
}

bool keeper_resumed(const Keeper *keeper)
{
    return keeper->claim.resumed;
}

/* Returns whether the storage worker is free for another checkpoint. */
static bool collect(Keeper *keeper, Nanos patience)
{
    const TaskState state = checkpointer_wait(keeper->checkpointer, patience);
    if (state == TASK_DONE)
        keeper->failure.text[0] = '\0';
    else if (state == TASK_FAILED)
        keeper->failure = keeper->checkpointer->problem;
    else if (patience > 0)
        problem_set(&keeper->failure, "the disk does not answer: %s", keeper->home->data.text);
    return state == TASK_DONE || state == TASK_FAILED;
}

/* A checkpoint that landed after the journal had moved would bring the hero back. */
static bool file_run(Keeper *keeper, Nanos patience)
{
    if (keeper->filed)
        return true;
    morgue_mark_ended(keeper->home, keeper->name);
    if (collect(keeper, patience) && recorder_flush(&keeper->recorder)) {
        keeper->filed = morgue_file_run(keeper->home, keeper->name, &keeper->epilogue);
        keeper->failure = keeper->filed ? (Problem){""} : keeper->epilogue;
    }
    return keeper->filed;
}

void keeper_record(Keeper *keeper)
{
    const bool had_ended = keeper->recorder.ended;
    recorder_frame(&keeper->recorder, false);
    if (keeper->recorder.ended && !had_ended)
        file_run(keeper, STORAGE_HASTE);
}

static void checkpoint(Keeper *keeper)
{
    recorder_flush(&keeper->recorder);
    keeper->checkpointed = progress_of(keeper);
    checkpointer_start(keeper->checkpointer, keeper_game(keeper),
                       recorder_offset(&keeper->recorder));
}

Nanos keeper_tend(Keeper *keeper, Nanos now)
{
    const Progress progress = progress_of(keeper);
    if (keeper_game(keeper)->play.summary.outcome != OUTCOME_NONE)
        return NANOS_FOREVER;
    if (!same_progress(progress, keeper->tended))
        keeper->still_since = now;
    keeper->tended = progress;
    if (!collect(keeper, 0))
        return now + STORAGE_POLL;
    if (same_progress(progress, keeper->checkpointed) && !keeper_trouble(keeper))
        return NANOS_FOREVER;
    const bool far_on =
        progress.depth != keeper->checkpointed.depth ||
        progress.when.at_ms - keeper->checkpointed.when.at_ms >= (GameMs)CHECKPOINT_TURNS * TURN_MS;
    if (!far_on && now < keeper->still_since + CHECKPOINT_IDLE)
        return keeper->still_since + CHECKPOINT_IDLE;
    checkpoint(keeper);
    keeper->still_since = now; /* one that fails is tried again after another spell */
    return now + STORAGE_POLL;
}

static bool save(Keeper *keeper, Nanos patience)
{
    recorder_frame(&keeper->recorder, true);
    if (keeper->recorder.ended)
        return file_run(keeper, patience);
    if (collect(keeper, patience)) {
        checkpoint(keeper);
        collect(keeper, patience);
    }
    return !keeper_trouble(keeper);
}

bool keeper_save(Keeper *keeper)
{
    return save(keeper, STORAGE_PATIENCE);
}

void keeper_save_in_haste(Keeper *keeper)
{
    save(keeper, STORAGE_HASTE);
}

const char *keeper_trouble(Keeper *keeper)
{
    const char *const cause =
        *keeper->recorder.trouble.text ? keeper->recorder.trouble.text : keeper->failure.text;
    problem_set(&keeper->trouble, "Not saved. %s", cause);
    return *cause ? keeper->trouble.text : NULL;
}

const char *keeper_epilogue(const Keeper *keeper)
{
    return keeper->filed ? keeper->epilogue.text : NULL;
}
