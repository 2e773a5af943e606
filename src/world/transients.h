/* What passes through a level and does not last: clouds, missiles in flight, noises and scent.
 * Each has a fixed capacity, so play allocates nothing for them. Main thread only. */
#ifndef WORLD_TRANSIENTS_H
#define WORLD_TRANSIENTS_H

#include "grid/sight.h"
#include "mind/snapshot.h"

enum { MISSILES_MAX = 1024, MISSILE_STEPS_MAX = 32 };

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
    Cloud clouds[CLOUDS_MAX]; /* change these through the level, which keeps its grid in step */
    int32_t cloud_count;
    Missile missiles[MISSILES_MAX]; /* in the order sent; their times change only as below */
    int32_t missile_count;
    int32_t soonest; /* the missile that moves next, plus one; 0 if that has to be found again */
    Noise noises[NOISES_MAX];
    int32_t noise_count;
    uint32_t last_noise;
    Trail trail;
} Transients;

static inline Point missile_cell(const Missile *missile)
{
    return sight_line_cell(&missile->line, missile->step);
}

/* Forgets all but the clouds, as when the hero has been away. */
void transients_clear(Transients *transients);

/* The one that moves next, or NULL. */
Missile *transients_next_missile(Transients *transients);
/* There must be room for it. */
void transients_add_missile(Transients *transients, const Missile *missile);
/* Puts its next move one step later. */
void transients_delay_missile(Transients *transients, Missile *missile);
void transients_remove_missile(Transients *transients, const Missile *missile);

/* Numbers a noise. It replaces a like one nearby or, if the list is full, the oldest. */
void transients_add_noise(Transients *transients, Noise noise);
void transients_fade_noises(Transients *transients, GameMs before_ms);
void transients_lay_scent(Transients *transients, Point at);

void transients_archive_trail(Archive *archive, Trail *trail, Rect within);
/* All but the clouds. */
void transients_archive(Archive *archive, const Catalog *catalog, Transients *transients,
                        Rect within);

#endif
