/* Reads the text map of a vault, and checks it. A Drawing borrows the vault's text. Pure. */
#ifndef CATALOG_VAULT_H
#define CATALOG_VAULT_H

#include "catalog/catalog.h"

enum { VAULT_SIDE_MAX = 48 };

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

/* Cannot fail for a vault of a loaded catalog. */
bool drawing_read(Drawing *drawing, const Vault *vault, Problem *problem);
/* DRAWN_OUTSIDE beyond its edges. */
char drawing_at(const Drawing *drawing, Point at);
/* From the vault's legend, or else the shared marks; NULL for a character that needs neither. */
const Marker *vault_mark(const Catalog *catalog, const Vault *vault, char drawn);

/* As Record.inspect. */
bool inspect_vault(const void *value, const void *root, Problem *problem);

#endif
