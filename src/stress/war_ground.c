/* The field of a war, and how it is divided. One army holds more of the west and the other more of
 * the east, but the seed gives each salients and pockets, so that the front is long. */
#include "stress/war.h"

enum {
    CELLS_A_SOLDIER = 6,
    HEIGHT_MIN = 18,
    WIDTH_PERCENT = 240, /* of the height: the shape of the room that a terminal has for it */
    SALIENT_CELLS = 72,  /* between the points at which the seed picks an owner */
    DEPTH_A_CELL = 4,    /* of a homeland, on a field that is halved */
    FLANK_BIAS = 45,     /* how much the far west favours one army, and the far east the other */
};

Rect war_field_for(int32_t monsters)
{
    int32_t height = HEIGHT_MIN;
    while (height * height * WIDTH_PERCENT / 100 < monsters * CELLS_A_SOLDIER)
        height++;
    return (Rect){0, 0, height * WIDTH_PERCENT / 100 + 2, height + 2};
}

/* From -100 to 100. */
static int32_t lean_at(uint64_t seed, int32_t column, int32_t row)
{
    Rng rng = rng_stream(seed, STREAM_TOOL, (uint64_t)column + 1, (uint64_t)row);
    return rng_between(&rng, -100, 100);
}

/* A smooth step from one value to the other, `offset` cells along. */
static int32_t ease(int32_t from, int32_t to, int32_t offset)
{
    const int32_t span = SALIENT_CELLS;
    return from + (to - from) * offset * offset * (3 * span - 2 * offset) / (span * span * span);
}

int32_t war_homeland(uint64_t seed, Rect field, Point at)
{
    /* A field with no room for salients is simply halved. */
    if (field.height < 2 * SALIENT_CELLS)
        return clamp_i32((field.width / 2 - at.x) * DEPTH_A_CELL, -100, 100);
    /* The points are set askew, or the fronts would run along rows and columns. */
    const Point skewed =
        point((4 * at.x + 3 * at.y) / 5, (3 * (field.width - at.x) + 4 * at.y) / 5);
    const int32_t column = skewed.x / SALIENT_CELLS;
    const int32_t row = skewed.y / SALIENT_CELLS;
    int32_t leans[2];
    for (int32_t i = 0; i < 2; i++)
        leans[i] = ease(lean_at(seed, column, row + i), lean_at(seed, column + 1, row + i),
                        skewed.x % SALIENT_CELLS);
    const int32_t west = 100 - 200 * at.x / field.width;
    const int32_t lean = ease(leans[0], leans[1], skewed.y % SALIENT_CELLS);
    return clamp_i32(lean + west * FLANK_BIAS / 100, -100, 100);
}
