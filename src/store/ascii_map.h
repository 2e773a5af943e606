/* The map as the hero knows it, in ASCII: for morgue files and outside players. */
#ifndef STORE_ASCII_MAP_H
#define STORE_ASCII_MAP_H

#include "player/view.h"

/* A row is as wide as the level, with a space for each unknown cell, and is ended by a NUL. */
typedef struct {
    char *text; /* the caller frees it */
    int32_t width, height;
} AsciiMap;

AsciiMap ascii_map_of(const View *view);

static inline char *ascii_map_row(const AsciiMap *ascii_map, int32_t y)
{
    return ascii_map->text + y * (ascii_map->width + 1);
}

#endif
