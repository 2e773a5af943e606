#include "player/fled.h"

enum { MEMORY_TURNS = 100 };

/* Whether one that has just vanished was killed, or had nowhere to step out of sight. */
static bool has_died(const Fled *fled, const View *view, const FledHunter *hunter)
{
    bool could_hide = false;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point next = point_step(hunter->last_at, dir);
        const TerrainKind *const terrain = view_terrain(view, next);
        could_hide |= !fov_shows(&view->fov, next) && (!terrain || terrain_is_open(terrain));
    }
    return fov_shows(&view->fov, hunter->last_at) &&
           (view->summary->kills > fled->kills || !could_hide);
}

/* Returns whether it is still to be kept away from. */
static bool follow(const Fled *fled, const View *view, FledHunter *hunter)
{
    const SeenMonster *const seen = view_find(view, hunter->id);
    const bool vanished = hunter->in_view && !seen;
    hunter->in_view = seen != NULL;
    if (!seen)
        return !(vanished && has_died(fled, view, hunter)) &&
               view_turn(view) - hunter->seen_turn <= MEMORY_TURNS;
    hunter->last_at = seen->at;
    hunter->seen_turn = view_turn(view);
    return seen->attitude == ATTITUDE_FOE && !seen->asleep;
}

static bool is_listed(const Fled *fled, ActorId id)
{
    for (int32_t i = 0; i < fled->count; i++)
        if (fled->at[i].id.value == id.value)
            return true;
    return false;
}

void fled_observe(Fled *fled, const View *view)
{
    if (fled->depth != view->depth)
        *fled = (Fled){.depth = view->depth};
    for (int32_t i = fled->count - 1; i >= 0; i--)
        if (!follow(fled, view, &fled->at[i]))
            fled->at[i] = fled->at[--fled->count];
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (fled->count < FLED_MAX && view_is_foe(it) && view_is_hunting(it) &&
            !is_listed(fled, it->id))
            fled->at[fled->count++] =
                (FledHunter){it->id, it->kind->name, it->at, it->at, view_turn(view), true};
    fled->kills = view->summary->kills;
}
