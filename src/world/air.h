/* What passes through a level and does not last: clouds, missiles in flight, noises and scent.
 * Each has a fixed room, so play allocates nothing for them. Main thread only. */
#ifndef WORLD_AIR_H
#define WORLD_AIR_H

#include "grid/sight.h"
#include "mind/snapshot.h"

enum { MISSILES_MAX = 256, MISSILE_STEPS_MAX = 32 };

typedef struct {
    Line line;
    int32_t step, last_step; /* along the line: where it is, and where it will drop */
    int32_t step_ms;
    GameMs next_ms;
    ActorId sender;
    Side side;
    const MonsterKind *shooter; /* NULL if the hero sent it */
    Item item;                  /* what it is; its kind is NULL if it leaves nothing behind */
    Fighter fighter;
    int32_t ambush, percent; /* multiply its damage: to the unaware, and to anyone */
    bool spent;              /* it has missed whoever is in its present cell */
} Missile;

typedef struct {
    Cloud *clouds; /* change these through the level, which keeps its grid in step */
    int32_t cloud_count;
    uint16_t *cloud_places; /* by cell: a place among the clouds, plus one */
    Missile *missiles;      /* in the order sent */
    int32_t missile_count;
    Noise noises[NOISES_MAX];
    int32_t noise_count;
    uint32_t last_noise;
    Trail trail;
} Air;

static inline Point missile_cell(const Missile *missile)
{
    return line_cell(&missile->line, missile->step);
}

void air_init(Air *air, int32_t cells);
void air_free(Air *air);
/* Forgets all but the clouds, as when the hero has been away. */
void air_calm(Air *air);

/* The one that moves next, or NULL. */
Missile *air_next_missile(const Air *air);
void air_remove_missile(Air *air, const Missile *missile);

/* Numbers it, and merges it with one like it nearby. When full, the oldest makes room. */
void air_add_noise(Air *air, Noise noise);
void air_fade_noises(Air *air, GameMs before_ms);
void air_lay_scent(Air *air, Point at);

void trail_archive(Archive *archive, Trail *trail, Rect within);
/* All but the clouds. */
void air_archive(Archive *archive, const Catalog *catalog, Air *air, Rect within);

#endif
