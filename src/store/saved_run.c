#include "store/saved_run.h"

#include "store/checkpoint.h"
#include "store/morgue.h"
#include "store/run_open.h"

#include <assert.h>
#include <stdlib.h>

#define STORAGE_PATIENCE (5 * NANOS_PER_SECOND) /* a busy disk takes seconds to sync */
/* two such waits still let the game exit in two seconds */
#define STORAGE_HASTE (700 * NANOS_PER_MS)

/* How far a run had got. */
typedef struct {
    Instant when;
    int64_t sequence;
    int32_t depth;
} Progress;

struct SavedRun {
    const Home *home;
    char name[HERO_NAME_SIZE];
    FileLock lock;
    Resumed run;
    Recorder recorder;
    CheckpointWriter *writer;
    Progress checkpointed, tended;
    int32_t checkpointed_opening; /* Journal.openings at the last checkpoint */
    Nanos still_since;
    Nanos sync_due;     /* NANOS_FOREVER while the journal is synced */
    GameMs written_ms;  /* how far the run had got when the journal was last whole */
    bool disk_is_stuck; /* a wait for the storage worker ran out */
    bool filed;
    Error filing; /* where the run was filed, or why it was not */
    Error notice, trouble;
};

static Progress progress_of(const SavedRun *saved)
{
    const Game *const game = saved_run_game(saved);
    return (Progress){game_now(game), game->sequence, game->state.world.level->depth};
}

static bool same_progress(Progress a, Progress b)
{
    return instant_equal(a.when, b.when) && a.sequence == b.sequence;
}

/* Gives a broken journal the present state. Older checkpoints would point at the wrong place in it,
 * so they are removed, but only once that state is synced. */
static void mend_journal(SavedRun *saved)
{
    Error ignored;
    recorder_state(&saved->recorder);
    if (journal_sync(&saved->recorder.journal, &ignored))
        home_remove_checkpoints(saved->home, saved->name, &ignored);
}

SavedRun *saved_run_open(const Home *home, GameHost host, RunRequest request, Error *notice)
{
    SavedRun *const saved = MEM_NEW(SavedRun, 1);
    if (!run_open(&saved->run, &saved->lock, home, host, request, notice)) {
        free(saved);
        return NULL;
    }
    Resumed *const run = &saved->run;
    saved->home = home;
    text_format(saved->name, sizeof saved->name, "%s", request.name);
    saved->recorder = (Recorder){
        {home_save_path(home, request.name, SUFFIX_JOURNAL), .lock = &saved->lock,
         .bytes = run->journal},
        run->header,
        run->game,
        file_path("%s/recordings/%s", home->data.text,
                  home_run_name(request.name, run->header.began, run->header.run_id).text),
        home->journal_limit};
    run->journal = (Bytes){0};
    recorder_start(&saved->recorder);
    if (run->broken_off)
        mend_journal(saved);
    saved->writer = checkpoint_writer_create(home, request.name, &run->header, run->game);
    saved->checkpointed = progress_of(saved);
    saved->checkpointed_opening = saved->recorder.journal.openings;
    saved->written_ms = game_now(run->game).at_ms;
    saved->sync_due = NANOS_FOREVER;
    return saved;
}

void saved_run_close(SavedRun *saved)
{
    checkpoint_writer_destroy(saved->writer);
    recorder_free(&saved->recorder);
    resume_free(&saved->run);
    lock_release(&saved->lock);
    free(saved);
}

Game *saved_run_game(const SavedRun *saved)
{
    return saved->run.game;
}

bool saved_run_resumed(const SavedRun *saved)
{
    return !saved->run.is_new;
}

/* Returns whether the storage worker is free. */
static bool collect(SavedRun *saved, Nanos patience)
{
    const bool is_free =
        checkpoint_writer_collect(saved->writer, &saved->recorder.journal, patience);
    saved->disk_is_stuck = !is_free && (patience > 0 || saved->disk_is_stuck);
    return is_free;
}

/* Whatever changed the journal may have written checkpoints too. They would win over ours on the
 * next resume, so they are removed. */
static void note_conflict(SavedRun *saved)
{
    FilePath *const conflict = &saved->recorder.journal.conflict;
    Error ignored;
    if (!*conflict->text)
        return;
    home_remove_checkpoints(saved->home, saved->name, &ignored);
    error_set(&saved->notice,
              "Another program changed the save. It is written again, and theirs is kept as %s",
              conflict->text);
    conflict->text[0] = '\0';
}

static bool flush(SavedRun *saved)
{
    const bool whole = recorder_flush(&saved->recorder);
    note_conflict(saved);
    if (whole)
        saved->written_ms = game_now(saved_run_game(saved)).at_ms;
    return whole;
}

/* Files an ended run. It waits for the worker, since a checkpoint written afterwards would revive
 * the hero. The checkpoints are removed first, which frees room on a full disk. */
static bool file_run(SavedRun *saved, Nanos patience)
{
    Journal *const journal = &saved->recorder.journal;
    assert(saved->recorder.ended); /* filing removes the save */
    if (saved->filed)
        return true;
    flush(saved);
    if (journal->barred)
        return false;
    morgue_mark_ended(saved->home, saved->name, journal->run_id);
    saved->filed = collect(saved, patience) &&
                   home_remove_checkpoints(saved->home, saved->name, &saved->filing) &&
                   flush(saved) && journal_sync(journal, &saved->filing) &&
                   morgue_file_run(saved->home, saved->name, patience, &saved->filing);
    return saved->filed;
}

