/* Stops a held key from carrying the hero on into danger. Pure: the caller reads the clock. */
#ifndef APP_KEY_REPEAT_H
#define APP_KEY_REPEAT_H

#include "base/clock.h"
#include "ui/keymap.h"

/* Long enough to see a foe and let go. */
#define KEY_REPEAT_GRACE (400 * NANOS_PER_MS)

/* All zeroes is one that is off. */
typedef struct {
    Key last;
    Nanos last_at;
    int32_t repeats; /* of it in a row, at a keyboard's pace */
    bool queue_stale;
    Nanos until;
} KeyRepeat;

/* Whether to act on a key. */
bool key_repeat_admits(KeyRepeat *repeat, Key key, Nanos now);
/* There is cause for alarm, and `held` is the last key's action. If that moves, fights or waits,
 * its queued repeats are dropped. If it moves or fights and is being held, so are those to come
 * within the grace. */
void key_repeat_on_alarm(KeyRepeat *repeat, Action held, Nanos now);
/* Call it when no more keys are waiting. */
void key_repeat_drained(KeyRepeat *repeat);

#endif
