#include "store/recorder.h"

#include "store/home.h"

#include <string.h>

enum { PART_RETRIES = 16 }; /* in each `part_limit` bytes of growth */

bool recorder_flush(Recorder *recorder)
{
    const bool written = journal_flush(&recorder->journal, &recorder->trouble);
    if (written)
        recorder->trouble.text[0] = '\0';
    return written;
}

bool recorder_read_input(const StoredRecord *record, Input *input)
{
    Archive archive = record_loader(record);
    input_archive(&archive, input);
    return !archive.failed;
}

static void take_input(void *context, const Input *input)
{
    Recorder *const recorder = context;
    Input copy = *input;
    Archive archive = archive_saver(&recorder->payload);
    recorder->payload.count = 0;
    input_archive(&archive, &copy);
    records_put(&recorder->journal.bytes, RECORD_INPUT, &recorder->payload);
    if (!recorder->gathers)
        recorder_flush(recorder);
}

void recorder_start(Recorder *recorder)
{
    Game *const game = recorder->game;
    recorder->journal.run_id = recorder->header.run_id;
    recorder->framed_sequence = -1;
    recorder->part_end = recorder->part_limit;
    game->sink = (InputSink){take_input, recorder};
    if (recorder->journal.bytes.count == 0)
        header_put(&recorder->journal.bytes, &recorder->header, game->state.world.catalog);
    recorder_flush(recorder);
}

static bool put_state(Recorder *recorder, Bytes *out)
{
    recorder->payload.count = 0;
    game_save(recorder->game, &recorder->payload);
    return header_put_state(out, out->count, &recorder->payload);
}

void recorder_state(Recorder *recorder)
{
    /* This cannot fail: a game that was just loaded is not too large to save. */
    put_state(recorder, &recorder->journal.bytes);
    recorder_flush(recorder);
}

/* Moves a long journal to recordings/ and starts a new one. After a failure the journal just keeps
 * growing, which is safe: readers accept eight times the limit. */
static void begin_next_part(Recorder *recorder)
{
    Journal *const journal = &recorder->journal;
    const FilePath stem = file_path("%s-part", recorder->part_stem.text);
    Bytes next = {0};
    FilePath kept;
    Error ignored;
    header_put(&next, &recorder->header, recorder->game->state.world.catalog);
    bool begun = put_state(recorder, &next) &&
                 file_keep(stem.text, ".ubr", &journal->bytes, &kept, &ignored) &&
                 journal_replace(journal, &next, &ignored);
    recorder->part_end = (int32_t)min_i64(RECORD_FILE_BYTES_MAX,
                                          (int64_t)journal->bytes.count +
                                              recorder->part_limit / (begun ? 1 : PART_RETRIES));
    if (begun)
        recorder->frames.since_key = KEY_FRAME_EVERY;
    bytes_free(&next);
}

bool recorder_add_frame(Recorder *recorder, bool must)
{
    Game *const game = recorder->game;
    const Instant now = game_now(game);
    const bool moved =
        !instant_equal(now, recorder->framed) || game->sequence != recorder->framed_sequence;
    if (recorder->ended || !(moved || must))
        return false;
    recorder->framed = now;
    recorder->framed_sequence = game->sequence;
    recorder->ended = game->player->summary.outcome != OUTCOME_NONE;
    if (!recorder->ended && recorder->journal.bytes.count >= recorder->part_end)
        begin_next_part(recorder);
    const int32_t player = (int32_t)(game->player - game->state.party.players);
    const bool added = frame_write(&recorder->frames, game, (FrameViewer){player, player}, must,
                                   &recorder->payload);
    if (added)
        records_put(&recorder->journal.bytes, RECORD_FRAME, &recorder->payload);
    return added;
}

void recorder_frame(Recorder *recorder, bool must)
{
    if (recorder_add_frame(recorder, must))
        recorder_flush(recorder);
}

void recorder_free(Recorder *recorder)
{
    recorder->game->sink = (InputSink){0};
    journal_free(&recorder->journal);
    frame_writer_free(&recorder->frames);
    bytes_free(&recorder->payload);
}

void recorder_open(Recorder *recorder, const char *path, const RunHeader *header, Game *game)
{
    const char *const suffix = strrchr(path, '.');
    *recorder = (Recorder){{file_path("%s", path)},
                           *header,
                           game,
                           file_path("%.*s", suffix ? (int)(suffix - path) : INT32_MAX, path),
                           JOURNAL_BYTES_USUAL_MAX};
    recorder_start(recorder);
}

bool recorder_close(Recorder *recorder)
{
    Journal *const journal = &recorder->journal;
    const bool whole = journal_sync(journal, &recorder->trouble);
    RecordFile left = {0};
    Error ignored;
    if (!whole && journal->is_open && records_read(&left, journal->path.text, &ignored) &&
        left.records.count == 0)
        file_remove(journal->path.text, &ignored);
    records_free(&left);
    recorder_free(recorder);
    return whole;
}
