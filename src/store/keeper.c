#include "store/keeper.h"

#include "store/checkpoint.h"
#include "store/claim.h"
#include "store/morgue.h"

#include <stdlib.h>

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
    int32_t checkpointed_opening; /* of the journal; after another, the checkpoints may be gone */
    Nanos still_since;
    Nanos sync_due;     /* NANOS_FOREVER while the journal is synced */
    GameMs written_ms;  /* how far the run had got when the journal was last whole */
    bool disk_is_stuck; /* a wait for the storage worker ran out */
    bool filed;
    Problem filing; /* where the run was filed, or why it was not */
    Problem notice, trouble;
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
    if (journal_sync(&keeper->recorder.journal, &ignored))
        home_remove_checkpoints(keeper->home, keeper->name, &ignored);
}

Keeper *keeper_open(const Home *home, GameHost host, RunWish wish, Problem *notice)
{
    Keeper *const keeper = MEM_NEW(Keeper, 1);
    if (!claim_run(&keeper->claim, home, host, wish, notice)) {
        free(keeper);
        return NULL;
    }
    Resumed *const run = &keeper->claim.run;
    keeper->home = home;
    text_format(keeper->name, sizeof keeper->name, "%s", wish.name);
    keeper->recorder =
        (Recorder){{home_save_path(home, wish.name, SUFFIX_JOURNAL), .lock = &keeper->claim.lock,
                    .bytes = run->journal},
                   run->header,
                   run->game,
                   file_path("%s/recordings/%s", home->data.text,
                             home_run_name(wish.name, run->header.began, run->header.run_id).text),
                   home->journal_limit};
    run->journal = (Bytes){0};
    recorder_start(&keeper->recorder);
    if (run->broken_off)
        mend_journal(keeper);
    keeper->checkpointer = checkpointer_create(home, wish.name, &run->header, run->game);
    keeper->checkpointed = progress_of(keeper);
    keeper->checkpointed_opening = keeper->recorder.journal.openings;
    keeper->written_ms = game_now(run->game).at_ms;
    keeper->sync_due = NANOS_FOREVER;
    return keeper;
}

