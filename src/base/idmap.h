/* Finds a thing by its id in constant time. The map owns its slots, not the things.
 * All zeroes is an empty map. One thread at a time may use it. */
#ifndef BASE_IDMAP_H
#define BASE_IDMAP_H

#include <stdint.h>

typedef struct {
    uint64_t id;
    void *thing;
} IdSlot;

typedef struct {
    IdSlot *slots;
    uint32_t capacity; /* zero or a power of two */
    uint32_t count;
} IdMap;

/* Makes room for that many in all. */
void idmap_reserve(IdMap *map, uint32_t count);
/* `id` must be non-zero and not yet present. */
void idmap_put(IdMap *map, uint64_t id, void *thing);
void *idmap_get(const IdMap *map, uint64_t id);
void idmap_remove(IdMap *map, uint64_t id);
void idmap_free(IdMap *map);

#endif
