#include "store/resume.h"

#include "store/morgue.h"
#include "store/rerun.h"

#include <assert.h>
#include <errno.h>

const char *const SAVE_SUFFIXES[SAVE_FILE_COUNT] = {SUFFIX_JOURNAL, SUFFIX_CHECKPOINT,
                                                    SUFFIX_OLD_CHECKPOINT};

typedef struct {
    const Home *home;
    const char *name;
    GameHost host;
    RecordFile files[SAVE_FILE_COUNT];
    bool present[SAVE_FILE_COUNT];
    bool headed[SAVE_FILE_COUNT]; /* it has a sound header, and of this run */
    bool refused;
    Resumed *out;
} Recovery;

/* A game to start from, and the first byte of the journal that comes after it. */
typedef struct {
    SaveFile source; /* the journal stands for its last state, or else the beginning of the run */
    StateMark mark;
} ResumePoint;

void resume_add_notice(Error *notice, const char *sentence)
{
    error_set(notice, "%s%s%s", notice->text, *notice->text && *sentence ? " " : "", sentence);
}

static void note_damage(Recovery *recovery, SaveFile which, bool too_new, const char *why)
{
    Error line;
    if (too_new) {
        recovery->refused = true;
        error_set(&recovery->out->notice, "%s: %s; it needs a newer Underbrood",
                  home_save_path(recovery->home, recovery->name, SAVE_SUFFIXES[which]).text, why);
    } else if (!recovery->out->damaged[which] && !recovery->refused) {
        recovery->out->damaged[which] = true;
        error_set(&line, "The %s is damaged (%s).", SAVE_SUFFIXES[which] + 1, why);
        resume_add_notice(&recovery->out->notice, line.text);
    }
}

/* The first sound header is the run's. Loading a catalog is slow, so later ones are only compared.
 */
static void read_header(Recovery *recovery, SaveFile which)
{
    Resumed *const out = recovery->out;
    RunHeader header = {0};
    if (out->catalog && header_peek(&recovery->files[which], &header)) {
        recovery->headed[which] = header.run_id == out->header.run_id;
        if (!recovery->headed[which])
            note_damage(recovery, which, false, "it is of another run");
        return;
    }
    Error why;
    bool too_new = false;
    Catalog *const catalog = header_get(&recovery->files[which], &header, &too_new, &why);
    recovery->headed[which] = catalog != NULL;
    if (!catalog) {
        note_damage(recovery, which, too_new, why.text);
        return;
    }
    recovery->host.catalog = out->catalog = catalog;
    out->header = header;
}

/* Damage stays in a journal, but was dealt with if a state was written after it. */
static bool has_new_damage(const RecordFile *file, SaveFile which)
{
    const StoredRecord *const state =
        which == SAVE_JOURNAL ? records_last(file, RECORD_STATE) : NULL;
    return file->last_damage != NO_DAMAGE && (!state || state->offset < file->last_damage);
}

/* A file that cannot be read may be perfectly good, so nothing is rebuilt without it. The journal
 * is read last: if the run is being played, it then reaches at least as far as the checkpoints. */
static void read_files(Recovery *recovery)
{
    static const SaveFile order[] = {SAVE_CHECKPOINT, SAVE_OLD_CHECKPOINT, SAVE_JOURNAL};
    for (int32_t i = 0; i < COUNT_OF(order) && !recovery->refused; i++) {
        const SaveFile which = order[i];
        const FilePath path = home_save_path(recovery->home, recovery->name, SAVE_SUFFIXES[which]);
        Error why;
        const bool read =
            bytes_read_file(&recovery->files[which].bytes, path.text, RECORD_FILE_BYTES_MAX, &why);
        recovery->present[which] = read || !file_was_absent();
        if (!read && errno == EFBIG) {
            note_damage(recovery, which, false, "it is larger than any that the game writes");
        } else if (recovery->present[which] &&
                   !(read && records_check(&recovery->files[which], path.text, &why))) {
            recovery->refused = true;
            recovery->out->notice = why;
        }
    }
}

static void check_files(Recovery *recovery)
{
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++) {
        const RecordFile *const file = &recovery->files[which];
        if (!recovery->present[which] || recovery->out->damaged[which])
            continue;
        if (!recovery->refused)
            read_header(recovery, which);
        if (!recovery->refused && has_new_damage(file, which))
            note_damage(recovery, which, false,
                        phrase(file->sound_size <= file->first_damage ? "unreadable from byte %d on"
                                                                      : "at byte %d",
                               file->first_damage)
                            .text);
    }
}

