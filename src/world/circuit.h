/* The live side of a wired vault or scene: where its named things are, and which of its wires are
 * carrying a signal. Main thread only. */
#ifndef WORLD_CIRCUIT_H
#define WORLD_CIRCUIT_H

#include "base/id.h"
#include "catalog/catalog.h"

enum { CIRCUITS_MAX = 64 };

/* One cell of the drawing that a wire can name. */
typedef struct {
    char mark;
    Point at;
    ActorId monster; /* that began there, if any */
} NamedThing;

/* A wire carries one signal at a time, so a loop of wires cannot pile signals up. */
typedef struct {
    bool live;     /* a signal is on its way */
    int32_t turns; /* until it arrives */
    bool spent;    /* a wire marked `once` has carried its signal */
} Signal;

typedef struct {
    const Vault *vault;
    VEC_OF(NamedThing) things;
    Signal signals[WIRES_MAX]; /* one for each of the vault's wires */
} Circuit;

typedef VEC_OF(Circuit) Circuits;

void circuit_free_all(Circuits *circuits);
/* `scene` is the level's, or NULL. */
void circuit_archive_all(Archive *archive, const Catalog *catalog, const SceneKind *scene,
                         Circuits *circuits, Rect within);

#endif
