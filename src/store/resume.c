#include "store/resume.h"

#include "store/rerun.h"

#include <string.h>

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
    const StoredRecord *state; /* NULL: the beginning of the run */
    StateMark mark;
} Base;

void notice_add(Problem *notice, const char *sentence)
{
    problem_set(notice, "%s%s%s", notice->text, *notice->text && *sentence ? " " : "", sentence);
}

static void blame(Recovery *recovery, SaveFile which, bool too_new, const char *why)
{
    Problem line;
    if (too_new) {
        recovery->refused = true;
        problem_set(&recovery->out->notice, "%s: %s; it needs a newer Underbrood",
                    home_save_path(recovery->home, recovery->name, SAVE_SUFFIXES[which]).text, why);
    } else if (!recovery->out->damaged[which] && !recovery->refused) {
        recovery->out->damaged[which] = true;
        problem_set(&line, "The %s is damaged (%s).", SAVE_SUFFIXES[which] + 1, why);
        notice_add(&recovery->out->notice, line.text);
    }
}

/* Loading a catalog is slow, and all three files should begin with the same one. */
static bool repeats_a_header(const Recovery *recovery, SaveFile which)
{
    const RecordFile *const file = &recovery->files[which];
    for (SaveFile other = SAVE_JOURNAL; other < which && file->records.count > 0; other++) {
        const StoredRecord *const first = file->records.at;
        const StoredRecord *const known = recovery->files[other].records.at;
        if (recovery->headed[other] && first->kind == known->kind && first->size == known->size &&
            memcmp(first->payload, known->payload, (size_t)first->size) == 0)
            return true;
    }
    return false;
}

static void read_header(Recovery *recovery, SaveFile which)
{
    recovery->headed[which] = repeats_a_header(recovery, which);
    if (recovery->headed[which])
        return;
    Resumed *const out = recovery->out;
    RunHeader header = {0};
    Problem why;
    bool too_new = false;
    Catalog *const catalog = header_get(&recovery->files[which], &header, &too_new, &why);
    recovery->headed[which] = catalog && (!out->catalog || header.run_id == out->header.run_id);
    if (!recovery->headed[which])
        blame(recovery, which, too_new, catalog ? "it is of another run" : why.text);
    if (out->catalog || !catalog) {
        catalog_free(catalog);
        return;
    }
    recovery->host.catalog = out->catalog = catalog;
    out->header = header;
}

static const StoredRecord *last_record(const RecordFile *file, RecordKind kind)
{
    for (int32_t i = file->records.count - 1; i >= 0; i--)
        if (file->records.at[i].kind == kind)
            return &file->records.at[i];
    return NULL;
}

/* Damage stays in a journal, but was dealt with if a state was written after it. */
static bool has_new_damage(const RecordFile *file, SaveFile which)
{
    const StoredRecord *const state =
        which == SAVE_JOURNAL ? last_record(file, RECORD_STATE) : NULL;
    return file->last_damage != NO_DAMAGE && (!state || state->offset < file->last_damage);
}

/* A file that cannot be read may be perfectly good, so nothing is rebuilt without it. */
static void read_files(Recovery *recovery)
{
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT && !recovery->refused; which++) {
        const FilePath path = home_save_path(recovery->home, recovery->name, SAVE_SUFFIXES[which]);
        RecordFile *const file = &recovery->files[which];
        recovery->present[which] = file_exists(path.text);
        if (!recovery->present[which])
            continue;
        recovery->refused = !records_read(file, path.text, &recovery->out->notice);
        if (!recovery->refused)
            read_header(recovery, which);
        if (!recovery->refused && has_new_damage(file, which))
            blame(recovery, which, false,
                  phrase(file->sound_size <= file->first_damage ? "unreadable from byte %d on"
                                                                : "at byte %d",
                         file->first_damage)
                      .text);
    }
}

static bool has_ended(const RecordFile *journal)
{
    const StoredRecord *const last = last_record(journal, RECORD_FRAME);
    FrameMark mark;
    return last && frame_read_mark(last, &mark) && mark.outcome != OUTCOME_NONE;
}

static Game *load_base(Recovery *recovery, SaveFile which, Base *base)
{
    Problem why = {"it is cut short"};
    bool too_new = false;
    base->state = last_record(&recovery->files[which], RECORD_STATE);
    Game *const game =
        base->state ? state_get(base->state, recovery->host, &base->mark, &too_new, &why) : NULL;
    if (!game)
        blame(recovery, which, too_new, why.text);
    return game;
}

