/* Finds the monsters that one can see, nearest first. In a crowd the time goes on waiting for
 * memory, so they are all listed and fetched before any is looked at. */
#include "base/cache.h"
#include "mind/thought.h"

enum {
    HORDE_IN_VIEW_MAX = 8,
    HORDE_FRONT_STEPS = 12, /* further from the hero than this, a horde has no use for tactics */
    FETCH_RADIUS = 4,
};

/* Places among the snapshot's bodies, plus one. The last ring may overshoot what is wanted. */
typedef struct {
    int32_t at[IN_VIEW_MAX + 8 * SIGHT_RADIUS_MAX + 1];
    int32_t count;
} Neighbours;

/* Whether a cell is taken is too irregular to branch on. */
static inline void list_run(const Batch *batch, Point from, int32_t length, ptrdiff_t stride,
                            Neighbours *found)
{
    const int32_t *const first = &batch->occupants[grid_index(&batch->snapshot->grid, from)];
    const int32_t heroes = batch->snapshot->hero_count;
    int32_t count = found->count;
    for (ptrdiff_t i = 0; i < length; i++) {
        const int32_t place = first[i * stride];
        found->at[count] = place;
        count += place > heroes;
    }
    found->count = count;
}

/* Lists those who are `radius` steps away: to the north, south, west and then east. */
static void list_ring(const Batch *batch, Point centre, int32_t radius, Neighbours *found)
{
    const Grid *const grid = &batch->snapshot->grid;
    const int32_t left = max_i32(centre.x - radius, 0);
    const int32_t top = max_i32(centre.y - radius + 1, 0);
    const int32_t width = min_i32(centre.x + radius + 1, grid->width) - left;
    const int32_t height = min_i32(centre.y + radius, grid->height) - top;
    if (centre.y >= radius)
        list_run(batch, point(left, centre.y - radius), width, 1, found);
    if (centre.y + radius < grid->height)
        list_run(batch, point(left, centre.y + radius), width, 1, found);
    if (centre.x >= radius)
        list_run(batch, point(centre.x - radius, top), height, grid->width, found);
    if (centre.x + radius < grid->width)
        list_run(batch, point(centre.x + radius, top), height, grid->width, found);
}

static bool minds_neighbours(const Snapshot *snapshot, const Thinker *self)
{
    return !snapshot_is_horde(snapshot) ||
           (snapshot->enmity.hates[self->side] & snapshot->monster_sides) ||
           point_steps(self->at, snapshot_nearest_hero(snapshot, self->at)->at) <=
               HORDE_FRONT_STEPS;
}

void neighbours_fetch(const Batch *batch, const Thinker *self)
{
    const Grid *const grid = &batch->snapshot->grid;
    if (!minds_neighbours(batch->snapshot, self))
        return;
    const Rect near = grid_around(grid, self->at, FETCH_RADIUS);
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        const int32_t first = grid_index(grid, point(near.x, y));
        prefetch_line(&batch->occupants[first]);
        prefetch_line(&batch->occupants[first + near.width - 1]);
        prefetch_line(&grid->cells[first + FETCH_RADIUS]);
    }
}

void neighbours_find(Thought *thought)
{
    const Snapshot *const snapshot = thought->snapshot;
    if (!minds_neighbours(snapshot, thought->self))
        return;
    const int32_t wanted = min_i32(snapshot_is_horde(snapshot) ? HORDE_IN_VIEW_MAX : IN_VIEW_MAX,
                                   snapshot->body_count - snapshot->hero_count - 1);
    Neighbours found;
    found.count = 0;
    for (int32_t radius = 1; radius <= thought->eyes.sight && found.count < wanted; radius++)
        list_ring(thought->batch, thought->self->at, radius, &found);
    const int32_t count = min_i32(found.count, wanted);
    for (int32_t i = 0; i < count; i++)
        prefetch_line(&snapshot->bodies[found.at[i] - 1]);
    for (int32_t i = 0; i < count; i++)
        if (can_see(thought, &snapshot->bodies[found.at[i] - 1]))
            thought->in_view[thought->in_view_count++] = &snapshot->bodies[found.at[i] - 1];
}
