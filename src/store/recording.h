/* A journal opened for watching: any of its frames can be shown, in any order. It owns its catalog
 * and its view, and must not be moved. Main thread only. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "store/frame.h"
#include "store/header.h"

typedef struct {
    int32_t record;
    int32_t key; /* the frame that decoding must start from */
    int32_t depth;
    GameMs at_ms;
} FrameEntry;

typedef struct {
    RecordFile file;
    RunHeader header;
    Catalog *catalog;
    VEC_OF(FrameEntry) frames; /* those that damage has not cut off from their key frame */
    FrameReader reader;
    int32_t shown; /* -1 for none */
} Recording;

/* NULL, saying why, if there is nothing to watch. Damage further in only leaves frames out. */
Recording *recording_open(const char *path, Error *error);
/* The same for a file that has been scanned, which it takes over. */
Recording *recording_of(RecordFile *file, Error *error);
void recording_close(Recording *recording);

/* NULL if the frame cannot be decoded. The view holds until the next call. */
const View *recording_show(Recording *recording, int32_t frame);
/* The first frame at or after a turn, or on a depth; the last frame if there is none. */
int32_t recording_find_turn(const Recording *recording, int64_t turn);
int32_t recording_find_depth(const Recording *recording, int64_t depth);

#endif