/* All zeroes if the journal has no frame. */
static FrameMark last_frame(const RecordFile *journal)
{
    const StoredRecord *const last = records_last(journal, RECORD_FRAME);
    FrameMark mark;
    return last && frame_read_mark(last, &mark) ? mark : (FrameMark){0};
}

/* Loads the game that a file holds. If there is none, notes the file as damaged and returns
 * NULL. */
static Game *load_base(Recovery *recovery, SaveFile which, ResumePoint *base)
{
    const StoredRecord *const state = records_last(&recovery->files[which], RECORD_STATE);
    *base = (ResumePoint){which, {recovery->out->header.rules_version, 0}};
    if (!state && which == SAVE_JOURNAL)
        return header_begin_game(&recovery->out->header, recovery->host);
    Error why = {"it is cut short"};
    bool too_new = false;
    Game *const game =
        state ? header_get_state(state, recovery->host, &base->mark, &too_new, &why) : NULL;
    if (!game)
        note_damage(recovery, which, too_new, why.text);
    return game;
}

static int64_t progress_of(const Game *game)
{
    return game ? game->steps + game->sequence : -1;
}

/* How far the journal's own state has got. Offsets cannot tell whether a checkpoint is later, since
 * its offset may refer to an earlier part of the journal. */
static int64_t progress_in_journal(Recovery *recovery)
{
    ResumePoint base;
    Game *const game = load_base(recovery, SAVE_JOURNAL, &base);
    const int64_t progress = progress_of(game);
    game_destroy(game);
    return progress;
}

/* Loads the game to start from: the newest checkpoint, or the journal's own state if that is later,
 * or else the start of the run. */
static Game *best_base(Recovery *recovery, ResumePoint *base)
{
    const StoredRecord *const in_journal =
        records_last(&recovery->files[SAVE_JOURNAL], RECORD_STATE);
    const int64_t to_beat = in_journal ? progress_in_journal(recovery) : -1;
    for (SaveFile which = SAVE_CHECKPOINT; which < SAVE_FILE_COUNT && !recovery->refused; which++) {
        Game *const game = recovery->headed[which] ? load_base(recovery, which, base) : NULL;
        if (progress_of(game) > to_beat)
            return game;
        game_destroy(game);
    }
    if (recovery->refused || !recovery->present[SAVE_JOURNAL])
        return NULL;
    return load_base(recovery, SAVE_JOURNAL, base);
}

static RerunEnd rerun_from(const Recovery *recovery, Game *game, ResumePoint base, int32_t until)
{
    return rerun(
        game, &recovery->files[SAVE_JOURNAL],
        (RerunSpan){base.mark.journal_offset, until, base.mark.rules_version != RULES_VERSION});
}

/* A checkpoint may come from another copy of the run, which was played differently. If a sound
 * journal does not fit it, the journal is tried by itself. */
static bool rebuild_from_journal(Recovery *recovery, ResumePoint *base)
{
    Resumed *const out = recovery->out;
    const SaveFile checkpoint = base->source;
    if (checkpoint == SAVE_JOURNAL || out->damaged[SAVE_JOURNAL] ||
        base->mark.rules_version != RULES_VERSION)
        return false;
    game_destroy(out->game);
    out->game = load_base(recovery, SAVE_JOURNAL, base);
    if (out->game && rerun_from(recovery, out->game, *base, INT32_MAX).result == RERUN_FITS) {
        note_damage(recovery, checkpoint, false, "it does not fit the journal");
        return true;
    }
    base->source = checkpoint;
    return false;
}

static void report_resume_turn(Recovery *recovery, bool whole)
{
    Resumed *const out = recovery->out;
    const int32_t turn = (int32_t)(game_now(out->game).at_ms / TURN_MS);
    const int64_t lost = last_frame(&recovery->files[SAVE_JOURNAL]).when.at_ms / TURN_MS - turn;
    resume_add_notice(
        &out->notice,
        phrase("The run %s at turn %d.",
               whole ? "was rebuilt, and goes on" : "resumes from what was last sound,", turn)
            .text);
    if (lost > 0)
        resume_add_notice(&out->notice,
                          lost == 1 ? "1 later turn is lost."
                                    : phrase("%d later turns are lost.", (int32_t)lost).text);
}

