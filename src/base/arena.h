/* Memory for things that share a lifetime: allocated piece by piece, freed at once.
 * All zeroes is an empty arena. One thread at a time may use it. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

typedef struct {
    ArenaChunk *newest;
} Arena;

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, (size_t)(count) * sizeof(Type)))

/* Zeroed, aligned for any type, and never moved. */
void *arena_take(Arena *arena, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);

#endif
