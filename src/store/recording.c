#include "store/recording.h"

#include <assert.h>
#include <stdlib.h>

enum { CHECKSUM_BYTES = 4 };

static bool follows_directly(const RecordFile *file, int32_t index)
{
    const StoredRecord *const before = &file->records.at[index - 1];
    return before->payload + before->size + CHECKSUM_BYTES ==
           file->bytes.at + file->records.at[index].offset;
}

/* A frame needs every frame since its key frame, which also bounds the cost of a jump. */
static void index_frames(Recording *recording)
{
    const RecordFile *const file = &recording->file;
    int32_t key = -1;
    for (int32_t i = 1; i < file->records.count; i++) {
        FrameMark mark;
        if (!follows_directly(file, i) || recording->frames.count - key > 2 * KEY_FRAME_EVERY)
            key = -1;
        if (!frame_read_mark(&file->records.at[i], &mark))
            continue;
        key = mark.key ? recording->frames.count : key;
        if (key >= 0)
            VEC_PUSH(&recording->frames, ((FrameEntry){i, key, mark.depth, mark.when.at_ms}));
    }
}

Recording *recording_of(RecordFile *file, Error *error)
{
    Recording *const recording = MEM_NEW(Recording, 1);
    bool too_new = false;
    recording->file = *file;
    *file = (RecordFile){0};
    recording->shown = -1;
    recording->catalog = header_get(&recording->file, &recording->header, &too_new, error);
    recording->reader.view.catalog = recording->catalog;
    index_frames(recording);
    if (recording->catalog &&
        (recording->frames.count > 0 ||
         error_set(error, "it holds no frames; a run's recording is its journal")))
        return recording;
    recording_close(recording);
    return NULL;
}

Recording *recording_open(const char *path, Error *error)
{
    RecordFile file = {0};
    if (!records_read(&file, path, error)) {
        records_free(&file);
        return NULL;
    }
    Recording *const recording = recording_of(&file, error);
    if (!recording)
        error_set(error, "%s: %s", path, error->text);
    return recording;
}

void recording_close(Recording *recording)
{
    frame_reader_free(&recording->reader);
    free(recording->frames.at);
    catalog_free(recording->catalog);
    records_free(&recording->file);
    free(recording);
}

const View *recording_show(Recording *recording, int32_t frame)
{
    assert(frame >= 0 && frame < recording->frames.count);
    const FrameEntry *const frames = recording->frames.at;
    const bool on_the_way = recording->shown >= frames[frame].key && recording->shown <= frame;
    const int64_t cues = recording->reader.cues.count;
    for (int32_t i = on_the_way ? recording->shown + 1 : frames[frame].key; i <= frame; i++) {
        recording->reader.cues.count = cues; /* those of frames passed over are not shown */
        if (!frame_read(&recording->reader, &recording->file.records.at[frames[i].record])) {
            recording->shown = -1;
            return NULL;
        }
    }
    recording->shown = frame;
    return &recording->reader.view;
}

int32_t recording_find_turn(const Recording *recording, int64_t turn)
{
    int32_t frame = 0;
    while (frame < recording->frames.count - 1 &&
           recording->frames.at[frame].at_ms / TURN_MS < turn)
        frame++;
    return frame;
}

int32_t recording_find_depth(const Recording *recording, int64_t depth)
{
    int32_t frame = 0;
    while (frame < recording->frames.count - 1 && recording->frames.at[frame].depth < depth)
        frame++;
    return frame;
}
