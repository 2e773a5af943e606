/* A guest's screens, when the game moves on under them. Main thread only. */
#ifndef UI_PARTY_H
#define UI_PARTY_H

#include "ui/ui.h"

/* What an open screen may refer to. All zeroes is before the first view. */
typedef struct {
    int32_t place, depth;
    uint32_t slots; /* a bit for each of the pack's that is filled */
} ScreenSubject;

/* Call it with each new view. Closes the open screens, unless the player is typing to the party, if
 * the view is of another hero or level, or has lost an item. */
void party_observe(Ui *ui, const View *view, ScreenSubject *subject);

#endif
