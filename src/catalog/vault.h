/* Reads the text map of a vault or a scene, and checks it. A Drawing borrows the vault's text.
 * Pure. */
#ifndef CATALOG_VAULT_H
#define CATALOG_VAULT_H

#include "catalog/catalog.h"

enum {
    VAULT_SIDE_MAX = 48,
    SCENE_SIDE_MAX = 128,
    /* A vault's least distance from a level's edge: the border, and a row for tunnels to pass
     * by. */
    VAULT_INSET = 2,
};

/* The characters that need no legend. So do the digits 1 to 9, which are waypoints on the floor. */
enum {
    DRAWN_WALL = '#',
    DRAWN_FLOOR = '.',
    DRAWN_DOOR = '+',
    DRAWN_OUTSIDE = '_',
    DRAWN_EXIT = '>',
    DRAWN_PRIZE = '&',
    DRAWN_START = '@', /* in a scene; in a vault it is a mark like any other */
};

typedef struct {
    const char *rows[SCENE_SIDE_MAX];
    int32_t width, height;
} Drawing;

/* Refuses a map that is ragged, empty, or longer than `side_max` either way. */
bool vault_read_drawing(Drawing *drawing, const Vault *vault, int32_t side_max, Error *error);
/* The drawing of a vault or a scene that has passed its checks. */
Drawing vault_drawing(const Vault *vault);
/* DRAWN_OUTSIDE beyond its edges. */
char vault_drawn_at(const Drawing *drawing, Point at);
static inline bool vault_is_waypoint(char drawn)
{
    return drawn >= '1' && drawn <= '9';
}

/* Whether a scene may have only one of it. */
static inline bool vault_is_single_mark(char drawn)
{
    return drawn == DRAWN_START || drawn == DRAWN_EXIT || drawn == DRAWN_PRIZE;
}

/* Whether the character needs no legend, and so can have none. */
bool vault_is_fixed_mark(char drawn);
/* A character's marker, from the vault's legend or else the shared markers; NULL if it has none. */
const Marker *vault_mark(const Catalog *catalog, const Vault *vault, char drawn);

/* Whether it may be turned on its side, where there are `rows` to lie in. */
bool vault_may_transpose(const Drawing *drawing, int32_t rows);

/* The part of check_vault() that concerns the map and its legend. */
bool vault_check_map(const Catalog *catalog, const Vault *vault, Audit *audit);
bool vault_check_legend(const Catalog *catalog, const Vault *vault, Audit *audit);
/* Reports what is wrong with one cell of the map. Returns false. */
bool vault_refuse_cell(const Vault *vault, const Drawing *drawing, Point at, const char *fault,
                       Audit *audit);

#endif
