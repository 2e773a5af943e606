#include "store/recorder.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool open_file(Recorder *recorder)
{
    if (recorder->file >= 0)
        return true;
    const int file = open(recorder->path.text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file >= 0 && ftruncate(file, recorder->written) == 0) {
        recorder->file = file;
        return true;
    }
    file_failed(&recorder->trouble, recorder->path.text);
    if (file >= 0)
        close(file);
    return false;
}

bool recorder_flush(Recorder *recorder)
{
    Bytes *const unwritten = &recorder->unwritten;
    if (!open_file(recorder))
        return false;
    const int32_t done = file_write(recorder->ops, recorder->file, unwritten->at, unwritten->count);
    recorder->trouble.text[0] = '\0';
    recorder->written += done;
    unwritten->count -= done;
    if (unwritten->count == 0)
        return true;
    file_failed(&recorder->trouble, recorder->path.text);
    memmove(unwritten->at, unwritten->at + done, (size_t)unwritten->count);
    return false;
}

bool recorded_input(const StoredRecord *record, Input *input)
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
    records_put(&recorder->unwritten, RECORD_INPUT, &recorder->payload);
    recorder_flush(recorder);
}

void recorder_open(Recorder *recorder, const FileOps *ops, const char *path, int32_t sound_size,
                   const RunHeader *header, Game *game)
{
    *recorder = (Recorder){ops,        file_path("%s", path), game,
                           .file = -1, .written = sound_size, .framed_sequence = -1};
    game->sink = (InputSink){take_input, recorder};
    if (sound_size == 0)
        header_put(&recorder->unwritten, header, game->play.world.catalog);
    recorder_flush(recorder);
}

void recorder_frame(Recorder *recorder, bool must)
{
    Game *const game = recorder->game;
    const Instant now = game_now(game);
    const bool moved =
        !instant_equal(now, recorder->framed) || game->sequence != recorder->framed_sequence;
    if (recorder->ended || !(moved || must))
        return;
    recorder->framed = now;
    recorder->framed_sequence = game->sequence;
    recorder->ended = game->play.summary.outcome != OUTCOME_NONE;
    if (frame_write(&recorder->frames, game, must, &recorder->payload)) {
        records_put(&recorder->unwritten, RECORD_FRAME, &recorder->payload);
        recorder_flush(recorder);
    }
}

void recorder_state(Recorder *recorder)
{
    recorder->payload.count = 0;
    game_save(recorder->game, &recorder->payload);
    state_put(&recorder->unwritten, recorder_offset(recorder), &recorder->payload);
    recorder_flush(recorder);
}

int32_t recorder_offset(const Recorder *recorder)
{
    return recorder->written + recorder->unwritten.count;
}

bool recorder_close(Recorder *recorder)
{
    bool good = recorder_flush(recorder);
    if (recorder->file >= 0 && recorder->ops->close(recorder->file) != 0 && good)
        good = file_failed(&recorder->trouble, recorder->path.text);
    recorder->file = -1;
    recorder->game->sink = (InputSink){0};
    frame_writer_free(&recorder->frames);
    bytes_free(&recorder->unwritten);
    bytes_free(&recorder->payload);
    return good;
}