/* Brings the game from its base to the end of the journal, or as far as the journal fits. */
static void catch_up(Recovery *recovery, ResumePoint base)
{
    Resumed *const out = recovery->out;
    const RecordFile *const journal = &recovery->files[SAVE_JOURNAL];
    const bool short_of_base = journal->sound_size < base.mark.journal_offset;
    RerunEnd end = rerun_from(recovery, out->game, base, INT32_MAX);
    if (end.result != RERUN_FITS && rebuild_from_journal(recovery, &base))
        end.result = RERUN_FITS;
    if (end.result != RERUN_FITS) {
        game_destroy(out->game);
        out->game = recovery->refused ? NULL : load_base(recovery, base.source, &base);
        if (!out->game)
            return;
        rerun_from(recovery, out->game, base, end.result == RERUN_GAP ? INT32_MAX : end.fits_until);
    }
    const bool whole = end.result == RERUN_FITS && !short_of_base;
    const bool damage_stays =
        has_new_damage(journal, SAVE_JOURNAL) && journal->first_damage < journal->sound_size;
    out->broken_off = !whole || !recovery->headed[SAVE_JOURNAL] || damage_stays ||
                      base.mark.rules_version != RULES_VERSION;
    if (short_of_base)
        note_damage(recovery, SAVE_JOURNAL, false,
                    recovery->present[SAVE_JOURNAL] ? "it is cut short" : "it is missing");
    if (end.result == RERUN_GAP)
        note_damage(recovery, SAVE_JOURNAL, false, "an input is missing");
    if (end.result == RERUN_DIFFERS)
        resume_add_notice(
            &out->notice,
            phrase("The rules have changed, and the journal no longer fits at turn %d.", end.turn)
                .text);
    if (*out->notice.text)
        report_resume_turn(recovery, whole);
}

static ResumeResult recover(Recovery *recovery)
{
    Resumed *const out = recovery->out;
    read_files(recovery);
    check_files(recovery);
    if (recovery->refused)
        return RESUME_REFUSED;
    bool marked = false;
    if (!morgue_read_mark(recovery->home, recovery->name, out->catalog ? &out->header.run_id : NULL,
                          &marked, &out->notice))
        return RESUME_REFUSED;
    if (marked || last_frame(&recovery->files[SAVE_JOURNAL]).outcome != OUTCOME_NONE)
        return RESUME_ENDED;
    if (recovery->files[SAVE_JOURNAL].records.count == 0 && !recovery->present[SAVE_CHECKPOINT] &&
        !recovery->present[SAVE_OLD_CHECKPOINT])
        return RESUME_NONE;
    ResumePoint base = {0};
    out->game = out->catalog ? best_base(recovery, &base) : NULL;
    if (out->game)
        catch_up(recovery, base);
    if (out->game)
        return RESUME_ALIVE;
    if (!recovery->refused)
        error_set(&out->notice,
                  "%s Nothing is left to rebuild %s from. To use the name again, move away %s.",
                  out->notice.text, recovery->name,
                  home_save_path(recovery->home, recovery->name, ".*").text);
    return RESUME_REFUSED;
}

ResumeResult resume_run(const Home *home, const char *name, Manager *manager, bool threaded,
                        Resumed *resumed)
{
    *resumed = (Resumed){0};
    Recovery recovery = {home, name, {NULL, manager, threaded}, .out = resumed};
    manager_waive_slices(manager, true); /* no frame is drawn until this is over */
    const ResumeResult result = recover(&recovery);
    manager_waive_slices(manager, false);
    assert(result != RESUME_ALIVE || (resumed->game && resumed->catalog));
    RecordFile *const journal = &recovery.files[SAVE_JOURNAL];
    if (recovery.headed[SAVE_JOURNAL]) {
        resumed->journal = journal->bytes;
        resumed->journal.count = journal->sound_size;
        journal->bytes = (Bytes){0};
    }
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        records_free(&recovery.files[which]);
    if (result != RESUME_ALIVE)
        resume_free(resumed);
    return result;
}

void resume_free(Resumed *resumed)
{
    game_destroy(resumed->game);
    catalog_free(resumed->catalog);
    bytes_free(&resumed->journal);
    resumed->game = NULL;
    resumed->catalog = NULL;
}