static int64_t progress_of(const Game *game)
{
    return game ? game->steps + game->sequence : -1;
}

/* Offsets cannot tell which is later: a checkpoint's may be of a journal that was begun again. */
static int64_t progress_in_journal(Recovery *recovery)
{
    Base base;
    Game *const game = load_base(recovery, SAVE_JOURNAL, &base);
    const int64_t progress = progress_of(game);
    game_destroy(game);
    return progress;
}

/* The newest checkpoint, unless the journal has since been given a state of its own; failing
 * those, the beginning. */
static Game *best_base(Recovery *recovery, Base *base)
{
    const StoredRecord *const in_journal =
        last_record(&recovery->files[SAVE_JOURNAL], RECORD_STATE);
    const int64_t to_beat = in_journal ? progress_in_journal(recovery) : -1;
    for (SaveFile which = SAVE_CHECKPOINT; which < SAVE_FILE_COUNT && !recovery->refused; which++) {
        Game *const game = recovery->headed[which] ? load_base(recovery, which, base) : NULL;
        if (progress_of(game) > to_beat)
            return game;
        game_destroy(game);
    }
    if (recovery->refused || (!in_journal && !recovery->present[SAVE_JOURNAL]))
        return NULL;
    if (in_journal)
        return load_base(recovery, SAVE_JOURNAL, base);
    *base = (Base){NULL, {recovery->out->header.rules_version, 0}};
    return header_begin_game(&recovery->out->header, recovery->host);
}

static void catch_up(Recovery *recovery, Base base)
{
    Resumed *const out = recovery->out;
    const RecordFile *const journal = &recovery->files[SAVE_JOURNAL];
    const bool short_of_base = journal->sound_size < base.mark.journal_offset;
    int32_t turn = 0;
    const RerunResult result = rerun(out->game, journal, base.mark.journal_offset, &turn);
    out->journal_size = recovery->headed[SAVE_JOURNAL] ? journal->sound_size : 0;
    const bool damage_stays =
        has_new_damage(journal, SAVE_JOURNAL) && journal->first_damage < journal->sound_size;
    out->broken_off = result != RERUN_FITS || short_of_base || !out->journal_size || damage_stays ||
                      base.mark.rules_version != RULES_VERSION;
    if (short_of_base)
        blame(recovery, SAVE_JOURNAL, false,
              recovery->present[SAVE_JOURNAL] ? "it is cut short" : "it is missing");
    if (result == RERUN_GAP)
        blame(recovery, SAVE_JOURNAL, false, "an input is missing");
    if (result == RERUN_DIFFERS) {
        game_destroy(out->game);
        out->game = best_base(recovery, &base);
        notice_add(
            &out->notice,
            phrase("The rules have changed, and the journal no longer fits at turn %d.", turn)
                .text);
    }
    if (*out->notice.text && out->game) {
        const bool whole = result == RERUN_FITS && !short_of_base;
        notice_add(&out->notice,
                   phrase("The run %s at turn %d.",
                          whole ? "was rebuilt, and goes on" : "resumes from what was last sound,",
                          (int32_t)(game_now(out->game).at_ms / TURN_MS))
                       .text);
    }
}

static ResumeResult recover(Recovery *recovery)
{
    Resumed *const out = recovery->out;
    read_files(recovery);
    if (recovery->refused)
        return RESUME_REFUSED;
    if (has_ended(&recovery->files[SAVE_JOURNAL]) ||
        file_exists(home_save_path(recovery->home, recovery->name, SUFFIX_ENDED).text))
        return RESUME_ENDED;
    if (recovery->files[SAVE_JOURNAL].records.count == 0 && !recovery->present[SAVE_CHECKPOINT] &&
        !recovery->present[SAVE_OLD_CHECKPOINT])
        return RESUME_NONE;
    Base base = {0};
    out->game = out->catalog ? best_base(recovery, &base) : NULL;
    if (out->game)
        catch_up(recovery, base);
    if (out->game)
        return RESUME_ALIVE;
    if (!recovery->refused)
        problem_set(&out->notice,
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
    const ResumeResult result = recover(&recovery);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        records_free(&recovery.files[which]);
    if (result != RESUME_ALIVE)
        resumed_free(resumed);
    return result;
}

void resumed_free(Resumed *resumed)
{
    game_destroy(resumed->game);
    catalog_free(resumed->catalog);
    resumed->game = NULL;
    resumed->catalog = NULL;
}
