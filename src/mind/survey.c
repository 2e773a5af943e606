/* The survey stage: maps who stands where, and how far each noise carries. */
#include "mind/stages.h"

#include <assert.h>
#include <string.h>

enum { STEP_CELLS = 8192, STEP_BODIES = 1024 };
static_assert(NOISES_MAX % 64 == 0, "a NoiseSet has whole words");
static_assert(WAYS_ALL < 32, "a set of ways must fit a bit of one word");

/* The distance at which the best possible hearing could hear the noise. */
static int32_t reach_of(const Noise *noise)
{
    return min_i32(noise->loudness * HEARING_MAX / 100, LOUDNESS_MAX);
}

static void mark_bands(NoiseSet bands[NOISE_BANDS], int32_t middle, int32_t reach, int32_t noise)
{
    for (int32_t band = max_i32(middle - reach, 0) / NOISE_BAND_CELLS;
         band <= (middle + reach) / NOISE_BAND_CELLS; band++)
        bands[band % NOISE_BANDS].words[noise / 64] |= UINT64_C(1) << noise % 64;
}

NoiseSet survey_noises_near(const Batch *batch, Point at)
{
    NoiseSet near = batch->noises_by_column[at.x / NOISE_BAND_CELLS % NOISE_BANDS];
    for (int32_t i = 0; i < COUNT_OF(near.words); i++)
        near.words[i] &= batch->noises_by_row[at.y / NOISE_BAND_CELLS % NOISE_BANDS].words[i];
    return near;
}

/* Maps who stands where, and roughly where each noise is. */
bool survey_bodies(Batch *batch, UnitProgress *progress)
{
    const Snapshot *const snapshot = batch->snapshot;
    if (progress->part == 0 && !step_clear(batch->occupants, grid_area(&snapshot->grid), progress))
        return false;
    const int32_t end = min_i32(progress->next + STEP_BODIES, snapshot->body_count);
    for (int32_t i = progress->next; i < end; i++)
        batch->occupants[grid_index(&snapshot->grid, snapshot->bodies[i].at)] = i + 1;
    if (!step_reach(progress, end, snapshot->body_count))
        return false;
    for (int32_t i = 0; i < snapshot->noise_count; i++) {
        const Noise *const noise = &snapshot->noises[i];
        mark_bands(batch->noises_by_column, noise->at.x, reach_of(noise), i);
        mark_bands(batch->noises_by_row, noise->at.y, reach_of(noise), i);
    }
    return true;
}

/* Finds the ways of moving that are equivalent on this map, so that they share fields: flying and
 * walking, if there is no water. Reading every cell pays off only in a horde. */
bool survey_ways(Batch *batch, UnitProgress *progress)
{
    const Snapshot *const snapshot = batch->snapshot;
    const bool horde = snapshot_is_horde(snapshot);
    const int32_t area = horde ? grid_area(&snapshot->grid) : 0;
    const int32_t end = min_i32(progress->next + STEP_CELLS, area);
    uint32_t present = progress->tally; /* a bit for each set of ways that some cell has */
    for (int32_t cell = progress->next; cell < end; cell++)
        present |= UINT32_C(1) << (snapshot->grid.cells[cell] & WAYS_ALL);
    progress->tally = present;
    if (!step_reach(progress, end, area))
        return false;
    uint32_t opened[WAYS_ALL + 1] = {0};
    for (Ways ways = 0; ways <= WAYS_ALL; ways++) {
        for (uint32_t cell = 0; cell <= WAYS_ALL && horde; cell++)
            opened[ways] |= cell & ways ? present & UINT32_C(1) << cell : 0;
        Ways like = horde ? 0 : ways;
        while (opened[like] != opened[ways])
            like++;
        batch->like_ways[ways] = (uint8_t)like;
    }
    return true;
}

static int32_t earshot_cell(const Noise *noise, Point at)
{
    const int32_t reach = reach_of(noise);
    return (at.y - noise->at.y + reach) * (2 * reach + 1) + at.x - noise->at.x + reach;
}

/* Sound goes round walls, and through doors. The loudest floods few enough cells for one step. */
void survey_noise(Batch *batch, int32_t index, Search *scratch)
{
    const Noise *const noise = &batch->snapshot->noises[index];
    const int32_t reach = reach_of(noise);
    const int32_t cells = (2 * reach + 1) * (2 * reach + 1);
    uint8_t *const steps = batch->noise_fields[index].steps;
    scratch->work = (SearchWork){0};
    search_begin_listed_slope(scratch, &batch->snapshot->grid, GRID_OPEN | WAY_DOORS, noise->at);
    search_run(scratch, NULL, cells, NULL);
    batch->noise_fields[index].cells = (int32_t)scratch->work.cells;
    memset(steps, UNHEARD, (size_t)cells);
    for (int32_t i = 0, distance = 0; i < scratch->reached; i++) {
        distance = search_listed_distance(scratch, i, distance + 1);
        if (distance > reach)
            break;
        steps[earshot_cell(noise, search_cell(scratch, i))] = (uint8_t)distance;
    }
}

int32_t survey_noise_steps(const Batch *batch, int32_t index, Point at)
{
    const Noise *const noise = &batch->snapshot->noises[index];
    return point_steps(noise->at, at) > reach_of(noise)
               ? UNHEARD
               : batch->noise_fields[index].steps[earshot_cell(noise, at)];
}

const Body *survey_body_at(const Batch *batch, Point at)
{
    const int32_t place = batch->occupants[grid_index(&batch->snapshot->grid, at)];
    return place ? &batch->snapshot->bodies[place - 1] : NULL;
}

const Body *survey_body_with(const Snapshot *snapshot, ActorId id)
{
    const int32_t hero = snapshot_hero_index(snapshot, id);
    if (hero >= 0)
        return &snapshot->bodies[hero];
    int32_t low = snapshot->hero_count;
    for (int32_t high = snapshot->body_count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (snapshot->bodies[middle].id.value < id.value)
            low = middle + 1;
        else
            high = middle;
    }
    const bool found = low < snapshot->body_count && snapshot->bodies[low].id.value == id.value;
    return found ? &snapshot->bodies[low] : NULL;
}

static bool is_walled(const Grid *grid, Point at, Dir dir)
{
    return !grid_has(grid, point_step(at, dir), GRID_OPEN | WAY_DOORS);
}

bool survey_is_narrow(const Grid *grid, Point at)
{
    return (is_walled(grid, at, DIR_N) && is_walled(grid, at, DIR_S)) ||
           (is_walled(grid, at, DIR_E) && is_walled(grid, at, DIR_W));
}
