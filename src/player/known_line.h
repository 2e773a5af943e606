/* Lines of sight and of passage, by what the hero knows. An unknown cell stops nothing. Pure. */
#ifndef PLAYER_KNOWN_LINE_H
#define PLAYER_KNOWN_LINE_H

#include "player/view.h"

/* Whether a known obstacle lacks `flag`: GRID_CLEAR for sight, or GRID_OPEN for a body. */
bool known_line_stops_at(const View *view, Point at, uint32_t flag);
/* Whether sight may pass between two cells; with GRID_OPEN among `flags`, a body too. */
bool known_line_may_join(const View *view, Point from, Point to, uint32_t flags);
/* The rest are lines from the hero. */
bool known_line_may_see(const View *view, Point at);
/* Whether the cell is a diagonal neighbour with no gap to reach it by. */
bool known_line_is_squeezed(const View *view, Point at);
/* Whether a body could not go where sight may. */
bool known_line_is_barred(const View *view, Point at);

#endif
