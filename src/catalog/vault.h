/* Reads the text map of a vault, and checks it. A Drawing borrows the vault's text. Pure. */
#ifndef CATALOG_VAULT_H
#define CATALOG_VAULT_H

#include "catalog/catalog.h"

enum {
    VAULT_SIDE_MAX = 48,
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
};

typedef struct {
    const char *rows[VAULT_SIDE_MAX];
    int32_t width, height;
} Drawing;

/* The drawing of a vault whose map has passed vault_check_map(). */
Drawing vault_drawing(const Vault *vault);
/* DRAWN_OUTSIDE beyond its edges. */
char vault_drawn_at(const Drawing *drawing, Point at);
/* A character's marker, from the vault's legend or else the shared markers; NULL if it has none. */
const Marker *vault_mark(const Catalog *catalog, const Vault *vault, char drawn);

/* Whether it may be turned on its side, where there are `rows` to lie in. */
bool vault_may_transpose(const Drawing *drawing, int32_t rows);

/* The part of check_vault() that concerns the map and its legend. */
bool vault_check_map(const Catalog *catalog, const Vault *vault, Audit *audit);

#endif