void saved_run_gather_writes(SavedRun *saved)
{
    saved->recorder.gathers = true;
}

void saved_run_record(SavedRun *saved)
{
    const bool had_ended = saved->recorder.ended;
    const bool added = recorder_add_frame(&saved->recorder, false);
    if (!had_ended && saved->recorder.ended)
        file_run(saved, STORAGE_HASTE);
    else if (added && !saved->recorder.gathers)
        flush(saved);
}

void saved_run_pin(SavedRun *saved)
{
    const Instant framed = saved->recorder.framed;
    if (saved->run.game->player->summary.outcome == OUTCOME_NONE &&
        !instant_equal(framed, game_now(saved->run.game)))
        recorder_frame(&saved->recorder, true);
    saved_run_record(saved);
}

static void start_storing(SavedRun *saved, bool with_checkpoint)
{
    const Journal *const journal = &saved->recorder.journal;
    flush(saved);
    saved->sync_due = NANOS_FOREVER;
    if (journal->barred)
        return;
    if (with_checkpoint) {
        saved->checkpointed = progress_of(saved);
        saved->checkpointed_opening = journal->openings;
    }
    checkpoint_writer_start(saved->writer, journal, with_checkpoint ? saved_run_game(saved) : NULL);
}

static Nanos checkpoint_due(SavedRun *saved)
{
    const Progress last = saved->checkpointed;
    const Progress progress = saved->tended;
    const Journal *const journal = &saved->recorder.journal;
    const bool far_on = progress.depth != last.depth ||
                        progress.when.at_ms - last.when.at_ms >= (GameMs)CHECKPOINT_TURNS * TURN_MS;
    if (!journal->barred && (far_on || journal->openings != saved->checkpointed_opening))
        return 0;
    return same_progress(progress, last) && !saved_run_trouble(saved)
               ? NANOS_FOREVER
               : saved->still_since + CHECKPOINT_IDLE;
}

static Nanos tend_filing(SavedRun *saved, Nanos now)
{
    if (now >= saved->still_since + CHECKPOINT_IDLE) {
        file_run(saved, 0);
        saved->still_since = now;
    }
    return saved->filed ? NANOS_FOREVER : saved->still_since + CHECKPOINT_IDLE;
}

Nanos saved_run_tend(SavedRun *saved, Nanos now)
{
    const Journal *const journal = &saved->recorder.journal;
    if (!same_progress(progress_of(saved), saved->tended))
        saved->still_since = now;
    saved->tended = progress_of(saved);
    if (saved->recorder.ended)
        return tend_filing(saved, now);
    const bool is_free = collect(saved, 0);
    flush(saved);
    if (!is_free)
        return now + STORAGE_POLL;
    if (journal->synced < journal->written && !journal->barred)
        saved->sync_due = min_i64(saved->sync_due, now + JOURNAL_SYNC_DELAY);
    const Nanos due = checkpoint_due(saved);
    if (now < min_i64(due, saved->sync_due))
        return min_i64(due, saved->sync_due);
    start_storing(saved, now >= due);
    if (now >= due)
        saved->still_since = now; /* one that fails is tried again after another idle spell */
    return now + STORAGE_POLL;
}

static bool save(SavedRun *saved, Nanos patience)
{
    recorder_frame(&saved->recorder, true);
    if (saved->recorder.ended)
        return file_run(saved, patience);
    if (collect(saved, patience)) {
        start_storing(saved, true);
        collect(saved, patience);
    }
    return !saved_run_trouble(saved);
}

bool saved_run_save(SavedRun *saved)
{
    return save(saved, STORAGE_PATIENCE);
}

void saved_run_save_in_haste(SavedRun *saved)
{
    save(saved, STORAGE_HASTE);
}

/* Empty if there is none. */
static Error first_failure(const SavedRun *saved)
{
    const CheckpointWriter *const worker = saved->writer;
    Error failure = saved->recorder.trouble;
    if (!*failure.text && saved->disk_is_stuck)
        error_set(&failure, "The disk does not answer: %s", saved->home->data.text);
    if (*failure.text)
        return failure;
    if (saved->recorder.ended)
        return saved->filing;
    return *worker->sync_failure.text ? worker->sync_failure : worker->checkpoint_failure;
}

const char *saved_run_trouble(SavedRun *saved)
{
    const Error failure = first_failure(saved);
    if (saved->filed || !*failure.text)
        return NULL;
    const bool only_unfiled = saved->recorder.ended && !*saved_run_at_risk(saved).text;
    error_set(&saved->trouble, "%s %s", only_unfiled ? "Saved, but not yet filed." : "Not saved.",
              failure.text);
    return saved->trouble.text;
}

Phrase saved_run_at_risk(const SavedRun *saved)
{
    const int64_t turns =
        game_now(saved_run_game(saved)).at_ms / TURN_MS - saved->written_ms / TURN_MS;
    if (saved->filed || !*saved->recorder.trouble.text)
        return (Phrase){""};
    if (saved->recorder.ended)
        return (Phrase){"the score, the morgue file and the end of the recording"};
    return turns > 1 ? phrase("the last %d turns", (int32_t)turns) : (Phrase){"the last action"};
}

void saved_run_take_notice(SavedRun *saved, Error *notice)
{
    if (*saved->notice.text)
        *notice = saved->notice;
    saved->notice.text[0] = '\0';
}

const char *saved_run_filed_note(const SavedRun *saved)
{
    return saved->filed ? saved->filing.text : NULL;
}
