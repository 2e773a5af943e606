/* Copies what one bucket may know out of the world, and archives it. Main thread only. */
#ifndef GAME_SNAPSHOT_H
#define GAME_SNAPSHOT_H

#include "mind/snapshot.h"
#include "world/world.h"

size_t snapshot_size_of(int32_t thinkers, int32_t bodies);
size_t snapshot_size(const Level *level, int32_t bucket);
/* How much of that is written, if each thinker has one percept. */
size_t snapshot_usual_size(const Level *level, int32_t bucket);
/* An empty snapshot in snapshot_size_of() bytes, with room for so many. */
Snapshot *snapshot_lay_out(void *memory, int32_t thinkers, int32_t bodies);
/* `cells` is a copy of the level's grid that will not change. Seals the monsters' percepts. */
void snapshot_take(Snapshot *snapshot, World *world, int32_t bucket, uint8_t *cells);
/* When loading, it has been laid out, and has its bucket and its grid's size and memory. */
void snapshot_archive(Archive *archive, const World *world, Snapshot *snapshot);

#endif
