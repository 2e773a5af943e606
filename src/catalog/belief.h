/* Where a monster takes its foe to be: a plain value that the minds, the world and the view share.
 * Pure. */
#ifndef CATALOG_BELIEF_H
#define CATALOG_BELIEF_H

#include "base/archive.h"

typedef struct {
    Point at;
    bool held;
    bool planted; /* by a feint, and so not corrected */
} Belief;

#define NO_BELIEF ((Belief){.held = false})

/* Whether a foe at `cell` is found. A monster corrects its aim by one cell, unless it was lied to.
 */
static inline bool belief_covers(Belief belief, Point cell)
{
    return belief.held && point_steps(belief.at, cell) <= (belief.planted ? 0 : 1);
}

static inline void belief_archive(Archive *archive, Belief *belief, Rect within)
{
    archive_bool(archive, &belief->held);
    if (!belief->held)
        return;
    archive_point(archive, &belief->at, within);
    archive_bool(archive, &belief->planted);
}

#endif
