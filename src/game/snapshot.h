/* Copies what minds may know out of the world. Main thread only. */
#ifndef GAME_SNAPSHOT_H
#define GAME_SNAPSHOT_H

#include "mind/snapshot.h"
#include "world/world.h"

size_t snapshot_size(int32_t thinkers);
/* Fills snapshot_size() of the bucket's population. `cells` is a copy of the level's grid. */
void snapshot_take(Snapshot *snapshot, World *world, int32_t bucket, uint8_t *cells);
/* When loading, the snapshot's count and grid must be set, with room for both. */
void snapshot_archive(Archive *archive, const World *world, Snapshot *snapshot);

#endif
