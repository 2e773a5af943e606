#include "base/idmap.h"

#include "base/mem.h"
#include "base/num.h"

#include <assert.h>
#include <stdlib.h>

static uint32_t home_of(const IdMap *map, uint64_t id)
{
    return (uint32_t)mix_u64(id) & (map->capacity - 1);
}

/* The slot that holds `id`, or the empty one where it belongs. */
static uint32_t probe(const IdMap *map, uint64_t id)
{
    uint32_t slot = home_of(map, id);
    while (map->slots[slot].id && map->slots[slot].id != id)
        slot = (slot + 1) & (map->capacity - 1);
    return slot;
}

void idmap_reserve(IdMap *map, uint32_t count)
{
    const IdMap old = *map;
    if (count <= old.capacity / 2)
        return;
    for (map->capacity = 128; map->capacity / 2 < count;)
        map->capacity *= 2;
    map->slots = MEM_NEW(IdSlot, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].id)
            map->slots[probe(map, old.slots[i].id)] = old.slots[i];
    free(old.slots);
}

void idmap_put(IdMap *map, uint64_t id, void *thing)
{
    assert(id && !idmap_get(map, id));
    idmap_reserve(map, map->count + 1);
    map->slots[probe(map, id)] = (IdSlot){id, thing};
    map->count++;
}

void *idmap_get(const IdMap *map, uint64_t id)
{
    return map->capacity ? map->slots[probe(map, id)].thing : NULL;
}

/* Later entries of the run shift back over the hole, so no tombstones build up under churn. */
void idmap_remove(IdMap *map, uint64_t id)
{
    assert(idmap_get(map, id));
    const uint32_t mask = map->capacity - 1;
    uint32_t hole = probe(map, id);
    for (uint32_t next = (hole + 1) & mask; map->slots[next].id; next = (next + 1) & mask) {
        const uint32_t strayed = (next - home_of(map, map->slots[next].id)) & mask;
        if (strayed >= ((next - hole) & mask)) {
            map->slots[hole] = map->slots[next];
            hole = next;
        }
    }
    map->slots[hole] = (IdSlot){0};
    map->count--;
}

void idmap_free(IdMap *map)
{
    free(map->slots);
    *map = (IdMap){0};
}