void keeper_close(Keeper *keeper)
{
    checkpointer_destroy(keeper->checkpointer);
    recorder_free(&keeper->recorder);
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

/* Returns whether the storage worker is free. */
static bool collect(Keeper *keeper, Nanos patience)
{
    const bool is_free =
        checkpointer_collect(keeper->checkpointer, &keeper->recorder.journal, patience);
    keeper->disk_is_stuck = !is_free && (patience > 0 || keeper->disk_is_stuck);
    return is_free;
}

/* Whatever changed the journal may have brought checkpoints of its own, which would outrank it. */
static void note_conflict(Keeper *keeper)
{
    FilePath *const conflict = &keeper->recorder.journal.conflict;
    Problem ignored;
    if (!*conflict->text)
        return;
    home_remove_checkpoints(keeper->home, keeper->name, &ignored);
    problem_set(&keeper->notice,
                "Another program changed the save. It is written again, and theirs is kept as %s",
                conflict->text);
    conflict->text[0] = '\0';
}

static bool flush(Keeper *keeper)
{
    const bool whole = recorder_flush(&keeper->recorder);
    note_conflict(keeper);
    if (whole)
        keeper->written_ms = game_now(keeper_game(keeper)).at_ms;
    return whole;
}

/* A checkpoint that landed after the filing would bring the hero back, so the worker is awaited.
 * The checkpoints go first, which on a full disk makes room for the rest. */
static bool file_run(Keeper *keeper, Nanos patience)
{
    Journal *const journal = &keeper->recorder.journal;
    if (keeper->filed)
        return true;
    flush(keeper);
    if (journal->barred)
        return false;
    morgue_mark_ended(keeper->home, keeper->name, journal->run_id);
    keeper->filed = collect(keeper, patience) &&
                    home_remove_checkpoints(keeper->home, keeper->name, &keeper->filing) &&
                    flush(keeper) && journal_sync(journal, &keeper->filing) &&
                    morgue_file_run(keeper->home, keeper->name, patience, &keeper->filing);
    return keeper->filed;
}

void keeper_record(Keeper *keeper)
{
    const bool had_ended = keeper->recorder.ended;
    recorder_frame(&keeper->recorder, false);
    if (!had_ended && keeper->recorder.ended)
        file_run(keeper, STORAGE_HASTE);
    else if (!had_ended)
        flush(keeper);
}

static void start_storing(Keeper *keeper, bool with_checkpoint)
{
    const Journal *const journal = &keeper->recorder.journal;
    flush(keeper);
    keeper->sync_due = NANOS_FOREVER;
    if (journal->barred)
        return;
    if (with_checkpoint) {
        keeper->checkpointed = progress_of(keeper);
        keeper->checkpointed_opening = journal->openings;
    }
    checkpointer_start(keeper->checkpointer, journal, with_checkpoint ? keeper_game(keeper) : NULL);
}

static Nanos checkpoint_due(Keeper *keeper)
{
    const Progress last = keeper->checkpointed;
    const Progress progress = keeper->tended;
    const Journal *const journal = &keeper->recorder.journal;
    const bool far_on = progress.depth != last.depth ||
                        progress.when.at_ms - last.when.at_ms >= (GameMs)CHECKPOINT_TURNS * TURN_MS;
    if (!journal->barred && (far_on || journal->openings != keeper->checkpointed_opening))
        return 0;
    return same_progress(progress, last) && !keeper_trouble(keeper)
               ? NANOS_FOREVER
               : keeper->still_since + CHECKPOINT_IDLE;
}

static Nanos tend_filing(Keeper *keeper, Nanos now)
{
    if (now >= keeper->still_since + CHECKPOINT_IDLE) {
        file_run(keeper, 0);
        keeper->still_since = now;
    }
    return keeper->filed ? NANOS_FOREVER : keeper->still_since + CHECKPOINT_IDLE;
}

Nanos keeper_tend(Keeper *keeper, Nanos now)
{
    const Journal *const journal = &keeper->recorder.journal;
    if (!same_progress(progress_of(keeper), keeper->tended))
        keeper->still_since = now;
    keeper->tended = progress_of(keeper);
    if (keeper->recorder.ended)
        return tend_filing(keeper, now);
    if (!collect(keeper, 0))
        return now + STORAGE_POLL;
    flush(keeper);
    if (journal->synced < journal->written && !journal->barred)
        keeper->sync_due = min_i64(keeper->sync_due, now + JOURNAL_SYNC_DELAY);
    const Nanos due = checkpoint_due(keeper);
    if (now < min_i64(due, keeper->sync_due))
        return min_i64(due, keeper->sync_due);
    start_storing(keeper, now >= due);
    if (now >= due)
        keeper->still_since = now; /* one that fails is tried again after another idle spell */
    return now + STORAGE_POLL;
}

static bool save(Keeper *keeper, Nanos patience)
{
    recorder_frame(&keeper->recorder, true);
    if (keeper->recorder.ended)
        return file_run(keeper, patience);
    if (collect(keeper, patience)) {
        start_storing(keeper, true);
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

/* Empty if there is none. */
static Problem first_failure(const Keeper *keeper)
{
    const Checkpointer *const worker = keeper->checkpointer;
    Problem failure = keeper->recorder.trouble;
    if (!*failure.text && keeper->disk_is_stuck)
        problem_set(&failure, "The disk does not answer: %s", keeper->home->data.text);
    if (*failure.text)
        return failure;
    if (keeper->recorder.ended)
        return keeper->filing;
    return *worker->sync_failure.text ? worker->sync_failure : worker->checkpoint_failure;
}

const char *keeper_trouble(Keeper *keeper)
{
    const Problem failure = first_failure(keeper);
    if (keeper->filed || !*failure.text)
        return NULL;
    const bool only_unfiled = keeper->recorder.ended && !*keeper_at_risk(keeper).text;
    problem_set(&keeper->trouble, "%s %s",
                only_unfiled ? "Saved, but not yet filed." : "Not saved.", failure.text);
    return keeper->trouble.text;
}

Phrase keeper_at_risk(const Keeper *keeper)
{
    const int64_t turns =
        game_now(keeper_game(keeper)).at_ms / TURN_MS - keeper->written_ms / TURN_MS;
    if (keeper->filed || !*keeper->recorder.trouble.text)
        return (Phrase){""};
    if (keeper->recorder.ended)
        return (Phrase){"the score, the morgue file and the end of the recording"};
    return turns > 1 ? phrase("the last %d turns", (int32_t)turns) : (Phrase){"the last action"};
}

void keeper_take_notice(Keeper *keeper, Problem *notice)
{
    if (*keeper->notice.text)
        *notice = keeper->notice;
    keeper->notice.text[0] = '\0';
}

const char *keeper_epilogue(const Keeper *keeper)
{
    return keeper->filed ? keeper->filing.text : NULL;
}
