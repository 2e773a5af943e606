#include "store/recording.h"

#include <stdlib.h>

enum { CHECKSUM_BYTES = 4 };

static bool follows_directly(const RecordFile *file, int32_t index)
{
    const StoredRecord *const before = &file->records.at[index - 1];
    return before->payload + before->size + CHECKSUM_BYTES ==
           file->bytes.at + file->records.at[index].offset;
}

/* A frame needs every frame since its key frame, which also bounds the cost of a jump. */
static void index_stills(Recording *recording)
{
    const RecordFile *const file = &recording->file;
    int32_t key = -1;
    for (int32_t i = 1; i < file->records.count; i++) {
        FrameMark mark;
        if (!follows_directly(file, i) || recording->stills.count - key > 2 * KEY_FRAME_EVERY)
            key = -1;
        if (!frame_read_mark(&file->records.at[i], &mark))
            continue;
        key = mark.key ? recording->stills.count : key;
        if (key >= 0)
            VEC_PUSH(&recording->stills, ((Still){i, key, mark.depth, mark.when.at_ms}));
    }
}

Recording *recording_of(RecordFile *file, Problem *problem)
{
    Recording *const recording = MEM_NEW(Recording, 1);
    bool too_new = false;
    recording->file = *file;
    *file = (RecordFile){0};
    recording->shown = -1;
    recording->catalog = header_get(&recording->file, &recording->header, &too_new, problem);
    recording->reader.view.catalog = recording->catalog;
    index_stills(recording);
    if (recording->catalog &&
        (recording->stills.count > 0 ||
         problem_set(problem, "it holds no frames; a run's recording is its journal")))
        return recording;
    recording_close(recording);
    return NULL;
}

Recording *recording_open(const char *path, Problem *problem)
{
    RecordFile file = {0};
    if (!records_read(&file, path, problem)) {
        records_free(&file);
        return NULL;
    }
    Recording *const recording = recording_of(&file, problem);
    if (!recording)
        problem_set(problem, "%s: %s", path, problem->text);
    return recording;
}

void recording_close(Recording *recording)
{
    frame_reader_free(&recording->reader);
    free(recording->stills.at);
    catalog_free(recording->catalog);
    records_free(&recording->file);
    free(recording);
}

const View *recording_show(Recording *recording, int32_t still)
{
    const Still *const stills = recording->stills.at;
    const bool on_the_way = recording->shown >= stills[still].key && recording->shown <= still;
    const int64_t cues = recording->reader.cues.count;
    for (int32_t i = on_the_way ? recording->shown + 1 : stills[still].key; i <= still; i++) {
        recording->reader.cues.count = cues; /* those of frames passed over are not shown */
        if (!frame_read(&recording->reader, &recording->file.records.at[stills[i].record])) {
            recording->shown = -1;
            return NULL;
        }
    }
    recording->shown = still;
    return &recording->reader.view;
}

int32_t recording_find_turn(const Recording *recording, int64_t turn)
{
    int32_t still = 0;
    while (still < recording->stills.count - 1 &&
           recording->stills.at[still].at_ms / TURN_MS < turn)
        still++;
    return still;
}

int32_t recording_find_depth(const Recording *recording, int64_t depth)
{
    int32_t still = 0;
    while (still < recording->stills.count - 1 && recording->stills.at[still].depth < depth)
        still++;
    return still;
}
