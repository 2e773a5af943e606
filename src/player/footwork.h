/* Where the hero can step so that a hunter strikes its empty belief, and can then be ambushed.
 * Pure. */
#ifndef PLAYER_FOOTWORK_H
#define PLAYER_FOOTWORK_H

#include "player/view.h"

enum { FOOTWORK_STEPS = 2, FOOTWORK_CELLS = (2 * FOOTWORK_STEPS + 1) * (2 * FOOTWORK_STEPS + 1) };

typedef struct {
    const SeenMonster *hunter; /* NULL if none can be fooled so */
    bool waits;                /* the hero's own cell will do, and no other is listed */
    int32_t count;
    Point cells[FOOTWORK_CELLS];
    Dir first_steps[FOOTWORK_CELLS]; /* toward each cell */
} Footwork;

/* For the nearest hunter that the hero can fool by walking to a cell and waiting there. The ambush
 * follows its miss at once, or after one step. */
Footwork footwork_find(const View *view);

#endif
