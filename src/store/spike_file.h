/* A spike's file: the run's header and catalog, then the snapshot and what thinking it gave.
 * docs/formats.md has the layout. Main thread only. */
#ifndef STORE_SPIKE_FILE_H
#define STORE_SPIKE_FILE_H

#include "store/header.h"

/* All zeroes is an empty one. */
typedef struct {
    Catalog *catalog; /* NULL if the caller lent one */
    Snapshot *snapshot;
    ThinkProfile profile; /* as it was when kept: only `finished` and the wall times */
    uint64_t plans_hash;
} SpikeFile;

/* Appends a whole file. The game must have a spike. */
void spike_file_put(Bytes *out, const Game *game);
/* Refuses a file that is damaged, cut short, of other rules or no spike, and says which. Call
 * spike_file_free() either way. */
bool spike_file_get(SpikeFile *spike, const RecordFile *file, Error *error);
/* Reads the unpacked content of the spike's record, and sets the catalog's bound on searches. */
bool spike_file_load(SpikeFile *spike, Archive *archive, Catalog *catalog);
void spike_file_free(SpikeFile *spike);

#endif
