/* What the hero saw, as journal records. Watching needs only these and the run's catalog, so a
 * recording outlives any change to the rules.
 *
 * A frame leaves out the parts of the view that have not changed, and the rest goes through a
 * deflate stream that began at the last key frame. Main thread only. */
#ifndef STORE_FRAME_H
#define STORE_FRAME_H

#include "game/game.h"
#include "store/records.h"
#include "store/view_archive.h"

#define ZLIB_CONST
#include <zlib.h>

enum { KEY_FRAME_EVERY = 256, FRAME_BYTES_MAX = 64 << 20 };

/* Stored in the clear at the start of each frame, for seeking and for checking a re-simulation. */
typedef struct {
    Instant when;
    int64_t sequence;
    int32_t depth;
    Outcome outcome;
    bool key;
    uint32_t fingerprint; /* cheap, so that every frame can have one */
    uint64_t hash;        /* of the whole game, on key frames */
    int32_t version;      /* of the frame, once it is read */
} FrameMark;

/* Whose frames they are. A player whose hero has fallen keeps their messages, and another's eyes.
 */
typedef struct {
    int32_t eyes, owner;
    bool is_live; /* they go to a guest, who keeps all its messages and checks no hash */
} FrameViewer;

/* All zeroes is ready, and begins with a key frame. It must not be moved once used. */
typedef struct {
    z_stream stream;
    FrameViewer viewer;
    int32_t since_key;
    int32_t depth;
    int64_t messages, cues;
    Bytes parts[VIEW_PARTS], tiles; /* as last written */
    Bytes part, plain;
} FrameWriter;

/* All zeroes, with `view.catalog` set, is ready for a key frame. It must not be moved. */
typedef struct {
    z_stream stream;
    bool in_step;
    Bytes plain;
    View view;
    Summary summary;
    KnownMap known_map;
    MessageLog messages;
    CueLog cues;
} FrameReader;

uint32_t frame_fingerprint(const Game *game);
/* Sets `payload` to a frame of the game. Returns false if nothing that shows has changed. */
bool frame_write(FrameWriter *writer, Game *game, FrameViewer viewer, bool must, Bytes *payload);
void frame_writer_free(FrameWriter *writer);

bool frame_read_mark(const StoredRecord *record, FrameMark *mark);
/* Moves the reader's view on to this frame. After a failure the view is unusable until a key
 * frame has been read. */
bool frame_read(FrameReader *reader, const StoredRecord *record);
void frame_reader_free(FrameReader *reader);

#endif
