#include "store/rerun.h"

#include "store/recorder.h"

static bool is_in_reach(const Game *game, Instant when)
{
    return when.at_ms - game_now(game).at_ms <= RERUN_SILENCE_MAX_MS;
}

static RerunResult apply_input(Game *game, const StoredRecord *record, GameMs *at_ms)
{
    Input input;
    if (!recorded_input(record, &input) || input.sequence != game->sequence + 1)
        return RERUN_GAP;
    *at_ms = input.when.at_ms;
    return is_in_reach(game, input.when) && game_replay(game, &input) ? RERUN_FITS : RERUN_DIFFERS;
}

static RerunResult check_frame(Game *game, const StoredRecord *record, GameMs *at_ms)
{
    FrameMark mark;
    if (!frame_read_mark(record, &mark) || mark.sequence != game->sequence)
        return RERUN_GAP;
    *at_ms = mark.when.at_ms;
    const bool same = is_in_reach(game, mark.when) && game_reach(game, mark.when) &&
                      frame_fingerprint(game) == mark.fingerprint &&
                      (!mark.key || game_hash(game) == mark.hash);
    return same ? RERUN_FITS : RERUN_DIFFERS;
}

RerunResult rerun(Game *game, const RecordFile *journal, int32_t offset, int32_t *turn)
{
    RerunResult result = RERUN_FITS;
    GameMs at_ms = game_now(game).at_ms;
    for (int32_t i = 0; i < journal->records.count && result == RERUN_FITS; i++) {
        const StoredRecord *const record = &journal->records.at[i];
        if (record->offset >= offset && record->kind == RECORD_INPUT)
            result = apply_input(game, record, &at_ms);
        else if (record->offset >= offset && record->kind == RECORD_FRAME)
            result = check_frame(game, record, &at_ms);
    }
    *turn = (int32_t)(at_ms / TURN_MS);
    return result;
}

static bool is_verifiable(const Recording *recording, Problem *problem)
{
    const RecordFile *const file = &recording->file;
    if (recording->header.rules_version != RULES_VERSION)
        return problem_set(problem,
                           "it was played under rules of version %d, and these are version %d; it "
                           "can still be watched",
                           recording->header.rules_version, RULES_VERSION);
    if (file->first_damage != NO_DAMAGE)
        return problem_set(problem, "it is damaged at byte %d", file->first_damage);
    for (int32_t i = 0; i < file->records.count; i++)
        if (file->records.at[i].kind == RECORD_STATE)
            return problem_set(problem, "the run was taken up from a checkpoint, after damage or "
                                        "under rules of another version; it can still be watched");
    return true;
}

bool rerun_verify(const Recording *recording, Manager *manager, bool threaded, Verdict *verdict,
                  Problem *problem)
{
    *verdict = (Verdict){0};
    if (!is_verifiable(recording, problem))
        return false;
    Game *const game =
        header_begin_game(&recording->header, (GameHost){recording->catalog, manager, threaded});
    const RerunResult result = rerun(game, &recording->file, 0, &verdict->turns);
    verdict->hash = game_hash(game);
    game_destroy(game);
    if (result == RERUN_GAP)
        return problem_set(problem, "an input is missing after turn %d", verdict->turns);
    return result == RERUN_FITS ||
           problem_set(problem, "the game first differs at turn %d", verdict->turns);
}
