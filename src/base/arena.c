#include "base/arena.h"

#include "base/mem.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 32 * 1024 };

struct ArenaChunk {
    ArenaChunk *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
};

void *arena_take(Arena *arena, size_t size)
{
    const size_t align = alignof(max_align_t);
    const size_t padded = (size + align - 1) / align * align;
    ArenaChunk *chunk = arena->newest;
    if (!chunk || chunk->capacity - chunk->used < padded) {
        const size_t capacity = padded > CHUNK_BYTES ? padded : CHUNK_BYTES;
        chunk = mem_zeroed(1, sizeof(ArenaChunk) + capacity);
        chunk->capacity = capacity;
        chunk->older = arena->newest;
        arena->newest = chunk;
    }
    chunk->used += padded;
    return chunk->bytes + chunk->used - padded;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_take(arena, length + 1), text, length);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaChunk *const older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
