/* Appends a run's inputs and frames to its journal, each as it happens.
 *
 * What cannot be written is kept in memory and tried again with the next record, so a disk that
 * fills and is cleared loses nothing. Main thread only. */
#ifndef STORE_RECORDER_H
#define STORE_RECORDER_H

#include "store/file.h"
#include "store/frame.h"
#include "store/header.h"

/* It must not be moved while open. */
typedef struct {
    const FileOps *ops;
    FilePath path;
    Game *game;
    int file; /* -1 until it has been opened */
    int32_t written;
    Bytes unwritten, payload;
    FrameWriter frames;
    Instant framed; /* the point that the last frame was considered for */
    int64_t framed_sequence;
    bool ended;
    Problem trouble; /* empty while all is written */
} Recorder;

/* Goes on after the first `sound_size` bytes of the file, cutting off any more. With 0 it begins
 * a new journal with `header`. The game's inputs then flow here. */
void recorder_open(Recorder *recorder, const FileOps *ops, const char *path, int32_t sound_size,
                   const RunHeader *header, Game *game);
/* Writes what the hero sees, if that has changed. Call it before drawing. With `must`, writes it
 * anyway, to pin down the present moment. */
void recorder_frame(Recorder *recorder, bool must);
/* Writes the whole game, for when what went before no longer leads to it. */
void recorder_state(Recorder *recorder);
/* Where the next record will go. */
int32_t recorder_offset(const Recorder *recorder);
/* Returns false, with `trouble` set, if anything remains unwritten. */
bool recorder_flush(Recorder *recorder);
bool recorder_close(Recorder *recorder);

/* The input of a record. */
bool recorded_input(const StoredRecord *record, Input *input);

#endif
