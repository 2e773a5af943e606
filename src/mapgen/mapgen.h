/* Makes levels. A level depends only on the seed, the depth, the region and the catalog; the world
 * gives it nothing else but ids. Main thread only. */
#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

#include "world/world.h"

/* No monster or trap starts within ARRIVAL_CLEAR_STEPS of the entry, and no monster in sight of it
 * within ARRIVAL_SIGHT_STEPS. */
enum { ARRIVAL_CLEAR_STEPS = 4, ARRIVAL_SIGHT_STEPS = 10 };

typedef struct {
    const Vault *vault;
    Rect area;
    uint8_t turn; /* which of the eight turns and mirrorings */
} PlacedVault;

typedef struct {
    const Squad *squad;
    Point site; /* the middle of its clearing */
} PlacedSquad;

/* A level's most vaults: those picked at random, and a few that are certain. */
enum { LEVEL_VAULTS_MAX = REGION_VAULTS_MAX + 8 };

/* How a level was made, which the level itself does not keep. */
typedef struct {
    Generator generator;
    PlacedVault vaults[LEVEL_VAULTS_MAX];
    int32_t vault_count;
    PlacedSquad squads[LEVEL_SQUADS_MAX];
    int32_t squad_count;
} Blueprint;

/* The hero can walk to all ground that is not behind a vault's lock or gate without crossing a
 * trap, and finds there the way on and a key for each lock. The caller owns the level. */
Level *mapgen_level_in(World *world, int32_t depth, const Region *region, Blueprint *blueprint);
/* The same, in the region of the run's route, or by the main way of a fork that is still open. */
Level *mapgen_level(World *world, int32_t depth);
Level *mapgen_level_with_blueprint(World *world, int32_t depth, Blueprint *blueprint);
/* The level that a scene draws, cell for cell. */
Level *mapgen_scene(World *world, const SceneKind *scene, Blueprint *blueprint);
/* Builds some levels of each depth, and warns of a vault, squad or monster that is certain there
 * but was left out: whether things fit beside each other cannot be told from the data alone. */
void mapgen_try_certainties(const Catalog *catalog, Diagnostics *diagnostics);

#endif
