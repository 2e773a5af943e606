/* Concludes where a monster's foe is. It acts on that until its next thought. */
#include "mind/thought.h"

Point belief_expected_cell(const Thought *thought)
{
    const Body *const foe = thought->seen;
    if (!has_tier(thought, TIER_CUNNING) || foe->heading == DIR_NONE)
        return foe->at;
    const Point ahead = point_step(foe->at, (Dir)foe->heading);
    const bool free = grid_has(&thought->snapshot->grid, ahead, WAY_WALK) &&
                      !survey_body_at(thought->batch, ahead);
    return free ? ahead : foe->at;
}

/* It does not believe in a cell that it can see is empty, unless a noise has just come from there.
 * The cleverest trust their eyes even then. */
Belief belief_conclude(const Thought *thought)
{
    const Memory *const memory = thought->memory;
    if (thought->seen)
        return (Belief){belief_expected_cell(thought), true};
    const bool swayed = thought->heard_foe && !has_tier(thought, TIER_MASTERFUL);
    const bool held =
        memory->has_goal && !(memory->tried & TRIED_LOOKING) &&
        (swayed || !eyes_see(&thought->eyes, &thought->snapshot->grid, memory->goal, false));
    return held ? (Belief){memory->goal, true} : NO_BELIEF;
}
