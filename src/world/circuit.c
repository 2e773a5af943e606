#include "world/circuit.h"

#include <stdlib.h>

void circuit_free_all(Circuits *circuits)
{
    for (int32_t i = 0; i < circuits->count; i++)
        free(circuits->at[i].things.at);
    free(circuits->at);
}

static void things_archive(Archive *archive, Circuit *circuit, Rect within)
{
    const int32_t count = archive_count(archive, circuit->things.count, rect_area(within));
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(&circuit->things, (NamedThing){0});
        NamedThing *const thing = &circuit->things.at[i];
        ARCHIVE_AS(archive, char, thing->mark, '~');
        archive_point(archive, &thing->at, within);
        archive_u64(archive, &thing->monster.value);
    }
}

static void signals_archive(Archive *archive, Circuit *circuit)
{
    for (int32_t i = 0; i < circuit->vault->wires.count; i++) {
        Signal *const signal = &circuit->signals[i];
        archive_bool(archive, &signal->live);
        archive_i32(archive, &signal->turns, signal->live, WIRE_DELAY_MAX);
        archive_bool(archive, &signal->spent);
    }
}

void circuit_archive_all(Archive *archive, const Catalog *catalog, const SceneKind *scene,
                         Circuits *circuits, Rect within)
{
    const int32_t count = archive_count(archive, circuits->count, CIRCUITS_MAX);
    for (int32_t i = 0; i < count && !archive->failed; i++) {
        if (archive_loading(archive))
            VEC_PUSH(circuits, ((Circuit){scene ? &scene->vault : NULL}));
        Circuit *const circuit = &circuits->at[i];
        if (!scene)
            CATALOG_ARCHIVE(archive, catalog->vaults, circuit->vault, false);
        if (archive->failed)
            return;
        things_archive(archive, circuit, within);
        signals_archive(archive, circuit);
    }
}
