#include "store/rerun.h"

#include "store/recorder.h"

static bool is_near_in_time(const Game *game, Instant when)
{
    return when.at_ms - game_now(game).at_ms <= RERUN_SILENCE_MAX_MS;
}

static RerunResult apply_input(Game *game, const StoredRecord *record, GameMs *at_ms)
{
    Input input;
    if (!recorder_read_input(record, &input) || input.sequence != game->sequence + 1)
        return RERUN_GAP;
    *at_ms = input.when.at_ms;
    return is_near_in_time(game, input.when) && game_replay(game, &input) ? RERUN_FITS
                                                                          : RERUN_DIFFERS;
}

static RerunResult check_frame(Game *game, const StoredRecord *record, bool hashed, GameMs *at_ms)
{
    FrameMark mark;
    if (!frame_read_mark(record, &mark) || mark.sequence != game->sequence)
        return RERUN_GAP;
    *at_ms = mark.when.at_ms;
    const bool same = is_near_in_time(game, mark.when) && game_reach(game, mark.when) &&
                      frame_fingerprint(game) == mark.fingerprint &&
                      (!mark.key || !hashed || game_hash(game) == mark.hash);
    return same ? RERUN_FITS : RERUN_DIFFERS;
}

RerunEnd rerun(Game *game, const RecordFile *journal, RerunSpan span)
{
    RerunEnd end = {RERUN_FITS, .fits_until = span.from};
    GameMs at_ms = game_now(game).at_ms;
    for (int32_t i = 0; i < journal->records.count && end.result == RERUN_FITS; i++) {
        const StoredRecord *const record = &journal->records.at[i];
        if (record->offset < span.from || record->offset >= span.until)
            continue;
        if (record->kind == RECORD_INPUT) {
            end.result = apply_input(game, record, &at_ms);
        } else if (record->kind == RECORD_FRAME) {
            end.result = check_frame(game, record, !span.other_rules, &at_ms);
            end.fits_until = end.result == RERUN_FITS ? record->offset + 1 : end.fits_until;
        }
    }
    end.turn = (int32_t)(at_ms / TURN_MS);
    return end;
}

static bool is_verifiable(const Recording *recording, Error *error)
{
    const RecordFile *const file = &recording->file;
    if (recording->header.rules_version != RULES_VERSION)
        return error_set(error,
                         "it was played under rules of version %d, and these are version %d; it "
                         "can still be watched",
                         recording->header.rules_version, RULES_VERSION);
    if (file->first_damage != NO_DAMAGE)
        return error_set(error, "it is damaged at byte %d", file->first_damage);
    return !records_last(file, RECORD_STATE) ||
           error_set(error, "the run was taken up from a saved state: after damage, under other "
                            "rules, or as a later part of a long run; it can still be watched");
}

bool rerun_verify(const Recording *recording, Manager *manager, bool threaded, Verdict *verdict,
                  Error *error)
{
    *verdict = (Verdict){0};
    if (!is_verifiable(recording, error))
        return false;
    Game *const game =
        header_begin_game(&recording->header, (GameHost){recording->catalog, manager, threaded});
    const RerunEnd end = rerun(game, &recording->file, (RerunSpan){0, INT32_MAX});
    verdict->turns = end.turn;
    verdict->hash = game_hash(game);
    game_destroy(game);
    if (end.result == RERUN_GAP)
        return error_set(error, "an input is missing after turn %d", verdict->turns);
    return end.result == RERUN_FITS ||
           error_set(error, "the game first differs at turn %d", verdict->turns);
}
