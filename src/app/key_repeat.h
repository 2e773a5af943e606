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
/* Drops the last key's queued repeats. If it is `risky` and being held, also those soon to come. */
void key_repeat_apply(KeyRepeat *repeat, bool risky, Nanos now);
/* Applies it as suits the last key's action, now that there is cause for alarm. */
void key_repeat_on_alarm(KeyRepeat *repeat, Action held, Nanos now);
/* Call it when no more keys are waiting. */
void key_repeat_drained(KeyRepeat *repeat);

#endif
