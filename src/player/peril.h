/* What an effect, a terrain, a trap or a cloud would do to one creature, going by the effects in
 * the data. predict.h builds on it. Pure. */
#ifndef PLAYER_PERIL_H
#define PLAYER_PERIL_H

#include "player/view.h"

typedef enum {
    PERIL_NONE,
    PERIL_SLIGHT, /* a passing hindrance that costs no health, such as a web */
    PERIL_HARM,
    PERIL_DEADLY,
} PerilLevel;

typedef struct {
    PerilLevel level;
    const char *name; /* of the terrain, trap or cloud */
} Peril;

/* As much of a creature as decides what harms it. */
typedef struct {
    const MonsterKind *kind; /* NULL for the hero */
    Conditions conditions;
    int32_t hp;
} Creature;

Creature peril_creature_of(const SeenMonster *monster);
/* Where it will go by choice. */
Ways peril_ways(Creature creature);
/* Whether the ground, and any trap in it, acts on one who is there. */
bool peril_touches(const TerrainKind *terrain, Creature creature);

PerilLevel peril_of_effect(const View *view, const Effect *effect, Creature creature);
/* Each of these takes NULL, for none. Terrain does more to one who `enters` than to one who stays.
 */
Peril peril_of_terrain(const View *view, const TerrainKind *terrain, Creature creature,
                       bool enters);
Peril peril_of_trap(const View *view, const TrapKind *trap, Creature creature);
Peril peril_of_cloud(const View *view, const CloudKind *cloud, Creature creature);

/* Why the hero should keep off a cell, for routes and marks. It is never PERIL_SLIGHT, and only
 * terrain is PERIL_DEADLY. */
Peril peril_at(const View *view, Point at);

/* Whether a hero's effect passes over the other heroes: all that wounds, throws or hinders. */
bool peril_spares_friends(const Effect *effect);
/* Whether a status would blind a kind that has no sight to lose, and so does not take. */
bool peril_blinds_the_blind(const StatusKind *status, const MonsterKind *kind);

#endif
