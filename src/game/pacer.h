/* Feeds game time from a wall clock, at 60 frames a second. Pure: the caller reads the clock. */
#ifndef GAME_PACER_H
#define GAME_PACER_H

#include "base/clock.h"
#include "catalog/kinds.h"

#define FRAME_NANOS (NANOS_PER_SECOND / 60)

/* Less than any batch is given, so none can be fired and fall due within one frame. */
enum { FRAME_GAME_MS_MAX = 50 };

typedef struct {
    Nanos counted; /* wall time up to here has been turned into game time, or let go */
    Nanos next_frame;
} Pacer;

/* Starts, or starts again after a pause. The time in between is not charged. */
void pacer_start(Pacer *pacer, Nanos now);
/* The game time that has passed since the last call. After a long gap it does not catch up. */
GameMs pacer_take(Pacer *pacer, Nanos now);

#endif
