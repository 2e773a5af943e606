/* Signposts a field that a crowd will walk down. Each reached cell's step is worked out once, many
 * cells at a time, and kept in the low bits of its mark. A path is then only a chain of loads, and
 * the chains of a group are followed side by side, so that none waits for memory alone. */
#include "grid/search.h"

#include <assert.h>
#include <string.h>

enum {
    BLOCK = 16, /* cells are signed this many at a time, which compilers vectorise */
    STEP_CELLS = 8192,
    SIGN = DIR_COUNT - 1,        /* the bits of a mark that hold a Dir */
    SOURCE = 5 * SEARCH_REACHED, /* its mark, which leads nowhere */
};

/* Ranks a step among the four that are straight, or the four that are diagonal: its gain, above two
 * bits that favour the first of equals. */
static inline int16_t rank_of(bool leads_down, int32_t gain, Dir dir)
{
    return (int16_t)(leads_down ? gain * 4 + (3 - (int32_t)dir % 4) : INT16_MIN);
}

static inline int16_t higher(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

/* The step of search_downhill(), from a reached cell with the source (x, y) away. */
static inline uint8_t sign_for(const uint8_t *here, ptrdiff_t row, int16_t x, int16_t y)
{
    const uint8_t own = *here & (uint8_t)~SIGN;
    const uint8_t below =
        (uint8_t)((((own - 2 * SEARCH_REACHED) & 3 * SEARCH_REACHED) + SEARCH_REACHED) | SIGN);
    const bool north = here[-row] != SEARCH_CLOSED;
    const bool east = here[1] != SEARCH_CLOSED;
    const bool south = here[row] != SEARCH_CLOSED;
    const bool west = here[-1] != SEARCH_CLOSED;
    const int16_t straight = higher(higher(rank_of((here[-row] | SIGN) == below, -y, DIR_N),
                                           rank_of((here[1] | SIGN) == below, x, DIR_E)),
                                    higher(rank_of((here[row] | SIGN) == below, y, DIR_S),
                                           rank_of((here[-1] | SIGN) == below, -x, DIR_W)));
    const int16_t diagonal =
        higher(higher(rank_of(((here[1 - row] | SIGN) == below) & north & east, x - y, DIR_NE),
                      rank_of(((here[row + 1] | SIGN) == below) & south & east, x + y, DIR_SE)),
               higher(rank_of(((here[row - 1] | SIGN) == below) & south & west, y - x, DIR_SW),
                      rank_of(((here[-1 - row] | SIGN) == below) & north & west, -x - y, DIR_NW)));
    /* A diagonal is longer, so it must gain more. */
    return (uint8_t)(diagonal > (straight | 3) ? DIR_NW - (diagonal & 3) : DIR_W - (straight & 3));
}

static void sign_block(uint8_t *marks, ptrdiff_t row, int16_t x, int16_t y)
{
    uint8_t signed_marks[BLOCK];
    for (int32_t i = 0; i < BLOCK; i++, x--) {
        const uint8_t sign = sign_for(marks + i, row, x, y);
        signed_marks[i] = marks[i] >= SEARCH_REACHED ? marks[i] | sign : marks[i];
    }
    memcpy(marks, signed_marks, BLOCK);
}

bool search_can_signpost(const Search *search)
{
    return search->window.width - 2 >= BLOCK;
}

/* No reached cell lies on the window's edge. A row's last block overlaps the one before it. */
bool search_signpost_step(Search *search)
{
    assert(search_can_signpost(search));
    const Rect area = rect_grown(search->window, -1);
    const int32_t end = min_i32(search->signed_rows + 1 + STEP_CELLS / area.width, area.height);
    for (int32_t y = area.y + search->signed_rows; y < area.y + end; y++) {
        for (int32_t i = 0; i < area.width; i += BLOCK) {
            const Point at = point(area.x + min_i32(i, area.width - BLOCK), y);
            sign_block(&search->marks[grid_index(search->grid, at)], search->grid->width,
                       (int16_t)(search->source.x - at.x), (int16_t)(search->source.y - at.y));
        }
    }
    search->signed_rows = end;
    if (end == area.height)
        search->marks[grid_index(search->grid, search->source)] = SOURCE;
    return end == area.height;
}

/* One bit of each of eight marks, the first lowest. */
static inline uint32_t gather_bits(const uint8_t *at, int32_t bit)
{
    const uint64_t marks = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                           (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 |
                           (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
    return (uint32_t)((marks >> bit & 0x0101010101010101U) * 0x0102040810204080U >> 56);
}

static void set_steps(Path *path, const uint8_t passed[PATH_STEPS_MAX])
{
    int32_t length = PATH_STEPS_MAX;
    while (length > 0 && passed[length - 1] == SOURCE)
        length--;
    path->length = (uint8_t)length;
#pragma GCC unroll 3
    for (int32_t bit = 0; bit < 3; bit++)
        path->dir_bits[bit] = gather_bits(passed, bit) | gather_bits(passed + 8, bit) << 8 |
                              gather_bits(passed + 16, bit) << 16 |
                              gather_bits(passed + 24, bit) << 24;
}

void search_follow_signs(const Search *search, Path *const *paths, int32_t count)
{
    assert(search_is_signposted(search) && count <= SEARCH_FOLLOWERS_MAX);
    const int32_t row = search->grid->width;
    const int32_t by_dir[] = {-row, 1, row, -1, 1 - row, row + 1, row - 1, -row - 1};
    int32_t by_mark[SOURCE + 1];
    for (int32_t mark = 0; mark < SOURCE; mark += DIR_COUNT)
        memcpy(&by_mark[mark], by_dir, sizeof by_dir);
    by_mark[SOURCE] = 0;
    const uint8_t *cells[SEARCH_FOLLOWERS_MAX];
    uint8_t passed[SEARCH_FOLLOWERS_MAX][PATH_STEPS_MAX];
    for (int32_t i = 0; i < count; i++)
        cells[i] = &search->marks[grid_index(search->grid, paths[i]->start)];
    for (int32_t step = 0; step < PATH_STEPS_MAX; step++) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++) {
            const uint8_t mark = *cells[i];
            passed[i][step] = mark;
            cells[i] += by_mark[mark];
        }
    }
    for (int32_t i = 0; i < count; i++)
        set_steps(paths[i], passed[i]);
}
