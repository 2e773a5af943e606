/* Turns a run's inputs and frames into journal records, and writes them to its file.
 * Main thread only. */
#ifndef STORE_RECORDER_H
#define STORE_RECORDER_H

#include "store/frame.h"
#include "store/header.h"
#include "store/journal.h"

/* It must not be moved while open. */
typedef struct {
    Journal journal;
    RunHeader header;
    Game *game;
    /* A journal that has grown by `part_limit` bytes is kept as PART_STEM-partN.ubr, and begins
     * again from the state of the game. */
    FilePath part_stem;
    int32_t part_limit, part_end;
    Bytes payload;
    FrameWriter frames;
    Instant framed; /* the point that the last frame was considered for */
    int64_t framed_sequence;
    bool ended;
    bool gathers;  /* inputs wait for the owner's next recorder_flush() */
    Error trouble; /* empty while all is written */
} Recorder;

/* Sends the game's inputs to a recorder whose journal, header, game, part stem and part limit are
 * set. An empty journal is given the header. */
void recorder_start(Recorder *recorder);
/* Writes what the hero sees, if that has changed. Call it before drawing. With `must`, writes it
 * anyway, to pin down the present moment. */
void recorder_frame(Recorder *recorder, bool must);
/* The same, but leaves the flush to the caller. Returns whether it added a frame. */
bool recorder_add_frame(Recorder *recorder, bool must);
/* Writes a state record, for when the journal's inputs no longer lead to the present game. */
void recorder_state(Recorder *recorder);
/* Returns false, with `trouble` set, if anything remains unwritten. */
bool recorder_flush(Recorder *recorder);
void recorder_free(Recorder *recorder);

/* Starts a recording that is no hero's save, at a path that names no file or an empty one. */
void recorder_open(Recorder *recorder, const char *path, const RunHeader *header, Game *game);
/* Syncs and frees it. Returns false, with `trouble` set, if the recording is not whole. A file that
 * holds no record is removed. */
bool recorder_close(Recorder *recorder);

/* Decodes an input record. Returns false if it is damaged. */
bool recorder_read_input(const StoredRecord *record, Input *input);

#endif
