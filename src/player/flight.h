/* Where a missile goes: for the rules that move it, and for the line that the player aims by. */
#ifndef PLAYER_FLIGHT_H
#define PLAYER_FLIGHT_H

#include "player/view.h"

/* How far a shot that misses flies past its mark. */
enum { FLIGHT_OVERSHOOT = 1 };

/* Sets the line, and returns the last step of at most `steps` that is inside the map. */
int32_t flight_aim(const Grid *grid, Point from, Point target, int32_t steps, Line *line);
/* Whether the ground lets a missile go on from `step`. It enters a cell that hides what is beyond,
 * and stops there. */
bool flight_goes_on(const Grid *grid, const Line *line, int32_t step);
/* Whether the item breaks on whoever it meets, allies too. `kind` may be NULL. */
bool flight_shatters(const ItemKind *kind);
/* Whether the hero knows that a cell hides what is beyond it. */
bool flight_is_screened(const View *view, Point at);
/* As sight_line(), as far as the hero knows: smoke blocks it, and the unknown does not. */
bool flight_line(const View *view, Point from, Point to, Line *line);
/* Sets the line of the item in `slot`, or with NO_SLOT of a free shot. Returns the last step that
 * it would come to if it hit nobody: a shot at someone flies on past them. */
int32_t flight_path(const View *view, int32_t slot, Point from, Point target, Line *line);
/* How many steps of `line` the item in `slot` would fly toward `target` before it stops or meets
 * someone, as far as the hero knows. */
int32_t flight_foresee(const View *view, int32_t slot, Point target, Line *line);
/* Whether it would get all the way. */
bool flight_reaches(const View *view, int32_t slot, Point target);

#endif
